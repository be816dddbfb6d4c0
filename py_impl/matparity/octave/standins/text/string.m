function text = string(value)
% Text or numbers as a char row, or as a cell of them where MATLAB has a string array.
if ischar(value) && rows(value) < 2
  text = value;
elseif ischar(value)
  text = num2cell(value, 2);
elseif iscell(value)
  text = mp_string_items(cellfun(@string, value, 'UniformOutput', false));
elseif ~(isnumeric(value) || islogical(value))
  error('matparity:unsupported', 'string: a %s cannot be made into text', class(value));
elseif ~isscalar(value)
  text = string(num2cell(value));
elseif islogical(value)
  text = ifelse(value, 'true', 'false');
else
  text = num2str(value);
end
end
