function value = mp_loop_item(value)
% One column of what mp_loop_items gave, as the loop's body should see it.
if isstruct(value) && isfield(value, 'mp_handle')
  value = mp_graphics([value.mp_handle]');
end
end
