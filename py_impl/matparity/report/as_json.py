"""Results as JSON, which has no NaN: non-finite numbers are the strings "NaN", "Inf" and "-Inf"."""

import dataclasses
import math
from typing import Any

import numpy as np

from matparity.harness.result import Result
from matparity.literals import number
from matparity.values import Handle, is_sparse


def jsonable(value: Any) -> Any:
    if is_sparse(value):
        value = value.toarray()
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {name: jsonable(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(item) for item in value]
    if isinstance(value, complex) or (isinstance(value, float) and not math.isfinite(value)):
        return number(value)
    if value is None or isinstance(value, str | int | float):
        return value
    return value.text if isinstance(value, Handle) else repr(value)


def as_json(result: Result) -> Any:
    divergence = result.divergence
    return jsonable(
        {
            **{
                key: getattr(result, key)
                for key in ("name", "verdict", "engine", "compared", "message", "counterexample")
            },
            "divergence": divergence
            and {"m_line": divergence.m_line, "py_line": divergence.py_line, **dataclasses.asdict(divergence)},
            **{key: getattr(result, key) for key in ("worst_error", "allowance", "seed", "example", "notes")},
            **{count: result.total(count) for count in ("failed", "sensitive", "both_raised", "undetermined")},
            "families": {name: dataclasses.asdict(family) for name, family in result.families.items()},
        }
    )
