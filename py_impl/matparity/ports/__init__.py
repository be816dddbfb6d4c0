"""The procedures of `matlab_ref/`, statement for statement."""

from matparity.ports.kmeans_script import kmeans_script

__all__ = ["kmeans_script"]
