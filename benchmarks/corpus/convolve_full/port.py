import numpy as np


def convolve_full(x, h):
    y = np.zeros(x.size + h.size - 1)
    for i in range(x.size):
        for j in range(h.size):
            term = x[i] * h[j]
            y[i + j] = y[i + j] + term
    return y
