"""A formula on tensors, masked, weighted and reduced: in one fused pass where that is possible."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .._tensors import (
    NUMBER,
    agreed_type,
    describe,
    is_eager,
    is_plain,
    is_transformed,
    may_hide_error,
    nan_unless,
    shared_scalar,
)
from ..generated import signatures
from . import chosen_backend, named_backend, use_backend
from .outputs import VALUE, Outputs
from .passes import Check, Pass, Tensors, kept_rows, planned, scale_rows
from .tensors import Request, evaluate


class Rows(NamedTuple):
    """A formula, and what to do with its value in each row of `shape`."""

    formula: str
    shape: tuple[int, ...]
    reduction: str = "none"
    mask: Tensor | None = None
    weights: Tensor | None = None


def reduce(rows: Rows, args: Sequence[Tensor], check: Check) -> Tensor:
    return reduce_each(rows, VALUE, args, check)[0]


def reduce_each(rows: Rows, outputs: Outputs, args: Sequence[Tensor], check: Check) -> list[Tensor]:
    """The `outputs`. Rows can be masked, weighted and reduced only for a single value."""
    formula, shape, reduction, mask, weights = rows
    tensors = [*args, mask, weights]
    if plain := describe(tensors, shape):
        backend = chosen_backend("cpu" if args[0].is_cpu else args[0].device.type)
        if plan := planned(backend, formula, outputs, reduction, plain.layouts, plain.variables):
            return _run(plan, tensors, shape, check)
    if outputs is VALUE:
        results: Sequence[Tensor] = [_composed(rows, args)]
    elif plain and not plain.variables:
        results = Request(backend, formula, outputs.order, outputs.wanted).run(args)
    elif formula in signatures.BUNDLES:  # its parts may have more derivatives than it has
        results = [evaluate(part, args)[0] for part in signatures.BUNDLES[formula]]
    else:
        results = evaluate(formula, args, [outputs.keys[k] for k in outputs.wanted])
    if may_hide_error(results[0]):
        check()
    return outputs.stacked(results, torch.stack)


def reduce_as_given(
    formula: str,
    outputs: Outputs,
    arguments: Mapping[str, Any],
    check: Check,
    reduction: str = "none",
    mask: Any = None,
    weights: Any = None,
) -> list[Tensor] | None:
    """A short cut to `reduce_each` for a training step, whose arguments need no preparing."""
    values = [*arguments.values(), mask, weights]
    if not (plain := describe(values)) or named_backend() not in (None, "numba"):
        return None
    shape, layouts, variables = plain
    plan, numbers = _plan_as_given(formula, outputs, reduction, (*arguments,), layouts, variables)
    if plan is None:
        return None
    for i in numbers:
        values[i] = shared_scalar(values[i], plan.real)
    return _run(plan, values, shape, check)


@lru_cache(1024)
def _plan_as_given(
    formula: str,
    outputs: Outputs,
    reduction: str,
    names: tuple[str, ...],
    layouts: tuple[Any, ...],
    variables: tuple[int, ...],
) -> tuple[Any, list[int]]:
    """A pass, and the positions of the numbers, for arguments that agree in type and shape.

    Each has all rows or one element, so that no rule of a loss about shapes can refuse them.
    """
    *args, mask, weights = layouts
    real = agreed_type(names, tuple(args))
    if real is None or any(x and x.step is None for x in layouts):
        return None, []
    rows = min(args, key=lambda x: (x.is_single, -x.ndim))
    if any(x.ndim > rows.ndim for x in args):
        return None, []
    for x, dtype in (mask, torch.bool), (weights, real):
        if x and x != rows._replace(dtype=dtype, step=x.step):
            return None, []
    numbers = [i for i, x in enumerate(args) if x == NUMBER]
    filled = tuple(x._replace(dtype=real) if x == NUMBER else x for x in layouts)
    return planned("numba", formula, outputs, reduction, filled, variables), numbers


def _run(plan: Pass, tensors: Tensors, shape: Any, check: Check) -> list[Tensor]:
    results, lacking = plan.run(tensors, shape, check)
    if not plan.variables:
        return results
    variables = [tensors[i] for i in plan.variables]
    if plan.outputs is VALUE:
        return [_apply_fused((plan, tensors, shape, results, lacking), *variables)]
    count = 1 + len(variables)
    values = [
        _apply_fused((part, tensors, shape, results[k * count :][:count], lacking), *variables)
        for k, part in enumerate(plan.parts)
    ]
    return plan.outputs.stacked(values, torch.stack)


def _composed(rows: Rows, args: Sequence[Tensor]) -> Tensor:
    """The same result from torch operations, for any device and under any transform."""
    kept = kept_rows(rows.mask, rows.weights)
    if kept is None:
        values = evaluate(rows.formula, args)[0]
        if rows.reduction == "none":
            return values
        return values.mean() if rows.reduction == "mean" and values.numel() else values.sum()

    if rows.weights is not None and (rows.weights.requires_grad or is_transformed()):
        # The derivative in a weight of 0 is its row's value, so such a row stays if it has one.
        has_value = evaluate(rows.formula, [x.detach() for x in args])[0].isfinite()
        kept = kept | (has_value if rows.mask is None else has_value & rows.mask)
    # Selecting before and after keeps a dropped row's NaN out of every derivative.
    values = evaluate(rows.formula, [torch.where(kept, x, 1) for x in args])[0]
    weights = args[0].new_ones(()) if rows.weights is None else rows.weights
    values, weights = torch.where(kept, values, 0), torch.where(kept, weights, 0)
    weights = weights * nan_unless(weights >= 0, weights.dtype)
    if rows.reduction == "none":
        return values * weights
    total = (values * weights).sum()
    if rows.reduction == "sum":
        return total
    weight = weights.expand(rows.shape).sum()
    return total / torch.where(weight == 0, 1, weight)


class _Fused(torch.autograd.Function):
    """Ties a finished pass into the graph. The backward pass hands over its gradients."""

    @staticmethod
    def forward(ctx: Any, finished: tuple[Any, ...], *variables: Tensor) -> Tensor:
        plan, tensors, shape, results, lacking = finished
        ctx.state = plan, shape, results[1:], lacking
        ctx.save_for_backward(*tensors)
        return results[0]

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        tensors, (plan, shape, gradients, lacking) = ctx.saved_tensors, ctx.state
        ctx.state = plan, shape, None, lacking  # given away, so that none is copied
        is_ordinary = not torch.is_grad_enabled() and is_eager() and is_plain(grad)
        if is_ordinary and gradients is None:
            gradients = _repeated(plan, tensors, shape)
        if not is_ordinary or gradients is None:
            return None, *_recomputed(plan, tensors, shape, grad)
        if plan.reduction == "none":
            is_safe = not plan.is_weighted or (grad.is_cpu and math.isfinite(grad.sum()))
            scale_rows(gradients, grad, None if is_safe else kept_rows(*tensors[-2:]))
        else:
            plan.scale(tensors, gradients, grad, lacking)
        return None, *gradients


# `Function.apply` first looks for transforms, which `describe` has ruled out.
_apply_fused = super(torch.autograd.Function, _Fused).apply


def _repeated(plan: Pass, tensors: Tensors, shape: Any) -> list[Tensor] | None:
    """The gradients once more, by a new plan, since hooks may have moved what was saved."""
    if not (plain := describe(tensors, shape)):
        return None
    again = type(plan)(plan.formula, VALUE, plan.reduction, plain.layouts, plan.variables)
    return again.run(tensors, shape, lambda: None)[0][1:]


def _recomputed(plan: Pass, tensors: Tensors, shape: Any, grad: Tensor) -> Sequence[Tensor]:
    """The gradients for a backward pass that is itself differentiated, batched or recorded."""
    create_graph = torch.is_grad_enabled()
    rows = Rows(plan.formula, shape, plan.reduction, *tensors[-2:])
    with torch.enable_grad(), use_backend(plan.backend):
        args = [x.view_as(x) for x in tensors[:-2]]  # partial derivatives, even if they are related
        value = _composed(rows, args)
    variables = [args[i] for i in plan.variables]
    return torch.autograd.grad(value, variables, grad, create_graph=create_graph)
