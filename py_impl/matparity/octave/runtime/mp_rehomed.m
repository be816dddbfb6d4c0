function name = mp_rehomed(name, job)
% A path as it was on the author's machine, as one in the user's folder.
% `D:\work\data\a.txt` becomes the longest end of it that is there, or else the longest whose folder is there.
root = regexp(name, '^([A-Za-z]:|/Users/[^/]+)/', 'match', 'once');
if isempty(root) || isfolder(root)
    return
end
pieces = ostrsplit(name(numel(root) + 1:end), '/', true);
ends = [arrayfun(@(k) strjoin(pieces(k:end), '/'), 1:numel(pieces), 'UniformOutput', false), {''}];
ends = strcat([job.work '/'], ends);
is_there = @(path) mp_files('exists', path);
choices = [find(cellfun(is_there, ends(1:end - 1))), find(cellfun(@(path) is_there(fileparts(path)), ends))];
name = ends{choices(1)};
end
