"""K-means, the Gaussian mixture and spectral clustering. Peers get the same start and the same limit on iterations."""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks import Case, Contest, blobs, same_partition
from matparity import clustering
from matparity.errors import MatparityWarning

ITERATIONS = 100
KMEANS_SIZES = {"1e6x2": (1_000_000, 2, 16), "1e5x32": (100_000, 32, 64), "2e4x256": (20_000, 256, 32)}
KMEANS_TARGETS = {"blobs": 2, "two centres to a blob": 2, "uniform": 1}

warnings.filterwarnings("ignore", ".*(did not converge|isolated points)", MatparityWarning)


def data_and_start(n: int, d: int, k: int, kind: str) -> tuple[NDArray, NDArray]:
    if kind == "uniform":
        X = np.random.default_rng(0).random((n, d))
        return X, X[:k].copy()
    # The first k rows visit the blobs in turn. No cluster then runs empty, which each library repairs in its own way.
    count = k if kind == "blobs" else k // 2
    random = np.random.default_rng(0)
    X = random.uniform(-10, 10, (count, d))[np.arange(n) % count] + random.standard_normal((n, d))
    return np.vstack([X[:k], random.permutation(X[k:])]), X[:k].copy()


def kmeans_contest(n: int, d: int, k: int, kind: str) -> Contest:
    import faiss
    from sklearn.cluster import KMeans

    X, start = data_and_start(n, d, k, kind)
    steps = clustering.kmeans(X, start=start, max_iter=ITERATIONS).iterations

    def with_faiss() -> NDArray:
        single = X.astype(np.float32)
        model = faiss.Kmeans(d, k, niter=steps, max_points_per_centroid=n)
        model.train(single, init_centroids=start.astype(np.float32))
        return model.index.search(single, 1)[1].ravel()

    def cost(labels: NDArray) -> float:
        return sum(X[labels == label].var(axis=0).sum() * np.sum(labels == label) for label in np.unique(labels))

    return Contest(
        ours=lambda: clustering.kmeans(X, start=start, max_iter=ITERATIONS).idx,
        peers={
            "scikit-learn": lambda: KMeans(k, init=start, n_init=1, max_iter=ITERATIONS, tol=0).fit_predict(X),
            "faiss": with_faiss,
        },
        # faiss works in single precision, and both peers assign once more after their last iteration.
        agree=lambda ours, theirs: cost(ours) <= cost(theirs) * 1.001,
    )


def default_kmeans_contest(n: int, d: int, k: int) -> Contest:
    from sklearn.cluster import KMeans

    X = blobs(n, d, k)
    return Contest(
        ours=lambda: clustering.kmeans(X, k, rng=1),
        peers={"scikit-learn": lambda: KMeans(k, max_iter=ITERATIONS, tol=0, random_state=1).fit(X)},
    )


def mixture_contest(n: int, d: int, k: int) -> Contest:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.mixture import GaussianMixture

    warnings.simplefilter("ignore", ConvergenceWarning)
    X = blobs(n, d, k)
    updates = clustering.fitgmdist(X, k, start=X[:k]).num_iterations - 1
    peer = GaussianMixture(
        k,
        tol=0,
        reg_covar=0,
        max_iter=updates,
        init_params="random_from_data",
        weights_init=np.full(k, 1 / k),
        means_init=X[:k],
        precisions_init=np.tile(np.diag(1 / X.var(axis=0, ddof=1)), (k, 1, 1)),
    )
    return Contest(
        ours=lambda: clustering.fitgmdist(X, k, start=X[:k]).cluster(X),
        peers={"scikit-learn": lambda: peer.fit_predict(X)},
        agree=lambda ours, theirs: np.mean(ours == theirs + 1) > 0.999,
    )


def spectral_contest(n: int, noise: float, ours: dict[str, Any], theirs: dict[str, Any]) -> Contest:
    from sklearn.cluster import SpectralClustering
    from sklearn.datasets import make_moons

    X, _ = make_moons(n, noise=noise, random_state=0)
    return Contest(
        ours=lambda: clustering.spectralcluster(X, 2, rng=0, **ours).idx,
        peers={"scikit-learn": lambda: SpectralClustering(2, random_state=0, **theirs).fit_predict(X)},
        # The two weigh their edges a little differently, so a few points between the moons may part.
        agree=lambda ours, theirs: same_partition(ours, theirs) or abs(np.mean(ours == theirs + 1) - 0.5) > 0.495,
    )


def alone(function: str, n: int, d: int, k: int, **options: Any) -> Callable[[], Contest]:
    def prepare() -> Contest:
        return Contest(ours=partial(getattr(clustering, function), blobs(n, d, k), k, rng=1, **options))

    return prepare


CASES = [
    *(
        Case(f"kmeans {name} k={size[2]}, {kind}", partial(kmeans_contest, *size, kind), target=target)
        for name, size in KMEANS_SIZES.items()
        for kind, target in KMEANS_TARGETS.items()
    ),
    Case("kmeans 1e5x32 k=64, each side's own k-means++", partial(default_kmeans_contest, 100_000, 32, 64)),
    *(
        Case(f"kmeans 1e5x8 k=16, {distance}", alone("kmeans", 100_000, 8, 16, distance=distance))
        for distance in ("cityblock", "cosine", "correlation")
    ),
    Case("kmeans 1e5x8 k=16, online phase", alone("kmeans", 100_000, 8, 16, online_phase=True, max_iter=1000)),
    Case("kmeans 1e7x2 k=16, for its memory", alone("kmeans", 10_000_000, 2, 16), rounds=1),
    Case("mixture 1e5x2 k=4", partial(mixture_contest, 100_000, 2, 4), target=10),
    Case("mixture 5e4x16 k=8", partial(mixture_contest, 50_000, 16, 8), target=5),
    Case("mixture 5e4x16 k=8, diagonal", alone("fitgmdist", 50_000, 16, 8, covariance_type="diagonal")),
    Case("mixture 1e6x2 k=4, for its memory", alone("fitgmdist", 1_000_000, 2, 4), rounds=1),
    Case(
        "spectral 2e4x2, 10 nearest neighbours",
        partial(spectral_contest, 20_000, 0.1, {"num_neighbors": 10}, {"affinity": "nearest_neighbors"}),
        target=2,
    ),
    Case(
        "spectral 3e3x2, full Gaussian",
        partial(spectral_contest, 3_000, 0.05, {"similarity_graph": "full", "kernel_scale": 0.2}, {"gamma": 25}),
        target=4,
    ),
    Case("spectral 2e4x2, radius", alone("spectralcluster", 20_000, 2, 4, radius=0.5)),
    Case("spectral 1e4x16, nearest neighbours", alone("spectralcluster", 10_000, 16, 4, kernel_scale=4)),
]
