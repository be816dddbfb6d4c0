function varargout = mp_extended(name, x, varargin)
% The built-in `name` with arguments that only MATLAB takes: 'all', 'omitnan', a vector of dimensions, round's digits.
% A stand-in named sum or max would slow every call, Octave's own included, so only the calls that need this come here.
switch name
  case 'round'
    varargout = {rounded(x, varargin{:})};
  case {'min', 'max'}
    [varargout{1:max(nargout, 1)}] = extreme(name, x, varargin{:});
  case {'any', 'all'}
    [x, dim, shape] = mp_reduction(name, x, varargin, {});
    varargout = {reshape(feval(name, x, dim), shape)};
  case {'sum', 'prod'}
    [x, dim, shape, flags] = mp_reduction(name, x, varargin, {'omitnan', 'includenan', 'default', 'double', 'native'});
    if any(strcmp(flags, 'omitnan'))
      x(isnan(x)) = strcmp(name, 'prod');
    end
    varargout = {reshape(feval(name, x, dim, flags{ismember(flags, {'double', 'native'})}), shape)};
  case {'cumsum', 'cumprod'}
    [x, dim, ~, flags] = mp_reduction(name, x, varargin, {'omitnan', 'includenan', 'forward', 'reverse'});
    if any(strcmp(flags, 'omitnan'))
      x(isnan(x)) = strcmp(name, 'cumprod');
    end
    turn = ifelse(any(strcmp(flags, 'reverse')), @(y) flip(y, dim), @(y) y);
    varargout = {turn(feval(name, turn(x), dim))};
end
end

function y = rounded(x, digits = 0, type = 'decimals')
if strcmp(mp_choice('round', 'type', type, {'decimals', 'significant'}), 'significant')
  digits = digits - 1 - floor(log10(abs(x)));
end
scale = 10 .^ abs(double(digits));
y = merge(digits > 0, round(x .* scale) ./ scale, round(x ./ scale) .* scale);
y = merge(isfinite(y), y, x);
end

function [m, index] = extreme(name, x, other = [], varargin)
flag_names = {'omitnan', 'includenan', 'linear'};
if ~isequal(size(other), [0, 0])
  [~, ~, ~, flags] = mp_reduction(name, 0, varargin, flag_names(1:2));
  m = feval(name, x, other);
  m(any(strcmp(flags, 'includenan')) & (isnan(x) | isnan(other))) = NaN;
  return
end
[lined_up, dim, shape, flags] = mp_reduction(name, x, varargin, flag_names);
[m, index] = feval(name, lined_up, [], dim);
if isempty(m)
  return
end
if any(strcmp(flags, 'includenan'))
  [has_nan, first_nan] = max(isnan(lined_up), [], dim);
  m(has_nan) = NaN;
  index(has_nan) = first_nan(has_nan);
end
if any(strcmp(flags, 'linear'))
  index = mp_along(mp_reduction(name, reshape(1:numel(x), size(x)), varargin, flag_names), index, dim);
end
[m, index] = deal(reshape(m, shape), reshape(index, shape));
end
