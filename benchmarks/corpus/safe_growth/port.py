import numpy as np


def safe_growth(prices):
    if np.all(prices > 0):
        levels = np.log(prices)
    else:
        levels = prices
    growth = np.diff(levels)
    return growth
