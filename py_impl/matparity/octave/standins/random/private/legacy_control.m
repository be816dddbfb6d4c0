function state = legacy_control(caller, generator, value)
% rand('twister', s) and its older kin. Only 'twister' has MATLAB's numbers: 'state' and 'seed' reseed the twister too.
if ~any(strcmpi(generator, {'twister', 'state', 'seed'}))
  error('matparity:unsupported', '%s: unknown option ''%s''', caller, generator);
end
if nargin == 2
  state = double(mp_stream('save').State);
elseif numel(value) == 625
  rng(struct('Type', 'twister', 'Seed', 0, 'State', value));
elseif isnumeric(value) && isreal(value) && ~isempty(value) && all(isfinite(value(:)))
  mp_stream('seed', mod(floor(sum(double(value(:)))), 2^32));
else
  error('%s: the %s must be a finite number or a saved state', caller, generator);
end
end
