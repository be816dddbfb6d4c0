function value = check_count(caller, name, value, most)
% A whole number from 1 to `most`, as a double.
if ~(isnumeric(value) && isscalar(value) && value >= 1 && value == fix(value))
  error('%s: %s must be a positive whole number', caller, name);
elseif nargin > 3 && value > most
  error('%s: %s is %d, but the usable rows of X allow at most %d', caller, name, value, most);
end
value = double(value);
end
