"""A formula on tensors, masked, weighted and reduced: in one fused pass where that is possible."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from .._tensors import cpu_scalar, is_eager, is_plain, is_transformed, may_hide_error, nan_unless
from . import chosen_backend, result_keys, triton_launcher, use_backend
from .arrays import fused_sweep
from .tensors import evaluate


class Rows(NamedTuple):
    """A formula, and what to do with its value in each row of `shape`."""

    formula: str
    shape: tuple[int, ...]
    reduction: str = "none"
    mask: Tensor | None = None
    weights: Tensor | None = None


def reduce(rows: Rows, args: Sequence[Tensor], check: Callable[[], None]) -> Tensor:
    """The result. `check` is called to look for a bad row if there is a sign of one."""
    sweeper, variables = _sweeper(rows, args), {}
    if sweeper is not None and torch.is_grad_enabled():
        for i, x in enumerate(args):
            if x.requires_grad:
                variables[i] = x
    if sweeper is None or not variables.keys() <= _gradient_slots(rows.formula).keys():
        result = _composed(rows, args)
        if may_hide_error(result):
            check()
        return result
    totals, result, gradients, lacking = _one_pass(sweeper, rows, args, variables)
    if sweeper.may_hide_error(rows, totals, result):
        check()
    if not variables:
        return result
    return _apply_fused((sweeper, rows, args, result, gradients, lacking), *variables.values())


def kept_rows(mask: Tensor | None, weights: Tensor | None) -> Tensor | None:
    """A weight of 0 drops its row like the mask."""
    if weights is None:
        return mask
    return weights != 0 if mask is None else mask & (weights != 0)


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


class _Numba:
    """Sweeps NumPy's views of the tensors. The totals are numbers, which the host can look at."""

    name = "numba"
    _ALL_KEPT = np.ones(1, bool)

    def sweep(
        self,
        rows: Rows,
        order: int,
        args: Sequence[Tensor],
        stored: Sequence[int],
        summed: Sequence[int],
        factor: float,
    ) -> tuple[dict[int, Tensor], Any]:
        """The `stored` results by position, and the totals: of each result, then of the weights."""
        formula, shape, _, mask, weights = rows
        inputs = [x.numpy(force=True) for x in args]
        dtype = inputs[0].dtype
        weighting: Any = ()
        if mask is not None or weights is not None:
            weighting = (
                self._ALL_KEPT if mask is None else mask.numpy(),
                np.ones(1, dtype) if weights is None else weights.numpy(force=True),
            )
        arrays, results = {}, {}
        for k in stored:
            arrays[k] = array = np.empty(shape, dtype)
            results[k] = torch.from_numpy(array)
        summed = summed or [0]  # a NaN in this total is the sign of a bad row
        return results, fused_sweep()(
            formula, order, inputs, shape, arrays, summed, weighting, factor
        )

    as_tensor = staticmethod(cpu_scalar)

    def may_hide_error(self, rows: Rows, totals: Any, result: Tensor) -> bool:
        return math.isnan(totals[0]) or 0 in rows.shape

    def scale(self, rows: Rows, gradients: dict[int, Tensor], grad: Tensor, lacking: Any) -> None:
        if (factor := grad.item() * lacking) != 1:
            scalar = cpu_scalar(factor, grad.dtype)  # torch would convert a number for each product
            _scale(rows, gradients, scalar, math.isfinite(factor))


class _Triton:
    """Sweeps the tensors. The totals stay on the device, since looking at them would stall it."""

    name = "triton"

    def sweep(
        self,
        rows: Rows,
        order: int,
        args: Sequence[Tensor],
        stored: Sequence[int],
        summed: Sequence[int],
        factor: float,
    ) -> tuple[dict[int, Tensor], Any]:
        formula, shape, _, mask, weights = rows
        results = {k: args[0].new_empty(shape) for k in stored}
        sweep = triton_launcher().sweep
        return results, sweep(formula, order, args, shape, results, summed, (mask, weights), factor)

    def as_tensor(self, total: Tensor, dtype: torch.dtype) -> Tensor:
        return total.to(dtype)

    def may_hide_error(self, rows: Rows, totals: Any, result: Tensor) -> bool:
        return result.is_cpu and (may_hide_error(result) or 0 in rows.shape)

    def scale(self, rows: Rows, gradients: dict[int, Tensor], grad: Tensor, lacking: Any) -> None:
        factor = grad * lacking if isinstance(lacking, Tensor) else grad.resolve_neg()
        triton_launcher().scale(tuple(gradients.values()), factor, keeps_zeros=_is_weighted(rows))


_Sweeper = _Numba | _Triton
_SWEEPERS: dict[str, _Sweeper] = {"numba": _Numba(), "triton": _Triton()}


