"""Split conformal prediction of latent values, calibrated on censored rows.

Predicted quantiles are moved outwards by a margin. A calibration row's score is the least margin
that covers every latent value which its record allows, and the margin is the ⌈(n + 1)(1 − α)⌉-th
smallest score. A new row exchangeable with the others scores higher with probability at most α.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._arrays import common_arrays, describe_shapes, has_tensor, rounded_like
from ._calls import Values
from ._checks import Arguments, Rule, below, enforce, known_codes, non_negative, positive

__all__ = [
    "Interval",
    "IntervalCalibration",
    "SurvivalCalibration",
    "calibrate_interval",
    "calibrate_survival",
]

_ORDERED_LIMITS = below("lower_limit", "upper_limit")

# Infinite predictions, margins and weights meet in arms of `where` that are not taken.
_quietly = np.errstate(over="ignore", invalid="ignore")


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

    @_quietly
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
        x = _rows(given)
        enforce((_ORDERED_LIMITS,), x)
        # The scores say nothing of what lies beyond every calibration row's limits.
        floor = np.maximum(x["lower_limit"], self._widest_limits["lower_limit"])
        ceiling = np.minimum(x["upper_limit"], self._widest_limits["upper_limit"])

        low, high = _uncrossed(x)
        middle = low / 2 + high / 2  # where the ends stop if a negative margin makes them meet
        margin, inner_margin = _rounded_up(self.margin), _rounded_up(self.inner_margin)
        if margin < inner_margin:
            margin = np.where(_centred_inside(low, high, floor, ceiling), inner_margin, margin)
        low = np.fmin(_lowered(low, margin), middle)
        high = np.fmax(-_lowered(-high, margin), middle)
        least, most = floor + self._overhang[0], ceiling - self._overhang[1]
        lower = np.where(_at_most(low, floor, self._precision), -np.inf, np.minimum(low, most))
        upper = np.where(_at_most(ceiling, high, self._precision), np.inf, np.maximum(high, least))
        return Interval(_result(lower, x, given), _result(upper, x, given))


@_quietly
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
    alpha = _level(alpha)
    limits = {
        "lower_limit": -math.inf if lower_limit is None else rounded_like(target, lower_limit),
        "upper_limit": math.inf if upper_limit is None else rounded_like(target, upper_limit),
    }
    predictions = {"lower_pred": lower_pred, "upper_pred": upper_pred}
    x = _calibration_rows("target", target, censoring, **predictions, **limits)
    floor, ceiling = x["lower_limit"], x["upper_limit"]
    precision = _precision(x["target"], *limits.values())
    y = x["target"].clip(floor, ceiling)
    left, right = _at_most(y, floor, precision), _at_most(ceiling, y, precision)
    rules = (
        _ORDERED_LIMITS,
        _rule(np.isinf(y), "be finite or beyond a limit", "target"),
        _censored_at("lower_limit", (x["censoring"] == -1) & ~left),
        _censored_at("upper_limit", (x["censoring"] == 1) & ~right),
    )
    enforce(rules, x)

    # No end passes the opposite limit, so a censored row can be missed on one side only.
    low, high = _uncrossed(x)
    scores = np.maximum(np.where(right, -np.inf, low - y), np.where(left, -np.inf, y - high))
    margin = inner_margin = _margin(scores, alpha)
    if margin < 0:
        # Rows far beyond a limit are covered at any margin. Were that surplus spent on narrowing
        # the other intervals, heavy censoring would shrink them to points.
        inner = np.broadcast_to(_centred_inside(low, high, floor, ceiling), scores.shape)
        inner_margin = np.clip(_margin(scores[inner], alpha), margin, 0)
    widest = {"lower_limit": floor.min(initial=np.inf), "upper_limit": ceiling.max(initial=-np.inf)}
    by_row = tuple(name for name in limits if x[name].ndim)
    overhang = 0.0, 0.0
    if y.dtype != precision:
        overhang = (y - floor)[left].max(initial=0), (ceiling - y)[right].max(initial=0)
    return IntervalCalibration(margin, inner_margin, widest, by_row, precision, overhang)


class _WeightedMargin:
    """The margin as a function of a new row's weight, which counts as that of an infinite score."""

    def __init__(self, scores: NDArray, weights: NDArray, alpha: float) -> None:
        descending = np.argsort(-scores)
        self.alpha = alpha
        self.unit = np.float64(weights.max() if weights.size else 1)  # equal weights sum exactly
        self.margins = np.insert(scores[descending], 0, np.inf)
        self.passed = np.insert(np.cumsum(weights[descending] / self.unit), 0, 0)

    def __call__(self, weights: NDArray) -> NDArray:
        own = weights / self.unit
        spare = _allowed_misses(self.passed[-1] + own, self.alpha) - own
        ranks = np.searchsorted(self.passed[:-1], spare, side="right")
        return self.margins[np.where(own < np.inf, ranks, 0)]


