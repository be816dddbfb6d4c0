function tf = isempty(T)
tf = any(size(T) == 0);
end
