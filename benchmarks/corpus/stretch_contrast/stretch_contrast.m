function out = stretch_contrast(img, gain)
centred = double(img) - 128;
scaled = gain * centred + 128;
rounded = round(scaled);
out = uint8(rounded);
end
