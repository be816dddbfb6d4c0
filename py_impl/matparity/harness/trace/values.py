"""Whether a variable holds the same thing on the two sides, at some point in the middle of a run."""

from collections.abc import Iterator
from typing import Any, Literal

import numpy as np

from matparity.errors import MatparityError
from matparity.harness.closeness import Gap, Magnitude, equal, floating, largest, measure
from matparity.harness.rules import Rule
from matparity.harness.structure import Unlike, as_array, fitted, leaves
from matparity.values import Handle, Opaque, is_numeric

Keenness = Literal["coarse", "fine", "bits"]
"""What counts as a difference: more than rounding at the inputs' scale, at the element's own scale, or any at all."""


def is_comparable(ours: Any, theirs: Any) -> bool:
    return not isinstance(ours, Handle | Opaque) and not isinstance(theirs, Handle | Opaque)


def arrays(ours: Any, theirs: Any, is_growing: bool) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    """As `leaves`, but a row may meet a column, and an array still being filled is compared where both have it."""
    array = as_array(theirs) if is_numeric(ours) else None
    if array is None:
        if is_growing and isinstance(theirs, list) and isinstance(ours, np.ndarray) and min(ours.shape) <= 1:
            ours, theirs = ours.reshape(1, -1)[:, : len(theirs)], theirs[: ours.size]
        try:
            yield from leaves(ours, theirs, "")
        except Unlike:
            is_filled = isinstance(theirs, list) and not any(isinstance(item, Opaque) for item in theirs)
            if is_filled or not is_growing:
                raise
        except MatparityError:
            return
        return
    shaped = fitted(ours.shape, array)
    if shaped is None and (np.squeeze(array).shape == np.squeeze(ours).shape or ours.size == array.size == 0):
        shaped = array.reshape(ours.shape)
    if shaped is not None:
        yield "", ours, shaped
    elif not is_growing:
        yield from leaves(ours, array, "")
    elif ours.size and array.size:
        yield "", *_overlap(ours, array)


def _overlap(ours: np.ndarray, theirs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    if theirs.ndim < 2:
        theirs = theirs.reshape((-1, 1) if ours.shape[1] == 1 else (1, -1))
    rank = max(ours.ndim, theirs.ndim)
    ours, theirs = (side.reshape(side.shape + (1,) * (rank - side.ndim)) for side in (ours, theirs))
    corner = tuple(map(slice, np.minimum(ours.shape, theirs.shape)))
    return ours[corner], theirs[corner]


def gap_between(ours: np.ndarray, theirs: np.ndarray, keenness: Keenness, magnitude: Magnitude) -> Gap | None:
    """None if they are identical."""
    if equal(ours, theirs).all():
        return None
    gap = measure(Rule(), ours, theirs, magnitude)
    if keenness == "coarse" and gap.ceiling:
        return Gap(ours, theirs, gap.error, max(gap.ceiling, 1e-11 * largest(ours)))
    return gap if keenness != "bits" else Gap(ours, theirs, gap.error, 0.0)


def counts_from_zero(ours: np.ndarray, theirs: np.ndarray) -> bool:
    return (
        bool(ours.size)
        and ours.dtype != bool
        and np.array_equal(ours, floating(theirs) + 1)
        and not np.any(ours.real % 1)
    )


def is_true(condition: Any) -> bool:
    """As MATLAB's `if` has it."""
    return bool(np.size(condition)) and (
        isinstance(condition, str)
        or bool(
            np.all(
                as_array(condition)
                if is_numeric(condition)
                else condition.toarray()
                if hasattr(condition, "toarray")
                else True
            )
        )
    )
