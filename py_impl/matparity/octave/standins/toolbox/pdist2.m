function [D, I] = pdist2(X, Y, metric = 'euclidean', varargin)
% The distance from each row of X to each row of Y, computed from differences; 'Smallest' and 'Largest' rank them.
parameter = [];
if mod(numel(varargin), 2)
  parameter = varargin{1};
  varargin(1) = [];
end
opts = mp_options('pdist2', struct('Smallest', [], 'Largest', []), varargin);
[measure, X, Y] = distance_function('pdist2', X, Y, metric, parameter);
if ~isempty(opts.Smallest) && ~isempty(opts.Largest)
  error('pdist2: give Smallest or Largest, not both');
elseif ~isempty(opts.Smallest)
  [D, I] = ranked_distances(measure, X, Y, opts.Smallest, 'ascend');
elseif ~isempty(opts.Largest)
  [D, I] = ranked_distances(measure, X, Y, opts.Largest, 'descend');
elseif nargout > 1
  error('pdist2: the second output needs Smallest or Largest');
else
  D = zeros(rows(X), rows(Y), class(X));
  for block = row_blocks(rows(Y), rows(X))
    D(:, block{1}) = measure(X, Y(block{1}, :));
  end
end
end
