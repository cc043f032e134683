"""The likelihood functions that the module of each noise offers."""

from ._calls import Derivatives, Values, call, derivative_outputs, results
from ._checks import known_codes, not_above, positive

_CODED = (positive("scale"), known_codes)
_INTERVAL = (positive("scale"), not_above("lower", "upper"))


class Likelihood:
    """Of reports about Z = loc + scale · noise."""

    def __init__(self, noise: str) -> None:
        self._coded, self._interval = f"{noise}.nll", f"{noise}.interval_nll"
        self._of_coded, self._of_interval = map(derivative_outputs, (self._coded, self._interval))

    def nll(self, y: Values, loc: Values, scale: Values, censoring: Values = 0) -> Values:
        """The negative log-likelihood of the report Z = y (code 0), Z ≥ y (1) or Z ≤ y (−1)."""
        return call(self._coded, _CODED, y=y, censoring=censoring, loc=loc, scale=scale)

    def nll_derivatives(
        self, y: Values, loc: Values, scale: Values, censoring: Values = 0
    ) -> Derivatives:
        """`nll` with its gradient and Hessian in (loc, scale)."""
        arguments = {"y": y, "censoring": censoring, "loc": loc, "scale": scale}
        return Derivatives(*results(self._coded, self._of_coded, _CODED, arguments))

    def interval_nll(self, lower: Values, upper: Values, loc: Values, scale: Values) -> Values:
        """−log P(lower < Z < upper), or the `nll` of an exact value where the bounds are equal."""
        return call(self._interval, _INTERVAL, lower=lower, upper=upper, loc=loc, scale=scale)

    def interval_nll_derivatives(
        self, lower: Values, upper: Values, loc: Values, scale: Values
    ) -> Derivatives:
        """`interval_nll` with its gradient and Hessian in (loc, scale)."""
        arguments = {"lower": lower, "upper": upper, "loc": loc, "scale": scale}
        return Derivatives(*results(self._interval, self._of_interval, _INTERVAL, arguments))
