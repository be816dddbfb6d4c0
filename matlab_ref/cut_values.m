function [cut, ratio_cut, ncut] = cut_values(W, idx)
% What a partition idx (n-by-1, every label from 1 to k in use) of the graph W (n-by-n) costs.
%   cut        the total weight of the edges between clusters
%   ratio_cut  the sum, over clusters, of the weight that leaves a cluster over its number of points
%   ncut       the same, over its total degree; a cluster of isolated points adds nothing
% Source: written for this project from the definitions.
member = double(idx == 1:max(idx));
links = member' * (W * member);
leaving = sum(links - diag(diag(links)), 2);
volume = sum(links, 2);
cut = sum(leaving) / 2;
ratio_cut = sum(leaving ./ sum(member, 1)');
ncut = sum(leaving ./ (volume + (volume == 0)));
end
