function yes = is_spreadsheet(caller, file, file_type)
if isempty(file_type)
  [~, ~, extension] = fileparts(file);
  yes = any(strcmpi(extension, {'.xls', '.xlsx', '.xlsm', '.xlsb', '.ods'}));
else
  yes = strcmp(mp_choice(caller, 'file type', file_type, {'text', 'delimitedtext', 'spreadsheet'}), 'spreadsheet');
end
end
