function whitener = mixture_whiteners(mu, Sigma)
% For each component of a mixture, the upper triangular matrix that gives (X - mu) * whitener unit covariance.
%   mu        k-by-d
%   Sigma     d-by-d-by-k; one row if diagonal, one page if shared
%   whitener  d-by-d-by-k, or 1-by-d-by-k holding diagonals; [] if a covariance is ill-conditioned
% Ill-conditioned means that a deviation, or what the earlier columns leave of it, is down at the level of rounding.
% The test does not depend on the columns' units.
% Source: written for this project.
whitener = zeros(size(Sigma, 1), size(Sigma, 2), size(mu, 1));
for j = 1:size(mu, 1)
    page = Sigma(:, :, min(j, size(Sigma, 3)));
    if size(page, 1) == 1
        variance = page;
    else
        variance = diag(page)';
    end
    if ~all(variance > (1e-13 * mu(j, :)).^2 + 1e-290 & variance < Inf)
        whitener = [];
        return
    end
    deviation = sqrt(variance);
    if size(page, 1) == 1
        whitener(:, :, j) = 1 ./ deviation;
        continue
    end
    [R, failed] = chol(page ./ deviation ./ deviation');
    if failed || any(diag(R) < 2e-7)
        whitener = [];
        return
    end
    whitener(:, :, j) = inv(R) ./ deviation';
end
end
