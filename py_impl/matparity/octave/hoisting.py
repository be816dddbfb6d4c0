"""Names for a script's local functions, which Octave needs in files of their own."""

from collections.abc import Container, Iterator

from matparity.mcode import names
from matparity.mcode.program import Program
from matparity.mcode.source import Edit, Source, field, parts, replace


def hoisted_names(program: Program, script: Source, known: Container[str]) -> dict[str, str]:
    """Each keeps its name, unless that means another function to another of the program's files."""
    own = [script.name_of(function) for function in parts(script.root, "function_definition")]
    others = [source for source in program.sources if source is not script] if own else []
    taken = {name for other in others for name in names.calls(other) if name in known or name in program.helpers}
    if script is not program.main:
        taken.update(program.helpers, *(names.local_functions(other) for other in others if other.is_script))
    return {name: f"mp_{program.sources.index(script)}_{name}" if name in taken else name for name in own}


def renaming_edits(script: Source, new_names: dict[str, str]) -> Iterator[Edit]:
    renamed = {old: new for old, new in new_names.items() if new != old}
    headers = [field(function, "name") for function in parts(script.root, "function_definition")]
    for node in [*headers, *names.function_references(script)] if renamed else []:
        if script.text(node) in renamed:
            yield replace(node, renamed[script.text(node)])
