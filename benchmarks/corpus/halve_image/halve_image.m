function small = halve_image(img)
rows = floor(size(img, 1) / 2);
cols = floor(size(img, 2) / 2);
small = zeros(rows, cols, 'uint8');
for r = 1:rows
    for c = 1:cols
        block = double(img(2 * r - 1:2 * r, 2 * c - 1:2 * c));
        level = round(sum(block(:)) / 4);
        small(r, c) = level;
    end
end
end
