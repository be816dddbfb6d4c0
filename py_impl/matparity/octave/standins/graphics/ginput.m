function varargout = ginput(varargin)
% Raises an error, because there is no figure to click in.
error('matparity:unsupported', 'ginput: nothing is drawn, so nothing can be clicked; give the points with --set');
end
