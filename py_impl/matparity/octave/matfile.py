"""Writing a script's variables as a MAT v7 file."""

from pathlib import Path
from typing import Any

import numpy as np

from matparity.files import replacing
from matparity.values import Handle, Opaque, cell


class _Unsaveable(Exception):
    pass


def save_variables(path: Path, variables: dict[str, Any]) -> list[str]:
    """Return the names of those left out."""
    from scipy.io import savemat

    kept = {}
    for name, value in variables.items():
        try:
            kept[name] = _for_scipy(value, is_nested=False)
        except _Unsaveable:
            continue
    with replacing(path) as scratch:
        savemat(scratch, kept, appendmat=False, do_compression=True, long_field_names=True)
    return [name for name in variables if name not in kept]


def _for_scipy(value: Any, is_nested: bool = True) -> Any:
    if isinstance(value, Handle | Opaque):
        if is_nested and value == Opaque("mp_graphics"):
            return np.empty((0, 0))
        raise _Unsaveable
    if isinstance(value, str):
        return value.encode(errors="surrogateescape").decode(errors="replace")
    if isinstance(value, dict):
        return {name: _for_scipy(item) for name, item in value.items()}
    if value.dtype == object:
        return cell([*map(_for_scipy, value.T.flat)], value.shape)
    if value.dtype.kind == "U" and value.ndim == 2 and value.size:  # SciPy takes a char matrix as its rows
        return np.array(["".join(row).encode("latin-1").decode(errors="replace") for row in value])
    records = value.copy() if value.dtype.names else value
    for name in value.dtype.names or ():
        records[name] = _for_scipy(value[name])
    return records
