"""Differentiating a function of tensors without keeping what it computed on the way."""

from collections.abc import Callable
from contextvars import copy_context
from typing import Any

import torch
from torch import Tensor

from ._tensors import is_eager


def recomputed(function: Callable[..., Tensor], *args: Tensor) -> Tensor:
    """`function(*args)`, which the backward pass evaluates again.

    `torch.utils.checkpoint` frees only saved tensors, and a fused pass holds its gradients apart.
    """
    return _Recomputed.apply(function, *args) if is_eager() else function(*args)


class _Recomputed(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, function: Callable[..., Tensor], *args: Tensor) -> Tensor:
        ctx.function, ctx.context = function, copy_context()  # for the choice of back end
        ctx.save_for_backward(*args)
        return function(*args)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        create_graph = torch.is_grad_enabled()
        with torch.enable_grad():
            args = [x.view_as(x) for x in ctx.saved_tensors]  # partial, even if they are related
            variables = [x for x in args if x.requires_grad]
            value = ctx.context.copy().run(ctx.function, *args)
        found = iter(torch.autograd.grad(value, variables, grad, create_graph=create_graph))
        return None, *(next(found) if x.requires_grad else None for x in args)
