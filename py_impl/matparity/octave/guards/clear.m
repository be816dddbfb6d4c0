function clear(varargin)
% `clear all` would also drop every parsed function, to be parsed again for each example.
if nargin > 0 && any(strcmp(varargin{1}, {'all', '-all', 'classes'})) && ~mp_job().is_stateful
    varargin = {};
end
mp_held(varargin);
evalin('caller', 'builtin(''clear'', mp_held(){:});');
end
