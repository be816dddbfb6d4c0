function Z = check_tree(caller, Z)
% A tree from linkage, as doubles.
n = rows(Z) + 1;
if ~(isnumeric(Z) && columns(Z) == 3 && n > 1 && all(isfinite(Z(:))) && isequal(sort(Z(:, 1:2)(:))', 1:2*n-2) ...
     && all(max(Z(:, 1:2), [], 2)' < n+1:2*n-1))
  error('%s: Z must be the (n-1)-by-3 tree that linkage returns', caller);
end
Z = double(Z);
end
