"""Agglomerative clustering with the merges, order and bits of `ports.agglomerative_tree`, without its n-by-n matrix.

Only merged clusters keep a row of distances. A row has a column (a "place") for each unmerged point, packed at the
left, and for each cluster, at the right. It stays valid for all that is older than its cluster, so no column is ever
rewritten. A heap holds each node's nearest older node, which is sought again only if it is gone when its turn comes.
"""

import heapq
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from matparity.kernels.distances import Metric, prepared, swap_points, tiled, to_tile
from matparity.kernels.lanes import LANES, Lanes, aligned, at_most, first_lane, least, load, spread, store
from matparity.kernels.runtime import bare, compiled, fused, in_blocks
from matparity.kernels.single_linkage import single_linkage

_METHODS = ("complete", "average", "weighted", "centroid", "median", "ward")
COMPLETE, AVERAGE, WEIGHTED, CENTROID, MEDIAN, WARD = range(len(_METHODS))
_TIE = 1 + 1e-12
_GONE = -1
# Entries of `_Forest.sizes`.
_POINTS, _CLUSTERS, _ROWS, _MEASURED = range(4)
# Rows 0 and 1 are lent to the points of a merge.
_LENT = 2


class _Forest(NamedTuple):
    method: int
    metric: Metric
    tiles: NDArray[np.float64]
    rows: NDArray[np.float64]
    """Row r belongs to the cluster at place `width - 1 - r`."""
    node: NDArray[np.int64]
    name: NDArray[np.int64]
    weight: NDArray[np.float64]
    vacancy: NDArray[np.float64]
    """By place: the node (counting from 0), its first point, its size, and Inf where there is none."""
    place: NDArray[np.int64]
    by_age: NDArray[np.int64]
    """The rows in use, oldest first, and then the rows that are free."""
    sizes: NDArray[np.int64]
    """Unmerged points, rows in use, rows ever used, and the point whose distances are in row 0."""


