"""What a censored measurement tells about a latent f ~ N(loc, std²), seen through Gaussian noise.

Let ρ and c be the shares of std and of noise in the total scale, so that ρ² + c² = 1. The mutual
information is the mean KL divergence of f's posterior from its prior. It comes to

    ceiling · P(inside) + Σ over atoms of φ(z) ∫ E excess(γ z + √(1 − γ²) T) dγ,   c < γ < 1,

where the ceiling −log c is the information without bounds, z is a bound in total scales outward,
T is standard normal and excess = hazard − z. No term is negative, and the integrand is smooth
however sharp the bound is beside std. `theorems` has the steps.
"""

from functools import cache

import mpmath as mp
import sympy as sp
from sympy import Abs, Expr, Integral, exp, log, oo, pi, sqrt

from .atom_entropy import AtomEntropy
from .distribution import INSIDE_MASS
from .divergence import KL
from .edges import tail_mass
from .engine.algebra import t, unfolder
from .engine.formula import Formula, Regime, Theorem
from .engine.graph import Argument, Step, is_number, log1p
from .engine.quadrature import Rule, normal_rule, uniform_rule
from .gaussian import REACH, Phi, Tail, excess, phi
from .law import ARGUMENTS, WINDOW, lower, upper
from .rounding import LogRatio, Score
from .scales import loc, positive_width, real_a, real_loc, real_z, scale, side

std, noise = Argument("std", 0.375, 3, 1e10), Argument("noise", 0.5)
VALID = (lower < upper) & (std >= 0) & (noise > 0) & is_number(loc)

_std, _noise = sp.symbols("std noise", positive=True)
_SPREADS = {std: _std, noise: _noise}
_total = Step("total", sqrt(std**2 + noise**2))
_ratio, _inverse_ratio = Step("ratio", std / noise), Step("inverse_ratio", noise / std)

total_scale = Formula(
    "total_scale",
    "The standard deviation of the latent value plus the noise.",
    (std, noise),
    valid=sp.true,
    definition=_total,
    regimes=[
        Regime(name, condition, larger * Step("growth", sqrt(1 + ratio**2)), "No square overflows.")
        for name, condition, larger, ratio in [
            ("noisy", std < noise, noise, _ratio),
            ("sharp", sp.true, std, _inverse_ratio),
        ]
    ],
    coordinates=_SPREADS,
    order=1,
)

information_ceiling = Formula(
    "information_ceiling",
    "The information in a measurement without bounds.",
    (std, noise),
    valid=sp.true,
    definition=log(_total / noise),
    regimes=[
        Regime(
            "huge",
            _ratio > 10**9,
            LogRatio.member(0, std, noise) + log1p(_inverse_ratio**2) / 2,
            "The square of the ratio could overflow.",
        ),
        Regime("any", sp.true, log1p(_ratio**2) / 2, "Second order near std = 0."),
    ],
    coordinates=_SPREADS,
    order=1,
)


class atom_gain(sp.Function):
    """`atom_gain(z, std/noise)` = E p log p − Q(z) log Q(z), where p is the atom's mass given f."""

    @classmethod
    def eval(cls, z: Expr, ratio: Expr) -> Expr | None:
        return sp.S.Zero if z.is_infinite else None

    @staticmethod
    @cache
    def numerically(z: mp.mpf, ratio: mp.mpf) -> mp.mpf:
        """The trapezoidal rule in the standardised f, about where the integrand is."""

        def p_log_p(score: mp.mpf) -> mp.mpf:
            p = mp.ncdf(-score)
            return p * (mp.log(p) if score > 0 else mp.log1p(-mp.ncdf(score)))

        c = 1 / mp.hypot(1, ratio)
        nodes = (ratio * c * z + c * k / 4 for k in range(-44, 45))
        return c / 4 * mp.fsum(mp.npdf(f) * p_log_p(z / c - ratio * f) for f in nodes) - p_log_p(z)


