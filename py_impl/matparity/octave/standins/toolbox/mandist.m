function D = mandist(varargin)
% Manhattan distances from the rows of one matrix to the columns of another; with one argument, between its columns.
D = to_columns('cityblock', varargin{:});
end
