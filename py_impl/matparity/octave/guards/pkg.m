function pkg(varargin)
% The harness has loaded the installed packages that the code calls; a missing one shows as a missing function.
if nargin == 0 || ~any(strcmp(varargin{1}, {'load', 'unload'}))
    error('matparity:unsupported', 'pkg: only `pkg load` is supported');
end
end
