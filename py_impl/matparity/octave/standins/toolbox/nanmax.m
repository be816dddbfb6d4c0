function varargout = nanmax(varargin)
% max, which leaves out NaN.
[varargout{1:max(nargout, 1)}] = mp_extended('max', varargin{:});
end
