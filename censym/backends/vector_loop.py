"""The Numba intrinsic that runs a kernel over the rows, and weights, stores or sums its results."""

from ast import literal_eval
from contextlib import ExitStack
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from . import generated_kernel, stages
from .blocks import Blocks, least
from .columns import Source, Target, as_reals, dtype_of
from .instructions import Lanes, element_type, lanes


def _results(kernel: Any, args: list[Lanes], factor: Lanes, is_weighted: bool) -> list[Lanes]:
    """The results, then the weight if the last two arguments are a mask and weights.

    A dropped row gives 0, and a negative weight gives NaN.
    """
    value, *others = kernel(*(args[:-2] if is_weighted else args))
    results = [value, *(x * factor for x in others)]
    if not is_weighted:
        return results
    mask, weights = args[-2:]
    kept = (mask != 0.0) & (weights != 0.0)
    weights = lanes.where(weights > 0.0, weights, lanes.nan)
    return [lanes.where(kept, x, 0.0) for x in (*(x * weights for x in results), weights)]


@intrinsic(prefer_literal=True)
def run_rows(
    typing: Any,
    formula: Any,
    order: Any,
    weighted: Any,
    groups: Any,
    inputs: Any,
    outputs: Any,
    start: Any,
    stop: Any,
    factor: Any,
) -> Any:
    """The loop of `censym.backends.fused.Sweep`, over the rows from `start` to `stop`."""
    kernel = generated_kernel("numba", formula.literal_value, order.literal_value)
    real = dtype_of(outputs.dtype)
    wanted = literal_eval(groups.literal_value)
    returned = types.UniTuple(types.float64, len(outputs))

    def emit(context: Any, builder: ir.IRBuilder, _: Any, args: list[Any]) -> ir.Value:
        arrays, places = (cgutils.unpack_tuple(builder, x) for x in args[4:6])
        start, stop, factor = args[6:]
        given = [lanes.record(dtype_of(x), "argument", (), k) for k, x in enumerate(inputs)]
        scale = lanes.record(real, "argument", (), "factor")
        results = _results(
            kernel, [as_reals(x, real) for x in given], scale, weighted.literal_value
        )
        blocks = Blocks(context, builder, real, stages.block_rows(results))
        with blocks.allocated():
            sources = [Source(blocks, *pair) for pair in zip(inputs, arrays, strict=True)]
            targets = [
                (results[k], Target(blocks, outputs.dtype, place, offset, len(group)))
                for group, place in zip(wanted, places, strict=True)
                for offset, k in enumerate(group)
            ]
            targets[0][1].is_summed = cgutils.true_bit
            scalars = {scale: builder.fptrunc(factor, element_type(real))}

            with (
                cgutils.for_range_slice(builder, start, stop, stop.type(blocks.rows)) as (first, _),
                ExitStack() as stack,
            ):
                count = least(builder, builder.sub(stop, first), stop.type(blocks.rows))
                is_first = builder.icmp_signed("==", first, start)
                known = {
                    x: s.block(first, count, is_first) for x, s in zip(given, sources, strict=True)
                }
                due = [(x, stack.enter_context(at.block(first, count))) for x, at in targets]
                stages.evaluate(blocks, blocks.padded(count), known, scalars, due)
        totals = [target.total() for _, target in targets if not target.offset]
        return context.make_tuple(builder, returned, totals)

    signature = formula, order, weighted, groups, inputs, outputs, start, stop, factor
    return returned(*signature), emit
