import numpy as np


def rk4_pendulum(theta0, h, steps):
    y = np.array([theta0, 0.0])
    for step in range(1, steps + 1):
        k1 = slope(y)
        k2 = slope(y + h / 2 * k1)
        k3 = slope(y + h / 2 * k2)
        k4 = slope(y + h * k3)
        y = y + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4)
    return y


def slope(state):
    pull = -9.81 * np.sin(state[0])
    dy = np.array([state[1], pull - 0.1 * state[1]])
    return dy
