"""Clustering functions with MATLAB's names, options and answers. Labels and tree nodes count from 1."""

from matparity.clustering.centroids import KMeansResult, kmeans
from matparity.clustering.density import DbscanResult, dbscan
from matparity.clustering.distances import pdist
from matparity.clustering.hierarchy import TieWarning, cluster, clusterdata, cophenet, divisive, inconsistent, linkage
from matparity.clustering.mixture import GaussianMixture, fitgmdist
from matparity.clustering.quality import silhouette
from matparity.clustering.spectral import SpectralResult, spectralcluster

__all__ = [
    "DbscanResult",
    "GaussianMixture",
    "KMeansResult",
    "SpectralResult",
    "TieWarning",
    "cluster",
    "clusterdata",
    "cophenet",
    "dbscan",
    "divisive",
    "fitgmdist",
    "inconsistent",
    "kmeans",
    "linkage",
    "pdist",
    "silhouette",
    "spectralcluster",
]
