"""Running kernels on tensors, differentiably, under any of torch's transforms.

Autograd never looks inside a kernel. The derivative of each result is another generated result,
and asking for one beyond the highest order raises.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor
from torch.autograd import forward_ad

from ..generated import signatures
from . import arrays, chosen_backend, generated_kernel, result_keys, triton_launcher


def evaluate(
    formula: str, args: Sequence[Tensor], keys: Sequence[tuple[int, ...]] = ((),)
) -> Sequence[Tensor]:
    """The results named by `keys`, in the broadcast shape and the first argument's type."""
    if torch.compiler.is_compiling():
        from .compiled import opaque_evaluate  # importing the compiler takes seconds

        return opaque_evaluate(formula, keys, *args)
    return evaluate_now(formula, keys, *args)


def evaluate_now(formula: str, keys: Sequence[tuple[int, ...]], *args: Tensor) -> Sequence[Tensor]:
    order = max(map(len, keys))
    wanted = [result_keys(formula, order).index(tuple(key)) for key in keys]
    return _Kernel.apply(
        Request(chosen_backend(args[0].device.type), formula, order, wanted), *args
    )


@dataclass
class Request:
    """Some results of a kernel, by position. Unlike a tuple, it is opaque to torch's transforms."""

    backend: str
    formula: str
    order: int
    wanted: Sequence[int]

    @property
    def keys(self) -> list[tuple[int, ...]]:
        return [result_keys(self.formula, self.order)[k] for k in self.wanted]

    def run(self, args: Sequence[Tensor]) -> tuple[Tensor, ...]:
        """The results, without their derivatives."""
        backend, formula, order, wanted = self.backend, self.formula, self.order, self.wanted
        if backend != "torch":
            return tuple(torch.ops.censym.evaluate(backend, formula, order, wanted, args))
        inputs = torch.broadcast_tensors(*(x.to(args[0].dtype) for x in args))
        found = generated_kernel(backend, formula, order)(*inputs)
        results = [found[k] for k in wanted]
        # A kernel may return one tensor twice, and each result needs its own place in the graph.
        return tuple(
            x.clone() if any(x is y for y in results[:k]) else x for k, x in enumerate(results)
        )


def _run(
    backend: str, formula: str, order: int, wanted: list[int], args: list[Tensor]
) -> list[Tensor]:
    if backend == "triton":
        return triton_launcher().evaluate(formula, order, args, wanted)
    results = arrays.evaluate(backend, formula, order, [x.numpy(force=True) for x in args], wanted)
    return [torch.from_numpy(result) for result in results]


# As an operator, the fused loop can be a node of a compiled or exported graph.
_LIBRARY = torch.library.Library("censym", "DEF")
_LIBRARY.define(
    "evaluate(str backend, str formula, int order, int[] wanted, Tensor[] args) -> Tensor[]"
)
_LIBRARY.impl("evaluate", _run, "CPU")
_LIBRARY.impl("evaluate", _run, "CUDA")


@torch.library.register_fake("censym::evaluate", lib=_LIBRARY)
def _shapes_only(
    backend: str, formula: str, order: int, wanted: list[int], args: list[Tensor]
) -> list[Tensor]:
    shape = torch.broadcast_shapes(*(x.shape for x in args))
    return [args[0].new_empty(shape) for _ in wanted]


class _Kernel(torch.autograd.Function):
    @staticmethod
    def forward(request: Request, *args: Tensor) -> tuple[Tensor, ...]:
        return request.run(args)

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None:
        ctx.request, *args = inputs
        ctx.save_for_backward(*args)
        ctx.save_for_forward(*args)
        ctx.set_materialize_grads(False)

    @staticmethod
    def backward(ctx: Any, *grads: Tensor | None) -> tuple[Tensor | None, ...]:
        keys = ctx.request.keys
        incoming = {key: grad for key, grad in zip(keys, grads, strict=True) if grad is not None}
        if not incoming:
            return (None,) * len(ctx.needs_input_grad)
        partial = _partials(ctx, max(map(len, incoming)) + 1, ctx.saved_tensors)
        outgoing = [
            _total([grad * partial[_joined(key, i)] for key, grad in incoming.items()])
            if needed and _has_derivative(ctx.request.formula, i)
            else None
            for i, needed in enumerate(ctx.needs_input_grad[1:])
        ]
        return None, *outgoing

    @staticmethod
    def jvp(ctx: Any, *tangents: Tensor | None) -> tuple[Tensor, ...]:
        # torch turns forward mode off in here, which would make an outer jvp silently 0.
        with forward_ad._set_fwd_grad_enabled(True):
            # 0 is the only level, and a compiled graph enters it without telling `forward_ad`.
            primals = [forward_ad.unpack_dual(x, level=0).primal for x in ctx.saved_tensors]
            partial = _partials(ctx, ctx.request.order + 1, primals)
            moving = {
                i: x
                for i, x in enumerate(tangents[1:])
                if x is not None and _has_derivative(ctx.request.formula, i)
            }
            return tuple(
                _total(
                    [x * partial[_joined(key, i)] for i, x in moving.items()] or [0 * partial[key]]
                )
                for key in ctx.request.keys
            )

    @staticmethod
    def vmap(
        info: Any, in_dims: tuple[int | None, ...], request: Request, *inputs: Any
    ) -> tuple[Any, int]:
        """Kernels act row by row, so a batch is one more leading dimension to broadcast."""
        args = list(zip(inputs, in_dims[1:], strict=True))
        rank = max(x.ndim - (dim is not None) for x, dim in args)
        batched = [
            x if dim is None else x.movedim(dim, 0)[(slice(None), *[None] * (rank + 1 - x.ndim))]
            for x, dim in args
        ]
        return _Kernel.apply(request, *batched), 0


def _has_derivative(formula: str, position: int) -> bool:
    """False for a code. Any other argument without one raises, rather than pass for a constant."""
    names, variables, _ = signatures.SIGNATURES[formula]
    if position not in variables and names[position] != "censoring":
        raise NotImplementedError(f"{formula} has no derivative in {names[position]}; detach it")
    return position in variables


def _partials(ctx: Any, order: int, args: Sequence[Tensor]) -> dict[tuple[int, ...], Tensor]:
    """Every result up to `order`, so that one compiled loop serves all who ask."""
    keys = result_keys(ctx.request.formula, order)  # raises beyond the highest order
    request = replace(ctx.request, order=order, wanted=list(range(len(keys))))
    return dict(zip(keys, _Kernel.apply(request, *args), strict=True))


def _joined(key: tuple[int, ...], position: int) -> tuple[int, ...]:
    return tuple(sorted((*key, position)))


def _total(terms: list[Tensor]) -> Tensor:
    return sum(terms[1:], terms[0])
