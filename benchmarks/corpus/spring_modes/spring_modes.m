function [omega, V] = spring_modes(k)
inner = k(2:end);
K = diag(k + [inner; 0]) - diag(inner, 1) - diag(inner, -1);
[V, D] = eig(K);
omega = sqrt(diag(D));
end
