function chosen = sample_rows(n, k)
% k distinct numbers from 1:n as a column, with the draws of the toolbox's randsample(n, k).
% Source: written for this project; it reproduces published MATLAB outputs.
if 4 * k > n
    order = randperm(n);
    chosen = order(1:k)';
else
    taken = false(n, 1);
    while nnz(taken) < k
        taken(randi(n, 1, k - nnz(taken))) = true;
    end
    ascending = find(taken);
    chosen = ascending(randperm(k));
end
end
