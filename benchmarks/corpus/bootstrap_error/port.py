import numpy as np

from matparity import compat


def bootstrap_error(x, rounds):
    n = x.size
    means = np.zeros(rounds)
    for b in range(rounds):
        picks = np.ravel(compat.randi(n, 1, n)).astype(int)
        means[b] = np.mean(x[picks - 1])
    se = np.std(means, ddof=1)
    return se
