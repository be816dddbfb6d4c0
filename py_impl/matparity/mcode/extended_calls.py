"""Edits that send calls such as sum(x, 'all') and round(x, 2), which Octave's built-ins reject, to mp_extended.m."""

from collections.abc import Container, Iterator

from matparity.mcode.names import calls, is_reference
from matparity.mcode.source import Edit, Source, field, insert, parts, replace

# How many arguments stand before the dimension and the flags.
_EXTENDED = {"sum": 1, "prod": 1, "any": 1, "all": 1, "cumsum": 1, "cumprod": 1, "min": 2, "max": 2, "round": 1}


def extended_call_edits(source: Source, users_own: Container[str]) -> Iterator[Edit]:
    built_in = {name for name in _EXTENDED.keys() & calls(source).keys() if name not in users_own}
    for call in source.nodes:
        name = field(call, "name")
        if call.type == "function_call" and source.text(name) in built_in and is_reference(name):
            arguments = [argument for holder in parts(call, "arguments") for argument in parts(holder)]
            options = arguments[_EXTENDED[source.text(name)] :]
            is_new = any(source.text(name) == "round" or option.type in ("string", "matrix") for option in options)
            if is_new and "'extra'" not in map(source.text, options):
                yield replace(name, "mp_extended")
                yield insert(arguments[0].start_byte, f"'{source.text(name)}', ")
