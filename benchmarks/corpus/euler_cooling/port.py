import numpy as np


def euler_cooling(T0, rate, duration):
    h = 0.25
    t = np.arange(0, duration + h / 2, h)
    T = np.zeros(t.shape)
    T[0] = T0
    for i in range(1, t.size):
        loss = rate * (T[i - 1] - 20)
        T[i] = T[i - 1] - h * loss
    return t, T
