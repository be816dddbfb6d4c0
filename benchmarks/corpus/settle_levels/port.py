import numpy as np


def settle_levels(level, target):
    rounds = 0
    while np.all(level != target):
        level = level + np.sign(target - level)
        rounds = rounds + 1
    return level, rounds
