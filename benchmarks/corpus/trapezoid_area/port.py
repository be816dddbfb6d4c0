import numpy as np


def trapezoid_area(y, h):
    heights = (y[:-1] + y[1:]) / 2
    strips = h * heights
    running = np.cumsum(strips)
    area = running[-1]
    return area, running
