function I = im2gray(I)
% rgb2gray, which leaves a grey image as it is.
if size(I, 3) == 3
  I = rgb2gray(I);
end
end
