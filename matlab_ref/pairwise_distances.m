function D = pairwise_distances(X, Y, metric, parameter)
% Distance from each row of X to each row of Y, by differences summed column after column.
%   X          m-by-d
%   Y          n-by-d
%   metric     euclidean, squaredeuclidean, seuclidean, mahalanobis, cityblock, minkowski, chebychev,
%              cosine, correlation, spearman, hamming or jaccard
%   parameter  the scales (seuclidean), covariance (mahalanobis) or exponent (minkowski);
%              [] gives std(X), cov(X) and 2
%   D          m-by-n; NaN where either row holds NaN
% Source: written for this project from the definitions of the metrics of MATLAB's pdist.
[X, Y, metric, parameter] = reduce_metric(X, Y, metric, parameter);
d = size(X, 2);
D = zeros(size(X, 1), size(Y, 1));
nonzero = 0;
for c = 1:d
    x = X(:, c);
    y = Y(:, c)';
    switch metric
        case {'euclidean', 'squaredeuclidean', 'halfsquared'}
            D = D + (x - y).^2;
        case 'seuclidean'
            D = D + ((x - y) / parameter(c)).^2;
        case 'cityblock'
            D = D + abs(x - y);
        case 'minkowski'
            D = D + abs(x - y).^parameter;
        case 'chebychev'
            D = max(D, abs(x - y));
        case 'hamming'
            D = D + (x ~= y);
        case 'jaccard'
            D = D + (x ~= y);
            nonzero = nonzero + (x ~= 0 | y ~= 0);
        otherwise
            error('matparity:unsupported', 'unknown distance ''%s''', metric);
    end
end
switch metric
    case {'euclidean', 'seuclidean'}
        D = sqrt(D);
    case 'halfsquared'
        D = D / 2;
    case 'minkowski'
        D = D.^(1 / parameter);
    case 'hamming'
        D = D / d;
    case 'jaccard'
        D = D ./ nonzero;
end
D(any(isnan(X), 2) | any(isnan(Y), 2)') = NaN;
end
