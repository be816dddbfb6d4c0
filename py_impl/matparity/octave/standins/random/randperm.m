function p = randperm(n, k)
% 1..n in random order, or k of them, by MATLAB's rules on MATLAB's stream.
n = check_whole('randperm', 'n', n);
if nargin == 1
  [~, p] = sort(mp_stream('uniform', n, 4, n)');
  p = reshape(p, 1, n);
  return
end
k = check_whole('randperm', 'k', k);
if k > n
  error('randperm: cannot choose %d different values out of %d', k, n);
elseif k == 0
  mp_stream('uniform', 0, 4, 0);
  p = zeros(1, 0);
elseif k == n
  p = shuffled(1:n, [0; mp_stream('uniform', n - 1, 4, k)]);
elseif 4 * k >= n
  u = mp_stream('uniform', 2 * k, 4, k);
  p = shuffled(ascending_sample(n, u(1:2:end)), u(2:2:end));
else
  p = from_pool(n, mp_stream('uniform', k, 4, k));
end
end

function p = shuffled(p, u)
m = 0;
for j = floor(u' .* (1:numel(u))) + 1
  m = m + 1;
  p([m, j]) = p([j, m]);
end
end

function p = ascending_sample(n, u)
k = numel(u);
p = zeros(1, k);
t = 0;
for m = 1:k
  need = k - m + 1;
  c = need / (n - t);
  while u(m) > c
    t = t + 1;
    c = c + (1 - c) * need / (n - t);
  end
  t = t + 1;
  p(m) = t;
end
end

function p = from_pool(n, u)
k = numel(u);
last = n:-1:n - k + 1;
p = floor(u' .* last) + 1;
if all(diff(sort(p)))
  return
end
% Only the entries that are touched are kept, as n may be huge.
[pool, ~, place] = unique([p, last]);
for m = 1:k
  p(m) = pool(place(m));
  pool(place(m)) = pool(place(k + m));
end
end
