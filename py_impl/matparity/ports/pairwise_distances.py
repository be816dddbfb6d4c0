"""Port of `pairwise_distances.m`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from matparity.errors import InvalidArgument
from matparity.ports.reduce_metric import reduce_metric


@np.errstate(all="ignore")
def pairwise_distances(X: NDArray, Y: NDArray, metric: str, parameter: Any = ()) -> NDArray:
    """Distance from each row of X (m, d) to each row of Y (n, d), as an (m, n) matrix."""
    X, Y, metric, parameter = reduce_metric(X, Y, metric, parameter)
    d = X.shape[1]
    D = np.zeros((len(X), len(Y)))
    nonzero = 0
    for c in range(d):
        x = X[:, [c]]
        y = Y[:, c]
        match metric:
            case "euclidean" | "squaredeuclidean" | "halfsquared":
                D = D + (x - y) ** 2
            case "seuclidean":
                D = D + ((x - y) / parameter[c]) ** 2
            case "cityblock":
                D = D + np.abs(x - y)
            case "minkowski":
                # `**` may use a vector routine whose last bit differs from the C library's.
                D = D + np.float_power(np.abs(x - y), parameter)
            case "chebychev":
                D = np.fmax(D, np.abs(x - y))
            case "hamming":
                D = D + (x != y)
            case "jaccard":
                D = D + (x != y)
                nonzero = nonzero + ((x != 0) | (y != 0))
            case _:
                raise InvalidArgument(f"unknown distance '{metric}'")
    match metric:
        case "euclidean" | "seuclidean":
            D = np.sqrt(D)
        case "halfsquared":
            D = D / 2
        case "minkowski":
            D = np.float_power(D, 1 / parameter)
        case "hamming":
            D = D / d
        case "jaccard":
            D = D / nonzero
    D[np.isnan(X).any(axis=1, keepdims=True) | np.isnan(Y).any(axis=1)] = np.nan
    return D
