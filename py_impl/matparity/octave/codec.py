"""Lists of values as bytes that keep class, size and bits. runtime/mp_pack.m and mp_unpack.m are the other side.

The header, in little-endian doubles, is the count, each value's kind, each one's rank, and all their sizes. One pool
for each of the twelve plain kinds follows, its arrays end to end in column order, so that Octave handles a whole
batch in a few vectorised calls. The parts of all other values follow as one more packed list.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np

from matparity.errors import InvalidArgument, MatparityError
from matparity.values import Handle, Opaque, cell, is_sparse

_POOLS = [np.dtype(code) for code in ("f8", "f4", "?", "S1", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8")]
_KINDS = {dtype: kind for kind, dtype in enumerate(_POOLS, 1)}
_LOGICAL, _CHAR = 3, 4
_CELL, _STRUCT, _HANDLE, _COMPLEX, _SPARSE, _OPAQUE = range(13, 19)
_MAX_DEPTH = 100
_MAX_SIZE = 2**27


class Undecodable(MatparityError):
    pass


def pack(values: Sequence[Any], depth: int = 0) -> bytes:
    if depth > _MAX_DEPTH:
        raise InvalidArgument(f"cells and structs may nest at most {_MAX_DEPTH // 2} deep")
    kinds, ranks = [], []
    sizes: list[int] = []
    parts: list[Any] = []
    pools: dict[int, list[bytes]] = {}
    for value in values:
        kind = _KINDS.get(value.dtype) if type(value) is np.ndarray else None
        if kind is None:
            kind, shape, content = _take_apart(value)
        else:
            shape, content = value.shape, value.tobytes("F")
        kinds.append(kind)
        ranks.append(len(shape))
        sizes += shape
        if kind < _CELL:
            pools.setdefault(kind, []).append(content)
        else:
            parts += content
    header = np.array([len(kinds), *kinds, *ranks, *sizes], "<f8").tobytes()
    nested = pack(parts, depth + 1) if max(kinds, default=0) >= _CELL else b""
    return b"".join([header, *(chunk for kind in sorted(pools) for chunk in pools[kind]), nested])


def _take_apart(value: Any) -> tuple[int, tuple[int, ...], Any]:
    if isinstance(value, str):
        encoded = value.encode(errors="surrogateescape")
        return _CHAR, (1, len(encoded)) if encoded else (0, 0), encoded
    if isinstance(value, dict):
        return _STRUCT, (1, 1), [_column(list(value)), _column(list(value.values()))]
    if isinstance(value, Handle):
        return _HANDLE, (1, 1), [value.text]
    if isinstance(value, Opaque):
        return _OPAQUE, (0, 0), [value.class_name]
    if is_sparse(value):
        entries = value.reshape((1, *value.shape)[-2:]).tocsc().tocoo()
        data = entries.data.astype({"b": bool, "c": complex}.get(entries.dtype.kind, float))
        triplets = [entries.row + 1.0, entries.col + 1.0, data]
        return _SPARSE, (1, *value.shape)[-2:], [part.reshape(-1, 1) for part in triplets]
    if value.dtype in _KINDS:
        return _KINDS[value.dtype], value.shape, value.tobytes("F")
    if value.dtype.kind == "U":
        return _char_array(value)
    if value.dtype.kind == "c":
        return _COMPLEX, value.shape, [value.real, value.imag]
    if value.dtype.names is not None:
        fields = value.dtype.names
        contents = [record[name] for record in value.ravel(order="F") for name in fields]
        return _STRUCT, value.shape, [_column(fields), cell(contents, (len(fields), value.size))]
    return _CELL, value.shape, list(value.ravel(order="F"))


def _column(items: Sequence[Any]) -> np.ndarray:
    return cell(items, (len(items), 1))


def _char_array(value: np.ndarray) -> tuple[int, tuple[int, ...], bytes]:
    codes = np.ascontiguousarray(value).view(np.uint32)
    if codes.max(initial=0) > 255:
        raise InvalidArgument("a char matrix holds one byte an element in Octave; pass other text as str or a list")
    return _CHAR, value.shape, codes.astype(np.uint8).tobytes("F")


def unpack(data: bytes) -> list[Any]:
    try:
        return _unpack(memoryview(data), 0)
    except (AttributeError, IndexError, OverflowError, StopIteration, TypeError, ValueError) as error:
        raise Undecodable(f"the packed values are damaged ({error or 'they end early'})") from None


def _whole_numbers(data: memoryview, count: int, start: int) -> list[int]:
    numbers = np.frombuffer(data, "<f8", count, 8 * start)
    if not ((numbers >= 0) & (numbers < 2**48) & (numbers == np.floor(numbers))).all():
        raise ValueError("a size is not a whole number")
    return numbers.astype(np.int64).tolist()


def _unpack(data: memoryview, depth: int) -> list[Any]:
    if depth > _MAX_DEPTH:
        raise ValueError("they nest too deep")
    [count] = _whole_numbers(data, 1, 0)
    kinds, ranks = _whole_numbers(data, count, 1), _whole_numbers(data, count, 1 + count)
    if not all(1 <= kind <= _OPAQUE for kind in kinds) or min(ranks, default=2) < 2:
        raise ValueError("a kind or a rank is unknown")
    sizes = iter(_whole_numbers(data, sum(ranks), 1 + 2 * count))
    shapes = [tuple(islice(sizes, rank)) for rank in ranks]
    position = 8 * (1 + 2 * count + sum(ranks))
    values: list[Any] = [None] * count
    for index in sorted((index for index in range(count) if kinds[index] < _CELL), key=kinds.__getitem__):
        kind, shape = kinds[index], shapes[index]
        flat = np.frombuffer(data, _POOLS[kind - 1], math.prod(shape), position)
        position += flat.nbytes
        values[index] = _plain(kind, flat, shape)
    nested = [index for index in range(count) if kinds[index] >= _CELL]
    parts = iter(_unpack(data[position:], depth + 1) if nested else data[position:])
    for index in nested:
        values[index] = _put_together(kinds[index], shapes[index], parts)
    if next(parts, None) is not None:
        raise ValueError("something follows them")
    return values


def _plain(kind: int, flat: np.ndarray, shape: tuple[int, ...]) -> Any:
    if kind == _LOGICAL:
        return flat.view(np.uint8).reshape(shape, order="F") != 0
    if kind != _CHAR:
        return flat.reshape(shape, order="F").copy()
    if shape == (0, 0) or (len(shape) == 2 and shape[0] == 1):
        return flat.tobytes().decode(errors="surrogateescape")
    return flat.view(np.uint8).astype(np.uint32).view("U1").reshape(shape, order="F")


def _put_together(kind: int, shape: tuple[int, ...], parts: Iterator[Any]) -> Any:
    if kind == _CELL:
        return cell(list(islice(parts, math.prod(shape))), shape)
    if kind in (_HANDLE, _OPAQUE):
        return (Handle if kind == _HANDLE else Opaque)(str(next(parts)))
    if kind == _COMPLEX:
        real, imaginary = next(parts), next(parts)
        value = real.astype(np.result_type(real, np.complex64))
        value.imag = imaginary
        return value
    if max(shape) > _MAX_SIZE or (kind == _STRUCT and math.prod(shape) > _MAX_SIZE):
        raise ValueError("a size is absurd")
    if kind == _SPARSE:
        from scipy.sparse import csc_array

        rows, columns, entries = (next(parts).ravel() for _ in range(3))
        return csc_array((entries, (rows.astype(int) - 1, columns.astype(int) - 1)), shape)
    fields = [str(name) for name in next(parts).flat]
    contents = next(parts).reshape((len(fields), math.prod(shape)), order="F")
    if shape == (1, 1):
        return dict(zip(fields, contents[:, 0], strict=True))
    records = np.empty(math.prod(shape), [(name, object) for name in fields])
    for name, row in zip(fields, contents, strict=True):
        records[name] = row
    return records.reshape(shape, order="F")
