function W = similarity_graph(X, metric, parameter, graph, extent, kernel, shape)
% The weighted graph of spectral clustering, as a symmetric n-by-n matrix with a zero diagonal.
%   X                  n-by-d
%   metric, parameter  as in pairwise_distances
%   graph, extent      knn      one of two points is among the other's `extent` nearest; earlier rows win ties
%                      mutual   each is among the other's `extent` nearest
%                      radius   their distance is at most `extent`
%                      epsilon  their squared distance is at most `extent`
%                      full     every pair
%   kernel, shape      gaussian    exp(-distance^2 / shape(1)), taken as 0 below exp(-700)
%                      polynomial  (shape(1) * x'y + shape(2))^shape(3)
%                      sigmoid     tanh(shape(1) * x'y + shape(2))
%                      constant    shape(1)
% Source: written for this project from the formulas in the two documents named in docs/kmeans-spectral-gmm.md.
n = size(X, 1);
S = squared_distances(X, X, metric, parameter);
others = ~eye(n);
switch graph
    case {'knn', 'mutual'}
        ranked = S;
        ranked(~others) = -1;
        [~, order] = sort(ranked, 2);
        joined = false(n);
        joined((1:n)' + n * (order(:, 2:min(extent + 1, n)) - 1)) = true;
        if strcmp(graph, 'knn')
            joined = joined | joined';
        else
            joined = joined & joined';
        end
    otherwise
        joined = within(S, graph, extent) & others;
end
[source, target] = find(joined);
W = zeros(n);
W(joined) = edge_weights(X, source, target, S(joined), kernel, shape);
end

function S = squared_distances(X, Y, metric, parameter)
if strcmp(metric, 'euclidean')
    S = pairwise_distances(X, Y, 'squaredeuclidean', []);
else
    S = pairwise_distances(X, Y, metric, parameter).^2;
end
end

function near = within(S, graph, extent)
switch graph
    case 'radius'
        near = sqrt(S) <= extent;
    case 'epsilon'
        near = S <= extent;
    otherwise
        near = true(size(S));
end
end

function weights = edge_weights(X, source, target, S, kernel, shape)
switch kernel
    case 'gaussian'
        exponent = min(S / shape(1), 700);
        weights = exp(-exponent) .* (exponent < 700);
    case 'constant'
        weights = shape(1) * ones(size(S));
    otherwise
        product = zeros(size(S));
        for c = 1:size(X, 2)
            product = product + X(source, c) .* X(target, c);
        end
        if strcmp(kernel, 'sigmoid')
            weights = tanh(shape(1) * product + shape(2));
        else
            weights = (shape(1) * product + shape(2)).^shape(3);
        end
end
end
