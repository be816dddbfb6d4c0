function [rho, p] = corr(X, varargin)
% Correlations between columns, with 'Type' (Pearson, Spearman, Kendall) and 'Rows'; p-values for Pearson only.
is_alone = isempty(varargin) || ischar(varargin{1});
Y = X;
if ~is_alone
  Y = varargin{1};
  varargin(1) = [];
end
opts = mp_options('corr', struct('Type', 'Pearson', 'Rows', 'all'), varargin);
type = mp_choice('corr', 'type', opts.Type, {'Pearson', 'Spearman', 'Kendall'});
if isrow(X) && isrow(Y) && is_called_by_octave()
  [X, Y] = deal(X(:), Y(:));
end
if rows(X) ~= rows(Y)
  error('corr: X and Y must have the same number of rows');
elseif nargout > 1 && ~strcmp(type, 'Pearson')
  error('matparity:unsupported', 'corr: p-values are supported for Pearson only');
end
if strcmp(mp_choice('corr', 'choice of rows', opts.Rows, {'all', 'complete'}), 'complete')
  complete = ~any(isnan([X, Y]), 2);
  [X, Y] = deal(X(complete, :), Y(complete, :));
end

rho = directions(X, type)' * directions(Y, type);
rho = merge(abs(rho) > 1, sign(rho), rho);
if is_alone
  rho(logical(eye(size(rho))) & ~isnan(rho)) = 1;
end
if nargout > 1
  p = NaN(size(rho));
  known = ~isnan(rho) & rows(X) > 2;
  if any(known(:))
    p(known) = betainc(1 - rho(known) .^ 2, (rows(X) - 2) / 2, 0.5);
  end
  p(is_alone & eye(size(p)) & known) = 1;
end
end

function yes = is_called_by_octave()
% Octave's own corr takes rows as vectors, and these functions of Octave's rely on that.
yes = any(ismember({dbstack().name}, {'corrcoef', 'spearman', 'kendall'}));
end

function U = directions(X, type)
X = full(merge(isfloat(X), X, double(X)));
if strcmp(type, 'Kendall')
  [i, j] = find(tril(true(rows(X)), -1));
  U = sign(X(i, :) - X(j, :));
else
  if strcmp(type, 'Spearman')
    X = merge(isnan(X), NaN, ranks(X, 1));
  end
  U = X - mean(X, 1);
end
U = U ./ sqrt(sumsq(U, 1));
end
