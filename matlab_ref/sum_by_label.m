function sums = sum_by_label(values, idx, k)
% The sum of the values that carry each label from 1 to k, added in row order, as a k-by-1 column.
% Source: written for this project.
sums = zeros(k, 1);
for j = 1:k
    sums(j) = sum(values(idx == j));
end
end
