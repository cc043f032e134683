"""Quantile regression on censored targets."""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .._checks import Arguments, below
from .._tensors import constant, is_eager, is_plain
from ..backends import chosen_backend
from ._batch import BOUNDED_RULES, CODED_RULES, Batch, Loss, one_of, report
from ._kaplan_meier import limits_below


def _open_on_one_side(x: Arguments) -> Any:
    lower, upper = x["lower_bound"], x["upper_bound"]
    requirement = (
        "equal upper_bound or leave exactly one side infinite "
        '(only estimator="one_sided" takes two-sided intervals)'
    )
    bad = (lower < upper) & (np.isinf(lower) == np.isinf(upper))
    return ("lower_bound", "upper_bound"), requirement, bad


_ORDERED_LIMITS = below("lower_limit", "upper_limit")
_SIDES = {"lower": -1, "upper": 1}


class CensoredQuantileLoss(Loss):
    """A check loss whose minimum is a quantile of the latent, uncensored value.

    The default estimator takes from the check loss what the limits add to it, all but a `leak`
    that keeps predictions beyond a limit from stalling. It uses each row's `lower_limit` and
    `upper_limit` where they are given. Otherwise it estimates the limits from the batch, column
    by column, which assumes that they do not depend on the covariates.

    `estimator="one_sided"` penalises a censored row on its known side only. That is biased, but it
    also takes two-sided intervals.
    """

    def __init__(
        self,
        quantile: float = 0.5,
        reduction: str = "mean",
        estimator: str = "adapted",
        leak: float = 1e-3,
    ) -> None:
        super().__init__(reduction)
        if not 0 < quantile < 1:
            raise ValueError(f"quantile must lie strictly between 0 and 1, not {quantile}")
        if not 0 <= leak <= 1:
            raise ValueError(f"leak must lie between 0 and 1, not {leak}")
        self.quantile, self.leak = float(quantile), float(leak)
        self.estimator = one_of("estimator", estimator, ("adapted", "one_sided"))

    def forward(
        self,
        y_pred: Tensor,
        target: Tensor,
        censoring: Tensor | None = None,
        lower_bound: Tensor | None = None,
        upper_bound: Tensor | None = None,
        mask: Tensor | None = None,
        weights: Tensor | None = None,
        *,
        lower_limit: Tensor | float | None = None,
        upper_limit: Tensor | float | None = None,
    ) -> Tensor:
        """The loss of the predicted quantile. Limits are those of every row, censored or not."""
        if not isinstance(y_pred, Tensor):
            raise TypeError(f"y_pred must be one tensor, not a {type(y_pred).__name__}")
        limits = {"lower_limit": lower_limit, "upper_limit": upper_limit}
        limits = {name: limit for name, limit in limits.items() if limit is not None}
        rules = CODED_RULES if lower_bound is None else BOUNDED_RULES
        observed = report(target, censoring, lower_bound, upper_bound)

        if self.estimator == "one_sided":
            if limits:
                raise ValueError('estimator="one_sided" does not use lower_limit or upper_limit')
            if lower_bound is None:
                observed = {**observed, "lower_bound": math.nan, "upper_bound": math.nan}
            batch = Batch({**observed, "y_pred": y_pred, "quantile": self.quantile}, mask, weights)
            return batch.loss("check_loss.one_sided", self.reduction, rules)

        settings = {"quantile": self.quantile, "leak": self.leak}
        batch = Batch({**observed, "y_pred": y_pred, **limits, **settings}, mask, weights)
        x = batch.tensors
        y, codes = x["target"], x["censoring"]
        if lower_bound is not None:
            y, codes = _as_coded(y, codes, x["lower_bound"], x["upper_bound"])
            rules = (*rules, _open_on_one_side)
        if len(limits) == 2:
            rules = (*rules, _ORDERED_LIMITS)
        is_coded = censoring is not None or lower_bound is not None
        in_arrays = len(limits) < 2 and _can_read(batch)  # NumPy compares and sorts much faster

        # Each side is a mean and a share of the limits that a prediction has passed, and a flag.
        zero, one = _number(0.0, y), _number(1.0, y)
        sides: dict[str, tuple[Tensor, ...]] = {}
        for name, code in _SIDES.items():
            if (limit := x.get(f"{name}_limit")) is not None:
                sides[name] = limit, one, one
            elif is_coded and (not in_arrays or _has_code(codes, code)):
                sides[name] = *_estimated(batch, code, y, codes, in_arrays), zero
        sides = sides or {"upper": (zero, zero, zero)}
        passed = [part for side in sides.values() for part in side[:2]]
        given = [side[2] for side in sides.values()]
        args = [y, codes, x["y_pred"], *passed, *given, x["quantile"], x["leak"]]
        formula = "adapted" if len(sides) == 2 else "adapted_" + next(iter(sides))
        return batch.loss(f"check_loss.{formula}", self.reduction, rules, args)


