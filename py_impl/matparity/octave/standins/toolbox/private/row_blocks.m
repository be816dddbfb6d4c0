function blocks = row_blocks(count, width)
% 1:count in pieces, as a cell row, so that a piece by `width` stays small enough for the processor's cache.
step = ceil(1e5 / max(width, 1));
blocks = arrayfun(@(first) first:min(first + step - 1, count), 1:step:count, 'UniformOutput', false);
end
