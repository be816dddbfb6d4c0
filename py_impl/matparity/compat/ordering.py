"""Functions that rank or locate values. Their indices count from 1."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from matparity.compat.arguments import (
    Dim,
    along,
    check_nargout,
    dim_and_flag,
    numeric,
    quiet,
    reduced,
    reducing,
    result_class,
    whole,
)
from matparity.compat.elementwise import as_class
from matparity.compat.reductions import NAN_FLAGS
from matparity.errors import InvalidArgument


def min(a: ArrayLike, b: Any = None, dim: Dim = None, nanflag: str | None = None, *, nargout: int = 1) -> Any:
    """min(a), min(a, [], dim) or the elementwise min(a, b). NaN is skipped, and the first of equal values wins."""
    return _extreme(numeric(a), b, dim, nanflag, nargout, smallest=True)


def max(a: ArrayLike, b: Any = None, dim: Dim = None, nanflag: str | None = None, *, nargout: int = 1) -> Any:
    """max(a), max(a, [], dim) or the elementwise max(a, b). NaN is skipped, and the first of equal values wins."""
    return _extreme(numeric(a), b, dim, nanflag, nargout, smallest=False)


def _extreme(a: np.ndarray, b: Any, dim: Dim, nanflag: str | None, nargout: int, smallest: bool) -> Any:
    dim, nanflag = dim_and_flag(dim, nanflag, NAN_FLAGS[::-1])
    if not (b is None or (isinstance(b, list | tuple) and not b)):
        if dim is not None or nargout != 1:
            raise InvalidArgument("comparing two arrays takes no dim and gives no index; for those, pass [] second")
        return _elementwise_extreme(a, numeric(b), nanflag, smallest)
    check_nargout(nargout, 2)
    a, axis = along(a, dim)
    if a.shape[axis] == 0:
        values, index = a, np.empty(a.shape, np.intp)
    else:
        index = _extreme_index(_magnitude(a), axis, nanflag, smallest)
        values = a[index] if a.ndim == 1 else np.take_along_axis(a, index, axis)
    return reduced(values, dim) if nargout == 1 else (reduced(values, dim), reduced(index + 1, dim))


def _extreme_index(key: np.ndarray, axis: int, nanflag: str, smallest: bool) -> np.ndarray:
    if nanflag == "omitnan" and key.dtype.kind == "f" and np.isnan(key).any():
        best = (np.fmin if smallest else np.fmax).reduce(key, axis, keepdims=True)
        return (key == best).argmax(axis, keepdims=True)
    return key.argmin(axis, keepdims=True) if smallest else key.argmax(axis, keepdims=True)


def _elementwise_extreme(a: np.ndarray, b: np.ndarray, nanflag: str, smallest: bool) -> Any:
    dtype = result_class(a, b)
    if dtype.kind in "fc":
        a, b = as_class(a, dtype), as_class(b, dtype)
    keeps_a = _magnitude(a) <= _magnitude(b) if smallest else _magnitude(a) >= _magnitude(b)
    keeps_a = keeps_a | np.isnan(b if nanflag == "omitnan" else a)
    return np.where(keeps_a, as_class(a, dtype), as_class(b, dtype))[()]


def _magnitude(x: np.ndarray) -> np.ndarray:
    return np.abs(x) if x.dtype.kind == "c" else x


def sort(x: ArrayLike, dim: Dim = None, direction: str | None = None, *, nargout: int = 1) -> Any:
    """Stable in both directions, with NaN as the largest value. The results have the shape of `x`."""
    check_nargout(nargout, 2)
    dim, direction = dim_and_flag(dim, direction, ("ascend", "descend"))
    x = numeric(x)
    lined_up, axis = along(x, dim if dim is None else whole(dim, "dim"))
    if direction == "ascend":
        order = _ascending_order(lined_up, axis)
    else:
        order = lined_up.shape[axis] - 1 - np.flip(_ascending_order(np.flip(lined_up, axis), axis), axis)
    values = np.take_along_axis(lined_up, order, axis).reshape(x.shape)[()]
    return values if nargout == 1 else (values, (order + 1).reshape(x.shape)[()])


def _ascending_order(x: np.ndarray, axis: int) -> np.ndarray:
    if x.dtype.kind == "c":
        return np.lexsort((np.angle(x), np.abs(x)), axis)
    return x.argsort(axis, kind="stable")


@quiet
def median(x: ArrayLike, dim: Dim = None, nanflag: str | None = None) -> Any:
    """An integer class is kept, so the middle of two values is rounded."""
    dim, nanflag = dim_and_flag(dim, nanflag, NAN_FLAGS)
    x, axis = reducing(numeric(x), dim)
    if x.shape[axis] == 0:
        return reduced(x.sum(axis, keepdims=True) * np.nan, dim)
    ordered = np.sort(x, axis) if x.dtype.kind != "c" else sort(x, axis + 1)
    count = (~np.isnan(x)).sum(axis, keepdims=True)
    low, high = (np.take_along_axis(ordered, place, axis) * 1.0 for place in ((count - 1) // 2, count // 2))
    middle = np.where(np.isinf(low + high), low / 2 + high / 2, (low + high) / 2)
    if nanflag == "includenan":
        middle[count < x.shape[axis]] = np.nan
    return reduced(middle if x.dtype == np.int64 else as_class(middle, x.dtype), dim)


def find(x: ArrayLike, n: int | None = None, direction: str = "first", *, nargout: int = 1) -> Any:
    """Column-major positions of the nonzeros, as 1-D. `nargout=2` gives rows and columns, and 3 adds the values."""
    check_nargout(nargout, 3)
    _, direction = dim_and_flag(None, direction, ("first", "last"))
    x = numeric(x)
    flat = x.ravel(order="F")
    (found,) = flat.nonzero()
    if n is not None:
        n = whole(n, "n", 1)
        found = found[:n] if direction == "first" else found[-n:]
    if nargout == 1:
        return found + 1
    if x.ndim == 1:
        raise InvalidArgument("rows and columns of a 1-D array are ambiguous; pass x[:, None] or x[None, :]")
    columns, rows = np.divmod(found, x.shape[0] if x.ndim else 1)
    return (rows + 1, columns + 1, flat[found])[:nargout]
