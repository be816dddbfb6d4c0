function count = numel(T, varargin)
% With subscripts, Octave is asking how many values T{...} gives.
count = ifelse(nargin > 1, 1, prod(size(T)));
end
