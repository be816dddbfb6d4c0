"""Port of `mixture_posterior.m`."""

import numpy as np
from numpy.typing import NDArray


@np.errstate(all="ignore")
def mixture_posterior(X: NDArray, mu: NDArray, whitener: NDArray, proportion: NDArray) -> tuple[NDArray, NDArray]:
    n, d = X.shape
    score = np.zeros((n, len(mu)))
    for j in range(len(mu)):
        if len(whitener) == 1:
            scales = whitener[:, :, j]
            Z = (X - mu[j]) * scales
        else:
            scales = np.diag(whitener[:, :, j])
            Z = (X - mu[j]) @ whitener[:, :, j]
        score[:, j] = np.log(proportion[j]) + np.log(scales).sum() - d / 2 * np.log(2 * np.pi) - (Z**2).sum(axis=1) / 2
    highest = score.max(axis=1, keepdims=True)
    relative = np.exp(score - highest)
    total = relative.sum(axis=1, keepdims=True)
    membership = relative / total
    log_density = np.ravel(highest + np.log(total))
    return membership, log_density
