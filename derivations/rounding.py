"""Standardising a value, and a few elementary expressions that cancel if written as they read."""

from dataclasses import dataclass
from typing import Self

import sympy as sp
from sympy import Expr, log, oo

from .engine.elementary import fma, log1p_deficit
from .engine.formula import Precision, Special
from .engine.graph import Step, Where, log1p

x, y, loc, scale = sp.symbols("x y loc scale")
_x, _y = sp.symbols("x y", positive=True)


@dataclass(frozen=True)
class Score:
    """A standardised value z, and the `slip` between the true z and the computed one.

    A slip of one rounding changes exp(−z²/2) by z² roundings. Carrying it along keeps tail
    probabilities accurate to the last digits. In exact arithmetic it is 0.
    """

    z: Expr
    slip: Expr = sp.S.Zero
    #: Whether z is never negative, which spares the special functions their other half.
    is_outward: bool = False

    def __neg__(self) -> Self:
        return type(self)(-self.z, -self.slip)


class Slip(Special):
    """The rounding error of (x − loc)/scale, by Knuth's two-sum and an exact remainder.

    It is NaN for an infinite quotient, where nothing needs it.
    """

    title = "slip"
    parameters = (x, loc, scale)
    probes = ((0.1, 3.0, 0.7),)

    @classmethod
    def definition(cls, n: int, *args: Expr) -> Expr:
        return sp.S.Zero

    @classmethod
    def partials(cls, n: int, *args: Expr) -> list[Expr]:
        return [0, 0, 0]

    @classmethod
    def routine(
        cls, size: int, precision: Precision, x: Expr, loc: Expr, scale: Expr
    ) -> list[Expr]:
        offset = Step("offset", x - loc)
        loc_kept = Step("loc_kept", x - offset)
        x_lost = Step("x_lost", x - Step("x_kept", offset + loc_kept))
        lost = Step("lost", x_lost + Step("loc_lost", loc_kept - loc))
        remainder = Step("remainder", fma(-Step("z", offset / scale), scale, offset))
        return [Step("slip", (remainder + lost) / scale)]


class LogRatio(Special):
    """log(x/y), which keeps its digits when x is close to y and when x/y overflows."""

    title = "log_ratio"
    parameters = (x, y)
    probes = ((1.0, 3.0), (3.0, 1.0))
    cases = ({x: _x, y: _y},)

    @classmethod
    def definition(cls, n: int, x: Expr, y: Expr) -> Expr:
        return log(x) - log(y)

    @classmethod
    def partials(cls, n: int, x: Expr, y: Expr) -> list[Expr]:
        return [1 / x, -1 / y]

    @classmethod
    def routine(cls, size: int, precision: Precision, x: Expr, y: Expr) -> list[Expr]:
        rising, difference = Step("rising", x > y), Step("difference", x - y)
        growth = Step("growth", Where(rising, difference, -difference) / Where(rising, y, x))
        magnitude = Step("magnitude", log1p(growth))
        return [Where(growth < oo, Where(rising, magnitude, -magnitude), log(x) - log(y))]


class LogDeficit(Special):
    """x − log(1 + x), which is never negative, with all its digits near x = 0."""

    title = "log_deficit"
    parameters = (x,)
    probes = tuple((k / 41,) for k in range(-15, 20))
    cases = ({x: _x - 1},)

    @classmethod
    def definition(cls, n: int, x: Expr) -> Expr:
        return x - log1p(x)

    @classmethod
    def partials(cls, n: int, x: Expr) -> list[Expr]:
        return [x / (1 + x)]

    @classmethod
    def routine(cls, size: int, precision: Precision, x: Expr) -> list[Expr]:
        small = Step("small", (x > sp.sqrt(2) / 2 - 1) & (x < sp.sqrt(2) - 1))
        return [Where(small, log1p_deficit(x, precision), x - log1p(x))]
