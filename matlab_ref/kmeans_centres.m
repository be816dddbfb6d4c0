function [C, leeway] = kmeans_centres(X, idx, clusters, distance)
% The mean of each of the listed clusters, or its median for the city-block distance. An empty cluster gets NaN.
%   C       numel(clusters)-by-d
%   leeway  how far each median could move, either way, at no cost; 0 for means
% Source: written for this project.
C = NaN(numel(clusters), size(X, 2));
leeway = zeros(size(C));
for j = 1:numel(clusters)
    members = X(idx == clusters(j), :);
    m = size(members, 1);
    if m > 0 && strcmp(distance, 'cityblock')
        members = sort(members, 1);
        below = members(ceil(m / 2), :);
        above = members(floor(m / 2) + 1, :);
        C(j, :) = (below + above) / 2 + 0;  % never -0, however the sort orders 0 and -0
        leeway(j, :) = (above - below) / 2;
    elseif m > 0
        C(j, :) = sum(members, 1) / m;
    end
end
end
