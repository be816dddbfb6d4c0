"""Keeping each row with its nearest centre while measuring as few distances as possible.

Two filters stand before the port's arithmetic, and neither can change a label.

Bounds (Hamerly's, as one number a row): a row's slack is how much nearer it is to its own centre than to any other.
When centres move, the slack of all rows of a cluster falls by at most the same amount, which is added to the cluster's
`drift`. A row is looked at again only when the drift has used up its slack.

Screen: in many dimensions a single-precision matrix product brackets every squared distance. Only centres whose
brackets overlap the best one are then measured exactly.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from matparity.kernels.centroid_steps import TILE, block_rows, gap_to, gaps_to, gather_columns
from matparity.kernels.runtime import compiled, in_blocks, inlined

_SCREEN_FROM = 6
"""Columns."""

_SAFETY = 1e-8
"""Relative padding of the bounds, far above the rounding of any distance."""

_UNDERFLOW = 1e-150


class Assignment:
    """`idx` holds each row's label from 1, and `counts` each cluster's size."""

    def __init__(self, X: NDArray, targets: NDArray, cityblock: bool) -> None:
        self.X, self.targets, self.cityblock = X, targets, cityblock
        self.idx = np.zeros(len(X), dtype=np.int64)
        self.expiry = np.zeros(len(X))
        self.drift = np.zeros(len(targets) + 1)
        self._moves: list[NDArray] = []
        self.total_ceiling = sum(self._sweep())
        """At least the total squared distance of the first assignment."""
        self.counts = np.bincount(self.idx, minlength=len(targets) + 1)[1:]

    def follow(self, targets: NDArray) -> NDArray:
        """Move the rows that are strictly nearer to another of the new targets. Return the clusters that changed."""
        _add_drift(self.targets, targets, self.cityblock, self.drift)
        self.targets = targets
        self._sweep()
        return self._recount(*self._moves[0])

    def earlier_labels(self) -> NDArray:
        """The labels before the last `follow`."""
        idx = self.idx.copy()
        for rows, labels in self._moves:
            idx[rows] = labels
        return idx

    def replace_labels(self, idx: NDArray) -> None:
        rows = np.flatnonzero(idx != self.idx)
        self._moves.insert(0, np.array([rows, self.idx[rows]]))
        self.idx[rows], self.expiry[rows] = idx[rows], -np.inf
        self._recount(*self._moves[0])

    def _recount(self, rows: NDArray, old_labels: NDArray) -> NDArray:
        left, joined = (np.bincount(idx, minlength=len(self.drift))[1:] for idx in (old_labels, self.idx[rows]))
        self.counts += joined - left
        return np.flatnonzero(left + joined) + 1

    def _sweep(self) -> list[float]:
        n, d = self.X.shape
        screened = d >= _SCREEN_FROM and not self.cityblock
        screen = _screen_for(self.targets) if screened else _NO_SCREEN
        arguments = self.X, self.targets, self.cityblock, screened, screen, self.idx, self.expiry, self.drift
        blocks = in_blocks(_reassign, n, max(block_rows(d), 4 * TILE, n // 16), *arguments)
        self._moves = [np.hstack([moves for moves, _ in blocks])]
        return [ceiling for _, ceiling in blocks]


@compiled
def _add_drift(old: NDArray, new: NDArray, cityblock: bool, drift: NDArray) -> None:
    shifts = np.zeros(len(new))
    for j in range(len(new)):
        gap = gap_to(old, j, new, j, cityblock)
        if gap >= 0:  # a dropped cluster's is NaN
            shifts[j] = ((gap if cityblock else np.sqrt(gap)) + _UNDERFLOW) * (1 + _SAFETY)
    farthest = np.argmax(shifts)
    largest, runner_up = shifts[farthest], 0.0
    for j in range(len(new)):
        if j != farthest:
            runner_up = max(runner_up, shifts[j])
    for j in range(len(new)):
        drift[j + 1] = (drift[j + 1] + shifts[j] + (runner_up if j == farthest else largest)) * (1 + 1e-15)


Screen = tuple[NDArray, float, NDArray, NDArray, float]


def _screen_for(targets: NDArray) -> Screen:
    """An origin and scale that suit single precision; the targets in those terms, times -2; their squared lengths;
    and the error of a squared distance, as a share of the sum of its two ends' squared lengths."""
    alive = ~np.isnan(targets[:, 0])
    origin = np.sort(targets[alive], axis=0)[np.count_nonzero(alive) // 2]
    centred = np.where(alive[:, None], targets - origin, 0)
    scale = 1 / min(max(float(np.abs(centred).max()), 1e-100), 1e300)
    centred *= scale
    lengths = np.where(alive, (centred**2).sum(axis=1), np.inf)
    return origin, scale, (-2 * centred).astype(np.float32), lengths, (targets.shape[1] + 12) * 2.0**-24 * 1.1


_NO_SCREEN = _screen_for(np.zeros((1, 1)))


@compiled
def _reassign(
    start: int,
    stop: int,
    X: NDArray,
    targets: NDArray,
    cityblock: bool,
    screened: bool,
    screen: Screen,
    idx: NDArray,
    expiry: NDArray,
    drift: NDArray,
) -> tuple[NDArray, float]:
    """Return the rows that moved above their old labels, and the sum of the visited rows' upper bounds."""
    X, idx, expiry = X[start:stop], idx[start:stop], expiry[start:stop]
    due = np.empty(len(X), dtype=np.uint32)
    total = np.uintp(0)
    for i in range(len(X)):
        due[total] = i
        total += np.uintp(not expiry[i] > drift[np.uintp(idx[i])])
    due = due[:total]

    moves = np.empty((2, len(due) if idx[0] else 0), dtype=np.int64)
    moved, ceiling = 0, 0.0
    nearest, best, second, slack = np.empty(TILE, dtype=np.int64), np.empty(TILE), np.empty(TILE), np.empty(TILE)
    for first in range(0, len(due), TILE):
        rows = due[first : first + TILE]
        if screened:
            _screen(X, rows, targets, screen, nearest, best, second)
        else:
            _scan(X, rows, targets, cityblock, nearest, best, second)
        for b in range(len(rows)):
            upper, lower = best[b], min(second[b], 1e300)
            if not cityblock:
                upper, lower = np.sqrt(upper), np.sqrt(lower)
            slack[b] = lower * (1 - _SAFETY) - upper * (1 + _SAFETY) - _UNDERFLOW
        for b in range(len(rows)):
            i, label = rows[b], nearest[b] + 1
            if idx[i] and label != idx[i]:
                if best[b] == second[b] and gap_to(X, i, targets, idx[i] - 1, cityblock) == best[b]:
                    label = idx[i]
                else:
                    moves[0, moved], moves[1, moved] = start + i, idx[i]
                    moved += 1
            idx[i], expiry[i] = label, slack[b] + drift[np.uintp(label)]
            ceiling += best[b]
    return moves[:, :moved].copy(), ceiling


@inlined
def _rank(values: NDArray, offset: float, count: int, j: int, nearest: NDArray, best: NDArray, second: NDArray) -> None:
    for b in range(count):
        value, leader, chaser, label = values[b] + offset, best[b], second[b], nearest[b]
        loser = leader if value < leader else value
        second[b] = loser if loser < chaser else chaser
        nearest[b] = j if value < leader else label
        best[b] = min(leader, value)


@compiled
def _scan(
    X: NDArray, rows: NDArray, targets: NDArray, cityblock: bool, nearest: NDArray, best: NDArray, second: NDArray
) -> None:
    """Each row's first nearest target, and its two least distances."""
    columns, gaps = np.empty((X.shape[1], TILE)), np.empty(TILE)
    gather_columns(X, rows, len(rows), columns)
    nearest[:], best[:], second[:] = 0, np.inf, np.inf
    for j in range(len(targets)):
        if not np.isnan(targets[j, 0]):
            gaps_to(columns, len(rows), targets, j, cityblock, gaps)
            _rank(gaps, 0.0, len(rows), j, nearest, best, second)


@partial(compiled, fastmath={"reassoc"})
def _to_single(X: NDArray, rows: NDArray, origin: NDArray, scale: float, points: NDArray, lengths: NDArray) -> None:
    for b in range(len(rows)):
        i, length = rows[b], np.float32(0)
        for c in range(X.shape[1]):
            value = np.float32((X[i, c] - origin[c]) * scale)
            points[b, c] = value
            length += value * value
        lengths[b] = length


@compiled
def _screen(
    X: NDArray, rows: NDArray, targets: NDArray, screen: Screen, nearest: NDArray, best: NDArray, second: NDArray
) -> None:
    """Like `_scan`, but where the winner is clear `best` is only an upper bound and `second` a lower one."""
    origin, scale, weights, target_lengths, error = screen
    count = len(rows)
    points, lengths = np.empty((count, X.shape[1]), dtype=np.float32), np.empty(count)
    _to_single(X, rows, origin, scale, points, lengths)
    products = np.dot(weights, points.T)
    offsets = (target_lengths * (1 - error)).astype(np.float32)
    leaders = np.zeros(count, dtype=np.int32)
    least, next_least = np.full(count, np.inf, dtype=np.float32), np.full(count, np.inf, dtype=np.float32)
    for j in range(len(targets)):
        _rank(products[j], offsets[j], count, np.int32(j), leaders, least, next_least)  # type: ignore[arg-type]

    unscale = 1 / scale / scale
    for b in range(count):
        below, above = lengths[b] * (1 - 2 * error) - 1e-30, lengths[b] * (1 + 2 * error) + 1e-30
        upper = least[b] + 2 * error * target_lengths[leaders[b]] + above
        lower = next_least[b] + below
        overflows = not (lengths[b] < 1e30 and upper * unscale < 1e300)
        if lower > upper and not overflows:
            nearest[b], best[b], second[b] = leaders[b], upper * unscale, lower * unscale
            continue
        nearest[b], best[b], second[b] = 0, np.inf, np.inf
        for j in range(len(targets)):
            if np.isnan(targets[j, 0]):
                continue
            lower = products[j, b] + offsets[j] + below
            if lower > upper and not overflows:
                second[b] = min(second[b], lower * unscale)
                continue
            gap = gap_to(X, rows[b], targets, j, False)
            second[b] = min(second[b], max(best[b], gap))
            if gap < best[b]:
                nearest[b], best[b] = j, gap
