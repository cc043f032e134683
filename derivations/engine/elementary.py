"""exp, log and the fused multiply-add, for back ends that lack a usable one.

A call to libm stops a loop from being vectorised, so the Numba kernels use these routines instead.
They need only arithmetic and a few operations on the bits of a float.
"""

from collections.abc import Sequence
from typing import Any, ClassVar

import mpmath as mp
import sympy as sp
from sympy import Expr, Rational, log, oo

from .fitting import fit
from .formula import Precision, Special
from .graph import Operation, Step, Where, log1p

x, y, addend = sp.symbols("x y addend")
_positive = sp.Symbol("x", positive=True)


class fma(Operation):
    """`x · y + addend` without rounding the product, for sums that nearly cancel."""

    @staticmethod
    def meaning(x: Expr, y: Expr, addend: Expr) -> Expr:
        return x * y + addend


class minor_log1p(log1p):
    """`log1p` for a sum that dwarfs it where x is huge, so that it needs no edge cases."""


class _AnyInteger(Operation):
    """Range reduction is an identity whichever integer it picks, so proofs leave that open."""

    @staticmethod
    def meaning(x: Expr) -> Expr:
        return sp.Symbol("n", real=True)


class rint(_AnyInteger):
    numerically = staticmethod(mp.nint)


class exponent(_AnyInteger):
    """The integer that puts the significand between √½ and √2."""

    numerically = staticmethod(lambda x: mp.nint(mp.log(x, 2)))


class significand(Operation):
    @staticmethod
    def meaning(x: Expr) -> Expr:
        return x / 2 ** exponent(x)


class power_of_two(Operation):
    @staticmethod
    def meaning(n: Expr) -> Expr:
        return 2**n


class saturate(Operation):
    """`x` held within ±limit, for a function that is constant in floating point beyond that."""

    @staticmethod
    def meaning(x: Expr, limit: Expr) -> Expr:
        return x


def _log_two(precision: Precision) -> tuple[Step, Step]:
    """log 2 in two parts, the first so short that its product with any exponent is exact."""
    unit = 2 ** (precision.bits - 11)
    high = Rational(int(log(2) * unit), unit)
    return Step("log_two_high", high), Step("log_two_low", log(2) - high)


def _exp_remainder(r: Expr) -> Expr:
    return (sp.exp(r) - 1 - r) / r**2


def _atanh_remainder(s: Expr) -> Expr:
    return (log((1 + s) / (1 - s)) - 2 * s) / s**3


def log1p_deficit(f: Expr, precision: Precision, up_to_two: bool = False) -> Expr:
    """f − log(1 + f) for 1 + f from √½ to √2, or to 2, by log(1 + f) = 2 atanh(f / (2 + f))."""
    s = Step("s", f / (2 + f))
    name, largest = ("long_atanh", Rational(1, 3)) if up_to_two else ("atanh", 3 - 2 * sp.sqrt(2))
    series = fit(name, _atanh_remainder, (0, largest**2), precision, tolerance=4, power=2)
    return Step("deficit", s * (f - s**2 * series(s)))


def _log_from_parts(power: Expr, f: Expr, precision: Precision) -> Expr:
    """power · log 2 + log(1 + f)."""
    high, low = _log_two(precision)
    correction = Step("correction", power * low - log1p_deficit(f, precision))
    return power * high + Step("log_significand", f + correction)


def _with_edges(argument: Expr, logarithm: Expr) -> Expr:
    """The logarithm, or its value at 0, infinity and below 0."""
    at_edge = Step("at_edge", Where(sp.Eq(argument, 0), -oo, sp.nan))
    return Where(argument > 0, Where(argument < oo, logarithm, argument), at_edge)


def _reduced(x: Expr) -> tuple[Step, Expr]:
    """n and f with 1 + x = 2ⁿ (1 + f). f is formed from x itself, since 1 + x has lost digits."""
    power = Step("power", exponent(Step("total", 1 + x)))
    shrink = Step("shrink", power_of_two(-power))
    return power, x * shrink + Step("shrink_less_one", shrink - 1)


class _Elementary(Special):
    parameters: ClassVar[tuple[sp.Symbol, ...]] = (x,)

    @classmethod
    def partials(cls, *_: Any) -> Sequence[Expr]:
        return ()  # derivations use SymPy's own functions, which know their derivatives


