function save(varargin)
% Unlike Octave's own, MATLAB's save writes a MAT-file and names it .mat.
words = varargin;
is_option = strncmp(words, '-', 1);
words(is_option) = lower(words(is_option));
if all(is_option)
    words{end + 1} = 'matlab';
    is_option(end + 1) = false;
end
if ~any(ismember(words, {'-ascii', '-text', '-binary', '-hdf5'}))
    file = find(~is_option, 1);
    [~, ~, extension] = fileparts(words{file});
    words{file} = [words{file}, repmat('.mat', 1, isempty(extension))];
    words = [{'-v7'}, words(~ismember(words, {'-v7.3', '-nocompression'}))];
    if sum(~is_option) == 1
        variables = evalin('caller', 'builtin(''whos'')');
        words = [words, {variables(~ismember({variables.class}, {'mp_graphics', 'mp_table', 'function_handle', 'inline'})).name}];
    end
end
mp_held(mp_redirect({'write'}, words));
evalin('caller', 'builtin(''save'', mp_held(){:});');
end
