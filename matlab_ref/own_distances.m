function own = own_distances(X, C, idx, distance)
% K-means distance from each row of X to the centre that idx names.
%   X    n-by-d, with rows of length 1 for cosine and correlation
%   C    k-by-d
%   idx  n-by-1, or one label for all rows
% Source: written for this project. Between unit vectors, half the squared gap is one minus the cosine.
switch distance
    case 'sqeuclidean'
        own = sum((X - C(idx, :)).^2, 2);
    case 'cityblock'
        own = sum(abs(X - C(idx, :)), 2);
    otherwise
        own = sum((X - unit_centres(C(idx, :))).^2, 2) / 2;
end
end

function U = unit_centres(C)
lengths = sqrt(sum(C.^2, 2));
if any(lengths == 0)
    error('kmeans:undefined', 'a centre is zero, so it has no direction; use another start, k or distance');
end
U = C ./ lengths;
end
