"""Reading users' text files, and writing files whole or not at all."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from matparity.errors import InvalidArgument


def read_text(path: Path, encoding: str | None = None) -> str:
    """The text of a UTF-8 or GBK file (or one in `encoding`), with plain newlines."""
    from charset_normalizer import from_bytes

    try:
        raw = path.read_bytes()
    except OSError as error:
        raise InvalidArgument(f"cannot read {path}: {error.strerror}") from None
    # Left to guess among all encodings, the library reads short GBK files as Korean, and UTF-8's ° as GBK.
    candidates = [encoding] if encoding else ["utf_8", "gb18030", "utf_16"]
    matches = from_bytes(raw, cp_isolation=candidates, threshold=float("inf"), preemptive_behaviour=False)
    match = min(matches, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default=None)
    if match is None:
        raise InvalidArgument(f"{path} is not {encoding or 'UTF-8 or GBK'} text; name its encoding with --encoding")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path with the same suffix, which takes the place of `path` only if the block succeeds."""
    scratch = path.with_name(f".{uuid.uuid4().hex}{path.suffix}")
    try:
        yield scratch
        os.replace(scratch, path)
    except OSError as error:
        raise InvalidArgument(f"cannot write {path}: {error.strerror or error}") from None
    finally:
        if scratch.exists():
            scratch.unlink()
