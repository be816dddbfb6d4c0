"""A place in source, in either language, at which a trace records a value."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["assign", "parameter", "return", "if", "while", "enter", "iterate", "leave", "alias"]
JUMPS = frozenset({"break", "continue", "return"})


@dataclass(frozen=True)
class Site:
    """A `for` loop has three sites in a row: enter, iterate and leave. The outer two record the trips made so far."""

    id: int
    kind: Kind
    file: str
    line: int
    source: str
    scope: str
    """The function's name, or '' in a script."""
    guards: tuple[int, ...]
    """The conditions and loops around it, outermost first."""
    loops: tuple[int, ...]
    variable: str = ""
    is_indexed: bool = False
    reads: frozenset[str] = frozenset()
    body: frozenset[str] = frozenset()
    """For a condition or a loop: the variables assigned, and the jumps made, under it."""
    position: int = 0
    """Among the targets of its statement."""
