"""The continuous ranked probability score of a censored Gaussian forecast."""

import math

from torch import Tensor

from .._checks import Rule, below, positive
from ._batch import Loss, Prediction, predicted

_RULES: tuple[Rule, ...] = (below("lower_limit", "upper_limit"),)


class CensoredCRPSLoss(Loss):
    """The CRPS of the recorded value, a proper score that outliers pull on less than a likelihood.

    `y_pred` is `(mean, log_var)` of the latent Gaussian. The score needs the limits of every row,
    censored or not, so it takes those in place of codes.
    """

    def forward(
        self,
        y_pred: Prediction,
        target: Tensor,
        *,
        lower_limit: Tensor | float | None = None,
        upper_limit: Tensor | float | None = None,
        mask: Tensor | None = None,
        weights: Tensor | None = None,
        var: Tensor | float | None = None,
        log_var: Tensor | float | None = None,
        log_scale: Tensor | float | None = None,
    ) -> Tensor:
        """The loss of a pair, or of a location with `var`, `log_var` or `log_scale`."""
        if lower_limit is None and upper_limit is None:
            raise ValueError(
                "give lower_limit, upper_limit or both: without them the CRPS is biased under "
                "censoring (use inf for a side that has no limit)"
            )
        suffix, model = predicted(y_pred, "log_var", var, log_var, log_scale)
        limits = {
            "lower_limit": -math.inf if lower_limit is None else lower_limit,
            "upper_limit": math.inf if upper_limit is None else upper_limit,
        }
        arguments = {"target": target, **model, **limits}
        rules = (*_RULES, positive("var")) if "var" in model else _RULES
        return self._loss(f"scoring.crps_{suffix}", rules, arguments, mask, weights)
