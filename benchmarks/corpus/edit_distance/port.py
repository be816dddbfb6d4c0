import numpy as np


def edit_distance(a, b):
    D = np.zeros((a.size + 1, b.size + 1))
    D[:, 0] = np.arange(a.size + 1)
    D[0, :] = np.arange(b.size + 1)
    for i in range(a.size):
        for j in range(b.size):
            swap = D[i, j] + (a[i] != b[j])
            gap = min(D[i, j + 1], D[i + 1, j]) + 1
            D[i + 1, j + 1] = min(swap, gap)
    distance = D[-1, -1]
    return distance
