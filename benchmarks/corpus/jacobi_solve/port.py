import numpy as np


def jacobi_solve(R, b):
    n = b.size
    A = R + 2 * (n + 1) * np.eye(n)
    x = np.zeros(n)
    for sweep in range(1, 5):
        previous = x.copy()
        for i in range(n):
            others = A[i, :] @ previous - A[i, i] * previous[i]
            x[i] = (b[i] - others) / A[i, i]
    return x