def _atom_information() -> Formula:
    # Arguments of its own, whose trials are where the rules are checked.
    bound = Argument("bound", -30, -9, -5, -3, -2, -1, 0.25, 1, 2, 4, 8, 30, 1e6)
    std = Argument("std", 1e-3, 0.1, 0.2499, 0.25, 0.5, 1, 2, 4, 10, 1e3)
    noise = Argument("noise", 1)
    z = Step("z", side * Step("offset", bound - loc) / total_scale(std, noise))
    density = Step("density", exp(-(z**2) / 2) / sqrt(2 * pi))
    ratio, inverse = Step("ratio", std / noise), Step("inverse_ratio", noise / std)

    def weak() -> Expr:
        rho = Step("rho", ratio / Step("growth", sqrt(1 + ratio**2)))
        terms = []
        for j, (share, weight) in enumerate(uniform_rule(4)):  # of ρ², as γ² = 1 − share · ρ²
            spread = Step(f"spread{j}", sqrt(share) * rho)
            gamma = Step(f"gamma{j}", sqrt(1 - spread**2))
            centre = Step(f"centre{j}", gamma * z)
            average = sum(
                w * excess(1, Score(Step(f"u{j}{k}", centre + x * spread)))
                for k, (x, w) in enumerate(normal_rule(7))
            )
            terms.append(weight / 2 * Step(f"average{j}", average) / gamma)
        return density * Step("integral", rho**2 * Step("mean_excess", sum(terms)))

    def strong() -> Expr:
        rho = Step("rho", 1 / Step("growth", sqrt(1 + inverse**2)))
        c = Step("c", inverse * rho)
        centre = Step("centre", c * z)
        average = sum(
            w * AtomEntropy.member(0, Step(f"u{k}", centre + x * rho))
            for k, (x, w) in enumerate(normal_rule(24))
        )
        gain = Step("gain", AtomEntropy.member(0, z) - c * Step("average", average))
        return density * Step("integral", gain - rho**2 * z / 2)

    total = Step("total", sqrt(std**2 + noise**2))
    defined_z = Step("z", side * (bound - loc) / total)
    return Formula(
        "atom_information",
        "An atom's term of `bald`. atom-gain(z, std/noise) is E p log p − Q(z) log Q(z), where p "
        "is the atom's mass given the latent value.",
        (bound, side, loc, std, noise),
        valid=sp.true,
        definition=atom_gain(defined_z, std / noise)
        - (std / total) ** 2 * defined_z * phi(defined_z) / 2,
        regimes=[
            Regime(
                "remote",
                Abs(z) > REACH,
                sp.S.Zero,
                "The density underflows.",
                [{defined_z: oo}, {defined_z: -oo}],
            ),
            Rule(
                "weak",
                4 * std < noise,
                weak(),
                "A product rule, checked numerically. The other form would cancel to order ρ².",
            ),
            Rule(
                "strong",
                sp.true,
                strong(),
                "The integral in γ is closed, and a Gauss–Hermite rule, checked numerically, does "
                "the other.",
            ),
        ],
        order=1,
    )


def _capped() -> Formula:
    ceiling, atoms = Argument("ceiling", 2), Argument("atoms", 0.125)
    inside = INSIDE_MASS(*ARGUMENTS)
    outside = Step("outside", tail_mass(lower, -1, loc, scale) + tail_mass(upper, 1, loc, scale))
    return Formula(
        "capped_information",
        "The ceiling times the interior mass, plus the atoms' terms.",
        (ceiling, atoms, *ARGUMENTS),
        valid=lower < upper,
        definition=ceiling * inside + atoms,
        regimes=[
            Regime(
                "mostly_inside",
                4 * outside < 1,
                ceiling - Step("loss", ceiling * outside - atoms),
                "The loss is never negative, so no rounding can pass the ceiling.",
            ),
            Regime("censored", sp.true, ceiling * inside + atoms, "No term is negative."),
        ],
        coordinates=WINDOW.coordinates,
        order=1,
    )


atom_information, capped_information = _atom_information(), _capped()

_rho, _c = Step("rho", std / _total), Step("c", noise / _total)
#: The KL divergence of f's posterior from its prior, given the standardised value t.
_exact_gain = -log(_c) + _rho**2 * (t**2 - 1) / 2


