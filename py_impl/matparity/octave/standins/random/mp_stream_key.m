function key = mp_stream_key(seed, batch)
% The 624 words that MT19937 starts from. The recurrence is serial, so the seeds in `batch` share one pass through it.
persistent seeds = [];
persistent keys = uint32([]);
mlock();

if ~any(seeds == seed)
  fresh = [seed; double(batch(:))];
  word = uint64(fresh);
  word(fresh == 0) = 5489;
  words = zeros(numel(fresh), 624, 'uint64');
  multiplier = uint64(1812433253);
  low_half = uint64(4294967295);
  for i = uint64(1:624)
    words(:, i) = word;
    word = bitand(multiplier * bitxor(word, bitshift(word, -30)) + i, low_half);
  end
  kept = 1:min(numel(seeds), 1000);
  seeds = [fresh; seeds(kept)(:)];
  keys = [uint32(words'), keys(:, kept)];
end
key = double(keys(:, find(seeds == seed, 1)));
end
