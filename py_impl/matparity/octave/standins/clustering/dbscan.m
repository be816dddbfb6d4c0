function [idx, corepts] = dbscan(X, epsilon, minpts, varargin)
% Density-based clustering, with the options Distance, P, Cov and Scale; runs dbscan_labels.m.
[opts, given] = mp_options('dbscan', struct('Distance', 'euclidean', 'P', [], 'Cov', [], 'Scale', []), varargin);
metric = metric_choice('dbscan', opts.Distance, {'precomputed'});
parameter = [];
for owned = {'P', 'Cov', 'Scale'; 'minkowski', 'mahalanobis', 'seuclidean'}
  if strcmp(metric, owned{2})
    parameter = opts.(owned{1});
  elseif any(strcmp(given, owned{1}))
    error('matparity:unsupported', 'dbscan: the option %s belongs to the %s distance', owned{:});
  end
end
if strcmp(metric, 'precomputed')
  if islogical(X) ~= isempty(epsilon)
    error('dbscan: epsilon must be [] if, and only if, the precomputed matrix is logical');
  elseif islogical(X)
    [X, epsilon] = deal(~X, 0);
  end
  X = full(double(X));
  if isrow(X) && ~isscalar(X)
    X = squareform(X);
  end
  if ~issquare(X) || isempty(X) || ~all(X(:) >= -1e-12)
    error('dbscan: precomputed distances must be a square matrix or the output of pdist, neither NaN nor negative');
  end
else
  [X, metric, parameter] = measurable_points('dbscan', X, metric, parameter);
end
if ~(isnumeric(epsilon) && isscalar(epsilon) && isfinite(epsilon) && epsilon >= 0)
  error('dbscan: epsilon must be a finite number of at least 0');
end
[idx, corepts] = dbscan_labels(X, double(epsilon), check_count('dbscan', 'minpts', minpts), metric, parameter);
end
