"""MATLAB's three ways to choose k of 1..n in random order, each a function of its uniforms."""

from collections.abc import Callable, Iterable

import numpy as np


def choose(n: int, k: int, uniforms: Callable[[int], np.ndarray]) -> list[int]:
    if k == 0:
        return []
    if k == n:
        return _shuffled(range(1, n + 1), [0.0, *uniforms(n - 1).tolist()])
    if 4 * k >= n:
        u = uniforms(2 * k).tolist()
        return _shuffled(_ascending_sample(n, u[0::2]), u[1::2])
    return _from_pool(n, uniforms(k).tolist())


def _shuffled(values: Iterable[int], uniforms: list[float]) -> list[int]:
    order = [0] * len(uniforms)
    for m, (value, u) in enumerate(zip(values, uniforms, strict=True)):
        j = int(u * (m + 1))
        order[m] = order[j]
        order[j] = value
    return order


def _ascending_sample(n: int, uniforms: list[float]) -> list[int]:
    sample = []
    t = 0
    for need, u in zip(range(len(uniforms), 0, -1), uniforms, strict=True):
        c = need / (n - t)
        while u > c:
            t += 1
            c += (1 - c) * need / (n - t)
        t += 1
        sample.append(t)
    return sample


def _from_pool(n: int, uniforms: list[float]) -> list[int]:
    overwritten: dict[int, int] = {}
    sample = []
    for last, u in zip(range(n, 0, -1), uniforms, strict=False):
        j = int(u * last) + 1
        sample.append(overwritten.get(j, j))
        overwritten[j] = overwritten.get(last, last)
    return sample
