"""MATLAB's semantics and MATLAB's random stream, as plain functions over ndarrays.

Dimensions and returned indices count from 1. Without `dim`, a function works along the first dimension whose length
is not 1. A 1-D array is a row or a column, whichever makes `dim` run along it. `nargout=2` asks for a second output.
"""

from matparity.compat.drawing import (
    current_stream,
    mvnrnd,
    normrnd,
    rand,
    randi,
    randn,
    randperm,
    randsample,
    rng,
    start_example,
    unifrnd,
    using_stream,
)
from matparity.compat.elementwise import fix, mod, rem, round
from matparity.compat.ordering import find, max, median, min, sort
from matparity.compat.ranges import colon, linspace
from matparity.compat.reductions import all, any, cumsum, mean, prod, std, sum, var
from matparity.compat.stream import DRAW_KINDS, Stream

__all__ = [
    "DRAW_KINDS", "Stream", "all", "any", "colon", "cumsum", "current_stream", "find", "fix", "linspace", "max", "mean",
    "median", "min", "mod", "mvnrnd", "normrnd", "prod", "rand", "randi", "randn", "randperm", "randsample", "rem",
    "rng", "round", "sort", "start_example", "std", "sum", "unifrnd", "using_stream", "var",
]  # fmt: skip
