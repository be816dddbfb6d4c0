function Y = link_inconsistency(Z, depth)
% How each link's height compares with those of the links at most depth-1 levels below it.
%   Z   (n-1)-by-3, as from agglomerative_tree
%   Y   (n-1)-by-4: the mean, standard deviation and number of those heights, its own included, and
%       (height - mean) / deviation, which is 0 where the deviation is 0
% Heights are pooled as distances below the link's own, so equal heights have a deviation of exactly 0.
% Source: written for this project from the definition of MATLAB's inconsistent.
n = size(Z, 1) + 1;
left = Z(:, 1);
right = Z(:, 2);
links = n+1:2*n-1;
height = [zeros(n, 1); Z(:, 3)];
count = [zeros(n, 1); ones(n - 1, 1)];
drop = zeros(2 * n - 1, 1);
squares = zeros(2 * n - 1, 1);
for level = 2:min(depth, n)
    pooled = 1 + count(left) + count(right);
    if all(pooled == count(links))
        break
    end
    left_drop = Z(:, 3) - height(left) + drop(left);
    right_drop = Z(:, 3) - height(right) + drop(right);
    drop(links) = (count(left) .* left_drop + count(right) .* right_drop) ./ pooled;
    between = count(left) .* (left_drop - drop(links)).^2 + count(right) .* (right_drop - drop(links)).^2;
    squares(links) = squares(left) + squares(right) + between + drop(links).^2;
    count(links) = pooled;
end
deviation = sqrt(squares(links) ./ max(count(links) - 1, 1));
coefficient = drop(links) ./ deviation;
coefficient(deviation == 0) = 0;
Y = [Z(:, 3) - drop(links), deviation, count(links), coefficient];
end