def _number(value: float, like: Tensor) -> Tensor:
    return constant(value, like.dtype) if like.is_cpu else like.new_full((), value)


def _as_coded(y: Tensor, codes: Tensor, lower: Tensor, upper: Tensor) -> tuple[Tensor, Tensor]:
    """Targets and codes for intervals that are points or half lines, and NaN for any other."""
    coded = lower.isnan() & upper.isnan()
    right, left = lower.isfinite() & (upper == math.inf), upper.isfinite() & (lower == -math.inf)
    bound = torch.where(left, upper, torch.where(right | (lower == upper), lower, math.nan))
    return torch.where(coded, y, bound), torch.where(coded, codes, right.long() - left.long())


def _can_read(batch: Batch) -> bool:
    """Whether the data can be read for free, and nothing needs to follow what is done with it."""
    if not (is_eager() and batch.tensors["target"].is_cpu and chosen_backend() == "numba"):
        return False
    for name, x in (*batch.tensors.items(), ("mask", batch.mask), ("weights", batch.weights)):
        if x is not None and (not is_plain(x) or (x.requires_grad and name != "y_pred")):
            return False
    return True


def _has_code(codes: Tensor, code: int) -> bool:
    """Whether any row is censored on that side, or has a bad code."""
    extreme = np.maximum if code > 0 else np.minimum
    return extreme.reduce(codes.numpy(force=True), None, initial=0) != 0


def _estimated(batch: Batch, side: int, y: Tensor, codes: Tensor, in_arrays: bool) -> list[Tensor]:
    """One side's limits by Kaplan–Meier, with a lower limit as a mirrored upper one."""
    shape = batch.shape or (1,)
    if (other := batch.tensors.get("lower_limit" if side > 0 else "upper_limit")) is not None:
        y = y.clip(min=other) if side > 0 else y.clip(max=other)

    def by_column(x: Tensor) -> Any:
        x = x if x.shape == shape else x.expand(shape)
        return (x.numpy(force=True) if in_arrays else x).reshape(shape[0], math.prod(shape[1:])).T

    points, values, kinds = map(by_column, (batch.tensors["y_pred"], y, codes))
    # A bad row is NaN on its own, and must not shift the estimate for the others.
    usable = (abs(values) < math.inf) & ((kinds == 0) | (kinds == 1) | (kinds == -1))
    if batch.mask is not None:
        usable = usable & by_column(batch.mask)
    weights = usable
    if (w := batch.weights) is not None:
        weights = by_column(w.where((w >= 0) & (w < math.inf), 0)) * usable
    if side < 0:
        points, values = -points, -values
    mean, share = limits_below(points, values, usable & (kinds == side), weights)
    found = [x.T.reshape(batch.shape) for x in (mean if side > 0 else -mean, share)]
    return list(map(torch.from_numpy, found)) if in_arrays else found
