"""Negative log-likelihoods of censored targets."""

import math

from torch import Tensor

from .._checks import Rule, positive
from ._batch import (
    BOUNDED_RULES,
    CODED_RULES,
    END,
    START,
    Batch,
    Loss,
    Prediction,
    one_of,
    predicted,
    report,
    unless_bounded,
)
from ._truncation import Window, truncated_kernel, window_rules, with_window

_POSITIVE_VARIANCE = positive("var")


def _time_or_open(name: str) -> Rule:
    requirement = "not be negative, unless it is -inf"
    return lambda x: ((name,), requirement, (x[name] < 0) & (x[name] > -math.inf))


class _LikelihoodLoss(Loss):
    #: The generated module, and what the second of a pair of predictions is.
    _kernels: str
    _paired: str
    _coded_rules: tuple[Rule, ...] = CODED_RULES
    _bounded_rules: tuple[Rule, ...] = BOUNDED_RULES
    _window_rules: tuple[Rule, ...] = window_rules(earliest=-math.inf)

    def forward(
        self,
        y_pred: Prediction,
        target: Tensor,
        censoring: Tensor | None = None,
        lower_bound: Tensor | None = None,
        upper_bound: Tensor | None = None,
        mask: Tensor | None = None,
        weights: Tensor | None = None,
        *,
        var: Tensor | float | None = None,
        log_var: Tensor | float | None = None,
        log_scale: Tensor | float | None = None,
        truncation: Window | None = None,
    ) -> Tensor:
        """The loss of a pair of predictions, or of a location with `var`, `log_var` or `log_scale`.

        `censoring` is 0 for an exact target, 1 for a value of at least the target and −1 for one
        of at most the target. Bounds override both, except in rows where both bounds are NaN.

        `truncation=(lower, upper)` says that a row is in the data only because its value lies
        between the two, as with delayed entry. `None` leaves a side open.
        """
        suffix, model = predicted(y_pred, self._paired, var, log_var, log_scale)
        observed = report(target, censoring, lower_bound, upper_bound)
        has_bounds = lower_bound is not None
        rules = self._bounded_rules if has_bounds else self._coded_rules
        if "var" in model:
            rules = (*rules, _POSITIVE_VARIANCE)
        if truncation is None:
            formula = f"{self._kernels}.{'mixed_nll' if has_bounds else 'nll'}_{suffix}"
            return self._loss(formula, rules, {**observed, **model}, mask, weights)

        batch = Batch({**with_window(observed, truncation), **model}, mask, weights)
        kind, args = truncated_kernel(batch.tensors, has_bounds, truncation[1])
        formula = f"{self._kernels}_truncation.{kind}_{suffix}"
        return batch.loss(formula, self.reduction, (*rules, *self._window_rules), args)


class CensoredGaussianNLLLoss(_LikelihoodLoss):
    """The Tobit negative log-likelihood, constants included.

    `y_pred` is `(mean, log_var)`, or `(mean, var)` with `log_variance=False`.
    """

    _kernels = "normal"

    def __init__(self, reduction: str = "mean", log_variance: bool = True) -> None:
        super().__init__(reduction)
        if not isinstance(log_variance, bool):
            raise TypeError(f"log_variance must be True or False, not {log_variance!r}")
        self.log_variance = log_variance

    @property
    def _paired(self) -> str:  # type: ignore[override]
        return "log_var" if self.log_variance else "var"


class AFTLoss(_LikelihoodLoss):
    """The negative log-likelihood of a time T with log T = loc + scale · noise.

    `y_pred` is `(loc, log_scale)` and `target` is the time itself, which must be positive. The
    likelihood is that of the time, so exact rows include log(target). The noise is normal for the
    `family` "lognormal", logistic for "loglogistic" and smallest extreme value for "weibull",
    whose shape is 1/scale.
    """

    _paired = "log_scale"
    _coded_rules = (*CODED_RULES, positive("target"))
    _bounded_rules = (
        *BOUNDED_RULES,
        unless_bounded(positive("target")),
        _time_or_open("lower_bound"),
        positive("upper_bound"),
    )
    _window_rules = (_time_or_open(START), positive(END), *window_rules(earliest=0))

    def __init__(self, reduction: str = "mean", family: str = "lognormal") -> None:
        super().__init__(reduction)
        self.family = one_of("family", family, ("lognormal", "loglogistic", "weibull"))

    @property
    def _kernels(self) -> str:  # type: ignore[override]
        return self.family
