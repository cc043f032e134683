"""Quantile regression on censored targets."""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .._checks import Arguments, below
from .._tensors import constant
from ._batch import BOUNDED_RULES, CODED_RULES, Batch, Loss, one_of, report
from ._estimated_limits import estimated_limits, may_be_censored


def _open_on_one_side(x: Arguments) -> Any:
    lower, upper = x["lower_bound"], x["upper_bound"]
    requirement = (
        "equal upper_bound or leave exactly one side infinite "
        '(only estimator="one_sided" takes two-sided intervals)'
    )
    bad = (lower < upper) & (np.isinf(lower) == np.isinf(upper))
    return ("lower_bound", "upper_bound"), requirement, bad


_ORDERED_LIMITS = below("lower_limit", "upper_limit")
_SIDES = {"lower_limit": -1, "upper_limit": 1}

#: For each side, the mean and the share of the limits that a prediction has passed, and 1 if given.
Sides = dict[str, tuple[Any, ...]]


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
            arguments = {**observed, "y_pred": y_pred, "quantile": self.quantile}
            return self._loss("check_loss.one_sided", rules, arguments, mask, weights)

        rules = (*rules, _ORDERED_LIMITS) if len(limits) == 2 else rules
        sides: Sides = {name: (limit, 1.0, 1.0) for name, limit in limits.items()}
        unknown = [name for name in _SIDES if name not in limits]
        if lower_bound is None:
            unknown = [] if censoring is None else _censored_on(unknown, censoring)
            if not unknown:
                formula, arguments = self._adapted(sides)
                arguments = {**observed, "y_pred": y_pred, **arguments}
                return self._loss(formula, rules, arguments, mask, weights)

        batch = Batch({**observed, "y_pred": y_pred, **limits}, mask, weights)
        x = batch.tensors
        y, codes = x["target"], x["censoring"]
        if lower_bound is not None:
            y, codes = _as_coded(y, codes, x["lower_bound"], x["upper_bound"])
            rules = (*rules, _open_on_one_side)
        sides = {name: (x[name], 1.0, 1.0) for name in limits}
        for name in unknown if codes is censoring else _censored_on(unknown, codes):
            sides[name] = *estimated_limits(batch, _SIDES[name], y, codes), 0.0
        formula, arguments = self._adapted(sides)
        args = [y, codes, x["y_pred"], *(_as_tensor(value, y) for value in arguments.values())]
        return batch.loss(formula, self.reduction, rules, args)

    def _adapted(self, sides: Sides) -> tuple[str, dict[str, Any]]:
        """The formula for these sides, and its arguments after the prediction."""
        sides = sides or {"upper_limit": (0.0, 0.0, 0.0)}  # which no prediction passes
        passed, flags = {}, {}
        for name in _SIDES:
            if name in sides:
                passed[name], passed[f"{name} share"], flags[f"{name} given"] = sides[name]
        suffix = "" if len(sides) == 2 else "_lower" if "lower_limit" in sides else "_upper"
        settings = {"quantile": self.quantile, "leak": self.leak}
        return f"check_loss.adapted{suffix}", {**passed, **flags, **settings}


def _censored_on(names: list[str], codes: Any) -> list[str]:
    return [name for name in names if may_be_censored(codes, _SIDES[name])]


def _as_tensor(x: Tensor | float, like: Tensor) -> Tensor:
    if isinstance(x, Tensor):
        return x
    return constant(x, like.dtype) if like.is_cpu else like.new_full((), x)


def _as_coded(y: Tensor, codes: Tensor, lower: Tensor, upper: Tensor) -> tuple[Tensor, Tensor]:
    """Targets and codes for intervals that are points or half lines, and NaN for any other."""
    coded = lower.isnan() & upper.isnan()
    right, left = lower.isfinite() & (upper == math.inf), upper.isfinite() & (lower == -math.inf)
    bound = torch.where(left, upper, torch.where(right | (lower == upper), lower, math.nan))
    return torch.where(coded, y, bound), torch.where(coded, codes, right.long() - left.long())
