function y = convolve_full(x, h)
y = zeros(1, numel(x) + numel(h) - 1);
for i = 1:numel(x)
    for j = 1:numel(h)
        term = x(i) * h(j);
        y(i + j - 1) = y(i + j - 1) + term;
    end
end
end
