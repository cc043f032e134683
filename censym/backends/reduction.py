"""A formula on tensors, masked, weighted and reduced: in one fused pass where that is possible."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .._tensors import (
    PLANS,
    Layout,
    agreed_type,
    is_eager,
    is_plain,
    is_transformed,
    layouts_of,
    may_hide_error,
    nan_unless,
    shared_scalar,
)
from ..generated import signatures
from . import chosen_backend, named_backend, use_backend
from .outputs import VALUE, Outputs
from .passes import Pass, Tensors, kept_rows, planned, scale_rows, tracked
from .tensors import Request, evaluate

#: Looks for a bad row. It is called if there is a sign of one.
Check = Callable[[], None]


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
    if layouts := layouts_of(tensors):
        backend = chosen_backend("cpu" if args[0].is_cpu else args[0].device.type)
        if plan := planned(backend, formula, outputs, tuple(shape), reduction, layouts):
            return _run(plan, tensors, check)
    if outputs is VALUE:
        results: Sequence[Tensor] = [_composed(rows, args)]
    elif layouts and not tracked(layouts):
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
    if not (layouts := layouts_of(values)) or named_backend() not in (None, "numba"):
        return None
    plan, numbers = _plan_as_given(formula, outputs, reduction, tuple(arguments), layouts)
    if plan is None:
        return None
    for i in numbers:
        values[i] = shared_scalar(values[i], plan.real)
    return _run(plan, values, check)


@lru_cache(PLANS)
def _plan_as_given(
    formula: str, outputs: Outputs, reduction: str, names: tuple[str, ...], layouts: tuple[Any, ...]
) -> tuple[Any, list[int]]:
    """A pass if the arguments agree in type and shape, and the positions of the numbers."""
    *args, mask, weights = layouts
    real = agreed_type(names, tuple(args))
    shapes = {tuple(Layout(*x).shape) for x in args if x}
    if real is None or len(shapes - {(), (1,)}) > 1:
        return None, []
    shape = max(shapes - {(), (1,)} or shapes)
    for x, dtype in (mask, torch.bool), (weights, real):
        if x is not None and x[:3] != (True, dtype, shape):
            return None, []
    filled = *(x or Layout(True, real, (), (), False) for x in args), mask, weights
    numbers = [i for i, x in enumerate(args) if not x]
    return planned("numba", formula, outputs, shape, reduction, filled), numbers


def _run(plan: Pass, tensors: Tensors, check: Check) -> list[Tensor]:
    results, lacking = plan.run(tensors, check)
    if not plan.variables:
        return results
    variables = [tensors[i] for i in plan.variables]
    if plan.outputs is VALUE:
        return [_apply_fused((plan, tensors, results, lacking), *variables)]
    count = 1 + len(variables)
    finished = [
        (part, tensors, results[k * count :][:count], lacking) for k, part in enumerate(plan.parts)
    ]
    return plan.outputs.stacked([_apply_fused(x, *variables) for x in finished], torch.stack)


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
        plan, tensors, results, lacking = finished
        ctx.state = plan, results[1:], lacking
        ctx.save_for_backward(*tensors)
        return results[0]

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        tensors, (plan, gradients, lacking) = ctx.saved_tensors, ctx.state
        ctx.state = plan, None, lacking  # given away, so that none is copied
        if torch.is_grad_enabled() or not (is_eager() and is_plain(grad)):
            return None, *_recomputed(plan, tensors, grad, _composed)
        if gradients is None:  # by a new plan, since hooks may have moved what was saved
            return None, *_recomputed(plan, tensors, grad, partial(reduce, check=lambda: None))
        if plan.reduction == "none":
            is_safe = not plan.is_weighted or (grad.is_cpu and math.isfinite(grad.sum()))
            scale_rows(gradients, grad, None if is_safe else kept_rows(*tensors[-2:]), plan.shape)
        else:
            plan.scale(tensors, gradients, grad, lacking)
        return None, *gradients


# `Function.apply` first looks for transforms, which `layouts_of` has ruled out.
_apply_fused = super(torch.autograd.Function, _Fused).apply


def _recomputed(
    plan: Pass, tensors: Tensors, grad: Tensor, function: Callable[..., Tensor]
) -> Sequence[Tensor]:
    """The gradients for a backward pass that is repeated, differentiated, batched or recorded."""
    create_graph = torch.is_grad_enabled()
    rows = Rows(plan.formula, plan.shape, plan.reduction, *tensors[-2:])
    with torch.enable_grad(), use_backend(plan.backend):
        args = [x.view_as(x) for x in tensors[:-2]]  # partial derivatives, even if they are related
        value = function(rows, args)
    variables = [args[i] for i in plan.variables]
    return torch.autograd.grad(value, variables, grad, create_graph=create_graph)
