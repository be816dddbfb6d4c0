"""Port of `sample_rows.m`."""

import numpy as np
from numpy.typing import NDArray

from matparity import compat


def sample_rows(n: int, k: int) -> NDArray:
    if 4 * k > n:
        order = compat.randperm(n)
        chosen = order[:k]
    else:
        taken = np.zeros(n, dtype=bool)
        while np.count_nonzero(taken) < k:
            taken[compat.randi(n, 1, k - np.count_nonzero(taken)) - 1] = True
        ascending = np.flatnonzero(taken) + 1
        chosen = ascending[compat.randperm(k) - 1]
    return chosen
