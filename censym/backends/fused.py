"""Compiling, caching and calling the Numba loop around a kernel."""

import hashlib
import math
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from importlib.resources import files
from operator import add
from typing import Any

import numba
import numpy as np
from numba import types
from numpy.typing import NDArray

from .arrays import BLOCK
from .jit import cached_jit
from .outputs import STACKED_SHAPES, Groups
from .threads import CHUNK, sum_over_chunks
from .unboxing import Column
from .vector_loop import run_rows

Totals = Sequence[float]


class Sweep:
    """Evaluates a kernel in one pass, into an array for each group of results.

    Groups at the positions `summed` are totalled in float64 instead. So is the very first result in
    any case, which shows a NaN in it. If `weighted`, the last two inputs are a mask and weights,
    and result −1 is a row's weight. `factor` scales the derivatives.
    """

    def __init__(
        self,
        formula: str,
        order: int,
        groups: Groups,
        dtypes: tuple[np.dtype, ...],
        summed: Collection[int] = (),
        weighted: bool = False,
    ) -> None:
        self._loop = _compiled(formula, order, groups, dtypes, weighted)
        self._dtypes, self._unstored = dtypes, np.empty(0, dtypes[0])
        self._stacks = [
            None if k in summed else STACKED_SHAPES[len(group)] for k, group in enumerate(groups)
        ]

    def run(
        self, inputs: Sequence[Any], shape: tuple[int, ...], factor: float = 1.0
    ) -> tuple[list[Any], Totals]:
        """The arrays and totals, for numbers and arrays that broadcast to `shape`."""
        size, columns = math.prod(shape), []
        for x in inputs:
            if type(x) is float or type(x) is int or x.shape == (size,):
                columns.append(x)
            elif x.size == 1 or (x.size == size and x.flags.c_contiguous):
                columns.append(x.ravel())
            elif size and not any(x.strides):
                columns.append(x.flat[:1])
            elif size <= BLOCK:  # no more than a buffer would hold
                columns.append(np.full(shape, x).ravel())
            else:
                results, outputs = self._allocated(shape)
                run = partial(self._through_buffers, inputs, shape, outputs, factor)
                return results, sum_over_chunks(run, size)
        return self.run_columns(tuple(columns), shape, size, factor)

    def run_columns(
        self, columns: tuple[Any, ...], shape: tuple[int, ...], size: int, factor: float
    ) -> tuple[list[Any], Totals]:
        """`run` for inputs that are each a `Column` already."""
        results, outputs = self._allocated(shape)
        if size <= CHUNK:
            return results, self._loop(columns, outputs, factor, 0, size)
        return results, sum_over_chunks(partial(self._loop, columns, outputs, factor), size)

    def _allocated(self, shape: tuple[int, ...]) -> tuple[list[Any], tuple[NDArray, ...]]:
        results, outputs = [], []
        for stack in self._stacks:
            x = None if stack is None else np.empty(shape + stack, self._dtypes[0])
            results.append(x)
            outputs.append(self._unstored if x is None else x.ravel())
        return results, tuple(outputs)

    def _through_buffers(
        self,
        inputs: Any,
        shape: tuple[int, ...],
        outputs: Any,
        factor: float,
        start: int,
        stop: int,
    ) -> Totals:
        with np.errstate(over="ignore"):  # a bound of 1e300 is infinite in float32
            arrays = [np.broadcast_to(x, shape) for x in map(np.asarray, inputs, self._dtypes)]
        flags: Any = ["buffered", "external_loop", "ranged", "zerosize_ok"]
        blocks: Any = np.nditer(arrays, flags, order="C", buffersize=BLOCK)
        blocks.iterrange, totals = (start, stop), [0.0] * len(outputs)
        for block in blocks:
            places = tuple(x[blocks.iterindex * (len(x) // blocks.itersize) :] for x in outputs)
            found = self._loop(block, places, factor, 0, len(block[0]))
            totals = list(map(add, totals, found))
        return totals


@cache
def _source_digest() -> str:
    """Numba only watches the file that a function is in, so cache entries are named by this."""
    folders = files("censym.generated.numba_kernels"), files(__package__)
    sources = [path for folder in folders for path in sorted(folder.iterdir(), key=str)]
    content = b"".join(path.read_bytes() for path in sources if path.name.endswith(".py"))
    return hashlib.sha256(content).hexdigest()[:16]


@cache
def _compiled(
    formula: str, order: int, groups: Groups, dtypes: tuple[np.dtype, ...], weighted: bool
) -> Callable[..., Totals]:
    """The loop for inputs of any stride. An empty output tells it to store nothing."""
    wanted = repr(groups)  # Numba can hand a string to an intrinsic as a constant

    def loop(inputs: Any, outputs: Any, factor: float, start: int, stop: int) -> Any:
        return run_rows(formula, order, weighted, wanted, inputs, outputs, start, stop, factor)

    # A cache file for each variant: processes that share one can overwrite each other's entries.
    variant = hashlib.sha256(f"{order}{wanted}{dtypes}".encode()).hexdigest()[:16]
    loop.__name__ = loop.__qualname__ = f"{formula.replace('.', '_')}_{variant}_{_source_digest()}"
    signature = (
        types.Tuple([Column(numba.from_dtype(dtype)) for dtype in dtypes]),
        types.UniTuple(numba.from_dtype(dtypes[0])[::1], len(groups)),
        types.float64,
        types.intp,
        types.intp,
    )
    return cached_jit(loop).compile(signature)
