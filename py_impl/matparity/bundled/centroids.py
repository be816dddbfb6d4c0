"""The K-means script, K-means, spectral clustering and the Gaussian mixture."""

from numpy.typing import NDArray

from matparity.errors import InvalidArgument
from matparity.pair import Pair
from matparity.ports import kmeans_script
from matparity.ports.kmeans_fit import kmeans_fit
from matparity.ports.mixture_fit import mixture_fit
from matparity.ports.similarity_graph import similarity_graph
from matparity.ports.spectral_clusters import spectral_clusters
from matparity.ports.spectral_embedding import spectral_embedding
from matparity.resources import MATLAB_REF

# The script plots its second column, so it cannot run on one.
SCRIPT_SPEC = """
    m in 1:24
    n in 2:10
    most in 1:5
    data         (m,n) double
    cluster_num  integer in 1:most
    -> index_cluster exact
    -> cluster exact
    -> cluster_new exact
    -> epoch_num exact
    -> n ignore
"""

KMEANS_SPEC = """
    n in 4:24
    d in 1:10
    X             (n,d) double
    k             integer in 1:4
    distance      one of 'sqeuclidean' 'cityblock' 'cosine' 'correlation'
    start         one of 'plus' 'sample' 'uniform' 'cluster' 'randperm'
    replicates    integer in 1:2
    empty_action  one of 'singleton' 'drop' 'error'
    online        one of 0 1
    max_iter      one of 100 2
    tol           one of 0 0.5
    -> idx exact
    -> C exact
    -> sumd exact
    -> iterations exact
    -> converged exact
"""

SPECTRAL_SPEC = """
    n in 4:14
    d in 1:3
    X              (n,d) double in -4:4
    k              integer in 1:4
    graph          one of 'knn' 'mutual' 'radius' 'epsilon' 'full'
    extent         integer in 1:4
    kernel         one of 'gaussian' 'constant' 'polynomial' 'sigmoid'
    shape          (1,3) integer in 1:8
    normalization  one of 'randomwalk' 'symmetric' 'ncut' 'none'
    replicates     integer in 1:2
    -> idx exact
    -> V subspace
    -> W rtol 1e-14
    -> eigenvalues rtol 1e-11 atol 1e-12
    -> cut rtol 1e-13
    -> ratio_cut rtol 1e-13
    -> ncut rtol 1e-13
"""

MIXTURE_SPEC = """
    n in 6:24
    d in 1:3
    X               (n,d) double in -5:5
    k               integer in 1:3
    start           one of 'plus' 'sample'
    diagonal        one of 0 1
    shared          one of 0 1
    regularization  one of 0.1 0.001 0
    replicates      integer in 1:2
    max_iter        integer in 1:8
    tol             one of 1e-6 0.01
    -> mu rtol 1e-10 atol 1e-11
    -> Sigma rtol 1e-10 atol 1e-11
    -> proportion rtol 1e-10 atol 1e-11
    -> log_likelihood rtol 1e-10 atol 1e-11
    -> iterations exact
    -> converged exact
"""


def has_no_eigengap(
    X: NDArray, k: int, graph: str, extent: float, kernel: str, shape: NDArray, normalization: str, replicates: int
) -> bool:
    """Rounding turns the first k eigenvectors by about 1e-16 over the gap, and `subspace` allows 1e-10."""
    try:
        W = similarity_graph(X, "euclidean", (), graph, extent, kernel, shape)
        return spectral_embedding(W, k, normalization)[3] < 1e-4
    except InvalidArgument:
        return False


PAIRS = [
    Pair(MATLAB_REF / "kmeans_script.m", kmeans_script, SCRIPT_SPEC, name="kmeans_script"),
    Pair(MATLAB_REF / "kmeans_fit.m", kmeans_fit, KMEANS_SPEC, name="kmeans"),
    Pair(
        MATLAB_REF / "spectral_clusters.m",
        spectral_clusters,
        SPECTRAL_SPEC,
        name="spectral",
        undetermined=has_no_eigengap,
    ),
    Pair(MATLAB_REF / "mixture_fit.m", mixture_fit, MIXTURE_SPEC, name="mixture"),
]
