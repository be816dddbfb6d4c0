function J = im2uint8(I)
% Scales an intensity image to 0:255.
J = uint8(255 * im2double(I));
end
