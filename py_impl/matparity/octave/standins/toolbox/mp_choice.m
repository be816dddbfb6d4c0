function choice = mp_choice(caller, what, text, choices)
% The one of `choices` that `text` names, in any case and cut short where that is unambiguous.
if ~ischar(text)
  error('matparity:unsupported', '%s: the %s must be one of: %s', caller, what, strjoin(choices(:)', ', '));
end
found = strcmpi(text, choices);
if ~any(found) && ~isempty(text)
  found = strncmpi(text, choices, numel(text));
end
if nnz(found) ~= 1
  error('matparity:unsupported', '%s: the %s ''%s'' is not supported; choose from: %s', ...
        caller, what, text, strjoin(choices(:)', ', '));
end
choice = choices{found};
end
