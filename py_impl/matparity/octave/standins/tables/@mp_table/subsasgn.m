function T = subsasgn(T, ~, ~)
error('matparity:unsupported', 'a table cannot be changed here; take its numbers with table2array');
end
