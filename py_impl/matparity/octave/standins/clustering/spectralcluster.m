function [idx, V, D] = spectralcluster(X, k, varargin)
% Spectral clustering with the toolbox's options, by matlab_ref/spectral_partition.m. Labels count by first appearance.
[opts, given] = mp_options('spectralcluster', struct('Distance', 'euclidean', 'P', [], 'Cov', [], 'Scale', [], ...
  'SimilarityGraph', 'knn', 'NumNeighbors', [], 'KNNGraphType', 'complete', 'Radius', [], 'KernelScale', 1, ...
  'LaplacianNormalization', 'randomwalk', 'ClusterMethod', 'kmeans'), varargin);
[X, usable] = check_points('spectralcluster', X);
k = check_count('spectralcluster', 'k', k, nnz(usable));
choose = @(what, text, choices) mp_choice('spectralcluster', what, text, choices);
choose('cluster method', opts.ClusterMethod, {'kmeans'});
normalization = choose('normalization', opts.LaplacianNormalization, {'randomwalk', 'symmetric', 'none'});
metric = choose('distance', opts.Distance, {'precomputed', 'euclidean', 'seuclidean', 'mahalanobis', 'cityblock', ...
                'minkowski', 'chebychev', 'cosine', 'correlation', 'spearman', 'hamming', 'jaccard'});
used = {'Distance', 'LaplacianNormalization', 'ClusterMethod'};

if strcmp(metric, 'precomputed')
  if ~issquare(X) || ~all(usable) || max(max(abs(X - X'))) > 1e-9 * max(X(:))
    error('spectralcluster: precomputed similarities must be a symmetric matrix without NaN');
  end
  W = (X + X') / 2 .* ~eye(rows(X));
else
  if ~is_positive(opts.KernelScale)
    error('matparity:unsupported', 'spectralcluster: KernelScale must be a positive number; ''auto'' is not supported');
  end
  if strcmp(choose('similarity graph', opts.SimilarityGraph, {'knn', 'epsilon'}), 'knn')
    graph = strrep(choose('graph type', opts.KNNGraphType, {'complete', 'mutual'}), 'complete', 'knn');
    extent = ifelse(isempty(opts.NumNeighbors), max(ceil(log(nnz(usable))), 1), opts.NumNeighbors);
    extent = check_count('spectralcluster', 'NumNeighbors', extent);
    used = [used, {'NumNeighbors', 'KNNGraphType'}];
  elseif is_positive(opts.Radius)
    graph = 'radius';
    extent = opts.Radius;
    used = [used, {'Radius'}];
  else
    error('spectralcluster: the epsilon graph needs a positive Radius');
  end
  owner = {'P', 'Cov', 'Scale'}(strcmp(metric, {'minkowski', 'mahalanobis', 'seuclidean'}));
  used = [used, {'SimilarityGraph', 'KernelScale'}, owner];
  W = similarity_graph(X(usable, :), metric, [opts.P, opts.Cov, opts.Scale], graph, extent, 'gaussian', opts.KernelScale^2);
end
unused = setdiff(given, used);
if ~isempty(unused)
  error('spectralcluster: %s does not go with the other options', unused{1});
end

idx = NaN(rows(X), 1);
V = NaN(rows(X), k);
[idx(usable), V(usable, :), D, components, gap] = spectral_partition(W, k, normalization, 5);
if (components > k && k > 1) || gap <= 1e-12
  warning('matparity:spectral', 'spectralcluster: other splits into %d clusters are as good; change k or the graph', k);
end
end

function yes = is_positive(value)
yes = isnumeric(value) && isscalar(value) && value > 0;
end
