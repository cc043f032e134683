"""The commonest truncation: exact and right-censored rows of a value known to exceed `start`.

The likelihood is then the hazard accrued between `start` and `y`, less the log hazard of an exact
row. That has short forms, several times as fast as those for any window.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import sympy as sp
from sympy import Abs, Eq, Expr, Integral, exp, log, oo

from . import extreme_value_noise, logistic_noise, normal_noise
from .engine.algebra import t
from .engine.formula import Formula, Regime, Substitution
from .engine.graph import Choice, Step, Where, is_number, log1p
from .exponential import REACH
from .flanks import Decay
from .gaussian import WindowMoments, cumulative_hazard, hazard
from .likelihood import Noise, censoring
from .rounding import Score
from .scales import LINE, Axis, Spread, loc, positive_width, real_a, real_loc, standardise

exact = Step("exact", Eq(censoring, 0))
EXACT, CENSORED = {censoring: 0}, {censoring: 1}


@dataclass(frozen=True)
class Entry:
    """A row in standardised terms: it enters at `a` and is last seen `width` later, at `z`."""

    a: Expr
    z: Expr
    width: Expr
    #: `z` again, cheaper for forms that have no use for `a`.
    lone_z: Expr
    #: What an exact row adds to the standardised form.
    log_units: Expr
    #: The case of a width of 0, for proofs.
    no_time: Substitution


#: When the entry is too early to matter, and the regimes for the other rows.
Forms = tuple[Expr, list[Regime]]


def _normal(row: Entry) -> Forms:
    a, z, half = Score(row.a), Score(row.z), Step("half", row.width / 2)
    mid, in_tail = Step("mid", a.z + half), Step("in_tail", a.z >= 0)
    drop = Step("drop", row.width * mid)
    density_ratio = Step("density_ratio", exp(half * (mid + half / 2)))
    odds = row.width * hazard(z) * density_ratio * WindowMoments.member(0, mid, half)
    return a.z < -normal_noise.REACH, [
        Regime(
            "exact_in_tail",
            exact & in_tail,
            drop - log(hazard(a)) + row.log_units,
            "The squares would cancel.",
            [EXACT],
        ),
        Regime(
            "exact",
            exact,
            normal_noise.NOISE.exact(z.z) - cumulative_hazard(a) + row.log_units,
            "The entry's term is small.",
            [EXACT],
        ),
        Regime(
            "brief",
            row.width * (Abs(mid) + half) <= WindowMoments.limit,
            log1p(Step("odds", odds)),
            "The odds of an event in so short a time.",
            [CENSORED],
        ),
        Regime(
            "in_tail",
            in_tail,
            drop + log(Step("hazard_ratio", hazard(z) / hazard(a))),
            "The squares would cancel.",
            [CENSORED],
        ),
        Regime(
            "long",
            sp.true,
            cumulative_hazard(z) - cumulative_hazard(a),
            "The second term is the smaller by far.",
            [CENSORED],
        ),
    ]


def _logistic(row: Entry) -> Forms:
    a, z, in_tail = row.a, row.z, Step("in_tail", row.a >= 0)
    softplus, cdf = logistic_noise.softplus, logistic_noise.cdf
    in_tail_form = row.width + softplus(-z) - softplus(-a)
    growth = Step("growth", Decay.member(0, row.width) / Decay.member(1, row.width))
    return a < -REACH, [
        Regime(
            "exact_in_tail",
            exact & in_tail,
            in_tail_form + softplus(-z) + row.log_units,
            "z − a is the width.",
            [EXACT],
        ),
        Regime(
            "exact",
            exact,
            logistic_noise.NOISE.exact(z) - softplus(a) + row.log_units,
            "The entry's term is small.",
            [EXACT],
        ),
        Regime(
            "brief",
            row.width <= 2,
            log1p(Step("odds", cdf(a) * growth)),
            "The odds of an event in so short a time.",
            [CENSORED],
        ),
        Regime("in_tail", in_tail, in_tail_form, "z − a is the width.", [CENSORED]),
        Regime(
            "long",
            sp.true,
            softplus(z) - softplus(a),
            "The second term is the smaller by far.",
            [CENSORED],
        ),
    ]


def _extreme_value(row: Entry) -> Forms:
    accrued = Step("accrued", Step("hazard", exp(row.lone_z)) * Decay.member(0, row.width))
    surprise = Step("surprise", row.log_units - row.lone_z)
    return row.width > REACH, [
        Regime(
            "at_entry",
            Eq(row.width, 0),
            surprise,
            "exp(z) may overflow.",
            [{**EXACT, **row.no_time}],
        ),
        Regime(
            "any",
            sp.true,
            accrued + Step("events", 1 - censoring) * surprise,
            "exp(z) − exp(a) as a product.",
            [EXACT, CENSORED],
        ),
    ]


FORMS: dict[Noise, Callable[[Entry], Forms]] = {
    normal_noise.NOISE: _normal,
    logistic_noise.NOISE: _logistic,
    extreme_value_noise.NOISE: _extreme_value,
}


def delayed_nll(noise: Noise, axis: Axis, spread: Spread, plain: Formula) -> Formula:
    """`plain` is the coded likelihood with no truncation."""
    y, start = axis.datum("y", -1, 0.375, 0.5, 2), axis.datum("start", -2 * REACH, -1, 0.375)
    entry = axis.opened(start)
    span = Choice("span", Step("time_at_risk", axis.distance(y, entry)))
    width = Step("width", spread.standardise(span))
    lone_z, a = (standardise(*named, spread, axis).z for named in (("z", y), ("a", entry)))
    z, either = lone_z, [{}]
    if axis is not LINE:  # two logarithms, rounded apart, would not be `width` apart
        from_y = Step("from_y", lone_z + a < 0)
        anchor = Choice("anchor", Where(from_y, *map(axis.position, (y, entry))))
        before, after = (
            Choice("before", Where(from_y, span, 0)),
            Choice("after", Where(from_y, 0, span)),
        )
        offset, either = Step("offset", anchor - loc), [{from_y: True}, {from_y: False}]
        a, z = (
            Step("a", spread.standardise(offset - before)),
            Step("z", spread.standardise(offset + after)),
        )
    log_units = Step("log_units", spread.log_scale + axis.log_jacobian(y))
    is_early, regimes = FORMS[noise](Entry(a, z, width, lone_z, log_units, {y: start}))

    low, high = (axis.standardised(x, spread) for x in (start, y))
    density = noise.density(t)
    row = Where(exact, Integral(density, (t, -oo, high)).diff(y), Integral(density, (t, high, oo)))
    window = Integral(density, (t, low, oo))
    opened = {} if entry is start else {entry: start}
    passed = Step("passed", ~exact & (y <= start))
    return Formula(
        f"delayed_{plain.name}",
        "The likelihood of a report coded 0 or 1, given that the value exceeds `start`.",
        (y, censoring, start, loc, *spread.arguments),
        valid=sp.And(
            (exact & (y >= entry) & (y > -oo)) | Eq(censoring, 1),
            axis.holds(y)
            & (y < oo)
            & (entry >= axis.start)
            & (entry < oo)
            & spread.valid
            & is_number(loc),
        ),
        definition=Where(passed, 0, log(window) - log(row)),
        regimes=[
            Regime("passed", passed, sp.S.Zero, "Entering says as much.", [{passed: True}]),
            Regime(
                "early",
                is_early,
                plain(y, censoring, loc, *spread.arguments),
                "What the entry excludes underflows.",
                [{**code, passed: False, start: axis.start} for code in (EXACT, CENSORED)],
            ),
            *(
                replace(
                    r, cases=[{**c, **e, **opened, passed: False} for c in r.cases for e in either]
                )
                for r in regimes
            ),
        ],
        coordinates={
            start: axis.at(real_a),
            y: axis.at(real_a + positive_width),
            loc: real_loc,
            **spread.coordinates,
        },
    )
