function Q = markov_steps(counts, steps)
P = counts ./ sum(counts, 2);
Q = P;
for step = 2:steps
    Q = Q * P;
end
end
