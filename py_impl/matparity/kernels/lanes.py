"""A Numba type for 16 doubles that are worked on at once.

Numba does not vectorise a minimum, or keep a short row of sums in registers. With this type a kernel says so itself,
and LLVM maps it to whatever vector unit the processor has. Each lane is plain IEEE arithmetic, with the bits of a
scalar loop. `+ - * / **`, `abs`, `min`, `max` and `math.sqrt` work lane by lane; the functions below exist only
inside compiled code, and none of them checks bounds.
"""

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

LANES = 16
Lanes = Any

_VECTOR = ir.VectorType(ir.DoubleType(), LANES)


class LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


@register_model(LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


_lanes = LanesType()


def aligned(*shape: int) -> NDArray[np.float64]:
    """Zeros that start on a cache line."""
    memory = np.zeros(math.prod(shape) + 8)
    start = -memory.ctypes.data % 64 // 8
    return memory[start : start + math.prod(shape)].reshape(shape)


def _operation(function: Any, result: Any, *operands: Any) -> Callable[[Callable], Any]:
    """Let compiled code call `function` (or, for None, the decorated name) on these types, by the decorated emitter."""

    def register(emit: Callable) -> Any:
        def typer(*given: Any) -> Any:
            fits = len(given) == len(operands) and all(map(isinstance, given, operands))
            return result if fits else None

        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            arguments = [
                context.make_array(kind)(context, builder, value).data if isinstance(kind, types.Array) else value
                for kind, value in zip(signature.args, values, strict=True)
            ]
            return emit(builder, *arguments)

        by_arity = {1: lambda a: typer(a), 2: lambda a, b: typer(a, b), 3: lambda a, b, c: typer(a, b, c)}
        type_callable(function or emit)(lambda context: by_arity[len(operands)])
        lower_builtin(function or emit, *operands)(lower)
        return emit

    return register


def _llvm(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}"), values)


_EMITTERS: dict[Any, Callable] = {
    operator.add: lambda builder, a, b: builder.fadd(a, b),
    operator.sub: lambda builder, a, b: builder.fsub(a, b),
    operator.mul: lambda builder, a, b: builder.fmul(a, b),
    operator.truediv: lambda builder, a, b: builder.fdiv(a, b),
    operator.pow: lambda builder, a, b: _llvm(builder, f"pow.v{LANES}f64", _VECTOR, a, b),
    min: lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b),
    max: lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b),
}
for _function, _emit in _EMITTERS.items():
    _operation(_function, _lanes, LanesType, LanesType)(_emit)
_operation(abs, _lanes, LanesType)(lambda builder, a: _llvm(builder, f"fabs.v{LANES}f64", _VECTOR, a))
_operation(math.sqrt, _lanes, LanesType)(lambda builder, a: _llvm(builder, f"sqrt.v{LANES}f64", _VECTOR, a))


@_operation(None, _lanes, types.Float)
def spread(builder: Any, value: Any) -> Any:
    """spread(x): x in every lane."""
    first = builder.insert_element(ir.Constant(_VECTOR, None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(ir.IntType(32), LANES), None))


@_operation(None, _lanes, types.Array, types.Integer)
def load(builder: Any, data: Any, index: Any) -> Any:
    """load(array, i): the doubles of a C-ordered array from flat index i on."""
    return builder.load(builder.bitcast(builder.gep(data, [index]), _VECTOR.as_pointer()), align=8)


@_operation(None, types.boolean, types.Array, types.Integer, LanesType)
def store(builder: Any, data: Any, index: Any, values: Any) -> Any:
    """store(array, i, values): the reverse of `load`."""
    builder.store(values, builder.bitcast(builder.gep(data, [index]), _VECTOR.as_pointer()), align=8)
    return cgutils.true_bit


@_operation(None, types.int64, LanesType, LanesType)
def at_most(builder: Any, a: Any, b: Any) -> Any:
    """at_most(a, b): an integer whose bit i says whether a <= b in lane i."""
    return builder.zext(builder.bitcast(builder.fcmp_ordered("<=", a, b), ir.IntType(LANES)), ir.IntType(64))


@_operation(None, _lanes, LanesType, LanesType)
def one_if_at_most(builder: Any, a: Any, b: Any) -> Any:
    """one_if_at_most(a, b): 1 in the lanes where a <= b, and 0 in the others."""
    return builder.uitofp(builder.fcmp_ordered("<=", a, b), _VECTOR)


@_operation(None, types.int64, types.Integer)
def first_lane(builder: Any, bits: Any) -> Any:
    """first_lane(bits): the number of the lowest bit that is set."""
    return builder.cttz(bits, cgutils.true_bit)


@_operation(None, types.int64, types.Integer)
def count_lanes(builder: Any, bits: Any) -> Any:
    """count_lanes(bits): how many bits are set."""
    return builder.ctpop(bits)


@_operation(None, _lanes, types.Array, LanesType)
def gather(builder: Any, data: Any, indices: Any) -> Any:
    """gather(array, indices): the doubles at these flat indices, which are whole numbers."""
    positions = builder.fptosi(indices, ir.VectorType(ir.IntType(64), LANES))
    values = ir.Constant(_VECTOR, None)
    for lane in map(ir.IntType(32), range(LANES)):
        value = builder.load(builder.gep(data, [builder.extract_element(positions, lane)]))
        values = builder.insert_element(values, value, lane)
    return values


@_operation(None, types.float64, LanesType)
def least(builder: Any, values: Any) -> Any:
    """least(values): the minimum over the lanes."""
    return _llvm(builder, f"vector.reduce.fmin.v{LANES}f64", ir.DoubleType(), values)
