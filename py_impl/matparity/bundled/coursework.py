"""The lecture's assignment."""

from matparity.pair import Pair
from matparity.ports.coursework_groups import Coursework, coursework_groups
from matparity.resources import MATLAB_REF

_SPEC = """
    points      integer in 1:25
    replicates  integer in 1:2
""" + "".join(f"    -> {output} exact\n" for output in Coursework._fields)

PAIRS = [Pair(MATLAB_REF / "coursework_groups.m", coursework_groups, _SPEC, name="coursework")]
