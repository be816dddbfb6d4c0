"""Clustering functions with MATLAB's names, options and answers. Labels and tree nodes count from 1."""
