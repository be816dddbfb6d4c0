function r = unifrnd(a, b, varargin)
% Uniform numbers between a and b, on MATLAB's stream.
shape = parameter_size('unifrnd', a, b, varargin);
half_width = b / 2 - a / 2;
half_width(a > b) = NaN;
r = (a / 2 + b / 2) + half_width .* (2 * rand(shape) - 1);
end
