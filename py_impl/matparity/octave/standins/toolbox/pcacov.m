function [coeff, latent, explained] = pcacov(V)
% Principal components of a covariance matrix, each with its largest loading positive.
[~, S, coeff] = svd(V);
latent = diag(S);
explained = 100 * latent / sum(latent);
[~, largest] = max(abs(coeff), [], 1);
coeff = coeff .* sign(mp_along(coeff, largest, 1));
end
