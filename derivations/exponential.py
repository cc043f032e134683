"""What noises with exponential tails share: where those underflow, and exp over a short window."""

from functools import cache, partial

import sympy as sp
from sympy import Expr, Integral, exp

from .engine.algebra import t
from .engine.fitting import fit
from .engine.formula import Precision, Special
from .engine.graph import Step, Where

#: exp(−x) underflows to 0 beyond this, even as a float64 subnormal.
REACH = 746

half, w = sp.symbols("half w")


class ExpMoments(Special):
    """The average of uⁿ exp(half · u) over −1 < u < 1, for half up to 1.

    The first is sinh(half)/half. With it a difference of two exponentials becomes a product.
    """

    title = "exp_moments"
    parameters = (half,)
    sizes = (4,)
    probes = tuple((h,) for h in (1e-9, 0.1, 0.35, 0.6, 0.85, 1))
    cases = ({half: sp.Symbol("half", positive=True)},)

    @classmethod
    def label(cls, n: int) -> str:
        return f"average{n}"

    @classmethod
    def definition(cls, n: int, half: Expr) -> Expr:
        return Integral(t**n * exp(t), (t, -half, half)) / (2 * half ** (n + 1))

    @classmethod
    def partials(cls, n: int, half: Expr) -> list[Expr]:
        return [cls.member(n + 1, half)]

    @classmethod
    def routine(cls, size: int, precision: Precision, half: Expr) -> list[Expr]:
        fits = (fit(f"average{n}", _even_part(n), (0, 1), precision, power=2) for n in range(size))
        return [half ** (n % 2) * fitted(half) for n, fitted in enumerate(fits)]


@cache
def _even_part(n: int) -> partial[Expr]:
    return partial(lambda n, h: ExpMoments(n, h) / h ** (n % 2), n)


def _event_over_w(w: Expr) -> Expr:
    return (1 - exp(-w)) / w


class Decay(Special):
    """1 − exp(−w) and exp(−w) for w ≥ 0. Near 0, where the first cancels, it is a fit."""

    title = "decay"
    parameters = (w,)
    sizes = (2,)
    probes = tuple((w,) for w in (1e-9, 0.1, 0.25, 0.4, 0.49, 0.6, 30))
    cases = ({w: sp.Symbol("w", positive=True)},)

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
        kept, limit = Step("kept", exp(-w)), sp.S.Half
        return [
            Where(w < limit, w * fit("lost", _event_over_w, (0, limit), precision)(w), 1 - kept),
            kept,
        ]


def average(n: int, half: Expr) -> Expr:
    return ExpMoments.member(n, half)
