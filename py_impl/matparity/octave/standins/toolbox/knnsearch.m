function [idx, D] = knnsearch(X, Y, varargin)
% The K rows of X nearest to each row of Y, by exhaustive search; the first of equally near rows wins.
[opts, measure, X, Y] = search_options('knnsearch', X, Y, struct('K', 1, 'IncludeTies', false), varargin);
[D, idx] = ranked_distances(measure, X, Y, opts.K, 'ascend');
if opts.IncludeTies
  [idx, D] = neighbours_within(measure, X, Y, max([D; -Inf(1, rows(Y))], [], 1));
else
  [idx, D] = deal(idx', D');
end
end