@dataclass(frozen=True)
class SurvivalCalibration:
    """What `calibrate_survival` found. No bound exceeds `cutoff`."""

    _margin: np.floating | _WeightedMargin
    cutoff: np.floating

    @_quietly
    def predict(self, y_pred: Values, *, weights: Values = None) -> Values:
        """Lower bounds on new rows' survival times. Weights given by row are needed again."""
        if (weights is None) == isinstance(self._margin, _WeightedMargin):
            raise ValueError("give weights here if, and only if, they were calibrated by row")
        given = {"y_pred": y_pred, "cutoff": self.cutoff}
        if isinstance(self._margin, _WeightedMargin):
            given["weights"] = weights
            x = _rows(given)
            enforce((positive("weights"),), x)
            margin: Any = self._margin(x["weights"])
        else:
            x, margin = _rows(given), self._margin
        bound = _lowered(x["y_pred"], _rounded_up(margin))
        return _result(bound.clip(0, self.cutoff), x, given)


@_quietly
def calibrate_survival(
    y_pred: Values,
    time: Values,
    censoring: Values = None,
    *,
    alpha: float = 0.1,
    censoring_time: Values = None,
    cutoff: float | None = None,
    weights: Values = None,
) -> SurvivalCalibration:
    """Calibrate a predicted α-quantile of survival time on held-out, right-censored rows.

    A new row then survives at least to its bound with probability at least 1 − α. By default a
    censored row counts as an event at its `time`, which needs no assumption on the censoring.

    Where every row's `censoring_time` is known, the rows followed up to a `cutoff` give a bound
    that is tighter. That takes censoring independent of survival given the covariates x,
    and `weights` proportional to 1 / P(censoring_time ≥ cutoff | x).
    """
    alpha = _level(alpha)
    follow_up = {"censoring_time": censoring_time, "cutoff": cutoff, "weights": weights}
    missing = [name for name, value in follow_up.items() if value is None]
    if len(missing) == len(follow_up):
        follow_up = {"censoring_time": math.inf, "cutoff": math.inf, "weights": 1}
    elif missing:
        raise ValueError(
            f"censoring_time, cutoff and weights go together, but got no {' or '.join(missing)}; "
            "weights=1 states that censoring does not depend on the covariates"
        )
    x = _calibration_rows("time", time, censoring, y_pred=y_pred, **follow_up)
    if x["cutoff"].ndim:
        raise ValueError(f"cutoff must be one number, but is {list(x['cutoff'].shape)}")
    t, w = x["time"], x["weights"]
    precision = _precision(t, follow_up["censoring_time"], follow_up["cutoff"])
    followed = np.broadcast_to(_at_most(x["cutoff"], x["censoring_time"], precision), t.shape)
    rules = (
        _rule((t < 0) | (t == np.inf), "be finite and not negative", "time"),
        _rule(x["censoring"] == -1, "be 0 (exact) or 1 (right-censored)", "censoring"),
        non_negative("censoring_time"),
        positive("cutoff"),
        _rule(followed & ((w <= 0) | (w == np.inf)), "be positive and finite", "weights"),
    )
    enforce(rules, x)
    if t.size and (x["censoring_time"] == t).all() and (x["censoring"] == 0).any():
        raise ValueError(
            "censoring_time repeats time, but for an event it must say when follow-up would have "
            "ended; leave it out if that is not known"
        )

    # A row that outlives the cutoff is covered at any margin. Scoring it up to 0, and not −∞, keeps
    # that surplus from lifting the bounds of rows at high risk to the cutoff.
    outlived = np.minimum(x["y_pred"] - x["cutoff"], 0)
    scores = np.where(_at_most(x["cutoff"], t, precision), outlived, x["y_pred"] - t)[followed]
    margin = _WeightedMargin(scores, w[followed], alpha) if w.ndim else _margin(scores, alpha)
    return SurvivalCalibration(margin, x["cutoff"].flat[0])


