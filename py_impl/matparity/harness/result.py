"""The verdict on a pair, with its evidence."""

from dataclasses import dataclass, field
from typing import Any, Literal

Verdict = Literal["same", "different", "inconclusive", "error"]


@dataclass
class Family:
    """How one family of inputs fared."""

    compared: int = 0
    failed: int = 0
    sensitive: int = 0
    both_raised: int = 0
    undetermined: int = 0
    worst_failure: float = 0.0
    """The largest error of a failing input, as a share of the output's scale."""


@dataclass(frozen=True)
class Statement:
    file: str
    line: int
    source: str
    value: str = ""


@dataclass(frozen=True)
class Divergence:
    """Where the two sides first part."""

    kind: Literal["value", "branch", "raise", "bracket"]
    variable: str | None
    matlab: Statement | None
    python: Statement | None
    element: str = ""
    iteration: str = ""
    remarks: tuple[str, ...] = ()
    cause: str | None = None
    hint: str = ""

    @property
    def m_line(self) -> int | None:
        return self.matlab.line if self.matlab else None

    @property
    def py_line(self) -> int | None:
        return self.python.line if self.python else None


@dataclass
class Result:
    name: str
    reference: str
    port: str
    seed: int
    verdict: Verdict = "error"
    engine: str = "none"
    message: str = ""
    families: dict[str, Family] = field(default_factory=dict)
    worst_error: float = 0.0
    allowance: float = 0.0
    errors: list[tuple[int, str, float, bool]] = field(default_factory=list)
    """For the first examples: their number, their family, error over allowance, and whether they failed."""
    example: int | None = None
    counterexample: dict[str, Any] | None = None
    """The inputs as the port got them."""
    matlab_inputs: dict[str, Any] = field(default_factory=dict)
    outputs: tuple[dict[str, Any], dict[str, Any]] = field(default_factory=lambda: ({}, {}))
    """What the two sides gave for `matlab_inputs`: the counterexample, or else a sample that passed."""
    divergence: Divergence | None = None
    notes: list[str] = field(default_factory=list)
    sources: tuple[dict[str, str], dict[str, str]] = field(default_factory=lambda: ({}, {}))
    """The text of the .m files and of the Python files, by name."""
    again: str = ""

    def total(self, count: str) -> int:
        return sum(getattr(family, count) for family in self.families.values())

    @property
    def compared(self) -> int:
        return self.total("compared")
