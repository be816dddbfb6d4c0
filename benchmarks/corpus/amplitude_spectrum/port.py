import numpy as np


def amplitude_spectrum(x, fs):
    n = x.size
    taper = 0.54 - 0.46 * np.cos(2 * np.pi * np.arange(n) / (n - 1))
    Y = np.fft.fft(x * taper)
    bins = np.arange(n // 2 + 1)
    amplitude = np.abs(Y[bins]) / n
    f = fs * bins / n
    return amplitude, f
