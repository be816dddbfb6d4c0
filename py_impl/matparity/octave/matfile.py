"""Writing a script's variables as a MAT v7 file."""

import io
import struct
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from scipy.io.matlab._mio5 import MatFile5Writer, VarWriter5
from scipy.io.matlab._mio5_params import miCOMPRESSED, miUTF16, mxCHAR_CLASS

from matparity.files import replacing
from matparity.values import Handle, Opaque, cell


class _Unsaveable(Exception):
    pass


class _Writer(VarWriter5):
    """`savemat` writes text as UTF-8, of which Octave reads only as many bytes as there are characters."""

    def write_char(self, arr: np.ndarray, codec: str = "ascii") -> None:
        text = arr.item() if arr.size == 1 else ""
        if text.isascii() or max(text) > "\uffff":
            super().write_char(arr, codec)
        else:
            self.write_header((1, len(text)), mxCHAR_CLASS)
            self.write_element(np.array([*map(ord, text)], np.uint16), miUTF16)


def save_variables(path: Path, variables: dict[str, Any]) -> list[str]:
    """Return the names of those left out."""
    kept = {}
    for name, value in variables.items():
        try:
            kept[name] = _for_scipy(value, is_nested=False)
        except _Unsaveable:
            continue
    with replacing(path) as scratch, scratch.open("wb") as file:
        MatFile5Writer(file).write_file_header()
        for name, value in kept.items():
            element = io.BytesIO()
            _Writer(MatFile5Writer(element, unicode_strings=True, long_field_names=True)).write_top(
                value, name.encode(), False
            )
            packed = zlib.compress(element.getvalue())
            file.write(struct.pack("II", miCOMPRESSED, len(packed)) + packed)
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
