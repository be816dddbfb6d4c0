function out = axes_setting(name, args, wanted)
% xlim and its kin: remember a value that is given, and return the present one.
[args, owner] = without_axes(args);
if isempty(owner) || strcmp(name, 'colormap')
  owner = mp_scene('gca');
end
has_value = ~isempty(args) && ~ischar(args{1});
switch name
  case 'axis'
    limits = {'xlim', 'ylim', 'zlim', 'clim'};
    if has_value
      for i = 1:min(numel(args{1}) / 2, 4)
        set(owner, limits{i}, args{1}(2 * i - 1:2 * i));
      end
    end
    out = {[mp_scene('get', owner(1), 'xlim'), mp_scene('get', owner(1), 'ylim')]};
  case 'hold'
    holds = ifelse(isempty(args), ~axes_setting('ishold', {mp_graphics(owner)}, 1){1}, ~any(strcmp(args, 'off')));
    mp_scene('set', owner, struct('nextplot', ifelse(holds, 'add', 'replace')));
    out = {};
  case 'ishold'
    out = {strcmp(mp_scene('get', owner(1), 'nextplot'), 'add')};
  case 'view'
    if has_value && numel([args{:}]) == 2
      set(owner, 'view', [args{:}]);
    end
    out = {mp_scene('get', owner(1), 'view')};
    if wanted == 2
      out = num2cell(out{1});
    end
  otherwise
    property = regexprep(name, {'s$', '^caxi$'}, {'', 'clim'});
    if has_value
      mp_scene('set', owner, struct(property, args(1)));
    end
    out = {mp_scene('get', owner(1), property)};
end
end
