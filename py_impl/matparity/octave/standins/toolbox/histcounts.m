function [counts, edges, bin] = histcounts(x, varargin)
% Counts in bins that hold their left edge, and the last both; automatic edges follow MATLAB's rules, unconfirmed.
if ~((isnumeric(x) || islogical(x)) && isreal(x))
  error('matparity:unsupported', 'histcounts: the data must be real numbers, not %s', class(x));
end
if ~isempty(varargin) && ~ischar(varargin{1})
  varargin = [{ifelse(isscalar(varargin{1}), 'NumBins', 'BinEdges')}, varargin];
end
defaults = struct('NumBins', [], 'BinEdges', [], 'BinWidth', [], 'BinLimits', [], 'BinMethod', 'auto', ...
                  'Normalization', 'count');
opts = mp_options('histcounts', defaults, varargin);
if isempty(opts.BinEdges)
  edges = automatic_edges(double(x(:)), opts);
else
  edges = opts.BinEdges(:)';
  if numel(edges) < 2 || ~all(edges(2:end) >= edges(1:end - 1))
    error('histcounts: the edges must be two or more numbers that do not decrease');
  end
end

bin = min(lookup(double(edges), double(x)), numel(edges) - 1);
bin(~(x <= edges(end))) = 0;
counts = accumarray(bin(bin > 0)(:), 1, [numel(edges) - 1, 1])';
counts = mp_normalized_counts(counts, edges, numel(x), opts.Normalization);
end
