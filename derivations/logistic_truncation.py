"""The stable forms that truncation needs of logistic noise."""

import sympy as sp
from sympy import Expr, log

from .delayed_entry import CENSORED, EXACT, Entry, EntryForms, exact
from .engine.formula import Regime
from .engine.graph import Step, log1p
from .exponential import REACH, Decay, average
from .flanks import Flank, depth, endless
from .logistic_noise import MODULES as UNTRUNCATED
from .logistic_noise import NOISE, cdf, softplus
from .scales import DOWN, UP
from .truncation import truncations


def _flank(width: Expr) -> Flank:
    """F(start)/F(end) = 1 − (1 − F(start)) (1 − exp(−width)) carries all that depends on z."""
    half, beyond = Step("half", width / 2), cdf(-depth)
    log_ratio = Step("log_ratio", log1p(-Step("gain", beyond * Decay.member(0, width))))
    return Flank(
        width + 2 * log_ratio,
        sp.true,
        log(average(0, half)) - half - log_ratio,
        [
            Regime("open", width > REACH, -log1p(-beyond), "1/F at the start.", endless(UP, DOWN)),
            Regime(
                "wide",
                sp.true,
                log1p(-Decay.member(1, width)) - log_ratio,
                "(1 − exp(−width)) F(end)/F(start).",
                [UP, DOWN],
            ),
        ],
    )


def _entry(row: Entry) -> EntryForms:
    a, z, in_tail = row.a, row.z, Step("in_tail", row.a >= 0)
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
            NOISE.exact(z) - softplus(a) + row.log_units,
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


MODULES = truncations(NOISE, _flank, _entry, UNTRUNCATED)
