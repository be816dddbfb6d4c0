function varargout = subsref(h, index)
if strcmp(index(1).type, '.') && any(strcmp(index(1).subs, {'set', 'get', 'delete', 'isvalid'}))
  args = {};
  if numel(index) > 1
    args = index(2).subs;
  end
  % Octave asks subsref for a value even where the statement has no use for one.
  varargout = {[]};
  if any(strcmp(index(1).subs, {'get', 'isvalid'}))
    varargout = {feval(index(1).subs, h, args{:})};
  else
    feval(index(1).subs, h, args{:});
  end
  return
elseif strcmp(index(1).type, '.')
  varargout = arrayfun(@(id) get(id, index(1).subs), double(h)(:)', 'UniformOutput', false);
else
  varargout = {mp_graphics(grown(double(h), index(1).subs)(index(1).subs{:}))};
end
if numel(index) > 1
  varargout = {subsref(varargout{1}, index(2:end))};
end
end
