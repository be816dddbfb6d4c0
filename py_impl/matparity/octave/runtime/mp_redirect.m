function words = mp_redirect(actions, words)
% Redirect the first text arguments of a file function, other than its -options, one for each of `actions`.
is_name = cellfun(@(word) ischar(word) && isrow(word) && ~isempty(word) && word(1) ~= '-', words);
if strcmp(actions{1}, 'data')  % the first argument is never a name, even if it is text
    actions(1) = [];
    is_name(1) = false;
end
chosen = find(is_name, numel(actions));
for k = 1:numel(chosen)
    words{chosen(k)} = mp_files(actions{k}, words{chosen(k)});
end
end
