function [accuracy, X, group, idx, C, matched, mu, sigma] = coursework_groups(points, replicates)
% Draw four 2-D Gaussian groups, cluster them by K-means, and score the clustering.
%   points      the number of points in each group
%   replicates  runs of K-means, of which the best is kept
%   accuracy    the share of points in the right cluster, under the best one-to-one matching
%   X           4*points-by-2; group and idx are each row's true group and its cluster
%   C           4-by-2 cluster centres; cluster j is matched with group matched(j)
%   mu, sigma   4-by-2 centres in [0, 100] and deviations in [2, 8] of the groups
% Source: written for this project from the lecture's assignment, which has no code and leaves the deviations open.
mu = 100 * rand(4, 2);
sigma = 2 + 6 * rand(4, 2);
group = ceil((1:4 * points)' / points);
X = mu(group, :) + sigma(group, :) .* randn(4 * points, 2);
[idx, C] = kmeans_fit(X, 4, 'sqeuclidean', 'plus', replicates, 'singleton', false, 100, 0);
[accuracy, matched] = best_matching(idx, group);
end

function [accuracy, matched] = best_matching(idx, group)
% Of equally good matchings, the first in dictionary order.
overlap = double(idx == 1:4)' * double(group == 1:4);
matchings = sortrows(perms(1:4));
hits = sum(overlap((1:4) + 4 * (matchings - 1)), 2);
[most, best] = max(hits);
matched = matchings(best, :);
accuracy = most / numel(group);
end
