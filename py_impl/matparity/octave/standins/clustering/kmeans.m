function [idx, C, sumd, D] = kmeans(X, k, varargin)
% K-means with the toolbox's options and random draws, by matlab_ref/kmeans_fit.m. Display prints nothing.
opts = mp_options('kmeans', struct('Distance', 'sqeuclidean', 'Start', 'plus', 'Replicates', [], 'MaxIter', [], ...
                  'EmptyAction', 'singleton', 'OnlinePhase', 'off', 'Display', 'off', 'Options', []), varargin);
if isrow(X) && ~isequal(k, 1)
  X = X(:);
end
in_class = ifelse(isa(X, 'single'), @single, @double);
[X, usable] = check_points('kmeans', X);
distance = mp_choice('kmeans', 'distance', opts.Distance, {'sqeuclidean', 'cityblock', 'cosine', 'correlation'});
empty_action = mp_choice('kmeans', 'empty action', opts.EmptyAction, {'singleton', 'drop', 'error'});
online = strcmp(mp_choice('kmeans', 'online phase', opts.OnlinePhase, {'on', 'off'}), 'on');
mp_choice('kmeans', 'display', opts.Display, {'off', 'final', 'iter'});
max_iter = fit_options('kmeans', opts.Options, 'MaxIter', 100);
max_iter = check_count('kmeans', 'MaxIter', ifelse(isempty(opts.MaxIter), max_iter, opts.MaxIter));

start = opts.Start;
replicates = ifelse(isempty(opts.Replicates), size(start, 3), opts.Replicates);
if ischar(start)
  start = mp_choice('kmeans', 'start', start, {'plus', 'sample', 'uniform', 'cluster'});
else
  start = double(start);
  k = ifelse(isempty(k), rows(start), k);
  if ~isequal(size(start, 1:3), [k, columns(X), replicates]) || ~all(isfinite(start(:)))
    error('kmeans: Start must hold k finite rows with the columns of X, and one page for each replicate');
  end
end
k = check_count('kmeans', 'k', k, nnz(usable));
replicates = check_count('kmeans', 'Replicates', replicates);

[idx, C, sumd, ~, converged] = kmeans_fit(X, k, distance, start, replicates, empty_action, online, max_iter, 0);
if ~converged
  warning('stats:kmeans:FailedToConverge', 'kmeans: did not converge in %d iterations; raise MaxIter', max_iter);
end
idx(~usable) = NaN;
if nargout > 3
  D = in_class(centre_distances(reduce_metric(X, X(1, :), distance, []), C, distance));
end
C = in_class(C);
sumd = in_class(sumd);
end
