function value = check_whole(caller, name, value)
if ~(isscalar(value) && isreal(value) && value >= 0 && mod(value, 1) == 0)
  error('%s: %s must be a whole number that is not negative', caller, name);
end
value = double(value);
end