def agglomerative_tree(X: NDArray, method: str, metric: str, parameter: Any = ()) -> tuple[NDArray, NDArray]:
    """The answers of the port, for finite distances. X is a `pdist` vector if the metric is "precomputed"."""
    points, measure = prepared(X, metric, parameter)
    if method == "single":
        Z = single_linkage(points, measure)
        return Z, np.append(Z[1:, 2] <= Z[:-1, 2] * _TIE, False)

    n, code = len(points), _METHODS.index(method)
    nearest = _nearest_distances(measure, tiled(points))
    # Points that merge early go last, where taking them out touches the fewest cache lines.
    order = np.argsort(-nearest, kind="stable")
    # An odd number of cache lines spreads a column over the whole cache.
    width = (n // LANES + 4) * LANES + LANES // 2
    node, count, vacancy = np.full(width, _GONE), aligned(width), aligned(width)
    node[:n], count[:], vacancy[n:] = order, 1, np.inf
    place = np.concatenate([np.argsort(order), np.full(n - 1, _GONE)])
    rows = aligned(_LENT + n // 2, width)
    by_age, sizes = np.arange(_LENT, len(rows)), np.array([n, 0, _LENT, _GONE])
    forest = _Forest(code, measure, tiled(points, order), rows, node, node.copy(), count, vacancy, place, by_age, sizes)
    Z, tied = _merge_all(forest, nearest**2 if code >= CENTROID else nearest)
    if code >= CENTROID:
        Z[:, 2] = np.sqrt(Z[:, 2])
    return Z, tied


def _nearest_distances(metric: Metric, tiles: NDArray) -> NDArray[np.float64]:
    """Each point's distance to its nearest neighbour."""
    block = max(256, metric.n // 32 // LANES * LANES)
    return np.min(in_blocks(_nearest_over_rows, metric.n, block, metric, tiles), axis=0)[: metric.n]


@compiled
def _nearest_over_rows(start: int, stop: int, metric: Metric, tiles: NDArray) -> NDArray:
    """The least distance of each point over the pairs whose later point is in start:stop."""
    nearest = np.full(len(tiles) * LANES, np.inf)
    own_tile = np.empty(LANES)
    stretch = max(256 // tiles.shape[1], 1)  # tiles that stay in the fastest cache
    for first in range(0, stop // LANES + 1, stretch):
        for i in range(start, stop):
            closest = spread(np.inf)
            for t in range(first, min(first + stretch, i // LANES)):
                distance = to_tile(metric, tiles, i, tiles, t)
                store(nearest, t * LANES, min(load(nearest, t * LANES), distance))
                closest = min(closest, distance)
            nearest[i] = min(nearest[i], least(closest))
    for i in range(start, stop):
        store(own_tile, 0, to_tile(metric, tiles, i, tiles, i // LANES))
        for j in range(i - i % LANES, i):
            nearest[i], nearest[j] = min(nearest[i], own_tile[j % LANES]), min(nearest[j], own_tile[j % LANES])
    return nearest


@compiled
def _merge_all(forest: _Forest, nearest: NDArray) -> tuple[NDArray, NDArray]:
    n = len(nearest)
    Z, tied = np.empty((n - 1, 3)), np.zeros(n - 1, dtype=np.bool_)
    # (distance, lower name, higher name, node, partner): the order of these tuples is the tie rule.
    heap = [(nearest[i], i, _GONE, i, _GONE) for i in range(n)]
    heapq.heapify(heap)
    for s in range(n - 1):
        _settle(forest, heap, np.inf)
        height, _, _, a, b = heapq.heappop(heap)
        Z[s, 0], Z[s, 1], Z[s, 2] = min(a, b) + 1, max(a, b) + 1, height
        tied[s] = _merge(forest, a, b, height, n + s) or _settle(forest, heap, height * _TIE)
        heapq.heappush(heap, _nearest_older(forest, n + s))
    return Z, tied


@compiled
def _settle(forest: _Forest, heap: list, limit: float) -> bool:
    """Renew entries until the first is a pair that still exists; return whether that is within `limit`."""
    while heap and heap[0][0] <= limit:
        node, partner = heap[0][3], heap[0][4]
        if forest.place[node] == _GONE:
            heapq.heappop(heap)
        elif partner == _GONE or forest.place[partner] == _GONE:
            entry = _nearest_older(forest, node)
            heapq.heappop(heap)
            if entry[4] != _GONE:
                heapq.heappush(heap, entry)
        else:
            return True
    return False


@fused
def _spans(forest: _Forest) -> tuple[tuple[int, int], tuple[int, int]]:
    """The places that may hold points, and those that may hold clusters."""
    width = len(forest.node)
    return (0, forest.sizes[_POINTS]), (width + -forest.sizes[_ROWS] // LANES * LANES, width)


@bare
def _measure(forest: _Forest, point: int, row: int) -> None:
    """Fill a lent row with the distances from a point to the unmerged points."""
    metric, tiles, rows, here = forest.metric, forest.tiles, forest.rows, forest.place[point]
    for t in range((forest.sizes[_POINTS] + LANES - 1) // LANES):
        distance = to_tile(metric, tiles, here, tiles, t)
        store(rows, row * rows.shape[1] + t * LANES, distance * distance if forest.method >= CENTROID else distance)


@bare
def _nearest_older(forest: _Forest, node: int) -> tuple[float, int, int, int, int]:
    """The heap entry of a node. A point looks at all other points."""
    rows, here = forest.rows, forest.place[node]
    is_point = node < forest.metric.n
    row = 0 if is_point else len(forest.node) - 1 - here
    if is_point:
        _measure(forest, node, row)
        forest.sizes[_MEASURED] = node
    newest = max(node, forest.metric.n)
    shortest, name, partner = np.finfo(np.float64).max, _GONE, _GONE
    for start, stop in _spans(forest):
        for first in range(start, stop, LANES):
            near = at_most(load(rows, row * rows.shape[1] + first) + load(forest.vacancy, first), spread(shortest))
            while near:
                other = first + first_lane(near)
                near &= near - 1
                distance = rows[row, other]
                is_better = distance < shortest or (distance == shortest and forest.name[other] < name)
                if is_better and other != here and forest.node[other] < newest:
                    shortest, name, partner = distance, forest.name[other], forest.node[other]
    return shortest, min(name, forest.name[here]), max(name, forest.name[here]), node, partner


@bare
def _merge(forest: _Forest, a: int, b: int, height: float, joined: int) -> bool:
    """Replace nodes a and b by `joined`; return whether a third node was as near to either."""
    n, width, sizes, rows = forest.metric.n, len(forest.node), forest.sizes, forest.rows
    if sizes[_MEASURED] == b:
        a, b = b, a
    if a < n and sizes[_MEASURED] != a:
        _measure(forest, a, 0)
    if b < n:
        _measure(forest, b, 1)
    sizes[_MEASURED] = _GONE
    name = min(forest.name[forest.place[a]], forest.name[forest.place[b]])
    na, nb = forest.weight[forest.place[a]], forest.weight[forest.place[b]]
    # A point first, while the row of a cluster that it joins is still kept up to date.
    if a < n:
        row_a = _take_point(forest, a, 0)
        row_b = _take_point(forest, b, 1) if b < n else _take_cluster(forest, b)
    else:
        row_b = _take_point(forest, b, 1) if b < n else _take_cluster(forest, b)
        row_a = _take_cluster(forest, a)

    row = forest.by_age[sizes[_CLUSTERS]]
    sizes[_CLUSTERS] += 1
    sizes[_ROWS] = max(sizes[_ROWS], row + 1)
    rival = spread(np.inf)
    for start, stop in _spans(forest):
        for first in range(start, stop, LANES):
            da, db = load(rows, row_a * width + first), load(rows, row_b * width + first)
            rival = min(min(da, db) + load(forest.vacancy, first), rival)
            count = load(forest.weight, first)
            store(rows, row * width + first, _lance_williams(forest.method, da, db, height, na, nb, count))
    here = width - 1 - row
    forest.node[here], forest.name[here], forest.weight[here], forest.vacancy[here] = joined, name, na + nb, 0.0
    forest.place[joined] = here
    return least(rival) <= height * _TIE


@bare
def _take_point(forest: _Forest, point: int, lent: int) -> int:
    """Complete the point's lent row from the clusters' rows, and give its place to the last point."""
    rows, width = forest.rows, len(forest.node)
    here, last = forest.place[point], forest.sizes[_POINTS] - 1
    for k in range(forest.sizes[_CLUSTERS]):
        row = forest.by_age[k]
        rows[lent, width - 1 - row] = rows[row, here]
        rows[row, here] = rows[row, last]
    for row in range(_LENT):
        rows[row, here] = rows[row, last]
    swap_points(forest.tiles, here, last)
    forest.node[here], forest.name[here] = forest.node[last], forest.name[last]
    forest.place[forest.node[here]] = here
    forest.place[point], forest.vacancy[last] = _GONE, np.inf
    forest.sizes[_POINTS] = last
    return lent


@bare
def _take_cluster(forest: _Forest, node: int) -> int:
    """Complete the cluster's row from those of newer clusters, and make it the first free row."""
    rows, width, by_age = forest.rows, len(forest.node), forest.by_age
    here = forest.place[node]
    own = width - 1 - here
    forest.sizes[_CLUSTERS] -= 1
    k = forest.sizes[_CLUSTERS]
    row, by_age[k] = by_age[k], own
    while row != own:
        rows[own, width - 1 - row] = rows[row, here]
        k -= 1
        row, by_age[k] = by_age[k], row
    forest.place[node], forest.vacancy[here] = _GONE, np.inf
    return own


@fused
def _lance_williams(method: int, da: Lanes, db: Lanes, height: float, na: float, nb: float, count: Lanes) -> Lanes:
    if method == COMPLETE:
        return max(da, db)
    if method == AVERAGE:
        return max((spread(na) * da + spread(nb) * db) / spread(na + nb), spread(height))
    if method == WEIGHTED:
        return (da + db) / spread(2.0)
    if method == CENTROID:
        return (spread(na) * da + spread(nb) * db - spread(na * nb * height / (na + nb))) / spread(na + nb)
    if method == MEDIAN:
        return (da + db) / spread(2.0) - spread(height / 4)
    weighted = (spread(na) + count) * da + (spread(nb) + count) * db - count * spread(height)
    return max(weighted / (spread(na + nb) + count), spread(height))
