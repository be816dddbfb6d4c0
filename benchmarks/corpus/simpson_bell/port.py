import numpy as np


def simpson_bell(a, b, panels):
    n = 2 * panels
    h = (b - a) / n
    x = a + h * np.arange(n + 1)
    f = np.exp(-(x**2))
    weights = 2 * np.ones(n + 1)
    weights[1:n:2] = 4
    weights[[0, n]] = 1
    total = h / 3 * np.sum(weights * f)
    return total
