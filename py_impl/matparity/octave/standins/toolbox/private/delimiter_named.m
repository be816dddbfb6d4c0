function delimiter = delimiter_named(caller, name)
names = {'comma', 'space', 'tab', '\t', 'semi', 'semicolon', 'bar'};
delimiter = name;
if ~(ischar(name) && isscalar(name))
  delimiter = ", \t\t;;|"(strcmp(mp_choice(caller, 'delimiter', name, names), names));
end
end
