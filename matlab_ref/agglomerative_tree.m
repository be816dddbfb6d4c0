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
% In these methods a merge brings nothing nearer, so two mutual neighbours can be merged ahead of their turn.
chained = any(strcmp(method, {'complete', 'average', 'weighted', 'ward'}));
chain = 1;
nearest = min(D, [], 2);
node = (1:n)';
count = ones(n, 1);
Z = zeros(n - 1, 3);
names = zeros(n - 1, 2);
tied = false(n - 1, 1);
for s = 1:n-1
    if chained
        [a, b, tied(s), chain] = mutual_neighbours(D, nearest, count, chain);
    else
        [a, b, tied(s)] = nearest_pair(D, nearest);
    end
    Z(s, :) = [min(node(a), node(b)), max(node(a), node(b)), nearest(a)];
    names(s, :) = [a, b];
    joined = lance_williams(method, D(:, a), D(:, b), nearest(a), count(a), count(b), count);
    if chained
        joined = max(joined, just_above_lesser(D(:, a), D(:, b)));
    end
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
if chained
    [Z, tied] = in_turn(Z, names, tied);
end
if squared
    Z(:, 3) = sqrt(Z(:, 3));
end
end

function [a, b, is_tied] = nearest_pair(D, nearest)
[height, a] = min(nearest);
[~, b] = min(D(:, a));
is_tied = sum(nearest <= height * (1 + 1e-12)) > 2;
end

function [a, b, is_tied, chain] = mutual_neighbours(D, nearest, count, chain)
% Walk from neighbour to neighbour. A rival that has a nearer neighbour of its own is followed first,
% since it may be gone by this pair's turn.
while true
    [height, next] = min(D(:, chain(end)));
    [~, back] = min(D(:, next));
    if numel(chain) > 1 && next == chain(end - 1) && back == chain(end)
        a = min(next, back);
        b = max(next, back);
        rivals = min(D(:, a), D(:, b)) <= height * (1 + 1e-12);
        rivals([a, b]) = false;
        is_tied = any(rivals);
        [~, next] = max(rivals);
        if ~is_tied || nearest(next) >= height
            break
        end
    end
    chain = [chain, next];
end
chain = chain(chain ~= a & chain ~= b);
% Finishing small clusters first keeps the walk in one region.
if isempty(chain) || count(a) + count(b) < count(chain(end))
    chain = [chain, a];
end
end

function joined = lance_williams(method, da, db, height, na, nb, count)
switch method
    case 'single'
        joined = min(da, db);
    case 'complete'
        joined = max(da, db);
    case 'average'
        joined = (na * da + nb * db) / (na + nb);
    case 'weighted'
        joined = (da + db) / 2;
    case 'centroid'
        joined = (na * da + nb * db - na * nb * height / (na + nb)) / (na + nb);
    case 'median'
        joined = (da + db) / 2 - height / 4;
    case 'ward'
        joined = ((na + count) .* da + (nb + count) .* db - count * height) ./ (na + nb + count);
    otherwise
        error('matparity:unsupported', 'unknown linkage ''%s''', method);
end
end

function bound = just_above_lesser(da, db)
% Exact arithmetic would put the new distance above the lesser of two unequal ones; rounding must too.
bound = min(min(da, db) * (1 + eps) + realmin, max(da, db));
end

function [Z, tied] = in_turn(Z, names, tied)
n = size(Z, 1) + 1;
[~, order] = sortrows([Z(:, 3), names]);
number = 1:2*n-1;
number(n + order) = n+1:2*n-1;
Z = [sort(number(Z(order, 1:2)), 2), Z(order, 3)];
tied = tied(order) | [Z(2:end, 3) <= Z(1:end-1, 3) * (1 + 1e-12); false];
end
