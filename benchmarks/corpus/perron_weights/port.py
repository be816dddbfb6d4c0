import numpy as np


def perron_weights(A):
    S = A + A.T
    values, V = np.linalg.eigh(S)
    D = np.diag(values)
    top = np.argmax(np.diag(D))
    leading = V[:, top]
    weights = leading / np.sum(leading)
    return weights
