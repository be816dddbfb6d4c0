import numpy as np


def spring_modes(k):
    inner = k[1:]
    K = np.diag(k + np.append(inner, 0)) - np.diag(inner, 1) - np.diag(inner, -1)
    values, V = np.linalg.eigh(K)
    D = np.diag(values)
    omega = np.sqrt(np.diag(D))
    return omega, V
