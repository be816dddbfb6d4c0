"""Port of `agglomerative_tree.m`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from matparity.errors import InvalidArgument
from matparity.ports.distance_matrix import distance_matrix


def agglomerative_tree(X: NDArray, method: str, metric: str, parameter: Any = ()) -> tuple[NDArray, NDArray]:
    """The tree (n-1, 3), whose nodes count from 1, and which of its merges were tied (n-1,)."""
    D = distance_matrix(X, metric, parameter)
    n = len(D)
    squared = method in ("centroid", "median", "ward")
    if squared:
        D = D**2
    D[np.diag_indices(n)] = np.inf
    nearest = D.min(axis=1)
    node = np.arange(1, n + 1)
    count = np.ones(n)
    Z = np.zeros((n - 1, 3))
    tied = np.zeros(n - 1, dtype=bool)
    for s in range(n - 1):
        height, a = nearest.min(), nearest.argmin()
        b = D[:, a].argmin()
        Z[s] = [min(node[a], node[b]), max(node[a], node[b]), height]
        tied[s] = np.count_nonzero(nearest <= height * (1 + 1e-12)) > 2
        joined = lance_williams(method, D[:, a], D[:, b], height, count[a], count[b], count)
        joined[[a, b]] = np.inf
        stale = (np.minimum(D[:, a], D[:, b]) == nearest) & (joined > nearest)
        D[:, a] = joined
        D[a, :] = joined
        D[:, b] = np.inf
        D[b, :] = np.inf
        nearest = np.minimum(nearest, joined)
        nearest[stale] = D[:, stale].min(axis=0)
        node[a] = n + s + 1
        count[a] = count[a] + count[b]
    if squared:
        Z[:, 2] = np.sqrt(Z[:, 2])
    return Z, tied


def lance_williams(
    method: str, da: NDArray, db: NDArray, height: float, na: float, nb: float, count: NDArray
) -> NDArray:
    match method:
        case "single":
            joined = np.minimum(da, db)
        case "complete":
            joined = np.maximum(da, db)
        case "average":
            joined = np.maximum((na * da + nb * db) / (na + nb), height)
        case "weighted":
            joined = (da + db) / 2
        case "centroid":
            joined = (na * da + nb * db - na * nb * height / (na + nb)) / (na + nb)
        case "median":
            joined = (da + db) / 2 - height / 4
        case "ward":
            joined = np.maximum(((na + count) * da + (nb + count) * db - count * height) / (na + nb + count), height)
        case _:
            raise InvalidArgument(f"unknown linkage '{method}'")
    return joined
