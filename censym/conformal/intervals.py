"""Intervals for latent values that are recorded through known limits."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._arrays import rounded_like
from .._calls import Values
from .._checks import Arguments, Rule, below, enforce
from ._margins import checked_level, conformal_margin, lowered, quietly, rounded_up
from ._rows import as_result, at_most, calibration_rows, common_rows, fixed_rule, recorded_precision

_ORDERED_LIMITS = below("lower_limit", "upper_limit")


class Interval(NamedTuple):
    """Both ends belong to the interval. An open side is infinite."""

    lower: Values
    upper: Values


@dataclass(frozen=True)
class IntervalCalibration:
    """What `calibrate_interval` found. A negative margin narrows the model's intervals.

    Predictions centred inside their limits take `inner_margin`, which is never the smaller one.
    """

    margin: np.floating
    inner_margin: np.floating
    _widest_limits: Mapping[str, np.floating]
    _given_by_row: tuple[str, ...]
    _precision: type
    #: How far inside the lower and the upper limit rounding has left a censored target.
    _overhang: tuple[float, float]

    @quietly
    def predict(
        self,
        lower_pred: Values,
        upper_pred: Values,
        *,
        lower_limit: Values = None,
        upper_limit: Values = None,
    ) -> Interval:
        """Intervals for the latent values of new rows, open on a side that reaches a limit.

        A limit that was calibrated as one number is remembered. One given by row is needed again.
        """
        given = {"lower_pred": lower_pred, "upper_pred": upper_pred, "margin": self.margin}
        for name, limit in (("lower_limit", lower_limit), ("upper_limit", upper_limit)):
            if limit is None and name in self._given_by_row:
                raise ValueError(f"{name} was calibrated by row, so the new rows need theirs too")
            given[name] = self._widest_limits[name] if limit is None else limit
        x = common_rows(given)
        enforce((_ORDERED_LIMITS,), x)
        # The scores say nothing of what lies beyond every calibration row's limits.
        floor = np.maximum(x["lower_limit"], self._widest_limits["lower_limit"])
        ceiling = np.minimum(x["upper_limit"], self._widest_limits["upper_limit"])

        low, high = _uncrossed(x)
        middle = low / 2 + high / 2  # where the ends stop if a negative margin makes them meet
        margin, inner_margin = rounded_up(self.margin), rounded_up(self.inner_margin)
        if margin < inner_margin:
            margin = np.where(_centred_inside(low, high, floor, ceiling), inner_margin, margin)
        low = np.fmin(lowered(low, margin), middle)
        high = np.fmax(-lowered(-high, margin), middle)
        least, most = floor + self._overhang[0], ceiling - self._overhang[1]
        lower = np.where(at_most(low, floor, self._precision), -np.inf, np.minimum(low, most))
        upper = np.where(at_most(ceiling, high, self._precision), np.inf, np.maximum(high, least))
        return Interval(as_result(lower, x, given), as_result(upper, x, given))


@quietly
def calibrate_interval(
    lower_pred: Values,
    upper_pred: Values,
    target: Values,
    censoring: Values = None,
    *,
    alpha: float = 0.1,
    lower_limit: Values = None,
    upper_limit: Values = None,
) -> IntervalCalibration:
    """Calibrate two predicted latent quantiles, such as α/2 and 1 − α/2, on held-out rows.

    A new row's interval then holds its latent value with probability at least 1 − α, provided that
    the rows are exchangeable, limits included. Limits are those of every row, censored or not.
    They decide which rows are censored, and codes are only checked against them.
    """
    alpha = checked_level(alpha)
    limits = {
        "lower_limit": -math.inf if lower_limit is None else rounded_like(target, lower_limit),
        "upper_limit": math.inf if upper_limit is None else rounded_like(target, upper_limit),
    }
    predictions = {"lower_pred": lower_pred, "upper_pred": upper_pred}
    x = calibration_rows("target", target, censoring, **predictions, **limits)
    floor, ceiling = x["lower_limit"], x["upper_limit"]
    precision = recorded_precision(x["target"], *limits.values())
    y = x["target"].clip(floor, ceiling)
    left, right = at_most(y, floor, precision), at_most(ceiling, y, precision)
    rules = (
        _ORDERED_LIMITS,
        fixed_rule(np.isinf(y), "be finite or beyond a limit", "target"),
        _censored_at("lower_limit", (x["censoring"] == -1) & ~left),
        _censored_at("upper_limit", (x["censoring"] == 1) & ~right),
    )
    enforce(rules, x)

    # No end passes the opposite limit, so a censored row can be missed on one side only.
    low, high = _uncrossed(x)
    scores = np.maximum(np.where(right, -np.inf, low - y), np.where(left, -np.inf, y - high))
    margin = inner_margin = conformal_margin(scores, alpha)
    if margin < 0:
        # Rows far beyond a limit are covered at any margin. Were that surplus spent on narrowing
        # the other intervals, heavy censoring would shrink them to points.
        inner = np.broadcast_to(_centred_inside(low, high, floor, ceiling), scores.shape)
        inner_margin = np.clip(conformal_margin(scores[inner], alpha), margin, 0)
    widest = {"lower_limit": floor.min(initial=np.inf), "upper_limit": ceiling.max(initial=-np.inf)}
    by_row = tuple(name for name in limits if x[name].ndim)
    overhang = 0.0, 0.0
    if y.dtype != precision:
        overhang = (y - floor)[left].max(initial=0), (ceiling - y)[right].max(initial=0)
    return IntervalCalibration(margin, inner_margin, widest, by_row, precision, overhang)


def _uncrossed(x: Arguments) -> tuple[NDArray, NDArray]:
    pair = x["lower_pred"], x["upper_pred"]
    return np.minimum(*pair), np.maximum(*pair)


def _centred_inside(low: NDArray, high: NDArray, floor: NDArray, ceiling: NDArray) -> NDArray:
    """The centre of a half line is its end."""
    centre = np.where(np.isinf(low), high, np.where(np.isinf(high), low, low / 2 + high / 2))
    return (floor < centre) & (centre < ceiling)


def _censored_at(limit: str, bad: NDArray) -> Rule:
    requirement = f"be at its {limit} where it is censored (give every row's limit)"
    return fixed_rule(bad, requirement, "target", limit)
