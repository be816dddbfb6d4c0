"""Whole processes, from the first import to the answer."""

import subprocess
import sys
from functools import partial

from benchmarks import Case, Contest

FIFTY_POINTS = "import numpy as np; X = np.random.default_rng(0).integers(100, size=(50, 2))"
OURS = f"""{FIFTY_POINTS}
from matparity import clustering
print(clustering.dbscan(X, 12.5, 3).idx.clip(0).tolist())"""
THEIRS = f"""{FIFTY_POINTS}
from sklearn.cluster import DBSCAN
print((DBSCAN(12.5, min_samples=3).fit_predict(X) + 1).tolist())"""


def python(*arguments: str) -> str:
    return subprocess.run([sys.executable, *arguments], check=True, capture_output=True, text=True).stdout


PEERS = {"scikit-learn": partial(python, "-c", THEIRS)}
CASES = [
    Case("start-up: matparity --help", lambda: Contest(partial(python, "-m", "matparity", "--help"), PEERS), target=3),
    Case("start-up: 50 points", lambda: Contest(partial(python, "-c", OURS), PEERS, str.__eq__), target=3),
]
