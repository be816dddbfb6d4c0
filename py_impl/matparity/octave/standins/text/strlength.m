function count = strlength(text)
% The number of characters, not of bytes, in a text or in each of a cell's.
count = cellfun(@(one) sum(one < 128 | one >= 192), ifelse(ischar(text), {text}, text));
end
