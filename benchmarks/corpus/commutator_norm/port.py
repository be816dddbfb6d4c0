import numpy as np


def commutator_norm(A, B):
    AB = A @ B
    BA = B @ A
    gap = np.linalg.norm(AB - BA, "fro")
    shared = A * B
    overlap = np.sum(shared)
    return gap, overlap
