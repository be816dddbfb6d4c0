function BW = imbinarize(I, level = 'global')
% Whether each pixel is above a threshold, by default Otsu's.
if ischar(level)
  mp_choice('imbinarize', 'method', level, {'global'});
  level = graythresh(I);
end
BW = im2double(I) > level;
end
