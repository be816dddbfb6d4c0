function Y = check_pdist(caller, Y)
% The output of pdist, as a row of doubles.
n = (1 + sqrt(1 + 8 * numel(Y))) / 2;
if ~(isnumeric(Y) && isreal(Y) && isrow(Y)) || isempty(Y) || mod(n, 1) || ~all(isfinite(Y) & Y >= 0)
  error('%s: distances must be a row from pdist, finite and not negative; points on a line go in a column', caller);
end
Y = full(double(Y));
end
