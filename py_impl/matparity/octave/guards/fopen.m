function varargout = fopen(varargin)
writes = nargin > 1 && ischar(varargin{2}) && any(ismember(lower(varargin{2}), 'wa+'));
if ~isequal(varargin, {'all'})
    varargin = mp_redirect(merge(writes, {'write'}, {'read'}), varargin);
end
[varargout{1:max(nargout, 1)}] = builtin('fopen', varargin{:});
end
