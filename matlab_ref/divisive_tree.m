function Z = divisive_tree(X, metric, parameter)
% Split clusters from the top down until only points are left.
%   X   n-by-d points; or, for the metric 'precomputed', a symmetric n-by-n matrix of distances
%   metric, parameter   as in pairwise_distances
%   Z   (n-1)-by-3, laid out as by agglomerative_tree; a node's height is its diameter. Of equally
%       wide nodes, the one that arose first is the later row, and so is cut first.
% Source: written for this project. The lecture "Python in research 12: cluster analysis" (in Chinese)
% only names the method; the splitting rule is the splinter group of Macnaughton-Smith, known as DIANA.
D = distance_matrix(X, metric, parameter);
n = size(D, 1);
group = ones(n, 1);
groups = 1;
children = zeros(n - 1, 2);
diameter = zeros(n - 1, 1);
for g = 1:n-1
    members = find(group == g);
    [leaving, diameter(g)] = splinter(D, members);
    for side = 1:2
        part = members(leaving == (side == 1));
        if numel(part) == 1
            children(g, side) = part;
        else
            groups = groups + 1;
            group(part) = groups;
            children(g, side) = n + groups;
        end
    end
end
[~, order] = sort(-diameter);
order = flipud(order);
node = 1:2*n-1;
node(n + order) = n+1:2*n-1;
Z = [sort(node(children(order, :)), 2), diameter(order)];
end

function [leaving, diameter] = splinter(D, members)
% The point farthest from the rest leaves. Then, one at a time, so does the point whose mean distance to
% those that stay most exceeds its mean distance to those that left. Ties go to the first point.
within = D(members, members);
diameter = max(within(:));
total = sum(within, 2);
m = numel(members);
leaving = false(m, 1);
to_leavers = zeros(m, 1);
gain = total;
for moved = 1:m-1
    [most, p] = max(gain);
    if moved > 1 && most <= 0
        break
    end
    leaving(p) = true;
    to_leavers = to_leavers + within(:, p);
    gain = (total - to_leavers) / max(m - moved - 1, 1) - to_leavers / moved;
    gain(leaving) = -Inf;
end
end
