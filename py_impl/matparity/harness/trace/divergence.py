"""Putting a parting into words and values."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from matparity.harness.judge import Ruling
from matparity.harness.result import Divergence, Statement
from matparity.harness.structure import as_array, describe
from matparity.harness.trace.blame import Inquiry
from matparity.harness.trace.causes import diagnose
from matparity.harness.trace.evidence import Evidence
from matparity.harness.trace.histories import Parting
from matparity.harness.trace.values import is_true
from matparity.literals import element_name, literal, number, numbers_apart
from matparity.mcode.sites import Site
from matparity.values import is_numeric


def _statement(site: Site, value: str = "") -> Statement:
    return Statement(site.file, site.line, site.source, value)


def from_parting(inquiry: Inquiry, parting: Parting, failure: Ruling, unknown: Sequence[str] = ()) -> Divergence:
    """`unknown` are the variables that the statement uses and that could not be compared."""
    ours, theirs = parting.ours, parting.theirs
    is_value = ours.kind == "assign" or parting.gap is not None
    element, our_text, their_text = _values(parting)
    doubt = _doubt(inquiry, parting, unknown) if is_value else ""
    evidence = Evidence(
        kind=ours.kind,
        matlab=ours.source,
        python=theirs.source,
        our_value=parting.our_event.value,
        their_value=parting.their_event.value,
        gap=parting.gap,
        read=_operands(inquiry, ours, parting.clock),
        is_index=_is_index(inquiry, ours),
        offsets=_offsets(inquiry, ours),
        draws=(failure.reference.draws, failure.port.draws),
        alias=_alias(inquiry, parting),
    )
    return Divergence(
        "branch" if not is_value else "bracket" if doubt else "value",
        ours.variable or None,
        _statement(ours, our_text),
        _statement(theirs, their_text),
        element,
        _iteration(inquiry, ours, parting.clock),
        (*[doubt] * bool(doubt), *_remarks(inquiry, parting, is_value)),
        *diagnose(evidence),
    )


def _doubt(inquiry: Inquiry, parting: Parting, unknown: Sequence[str]) -> str:
    """What to say where the port does not follow the .m file statement for statement."""
    if unknown:
        how = f"The port has no counterpart to {', '.join(unknown)}, so the cause may lie earlier."
    elif not parting.is_paired:
        how = f"No statement of the port matches this one; the line shown is where it last set {parting.ours.variable}."
    elif len(parting.ours.loops) != len(parting.theirs.loops):
        how = "The port loops otherwise here, so only the final values are compared."
    else:
        return ""
    agreeing = _last_agreeing(inquiry, parting.clock)
    if agreeing is None:
        return f"{how} No shared variable agrees before this one."
    return f"{how} The last shared variable that agrees is {agreeing.variable}, at {agreeing.file}:{agreeing.line}."


def _remarks(inquiry: Inquiry, parting: Parting, is_value: bool) -> Iterator[str]:
    ours = parting.ours
    if not is_value:
        yield "The two loops differ in length." if ours.kind == "iterate" else "The two sides take different branches."
    if parting.visit > parting.last_agreeing_visit + 1 and len(ours.loops) == len(parting.theirs.loops):
        visits = f"{parting.last_agreeing_visit + 1} and {parting.visit}"
        yield f"The trace is thinned here: they part between visits {visits} to this line."
    fed = (
        inquiry.histories.get(writer.id) for name in ours.reads for writer in inquiry.writers(ours.scope, name, ours)
    )
    drifted = next((one.ours for one in fed if one and one.drift_clock < parting.clock), None)
    if drifted and (not is_value or (parting.gap and parting.gap.is_discrete)):
        yield (
            f"Rounding came first: {drifted.variable} already differs in its last digits at "
            f"{drifted.file}:{drifted.line}, which may have flipped this decision."
        )


def _values(parting: Parting) -> tuple[str, str, str]:
    """The first differing element's name, and its value on each side."""
    name, gap = parting.ours.variable + parting.path, parting.gap
    if gap:
        position = int(np.argmax(gap.wrong.ravel(order="F")))
        mine, other = (side.ravel(order="F")[position] for side in (gap.ours, gap.theirs))
        texts = (
            (number(mine), f"{number(other - 1)}, counting from 0") if parting.offset else numbers_apart(mine, other)
        )
        return element_name(name, gap.ours.shape, position), *texts
    if isinstance(parting.our_event.value, int):
        return "", f"{parting.our_event.value} passes", f"{parting.their_event.value} passes"
    if parting.ours.kind in ("if", "while"):
        elements = (
            f" ({literal(parting.our_event.value, 8, 5)})"
            if is_numeric(parting.our_event.value) and parting.our_event.value.size != 1
            else ""
        )
        return "", f"{str(is_true(parting.our_event.value)).lower()}{elements}", str(bool(parting.their_event.value))
    return name, _brief(parting.our_event.value), _brief(parting.their_event.value)


