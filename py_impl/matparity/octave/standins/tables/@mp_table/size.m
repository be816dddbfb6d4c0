function varargout = size(T, varargin)
[varargout{1:max(nargout, 1)}] = size(sparse(max([0, cellfun(@rows, T.values)]), numel(T.names)), varargin{:});
end
