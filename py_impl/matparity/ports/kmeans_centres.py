"""Port of `kmeans_centres.m`."""

import numpy as np
from numpy.typing import NDArray

from matparity import compat


def kmeans_centres(X: NDArray, idx: NDArray, clusters: NDArray, distance: str) -> tuple[NDArray, NDArray]:
    C = np.full((len(clusters), X.shape[1]), np.nan)
    leeway = np.zeros(C.shape)
    for j in range(len(clusters)):
        members = X.compress(idx == clusters[j], axis=0)
        m = len(members)
        if m > 0 and distance == "cityblock":
            members = np.sort(members, axis=0)
            below = members[(m - 1) // 2]
            above = members[m // 2]
            # Adding 0 removes the sign of a zero, which would depend on how the sort orders 0 and -0.
            C[j] = (below + above) / 2 + 0
            leeway[j] = (above - below) / 2
        elif m > 0:
            C[j] = compat.sum(members, 1) / m
    return C, leeway
