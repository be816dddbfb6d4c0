function values = mp_normalized_counts(counts, edges, total, normalization)
% Bin counts under one of histcounts' normalizations. `total` includes the values that fell in no bin.
choices = {'count', 'countdensity', 'cumcount', 'probability', 'percentage', 'pdf', 'cdf'};
switch mp_choice('histcounts', 'normalization', normalization, choices)
  case 'count'
    values = counts;
  case 'countdensity'
    values = counts ./ double(diff(edges));
  case 'cumcount'
    values = cumsum(counts);
  case 'probability'
    values = counts / total;
  case 'percentage'
    values = 100 * counts / total;
  case 'pdf'
    values = counts / total ./ double(diff(edges));
  case 'cdf'
    values = cumsum(counts / total);
end
end
