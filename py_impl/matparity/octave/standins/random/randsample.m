function y = randsample(population, k, replace, w)
% k of 1..n or of a vector's values, with or without replacement and weights, on MATLAB's stream.
is_count = isscalar(population) && isnumeric(population);
if is_count
  n = check_whole('randsample', 'n', population);
elseif isvector(population) || isempty(population)
  n = numel(population);
else
  error('randsample: the population must be a whole number or a vector');
end
k = check_whole('randsample', 'k', k);
replace = nargin > 2 && wants_replacement(replace);
if k > n && (~replace || n == 0)
  error('randsample: cannot choose %d different values out of %d', k, n);
end

if nargin > 3 && ~isempty(w)
  if ~replace
    error('randsample: weights need replacement; pass true as the third argument');
  end
  y = lookup(weight_edges(double(w(:)), n), mp_stream('uniform', k, 5, k));
elseif replace
  y = floor(mp_stream('uniform', k, 5, k) * n) + 1;
elseif 4 * k > n
  [~, y] = sort(mp_stream('uniform', n, 5, k));
  y = y(1:k);
else
  y = zeros(0, 1);
  while numel(y) < k
    y = unique([y; floor(mp_stream('uniform', k - numel(y), 0) * n) + 1]);
  end
  [~, order] = sort(mp_stream('uniform', k, 5, k));
  y = y(order);
end
y = y(:);
if ~is_count
  y = population(y);
end
end

function yes = wants_replacement(flag)
if ischar(flag)
  yes = strcmp(validatestring(flag, {'true', 'false'}, 'randsample'), 'true');
else
  yes = logical(flag);
end
end

function edges = weight_edges(w, n)
if numel(w) ~= n || any(w < 0) || ~(sum(w) > 0 && sum(w) < Inf)
  error('randsample: w must hold %d finite weights, none negative and not all 0', n);
end
edges = [0; cumsum(w(1:end - 1)(:) / sum(w))];
end
