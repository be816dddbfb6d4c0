function [B, I] = maxk(varargin)
% The k largest values in descending order, and where they are; NaN comes last.
[B, I] = first_k('maxk', 'descend', varargin{:});
end
