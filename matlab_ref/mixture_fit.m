function [mu, Sigma, proportion, log_likelihood, iterations, converged] = mixture_fit(X, k, start, diagonal, shared, regularization, replicates, max_iter, tol)
% A Gaussian mixture fitted by expectation-maximisation: the likeliest of several runs.
%   X               n-by-d, without NaN
%   start           plus, sample, k-by-d means, n-by-1 labels, or a struct with mu, Sigma and ComponentProportion
%   diagonal        whether the covariances are diagonal
%   shared          whether all components have one covariance
%   regularization  added to every variance
%   tol             a run ends when 0 <= its gain < tol * |log-likelihood|
%   mu, proportion  k-by-d and 1-by-k
%   Sigma           d-by-d-by-k; one row if diagonal, one page if shared
% A loss or a lead that is only rounding counts as none, so that rounding decides neither the end nor the winner.
% Source: written for this project from the EM formulas of the lecture named in docs/kmeans-spectral-gmm.md, with the
% toolbox's documented start and stopping rule. No MATLAB output confirms it.
log_likelihood = -Inf;
for replicate = 1:replicates
    [means, covariances, weights] = first_guess(X, k, start, diagonal, shared, regularization);
    previous = -Inf;
    for steps = 1:max_iter + 1
        whitener = mixture_whiteners(means, covariances);
        if isempty(whitener)
            current = -Inf;
            break
        end
        [current, mass, centres, spread] = expected_moments(X, means, whitener, weights);
        rounding = 1e-13 * (abs(current) + numel(X));
        settled = steps <= max_iter && current >= previous - rounding && abs(current - previous) < tol * abs(current);
        if settled || steps > max_iter
            break
        end
        previous = current;
        [means, covariances, weights] = maximise(means, covariances, mass, centres, spread, shared, regularization);
    end
    if current > -Inf && current - rounding > log_likelihood
        log_likelihood = current;
        mu = means;
        Sigma = covariances;
        proportion = weights;
        iterations = min(steps, max_iter);
        converged = settled;
    end
end
if log_likelihood == -Inf
    error('mixture:illConditioned', 'a covariance became ill-conditioned (singular); pass a small positive RegularizationValue, use fewer components, or share the covariance');
end
end

function [mu, Sigma, proportion] = first_guess(X, k, start, diagonal, shared, regularization)
if isstruct(start)
    mu = start.mu;
    Sigma = start.Sigma;
    proportion = start.ComponentProportion;
    return
end
variance = column_variances(X) + regularization;
Sigma = variance;
if ~diagonal
    Sigma = full(diag(variance));
end
if ~shared
    Sigma = repmat(Sigma, [1, 1, k]);
end
proportion = ones(1, k) / k;
if ischar(start)
    deviation = sqrt(variance + (variance == 0));
    mu = kmeans_start(X ./ deviation, k, 'sqeuclidean', start) .* deviation;
elseif size(start, 1) == k
    mu = start;
else
    [mass, centres, spread] = weighted_moments(X, double(start == 1:k), diagonal);
    [mu, Sigma, proportion] = maximise(centres, Sigma, mass, centres, spread, shared, regularization);
end
end

function variance = column_variances(X)
variance = sum((X - sum(X, 1) / size(X, 1)).^2, 1) / (size(X, 1) - 1);
end

function [log_likelihood, mass, centres, spread] = expected_moments(X, mu, whitener, proportion)
[membership, log_density] = mixture_posterior(X, mu, whitener, proportion);
log_likelihood = sum(log_density);
[mass, centres, spread] = weighted_moments(X, membership, size(whitener, 1) == 1);
end

function [mass, centres, spread] = weighted_moments(X, membership, diagonal)
mass = sum(membership, 1);
centres = (membership' * X) ./ max(mass', realmin);
d = size(X, 2);
spread = zeros(1 + ~diagonal * (d - 1), d, numel(mass));
for j = 1:numel(mass)
    offset = (X - centres(j, :)) .* sqrt(membership(:, j) / max(mass(j), realmin));
    if diagonal
        spread(:, :, j) = sum(offset.^2, 1);
    else
        spread(:, :, j) = offset' * offset;
    end
end
end

function [mu, Sigma, proportion] = maximise(mu, Sigma, mass, centres, spread, shared, regularization)
% A component that has lost all its weight keeps its mean and covariance.
alive = mass > 1e-100;
proportion = mass .* alive / sum(mass);
mu(alive, :) = centres(alive, :);
ridge = full(regularization * eye(size(spread, 1)));
if shared
    Sigma = sum(spread .* reshape(proportion, 1, 1, []), 3) + ridge;
else
    Sigma(:, :, alive) = spread(:, :, alive) + ridge;
end
end
