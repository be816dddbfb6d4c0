function smooth = moving_average(x, half)
n = numel(x);
smooth = zeros(n, 1);
for i = 1:n
    first = max(1, i - half);
    last = min(n, i + half);
    window = x(first:last);
    smooth(i) = sum(window) / numel(window);
end
end
