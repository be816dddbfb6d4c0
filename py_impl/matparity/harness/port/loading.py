"""Finding the port in a Python file: a function, or the whole file as a script."""

import ast
import copy
import importlib.util
import sys
import traceback
import types
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from matparity.errors import InvalidArgument

_SUPPLIED = "__matparity_inputs__"


def load_port(
    path: Path, function: str | None, default: str, script_inputs: Sequence[str] | None
) -> Callable[..., Any]:
    """`script_inputs` is given when the .m file is a script; a file with no function named `default` is one too."""
    try:
        tree = ast.parse(path.read_bytes(), str(path))
    except OSError as error:
        raise InvalidArgument(f"cannot read {path}: {error.strerror}") from None
    except (SyntaxError, ValueError) as error:
        raise InvalidArgument(f"{path.name}:{getattr(error, 'lineno', 1)}: {getattr(error, 'msg', error)}") from None
    sys.path.insert(0, str(path.parent))
    sys.argv = [str(path)]
    defined = [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]
    if script_inputs is not None and not function:
        is_called = any(isinstance(node, ast.Name) and node.id == default for node in ast.walk(tree))
        has_own_variables = any(
            _targets(statement) for statement in _top_level(tree.body) if not isinstance(statement, ast.Expr)
        )
        if default not in defined or (is_called and has_own_variables and _assigns_all(tree, script_inputs)):
            return PythonScript(path, tree, script_inputs)
    module = _import(path, tree)
    found = getattr(module, function or default, None)
    if not callable(found):
        choices = f"; choose one of {', '.join(defined)} with {path.name}:NAME" if defined else ""
        raise InvalidArgument(f"{path.name} has no function {function or default}{choices}")
    return found


def _assigns_all(tree: ast.Module, names: Sequence[str]) -> bool:
    return set(names) <= {name for statement in tree.body for name in _targets(statement)}


def _import(path: Path, tree: ast.Module) -> types.ModuleType:
    package = [path.stem]
    folder = path.parent
    while (folder / "__init__.py").is_file():  # so that its relative imports work
        package.insert(0, folder.name)
        folder = folder.parent
    sys.path.insert(1, str(folder))
    name = ".".join(package)
    module = importlib.util.module_from_spec(importlib.util.spec_from_file_location(name, path))  # type: ignore[arg-type]
    sys.modules.setdefault(name, module)
    try:
        exec(compile(tree, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        lines = [
            line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == str(path)
        ]
        raise InvalidArgument(
            f"{path.name}:{lines[-1] if lines else 1} fails at import: {type(error).__name__}: {error}"
        ) from None
    return module


class PythonScript:
    """A script as a function of its inputs, which replace its top-level assignments as they do in a .m script."""

    def __init__(self, path: Path, tree: ast.Module, inputs: Sequence[str]) -> None:
        self.script_path, self.inputs = str(path), inputs
        tree.body = _top_level(tree.body)
        for name in inputs:
            tree.body = _supplying(tree.body, name, path)
        self.tree = ast.fix_missing_locations(tree)
        self.code = compile(self.tree, str(path), "exec")

    def __call__(self, *values: Any) -> dict[str, Any]:
        supplied = copy.deepcopy(dict(zip(self.inputs, values, strict=True)))
        variables = {"__name__": "__main__", "__file__": self.script_path, _SUPPLIED: supplied, **supplied}
        exec(self.code, variables)
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
        return {
            name: value
            for name, value in variables.items()
            if not (callable(value) or isinstance(value, types.ModuleType))
        }


def _top_level(body: list[ast.stmt]) -> list[ast.stmt]:
    """The statements, with those under `if __name__ == "__main__"` among them."""
    return [
        inner
        for statement in body
        for inner in (
            statement.body
            if isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"
            else [statement]
        )
    ]


def _bases(statement: ast.stmt) -> list[ast.Name]:
    targets = (
        statement.targets
        if isinstance(statement, ast.Assign)
        else [statement.target]
        if isinstance(statement, ast.AnnAssign)
        else []
    )
    pending, found = list(targets), []
    while pending:
        target = pending.pop()
        if isinstance(target, ast.Tuple | ast.List):
            pending += target.elts
        elif isinstance(target, ast.Subscript | ast.Attribute | ast.Starred):
            pending.append(target.value)
        elif isinstance(target, ast.Name):
            found.append(target)
    return found


def _targets(statement: ast.stmt) -> list[str]:
    return [name.id for name in _bases(statement)]


def _supplying(body: list[ast.stmt], name: str, path: Path) -> list[ast.stmt]:
    def supply(statement: ast.stmt) -> ast.stmt:
        return ast.increment_lineno(ast.parse(f"{name} = {_SUPPLIED}[{name!r}]"), statement.lineno - 1).body[0]

    rewritten: list[ast.stmt] = []
    is_supplied = False
    for position, statement in enumerate(body):
        uses = [node for node in ast.walk(statement) if isinstance(node, ast.Name) and node.id == name]
        if not uses or isinstance(statement, ast.FunctionDef | ast.ClassDef):
            rewritten.append(statement)
        elif all(use in _bases(statement) for use in uses):
            rewritten += [statement, supply(statement)] if len(_bases(statement)) > 1 else [supply(statement)]
            is_supplied = True
        else:
            if (
                not is_supplied
                and not isinstance(statement, ast.AugAssign)
                and isinstance(min(uses, key=lambda use: (use.lineno, use.col_offset)).ctx, ast.Store)
                and not _bases(statement)
            ):
                raise InvalidArgument(f"{path.name} assigns {name} inside a block, where it cannot be replaced")
            return rewritten + body[position:]
    if not is_supplied and not any(
        isinstance(node, ast.Name) and node.id == name for one in body for node in ast.walk(one)
    ):
        raise InvalidArgument(f"{path.name} has no variable {name}, which the spec makes an input")
    return rewritten
