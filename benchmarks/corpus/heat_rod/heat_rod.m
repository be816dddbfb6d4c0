function u = heat_rod(u0, r, steps)
u = u0;
n = numel(u);
for step = 1:steps
    old = u;
    for i = 2:n - 1
        u(i) = old(i) + r * (old(i - 1) - 2 * old(i) + old(i + 1));
    end
end
end
