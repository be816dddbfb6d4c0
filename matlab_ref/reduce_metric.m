function [X, Y, metric, parameter] = reduce_metric(X, Y, metric, parameter)
% Fill in a metric's default parameter, and move the rows to where the metric is a sum over columns.
%   Arguments are those of pairwise_distances. The results give the same distances, and a second call
%   leaves them as they are. Cosine, correlation and spearman become 'halfsquared': between unit
%   vectors, half the squared distance is one minus the cosine, and is exactly 0 for equal rows.
% Source: written for this project from the definitions of the metrics of MATLAB's pdist.
switch metric
    case 'seuclidean'
        if isempty(parameter)
            parameter = deviations(X);
        end
    case 'mahalanobis'
        if isempty(parameter)
            parameter = covariance(X(~any(isnan(X), 2), :));
        end
        [X, Y, parameter] = decorrelate(X, Y, parameter);
        metric = 'seuclidean';
    case 'minkowski'
        if isempty(parameter) || parameter == 2
            metric = 'euclidean';
        elseif parameter == 1
            metric = 'cityblock';
        elseif parameter == Inf
            metric = 'chebychev';
        end
    case {'cosine', 'correlation', 'spearman'}
        X = directions(X, metric);
        Y = directions(Y, metric);
        metric = 'halfsquared';
end
end

function scale = deviations(A)
% Measured from its least entry, a constant column is exactly 0.
known = ~isnan(A);
A = A - min(A, [], 1);
A(~known) = 0;
offset = (A - sum(A, 1) ./ sum(known, 1)) .* known;
scale = sqrt(sum(offset.^2, 1) ./ (sum(known, 1) - 1));
end

function C = covariance(A)
A = A - min(A, [], 1);
offset = A - sum(A, 1) / size(A, 1);
C = zeros(size(A, 2));
for c = 1:size(A, 2)
    C(c, :) = sum(offset(:, c) .* offset, 1) / (size(A, 1) - 1);
end
end

function [X, Y, scale] = decorrelate(X, Y, C)
% Gaussian elimination in place of chol, whose last bits depend on the BLAS.
d = size(C, 1);
negligible = 1e-12 * abs(diag(C));
for c = 1:d
    if ~(C(c, c) > negligible(c))
        error('the covariance is singular; remove constant or dependent columns');
    end
    share = C(c, c+1:d) / C(c, c);
    X(:, c+1:d) = X(:, c+1:d) - X(:, c) .* share;
    Y(:, c+1:d) = Y(:, c+1:d) - Y(:, c) .* share;
    C(c+1:d, c+1:d) = C(c+1:d, c+1:d) - C(c+1:d, c) .* share;
end
scale = sqrt(diag(C))';
end

function U = directions(A, metric)
U = A;
if strcmp(metric, 'spearman')
    for c = 1:size(A, 2)
        U(:, c) = sum(A < A(:, c), 2) + (sum(A == A(:, c), 2) + 1) / 2;
    end
    U(isnan(A)) = NaN;
end
if ~strcmp(metric, 'cosine')
    % Measured from its first entry, a constant row is exactly 0.
    U = U - U(:, 1);
    U = U - sum(U, 2) / size(U, 2);
end
U = U ./ sqrt(sum(U.^2, 2));
end
