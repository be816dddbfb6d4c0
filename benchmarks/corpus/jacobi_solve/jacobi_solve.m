function x = jacobi_solve(R, b)
n = numel(b);
A = R + 2 * (n + 1) * eye(n);
x = zeros(n, 1);
for sweep = 1:4
    previous = x;
    for i = 1:n
        others = A(i, :) * previous - A(i, i) * previous(i);
        x(i) = (b(i) - others) / A(i, i);
    end
end
end
