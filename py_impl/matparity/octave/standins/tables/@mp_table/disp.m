function disp(T)
printf('  %dx%d table: %s\n', size(T), strjoin(T.names, ', '));
end
