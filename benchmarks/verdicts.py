"""How often the harness is right: `python -m benchmarks.verdicts [--seeds N] [PROGRAM ...]` checks the whole corpus."""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.corpus import Variant, variants
from matparity import Pair
from matparity.harness.result import Result
from matparity.report.text import render


def check(variant: Variant, seed: int, folder: Path) -> Result:
    path = Path(tempfile.mkdtemp(dir=folder)) / "port.py"
    path.write_text(variant.source, encoding="utf-8")
    namespace: dict[str, object] = {}
    exec(compile(variant.source, str(path), "exec"), namespace)
    return Pair(variant.m_path, namespace[variant.program], variant.spec).run(seed=seed)


def scores(variant: Variant, result: Result) -> Iterator[tuple[str, bool]]:
    if variant.kind != "fault":
        yield (
            "right ports called same" if variant.kind == "port" else "harmless rewrites called same",
            result.verdict == "same",
        )
        return
    yield "planted faults caught", result.verdict == "different"
    found = result.divergence
    if variant.m_line:
        yield "guilty line named", found is not None and found.m_line == variant.m_line
    if variant.cause:
        yield "classic cause diagnosed", found is not None and found.cause == variant.cause
    if found and found.cause:
        yield "hints that match the label", found.cause == variant.cause


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    right, total = Counter(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        for variant in variants():
            for seed in range(args.first_seed, args.first_seed + args.seeds):
                if args.programs and variant.program not in args.programs:
                    continue
                result = check(variant, seed, Path(folder))
                marks = dict(scores(variant, result))
                total.update(marks.keys())
                right.update(what for what, is_right in marks.items() if is_right)
                if missed := [what for what, is_right in marks.items() if not is_right]:
                    expected = f"line {variant.m_line}, {variant.cause}"
                    print(
                        f"MISSED {missed}: {variant.what} ({expected}), seed {seed}\n{render(result)}\n",
                        file=sys.stderr,
                    )
    print("| measure | count |\n|---|---|")
    for what, count in total.items():
        print(f"| {what} | {right[what]} of {count} |")
    return int(any(right[what] < count for what, count in total.items() if what.endswith(("same", "caught"))))


if __name__ == "__main__":
    sys.exit(main())
