"""One matrix out of a .mat file, of any version."""

import math
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from matparity.errors import InvalidArgument
from matparity.tables.table import Table, choose_columns, column_name, places

_NUMERIC = {"double", "single", "logical", "sparse", *(f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64))}
_MOST_SPARSE_CELLS = 10**8


@dataclass(frozen=True)
class _Variable:
    shape: tuple[int, ...]
    matlab_class: str
    load: Callable[[], Any]

    def __str__(self) -> str:
        return f"{'x'.join(map(str, self.shape))} {self.matlab_class}".strip()

    @property
    def is_matrix(self) -> bool:
        return self.matlab_class in _NUMERIC and len(self.shape) == 2 and 0 not in self.shape


def is_binary_mat(path: Path) -> bool:
    """`save -ascii`, and Octave's plain `save`, write text under the same suffix."""
    if path.suffix.lower() != ".mat":
        return False
    try:
        with path.open("rb") as file:
            start = file.read(128)
    except OSError as error:
        raise InvalidArgument(f"cannot read {path}: {error.strerror}") from None
    return start.startswith(b"MATLAB") or b"\0" in start


def read_mat(path: Path, variable: str | None, columns: Sequence[str | int] | None) -> Table:
    from scipy.io.matlab import MatReadError, matfile_version

    try:
        variables = _hdf5_variables(path) if matfile_version(str(path))[0] == 2 else _classic_variables(path)
        name = _choose(variables, variable, path)
        found = variables[name]
        if found.matlab_class == "sparse" and math.prod(found.shape) > _MOST_SPARSE_CELLS:
            raise InvalidArgument(f"{name} in {path} is {found}, too large to hold in full; save fewer rows or columns")
        values = found.load()
    except InvalidArgument:
        raise
    except (MatReadError, OSError, ValueError, TypeError, KeyError, IndexError, zlib.error) as error:
        raise InvalidArgument(f"{path} is damaged or not a MATLAB file ({error}); write it with save -v7") from None
    if values.dtype.kind not in "biuf":
        raise InvalidArgument(f"{name} in {path} is complex; save its real and imaginary parts as columns")
    values = np.ascontiguousarray(values if isinstance(values, np.ndarray) else values.toarray(), dtype=float)
    unnamed = [""] * values.shape[1]
    chosen: Sequence[int] = range(len(unnamed))
    if columns is not None:
        chosen = choose_columns(columns, unnamed, f"{name} in {path}")
        values = np.ascontiguousarray(values[:, chosen])
    notes = []
    if variable is None and len(variables) > 1:
        notes.append(f"read {name} ({found}), the only matrix; --variable chooses another variable")
    rows = np.arange(1, len(values) + 1)
    if len(incomplete := rows[np.isnan(values).any(axis=1)]):
        notes.append(f"{name} holds NaN on {places('row', incomplete)}")
    return Table(values, [column_name(unnamed, at) for at in chosen], rows, "row", [], notes)


def _choose(variables: dict[str, _Variable], wanted: str | None, path: Path) -> str:
    usable = [name for name, found in variables.items() if found.is_matrix]
    listed = ", ".join(f"{name} ({found})" for name, found in variables.items()) or "nothing"
    if wanted in usable:
        return str(wanted)
    if wanted is not None or not usable:
        raise InvalidArgument(
            f"{path} has no 2-D numeric matrix{f' named {wanted}' if wanted else ''}; it holds {listed}. "
            "Save the numbers as a plain matrix (from a table, with table2array)"
        )
    # A matrix outranks the vectors and scalars saved beside it, such as labels and k.
    rank = {name: sum(size > 1 for size in variables[name].shape) for name in usable}
    best = [name for name in usable if rank[name] == max(rank.values())]
    if len(best) > 1:
        raise InvalidArgument(f"{path} holds {listed}; choose one with --variable")
    return best[0]


def _classic_variables(path: Path) -> dict[str, _Variable]:
    from scipy.io import loadmat, whosmat

    def load(name: str) -> Any:
        return loadmat(str(path), variable_names=[name], spmatrix=False)[name]

    return {
        name: _Variable(shape, matlab_class, partial(load, name))
        for name, shape, matlab_class in whosmat(str(path))
        if not name.startswith("__")
    }


def _hdf5_variables(path: Path) -> dict[str, _Variable]:
    """Version 7.3 is HDF5, with the axes in reverse order and a sparse matrix as a group of its three arrays."""
    import h5py
    from scipy.sparse import csc_array

    def load(name: str, shape: tuple[int, ...]) -> Any:
        with h5py.File(path, "r") as file:
            node = file[name]
            if isinstance(node, h5py.Dataset):
                return node[()].T
            if "data" not in node:
                return np.zeros(shape)
            data = node["data"][()]
            return data if data.dtype.names else csc_array((data, node["ir"][()], node["jc"][()]), shape=shape)

    variables = {}
    shape: tuple[int, ...]
    with h5py.File(path, "r") as file:
        for name, node in file.items():
            if name.startswith("#"):
                continue
            matlab_class = np.bytes_(node.attrs.get("MATLAB_class", b"")).decode()
            if "MATLAB_sparse" in node.attrs:
                shape, matlab_class = (int(node.attrs["MATLAB_sparse"]), len(node["jc"]) - 1), "sparse"
            else:
                shape = (0, 0) if "MATLAB_empty" in node.attrs else getattr(node, "shape", ())[::-1]
            variables[name] = _Variable(shape, matlab_class, partial(load, name, shape))
    return variables
