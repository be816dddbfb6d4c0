function [index, names, levels] = grp2idx(group)
% Numbers the groups: numbers in ascending order, text in order of appearance. NaN and '' get NaN.
values = group(:);
if ischar(group) || iscellstr(group)
  values = cellstr(group)(:);
  levels = unique(values(~cellfun('isempty', values)), 'stable')(:);
  names = levels;
else
  levels = unique(values(~isnan(values)))(:);
  names = arrayfun(@num2str, levels, 'UniformOutput', false);
end
[~, index] = ismember(values, levels);
index(index == 0) = NaN;
if ischar(group)
  levels = char(levels);
end
end
