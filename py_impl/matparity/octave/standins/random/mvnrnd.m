function r = mvnrnd(mu, sigma, n)
% Multivariate normal rows, as randn(n, d) * chol(sigma) + mu on MATLAB's stream.
if ~ismatrix(sigma)
  error('matparity:unsupported', 'mvnrnd: one covariance for each row is not supported');
end
T = covariance_factor(sigma);
d = columns(T);
if isequal(size(mu), [d, 1])
  mu = mu';
end
if nargin < 3 || isempty(n)
  n = rows(mu);
end
if columns(mu) ~= d || ~any(rows(mu) == [1, n])
  error('mvnrnd: mu must be 1-by-%d or %d-by-%d to go with sigma', d, n, d);
end
r = randn(n, rows(T)) * T + mu;
end

function T = covariance_factor(sigma)
% T' * T is sigma, and T has as many rows as sigma has rank.
if isrow(sigma)
  if ~all(sigma >= 0)
    error('mvnrnd: sigma must not hold negative variances');
  end
  T = full(diag(sqrt(sigma)));
  return
end
if ~issquare(sigma) || ~all(all(abs(sigma - sigma') <= 10 * eps(max(abs(sigma(:))))))
  error('mvnrnd: sigma must be a symmetric matrix');
end
[T, failed] = chol(sigma);
if failed
  [U, variances] = eig((sigma + sigma') / 2, 'vector');
  kept = abs(variances) > eps(max(variances)) * rows(sigma);
  if any(variances(kept) < 0)
    error('mvnrnd: sigma must be positive semi-definite');
  end
  [~, largest] = max(abs(U), [], 1);
  U = U .* sign(U(sub2ind(size(U), largest, 1:columns(U))));
  T = sqrt(variances(kept)(:)) .* U(:, kept)';
end
end
