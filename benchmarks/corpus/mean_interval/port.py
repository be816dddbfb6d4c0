import numpy as np


def mean_interval(x):
    n = x.size
    centre = np.mean(x)
    spread = np.var(x, ddof=1)
    margin = 1.96 * np.sqrt(spread / n)
    low = centre - margin
    high = centre + margin
    return low, high
