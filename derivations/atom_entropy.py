"""An atom's share of the entropy, relative to the density at its bound."""

import sympy as sp
from sympy import Abs, Expr, log

from .engine.fitting import fit
from .engine.formula import Precision, Special
from .engine.graph import Step, Where
from .gaussian import Phi, cumulative_hazard, excess, hazard, phi, survival
from .rounding import Score

u = sp.Symbol("u")


def _likely_surprisal(q: Expr) -> Expr:
    return -(1 - q) * log(1 - q) / q


class AtomEntropy(Special):
    """G(u) = −Q(u) log Q(u) / φ(u) and its slope. It runs smoothly from 1/|u| to u/2.

    For u < 0 both −log Q and φ underflow, so their common factor Q(|u|) is taken out of a fit.
    """

    title = "atom_entropy"
    parameters = (u,)
    sizes = (1, 2)
    probes = tuple((x,) for x in (-12, -4, -1.5, -0.6, -0.1, 0, 0.7, 3, 30))
    cases = tuple({u: sign * sp.Symbol("u", positive=True)} for sign in (1, -1))

    @classmethod
    def label(cls, n: int) -> str:
        return ("atom_entropy", "atom_entropy_slope", "atom_entropy_curvature")[n]

    @classmethod
    def definition(cls, n: int, at: Expr) -> Expr:
        mass = Phi.meaning(-u)
        return (-mass * log(mass) / phi.meaning(u)).diff(u, n).xreplace({u: at})

    @classmethod
    def partials(cls, n: int, u: Expr) -> list[Expr]:
        return [cls.member(n + 1, u)]

    @classmethod
    def routine(cls, size: int, precision: Precision, u: Expr) -> list[Expr]:
        outer, below = Score(Step("distance", Abs(u))), Step("below", u < 0)
        fitted = fit("likely_surprisal", _likely_surprisal, (0, sp.S.Half), precision)
        mass, rate = survival(outer), hazard(outer)
        value = Step("value", Where(below, fitted(mass), cumulative_hazard(outer)) / rate)
        overshoot = Where(below, mass * rate / (1 - mass) - u, excess(1, outer))
        return [value, 1 - value * Step("overshoot", overshoot)][:size]