def _brief(value: Any) -> str:
    array = as_array(value) if getattr(value, "dtype", None) != "O" and not isinstance(value, list) else None
    return (
        describe(value)
        if array is None
        else f"{describe(array)} {literal(np.atleast_2d(array), 6, 5) if 0 < array.size <= 6 else ''}".strip()
    )


def _last_agreeing(inquiry: Inquiry, clock: float) -> Site | None:
    agreeing = [
        one.ours
        for one in inquiry.histories.values()
        if one.ours.kind == "assign" and one.compared and not (one.parting and one.parting.clock <= clock)
    ]
    latest = inquiry.run.ours.latest(agreeing, clock)
    return latest[0] if latest else None


def _operands(inquiry: Inquiry, site: Site, clock: float) -> dict[str, np.ndarray]:
    visits = {
        name: inquiry.run.ours.latest(inquiry.writers(site.scope, name, site), clock) for name in sorted(site.reads)
    }
    return {name: visit[2].value for name, visit in visits.items() if visit and is_numeric(visit[2].value)}


def _is_index(inquiry: Inquiry, site: Site) -> bool:
    copied = re.search(r"=\s*(\w+)(\((1|end)\))?'?\s*(;|$)", site.source)
    fed = inquiry.writers(site.scope, copied[1], site) if copied else []
    return inquiry.makes_indices(site) or any(one.kind == "iterate" or inquiry.makes_indices(one) for one in fed)


def _offsets(inquiry: Inquiry, site: Site) -> dict[str, int]:
    inputs = inquiry.contract.spec.inputs if site.scope == inquiry.main else {}
    given = {name: int(line.kind == "index") for name, line in inputs.items() if name in inquiry.contract.inputs}
    return given | {name: offset for (scope, name), offset in inquiry.offsets.items() if scope == site.scope}


def _alias(inquiry: Inquiry, parting: Parting) -> str:
    """An earlier in-place change in the port that also changed a variable that the parting statement uses."""
    theirs = inquiry.run.theirs
    used = theirs.sites[parting.theirs.id].reads | {theirs.sites[parting.theirs.id].variable}
    for site in theirs.sites:
        for event in theirs.events[site.id].values() if site.kind == "alias" else ():
            if (
                event.clock <= parting.their_event.clock
                and (event.value in used)
                and not (site.line == parting.theirs.line and event.clock == parting.their_event.clock)
            ):
                return f"Changing {site.variable} at {site.file}:{site.line} also changed {event.value}."
    return ""


def _iteration(inquiry: Inquiry, site: Site, clock: float) -> str:
    log, said = inquiry.run.ours, []
    for loop in (inquiry.sites[one] for one in (*site.loops, *[site.id] * (site.kind == "while"))):
        if latest := log.latest([loop], clock + 0.5):
            _, visit, event = latest
            if loop.kind == "iterate":
                said.append(f"{loop.variable} = {literal(event.value, 4, 5)}")
            else:
                ended = max(
                    (
                        number
                        for number, one in log.events[loop.id].items()
                        if number < visit and not is_true(one.value)
                    ),
                    default=0,
                )
                said.append(f"pass {visit - ended} of the loop on line {loop.line}")
    return ", ".join(said)


def from_raise(inquiry: Inquiry, failure: Ruling) -> Divergence | None:
    """All that ran agrees, and then one side raised."""
    raised = failure.reference.raised or failure.port.raised
    assert raised
    by_port = failure.port.raised is not None
    sites = inquiry.pairing.theirs if by_port else inquiry.sites
    here = [
        site
        for site in sites
        if f"{site.file}:{site.line}" == raised.place and site.kind not in ("alias", "enter", "leave", "parameter")
    ]
    if not here:
        return None
    history = next((one for one in inquiry.histories.values() if (one.theirs if by_port else one.ours) in here), None)
    ours, theirs = (history.ours, history.theirs) if history else (None, here[0]) if by_port else (here[0], None)
    operands = _operands(inquiry, ours, math.inf) if ours else {}
    evidence = Evidence(
        "raise",
        ours.source if ours else "",
        theirs.source if theirs else "",
        read=operands,
        offsets=_offsets(inquiry, ours) if ours else {},
        error=raised.message if by_port else "",
    )
    return Divergence(
        "raise",
        (ours or here[0]).variable or None,
        _statement(ours, "" if by_port else "raises") if ours else None,
        _statement(theirs, "raises" if by_port else "") if theirs else None,
        "",
        "",
        (),
        *diagnose(evidence),
    )
