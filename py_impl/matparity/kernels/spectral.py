"""Spectral clustering of large graphs, dense or sparse: the port's procedure with an iterative eigensolver.

The solver is a block Davidson iteration. A block is needed because nearly separate clusters give eigenvalues that are
equal to rounding, of which single-vector Lanczos finds only one. The basis grows by the residuals (block Lanczos) while
that converges quickly, and otherwise by the residuals solved against the factorised Laplacian (shift-invert).
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import splu

from matparity.errors import InvalidArgument
from matparity.kernels.blas import single_threaded_blas
from matparity.kernels.graphs import MemoryCheck
from matparity.kernels.kmeans import kmeans_fit
from matparity.kernels.runtime import compiled, in_blocks
from matparity.ports import spectral_embedding as port
from matparity.ports import spectral_partition as partition_port

Operator = Callable[[NDArray], NDArray]
"""Acts on each row of its argument."""

_TOLERANCE = 1e-13
"""Residuals, as a share of the bound on the spectrum."""

_SHIFT = 1e-12
_MOST_STEPS = 1000


def spectral_partition(
    W: Any, k: int, normalization: str, replicates: int, fits: MemoryCheck
) -> tuple[NDArray, NDArray, NDArray, int, float]:
    n = W.shape[0]
    fits(8 * n * min(3 * _basis_limit(k), 8 * n), f"{k} eigenvectors of {n:,} points", "lower k")
    embedding = partial(port.spectral_embedding, graph_components=graph_components, lowest_eigenpairs=lowest_eigenpairs)
    with single_threaded_blas():
        return partition_port.spectral_partition(
            W, k, normalization, replicates, spectral_embedding=embedding, kmeans_fit=kmeans_fit
        )


def graph_components(W: Any) -> NDArray:
    if not sparse.issparse(W):
        return port.graph_components(W)
    labels = connected_components(W > 0, connection="strong")[1]
    first_members = np.unique(labels, return_index=True)[1]
    return np.argsort(np.argsort(first_members))[labels] + 1


def _basis_limit(count: int) -> int:
    return 6 * count + 40


def lowest_eigenpairs(
    W: Any, degree: NDArray, root: NDArray, known: NDArray, count: int, bound: float
) -> tuple[NDArray, NDArray]:
    n, locked = known.shape
    if 4 * count + locked + 4 > n:
        return port.lowest_eigenpairs(W.toarray() if sparse.issparse(W) else W, degree, root, known, count, bound)
    diagonal = degree / root**2

    def laplacian(rows: NDArray) -> NDArray:
        return (rows * diagonal - _times(W, rows / root) / root) / bound

    width, limit = count + 1, _basis_limit(count)
    basis, images = np.empty((locked + limit, n)), np.empty((limit, n))
    basis[:locked] = known.T
    projected = np.zeros((limit, limit))
    # A fixed chirp, so that no random stream is touched.
    news = np.sin(np.arange(1.0, width * n + 1) ** 2 % 1000003).reshape(width, n)
    size, solve, patience = 0, None, _plain_steps(W)
    for step in range(_MOST_STEPS):
        if step == patience:
            solve = _inverse(W, diagonal + _SHIFT * bound, root)
        grown = _extend(basis, locked + size, news if solve is None else solve(news)) - locked
        Q = basis[locked : locked + grown]
        images[size:grown] = laplacian(Q[size:])
        projected[size:grown, :grown] = images[size:grown] @ Q.T
        values, mixes = np.linalg.eigh(projected[:grown, :grown])
        vectors = mixes[:, :width].T @ Q
        news = mixes[:, :width].T @ images[:grown] - values[:width, None] * vectors
        residuals = np.linalg.norm(news, axis=1)
        unsettled = residuals > _TOLERANCE
        # The last eigenvalue is needed only to tell whether there is a gap.
        gap_is_known = not unsettled[count] or residuals[count] < 0.2 * (values[count] - values[count - 1])
        if gap_is_known and not unsettled[:count].any():
            return vectors[:count].T, values[:width] * bound
        news, size = news[unsettled], grown
        if size + width > limit:
            size = limit // 2
            Q[:size], images[:size] = mixes[:, :size].T @ Q, mixes[:, :size].T @ images[:grown]
            projected[:size, :size] = np.diag(values[:size])
    raise InvalidArgument("the eigenvalues near the k-th are too close to tell apart; change k, or raise kernel_scale")


def _plain_steps(W: Any) -> int:
    """How long to go on without factorising. Where neighbourhoods grow slowly, as in a plane, plain steps converge
    slowly and the factors are sparse; where they grow quickly, the opposite holds."""
    if not sparse.issparse(W):
        return 60
    reached = np.zeros(W.shape[0], dtype=bool)
    reached[np.argmax(np.diff(W.indptr))] = True
    for _ in range(8):
        before, reached = np.count_nonzero(reached), reached | (W @ reached > 0)
    still_growing_slowly = before < np.count_nonzero(reached) < 1.4 * before and before < len(reached) / 8
    return 0 if still_growing_slowly else 400


def _extend(basis: NDArray, size: int, news: NDArray) -> int:
    """Append what is new in `news` to the first `size` orthonormal rows of `basis`; return the new size."""
    first = size
    news = news / np.linalg.norm(news, axis=1, keepdims=True)
    news -= news @ basis[:first].T @ basis[:first]
    for vector in news:
        vector -= basis[first:size] @ vector @ basis[first:size]
        length = np.linalg.norm(vector)
        if length > 1e-13 and size < basis.shape[1]:
            if length < 0.5:
                vector -= basis[:size] @ vector @ basis[:size]
            basis[size] = vector / np.linalg.norm(vector)
            size += 1
    return size


def _inverse(W: Any, diagonal: NDArray, root: NDArray) -> Operator:
    if sparse.issparse(W):
        scaling = sparse.diags_array(1 / root)
        L = sparse.csc_array(sparse.diags_array(diagonal) - scaling @ W @ scaling)
        lu = splu(L, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
        return lambda rows: lu.solve(rows.T).T
    L = W / -root
    L /= root[:, None]
    np.fill_diagonal(L, diagonal)
    factor = linalg.cho_factor(L.T, overwrite_a=True, check_finite=False)
    return lambda rows: linalg.cho_solve(factor, rows.T, check_finite=False).T


def _times(W: Any, rows: NDArray) -> NDArray:
    if sparse.issparse(W):
        return (W @ rows.T).T
    result = np.empty(rows.shape)
    in_blocks(_dense_times, len(W), 256, W, np.ascontiguousarray(rows), result)
    return result


@partial(compiled, fastmath={"reassoc", "contract"})
def _dense_times(start: int, stop: int, W: NDArray, rows: NDArray, result: NDArray) -> None:
    """For a few vectors this reads W once, where BLAS would first repack it."""
    for i in range(start, stop):
        for r in range(len(rows)):
            total = 0.0
            for j in range(len(W)):
                total += W[i, j] * rows[r, j]
            result[r, i] = total
