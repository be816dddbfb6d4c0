"""Writing one label for each row of a table."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from matparity.errors import InvalidArgument
from matparity.files import replacing
from matparity.tables.table import Table

_DELIMITERS = {".csv": ",", ".tsv": "\t", ".txt": "\t"}


def check_format(path: Path) -> None:
    if path.suffix.lower() not in (*_DELIMITERS, ".mat"):
        raise InvalidArgument(f"cannot tell a format for the labels from the name {path}; end it with .csv or .mat")


def write_labels(path: Path, table: Table, labels: np.ndarray, results: Mapping[str, np.ndarray]) -> None:
    """Text gets each row's place in the input, its text columns and its label. A .mat file also gets `results`."""
    check_format(path)
    with replacing(path) as scratch:
        if path.suffix.lower() == ".mat":
            from scipy.io import savemat

            variables = {"idx": np.where(labels == 0, np.nan, labels), f"{table.unit}s": table.lines.astype(float)}
            savemat(str(scratch), {**variables, **results}, appendmat=False, oned_as="column")
            return
        header = [table.unit, *_as_text([name for name, _ in table.text]), "label"]
        text = [_as_text(cells) for _, cells in table.text]
        # Without the mark, Excel reads UTF-8 in the system's code page.
        encoding = "utf-8" if all("".join(cells).isascii() for cells in (header, *text)) else "utf-8-sig"
        with scratch.open("w", encoding=encoding, newline="") as file:
            writer = csv.writer(file, delimiter=_DELIMITERS[path.suffix.lower()], lineterminator="\n")
            writer.writerow(header)
            writer.writerows(zip(table.lines.tolist(), *text, labels.tolist(), strict=True))


def _as_text(cells: Sequence[str]) -> list[str]:
    """A spreadsheet would run a cell that starts like a formula; after an apostrophe it is text."""
    return ["'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell for cell in cells]
