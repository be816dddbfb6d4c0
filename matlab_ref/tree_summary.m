function [T, Y, c, d] = tree_summary(X, method, criterion, limit, depth)
% Grow a tree over the rows of X, then cut and judge it: the whole of a hierarchical cluster analysis.
%   X   n-by-d points; method as in agglomerative_tree; criterion, limit and depth as in cut_tree
%   T   the labels; Y the links' inconsistency; c and d the cophenetic correlation and distances
% Source: written for this project, so that what takes a tree can be checked on generated points.
D = distance_matrix(X, 'euclidean', []);
Z = agglomerative_tree(D, method, 'precomputed', []);
T = cut_tree(Z, criterion, limit, depth);
Y = link_inconsistency(Z, depth);
[c, d] = cophenetic_correlation(Z, D(tril(true(size(D)), -1))');
end
