"""Reads and writes spreadsheets for the Octave stand-ins. It starts once a call, so it imports little.

    spreadsheet.py read  EXCHANGE FILE SHEET
    spreadsheet.py write EXCHANGE FILE SHEET MODE TOP LEFT

SHEET is `name:...` or `number:...`. EXCHANGE holds a grid, column by column: its two sizes and its numbers as doubles,
then its texts in UTF-8 with NULs between them. A failure is explained on standard output.
"""

import io
import math
import os
import sys
from array import array
from typing import Any

from python_calamine import CalamineWorkbook

Grid = list[list[Any]]


def open_workbook(file: str) -> CalamineWorkbook:
    # Opened by content, because a .xls that the stand-ins wrote is in the xlsx format.
    with open(file, "rb") as stream:
        return CalamineWorkbook.from_filelike(stream)


def read(exchange: str, file: str, sheet: str | int) -> None:
    workbook = open_workbook(file)
    name = dict(enumerate(workbook.sheet_names, 1)).get(sheet) if isinstance(sheet, int) else sheet
    known = {known.casefold(): known for known in workbook.sheet_names}
    if name is None or name.casefold() not in known:
        raise LookupError(f"it has no sheet {sheet!r}, only {', '.join(workbook.sheet_names)}")
    grid = workbook.get_sheet_by_name(known[name.casefold()]).to_python(skip_empty_area=False)
    cells = [cell for column in zip(*grid, strict=True) for cell in column]
    numbers = [cell if isinstance(cell, int | float) else math.nan for cell in cells]
    texts = ["" if isinstance(cell, int | float) else str(cell).replace("\0", "") for cell in cells]
    with open(exchange, "wb") as stream:
        array("d", [len(grid), len(grid[0]) if grid else 0, *numbers]).tofile(stream)
        stream.write("\0".join(texts).encode())


def received_grid(exchange: str) -> Grid:
    values = array("d")
    with open(exchange, "rb") as stream:
        values.fromfile(stream, 2)
        rows, columns = map(int, values)
        values.fromfile(stream, rows * columns)
        texts = stream.read().decode(errors="replace").split("\0")
    cells = [text or ("" if math.isnan(number) else number) for number, text in zip(values[2:], texts, strict=False)]
    return [cells[row::rows] for row in range(rows)]


def put(worksheet: Any, grid: Grid, top: int, left: int) -> None:
    for row, values in enumerate(grid, top):
        for column, value in enumerate(values, left):
            cell = worksheet.cell(row, column)
            if value == "":
                cell.value = None
            elif isinstance(value, float):
                # Left to itself, openpyxl keeps 16 digits of the 17.
                cell.value = repr(value).replace("inf", "Inf")
                cell.data_type = "n" if math.isfinite(value) else "s"
            else:
                cell.value = value
                if isinstance(value, str):
                    cell.data_type = "s"  # never a formula


def write(exchange: str, file: str, sheet: str | int, mode: str, top: str, left: str) -> None:
    from openpyxl import Workbook  # type: ignore[import-untyped]

    grids: dict[str, Grid] = {}
    if mode != "replacefile" and os.path.exists(file):
        old = open_workbook(file)
        grids = {name: old.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in old.sheet_names}
    if isinstance(sheet, int):
        number = len(grids)
        while len(grids) < sheet:
            number += 1
            grids.setdefault(f"Sheet{number}", [])
        sheet = list(grids)[sheet - 1]
    sheet = {name.casefold(): name for name in grids}.get(sheet.casefold(), sheet)
    if mode == "overwritesheet" or sheet not in grids:
        grids[sheet] = []

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for name, grid in grids.items():
        put(workbook.create_sheet(name), grid, 1, 1)
    put(workbook[sheet], received_grid(exchange), len(grids[sheet]) + 1 if mode == "append" else int(top), int(left))
    finished = io.BytesIO()
    workbook.save(finished)
    with open(file, "wb") as stream:
        stream.write(finished.getvalue())


def main(action: str, exchange: str, file: str, sheet: str, *placement: str) -> None:
    kind, _, name = sheet.partition(":")
    (read if action == "read" else write)(exchange, file, int(name) if kind == "number" else name, *placement)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except Exception as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(1)
