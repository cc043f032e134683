"""Moments of the recorded value, and of the latent value given that it is inside the window."""

from dataclasses import replace

import sympy as sp
from sympy import Expr, exp

from .edges import tail_mass
from .engine.algebra import t
from .engine.graph import Step
from .gaussian import LongWindowMoments
from .law import WINDOW, Integrals, Layout, layouts, layouts_for_ratios, quantity, tidy, x
from .scales import loc, scale


def mean(law: Integrals) -> Expr:
    return law.of_value(lambda y: y)


def _central(law: Integrals, k: int) -> Expr:
    """The kth central moment of the recorded value."""
    centre = Step("m", mean(law))
    return Step(f"mu_{k}", law.of_value(lambda y: (y - centre) ** k))


def _raw(layout: Layout, k: int) -> Expr:
    """E (X − origin)ᵏ, with any constant part kept apart so that cumulants can cancel it."""
    moment = sp.expand(layout.of_x((x - layout.origin_x) ** k) / layout.share)
    constant, rest = moment.as_coeff_Add()
    return layout.share * (constant + (Step(f"raw{k}", tidy(rest)) if rest else 0))


def _cumulant(layout: Layout, k: int) -> Expr:
    """The kth cumulant of X, over the layout's share."""
    cumulants: list[Expr] = []
    for n in range(1, k + 1):
        lower_orders = (
            sp.binomial(n - 1, j) * cumulant * _raw(layout, n - 1 - j)
            for j, cumulant in enumerate(cumulants)
        )
        cumulants.append(_raw(layout, n) - sum(lower_orders))
    value = tidy(cumulants[-1] / layout.share)
    return value if value.is_Atom else Step(f"cumulant{k}", value)


def _standardised_cumulant(layout: Layout, k: int) -> Expr:
    """κₖ / κ₂^(k/2). The share comes out as a power, which stays finite after it underflows."""
    growth = Step("growth", exp(layout.surprisal * (k - 2) / 2)) if layout.surprisal else 1
    shape = Step("shape", _cumulant(layout, k) / _cumulant(layout, 2) ** sp.Rational(k, 2))
    return WINDOW.side**k * shape * growth


def _in_square_units(layout: Layout, size: Expr) -> Expr:
    """One length at a time, since its square can overflow where the product does not."""
    return layout.length * Step("stretched", layout.length * size)


def _truncated_mean(law: Integrals) -> Expr:
    return law.given_inside(loc + scale * t)


def _inner_mean(layout: Layout) -> Expr:
    return Step("inner_mean", layout.given_inside(x))


def _inner_variance(layout: Layout) -> Expr:
    return Step("inner_variance", layout.given_inside(x**2) - _inner_mean(layout) ** 2)


def _about_the_middle(narrow: Layout) -> Layout:
    middle = Step("middle", (WINDOW.near + WINDOW.far) / 2)
    return replace(narrow, origin=middle, origin_x=sp.S.Zero)


def _balanced(narrow: Layout) -> Layout:
    """A narrow window whose atoms weigh about the same, so that its mean is near the middle."""
    return replace(
        _about_the_middle(narrow),
        name="balanced",
        reason="A series about the midpoint, which is also near the mean.",
        condition=narrow.condition & (WINDOW.mid < sp.S.Half),
        density=narrow.share * narrow.density,
        share=sp.S.One,
        surprisal=sp.S.Zero,
    )


_FOR_SHAPE = {
    "balanced": _balanced(layouts(LongWindowMoments)["narrow"]),
    **layouts_for_ratios(LongWindowMoments),
}

MEAN = quantity(
    "mean",
    "The mean of the recorded value.",
    mean,
    lambda layout: layout.recorded(layout.origin_x + _raw(layout, 1)),
    edge=lambda bound, side, *law: side * tail_mass(bound, side, *law),
)
VARIANCE = quantity(
    "variance",
    "The variance of the recorded value.",
    lambda law: _central(law, 2),
    lambda layout: _in_square_units(layout, Step("spread", layout.share * _cumulant(layout, 2))),
)
SKEWNESS = quantity(
    "skewness",
    "The skewness of the recorded value.",
    lambda law: _central(law, 3) / _central(law, 2) ** sp.Rational(3, 2),
    lambda layout: _standardised_cumulant(layout, 3),
    regimes=_FOR_SHAPE,
    order=1,
)
KURTOSIS = quantity(
    "kurtosis",
    "The excess kurtosis of the recorded value.",
    lambda law: _central(law, 4) / _central(law, 2) ** 2 - 3,
    lambda layout: _standardised_cumulant(layout, 4),
    regimes=_FOR_SHAPE,
    order=1,
)
TRUNCATED_MEAN = quantity(
    "truncated_mean",
    "The mean of the latent value, given that it is between the bounds.",
    _truncated_mean,
    lambda layout: layout.recorded(_inner_mean(layout)),
    regimes={**layouts_for_ratios(), "narrow": _about_the_middle(layouts()["narrow"])},
    order=1,
)
TRUNCATED_VARIANCE = quantity(
    "truncated_variance",
    "The variance of the latent value, given that it is between the bounds.",
    lambda law: law.given_inside((loc + scale * t - Step("m", _truncated_mean(law))) ** 2),
    lambda layout: _in_square_units(layout, _inner_variance(layout)),
    regimes=layouts_for_ratios(LongWindowMoments),
    order=1,
)

MODULES = {
    "moments": [MEAN, VARIANCE],
    "shape": [SKEWNESS, KURTOSIS],
    "truncated": [TRUNCATED_MEAN, TRUNCATED_VARIANCE],
}
