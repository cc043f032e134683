"""Smallest-extreme-value noise, and on the axis of log time the Weibull AFT model.

The cumulative hazard is exp(z). A window's probability is that of reaching it, exp(−exp(a)), times
that of an event under the hazard Δ = exp(b) − exp(a) that it adds, 1 − exp(−Δ).
"""

import sympy as sp
from sympy import Expr, Integral, exp, log, oo

from .engine.algebra import t
from .engine.formula import Formula, Precision, Regime, Special
from .engine.graph import Argument, Step, Where, log1p
from .exponential import REACH, average
from .likelihood import HalfLine, Noise, likelihoods
from .scales import LINE, LOG_TIME, Window, real_z

#: exp(−exp(z)) underflows beyond this.
UPPER_REACH = 7


def _density(z: Expr) -> Expr:
    return exp(z - exp(z))


def _cdf(z: Expr) -> Expr:
    return 1 - exp(-exp(z))


def _hazard(z: Expr) -> Step:
    return Step("hazard", exp(z))


_z = sp.Symbol("z")


class _Finite(Special):
    """z, or 0 in place of ∞, so that exp(z) − z is not ∞ − ∞."""

    title = "finite"
    parameters = (_z,)
    probes = ((-1,), (1,))
    cases = ({_z: real_z},)

    @classmethod
    def definition(cls, n: int, z: Expr) -> Expr:
        return z

    @classmethod
    def partials(cls, n: int, z: Expr) -> list[Expr]:
        return [1]

    @classmethod
    def routine(cls, size: int, precision: Precision, z: Expr) -> list[Expr]:
        return [Where(z < oo, z, 0)]


def _exact(z: Expr) -> Expr:
    return _hazard(z) - _Finite.member(0, z)


def _event_nll() -> Formula:
    z = Argument("z", -1, 1, 8)
    half = Step("half", _hazard(z) / 2)
    return Formula(
        "event_nll",
        "−log(1 − exp(−exp(z))): the surprise of an event under a cumulative hazard of exp(z).",
        (z,),
        valid=sp.true,
        definition=-log(Integral(_density(t), (t, -oo, z))),
        regimes=[
            Regime("certain", z > UPPER_REACH, sp.S.Zero, "Survival underflows.", [{z: oo}]),
            Regime(
                "likely",
                z > log(2),
                -log1p(-Step("survival", exp(-_hazard(z)))),
                "Survival is small.",
            ),
            Regime(
                "rare",
                sp.true,
                half - z - log(average(0, half)),
                "The hazard is a factor, and may underflow.",
            ),
        ],
        coordinates={z: real_z},
    )


event_nll = _event_nll()


def _half_line(row: HalfLine) -> list[Regime]:
    z, left = row.at.z, Step("left", row.side < 0)
    certain = (left & (z > UPPER_REACH)) | (~left & (z < -REACH))
    right_case, left_case = row.cases
    return [
        Regime("certain", certain, sp.S.Zero, "The excluded tail underflows.", row.certain),
        Regime("left", left, event_nll(z), "An event has happened.", [left_case]),
        Regime("right", sp.true, _hazard(z), "The cumulative hazard itself.", [right_case]),
    ]


def _window(w: Window) -> list[Regime]:
    a, b, narrow = w.a.z, w.b.z, Step("narrow", w.width <= 2)
    open_below = Step("open_below", (a < -REACH) & (w.width > REACH))
    open_above = Step("open_above", ~narrow & (b > UPPER_REACH))
    # With two ends in play, all is measured from one, so that rounding cannot change the width.
    start, mid = Step("start", b - w.width), Step("middle", b - w.half)
    # In a narrow window Δ = exp(mid) · width · sinh(half)/half.
    sinhc = average(0, w.half)
    log_added = mid + Step("log_span", log(w.span)) - w.spread.log_scale + log(sinhc)
    half_added = Step("half_added", _hazard(mid) * w.half * sinhc)
    cosh = sinhc + w.half * average(1, w.half)
    log_added_when_wide = b + log1p(-Step("decay", exp(-w.width)))
    return [
        Regime(
            "slight",
            narrow & (w.width * exp(b) <= 2),
            _hazard(mid) * cosh - log_added - log(average(0, half_added)),
            "Δ is a factor, and the rest is even in the width.",
        ),
        Regime(
            "narrow",
            narrow,
            _hazard(start) + event_nll(Step("log_added", log_added)),
            "Δ as a product.",
        ),
        Regime(
            "unbounded",
            open_below & open_above,
            sp.S.Zero,
            "Both excluded tails underflow.",
            w.unbounded,
        ),
        Regime(
            "open_above",
            open_above,
            _hazard(a),
            "An event in the window is certain.",
            [{w.upper: oo}],
        ),
        Regime(
            "open_below",
            open_below,
            event_nll(b),
            "No hazard precedes the window.",
            [{w.lower: w.axis.start}],
        ),
        Regime(
            "wide",
            sp.true,
            _hazard(start) + event_nll(Step("log_added", log_added_when_wide)),
            "Δ through its logarithm.",
        ),
    ]


NOISE = Noise(_density, _cdf, _exact, _half_line, _window, REACH, is_symmetric=False)

MODULES = {
    "extreme_value": [event_nll, *likelihoods(NOISE, LINE)],
    "weibull": likelihoods(NOISE, LOG_TIME),
}
