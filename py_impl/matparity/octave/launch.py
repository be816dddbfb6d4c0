"""Finding Octave and starting it under oct2py, without oct2py's side effects on the caller."""

import atexit
import contextlib
import io
import logging
import os
import shlex
import shutil
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from matparity.errors import MatparityError

_SILENT = logging.Logger("octave", logging.CRITICAL)


class NoOctave(MatparityError):
    pass


def find_octave() -> Path:
    chosen = os.environ.get("OCTAVE_EXECUTABLE")
    found = shutil.which(chosen) if chosen else shutil.which("octave-cli") or shutil.which("octave")
    if found is None:
        where = f"OCTAVE_EXECUTABLE is {chosen}, which is not a program" if chosen else "Octave is not on the PATH"
        raise NoOctave(f"{where}; install GNU Octave, or point OCTAVE_EXECUTABLE at its octave-cli")
    return Path(os.path.abspath(found))


@contextlib.contextmanager
def _environment(**variables: str) -> Iterator[None]:
    before = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)


def _import_oct2py() -> Any:
    """Importing oct2py starts a default Octave, which writes to the user's history; put that off until it is used."""
    if "oct2py" in sys.modules:
        return sys.modules["oct2py"]
    noise = io.StringIO()
    with (
        _environment(OCTAVE_EXECUTABLE=os.devnull),
        contextlib.redirect_stdout(noise),
        contextlib.redirect_stderr(noise),
    ):
        import oct2py

    def on_first_use(name: str) -> Any:
        if name != "octave":
            raise AttributeError(name)
        oct2py.octave = oct2py.Oct2Py()
        return oct2py.octave

    oct2py.__getattr__ = on_first_use
    return oct2py


@cache
def _session_class() -> type:
    class OneLife(_import_oct2py().Oct2Py):  # type: ignore[misc]
        """When Octave dies oct2py would start another, which nobody has set up or would stop."""

        has_lived = False

        def restart(self) -> None:
            if not self.has_lived:
                self.has_lived = True
                super().restart()

    return OneLife


def octave_environment(executable: Path) -> dict[str, str]:
    """Conda's build finds its own library only through OCTAVE_HOME, which would break any other build."""
    prefix = executable.resolve().parent.parent
    return {"OCTAVE_HOME": str(prefix)} if (prefix / "conda-meta").is_dir() else {}


def start_octave(executable: Path, folder: Path) -> Any:
    """An oct2py session that works, and keeps its temporary files, in the empty `folder`."""
    variables = octave_environment(executable) | {
        "OCTAVE_CLI_OPTIONS": "",
        "MATPARITY_PYTHON": sys.executable,
    }
    session_class = _session_class()
    # oct2py starts Octave in the current folder, where a user's load.m or length.m would break it.
    with _environment(**variables), contextlib.chdir(folder):
        try:
            session = session_class(
                executable=shlex.join([executable.as_posix(), "--no-window-system", "--no-init-file", "--no-history"]),
                temp_dir=str(folder),
                backend="disable",
                load_octaverc=False,
                logger=_SILENT,
                timeout=float(2**20),
            )
        except Exception as error:
            raise NoOctave(f"{executable} did not start as GNU Octave: {str(error).splitlines()[0]}") from None
    # This exit handler deletes any ./octave-workspace, which may be the user's only copy of a crashed session.
    atexit.unregister(session._engine._cleanup)
    return session
