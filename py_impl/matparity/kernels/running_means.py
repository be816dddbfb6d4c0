"""Estimates of the clusters' means that cost only the rows that moved.

The port's means are sums in row order, which take a pass over the data. An estimate with a known error decides nearly
every iteration just as well, so the pass is needed only for the result and for close calls.
"""

import numpy as np
from numpy.typing import NDArray

from matparity.kernels.runtime import compiled

EPS = np.finfo(float).eps


class RunningMeans:
    """Starts from the port's `means`. No row of X may be longer than `reach`."""

    def __init__(self, X: NDArray, means: NDArray, counts: NDArray, reach: float) -> None:
        self._X, self._reach = X, reach
        self._sums, self._counts = means * counts[:, None], counts.copy()
        self._roundings = counts * (counts + 2.0)
        self.error = 0.0
        """A bound on the distances among an estimate, the port's mean and the true mean, now and earlier."""
        self.largest = 0
        """The most rows that a cluster has held."""
        self._widen_bounds()

    def move(self, moves: NDArray, idx: NDArray) -> None:
        """`moves` holds rows above their old labels, and `idx` all the new labels."""
        _move(self._X, moves[0], moves[1], idx, self._sums, self._counts, self._roundings)
        self._widen_bounds()

    def estimate(self) -> NDArray:
        return self._sums / self._counts[:, None]

    def _widen_bounds(self) -> None:
        self.largest = max(self.largest, self._counts.max())
        roundings = self._roundings / np.maximum(self._counts, 1) + self._counts + 2
        self.error = max(self.error, roundings.max() * EPS * self._reach + 1e-300)


@compiled
def _move(
    X: NDArray, rows: NDArray, old_labels: NDArray, idx: NDArray, sums: NDArray, counts: NDArray, roundings: NDArray
) -> None:
    """Each addition is off by at most EPS times the sum, which is at most the cluster's size times `reach`."""
    for b in range(len(rows)):
        for label, sign in ((old_labels[b] - 1, -1), (idx[rows[b]] - 1, 1)):
            counts[label] += sign
            roundings[label] += counts[label] + 1
            for c in range(X.shape[1]):
                sums[label, c] += sign * X[rows[b], c]
