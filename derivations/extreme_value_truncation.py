"""The stable forms that truncation needs of smallest-extreme-value noise."""

import sympy as sp
from sympy import Eq, Expr, exp, log

from .delayed_entry import CENSORED, EXACT, Entry, EntryForms
from .engine.formula import Regime
from .engine.graph import Step, log1p
from .exponential import REACH, Decay, average
from .extreme_value_noise import MODULES as UNTRUNCATED
from .extreme_value_noise import NOISE
from .flanks import Flank, endless, z
from .likelihood import censoring
from .scales import DOWN, UP, side
from .truncation import truncations


def _flank(width: Expr) -> Flank:
    """In terms of Δ, the cumulative hazard that the stretch adds."""
    top = Step("top", z + Step("rises", (1 + side) / 2) * width)
    added = Step("added", Step("hazard", exp(top)) * Decay.member(0, width))
    half, half_added = Step("half", width / 2), Step("half_added", added / 2)
    half_hazard = Step("half_hazard", exp(z) / 2)
    return Flank(
        side * (added - width),
        added <= 2,
        side * (half - half_added) + log(average(0, half)) + log(average(0, half_added)),
        [
            Regime(
                "open_below",
                (side < 0) & (width > REACH),
                half_hazard + log(average(0, half_hazard)),
                "Δ is all the hazard up to the start.",
                endless(DOWN),
            ),
            Regime(
                "below",
                side < 0,
                log1p(-Decay.member(1, width)) + half_added + log(average(0, half_added)),
                "(1 − exp(−width)) (exp(Δ) − 1)/Δ, since Δ may underflow.",
                [DOWN],
            ),
            Regime("open_above", added > REACH, -z, "An event is certain.", endless(UP)),
            Regime(
                "above",
                sp.true,
                log1p(-Step("survival", exp(-added))) - z,
                "The chance of an event, over the hazard at the start.",
                [UP],
            ),
        ],
    )


def _entry(row: Entry) -> EntryForms:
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


MODULES = truncations(NOISE, _flank, _entry, UNTRUNCATED)
