"""The pairs that `matparity verify` checks. Each module here exports `PAIRS`."""

import importlib
import pkgutil

from matparity.pair import Pair


def bundled_pairs() -> list[Pair]:
    modules = (importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return [pair for module in modules for pair in module.PAIRS]
