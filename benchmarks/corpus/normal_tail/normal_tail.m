function [tail, density] = normal_tail(z)
scaled = z / sqrt(2);
tail = erfc(scaled) / 2;
density = exp(-z^2 / 2) / sqrt(2 * pi);
end
