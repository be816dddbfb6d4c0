function varargout = unique(x, varargin)
% Octave's unique, with the third output for 'stable' that Octave 7 lacks.
if nargout < 3 || ~any(strcmp(varargin, 'stable'))
  [varargout{1:max(nargout, 1)}] = mp_octave_own('unique', x, varargin{:});
  return
end
[~, first, group] = mp_octave_own('unique', x, varargin{~strcmp(varargin, 'stable')}, 'first');
[first, order] = sort(first(:));
place(order) = 1:numel(order);
varargout = {mp_octave_own('unique', x, varargin{:}), first, place(group)(:)};
end
