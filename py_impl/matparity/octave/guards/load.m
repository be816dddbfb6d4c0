function varargout = load(varargin)
mp_held(mp_redirect({'read text'}, varargin));
if nargout > 0
    varargout{1} = builtin('load', mp_held(){:});
else
    evalin('caller', 'builtin(''load'', mp_held(){:});');
end
end
