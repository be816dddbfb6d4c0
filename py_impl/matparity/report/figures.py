"""Pictures of clusterings, from plain arrays. None needs a display or touches pyplot.

Each function draws on `ax`, or on a new figure, and returns the figure. Labels count from 1; a point labelled 0 (left
out) or -1 (noise) is in no cluster. `names` are the columns' names.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Ellipse
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from matparity.errors import InvalidArgument
from matparity.files import replacing
from matparity.report.plane import Plane

_TWENTY = colormaps["tab20"](np.arange(20))
_COLOURS = _TWENTY[[at for start in (0, 1) for at in range(start, 20, 2) if at // 2 != 7]]  # grey means "no cluster"
_GREY = (0.35, 0.35, 0.35, 1.0)
_LISTED_CLUSTERS = 10


def panels(count: int = 1) -> list[Axes]:
    """The axes of a new figure, side by side."""
    figure = Figure(figsize=(6.4 * count, 5.6), layout="constrained")
    return list(figure.subplots(1, count, squeeze=False)[0])


def plot_clusters(
    X: ArrayLike,
    labels: ArrayLike,
    centres: ArrayLike | None = None,
    *,
    marked: ArrayLike | None = None,
    marked_as: str = "marked",
    names: Sequence[str] | None = None,
    title: str = "Clusters",
    ax: Axes | None = None,
) -> Figure:
    """Points coloured by cluster, with the centres, and with a ring round each point that the mask `marked` picks."""
    ax = ax or panels()[0]
    plane = Plane(X, labels, names)
    keys = _draw_points(ax, plane)
    if marked is not None:
        ringed = plane.points[plane.of_shown(marked, "marked").astype(bool)]
        ax.scatter(
            ringed[:, 0], ringed[:, 1], s=_area(plane) * 3, facecolors="none", edgecolors="black", linewidths=0.8
        )
        keys.append(_key(f"{marked_as} ({np.count_nonzero(np.asarray(marked)):,})", "black", fillstyle="none"))
    if centres is not None:
        keys.append(_draw_centres(ax, plane, centres, "centre"))
    return _finish(ax, plane, title, keys)


def plot_dbscan(
    X: ArrayLike,
    labels: ArrayLike,
    core: ArrayLike,
    *,
    names: Sequence[str] | None = None,
    title: str = "DBSCAN",
    ax: Axes | None = None,
) -> Figure:
    """Core points filled, border points hollow, and noise as crosses."""
    ax = ax or panels()[0]
    plane = Plane(X, labels, names)
    is_core = plane.of_shown(core, "core").astype(bool)
    keys = _draw_points(ax, plane, hollow=~is_core)
    cores = np.count_nonzero(np.asarray(core))
    keys.append(_key(f"core ({cores:,})", _GREY))
    keys.append(_key(f"border ({plane.sizes.sum() - cores:,})", _GREY, fillstyle="none"))
    return _finish(ax, plane, title, keys)


def plot_mixture(
    X: ArrayLike,
    labels: ArrayLike,
    means: ArrayLike,
    covariances: ArrayLike,
    *,
    names: Sequence[str] | None = None,
    title: str = "Gaussian mixture",
    ax: Axes | None = None,
) -> Figure:
    """Each component's ellipses at one and two deviations. `covariances` is shaped like MATLAB's Sigma:
    d-by-d-by-k, with 1 for the first d if they are diagonal, and without k if they are shared."""
    ax = ax or panels()[0]
    plane = Plane(X, labels, names)
    keys = _draw_points(ax, plane)
    centres = plane.project(means)
    sigma = np.atleast_3d(np.atleast_2d(covariances))
    for at, centre in enumerate(centres):
        matrix = sigma[:, :, at % sigma.shape[2]]
        if np.isnan(matrix).any():
            continue
        spread = plane.axes.T @ (np.diag(matrix[0]) if len(matrix) == 1 else matrix) @ plane.axes
        variances, directions = np.linalg.eigh(spread)
        deviations = np.sqrt(variances.clip(0))
        for reach in (1, 2):
            style: dict[str, Any] = {"facecolor": (_COLOURS[at % len(_COLOURS)], 0.12), "edgecolor": "black", "lw": 0.8}
            if plane.is_line:
                ax.axvspan(centre[0] - reach * deviations[0], centre[0] + reach * deviations[0], **style)
            else:
                angle = np.degrees(np.arctan2(directions[1, 0], directions[0, 0]))
                ax.add_patch(Ellipse(centre, *(2 * reach * deviations), angle=angle, **style))
    keys.append(_draw_centres(ax, plane, means, "mean"))
    keys.append(Line2D([], [], color="black", linewidth=0.8, label="1 and 2 deviations"))
    ax.autoscale_view()
    return _finish(ax, plane, title, keys)


def plot_embedding(
    V: ArrayLike, labels: ArrayLike, *, title: str = "Spectral embedding", ax: Axes | None = None
) -> Figure:
    """The rows of the eigenvector matrix, which spectral clustering gives to K-means."""
    vectors = np.asarray(V, dtype=float)
    vectors = vectors.reshape(len(vectors), -1)
    # On a connected graph the first eigenvector is often constant, and an axis for it would show only rounding.
    spans = np.nanmax(vectors, axis=0) - np.nanmin(vectors, axis=0)
    varying = np.flatnonzero(spans >= 1e-6 * spans.max())
    return plot_clusters(
        vectors[:, varying], labels, names=[f"eigenvector {at + 1}" for at in varying], title=title, ax=ax
    )


def plot_dendrogram(
    Z: ArrayLike,
    labels: ArrayLike | None = None,
    *,
    merges: int = 12,
    leaf_names: Sequence[Any] | np.ndarray | None = None,
    title: str = "Dendrogram",
    ax: Axes | None = None,
) -> Figure:
    """The last `merges` rows of MATLAB's tree Z. A branch whose points share a label has that cluster's colour."""
    ax = ax or panels()[0]
    tree = np.asarray(Z, dtype=float).reshape(-1, 3)
    count = len(tree) + 1
    children = (tree[:, :2].astype(int) - 1).tolist()
    if sorted(child for pair in children for child in pair) != list(range(2 * count - 2)):
        raise InvalidArgument("Z is not a tree whose nodes count from 1; pass the result of clustering.linkage")
    sizes = [1] * count
    shared = [0] * count if labels is None else np.ravel(labels).tolist()
    for left, right in children:
        sizes.append(sizes[left] + sizes[right])
        shared.append(shared[left] if shared[left] == shared[right] else 0)

    first_drawn = count + max(len(tree) - merges, 0)
    leaves, waiting = [], [2 * count - 2]
    while waiting:
        node = waiting.pop()
        if node < first_drawn:
            leaves.append(node)
        else:
            waiting += children[node - count][::-1]
    place = {node: (float(at), 0.0) for at, node in enumerate(leaves)}
    for node in range(first_drawn, 2 * count - 1):
        height = tree[node - count, 2]
        place[node] = sum(place[child][0] for child in children[node - count]) / 2, height
        for child in children[node - count]:
            x, y = place[child]
            ax.plot([x, x], [y, height], color=_colours(np.array(shared[child])))
            ax.plot([x, place[node][0]], [height, height], color=_colours(np.array(shared[node])))

    points = range(1, count + 1) if leaf_names is None else leaf_names
    ticks = [str(points[node]) if node < count else f"({sizes[node]:,})" for node in leaves]
    ax.set_xticks(range(len(leaves)), ticks, rotation=90 if sum(map(len, ticks)) > 50 else 0, parse_math=False)
    cut = f", last {merges} of {len(tree):,} merges" if merges < len(tree) else ""
    ax.set(title=title + cut, xlabel="point, or (number of points)", ylabel="distance", ylim=(0, None))
    ax.spines[["top", "right"]].set_visible(False)
    return _figure_of(ax)


def check_format(path: Path) -> None:
    formats = FigureCanvasBase.get_supported_filetypes().keys() - {
        "pgf",
        "raw",
        "rgba",
    }  # need LaTeX, or have no header
    if path.suffix.lower()[1:] not in formats:
        raise InvalidArgument(f"cannot tell a picture format from the name {path}; end it with .png, .svg or .pdf")


def save(figure: Figure, path: str | os.PathLike[str]) -> None:
    """Write the figure, whole or not at all, in the format that the suffix names."""
    check_format(Path(path))
    with replacing(Path(path)) as scratch:
        figure.savefig(scratch, dpi=150)


def _colours(labels: np.ndarray) -> np.ndarray:
    return np.where((labels > 0)[..., None], _COLOURS[(labels.astype(int) - 1) % len(_COLOURS)], _GREY)


def _area(plane: Plane) -> float:
    return float(np.clip(700 / np.sqrt(len(plane.points)), 3, 45))


def _key(label: str, colour: Any, marker: str = "o", **style: Any) -> Line2D:
    return Line2D([], [], linestyle="", marker=marker, color=colour, label=label, **style)


def _draw_points(ax: Axes, plane: Plane, hollow: np.ndarray | None = None) -> list[Line2D]:
    colours, member = _colours(plane.labels), plane.labels > 0
    hollow = member & (False if hollow is None else hollow)
    filled, noise = member & ~hollow, plane.labels < 0
    style: dict[str, Any] = {"s": _area(plane), "rasterized": len(plane.points) > 5000}
    ax.scatter(*plane.points[filled].T, facecolors=colours[filled], linewidths=0, **style)
    if hollow.any():
        ax.scatter(*plane.points[hollow].T, facecolors="none", edgecolors=colours[hollow], linewidths=1, **style)
    listed = zip(plane.clusters, plane.sizes, strict=True) if len(plane.clusters) <= _LISTED_CLUSTERS else ()
    keys = [_key(f"{label} ({size:,})", _colours(label)) for label, size in listed]
    if plane.noise:
        ax.scatter(*plane.points[noise].T, color="black", marker="x", linewidths=0.8, **style)
        keys.append(_key(f"noise ({plane.noise:,})", "black", "x"))
    return keys


def _draw_centres(ax: Axes, plane: Plane, centres: ArrayLike, label: str) -> Line2D:
    places = plane.project(centres)
    if plane.is_line:
        ax.vlines(places[:, 0], 0, 1, transform=ax.get_xaxis_transform(), colors="black", linestyles="dashed")
        return Line2D([], [], color="black", linestyle="dashed", label=label)
    area = 150 if len(places) <= _LISTED_CLUSTERS else 60
    ax.scatter(
        places[:, 0], places[:, 1], s=area, marker="X", color="black", edgecolors="white", linewidths=1, zorder=3
    )
    return _key(label, "black", "X", markersize=9)


def _finish(ax: Axes, plane: Plane, title: str, keys: list[Line2D]) -> Figure:
    if len(plane.clusters) > _LISTED_CLUSTERS:
        title += f", {len(plane.clusters):,} clusters"
    if len(plane.points) < plane.total:
        title += f"\n{len(plane.points):,} of {plane.total:,} points shown"
    ax.set_title(title, parse_math=False)
    for axis, name in zip((ax.xaxis, ax.yaxis), plane.axis_names, strict=True):
        axis.set_label_text(name, parse_math=False, family=plane.fonts)
    if plane.is_line:
        ax.yaxis.set_major_locator(MaxNLocator(integer=True))
    elif 0 < (spans := np.ptp(plane.points, axis=0)).max() < 10 * spans.min():
        ax.set_aspect("equal", adjustable="datalim")  # distances decide the clusters, so show them truly
    if keys:
        ax.legend(handles=keys, loc="upper center", bbox_to_anchor=(0.5, -0.11), ncols=4, frameon=False, fontsize=9)
    return _figure_of(ax)


def _figure_of(ax: Axes) -> Figure:
    figure = ax.figure.figure
    assert isinstance(figure, Figure)
    return figure
