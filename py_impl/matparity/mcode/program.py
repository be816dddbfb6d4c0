"""A .m file together with the user's other .m files that it can reach."""

import hashlib
import os
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from matparity.errors import InvalidArgument
from matparity.files import read_text
from matparity.mcode import names
from matparity.mcode.source import Edit, Signature, Source, parts, walk

MAX_SOURCE_BYTES = 20_000_000
FILE_READERS = (
    "audioinfo", "audioread", "csvread", "dlmread", "fileread", "imfinfo", "importdata", "imread", "isdir", "isfile",
    "isfolder", "readmatrix", "readtable", "textread", "type", "xlsread",
)  # fmt: skip
_SEARCH_DEPTH = 4
_ENTRIES_PER_FOLDER = 2000
_FOLDERS_PER_LEVEL = 200
_NEVER_SEARCHED = (".", "+", "@", "private", "__pycache__", "node_modules", "site-packages")
_CALL_BY_COMPUTED_NAME = {"eval", "evalc", "evalin", "feval", "str2func"}


@dataclass(frozen=True)
class Program:
    main: Source
    helpers: dict[str, Source]
    """By the name that calls them; a member of a package or a class goes by its path, such as `+util/scale`."""
    path_folders: tuple[Path, ...]

    @property
    def folder(self) -> Path:
        return self.main.path.parent

    @property
    def sources(self) -> list[Source]:
        return [self.main, *self.helpers.values()]

    @cached_property
    def variables(self) -> set[str]:
        return set().union(*map(names.variables, self.sources))

    @cached_property
    def constants(self) -> tuple[float, ...]:
        return tuple(sorted({number for source in self.sources for number in names.numbers(source)}))

    @cached_property
    def is_stateful(self) -> bool:
        declarations = ("persistent_operator", "global_operator")
        return any(node.type in declarations for source in self.sources for node in source.nodes)

    @cached_property
    def outside_calls(self) -> dict[str, tuple[Source, int]]:
        """Where each function that the user did not write is first called."""
        own = {name.lstrip("+@").split("/")[0] for name in self.helpers} | names.local_functions(self.main)
        shared = set().union(*(names.variables(source) for source in self.sources if source.is_script))
        found: dict[str, tuple[Source, int]] = {}
        for source in self.sources:
            for name, line in names.calls(source).items():
                if name not in own and not (source.is_script and name in shared):
                    found.setdefault(name, (source, line))
        return found

    def called_from_script(self) -> "Program":
        """For a main function without inputs: a script that calls it and keeps its outputs."""
        outputs = " ".join(self.main.signature.outputs)
        call = f"[{outputs}] = mp_function();" if outputs else "mp_function();"
        return Program(Source(call, self.main.path), {**self.helpers, "mp_function": self.main}, self.path_folders)

    def data_files(self) -> dict[str, Path]:
        """The files in or under the main file's folder that code which reads files names outright."""
        if not self.outside_calls.keys() & {*FILE_READERS, "load", "fopen"}:
            return {}
        quoted = {
            text.replace("\\", "/") for source in self.sources for text in names.strings(source) if len(text) < 200
        }
        candidates = sorted(text + suffix for text in quoted for suffix in ("", ".mat") if not text.endswith(".m"))
        inside = (name for name in candidates if not os.path.isabs(name) and ".." not in name.split("/"))
        return {name: self.folder / name for name in inside if os.path.isfile(self.folder / name)}

    def hashes(self) -> dict[str, str]:
        """A hash of each helper by its path from the main file's folder, and of the main file under ''."""
        relative = {Path(os.path.relpath(helper.path, self.folder)).as_posix(): helper for helper in self.sources[1:]}
        return {name: hash_of(source) for name, source in {"": self.main, **relative}.items()}


def hash_of(source: Source) -> str:
    return hashlib.sha256(source.as_saved).hexdigest()


def read_source(path: Path, encoding: str | None = None) -> Source:
    if path.suffix.lower() != ".m":
        raise InvalidArgument(f"{path} is not a .m file")
    if path.is_file() and path.stat().st_size > MAX_SOURCE_BYTES:
        raise InvalidArgument(f"{path} is larger than {MAX_SOURCE_BYTES // 10**6} MB, the limit for a .m file")
    return Source(read_text(path, encoding), Path(os.path.abspath(path)))


def load_program(
    path: Path | Source, encoding: str | None = None, known: Container[str] = (), *, guess: bool = True
) -> Program:
    """Follow the calls from `path`. Subfolders that no `addpath` names are searched only for names not in `known`.

    With `guess`, it also takes the files that a computed name or any piece of text might mean.
    """
    main = _unwrapped(path if isinstance(path, Source) else read_source(path, encoding))
    finder = _Finder(main.path.parent, known)
    helpers: dict[str, Source] = {}
    pending = [main]
    while pending:
        source = pending.pop()
        finder.note_addpath(source)
        called = names.calls(source)
        for name, found in finder.files_for(source, called, guess):
            if name in helpers or found == main.path:
                continue
            try:
                helper = read_source(found, encoding)
            except InvalidArgument:
                if name in called:
                    raise
                continue
            is_only_a_word = not (guess or name in called or "run" in called)
            if not (helper.is_script and (is_only_a_word or _is_called_with_arguments(source, name))):
                helpers[name] = helper
                pending.append(helper)
    return Program(main, helpers, tuple(finder.added))


