function [measure, X, Y] = distance_function(caller, X, Y, metric, parameter)
% measure(A, B) gives the distances between some rows A of the returned X and some rows B of the returned Y.
if ~(isreal(X) && isreal(Y) && ismatrix(X) && ismatrix(Y)) || columns(X) ~= columns(Y)
  error('%s: the data must be real matrices with the same number of columns', caller);
end
type = ifelse(isa(X, 'single') || isa(Y, 'single'), 'single', 'double');
[X, Y] = deal(cast(full(X), type), cast(full(Y), type));
metric = metric_name(caller, metric);
if is_function_handle(metric)
  measure = @(A, B) by_function(metric, A, B, parameter);
  return
end
if ~isempty(parameter)
  check_parameter(caller, metric, parameter, columns(X));
end
[X, Y, metric, parameter] = reduce_metric(X, Y, metric, parameter);
measure = @(A, B) pairwise_distances(A, B, metric, parameter);
end

function check_parameter(caller, metric, parameter, d)
switch metric
  case 'seuclidean'
    fits = numel(parameter) == d && all(parameter >= 0);
  case 'mahalanobis'
    fits = isequal(size(parameter), [d, d]);
  case 'minkowski'
    fits = isscalar(parameter) && parameter > 0;
  otherwise
    fits = false;
end
if ~(isnumeric(parameter) && fits)
  error('matparity:unsupported', '%s: this parameter does not go with the %s distance in %d dimensions', ...
        caller, metric, d);
end
end

function D = by_function(metric, A, B, parameter)
extra = ifelse(isempty(parameter), {}, {parameter});
D = zeros(rows(A), rows(B));
for i = 1:rows(A)
  D(i, :) = metric(A(i, :), B, extra{:});
end
end
