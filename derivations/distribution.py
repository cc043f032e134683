"""The masses, density, distribution function and quantiles of the recorded value."""

from functools import cache

import mpmath as mp
import sympy as sp
from sympy import Eq, Expr, Integral, log, oo, sqrt

from .edges import edge_density, tail_mass
from .engine.algebra import t
from .engine.fitting import fit
from .engine.formula import Formula, Precision, Regime, Special, bundle
from .engine.graph import Argument, Choice, Sign, Step, Where, is_number
from .gaussian import Phi, hazard, phi
from .law import ARGUMENTS, VALID, WINDOW, ClosedForms, Integrals, lower, quantity, upper
from .normal_noise import MODULES as LIKELIHOODS
from .rounding import Score
from .scales import LINE, loc, real_z, scale

y = Argument("y", -2, 0.75, 3)
_z = Step("z", (y - loc) / scale)
_COORDINATES = {**WINDOW.coordinates, y: LINE.at(real_z)}


def _atom(name: str, bound: Expr, direction: int) -> Formula:
    return Formula(
        f"{name}_mass",
        f"The probability that the recorded value is `{bound}`.",
        ARGUMENTS,
        VALID,
        definition=getattr(Integrals, name),
        closed_form=getattr(ClosedForms, name),
        regimes=[Regime("any", sp.true, tail_mass(bound, direction, loc, scale), "One tail.")],
        coordinates=WINDOW.coordinates,
    )


INSIDE_MASS = quantity(
    "inside_mass",
    "The probability that the recorded value is between the bounds.",
    lambda law: law.expect(0, 1, 0),
    lambda layout: layout.expect(0, 1, 0),
    edge=edge_density,
)
MASSES = [_atom("left", lower, -1), INSIDE_MASS, _atom("right", upper, 1)]


def _log_prob() -> Formula:
    nll = LIKELIHOODS["normal"][0]
    outside = Step("outside", (y < lower) | (y > upper))
    at_lower, at_upper = Step("at_lower", Eq(y, lower)), Step("at_upper", Eq(y, upper))
    # An atom's mass depends on its bound, so that is where the derivative goes.
    point = Choice("point", Where(at_lower, lower, Where(at_upper, upper, y)))
    code = Choice("code", Where(at_lower, -1, Where(at_upper, 1, 0)))
    density = Where(at_lower, Integrals.left, Where(at_upper, Integrals.right, phi(_z) / scale))
    return Formula(
        "log_prob",
        "The log density between the bounds, the log mass at a bound, and −∞ outside.",
        (y, *ARGUMENTS),
        VALID & is_number(y),
        definition=Where(outside, -oo, log(density)),
        regimes=[
            Regime("outside", outside, -oo, "Such a value is never recorded.", [{outside: True}]),
            Regime(
                "within",
                sp.true,
                -nll(point, code, loc, scale),
                "The likelihood.",
                [{outside: False}],
            ),
        ],
        coordinates=_COORDINATES,
    )


def _cdf() -> Formula:
    below, above = Step("below", y < lower), Step("above", y >= upper)
    inside = {below: False, above: False}
    return Formula(
        "cdf",
        "The probability that the recorded value is at most y.",
        (y, *ARGUMENTS),
        VALID & is_number(y),
        definition=Where(below, 0, Where(above, 1, Integral(phi(t), (t, -oo, _z)))),
        closed_form=Where(below, 0, Where(above, 1, Phi(_z))),
        regimes=[
            Regime("below", below, sp.S.Zero, "Nothing is below `lower`.", [{below: True}]),
            Regime(
                "above", above, sp.S.One, "Nothing is above `upper`.", [{**inside, above: True}]
            ),
            Regime("inside", sp.true, tail_mass(y, -1, loc, scale), "The latent law.", [inside]),
        ],
        coordinates=_COORDINATES,
    )


p = sp.Symbol("p")


@cache
def _solve_tail(mass: mp.mpf) -> mp.mpf:
    """The z with Q(z) = mass, by Newton's method on log Q, which is concave."""
    z = mp.sqrt(-2 * mp.log(2 * mass))
    with mp.workdps(45):
        for _ in range(9):
            tail = mp.erfc(z / mp.sqrt(2)) / 2
            z += mp.log(tail / mass) * tail / mp.npdf(z)
    return z


# With v = −log(4p(1 − p)) and root = √(v + 2), z/((1 − 2p) · root) is smooth and nearly flat. It
# is fitted in v up to `_BODY`, and from there to the least float64 in 1/(root + 4).
_BODY, _POLE = 8, 4
_TOP, _BOTTOM = (1 / (sqrt(v + 2) + _POLE) for v in (_BODY, 744))


