function C = table2cell(T)
% A cell for each of a table's entries.
C = cell(size(T));
for j = 1:width(T)
  column = T{:, j};
  C(:, j) = ifelse(iscell(column), column, num2cell(column));
end
end
