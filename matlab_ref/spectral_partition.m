function [idx, V, eigenvalues, components, gap] = spectral_partition(W, k, normalization, replicates)
% Spectral clustering of a graph: K-means on the rows of k eigenvectors of its Laplacian.
% Arguments and results are those of spectral_embedding; idx is n-by-1, numbered in order of first appearance.
% Source: written for this project from the procedure in the two documents named in docs/kmeans-spectral-gmm.md.
[V, eigenvalues, components, gap] = spectral_embedding(W, k, normalization);
points = V;
if strcmp(normalization, 'symmetric') || components >= k
    points = points ./ row_lengths(points);
end
points = standard_position(points);
labels = kmeans_fit(points, k, 'sqeuclidean', 'plus', replicates, 'singleton', false, 1000, 0);
[~, first] = max(labels == 1:k, [], 1);
number = sum(first' >= first, 2);
idx = number(labels);
end

function points = standard_position(points)
% Every eigensolver returns its own basis with its own rounding, and K-means would break ties by that rounding. So the
% points are turned to axes that the rows themselves define, and each row is rounded to 20 bits.
% The factors 0.617 and 0.713 only keep the thresholds away from the ratios that symmetric graphs produce.
points = points / max(abs(points(:)));
rest = points;
k = size(points, 2);
frame = zeros(k);
for j = 1:k
    lengths = row_lengths(rest);
    pivot = find(lengths >= 0.617 * max(lengths), 1);
    frame(:, j) = rest(pivot, :)' / lengths(pivot);
    rest = rest - (rest * frame(:, j)) * frame(:, j)';
    rest = rest - (rest * frame(:, 1:j)) * frame(:, 1:j)';
end
lengths = row_lengths(points);
points = points * frame / max(lengths);
[~, scale] = log2(0.713 * lengths / max(lengths));
step = 2.^(scale - 20);
points = floor(points ./ step + 0.5) .* step;
end

function lengths = row_lengths(points)
lengths = sqrt(sum(points.^2, 2));
end
