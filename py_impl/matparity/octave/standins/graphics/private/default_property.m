function [value, is_known] = default_property(name, type)
% A property that was never set. Those that depend on a layout (limits, ticks, positions) are placeholders.
is_known = true;
switch regexprep(name, '^(default|factory)(figure|axes|line|text)', '')
  case {'xlim', 'ylim', 'zlim', 'clim', 'limits'}
    value = [0, 1];
  case {'xtick', 'ytick', 'ztick', 'ticks'}
    value = 0:0.1:1;
  case {'position', 'outerposition', 'innerposition', 'paperposition', 'tightinset', 'looseinset', 'extent'}
    value = ifelse(strcmp(type, 'figure'), [680, 558, 560, 420], [0.13, 0.11, 0.775, 0.815]);
  case {'screensize', 'monitorpositions'}
    value = [1, 1, 1920, 1080];
  case {'color', 'facecolor', 'edgecolor', 'markerfacecolor', 'markeredgecolor', 'xcolor', 'ycolor', 'zcolor'}
    value = [0, 0.447, 0.741];
  case 'colororder'
    value = builtin('get', 0, 'defaultaxescolororder');
  case 'colormap'
    value = viridis(256);
  case 'fontsize'
    value = 10;
  case 'markersize'
    value = 6;
  case 'linewidth'
    value = 0.5;
  case {'facealpha', 'colororderindex'}
    value = 1;
  case 'view'
    value = [0, 90];
  case 'nextplot'
    value = 'replace';
  case 'visible'
    value = 'on';
  case {'string', 'name', 'tag', 'displayname', 'fontname', 'units', 'marker', 'linestyle', 'currentcharacter'}
    value = '';
  case {'xticklabel', 'yticklabel', 'zticklabel'}
    value = {};
  case {'userdata', 'currentfigure', 'callbackobject'}
    value = [];
  otherwise
    value = [];
    is_known = strcmp(name, 'children') && strcmp(type, 'root');
end
end
