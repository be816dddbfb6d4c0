"""Port of `silhouette_values.m`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from matparity import compat
from matparity.ports.distance_matrix import distance_matrix


@np.errstate(invalid="ignore")
def silhouette_values(X: NDArray, labels: NDArray, metric: str, parameter: Any = ()) -> NDArray:
    """Each point's silhouette (n,)."""
    D = distance_matrix(X, metric, parameter)
    n = len(D)
    a = np.zeros(n)
    b = np.full(n, np.inf)
    for label in np.unique(labels):
        inside = labels == label
        total = compat.sum(D[:, inside], 2)
        a[inside] = total[inside] / max(inside.sum() - 1, 1)
        b[~inside] = np.minimum(b[~inside], total[~inside] / inside.sum())
    s = (b - a) / np.maximum(a, b)
    return s
