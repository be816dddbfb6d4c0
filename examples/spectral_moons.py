"""Spectral clustering of two half moons on a nearest-neighbour graph. Writes spectral_moons.png."""

from samples import moons

from matparity import clustering
from matparity.report import figures

X, group = moons(500, noise=0.1, seed=42)
result = clustering.spectralcluster(X, 2, num_neighbors=10, rng=0)
labels = result.idx

print(f"Ncut {result.ncut:.4f}")
left, right = figures.panels(2)
figures.plot_clusters(X, labels, title="Spectral clustering", ax=left)
figures.save(figures.plot_embedding(result.V, labels, ax=right), "spectral_moons.png")
