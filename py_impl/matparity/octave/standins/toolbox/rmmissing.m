function [A, removed] = rmmissing(A, varargin)
% Removes a vector's missing values, or the rows (with dim 2, the columns) that hold any.
dim = 1 + (isrow(A) && ~isscalar(A));
if mod(numel(varargin), 2)
  dim = varargin{1};
  varargin(1) = [];
end
opts = mp_options('rmmissing', struct('MinNumMissing', 1), varargin);
if ~ismatrix(A) || ~(isequal(dim, 1) || isequal(dim, 2))
  error('rmmissing: the data must be a matrix, and dim 1 or 2');
end
removed = sum(ismissing(A), 3 - dim) >= opts.MinNumMissing;
kept = {':', ':'};
kept{dim} = ~removed;
A = A(kept{:});
end