def _unwrapped(main: Source) -> Source:
    """`function main`, without inputs or outputs, is a script in all but name, and its variables are its results."""
    if main.is_script or main.root.has_error or main.signature != Signature((), ()):
        return main
    function = parts(main.root)[0]
    blocks = parts(function, "block")
    inner = {node.type for child in function.named_children for node in walk(child)}
    if not blocks or inner & {"function_definition", "persistent_operator"}:
        return main
    edits = [Edit(function.start_byte, blocks[0].start_byte, "")]
    if function.children[-1].type == "end":
        edits.append(Edit(main.start_of_end(function), function.end_byte, ""))
    script = Source(main.edited(edits)[:-1], main.path)
    script.as_saved = main.as_saved
    return main if script.root.has_error else script


def _is_called_with_arguments(source: Source, name: str) -> bool:
    return any(
        node.type == "function_call" and source.text(node.named_children[0]) == name and parts(node, "arguments")
        for node in source.nodes
    )


def _spellings(name: str, folders: list[Path]) -> Iterator[Path]:
    return (folder / f"{name}{suffix}" for folder in folders for suffix in (".m", ".M"))


def _subfolders(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            found = [Path(entry) for entry in islice(entries, _ENTRIES_PER_FOLDER) if entry.is_dir()]
    except OSError:
        return []
    return sorted(
        child
        for child in found[:_FOLDERS_PER_LEVEL]
        if not child.name.startswith(_NEVER_SEARCHED) and not os.path.exists(child / "pyvenv.cfg")
    )


def _levels_under(folder: Path) -> list[list[Path]]:
    levels = [[folder]]
    for _ in range(_SEARCH_DEPTH):
        levels.append([child for parent in levels[-1] for child in _subfolders(parent)][:_FOLDERS_PER_LEVEL])
    return levels[1:]


class _Finder:
    """Finds a name's file as MATLAB would, by asking for that file and not by listing folders."""

    def __init__(self, folder: Path, known: Container[str]) -> None:
        self.folder = folder
        self.known = known
        self.added: list[Path] = []

    @cached_property
    def levels(self) -> list[list[Path]]:
        return _levels_under(self.folder)

    def note_addpath(self, source: Source) -> None:
        for node in source.nodes:
            if node.type in ("function_call", "command") and source.text(node.named_children[0]) in ("addpath", "cd"):
                pieces = [text.replace("\\", "/") for text in names.strings(source, node) if text != "fullpath"]
                joined = self.folder.joinpath(*(piece.strip("/") for piece in pieces))
                choices = [joined] if os.path.isdir(joined) else [self.folder / piece for piece in pieces]
                for root in filter(os.path.isdir, choices):
                    below = _levels_under(root) if "genpath" in names.mentions(source, node) else []
                    self.added += [Path(os.path.abspath(one)) for level in [[root], *below] for one in level]

    def files_for(self, source: Source, called: Container[str], guess: bool) -> Iterator[tuple[str, Path]]:
        mentioned = set(names.mentions(source, source.root)) - names.local_functions(source)
        folders = list(dict.fromkeys([source.path.parent / "private", self.folder, *self.added, source.path.parent]))
        folders = list(filter(os.path.isdir, folders))
        quoted = {text.replace("\\", "/").removesuffix(".m") for text in names.strings(source) if len(text) < 200}
        for name in sorted(mentioned | quoted):
            found = next(filter(os.path.isfile, _spellings(name, folders)), None)
            if found is None and name in called and name not in self.known:
                yield from self._members(name, folders)
                found = self._search_below(name)
            if found:
                yield found.stem, Path(os.path.abspath(found))
        if guess and mentioned & _CALL_BY_COMPUTED_NAME:
            yield from ((found.stem, found) for found in sorted(self.folder.glob("*.m")))

    @staticmethod
    def _members(name: str, folders: list[Path]) -> Iterator[tuple[str, Path]]:
        for folder in folders:
            for member in sorted([*(folder / f"+{name}").rglob("*.m"), *(folder / f"@{name}").rglob("*.m")]):
                yield member.relative_to(folder).with_suffix("").as_posix(), member

    def _search_below(self, name: str) -> Path | None:
        for level in self.levels:
            found = list(filter(os.path.isfile, _spellings(name, level)))
            if len({one.parent for one in found}) > 1:
                raise InvalidArgument(f"{name} could be {found[0]} or {found[-1]}; choose a folder with addpath")
            if found:
                return found[0]
        return None
