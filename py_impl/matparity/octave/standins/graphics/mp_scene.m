function out = mp_scene(request, id, argument)
% The properties of the graphics objects that were never drawn.
%
% An id is 0 for the root, a whole number for a figure, and a half for anything else. Property names are lower case.
%   mp_scene('new', properties)    mp_scene('get', id, name)    mp_scene('set', id, properties)
%   mp_scene('exists', ids)        mp_scene('delete', ids)     mp_scene('reset')
%   mp_scene('gcf'), ('gca'), ('groot')       the current one, made if need be
%   mp_scene('figure', id), ('axes', id)      make it current; [] is a new figure
persistent objects = {struct('type', 'root')};
persistent ids = 0;
persistent current_figure = [];
persistent current_axes = [];

switch request
  case 'reset'
    objects = objects(1);
    ids = 0;
    current_figure = [];
    current_axes = [];
  case 'new'
    out = numel(ids) + 0.5;
    ids(end + 1) = out;
    objects{end + 1} = id;
  case 'get'
    place = find(ids == id, 1);
    if isempty(place)
      error('Invalid or deleted graphics object.');
    elseif isfield(objects{place}, argument)
      out = objects{place}.(argument);
    else
      [out, is_known] = default_property(argument, objects{place}.type);
      if ~is_known
        out = mp_graphics(mp_scene('new', struct('type', argument)));
        objects{place}.(argument) = out;
      end
    end
  case 'set'
    for place = find(any(ids == id(:), 1))
      for [value, name] = argument
        objects{place}.(name) = value;
      end
      if strcmp(objects{place}.type, 'histogram')
        objects{place} = rebinned(objects{place}, argument);
      end
    end
  case 'exists'
    out = ismember(id, ids);
  case 'delete'
    gone = ismember(ids, id) & ids ~= 0;
    ids(gone) = NaN;
    objects(gone) = {[]};
    if any(id(:) == [current_figure, NaN](1))
      current_figure = [];
      current_axes = [];
    end
  case 'groot'
    out = 0;
  case 'gcf'
    if isempty(current_figure)
      mp_scene('figure', []);
    end
    out = current_figure;
  case 'gca'
    if isempty(current_axes) || ~any(ids == current_axes)
      mp_scene('axes', mp_scene('new', struct('type', 'axes')));
    end
    out = current_axes;
  case 'figure'
    if isempty(id)
      id = find(~ismember(1:numel(ids), ids), 1);
    end
    if ~any(ids == id)
      ids(end + 1) = id;
      objects{end + 1} = struct('type', 'figure', 'number', id);
    end
    if ~isequal(id, current_figure)
      current_axes = [];
    end
    current_figure = id;
    out = id;
  case 'axes'
    mp_scene('gcf');
    current_axes = id;
end
end
