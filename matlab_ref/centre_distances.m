function D = centre_distances(X, C, distance)
% K-means distance from each row of X (n-by-d) to each row of C (k-by-d), as an n-by-k matrix.
% Source: written for this project.
D = zeros(size(X, 1), size(C, 1));
for j = 1:size(C, 1)
    D(:, j) = own_distances(X, C, j, distance);
end
end
