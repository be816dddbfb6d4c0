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
has_flat_column = strcmp(reduced, 'seuclidean') && ~all(parameter > 0);
has_empty_pair = strcmp(metric, 'jaccard') && nnz(~any(X, 2)) > 1;
if any(isnan(X(:))) || has_flat_column || has_empty_pair
  error('%s: the %s distance is undefined for X; remove its zero or constant rows or columns', caller, metric);
end
metric = reduced;
end
