function y = nanmean(x, varargin)
% mean with NaN left out.
y = mean(x, varargin{:}, 'omitnan');
end
