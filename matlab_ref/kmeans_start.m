function C = kmeans_start(X, k, distance, start)
% Starting centres for K-means, drawn as the Statistics Toolbox draws them.
%   X      n-by-d
%   start  plus, uniform, randperm (the published script's), or anything else for a sample of rows
%   C      k-by-d
% Source: written for this project; plus, sample and uniform reproduce published MATLAB outputs.
[n, d] = size(X);
switch start
    case 'plus'
        C = zeros(k, d);
        C(1, :) = X(floor(rand() * n) + 1, :);
        nearest = Inf(n, 1);
        for j = 2:k
            nearest = min(nearest, own_distances(X, C, j - 1, distance));
            C(j, :) = X(row_at_share(nearest, rand()), :);
        end
    case 'uniform'
        least = min(X, [], 1);
        C = least + rand(k, d) .* (max(X, [], 1) - least);
    case 'randperm'
        C = X(randperm(n, k), :);
    otherwise
        C = X(sample_rows(n, k), :);
end
end

function row = row_at_share(weights, u)
% The first row whose cumulative share exceeds u. If all weights are zero, all rows count alike.
cumulative = cumsum(weights);
row = sum(cumulative <= u * cumulative(end)) + 1;
if row > numel(weights)
    row = floor(u * numel(weights)) + 1;
end
end
