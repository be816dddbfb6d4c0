function T = clusterdata(X, varargin)
% linkage and then cluster, with cluster's options and Distance, Linkage and SaveMemory.
if rows(X) < 2
  error('clusterdata: X must have at least two rows');
end
if isscalar(varargin)
  T = cluster(linkage(X), varargin{1});
  return
end
opts = mp_options('clusterdata', struct('Distance', 'euclidean', 'Linkage', 'single', 'SaveMemory', 'off', ...
                  'MaxClust', [], 'Cutoff', [], 'Criterion', 'inconsistent', 'Depth', 2), varargin);
Z = linkage(X, opts.Linkage, opts.Distance, 'savememory', opts.SaveMemory);
T = cluster(Z, 'MaxClust', opts.MaxClust, 'Cutoff', opts.Cutoff, 'Criterion', opts.Criterion, 'Depth', opts.Depth);
end