def _sweeper(rows: Rows, args: Sequence[Tensor]) -> _Sweeper | None:
    """What takes these rows in one pass, if anything can."""
    if (
        is_eager()
        and all(map(is_plain, args))
        and (rows.mask is None or is_plain(rows.mask))
        and (rows.weights is None or (is_plain(rows.weights) and not rows.weights.requires_grad))
    ):
        return _SWEEPERS.get(chosen_backend("cpu" if args[0].is_cpu else args[0].device.type))
    return None


def _is_weighted(rows: Rows) -> bool:
    return rows.mask is not None or rows.weights is not None


@cache
def _gradient_slots(formula: str) -> dict[int, int]:
    """For the position of each differentiable argument, that of its derivative in the results."""
    return {key[0]: k for k, key in enumerate(result_keys(formula, 1)) if key}


def _one_pass(
    sweeper: _Sweeper, rows: Rows, args: Sequence[Tensor], variables: Collection[int]
) -> tuple[Any, Tensor, dict[int, Tensor], Any]:
    """The totals, the result, its gradients in `variables`, and a factor that those still lack."""
    real, reduced, factor, lacking = args[0].dtype, rows.reduction != "none", 1.0, 1.0
    is_weighted_mean = rows.reduction == "mean" and _is_weighted(rows)
    if rows.reduction == "mean" and not is_weighted_mean:
        factor /= math.prod(rows.shape) or 1

    # A reduced value is totalled on the way, and so is its gradient in a scalar.
    stored, summed = ([], [0]) if reduced else ([0], [])
    slots = _gradient_slots(rows.formula) if variables else {}
    for i in variables:
        (summed if reduced and args[i].numel() == 1 else stored).append(slots[i])
    results, totals = sweeper.sweep(rows, 1 if variables else 0, args, stored, summed, factor)

    gradients = {}
    for i in variables:
        k = slots[i]
        gradients[i] = (
            results[k] if k in results else sweeper.as_tensor(totals[k], real).view(args[i].shape)
        )
    if is_weighted_mean:
        weight = totals[-1]
        factor = lacking = 1 / (weight + (weight == 0))  # the mean of no rows is 0
    result = sweeper.as_tensor(totals[0] * factor, real) if reduced else results[0]
    return totals, result, gradients, lacking


class _Fused(torch.autograd.Function):
    """Ties a finished pass into the graph. The backward pass hands over its gradients."""

    @staticmethod
    def forward(ctx: Any, finished: tuple[Any, ...], *variables: Tensor) -> Tensor:
        sweeper, rows, args, result, gradients, lacking = finished
        ctx.state = sweeper, rows, tuple(gradients), gradients, lacking
        ctx.save_for_backward(rows.mask, rows.weights, *args)
        return result

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        args = ctx.saved_tensors[2:]
        sweeper, rows, variables, gradients, lacking = ctx.state
        ctx.state = sweeper, rows, variables, None, lacking  # given away, so that none is copied
        if torch.is_grad_enabled() or not (is_eager() and is_plain(grad)):
            return None, *_recomputed(sweeper.name, rows, args, variables, grad)
        if gradients is None:
            gradients = _one_pass(sweeper, rows, args, variables)[2]
        if rows.reduction == "none":
            known_finite = _is_weighted(rows) and grad.is_cpu and math.isfinite(grad.sum())
            _scale(rows, gradients, grad, known_finite)
        else:
            sweeper.scale(rows, gradients, grad, lacking)
        return None, *gradients.values()


# `Function.apply` first looks for transforms, which `_sweeper` has ruled out.
_apply_fused = super(torch.autograd.Function, _Fused).apply


def _scale(
    rows: Rows, gradients: dict[int, Tensor], factor: Tensor | float, known_finite: bool
) -> None:
    """Multiply in place. A dropped row stays 0, even if its factor is infinite or NaN."""
    kept = None if known_finite else kept_rows(rows.mask, rows.weights)
    for gradient in gradients.values():
        gradient.mul_(factor)
        if kept is not None:
            gradient.masked_fill_(~kept if gradient.shape == rows.shape else ~kept.any(), 0)


def _recomputed(
    backend: str, rows: Rows, args: Sequence[Tensor], variables: Sequence[int], grad: Tensor
) -> Sequence[Tensor]:
    """The gradients for a backward pass that is itself differentiated, batched or recorded."""
    create_graph = torch.is_grad_enabled()
    with torch.enable_grad(), use_backend(backend):
        args = [x.view_as(x) for x in args]  # partial derivatives, even if arguments are related
        value = _composed(rows, args)
    return torch.autograd.grad(value, [args[i] for i in variables], grad, create_graph=create_graph)
