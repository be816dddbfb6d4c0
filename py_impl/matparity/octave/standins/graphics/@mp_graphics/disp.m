function disp(h)
printf('  %dx%d graphics handle (nothing is drawn)\n', rows(h), columns(h));
end
