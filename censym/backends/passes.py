"""One fused pass over tensors, planned once for each layout of its arguments.

On few rows, deciding what to do would take longer than doing it. The `tensors` of a pass are a
formula's arguments, then a mask and weights, either of which may be `None`.
"""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .._tensors import PLANS, Layout, cpu_scalar, may_hide_error
from ..generated import signatures
from . import result_keys, triton_launcher
from .outputs import VALUE, Outputs

Tensors = Sequence[Any]

_WEIGHT = -1  # the result that follows a kernel's own


def kept_rows(mask: Tensor | None, weights: Tensor | None) -> Tensor | None:
    """A weight of 0 drops its row like the mask."""
    if weights is None:
        return mask
    return weights != 0 if mask is None else mask & (weights != 0)


def scale_rows(gradients: list[Tensor], factor: Tensor, kept: Tensor | None, shape: Any) -> None:
    """Multiply in place. A row that is not `kept` stays 0, even if its factor is not finite."""
    for gradient in gradients:
        gradient.mul_(factor)
        if kept is not None:
            gradient.masked_fill_(~kept if gradient.shape == shape else ~kept.any(), 0)


def tracked(layouts: tuple[Any, ...]) -> list[int]:
    """The positions of the tensors in which autograd may ask for derivatives."""
    return [i for i, x in enumerate(layouts) if x and Layout(*x).requires_grad]


class Pass:
    """The `outputs` of a formula, masked, weighted and reduced, and their gradients."""

    backend: str

    def __init__(
        self,
        formula: str,
        outputs: Outputs,
        shape: tuple[int, ...],
        reduction: str,
        layouts: tuple[Any, ...],
    ) -> None:
        self.formula, self.outputs, self.shape, self.reduction = formula, outputs, shape, reduction
        self.layouts = [x and Layout(*x) for x in layouts]
        self.real, self.size = self.layouts[0].dtype, math.prod(shape)
        self.is_weighted = any(layouts[-2:])
        self.variables = tracked(layouts)
        self.order, self.groups = outputs.order, outputs.groups
        if self.variables:  # each value is followed by its gradients
            keys = result_keys(formula, 1)
            slots = [keys.index(key) for key in [(), *zip(self.variables)]]
            values = [k for k, key in enumerate(keys) if not key]
            self.order, self.groups = 1, tuple((k + slot,) for k in values for slot in slots)

        # A reduced value is totalled on the way, and so is its gradient in a scalar.
        shapes = [(), *(self.layouts[i].shape for i in self.variables)] * (reduction != "none")
        self.scalars = {k: shape for k, shape in enumerate(shapes) if math.prod(shape) == 1}
        self.summed, self.factor = set(self.scalars), 1.0
        self.needs_weight = reduction == "mean" and self.is_weighted
        if self.needs_weight:
            self.summed.add(len(self.groups))
            self.groups += ((_WEIGHT,),)
        elif reduction == "mean":
            self.factor /= self.size or 1

    @cached_property
    def parts(self) -> list["Pass"]:
        """For each value of a bundle, the pass that would give it alone."""
        settings = VALUE, self.shape, self.reduction, tuple(self.layouts)
        return [type(self)(formula, *settings) for formula in signatures.BUNDLES[self.formula]]

    def run(self, tensors: Tensors, check: Callable[[], None]) -> tuple[list[Tensor], Any]:
        """The results, and a factor that the gradients among them still lack."""
        results, totals = self.sweep(tensors)
        factor, lacking = self.factor, 1.0
        if self.needs_weight:
            results.pop()
            factor = lacking = 1 / (totals[-1] + (totals[-1] == 0))  # the mean of no rows is 0
        for k, shape in self.scalars.items():
            x = self.as_tensor(totals[k] if k else totals[0] * factor, self.real)
            results[k] = x.view(shape) if shape else x
        if self.may_hide_error(totals, results[0]):
            check()
        return results, lacking

    def sweep(self, tensors: Tensors) -> tuple[list[Any], Any]:
        """For each group a tensor, unless it is `summed`, and a total."""
        raise NotImplementedError

    def as_tensor(self, total: Any, dtype: torch.dtype, /) -> Tensor:
        raise NotImplementedError

    def may_hide_error(self, totals: Any, result: Tensor) -> bool:
        raise NotImplementedError

    def scale(self, tensors: Tensors, gradients: list[Tensor], grad: Tensor, lacking: Any) -> None:
        """Multiply the gradients of a reduced value in place."""
        raise NotImplementedError


