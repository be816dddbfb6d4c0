"""What every reader returns, and the wording that they share."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from matparity.errors import InvalidArgument


@dataclass(frozen=True)
class Table:
    values: np.ndarray
    """(rows, columns) doubles; an empty cell is NaN."""
    names: list[str]
    """One for each column of `values`: its header, or "column 3"."""
    lines: np.ndarray
    """Where each row stands in the file, counting from 1: its line, or its row in a sheet or matrix."""
    unit: str
    """What `lines` counts: "line" or "row"."""
    text: list[tuple[str, list[str]]]
    """The name and cells of each column that labels the rows: text, or a row number."""
    notes: list[str]


def column_name(names: Sequence[str], column: int) -> str:
    return names[column] or f"column {column + 1}"


def describe_column(names: Sequence[str], column: int) -> str:
    return f"column {column + 1}" + (f" ({quoted(names[column])})" if names[column] else "")


def quoted(cell: object) -> str:
    text = str(cell).strip()
    return repr(text if len(text) <= 40 else text[:40] + "...")


def places(unit: str, numbers: Sequence[int] | np.ndarray) -> str:
    """Such as "line 3", or "lines 3, 5, 8, 9, 11 and 20 more"."""
    listed = ", ".join(str(number) for number in numbers[:5])
    rest = f" and {len(numbers) - 5:,} more" if len(numbers) > 5 else ""
    return f"{unit}{'s' * (len(numbers) > 1)} {listed}{rest}"


def choose_columns(wanted: Sequence[str | int], names: Sequence[str], source: str) -> list[int]:
    """Positions from 0 of the columns given by name, or by number from 1."""
    chosen = []
    for word in (str(item).strip() for item in wanted):
        if word and names.count(word) == 1:
            chosen.append(names.index(word))
        elif word.isdecimal() and 1 <= int(word) <= len(names):
            chosen.append(int(word) - 1)
        else:
            known = "".join(f", {quoted(name)}" for name in names[:20] if name)
            raise InvalidArgument(f"{source} has no single column {word!r}; choose from 1 to {len(names)}{known}")
    if not chosen:
        raise InvalidArgument("no columns were chosen; name at least one")
    return chosen
