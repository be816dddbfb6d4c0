function file = existing_file(caller, file, extensions)
% The file, or if its name has no extension the first that exists with one of these.
if ~ischar(file)
  error('%s: the file name must be text', caller);
end
[~, ~, extension] = fileparts(file);
for suffix = [{''}, ifelse(isempty(extension), extensions, {})]
  found = file_in_loadpath([file, suffix{1}]);
  if ~isempty(found) && isfile(found)
    file = found;
    return
  end
end
error('%s: cannot find the file ''%s''', caller, file);
end
