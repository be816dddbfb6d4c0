"""From a grid of cells, out of a text file or a sheet, to a Table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from matparity.errors import InvalidArgument
from matparity.tables.layout import Layout, filled_width, find_layout, show_row
from matparity.tables.numbers import Cell, Notation, Row, find_notation, kind
from matparity.tables.table import Table, choose_columns, column_name, describe_column, places, quoted

Block = tuple[Sequence[int], list[Sequence[Cell]] | np.ndarray]
"""Line numbers, and the rows on them: as cells, or as doubles where every cell is a plain number."""

_IDENTIFIER = re.compile(r"(.*[ _])?id|index|no\.?|nr\.?|#|row|line|unnamed: 0|序号|编号|学号", re.IGNORECASE)
_DATE = re.compile(r"date|datum|日期", re.IGNORECASE)


class Grid(Protocol):
    source: str
    unit: str
    delimiter: str
    notes: list[str]

    def sample(self) -> list[Row]:
        """The rows at `sampled(...)`."""

    def blocks(self, layout: Layout, notation: Notation) -> Iterator[Block]:
        """Every row from `layout.first` to `layout.last`."""


def sampled(count: int) -> list[int]:
    """Positions of the rows that a layout is judged from: both ends, and some from all the way through."""
    ends = {*range(min(count, 100)), *range(max(count - 30, 0), count)}
    return sorted(ends.union(range(0, count, count // 100 + 1)))


@dataclass
class _Body:
    """The rows of data, gathered block by block."""

    lines: list[np.ndarray] = field(default_factory=list)
    values: list[np.ndarray] = field(default_factory=list)
    text: dict[int, list[str]] = field(default_factory=dict)
    strays: dict[int, tuple[int, Cell]] = field(default_factory=dict)
    """The first text in each column that is not a text column, with its line."""
    repeated_headers: list[int] = field(default_factory=list)


def read_grid(grid: Grid, decimal: str | None, header_lines: int | None, columns: Sequence[str | int] | None) -> Table:
    sample = grid.sample()
    layout = find_layout(sample, grid.source, grid.unit, grid.delimiter, header_lines)
    names = layout.names
    chosen = None if columns is None else choose_columns(columns, names, grid.source)
    numeric = [at for at in range(len(names)) if at not in layout.text_columns] if chosen is None else chosen
    data = [(line, cells) for line, cells in sample if layout.first <= line <= layout.last]
    evidence = ([(line, cells[at]) for line, cells in data if at < len(cells)] for at in numeric)
    notation = Notation(decimal) if decimal else find_notation(evidence, grid.source, grid.unit, grid.delimiter)

    body = _Body(text={at: [] for at in range(len(names)) if at in layout.text_columns and at not in numeric})
    for block in grid.blocks(layout, notation):
        _gather(body, block, grid, names, notation)
    values, lines = np.concatenate(body.values), np.concatenate(body.lines)

    notes = grid.notes + layout.notes
    empty = np.isnan(values).all(axis=0)
    for at, (line, cell) in body.strays.items():
        if at in numeric and (chosen is not None or not empty[at]):
            fault, remedy = "is not a number", "choose other columns with --columns"
            if kind(cell) == "number":
                fault, remedy = f"does not fit the decimal mark {notation.decimal!r}", "name the mark with --decimal"
            raise InvalidArgument(
                f"{grid.source}, {grid.unit} {line}: {quoted(cell)} in {describe_column(names, at)} {fault}. "
                f"Correct or empty the cell, or {remedy}"
            )
    if chosen is None:
        chosen, left_out = _measurements(values, empty, names, body)
        notes += left_out
    if not chosen:
        raise InvalidArgument(f"{grid.source} has no column of numbers: {'; '.join(notes)}")
    if body.repeated_headers:
        notes.append(f"left out the repeated header on {places(grid.unit, body.repeated_headers)}")
    if len(lines) + len(body.repeated_headers) <= layout.last - layout.first:
        gaps = np.setdiff1d(np.arange(layout.first, layout.last + 1), np.append(lines, body.repeated_headers))
        notes.append(f"no row of data starts on {places(grid.unit, gaps.astype(int))}")
    if chosen != list(range(len(names))):
        values = np.ascontiguousarray(values[:, chosen])
    if len(incomplete := lines[np.isnan(values).any(axis=1)]):
        notes.append(f"empty cells on {places(grid.unit, incomplete)} are read as NaN")
    text = [(column_name(names, at), cells) for at, cells in sorted(body.text.items())]
    return Table(values, [column_name(names, at) for at in chosen], lines, grid.unit, text, notes)


def _gather(body: _Body, block: Block, grid: Grid, names: list[str], notation: Notation) -> None:
    lines, rows = block
    if isinstance(rows, np.ndarray):
        values = rows
    else:
        lines, rows = _squared(body, lines, rows, grid, names)
        values = np.full((len(rows), len(names)), np.nan)
        for at, cells in enumerate(zip(*rows, strict=True)):
            if at in body.text:
                body.text[at] += map(str, cells)
                continue
            values[:, at], strays = notation.column(cells)
            if strays:
                body.strays.setdefault(at, (lines[strays[0]], cells[strays[0]]))
    body.values.append(values)
    body.lines.append(np.arange(lines.start, lines.stop) if isinstance(lines, range) else np.array(lines, dtype=int))


def _squared(
    body: _Body, lines: Sequence[int], rows: list[Sequence[Cell]], grid: Grid, names: list[str]
) -> tuple[list[int], list[Sequence[Cell]]]:
    """The rows that hold data, each with one cell for each column."""
    width = len(names)
    kept_lines, kept_rows = [], []
    for line, cells in zip(lines, rows, strict=True):
        if len(cells) != width or not str(cells[-1]).strip():
            filled = filled_width(cells)
            if not filled:
                continue
            if filled > width or (grid.delimiter == " " and filled < width):
                remedy = "quote text that holds the separator, and write a missing value as NaN"
                raise InvalidArgument(
                    f"{grid.source}, {grid.unit} {line}: {show_row(cells)} has {filled} cells, but the table has "
                    f"{width} columns. Correct it{f' ({remedy})' if grid.delimiter else ''}"
                )
            cells = [*cells[:width], *[""] * (width - len(cells))]
        if cells == names:
            body.repeated_headers.append(line)
        else:
            kept_lines.append(line)
            kept_rows.append(cells)
    return kept_lines, kept_rows


def _measurements(values: np.ndarray, empty: np.ndarray, names: list[str], body: _Body) -> tuple[list[int], list[str]]:
    """The columns that hold measurements, and a note on each of the others."""
    chosen: list[int] = []
    notes = []
    for at in range(len(names)):
        if at in body.text or at in body.strays:
            example = next(filter(str.strip, body.text[at])) if at in body.text else body.strays[at][1]
            notes.append(f"left out {describe_column(names, at)}, which holds text such as {quoted(example)}")
        elif empty[at]:
            notes.append(f"left out {describe_column(names, at)}, which is empty")
        elif (chosen or not empty[at + 1 :].all()) and (role := _role(values[:, at], names, at)):
            notes.append(f"left out {describe_column(names, at)}, which {role} the rows; --columns can choose it")
            body.text[at] = [str(int(value)) for value in values[:, at].tolist()]
        else:
            chosen.append(at)
    return chosen, notes


def _role(column: np.ndarray, names: list[str], at: int) -> str:
    """What a column of whole numbers does, if its header shows that it is no measurement: "numbers" or "dates"."""
    identifies = _IDENTIFIER.fullmatch(names[at]) or (any(names) and not any(names[: at + 1]))
    if not (identifies or _DATE.fullmatch(names[at])) or not (np.isfinite(column) & (column == column.round())).all():
        return ""
    if identifies:
        return "numbers" if len(np.unique(column)) == len(column) else ""
    return "dates"
