function [p, resnorm, residual, exitflag] = lsqcurvefit(model, p, x, y, lb = [], ub = [], varargin)
% Least squares by Levenberg-Marquardt, without bounds; MATLAB stops sooner, and may find another minimum.
if ~(isempty(lb) && isempty(ub) && isempty(varargin))
  error('matparity:unsupported', 'lsqcurvefit: bounds and options are not supported');
end
misfit = @(p) feval(model, p, x) - y;
residual = misfit(p);
if ~isequal(size(residual), size(y)) || ~all(isfinite(residual(:)))
  error('lsqcurvefit: at the start, the model must give finite values in the shape of ydata');
end
[damping, exitflag] = deal(0.01, 0);
for iteration = 1:2000
  J = jacobian(misfit, p);
  trial = p;
  trial(:) = p(:) - [J; diag(sqrt(damping * sumsq(J, 1)))] \ [residual(:); zeros(numel(p), 1)];
  moved = misfit(trial);
  if sumsq(moved(:)) < sumsq(residual(:))
    [p, residual, damping] = deal(trial, moved, damping / 10);
  elseif damping > 1e12  % no step, however short, does better
    exitflag = 1;
    break
  else
    damping = 10 * max(damping, eps);
  end
end
resnorm = sumsq(residual(:));
end

function J = jacobian(misfit, p)
for j = numel(p):-1:1
  step = zeros(size(p));
  step(j) = 1e-6 * max(abs(p(j)), 1e-3);
  J(:, j) = (misfit(p + step) - misfit(p - step))(:) / (2 * step(j));
end
end
