import numpy as np


def poly_slope(c, x):
    degree = c.size - 1
    value = np.zeros(x.shape)
    slope = np.zeros(x.shape)
    for k in range(degree + 1):
        value = value + c[k] * x**k
        if k > 0:
            slope = slope + k * c[k] * x ** (k - 1)
    return value, slope
