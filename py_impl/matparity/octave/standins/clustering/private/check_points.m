function [X, usable] = check_points(caller, X)
% The points as a full double matrix, and which rows are free of NaN.
if ~(isnumeric(X) || islogical(X)) || ~isreal(X) || ~ismatrix(X) || isempty(X) || any(isinf(X(:)))
  error('%s: X must be a real matrix with one point a row, not empty and without Inf', caller);
end
X = full(double(X));
usable = ~any(isnan(X), 2);
end
