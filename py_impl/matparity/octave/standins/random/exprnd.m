function r = exprnd(mu, varargin)
% Exponential numbers with mean mu, as -mu .* log(rand) on MATLAB's stream.
mu(mu < 0) = NaN;
r = -mu .* log(rand(parameter_size('exprnd', mu, 0, varargin)));
end
