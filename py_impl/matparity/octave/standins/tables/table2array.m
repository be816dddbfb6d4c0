function A = table2array(T)
% A table's columns side by side.
A = T{:, :};
end
