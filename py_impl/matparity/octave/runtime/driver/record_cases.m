% Runs the exported cases and writes recording.mat beside this file, for `matparity check --replay`.
addpath(fullfile(fileparts(mfilename('fullpath')), 'support'));
mp_record(fileparts(mfilename('fullpath')));
