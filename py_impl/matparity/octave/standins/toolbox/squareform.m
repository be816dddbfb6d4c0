function Z = squareform(y, direction)
% Turns pdist's vector into a symmetric matrix, or back.
if nargin < 2
  direction = ifelse(isvector(y), 'tomatrix', 'tovector');
end
if strcmp(mp_choice('squareform', 'direction', direction, {'tomatrix', 'tovector'}), 'tovector')
  if ~issquare(y) || any(diag(y) ~= 0)
    error('squareform: the matrix must be square, with zeros on its diagonal');
  end
  Z = y(tril(true(rows(y)), -1))(:).';
  return
end
n = (1 + sqrt(1 + 8 * numel(y))) / 2;
if mod(n, 1) || ~(isvector(y) || isempty(y))
  error('squareform: %d values are not the distances between all pairs of any number of points', numel(y));
end
Z = zeros(n, class(y));
below = tril(true(n), -1);
Z(below) = y;
Z = Z.';
Z(below) = y;
end
