"""Launching the Triton programs on tensors. Nothing here makes the host wait for the device."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
import triton
from torch import Tensor

from . import named_kernel, result_keys
from .triton_loop import rescale, run_rows

#: Whether `TRITON_INTERPRET=1` has Triton run its programs in NumPy, on tensors of any device.
INTERPRETED = not isinstance(run_rows, triton.JITFunction)

# A program is one warp, which finds the regimes that its rows need without a barrier. With more
# than 8 bytes of a column for each thread, registers spill. The interpreter has neither concern.
BLOCK_BYTES = 4096 if INTERPRETED else 256
# Enough to fill a device several times over. Being fixed, it also fixes the order of a sum.
PROGRAMS = 1 << 14


def sweep(
    formula: str,
    order: int,
    args: Sequence[Tensor],
    shape: tuple[int, ...],
    stored: Mapping[int, Tensor],
    summed: Sequence[int] = (),
    weighting: tuple[Tensor | None, Tensor | None] = (None, None),
    factor: float = 1.0,
) -> Tensor | None:
    """`fused.Sweep` for tensors. The totals stay on the device, if any result is `summed`."""
    size, count = math.prod(shape), len(result_keys(formula, order))
    if not size:
        return args[0].new_zeros(count + 1, dtype=torch.float64)
    dimensions, columns = _columns([*args, *weighting], shape)
    block = BLOCK_BYTES // args[0].element_size()
    programs, subtotals, flags = _programs(size, block), None, sum(1 << k for k in summed)
    if summed:
        subtotals = args[0].new_empty((count + 1, programs), dtype=torch.float64)
        flags |= any(x is not None for x in weighting) << count
    outputs = tuple(stored.get(k) for k in range(count))
    arguments = tuple(columns[:-2]), *columns[-2:], outputs, subtotals, dimensions, size, factor
    kernel = named_kernel("triton", formula, order)
    _launch(run_rows, programs, args[0], *arguments, kernel, flags, block)
    return None if subtotals is None else subtotals.sum(1)


def evaluate(
    formula: str, order: int, args: Sequence[Tensor], wanted: Sequence[int] = ()
) -> list[Tensor]:
    """The `wanted` results or else all, in the broadcast shape and the first argument's type."""
    shape = torch.broadcast_shapes(*(x.shape for x in args))
    results = {
        k: args[0].new_empty(shape) for k in wanted or range(len(result_keys(formula, order)))
    }
    sweep(formula, order, args, shape, results)
    return list(results.values())


def scale(gradients: tuple[Tensor, ...], factor: Tensor, keeps_zeros: bool) -> None:
    """Multiply contiguous tensors in place. The device does nothing if `factor` is 1."""
    sizes = tuple(x.numel() for x in gradients)
    block = 8 * BLOCK_BYTES // gradients[0].element_size()  # with one column, to keep memory busy
    programs = _programs(max(sizes), block)
    _launch(rescale, programs, factor, gradients, sizes, factor, keeps_zeros, block)


def _programs(size: int, block: int) -> int:
    return min(-(-size // block) or 1, PROGRAMS)


def _launch(program: Any, programs: int, like: Tensor, *arguments: Any) -> None:
    # With only the fused multiply-adds that are written, a device rounds as the interpreter does.
    with torch.cuda.device_of(like), np.errstate(all="ignore"):
        program[(programs,)](*arguments, num_warps=1, enable_fp_fusion=False)


def _columns(
    tensors: Sequence[Tensor | None], shape: tuple[int, ...]
) -> tuple[tuple[int, ...], list[tuple[Any, ...] | None]]:
    """As few dimensions as describe the rows, and each tensor with its strides in those."""
    present = [None if x is None else x.detach().resolve_neg() for x in tensors]
    strides = [(0,) * len(shape) if x is None else x.expand(shape).stride() for x in present]
    dimensions: list[tuple[int, ...]] = []  # a length, then the stride of each tensor
    for length, *steps in zip(shape, *strides, strict=True):
        if length == 1:
            continue
        if dimensions and list(dimensions[-1][1:]) == [length * step for step in steps]:
            length *= dimensions.pop()[0]
        dimensions.append((length, *steps))
    lengths, *merged = zip(*dimensions or [(1, *[0] * len(tensors))], strict=True)
    return lengths, [
        None if x is None else (x, *steps) if any(steps) else (x,)
        for x, steps in zip(present, merged, strict=True)
    ]
