function varargout = mp_forward(name, varargin)
% Call the function that a guard of the same name hides from the user's code.
[varargout{1:nargout}] = feval(name, varargin{:});
end
