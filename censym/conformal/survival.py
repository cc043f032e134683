"""Lower bounds on right-censored survival times."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from .._calls import Values
from .._checks import enforce, non_negative, positive
from ._margins import WeightedMargin, checked_level, conformal_margin, lowered, quietly, rounded_up
from ._rows import as_result, at_most, calibration_rows, common_rows, fixed_rule, recorded_precision


@dataclass(frozen=True)
class SurvivalCalibration:
    """What `calibrate_survival` found. No bound exceeds `cutoff`."""

    _margin: np.floating | WeightedMargin
    cutoff: np.floating

    @quietly
    def predict(self, y_pred: Values, *, weights: Values = None) -> Values:
        """Lower bounds on new rows' survival times. Weights given by row are needed again."""
        if (weights is None) == isinstance(self._margin, WeightedMargin):
            raise ValueError("give weights here if, and only if, they were calibrated by row")
        given = {"y_pred": y_pred, "cutoff": self.cutoff}
        if isinstance(self._margin, WeightedMargin):
            given["weights"] = weights
            x = common_rows(given)
            enforce((positive("weights"),), x)
            margin: Any = self._margin(x["weights"])
        else:
            x, margin = common_rows(given), self._margin
        bound = lowered(x["y_pred"], rounded_up(margin))
        return as_result(bound.clip(0, self.cutoff), x, given)


@quietly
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
    alpha = checked_level(alpha)
    follow_up = {"censoring_time": censoring_time, "cutoff": cutoff, "weights": weights}
    missing = [name for name, value in follow_up.items() if value is None]
    if len(missing) == len(follow_up):
        follow_up = {"censoring_time": math.inf, "cutoff": math.inf, "weights": 1}
    elif missing:
        raise ValueError(
            f"censoring_time, cutoff and weights go together, but got no {' or '.join(missing)}; "
            "weights=1 states that censoring does not depend on the covariates"
        )
    x = calibration_rows("time", time, censoring, y_pred=y_pred, **follow_up)
    if x["cutoff"].ndim:
        raise ValueError(f"cutoff must be one number, but is {list(x['cutoff'].shape)}")
    t, w = x["time"], x["weights"]
    precision = recorded_precision(t, follow_up["censoring_time"], follow_up["cutoff"])
    followed = np.broadcast_to(at_most(x["cutoff"], x["censoring_time"], precision), t.shape)
    rules = (
        fixed_rule((t < 0) | (t == np.inf), "be finite and not negative", "time"),
        fixed_rule(x["censoring"] == -1, "be 0 (exact) or 1 (right-censored)", "censoring"),
        non_negative("censoring_time"),
        positive("cutoff"),
        fixed_rule(followed & ((w <= 0) | (w == np.inf)), "be positive and finite", "weights"),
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
    scores = np.where(at_most(x["cutoff"], t, precision), outlived, x["y_pred"] - t)[followed]
    margin = (
        WeightedMargin(scores, w[followed], alpha) if w.ndim else conformal_margin(scores, alpha)
    )
    return SurvivalCalibration(margin, x["cutoff"].flat[0])
