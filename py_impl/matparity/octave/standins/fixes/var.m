function [v, centre] = var(x, w = 0, varargin)
% MATLAB's var on every Octave: two passes, with weights, 'all', 'omitnan' and a vector of dimensions.
if ~(isnumeric(x) || islogical(x))
  error('var: the data must be numeric, not %s', class(x));
elseif ischar(w)
  [w, varargin] = deal(0, [{w}, varargin]);
end
[x, dim, shape, flags] = mp_reduction('var', x, varargin, {'omitnan', 'includenan'});
if ~isfloat(x)
  x = double(x);
end
n = size(x, dim);
omitted = false;
if any(strcmp(flags, 'omitnan'))
  omitted = isnan(x);
  x(omitted) = 0;
  n = sum(~omitted, dim);
end

if isempty(w) || (isscalar(w) && (w == 0 || w == 1))
  weights = 1;
  divisor = n - (n > 1 & ~any(w));
elseif isvector(w) && numel(w) == size(x, dim) && all(w >= 0)
  weights = reshape(w, [ones(1, dim - 1), numel(w), 1]) .* ~omitted;
  n = sum(weights, dim);
  divisor = n;
else
  error('var: the second argument must be 0, 1 or %d weights that are not negative; dim comes third', size(x, dim));
end
centre = sum(weights .* x, dim) ./ n;
if issparse(x)
  [x, centre] = deal(full(x), full(centre));
end
deviation = x - centre;
deviation(omitted) = 0;
v = reshape(sum(weights .* real(deviation .* conj(deviation)), dim) ./ divisor, shape);
centre = reshape(centre, shape);
end
