function values = mp_along(x, places, dim)
% x at `places` along dimension `dim`, for every position in the other dimensions; the size is that of `places`.
shape = [size(x), ones(1, dim - ndims(x))];
[before, after] = deal(prod(shape(1:dim - 1)), prod(shape(dim + 1:end)));
offsets = (1:before)' + reshape(0:after - 1, 1, 1, after) * before * shape(dim);
values = reshape(x(offsets + (reshape(places, before, size(places, dim), after) - 1) * before), size(places));
end
