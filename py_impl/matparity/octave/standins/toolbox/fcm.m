function [centers, U, objective] = fcm(data, count, options = [])
% Fuzzy c-means from random memberships; options are [exponent, iterations, least improvement, show].
if ~(isnumeric(count) && isnumeric(options))
  error('matparity:unsupported', 'fcm: give the number of clusters, and options as a vector');
end
settings = [2, 100, 1e-5, 1];
settings(~isnan(options)) = options(~isnan(options));
exponent = settings(1);
if exponent <= 1
  error('fcm: the exponent must be greater than 1');
end
U = rand(count, rows(data));
U = U ./ sum(U, 1);
objective = zeros(0, 1);
for i = 1:settings(2)
  weights = U .^ exponent;
  centers = weights * data ./ sum(weights, 2);
  distances = pdist2(centers, data);
  objective(i, 1) = sum(sum(distances .^ 2 .* weights));
  closeness = distances .^ (-2 / (exponent - 1));
  U = closeness ./ sum(closeness, 1);
  if settings(4)
    printf('Iteration count = %d, obj. fcn = %f\n', i, objective(i));
  end
  if i > 1 && abs(objective(i) - objective(i - 1)) < settings(3)
    break
  end
end
end
