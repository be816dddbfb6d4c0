function [N, C, S] = normalize(A, varargin)
% (A - C) ./ S by 'zscore', 'norm', 'scale', 'range', 'center' or 'medianiqr', with NaN left out of C and S.
if ~isfloat(A)
  error('matparity:unsupported', 'normalize: the data must be double or single, not %s', class(A));
end
[dim, varargin] = leading_dim(A, varargin);
if isempty(varargin)
  varargin = {'zscore'};
end

[C, S] = deal(0, 1);
while ~isempty(varargin)
  method = mp_choice('normalize', 'method', varargin{1}, {'zscore', 'norm', 'scale', 'range', 'center', 'medianiqr'});
  has_type = numel(varargin) > 1 && ~any(strcmpi(varargin{2}, {'center', 'scale'}));
  type = varargin(2:1 + has_type);
  varargin(1:1 + has_type) = [];
  switch method
    case 'zscore'
      is_robust = has_type && strcmp(mp_choice('normalize', 'type', type{1}, {'std', 'robust'}), 'robust');
      C = centre_of(A, dim, ifelse(is_robust, 'median', 'mean'));
      S = scale_of(A, dim, ifelse(is_robust, 'mad', 'std'));
    case 'medianiqr'
      if has_type
        error('matparity:unsupported', 'normalize: medianiqr takes no type');
      end
      [C, S] = deal(centre_of(A, dim, 'median'), scale_of(A, dim, 'iqr'));
    case 'center'
      C = centre_of(A, dim, type{:});
    case 'scale'
      S = scale_of(A, dim, type{:});
    case 'norm'
      S = vecnorm(merge(isnan(A), 0, A), [type, {2}]{1}, dim);
    case 'range'
      [N, C, S] = to_range(A, dim, type{:});
      return
  end
end
N = (A - C) ./ S;
end

function C = centre_of(A, dim, type = 'mean')
C = type;
if ischar(type)
  C = feval(mp_choice('normalize', 'type', type, {'mean', 'median'}), A, dim, 'omitnan');
end
end

function S = scale_of(A, dim, type = 'std')
if ~ischar(type)
  S = type;
  return
end
switch mp_choice('normalize', 'type', type, {'std', 'mad', 'first', 'iqr'})
  case 'std'
    S = std(A, 0, dim, 'omitnan');
  case 'mad'
    S = median(abs(A - median(A, dim, 'omitnan')), dim, 'omitnan');
  case 'first'
    S = mp_along(A, ones(size(sum(A, dim))), dim);
  case 'iqr'
    S = diff(quantile(A, [0.25, 0.75], dim), 1, dim);
end
end

function [N, C, S] = to_range(A, dim, range = [0, 1])
if ~(isnumeric(range) && numel(range) == 2 && range(1) < range(2))
  error('normalize: the range must be [low, high]');
end
low = min(A, [], dim);
span = max(A, [], dim) - low;
span(span == 0) = 1;
N = range(1) + (A - low) ./ span * diff(range);
S = span / diff(range);
C = low - range(1) * S;
end
