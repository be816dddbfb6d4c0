function p = lagrange_value(y, t)
n = numel(y);
p = 0;
for i = 1:n
    basis = 1;
    for j = 1:n
        if j ~= i
            basis = basis * (t - j) / (i - j);
        end
    end
    p = p + basis * y(i);
end
end
