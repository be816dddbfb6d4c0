"""`matparity coursework`: the lecture's assignment."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from matparity.cli.results import aligned, check_destinations, coordinates
from matparity.errors import InvalidArgument

if TYPE_CHECKING:
    from matparity.ports.coursework_groups import Coursework

_MOST_POINTS = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="as MATLAB's rng(N); each gives other groups")
    parser.add_argument("--points", type=int, default=100, metavar="N", help="points in each group (default 100)")
    parser.add_argument("--replicates", type=int, default=10, metavar="N", help="runs of K-means (default 10)")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the groups and the clusters (.png, .svg, .pdf)")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with the points and their labels")


def run(args: argparse.Namespace) -> int:
    from matparity import compat
    from matparity.clustering.validation import whole_number
    from matparity.ports.coursework_groups import coursework_groups
    from matparity.report.progress import progress

    if not 1 <= args.points <= _MOST_POINTS:
        raise InvalidArgument(f"--points is {args.points}; choose from 1 to {_MOST_POINTS:,}")
    check_destinations(plot=args.plot)
    with compat.using_stream(args.seed), progress("K-means"):
        result = coursework_groups(args.points, whole_number(args.replicates, "--replicates"))
    if args.plot:
        _plot(result, args.plot)
    if args.json:
        arrays = {name: value.tolist() for name, value in result._asdict().items() if name != "accuracy"}
        print(json.dumps({"accuracy": result.accuracy, "seed": args.seed, **arrays}))
    else:
        print(_summary(result, args.seed) + (f"\nwrote {args.plot}" if args.plot else ""))
    return 0


def _summary(result: "Coursework", seed: int) -> str:
    rows = [["group", "centre", "deviations", "cluster", "its centre", "points found"]]
    total = 0
    for group, cluster in enumerate(result.matched.argsort()):
        members = result.idx[result.group == group + 1]
        found = int((members == cluster + 1).sum())
        total += found
        drawn = [coordinates(result.mu[group]), coordinates(result.sigma[group])]
        rows.append([str(group + 1), *drawn, str(cluster + 1), coordinates(result.C[cluster]), f"{found:,}"])
    return (
        f"K-means on four Gaussian groups of {len(result.X) // 4:,} points, seed {seed}\n{aligned(rows)}\n"
        f"accuracy {result.accuracy:.2%} ({total:,} of {len(result.X):,}, with clusters matched to groups)"
    )


def _plot(result: "Coursework", path: Path) -> None:
    from matparity.report import figures

    left, right = figures.panels(2)
    figures.plot_clusters(result.X, result.group, result.mu, names="xy", title="The groups as drawn", ax=left)
    assigned = result.matched[result.idx - 1]
    figure = figures.plot_clusters(
        result.X,
        assigned,
        result.C,
        marked=assigned != result.group,
        marked_as="misplaced",
        names="xy",
        title=f"K-means clusters, by their matched group: accuracy {result.accuracy:.2%}",
        ax=right,
    )
    figures.save(figure, path)
