function value = input(prompt, format)
% Takes the next --answer.
answer = mp_answer();
if isempty(answer)
    error('matparity:input', 'input("%s") needs a reply: give one with --answer, or replace the variable as an input', strtrim(prompt));
elseif nargin > 1 && strcmp(format, 's')
    value = answer{1};
elseif numel(answer) > 1
    value = answer{2};
else
    error('matparity:input', 'input("%s") needs a MATLAB value, and --answer %s is not one', strtrim(prompt), answer{1});
end
printf('%s%s\n', do_string_escapes(prompt), answer{1});
end
