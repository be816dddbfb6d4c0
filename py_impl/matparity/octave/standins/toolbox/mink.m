function [B, I] = mink(varargin)
% The k smallest values in ascending order, and where they are; NaN comes last.
[B, I] = first_k('mink', 'ascend', varargin{:});
end
