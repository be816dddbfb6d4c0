function r = unidrnd(n, varargin)
% Whole numbers from 1 to n, as ceil(n .* rand) on MATLAB's stream.
n(n < 1 | n ~= round(n)) = NaN;
r = ceil(n .* rand(parameter_size('unidrnd', n, 0, varargin)));
end
