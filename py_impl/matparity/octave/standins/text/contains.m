function found = contains(text, pattern, varargin)
% Whether each text holds any of the patterns.
opts = mp_options('contains', struct('IgnoreCase', false), varargin);
if ~all(cellfun(@(x) ischar(x) || iscellstr(x), {text, pattern}))
  error('contains: the text and the pattern must be characters or cells of them');
end
[text, pattern] = deal(ifelse(ischar(text), {text}, text), ifelse(ischar(pattern), {pattern}, pattern));
if opts.IgnoreCase
  [text, pattern] = deal(lower(text), lower(pattern));
end
found = false(size(text));
for one = pattern(:)'
  found = found | isempty(one{1}) | ~cellfun('isempty', strfind(text, one{1}));
end
end
