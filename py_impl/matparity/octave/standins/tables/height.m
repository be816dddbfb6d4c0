function n = height(A)
% The number of rows.
n = size(A, 1);
end
