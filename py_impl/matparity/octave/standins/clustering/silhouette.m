function [s, h] = silhouette(X, clust, distance = 'sqeuclidean', parameter = [])
% Each point's silhouette, by a named distance, a function or pdist's row, with no plot; runs silhouette_values.m.
labels = grp2idx(clust);
usable = ~isnan(labels);
if isnumeric(distance) && ~isempty(distance)
  [X, metric] = deal(squareform(check_pdist('silhouette', distance)), 'precomputed');
elseif is_function_handle(distance)
  [X, metric] = deal(squareform(pdist(X, distance, parameter)), 'precomputed');
else
  metric = metric_choice('silhouette', ifelse(isempty(distance), 'sqeuclidean', distance));
end
if numel(labels) ~= rows(X)
  error('silhouette: clust has %d labels for %d points', numel(labels), rows(X));
end
if strcmp(metric, 'precomputed')
  X = X(usable, usable);
else
  usable = usable & ~any(isnan(X), 2);
  [X, metric, parameter] = measurable_points('silhouette', X(usable, :), metric, parameter);
end
s = NaN(numel(labels), 1);
s(usable) = silhouette_values(X, labels(usable), metric, parameter);
if nargout > 1
  h = gcf();
end
end
