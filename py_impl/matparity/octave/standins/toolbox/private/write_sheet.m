function write_sheet(caller, file, A, sheet, range, mode)
% Puts a matrix or a cell of scalars and text into a sheet. `mode` is one of writematrix's WriteModes.
if ischar(A)
  A = cellstr(A);
elseif ~iscell(A)
  A = num2cell(A(:, :));
end
[~, ~, corners] = cell_range(caller, range, [0, 0]);
A = A(1:min(end, corners(3) - corners(1) + 1), 1:min(end, corners(4) - corners(2) + 1));
is_text = cellfun('isclass', A, 'char');
is_number = ~is_text & ~cellfun('isempty', A);
if ~all(cellfun('isreal', A(is_number)) & cellfun('numel', A(is_number)) == 1)
  error('matparity:unsupported', '%s: each cell must hold text or one real number', caller);
end
numbers = NaN(size(A));
numbers(is_number) = cellfun(@double, A(is_number));
A(~is_text) = {''};
exchange_sheet(caller, 'write', file, sheet, numbers, A, mode, sprintf('%d', corners(1)), sprintf('%d', corners(2)));
end
