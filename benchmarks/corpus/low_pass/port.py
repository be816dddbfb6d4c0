import numpy as np
from scipy.signal import lfilter


def low_pass(x, alpha):
    b = alpha
    a = np.array([1, alpha - 1])
    forward = lfilter(b, a, x)
    backward = lfilter(b, a, forward[::-1])
    y = backward[::-1]
    return y
