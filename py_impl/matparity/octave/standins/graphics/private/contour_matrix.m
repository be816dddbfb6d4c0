function [C, h] = contour_matrix(args)
[named, args] = named_properties(without_axes(args));
args = args(~cellfun('ischar', args));
if numel(args) > 2 && ~isvector(args{1})
  args(1:2) = {args{1}(1, :), args{2}(:, 1)};
end
if isfield(named, 'levellist')
  args{end + 1} = named.levellist([1:end, end]);
end
[C, named.levellist] = contourc(args{:});
named.contourmatrix = C;
named.type = 'contour';
h = mp_graphics(mp_scene('new', named));
end
