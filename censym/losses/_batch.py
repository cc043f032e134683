"""What all losses share: the shapes of a batch, its mask and weights, and the reduction."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .._arrays import broadcast_shape, describe_shapes
from .._checks import Arguments, Rule, known_codes, non_negative, not_above
from .._tensors import as_tensor, cast, common_tensors, enforce_on_tensors
from ..backends.outputs import VALUE
from ..backends.passes import kept_rows
from ..backends.reduction import Rows, reduce, reduce_as_given

Prediction = Tensor | Sequence[Tensor]

START, END = "truncation[0]", "truncation[1]"

_REDUCTIONS = ("mean", "sum", "none")


def one_of(name: str, value: str, options: Sequence[str]) -> str:
    if value not in options:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, options))}, not {value!r}")
    return value


class Loss(torch.nn.Module):
    def __init__(self, reduction: str = "mean") -> None:
        super().__init__()
        self.reduction = one_of("reduction", reduction, _REDUCTIONS)

    def _loss(
        self,
        formula: str,
        rules: tuple[Rule, ...],
        arguments: Mapping[str, Any],
        mask: Any,
        weights: Any,
    ) -> Tensor:
        """`Batch.loss`, without making a batch of arguments that are ready as they are."""

        def check() -> None:
            Batch(arguments, mask, weights).enforce(rules)

        if self.reduction in _REDUCTIONS and (
            found := reduce_as_given(
                formula, VALUE, arguments, check, self.reduction, mask, weights
            )
        ):
            return found[0]
        return Batch(arguments, mask, weights).loss(formula, self.reduction, rules)


class Batch:
    """The arguments of a loss as tensors of one type, with a mask and weights that fit them."""

    def __init__(self, arguments: Mapping[str, Any], mask: Any, weights: Any) -> None:
        self.tensors = common_tensors(arguments, private=True)
        self.shape = _row_shape(self.tensors)
        if len(self.shape) > 1:
            for name in ("censoring", START, END):
                _refuse_ambiguous(name, self.tensors.get(name), self.shape)
        self.mask = None if mask is None else self._by_row("mask", mask)
        if self.mask is not None and self.mask.dtype != torch.bool:
            raise TypeError(f"mask must be boolean, not {self.mask.dtype}; or pass it as weights")
        self.weights = None
        if weights is not None:
            self.weights = cast(self._by_row("weights", weights), self.tensors["target"].dtype)

    def _by_row(self, name: str, value: Any) -> Tensor:
        """Leading dimensions are matched first, so that [B] applies to the rows of [B, D]."""
        x = as_tensor(name, value, self.tensors["target"].device)
        if x.shape == self.shape:
            return x
        if x.ndim > len(self.shape) or any(
            m != 1 and m != n for m, n in zip(x.shape, self.shape, strict=False)
        ):
            raise ValueError(f"{name} is {list(x.shape)}, but the loss has rows {list(self.shape)}")
        return (
            x
            if x.ndim == len(self.shape)
            else x.reshape(*x.shape, *[1] * (len(self.shape) - x.ndim))
        )

    def loss(
        self, formula: str, reduction: str, rules: tuple[Rule, ...], args: Sequence[Tensor] = ()
    ) -> Tensor:
        """The reduced formula of `args`, which default to the batch's own tensors."""
        if reduction not in _REDUCTIONS:  # the attribute may have been set since
            one_of("reduction", reduction, _REDUCTIONS)
        rows = Rows(formula, self.shape, reduction, self.mask, self.weights)
        return reduce(rows, args or list(self.tensors.values()), lambda: self.enforce(rules))

    def enforce(self, rules: tuple[Rule, ...]) -> None:
        named = dict(self.tensors)
        if self.weights is not None:
            named["weights"], rules = self.weights, (*rules, non_negative("weights"))
        enforce_on_tensors(rules, named, kept_rows(self.mask, self.weights))


def _row_shape(tensors: Mapping[str, Tensor]) -> tuple[int, ...]:
    """The broadcast shape, which may hold no more than one of the arguments does."""
    shape = tensors["target"].shape
    for x in tensors.values():
        if x.ndim and x.shape != shape:
            break
    else:
        return tuple(shape)
    shapes = {name: x.shape for name, x in tensors.items()}
    common = broadcast_shape(shapes)
    if all(x.numel() < math.prod(common) for x in tensors.values()):
        raise ValueError(
            f"the shapes would broadcast to {list(common)}, pairing rows that do not "
            f"belong together: {describe_shapes(shapes)}"
        )
    return common


def _refuse_ambiguous(name: str, x: Tensor | None, shape: tuple[int, ...]) -> None:
    """In a square batch, [B] codes would go to the columns, where [B] weights go to the rows."""
    if x is not None and x.ndim == 1 and 1 < len(x) == shape[0]:
        raise ValueError(
            f"{name} is {list(x.shape)}, which could mean either the rows or the columns of "
            f"{list(shape)}; give it as many dimensions as the target"
        )


def report(target: Any, censoring: Any, lower_bound: Any, upper_bound: Any) -> dict[str, Any]:
    """The arguments that say what was observed, in the kernels' order."""
    coded = {"target": target, "censoring": 0 if censoring is None else censoring}
    if lower_bound is None and upper_bound is None:
        return coded
    if lower_bound is None or upper_bound is None:
        raise ValueError("give both lower_bound and upper_bound, with inf for an open side")
    return {**coded, "lower_bound": lower_bound, "upper_bound": upper_bound}


def unless_bounded(rule: Rule) -> Rule:
    """The rule for the rows that have no interval, since bounds override the target and code."""

    def restricted(x: Arguments) -> Any:
        names, requirement, bad = rule(x)
        return names, requirement, bad & np.isnan(x["lower_bound"])

    return restricted


def _both_or_neither(x: Arguments) -> Any:
    requirement = "be NaN only where upper_bound is (use inf for an open side)"
    bad = np.isnan(x["lower_bound"]) != np.isnan(x["upper_bound"])
    return ("lower_bound", "upper_bound"), requirement, bad


CODED_RULES: tuple[Rule, ...] = (known_codes,)
BOUNDED_RULES: tuple[Rule, ...] = (
    _both_or_neither,
    not_above("lower_bound", "upper_bound"),
    unless_bounded(known_codes),
)


def predicted(
    y_pred: Prediction, paired: str, var: Any, log_var: Any, log_scale: Any
) -> tuple[str, dict[str, Any]]:
    """The suffix of the formula for the kind of spread that is given, and its last arguments.

    A pair of predictions holds the spread `paired`.
    """
    location, given = y_pred, []
    if isinstance(y_pred, (tuple, list)):
        if len(y_pred) != 2:
            raise ValueError(f"y_pred must be a pair (location, {paired}), not {len(y_pred)} items")
        location, given = y_pred[0], [(paired, y_pred[1])]
    for spread in ("var", var), ("log_var", log_var), ("log_scale", log_scale):
        if spread[1] is not None:
            given.append(spread)
    if len(given) != 1:
        raise ValueError(
            f"give the spread once: y_pred as a pair (location, {paired}), or the location with "
            f"one of var=, log_var= and log_scale=; got {[name for name, _ in given] or 'none'}"
        )
    name, value = given[0]
    if name == "var":
        return "variance", {"y_pred": location, name: value}
    power = 0.5 if name == "log_var" else 1.0
    return "log_spread", {"y_pred": location, name: value, "power": power}
