function [counts, levels] = imhist(I, n = ifelse(islogical(I), 2, 256))
% Draws nothing; its outputs count a grey image's pixels at n evenly spaced levels.
if ~isscalar(n)
  error('matparity:unsupported', 'imhist: indexed images are not supported');
elseif nargout > 0
  counts = accumarray(round(min(max(im2double(I(:)), 0), 1) * (n - 1)) + 1, 1, [n, 1]);
  levels = linspace(0, 1 / double(im2double(ones(class(I)))), n)';
end
end
