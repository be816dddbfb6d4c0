import numpy as np


def markov_steps(counts, steps):
    P = counts / np.sum(counts, axis=1, keepdims=True)
    Q = P
    for step in range(2, steps + 1):
        Q = Q @ P
    return Q
