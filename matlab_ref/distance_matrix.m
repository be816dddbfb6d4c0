function D = distance_matrix(X, metric, parameter)
% The n-by-n distances among the rows of X, with 0 on the diagonal.
%   X   n-by-d points; or, for the metric 'precomputed', the distances themselves
%   metric, parameter   as in pairwise_distances
% Source: written for this project.
if strcmp(metric, 'precomputed')
    D = X;
else
    D = pairwise_distances(X, X, metric, parameter);
end
D(1:size(D, 1)+1:end) = 0;
end
