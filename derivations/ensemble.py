"""The pieces of the information that a censored measurement holds about an ensemble's member.

Order the members from narrow to wide. By the chain rule, the information is a sum of one term for
each member: what an outcome tells about whether it came from that member or from a wider one. The
term is smooth on the member's own scale, since nothing in it is narrower. Beyond the member's
reach it is linear in the others' mass, so those outcomes can be lumped with the atoms. One fixed
rule over each member's reach thus serves scales and distances of any size.
"""

import sympy as sp
from sympy import Abs, Eq, Expr, exp, log, oo, pi, sqrt

from .engine.formula import Formula, Regime, Theorem, bundle
from .engine.graph import Argument, Step, Where
from .gaussian import REACH, phi
from .law import VALID, lower, upper
from .rounding import LogDeficit
from .scales import SCALE, loc, scale


def _reach_end(name: str, bound: Argument, side: int) -> Formula:
    """`anchor` is the point of the window nearest to loc. Offsets from it keep their digits."""
    anchor, reach = Argument("anchor", 0.25, 30), Argument("reach", 7.5, differentiable=False)
    depth = Step("depth", side * Step("anchor_offset", anchor - loc) / scale)
    length = Step("length", scale * Step("further", sqrt(depth**2 + reach**2) - depth))
    offset = Step("offset", bound - anchor)
    empty, cut = Step("is_empty", Abs(depth) > REACH), Step("is_cut", side * offset < length)
    return Formula(
        name,
        f"The offset from `anchor` towards `{bound}` at which a member's density has fallen by "
        "exp(−reach²/2), or the window ends.",
        (anchor, reach, loc, scale, lower, upper),
        VALID,
        definition=Where(empty, 0, Where(cut, offset, side * length)),
        regimes=[
            Regime("empty", empty, sp.S.Zero, "The density underflows.", [{empty: True}]),
            Regime("cut", cut, offset, "The bound is in reach.", [{empty: False, cut: True}]),
            Regime("open", sp.true, side * length, "It is not.", [{empty: False, cut: False}]),
        ],
        order=1,
    )


def _member_density() -> Formula:
    y = Argument("y", 1, 1e3)
    z = Step("z", Step("offset", y - loc) / scale)
    density = Step("density", exp(-(z**2) / 2) / sqrt(2 * pi)) / scale
    return Formula(
        "member_density",
        "A member's density at a node.",
        (y, loc, scale),
        SCALE.valid,
        definition=phi(z) / scale,
        regimes=[
            Regime("remote", Abs(z) > REACH, sp.S.Zero, "It underflows.", [{z: oo}]),
            Regime("near", sp.true, density, "As it reads."),
        ],
        coordinates=SCALE.coordinates,
        order=1,
    )


mass, pooled = Argument("mass", 0, 0.25, 0.5, 0.75), Argument("pooled", 0.75)
_POSITIVE = {x: sp.Symbol(x.name, positive=True) for x in (mass, pooled)}
_mass_log_share = Where(Eq(mass, 0), 0, mass * log(mass / pooled))
_log_share = Step("log_share", log(Step("share", mass / pooled)))


def _underflows(x: Expr) -> Expr:
    """Whether x is subnormal or 0 in the float type at hand, so that slopes would overflow."""
    return Eq(Step(f"inverse_{x}", 4 / x), oo)


mass_divergence = Formula(
    "mass_divergence",
    "An outcome's term of a KL divergence, in the form that is never negative.",
    (mass, pooled),
    valid=sp.true,
    definition=_mass_log_share - mass + pooled,
    regimes=[
        Regime("equal", Eq(mass, pooled), sp.S.Zero, "Even if both underflow.", [{pooled: mass}]),
        Regime(
            "excluded",
            _underflows(mass) | _underflows(pooled),
            pooled,
            "The mass underflows, or the pooled mass that it is part of.",
            [{mass: 0}],
        ),
        Regime(
            "close",
            pooled < 2 * mass,
            mass * LogDeficit.member(0, Step("growth", Step("change", pooled - mass) / mass)),
            "Second order in the change.",
        ),
        Regime("apart", sp.true, mass * _log_share - mass + pooled, "Little cancels."),
    ],
    coordinates=_POSITIVE,
    order=1,
)

mass_surprisal = Formula(
    "mass_surprisal",
    "−mass · log(mass/pooled), for a mass that is part of the pooled one.",
    (mass, pooled),
    valid=sp.true,
    definition=-_mass_log_share,
    regimes=[
        Regime("excluded", _underflows(mass), sp.S.Zero, "The mass underflows.", [{mass: 0}]),
        Regime("any", sp.true, -mass * _log_share, "As it reads."),
    ],
    coordinates=_POSITIVE,
    order=1,
)

#: An outcome's mass under one member, and its mean mass under `count` wider ones.
own, others = Argument("own", 0.25), Argument("others", 0.5)
count = Argument("count", 3, differentiable=False)
_total = Step("total", own + count * others)
_mean = Step("mean", own + Step("change", others - own) * Step("weight", count / (count + 1)))
_OUTCOME = {x: sp.Symbol(x.name, positive=True) for x in (own, others, count)}


def _gain(own: Expr, others: Expr, count: Expr) -> Expr:
    mean = (own + count * others) / (count + 1)
    return own * log(own / mean) + count * others * log(others / mean)


def _doubt(own: Expr, others: Expr, count: Expr) -> Expr:
    return -sum(part * log(part / (own + count * others)) for part in (own, count * others))


def _of_outcome(name: str, summary: str, definition: Expr, stable: Expr) -> Formula:
    regime = Regime("any", sp.true, stable, "Neither term is negative.")
    arguments = own, others, count
    return Formula(
        name, summary, arguments, sp.true, definition, [regime], coordinates=_OUTCOME, order=1
    )


_PARTS = [
    _of_outcome(
        "member_gain",
        "What an outcome tells about whether it came from one member or from the wider ones.",
        _gain(own, others, count),
        mass_divergence(own, _mean) + count * mass_divergence(others, _mean),
    ),
    _of_outcome(
        "member_doubt",
        "What an outcome leaves open about that.",
        _doubt(own, others, count),
        mass_surprisal(own, _total) + mass_surprisal(Step("rest", count * others), _total),
    ),
]

MODULES = {
    "ensemble": [
        _reach_end("reach_start", lower, -1),
        _reach_end("reach_end", upper, 1),
        _member_density(),
        mass_divergence,
        mass_surprisal,
        *_PARTS,
        bundle("member_terms", _PARTS),
    ]
}


def theorems() -> list[Theorem]:
    size = 4
    masses = sp.symbols(f"p:{size}", positive=True)
    outcomes = [(masses[-k - 1], sum(masses[-k:]) / k, sp.Integer(k)) for k in range(1, size)]
    return [
        Theorem(
            name,
            f"An outcome's `member_{name}` terms sum to its share of M times {what} (shown for "
            f"M = {size} members).",
            sum(term(*outcome) for outcome in outcomes),
            sum(p * whole(p / sum(masses)) for p in masses),
        )
        for name, what, term, whole in [
            ("gain", "the information about the member", _gain, lambda share: log(size * share)),
            ("doubt", "log M less that information", _doubt, lambda share: -log(share)),
        ]
    ]
