function d = mahal(Y, X)
% The squared Mahalanobis distance of each row of Y from the sample X.
if rows(X) <= columns(X)
  error('mahal: X must have more rows than columns');
end
centre = mean(X, 1);
[~, R] = qr(X - centre, 0);
d = sumsq(R' \ (Y - centre)', 1)' * (rows(X) - 1);
end
