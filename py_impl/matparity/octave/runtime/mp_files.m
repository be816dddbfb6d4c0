function name = mp_files(action, name)
% The user's folder as an overlay: reads fall through to it, and writes land in a mirror of it.
%   mp_files('read', name), mp_files('write', name)   the path to use in place of `name`
%   mp_files('real', name), mp_files('mirror', name)  its two locations
%   mp_files('close')                                 close what the code left open
%   mp_files('forget')                                and throw away what it wrote
persistent written
job = mp_job();
if nargin == 1
    mlock();
    arrayfun(@fclose, setdiff(fopen('all'), job.own_files));
    if strcmp(action, 'forget')
        if ~isempty(written) || numel(readdir(job.work)) > 2 || ~strcmp(pwd(), job.work)
            cd(job.code);
            rmdir(job.mirror, 's');
            mkdir(job.work);
            cd(job.work);
        end
        written = {};
    end
    return
end

[real, mirror] = locations(name, job);
switch action
    case 'real'
        name = real;
    case 'mirror'
        name = mirror;
    case 'read'
        if is_there(mirror) || any(strcmp(mirror, written))
            name = mirror;
        else
            candidates = [{real}, cellfun(@(folder) [folder '/' name], job.path_folders, 'UniformOutput', false)];
            name = candidates{max([1, find(cellfun(@is_there, candidates), 1)])};
        end
    case 'write'
        if ~strcmp(real, mirror) && ~any(strcmp(mirror, written))
            bring_over(real, mirror);
            written{end + 1} = mirror;
        end
        name = mirror;
end
end

function [real, mirror] = locations(name, job)
% A relative path is mirrored wherever it leads; an absolute one only inside the user's folder.
full = strrep(make_absolute_filename(tilde_expand(strrep(name, '\', '/'))), '\', '/');
if is_under(full, job.code)
    full = [job.origin, full(numel(job.code) + 1:end)];
end
if is_under(full, job.mirror)
    real = [job.anchor, full(numel(job.mirror) + 2:end)];
    mirror = full;
elseif is_under(full, job.origin)
    real = full;
    mirror = [job.mirror, '/', full(numel(job.anchor) + 1:end)];
else
    real = full;
    mirror = full;
end
end

function tf = is_under(name, folder)
tf = strncmp([name '/'], [folder '/'], numel(folder) + 1);
end

function tf = is_there(name)
% Readers supply a missing extension themselves.
tf = false;
for extension = {'', '.mat', '.txt', '.csv', '.xlsx', '.xls'}
    tf = tf || ~isempty(stat([name extension{1}]));
end
end

function bring_over(real, mirror)
if isfolder(real)
    [~] = mkdir(mirror);
elseif isfolder(fileparts(real))
    [~] = mkdir(fileparts(mirror));
end
if isfile(real) && ~isfile(mirror)
    from = fopen(real, 'r');
    to = fopen(mirror, 'w');
    while ~feof(from)
        fwrite(to, fread(from, 2^24, 'uint8=>uint8'));
    end
    fclose(from);
    fclose(to);
end
end
