function r = normrnd(mu, sigma, varargin)
% mu + sigma .* randn, on MATLAB's stream.
sigma(sigma < 0) = NaN;
r = randn(parameter_size('normrnd', mu, sigma, varargin)) .* sigma + mu;
end
