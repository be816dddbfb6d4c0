"""An order that keeps near points together, and a tree of bounding boxes over its tiles.

The order decides only how tight the boxes are, never an answer.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matparity.kernels.lanes import LANES
from matparity.kernels.runtime import bare, compiled, in_blocks

_SAMPLE = 32


class Boxes(NamedTuple):
    """Box t is around tile t. Each higher level follows, starting at a multiple of LANES; the last box is the root."""

    low: NDArray[np.float64]
    high: NDArray[np.float64]
    """The corners, laid out as tiles of points."""
    parent: NDArray[np.int64]
    first_child: NDArray[np.int64]
    children: NDArray[np.int64]


def boxes_around(tiles: NDArray[np.float64], n: int) -> Boxes:
    sizes = [len(tiles)]
    while len(sizes) == 1 or sizes[-1] > 1:
        sizes.append(-(-sizes[-1] // LANES))
    starts = np.cumsum([0] + [size + -size % LANES for size in sizes])
    low, high = np.zeros((2, starts[-1] // LANES, tiles.shape[1], LANES))
    parent, first_child, children = np.zeros((3, starts[-2] + 1), dtype=np.int64)
    parent[-1] = -1
    for level, size in enumerate(sizes):
        boxes = slice(starts[level], starts[level] + size)
        below = sizes[level - 1] if level else n
        children[boxes] = np.minimum(below - LANES * np.arange(size), LANES)
        first_child[boxes] = (starts[level - 1] if level else 0) + LANES * np.arange(size)
        if level:
            parent[starts[level - 1] : starts[level - 1] + below] = starts[level] + np.arange(below) // LANES
        inner_low, inner_high = (low, high) if level else (tiles, tiles)
        _enclose(boxes.start, boxes.stop, inner_low, inner_high, Boxes(low, high, parent, first_child, children))
    return Boxes(low, high, parent, first_child, children)


@bare
def _enclose(start: int, stop: int, inner_low: NDArray, inner_high: NDArray, boxes: Boxes) -> None:
    for box in range(start, stop):
        group = boxes.first_child[box] // LANES
        for c in range(inner_low.shape[1]):
            low, high = np.inf, -np.inf
            for lane in range(boxes.children[box]):
                low, high = min(low, inner_low[group, c, lane]), max(high, inner_high[group, c, lane])
            boxes.low[box // LANES, c, box % LANES], boxes.high[box // LANES, c, box % LANES] = low, high


def compact_order(points: NDArray[np.float64]) -> NDArray[np.int64]:
    """Halve the points along their widest column, again and again, always at the edge of a box."""
    readable = np.ascontiguousarray(points).view()
    readable.flags.writeable = False
    order, keys = np.arange(len(points)), np.empty(len(points))
    block = LANES**3
    _halve(0, len(points), readable, order, keys, block)
    in_blocks(_halve, len(points), block, readable, order, keys, LANES)
    return order


@compiled
def _halve(start: int, stop: int, points: NDArray, order: NDArray, keys: NDArray, smallest: int) -> None:
    ranges = [(start, stop)]
    while ranges:
        start, stop = ranges.pop()
        if stop - start <= smallest:
            continue
        unit = LANES
        while unit * LANES < stop - start:
            unit *= LANES
        middle = start + (stop - start + unit - 1) // unit // 2 * unit
        column = _widest_column(points, order, start, stop)
        for i in range(start, stop):
            keys[i] = points[order[i], column]
        _select(keys, order, start, stop, middle)
        ranges.append((start, middle))
        ranges.append((middle, stop))


@bare
def _widest_column(points: NDArray, order: NDArray, start: int, stop: int) -> int:
    column, widest = 0, 0.0
    for c in range(points.shape[1]):
        low, high = np.inf, -np.inf
        for i in range(start, stop, max((stop - start) // _SAMPLE, 1) | 1):
            low, high = min(low, points[order[i], c]), max(high, points[order[i], c])
        if high - low > widest:
            column, widest = c, high - low
    return column


@bare
def _select(keys: NDArray, order: NDArray, start: int, stop: int, middle: int) -> None:
    """Quickselect: afterwards no key before `middle` is above a key from `middle` on."""
    scatter = 1
    while start < middle < stop:
        scatter = scatter * 48271 % 2147483647
        size = stop - start
        a, b, c = keys[start + scatter % size], keys[start + size // 2], keys[start + scatter // 7 % size]
        pivot = max(min(a, b), min(max(a, b), c))
        edge = _partition(keys, order, start, stop, pivot)
        if edge == start:
            edge = _partition(keys, order, start, stop, np.nextafter(pivot, np.inf))
            if edge >= middle:
                return
        if edge <= middle:
            start = edge
        else:
            stop = edge


@bare
def _partition(keys: NDArray, order: NDArray, start: int, stop: int, pivot: float) -> int:
    """Move the keys below `pivot` to the front, without a branch to mispredict."""
    edge = np.uint64(start)
    for i in range(np.uint64(start), np.uint64(stop)):
        key = keys[i]
        keys[i], keys[edge] = keys[edge], key
        order[i], order[edge] = order[edge], order[i]
        edge += np.uint64(key < pivot)
    return int(np.int64(edge))
