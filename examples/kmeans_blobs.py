"""K-means on four round groups, with their centres. Writes kmeans_blobs.png."""

from samples import blobs

from matparity import clustering
from matparity.report import figures

X, group = blobs(500, groups=4, deviation=0.6, seed=0)
result = clustering.kmeans(X, 4, replicates=5, rng=0)
labels = result.idx

print("centres:", result.C.round(2), sep="\n")
figures.save(figures.plot_clusters(X, labels, result.C, title="K-means"), "kmeans_blobs.png")
