"""Port of `coursework_groups.m`."""

from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matparity import compat
from matparity.ports.kmeans_fit import kmeans_fit


class Coursework(NamedTuple):
    accuracy: float
    X: NDArray
    group: NDArray
    idx: NDArray
    C: NDArray
    matched: NDArray
    mu: NDArray
    sigma: NDArray


def coursework_groups(points: int, replicates: int) -> Coursework:
    mu = 100 * compat.rand(4, 2)
    sigma = 2 + 6 * compat.rand(4, 2)
    group = np.repeat(np.arange(1, 5), points)
    X = mu[group - 1] + sigma[group - 1] * compat.randn(4 * points, 2)
    idx, C, *_ = kmeans_fit(X, 4, "sqeuclidean", "plus", replicates, "singleton", False, 100, 0)
    accuracy, matched = best_matching(idx, group)
    return Coursework(accuracy, X, group, idx, C, matched, mu, sigma)


def best_matching(idx: NDArray, group: NDArray) -> tuple[float, NDArray]:
    overlap = (idx[:, None] == np.arange(1, 5)).astype(float).T @ (group[:, None] == np.arange(1, 5))
    matchings = np.array(list(permutations(range(1, 5))))
    hits = overlap[np.arange(4), matchings - 1].sum(axis=1)
    most, best = compat.max(hits, nargout=2)
    matched = matchings[best - 1]
    accuracy = float(most / group.size)
    return accuracy, matched
