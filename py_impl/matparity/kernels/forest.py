"""The distances among the clusters of an unfinished tree, without an n-by-n matrix.

A point gets a row of distances only when it is `opened`, and a merged cluster takes over a row. A row has a column (a
"place") for each unopened point, packed at the left, and for each other row, at the right. It is written once, and
holds for all that is older than it; `complete` fetches the rest from the newer rows. Nodes count from 0.
"""

from sys import float_info
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matparity.kernels.distances import Metric, swap_points, tiled, to_tile
from matparity.kernels.lanes import LANES, Lanes, aligned, at_most, first_lane, load, spread, store
from matparity.kernels.runtime import bare, fused

METHODS = ("complete", "average", "weighted", "ward", "centroid", "median")
COMPLETE, AVERAGE, WEIGHTED, WARD, CENTROID, MEDIAN = range(len(METHODS))
NONE = -1
_ONE_STEP_UP, _TINY, _HUGE = 1 + float_info.epsilon, float_info.min, float_info.max
_UNOPENED, _IN_USE, _EVER_USED = range(3)


class Forest(NamedTuple):
    method: int
    metric: Metric
    tiles: NDArray[np.float64]
    rows: NDArray[np.float64]
    """Row r belongs to the node at place `width - 1 - r`."""
    node: NDArray[np.int64]
    name: NDArray[np.int64]
    weight: NDArray[np.float64]
    vacancy: NDArray[np.float64]
    """By place: the node, its first point, its number of points, and Inf if the place is vacant (else 0)."""
    place: NDArray[np.int64]
    by_age: NDArray[np.int64]
    """The rows in use, oldest first, and then the free ones."""
    sizes: NDArray[np.int64]


