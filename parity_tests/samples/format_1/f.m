function [y, label] = f(x, name, scale)
y = sum(x - mean(x)) + scale * rand(); label = [name '!'];
if numel(x) == 5, error('five'); end
end
