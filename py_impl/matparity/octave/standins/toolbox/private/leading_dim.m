function [dim, args] = leading_dim(A, args)
% Takes a dimension from the front of `args`. Without one, it is the first whose length is not 1.
dim = [find(size(A) ~= 1, 1), 1](1);
if ~isempty(args) && isnumeric(args{1})
  dim = args{1};
  args(1) = [];
end
end
