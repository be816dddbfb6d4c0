function [values, spent] = ziggurat_values(zig, window, wanted)
% Up to `wanted` normals from the candidates in `window`, and the number of pairs that they spend.
if all(zig.accepted(window(1:wanted)))
  values = zig.z(window(1:wanted));
  spent = wanted;
  return
end
taken = zig.taken(window);
last = (1:numel(window))' + taken - 1;

% A slow candidate is real unless a real one before it takes it as a uniform.
slow = find(taken > 1);
live = false;
free = true(size(slow));
while any(free ~= live)
  live = free;
  free = slow > [0; cummax(last(slow) .* live)(1:end - 1)];
end
reach = zeros(size(last));
reach(slow(live)) = last(slow(live));
is_real = [true; cummax(reach)(1:end - 1) < (2:numel(window))'];

chosen = find(is_real & zig.kept(window) & last <= numel(window), wanted);
values = zig.z(window(1) - 1 + chosen);
spent = max([0; last(chosen)]);
end
