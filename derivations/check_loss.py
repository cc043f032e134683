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


def _adapted(*sides: str) -> Formula:
    """De Backer, El Ghouch and Van Keilegom's loss (arXiv 1703.07975), taken to both sides.

    E(p − R)₊ for a random limit R is P(R < p) · (p − E[R | R < p]), so a share and a mean describe
    each limit. A limit that is given has share 1. A value beyond it is recorded at it, and a row
    that is censored inside it shows that the row's own limit is its value.

    Most data has limits on one of the `sides` alone, and is spared the work for the other.
    """
    leak = Argument("leak", 0.125, differentiable=False)
    lower, upper = Argument("lower_limit", 0.5), Argument("upper_limit", 1.5)
    limits = {"lower": lower, "upper": upper}
    shares = {side: Argument(f"{side}_share", 0.5) for side in sides}
    flags = {side: Argument(f"{side}_given", 0, 1, differentiable=False) for side in sides}
    has_lower, has_upper = (
        Step(f"has_{side}", flags[side] > 0) if side in sides else sp.false for side in limits
    )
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
        (1 - level) * shares.get("upper", 0) * hinge(prediction, own_upper)
        + level * shares.get("lower", 0) * hinge(own_lower, prediction),
    )
    loss = Step("pinball", _pinball(recorded, recorded)) - Step("refunded", 1 - leak) * rebate
    passed = [x for side in sides for x in (limits[side], shares[side])]
    return Formula(
        "adapted" if len(sides) == 2 else f"adapted_{sides[0]}",
        "The check loss, less what the limits add to it. Its minimum is the latent quantile.",
        (y, censoring, prediction, *passed, *flags.values(), level, leak),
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


_ADAPTED = _adapted("lower", "upper"), _adapted("lower"), _adapted("upper")

MODULES = {"check_loss": [hinge, *_ADAPTED, _one_sided()]}
