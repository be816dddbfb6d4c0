function y = nanstd(x, w = 0, varargin)
% std with NaN left out.
y = std(x, w, varargin{:}, 'omitnan');
end
