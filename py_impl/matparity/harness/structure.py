"""Matching the structure of a MATLAB value with a Python one, down to pairs of arrays of one shape."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from matparity.errors import MatparityError
from matparity.values import CLASS_NAMES, Handle, Opaque, cell, is_numeric, is_sparse

_LARGEST_DENSE = 1_000_000


class Unlike(Exception):
    """Two values differ in kind, shape or text, at `path`."""

    def __init__(self, path: str, difference: str) -> None:
        self.path, self.difference = path, difference


def describe(value: Any) -> str:
    if isinstance(value, Opaque):
        return value.class_name
    if isinstance(value, str):
        return repr(value if len(value) <= 60 else value[:57] + "...")
    if isinstance(value, dict):
        return f"a struct of {', '.join(map(str, value)) or 'no fields'}"
    if isinstance(value, list | tuple):
        return f"a {type(value).__name__} of {len(value)}"
    if not hasattr(value, "shape"):
        return f"a {type(value).__name__}"
    kind = {"O": "cell", "U": "char", "V": "struct", "c": "complex"}.get(value.dtype.kind) or CLASS_NAMES.get(
        value.dtype
    )
    size = "x".join(map(str, value.shape)) if value.ndim > 1 else f"1-D ({value.size})" if value.ndim else "scalar"
    return f"{size} {kind or value.dtype}"


def _unlike(path: str, ours: Any, theirs: Any) -> Unlike:
    return Unlike(path, f"MATLAB side {describe(ours)}, Python {describe(theirs)}")


def fitted(shape: tuple[int, ...], theirs: np.ndarray) -> np.ndarray | None:
    """`theirs` in a MATLAB shape, if it has that shape: 1-D is a row or a column, and nothing is broadcast."""
    if theirs.shape == shape:
        return theirs
    if theirs.ndim < 2:
        fits = len(shape) == 2 and (
            (1 in shape and theirs.size == shape[0] * shape[1]) or (shape, theirs.size) == ((0, 0), 0)
        )
    else:
        fits = theirs.shape[: len(shape)] == shape and set(theirs.shape[len(shape) :]) == {1}
    return theirs.reshape(shape) if fits else None


def as_array(value: Any) -> np.ndarray | None:
    """The numbers in a port's value, if that is all it holds."""
    if isinstance(value, list | tuple) or getattr(value, "dtype", None) == "O":
        try:
            value = np.array(value.tolist() if isinstance(value, np.ndarray) else value)
        except ValueError:
            return None
    return value if is_numeric(value) else None


def leaves(ours: Any, theirs: Any, path: str) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    """Every numeric array in the reference's value, with its path and the port's array in the same shape."""
    if is_sparse(ours) or is_sparse(theirs):
        yield path, *_sparse_pair(ours, theirs, path)
    elif is_numeric(ours):
        array = as_array(theirs)
        if array is None or (shaped := fitted(ours.shape, array)) is None:
            raise _unlike(path, ours, theirs if array is None else array)
        yield path, ours, shaped
    elif isinstance(ours, Opaque) or (isinstance(ours, Handle) and not isinstance(theirs, Handle)):
        kind = ours.class_name if isinstance(ours, Opaque) else "function handle"
        raise MatparityError(f"{path} is a {kind}, which cannot be compared; leave it out with `-> NAME ignore`")
    elif isinstance(ours, Handle):
        if "".join(ours.text.lstrip("@").split()) != "".join(theirs.text.lstrip("@").split()):
            raise Unlike(path, f"MATLAB side {ours.text}, Python {theirs.text}")
    elif isinstance(ours, dict):
        yield from _struct_leaves(ours, theirs, path)
    elif isinstance(ours, str) or ours is None or ours.dtype.kind == "U":
        if ours is None or _rows_of_text(ours) != _rows_of_text(theirs):
            raise _unlike(path, ours, theirs)
    else:
        items = _items(theirs, ours.shape)
        if items is None:
            raise _unlike(path, ours, theirs)
        our_items, brackets = (ours, "{}") if ours.dtype == object else (_records(ours), "()")
        for position, pair in enumerate(zip(our_items.ravel(order="F"), items.ravel(order="F"), strict=True), 1):
            yield from leaves(*pair, f"{path}{brackets[0]}{position}{brackets[1]}")


def _struct_leaves(ours: dict[str, Any], theirs: Any, path: str) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    if (items := _items(theirs, (1, 1))) is not None:  # a struct array that happens to have one element
        theirs = items.item()
    if not isinstance(theirs, dict) or ours.keys() != theirs.keys():
        raise _unlike(path, ours, theirs)
    for name, value in ours.items():
        yield from leaves(value, theirs[name], f"{path}.{name}")


def _records(array: np.ndarray) -> np.ndarray:
    fields = array.dtype.names or ()
    return cell([{name: record[name] for name in fields} for record in array.ravel(order="F")], array.shape)


def _items(value: Any, shape: tuple[int, ...]) -> np.ndarray | None:
    """A port's list, list of rows or array of objects, as an object array of the given shape."""
    if isinstance(value, list | tuple):
        is_table = len(shape) == 2 and len(value) == shape[0] != shape[0] * shape[1]
        if is_table and all(isinstance(row, list | tuple) and len(row) == shape[1] for row in value):
            return cell([item for row in value for item in row], shape[::-1]).T
        return fitted(shape, cell(value, (len(value),)))
    if isinstance(value, np.ndarray) and value.dtype.kind in "OUV":
        return fitted(shape, _records(value) if value.dtype.names else value.astype(object))
    return None


def _rows_of_text(value: Any) -> list[str] | None:
    if isinstance(value, np.ndarray) and value.dtype.kind in "UO":
        is_characters = value.dtype == "U1" and value.ndim > 1
        if is_characters and value.ndim > 2:
            return [str(value.shape), "".join(value.flat)]
        value = (
            ["".join(character or "\0" for character in row) for row in value]
            if is_characters
            else value.ravel().tolist()
        )
    rows = [value] if isinstance(value, str) else value
    return list(rows) if isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows) else None


def _sparse_pair(ours: Any, theirs: Any, path: str) -> tuple[np.ndarray, np.ndarray]:
    if is_sparse(ours) and is_sparse(theirs) and ours.shape == theirs.shape and np.prod(ours.shape) > _LARGEST_DENSE:
        stored = ((ours != 0) + (theirs != 0)).nonzero()
        dense = [np.asarray(side.tocsr()[stored]).reshape(-1, 1) for side in (ours, theirs)]
    else:
        sides = [side if is_sparse(side) else as_array(side) for side in (ours, theirs)]
        if len({None if side is None else np.prod(side.shape) for side in sides}) > 1:
            raise _unlike(path, ours, theirs)
        dense = [side.toarray() if is_sparse(side) else side for side in (ours, theirs)]
    return next(leaves(dense[0], dense[1], path))[1:]
