function varargout = mp_draw_nothing(name, varargin)
% Accepts the graphics call `name` and draws nothing. What it returns are handles, or the settings that were asked for.
args = varargin;
varargout = {};
switch name
  case {'figure', 'uifigure'}
    varargout = {mp_graphics(select_figure(args))};
  case {'axes', 'uiaxes', 'polaraxes', 'subplot', 'nexttile'}
    varargout = {mp_graphics(select_axes(args))};
  case {'gcf', 'gca', 'groot'}
    varargout = {mp_graphics(mp_scene(name))};
  case {'xlim', 'ylim', 'zlim', 'clim', 'caxis', 'xticks', 'yticks', 'zticks', 'xticklabels', 'yticklabels', ...
        'zticklabels', 'axis', 'view', 'colormap', 'colororder', 'hold', 'ishold'}
    varargout = axes_setting(name, args, nargout);
  case {'close', '__go_delete__'}
    if isempty(args) || ischar(args{1})
      args = {mp_scene('gcf')};
    end
    mp_scene('delete', double(args{1}));
    varargout = {1};
  case {'ishandle', 'ishghandle', 'isgraphics'}
    varargout = {is_handle(args{:})};
  case 'gobjects'
    varargout = {mp_graphics(NaN(args{:}))};
  case 'getframe'
    varargout = {struct('cdata', repmat(uint8(255), [2, 2, 3]), 'colormap', [])};
  case 'parula'
    varargout = {viridis([args{:}, 256](1))};
  case 'waitforbuttonpress'
    varargout = {0};
  otherwise
    if nargout > 0
      varargout = {mp_graphics(new_objects(name, args))};
    end
end

if nargout == 0
  varargout = {};
  return
end
for i = numel(varargout) + 1:nargout
  varargout{i} = mp_graphics(mp_scene('new', struct('type', name)));
end
if isobject(varargout{1})
  target = indexed_target();
  % The user's frame is two up, beyond the one-line function that bears the graphics name.
  if ~isempty(target) && evalin('caller', sprintf('evalin(''caller'', ''isnumeric(%s)'', ''false'')', target))
    varargout{1} = double(varargout{1});
  end
end
end

function id = select_figure(args)
if ~isempty(args) && ~ischar(args{1})
  id = double(args{1});
else
  id = [];
end
id = mp_scene('figure', id);
mp_scene('set', id, named_properties(args));
end

function id = select_axes(args)
if isscalar(args) && isobject(args{1})
  id = double(args{1});
else
  id = mp_scene('new', setfield(named_properties(args), 'type', 'axes'));
end
mp_scene('axes', id);
end

function yes = is_handle(h, type)
yes = false(size(h));
if isa(h, 'mp_graphics') || isa(h, 'double')
  yes = mp_scene('exists', double(h));
end
if nargin > 1
  yes(yes) = arrayfun(@(id) strcmpi(mp_scene('get', id, 'type'), type), double(h)(yes));
end
end
