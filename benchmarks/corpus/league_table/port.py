import numpy as np


def league_table(points):
    order = np.argsort(-points, kind="stable")
    place = np.zeros(points.shape)
    place[order] = np.arange(1, points.size + 1)
    return order, place
