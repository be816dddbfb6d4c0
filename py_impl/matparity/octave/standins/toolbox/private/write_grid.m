function write_grid(caller, A, file, args)
% writematrix and writecell.
opts = mp_options(caller, struct('Delimiter', ',', 'WriteMode', '', 'FileType', '', 'Sheet', 1, 'Range', []), args);
[~, ~, extension] = fileparts(file);
if isempty(extension)
  file = [file, ifelse(strcmpi(opts.FileType, 'spreadsheet'), '.xls', '.txt')];
end
if is_spreadsheet(caller, file, opts.FileType)
  modes = {'inplace', 'overwritesheet', 'append', 'replacefile'};
  mode = mp_choice(caller, 'write mode', ifelse(isempty(opts.WriteMode), modes{1}, opts.WriteMode), modes);
  write_sheet(caller, file, A, opts.Sheet, opts.Range, mode);
  return
elseif ~isempty(opts.Range) || ~isequal(opts.Sheet, 1)
  error('matparity:unsupported', '%s: Sheet and Range are for spreadsheets', caller);
end

delimiter = delimiter_named(caller, opts.Delimiter);
modes = {'overwrite', 'append'};
appends = ~isempty(opts.WriteMode) && strcmp(mp_choice(caller, 'write mode', opts.WriteMode, modes), 'append');
if ischar(A)
  A = cellstr(A);
end
A = A(:, :).';
if isempty(A)
  text = '';
elseif isreal(A)
  text = sprintf([strjoin(repmat({number_format(A)}, 1, rows(A)), delimiter), '\n'], A);
else
  cells = ifelse(iscell(A), A, num2cell(A));
  fields = cellfun(@(value) field_text(caller, value, delimiter), cells, 'UniformOutput', false);
  endings = repmat({delimiter}, size(fields));
  endings(end, :) = {"\n"};
  text = [[fields(:), endings(:)]'{:}];
end
[fid, reason] = fopen(file, ifelse(appends, 'a', 'w'));
if fid < 0
  error('%s: cannot write ''%s'': %s', caller, file, reason);
end
fwrite(fid, text);
fclose(fid);
end

function format = number_format(A)
format = ifelse(isinteger(A), '%d', ifelse(isa(A, 'single'), '%.7g', '%.15g'));
end

function text = field_text(caller, value, delimiter)
if isempty(value)
  text = '';
elseif ischar(value) && any(ismember(value, [delimiter, "\"\n"]))
  text = ['"', strrep(value, '"', '""'), '"'];
elseif ischar(value)
  text = value;
elseif ~isscalar(value) || ~(isnumeric(value) || islogical(value))
  error('matparity:unsupported', '%s: each cell must hold text or one number', caller);
elseif isreal(value)
  text = sprintf(number_format(value), value);
else
  text = sprintf('%.15g%+.15gi', real(value), imag(value));
end
end
