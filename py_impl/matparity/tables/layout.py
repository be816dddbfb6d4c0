"""Where a grid's header and data stand, judged from a sample of its rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from matparity.errors import InvalidArgument
from matparity.tables.numbers import POINT, Cell, Row, kind
from matparity.tables.table import places, quoted

_PREAMBLE_ROWS = 30
_SUMMARY = re.compile(
    r"((grand )?totals?|sum|summe|gesamt|mean|average|合计|总计|总和|平均值?)\s*[:：]?", re.IGNORECASE
)


@dataclass(frozen=True)
class Layout:
    first: int
    last: int
    """The first and last line of data."""
    names: list[str]
    """One for each column; empty where there is no header."""
    text_columns: set[int]
    notes: list[str]


def filled_width(cells: Sequence[Cell]) -> int:
    """The number of cells up to the last one that is not blank."""
    return next((at + 1 for at in reversed(range(len(cells))) if str(cells[at]).strip()), 0)


def show_row(cells: Sequence[Cell]) -> str:
    return quoted(" ".join(word for cell in cells if (word := str(cell).strip())))


def find_layout(sample: list[Row], source: str, unit: str, delimiter: str, header_lines: int | None) -> Layout:
    rows = [(line, cells) for line, cells in sample if filled_width(cells)]
    kinds = [[kind(cell) for cell in cells] for _, cells in rows]
    fixed_start = sum(line <= (header_lines or 0) for line, _ in rows)
    with_numbers = [row for row in kinds[fixed_start:] if "number" in row]
    if not with_numbers:
        found = f"{unit} {rows[-1][0]} reads {show_row(rows[-1][1])}" if rows else "it is empty"
        raise InvalidArgument(f"{source} has no rows of numbers: {found}")
    tally = Counter((column, what) for row in with_numbers for column, what in enumerate(row))
    numeric = {column for column, what in tally if what == "number" and tally[column, what] >= tally[column, "text"]}
    seen = [{what for column, what in enumerate(row) if column in numeric} for row in kinds]

    start = fixed_start if header_lines is not None else _data_start(rows, seen, source, unit)
    end = _data_end(rows, seen, start)
    body = rows[start:end]
    header_at = start - 2 if start > 1 and _gives_units(rows[start - 1][1], rows[start - 2][1]) else start - 1
    header = rows[header_at][1] if start else []
    if header_lines is None and not start:
        _refuse_numbered_header(body, sorted(numeric), source, unit)

    width = max(Counter(filled_width(cells) for _, cells in body).items(), key=lambda item: item[::-1])[0]
    names = [str(cell).strip() for cell in header[: filled_width(header)]]
    if len(names) == width - 1 and names and delimiter and _names_its_rows(body, numeric):
        names.insert(0, "")  # R writes no header above its row names
    if len(names) < width or (delimiter == " " and len(names) > width):
        names = []
    if not names and delimiter != " ":  # with no header to say otherwise, a last column may be mostly empty
        usual = Counter(len(cells) for _, cells in body).most_common(1)[0][0]
        width = max([width] + [filled_width(cells) for _, cells in body if len(cells) <= usual])

    titles = rows[:header_at] + rows[header_at + 1 : start] if names else rows[:start]
    notes = [_skipped(titles, unit, "above"), _skipped(rows[end:], unit, "below")]
    tally = Counter((column, what) for row in kinds[start:end] for column, what in enumerate(row))
    text_columns = {column for column, _ in tally if tally[column, "text"] > tally[column, "number"]}
    return Layout(body[0][0], body[-1][0], names or [""] * width, text_columns, [note for note in notes if note])


def _data_start(rows: list[Row], seen: list[set[str]], source: str, unit: str) -> int:
    """The position of the first row of data; `seen` has the kinds of cell in each row's numeric columns."""
    widths = [filled_width(cells) for _, cells in rows]
    first = next((at for at, found in enumerate(seen) if "number" in found and "text" not in found), len(rows) - 1)
    # A preamble may hold numbers ("Samples,50"). It is known by a wider header that comes after it.
    for at in range(first + 1, min(len(rows) - 1, _PREAMBLE_ROWS)):
        if seen[at] == {"text"} and "number" in seen[at + 1] and widths[at] > max(widths[:at]):
            return at + 1
    start = next((at + 1 for at in reversed(range(first)) if "text" in seen[at]), 0)
    if start and "number" in seen[start - 1] and widths[start - 1] == widths[first]:
        headers = [at for at in range(start) if seen[at] == {"text"} and widths[at] == widths[first]]
        if headers:  # so this is data with a slip in it, which is reported like any other
            return headers[-1] + 1
        line, cells = rows[start - 1]
        raise InvalidArgument(
            f"{source}, {unit} {line}: {show_row(cells)} has both text and numbers above columns of numbers. "
            f"If it is a header, pass --header-lines {line}; if it is data, correct it"
        )
    if 0 < start < first and {str(cell).strip() for cell in rows[start][1]} <= {
        "",
        "-",
    }:  # units, or a rule under the header
        start += 1
    if not start:  # a title may stand above a text column
        start = next(at for at in range(first + 1) if at == first or widths[at] > 1 or seen[at] - {"missing"})
    return start


def _data_end(rows: list[Row], seen: list[set[str]], start: int) -> int:
    """The position after the last row of data, which totals and footnotes may follow."""
    end = len(rows)
    while end > start + 1:
        line, cells = rows[end - 1]
        words = [str(cell).strip() for cell in cells if kind(cell) == "text"]
        set_apart = line > rows[end - 2][0] + 1 or len(cells) < len(rows[start][1])
        footnote = words and "number" not in seen[end - 1] and (set_apart or "text" in seen[end - 1])
        if not (footnote or (words and _SUMMARY.fullmatch(words[0]))):
            break
        end -= 1
    return end


def _gives_units(cells: Sequence[Cell], above: Sequence[Cell]) -> bool:
    """Whether a second header row holds units, such as "cm, cm" or "[s], [m]", under the names."""
    words = [str(cell).strip() for cell in cells[: filled_width(cells)]]
    unlike_names = len(set(words)) < len(words) or any(not word or word[0] in "([-" for word in words)
    return unlike_names and filled_width(above) >= len(words)


def _names_its_rows(body: list[Row], numeric: set[int]) -> bool:
    return 0 not in numeric or (
        len(body) > 2 and all(cells[0] == str(at + 1) for at, (_, cells) in enumerate(body[:9]))
    )


def _refuse_numbered_header(body: list[Row], numeric: list[int], source: str, unit: str) -> None:
    """pandas heads unnamed columns 0, 1, 2, and people head them with years."""
    (line, cells), rest = body[0], body[1:]
    top = [value for at in numeric if at < len(cells) and (value := POINT.number(cells[at])) is not None]
    top = [value for value in top if value == value]
    below = [value for _, row in rest for at in numeric[-1:] if at < len(row) and (value := POINT.number(row[at]))]
    if len(top) < 2 or len(below) < 5 or top != [top[0] + step for step in range(len(top))]:
        return
    positions = top[0] == 0 and not any(value.is_integer() for value in below)
    years = 1900 <= top[0] <= 2100 and not any(1800 <= value <= 2200 for value in below)
    if positions or years:
        raise InvalidArgument(
            f"{source}, {unit} {line}: {show_row(cells)} could be a header or data; "
            f"pass --header-lines {line} for a header, or --header-lines 0"
        )


def _skipped(rows: list[Row], unit: str, where: str) -> str:
    if not rows:
        return ""
    return f"left out {places(unit, [line for line, _ in rows])} {where} the data: {show_row(rows[0][1])}"
