function r = rand(varargin)
% Uniform numbers from MATLAB's stream; rand('state', s) and rand('seed', s) run, but not with MATLAB's numbers.
if nargin == 0
  r = mp_stream('uniform', 1, 1, 1);
elseif ischar(varargin{1}) && is_legacy_call(varargin{1})
  if nargin == 1
    r = legacy_control('rand', varargin{:});
  else
    legacy_control('rand', varargin{:});
  end
else
  r = zeros(varargin{:});
  n = numel(r);
  r(:) = mp_stream('uniform', n, 1, n);
  if ischar(varargin{end}) || nargin > 2
    if ~isfloat(r)
      error('rand: the class must be double or single; randi draws integers');
    end
    r = min(r, 1 - eps(class(r)) / 2);
  end
end
end
