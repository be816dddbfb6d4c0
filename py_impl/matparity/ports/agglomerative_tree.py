"""Port of `agglomerative_tree.m`."""

from sys import float_info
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
    chained = method in ("complete", "average", "weighted", "ward")
    chain = np.array([0])
    nearest = D.min(axis=1)
    node = np.arange(1, n + 1)
    count = np.ones(n)
    Z = np.zeros((n - 1, 3))
    names = np.full((n - 1, 2), -1)
    tied = np.zeros(n - 1, dtype=bool)
    for s in range(n - 1):
        if chained:
            a, b, tied[s], chain = mutual_neighbours(D, nearest, count, chain)
        else:
            a, b, tied[s] = nearest_pair(D, nearest)
        Z[s] = [min(node[a], node[b]), max(node[a], node[b]), nearest[a]]
        names[s] = [a, b]
        joined = lance_williams(method, D[:, a], D[:, b], nearest[a], count[a], count[b], count)
        if chained:
            joined = np.maximum(joined, just_above_lesser(D[:, a], D[:, b]))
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
    if chained:
        Z, tied = in_turn(Z, names, tied)
    if squared:
        Z[:, 2] = np.sqrt(Z[:, 2])
    return Z, tied


def nearest_pair(D: NDArray, nearest: NDArray) -> tuple[Any, Any, Any]:
    height, a = nearest.min(), nearest.argmin()
    b = D[:, a].argmin()
    is_tied = np.count_nonzero(nearest <= height * (1 + 1e-12)) > 2
    return a, b, is_tied


def mutual_neighbours(D: NDArray, nearest: NDArray, count: NDArray, chain: NDArray) -> tuple[Any, Any, Any, NDArray]:
    while True:
        height, next = D[:, chain[-1]].min(), D[:, chain[-1]].argmin()
        back = D[:, next].argmin()
        if len(chain) > 1 and next == chain[-2] and back == chain[-1]:
            a = min(next, back)
            b = max(next, back)
            rivals = np.minimum(D[:, a], D[:, b]) <= height * (1 + 1e-12)
            rivals[[a, b]] = False
            is_tied = rivals.any()
            next = rivals.argmax()
            if not is_tied or nearest[next] >= height:
                break
        chain = np.append(chain, next)
    chain = chain[(chain != a) & (chain != b)]
    if chain.size == 0 or count[a] + count[b] < count[chain[-1]]:
        chain = np.append(chain, a)
    return a, b, is_tied, chain


def lance_williams(
    method: str, da: NDArray, db: NDArray, height: float, na: float, nb: float, count: NDArray
) -> NDArray:
    match method:
        case "single":
            joined = np.minimum(da, db)
        case "complete":
            joined = np.maximum(da, db)
        case "average":
            joined = (na * da + nb * db) / (na + nb)
        case "weighted":
            joined = (da + db) / 2
        case "centroid":
            joined = (na * da + nb * db - na * nb * height / (na + nb)) / (na + nb)
        case "median":
            joined = (da + db) / 2 - height / 4
        case "ward":
            joined = ((na + count) * da + (nb + count) * db - count * height) / (na + nb + count)
        case _:
            raise InvalidArgument(f"unknown linkage '{method}'")
    return joined


def just_above_lesser(da: NDArray, db: NDArray) -> NDArray:
    bound = np.minimum(np.minimum(da, db) * (1 + float_info.epsilon) + float_info.min, np.maximum(da, db))
    return bound


def in_turn(Z: NDArray, names: NDArray, tied: NDArray) -> tuple[NDArray, NDArray]:
    n = len(Z) + 1
    order = np.lexsort([names[:, 1], names[:, 0], Z[:, 2]])
    number = np.arange(1, 2 * n)
    number[n + order] = np.arange(n + 1, 2 * n)
    Z = np.column_stack([np.sort(number[Z[order, :2].astype(int) - 1], axis=1), Z[order, 2]])
    tied = tied[order] | np.append(Z[1:, 2] <= Z[:-1, 2] * (1 + 1e-12), False)
    return Z, tied
