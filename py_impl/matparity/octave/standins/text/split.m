function pieces = split(text, delimiter = {' ', "\t", "\n", "\r"})
% The pieces of one text, as a column cell.
if ~ischar(text)
  error('matparity:unsupported', 'split: only one text at a time is supported');
end
pieces = strsplit(text, strrep(delimiter, '\', '\\'), 'CollapseDelimiters', false)';
end
