function [idx, corepts] = dbscan_labels(X, epsilon, minpts, metric, parameter)
% DBSCAN. Clusters are numbered as a scan of the rows finds them; a border point joins the first to reach it.
%   X        n-by-d points; or, for the metric 'precomputed', n-by-n with point i's distances in row i
%   epsilon  a neighbourhood holds the point itself and every point at distance <= epsilon
%   minpts   a core point's neighbourhood holds at least this many
%   metric, parameter   as in pairwise_distances
%   idx      n-by-1 cluster numbers, -1 for noise
%   corepts  n-by-1 logical
% Source: written for this project from the steps and the 13-point worked example in the article
% "Clustering models in machine learning" (in Chinese), which prints no code for DBSCAN.
[X, ~, metric, parameter] = reduce_metric(X, X, metric, parameter);
n = size(X, 1);
idx = -ones(n, 1);
corepts = false(n, 1);
visited = false(n, 1);
found = 0;
for seed = 1:n
    queue = seed;
    while ~isempty(queue)
        p = queue(1);
        queue = queue(2:end);
        if visited(p)
            continue
        end
        visited(p) = true;
        near = neighbourhood(X, p, epsilon, metric, parameter);
        corepts(p) = sum(near) >= minpts;
        if corepts(p)
            if p == seed
                found = found + 1;
            end
            reached = find(near & idx == -1);
            idx(reached) = found;
            queue = [queue; reached];
        end
    end
end
end

function near = neighbourhood(X, p, epsilon, metric, parameter)
if strcmp(metric, 'precomputed')
    distance = X(p, :)';
else
    distance = pairwise_distances(X, X(p, :), metric, parameter);
end
near = distance <= epsilon;
near(p) = true;
end
