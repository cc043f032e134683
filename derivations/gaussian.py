"""The standard normal law, and two families of special functions that evaluate it stably.

`Tail` serves a half line and `WindowMoments` a short interval. Each is closed under
differentiation, so a derivative of a stable form is made of the same accurate pieces.
"""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import ClassVar

import sympy as sp
from sympy import Abs, Expr, Integral, Rational, exp, factorial, oo, pi, sqrt
from sympy.polys.ring_series import rs_exp

from .engine.algebra import ANTIDERIVATIVES, t
from .engine.elementary import fma, minor_log1p
from .engine.fitting import fit
from .engine.formula import Precision, Special
from .engine.graph import Operation, Series, Step, Where, nonnegative
from .rounding import Score

#: φ underflows to 0 beyond this many standard deviations, even as a float64 subnormal.
REACH = 39

log_sqrt_2pi = Step("log_sqrt_2pi", sp.log(2 * pi) / 2)


class phi(Operation):
    """The standard normal density."""

    @staticmethod
    def meaning(z: Expr) -> Expr:
        return exp(-(z**2) / 2) / sqrt(2 * pi)


class Phi(Operation):
    """The standard normal distribution function."""

    @staticmethod
    def meaning(z: Expr) -> Expr:
        return sp.erfc(-z / sqrt(2)) / 2


def _by_parts(n: int) -> Expr:
    """∫ tⁿ exp(−t²/2) dt, which takes `integrate` most of a minute at n = 8."""
    if n == 0:
        return -sqrt(pi / 2) * sp.erfc(t / sqrt(2))
    return -(t ** (n - 1)) * exp(-(t**2) / 2) + ((n - 1) * _by_parts(n - 2) if n > 1 else 0)


ANTIDERIVATIVES.update({t**n * exp(-(t**2) / 2): _by_parts(n) for n in range(13)})

z, slip, mid, half = sp.symbols("z slip mid half")
_positive = sp.Symbol("z", positive=True)


def density(z: Expr, slip: Expr) -> Step:
    """φ(z), corrected for the roundings of z and of its square, which exp would magnify."""
    square = Step("square", z**2)
    lost = Step("lost", Where(square < REACH**2, fma(z, z, -square) / 2 + z * slip, 0))
    peak = Step("peak", 1 / sqrt(2 * pi))
    return Step("density", exp(-square / 2) * Step("height", peak - peak * lost))


def _overshoot(n: int, z: Expr) -> Expr:
    """E (T − z)₊ⁿ for a standard normal T."""
    return Integral((t - z) ** n * phi(t), (t, z, oo))


class Tail(Special):
    """The survival function Q(z) = P(T > z), −log Q, the hazard φ/Q, and the excess ratios.

    Excess ratio n is E(T − z)₊ⁿ / E(T − z)₊ⁿ⁻¹, so the first is hazard − z without the
    subtraction. Only the highest is fitted. The rest follow from rₙ = n / (z + rₙ₊₁), which adds
    positive numbers and damps errors. For z < 0 the same recurrence is stable upwards.
    """

    title = "tail"
    parameters = (z, slip)
    sizes = (4, 6, 8)
    probes = tuple((x, 0) for x in (-9, -2, -0.3, 0, 0.2, 0.7, 1.5, 3, 4.5, 7, 12, 30, 200, 1e4))
    cases = ({z: _positive, slip: 0}, {z: -_positive, slip: 0})

    @classmethod
    def label(cls, n: int) -> str:
        return ("survival", "cumulative_hazard", "hazard")[n] if n < 3 else f"excess{n - 2}"

    @classmethod
    def definition(cls, n: int, z: Expr, slip: Expr) -> Expr:
        mass = _overshoot(0, z)
        if n < 3:
            return (mass, -sp.log(mass), phi(z) / mass)[n]
        return _overshoot(n - 2, z) / _overshoot(n - 3, z)

    @classmethod
    def partials(cls, n: int, z: Expr, slip: Expr) -> list[Expr]:
        this, following = (cls.member(k, z, slip) for k in (n, n + 1))
        rates = [-this * cls.member(2, z, slip), following, this * following]
        return [rates[n] if n < 3 else this * (this - following), 0]

    @classmethod
    def routine(cls, size: int, precision: Precision, z: Expr, slip: Expr) -> list[Expr]:
        top, distance, below = size - 3, Step("distance", Abs(z)), Step("below", z < 0)
        decay = Step("decay", 1 / (distance + 4))
        fitted = fit(f"excess{top}", _scaled_excess(top), (-1, 1), precision)
        ratios = [Step(f"ratio{top}", decay * fitted(1 - 8 * decay))]
        for n in range(top - 1, 0, -1):
            ratios.insert(0, Step(f"ratio{n}", n / (distance + ratios[0])))

        outer_hazard = Step("outer_hazard", distance + ratios[0])
        outer_mass = Step("outer_mass", density(z, slip) / outer_hazard)
        survival = Step("survival", Where(below, 1 - outer_mass, outer_mass))
        hazard = Step("hazard", Where(below, density(z, slip) / survival, outer_hazard))
        # One logarithm serves both signs: −log(1 − Q(|z|)), and z²/2 + log(√(2π) · hazard).
        logarithm = minor_log1p(Where(below, -outer_mass, sqrt(2 * pi) * outer_hazard - 1))
        logarithm = Step("logarithm", logarithm)
        signed = [Step("excess1", Where(below, hazard + distance, ratios[0]))]
        for n, ratio in enumerate(ratios[1:], 1):
            signed.append(Step(f"excess{n + 1}", Where(below, n / signed[-1] + distance, ratio)))
        return [
            survival,
            Where(below, -logarithm, logarithm + z * Step("half_z", z / 2)),
            hazard,
            *signed,
        ]


