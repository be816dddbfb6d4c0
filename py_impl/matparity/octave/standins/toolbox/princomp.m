function [coeff, score, latent, tsquared] = princomp(X, economy = 'full')
% The older name of pca, which keeps every component unless given 'econ'.
is_economy = isequal(economy, 0) || strcmp(mp_choice('princomp', 'option', economy, {'full', 'econ'}), 'econ');
[coeff, score, latent, tsquared] = pca(X, 'Economy', is_economy);
end
