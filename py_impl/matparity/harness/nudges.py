"""Telling rounding from a real difference, by seeing how the reference itself moves when its inputs move a few ULP."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from matparity.harness.cases import Case
from matparity.harness.closeness import Gap, Magnitude, distance, floating, largest
from matparity.harness.compare import GROSS, Mismatch, gaps
from matparity.harness.structure import Unlike
from matparity.octave.outcome import Outcome
from matparity.values import is_sparse

FIRST_NUDGES = range(4)
FURTHER_NUDGES = range(4, 48)
JITTERS = range(48, 72, 2)
"""These leave the inputs alone and move what the reference computes, for loops that magnify their own rounding."""
_ULPS = np.array([-4, -3, -2, -1, 1, 2, 3, 4])
_ABOUT_AS_FAR = 16
_CANCELS_AS_MUCH = 64


def is_dyadic(array: np.ndarray) -> np.ndarray:
    """Where numbers are so short in binary (whole numbers, halves, ...) that sums and products of them are exact."""
    scaled = floating(array) * 1024
    return ((scaled == np.round(scaled)) & (np.abs(scaled) < 2.0**40)) | ~np.isfinite(scaled)


class Nudger:
    """Even-numbered nudges move every real input. Odd ones move only the inputs that are not exact in binary."""

    def __init__(self, constants: Sequence[float]) -> None:
        numbers = np.array(constants, float)
        # An input that equals the code's own 0.3 is on that boundary exactly, as 0.5 would be.
        self.pinned = np.concatenate([numbers, -numbers])[np.tile(~is_dyadic(numbers), 2)]

    def nudged(self, case: Case, nudge: int) -> Case | None:
        """None if there is nothing to move."""
        if nudge in JITTERS:
            return replace(case, nudge=nudge)
        rng = np.random.default_rng([case.seed, nudge])
        values = tuple(self._moved(value, rng, only_inexact=nudge % 2 == 1) for value in case.values)
        is_unmoved = all(new is old for new, old in zip(values, case.values, strict=True))
        return None if is_unmoved else replace(case, values=values, nudge=nudge)

    def _moved(self, value: Any, rng: np.random.Generator, only_inexact: bool) -> Any:
        if isinstance(value, dict | list):
            items = list(value.values() if isinstance(value, dict) else value)
            moved = [self._moved(item, rng, only_inexact) for item in items]
            if all(new is old for new, old in zip(moved, items, strict=True)):
                return value
            return dict(zip(value, moved, strict=True)) if isinstance(value, dict) else moved
        if is_sparse(value):
            matrix = value.tocsc(copy=True)
            entries = self._moved(matrix.data, rng, only_inexact)
            return (
                value
                if entries is matrix.data
                else type(matrix)((entries, matrix.indices, matrix.indptr), matrix.shape)
            )
        if not isinstance(value, float | complex | np.ndarray | np.inexact) or np.asarray(value).dtype.kind not in "fc":
            return value
        array = np.asarray(value)
        free = np.isfinite(array) & (array != 0)
        if self.pinned.size:
            free &= ~np.isin(array, self.pinned)
        if not (free & ~is_dyadic(array) if only_inexact else free).any():
            return value
        steps = _ULPS[rng.integers(len(_ULPS), size=array.shape)]
        return np.where(free, array + steps * np.spacing(np.abs(array)), array).astype(array.dtype)[()]


def explain(
    mismatch: Mismatch, reference: Outcome, samples: dict[int, Outcome], can_nudge: bool
) -> Literal["cancels", "sensitive"] | None:
    """What the reference's answers to nudged inputs say about a mismatch; None leaves it a difference."""
    moves = {nudge: _move(mismatch, reference, sample) for nudge, sample in samples.items()}
    inexact_moves = [move for nudge, move in moves.items() if nudge % 2 and move is not None]
    gap = mismatch.gap
    if gap is None:
        return "sensitive" if any(isinstance(move, Unlike) for move in inexact_moves) else None
    arrays = [move for move in moves.values() if isinstance(move, Gap) and move.error.shape == gap.error.shape]
    error = gap.error[gap.wrong]
    wobble = np.max([move.error[gap.wrong] for move in arrays], axis=0) if arrays else np.zeros(len(error))
    if mismatch.is_discrete:
        return "sensitive" if _jumps(mismatch, inexact_moves) else None
    if (error <= gap.ceiling).all():
        is_confirmed = (error <= _CANCELS_AS_MUCH * wobble).all()
        # With no real input to move, the other elements of the output are the only witness of its scale.
        if is_confirmed or (not can_nudge and error.max() <= 1e-14 * largest(gap.ours)):
            return "cancels"
    is_covered = (error <= np.maximum(_ABOUT_AS_FAR * wobble, np.minimum(gap.ceiling, _CANCELS_AS_MUCH * wobble))).all()
    is_slight = mismatch.error <= GROSS * max(largest(gap.ours), gap.ceiling * 1e12)
    if is_covered and (is_slight or _scatters(gap, arrays)):
        return "sensitive"
    return "sensitive" if not is_slight and _jumps(mismatch, inexact_moves) else None


def _move(mismatch: Mismatch, reference: Outcome, sample: Outcome) -> Gap | Unlike | None:
    """How a nudged answer differs from the reference's at the place of the mismatch; None if it is the same."""
    if sample.raised or mismatch.output not in sample.values:
        return Unlike(mismatch.path, "raised")
    try:
        found = dict(gaps(mismatch.output, mismatch.rule, (reference.values, sample.values), Magnitude()))
    except Unlike as unlike:
        return unlike
    return found.get(mismatch.path)


def _jumps(mismatch: Mismatch, moves: list[Gap | Unlike]) -> bool:
    """Whether some nudge moved a wrong element (for labels, any element) about as far as the port is from it."""
    gap = mismatch.gap
    assert gap is not None
    where = slice(None) if mismatch.rule.name in ("labels", "subspace") else gap.wrong
    far = 1 if mismatch.rule.is_discrete else min(mismatch.error, largest(gap.ours) or 1) / _ABOUT_AS_FAR
    return any(
        isinstance(move, Unlike) or move.error.shape != gap.error.shape or move.error[where].max() >= far
        for move in moves
    )


def _scatters(gap: Gap, moves: list[Gap]) -> bool:
    """Whether nudged answers land all over, as an ill-conditioned problem's do, and not on the two sides of a tie."""
    ours, theirs = gap.ours[gap.wrong], gap.theirs[gap.wrong]
    if is_dyadic(ours).all() or is_dyadic(theirs).all():
        return False
    near = GROSS * gap.error[gap.wrong].max()
    elsewhere = sum(
        all(distance(side, move.theirs[gap.wrong]).max() > near for side in (ours, theirs)) for move in moves
    )
    return elsewhere >= max(len(moves) / 2, 8)
