function [opts, measure, X, Y] = search_options(caller, X, Y, opts, args)
% The options that knnsearch and rangesearch share. Those that only choose how to search do not change the answer.
for name = {'P', 'Cov', 'Scale', 'NSMethod', 'BucketSize'}
  opts.(name{1}) = [];
end
opts.Distance = 'euclidean';
opts.SortIndices = true;
opts = mp_options(caller, opts, args);
[measure, X, Y] = distance_function(caller, X, Y, opts.Distance, [opts.P, opts.Cov, opts.Scale]);
end