def _margin(scores: NDArray, alpha: float) -> np.floating:
    """The ⌈(n + 1)(1 − α)⌉-th smallest of n scores and infinity."""
    padded = np.append(scores, scores.dtype.type(np.inf))
    index = max(scores.size - int(_allowed_misses(padded.size, alpha)), 0)
    padded.partition(index)
    return padded[index]


def _allowed_misses(total: Any, alpha: float) -> NDArray:
    """α · total, and exactly k where α is what k / total or 1 − (total − k) / total rounds to."""
    whole = np.rint(alpha * total)
    is_whole = (whole / total == alpha) | ((total - whole) / total == 1 - alpha)
    return np.where(is_whole, whole, alpha * total)


def _rounded_up(margin: Any) -> Any:
    """A score may have been rounded down, and every row tied with it would then be missed."""
    return np.nextafter(margin, np.inf)


def _lowered(prediction: NDArray, margin: Any) -> NDArray:
    """An infinite margin outweighs an infinite prediction."""
    return np.where(margin < np.inf, prediction - margin, -np.inf)


def _uncrossed(x: Arguments) -> tuple[NDArray, NDArray]:
    pair = x["lower_pred"], x["upper_pred"]
    return np.minimum(*pair), np.maximum(*pair)


def _centred_inside(low: NDArray, high: NDArray, floor: NDArray, ceiling: NDArray) -> NDArray:
    """The centre of a half line is its end."""
    centre = np.where(np.isinf(low), high, np.where(np.isinf(high), low, low / 2 + high / 2))
    return (floor < centre) & (centre < ceiling)


def _precision(recorded: NDArray, *limits: Values) -> type:
    """The type in which a value recorded at a limit equals it, even if it was widened since."""
    narrow = any(getattr(_off_device(limit), "dtype", None) == np.float32 for limit in limits)
    return np.float32 if narrow or (recorded.astype(np.float32) == recorded).all() else np.float64


def _at_most(x: NDArray, y: NDArray, precision: type) -> NDArray:
    return np.asarray(x, precision) <= np.asarray(y, precision)


def _level(alpha: float) -> float:
    if not 0 < alpha < 1:
        raise ValueError(f"alpha must lie strictly between 0 and 1, not {alpha}")
    return float(alpha)


def _rule(bad: NDArray, requirement: str, *names: str) -> Rule:
    return lambda _: (names, requirement, bad)


def _censored_at(limit: str, bad: NDArray) -> Rule:
    requirement = f"be at its {limit} where it is censored (give every row's limit)"
    return _rule(bad, requirement, "target", limit)


def _off_device(value: Values) -> Values:
    if not has_tensor([value]):
        return value
    is_half = value.is_floating_point() and value.itemsize < 4
    return (value.float() if is_half else value).numpy(force=True)


def _rows(given: Mapping[str, Values]) -> dict[str, NDArray]:
    """Arrays of one float type, each a single number or of the one common shape."""
    x = common_arrays({name: _off_device(value) for name, value in given.items()})
    shapes = {name: array.shape for name, array in x.items() if array.ndim}
    if len(set(shapes.values())) > 1:
        raise ValueError(f"the shapes must be equal, but {describe_shapes(shapes)}")
    return x


def _calibration_rows(
    name: str, recorded: Values, censoring: Values, **others: Values
) -> Arguments:
    """One column of complete rows. To drop an incomplete one could break exchangeability."""
    x = _rows({name: recorded, "censoring": 0 if censoring is None else censoring, **others})
    if x[name].ndim == 0 or x[name].shape[1:] not in ((), (1,)):
        raise ValueError(f"{name} must be one column, [N] or [N, 1], but is {list(x[name].shape)}")
    complete = (_rule(np.isnan(array), "not be NaN in calibration", k) for k, array in x.items())
    enforce((*complete, known_codes), x)
    return x


def _result(values: NDArray, x: Arguments, given: Mapping[str, Values]) -> Values:
    """NaN in the rows where an argument is, and a tensor if an argument was one."""
    for array in x.values():
        if np.isnan(array).any():
            values = np.where(np.isnan(array), np.nan, values)
    tensors = [value for value in given.values() if has_tensor([value])]
    if not tensors:
        return values[()]
    import torch

    return torch.as_tensor(values, device=max(tensors, key=torch.Tensor.dim).device)
