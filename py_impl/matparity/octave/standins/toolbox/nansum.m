function y = nansum(x, varargin)
% sum with NaN left out.
y = mp_extended('sum', x, varargin{:}, 'omitnan');
end