@cache
def _scaled_excess(n: int) -> partial[Expr]:
    """(z + 4) · rₙ(z) in the variable (z − 4)/(z + 4): bounded and smooth on all of [−1, 1]."""

    def scaled(n: int, u: Expr) -> Expr:
        z = Step("z", 4 * (1 + u) / (1 - u))
        return (z + 4) * Tail(n + 2, z, 0)

    return partial(scaled, n)


def _tail(n: int, at: Score) -> Step:
    return Tail.member(n, nonnegative(at.z) if at.is_outward else at.z, at.slip)


def survival(at: Score) -> Step:
    return _tail(0, at)


def cumulative_hazard(at: Score) -> Step:
    return _tail(1, at)


def hazard(at: Score) -> Step:
    return _tail(2, at)


def excess(n: int, at: Score) -> Step:
    return _tail(n + 2, at)


def _just_narrow(limit: int) -> list[tuple[float, float]]:
    """The windows that are only just narrow, where the series' remainder is largest."""
    halves = [(limit / 2) ** 0.5 * share for share in (0.01, 0.2, 0.5, 0.7, 0.85, 0.95, 0.999)]
    return [(limit / (2 * half) - half, half) for half in halves]


class WindowMoments(Special):
    """Mₙ, the average of uⁿ φ(mid + half · u) / φ(mid) over −1 < u < 1, for a narrow window.

    The integrand's Taylor series is integrated term by term. Its coefficients obey Hermite's
    recurrence. The remainder is the rest of that series, below eps in every narrow window.
    """

    title = "window_moments"
    parameters = (mid, half)
    sizes: ClassVar[Sequence[int]] = (1, 3, 5, 7)
    #: A window [a, b] with b ≥ |a| is narrow if (b − a) · b is at most this. In any other, the far
    #: tail is under a fifth of the near one, and can be subtracted from it.
    limit = 2
    lengths: ClassVar[Mapping[str, int]] = {"float32": 17, "float64": 30}
    probes = _just_narrow(limit)
    cases = ({mid: sp.Symbol("mid", real=True), half: sp.Symbol("half", positive=True)},)

    @classmethod
    def label(cls, n: int) -> str:
        return f"moment{n}"

    @classmethod
    def definition(cls, n: int, mid: Expr, half: Expr) -> Expr:
        moment = Integral((t - mid) ** n * phi(t), (t, mid - half, mid + half))
        return moment / (2 * half ** (n + 1) * phi(mid))

    @classmethod
    def partials(cls, n: int, mid: Expr, half: Expr) -> list[Expr]:
        first, second = (cls.member(n + k, mid, half) for k in (1, 2))
        return [-half * first, -mid * first - half * second]

    @classmethod
    def routine(cls, size: int, precision: Precision, mid: Expr, half: Expr) -> list[Expr]:
        slope, curvature = Step("slope", -mid * half), Step("curvature", half**2)
        hermite = [sp.S.One, slope]
        for k in range(1, cls.lengths[precision.name] - 1):
            hermite.append(Step(f"he{k + 1}", slope * hermite[k] - k * curvature * hermite[k - 1]))
        terms = list(enumerate(hermite))
        return [
            Series(*(he / (factorial(k) * (n + k + 1)) for k, he in terms[n % 2 :: 2]))
            for n in range(size)
        ]

    @classmethod
    def truncation(cls, n: int, precision: Precision, *args: Expr) -> Expr:
        return _taylor_moment(n, cls.lengths[precision.name])


class LongWindowMoments(WindowMoments):
    """`window_moments` carried further, for high moments, whose tails cancel in wider windows."""

    title = "long_window_moments"
    sizes = (5, 7)
    limit = 4
    lengths: ClassVar[Mapping[str, int]] = {"float32": 24, "float64": 39}
    probes = _just_narrow(limit)


@cache
def _taylor_moment(n: int, length: int) -> Expr:
    """The average of uⁿ times the Taylor polynomial of φ(mid + half · u) / φ(mid)."""
    ring, u, m, h = sp.ring([t, mid, half], sp.QQ)
    log_ratio = ring(sp.expand(sp.log(phi.meaning(mid + half * t) / phi.meaning(mid)), force=True))
    integrand = u**n * rs_exp(log_ratio, u, length)
    return sum(
        (c * Rational(1, k + 1) * m**i * h**j for (k, i, j), c in integrand.terms() if k % 2 == 0),
        ring.zero,
    ).as_expr()
