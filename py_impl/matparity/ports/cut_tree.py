"""Port of `cut_tree.m`."""

import numpy as np
from numpy.typing import NDArray

from matparity.ports.link_inconsistency import link_inconsistency


def cut_tree(Z: NDArray, criterion: str, limit: float, depth: int) -> NDArray:
    """Labels (n,), counting from 1."""
    n = len(Z) + 1
    children = Z[:, :2].astype(int) - 1
    whole = np.ones(2 * n - 1, dtype=bool)
    if criterion == "maxclust":
        whole[2 * n - int(min(limit, n)) :] = False
        loose = children[~whole[n:]].ravel(order="C")
    else:
        score = Z[:, 2]
        if criterion == "inconsistent":
            Y = link_inconsistency(Z, depth)
            score = Y[:, 3]
        for s in range(n - 1):
            whole[n + s] = score[s] < limit and all(whole[children[s]])
        loose = children[~whole[n:]].ravel(order="F")
    tops = loose[whole[loose]]
    label = np.ones(2 * n - 1, dtype=int)
    label[tops] = np.arange(1, len(tops) + 1)
    for s in reversed(range(n - 1)):
        if whole[n + s]:
            label[children[s]] = label[n + s]
    T = label[:n]
    return T
