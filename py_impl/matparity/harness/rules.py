"""The output rules. Each brings the port's numbers into the reference's terms, and says how far off they may be."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from matparity.errors import InvalidArgument
from matparity.harness.structure import Unlike, leaves

SUBSPACE_ALLOWANCE = 1e-10
_NAMES = "close, exact, ulp N, rtol R atol A, index, labels, labels noise -1, sign, subspace, rows by idx, ignore"


@dataclass(frozen=True)
class Rule:
    name: str = "close"
    place: str = ""
    ulps: float = 0
    rtol: float = 0
    atol: float = 0
    noise: float | None = None
    labels: str = ""
    """For `rows by`, the output that holds the labels."""
    judge: Callable[[Any, Any], Any] | None = None

    @property
    def is_strict(self) -> bool:
        """The user asked for these very bits or wrote the test, so rounding excuses nothing."""
        return self.name in ("exact", "ulp", "custom")

    @property
    def is_discrete(self) -> bool:
        return self.name in ("index", "labels")


def parse_rule(words: list[str], place: str) -> Rule:
    match [word.lower() for word in words]:
        case []:
            return Rule("close", place)
        case ["close" | "exact" | "index" | "labels" | "sign" | "subspace" | "ignore" as name]:
            return Rule(name, place)
        case ["labels", "noise", noise]:
            return Rule("labels", place, noise=_number(noise, -math.inf))
        case ["rows", "by", _]:
            return Rule("rows", place, labels=words[2])
        case ["ulp", ulps]:
            return Rule("ulp", place, ulps=_number(ulps))
        case ["rtol", rtol, "atol", atol] | ["atol", atol, "rtol", rtol]:
            return Rule("tolerance", place, rtol=_number(rtol), atol=_number(atol))
        case ["rtol", rtol]:
            return Rule("tolerance", place, rtol=_number(rtol))
        case ["atol", atol]:
            return Rule("tolerance", place, atol=_number(atol))
    raise InvalidArgument(f"{' '.join(words)!r} is not a rule; the rules are {_NAMES}")


def _number(text: str, least: float = 0) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not (math.isfinite(number) and number >= least):
        raise InvalidArgument(f"{text!r} is not a finite number{' from 0' if least == 0 else ''}")
    return number


Outputs = Mapping[str, Any]


def align(rule: Rule, ours: np.ndarray, theirs: np.ndarray, outputs: tuple[Outputs, Outputs]) -> tuple[Any, Any]:
    """The two arrays to compare element by element, from the reference's and the port's, which have one shape."""
    if ours.size == 0:
        return ours, theirs
    match rule.name:
        case "labels":
            return ours, _relabelled(ours, theirs, rule.noise)
        case "sign":
            return ours, _with_signs_of(ours, theirs)
        case "subspace":
            return _bases(ours, theirs)
        case "rows":
            [(_, our_labels, their_labels)] = leaves(
                outputs[0].get(rule.labels), outputs[1].get(rule.labels), rule.labels
            )
            return ours, _reordered(ours, theirs, our_labels.ravel(), their_labels.ravel())
    return ours, theirs


def _relabelled(ours: np.ndarray, theirs: np.ndarray, noise: float | None) -> np.ndarray:
    """The port's labels under the reference's names, each name being given out once."""
    our_names, our_codes = np.unique(ours.ravel(order="F"), return_inverse=True)
    their_names, first, their_codes = np.unique(theirs.ravel(order="F"), return_index=True, return_inverse=True)
    spare = float(np.max(our_names, where=np.isfinite(our_names), initial=0).real) + 1
    renamed, taken = np.empty(len(their_names)), set()
    for code in np.argsort(first):
        partner = our_codes[first[code]]
        if their_names[code] == noise or np.isnan(their_names[code]):
            renamed[code] = their_names[code]
        elif partner in taken or our_names[partner] == noise:
            renamed[code], spare = spare, spare + 1
        else:
            renamed[code] = our_names[partner].real
            taken.add(partner)
    return renamed[their_codes].reshape(ours.shape, order="F")


def _with_signs_of(ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
    """Each column (or a whole vector) may be negated or, if complex, turned by a phase."""
    products = np.nan_to_num(ours * np.conj(theirs) * 1.0, posinf=0, neginf=0)
    overlap = products.sum(axis=None if 1 in ours.shape and ours.ndim == 2 else 0, keepdims=True)
    overlap = overlap if np.iscomplexobj(ours) else overlap.real
    return theirs * np.where(overlap == 0, 1, np.sign(overlap))


def _bases(ours: np.ndarray, theirs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """An orthonormal basis of the reference's columns, and its projection on the port's."""
    from scipy.linalg import orth

    if ours.ndim > 2 or not (np.isfinite(ours).all() and np.isfinite(theirs).all()):
        return ours, theirs
    our_basis, their_basis = (orth(np.atleast_2d(side.T if len(side) == 1 else side) * 1.0) for side in (ours, theirs))
    if our_basis.shape != their_basis.shape:
        raise Unlike("", f"the MATLAB side spans {our_basis.shape[1]} dimensions, Python {their_basis.shape[1]}")
    return our_basis, their_basis @ (their_basis.conj().T @ our_basis)


def _reordered(ours: np.ndarray, theirs: np.ndarray, our_labels: np.ndarray, their_labels: np.ndarray) -> np.ndarray:
    """The port's rows in the reference's order. Its labels may count from 0 or 1; unused rows pair off by distance."""
    from scipy.optimize import linear_sum_assignment

    pairs = {
        (int(a), int(b)) for a, b in zip(our_labels, their_labels, strict=True) if a >= 1 and np.isfinite([a, b]).all()
    }
    if len(ours) == 1 and max((a for a, _ in pairs), default=1) > 1:
        return _reordered(ours.T, theirs.T, our_labels, their_labels).T
    count = len(ours)
    our_rows, their_rows = (np.nan_to_num(side.reshape(count, -1) * 1.0).clip(-1e100, 1e100) for side in (ours, theirs))
    distances = np.array([np.abs(their_rows - row).sum(axis=1) for row in our_rows])
    orders = []
    for base in (0, 1):
        order = {a - 1: b - base for a, b in pairs}
        if len(set(order.values())) == len(pairs) == len(order) and all(
            0 <= row < count for row in {*order, *order.values()}
        ):
            free = [sorted(set(range(count)) - set(used)) for used in (order, order.values())]
            matched = linear_sum_assignment(distances[np.ix_(*free)])
            order |= {free[0][a]: free[1][b] for a, b in zip(*matched, strict=True)}
            orders.append([order[row] for row in range(count)])
    if not orders:
        raise Unlike("", "its rows cannot be paired, since the labels do not match one to one or do not number them")
    return theirs[min(orders, key=lambda order: distances[range(count), order].sum())]
