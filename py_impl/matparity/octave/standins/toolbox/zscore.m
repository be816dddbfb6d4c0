function [z, mu, sigma] = zscore(x, flag = 0, varargin)
% Centres and scales by the standard deviation; a constant column becomes 0.
if isequal(size(x), [0, 0])
  z = x;
  [mu, sigma] = deal(NaN);
  return
end
mu = mean(x, varargin{:});
sigma = std(x, flag, varargin{:});
z = (x - mu) ./ (sigma + (sigma == 0));
end
