function [args, owner] = without_axes(args)
% Drops the handle that may stand before a graphics function's own arguments.
owner = [];
if ~isempty(args) && isa(args{1}, 'mp_graphics')
  owner = double(args{1});
  args(1) = [];
end
end
