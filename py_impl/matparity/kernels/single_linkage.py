"""Single linkage by Prim's algorithm, in memory linear in n.

In the order in which Prim's algorithm takes the points, every cluster is a run of neighbours, and the distance at which
a point was taken is the height at which its run joins the run before it.
"""

import heapq

import numpy as np
from numpy.typing import NDArray

from matparity.kernels.distances import EUCLIDEAN, SQUARED, Metric, swap_points, tiled, to_tile
from matparity.kernels.lanes import LANES, aligned, at_most, first_lane, least, load, spread, store
from matparity.kernels.runtime import bare, compiled

_STEPS_BETWEEN_INTERRUPTS = 512


def single_linkage(points: NDArray[np.float64], metric: Metric) -> NDArray[np.float64]:
    n = len(points)
    tiles = tiled(points)
    order, gap = np.arange(n), aligned(len(tiles) * LANES)
    gap[:] = np.inf
    ranking = metric._replace(code=SQUARED) if metric.code == EUCLIDEAN else metric
    for left in range(n - 1, 0, -_STEPS_BETWEEN_INTERRUPTS):
        _take_nearest(left, max(left - _STEPS_BETWEEN_INTERRUPTS, 0), ranking, tiles, order, gap)
    # The points were taken from the back, so heights[i] lies between points i and i + 1.
    heights = np.sqrt(gap[: n - 1]) if metric.code == EUCLIDEAN else gap[: n - 1]
    return _merge_runs(metric, tiled(points, order), order, heights, np.argsort(heights, kind="stable"))


@compiled
def _take_nearest(start: int, stop: int, metric: Metric, tiles: NDArray, order: NDArray, gap: NDArray) -> None:
    """The points before `left` are not yet taken, and `gap` is their distance to the nearest that is."""
    last_tile = np.empty(LANES)
    for left in range(start, stop, -1):
        whole_tiles = left // LANES
        nearest = spread(np.inf)
        for t in range(whole_tiles):
            distance = min(load(gap, t * LANES), to_tile(metric, tiles, left, tiles, t))
            store(gap, t * LANES, distance)
            nearest = min(nearest, distance)
        shortest = least(nearest)
        store(last_tile, 0, to_tile(metric, tiles, left, tiles, whole_tiles))
        for i in range(whole_tiles * LANES, left):
            gap[i] = min(gap[i], last_tile[i % LANES])
            shortest = min(shortest, gap[i])
        chosen = 0
        while not at_most(load(gap, chosen), spread(shortest)):
            chosen += LANES
        chosen += first_lane(at_most(load(gap, chosen), spread(shortest)))
        last = left - 1
        gap[chosen], gap[last] = gap[last], gap[chosen]
        order[chosen], order[last] = order[last], order[chosen]
        swap_points(tiles, chosen, last)


@compiled
def _merge_runs(metric: Metric, tiles: NDArray, order: NDArray, heights: NDArray, by_height: NDArray) -> NDArray:
    """Join runs level by level. `name`, `node` and `end` are kept at a run's start, and `start` at its end."""
    n = len(order)
    Z = np.empty((n - 1, 3))
    name, node, start, end = order.copy(), order + 1, np.arange(n), np.arange(1, n + 1)
    unreached = np.zeros(len(tiles), dtype=np.int64)
    row = 0
    while row < n - 1:
        height = heights[by_height[row]]
        # The gaps of this height chain runs together: (lowest name, first point, number of runs) for each chain.
        chains = [(0, 0, 0) for _ in range(0)]
        k = row
        while k < n - 1 and heights[by_height[k]] == height:
            first = run = start[by_height[k]]
            lowest, runs = name[first], 1
            while k < n - 1 and heights[by_height[k]] == height and by_height[k] + 1 == end[run]:
                run = end[run]
                lowest, runs, k = min(lowest, name[run]), runs + 1, k + 1
            heapq.heappush(chains, (lowest, first, runs))
        while chains:
            lowest, first, runs = heapq.heappop(chains)
            edges = np.full(runs + 1, first)
            for r in range(runs):
                edges[r + 1] = end[edges[r]]
            sequence = _joining_order(metric, tiles, height, edges, name, lowest, unreached)
            grown = node[sequence[0]]
            for run in sequence[1:]:
                Z[row, 0], Z[row, 1], Z[row, 2] = min(grown, node[run]), max(grown, node[run]), height
                row += 1
                grown = n + row
            name[first], node[first], end[first], start[edges[runs] - 1] = lowest, grown, edges[runs], first
    return Z


@compiled
def _joining_order(
    metric: Metric, tiles: NDArray, height: float, edges: NDArray, name: NDArray, lowest: int, unreached: NDArray
) -> NDArray:
    """The starts of the runs between `edges`, in the order in which the tie rule adds them to the lowest-named one.

    Two points are compared here only at the level where they join, so all levels together cost one pass over the pairs.
    """
    runs = len(edges) - 1
    sequence = edges[:runs].copy()
    if runs == 2:
        return sequence
    touching = [(lowest, r) for r in range(runs) if name[edges[r]] == lowest]
    _mark(unreached, edges[0], edges[runs], True)
    _mark(unreached, edges[touching[0][1]], edges[touching[0][1] + 1], False)
    open_tiles = np.arange(edges[0] // LANES, (edges[runs] - 1) // LANES + 1)
    open_count = len(open_tiles)
    for step in range(runs):
        _, joining = heapq.heappop(touching)
        sequence[step] = edges[joining]
        kept = 0
        for k in range(open_count):
            t = open_tiles[k]
            for i in range(edges[joining], edges[joining + 1]):
                if not unreached[t]:
                    break
                near = at_most(to_tile(metric, tiles, i, tiles, t), spread(height))
                while near & unreached[t]:
                    r = np.searchsorted(edges, t * LANES + first_lane(near & unreached[t]), side="right") - 1
                    _mark(unreached, edges[r], edges[r + 1], False)
                    heapq.heappush(touching, (name[edges[r]], r))
            open_tiles[kept] = t
            kept += unreached[t] != 0
        open_count = kept
    return sequence


@bare
def _mark(bits: NDArray, start: int, stop: int, value: bool) -> None:
    for t in range(start // LANES, (stop - 1) // LANES + 1):
        lanes = (1 << min(stop - t * LANES, LANES)) - (1 << max(start - t * LANES, 0))
        bits[t] = bits[t] | lanes if value else bits[t] & ~lanes
