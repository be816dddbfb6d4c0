import numpy as np


def insertion_order(keys):
    order = np.arange(keys.size)
    shifts = 0
    for i in range(1, keys.size):
        moving = order[i]
        j = i - 1
        while j >= 0 and keys[order[j]] > keys[moving]:
            order[j + 1] = order[j]
            j = j - 1
            shifts = shifts + 1
        order[j + 1] = moving
    return order, shifts
