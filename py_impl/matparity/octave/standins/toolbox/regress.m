function [b, bint, r, rint, stats] = regress(y, X, alpha = 0.05)
% Least squares with confidence intervals and [R^2, F, p, error variance]; the columns of X must be independent.
if ~iscolumn(y) || rows(y) ~= rows(X)
  error('regress: y must be a column with one value for each row of X');
end
complete = ~any(isnan([y, X]), 2);
[Q, R] = qr(X(complete, :), 0);
[n, p] = deal(nnz(complete), columns(X));
if rank(R) < p
  error('matparity:unsupported', 'regress: the columns of X depend on each other; remove those that are redundant');
end
b = R \ (Q' * y(complete));
r = y - X * b;
freedom = n - p;
variance = sumsq(r(complete)) / freedom;
t = NaN;
if freedom > 0
  t = sqrt(freedom * (1 / betaincinv(alpha, freedom / 2, 0.5) - 1));
end
bint = b + [-t, t] .* sqrt(variance * sumsq(inv(R), 2));

unexplained = NaN(size(y));
unexplained(complete) = 1 - sumsq(Q, 2);
variance_without = max(freedom * variance - r .^ 2 ./ unexplained, 0) / (freedom - 1);
rint = r + [-t, t] .* sqrt(unexplained .* variance_without);

F = sumsq(X(complete, :) * b - mean(y(complete))) / (p - 1) / variance;
chance = NaN;
if p > 1 && freedom > 0 && ~isnan(F)
  chance = betainc(freedom / (freedom + (p - 1) * F), freedom / 2, (p - 1) / 2);
end
stats = [1 - sumsq(r(complete)) / sumsq(y(complete) - mean(y(complete))), F, chance, variance];
end
