function varargout = nanmin(varargin)
% min, which leaves out NaN.
[varargout{1:max(nargout, 1)}] = mp_extended('min', varargin{:});
end
