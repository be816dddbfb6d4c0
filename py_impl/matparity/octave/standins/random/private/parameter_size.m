function shape = parameter_size(caller, a, b, sizes)
% The size of a draw from a distribution with the array parameters a and b.
if ~isempty(sizes)
  shape = size(zeros(sizes{:}));
elseif isscalar(a)
  shape = size(b);
else
  shape = size(a);
end
if ~((isscalar(a) || isequal(size(a), shape)) && (isscalar(b) || isequal(size(b), shape)))
  error('%s: the parameters must be scalars or have the size of the result', caller);
end
end
