"""Port of `centre_distances.m`."""

import numpy as np
from numpy.typing import NDArray

from matparity.ports.own_distances import own_distances


def centre_distances(X: NDArray, C: NDArray, distance: str) -> NDArray:
    D = np.zeros((len(X), len(C)))
    for j in range(len(C)):
        D[:, j] = own_distances(X, C, j + 1, distance)
    return D
