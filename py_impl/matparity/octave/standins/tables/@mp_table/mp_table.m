function T = mp_table(names, values)
% What readtable returns: a row of names, and a row of columns, each numeric or a cell of text.
T = class(struct('names', {names}, 'values', {values}), 'mp_table');
end
