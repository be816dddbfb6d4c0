function r = randi(limits, varargin)
% Uniform integers from MATLAB's stream.
limits = double(limits);
if isscalar(limits)
  limits = [1, limits];
end
if numel(limits) ~= 2 || nnz(mod(limits, 1)) || limits(2) < limits(1) || limits(2) - limits(1) >= 2^53
  error('randi: the first argument must be a whole number of 1 or more, or [smallest, largest]');
end
if nargin == 1
  r = limits(1) + floor(mp_stream('uniform', 1, 3, 1) * (limits(2) - limits(1) + 1));
  return
end
r = zeros(varargin{:});
if ~isfloat(r) && any(cast(limits, class(r)) ~= limits)
  error('randi: the range does not fit in class %s', class(r));
end
n = numel(r);
values = limits(1) + floor(mp_stream('uniform', n, 3, n) * (limits(2) - limits(1) + 1));
if islogical(r)
  values = logical(values);
end
r(:) = values;
end
