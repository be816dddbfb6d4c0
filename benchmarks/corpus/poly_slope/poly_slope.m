function [value, slope] = poly_slope(c, x)
degree = numel(c) - 1;
value = zeros(size(x));
slope = zeros(size(x));
for k = 0:degree
    value = value + c(k + 1) * x.^k;
    if k > 0
        slope = slope + k * c(k + 1) * x.^(k - 1);
    end
end
end
