function y = rms(x, varargin)
% The root mean square, with the options of mean.
y = sqrt(mean(abs(merge(isfloat(x), x, double(x))) .^ 2, varargin{:}));
end
