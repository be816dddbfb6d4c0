function D = to_columns(metric, W, P)
% The Deep Learning Toolbox's distances, whose points are columns.
if nargin == 2
  [W, P] = deal(W', W);
end
D = pdist2(W, P', metric);
end
