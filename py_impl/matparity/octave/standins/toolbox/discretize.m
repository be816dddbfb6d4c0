function [bin, edges] = discretize(x, edges, varargin)
% The bin of histcounts that each value falls in, or NaN; optionally that bin's entry in a vector of values.
values = [];
if mod(numel(varargin), 2) && isnumeric(varargin{1})
  values = varargin{1};
  varargin(1) = [];
end
opts = mp_options('discretize', struct('IncludedEdge', 'left'), varargin);
[~, edges, bin] = histcounts(x, edges);
if strcmp(mp_choice('discretize', 'included edge', opts.IncludedEdge, {'left', 'right'}), 'right')
  [~, ~, bin] = histcounts(-double(x), -double(flip(edges)));
  bin(bin > 0) = numel(edges) - bin(bin > 0);
end
if isempty(values)
  values = 1:numel(edges) - 1;
end
bin = reshape([NaN; values(:)](bin + 1), size(x));
end
