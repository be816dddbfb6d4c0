function last = end(T, dim, ~)
last = size(T, dim);
end
