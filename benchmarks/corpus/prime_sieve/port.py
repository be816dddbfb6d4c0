import numpy as np


def prime_sieve(limit):
    candidate = np.ones(limit, dtype=bool)
    candidate[0] = False
    p = 2
    while p * p <= limit:
        if candidate[p - 1]:
            candidate[p * p - 1 : limit : p] = False
        p = p + 1
    found = np.flatnonzero(candidate) + 1
    gap = np.max(np.diff(found))
    return found, gap
