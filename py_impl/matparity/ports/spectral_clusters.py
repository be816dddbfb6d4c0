"""Port of `spectral_clusters.m`."""

from numpy.typing import NDArray

from matparity.ports.cut_values import cut_values
from matparity.ports.similarity_graph import similarity_graph
from matparity.ports.spectral_partition import spectral_partition


def spectral_clusters(
    X: NDArray, k: int, graph: str, extent: float, kernel: str, shape: NDArray, normalization: str, replicates: int
) -> tuple[NDArray, NDArray, NDArray, NDArray, float, float, float]:
    W = similarity_graph(X, "euclidean", (), graph, extent, kernel, shape)
    idx, V, eigenvalues, *_ = spectral_partition(W, k, normalization, replicates)
    cut, ratio_cut, ncut = cut_values(W, idx)
    return idx, V, eigenvalues, W, cut, ratio_cut, ncut
