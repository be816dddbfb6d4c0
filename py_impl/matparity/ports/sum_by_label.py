"""Port of `sum_by_label.m`."""

import numpy as np
from numpy.typing import NDArray

from matparity import compat


def sum_by_label(values: NDArray, idx: NDArray, k: int) -> NDArray:
    sums = np.zeros(k)
    for j in range(k):
        sums[j] = compat.sum(values[idx == j + 1])
    return sums
