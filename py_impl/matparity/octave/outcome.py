"""What one call gave, on either side."""

import re
from dataclasses import dataclass, field
from typing import Any

from matparity.compat import DRAW_KINDS
from matparity.octave.staging import Staged

Draws = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Raised:
    message: str
    place: str = ""
    """The user's file and line, as `name.m:4`."""
    is_fatal: bool = False
    """The code cannot run here at all, which says nothing about the input or the other side."""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


@dataclass(frozen=True)
class Outcome:
    values: dict[str, Any] = field(default_factory=dict)
    raised: Raised | None = None
    draws: Draws = ()
    trace: Any = None


def read_reply(reply: list[Any], staged: Staged, outputs: tuple[str, ...]) -> list[Outcome]:
    """The outcomes in what runtime/mp_run_cases.m returned."""
    found = []
    for values, failure, remarks in zip(reply[0].T, reply[1].flat, reply[2].flat, strict=True):
        log, trace = remarks.flat if remarks.dtype == object else (remarks, None)
        draws = tuple((DRAW_KINDS[int(kind) - 1], int(count)) for kind, count in log)
        if failure.size:
            found.append(Outcome({}, _raised(staged, *failure.flat), draws, trace))
        else:
            named = values[0] if staged.program.main.is_script else dict(zip(outputs, values, strict=True))
            found.append(Outcome(named, None, draws, trace))
    return found


def _raised(staged: Staged, identifier: str, message: str, files: Any, lines: Any) -> Raised:
    frames = [(staged.origin_of(str(file)), line) for file, line in zip(files.flat, lines.flat, strict=True)]
    place = next((f"{source.path.name}:{int(line)}" for source, line in frames if source and line > 0), "")
    message = str(message).strip()[:2000]
    is_syntax = identifier == "Octave:parse-error" or message.startswith("parse error")
    if is_syntax and (syntax := re.match(r"(.*?) near line (\d+).*? file '?(.+?\.m)\b'?\s*(.*)", message, re.DOTALL)):
        source = staged.origin_of(syntax[3]) or staged.program.main
        line = min(int(syntax[2]), len(source.lines))
        reason = syntax[4].partition("\n")[0] or syntax[1]
        return Raised(f"{reason}: {source.lines[line - 1].strip()}", f"{source.path.name}:{line}", is_fatal=True)
    message = re.sub(r"[^\s'\"]*/matparity-\w+/mirror(/\.plain/)?", "", message)
    undefined = re.match(
        r"(?:Undefined function |Unrecognized function or variable |feval: function )?'([\w.]+)'", message
    )
    is_undefined = identifier in ("Octave:undefined-function", "MATLAB:UndefinedFunction") or "feval:" in message
    if is_undefined and undefined and undefined[1] not in staged.program.variables:
        advice = "`matparity doctor` lists all that the file needs"
        return Raised(f"'{undefined[1]}' is not defined, in your files or in Octave; {advice}", place, is_fatal=True)
    is_fatal = identifier in ("matparity:unsupported", "matparity:input") or is_syntax
    return Raised(re.sub(r" near line \d+, column \d+", "", message), place, is_fatal)
