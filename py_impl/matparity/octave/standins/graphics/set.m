function set(h, varargin)
% Remembers the properties of graphics handles, for get to return.
if isnumeric(h) && isscalar(h) && h == 0
  return
end
ids = double(h);
while ~isempty(varargin)
  if isstruct(varargin{1})
    [names, values] = deal(fieldnames(varargin{1}), struct2cell(varargin{1})');
    varargin(1) = [];
  elseif numel(varargin) < 2
    error('set: properties must come in name-value pairs');
  else
    [names, values] = deal(cellstr(varargin{1}), ifelse(iscell(varargin{1}), varargin{2}, varargin(2)));
    varargin(1:2) = [];
  end
  for i = 1:numel(ids)
    mp_scene('set', ids(i), cell2struct(values(min(i, end), :), lower(names), 2));
  end
end
end
