function ids = new_objects(name, args)
% The objects that a drawing call makes, holding the data and the properties that it was given.
[named, args] = named_properties(without_axes(args));
named.type = name;
data = {};
switch name
  case {'plot', 'semilogx', 'semilogy', 'loglog', 'line', 'stem', 'stairs', 'bar', 'barh', 'area'}
    if any(strcmp(name, {'plot', 'semilogx', 'semilogy', 'loglog'}))
      named.type = 'line';
    elseif numel(args) > 1 && isscalar(args{2}) && ~isscalar(args{1})
      args = args(1);
    end
    data = series(args, strcmp(named.type, name));
  case {'plot3', 'scatter3', 'surf', 'mesh', 'scatter', 'fill', 'patch'}
    if numel(args) > 1 && isnumeric(args{2})
      count = min(numel(args), 3 - any(strcmp(name, {'scatter', 'fill', 'patch'})));
      values = cellfun(@as_row, args(1:count), 'UniformOutput', false);
      data = {cell2struct(values, {'xdata', 'ydata', 'zdata'}(1:count), 2)};
    end
  case 'gscatter'
    if numel(args) > 2
      data = repmat({struct()}, 1, numel(unique(args{3})));
    end
  case {'image', 'imagesc', 'imshow'}
    if ~isempty(args)
      data = {struct('cdata', args(1 + 2 * (numel(args) > 2 && isvector(args{1}))))};
    end
  case {'title', 'xlabel', 'ylabel', 'zlabel', 'text'}
    if ~isempty(args)
      data = {struct('string', args(end))};
    end
end
if isempty(data)
  data = {struct()};
end

ids = zeros(numel(data), 1);
for i = 1:numel(data)
  for [value, field] = named
    data{i}.(field) = value;
  end
  ids(i) = mp_scene('new', data{i});
end
end

function data = series(args, only_first)
% One struct for each line of plot(x1, y1, style1, x2, y2, ...), where a matrix is a line for each column.
data = {};
is_data = [cellfun('isnumeric', args) | cellfun('islogical', args), false];
i = find(is_data, 1);
while ~isempty(i)
  y = args{i + is_data(i + 1)};
  if isvector(y)
    y = y(:);
  end
  x = ifelse(is_data(i + 1), args{i}, 1:rows(y));
  if isvector(x)
    x = x(:);
  end
  if rows(x) ~= rows(y)
    [x, y] = deal(ifelse(iscolumn(x), x, x.'), ifelse(iscolumn(y), y, y.'));
  end
  for j = 1:max(columns(x), columns(y)) * ~(isempty(x) || isempty(y))
    data{end + 1} = struct('xdata', x(:, min(j, end)).', 'ydata', y(:, min(j, end)).');
  end
  if only_first
    return
  end
  is_data(i:i + 1) = false;
  i = find(is_data, 1);
end
end

function x = as_row(x)
if isvector(x)
  x = x(:).';
end
end
