"""Distances, DBSCAN, cluster trees and silhouettes. Every output is compared bit for bit."""

from matparity.clustering.distances import METRICS
from matparity.clustering.hierarchy import METHODS
from matparity.pair import Pair
from matparity.ports.agglomerative_tree import agglomerative_tree
from matparity.ports.dbscan_labels import dbscan_labels
from matparity.ports.divisive_tree import divisive_tree
from matparity.ports.pairwise_distances import pairwise_distances
from matparity.ports.silhouette_values import silhouette_values
from matparity.ports.tree_summary import tree_summary
from matparity.resources import MATLAB_REF


def _one_of(names: tuple[str, ...]) -> str:
    return "one of " + " ".join(map(repr, names))


DISTANCES_SPEC = f"""
    m in 1:16
    n in 1:4
    d in 1:12
    X       (m,d) double
    Y       (n,d) double
    metric  {_one_of(METRICS)}
    parameter = []
    -> D exact
"""

DBSCAN_SPEC = """
    n in 1:16
    d in 1:3
    X        (n,d) double in -4:4
    epsilon  one of 0.5 1 2 3
    minpts   integer in 1:5
    metric   one of 'euclidean' 'squaredeuclidean' 'cityblock' 'chebychev'
    parameter = []
    -> idx exact
    -> corepts exact
"""

# Only in a crowd does a border point lie between two clusters.
CROWDED_DBSCAN_SPEC = """
    n in 16:32
    X        (n,2) double in -3:3
    epsilon  one of 1 1.5
    minpts   integer in 4:6
    metric   one of 'euclidean' 'cityblock'
    parameter = []
    -> idx exact
    -> corepts exact
"""

LINKAGE_SPEC = f"""
    n in 2:14
    d in 1:3
    X       (n,d) double
    method  {_one_of(METHODS)}
    metric  one of 'euclidean' 'cityblock'
    parameter = []
    -> Z exact
    -> tied exact
"""

# Inconsistencies lie around 1, so that limit and that criterion are drawn more often.
SUMMARY_SPEC = """
    n in 2:24
    p in 1:2
    X          (n,p) double in -4:4
    method     one of 'single' 'average' 'centroid'
    criterion  one of 'maxclust' 'distance' 'inconsistent' 'inconsistent'
    limit      one of 1 1 1 2 3 5
    depth      integer in 1:4
    -> T exact
    -> Y exact
    -> c exact
    -> d exact
"""

DIVISIVE_SPEC = """
    n in 2:14
    d in 1:3
    X       (n,d) double
    metric  one of 'euclidean' 'cityblock'
    parameter = []
    -> Z exact
"""

SILHOUETTE_SPEC = """
    n in 2:30
    d in 1:3
    X       (n,d) double
    labels  (n,1) integer in 1:3
    metric  one of 'squaredeuclidean' 'euclidean' 'cityblock'
    parameter = []
    -> s exact
"""

PAIRS = [
    Pair(MATLAB_REF / "pairwise_distances.m", pairwise_distances, DISTANCES_SPEC, name="distances"),
    Pair(MATLAB_REF / "dbscan_labels.m", dbscan_labels, DBSCAN_SPEC, name="dbscan"),
    Pair(MATLAB_REF / "dbscan_labels.m", dbscan_labels, CROWDED_DBSCAN_SPEC, name="dbscan_crowded"),
    Pair(MATLAB_REF / "agglomerative_tree.m", agglomerative_tree, LINKAGE_SPEC, name="linkage"),
    Pair(MATLAB_REF / "tree_summary.m", tree_summary, SUMMARY_SPEC, name="cluster_cophenet_inconsistent"),
    Pair(MATLAB_REF / "divisive_tree.m", divisive_tree, DIVISIVE_SPEC, name="divisive"),
    Pair(MATLAB_REF / "silhouette_values.m", silhouette_values, SILHOUETTE_SPEC, name="silhouette"),
]
