function [variances, total] = pca_variances(X)
m = size(X, 1);
centred = X - mean(X, 1);
C = centred' * centred / (m - 1);
latent = eig((C + C') / 2);
variances = sort(latent, 'descend');
total = trace(C);
end
