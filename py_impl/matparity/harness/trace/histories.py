"""Comparing the history of each pair of statements."""

import math
from dataclasses import dataclass, replace

import numpy as np

from matparity.harness.closeness import Gap, Magnitude, equal, floating
from matparity.harness.structure import Unlike
from matparity.harness.trace.log import Event, Log
from matparity.harness.trace.values import Keenness, arrays, counts_from_zero, gap_between, is_comparable, is_true
from matparity.mcode.sites import Site


@dataclass(frozen=True)
class Parting:
    """The first kept visit at which a pair of statements differ."""

    ours: Site
    theirs: Site
    visit: int
    our_event: Event
    their_event: Event
    gap: Gap | None = None
    path: str = ""
    last_agreeing_visit: int = 0
    offset: int = 0
    """What was added to the port's values in `gap`."""
    is_paired: bool = True
    """False if `theirs` is only where the port last set the variable."""

    @property
    def clock(self) -> int:
        """On the MATLAB side."""
        return self.our_event.clock


@dataclass(frozen=True)
class History:
    ours: Site
    theirs: Site
    compared: int
    parting: Parting | None = None
    drift_clock: float = math.inf
    """When the two were first no longer identical, while still within rounding."""


class Comparer:
    minds_precision = False
    """Whether float32 for a double is a parting in itself, as it is when the failure is one of lost digits."""

    def __init__(self, ours: Log, theirs: Log, keenness: Keenness, magnitude: Magnitude) -> None:
        self.ours, self.theirs, self.keenness, self.magnitude = ours, theirs, keenness, magnitude

    def visits(self, ours: Site, theirs: Site) -> list[tuple[int, Event, Event]]:
        """A loop against a single statement has only its end to compare."""
        our_events, their_events = self.ours.events[ours.id], self.theirs.events[theirs.id]
        our_count, their_count = self.ours.counts[ours.id], self.theirs.counts[theirs.id]
        if len(ours.loops) != len(theirs.loops) and our_count != their_count:
            is_kept = our_count in our_events and their_count in their_events
            return [(our_count, our_events[our_count], their_events[their_count])] if is_kept else []
        return [(visit, event, their_events[visit]) for visit, event in our_events.items() if visit in their_events]

    def agreement(self, ours: Site, theirs: Site) -> float:
        if not self.visits(ours, theirs):
            return 0.5 * (self.ours.counts[ours.id] == self.theirs.counts[theirs.id])
        histories = [self.values(ours, theirs, offset, limit=4) for offset in (0, 1)]
        share = max(1.0 if one.parting is None else 0.5 * bool(one.parting.last_agreeing_visit) for one in histories)
        return 0.7 * share + 0.3 * (self.ours.counts[ours.id] == self.theirs.counts[theirs.id])

    def offset(self, ours: Site, theirs: Site) -> int | None:
        """1 if the port's values count from 0 throughout, 0 if they simply agree, and None if neither, or both."""
        fitting = [
            offset for offset in (0, 1) if (one := self.values(ours, theirs, offset)).compared and not one.parting
        ]
        return fitting[0] if len(fitting) == 1 else None

    def starts_from_zero(self, ours: Site, theirs: Site) -> bool:
        for _, our_event, their_event in self.visits(ours, theirs):
            try:
                for _, mine, other in arrays(our_event.value, their_event.value, ours.is_indexed):
                    changed = ~equal(mine, other) if ours.is_indexed else np.ones(mine.shape, bool)
                    if changed.any():
                        return counts_from_zero(mine[changed], other[changed])
            except Unlike:
                break
        return False

    def values(self, ours: Site, theirs: Site, offset: int = 0, limit: int | None = None) -> History:
        compared, agreed, drift = 0, 0, math.inf
        is_growing = ours.is_indexed and theirs.is_indexed and len(ours.loops) == len(theirs.loops) > 0
        for visit, our_event, their_event in self.visits(ours, theirs)[:limit]:
            if not is_comparable(our_event.value, their_event.value):
                continue
            parting = Parting(
                ours,
                theirs,
                visit,
                our_event,
                their_event,
                last_agreeing_visit=agreed,
            )
            try:
                for path, mine, other in arrays(our_event.value, their_event.value, is_growing):
                    shifted = floating(other) + offset if offset else other
                    gap = gap_between(mine, shifted, self.keenness, self.magnitude)
                    if gap and gap.wrong.any() and ours.is_indexed and not path and not self._is_last(ours, visit):
                        gap = replace(gap, error=np.where(self._unwritten(parting, mine, other), 0, gap.error))
                    if gap and gap.wrong.any():
                        return History(
                            ours,
                            theirs,
                            compared + 1,
                            replace(parting, gap=gap, path=path, offset=offset),
                            drift,
                        )
                    if self.minds_precision and mine.dtype == float and other.dtype == np.float32 and mine.size:
                        return History(ours, theirs, compared + 1, replace(parting, path=path), drift)
                    if gap and gap.error.any():
                        drift = min(drift, our_event.clock)
            except Unlike as unlike:
                return History(ours, theirs, compared + 1, replace(parting, path=unlike.path), drift)
            compared, agreed = compared + 1, visit
        return History(ours, theirs, compared, None, drift)

    def _is_last(self, site: Site, visit: int) -> bool:
        later = self.ours.sites[site.id + 1 :]
        is_rewritten = any(
            (one.kind, one.scope, one.variable) == ("assign", site.scope, site.variable) for one in later
        )
        return visit == self.ours.counts[site.id] and not is_rewritten

    def _unwritten(self, at: Parting, mine: np.ndarray, other: np.ndarray) -> np.ndarray:
        """The elements that still hold what each side preallocated, or that a side without preallocation lacks."""
        unwritten = np.ones(mine.shape, bool)
        for log, site, clock, now in (
            (self.ours, at.ours, at.clock, mine),
            (self.theirs, at.theirs, at.their_event.clock, other),
        ):
            original = log.sites[site.id]
            whole = [
                one
                for one in log.sites
                if (one.kind, one.scope, one.variable, one.is_indexed)
                == ("assign", original.scope, original.variable, False)
            ]
            start = log.latest(whole, clock)
            before = next((pair[2] for pair in arrays(now, start[2].value, True)), None) if start else None
            is_kept = np.zeros(now.shape, bool) if start and before is not None else now == 0
            if before is not None:
                corner = tuple(map(slice, before.shape[: now.ndim]))
                is_kept[corner] = equal(now[corner], before.reshape(before.shape[: now.ndim]))
            unwritten &= is_kept
        return unwritten

    def truths(self, ours: Site, theirs: Site, is_negated: bool = False) -> History:
        agreed = 0
        for visit, our_event, their_event in self.visits(ours, theirs):
            if (is_true(our_event.value) != bool(their_event.value)) != is_negated:
                return History(
                    ours,
                    theirs,
                    1,
                    Parting(
                        ours,
                        theirs,
                        visit,
                        our_event,
                        their_event,
                        last_agreeing_visit=agreed,
                    ),
                )
            agreed = visit
        return History(ours, theirs, agreed)

    def trips(self, ours: Site, theirs: Site) -> History:
        """Of two `for` loops. Unless a jump can end them early, a difference in length is there from their start."""
        enters, leaves = ((self.ours.sites[ours.id + step], self.theirs.sites[theirs.id + step]) for step in (-1, 1))
        entered = {visit: events for visit, *events in self.visits(*enters)}
        agreed = 0
        for visit, *left in self.visits(*leaves):
            if visit in entered:
                our_trips, their_trips = (
                    int(end.value.item() - start.value.item()) for start, end in zip(entered[visit], left, strict=True)
                )
                if our_trips != their_trips:
                    when = left if (ours.body | theirs.body) & {"break", "return"} else entered[visit]
                    return History(
                        ours,
                        theirs,
                        1,
                        Parting(
                            ours,
                            theirs,
                            visit,
                            Event(when[0].clock, our_trips),
                            Event(when[1].clock, their_trips),
                            last_agreeing_visit=agreed,
                        ),
                    )
            agreed = visit
        return History(ours, theirs, agreed)
