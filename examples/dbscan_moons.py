"""DBSCAN on two half moons, with core, border and noise points. Writes dbscan_moons.png.

The lecture says that its epsilon of 0.2 finds both moons. On its data that joins them, in scikit-learn too;
0.15 keeps them apart.
"""

from samples import moons

from matparity import clustering
from matparity.report import figures

X, group = moons(500, noise=0.1, seed=0)
for epsilon, ax in zip((0.2, 0.15), figures.panels(2), strict=True):
    labels, core = clustering.dbscan(X, epsilon, 5)
    print(f"epsilon {epsilon}: clusters {labels.max()}, noise points {(labels == -1).sum()}")
    figure = figures.plot_dbscan(X, labels, core, title=f"DBSCAN, epsilon {epsilon}", ax=ax)
figures.save(figure, "dbscan_moons.png")
