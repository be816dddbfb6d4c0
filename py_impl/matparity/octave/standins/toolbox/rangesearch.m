function [idx, D] = rangesearch(X, Y, radius, varargin)
% The rows of X within `radius` of each row of Y, nearest first, by exhaustive search.
[~, measure, X, Y] = search_options('rangesearch', X, Y, struct(), varargin);
[idx, D] = neighbours_within(measure, X, Y, repmat(radius, rows(Y), 1));
end
