function y = low_pass(x, alpha)
b = alpha;
a = [1, alpha - 1];
forward = filter(b, a, x);
backward = filter(b, a, fliplr(forward));
y = fliplr(backward);
end
