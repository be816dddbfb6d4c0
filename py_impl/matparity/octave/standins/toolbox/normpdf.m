function y = normpdf(x, mu = 0, sigma = 1)
% The normal density.
sigma(sigma <= 0) = NaN;
y = exp(-0.5 * ((x - mu) ./ sigma) .^ 2) ./ (sqrt(2 * pi) .* sigma);
end
