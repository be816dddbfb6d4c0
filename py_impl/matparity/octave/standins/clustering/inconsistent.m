function Y = inconsistent(Z, depth = 2)
% The inconsistency of each link of a tree; runs link_inconsistency.m.
Y = link_inconsistency(check_tree('inconsistent', Z), check_count('inconsistent', 'the depth', depth));
end
