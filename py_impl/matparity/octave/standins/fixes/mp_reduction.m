function [x, dim, shape, flags] = mp_reduction(caller, x, args, known_flags)
% Reads a reduction's optional dimension (a number, a vector or 'all') and flags.
% Reducing the returned x along the one dimension `dim`, and reshaping to `shape`, gives MATLAB's result.
shape = size(x);
if isempty(args) || (ischar(args{1}) && ~strcmpi(args{1}, 'all'))
  dim = [find(shape ~= 1, 1), 1](1);
  if ismatrix(x) && ~any(shape)
    dim = [1, 2];
  end
else
  dim = args{1};
  args(1) = [];
  if ischar(dim)
    dim = 1:numel(shape);
  elseif ~isnumeric(dim) || isempty(dim) || any(dim < 1 | mod(dim, 1))
    error('%s: the dimension must be a positive whole number, a vector of them or ''all''', caller);
  end
end

flags = args;
for i = 1:numel(args)
  flags{i} = mp_choice(caller, 'option', regexprep(args{i}, 'missing$', 'nan'), known_flags);
end

shape(end + 1:max(dim)) = 1;
if isscalar(dim)
  shape(dim) = 1;
else
  is_reduced = any((1:numel(shape)) == dim(:), 1);
  x = reshape(permute(x, [find(is_reduced), find(~is_reduced)]), prod(shape(is_reduced)), prod(shape(~is_reduced)));
  shape(is_reduced) = 1;
  dim = 1;
end
end
