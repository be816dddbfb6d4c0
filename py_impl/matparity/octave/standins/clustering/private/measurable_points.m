function [X, metric, parameter] = measurable_points(caller, X, metric, parameter)
% The arguments of pairwise_distances, reduced, once it is known that every distance is defined.
[X, usable] = check_points(caller, X);
if ~all(usable)
  error('%s: row %d of X holds NaN; remove such rows or replace the values', caller, find(~usable, 1));
end
if ~isempty(parameter)
  pdist(X(1, :), metric, parameter);  % raises if the parameter does not go with the metric
end
[X, ~, reduced, parameter] = reduce_metric(X, X(1, :), metric, double(parameter));
zero_rows = nnz(~any(X, 2));
if any(isnan(X(:))) || (strcmp(reduced, 'seuclidean') && ~all(parameter > 0)) || (strcmp(metric, 'jaccard') && zero_rows > 1)
  error('%s: the %s distance is undefined for X; remove its zero or constant rows or columns', caller, metric);
end
metric = reduced;
end
