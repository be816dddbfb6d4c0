function Z = linkage(X, varargin)
% An agglomerative tree from points or from pdist's row, by any of the seven methods; runs agglomerative_tree.m.
saving = find(strcmpi(varargin, 'savememory'), 1);
if ~isempty(saving)
  % The option chooses MATLAB's algorithm, not its answer.
  opts = mp_options('linkage', struct('SaveMemory', 'off'), varargin(saving:end));
  mp_choice('linkage', 'value of SaveMemory', opts.SaveMemory, {'on', 'off'});
  varargin(saving:end) = [];
end
if numel(varargin) > 2
  error('matparity:unsupported', 'linkage: the call is linkage(X, method, metric), or {metric, parameter} last');
end
args = {'single', 'euclidean'};
args(1:numel(varargin)) = varargin;
methods = {'single', 'complete', 'average', 'weighted', 'centroid', 'median', 'ward'};
method = mp_choice('linkage', 'method', args{1}, methods);
measure = [ifelse(iscell(args{2}), args{2}, args(2)), {[]}];

if rows(X) > 1 && is_function_handle(measure{1})
  [X, measure] = deal(pdist(X, measure{1:2}), {'euclidean', []});
end
metric = metric_choice('linkage', measure{1});
if rows(X) > 1
  [X, metric, parameter] = measurable_points('linkage', X, metric, measure{2});
elseif strcmp(metric, 'euclidean')
  [X, metric, parameter] = deal(squareform(check_pdist('linkage', X)), 'precomputed', []);
else
  error('linkage: a row is read as the output of pdist; give the metric to pdist instead');
end
if any(strcmp(method, methods(5:7))) && ~any(strcmp(metric, {'euclidean', 'seuclidean', 'precomputed'}))
  warning('matparity:notEuclidean', 'linkage: %s linkage assumes Euclidean distances', method);
end
[Z, tied] = agglomerative_tree(X, method, metric, parameter);
if any(tied)
  warning('matparity:tie', 'linkage: a tie decided %d of the %d merges; MATLAB may choose other pairs', ...
          nnz(tied), rows(Z));
end
end
