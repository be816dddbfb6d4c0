function total = simpson_bell(a, b, panels)
n = 2 * panels;
h = (b - a) / n;
x = a + h * (0:n);
f = exp(-x.^2);
weights = 2 * ones(1, n + 1);
weights(2:2:n) = 4;
weights([1, n + 1]) = 1;
total = h / 3 * sum(weights .* f);
end
