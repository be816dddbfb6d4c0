function [amplitude, f] = amplitude_spectrum(x, fs)
n = numel(x);
taper = 0.54 - 0.46 * cos(2 * pi * (0:n - 1) / (n - 1));
Y = fft(x .* taper);
bins = 0:floor(n / 2);
amplitude = abs(Y(bins + 1)) / n;
f = fs * bins / n;
end
