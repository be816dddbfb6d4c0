function [s, n] = sumsqr(x)
% The sum of the squares of the finite values, and their number.
x = x(isfinite(x));
[s, n] = deal(sumsq(x(:)), numel(x));
end
