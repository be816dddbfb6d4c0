"""The folders that stand ahead of Octave's own functions."""

import shutil
from functools import cache
from pathlib import Path

from matparity.resources import MATLAB_REF

RUNTIME = Path(__file__).with_name("runtime")
STANDINS = Path(__file__).with_name("standins")


def silent_graphics() -> list[str]:
    lines = (STANDINS / "graphics" / "silent.txt").read_text().splitlines()
    return [name for line in lines for name in line.partition("#")[0].split()]


@cache
def graphics_functions() -> frozenset[str]:
    return frozenset([*silent_graphics(), *(path.stem for path in (STANDINS / "graphics").glob("*.m"))])


def standin_folders() -> list[Path]:
    return [*sorted(folder for folder in STANDINS.iterdir() if folder.is_dir()), MATLAB_REF]


def write_silent_graphics(folder: Path) -> None:
    folder.mkdir()
    for name in silent_graphics():
        body = f"[varargout{{1:nargout}}] = mp_draw_nothing('{name}', varargin{{:}});"
        (folder / f"{name}.m").write_text(f"function varargout = {name}(varargin)\n{body}\nend\n")


def copy_standins(folder: Path) -> None:
    """For an Octave that matparity does not run, and so without the ones that talk to the harness."""
    for source in standin_folders():
        if source.name != "session":
            shutil.copytree(source, folder / source.name)
    write_silent_graphics(folder / "silent")


def standin_summaries() -> dict[str, str]:
    """What each stand-in for a MATLAB function does, from its first comment line."""
    summaries = dict.fromkeys(silent_graphics(), "Draws nothing.")
    for path in STANDINS.glob("*/*.m"):
        comments = (line.lstrip("% ") for line in path.read_text(encoding="utf-8").splitlines() if line.startswith("%"))
        summaries[path.stem] = next(comments, "")
    return summaries
