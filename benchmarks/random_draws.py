"""What MATLAB's stream costs on each side, against the generators that come with NumPy and Octave."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import Case, Contest
from matparity import compat


def in_python(ours: Callable[[], object], method: str, *args: object, calls: int = 1) -> Contest:
    def repeated(draw: Callable[[], object]) -> None:
        for _ in range(calls):
            draw()

    own = partial(getattr(np.random.default_rng(0), method), *args)
    return Contest(ours=partial(repeated, ours), peers={"NumPy": partial(repeated, own)})


def in_octave(name: str, *sizes: int, calls: int) -> Contest:
    """Both loops run as scripts through the harness, so both times include its few milliseconds."""
    from matparity.octave.script import run_script

    folder = tempfile.TemporaryDirectory()  # lives as long as the contenders, which refer to it

    def run(function: str, *first: str) -> None:
        path = Path(folder.name) / "draws.m"
        path.write_text(f"for i = 1:{calls}, {function}({', '.join([*first, *map(str, sizes)])}); end; clear")
        run_script(path)

    return Contest(ours=partial(run, name), peers={"Octave's own": partial(run, "builtin", f"'{name}'")})


CASES = [
    Case("compat rand 1e7", partial(in_python, partial(compat.rand, 10**7, 1), "random", 10**7)),
    Case("compat randn 1e7", partial(in_python, partial(compat.randn, 10**7, 1), "standard_normal", 10**7)),
    Case("compat rand, 1e5 calls", partial(in_python, compat.rand, "random", calls=10**5)),
    Case("compat randn, 1e5 calls", partial(in_python, compat.randn, "standard_normal", calls=10**5)),
    Case("compat randperm 1e6", partial(in_python, partial(compat.randperm, 10**6), "permutation", 10**6)),
    Case("stand-in rand 1e6, 10 calls", partial(in_octave, "rand", 10**6, 1, calls=10)),
    Case("stand-in randn 1e6, 10 calls", partial(in_octave, "randn", 10**6, 1, calls=10)),
    Case("stand-in rand, 1e5 calls", partial(in_octave, "rand", calls=10**5)),
    Case("stand-in randn, 1e5 calls", partial(in_octave, "randn", calls=10**5)),
]
