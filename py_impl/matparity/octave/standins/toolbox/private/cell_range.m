function [r, c, corners] = cell_range(caller, range, extent)
% The rows and columns within `extent` of a range such as 'B2:D9', 'B2', 'B:D', '2:9', [2 2 9 4] or [].
% `corners` is [top, left, bottom, right], with Inf where the range is open.
corners = [1, 1, Inf, Inf];
if ischar(range) && ~isempty(range)
  ends = ostrsplit(upper(range(range ~= '$')), ':');
  if numel(ends) > 2 || any(range > 127) || any(cellfun('isempty', regexp(ends, '^(?=.)[A-Z]{0,3}([1-9]\d*)?$')))
    error('matparity:unsupported', '%s: ''%s'' is not a range such as ''A2:C10''', caller, range);
  end
  for i = 1:numel(ends)
    is_row = isdigit(ends{i});
    given = [any(is_row), ~all(is_row)];
    corner = [str2double(ends{i}(is_row)), polyval(ends{i}(~is_row) - 'A' + 1, 26)];
    corners(2 * i - 2 + find(given)) = corner(given);
  end
elseif isnumeric(range) && any(numel(range) == [0, 1, 2, 4]) && all(range >= 1)
  corners(1:numel(range)) = range;
elseif ~isempty(range)
  error('matparity:unsupported', '%s: a numeric range is [top left] or [top left bottom right]', caller);
end
corners = sort(reshape(corners, 2, 2), 2)(:)';
r = corners(1):min(corners(3), extent(1));
c = corners(2):min(corners(4), extent(2));
end
