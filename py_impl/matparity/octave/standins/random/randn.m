function r = randn(varargin)
% Normal numbers from MATLAB's stream; randn('state', s) and randn('seed', s) run, but not with MATLAB's numbers.
if nargin == 0
  r = mp_stream('normal', 1);
elseif ischar(varargin{1}) && is_legacy_call(varargin{1})
  if nargin == 1
    r = legacy_control('randn', varargin{:});
  else
    legacy_control('randn', varargin{:});
  end
else
  r = zeros(varargin{:});
  if ~isfloat(r)
    error('randn: the class must be double or single');
  end
  r(:) = mp_stream('normal', numel(r));
end
end
