"""Deciding which statement of the port stands for which statement of the .m file."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from matparity.harness.port.results import loosely
from matparity.harness.trace.log import Log
from matparity.mcode.sites import JUMPS, Site


class Pairing:
    """Functions and variables pair by name; a variable's assignments, and a function's conditions, pair in order."""

    def __init__(
        self, ours: Log, theirs: Log, outputs: Mapping[str, Sequence[str]], main: str, renames: Mapping[str, str]
    ) -> None:
        self.ours, self.outputs, self.main = ours, outputs, main
        ran = {site.scope for site in theirs.sites if theirs.counts[site.id]}
        by_name = {loosely(renames.get(scope, scope)): scope for scope in outputs if scope != main}
        self.groups = {scope: by_name.get(loosely(scope), main) for scope in ran}
        self.entry = min(
            (
                (event.clock, theirs.sites[site].scope)
                for site, events in theirs.events.items()
                for event in events.values()
                if theirs.sites[site].kind == "return" and self.groups.get(theirs.sites[site].scope) == main
            ),
            key=lambda one: -one[0],
            default=(0, None),
        )[1]
        our_names = {site.variable for site in ours.sites}
        their_names = {site.variable for site in theirs.sites}
        unclaimed = {loosely(name): name for name in sorted(our_names - their_names)}
        self.names = {
            name: unclaimed.get(loosely(name), name) if name not in our_names else name for name in their_names
        }
        self.names |= {theirs_name: our_name for our_name, theirs_name in renames.items()}
        self.names |= {name: f"{name}'" for name in renames if name not in renames.values()}
        self.theirs = [self._translated(site) for site in theirs.sites if site.scope in ran]

    def _translated(self, site: Site) -> Site:
        """The port's site in the .m file's names. A returned expression counts as an assignment to that output."""
        scope = self.groups[site.scope]
        variable = self.names.get(site.variable, site.variable)
        if site.kind == "return":
            outputs = self.outputs.get(scope, ()) if scope != self.main or site.scope == self.entry else ()
            places = dict(enumerate(outputs)) | ({-1: outputs[0]} if len(outputs) == 1 else {})
            output = places.get(site.position, variable)
            site, variable = (replace(site, kind="assign"), output) if output != variable else (site, "")
        reads, body = (frozenset(self.names.get(name, name) for name in names) for names in (site.reads, site.body))
        return replace(site, scope=scope, variable=variable, reads=reads, body=body)

    def pairs(self, agreement: Callable[[Site, Site], float]) -> list[tuple[Site, Site]]:
        """`agreement` scores two sites' recorded values from 0 to 1."""
        paired_scopes = set(self.groups.values())
        buckets: dict[tuple[str, str], tuple[list[Site], list[Site]]] = defaultdict(lambda: ([], []))
        for side, sites in enumerate((self.ours.sites, self.theirs)):
            for site in sites:
                if site.kind in ("assign", "if", "while", "iterate") and (
                    site.scope in paired_scopes or site.scope in ("", self.main)
                ):
                    buckets[site.scope or self.main, site.variable if site.kind == "assign" else ""][side].append(site)
                elif site.kind == "parameter" and site.scope != self.main:
                    buckets[site.scope, f"({site.variable})"][side].append(site)
        shared = {name for (_, name), (ours, theirs) in buckets.items() if ours and theirs} | JUMPS
        known = {site.variable for site in self.ours.sites} - {
            site.variable for site in self.ours.sites if site.kind == "iterate"
        }

        def score(ours: Site, theirs: Site) -> float:
            inputs = known - {ours.variable}
            likeness = 3 * _overlap(ours.reads & inputs, theirs.reads & inputs) + (len(ours.loops) == len(theirs.loops))
            if ours.kind in ("assign", "parameter"):
                return (
                    0.1
                    + likeness
                    + (ours.is_indexed == theirs.is_indexed)
                    + 0.5 * (len(ours.guards) == len(theirs.guards))
                    + 3 * agreement(ours, theirs)
                )
            effects = _overlap(ours.body & shared, theirs.body & shared)
            if ours.kind != theirs.kind or len(ours.loops) != len(theirs.loops) or not effects:
                return 0
            return likeness + 3 * effects + (ours.variable == theirs.variable)

        return [pair for ours, theirs in buckets.values() for pair in _aligned(ours, theirs, score)]


def _overlap(first: frozenset[str], second: frozenset[str]) -> float:
    return len(first & second) / len(first | second) if first | second else 1.0


def _aligned(ours: list[Site], theirs: list[Site], score: Callable[[Site, Site], float]) -> list[tuple[Site, Site]]:
    """The order-keeping pairing with the best total score; on a tie, later statements pair."""
    best: list[tuple[float, list[tuple[Site, Site]]]] = [(0.0, [])] * (len(theirs) + 1)
    for site in ours:
        row = [best[0]]
        for position, other in enumerate(theirs):
            gain = score(site, other)
            total, pairs = best[position]
            options = [(total + gain, [*pairs, (site, other)])] * (gain > 0) + [best[position + 1], row[-1]]
            row.append(max(options, key=lambda option: option[0]))
        best = row
    return best[-1][1]
