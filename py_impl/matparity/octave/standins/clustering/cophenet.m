function [c, d] = cophenet(Z, Y)
% The correlation between pdist's distances and a tree's; runs cophenetic_correlation.m.
Z = check_tree('cophenet', Z);
Y = check_pdist('cophenet', ifelse(iscolumn(Y), Y', Y));
if numel(Y) ~= rows(Z) * (rows(Z) + 1) / 2
  error('cophenet: Y must be pdist of the %d points that Z joins', rows(Z) + 1);
end
[c, d] = cophenetic_correlation(Z, Y);
end
