function s = silhouette_values(X, labels, metric, parameter)
% (b - a) / max(a, b) for each point: a is its mean distance to the rest of its cluster, and b its least
% mean distance to another cluster. A point alone in its cluster has a = 0. With one cluster, s is NaN.
%   X       n-by-d points; or, for the metric 'precomputed', a symmetric n-by-n matrix of distances
%   labels  n-by-1 numbers
%   metric, parameter   as in pairwise_distances
%   s       n-by-1
% Source: written for this project from Rousseeuw's definition.
D = distance_matrix(X, metric, parameter);
n = size(D, 1);
a = zeros(n, 1);
b = Inf(n, 1);
for label = unique(labels)'
    inside = labels == label;
    total = sum(D(:, inside), 2);
    a(inside) = total(inside) / max(sum(inside) - 1, 1);
    b(~inside) = min(b(~inside), total(~inside) / sum(inside));
end
s = (b - a) ./ max(a, b);
end
