"""Logistic noise, and on the axis of log time the log-logistic AFT model."""

import sympy as sp
from sympy import Abs, Expr, exp, log

from .engine.elementary import log1p_deficit
from .engine.fitting import fit
from .engine.formula import Precision, Regime, Special
from .engine.graph import Step, Where, log1p
from .exponential import REACH, average
from .likelihood import HalfLine, Noise, likelihoods
from .scales import LINE, LOG_TIME, Window


def _cdf(z: Expr) -> Expr:
    return 1 / (1 + exp(-z))


def _density(z: Expr) -> Expr:
    return exp(-z) / (1 + exp(-z)) ** 2


def _lean_over_z(z: Expr) -> Expr:
    return (2 * _cdf(z) - 1) / z


_z, _positive = sp.Symbol("z"), sp.Symbol("z", positive=True)
_SURPRISAL, _LEAN, _DENSITY, _SOFTPLUS, _CDF = range(5)


class Logistic(Special):
    """−log f, tanh(z/2), the density f, −log(1 − F) and F, all from exp(−|z|).

    Near 0, where 1 − exp(−|z|) cancels, tanh is a fit.
    """

    title = "logistic"
    parameters = (_z,)
    sizes = (5,)
    probes = tuple((z,) for z in (-30, -1, -0.7, -0.2, 1e-9, 0.45, 0.9, 3, 30))
    cases = ({_z: _positive}, {_z: -_positive})

    @classmethod
    def label(cls, n: int) -> str:
        return ("surprisal", "lean", "density", "softplus", "cdf")[n]

    @classmethod
    def definition(cls, n: int, z: Expr) -> Expr:
        return (-log(_density(z)), 2 * _cdf(z) - 1, _density(z), -log(1 - _cdf(z)), _cdf(z))[n]

    @classmethod
    def partials(cls, n: int, z: Expr) -> list[Expr]:
        lean, density, cdf = (cls.member(k, z) for k in (_LEAN, _DENSITY, _CDF))
        return [(lean, 2 * density, -density * lean, cdf, density)[n]]

    @classmethod
    def routine(cls, size: int, precision: Precision, z: Expr) -> list[Expr]:
        distance, below = Step("distance", Abs(z)), Step("below", z < 0)
        odds = Step("odds", exp(-distance))
        larger = Step("larger", 1 / (1 + odds))
        # The odds are at most 1, so their log1p needs no range reduction.
        logarithm = Step("logarithm", odds - log1p_deficit(odds, precision, up_to_two=True))
        smaller = Step("smaller", odds * larger)
        outer_lean = Step("outer_lean", larger - smaller)
        inner_lean = z * fit("lean", _lean_over_z, (0, 1), precision, power=2)(z)
        return [
            distance + 2 * logarithm,
            Where(distance < 1, inner_lean, Where(below, -outer_lean, outer_lean)),
            smaller * larger,
            Where(below, logarithm, z + logarithm),
            Where(below, smaller, larger),
        ]


def _exact(z: Expr) -> Expr:
    return Logistic.member(_SURPRISAL, z)


def softplus(z: Expr) -> Expr:
    return Logistic.member(_SOFTPLUS, z)


def cdf(z: Expr) -> Expr:
    return Logistic.member(_CDF, z)


def _half_line(row: HalfLine) -> list[Regime]:
    z, depth = row.at.z, Step("depth", row.side * row.at.z)
    right_case, left_case = row.cases
    return [
        Regime("certain", depth < -REACH, sp.S.Zero, "The excluded tail underflows.", row.certain),
        Regime(
            "left", row.side < 0, softplus(-z), "From the same exp(−|z|) as the rest.", [left_case]
        ),
        Regime("right", sp.true, softplus(z), "Accurate in both tails.", [right_case]),
    ]


def _window(w: Window) -> list[Regime]:
    """F(b) − F(a) = F(b) (1 − F(a)) (1 − exp(−width)) = 2 √(f(a) f(b)) sinh(width/2)."""
    a, b = w.a.z, w.b.z
    log_width = Step("log_span", log(w.span)) - w.spread.log_scale
    return [
        Regime(
            "narrow",
            w.width <= 2,
            (_exact(a) + _exact(b)) / 2 - log_width - log(average(0, w.half)),
            "The width is a factor, and the rest is even in it.",
            w.bounded,
        ),
        Regime("unbounded", a < -REACH, sp.S.Zero, "Both excluded tails underflow.", w.unbounded),
        Regime(
            "one_sided",
            (b > REACH) & (w.width > REACH),
            softplus(a),
            "The far end is infinite or out of reach.",
            w.one_sided,
        ),
        Regime(
            "wide",
            sp.true,
            softplus(a) + softplus(-b) - log1p(-Step("decay", exp(-w.width))),
            "Three positive terms.",
            w.bounded,
        ),
    ]


NOISE = Noise(_density, _cdf, _exact, _half_line, _window, REACH)

MODULES = {"logistic": likelihoods(NOISE, LINE), "loglogistic": likelihoods(NOISE, LOG_TIME)}
