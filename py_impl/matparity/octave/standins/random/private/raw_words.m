function words = raw_words(origin, count)
% The next `count` 32-bit outputs after state `origin`. rand drops bits that randn needs, so they come from the state.
spent = 625 - origin(625);
blocks = ceil((spent + count) / 624);
keys = zeros(625, blocks, 'uint32');
keys(:, 1) = origin;
builtin('rand', 'twister', origin);
for block = 2:blocks
  builtin('rand', 312, 1);
  keys(:, block) = builtin('rand', 'twister');
end
y = keys(1:624, :);
y = y(:)(spent + 1:spent + count);
y = bitxor(y, bitshift(y, -11));
y = bitxor(y, bitand(bitshift(y, 7), uint32(2636928640)));
y = bitxor(y, bitand(bitshift(y, 15), uint32(4022730752)));
words = bitxor(y, bitshift(y, -18));
end
