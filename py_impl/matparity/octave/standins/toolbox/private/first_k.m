function [B, I] = first_k(caller, direction, A, k, varargin)
% The first k values in sorted order, with NaN last in both directions.
MOST_PASSES = 30;  % beyond this, sorting is quicker than taking the least again and again
if ~(isscalar(k) && k >= 0 && mod(k, 1) == 0)
  error('%s: k must be a whole number that is not negative', caller);
end
[dim, varargin] = leading_dim(A, varargin);
opts = mp_options(caller, struct('ComparisonMethod', 'auto'), varargin);
method = mp_choice(caller, 'comparison method', opts.ComparisonMethod, {'auto', 'real', 'abs'});
key = A;
if strcmp(method, 'abs') || (strcmp(method, 'auto') && iscomplex(A))
  key = abs(A);
end
key = ifelse(strcmp(direction, 'descend'), -1, 1) * double(real(key));

shape = [size(A), ones(1, dim - ndims(A))];
shape(dim) = min(k, shape(dim));
[before, after] = deal(prod(shape(1:dim - 1)), prod(shape(dim + 1:end)));
key = reshape(key, before, size(A, dim), after);
if k <= MOST_PASSES && ~any(isnan(key(:)))
  I = zeros(before, shape(dim), after);
  offsets = (1:before)' + reshape(0:after - 1, 1, 1, after) * before * size(A, dim);
  for pass = 1:shape(dim)
    [~, I(:, pass, :)] = min(key, [], 2);
    key(offsets + (I(:, pass, :) - 1) * before) = NaN;
  end
else
  [~, I] = sort(key, 2);
  I = I(:, 1:shape(dim), :);
end
I = reshape(I, shape);
B = reshape(mp_along(A, I, dim), shape);
end
