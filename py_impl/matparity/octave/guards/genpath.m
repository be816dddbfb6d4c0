function folder = genpath(folder)
% Its only use is as the argument of addpath, whose folders are searched before the code runs.
end
