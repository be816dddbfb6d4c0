function options = statset(varargin)
% A structure of options for iterative fits, where [] means the fit's own default.
names = {'Display', 'MaxFunEvals', 'MaxIter', 'TolBnd', 'TolFun', 'TolTypeFun', 'TolX', 'TolTypeX', 'GradObj', ...
         'Jacobian', 'DerivStep', 'FunValCheck', 'Robust', 'RobustWgtFun', 'WgtFun', 'Tune', 'UseParallel', ...
         'UseSubstreams', 'Streams', 'OutputFcn'};
options = cell2struct(cell(size(names)), names, 2);
if nargin == 1 && ischar(varargin{1})
  fit = mp_choice('statset', 'function', varargin{1}, {'kmeans', 'fitgmdist', 'gmdistribution'});
  varargin = {'Display', 'off', 'MaxIter', 100, 'TolFun', ifelse(strcmp(fit, 'kmeans'), [], 1e-6)};
end
while ~isempty(varargin) && (isstruct(varargin{1}) || isempty(varargin{1}))
  if isstruct(varargin{1})
    pairs = [fieldnames(varargin{1}), struct2cell(varargin{1})]';
    options = mp_options('statset', options, pairs(:, ~cellfun('isempty', pairs(2, :)))(:)');
  end
  varargin(1) = [];
end
options = mp_options('statset', options, varargin);
end
