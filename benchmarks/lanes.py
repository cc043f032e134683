"""Calling one routine of the Numba kernels from Python."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from censym.backends.instructions import INT32, broadcast, instruction, lanes

WIDTH = 4


def as_ufunc(routine: Callable[[Any], Any]) -> np.ufunc:
    """A routine of one argument, compiled to the instructions that a fused loop would hold."""

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, args: list[Any]) -> ir.Value:
        given = lanes.record(getattr(np, signature.return_type.name), "input", ())
        result, registers = routine(given), {given: broadcast(builder, args[0], WIDTH)}
        for x in lanes.upstream([result]):
            if x is not given:
                registers[x] = instruction(builder, x, WIDTH, *map(registers.get, x.operands))
        return builder.extract_element(registers[result], INT32(0))

    call = intrinsic(lambda typing, x: (x(x), emit))
    return numba.vectorize(["f4(f4)", "f8(f8)"])(lambda x: call(x))
