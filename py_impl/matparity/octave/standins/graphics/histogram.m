function h = histogram(varargin)
% Draws nothing; the handle's Values, BinCounts and BinEdges are those of histcounts.
if nargout == 0
  return
end
[named, args] = named_properties(without_axes(varargin));
if numel(args) > 1
  named.(ifelse(isscalar(args{2}), 'numbins', 'binedges')) = args{2};
end
if ~isempty(args)
  named.data = args{1};
end
id = mp_scene('new', struct('type', 'histogram', 'data', [], 'binning', struct(), 'normalization', 'count'));
mp_scene('set', id, named);
h = mp_graphics(id);
end
