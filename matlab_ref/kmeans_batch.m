function [idx, C, sumd, iterations, converged] = kmeans_batch(X, C, distance, empty_action, max_iter, tol)
% Lloyd's iteration from the centres C, with the Statistics Toolbox's rules for ties, empty clusters and stopping.
% Arguments and results are those of kmeans_fit.
% Source: written for this project from the toolbox's documented behaviour; it reproduces published MATLAB outputs.
n = size(X, 1);
k = size(C, 1);
[~, proposal] = min(centre_distances(X, C, distance), [], 2);
converged = true;
for iterations = 1:max_iter
    centres = kmeans_centres(X, proposal, 1:k, distance);
    if strcmp(empty_action, 'singleton') && any(isnan(centres(:)))
        [proposal, centres] = fill_empty_clusters(X, proposal, centres, distance);
    end
    D = centre_distances(X, centres, distance);
    own = D((1:n)' + n * (proposal - 1));
    sums = sum_by_label(own, proposal, k);
    if iterations > 1 && ~(sum(sums) < sum(sumd))
        return
    end
    shift = sqrt(sum((centres - C).^2, 2));
    idx = proposal;
    C = centres;
    sumd = sums;
    if tol > 0 && ~any(shift > tol)
        return
    end
    if iterations < max_iter
        [least, nearest] = min(D, [], 2);
        moved = least < own;
        if ~any(moved)
            return
        end
        proposal(moved) = nearest(moved);
    end
end
converged = false;
end

function [idx, C] = fill_empty_clusters(X, idx, C, distance)
% Each empty cluster takes the point that is farthest from its own centre.
counts = sum_by_label(ones(size(idx)), idx, size(C, 1));
for empty = find(counts == 0)'
    [~, point] = max(own_distances(X, C, idx, distance));
    if counts(idx(point)) < 2
        point = find(idx == find(counts > 1, 1), 1);
    end
    pair = [idx(point), empty];
    idx(point) = empty;
    counts(pair) = counts(pair) + [-1; 1];
    C(pair, :) = kmeans_centres(X, idx, pair, distance);
end
end
