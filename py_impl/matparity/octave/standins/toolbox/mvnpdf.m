function y = mvnpdf(X, mu = [], sigma = [])
% The multivariate normal density at each row; sigma is a covariance, a row of variances, or one page for each row.
if iscolumn(X) && rows(X) > 1 && (columns(sigma) == rows(X) || (isempty(sigma) && isrow(mu) && numel(mu) == rows(X)))
  X = X';
end
d = columns(X);
if isempty(mu)
  mu = 0;
elseif d > 1 && isequal(size(mu), [d, 1])
  mu = mu';
end
if isempty(sigma)
  sigma = ones(1, d);
end
if ~(isscalar(mu) || columns(mu) == d) || columns(sigma) ~= d
  error('mvnpdf: X, mu and sigma must have the same number of columns');
end
offset = X - mu;
pages = size(sigma, 3);
if pages == 1
  y = density(offset, sigma);
elseif any(rows(offset) == [1, pages])
  y = arrayfun(@(i) density(offset(min(i, end), :), sigma(:, :, i)), (1:pages)');
else
  error('mvnpdf: sigma must have one page, or one for each row');
end
end

function y = density(offset, sigma)
if isrow(sigma)
  sigma = full(diag(sigma));
end
[R, failed] = chol(sigma);
if failed || any(any(abs(sigma - sigma') > 10 * eps(max(abs(diag(sigma))))))
  error('mvnpdf: sigma must be symmetric and positive definite');
end
y = exp(-0.5 * sumsq(offset / R, 2) - sum(log(diag(R))) - columns(offset) * log(2 * pi) / 2);
end
