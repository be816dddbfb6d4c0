function metric = metric_name(caller, metric)
% The full name of a distance; a function handle is left as it is.
if ~is_function_handle(metric)
  names = {'euclidean', 'squaredeuclidean', 'seuclidean', 'mahalanobis', 'cityblock', 'minkowski', 'chebychev', ...
           'cosine', 'correlation', 'spearman', 'hamming', 'jaccard'};
  metric = mp_choice(caller, 'distance', metric, names);
end
end
