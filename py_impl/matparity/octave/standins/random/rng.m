function previous = rng(seed, generator)
% Seeds, saves and restores MATLAB's twister stream; 'shuffle' leaves it as it is, so that a run can be repeated.
if nargout > 0 || nargin == 0
  previous = mp_stream('save');
end
if nargin == 0
  return
end
if nargin > 1 && ~strcmpi(generator, 'twister')
  error('matparity:unsupported', 'rng: the only generator here is ''twister'', not ''%s''', generator);
end

if isstruct(seed)
  if ~(all(isfield(seed, {'Type', 'Seed', 'State'})) && numel(seed.State) == 625 && any(seed.State(625) == 1:624))
    error('rng: the settings must be a structure that rng returned');
  end
  mp_stream('restore', seed);
elseif ~ischar(seed)
  % rng(sum(100*clock)) is an old habit, so a fraction is dropped.
  if ~(isscalar(seed) && isreal(seed) && seed >= 0 && seed < 2^32)
    error('rng: the seed must be a whole number from 0 to 2^32-1');
  end
  mp_stream('seed', floor(double(seed)));
elseif any(strcmpi(seed, {'default', 'twister'}))
  mp_stream('seed', 0);
elseif ~strcmpi(seed, 'shuffle')
  error('matparity:unsupported', 'rng: unknown option ''%s''', seed);
end
end
