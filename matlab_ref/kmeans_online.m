function [idx, C, sumd, iterations, converged] = kmeans_online(X, idx, C, distance, iterations, max_iter)
% The online phase of K-means: sweep the rows in order, moving each at once if that lowers the total distance.
% A sweep that gains something counts as one more iteration. Arguments and results are those of kmeans_fit.
% Source: written for this project from the toolbox's documented behaviour. A published MATLAB output confirms it for
% the squared Euclidean distance; for the others, a move's cost is derived here as its exact effect on the total.
k = size(C, 1);
[C, leeway] = kmeans_centres(X, idx, 1:k, distance);
sumd = sum_by_label(own_distances(X, C, idx, distance), idx, k);
converged = true;
while iterations < max_iter
    proposal = sweep(X, idx, C, leeway, distance);
    [centres, leeway] = kmeans_centres(X, proposal, 1:k, distance);
    sums = sum_by_label(own_distances(X, centres, proposal, distance), proposal, k);
    if ~(sum(sums) < sum(sumd))
        return
    end
    idx = proposal;
    C = centres;
    sumd = sums;
    iterations = iterations + 1;
end
converged = false;
end

function idx = sweep(X, idx, C, leeway, distance)
counts = sum_by_label(ones(size(idx)), idx, size(C, 1));
[point, target] = next_move(X, idx, C, leeway, counts, distance, 0);
while point > 0
    pair = [idx(point), target];
    idx(point) = target;
    counts(pair) = counts(pair) + [-1; 1];
    if strcmp(distance, 'cityblock')
        [C(pair, :), leeway(pair, :)] = kmeans_centres(X, idx, pair, distance);
    else
        C(pair, :) = C(pair, :) + [-1; 1] .* (X(point, :) - C(pair, :)) ./ counts(pair);
    end
    [point, target] = next_move(X, idx, C, leeway, counts, distance, point);
end
end

function [point, target] = next_move(X, idx, C, leeway, counts, distance, after)
% The first row past `after` that is strictly cheaper in another cluster, or 0. Rows are costed 256 at a time.
point = 0;
target = 0;
for first = after + 1:256:size(X, 1)
    block = (first:min(first + 255, size(X, 1)))';
    joining = 1 - 2 * (idx(block) == 1:size(C, 1));
    cost = move_costs(X(block, :), joining, C, leeway, counts', distance);
    [least, cheapest] = min(cost, [], 2);
    movable = find(any(joining < 0 & least < cost & counts' > 1, 2), 1);
    if ~isempty(movable)
        point = block(movable);
        target = cheapest(movable);
        return
    end
end
end

function cost = move_costs(X, joining, C, leeway, counts, distance)
% What each row adds to the total of each cluster; joining is -1 for its own cluster and 1 for the others.
switch distance
    case 'sqeuclidean'
        cost = centre_distances(X, C, distance) .* (counts ./ max(counts + joining, 1));
    case 'cityblock'
        cost = NaN(size(joining));
        for j = find(counts > 0)
            cost(:, j) = sum(max(abs(X - C(j, :)) - joining(:, j) .* leeway(j, :), 0), 2);
        end
    otherwise
        resultant = counts .* sqrt(sum(C.^2, 2))';
        cosine = 1 - centre_distances(X, C, distance);
        cost = 1 + joining .* (resultant - sqrt(abs(resultant .* (resultant + 2 * joining .* cosine) + 1)));
end
end