def planted(method: int, metric: Metric, points: NDArray[np.float64], order: NDArray[np.int64]) -> Forest:
    """Unopened points, placed in `order`. The system gives memory only to the rows that come to be used."""
    n = len(points)
    # An odd number of cache lines spreads a column over the whole cache.
    width = (n // LANES + 4) * LANES + LANES // 2
    node, weight, vacancy = np.full(width, NONE), aligned(width), aligned(width)
    node[:n], weight[:], vacancy[n:] = order, 1, np.inf
    place = np.concatenate([np.argsort(order), np.full(n - 1, NONE)])
    rows, by_age, sizes = aligned(n, width), np.arange(n), np.array([n, 0, 0])
    return Forest(method, metric, tiled(points, order), rows, node, node.copy(), weight, vacancy, place, by_age, sizes)


@fused
def _row_of(forest: Forest, node: int) -> int:
    return len(forest.node) - 1 - forest.place[node]


@fused
def _spans(forest: Forest) -> tuple[tuple[int, int], tuple[int, int]]:
    """The places that may stand for rows (first, as a near node is likely among them), and the unopened points."""
    width = len(forest.node)
    return (width + -forest.sizes[_EVER_USED] // LANES * LANES, width), (0, forest.sizes[_UNOPENED])


@fused
def _if_occupied(forest: Forest, first: int, distances: Lanes) -> Lanes:
    return distances if first + LANES <= forest.sizes[_UNOPENED] else distances + load(forest.vacancy, first)


@bare
def _measure(forest: Forest, point: int) -> int:
    """Write a point's distances to the unopened points into the first free row, and return that row."""
    metric, tiles, rows, here = forest.metric, forest.tiles, forest.rows, forest.place[point]
    row = forest.by_age[forest.sizes[_IN_USE]]
    for t in range((forest.sizes[_UNOPENED] + LANES - 1) // LANES):
        distance = to_tile(metric, tiles, here, tiles, t)
        store(rows, row * rows.shape[1] + t * LANES, distance * distance if forest.method >= WARD else distance)
    return row


@fused
def _occupy(forest: Forest, row: int, node: int, name: int, weight: float) -> None:
    here = len(forest.node) - 1 - row
    forest.node[here], forest.name[here], forest.weight[here], forest.vacancy[here] = node, name, weight, 0.0
    forest.place[node] = here
    forest.sizes[_IN_USE] += 1
    forest.sizes[_EVER_USED] = max(forest.sizes[_EVER_USED], row + 1)


@bare
def complete(forest: Forest, node: int) -> None:
    """Make the node's row hold its distance to every other node, opening it if it is an unopened point."""
    rows, by_age, right = forest.rows, forest.by_age, len(forest.node) - 1
    here, last = forest.place[node], forest.sizes[_UNOPENED] - 1
    if here > last:
        k = forest.sizes[_IN_USE] - 1
        while by_age[k] != right - here:
            rows[right - here, np.uint64(right - by_age[k])] = rows[np.uint64(by_age[k]), here]
            k -= 1
        return
    own = _measure(forest, node)
    for row in by_age[: forest.sizes[_IN_USE]]:
        rows[own, np.uint64(right - row)] = rows[np.uint64(row), here]
        rows[np.uint64(row), here] = rows[np.uint64(row), last]
    rows[own, here], rows[own, right - own] = rows[own, last], np.inf
    swap_points(forest.tiles, here, last)
    forest.node[here], forest.name[here], forest.vacancy[last] = forest.node[last], forest.name[last], np.inf
    forest.place[forest.node[here]] = here
    forest.sizes[_UNOPENED] = last
    _occupy(forest, own, node, node, 1.0)


@bare
def nearest(forest: Forest, node: int, before: int) -> tuple[float, int]:
    """The distance to the nearest other node below `before`, and the lowest-named such node.

    Unless the row is complete, `before` must leave out all that is newer; for an unopened point, all but points.
    """
    rows, here = forest.rows, forest.place[node]
    row = _measure(forest, node) if here < forest.sizes[_UNOPENED] else _row_of(forest, node)
    shortest, name, partner = _HUGE, NONE, NONE
    for start, stop in _spans(forest):
        for first in range(start, stop, LANES):
            near = at_most(_if_occupied(forest, first, load(rows, row * rows.shape[1] + first)), spread(shortest))
            while near:
                other = np.uint64(first + first_lane(near))
                near &= near - 1
                distance = rows[row, other]
                is_better = distance < shortest or (distance == shortest and forest.name[other] < name)
                if is_better and forest.node[other] != node and forest.node[other] < before:
                    shortest, name, partner = distance, forest.name[other], forest.node[other]
    return shortest, partner


@bare
def first_rival(forest: Forest, a: int, b: int, limit: float) -> int:
    """The lowest-named third node within `limit` of a or b, whose rows are complete."""
    rows = forest.rows
    row_a, row_b = _row_of(forest, a) * rows.shape[1], _row_of(forest, b) * rows.shape[1]
    name, rival = forest.metric.n, NONE
    for start, stop in _spans(forest):
        for first in range(start, stop, LANES):
            lesser = min(load(rows, row_a + first), load(rows, row_b + first))
            near = at_most(_if_occupied(forest, first, lesser), spread(limit))
            while near:
                other = np.uint64(first + first_lane(near))
                near &= near - 1
                if forest.name[other] < name and forest.node[other] != a and forest.node[other] != b:
                    name, rival = forest.name[other], forest.node[other]
    return rival


@bare
def merge(forest: Forest, a: int, b: int, height: float, joined: int) -> None:
    """Replace nodes a and b, whose rows are complete, by `joined`."""
    rows, width = forest.rows, len(forest.node)
    row_a, row_b = _row_of(forest, a), _row_of(forest, b)
    na, nb = forest.weight[forest.place[a]], forest.weight[forest.place[b]]
    name = min(forest.name[forest.place[a]], forest.name[forest.place[b]])
    for start, stop in _spans(forest):
        for first in range(start, stop, LANES):
            da, db = load(rows, row_a * width + first), load(rows, row_b * width + first)
            count = load(forest.weight, first)
            store(rows, row_a * width + first, _lance_williams(forest.method, da, db, height, na, nb, count))
    _release(forest, b)
    _release(forest, a)
    _occupy(forest, row_a, joined, name, na + nb)


@bare
def _release(forest: Forest, node: int) -> None:
    """Make the node's row the first free one."""
    by_age, own = forest.by_age, _row_of(forest, node)
    forest.sizes[_IN_USE] -= 1
    k = forest.sizes[_IN_USE]
    row, by_age[k] = by_age[k], own
    while row != own:
        k -= 1
        row, by_age[k] = by_age[k], row
    forest.vacancy[forest.place[node]], forest.place[node] = np.inf, NONE


@fused
def _lance_williams(method: int, da: Lanes, db: Lanes, height: float, na: float, nb: float, count: Lanes) -> Lanes:
    if method == COMPLETE:
        return max(da, db)
    if method == CENTROID:
        return (spread(na) * da + spread(nb) * db - spread(na * nb * height / (na + nb))) / spread(na + nb)
    if method == MEDIAN:
        return (da + db) / spread(2.0) - spread(height / 4)
    if method == AVERAGE:
        joined = (spread(na) * da + spread(nb) * db) / spread(na + nb)
    elif method == WEIGHTED:
        joined = (da + db) / spread(2.0)
    else:
        total = (spread(na) + count) * da + (spread(nb) + count) * db - count * spread(height)
        joined = total / (spread(na + nb) + count)
    return max(joined, min(min(da, db) * spread(_ONE_STEP_UP) + spread(_TINY), max(da, db)))
