function A = readmatrix(file, varargin)
% The numbers of a text file or a spreadsheet, below any header; text and gaps are NaN.
defaults = struct('Range', [], 'NumHeaderLines', [], 'Sheet', 1, 'FileType', '', 'OutputType', 'double', ...
                  'Delimiter', [], 'DecimalSeparator', '.', 'ThousandsSeparator', '', 'CommentStyle', '', ...
                  'TreatAsMissing', {{}}, 'Encoding', '');
opts = mp_options('readmatrix', defaults, varargin);
classes = {'double', 'single', 'int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64'};
type = mp_choice('readmatrix', 'output type', opts.OutputType, classes);
file = existing_file('readmatrix', file, {'.txt', '.csv', '.dat', '.xlsx', '.xls'});
is_sheet = is_spreadsheet('readmatrix', file, opts.FileType);
if is_sheet
  [A, text] = exchange_sheet('readmatrix', 'read', file, opts.Sheet);
  widths = repmat(columns(A), rows(A), 1);
  numerals = ~cellfun('isempty', text);
  A(numerals) = numbers_in(text(numerals));
else
  [A, text, widths] = read_delimited('readmatrix', file, opts);
end
is_text = isnan(A) & ~cellfun('isempty', text);
is_filled = is_text | ~isnan(A);
is_text(is_text) = ~strcmpi(text(is_text), 'NaN');
if isnumeric(opts.TreatAsMissing)
  A(ismember(A, opts.TreatAsMissing)) = NaN;
elseif ~isempty(opts.TreatAsMissing)
  A(ismember(A, numbers_in(cellstr(opts.TreatAsMissing)))) = NaN;
  is_text(is_text) = ~ismember(text(is_text), opts.TreatAsMissing);
end

[r, c] = cell_range('readmatrix', opts.Range, [max([0; find(any(is_filled, 2))]), columns(A)]);
r = r(widths(r) > 0);
if ~isempty(opts.NumHeaderLines)
  r = r(r > opts.NumHeaderLines);
elseif isempty(opts.Range) || (ischar(opts.Range) && ~any(isdigit(opts.Range)))
  r = r(first_data_row(is_filled(r, c) & ~is_text(r, c), is_text(r, c)):end);
end
if isempty(opts.Range)
  c = ifelse(is_sheet, find(any(is_filled, 1), 1), 1):max(widths(r));
end
A = cast(A(r, c), type);
end

function first = first_data_row(is_number, is_text)
% Judged in the columns that are mostly numbers: the first row with least text, and any half-numeric rows just above it.
numbered = find(any(is_number, 2));
if isempty(numbered)
  first = 2;
  return
end
is_numeric_column = sum(is_number, 1) >= max(sum(is_text(numbered, :), 1), 1);
numbers = sum(is_number(:, is_numeric_column), 2);
texts = sum(is_text(:, is_numeric_column), 2);
[~, first] = min(merge(numbers > 0, texts, Inf));
first = ifelse(any(is_numeric_column), first, numbered(1));
while first > 1 && numbers(first - 1) >= max(texts(first - 1), 1)
  first = first - 1;
end
end
