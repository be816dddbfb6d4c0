import numpy as np


def moving_average(x, half):
    n = x.size
    smooth = np.zeros(n)
    for i in range(1, n + 1):
        first = max(1, i - half)
        last = min(n, i + half)
        window = x[first - 1 : last]
        smooth[i - 1] = np.sum(window) / window.size
    return smooth
