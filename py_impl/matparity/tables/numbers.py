"""Numbers as people and spreadsheets spell them."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from matparity.errors import InvalidArgument
from matparity.tables.table import quoted

Cell = str | float
Row = tuple[int, Sequence[Cell]]
"""A line number and the cells on that line."""

_MISSING = {"", "na", "n/a", "n.a.", "nan", "-nan", "null", "none", "<na>", "?", "-", "--", "—", ".", "\\n"}
_SPREADSHEET_ERROR = re.compile(r"#(n/a|(div/0|value|ref|num|null)!|name\?)")
_INFINITE = re.compile(r"[+-]?inf(inity)?")
_ORNAMENTS = re.compile(r"^'|;$|^=(?=\")|\"|\s?[$€£¥]\s?|[\u200b-\u200f\ufeff\x1a]")
_SPACED_THOUSANDS = re.compile(r"[+-]?\d{1,3}([ '’]\d{3})+([.,]\d+)?")
_ACCOUNTANTS_MINUS = re.compile(r"\((.+)\)|(.+)-")
_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?")
_FORTRAN_EXPONENT = re.compile(r"(?<=\d)d(?=[+-]\d+$)")
_THOUSANDS = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}(,\d\d)*(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}
_OTHER_MARK = {".": ",", ",": "."}


@dataclass(frozen=True)
class Notation:
    decimal: str
    thousands: bool = True
    """Whether the other mark may group digits."""

    def number(self, cell: Cell) -> float | None:
        """The cell's value: NaN if it is empty or marked as missing, None if it is text."""
        if not isinstance(cell, str):
            return cell
        if _PLAIN.fullmatch(cell) and (self.decimal == "." or "." not in cell):
            return float(cell)
        word = _ORNAMENTS.sub("", unicodedata.normalize("NFKC", cell).strip()).lower()
        word = word.replace("−", "-").replace("–", "-")
        if word in _MISSING or _SPREADSHEET_ERROR.fullmatch(word):
            return math.nan
        if _INFINITE.fullmatch(word):
            return float(word)
        if negative := _ACCOUNTANTS_MINUS.fullmatch(word):
            word = "-" + (negative[1] or negative[2])
        percent = word.endswith("%")
        word = _FORTRAN_EXPONENT.sub("e", word.removesuffix("%").rstrip())
        if _SPACED_THOUSANDS.fullmatch(word):
            word = re.sub("[ '’]", "", word)
        other = _OTHER_MARK[self.decimal]
        if other in word and not (self.thousands and _THOUSANDS[self.decimal].fullmatch(word)):
            return None
        word = word.replace(other, "").replace(",", ".")
        if not _PLAIN.fullmatch(word) or (percent and "e" in word):
            return None
        return float(word + "e-2" if percent else word)

    def with_points(self, text: str) -> str | None:
        """`text` for a parser that knows only decimal points, or None where such a parser could misread it."""
        if "_" in text or (self.decimal == "," and "." in text):
            return None
        return text.replace(",", ".") if self.decimal == "," else text

    def column(self, cells: Sequence[Cell]) -> tuple[np.ndarray, list[int]]:
        """The cells' values, and the positions of those that are text (NaN among the values)."""
        plain = self.with_points("\0".join([str(cell) or "nan" for cell in cells]))
        if plain is not None:
            try:
                return np.array(plain.split("\0"), dtype=float), []
            except ValueError:
                pass
        known = {cell: self.number(cell) for cell in set(cells)}
        values = [known[cell] for cell in cells]
        return np.array(values, dtype=float), [at for at, value in enumerate(values) if value is None]


POINT, COMMA = Notation("."), Notation(",")


def kind(cell: Cell) -> str:
    """One of "number" (with either decimal mark), "missing" and "text"."""
    value = POINT.number(cell)
    if value is None:
        value = COMMA.number(cell)
    return "text" if value is None else "missing" if math.isnan(value) else "number"


def find_notation(columns: Iterable[list[tuple[int, Cell]]], source: str, unit: str, delimiter: str) -> Notation:
    """The decimal mark that the cells prove. Those like 1,234 prove nothing, and alone they are an error."""
    proof: dict[str, str] = {}
    doubt = ""
    for column in columns:
        words = [(line, cell.strip()) for line, cell in column if isinstance(cell, str)]
        has_integers = any(word.lstrip("-0").isdecimal() for _, word in words)
        for line, word in words:
            if all(mark in proof or mark not in word for mark in ".,"):
                continue
            point, comma = POINT.number(word), COMMA.number(word)
            if (point is None) != (comma is None):
                proof.setdefault("," if point is None else ".", f"{quoted(word)} on {unit} {line}")
            elif point is None or math.isnan(point) or point == comma:
                continue
            # 1.200 is in doubt only among semicolons, which go with decimal commas, or in a column that also has 7.
            elif "," in word or delimiter == ";" or (has_integers and word.endswith("0") and delimiter != ","):
                doubt = doubt or f"{source}, {unit} {line}: {quoted(word)} could be {point:g} or {comma:g}"
    if len(proof) == 2:
        raise InvalidArgument(
            f"{source} has both decimal points ({proof['.']}) and decimal commas ({proof[',']}); use one of them"
        )
    if proof:
        return Notation(next(iter(proof)))
    if doubt:
        raise InvalidArgument(f"{doubt}; name the decimal mark with --decimal . or --decimal ,")
    return Notation(".", thousands=False)
