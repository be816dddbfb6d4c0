"""Whether a port is line-faithful: whether every variable of the .m files has the same history in it."""

from collections.abc import Iterator, Sequence

from matparity.harness.judge import Judge, Ruling
from matparity.harness.reference import LiveReference
from matparity.harness.trace.blame import Inquiry
from matparity.harness.trace.divergence import from_parting
from matparity.harness.trace.tracing import Tracer

_WITNESSES = 2


def departures(judge: Judge, live: LiveReference, passing: Sequence[Ruling]) -> Iterator[str]:
    """Each statement whose values differ on inputs whose outputs agree, and each variable that the port lacks."""
    tracer = Tracer(judge, live)
    runs = [tracer.run(ruling) for ruling in passing]
    assigned, matched = {}, set()
    for ruling, run in zip(passing, runs, strict=True):
        inquiry = Inquiry(judge.contract, tracer.probes, run, [run, *runs[-_WITNESSES:]], "coarse")
        for site in inquiry.sites:
            history = inquiry.histories.get(site.id)
            if site.kind == "assign" and run.ours.counts[site.id] and site.variable not in judge.contract.inputs:
                assigned.setdefault((site.scope, site.variable), site)
            if history and history.compared:
                matched.add((site.scope, site.variable))
            if history and history.parting and site.kind != "parameter":
                parting = from_parting(inquiry, history.parting, ruling)
                assert parting.matlab and parting.python
                sides = (f"{one.file}:{one.line} has {one.value}" for one in (parting.matlab, parting.python))
                yield f"{parting.element or site.source}: {', and '.join(sides)} (example {ruling.case.number})"
    for key, site in assigned.items():
        if key not in matched:
            yield f"{site.variable}: {site.file}:{site.line} has no counterpart in the port"
