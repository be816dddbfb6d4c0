function x = norminv(p, mu = 0, sigma = 1)
% The inverse of the normal distribution function.
sigma(sigma <= 0) = NaN;
x = -sqrt(2) * erfcinv(2 * p) .* sigma + mu;
end
