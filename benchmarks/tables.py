"""Reading a million rows, against pandas told the file's format and asked for correctly rounded doubles."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import Case, Contest, blobs
from matparity.tables import read_table


def million_rows(untidy: bool) -> Contest:
    import pandas as pd

    frame = pd.DataFrame(blobs(1_000_000, 2, centres=8).round(6), columns=["x", "y"])
    if untidy:
        frame.loc[::1000, "y"] = np.nan
        frame.insert(0, "name", [f"p{row}" for row in range(len(frame))])
    form = {"sep": ";", "decimal": ","} if untidy else {}
    folder = tempfile.TemporaryDirectory()  # lives as long as the contenders, which refer to it

    def path() -> Path:
        return Path(folder.name) / "points.csv"

    frame.to_csv(path(), index=False, **form)
    return Contest(
        ours=lambda: read_table(path()).values,
        peers={"pandas": lambda: pd.read_csv(path(), float_precision="round_trip", **form)[["x", "y"]].to_numpy()},
        agree=partial(np.array_equal, equal_nan=True),
    )


CASES = [
    Case("read 1e6x2 CSV", partial(million_rows, untidy=False)),
    Case("read 1e6x2 with names, gaps and decimal commas", partial(million_rows, untidy=True)),
]
