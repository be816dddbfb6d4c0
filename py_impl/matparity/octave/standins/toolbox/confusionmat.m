function [C, order] = confusionmat(known, predicted, varargin)
% C(i,j) counts the observations of group i that were put in group j.
opts = mp_options('confusionmat', struct('Order', []), varargin);
if ischar(known)
  [known, predicted] = deal(cellstr(known), cellstr(predicted));
end
if numel(known) ~= numel(predicted)
  error('confusionmat: the two groupings must have the same length');
end
[index, ~, order] = grp2idx([known(:); predicted(:)]);
index = reshape(index, [], 2);
index = index(all(~isnan(index), 2), :);
if ~isempty(opts.Order)
  [is_listed, place] = ismember(order, opts.Order);
  if ~all(is_listed)
    error('confusionmat: Order must hold every group');
  end
  [index, order] = deal(reshape(place(index), [], 2), opts.Order(:));
end
C = accumarray(index, 1, [numel(order), numel(order)]);
end
