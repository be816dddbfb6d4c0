function [x, y] = stairs(varargin)
% Draws nothing; two outputs are the corners of the steps, and one is a handle.
if nargout == 1
  x = mp_graphics(new_objects('stairs', varargin));
elseif nargout == 2
  lines = mp_graphics(new_objects('stairs', varargin));
  x = repelem(vertcat(cellify(get(lines, 'XData')){:}).', 2, 1)(2:end, :);
  y = repelem(vertcat(cellify(get(lines, 'YData')){:}).', 2, 1)(1:end - 1, :);
end
end

function c = cellify(c)
if ~iscell(c)
  c = {c};
end
end
