"""Keeping each row with its nearest centre while measuring as few distances as possible.

Two filters stand before the port's arithmetic, and neither can change a label.

Bounds (Hamerly's, as one number a row): a row's slack is how much nearer it is to its own centre than to any other.
When centres move, the slack of all rows of a cluster falls by at most the same amount, which is added to the cluster's
`drift`; centres too far off to matter add nothing. A row is looked at again only when the drift has used up its slack.

Screen: in many dimensions a single-precision matrix product brackets every squared distance. Only centres whose
brackets overlap the best one are then measured in double precision, and in the port's order if it is still close.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from matparity.kernels.centroid_steps import TILE, block_rows, fetch_ahead, gap_to, gaps_to, gather_columns
from matparity.kernels.runtime import compiled, in_blocks, inlined

_SCREEN_FROM = 6
"""Columns."""

_SAFETY = 1e-8
"""Relative padding of the bounds, far above the rounding of any distance."""

_UNDERFLOW = 1e-150


class Assignment:
    """`idx` holds each row's label from 1, and `counts` each cluster's size. A row's `expiry` is the drift at which its
    slack is used up. `moves` holds the rows that last moved, above their old labels.

    `total_ceiling` bounds the total squared distance of the first assignment, and `reach` the length of every row.
    """

    def __init__(self, X: NDArray, targets: NDArray, cityblock: bool) -> None:
        self.X, self.targets, self.cityblock = X, targets, cityblock
        self.idx = np.zeros(len(X), dtype=np.int64)
        self.expiry = np.zeros(len(X))
        self.drift = np.zeros(len(targets) + 1)
        self.moves, visits, self._extremes, self.total_ceiling, _ = self._sweep(0.0)
        self.counts = visits[1:]
        self.reach = np.max(np.linalg.norm(targets, axis=1) + self._extremes[0, 1:]) * (1 + _SAFETY) + _UNDERFLOW

    def follow(self, targets: NDArray, error: float = 0.0) -> NDArray | None:
        """Move the rows that are strictly nearer to another of the new targets. Return the clusters that changed.

        If the targets may be off by `error`, and that could change a label, move nothing and return None.
        """
        _add_drift(self.targets, targets, self.cityblock, self.drift, *self._extremes)
        self.targets = targets
        moves, visits, extremes, _, least_slack = self._sweep(2 * error)
        if error and not least_slack > 2 * error:
            self.idx[moves[0]] = moves[1]
            self.expiry[:] = -np.inf
            return None
        self.moves = moves
        changed = self._recount(*moves)
        all_visited = visits == np.append(0, self.counts)
        self._extremes = np.where(all_visited, extremes, np.maximum(extremes, self._extremes))
        return changed

    def earlier_labels(self) -> NDArray:
        """The labels before the last `follow`."""
        idx = self.idx.copy()
        idx[self.moves[0]] = self.moves[1]
        return idx

    def replace_labels(self, idx: NDArray) -> None:
        earlier = self.earlier_labels()
        rows = np.flatnonzero(idx != self.idx)
        old_labels = self.idx[rows]
        self.idx[rows], self.expiry[rows] = idx[rows], -np.inf
        self._recount(rows, old_labels)
        self.moves = np.array([np.flatnonzero(idx != earlier), earlier[idx != earlier]])

    def _recount(self, rows: NDArray, old_labels: NDArray) -> NDArray:
        left, joined = (np.bincount(idx, minlength=len(self.drift))[1:] for idx in (old_labels, self.idx[rows]))
        self.counts += joined - left
        return np.flatnonzero(left + joined) + 1

    def _sweep(self, margin: float) -> tuple[NDArray, NDArray, NDArray, float, float]:
        n, d = self.X.shape
        screened = d >= _SCREEN_FROM and not self.cityblock
        screen = _screen_for(self.targets) if screened else _NO_SCREEN
        state = self.idx, self.expiry, self.drift, margin
        block = max(block_rows(d), 4 * TILE, n // 16)
        blocks = in_blocks(_reassign, n, block, self.X, self.targets, self.cityblock, screened, screen, *state)
        moves, visits, extremes, ceilings, slacks = zip(*blocks, strict=True)
        return np.hstack(moves), np.sum(visits, axis=0), np.max(extremes, axis=0), sum(ceilings), min(slacks)


@compiled
def _add_drift(old: NDArray, new: NDArray, cityblock: bool, drift: NDArray, radius: NDArray, latest: NDArray) -> None:
    shifts = np.zeros(len(new))
    for j in range(len(new)):
        if not np.isnan(new[j, 0]):
            shifts[j] = (_length(gap_to(old, j, new, j, cityblock), cityblock) + _UNDERFLOW) * (1 + _SAFETY)
    radius[1:] += shifts
    rivals = np.argsort(-shifts)
    for own in range(len(new)):
        most_slack, loss = latest[own + 1] - drift[own + 1], 0.0
        for rival in rivals:
            if shifts[own] + shifts[rival] <= loss:
                break
            if rival != own and not np.isnan(new[rival, 0]):
                # No row is nearer to the rival than the distance between the centres less the cluster's radius.
                apart = _length(gap_to(new, own, new, rival, cityblock), cityblock)
                lead = apart * (1 - _SAFETY) - 2 * (radius[own + 1] + _UNDERFLOW) * (1 + _SAFETY)
                loss = max(loss, min(shifts[own] + shifts[rival], most_slack - lead))
        drift[own + 1] = (drift[own + 1] + loss) * (1 + 1e-15)


@inlined
def _length(gap: float, cityblock: bool) -> float:
    return gap if cityblock else np.sqrt(gap)


Screen = tuple[NDArray, float, NDArray, NDArray, float]


def _screen_for(targets: NDArray) -> Screen:
    """An origin and scale that suit single precision; the targets in those terms as columns, times -2; their
    squared lengths; and the error of a squared distance, as a share of its two ends' squared lengths."""
    alive = ~np.isnan(targets[:, 0])
    origin = np.sort(targets[alive], axis=0)[np.count_nonzero(alive) // 2]
    centred = np.where(alive[:, None], targets - origin, 0)
    scale = 1 / min(max(float(np.abs(centred).max()), 1e-100), 1e300)
    centred *= scale
    lengths = np.where(alive, (centred**2).sum(axis=1), np.inf)
    return (
        origin,
        scale,
        (-2 * centred.T).astype(np.float32, order="C"),
        lengths,
        (targets.shape[1] + 12) * 2.0**-24 * 1.1,
    )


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
    margin: float,
) -> tuple[NDArray, NDArray, NDArray, float, float]:
    """Visit the rows whose slack is down to `margin`. Return the moves; for each cluster, the number of visits, and the
    largest distance above the latest expiry among them; the sum of the upper bounds; and the least slack."""
    X, idx, expiry = X[start:stop], idx[start:stop], expiry[start:stop]
    due = np.empty(len(X), dtype=np.uint32)
    total = np.uintp(0)
    for i in range(len(X)):
        due[total] = i
        total += np.uintp(not expiry[i] > drift[np.uintp(idx[i])] + margin)
    due = due[:total]

    moves = np.empty((2, len(due) if idx[0] else 0), dtype=np.int64)
    moved, ceiling, least_slack = 0, 0.0, np.inf
    visits, extremes = np.zeros(len(drift), dtype=np.int64), np.zeros((2, len(drift)))
    nearest, best, second, slack = np.empty(TILE, dtype=np.int64), np.empty(TILE), np.empty(TILE), np.empty(TILE)
    for first in range(0, len(due), TILE):
        rows = due[first : first + TILE]
        if screened:
            _screen(X, rows, targets, screen, nearest, best, second)
        else:
            _scan(X, rows, targets, cityblock, nearest, best, second)
        for b in range(len(rows)):
            upper, lower = _length(best[b], cityblock), _length(min(second[b], 1e300), cityblock)
            slack[b] = lower * (1 - _SAFETY) - upper * (1 + _SAFETY) - _UNDERFLOW
        for b in range(len(rows)):
            i, label = rows[b], nearest[b] + 1
            if idx[i] and label != idx[i]:
                if best[b] == second[b] and gap_to(X, i, targets, idx[i] - 1, cityblock) == best[b]:
                    label = idx[i]
                else:
                    moves[0, moved], moves[1, moved] = start + i, idx[i]
                    moved += 1
            home = np.uintp(label)
            idx[i], expiry[i] = label, slack[b] + drift[home]
            visits[home] += 1
            if best[b] > extremes[0, home]:
                extremes[0, home] = best[b]
            if expiry[i] > extremes[1, home]:
                extremes[1, home] = expiry[i]
            ceiling += best[b]
            least_slack = min(least_slack, slack[b])
    for j in range(len(drift)):
        extremes[0, j] = _length(extremes[0, j], cityblock)
    return moves[:, :moved].copy(), visits, extremes, ceiling, least_slack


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
        fetch_ahead(X, rows, b, len(rows))
        i, length = rows[b], 0.0
        for c in range(X.shape[1]):
            value = (X[i, c] - origin[c]) * scale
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
    # BLAS is faster without transposed factors, which for wide rows repays a copy of the small result.
    products = np.dot(points, weights).T.copy() if 2 * len(targets) < X.shape[1] else np.dot(weights.T, points.T)
    offsets = (target_lengths * (1 - error)).astype(np.float32)
    leaders = np.zeros(count, dtype=np.int32)
    least, next_least = np.full(count, np.inf, dtype=np.float32), np.full(count, np.inf, dtype=np.float32)
    for j in range(len(targets)):
        _rank(products[j], offsets[j], count, np.int32(j), leaders, least, next_least)  # type: ignore[arg-type]

    unscale = 1 / scale / scale
    for b in range(count):
        below, above = lengths[b] * (1 - error) - 1e-30, lengths[b] * (1 + error) + 1e-30
        upper = least[b] + 2 * error * target_lengths[leaders[b]] + above
        lower = next_least[b] + below
        overflows = not (lengths[b] < 1e30 and upper * unscale < 1e300)
        if lower > upper and not overflows:
            nearest[b], best[b], second[b] = leaders[b], upper * unscale, lower * unscale
            continue
        for in_order in (False, True):
            nearest[b], best[b], second[b] = 0, np.inf, np.inf
            for j in range(len(targets)):
                lower = products[j, b] + offsets[j] + below
                if lower > upper and not overflows:
                    second[b] = min(second[b], lower * unscale)
                elif not np.isnan(targets[j, 0]):
                    gap = (
                        gap_to(X, rows[b], targets, j, False) if in_order else _gap_in_any_order(X, rows[b], targets, j)
                    )
                    second[b] = min(second[b], max(best[b], gap))
                    if gap < best[b]:
                        nearest[b], best[b] = j, gap
            if second[b] > best[b] * (1 + _SAFETY) + _UNDERFLOW**2:
                break


@partial(compiled, fastmath={"reassoc"})
def _gap_in_any_order(X: NDArray, i: int, targets: NDArray, j: int) -> float:
    total = 0.0
    for c in range(X.shape[1]):
        gap = X[i, c] - targets[j, c]
        total += gap * gap
    return total
