function n = width(A)
% The number of columns.
n = size(A, 2);
end
