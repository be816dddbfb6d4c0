function y = pdist(X, metric = 'euclidean', parameter = [])
% The distances between all pairs of rows, computed from differences, in the order (2,1), (3,1), ..., (n,n-1).
[measure, X] = distance_function('pdist', X, X, metric, parameter);
n = rows(X);
y = zeros(1, n * (n - 1) / 2, class(X));
done = 0;
for block = row_blocks(n - 1, n)
  later = block{1}(1) + 1:n;
  D = measure(X(block{1}, :), X(later, :)).'(later' > block{1});
  y(done + 1:done + numel(D)) = D;
  done = done + numel(D);
end
end
