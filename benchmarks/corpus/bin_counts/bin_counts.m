function counts = bin_counts(x, bins)
counts = zeros(1, bins);
for i = 1:numel(x)
    slot = floor(x(i) * bins / 8) + 1;
    if slot > bins
        slot = bins;
    end
    counts(slot) = counts(slot) + 1;
end
end
