"""The flank of a noise: a stretch that leads away from the mode, relative to its first point.

Far out, the density and every probability underflow. How much the density drops along a stretch,
and the stretch's mass over the density at its start, do not. A flank may start up to ½ before the
mode.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import sympy as sp
from sympy import Eq, Expr, Integral, log, oo

from .engine.algebra import t
from .engine.formula import Formula, Regime
from .engine.graph import Argument, Step, Where
from .likelihood import Noise
from .scales import DOWN, UP, Spread, positive_scale, positive_width, real_z, side

z = Argument("z", -0.25, 0.25)
span = Argument("span", 0, 0.25, 1.5, 400, differentiable=False)
unit = Argument("unit", 0.25, differentiable=False)

depth = Step("depth", side * z)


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


def endless(*sides: dict[Expr, int]) -> list[dict[Expr, Expr]]:
    return [{**case, span: oo} for case in sides]


class FlankFormulas(NamedTuple):
    drop: Formula
    log_length: Formula


def flank_formulas(
    noise: Noise, forms: Callable[[Expr], Flank], spread: Spread, suffix: str
) -> FlankFormulas:
    """The drop and the mass of a stretch whose length, unlike `z`, is not standardised."""
    width, empty = Step("width", spread.standardise(span)), Step("empty", Eq(span, 0))
    flank, end = forms(width), z + side * span / spread.scale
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
    return FlankFormulas(drop, log_length)
