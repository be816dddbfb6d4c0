function [Z, tied] = agglomerative_tree(X, method, metric, parameter)
% Merge the two nearest clusters until one is left. A cluster goes by the name of its first point.
% Of equally near pairs, the one with the lowest name is merged, with its lowest-named partner.
%   X       n-by-d points; or, for the metric 'precomputed', a symmetric n-by-n matrix of distances
%   method  single, complete, average, weighted, centroid, median or ward
%   metric, parameter   as in pairwise_distances
%   Z       (n-1)-by-3: row s joins two nodes, the lower first, at a height, and makes node n+s
%   tied    (n-1)-by-1 logical: another pair was as near, to one part in 1e12
% Source: written for this project from the steps in the lecture "Python in research 12: cluster
% analysis" (in Chinese), with the update formulas of Lance and Williams.
D = distance_matrix(X, metric, parameter);
n = size(D, 1);
squared = any(strcmp(method, {'centroid', 'median', 'ward'}));
if squared
    D = D.^2;
end
D(1:n+1:end) = Inf;
nearest = min(D, [], 2);
node = (1:n)';
count = ones(n, 1);
Z = zeros(n - 1, 3);
tied = false(n - 1, 1);
for s = 1:n-1
    [height, a] = min(nearest);
    [~, b] = min(D(:, a));
    Z(s, :) = [min(node(a), node(b)), max(node(a), node(b)), height];
    tied(s) = sum(nearest <= height * (1 + 1e-12)) > 2;
    joined = lance_williams(method, D(:, a), D(:, b), height, count(a), count(b), count);
    joined([a, b]) = Inf;
    stale = min(D(:, a), D(:, b)) == nearest & joined > nearest;
    D(:, a) = joined;
    D(a, :) = joined;
    D(:, b) = Inf;
    D(b, :) = Inf;
    nearest = min(nearest, joined);
    nearest(stale) = min(D(:, stale), [], 1);
    node(a) = n + s;
    count(a) = count(a) + count(b);
end
if squared
    Z(:, 3) = sqrt(Z(:, 3));
end
end

function joined = lance_williams(method, da, db, height, na, nb, count)
% The max keeps rounding from putting a later merge below this one.
switch method
    case 'single'
        joined = min(da, db);
    case 'complete'
        joined = max(da, db);
    case 'average'
        joined = max((na * da + nb * db) / (na + nb), height);
    case 'weighted'
        joined = (da + db) / 2;
    case 'centroid'
        joined = (na * da + nb * db - na * nb * height / (na + nb)) / (na + nb);
    case 'median'
        joined = (da + db) / 2 - height / 4;
    case 'ward'
        joined = max(((na + count) .* da + (nb + count) .* db - count * height) ./ (na + nb + count), height);
    otherwise
        error('matparity:unsupported', 'unknown linkage ''%s''', method);
end
end
