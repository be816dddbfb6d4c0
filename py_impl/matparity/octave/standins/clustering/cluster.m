function T = cluster(Z, varargin)
% Flat clusters from a tree, with the options MaxClust, Cutoff, Criterion and Depth; runs cut_tree.m.
Z = check_tree('cluster', Z);
if ~isempty(varargin) && isnumeric(varargin{1})
  % The short form cluster(Z, c, depth): c is a cutoff below 2, and otherwise a number of clusters.
  short = {ifelse(all(varargin{1} < 2), 'Cutoff', 'MaxClust'), varargin{1}};
  varargin = [short, ifelse(numel(varargin) > 1, {'Depth'}, {}), varargin(2:end)];
end
opts = mp_options('cluster', struct('MaxClust', [], 'Cutoff', [], 'Criterion', 'inconsistent', 'Depth', 2), varargin);
criterion = mp_choice('cluster', 'criterion', opts.Criterion, {'inconsistent', 'distance'});
depth = check_count('cluster', 'Depth', opts.Depth);
limits = opts.Cutoff;
if isempty(opts.MaxClust) == isempty(opts.Cutoff)
  error('cluster: give either MaxClust or Cutoff, and not both');
elseif isempty(opts.Cutoff)
  criterion = 'maxclust';
  limits = arrayfun(@(k) check_count('cluster', 'MaxClust', k), opts.MaxClust);
elseif ~(isnumeric(limits) && all(limits >= 0))
  error('cluster: Cutoff must be a number of at least 0');
end
T = zeros(rows(Z) + 1, numel(limits));
for j = 1:numel(limits)
  T(:, j) = cut_tree(Z, criterion, double(limits(j)), depth);
end
end
