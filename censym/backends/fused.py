"""Compiling, caching and calling the Numba loop around a kernel."""

import hashlib
import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from importlib.resources import files
from operator import add
from typing import Any

import numba
import numpy as np
from numba import types
from numpy.typing import NDArray

from . import result_keys
from .arrays import BLOCK
from .jit import cached_jit
from .threads import sum_over_chunks
from .vector_loop import run_rows


def sweep(
    formula: str,
    order: int,
    args: Sequence[NDArray],
    shape: tuple[int, ...],
    stored: Mapping[int, NDArray],
    summed: Sequence[int] = (),
    weighting: tuple[NDArray, NDArray] | tuple[()] = (),
    factor: float = 1.0,
) -> Sequence[float]:
    """Evaluate a kernel in one pass over arguments that broadcast to `shape`.

    Result k goes into the contiguous array `stored[k]`, or is totalled in float64 if k is in
    `summed`. `weighting` is a mask and weights for every result; `factor` scales the derivatives.
    Returns the total of each result, then the total weight.
    """
    inputs, size = (*args, *weighting), math.prod(shape)
    flags, needed, columns = 0, 0, []
    for k in summed:
        flags |= 1 << k
    for k in stored:
        needed |= 1 << k
    dtypes = tuple([x.dtype for x in inputs])
    loop, outputs = _compiled(formula, order, dtypes, bool(weighting), needed | flags)
    flags |= 1 << len(outputs) - 1  # the weight
    outputs = list(outputs)
    for k, array in stored.items():
        outputs[k] = array.ravel()
    for x in inputs:
        if x.size == 1 or (x.size == size and (x.ndim == 1 or x.flags.c_contiguous)):
            columns.append(x if x.ndim == 1 else x.ravel())
        elif size and not any(x.strides):
            columns.append(x.flat[:1])
    if len(columns) == len(inputs):
        run = partial(loop, tuple(columns), tuple(outputs), flags, factor)
        return sum_over_chunks(run, size)

    def run_through_buffers(start: int, stop: int) -> Sequence[float]:
        blocks: Any = np.nditer(
            [np.broadcast_to(x, shape) for x in inputs],
            flags=["buffered", "external_loop", "ranged", "zerosize_ok"],
            order="C",
            buffersize=BLOCK,
        )
        blocks.iterrange, totals = (start, stop), [0.0] * len(outputs)
        for block in blocks:
            places = tuple(x[blocks.iterindex :] for x in outputs)
            totals = list(map(add, totals, loop(block, places, flags, factor, 0, len(block[0]))))
        return totals

    return sum_over_chunks(run_through_buffers, size)


@cache
def _source_digest() -> str:
    """Numba only watches the file that a function is in, so cache entries are named by this."""
    sources = sorted(files("censym.generated.numba_kernels").iterdir(), key=lambda path: path.name)
    emitters = ("blocks", "columns", "instructions", "short_loops", "stages", "vector_loop")
    sources += [files(__package__) / f"{name}.py" for name in emitters]
    content = b"".join(path.read_bytes() for path in sources if path.name.endswith(".py"))
    return hashlib.sha256(content).hexdigest()[:16]


@cache
def _compiled(
    formula: str, order: int, dtypes: tuple[np.dtype, ...], weighted: bool, needed: int
) -> tuple[Callable[..., Sequence[float]], Sequence[NDArray]]:
    """The loop for inputs of any stride, and the empty outputs that tell it to store nothing.

    It computes only the results whose bits are set in `needed`.
    """
    count = len(result_keys(formula, order)) + 1
    needed |= weighted << count - 1

    def loop(inputs: Any, outputs: Any, summed: int, factor: float, start: int, stop: int) -> Any:
        return run_rows(
            formula, order, weighted, needed, inputs, outputs, start, stop, summed, factor
        )

    # A cache file for each variant: processes that share one can overwrite each other's entries.
    variant = [
        formula.replace(".", "_"),
        order,
        needed,
        *(d.str[1:] for d in dtypes),
        _source_digest(),
    ]
    loop.__name__ = loop.__qualname__ = "_".join(map(str, variant))
    signature = (
        types.Tuple([types.Array(numba.from_dtype(d), 1, "A", readonly=True) for d in dtypes]),
        types.UniTuple(numba.from_dtype(dtypes[0])[::1], count),
        types.int64,
        types.float64,
        types.intp,
        types.intp,
    )
    return cached_jit(loop).compile(signature), [np.empty(0, dtypes[0])] * count
