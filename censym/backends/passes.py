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

from .._tensors import cpu_scalar, may_hide_error
from ..generated import signatures
from . import result_keys, triton_launcher
from .outputs import VALUE, Outputs

Tensors = Sequence[Any]

#: Looks for a bad row. It is called if there is a sign of one.
Check = Callable[[], None]

_WEIGHT = -1  # the result that follows a kernel's own


def kept_rows(mask: Tensor | None, weights: Tensor | None) -> Tensor | None:
    """A weight of 0 drops its row like the mask."""
    if weights is None:
        return mask
    return weights != 0 if mask is None else mask & (weights != 0)


def scale_rows(gradients: list[Tensor], factor: Tensor, kept: Tensor | None) -> None:
    """Multiply in place. A row that is not `kept` stays 0, even if its factor is not finite."""
    for gradient in gradients:
        gradient.mul_(factor)
        if kept is not None:
            gradient.masked_fill_(~kept.any() if gradient.numel() == 1 else ~kept, 0)


class Pass:
    """The `outputs` of a formula, masked, weighted and reduced, and their gradients."""

    backend: str

    def __init__(
        self,
        formula: str,
        outputs: Outputs,
        reduction: str,
        layouts: tuple[Any, ...],
        variables: tuple[int, ...],
    ) -> None:
        self.formula, self.outputs, self.reduction = formula, outputs, reduction
        self.layouts, self.variables, self.real = layouts, variables, layouts[0].dtype
        self.is_weighted = layouts[-2:] != (None, None)
        self.needs_weight = reduction == "mean" and self.is_weighted

        #: The kernel's results, in a group for each tensor that a run returns.
        self.groups, self.order = outputs.groups, outputs.order
        if variables:  # each value is followed by its gradients
            keys = result_keys(formula, 1)
            slots = [0, *(keys.index((i,)) for i in variables)]
            values = [k for k, key in enumerate(keys) if not key]
            self.groups, self.order = tuple((k + slot,) for k in values for slot in slots), 1

        #: The groups that are totalled on the way, and the shape that each total takes.
        self.summed: dict[int, tuple[int, ...]] = {}
        if reduction != "none":
            self.summed[0] = ()
            for k, layout in enumerate((layouts[i] for i in variables), 1):
                if layout.is_single:
                    self.summed[k] = (1,) * layout.ndim

    @cached_property
    def parts(self) -> list["Pass"]:
        """For each value of a bundle, the pass that would give it alone."""
        settings = VALUE, self.reduction, self.layouts, self.variables
        return [type(self)(formula, *settings) for formula in signatures.BUNDLES[self.formula]]

    def run(self, tensors: Tensors, shape: Any, check: Check) -> tuple[list[Tensor], Any]:
        """The results, and a factor that the gradients among them still lack."""
        size, factor, lacking = math.prod(shape), 1.0, 1.0
        if self.reduction == "mean" and size and not self.is_weighted:
            factor /= size
        results, totals = self.sweep(tensors, tuple(shape), size, factor)
        if self.needs_weight:
            factor = lacking = 1 / (totals[-1] + (totals[-1] == 0))  # the mean of no rows is 0
        for k, own in self.summed.items():
            x = self.as_tensor(totals[k] if k else totals[0] * factor, self.real)
            results[k] = x.view(own) if own else x
        if self.may_hide_error(totals, results[0], size):
            check()
        return results, lacking

    def sweep(self, tensors: Tensors, shape: Any, size: int, factor: float) -> tuple[Any, Any]:
        """For each group a tensor, unless it is `summed`, and a total; then the weight's total."""
        raise NotImplementedError

    def as_tensor(self, total: Any, dtype: torch.dtype, /) -> Tensor:
        raise NotImplementedError

    def may_hide_error(self, totals: Any, result: Tensor, size: int) -> bool:
        raise NotImplementedError

    def scale(self, tensors: Tensors, gradients: list[Tensor], grad: Tensor, lacking: Any) -> None:
        """Multiply the gradients of a reduced value in place."""
        raise NotImplementedError


