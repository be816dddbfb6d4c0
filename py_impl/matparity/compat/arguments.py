"""Reading MATLAB-style arguments (dimensions, flags, sizes) and giving results their Python shape."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from matparity.errors import InvalidArgument

Dim = int | str | None

# MATLAB makes NaN and Inf without a warning.
quiet = np.errstate(all="ignore")


def numeric(x: ArrayLike) -> np.ndarray:
    array = np.asarray(x)
    if array.dtype.kind not in "fiubc":
        raise InvalidArgument(f"expected numbers, not {type(x).__name__} of {array.dtype}; convert it to a dense array")
    return array


def floating(x: ArrayLike) -> np.ndarray:
    array = numeric(x)
    return array if array.dtype.kind in "fc" else array.astype(np.float64)


def whole(value: Any, name: str, least: float = -np.inf) -> int:
    if type(value) is int and value >= least:
        return value
    array = np.asarray(value)
    if array.size != 1 or array.dtype.kind not in "fiub" or not float(array.item()).is_integer():
        raise InvalidArgument(f"{name} must be a whole number, not {value!r}")
    if array.item() < least:
        raise InvalidArgument(f"{name} must be at least {least}, not {value!r}")
    return int(array.item())


def dim_and_flag(dim: Dim, flag: str | None, flags: tuple[str, ...]) -> tuple[Dim, str]:
    """Let the flag stand in the place of `dim`, as in sum(x, 'omitnan'). The first of `flags` is the default."""
    if flag is None:
        return (None, dim) if isinstance(dim, str) and dim in flags else (dim, flags[0])
    if flag not in flags:
        raise InvalidArgument(f"unknown option {flag!r}; choose from {', '.join(flags)}")
    return dim, flag


def along(x: np.ndarray, dim: Dim) -> tuple[np.ndarray, int]:
    """`x` with enough axes to have dimension `dim`, and the axis of that dimension."""
    if dim is None:
        for axis, length in enumerate(x.shape):
            if length != 1:
                return x, axis
        return np.atleast_1d(x), 0
    if isinstance(dim, str) and dim == "all":
        return x.ravel(order="F"), 0
    axis = whole(dim, "dim (which counts from 1)", 1) - 1
    if x.ndim < 2 and axis < 2:
        return x.reshape(-1), 0
    if axis >= x.ndim:
        return x[..., np.newaxis], x.ndim
    return x, axis


def reducing(x: np.ndarray, dim: Dim) -> tuple[np.ndarray, int]:
    """Like `along`, with MATLAB's exception that sum([]) and its kin are scalars."""
    return along(x.ravel() if dim is None and x.shape == (0, 0) else x, dim)


def reduced(kept: np.ndarray, dim: Dim) -> Any:
    """Shape a reduction that still has its axis. A matrix with an explicit `dim` gives 1-D, even of length 1."""
    if kept.size == 1 and (kept.ndim == 1 or dim is None):
        return kept.flat[0]
    while kept.ndim > 2 and kept.shape[-1] == 1:
        kept = kept[..., 0]
    return kept.ravel() if kept.ndim == 2 and 1 in kept.shape else kept


def shape_of(size: tuple[Any, ...]) -> tuple[int, ...]:
    """The shape for the sizes of rand(), rand(n), rand(m, n, ...) or rand(shape). Only the last keeps a vector 2-D."""
    if not size:
        return ()
    is_shape = len(size) == 1 and np.ndim(size[0]) > 0
    shape = tuple([max(whole(length, "a size"), 0) for length in (size[0] if is_shape else size)])
    if is_shape:
        return shape
    if len(shape) == 1:
        return () if shape == (1,) else shape * 2
    while len(shape) > 2 and shape[-1] == 1:
        shape = shape[:-1]
    return (shape[0] * shape[1],) if len(shape) == 2 and 1 in shape else shape


def check_nargout(nargout: int, most: int) -> None:
    if not 1 <= nargout <= most:
        raise InvalidArgument(f"nargout must be from 1 to {most} here, not {nargout!r}")


def saturated(values: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """Whole `values` as the integer class `dtype`: NaN is 0, and what does not fit goes to the nearer limit."""
    limits = np.iinfo(dtype)
    too_high = values >= limits.max
    inside = np.where(too_high | np.isnan(values), 0, np.maximum(values, limits.min)).astype(dtype)
    return np.where(too_high, dtype.type(limits.max), inside)


def result_class(a: np.ndarray, b: np.ndarray) -> np.dtype:
    """The class of a binary operation: an integer class wins, then single. NumPy's default int stands for a double."""
    integers = {x.dtype for x in (a, b) if x.dtype.kind in "iu" and x.dtype != np.int64}
    if len(integers) > 1:
        raise InvalidArgument(f"MATLAB cannot combine {a.dtype} with {b.dtype}; convert one of them")
    if integers:
        return integers.pop()
    if np.float32 in (a.dtype, b.dtype):
        return np.dtype(np.complex64 if "c" in (a.dtype.kind, b.dtype.kind) else np.float32)
    return np.result_type(a, b)
