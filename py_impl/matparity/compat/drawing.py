"""The current stream, and the functions that draw from it. `Stream`'s methods of the same names describe them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from matparity.compat.stream import SavedState, Stream

_GLOBAL_STREAM = Stream()
_current = ContextVar("current_stream", default=_GLOBAL_STREAM)


def current_stream() -> Stream:
    return _current.get()


@contextmanager
def using_stream(source: Stream | int | str | None) -> Iterator[Stream]:
    """Draw from `source` (a stream, or the seed of a new one) inside the block. None keeps the current stream."""
    if source is None:
        source = _current.get()
    token = _current.set(source if isinstance(source, Stream) else Stream(source))
    try:
        yield _current.get()
    finally:
        _current.reset(token)


def start_example(seed: int) -> None:
    _current.get().start_example(seed)


def rng(seed: int | str | SavedState | None = None, generator: str = "twister") -> SavedState | None:
    return _current.get().rng(seed, generator)


def rand(*size: Any) -> Any:
    return _current.get().rand(*size)


def randn(*size: Any) -> Any:
    return _current.get().randn(*size)


def randi(limits: Any, *size: Any) -> Any:
    return _current.get().randi(limits, *size)


def randperm(n: int, k: int | None = None) -> np.ndarray:
    return _current.get().randperm(n, k)


def randsample(population: ArrayLike, k: int, replace: bool = False, w: ArrayLike | None = None) -> Any:
    return _current.get().randsample(population, k, replace, w)


def normrnd(mu: ArrayLike, sigma: ArrayLike, *size: Any) -> Any:
    return _current.get().normrnd(mu, sigma, *size)


def unifrnd(a: ArrayLike, b: ArrayLike, *size: Any) -> Any:
    return _current.get().unifrnd(a, b, *size)


def mvnrnd(mu: ArrayLike, sigma: ArrayLike, n: int | None = None) -> np.ndarray:
    return _current.get().mvnrnd(mu, sigma, n)
