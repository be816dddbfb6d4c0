function status = fclose(file)
if ischar(file) && strcmp(file, 'all')
    mp_files('close');
    status = 0;
else
    status = builtin('fclose', file);
end
end
