function mp_load_package(name, standins)
% Load an Octave package behind the stand-ins, which have MATLAB's behaviour.
pkg('load', name);
addpath(standins{:});
end
