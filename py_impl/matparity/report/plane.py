"""Labelled points of any number and dimension, as few enough points in a plane to draw."""

from collections.abc import Sequence

import numpy as np
from matplotlib import font_manager
from numpy.typing import ArrayLike

from matparity.errors import InvalidArgument

MOST_POINTS = 20_000
_FEWEST_OF_A_CLUSTER = 20
_FONTS = (
    "DejaVu Sans",
    "Noto Sans CJK SC",
    "Noto Sans CJK JP",
    "WenQuanYi Micro Hei",
    "Microsoft YaHei",
    "PingFang SC",
)


class Plane:
    """Two columns as they are; one against the row number; more on their first two principal components."""

    def __init__(self, X: ArrayLike, labels: ArrayLike, names: Sequence[str] | None) -> None:
        data = np.asarray(X, dtype=float)
        if data.ndim not in (1, 2) or not data.size:
            raise InvalidArgument(f"X has shape {data.shape}; pass a matrix with one point a row")
        data = data.reshape(len(data), -1)
        self._rows = len(data)
        every_label = np.nan_to_num(self._one_a_row(labels, "labels")).astype(int)
        usable = np.flatnonzero((every_label != 0) & np.isfinite(data).all(axis=1))
        if not usable.size:
            raise InvalidArgument("there is nothing to draw: every row holds NaN or has label 0 (labels count from 1)")
        self.total = len(usable)
        self.noise = np.count_nonzero(every_label < 0)
        self.clusters, self.sizes = np.unique(every_label[every_label > 0], return_counts=True)
        self._shown = usable[_thinned(every_label[usable])]
        self.labels = every_label[self._shown]

        installed = set(font_manager.get_font_names())
        self.fonts = [font for font in _FONTS if font in installed]
        columns = data.shape[1]
        self.is_line = columns == 1
        self._origin = data[self._shown].mean(axis=0) if columns > 2 else 0
        if columns > 2:
            self.axes, shares = _principal_axes(data[self._shown])
            self.axis_names = [
                f"principal component {at + 1} ({share:.0%} of variance)" for at, share in enumerate(shares)
            ]
        else:
            self.axes = np.eye(columns)
            given = [""] * columns if names is None else [str(name)[:60] for name in names]
            self.axis_names = [name if self._can_write(name) else f"column {at + 1}" for at, name in enumerate(given)]
        self.points = self.project(data[self._shown])
        if self.is_line:
            self.points = np.column_stack([self.points, self._shown + 1])
            self.axis_names.append("row")

    def project(self, points: ArrayLike) -> np.ndarray:
        return (np.asarray(points, dtype=float).reshape(-1, len(self.axes)) - self._origin) @ self.axes

    def of_shown(self, values: ArrayLike, name: str) -> np.ndarray:
        return self._one_a_row(values, name)[self._shown]

    def _one_a_row(self, values: ArrayLike, name: str) -> np.ndarray:
        flat = np.ravel(values)
        if len(flat) != self._rows:
            raise InvalidArgument(f"{name} has {len(flat)} entries and X has {self._rows} rows; pass one for each row")
        return flat

    def _can_write(self, name: str) -> bool:
        faces = [font_manager.get_font(font_manager.findfont(font)) for font in self.fonts]
        return bool(name) and all(any(face.get_char_index(ord(letter)) for face in faces) for letter in name)


def _thinned(labels: np.ndarray) -> np.ndarray:
    """Positions of a fixed random sample, topped up so that no small cluster vanishes."""
    if len(labels) <= MOST_POINTS:
        return np.arange(len(labels))
    shuffled = np.random.default_rng(0).permutation(len(labels))
    grouped = shuffled[np.argsort(labels[shuffled], kind="stable")]
    _, starts, sizes = np.unique(labels[grouped], return_index=True, return_counts=True)
    rank = np.empty(len(labels), dtype=int)
    rank[grouped] = np.arange(len(labels)) - np.repeat(starts, sizes)
    assured = rank[shuffled] < min(_FEWEST_OF_A_CLUSTER, MOST_POINTS // 2 // len(sizes))
    return shuffled[np.sort(np.argsort(~assured, kind="stable")[:MOST_POINTS])]


def _principal_axes(data: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The two leading directions as columns, and their shares of the variance."""
    sample = data[:: len(data) * data.shape[1] // 10**6 + 1]
    centred = np.vstack([sample - sample.mean(axis=0), np.zeros(data.shape[1])])  # two directions even for one row
    _, singular, directions = np.linalg.svd(centred, full_matrices=False)
    return directions[:2].T, singular[:2] ** 2 / (np.sum(singular**2) or 1)
