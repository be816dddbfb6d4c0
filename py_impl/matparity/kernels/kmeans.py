"""K-means for large inputs: the port's procedure with compiled steps, and the same bits."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from matparity import compat
from matparity.kernels import centroid_steps as steps
from matparity.kernels.assignment import Assignment
from matparity.kernels.blas import single_threaded_blas
from matparity.kernels.online import sweep
from matparity.ports import kmeans_fit as fit_port
from matparity.ports import kmeans_start as start_port
from matparity.ports.kmeans_batch import Run, fill_empty_clusters
from matparity.ports.kmeans_online import kmeans_online

_EPS = np.finfo(float).eps


def kmeans_fit(X: NDArray, k: int, *settings: object) -> Run:
    with single_threaded_blas():
        return _fit(X, k, *settings)  # type: ignore[arg-type]


def kmeans_batch(X: NDArray, C: NDArray, distance: str, empty_action: str, max_iter: int, tol: float) -> Run:
    """The port's loop, recomputing only the clusters that changed, and the total only when its fall is in doubt."""
    X = steps.read_only(X)
    rows = Assignment(X, steps.targets_of(C, distance), distance == "cityblock")
    changed = np.arange(1, len(C) + 1)
    ceiling = rows.total_ceiling
    sumd = None
    converged = True
    for iterations in range(1, max_iter + 1):
        centres = C.copy()
        centres[changed - 1], _ = steps.kmeans_centres(X, rows.idx, changed, distance)
        refilled = empty_action == "singleton" and np.isnan(centres).any()
        if refilled:
            idx, centres = _fill_empty_clusters(X, rows.idx.copy(), centres, distance)
            rows.replace_labels(idx)
        shift = np.sqrt(np.ravel(compat.sum((centres - C) ** 2, 2)))
        earlier_sumd, sumd = sumd, None
        predictable = distance == "sqeuclidean" and not refilled
        if iterations > 1 and not (predictable and _total_must_fall(centres, shift, rows.counts, ceiling)):
            if earlier_sumd is None:
                earlier_sumd = _sums(X, rows.earlier_labels(), C, distance)
            sumd = _sums(X, rows.idx, centres, distance)
            ceiling = compat.sum(sumd)
            if not ceiling < compat.sum(earlier_sumd):
                return rows.earlier_labels(), C, earlier_sumd, iterations, converged
        C = centres
        if tol > 0 and not np.any(shift > tol):
            break
        if iterations < max_iter:
            changed = rows.follow(steps.targets_of(C, distance))
            if changed.size == 0:
                break
    else:
        converged = False
    return rows.idx, C, _sums(X, rows.idx, C, distance) if sumd is None else sumd, iterations, converged


def _sums(X: NDArray, idx: NDArray, C: NDArray, distance: str) -> NDArray:
    return steps.sum_by_label(steps.own_distances(X, C, idx, distance), idx, len(C))


def _total_must_fall(means: NDArray, shift: NDArray, counts: NDArray, ceiling: float) -> bool:
    """Whether recentring gained more than rounding can hide in totals of at most `ceiling`.

    Moving a centre by s, to within e of the mean of its m rows, lowers their squared distances by m s (s - 2e) or more.
    """
    k, d = means.shape
    mean_error = (counts + 1) * _EPS * (np.linalg.norm(means, axis=1) + shift + np.sqrt(2 * ceiling / counts))
    gain = np.nansum(counts * shift * (shift - 2 * mean_error))
    return bool(gain > 2 * (counts.max() + k + 2 * d + 8) * _EPS * ceiling + 1e-290)


kmeans_start = partial(start_port.kmeans_start, own_distances=steps.own_distances, row_at_share=steps.row_at_share)
_fill_empty_clusters = partial(
    fill_empty_clusters,
    own_distances=steps.own_distances,
    kmeans_centres=steps.kmeans_centres,
    sum_by_label=steps.sum_by_label,
)
_fit = partial(
    fit_port.kmeans_fit,
    kmeans_start=kmeans_start,
    kmeans_batch=kmeans_batch,
    kmeans_online=partial(
        kmeans_online,
        sweep=sweep,
        own_distances=steps.own_distances,
        kmeans_centres=steps.kmeans_centres,
        sum_by_label=steps.sum_by_label,
    ),
)
