"""A Gaussian mixture on three round groups, with each component's ellipses. Writes mixture_blobs.png."""

from samples import blobs

from matparity import clustering
from matparity.report import figures

X, group = blobs(500, groups=3, deviation=0.6, seed=42)
mixture = clustering.fitgmdist(X, 3, replicates=5, rng=0)
labels = mixture.cluster(X)

print("proportions:", mixture.component_proportion.round(3))
figures.save(figures.plot_mixture(X, labels, mixture.mu, mixture.Sigma), "mixture_blobs.png")
