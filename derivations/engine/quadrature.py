"""Gaussian quadrature, for integrals that have no closed form."""

from dataclasses import dataclass
from functools import cache

import mpmath as mp
import sympy as sp
from sympy import Expr

from .formula import Regime


@dataclass(frozen=True)
class Rule(Regime):
    """A regime that is a quadrature rule, and so is checked instead of proved.

    Run in exact arithmetic, it must be within the relative `tolerance` at each of its trial points.
    """

    tolerance: float = 1e-12


@cache
@mp.workdps(30)
def _gauss(size: int, family: str) -> list[tuple[Expr, Expr]]:
    """The nodes, and weights that sum to 1."""
    nodes, weights = mp.gauss_quadrature(size, family)
    return [
        (sp.Float(mp.chop(x), 17) or sp.S.Zero, sp.Float(weight / mp.fsum(weights), 17))
        for x, weight in zip(nodes, weights, strict=True)
    ]


def normal_rule(size: int) -> list[tuple[Expr, Expr]]:
    """The nodes and weights of an average over the standard normal law."""
    return [(x * sp.sqrt(2).evalf(17), weight) for x, weight in _gauss(size, "hermite")]


def uniform_rule(size: int) -> list[tuple[Expr, Expr]]:
    """The nodes and weights of an average over the unit interval."""
    return _gauss(size, "legendre01")
