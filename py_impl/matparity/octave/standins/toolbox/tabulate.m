function table = tabulate(x)
% A row [value, count, percent] for each value; for positive whole numbers, for each of 1:max(x).
if isnumeric(x) && ~(isvector(x) || isempty(x))
  error('tabulate: the data must be a vector');
end
[index, names, levels] = grp2idx(x);
index = index(~isnan(index));
if isnumeric(x) && all(levels >= 1 & mod(levels, 1) == 0)
  index = double(levels(index));
  levels = (1:max(levels))';
  names = cellstr(num2str(levels));
end
counts = accumarray(index, 1, [rows(levels), 1]);
shares = [counts, 100 * counts / sum(counts)];
if nargout == 0
  printf('%7s %8s %9s\n', 'Value', 'Count', 'Percent');
  printf('%7s %8d %8.2f%%\n', [names, num2cell(shares)]'{:});
elseif isnumeric(x)
  table = [double(levels), shares];
else
  table = [names, num2cell(shares)];
end
end
