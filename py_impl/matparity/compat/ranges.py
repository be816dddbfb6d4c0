"""Evenly spaced values, with Octave's bits."""

import math
import sys

import numpy as np

from matparity.compat.arguments import quiet
from matparity.errors import InvalidArgument

TOLERANCE = 3 * sys.float_info.epsilon


def colon(start: float, step_or_stop: float, stop: float | None = None) -> np.ndarray:
    """colon(a, b) is a:b and colon(a, d, b) is a:d:b. Integers give integers."""
    step, stop = (1, step_or_stop) if stop is None else (step_or_stop, stop)
    if all(isinstance(value, int | np.integer) for value in (start, step, stop)):
        return np.arange(int(start), int(stop) + (1 if step > 0 else -1), int(step)) if step else np.arange(0)
    start, step, stop = float(start), float(step), float(stop)
    if math.isnan(start) or math.isnan(step) or math.isnan(stop):
        return np.array([np.nan])
    if step == 0 or (stop < start if step > 0 else stop > start):
        return np.empty(0)
    if start + step > stop if step > 0 else start + step < stop:
        return np.array([start])
    values = start + np.arange(_count(start, step, stop)) * step
    values[0] = start
    if start.is_integer() and step.is_integer():
        return values
    if values[-1] >= stop if step > 0 else values[-1] <= stop:
        values[-1] = stop
    return values


def _count(start: float, step: float, stop: float) -> int:
    """How many values there are, where one that misses `stop` only by rounding is among them."""
    exact = (stop - start + step) / step
    if not math.isfinite(exact):
        raise InvalidArgument(f"the range {start}:{step}:{stop} has no end")
    count = math.floor(exact + TOLERANCE * (1 + math.floor(exact)))
    for candidate in (count, count - 1, count + 1):
        last = start + (candidate - 1) * step
        if abs(last - stop) < TOLERANCE * max(abs(last), abs(stop)):
            return candidate
    return count


@quiet
def linspace(start: float, stop: float, n: float = 100) -> np.ndarray:
    """Filled from both ends, so that a symmetric range is symmetric. One point is `stop`."""
    start, stop, n = float(start), float(stop), max(math.floor(n), 0)
    if n < 2:
        return np.full(n, stop)
    offsets = np.arange(n // 2) * (0 if start == stop else (stop - start) / (n - 1))
    middle = [0.0 if start == -stop else (start + stop) / 2] * (n % 2)
    values = np.concatenate([start + offsets, middle, (stop - offsets)[::-1]])
    values[0], values[-1] = start, stop
    return values
