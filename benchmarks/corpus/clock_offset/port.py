import numpy as np


def clock_offset(offset):
    hours = np.trunc(offset / 60)
    minutes = np.fmod(offset, 60)
    dial = np.mod(hours, 12)
    return hours, minutes, dial
