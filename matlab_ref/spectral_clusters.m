function [idx, V, eigenvalues, W, cut, ratio_cut, ncut] = spectral_clusters(X, k, graph, extent, kernel, shape, normalization, replicates)
% Spectral clustering of the rows of X from end to end, with Euclidean distances.
% similarity_graph, spectral_partition and cut_values describe the arguments and results.
% Source: written for this project from the procedure in the two documents named in docs/kmeans-spectral-gmm.md.
W = similarity_graph(X, 'euclidean', [], graph, extent, kernel, shape);
[idx, V, eigenvalues] = spectral_partition(W, k, normalization, replicates);
[cut, ratio_cut, ncut] = cut_values(W, idx);
end
