"""What `cluster` and `coursework` share: checking where results go, and printing them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from matparity.errors import InvalidArgument

_MOST_COORDINATES = 6


def check_destinations(source: Path | None = None, *, out: Path | None = None, plot: Path | None = None) -> None:
    """Refuse, before the work starts, what could not be written after it, and anything that is the input."""
    for flag, path in {"--out": out, "--plot": plot}.items():
        if path is None:
            continue
        try:
            if source and path.exists() and source.exists() and path.samefile(source):
                raise InvalidArgument(f"{flag} {path} would overwrite the input {source}; choose another name")
            if path.is_dir():
                raise InvalidArgument(f"{flag} {path} is a folder; name a file in it")
            if not path.parent.is_dir():
                raise InvalidArgument(f"{flag} {path} cannot be written: there is no folder {path.parent}")
        except OSError as error:
            raise InvalidArgument(f"{flag} {path} cannot be written: {error.strerror}") from None
    if out:
        from matparity.tables import labels

        labels.check_format(out)
    if plot:
        from matparity.report import figures

        figures.check_format(plot)


def coordinates(point: Iterable[float]) -> str:
    words = [f"{value:.5g}" for value in point]
    return ", ".join(words if len(words) <= _MOST_COORDINATES else [*words[:_MOST_COORDINATES], "..."])


def aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(("  " + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows)
