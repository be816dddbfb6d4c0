"""Hypothesis examples as one Octave cell."""

import numpy as np
from hypothesis import HealthCheck, given, settings


def examples(strategy, count):
    """Drawn first and sent together, since one call to Octave costs as much as a hundred cases."""
    drawn = []

    @settings(
        max_examples=count, derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
    )
    @given(strategy)
    def keep(example):
        drawn.append(example)

    keep()
    return drawn


def cell(items):
    row = np.empty((1, len(items)), object)
    for place, item in enumerate(items):
        row[0, place] = np.zeros((0, 0)) if isinstance(item, list) else item
    return row
