"""Finding the first parting that can have caused the failure, among all the statements whose histories differ."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from matparity.harness.closeness import Magnitude, equal
from matparity.harness.compare import Mismatch
from matparity.harness.contract import Contract
from matparity.harness.trace.histories import Comparer, History, Parting
from matparity.harness.trace.log import Log
from matparity.harness.trace.pairing import Pairing
from matparity.harness.trace.values import Keenness, arrays
from matparity.mcode.probes import Probes
from matparity.mcode.sites import JUMPS, Site

_FILLS = frozenset({"zeros", "ones", "nan", "NaN", "inf", "Inf", "false", "true", "cell", "repmat", "blanks", "struct"})
_MAKES_INDICES = frozenset({"find", "randperm", "sub2ind", "ind2sub"})


@dataclass(frozen=True)
class Run:
    """The two logs of one case."""

    ours: Log
    theirs: Log
    magnitude: Magnitude
    is_typical: bool = False
    """It passed on a realistic input, as most did; so whatever differs in it probably differs on purpose."""


class Inquiry:
    """`passing` are runs on which the outputs agree; they show which indices count from 0 on purpose."""

    def __init__(
        self,
        contract: Contract,
        probes: Probes,
        run: Run,
        passing: Sequence[Run],
        keenness: Keenness,
        mismatches: Sequence[Mismatch] = (),
    ) -> None:
        self.contract, self.probes, self.run = contract, probes, run
        self.sites = probes.sites
        self.main = "" if contract.is_script else next(iter(probes.outputs), "")
        self.comparer = Comparer(run.ours, run.theirs, keenness, run.magnitude)
        self.comparer.minds_precision = any(1e-12 < mismatch.relative_error < 1e-3 for mismatch in mismatches)
        self.failing = {mismatch.output for mismatch in mismatches}
        self.witnesses = [Comparer(one.ours, one.theirs, "coarse", one.magnitude) for one in passing]
        self.typical = [comparer for comparer, one in zip(self.witnesses, passing, strict=True) if one.is_typical]
        self.offsets: dict[tuple[str, str], int] = {}
        """For each variable seen to agree: 1 if it counts from 0 in the port."""
        self.pairing = Pairing(run.ours, run.theirs, probes.outputs, self.main, contract.spec.renames)

        def agreement(ours: Site, theirs: Site) -> float:
            return float(np.mean([comparer.agreement(ours, theirs) for comparer in (self.comparer, *self.witnesses)]))

        self.histories = {ours.id: self._history(ours, theirs) for ours, theirs in self.pairing.pairs(agreement)}

    def _history(self, ours: Site, theirs: Site) -> History:
        comparer = self.comparer
        if ours.kind == "iterate":
            trips = comparer.trips(ours, theirs)
            if trips.parting or ours.variable != theirs.variable or not self._is_steady(ours, theirs):
                return trips
            self.offsets[ours.scope, ours.variable] = offset = int(comparer.starts_from_zero(ours, theirs))
            return comparer.values(ours, theirs, offset)
        if ours.kind in ("if", "while"):
            is_negated = any(
                one.truths(ours, theirs).parting and not one.truths(ours, theirs, True).parting
                for one in self.witnesses
            )
            return comparer.truths(ours, theirs, is_negated and not self._same_effects(ours, theirs))
        offset = self._offset(ours, theirs)
        history = comparer.values(ours, theirs, offset)
        if history.parting and (
            self._is_preallocation(history.parting) or self._is_another_thing(history.parting, offset)
        ):
            return History(ours, theirs, 0)
        if history.compared and not history.parting and not ours.reads & _FILLS:
            self.offsets[ours.scope, ours.variable] = offset
        return history

    @staticmethod
    def _same_effects(ours: Site, theirs: Site) -> bool:
        return ours.body == theirs.body and "else" not in theirs.source and not re.search(r"\bnot\b", theirs.source)

    def _is_steady(self, ours: Site, theirs: Site) -> bool:
        """Whether two loop counters are meant to move together."""
        return all(
            one.offset(ours, theirs) is not None or not one.visits(ours, theirs) for one in self.witnesses
        ) and not re.search(r"enumerate|zip", theirs.source)

    def _offset(self, ours: Site, theirs: Site) -> int:
        seen = {one.offset(ours, theirs) for one in self.witnesses} - {None}
        if len(seen) == 1:
            return seen.pop() or 0
        if (
            ours.scope == self.main
            and self.contract.rule(ours.variable).name == "index"
            and ours.variable in self.contract.outputs
        ):
            return int(self.comparer.starts_from_zero(ours, theirs))
        if self.offsets.get((ours.scope, ours.variable)) == 0 and ours.variable not in theirs.reads and ours.guards:
            return 0
        is_result = ours.scope == self.main and ours.variable in (
            self.failing if self.contract.is_script else self.contract.outputs
        )
        return int(not is_result and self.is_index(ours) and self.comparer.starts_from_zero(ours, theirs))

    def is_index(self, site: Site) -> bool:
        """Whether the variable is used as a subscript, or is copied into one that is."""
        used = {name for scope, name in self.probes.subscripts if scope == site.scope}
        copied = any(
            one.scope == site.scope and one.variable in used and site.variable in one.reads and one.kind == "assign"
            for one in self.sites
        )
        return site.variable in used or (copied and self.makes_indices(site))

    @staticmethod
    def makes_indices(site: Site) -> bool:
        return bool(site.reads & _MAKES_INDICES) or (
            site.position > 0 and bool(site.reads & {"min", "max", "sort", "unique", "sortrows", "ismember"})
        )

    def _is_another_thing(self, parting: Parting, offset: int) -> bool:
        """A name that means one row on one side and a whole table on the other, say, even when all is well."""
        ours, theirs = parting.ours, parting.theirs
        if len(ours.loops) > len(theirs.loops) and not ours.is_indexed and ours.variable not in ours.reads:
            return True
        on_passing = [history for one in self.typical if (history := one.values(ours, theirs, offset)).compared]
        return len(on_passing) > 1 and all(one.parting and not one.parting.last_agreeing_visit for one in on_passing)

    def _is_preallocation(self, parting: Parting) -> bool:
        """A first value that is filled in later without being read, and of which nothing survives."""
        ours = parting.ours
        later = [
            one
            for one in self.sites[ours.id + 1 :]
            if (one.kind, one.scope, one.variable) == ("assign", ours.scope, ours.variable)
        ]
        is_fill = bool(ours.reads & _FILLS) or not np.size(parting.our_event.value)
        if ours.is_indexed or not (is_fill and later):
            return False
        if "empty" in parting.theirs.source or not (
            np.size(parting.our_event.value)
            and len(
                np.atleast_1d(parting.their_event.value)
                if isinstance(parting.their_event.value, np.ndarray)
                else parting.their_event.value
            )
        ):
            return True
        if parting.gap is None or any(ours.variable in one.reads for one in later):
            return False
        their_later = [
            one
            for one in self.pairing.theirs
            if one.kind == "assign" and one.variable == ours.variable and one.scope == parting.theirs.scope
        ]
        last, their_last = self.run.ours.latest([ours, *later], np.inf), self.run.theirs.latest(their_later, np.inf)
        if not (last and their_last):
            return False
        return not any(
            mine.shape == parting.gap.ours.shape
            and (equal(mine, parting.gap.ours) & equal(other, parting.gap.theirs) & parting.gap.wrong).any()
            for _, mine, other in arrays(last[2].value, their_last[2].value, True)
        )

    def suspects(self, effects: Sequence[Site]) -> list[Site]:
        """The statements that `effects` depend on through statements that differ or have no counterpart."""
        pending = list(effects)
        found: dict[int, Site] = {}
        while pending:
            site = pending.pop()
            if site.id not in found:
                found[site.id] = site
                history = self.histories.get(site.id)
                agrees = (
                    history is not None
                    and history.compared
                    and not history.parting
                    and site.kind in ("assign", "parameter")
                )
                pending += self._controllers(site)
                if not agrees:
                    pending += self._sources(site)
        return list(found.values())

    def writers(self, scope: str, name: str, reader: Site | None) -> list[Site]:
        """The assignments to `name` that `reader` may see; without a reader, those that the scope may end with."""
        writers = [
            one
            for one in self.sites
            if one.kind in ("assign", "iterate", "parameter") and (one.scope, one.variable) == (scope, name)
        ]
        guards, end = (reader.guards, reader.id) if reader else ((), len(self.sites))
        returns_early = reader is None and any("return" in one.body for one in self.sites if one.scope == scope)
        covering = [
            one.id
            for one in writers
            if one.id < end
            and not one.is_indexed
            and one.guards == guards[: len(one.guards)]
            and one.kind == "assign"
            and not returns_early
        ]
        loops = set(reader.loops + (reader.id,) * (reader.kind == "while")) if reader else set()
        return [
            one
            for one in writers
            if max(covering, default=0) <= one.id < end or (one.id >= end and loops & set(one.loops))
        ]

    def _sources(self, site: Site) -> Iterator[Site]:
        if site.kind == "parameter":
            yield from (
                one for caller in self.sites if site.scope in caller.reads for one in self._sources_of_reads(caller)
            )
            return
        yield from self._sources_of_reads(site)
        for function in site.reads & self.probes.outputs.keys():
            yield from (one for name in self.probes.outputs[function] for one in self.writers(function, name, None))

    def _sources_of_reads(self, site: Site) -> Iterator[Site]:
        for name in site.reads | ({site.variable} if site.is_indexed else set()):
            yield from self.writers(site.scope, name, site)

    def _controllers(self, site: Site) -> Iterator[Site]:
        yield from (self.sites[guard] for guard in site.guards)
        loops = {*site.loops, site.id}
        for one in self.sites:
            if (
                one.kind == "if"
                and one.scope == site.scope
                and one.body & JUMPS
                and ("return" in one.body or loops & set(one.loops))
            ):
                yield one

    def first_parting(self, outputs: Sequence[str]) -> Parting | None:
        """Among all statements if there are no `outputs`, since a side raised."""
        effects = [site for name in outputs for site in self.writers(self.main, name, None)] if outputs else self.sites
        histories = (self.histories.get(site.id) for site in self.suspects(effects))
        partings = sorted((one.parting for one in histories if one and one.parting), key=lambda one: one.clock)
        return next(filter(None, map(self._in_caller, partings)), None)

    def _in_caller(self, parting: Parting) -> Parting | None:
        """An argument that arrives different is the fault of the statement that passed it."""
        if parting.ours.kind != "parameter":
            return parting
        calls = (one.parting for one in self.histories.values() if one.parting and parting.ours.scope in one.ours.reads)
        return min((one for one in calls if one.clock > parting.clock), key=lambda one: one.clock, default=None)
