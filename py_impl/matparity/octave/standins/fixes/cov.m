function C = cov(x, varargin)
% MATLAB's cov on every Octave: cov(x, y) is a 2-by-2 matrix, and 'omitrows' leaves out rows with NaN.
omits_rows = false;
if nargin > 1 && ischar(varargin{end})
  omits_rows = strcmp(mp_choice('cov', 'option', varargin{end}, {'includenan', 'omitrows'}), 'omitrows');
  varargin(end) = [];
end
by_n = false;
if ~isempty(varargin) && any(cellfun(@(flag) isequal(varargin{end}, flag), {0, 1, []}))
  by_n = isequal(varargin{end}, 1);
  varargin(end) = [];
end
if numel(varargin) > 1 || ~ismatrix(x) || (isscalar(varargin) && numel(varargin{1}) ~= numel(x))
  error('cov: give a matrix or two arrays of the same size, then optionally 0 or 1');
elseif isscalar(varargin)
  x = [x(:), varargin{1}(:)];
elseif isrow(x) || ~any(size(x))
  x = x(:);
end
x = full(merge(isfloat(x), x, double(x)));
if omits_rows
  x = x(~any(isnan(x), 2), :);
end
n = rows(x);
x = x - sum(x, 1) / n;
C = x' * x / (n - (n > 1 && ~by_n));
end
