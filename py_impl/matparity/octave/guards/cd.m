function previous = cd(folder)
previous = pwd();
if nargin > 0
    builtin('cd', mp_files('write', folder));
end
end
