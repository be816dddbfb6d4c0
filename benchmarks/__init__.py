"""Speed against peers: `python -m benchmarks [NAME ...]` prints a Markdown table.

Every module of this package that has `CASES: list[Case]` is found by itself:

    def blobs_against_sklearn(n, d):              # runs only when its case is chosen; import peers here
        from sklearn.cluster import DBSCAN
        X = blobs(n, d, centres=8)
        return Contest(
            ours=lambda: clustering.dbscan(X, 0.3, 10).idx,
            peers={"scikit-learn": lambda: DBSCAN(0.3, min_samples=10).fit_predict(X)},
            agree=same_partition,                 # (our answer, a peer's answer) -> bool
        )

    CASES = [Case("dbscan 2e5x2", partial(blobs_against_sklearn, 200_000, 2), target=10)]

Each contender runs once to give its answer, and then in turn with the others for `rounds` rounds; its best time counts.
The ratio is the fastest peer's time over ours. Peak memory is that of a fresh process, children included, which
prepares the case and runs one contender once.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Contender = Callable[[], Any]


@dataclass(frozen=True)
class Contest:
    ours: Contender
    peers: dict[str, Contender] = field(default_factory=dict)
    agree: Callable[[Any, Any], bool] | None = None
    also: dict[str, Contender] = field(default_factory=dict)
    """Peers that are timed, compared and shown, but on which neither the target nor the exit status depends."""


@dataclass(frozen=True)
class Case:
    name: str
    prepare: Callable[[], Contest]
    target: float | None = None
    """The least ratio that is wanted."""
    within_seconds: float | None = None
    """The longest time that is wanted, for work that has no peer."""
    rounds: int = 3


def blobs(n: int, d: int, centres: int, seed: int = 0) -> NDArray[np.float64]:
    """Gaussian groups of deviation 1, with centres uniform in [-10, 10]^d, in shuffled order."""
    random = np.random.default_rng(seed)
    return random.uniform(-10, 10, (centres, d))[random.integers(centres, size=n)] + random.standard_normal((n, d))


def same_partition(ours: ArrayLike, theirs: ArrayLike) -> bool:
    """Whether two labellings differ only in the names of their labels."""
    pairs = np.unique(np.column_stack([ours, theirs]), axis=0)
    return len(pairs) == len(np.unique(pairs[:, 0])) == len(np.unique(pairs[:, 1]))
