"""The continuous ranked probability score ∫ (F(x) − [x ≥ y])² dx of the recorded law."""

from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import Any

from flint import arb, ctx, fmpq

from .jet import Jet
from .likelihood import Extended, below, standardise
from .noise import NORMAL
from .region import antiderivative, decaying_moments, density, relative_density

# Right of the mode, in terms of the survival function s: what is integrated and how fast it falls.
# Φ² is s(−z)² on the left and 1 − s(2 − s) on the right, where the 1 is integrated exactly.
Integrand = tuple[Callable[[Any], Any], int]
_SQUARE: Integrand = (lambda s: s * s, 2)
_SHORTFALL: Integrand = (lambda s: s * (2 - s), 1)


def crps(y: Extended, loc: Jet, scale: Jet, lower: Extended, upper: Extended) -> Extended:
    """Φ² from the lower bound to y, (1 − Φ)² from y to the upper bound, and 1 beyond the bounds."""
    if not isinstance(y, Jet):
        return inf
    if isinstance(lower, Jet) and below(y, lower):
        parts = [(lower - y, lower * 0), _squared_cdf(-upper, -lower, -loc, scale)]
    elif isinstance(upper, Jet) and below(upper, y):
        parts = [(y - upper, upper * 0), _squared_cdf(lower, upper, loc, scale)]
    else:
        parts = [_squared_cdf(lower, y, loc, scale), _squared_cdf(-upper, -y, -loc, scale)]
    (exact_1, rest_1), (exact_2, rest_2) = parts
    return (exact_1 + exact_2) + scale * (rest_1 + rest_2)


def _squared_cdf(start: Extended, end: Jet, loc: Jet, scale: Jet) -> tuple[Jet, Jet]:
    """∫ Φ((x − loc)/scale)² dx from start to end, as an exact length and a multiple of scale."""
    a, b = standardise(start, loc, scale), (end - loc) / scale
    zero = loc.constant(0)
    if b.exact <= 0:
        return zero, _integral(_SQUARE, -b, None if a is None else -a)
    if a is not None and a.exact >= 0:
        return (b - a) * scale, -_integral(_SHORTFALL, a, b)
    left = _integral(_SQUARE, zero, None if a is None else -a)
    return end - loc, left - _integral(_SHORTFALL, zero, b)


def upper_tail(z: arb) -> arb:
    # FLINT overstates what a radius does to erfc far out; |d log erfc/dx| < 2x + 2 for x ≥ 0.
    x = z / arb(2).sqrt()
    return x.mid().erfc() * ((x - x.mid()) * (2 * x + 2)).exp() / 2


@lru_cache(maxsize=4096)
def _quadrature(integrand: Integrand, start: fmpq, width: fmpq | None, precision: int) -> arb:
    function, rate = integrand
    origin = arb(start)
    return decaying_moments(
        NORMAL, lambda t: function(upper_tail(origin + t)), start, 1, width, rate
    )[0]


def _integral(integrand: Integrand, start: Jet, end: Jet | None) -> Jet:
    """The integral from start ≥ 0 to end, with Leibniz's rule for its derivatives."""

    def coefficients(at: Jet) -> list[Any]:
        step = Jet.variable(0, 0, at.order)
        slope = antiderivative(relative_density(NORMAL, at), -density(NORMAL, at.exact))
        survival = step.compose(upper_tail(arb(at.exact)), slope)
        return antiderivative(integrand[0](survival).coefficients()[: at.order])

    if end is not None and end.exact == start.exact:
        # What moves both ends alike cancels here, while it is still exact.
        steps = zip(end.increments, start.increments, coefficients(start), strict=True)
        return sum(((there - here) * c for there, here, c in steps), start.constant(0))
    width = None if end is None else end.exact - start.exact
    total = -start.compose(
        -_quadrature(integrand, start.exact, width, ctx.prec), coefficients(start)
    )
    return total if end is None else total + end.compose(0, coefficients(end))
