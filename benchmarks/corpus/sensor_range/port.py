import numpy as np


def sensor_range(readings, least):
    top = np.fmax.reduce(readings)
    bottom = np.fmin.reduce(readings)
    span = top - bottom
    floored = np.fmax(readings, least)
    return span, floored
