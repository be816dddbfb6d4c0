function h = subsasgn(h, index, value, varargin)
ids = double(h);
if ~isempty(varargin)
  named = double(subsref(h, [substruct('()', {':'}), index(1:end - 1)]));
  set(named, {index(end).subs}, [{value}; varargin(:)]);
elseif strcmp(index(1).type, '.')
  if numel(index) > 1
    value = assigned_within(get(ids(1), index(1).subs), index(2:end), value);
  end
  set(ids, index(1).subs, value);
elseif numel(index) > 1
  ids = grown(ids, index(1).subs);
  subsasgn(mp_graphics(ids(index(1).subs{:})), index(2:end), value);
elseif isnumeric(value) && isempty(value)
  ids(index.subs{:}) = [];
else
  ids(index.subs{:}) = double(value);
end
h = mp_graphics(ids);
end

function old = assigned_within(old, index, value)
% A property that was never set, such as a bar's CData, is a placeholder object until numbers are stored in it.
if isobject(old) && isscalar(index) && strcmp(index.type, '()') && ~isobject(value)
  old = [];
end
old = subsasgn(old, index, value);
end
