"""Edits that make a copy of .m source round the result of each assignment a little differently."""

from collections.abc import Iterator

from matparity.mcode.source import Edit, Source, field, insert


def jitter_edits(source: Source) -> Iterator[Edit]:
    for node in [] if source.root.has_error else source.nodes:
        if node.type == "assignment" and field(node, "left").type != "multioutput_variable":
            right = field(node, "right")
            if right.type not in ("number", "matrix", "cell", "string", "lambda", "identifier"):
                yield from (insert(right.start_byte, "mp_jitter("), insert(right.end_byte, ")"))
