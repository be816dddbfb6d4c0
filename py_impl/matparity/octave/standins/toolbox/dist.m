function D = dist(varargin)
% Euclidean distances from the rows of one matrix to the columns of another; with one argument, between its columns.
D = to_columns('euclidean', varargin{:});
end
