function [membership, log_density] = mixture_posterior(X, mu, whitener, proportion)
% The E step of a Gaussian mixture, for the rows of X (n-by-d) and the whiteners of mixture_whiteners.
%   membership   n-by-k; the probability that each row came from each component
%   log_density  n-by-1
% Source: written for this project from the formula of the lecture named in docs/kmeans-spectral-gmm.md, whose
% denominator has to run over the components.
[n, d] = size(X);
score = zeros(n, size(mu, 1));
for j = 1:size(mu, 1)
    if size(whitener, 1) == 1
        scales = whitener(:, :, j);
        Z = (X - mu(j, :)) .* scales;
    else
        scales = diag(whitener(:, :, j));
        Z = (X - mu(j, :)) * whitener(:, :, j);
    end
    score(:, j) = log(proportion(j)) + sum(log(scales)) - d / 2 * log(2 * pi) - sum(Z.^2, 2) / 2;
end
highest = max(score, [], 2);
relative = exp(score - highest);
total = sum(relative, 2);
membership = relative ./ total;
log_density = highest + log(total);
end
