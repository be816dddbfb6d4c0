function y = nanvar(x, w = 0, varargin)
% var with NaN left out.
y = var(x, w, varargin{:}, 'omitnan');
end
