import numpy as np

from matparity import compat


def estimate_pi(n):
    points = compat.rand(n, 2)
    radius = np.sqrt(points[:, 0] ** 2 + points[:, 1] ** 2)
    inside = np.sum(radius <= 1)
    estimate = 4 * inside / n
    return estimate, radius
