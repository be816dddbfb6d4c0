function [s, centre] = std(varargin)
% The square root of var, with the same options.
[s, centre] = var(varargin{:});
s = sqrt(s);
end
