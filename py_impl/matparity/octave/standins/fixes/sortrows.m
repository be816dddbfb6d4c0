function [sorted, order] = sortrows(A, varargin)
% Octave's sortrows, with MATLAB's directions 'ascend' and 'descend'.
if nargin > 1 && ~isnumeric(varargin{end})
  directions = cellfun(@(word) mp_choice('sortrows', 'direction', word, {'ascend', 'descend'}), ...
                       cellstr(varargin{end}), 'UniformOutput', false);
  if nargin > 3 || (nargin == 3 && ~isnumeric(varargin{1}))
    error('matparity:unsupported', 'sortrows: name-value options are not supported');
  end
  keys = ifelse(nargin == 3, varargin{1}, 1:columns(A));
  varargin = {abs(keys(:)') .* (1 - 2 * strcmp(directions(:)', 'descend'))};
end
[sorted, order] = mp_octave_own('sortrows', A, varargin{:});
end
