function metric = metric_choice(caller, text, more = {})
% The name that pairwise_distances has for a distance, or one of `more`.
names = {'euclidean', 'squaredeuclidean', 'sqeuclidean', 'seuclidean', 'mahalanobis', 'cityblock', 'minkowski', ...
         'chebychev', 'cosine', 'correlation', 'spearman', 'hamming', 'jaccard'};
metric = strrep(mp_choice(caller, 'distance', text, [names, more]), 'sqeuclidean', 'squaredeuclidean');
end
