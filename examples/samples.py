"""The lecture's data: the same points as scikit-learn's `make_blobs` and `make_moons` give for each seed."""

import numpy as np


def blobs(count: int, groups: int, deviation: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Round Gaussian groups with random centres, and each point's group."""
    random = np.random.RandomState(seed)
    centres = random.uniform(-10, 10, (groups, 2))
    group = np.sort(np.arange(count) % groups)
    points = random.normal(centres[group], deviation)
    order = random.permutation(count)
    return points[order], group[order] + 1


def moons(count: int, noise: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Two interlocking half circles of `count // 2` points, and each point's half."""
    random = np.random.RandomState(seed)
    angle = np.linspace(0, np.pi, count // 2)
    upper = np.column_stack([np.cos(angle), np.sin(angle)])
    order = random.permutation(2 * len(upper))
    points = np.vstack([upper, [1, 0.5] - upper])[order]
    return random.normal(points, noise), order // len(upper) + 1
