function distance = edit_distance(a, b)
D = zeros(numel(a) + 1, numel(b) + 1);
D(:, 1) = 0:numel(a);
D(1, :) = 0:numel(b);
for i = 1:numel(a)
    for j = 1:numel(b)
        swap = D(i, j) + (a(i) ~= b(j));
        gap = min(D(i, j + 1), D(i + 1, j)) + 1;
        D(i + 1, j + 1) = min(swap, gap);
    end
end
distance = D(end, end);
end
