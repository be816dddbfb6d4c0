function varargout = load(varargin)
words = mp_redirect({'read text'}, varargin);
mp_held(words);
if nargout > 0
    varargout{1} = builtin('load', words{:});
elseif nargin == 1 && is_respelled_text(varargin{1}, words{1})
    assignin('caller', stem(varargin{1}), builtin('load', words{1}));
else
    evalin('caller', 'builtin(''load'', mp_held(){:});');
end
end

function tf = is_respelled_text(typed, found)
% `load Data.txt` makes Data, though the file be data.txt.
tf = ~strcmp(stem(typed), stem(found)) && isvarname(stem(typed)) && isnumeric(builtin('load', found));
end

function name = stem(file)
[~, name] = fileparts(strrep(file, '\', '/'));
end
