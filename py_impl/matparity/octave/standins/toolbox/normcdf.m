function p = normcdf(x, varargin)
% The normal distribution function, or with 'upper' its complement.
is_upper = nargin > 1 && ischar(varargin{end}) && ~isempty(mp_choice('normcdf', 'tail', varargin{end}, {'upper'}));
parameters = {0, 1};
parameters(1:nargin - 1 - is_upper) = varargin(1:end - is_upper);
if numel(parameters) > 2
  error('matparity:unsupported', 'normcdf: confidence bounds are not supported');
end
[mu, sigma] = parameters{:};
sigma(sigma < 0) = NaN;
z = (x - mu) ./ sigma;
z(sigma == 0 & x == mu) = Inf;
p = 0.5 * erfc(ifelse(is_upper, z, -z) / sqrt(2));
end
