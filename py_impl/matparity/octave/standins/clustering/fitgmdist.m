function gm = fitgmdist(X, k, varargin)
% A Gaussian mixture fitted by EM with the toolbox's options, by matlab_ref/mixture_fit.m. Display prints nothing.
opts = mp_options('fitgmdist', struct('Start', 'plus', 'Replicates', 1, 'CovarianceType', 'full', 'CovType', [], ...
                  'SharedCovariance', false, 'RegularizationValue', 0, 'Regularize', [], 'Options', []), varargin);
[X, usable] = check_points('fitgmdist', X);
X = X(usable, :);
[n, d] = size(X);
k = check_count('fitgmdist', 'k', k, n - 1);
if n <= d
  error('fitgmdist: X must have more rows than columns');
end
% CovType and Regularize are the names in older releases.
covariance_type = ifelse(isempty(opts.CovType), opts.CovarianceType, opts.CovType);
diagonal = strcmp(mp_choice('fitgmdist', 'covariance type', covariance_type, {'full', 'diagonal'}), 'diagonal');
regularization = ifelse(isempty(opts.Regularize), opts.RegularizationValue, opts.Regularize);
if ~(isnumeric(regularization) && isscalar(regularization) && regularization >= 0)
  error('fitgmdist: RegularizationValue must be a number of at least 0');
end
shared = opts.SharedCovariance;
if ~isequal(shared, true) && ~isequal(shared, false)
  error('fitgmdist: SharedCovariance must be true or false');
end
max_iter = check_count('fitgmdist', 'MaxIter', fit_options('fitgmdist', opts.Options, 'MaxIter', 100));
tol = fit_options('fitgmdist', opts.Options, 'TolFun', 1e-6);
replicates = check_count('fitgmdist', 'Replicates', opts.Replicates);
pages = [ifelse(diagonal, 1, d), d, ifelse(shared, 1, k)];
start = checked_start(opts.Start, usable, k, pages);

[mu, Sigma, proportion, log_likelihood, iterations, converged] = ...
  mixture_fit(X, k, start, diagonal, shared, regularization, replicates, max_iter, tol);
if ~converged
  warning('stats:gmdistribution:FailedToConverge', 'fitgmdist: did not converge in %d iterations; raise MaxIter', max_iter);
end
gm = gmdistribution(mu, Sigma, proportion);
gm.CovarianceType = ifelse(diagonal, 'diagonal', 'full');
gm.SharedCovariance = logical(shared);
free = k * d + k - 1 + pages(3) * ifelse(diagonal, d, d * (d + 1) / 2);
gm.NegativeLogLikelihood = -log_likelihood;
gm.AIC = 2 * free - 2 * log_likelihood;
gm.BIC = free * log(n) - 2 * log_likelihood;
gm.NumIterations = iterations;
gm.Converged = converged;
gm.RegularizationValue = regularization;
end

function start = checked_start(start, usable, k, pages)
if ischar(start)
  start = strrep(mp_choice('fitgmdist', 'start', start, {'plus', 'randSample'}), 'randSample', 'sample');
elseif isstruct(start) && all(isfield(start, {'mu', 'Sigma'}))
  if ~isequal(size(start.mu), [k, pages(2)]) || ~isequal(size(start.Sigma, 1:3), pages)
    error('fitgmdist: the start needs mu of size %s and Sigma of size %s', mat2str([k, pages(2)]), mat2str(pages));
  end
  weights = ones(1, k);
  for name = {'PComponents', 'ComponentProportion'}
    if isfield(start, name{1})
      weights = reshape(start.(name{1}), 1, k);
    end
  end
  start.ComponentProportion = weights / sum(weights);
elseif isnumeric(start) && numel(start) == numel(usable) && isequal(unique(start(usable))(:)', 1:k)
  start = double(start(usable)(:));
else
  error('fitgmdist: Start must be plus, randSample, a struct with mu and Sigma, or a label from 1 to k for each row');
end
end
