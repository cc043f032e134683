"""The LLVM instruction for each operation that a kernel has recorded."""

from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba.core import cgutils

lanes = import_module("censym.generated.numba_kernels.support")

Lanes: TypeAlias = Any

INT32 = ir.IntType(32)
REGISTER_BYTES = 32

_ARITHMETIC = ("fadd", "fsub", "fmul", "fdiv")
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_CASTS = ("bitcast", "fptrunc", "sitofp")


@cache
def element_type(dtype: Any) -> ir.Type:
    reals = {np.float32: ir.FloatType(), np.float64: ir.DoubleType()}
    return reals.get(dtype) or ir.IntType(8 * np.dtype(dtype).itemsize)


@cache
def splat(dtype: Any, width: int, number: float) -> ir.Constant:
    element = element_type(dtype)
    return ir.VectorType(element, width)([element(number)] * width)


def broadcast(builder: ir.IRBuilder, value: ir.Value, width: int) -> ir.Value:
    single = builder.insert_element(ir.VectorType(value.type, width)(None), value, INT32(0))
    return builder.shuffle_vector(single, single, ir.VectorType(INT32, width)(None))


def _intrinsic(builder: ir.IRBuilder, name: str, *operands: ir.Value) -> ir.Value:
    vector = operands[0].type
    name += f".v{vector.count}{vector.element.intrinsic_name}"
    signature = ir.FunctionType(vector, [vector] * len(operands))
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), operands)


def as_mask(builder: ir.IRBuilder, truths: ir.Value) -> ir.Value:
    """Truth values as 0 or −1 in a whole register, which is how a comparison leaves them.

    The fence keeps LLVM from narrowing them for each `and` and widening them again afterwards.
    """
    if truths.type.element != cgutils.bool_t:
        return truths
    width = truths.type.count
    bits = 8 * REGISTER_BYTES // width
    mask = ir.VectorType(ir.IntType(bits), width)
    reals = ir.VectorType(ir.FloatType() if bits == 32 else ir.DoubleType(), width)
    as_reals = builder.bitcast(builder.sext(truths, mask), reals)
    return builder.bitcast(_intrinsic(builder, "llvm.arithmetic.fence", as_reals), mask)


def as_bits(builder: ir.IRBuilder, truths: ir.Value) -> ir.Value:
    if truths.type.element == cgutils.bool_t:
        return truths
    return builder.icmp_signed("<", truths, truths.type(None))


def may_fuse(x: Lanes) -> bool:
    """Whether x is a sum whose rounding depends on having a product in the same loop."""
    terms = (y.operands[0] if y.operation == "fneg" else y for y in x.operands)
    return x.operation in ("fadd", "fsub") and any(y.operation == "fmul" for y in terms)


def instruction(builder: ir.IRBuilder, x: Lanes, width: int, *operands: ir.Value) -> ir.Value:
    """One register of `x`, from those of its operands."""
    name = x.operation
    if name == "constant":
        return splat(x.dtype, width, x.detail)
    if name in _ARITHMETIC:  # fusing multiply and add is the only liberty allowed
        return getattr(builder, name)(*operands, flags=["contract"])
    if name in _COMPARISONS:
        if isinstance(operands[0].type.element, ir.IntType):
            return builder.icmp_signed(name, *operands)
        return (builder.fcmp_unordered if name == "!=" else builder.fcmp_ordered)(name, *operands)
    if name in _CASTS:
        return getattr(builder, name)(*operands, ir.VectorType(element_type(x.dtype), width))
    if name.startswith("llvm."):
        return _intrinsic(builder, name, *operands)
    if name == "select":
        return builder.select(as_bits(builder, operands[0]), *operands[1:])
    if x.dtype is np.bool_:
        operands = tuple(as_mask(builder, truths) for truths in operands)
    return getattr(builder, name)(*operands)
