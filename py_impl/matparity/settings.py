"""Defaults for a check. The pytest plugin changes them, so this module imports nothing slow."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

EXAMPLES = 300
SEED = 0
TIMEOUT = 30.0
SCRIPT_TIMEOUT = 600.0


@dataclass
class Overrides:
    """What the pytest command line asks of every check."""

    examples: int | None = None
    seed: int | None = None
    timeout: float | None = None
    record: Callable[[], Path] | None = None
    replay: Callable[[], Path] | None = None


overrides = Overrides()
