function values = mp_loop_items(values)
% Handles as an array that `for` accepts; mp_loop_item turns each column back.
if isa(values, 'mp_graphics')
  values = struct('mp_handle', num2cell(double(values)));
end
end
