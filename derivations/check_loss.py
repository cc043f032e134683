"""The check (pinball) loss of quantile regression, and two ways to extend it to censored rows."""

import sympy as sp
from sympy import Eq, Expr, Integral

from .engine.algebra import t
from .engine.formula import Formula, Regime, Substitution
from .engine.graph import Argument, Choice, Step, Where, is_number
from .likelihood import censoring, known_code

y, prediction = Argument("y", 1), Argument("prediction", 0, 2)
level = Argument("level", 0.25, differentiable=False)


def _hinge() -> Formula:
    x, threshold = Argument("x", 0, 2), Argument("threshold", 1)
    above = Step("above", x > threshold)
    return Formula(
        "hinge",
        "The amount by which x exceeds the threshold, or 0.",
        (x, threshold),
        valid=is_number(x) & is_number(threshold),
        definition=Integral(1, (t, threshold, Where(above, x, threshold))),
        regimes=[
            Regime("above", above, x - threshold, "A plain difference.", [{above: True}]),
            Regime("below", sp.true, sp.S.Zero, "Nothing exceeds.", [{above: False}]),
        ],
    )


hinge = _hinge()


def _pinball(lower: Expr, upper: Expr) -> Expr:
    """The least check loss of any value between `lower` and `upper`."""
    return level * hinge(lower, prediction) + (1 - level) * hinge(prediction, upper)


def _adapted() -> Formula:
    """De Backer, El Ghouch and Van Keilegom's loss (arXiv 1703.07975), taken to both sides.

    E(p − R)₊ for a random limit R is P(R < p) · (p − E[R | R < p]), so a share and a mean describe
    each limit. A limit that is given has share 1. A value beyond it is recorded at it, and a row
    that is censored inside it shows that the row's own limit is its value.
    """
    leak = Argument("leak", 0.125, differentiable=False)
    lower, upper = Argument("lower_limit", 0.5), Argument("upper_limit", 1.5)
    lower_share, upper_share = Argument("lower_share", 0.5), Argument("upper_share", 1)
    flags = [Argument(f"{side}_given", 0, 1, differentiable=False) for side in ("lower", "upper")]
    has_lower, has_upper = Step("has_lower", flags[0] > 0), Step("has_upper", flags[1] > 0)
    at_least_lower = Where(has_lower & (y < lower), lower, y)
    recorded = Choice("recorded", Where(has_upper & (y > upper), upper, at_least_lower))
    own_lower = Choice(
        "own_lower", Where(has_lower & (censoring < 0) & (y > lower), recorded, lower)
    )
    own_upper = Choice(
        "own_upper", Where(has_upper & (censoring > 0) & (y < upper), recorded, upper)
    )
    rebate = Step(
        "rebate",
        (1 - level) * upper_share * hinge(prediction, own_upper)
        + level * lower_share * hinge(own_lower, prediction),
    )
    loss = Step("pinball", _pinball(recorded, recorded)) - Step("refunded", 1 - leak) * rebate
    return Formula(
        "adapted",
        "The check loss, less what the limits add to it. Its minimum is the latent quantile.",
        (y, censoring, prediction, lower, lower_share, upper, upper_share, *flags, level, leak),
        valid=known_code & ((lower < upper) | ~has_lower | ~has_upper),
        definition=loss,
        regimes=[Regime("any", sp.true, loss, "The loss is piecewise linear.")],
    )


def _one_sided() -> Formula:
    lower, upper = Argument("lower", 0.5, float("nan")), Argument("upper", 1.5, float("nan"))
    has_bounds = Step("has_bounds", is_number(lower) | is_number(upper))
    too_low, too_high = level * hinge(y, prediction), (1 - level) * hinge(prediction, y)
    rows: dict[str, tuple[Expr, Expr, Substitution]] = {
        "bounds": (has_bounds, _pinball(lower, upper), {has_bounds: True}),
        "right": (Eq(censoring, 1), too_low, {has_bounds: False, censoring: 1}),
        "left": (Eq(censoring, -1), too_high, {has_bounds: False, censoring: -1}),
        "exact": (sp.true, too_low + too_high, {has_bounds: False, censoring: 0}),
    }
    coded = _pinball(Where(censoring < 0, prediction, y), Where(censoring > 0, prediction, y))
    return Formula(
        "one_sided",
        "The least check loss of any value that the report allows. It is biased under censoring.",
        (y, censoring, lower, upper, prediction, level),
        valid=(lower <= upper) | (~has_bounds & known_code),
        definition=Where(has_bounds, _pinball(lower, upper), coded),
        regimes=[
            Regime(
                name, condition, loss, "Only a side that the report closes is penalised.", [case]
            )
            for name, (condition, loss, case) in rows.items()
        ],
    )


MODULES = {"check_loss": [hinge, _adapted(), _one_sided()]}
