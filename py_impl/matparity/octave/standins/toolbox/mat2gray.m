function I = mat2gray(A, limits)
% Scales a matrix so that `limits`, by default its extremes, become 0 and 1.
A = double(A);
if nargin < 2
  limits = [min(A(:)), max(A(:))];
end
if limits(1) ~= limits(2)
  gain = 1 / diff(double(limits));
  A = gain * A - double(limits(1)) * gain;
end
I = max(0, min(A, 1));
end
