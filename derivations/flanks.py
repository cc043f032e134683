"""The flank of a noise: a stretch that leads away from the mode, relative to its first point.

Far out, the density and every probability underflow. How much the density drops along a stretch,
and the stretch's mass over the density at its start, do not. A flank may start up to ½ before the
mode.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import sympy as sp
from sympy import Eq, Expr, Integral, exp, log, oo

from . import extreme_value_noise, logistic_noise, normal_noise
from .engine.algebra import t
from .engine.fitting import fit
from .engine.formula import Formula, Precision, Regime, Special
from .engine.graph import Argument, Step, Where, log1p
from .exponential import REACH, average
from .gaussian import WindowMoments, hazard
from .likelihood import Noise
from .rounding import Score
from .scales import Spread, positive_scale, positive_width, real_z

z = Argument("z", -0.25, 0.25)
side = Argument("side", -1, 1, differentiable=False)
span = Argument("span", 0, 0.25, 1.5, 400, differentiable=False)
unit = Argument("unit", 0.25, differentiable=False)

UP, DOWN = {side: 1}, {side: -1}
depth = Step("depth", side * z)

_w = sp.Symbol("w")


def _event_over_w(w: Expr) -> Expr:
    return (1 - exp(-w)) / w


class Decay(Special):
    """1 − exp(−w) and exp(−w) for w ≥ 0. Near 0, where the first cancels, it is a fit."""

    title = "decay"
    parameters = (_w,)
    sizes = (2,)
    probes = tuple((w,) for w in (1e-9, 0.1, 0.25, 0.4, 0.49, 0.6, 30))
    cases = ({_w: positive_width},)

    @classmethod
    def label(cls, n: int) -> str:
        return ("lost", "kept")[n]

    @classmethod
    def definition(cls, n: int, w: Expr) -> Expr:
        return (1 - exp(-w), exp(-w))[n]

    @classmethod
    def partials(cls, n: int, w: Expr) -> list[Expr]:
        return [(-1) ** n * cls.member(1, w)]

    @classmethod
    def routine(cls, size: int, precision: Precision, w: Expr) -> list[Expr]:
        kept, half = Step("kept", exp(-w)), sp.S.Half
        return [
            Where(w < half, w * fit("lost", _event_over_w, (0, half), precision)(w), 1 - kept),
            kept,
        ]


@dataclass(frozen=True)
class Flank:
    """Stable forms for the stretch from `z` to `z + side · width`, given its width."""

    #: log f(start) − log f(end).
    drop: Expr
    #: The logarithm of the average of f / f(start), for a width up to 1 where `is_narrow` holds.
    is_narrow: Expr
    log_average: Expr
    #: The logarithm of the integral of f / f(start), for the other widths.
    log_integral: list[Regime]


def _endless(*sides: dict[Expr, int]) -> list[dict[Expr, Expr]]:
    return [{**case, span: oo} for case in sides]


def normal_flank(width: Expr) -> Flank:
    half, end = Step("half", width / 2), Step("end", depth + width)
    mid = Step("mid", depth + half)
    drop, log_mills = Step("drop", width * mid), -log(hazard(Score(depth)))
    far_share = Step("decay", exp(-drop)) * hazard(Score(depth)) / hazard(Score(end))
    return Flank(
        drop,
        width * end <= WindowMoments.limit,
        log(WindowMoments.member(0, mid, half)) - half * (depth + half / 2),
        [
            Regime("open", drop > REACH, log_mills, "Mills' ratio.", _endless(UP, DOWN)),
            Regime(
                "wide",
                sp.true,
                log_mills + log1p(-Step("far_share", far_share)),
                "The same, less the share beyond the far end.",
                [UP, DOWN],
            ),
        ],
    )


def logistic_flank(width: Expr) -> Flank:
    """F(start)/F(end) = 1 − (1 − F(start)) (1 − exp(−width)) carries all that depends on z."""
    half, beyond = Step("half", width / 2), logistic_noise.cdf(-depth)
    log_ratio = Step("log_ratio", log1p(-Step("gain", beyond * Decay.member(0, width))))
    return Flank(
        width + 2 * log_ratio,
        sp.true,
        log(average(0, half)) - half - log_ratio,
        [
            Regime("open", width > REACH, -log1p(-beyond), "1/F at the start.", _endless(UP, DOWN)),
            Regime(
                "wide",
                sp.true,
                log1p(-Decay.member(1, width)) - log_ratio,
                "(1 − exp(−width)) F(end)/F(start).",
                [UP, DOWN],
            ),
        ],
    )


def extreme_value_flank(width: Expr) -> Flank:
    """In terms of Δ, the cumulative hazard that the stretch adds."""
    top = Step("top", z + Step("rises", (1 + side) / 2) * width)
    added = Step("added", Step("hazard", exp(top)) * Decay.member(0, width))
    half, half_added = Step("half", width / 2), Step("half_added", added / 2)
    half_hazard = Step("half_hazard", exp(z) / 2)
    return Flank(
        side * (added - width),
        added <= 2,
        side * (half - half_added) + log(average(0, half)) + log(average(0, half_added)),
        [
            Regime(
                "open_below",
                (side < 0) & (width > REACH),
                half_hazard + log(average(0, half_hazard)),
                "Δ is all the hazard up to the start.",
                _endless(DOWN),
            ),
            Regime(
                "below",
                side < 0,
                log1p(-Decay.member(1, width)) + half_added + log(average(0, half_added)),
                "(1 − exp(−width)) (exp(Δ) − 1)/Δ, since Δ may underflow.",
                [DOWN],
            ),
            Regime("open_above", added > REACH, -z, "An event is certain.", _endless(UP)),
            Regime(
                "above",
                sp.true,
                log1p(-Step("survival", exp(-added))) - z,
                "The chance of an event, over the hazard at the start.",
                [UP],
            ),
        ],
    )


FLANKS: dict[Noise, Callable[[Expr], Flank]] = {
    normal_noise.NOISE: normal_flank,
    logistic_noise.NOISE: logistic_flank,
    extreme_value_noise.NOISE: extreme_value_flank,
}


def flank_formulas(noise: Noise, spread: Spread, suffix: str) -> tuple[Formula, Formula]:
    """The drop and the mass of a stretch whose length, unlike `z`, is not standardised."""
    width, empty = Step("width", spread.standardise(span)), Step("empty", Eq(span, 0))
    flank, end = FLANKS[noise](width), z + side * span / spread.scale
    coordinates = {z: real_z, span: positive_scale * positive_width, **spread.coordinates}
    nothing = Regime("empty", empty, sp.S.Zero, "The density may overflow.", [{span: 0}])
    drop = Formula(
        f"drop{suffix}",
        "How much the log density falls over `span`, from z in the direction `side`.",
        (z, side, span, *spread.arguments),
        valid=sp.true,
        definition=log(noise.density(z)) - log(noise.density(end)),
        regimes=[nothing, Regime("any", sp.true, flank.drop, "Nothing cancels.", [UP, DOWN])],
        coordinates=coordinates,
    )
    mass = side * Integral(noise.density(t), (t, z, end))
    log_size = spread.log_scale - Step("log_unit", log(unit))
    log_length = Formula(
        f"log_length{suffix}",
        "The logarithm of that stretch's mass over the density at z, in multiples of `unit`.",
        (z, side, span, unit, *spread.arguments),
        valid=sp.true,
        definition=Where(empty, 0, log(spread.scale * mass / (unit * noise.density(z)))),
        regimes=[
            nothing,
            Regime(
                "narrow",
                Eq(span, unit) & flank.is_narrow,
                flank.log_average,
                "The scale drops out, and leaves nothing in a derivative to cancel.",
                [{**case, unit: span} for case in (UP, DOWN)],
            ),
            *(replace(r, stable=log_size + r.stable) for r in flank.log_integral),
        ],
        coordinates={**coordinates, unit: sp.Symbol("unit", positive=True)},
    )
    return drop, log_length
