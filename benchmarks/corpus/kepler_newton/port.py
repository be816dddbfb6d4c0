import numpy as np


def kepler_newton(M, ecc):
    E = M.copy()
    for sweep in range(1, 9):
        residual = E - ecc * np.sin(E) - M
        gradient = 1 - ecc * np.cos(E)
        E = E - residual / gradient
    return E
