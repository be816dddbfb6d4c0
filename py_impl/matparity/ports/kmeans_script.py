"""Port of `kmeans_script.m`, with its bits and its six faults. For right answers use `clustering.kmeans`."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from matparity import compat
from matparity.errors import InvalidArgument


class ScriptResult(NamedTuple):
    index_cluster: Any
    cluster: NDArray
    cluster_new: NDArray
    epoch_num: int


@np.errstate(all="ignore")
def kmeans_script(data: ArrayLike, cluster_num: int) -> ScriptResult:
    """The script's final variables, for `data` (m, n) and `cluster_num` in place of its own 50 points and 4."""
    data = np.asarray(data, dtype=float).reshape(len(data), -1)  # type: ignore[arg-type]
    m, _n = data.shape
    cluster = data[compat.randperm(m, cluster_num) - 1, :]
    epoch_max = 1000
    therad_lim = 0.001
    epoch_num = 0
    distance1 = cluster_new = np.zeros((0, 0))

    while epoch_num < epoch_max:
        epoch_num = epoch_num + 1
        for i in range(int(cluster_num)):
            repeat_mat = np.tile(cluster[i, :], (m, 1))
            distance = (data - repeat_mat) ** 2
            distance1 = _with_row(distance1.T, i, np.sqrt(compat.sum(distance.T))).T
        _, index_cluster = compat.min(distance1.T, nargout=2)

        for j in range(int(cluster_num)):
            cluster_new = _with_row(cluster_new, j, compat.mean(data[np.flatnonzero(index_cluster == j + 1), :]))

        if np.all(np.sqrt(compat.sum((cluster_new - cluster) ** 2)) > therad_lim):
            cluster = cluster_new
        else:
            break
    return ScriptResult(index_cluster, cluster, cluster_new, epoch_num)


def _with_row(matrix: NDArray, row: int, values: ArrayLike) -> NDArray:
    """MATLAB's `matrix(row, :) = values`: the first assignment sets the width, and a scalar fills a later row."""
    values = np.ravel(values)
    width = matrix.shape[1] or values.size
    if values.size not in (1, width):
        raise InvalidArgument(
            f"the script assigns {values.size} values to a row of {width}, because its first cluster began with one "
            "point; clustering.kmeans does not have this fault"
        )
    grown = np.zeros((max(len(matrix), row + 1), width))
    grown[: len(matrix), : matrix.shape[1]] = matrix
    grown[row] = values
    return grown
