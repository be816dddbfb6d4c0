function [D, I] = ranked_distances(measure, X, Y, k, direction)
% For each row of Y, a column of the k nearest ('ascend') or farthest ('descend') rows of X. The first of a tie wins.
if ~(isscalar(k) && k >= 1 && mod(k, 1) == 0)
  error('the number of neighbours must be a positive whole number');
end
k = min(k, rows(X));
D = zeros(k, rows(Y), class(X));
I = zeros(k, rows(Y));
for block = row_blocks(rows(Y), rows(X))
  distances = measure(X, Y(block{1}, :));
  [D(:, block{1}), I(:, block{1})] = first_k('pdist2', direction, distances, k, 1);
end
end
