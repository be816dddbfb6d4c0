"""Port of `cut_values.m`. W may be a SciPy sparse array."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def cut_values(W: Any, idx: NDArray) -> tuple[float, float, float]:
    member = (idx[:, None] == np.arange(1, idx.max() + 1)).astype(float)
    links = member.T @ (W @ member)
    leaving = np.sum(links - np.diag(np.diag(links)), axis=1)
    volume = np.sum(links, axis=1)
    cut = np.sum(leaving) / 2
    ratio_cut = np.sum(leaving / np.sum(member, axis=0))
    ncut = np.sum(leaving / (volume + (volume == 0)))
    return cut, ratio_cut, ncut
