"""Ward linkage on three round groups, with the tree cut to its last 12 merges. Writes ward_dendrogram.png."""

from samples import blobs

from matparity import clustering
from matparity.report import figures

X, group = blobs(500, groups=3, deviation=0.6, seed=0)
Z = clustering.linkage(X, "ward")
labels = clustering.cluster(Z, maxclust=3)

print("heights of the last merges:", Z[-4:, 2].round(1))
figures.save(figures.plot_dendrogram(Z, labels, merges=12, title="Ward linkage"), "ward_dendrogram.png")
