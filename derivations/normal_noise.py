"""Gaussian noise: the Tobit likelihood, and on the axis of log time the log-normal AFT model."""

import sympy as sp
from sympy import Expr, Integral, exp, log, oo

from .engine.algebra import t
from .engine.formula import Formula, Regime
from .engine.graph import Argument, Step, log1p
from .gaussian import (
    REACH,
    Phi,
    WindowMoments,
    cumulative_hazard,
    hazard,
    log_sqrt_2pi,
    phi,
    survival,
)
from .likelihood import HalfLine, Noise, likelihoods
from .rounding import Score
from .scales import LINE, LOG_TIME, Window, real_z


def is_narrow(window: Window, series: type[WindowMoments] = WindowMoments) -> Expr:
    return window.width * window.b.z <= series.limit


def is_unbounded(window: Window) -> Expr:
    return window.a.z < -REACH


def reaches_far_end(window: Window) -> Expr:
    """Whether the density at the far end, relative to its peak in the window, is above 0."""
    return (window.b.z < REACH) | ((window.a.z > 0) & (window.width * window.mid < REACH**2 / 2))


def far_share(window: Window) -> Step:
    """Q(b)/Q(a), which keeps its digits when both underflow."""
    decay = Step("decay", exp(-window.width * window.mid))
    return Step("far_share", decay * hazard(window.a) / hazard(window.b))


def _exact(z: Expr) -> Expr:
    return z**2 / 2 + log_sqrt_2pi


def _surprisal() -> Formula:
    """A formula of its own, so that a fused loop moves just z and the results of `Tail`."""
    depth, slip = Argument("depth", -2, 1), Argument("slip", 0, differentiable=False)
    return Formula(
        "surprisal",
        "−log P(noise > depth), given the rounding error of `depth`.",
        (depth, slip),
        valid=sp.true,
        definition=-log(Integral(phi(t), (t, depth, oo))),
        regimes=[
            Regime(
                "any",
                sp.true,
                cumulative_hazard(Score(depth, slip)),
                "One special function, since Q underflows in one tail and is 1 in the other.",
            )
        ],
        coordinates={depth: real_z, slip: 0},
    )


surprisal = _surprisal()


def _half_line(row: HalfLine) -> list[Regime]:
    depth = Score(Step("depth", row.side * row.at.z), row.side * row.at.slip)
    return [
        Regime(
            "certain", depth.z < -REACH, sp.S.Zero, "The excluded tail underflows.", row.certain
        ),
        Regime(
            "censored",
            sp.true,
            surprisal(depth.z, depth.slip),
            "A left-censored row is a right-censored one, reflected.",
            row.cases,
        ),
    ]


def _window(window: Window) -> list[Regime]:
    log_span = Step("log_span", log(window.span))
    log_average = Step("log_average", log(WindowMoments.member(0, window.mid, window.half)))
    return [
        Regime(
            "narrow",
            is_narrow(window),
            _exact(window.mid) + window.spread.log_scale - log_span - log_average,
            "Width times average density, since the two tails would cancel.",
            window.bounded,
        ),
        Regime(
            "unbounded",
            is_unbounded(window),
            sp.S.Zero,
            "Both excluded tails underflow.",
            window.unbounded,
        ),
        Regime(
            "one_sided",
            ~Step("reaches_far_end", reaches_far_end(window)),
            cumulative_hazard(window.a),
            "The far end is infinite or out of reach.",
            window.one_sided,
        ),
        Regime(
            "tail",
            window.a.z >= 0,
            cumulative_hazard(window.a) - log1p(-far_share(window)),
            "The near tail, less the small share of it that lies beyond the far end.",
            window.bounded,
        ),
        Regime(
            "centre",
            sp.true,
            cumulative_hazard(window.a)
            - log1p(-Step("far_share", survival(window.b) / survival(window.a))),
            "The same, with that share as a plain ratio.",
            window.bounded,
        ),
    ]


NOISE = Noise(phi, Phi, _exact, _half_line, _window, REACH)

MODULES = {
    "normal": [*likelihoods(NOISE, LINE), surprisal],
    "lognormal": likelihoods(NOISE, LOG_TIME),
}
