import numpy as np


def hot_spots(field):
    level = (np.max(field) + np.min(field)) / 2
    hot = field >= level
    where = np.flatnonzero(hot.T)
    excess = field.T.flat[where] - level
    return where, excess
