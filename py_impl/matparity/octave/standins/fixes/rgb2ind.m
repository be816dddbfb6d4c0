function [X, map] = rgb2ind(rgb, varargin)
% Octave's rgb2ind, also with a number of colours when the image has no more than that, as a blank getframe has.
if nargin == 1 || size(rgb, 3) == 1
  [X, map] = mp_octave_own('rgb2ind', rgb, varargin{:});
  return
end
[X, map] = mp_octave_own('rgb2ind', rgb);
if ~(isscalar(varargin{1}) && varargin{1} >= rows(map))
  error('matparity:unsupported', 'rgb2ind: reducing the number of colours is not supported');
end
end
