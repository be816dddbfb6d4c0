"""Distances from one point to 16 others at a time, with the bits of `ports.pairwise_distances`.

Points are kept in tiles of shape (tiles, d, LANES): point i is `tiles[i // LANES, :, i % LANES]`. Precomputed
distances are one more metric, under which a point's only coordinate is its row number.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from matparity.kernels.lanes import LANES, Lanes, aligned, gather, load, one_if_at_most, spread, store
from matparity.kernels.runtime import bare, compiled, fused, in_blocks
from matparity.ports.reduce_metric import reduce_metric

_NAMES = (
    "squaredeuclidean", "euclidean", "halfsquared", "seuclidean", "cityblock", "chebychev", "minkowski", "hamming",
    "jaccard", "precomputed",
)  # fmt: skip
SQUARED, EUCLIDEAN, HALF_SQUARED, SCALED, CITYBLOCK, CHEBYCHEV, MINKOWSKI, HAMMING, JACCARD, LOOKUP = range(len(_NAMES))


class Metric(NamedTuple):
    code: int
    parameter: NDArray[np.float64]
    """The scales, the exponent, or the `pdist` vector."""
    n: int


def prepared(X: NDArray, metric: str, parameter: Any) -> tuple[NDArray[np.float64], Metric]:
    """The points (n, d) and their metric. X is a `pdist` vector if the metric is "precomputed"."""
    if metric == "precomputed":
        X, parameter = np.arange((1 + math.isqrt(1 + 8 * X.size)) // 2)[:, None], X
    else:
        X, _, metric, parameter = reduce_metric(X, X[:0], metric, parameter)
    # One array type for every caller, since each type would be compiled apart.
    values = np.ascontiguousarray(parameter, dtype=np.float64).reshape(-1)
    values.flags.writeable = False
    return np.asarray(X, dtype=np.float64), Metric(_NAMES.index(metric), values, len(X))


def tiled(points: NDArray[np.float64], order: NDArray[np.int64] | None = None) -> NDArray[np.float64]:
    """The points, or those that `order` lists, in tiles. Copies of the last one fill the last tile."""
    order = np.arange(len(points)) if order is None else order
    filled = np.concatenate([order, np.full(-len(order) % LANES, order[-1])])
    tiles = aligned(len(filled) // LANES, points.shape[1], LANES)
    tiles[...] = points.take(filled, axis=0).reshape(len(tiles), LANES, -1).transpose(0, 2, 1)
    return tiles


@fused
def to_tile(metric: Metric, points: NDArray, i: int, tiles: NDArray, t: int) -> Lanes:
    """The distances from point i of the tiles `points` to the points of `tiles[t]`."""
    if metric.code > HALF_SQUARED:
        return _other_metrics(metric, points, i, tiles, t)
    d = tiles.shape[1]
    total = spread(0.0)
    for c in range(d):
        difference = spread(points[i // LANES, c, i % LANES]) - load(tiles, (t * d + c) * LANES)
        total = total + difference * difference
    if metric.code == EUCLIDEAN:
        return math.sqrt(total)
    return total if metric.code == SQUARED else total * spread(0.5)


@bare
def _other_metrics(metric: Metric, points: NDArray, i: int, tiles: NDArray, t: int) -> Lanes:
    code, parameter, n = metric
    d = tiles.shape[1]
    zero, one = spread(0.0), spread(1.0)
    total = nonzero = zero
    if code == LOOKUP:
        x, y = spread(points[i // LANES, 0, i % LANES]), load(tiles, t * LANES)
        low, high = min(x, y), max(x, y)
        unequal = one_if_at_most(low + one, high)
        return unequal * gather(parameter, unequal * (low * (spread(2.0 * n - 3) - low) * spread(0.5) + high - one))
    for c in range(d):
        x, y = spread(points[i // LANES, c, i % LANES]), load(tiles, (t * d + c) * LANES)
        gap = abs(x - y)
        if code == SCALED:
            scaled = gap / spread(parameter[c])
            total = total + scaled * scaled
        elif code == CITYBLOCK:
            total = total + gap
        elif code == CHEBYCHEV:
            total = max(total, gap)
        elif code == MINKOWSKI:
            total = total + gap ** spread(parameter[0])
        else:
            total = total + (one - one_if_at_most(gap, zero))
            nonzero = nonzero + (one - one_if_at_most(max(abs(x), abs(y)), zero))
    if code == SCALED:
        return math.sqrt(total)
    if code == MINKOWSKI:
        return total ** spread(1 / parameter[0])
    if code == HAMMING:
        return total / spread(float(d))
    # A row of zeros is at distance 0 from itself.
    return total / max(nonzero, one) if code == JACCARD else total


@bare
def swap_points(tiles: NDArray, i: int, j: int) -> None:
    for c in range(tiles.shape[1]):
        first, second = (i // LANES, c, i % LANES), (j // LANES, c, j % LANES)
        tiles[first], tiles[second] = tiles[second], tiles[first]


def condensed(X: NDArray, metric: str, parameter: Any = ()) -> NDArray[np.float64]:
    """The `pdist` vector of the rows of X."""
    points, measure = prepared(X, metric, parameter)
    vector = np.empty(len(X) * (len(X) - 1) // 2)
    in_blocks(_condense_rows, len(X), 64, measure, tiled(points), vector)
    return vector


@compiled
def _condense_rows(start: int, stop: int, metric: Metric, tiles: NDArray, vector: NDArray) -> None:
    n = metric.n
    row = np.empty(len(tiles) * LANES)
    for i in range(start, stop):
        for t in range(i // LANES, len(tiles)):
            store(row, t * LANES, to_tile(metric, tiles, i, tiles, t))
        later, segment = row[i + 1 : n], vector[i * (2 * n - i - 1) // 2 :]
        for j in range(len(later)):
            segment[j] = later[j]