class Exp(_Elementary):
    """exp(x) = 2ⁿ exp(r) with |r| ≤ log(2)/2.

    2ⁿ is applied in two parts, so that results overflow and underflow as they should. Far beyond
    both, the argument is held at a value that gives the same 0 or infinity.
    """

    title = "exp"
    probes = tuple((k / 37,) for k in range(-40, 41))

    @classmethod
    def definition(cls, n: int, x: Expr) -> Expr:
        return sp.exp(x)

    @classmethod
    def routine(cls, size: int, precision: Precision, x: Expr) -> list[Expr]:
        high, low = _log_two(precision)
        held = Step("held", saturate(x, precision.max_exponent))
        n = Step("n", rint(held / log(2)))
        r = Step("r", Step("coarse", held - n * high) - n * low)
        series = fit("exp", _exp_remainder, (-log(2) / 2, log(2) / 2), precision, tolerance=1)
        growth = Step("growth", r + r**2 * series(r))
        rising, part = Step("rising", x > 0), precision.max_exponent // 2
        lift = Step("lift", Where(rising, 2**part, Rational(1, 2**part)))
        rest = Step("rest", n - Where(rising, part, -part))
        return [Step("partly_scaled", growth * lift + lift) * power_of_two(rest)]


class Log(_Elementary):
    """log(x) = n log 2 + log(1 + f), with 1 + f between √½ and √2."""

    title = "log"
    probes = tuple((k / 41,) for k in range(20, 90))
    cases = ({x: _positive},)

    @classmethod
    def definition(cls, n: int, x: Expr) -> Expr:
        return log(x)

    @classmethod
    def routine(cls, size: int, precision: Precision, x: Expr) -> list[Expr]:
        subnormal = Step("subnormal", x < Rational(4, 2**precision.max_exponent))
        lifted = Step("lifted", Where(subnormal, x * 2**precision.bits, x))
        power = Step("power", exponent(lifted) - Where(subnormal, precision.bits, 0))
        f = Step("f", significand(lifted) - 1)
        return [_with_edges(x, _log_from_parts(power, f, precision))]


class Log1p(_Elementary):
    """log(1 + x) = n log 2 + log(1 + f), with f formed from x itself."""

    title = "log1p"
    probes = tuple((k / 41,) for k in range(-20, 50))
    cases = ({x: _positive - 1},)

    @classmethod
    def definition(cls, n: int, x: Expr) -> Expr:
        return log1p(x)

    @classmethod
    def routine(cls, size: int, precision: Precision, x: Expr) -> list[Expr]:
        total, (power, from_x) = Step("total", 1 + x), _reduced(x)
        f = Step("f", Where(power > precision.bits, significand(total) - 1, from_x))
        return [_with_edges(total, _log_from_parts(power, f, precision))]


class MinorLog1p(Log1p):
    """log(1 + x) for x > −1, as a term that rounding drowns where x is beyond 2⁶⁴."""

    title = "minor_log1p"

    @classmethod
    def routine(cls, size: int, precision: Precision, x: Expr) -> list[Expr]:
        power, f = _reduced(Step("held", saturate(x, 2**64)))
        return [_log_from_parts(power, Step("f", f), precision)]


class Fma(_Elementary):
    """x · y + addend where they nearly cancel, from halves of x and y whose products are exact.

    y may have any size. It is scaled towards 1, or its halves could overflow or underflow.
    """

    title = "fma"
    parameters = (x, y, addend)
    probes = ((0.1, 3.0, -0.3), (3.0, 0.1, -0.3))

    @classmethod
    def definition(cls, n: int, *args: Expr) -> Expr:
        return fma(*args)

    @classmethod
    def routine(cls, size: int, precision: Precision, x: Expr, y: Expr, addend: Expr) -> list[Expr]:
        def halves(v: Expr) -> tuple[Step, Step]:
            spread = Step(f"{v}_spread", v * (2 ** ((precision.bits + 1) // 2) + 1))
            high = Step(f"{v}_high", spread - Step(f"{v}_excess", spread - v))
            return high, Step(f"{v}_low", v - high)

        lift = sp.Integer(2) ** precision.bits
        gain = Step("gain", Where(abs(y) > 1, 1 / lift, lift))
        (x_high, x_low), (y_high, y_low) = halves(x), halves(Step("scaled", gain * y))
        leading = Step("leading", x_high * y_high + gain * addend)
        middle = Step("middle", Step("partial", leading + x_high * y_low) + x_low * y_high)
        return [(middle + x_low * y_low) / gain]


ROUTINES: dict[type, type[Special]] = {
    sp.exp: Exp,
    log: Log,
    log1p: Log1p,
    minor_log1p: MinorLog1p,
    fma: Fma,
}
