"""Evaluating MATLAB expressions without Octave: the spec's values and bounds, `--set`, and function handles.

Only the operators and functions of `builtins` exist here, so the text of a value never runs as a program.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from tree_sitter import Node

from matparity.errors import InvalidArgument
from matparity.mcode import builtins, names
from matparity.mcode.source import Source, field, parts, walk
from matparity.values import Handle, cell, to_matlab

_OPERATOR_NODES = ("binary_operator", "comparison_operator", "boolean_operator", "unary_operator", "not_operator")
_LEVELS = [["||"], ["&&"], ["|"], ["&"], ["<", "<=", ">", ">=", "==", "~="], [":"], ["+", "-"], ["*", "/", ".*", "./"]]
_POWERS = ("^", ".^")
Scope = Mapping[str, Any]


class Expression:
    def __init__(self, text: str) -> None:
        self.text = text.strip().rstrip(";")
        self.source = Source(f"value = {self.text};", Path())
        statements = parts(self.source.root)
        if self.source.root.has_error or len(statements) != 1 or statements[0].type != "assignment":
            raise InvalidArgument(f"{self.text!r} is not a MATLAB expression")
        self.node = field(statements[0], "right")

    @property
    def free_names(self) -> list[str]:
        bound = names.variables(self.source, self.node)
        return [name for name in names.mentions(self.source, self.node) if name not in bound]

    def evaluate(self, scope: Scope | None = None) -> Any:
        try:
            with np.errstate(all="ignore"):
                return self._value(self.node, scope or {})
        except InvalidArgument:
            raise
        except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
            raise InvalidArgument(f"cannot evaluate {self.text}: {error}") from None

    def _value(self, node: Node, scope: Scope) -> Any:
        text = self.source.text(node)
        match node.type:
            case "number":
                return to_matlab(complex(0, float(text[:-1])) if text[-1] in "ij" else float(text))
            case "string":
                return self.source.string(node)
            case "identifier":
                return scope[text] if text in scope else builtins.call(text, [])
            case "parenthesis":
                return self._value(parts(node)[0], scope)
            case "postfix_operator":
                operand = self._value(parts(node)[0], scope)
                return operand.T if text.endswith(".'") else operand.conj().T
            case "matrix" | "cell":
                rows = [[self._value(item, scope) for item in parts(row)] for row in parts(node, "row")]
                if node.type == "matrix":
                    return builtins.concatenate(rows)
                return builtins.concatenate([[cell([item]) for item in row] for row in rows]).astype(object)
            case "function_call":
                name = self.source.text(parts(node)[0])
                arguments = [self._value(item, scope) for holder in parts(node, "arguments") for item in parts(holder)]
                return builtins.index(scope[name], arguments) if name in scope else builtins.call(name, arguments)
            case "lambda" | "handle_operator":
                return Handle(text, self._function(node))
            case kind if kind == "range" or kind in _OPERATOR_NODES:
                return self._chain(self._tokens(node, scope), 0)
        raise InvalidArgument(f"cannot evaluate {text} without Octave")

    def _function(self, node: Node) -> Callable[..., Any]:
        for part in walk(node):
            if part.type in ("end_keyword", "spread_operator", "field_expression"):
                raise InvalidArgument(f"cannot evaluate {self.source.text(part)} without Octave")
        for name in self.free_names:
            builtins.require(name)
        return partial(_call_handle, self.source.text(node))

    def call(self, arguments: list[Any]) -> Any:
        if self.node.type == "handle_operator":
            return builtins.call(self.text[1:].strip(), arguments)
        scope = dict(zip(map(self.source.text, names.assigned_by(self.node)), arguments, strict=True))
        return self._value(field(self.node, "expression"), scope)

    def _tokens(self, node: Node, scope: Scope) -> list[Any]:
        """Operators and operands in a row, since the grammar's own grouping reads -2^2 as (-2)^2."""
        tokens: list[Any] = []
        for child in node.children:
            if not child.is_named:
                tokens.append(_Operator(child.type))
            elif child.type == "range" or child.type in _OPERATOR_NODES:
                tokens += self._tokens(child, scope)
            else:
                tokens.append(self._value(child, scope))
        return tokens

    def _chain(self, tokens: list[Any], level: int) -> Any:
        if level == len(_LEVELS):
            return _signed(tokens, _power)
        value = self._chain(tokens, level + 1)
        if _LEVELS[level] == [":"]:
            ends = [value]
            while _take(tokens, ":"):
                ends.append(self._chain(tokens, level + 1))
            return builtins.call("colon", ends) if len(ends) > 1 else value
        while operator := _take(tokens, *_LEVELS[level]):
            value = builtins.binary(operator, value, self._chain(tokens, level + 1))
        if level == 0 and tokens:
            raise InvalidArgument(f"cannot evaluate {tokens[0]} without Octave")
        return value


class _Operator(str):
    pass


def _take(tokens: list[Any], *operators: str) -> str | None:
    return tokens.pop(0) if tokens and isinstance(tokens[0], _Operator) and tokens[0] in operators else None


def _signed(tokens: list[Any], operand: Callable[[list[Any]], Any]) -> Any:
    sign = _take(tokens, "-", "+", "~")
    return builtins.unary(sign, _signed(tokens, operand)) if sign else operand(tokens)


def _power(tokens: list[Any]) -> Any:
    value = tokens.pop(0)
    while operator := _take(tokens, *_POWERS):
        value = builtins.binary(operator, value, _signed(tokens, lambda rest: rest.pop(0)))
    return value


_parsed = lru_cache(maxsize=64)(Expression)


def _call_handle(text: str, *arguments: Any) -> Any:
    """Call a handle as a port would: 1-D arrays count as columns, and scalars and vectors come back as they went in."""
    arrays = [np.asarray(argument) for argument in arguments]
    columns = [array.reshape(-1, 1) if array.ndim < 2 else array for array in arrays]
    result = _parsed(text).call([array.astype(float) if array.dtype == int else array for array in columns])
    rank = max((array.ndim for array in arrays), default=0)
    if rank > 1 or not isinstance(result, np.ndarray) or 1 not in result.shape:
        return result
    reduced = rank == 0 or all(array.size > 1 for array in arrays if array.ndim)
    return result.flat[0] if result.size == 1 and reduced else result.ravel()
