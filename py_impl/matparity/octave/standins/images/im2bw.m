function BW = im2bw(I, level = 0.5)
% Whether each pixel's grey is above `level`, a fraction of the class's range.
if ~isscalar(level)
  error('matparity:unsupported', 'im2bw: indexed images are not supported');
end
BW = I;
if ~islogical(I)
  BW = im2double(im2gray(I)) > level;
end
end
