function level = graythresh(I)
% Otsu's threshold over 256 levels, from 0 to 1; the middle of those that tie.
share = imhist(im2uint8(I(:))) / numel(I);
below = cumsum(share);
moment = cumsum(share .* (1:256)');
between = (moment(end) * below - moment) .^ 2 ./ (below .* (1 - below));
level = 0;
if isfinite(max(between))
  level = (mean(find(between == max(between))) - 1) / 255;
end
end
