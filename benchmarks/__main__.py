"""Run the cases whose names contain any of the given words, and print a Markdown table."""

import argparse
import contextlib
import importlib
import math
import os
import pkgutil
import platform
import subprocess
import sys
import time
from pathlib import Path

import psutil

import benchmarks
from benchmarks import Case, Contender, Contest

OURS = "matparity"
COLUMNS = ["work", OURS, "against", "ratio", "target", "answers", "peak MB (ours / peer)"]


def all_cases() -> dict[str, Case]:
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if not module.name.startswith("_")]
    modules = [importlib.import_module(f"benchmarks.{name}") for name in names]
    return {case.name: case for module in modules for case in getattr(module, "CASES", [])}


def contenders(contest: Contest) -> dict[str, Contender]:
    return {OURS: contest.ours, **contest.peers, **contest.also}


def best_times(runs: dict[str, Contender], rounds: int) -> dict[str, float]:
    best = dict.fromkeys(runs, math.inf)
    for _ in range(rounds):
        for name, run in runs.items():
            time.sleep(0.2)  # the last contender's BLAS or OpenMP threads are still spinning
            start = time.perf_counter()
            run()
            best[name] = min(best[name], time.perf_counter() - start)
    return best


def peak_megabytes(case: Case, contender: str) -> str:
    command = [sys.executable, "-m", "benchmarks", "--once", contender, case.name]
    process = psutil.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(member.memory_info().rss for member in [process, *process.children(recursive=True)]))
        time.sleep(0.005)
    return f"{peak / 1e6:,.0f}" if process.returncode == 0 else "failed"


def measure(case: Case, rounds: int | None, memory: bool) -> tuple[list[str], bool]:
    """The case's row of the table, and whether it met its target with agreeing answers."""
    contest = case.prepare()
    runs = contenders(contest)
    answers = {name: run() for name, run in runs.items()}
    ours = answers.pop(OURS)
    differing = [name for name, theirs in answers.items() if contest.agree and not contest.agree(ours, theirs)]
    seconds = best_times(runs, rounds or case.rounds)
    rival = min(contest.peers, key=seconds.__getitem__, default=None)
    ratio = seconds[rival] / seconds[OURS] if rival else math.nan

    met, target = True, ""
    if case.target is not None:
        met, target = ratio >= case.target, f"{case.target:g}x"
    elif case.within_seconds is not None:
        met, target = seconds[OURS] <= case.within_seconds, f"under {case.within_seconds:g} s"
    agreement = f"**differ from {', '.join(differing)}**" if differing else "agree"
    row = [
        case.name,
        f"{seconds[OURS]:.3g} s",
        "; ".join(f"{name} {seconds[name]:.3g} s" for name in answers),
        f"{ratio:.1f}x" if rival else "",
        target if met else f"{target} **missed**",
        agreement if contest.agree and answers else "",
        " / ".join(peak_megabytes(case, name) for name in (OURS, rival) if name and memory),
    ]
    return row, met and not set(differing) & set(contest.peers)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--list", action="store_true", help="print the cases' names and run nothing")
    parser.add_argument("--rounds", type=int, help="timed runs of each contender")
    parser.add_argument("--no-memory", action="store_true", help="leave out the runs that measure peak memory")
    parser.add_argument("--once", metavar="CONTENDER", help=argparse.SUPPRESS)
    args = parser.parse_args()

    cases = all_cases()
    if args.once:
        contenders(cases[args.names[0]].prepare())[args.once]()
        return 0
    chosen = [case for name, case in cases.items() if any(word in name for word in args.names or [""])]
    if not chosen:
        parser.error(f"no case's name contains {' or '.join(args.names)}; see --list")
    if args.list:
        print("\n".join(case.name for case in chosen))
        return 0

    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|", flush=True)
    all_met = True
    for case in chosen:
        row, met = measure(case, args.rounds, not args.no_memory)
        print(f"| {' | '.join(row)} |", flush=True)
        all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
