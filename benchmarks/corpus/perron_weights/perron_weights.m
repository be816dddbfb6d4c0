function weights = perron_weights(A)
S = A + A';
[V, D] = eig(S);
[~, top] = max(diag(D));
leading = V(:, top);
weights = leading / sum(leading);
end
