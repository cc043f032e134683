"""The stable forms that truncation needs of Gaussian noise."""

import sympy as sp
from sympy import Abs, Expr, exp, log

from .delayed_entry import CENSORED, EXACT, Entry, EntryForms, exact
from .engine.formula import Regime
from .engine.graph import Step, log1p
from .exponential import REACH
from .flanks import Flank, depth, endless
from .gaussian import WindowMoments, cumulative_hazard, hazard
from .normal_noise import MODULES as UNTRUNCATED
from .normal_noise import NOISE
from .rounding import Score
from .scales import DOWN, UP
from .truncation import truncations


def _flank(width: Expr) -> Flank:
    half, end = Step("half", width / 2), Step("end", depth + width)
    mid = Step("mid", depth + half)
    drop, log_mills = Step("drop", width * mid), -log(hazard(Score(depth)))
    far_share = Step("decay", exp(-drop)) * hazard(Score(depth)) / hazard(Score(end))
    return Flank(
        drop,
        width * end <= WindowMoments.limit,
        log(WindowMoments.member(0, mid, half)) - half * (depth + half / 2),
        [
            Regime("open", drop > REACH, log_mills, "Mills' ratio.", endless(UP, DOWN)),
            Regime(
                "wide",
                sp.true,
                log_mills + log1p(-Step("far_share", far_share)),
                "The same, less the share beyond the far end.",
                [UP, DOWN],
            ),
        ],
    )


def _entry(row: Entry) -> EntryForms:
    a, z, half = Score(row.a), Score(row.z), Step("half", row.width / 2)
    mid, in_tail = Step("mid", a.z + half), Step("in_tail", a.z >= 0)
    drop = Step("drop", row.width * mid)
    density_ratio = Step("density_ratio", exp(half * (mid + half / 2)))
    odds = row.width * hazard(z) * density_ratio * WindowMoments.member(0, mid, half)
    return a.z < -NOISE.reach, [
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
            NOISE.exact(z.z) - cumulative_hazard(a) + row.log_units,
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


MODULES = truncations(NOISE, _flank, _entry, UNTRUNCATED)
