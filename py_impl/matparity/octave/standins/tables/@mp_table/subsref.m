function varargout = subsref(T, index)
if strcmp(index(1).type, '.') && isequal(index(1).subs, 'Properties')
  value = struct('VariableNames', {T.names});
elseif strcmp(index(1).type, '.')
  value = T.values{places(T.names, index(1).subs)};
else
  [r, c] = index(1).subs{:};
  c = places(T.names, c);
  values = cellfun(@(column) column(r, :), T.values(c), 'UniformOutput', false);
  if strcmp(index(1).type, '()')
    value = mp_table(T.names(c), values);
  elseif numel(unique(cellfun(@iscell, values))) > 1
    error('columns of numbers and of text cannot be joined in one array');
  else
    value = [values{:}];
  end
end
if numel(index) > 1
  value = subsref(value, index(2:end));
end
varargout = {value};
end

function c = places(names, c)
if (ischar(c) && ~strcmp(c, ':')) || iscell(c)
  [is_there, c] = ismember(cellstr(c), names);
  if ~all(is_there)
    error('the table has no such variable; it has %s', strjoin(names, ', '));
  end
end
c = (1:numel(names))(c);
end
