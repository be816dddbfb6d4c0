"""MATLAB's randn: a 256-layer ziggurat over pairs of MT19937 words.

A pair is a candidate, and 98.5% of candidates are accepted as they stand. The others use up the pairs after them as
uniforms. No word is drawn that the values do not use, so the generator is left exactly where MATLAB's would be.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from typing import Any

import numpy as np

R = 3.6541528853610088
FEWEST_IN_BULK = 48
MOST_IN_BULK = 1 << 15  # keeps the temporaries in the processor's cache

Words = Callable[[int], Any]


@cache
def _tables() -> tuple[list[float], list[float]]:
    def density(x: float) -> float:
        return math.exp(-x * x / 2)

    area = R * density(R) + math.sqrt(math.pi / 2) * math.erfc(R / math.sqrt(2))
    edges = [0.0] * 255 + [R, area / density(R)]
    for i in range(254, 0, -1):
        edges[i] = math.sqrt(-2 * math.log(area / edges[i + 1] + density(edges[i + 1])))
    return [float(f"{x:.15g}") for x in edges], [float(f"{density(x):.15g}") for x in edges]


def _uniform(a: Any, b: Any) -> Any:
    return ((a >> 5) * 2**26 + (b >> 6)) * 2.0**-53


def _candidate(a: Any, b: Any, edges: Any) -> tuple[Any, Any]:
    """The value, and its layer counted from 0."""
    layer = b >> 24
    return (((a >> 3 << 24) | (b & 0xFFFFFF)) * 2.0**-52 - 1) * edges[layer + 1], layer


def _under_curve(z: Any, layer: Any, u: Any, heights: Any) -> Any:
    return heights[layer + 1] + u * (heights[layer] - heights[layer + 1]) < np.exp(-z * z / 2)


def _tail(z: float, pairs: Iterator[Any]) -> tuple[float, int]:
    """A value beyond R, and the number of pairs that it took."""
    used = 0
    while True:
        t = math.log(_uniform(*next(pairs))) / R
        used += 2
        if -2 * math.log(_uniform(*next(pairs))) > t * t:
            return (t - R if z < 0 else R - t), used


def pairs_of(words: Words) -> Iterator[list[int]]:
    return iter(lambda: words(2).tolist(), None)


def normal(pairs: Iterator[Any]) -> float:
    edges, heights = _tables()
    while True:
        a, b = next(pairs)
        z, layer = _candidate(a, b, edges)
        if abs(z) <= edges[layer]:
            return z
        if layer == 255:
            return _tail(z, pairs)[0]
        if _under_curve(z, layer, _uniform(*next(pairs)), heights):
            return z


def normals(words: Words, count: int) -> np.ndarray:
    values = np.empty(count)
    fresh = pairs_of(words)
    done = 0
    while count - done >= FEWEST_IN_BULK:
        pairs = words(2 * min(count - done, MOST_IN_BULK)).view(np.int64).reshape(-1, 2)
        found, used = _bulk(pairs)
        values[done : done + len(found)] = found
        done += len(found)
        if used < len(pairs):
            values[done] = normal(chain(pairs[used:].tolist(), fresh))
            done += 1
    values[done:] = [normal(fresh) for _ in range(count - done)]
    return values


def _bulk(pairs: np.ndarray) -> tuple[np.ndarray, int]:
    """The values that `pairs` give, and the place of the candidate that needs more pairs than there are."""
    edges, heights = _table_arrays()
    z, layer = _candidate(pairs[:, 0], pairs[:, 1], edges)
    accepted = np.abs(z) <= edges[layer]

    (slow,) = (~accepted).nonzero()
    following = pairs.take(slow + 1, axis=0, mode="clip")
    accepted[slow] = _under_curve(z[slow], layer[slow], _uniform(following[:, 0], following[:, 1]), heights)
    ends = slow + 2
    for k in (layer[slow] == 255).nonzero()[0]:
        try:
            z[slow[k]], used = _tail(z[slow[k]], iter(pairs[slow[k] + 1 :]))
        except StopIteration:
            used = len(pairs)
        accepted[slow[k]], ends[k] = True, slow[k] + 1 + used

    live = _not_used_up(slow, ends)
    slow, ends = slow[live], ends[live]
    used = len(pairs)
    if len(slow) and ends[-1] > used:
        used, slow, ends = slow[-1], slow[:-1], ends[:-1]
    accepted[slow + 1] = False
    for k in (ends > slow + 2).nonzero()[0]:
        accepted[slow[k] + 1 : ends[k]] = False
    return z[:used][accepted[:used]], used


@cache
def _table_arrays() -> np.ndarray:
    return np.array(_tables())


def _not_used_up(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Which slow candidates are real ones, and not uniforms of a real one before them."""
    live = np.ones(len(starts), bool)
    while True:
        free = starts[1:] >= np.maximum.accumulate(ends * live)[:-1]
        if (free == live[1:]).all():
            return live
        live[1:] = free