def _bald() -> Formula:
    a, b = Step("a", (lower - loc) / _total), Step("b", (upper - loc) / _total)
    atoms = [atom_information(*end, loc, std, noise) for end in ((lower, -1), (upper, 1))]
    stable = capped_information(
        information_ceiling(std, noise),
        Step("atoms", sum(atoms)),
        loc,
        total_scale(std, noise),
        lower,
        upper,
    )
    return Formula(
        "bald",
        "The mutual information between the recorded value and the latent value.",
        (loc, std, noise, lower, upper),
        VALID,
        definition=atom_gain(-a, std / noise)
        + Integral(_exact_gain * phi(t), (t, a, b))
        + atom_gain(b, std / noise),
        regimes=[
            Regime(
                "any",
                sp.true,
                stable,
                "The interior's term in t² − 1 moves to the bounds by parts.",
                [{}, {lower: -oo}, {upper: oo}, {lower: -oo, upper: oo}],
            )
        ],
        coordinates={
            **_SPREADS,
            loc: real_loc,
            lower: real_loc + _total * real_a,
            upper: real_loc + _total * (real_a + positive_width),
        },
        order=1,
    )


def _predictive_divergence() -> Formula:
    given_loc, given_std = Argument("given_loc", 0.5), Argument("given_std", 0.25)
    laws = given_loc, total_scale(given_std, noise), loc, total_scale(std, noise)
    divergence = KL(*laws, lower, upper)
    return Formula(
        "predictive_divergence",
        "KL between the recorded laws with and without a condition on the latent value.",
        (loc, std, given_loc, given_std, noise, lower, upper),
        VALID & (given_std >= 0),
        definition=divergence,
        regimes=[Regime("any", sp.true, divergence, "`kl` keeps the digits of close laws.")],
        order=1,
    )


def theorems() -> list[Theorem]:
    """The steps from the definition to the rules, as identities between integrands."""
    angle, z = sp.Symbol("k", positive=True), real_z
    rho, c = 2 * angle / (1 + angle**2), (1 - angle**2) / (1 + angle**2)
    f, value = sp.symbols("f v", real=True)

    def given(x: Expr, y: Expr) -> Expr:
        """The density of x given y, for standard normals with correlation ρ."""
        return phi.meaning((x - rho * y) / c) / c

    def blurred(gamma: Expr) -> Expr:
        """The density at v of γ z + √(1 − γ²) T."""
        spread = sqrt(1 - gamma**2)
        return phi.meaning((value - gamma * z) / spread) / spread

    posterior = _rho * value + _c * t
    gamma = sp.Symbol("gamma", positive=True)
    entropy, slope = (AtomEntropy(n, value) for n in range(2))
    weighted = entropy * blurred(gamma)
    flux = weighted * value + entropy * blurred(gamma).diff(value) - slope * blurred(gamma)
    unfold = unfolder({})
    return [
        Theorem(
            "posterior",
            "Given a standardised exact value v, the standardised latent is N(ρ v, c²).",
            sp.powsimp(phi.meaning(f) * given(value, f) / phi.meaning(value) / given(f, value)),
            sp.S.One,
        ),
        Theorem(
            "exact_gain",
            "The KL divergence of that posterior from the prior is −log c + ρ² (v² − 1)/2.",
            Integral(((posterior**2 - t**2) / 2 - log(_c)) * phi(t), (t, -oo, oo)),
            _exact_gain.subs(t, value),
            _SPREADS,
        ),
        Theorem(
            "tilt",
            "An atom's E p log p is −c φ(z) E G(c z + ρ T), for G = `atom_entropy`: with "
            "p = Q(v), the two have one integrand in v.",
            phi((z - c * value) / rho) * c / rho * Phi(-value) * log(Phi(-value)),
            -c * phi(z) * entropy * phi((value - c * z) / rho) / rho,
        ),
        Theorem(
            "atom_rate",
            "The slope of γ E G(γ z + √(1 − γ²) T) in γ is the same average of the hazard: the "
            "integrands differ by the slope of a flux that vanishes at infinity.",
            unfold(gamma * weighted).diff(gamma) + unfold(flux).diff(value),
            Tail(2, value, 0) * blurred(gamma),
        ),
    ]


MODULES = {
    "acquisition": [
        total_scale,
        information_ceiling,
        atom_information,
        capped_information,
        _bald(),
        _predictive_divergence(),
    ]
}
