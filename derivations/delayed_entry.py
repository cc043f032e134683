"""The commonest truncation: exact and right-censored rows of a value known to exceed `start`.

The likelihood is then the hazard accrued between `start` and `y`, less the log hazard of an exact
row. That has short forms, several times as fast as those for any window.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import sympy as sp
from sympy import Eq, Expr, Integral, log, oo

from .engine.algebra import t
from .engine.formula import Formula, Regime, Substitution
from .engine.graph import Choice, Step, Where, is_number
from .exponential import REACH
from .likelihood import Noise, censoring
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
EntryForms = tuple[Expr, list[Regime]]


def delayed_nll(
    noise: Noise, forms: Callable[[Entry], EntryForms], axis: Axis, spread: Spread, plain: Formula
) -> Formula:
    """`plain` is the coded likelihood with no truncation."""
    y, start = axis.datum("y", -1, 0.375, 0.5, 2), axis.datum("start", -2 * REACH, -1, 0.375)
    entry = axis.opened(start)
    span = Choice("span", Step("time_at_risk", axis.distance(y, entry)))
    width = Step("width", spread.standardise(span))
    lone_z, a = standardise("z", y, spread, axis).z, standardise("a", entry, spread, axis).z
    z = lone_z
    either: list[Substitution] = [{}]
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
    is_early, regimes = forms(Entry(a, z, width, lone_z, log_units, {y: start}))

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
