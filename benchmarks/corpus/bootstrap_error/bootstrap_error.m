function se = bootstrap_error(x, rounds)
n = numel(x);
means = zeros(1, rounds);
for b = 1:rounds
    picks = randi(n, 1, n);
    means(b) = mean(x(picks));
end
se = std(means);
end
