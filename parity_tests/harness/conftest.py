import pytest

from matparity import Pair


@pytest.fixture
def pair(write):
    """A Pair of `function HEADER`, whose name must be f, with the given body, port and spec."""

    def pair(header, body, port, spec="", **options):
        return Pair(write("f.m", f"function {header}\n{body}\nend\n"), port, spec, **options)

    return pair