class _Numba(Pass):
    """Sweeps the tensors' memory. The totals are numbers, which the host can look at."""

    backend, as_tensor = "numba", staticmethod(cpu_scalar)

    @cached_property
    def _columns(self) -> tuple[Any, Any]:
        """The compiled sweep, and the length and step of each column if all are evenly spaced."""
        from .fused import Sweep  # on first use, since it loads Numba

        layouts = self.layouts if self.is_weighted else self.layouts[:-2]
        kinds = [x.dtype for x in self.layouts[:-2]] + [torch.bool, self.real] * self.is_weighted
        dtypes = tuple(np.dtype(str(kind).removeprefix("torch.")) for kind in kinds)
        settings = self.groups, dtypes, self.summed, self.is_weighted, self.factor
        sweep = Sweep(self.formula, self.order, *settings)
        spacings = [_spacing(x, self.size) if x else (1, 0) for x in layouts]
        return sweep, None if None in spacings else spacings

    def sweep(self, tensors: Tensors) -> tuple[list[Any], Any]:
        sweep, spacings = self._columns
        if spacings is None:
            given = tensors if self.is_weighted else tensors[:-2]
            inputs = [1 if x is None else x.numpy(force=True) for x in given]
            arrays, totals = sweep.run(inputs, self.shape)
        else:
            pairs = zip(tensors, spacings, strict=False)
            spans = [1 if x is None else (x.data_ptr(), n, step) for x, (n, step) in pairs]
            arrays, totals = sweep.run_columns(tuple(spans), self.shape, self.size)
        return [x if x is None else torch.from_numpy(x) for x in arrays], totals

    def may_hide_error(self, totals: Any, result: Tensor) -> bool:
        return math.isnan(totals[0]) or not self.size

    def scale(self, tensors: Tensors, gradients: list[Tensor], grad: Tensor, lacking: Any) -> None:
        if (factor := grad.item() * lacking) != 1:
            kept = None if math.isfinite(factor) else kept_rows(*tensors[-2:])
            scalar = cpu_scalar(factor, self.real)  # torch would convert a number for each product
            scale_rows(gradients, scalar, kept, self.shape)


def _spacing(x: Layout, size: int) -> tuple[int, int] | None:
    """The length and step of a tensor's rows, if they are all there and evenly spaced, or one."""
    length, steps = 1, set()
    for n, stride in zip(reversed(x.shape), reversed(x.strides), strict=True):
        if n != 1:
            steps.add(stride / (length or 1))
        length *= n
    return (length, int(max(steps, default=0))) if len(steps) < 2 and length in (1, size) else None


class _Triton(Pass):
    """Sweeps the tensors. The totals stay on the device, since looking at them would stall it."""

    backend = "triton"

    def sweep(self, tensors: Tensors) -> tuple[list[Any], Any]:
        *args, mask, weights = tensors
        wanted, shape = [k for (k,) in self.groups], self.shape
        stored = {k: args[0].new_empty(shape) for i, k in enumerate(wanted) if i not in self.summed}
        summed = [wanted[i] for i in self.scalars]  # it adds up the weight unasked
        totals = triton_launcher().sweep(
            self.formula, self.order, args, shape, stored, summed, (mask, weights), self.factor
        )
        return list(map(stored.get, wanted)), [totals[k] for k in wanted if summed]

    def as_tensor(self, total: Tensor, dtype: torch.dtype) -> Tensor:
        return total.to(dtype)

    def may_hide_error(self, totals: Any, result: Tensor) -> bool:
        return result.is_cpu and (may_hide_error(result) or not self.size)

    def scale(self, tensors: Tensors, gradients: list[Tensor], grad: Tensor, lacking: Any) -> None:
        factor = grad * lacking if isinstance(lacking, Tensor) else grad.resolve_neg()
        triton_launcher().scale(tuple(gradients), factor, keeps_zeros=self.is_weighted)


@lru_cache(PLANS)
def planned(
    backend: str,
    formula: str,
    outputs: Outputs,
    shape: tuple[int, ...],
    reduction: str,
    layouts: tuple[Any, ...],
) -> Pass | None:
    """The pass for tensors with these layouts, if one pass can do all that may be asked of it."""
    kind = {"numba": _Numba, "triton": _Triton}.get(backend)
    _, differentiable, highest = signatures.SIGNATURES[formula]
    variables = {*tracked(layouts)}
    if variables and (outputs.order or not highest or not variables <= {*differentiable}):
        return None
    if kind is None or (kind is _Triton and len(max(outputs.groups, key=len)) > 1):
        return None
    return kind(formula, outputs, shape, reduction, layouts)