class _Numba(Pass):
    """Sweeps the tensors' memory. The totals are numbers, which the host can look at."""

    backend, as_tensor = "numba", staticmethod(cpu_scalar)

    @cached_property
    def _sweep(self) -> Any:
        from .fused import Sweep  # on first use, since it loads Numba

        kinds = [x.dtype for x in self.layouts[:-2]]
        groups, summed = self.groups, [*self.summed]
        if self.is_weighted:
            kinds += [torch.bool, self.real]
        if self.needs_weight:
            groups, summed = (*groups, (_WEIGHT,)), [*summed, len(groups)]
        dtypes = tuple(np.dtype(str(kind).removeprefix("torch.")) for kind in kinds)
        return Sweep(self.formula, self.order, groups, dtypes, summed, self.is_weighted)

    @cached_property
    def _steps(self) -> list[int] | None:
        """The step of each column, if all are evenly spaced."""
        steps = [x.step if x else 0 for x in self.layouts[: None if self.is_weighted else -2]]
        return None if None in steps else steps

    def sweep(self, tensors: Tensors, shape: Any, size: int, factor: float) -> tuple[Any, Any]:
        if self._steps is None:
            given = tensors if self.is_weighted else tensors[:-2]
            inputs = [1 if x is None else x.numpy(force=True) for x in given]
            arrays, totals = self._sweep.run(inputs, shape, factor)
        else:
            pairs = zip(tensors, self._steps, strict=False)
            spans = [1 if x is None else (x.data_ptr(), size, step) for x, step in pairs]
            arrays, totals = self._sweep.run_columns(tuple(spans), shape, size, factor)
        return [x if x is None else torch.from_numpy(x) for x in arrays[: len(self.groups)]], totals

    def may_hide_error(self, totals: Any, result: Tensor, size: int) -> bool:
        return math.isnan(totals[0]) or not size

    def scale(self, tensors: Tensors, gradients: list[Tensor], grad: Tensor, lacking: Any) -> None:
        if (factor := grad.item() * lacking) != 1:
            kept = None if math.isfinite(factor) else kept_rows(*tensors[-2:])
            scalar = cpu_scalar(factor, self.real)  # torch would convert a number for each product
            scale_rows(gradients, scalar, kept)


class _Triton(Pass):
    """Sweeps the tensors. The totals stay on the device, since looking at them would stall it."""

    backend = "triton"

    def sweep(self, tensors: Tensors, shape: Any, size: int, factor: float) -> tuple[Any, Any]:
        *args, mask, weights = tensors
        wanted = [k for (k,) in self.groups]
        stored = {k: args[0].new_empty(shape) for i, k in enumerate(wanted) if i not in self.summed}
        summed = [wanted[i] for i in self.summed]  # it adds up the weight unasked
        totals = triton_launcher().sweep(
            self.formula, self.order, args, shape, stored, summed, (mask, weights), factor
        )
        return list(map(stored.get, wanted)), [totals[k] for k in (*wanted, _WEIGHT) if summed]

    def as_tensor(self, total: Tensor, dtype: torch.dtype) -> Tensor:
        return total.to(dtype)

    def may_hide_error(self, totals: Any, result: Tensor, size: int) -> bool:
        return result.is_cpu and (may_hide_error(result) or not size)

    def scale(self, tensors: Tensors, gradients: list[Tensor], grad: Tensor, lacking: Any) -> None:
        factor = grad * lacking if isinstance(lacking, Tensor) else grad.resolve_neg()
        triton_launcher().scale(tuple(gradients), factor, keeps_zeros=self.is_weighted)


@lru_cache(1024)
def planned(
    backend: str,
    formula: str,
    outputs: Outputs,
    reduction: str,
    layouts: tuple[Any, ...],
    variables: tuple[int, ...],
) -> Pass | None:
    """The pass for tensors with these layouts, if one pass can do all that may be asked of it."""
    kind = {"numba": _Numba, "triton": _Triton}.get(backend)
    _, differentiable, highest = signatures.SIGNATURES[formula]
    if variables and (outputs.order or not highest or not {*variables} <= {*differentiable}):
        return None
    if kind is None or (kind is _Triton and len(max(outputs.groups, key=len)) > 1):
        return None
    return kind(formula, outputs, reduction, layouts, variables)
