function [c, d] = cophenetic_correlation(Z, Y)
% How well a tree keeps the distances that it was made from.
%   Z   (n-1)-by-3, as from agglomerative_tree
%   Y   1-by-n(n-1)/2 distances, in the order of pdist
%   c   the correlation of Y with d; NaN if either is constant
%   d   like Y: the height at which each pair of points first shares a node
% Source: written for this project from the definition of MATLAB's cophenet.
n = size(Z, 1) + 1;
[position, link] = leaf_order(Z);
d = zeros(1, numel(Y));
last = 0;
for i = 1:n-1
    p = position(i);
    % Two leaves meet at the latest of the links that lie between them.
    meeting = [fliplr(cummax(link(p-1:-1:1), 2)), 0, cummax(link(p:n-1), 2)];
    d(last+1:last+n-i) = Z(meeting(position(i+1:n)), 3);
    last = last + n - i;
end
c = correlation(Y, d);
end

function [position, link] = leaf_order(Z)
% Where each node starts in a drawing of the tree, and which row of Z joins leaves p and p+1 there.
n = size(Z, 1) + 1;
children = Z(:, 1:2);
count = ones(1, 2 * n - 1);
for s = 1:n-1
    count(n + s) = count(children(s, 1)) + count(children(s, 2));
end
position = ones(1, 2 * n - 1);
link = zeros(1, n - 1);
for s = n-1:-1:1
    position(children(s, 1)) = position(n + s);
    position(children(s, 2)) = position(n + s) + count(children(s, 1));
    link(position(children(s, 2)) - 1) = s;
end
end

function c = correlation(Y, d)
y_offset = centred(Y);
d_offset = centred(d);
c = sum(y_offset .* d_offset) / (sqrt(sum(y_offset.^2)) * sqrt(sum(d_offset.^2)));
end

function offset = centred(values)
% Measured from its first entry, a constant vector is exactly 0.
offset = values - values(1);
offset = offset - sum(offset) / numel(offset);
end