def _flattened_quantile(v: mp.mpf) -> mp.mpf:
    lean = mp.sqrt(-mp.expm1(-v))
    return _solve_tail(mp.exp(-v) / (2 + 2 * lean)) / (lean * mp.sqrt(v + 2))


class _InBody(sp.Function):
    numerically = staticmethod(lambda u: _flattened_quantile((u + 1) * _BODY / 2))


class _InTail(sp.Function):
    @staticmethod
    def numerically(u: mp.mpf) -> mp.mpf:
        top, bottom = (mp.mpf(end.evalf(50)) for end in (_TOP, _BOTTOM))
        root = 2 / (top + bottom + u * (top - bottom)) - _POLE
        return _flattened_quantile(root**2 - 2)


class TailQuantile(Special):
    """The z with P(T > z) = p, for p ≤ ½, and its derivative.

    That derivative is −1/φ(z). As −1/(p · hazard) it does not magnify the rounding of z.
    """

    title = "tail_quantile"
    parameters = (p,)
    sizes = (1, 2)
    probes = tuple(
        (x,) for x in (0.5, 0.499, 0.4, 0.2, 0.05, 1e-2, 1e-4, 1e-9, 1e-30, 1e-99, 5e-324)
    )
    cases = ({p: (1 - sp.erf(real_z / sqrt(2))) / 2},)
    has_proof = False

    @classmethod
    def label(cls, n: int) -> str:
        return ("quantile", "quantile_slope")[n]

    @classmethod
    def definition(cls, n: int, p: Expr) -> Expr:
        z = sqrt(2) * sp.erfinv(1 - 2 * p)
        return -1 / phi(z) if n else z

    @staticmethod
    def numerically(n: int, p: mp.mpf) -> mp.mpf:
        return -1 / mp.npdf(_solve_tail(p)) if n else _solve_tail(p)

    @classmethod
    def partials(cls, n: int, p: Expr) -> list[Expr]:
        z, slope = cls.member(0, p), cls.member(1, p)
        return [z * slope**2 if n else slope]

    @classmethod
    def routine(cls, size: int, precision: Precision, p: Expr) -> list[Expr]:
        v = Step("v", -log(4 * p * Step("rest", 1 - p)))
        root = Step("root", sqrt(v + 2))
        u = Step("u", 2 / (_TOP - _BOTTOM) / (root + _POLE) - (_TOP + _BOTTOM) / (_TOP - _BOTTOM))
        in_body = Step(
            "in_body", fit("quantile_body", _InBody, (-1, 1), precision)(2 * v / _BODY - 1)
        )
        in_tail = Step("in_tail", fit("quantile_tail", _InTail, (-1, 1), precision)(u))
        flat = Step("flat", Where(v < _BODY, in_body, in_tail))
        z = Step("z", Where(p > 0, Step("lean", 1 - 2 * p) * root * flat, oo))
        return [z, -1 / Step("density", p * hazard(Score(z)))][:size]


def _quantile() -> Formula:
    q = Argument("q", 0.125, 0.75)
    low = Step("low", q < sp.S.Half)
    direction, start = Sign("direction", Where(low, -1, 1)), Choice("start", Where(low, 0, 1))
    z = TailQuantile.member(0, Step("tail", start - direction * q))
    latent = Step("latent", loc + scale * direction * z)
    left, right = Step("left", latent <= lower), Step("right", latent >= upper)
    inverse = loc + scale * sqrt(2) * sp.erfinv(2 * q - 1)
    inside = {left: False, right: False}
    return Formula(
        "quantile",
        "The least value whose `cdf` is at least q: the latent quantile, clipped to the bounds.",
        (q, *ARGUMENTS),
        VALID & (q >= 0) & (q <= 1),
        definition=Where(left, lower, Where(right, upper, inverse)),
        regimes=[
            Regime("left", left, lower, "Within the left atom.", [{left: True}]),
            Regime("right", right, upper, "Within the right atom.", [{**inside, right: True}]),
            Regime(
                "inside", sp.true, latent, "From the nearer tail, whose mass is exact.", [inside]
            ),
        ],
        coordinates={q: (1 + sp.erf(real_z / sqrt(2))) / 2},
    )


MODULES = {"distribution": [*MASSES, bundle("masses", MASSES), _log_prob(), _cdf(), _quantile()]}
