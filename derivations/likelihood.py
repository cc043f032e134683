"""The likelihood of censored reports of `loc + scale · noise`, for any noise.

A report is an exact value, a half line or an interval. Its likelihood is the noise's probability
of that set, and for an exact value the rate at which that probability grows. The definitions, the
exact row and the changes of variable are here. A `Noise` adds its stable forms for the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import sympy as sp
from sympy import Eq, Expr, Integral, log, oo

from .engine.algebra import t
from .engine.formula import Formula, Regime, Substitution
from .engine.graph import Argument, Step, Where, is_number
from .rounding import Score
from .scales import (
    LOG_SPREAD,
    SCALE,
    Axis,
    Spread,
    Window,
    in_variance,
    loc,
    real_loc,
    real_z,
    standardise,
)

censoring = Argument("censoring", -1, 0, 1, differentiable=False)
known_code = Eq(censoring, 0) | Eq(abs(censoring), 1)


@dataclass(frozen=True)
class HalfLine:
    """A censored report: the noise is beyond `at`, on the side that `side` points to."""

    at: Score
    side: Expr
    #: The cases for proofs: any censored row, and one that is censored at the wrong infinity.
    cases: Sequence[Substitution]
    certain: Sequence[Substitution]


@dataclass(frozen=True)
class Noise:
    """A standardised law, and stable forms of −log of its density and of its probabilities."""

    density: Callable[[Expr], Expr]
    cdf: Callable[[Expr], Expr]
    exact: Callable[[Expr], Expr]
    half_line: Callable[[HalfLine], list[Regime]]
    window: Callable[[Window], list[Regime]]
    #: How far out the density underflows, so that trial values can be put beyond.
    reach: float
    #: Whether windows may be reflected.
    is_symmetric: bool = True


class Likelihood:
    """The formulas for one noise on one axis, with the scale given in one way."""

    def __init__(self, name: str, noise: Noise, axis: Axis, spread: Spread) -> None:
        self.name, self.noise, self.axis, self.spread = name, noise, axis, spread
        far = noise.reach // 2 + 2  # at the trial scale of about ½
        self.y = axis.argument("y", -far, -1, 1, far)
        self.lower = axis.argument("lower", -far, -1.75, 0.5, 1)
        self.upper = axis.argument("upper", -1, 1, 3, far)

    def z(self, x: Expr) -> Expr:
        return self.axis.standardised(x, self.spread)

    def probability(self, lower: Expr, upper: Expr) -> Expr:
        return Integral(self.noise.density(t), (t, lower, upper))

    def exact_definition(self, y: Expr) -> Expr:
        return -log(self.probability(-oo, self.z(y)).diff(y))

    def exact_row(self, z: Expr, log_jacobian: Expr) -> Expr:
        return self.noise.exact(z) + self.spread.log_scale + log_jacobian

    def coded(self) -> Formula:
        y, axis, spread, z = self.y, self.axis, self.spread, self.z(self.y)
        exact, right = Eq(censoring, 0), Eq(censoring, 1)
        at = standardise("z", y, spread, axis)
        half_line = HalfLine(
            at,
            side=censoring,
            cases=[{censoring: 1}, {censoring: -1}],
            certain=[{censoring: 1, y: axis.start}, {censoring: -1, y: oo}],
        )
        censored = Where(right, self.probability(z, oo), self.probability(-oo, z))
        in_range = [x for x in (axis.holds(y), spread.valid) if not x.is_Equality]  # NaN shows in z
        in_closed_form = Where(right, 1 - self.noise.cdf(z), self.noise.cdf(z))
        return Formula(
            f"nll{self.name}",
            "The negative log-likelihood of a report coded 0 (exact), 1 (at least y) or −1.",
            (y, censoring, loc, *spread.arguments),
            valid=sp.And(known_code, *in_range, is_number(at.z)),
            definition=Where(exact, self.exact_definition(y), -log(censored)),
            closed_form=Where(exact, self.exact_row(z, axis.log_jacobian(y)), -log(in_closed_form)),
            regimes=[
                Regime(
                    "exact",
                    exact,
                    self.exact_row(at.z, axis.log_jacobian(y)),
                    "The logarithm of the density, which never underflows.",
                    cases=[{censoring: 0}],
                ),
                *self.noise.half_line(half_line),
            ],
            coordinates={y: axis.at(real_z), loc: real_loc, **spread.coordinates},
        )

    def interval(self) -> Formula:
        lower, upper, axis, spread = self.lower, self.upper, self.axis, self.spread
        window = Window(lower, upper, spread, axis, reflect=self.noise.is_symmetric)
        exact, (a, b) = Step("exact", Eq(lower, upper)), map(self.z, (lower, upper))
        # Not `window.mid`, which may come from the width, and that is NaN between two infinities.
        far = standardise("b", window.far, spread, axis, window.side)
        mid = Step("mid", (window.a.z + far.z) / 2)
        log_jacobian = (axis.log_jacobian(window.near) + axis.log_jacobian(window.far)) / 2
        in_range = sp.And(lower >= axis.start, lower <= upper, axis.holds(upper))
        return Formula(
            f"interval_nll{self.name}",
            "−log P(lower < value < upper), and the exact row where the bounds are equal.",
            (lower, upper, loc, *spread.arguments),
            valid=in_range & spread.valid & is_number(loc),
            definition=Where(exact, self.exact_definition(lower), -log(self.probability(a, b))),
            closed_form=Where(
                exact,
                self.exact_row(a, axis.log_jacobian(lower)),
                -log(self.noise.cdf(b) - self.noise.cdf(a)),
            ),
            regimes=[
                Regime(
                    "exact",
                    exact,
                    self.exact_row(window.side * mid, log_jacobian),
                    "The exact row at the midpoint, so each bound takes half of its derivative.",
                    cases=[{exact: sp.true, upper: lower}],
                ),
                *(
                    replace(regime, cases=[{exact: sp.false, **case} for case in regime.cases])
                    for regime in self.noise.window(window)
                ),
            ],
            coordinates=window.coordinates,
        )


def _either(coded: Formula, interval: Formula, axis: Axis) -> Formula:
    """A row of a loss: an interval, or the coded report if both bounds are NaN."""
    report, bounds = coded.arguments[:2], interval.arguments[:2]
    bounds = [Argument(bound.name, bound.trials[2], float("nan")) for bound in bounds]
    parameters = coded.arguments[2:]
    has_bounds = Step("has_bounds", sp.Or(*map(is_number, bounds)))
    lower, upper = bounds
    from_code = coded(*report, *parameters)
    from_bounds = interval(axis.opened(lower), upper, *parameters)
    return Formula(
        coded.name.replace("nll", "mixed_nll"),
        f"`{interval.name}`, or `{coded.name}` for a row whose bounds are both NaN.",
        (*report, *bounds, *parameters),
        valid=sp.true,
        definition=Where(has_bounds, from_bounds, from_code),
        regimes=[
            Regime(
                "bounds", has_bounds, from_bounds, "Bounds override the code.", [{has_bounds: True}]
            ),
            Regime("code", sp.true, from_code, "No interval is given.", [{has_bounds: False}]),
        ],
    )


def likelihoods(noise: Noise, axis: Axis) -> list[Formula]:
    """Coded, interval and mixed rows, for a scale, a variance and a logarithmic spread."""
    plain = Likelihood("", noise, axis, SCALE)
    logarithmic = Likelihood("_log_spread", noise, axis, LOG_SPREAD)
    by_scale = plain.coded(), plain.interval()
    by_variance = in_variance(by_scale[0]), in_variance(by_scale[1])
    by_log_spread = logarithmic.coded(), logarithmic.interval()
    mixed = _either(*by_variance, axis), _either(*by_log_spread, axis)
    return [*by_scale, *by_variance, *by_log_spread, *mixed]
