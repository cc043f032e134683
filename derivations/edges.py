"""Quantities at one bound: the mass beyond it, and the rates at which moving it changes things.

Moving a bound changes an expectation only through what happens at that bound (Leibniz's rule).
These one-point forms keep their digits where a derivative taken across the whole window would not.
"""

from collections.abc import Callable

import sympy as sp
from sympy import Abs, Expr, Integral, log, oo

from .engine.algebra import t
from .engine.formula import Formula, Regime
from .engine.graph import Argument, Step
from .gaussian import REACH, Phi, cumulative_hazard, hazard, log_sqrt_2pi, phi, survival
from .rounding import Score
from .scales import DOWN, LINE, SCALE, UP, loc, real_loc, real_z, scale, side, standardise

bound = Argument("bound", -20, -2, 0.5, 21)

#: The bound in standard deviations outward: as evaluated, and as it appears in definitions.
EDGE, z = standardise("z", bound, side=side), Step("z", side * (bound - loc) / scale)
SIDES = [UP, DOWN]
COORDINATES = {bound: LINE.at(real_z), loc: real_loc, **SCALE.coordinates}

#: The latent density at the bound.
DENSITY = Step("density", survival(EDGE) * hazard(EDGE) / scale)

tail_mass = Formula(
    "tail_mass",
    "The probability that the latent value is above the bound (side 1) or below it (side −1).",
    (bound, side, loc, scale),
    valid=sp.true,
    definition=Integral(phi(t), (t, z, oo)),
    closed_form=Phi(-z),
    regimes=[
        Regime("never", EDGE.z > REACH, sp.S.Zero, "The tail underflows.", [{z: oo}]),
        Regime("surely", EDGE.z < -REACH, sp.S.One, "The other tail underflows.", [{z: -oo}]),
        Regime("tail", sp.true, survival(EDGE), "Accurate in both tails."),
    ],
    coordinates=COORDINATES,
)


def _log_hazard() -> Formula:
    point = Argument("z", -2, 1)
    at = Score(point)
    return Formula(
        "log_hazard",
        "log(φ(z)/Q(z)).",
        (point,),
        valid=sp.true,
        definition=log(phi(point) / Integral(phi(t), (t, point, oo))),
        regimes=[
            Regime(
                "below",
                point < 0,
                cumulative_hazard(at) - point**2 / 2 - log_sqrt_2pi,
                "The hazard itself underflows.",
            ),
            Regime("above", sp.true, log(hazard(at)), "The terms of the other form would cancel."),
        ],
        coordinates={point: real_z},
        order=1,
    )


log_hazard = _log_hazard()


def at_edge(name: str, summary: str, factor: Expr) -> Formula:
    """The latent density at a bound, times a factor that grows no faster than a power of z."""
    vanishing = Regime(
        "remote", Abs(EDGE.z) > REACH, sp.S.Zero, "The density underflows.", [{z: oo}, {z: -oo}]
    )
    return Formula(
        name,
        summary,
        (bound, side, loc, scale),
        valid=sp.true,
        definition=phi(z) / scale * factor,
        regimes=[vanishing, Regime("near", sp.true, DENSITY * factor, "A product.", SIDES)],
        coordinates=COORDINATES,
        order=1,
    )


edge_density = at_edge("edge_density", "The latent density at a bound.", sp.S.One)


def outward(rate: Callable[..., Expr], lower: Expr, upper: Expr, *args: Expr) -> dict[Expr, Expr]:
    """The slopes in both bounds, from the `rate` of change as a bound moves outward."""
    return {lower: -rate(lower, -1, *args), upper: rate(upper, 1, *args)}


MODULES = {"edges": [tail_mass, log_hazard, edge_density]}
