function missing = ismissing(A, indicators)
% Where an array holds NaN, a cell of text holds '', or either holds one of `indicators`.
if nargin > 1
  missing = ismember(A, indicators);
  if isnumeric(A) && any(isnan(indicators(:)))
    missing = missing | isnan(A);
  end
elseif iscellstr(A)
  missing = cellfun('isempty', A);
elseif isnumeric(A) || islogical(A)
  missing = isnan(A);
else
  error('matparity:unsupported', 'ismissing: class %s is not supported', class(A));
end
end
