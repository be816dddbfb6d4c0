function zig = ziggurat_candidates(words, u)
% What each pair of words would give if randn started there: z, whether it is kept, and how many pairs it takes.
% `accepted` marks those that take one pair only. u holds the same pairs as uniforms.
persistent R = 3.6541528853610088;
persistent x = layer_edges(R);
persistent edges = to_15_digits(x);
persistent heights = to_15_digits(exp(-x .* x / 2));

a = double(words(1:2:end));
b = double(words(2:2:end));
layer = floor(b / 2^24);
M = (floor(a / 8) - layer) * 2^24 + b;
layer = layer + 1;
z = (M / 2^52 - 1) .* edges(layer + 1);
accepted = abs(z) <= edges(layer);

slow = find(~accepted);
i = layer(slow);
kept = accepted;
kept(slow) = heights(i + 1) + u(min(slow + 1, end)) .* (heights(i) - heights(i + 1)) < exp(-z(slow) .* z(slow) / 2);
taken = 2 - accepted;
for start = slow(i == 256)'
  last = start + 2;
  while last <= numel(u)
    t = log(u(last - 1)) / R;
    if -2 * log(u(last)) > t * t
      z(start) = sign(z(start)) * (R - t);
      break
    end
    last = last + 2;
  end
  kept(start) = true;
  taken(start) = last - start + 1;
end
zig = struct('z', z, 'accepted', accepted, 'kept', kept, 'taken', taken);
end

function x = layer_edges(R)
density = exp(-R * R / 2);
area = R * density + sqrt(pi / 2) * erfc(R / sqrt(2));
x = [zeros(255, 1); R; area / density];
for i = 255:-1:2
  x(i) = sqrt(-2 * log(area / x(i + 1) + exp(-x(i + 1) * x(i + 1) / 2)));
end
end

function x = to_15_digits(x)
x = sscanf(sprintf('%.15g ', x), '%f');
end
