"""The small steps of K-means, compiled. Each has the bits of the port with its name.

Every sum keeps the port's order; the speed comes from running several independent sums side by side.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from matparity.kernels.runtime import compiled, in_blocks, inlined
from matparity.ports import kmeans_centres as centres_port
from matparity.ports.own_distances import unit_centres

TILE = 256
"""Rows handled at once: a few columns of them stay in the first-level cache."""

_BLOCK_VALUES = 2**18


def block_rows(d: int) -> int:
    """Rows that a thread takes at a time."""
    return max(_BLOCK_VALUES // d // TILE, 1) * TILE


def read_only(X: NDArray) -> NDArray:
    """X in the one form that the kernels are compiled for."""
    view = np.ascontiguousarray(X).view()
    view.flags.writeable = False
    return view


def is_angular(distance: str) -> bool:
    return distance in ("cosine", "correlation")


def targets_of(C: NDArray, distance: str) -> NDArray:
    """The points from which gaps are measured: the centres, or their directions."""
    return np.array(unit_centres(C) if is_angular(distance) else C, order="C")


@intrinsic
def _prefetch(typing_context: Any, address: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer, flag, flag, flag])
        prefetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(prefetch, [builder.inttoptr(arguments[0], pointer), flag(0), flag(3), flag(1)])

    return types.void(types.intp), generate


@inlined
def fetch_ahead(X: NDArray, rows: NDArray, b: int, count: int) -> None:
    """Ask for a row that will be needed soon: the processor cannot predict a walk that skips rows."""
    ahead = b + 2 + 512 // X.shape[1]
    if ahead < count:
        address = np.intp(X.ctypes.data) + np.intp(rows[ahead]) * X.strides[0]
        for offset in range(0, X.strides[0], 64):
            _prefetch(address + offset)


@inlined
def term(gap: float, cityblock: bool) -> float:
    return abs(gap) if cityblock else gap * gap


@inlined
def gap_to(X: NDArray, i: int, targets: NDArray, j: int, cityblock: bool) -> float:
    total = 0.0
    for c in range(X.shape[1]):
        total += term(X[i, c] - targets[j, c], cityblock)
    return total


@inlined
def gather_columns(X: NDArray, rows: NDArray, count: int, columns: NDArray) -> None:
    for c in range(X.shape[1]):
        for b in range(count):
            columns[c, b] = X[np.uintp(rows[b]), c]


@inlined
def gaps_to(columns: NDArray, count: int, targets: NDArray, j: int, cityblock: bool, gaps: NDArray) -> None:
    """`gap_to` for a tile of rows at once."""
    target = targets[j, 0]
    for b in range(count):
        gaps[b] = term(columns[0, b] - target, cityblock)
    for c in range(1, len(columns)):
        target = targets[j, c]
        for b in range(count):
            gaps[b] += term(columns[c, b] - target, cityblock)


def own_distances(X: NDArray, C: NDArray, idx: NDArray | int, distance: str) -> NDArray:
    if isinstance(idx, int):
        C, idx = C[idx - 1 : idx], np.empty(0, dtype=np.int64)
    X, own = read_only(X), np.empty(len(X))
    in_blocks(_own_gaps, len(X), block_rows(X.shape[1]), X, targets_of(C, distance), idx, distance == "cityblock", own)
    return own / 2 if is_angular(distance) else own


@inlined
def _target_of(idx: NDArray, i: int) -> int:
    return np.uintp(idx[i] - 1 if len(idx) else 0)  # type: ignore[return-value]


@compiled
def _own_gaps(start: int, stop: int, X: NDArray, targets: NDArray, idx: NDArray, cityblock: bool, own: NDArray) -> None:
    X, idx, own = X[start:stop], idx[start:stop], own[start:stop]
    for four in range(len(X) // 4):
        i = 4 * four
        j0, j1, j2, j3 = _target_of(idx, i), _target_of(idx, i + 1), _target_of(idx, i + 2), _target_of(idx, i + 3)
        gap0 = gap1 = gap2 = gap3 = 0.0
        for c in range(X.shape[1]):
            gap0 += term(X[i, c] - targets[j0, c], cityblock)
            gap1 += term(X[i + 1, c] - targets[j1, c], cityblock)
            gap2 += term(X[i + 2, c] - targets[j2, c], cityblock)
            gap3 += term(X[i + 3, c] - targets[j3, c], cityblock)
        own[i], own[i + 1], own[i + 2], own[i + 3] = gap0, gap1, gap2, gap3
    for i in range(len(X) // 4 * 4, len(X)):
        own[i] = gap_to(X, i, targets, _target_of(idx, i), cityblock)


def centre_distances(X: NDArray, C: NDArray, distance: str) -> NDArray:
    X, D = read_only(X), np.empty((len(X), len(C)))
    in_blocks(_all_gaps, len(X), block_rows(X.shape[1]), X, targets_of(C, distance), distance == "cityblock", D)
    return np.divide(D, 2, out=D) if is_angular(distance) else D


@compiled
def _all_gaps(start: int, stop: int, X: NDArray, targets: NDArray, cityblock: bool, D: NDArray) -> None:
    columns, gaps = np.empty((X.shape[1], TILE)), np.empty(TILE)
    for first in range(start, stop, TILE):
        count = min(TILE, stop - first)
        gather_columns(X, np.arange(first, first + count), count, columns)
        for j in range(len(targets)):
            gaps_to(columns, count, targets, j, cityblock, gaps)
            for b in range(count):
                D[first + b, j] = gaps[b]


@compiled
def sum_by_label(values: NDArray, idx: NDArray, k: int) -> NDArray:
    sums = np.zeros(k)
    for i in range(len(idx)):
        sums[np.uintp(idx[i] - 1)] += values[i]
    return sums


@compiled
def row_at_share(weights: NDArray, u: float) -> int:
    total = 0.0
    for i in range(len(weights)):
        total += weights[i]
    cumulative = 0.0
    for i in range(len(weights)):
        cumulative += weights[i]
        if not cumulative <= u * total:
            return i
    return int(u * len(weights))


def kmeans_centres(X: NDArray, idx: NDArray, clusters: NDArray, distance: str) -> tuple[NDArray, NDArray]:
    C, leeway = np.empty((len(clusters), X.shape[1])), np.zeros((len(clusters), X.shape[1]))

    def medians(start: int, stop: int) -> None:
        C[start:stop], leeway[start:stop] = centres_port.kmeans_centres(X, idx, clusters[start:stop], distance)

    if distance == "cityblock":
        in_blocks(medians, len(clusters), 1)
    else:
        # A sum cannot be split by rows, so threads share out the clusters; each then has to read all the labels.
        shares = 1 if X.size < _BLOCK_VALUES else min(1 + X.shape[1] // 8, 2 + X.shape[1] // 64)
        in_blocks(_means, len(clusters), -(-len(clusters) // shares), read_only(X), idx, clusters, C)
    return C, leeway


@compiled
def _means(start: int, stop: int, X: NDArray, idx: NDArray, clusters: NDArray, C: NDArray) -> None:
    # Slot 0 stands for every cluster that is not wanted; the last entry covers all labels above the wanted ones.
    slots = np.zeros(clusters.max() + 2, dtype=np.uintp)
    for j in range(start, stop):
        slots[clusters[j]] = j - start + 1
    sums, counts = np.zeros((stop - start + 1, X.shape[1])), np.zeros(stop - start + 1, dtype=np.int64)
    rows, homes = np.empty(4 * TILE, dtype=np.uintp), np.empty(4 * TILE, dtype=np.uintp)
    for first in range(0, len(X), len(rows)):
        labels = idx[first : first + len(rows)]
        if X.shape[1] == 2:
            _add_all(X[first:], labels, slots, sums, counts, 2)
            continue
        if X.shape[1] < 5:
            _add_all(X[first:], labels, slots, sums, counts, X.shape[1])
            continue
        count = np.uintp(0)
        for b in range(len(labels)):
            home = slots[np.uintp(min(labels[b], len(slots) - 1))]
            rows[count], homes[count] = first + b, home
            count += np.uintp(home > 0)
        for b in range(np.intp(count)):
            fetch_ahead(X, rows, b, np.intp(count))  # type: ignore[arg-type]
            i, home = rows[b], homes[b]
            counts[home] += 1
            for c in range(X.shape[1]):
                sums[home, c] += X[i, c]
    for j in range(start, stop):
        for c in range(X.shape[1]):
            C[j, c] = sums[j - start + 1, c] / counts[j - start + 1] if counts[j - start + 1] else np.nan


@inlined
def _add_all(X: NDArray, labels: NDArray, slots: NDArray, sums: NDArray, counts: NDArray, d: int) -> None:
    """For narrow rows, adding the unwanted ones to slot 0 is cheaper than picking out the wanted."""
    for i in range(len(labels)):
        home = slots[np.uintp(min(labels[i], len(slots) - 1))]
        counts[home] += 1
        for c in range(d):
            sums[home, c] += X[i, c]
