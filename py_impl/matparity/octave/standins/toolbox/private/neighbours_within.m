function [idx, D] = neighbours_within(measure, X, Y, radii)
% For each row of Y, the rows of X within its radius and their distances, nearest first, as cells of rows.
idx = cell(rows(Y), 1);
D = cell(rows(Y), 1);
for block = row_blocks(rows(Y), rows(X))
  distances = measure(X, Y(block{1}, :));
  for j = block{1}
    column = distances(:, j - block{1}(1) + 1);
    near = find(column <= radii(j))(:)';
    [D{j}, order] = sort(column(near)(:)');
    idx{j} = near(order);
  end
end
end
