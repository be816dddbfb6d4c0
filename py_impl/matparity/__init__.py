"""Does this Python code give the answers of that MATLAB code, and if not, on which line do they part?"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matparity.pair import Pair

__all__ = ["Pair"]


def __getattr__(name: str) -> Any:
    # The harness is slow to import, and neither the pytest plugin nor `clustering` needs it.
    if name == "Pair":
        from matparity.pair import Pair

        return Pair
    raise AttributeError(f"module 'matparity' has no attribute {name!r}")
