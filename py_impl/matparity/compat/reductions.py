"""Sums and what is built on them, added from first to last so that the bits are Octave's."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from matparity.compat.arguments import Dim, along, dim_and_flag, floating, numeric, quiet, reduced, reducing
from matparity.errors import InvalidArgument

NAN_FLAGS = ("includenan", "omitnan")


def _sequential_sum(x: np.ndarray, axis: int) -> np.ndarray:
    # NumPy sums pairwise only along the axis that is fastest in memory.
    is_slow_axis = (x.flags.c_contiguous and math.prod(x.shape[axis + 1 :]) > 1) or (
        x.flags.f_contiguous and math.prod(x.shape[:axis]) > 1
    )
    if is_slow_axis or x.shape[axis] < 3:
        return np.add.reduce(x, axis, keepdims=True, initial=0)
    # Adding 0 turns -0 into the +0 of a sum that starts from 0.
    return np.add.accumulate(x, axis)[(slice(None),) * axis + (slice(-1, None),)] + 0


def _terms(x: np.ndarray, axis: int, nanflag: str) -> tuple[np.ndarray, Any]:
    """The values to add, and how many of them count."""
    if nanflag == "includenan":
        return x, x.shape[axis]
    missing = np.isnan(x)
    return np.where(missing, 0, x), (~missing).sum(axis, keepdims=True).astype(x.real.dtype)


@quiet
def sum(x: ArrayLike, dim: Dim = None, nanflag: str | None = None) -> Any:
    """Integer classes are summed as doubles. A sum of logicals is a count, so it comes back as an integer."""
    dim, nanflag = dim_and_flag(dim, nanflag, NAN_FLAGS)
    x, axis = reducing(numeric(x), dim)
    if x.dtype.kind == "b":
        return reduced(x.sum(axis, keepdims=True), dim)
    terms, _ = _terms(floating(x), axis, nanflag)
    return reduced(_sequential_sum(terms, axis), dim)


@quiet
def mean(x: ArrayLike, dim: Dim = None, nanflag: str | None = None) -> Any:
    """The mean of no values is NaN."""
    dim, nanflag = dim_and_flag(dim, nanflag, NAN_FLAGS)
    x, axis = reducing(floating(x), dim)
    terms, count = _terms(x, axis, nanflag)
    return reduced(_sequential_sum(terms, axis) / count, dim)


@quiet
def var(x: ArrayLike, w: Any = 0, dim: Dim = None, nanflag: str | None = None) -> Any:
    """Divides by n-1 when `w` is 0 or [], and by n when it is 1. A vector `w` holds one weight for each value."""
    if isinstance(w, str) and w in NAN_FLAGS:
        w, nanflag = 0, w
    dim, nanflag = dim_and_flag(dim, nanflag, NAN_FLAGS)
    x, axis = reducing(floating(x), dim)
    w = numeric(0 if w is None else w)
    if w.size > 1:
        return reduced(_weighted_var(x, w, axis, nanflag), dim)
    if w.size and w.item() not in (0, 1):
        raise InvalidArgument(f"the second argument is 0 (divide by n-1) or 1 (by n), not {w}; dim comes third")
    terms, count = _terms(x, axis, nanflag)
    squares = _squares(x, _sequential_sum(terms, axis) / count, nanflag)
    return reduced(_sequential_sum(squares, axis) / (count if w.any() else count - (count > 1)), dim)


def _squares(x: np.ndarray, centre: np.ndarray, nanflag: str) -> np.ndarray:
    deviation = x - centre
    squares = (deviation * deviation.conj()).real
    return np.where(np.isnan(x), 0, squares) if nanflag == "omitnan" else squares


def _weighted_var(x: np.ndarray, w: np.ndarray, axis: int, nanflag: str) -> np.ndarray:
    if w.size != x.shape[axis] or (w < 0).any():
        raise InvalidArgument(f"w must hold {x.shape[axis]} weights, none of them negative")
    w = w.astype(x.real.dtype).reshape((-1,) + (1,) * (x.ndim - axis - 1))
    weights = np.where(np.isnan(x) & (nanflag == "omitnan"), 0, w)
    total = _sequential_sum(weights, axis)
    centre = _sequential_sum(weights * _terms(x, axis, nanflag)[0], axis) / total
    return _sequential_sum(weights * _squares(x, centre, nanflag), axis) / total


def std(x: ArrayLike, w: Any = 0, dim: Dim = None, nanflag: str | None = None) -> Any:
    """The square root of `var`, with the same arguments."""
    return np.sqrt(var(x, w, dim, nanflag))


@quiet
def prod(x: ArrayLike, dim: Dim = None) -> Any:
    x, axis = reducing(floating(x), dim)
    return reduced(np.multiply.reduce(x, axis, keepdims=True), dim)


@quiet
def cumsum(x: ArrayLike, dim: int | None = None) -> Any:
    """The result has the shape of `x`. An integer class is kept, and saturates."""
    x = numeric(x)
    lined_up, axis = along(x, dim)
    totals = np.cumsum(lined_up, axis)
    if x.dtype.kind in "iu" and x.dtype.itemsize < 8:
        totals = _saturate_running(totals, lined_up, axis)
    return totals.reshape(x.shape)[()]


def _saturate_running(totals: np.ndarray, terms: np.ndarray, axis: int) -> np.ndarray:
    limits = np.iinfo(terms.dtype)
    if limits.min < 0 and ((totals < limits.min) | (totals > limits.max)).any():
        # A signed total can leave the limit again, so each step depends on the one before.
        step = np.frompyfunc(lambda total, term: min(max(total + term, limits.min), limits.max), 2, 1)
        totals = step.accumulate(terms.astype(object), axis)
    return np.minimum(totals, limits.max).astype(terms.dtype)


def all(x: ArrayLike, dim: Dim = None) -> Any:
    x, axis = reducing(numeric(x), dim)
    return reduced(np.asarray(x.all(axis, keepdims=True)), dim)


def any(x: ArrayLike, dim: Dim = None) -> Any:
    """NaN does not count as true."""
    x, axis = reducing(numeric(x), dim)
    truth = x if x.dtype.kind == "b" else (x != 0) & ~np.isnan(x)
    return reduced(np.asarray(truth.any(axis, keepdims=True)), dim)
