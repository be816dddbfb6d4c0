function text = replace(text, old, new)
% Replaces each occurrence of one text with another.
if ~(ischar(old) && ischar(new))
  error('matparity:unsupported', 'replace: lists of texts to replace are not supported');
end
text = strrep(text, old, new, 'overlaps', false);
end
