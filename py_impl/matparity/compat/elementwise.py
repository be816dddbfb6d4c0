"""Rounding and remainders."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from matparity.compat.arguments import numeric, quiet, result_class, saturated, whole
from matparity.errors import InvalidArgument


@quiet
def round(x: ArrayLike, digits: int = 0) -> Any:
    """Halves go away from zero."""
    x = numeric(x)
    if x.dtype.kind == "c":
        return round(x.real, digits) + 1j * round(x.imag, digits)
    if whole(digits, "digits"):
        scale = float(np.float64(10) ** abs(digits))
        rounded = round(x * scale) / scale if digits > 0 else round(x / scale) * scale
        return np.where(np.isfinite(rounded), rounded, x)[()]
    if x.dtype.kind != "f":
        return x.copy()[()]
    # floor(x + 0.5) would be wrong just below a half, where the addition itself rounds up.
    truncated = np.trunc(x)
    return truncated + np.copysign(np.abs(x - truncated) >= 0.5, x)


def fix(x: ArrayLike) -> Any:
    x = numeric(x)
    if x.dtype.kind == "c":
        return fix(x.real) + 1j * fix(x.imag)
    return np.trunc(x) if x.dtype.kind == "f" else x.copy()[()]


@quiet
def mod(x: ArrayLike, y: ArrayLike) -> Any:
    """The sign follows `y`, mod(x, 0) is x, and mod(0.3, 0.1) is 0."""
    x, y = _operands(x, y)
    remainder = _remainder(x, y, np.floor, y) if x.dtype.kind == "f" else np.mod(x, y)
    return np.where(y == 0, x, remainder)[()]


@quiet
def rem(x: ArrayLike, y: ArrayLike) -> Any:
    """The sign follows `x`, and rem(x, 0) is NaN (0 in an integer class)."""
    x, y = _operands(x, y)
    if x.dtype == np.int64 and not y.all():
        x, y = x.astype(np.float64), y.astype(np.float64)
    return _remainder(x, y, np.trunc, x)[()] if x.dtype.kind == "f" else np.fmod(x, y)


def _operands(x: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    x, y = numeric(x), numeric(y)
    dtype = result_class(x, y)
    if dtype.kind == "c":
        raise InvalidArgument("mod and rem need real numbers")
    if dtype.kind == "b":
        dtype = np.dtype(np.int64)
    return as_class(x, dtype), as_class(y, dtype)


def _remainder(x: np.ndarray, y: np.ndarray, to_whole: np.ufunc, sign: np.ndarray) -> np.ndarray:
    quotient = x / y
    nearest = np.rint(quotient)
    divides = (y != np.rint(y)) & (np.abs((quotient - nearest) / nearest) < np.finfo(x.dtype).eps)
    remainder = np.where(divides, 0, x - y * to_whole(quotient))
    return np.where(x == y, remainder, np.copysign(remainder, sign))


def as_class(x: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """Convert as MATLAB does: to an integer class by rounding and saturating."""
    if dtype.kind in "iu" and x.dtype != dtype and x.dtype.kind != "b":
        return saturated(np.asarray(round(x.astype(np.float64))), dtype)
    return x.astype(dtype, copy=False)
