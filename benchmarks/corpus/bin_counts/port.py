import numpy as np


def bin_counts(x, bins):
    counts = np.zeros(bins)
    for i in range(x.size):
        slot = int(np.floor(x[i] * bins / 8)) + 1
        if slot > bins:
            slot = bins
        counts[slot - 1] = counts[slot - 1] + 1
    return counts
