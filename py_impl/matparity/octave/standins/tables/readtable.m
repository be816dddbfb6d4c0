function T = readtable(file, varargin)
% A table of numbers and text that can be indexed but not changed; dates stay text.
opts = struct('ReadVariableNames', [], 'Sheet', 1, 'VariableNamingRule', 'modify', 'PreserveVariableNames', false);
opts = mp_options('readtable', opts, varargin);
rule = mp_choice('readtable', 'naming rule', opts.VariableNamingRule, {'modify', 'preserve'});
[~, ~, cells] = xlsread(file, opts.Sheet);
is_text = cellfun('isclass', cells, 'char');
is_filled = is_text;
is_filled(~is_text) = ~isnan([cells{~is_text}]);
holds_text = 2 * sum(is_text(2:end, :), 1) > sum(is_filled(2:end, :), 1);
has_header = opts.ReadVariableNames;
if isempty(has_header)
  has_header = any(is_text(1, :) & ~holds_text) || all(is_text(1, :));
end

names = arrayfun(@(j) sprintf('Var%d', j), 1:columns(cells), 'UniformOutput', false);
if has_header
  names(is_text(1, :)) = cells(1, is_text(1, :));
end
if strcmp(rule, 'modify') && ~opts.PreserveVariableNames
  names = matlab.lang.makeValidName(regexprep(names, '[^\x00-\x7f]', '_'));
end
body = 1 + has_header:rows(cells);
values = num2cell(cells(body, :), 1);
for j = 1:numel(values)
  if holds_text(j)
    values{j}(~is_filled(body, j)) = {''};
    values{j} = cellfun(@string, values{j}, 'UniformOutput', false);
  else
    values{j}(is_text(body, j)) = {NaN};
    values{j} = vertcat(zeros(0, 1), values{j}{:});
  end
end
T = mp_table(matlab.lang.makeUniqueStrings(names), values);
end
