function [C, h] = contourf(varargin)
% Draws nothing; the matrix is that of Octave's contourc, whose automatic levels and order of points are not MATLAB's.
if nargout > 0
  [C, h] = contour_matrix(varargin);
end
end
