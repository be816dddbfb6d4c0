function [order, place] = league_table(points)
[~, order] = sort(points, 'descend');
place = zeros(size(points));
place(order) = 1:numel(points);
end
