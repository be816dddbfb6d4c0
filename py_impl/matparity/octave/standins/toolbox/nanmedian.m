function y = nanmedian(x, varargin)
% median with NaN left out.
y = median(x, varargin{:}, 'omitnan');
end
