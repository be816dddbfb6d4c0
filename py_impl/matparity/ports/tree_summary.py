"""Port of `tree_summary.m`."""

import numpy as np
from numpy.typing import NDArray

from matparity.ports.agglomerative_tree import agglomerative_tree
from matparity.ports.cophenetic_correlation import cophenetic_correlation
from matparity.ports.cut_tree import cut_tree
from matparity.ports.distance_matrix import distance_matrix
from matparity.ports.link_inconsistency import link_inconsistency


def tree_summary(
    X: NDArray, method: str, criterion: str, limit: float, depth: int
) -> tuple[NDArray, NDArray, float, NDArray]:
    """The labels, the links' inconsistency, and the cophenetic correlation and distances of a tree over X."""
    D = distance_matrix(X, "euclidean")
    Z, _ = agglomerative_tree(D, method, "precomputed")
    T = cut_tree(Z, criterion, limit, depth)
    Y = link_inconsistency(Z, depth)
    c, d = cophenetic_correlation(Z, D[~np.tri(len(D), dtype=bool)])
    return T, Y, c, d
