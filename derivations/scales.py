"""How a recorded value becomes a standardised one: the axis, the scale, and oriented windows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import sympy as sp
from sympy import Eq, Expr, exp, log, oo

from .engine.formula import Formula, Regime, Substitution
from .engine.graph import Argument, Choice, Sign, Step, Where, is_number
from .rounding import LogRatio, Score, Slip

loc = Argument("loc", 0.25)
side = Argument("side", -1, 1, differentiable=False)
UP, DOWN = {side: 1}, {side: -1}

# Proofs take place in standardised coordinates.
real_loc, real_z, real_a = sp.symbols("loc z a", real=True)
positive_scale, positive_width = sp.symbols("scale w", positive=True)


@dataclass(frozen=True)
class Spread:
    """One way to give the scale: the arguments that hold it, and the scale in terms of them."""

    arguments: tuple[Argument, ...]
    scale: Expr
    log_scale: Expr
    valid: Expr
    coordinates: Substitution
    #: 1/scale, for a scale that is computed and so already rounded.
    precision: Expr | None = None

    def standardise(self, length: Expr) -> Expr:
        return length / self.scale if self.precision is None else length * self.precision


def plain_spread(scale: Argument) -> Spread:
    log_scale = Step(f"log_{scale}", log(scale))
    return Spread((scale,), scale, log_scale, scale > 0, {scale: positive_scale})


scale = Argument("scale", 0.5)
SCALE = plain_spread(scale)

#: σ = exp(power · log_spread): power is 1 for a log-scale and ½ for a log-variance.
log_spread, power = Argument("log_spread", -1.5), Argument("power", 0.5, differentiable=False)
_power = sp.Symbol("power", positive=True)
_log_scale = Step("log_scale", power * log_spread)
LOG_SPREAD = Spread(
    arguments=(log_spread, power),
    scale=exp(_log_scale),
    log_scale=_log_scale,
    valid=is_number(log_spread),
    coordinates={power: _power, log_spread: log(positive_scale) / _power},
    precision=Step("precision", exp(-_log_scale)),
)


def _reparametrised(
    formula: Formula, suffix: str, given: Sequence[Argument], value: Expr
) -> Formula:
    position = formula.arguments.index(scale)
    before, after = formula.arguments[:position], formula.arguments[position + 1 :]
    call = formula(*before, Step("scale", value), *after)
    return Formula(
        f"{formula.name}_{suffix}",
        f"`{formula.name}` with the scale given by `{given[0]}`.",
        (*before, *given, *after),
        valid=sp.true,
        definition=call,
        regimes=[Regime("any", sp.true, call, "The chain rule loses nothing here.")],
    )


def in_variance(formula: Formula) -> Formula:
    variance = Argument("variance", 0.25)
    return _reparametrised(formula, "variance", [variance], sp.sqrt(variance))


def in_log_spread(formula: Formula) -> Formula:
    """Not for a likelihood: the second derivative of its log σ would be left as 1 − 1."""
    return _reparametrised(formula, "log_spread", LOG_SPREAD.arguments, LOG_SPREAD.scale)


@dataclass(frozen=True)
class Axis:
    """The map from recorded values to the line on which the noise is added."""

    position: Callable[[Expr], Expr]
    recorded: Callable[[Expr], Expr]
    #: position(x) − position(y), without the cancellation.
    distance: Callable[[Expr, Expr], Expr]
    #: −log of the map's slope.
    log_jacobian: Callable[[Expr], Expr]
    #: Whether a value lies on the axis.
    holds: Callable[[Expr], Expr]

    @property
    def start(self) -> Expr:
        return self.recorded(-oo)

    def argument(self, name: str, *positions: float) -> Argument:
        return Argument(name, *(float(self.recorded(x)) for x in positions))

    def datum(self, name: str, *positions: float) -> Argument:
        """An argument in which there are no derivatives."""
        return Argument(name, *self.argument(name, *positions).trials, differentiable=False)

    def opened(self, bound: Expr) -> Expr:
        """A lower bound whose open side may be −∞, or the start of the axis with either sign."""
        if not self.start.is_finite:
            return bound
        return Choice(
            f"{bound}_opened", Where(Eq(bound, -oo) | Eq(bound, self.start), self.start, bound)
        )

    def standardised(self, x: Expr, spread: Spread) -> Expr:
        """z as it stands in a definition."""
        position = self.position(x)
        return (getattr(position, "expr", position) - loc) / spread.scale

    def at(self, z: Expr) -> Expr:
        """The recorded value with standardised coordinate `z`."""
        return self.recorded(real_loc + positive_scale * z)


def _log_time(time: Expr) -> Expr:
    return Step(f"log_{time}", log(time))


LINE = Axis(lambda x: x, lambda x: x, lambda x, y: x - y, lambda x: sp.S.Zero, is_number)
LOG_TIME = Axis(_log_time, exp, lambda x, y: LogRatio.member(0, x, y), _log_time, lambda x: x > 0)


def standardise(
    name: str, x: Expr, spread: Spread = SCALE, axis: Axis = LINE, side: Expr = 1, loc: Expr = loc
) -> Score:
    """side · (position(x) − loc) / scale, with its rounding error if the inputs are exact."""
    offset = Step(f"{name}_offset", axis.position(x) - loc)
    z = Step(name, side * spread.standardise(offset))
    if axis is LINE and spread.precision is None:
        return Score(z, side * Step(f"{name}_slip", Slip(0, x, loc, spread.scale)))
    return Score(z)


class Window:
    """An interval, reflected if need be so that its standardised ends a and b have b ≥ |a|.

    Reflection halves the regimes of symmetric noise. `side` is −1 for a reflected window, `near`
    and `far` are the ends as recorded, and `width` is b − a, taken before they are rounded.
    """

    def __init__(
        self,
        lower: Expr,
        upper: Expr,
        spread: Spread = SCALE,
        axis: Axis = LINE,
        reflect: bool = True,
    ) -> None:
        self.lower, self.upper, self.spread, self.axis = lower, upper, spread, axis
        offsets = [Step(f"{x}_offset", axis.position(x) - loc) for x in (lower, upper)]
        self.reflected = Step("reflected", sum(offsets) < 0)
        self.near, self.far, self.side = lower, upper, sp.S.One
        if reflect:
            self.near = Choice("near", Where(self.reflected, upper, lower))
            self.far = Choice("far", Where(self.reflected, lower, upper))
            self.side = Sign("side", Where(self.reflected, -1, 1))
        self.a = standardise("a", self.near, spread, axis, self.side)
        self.b = standardise("b", self.far, spread, axis, self.side)
        self.span = Step("span", self.side * axis.distance(self.far, self.near))
        self.width = Step("width", spread.standardise(self.span))
        if reflect and axis is not LINE:
            # Each end's position is rounded, and two independent errors would change the width.
            self.b = Score(Step("b", self.a.z + self.width))
        self.b = replace(self.b, is_outward=reflect and axis is LINE)
        self.half = Step("half", self.width / 2)
        self.mid = Step("mid", (self.a.z + self.b.z) / 2)

    @property
    def coordinates(self) -> Substitution:
        ends = {self.lower: real_a, self.upper: real_a + positive_width}
        recorded = {end: self.axis.at(z) for end, z in ends.items()}
        return {**recorded, loc: real_loc, **self.spread.coordinates}

    @property
    def bounded(self) -> list[Substitution]:
        """The cases of a window with two ends."""
        return [{self.reflected: sp.false}, {self.reflected: sp.true}]

    @property
    def one_sided(self) -> list[Substitution]:
        return [
            {self.reflected: sp.false, self.upper: oo},
            {self.reflected: sp.true, self.lower: self.axis.start},
        ]

    @property
    def unbounded(self) -> list[Substitution]:
        return [{self.reflected: sp.false, self.lower: self.axis.start, self.upper: oo}]
