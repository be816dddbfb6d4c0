function items = mp_string_items(items)
% A string array is a cell here, and one string a char row.
if iscellstr(items) && isscalar(items)
  items = items{1};
end
end
