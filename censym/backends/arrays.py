"""Running kernels on NumPy arrays."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import generated_kernel, triton_launcher
from .outputs import Groups

BLOCK = 1 << 14  # rows, so that a kernel's temporaries stay in cache


@cache
def fused_sweep(formula: str, order: int, groups: Groups, dtypes: tuple[np.dtype, ...]) -> Any:
    from .fused import Sweep  # on first use, since it loads Numba

    return Sweep(formula, order, groups, dtypes)


def evaluate(
    backend: str, formula: str, order: int, args: Sequence[NDArray], wanted: Sequence[int]
) -> list[NDArray]:
    """The `wanted` results of a kernel, in the broadcast shape and the first argument's type."""
    dtype, shape = args[0].dtype, np.broadcast(*args).shape
    if backend in ("torch", "triton"):
        import torch

        tensors = torch.broadcast_tensors(*(torch.from_numpy(x.astype(dtype)) for x in args))
        if backend == "triton":  # under its interpreter
            found = triton_launcher().evaluate(formula, order, tensors)
        else:
            found = generated_kernel(backend, formula, order)(*tensors)
        return [found[k].numpy().copy() for k in wanted]
    if backend == "numba":
        groups, dtypes = tuple((k,) for k in wanted), tuple(x.dtype for x in args)
        return fused_sweep(formula, order, groups, dtypes).run(args, shape)[0]
    results = [np.empty(shape, dtype) for _ in wanted]
    kernel = generated_kernel(backend, formula, order)
    access: list[Any] = [["readonly"]] * len(args) + [["writeonly"]] * len(results)
    with np.nditer(
        [*args, *results],
        flags=["buffered", "external_loop", "zerosize_ok"],
        op_flags=access,
        op_dtypes=[dtype] * len(access),
        casting="unsafe",
        buffersize=BLOCK,
    ) as blocks:
        for block in blocks:
            found = kernel(*block[: len(args)])
            for k, out in zip(wanted, block[len(args) :], strict=True):
                out[...] = found[k]
    return results
