function [file, folder, filter] = uigetfile(varargin)
% Takes the next --answer as the chosen file.
answer = mp_answer();
if isempty(answer)
    error('matparity:input', 'uigetfile needs a file: name one with --answer');
end
[folder, stem, extension] = fileparts(answer{1});
[file, folder, filter] = deal([stem extension], [ifelse(isempty(folder), '.', folder) '/'], 1);
end
