function edges = automatic_edges(x, opts)
% The edges of histcounts when none are given.
MOST_BINS = 65536;
x = x(isfinite(x));
is_limited = ~isempty(opts.BinLimits);
if is_limited
  [low, high] = deal(double(opts.BinLimits(1)), double(opts.BinLimits(2)));
  x = x(x >= low & x <= high);
else
  [low, high] = deal(min(x), max(x));
end
if ~isempty(opts.NumBins) && ~(isscalar(opts.NumBins) && opts.NumBins >= 1 && mod(opts.NumBins, 1) == 0)
  error('histcounts: the number of bins must be a positive whole number');
elseif ~isempty(opts.BinWidth) && ~(isscalar(opts.BinWidth) && opts.BinWidth > 0)
  error('histcounts: the bin width must be a positive number');
end

method = mp_choice('histcounts', 'bin method', opts.BinMethod, {'auto', 'scott', 'fd', 'integers', 'sturges', 'sqrt'});
are_close_integers = all(x == round(x)) && (isempty(x) || max(x) - min(x) <= 50);
if isempty(low)
  edges = 0:[opts.NumBins, 1](1);
elseif ~isempty(opts.NumBins) && is_limited
  edges = linspace(low, high, opts.NumBins + 1);
elseif ~isempty(opts.NumBins)
  edges = round_edges(low, high, (high - low) / double(opts.NumBins), double(opts.NumBins));
elseif ~isempty(opts.BinWidth)
  width = max(double(opts.BinWidth), (high - low) / MOST_BINS);
  left = ifelse(is_limited, low, width * floor(low / width));
  edges = left + (0:max(1, ceil((high - left) / width))) * width;
  edges(end) = ifelse(is_limited, high, max(edges(end), high));
elseif strcmp(method, 'integers') || (strcmp(method, 'auto') && are_close_integers)
  if high - low > MOST_BINS
    error('matparity:unsupported', 'histcounts: more than %d integer bins; give the edges', MOST_BINS);
  elseif is_limited
    edges = [low, ceil(low) + 0.5:floor(high) - 0.5, high];
  else
    edges = round(low) - 0.5:round(high) + 0.5;
  end
else
  width = rule_width(x, method, high - low);
  if is_limited
    edges = linspace(low, high, min(max(ceil((high - low) / width), 1), MOST_BINS) + 1);
  else
    edges = round_edges(low, high, width, []);
  end
end
end

function width = rule_width(x, method, span)
n = numel(x);
switch method
  case {'auto', 'scott'}
    width = 3.5 * std(x) / n^(1 / 3);
  case 'fd'
    width = 2 * max(diff(quantile(x, [0.25, 0.75])), (max(x) - min(x)) / 10) / n^(1 / 3);
  case 'sturges'
    width = span / max(ceil(log2(n) + 1), 1);
  case 'sqrt'
    width = span / max(ceil(sqrt(n)), 1);
end
end

function edges = round_edges(low, high, width, count)
% Edges at round numbers that cover low..high, about `width` apart; in `count` bins if that is not empty.
scale = max(abs([low, high]));
if high - low <= max(sqrt(eps(scale)), realmin)
  count = [count, 1](1);
  span = max(1, ceil(count * eps(scale)));
  edges = linspace(floor(2 * (low - span / 4)) / 2, ceil(2 * (high + span / 4)) / 2, count + 1);
  return
end
width = max(width, eps(scale));
decade = 10^floor(log10(width));
if isempty(count)
  width = decade * [1, 2, 3, 5, 10](1 + nnz(width / decade >= [1.5, 2.5, 4, 7.5]));
  left = min(width * floor(low / width), low);
  count = max(1, ceil((high - left) / width));
else
  width = decade * floor(width / decade);
  left = min(width * floor(low / width), low);
  narrowest = (high - left) / count;
  if count > 1
    decade = 10^floor(log10((high - left) / (count - 1) - narrowest));
  end
  width = decade * ceil(narrowest / decade);
end
edges = [left + (0:count - 1) * width, max(left + count * width, high)];
end
