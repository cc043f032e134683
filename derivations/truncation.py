"""The likelihood of a report about a value that is known to lie in a window, for any noise.

It is the row's probability over the window's. Both can underflow, and their logarithms cancel when
the window is far out or the row nearly fills it. So the window is cut into the stretch `below` the
row, the `row` and the stretch `above`, and only their ratios are formed.

There are derivatives in the location and the spread alone.
"""

from collections.abc import Callable, Mapping, Sequence
from math import nan

import sympy as sp
from sympy import Eq, Expr, Integral, exp, log, oo

from .delayed_entry import Entry, EntryForms, delayed_nll
from .engine.algebra import t
from .engine.formula import Formula, Regime, Substitution
from .engine.graph import Choice, Sign, Step, Where, is_number, log1p
from .exponential import REACH
from .flanks import Flank, FlankFormulas, flank_formulas
from .likelihood import Noise, censoring, known_code
from .rounding import LogRatio
from .scales import (
    LINE,
    LOG_SPREAD,
    LOG_TIME,
    SCALE,
    Axis,
    Spread,
    in_variance,
    loc,
    real_a,
    real_loc,
)

HALF = sp.S.Half


def _frozen(name: str, value: Expr) -> Choice:
    """A value that derivatives do not follow, for a form that holds whatever it is."""
    return Choice(name, Step(f"{name}_now", value))


def _odds(span: Step, units: Expr, log_factor: Expr) -> Step:
    """A stretch's mass over the row's. What may be minute stays outside exp, in `units`."""
    factor = Step(f"{span}_factor", exp(Step(f"{span}_log_factor", log_factor)))
    return Step(f"{span}_odds", Step(f"{span}_units", units) * factor)


class Truncation:
    """A row from `lower` to `upper`, inside the window from `start` to `end`.

    `wide` is the noise's interval likelihood on the line.
    """

    def __init__(
        self, noise: Noise, axis: Axis, spread: Spread, flank: FlankFormulas, wide: Formula
    ) -> None:
        self.noise, self.axis, self.spread, self.flank, self.wide = noise, axis, spread, flank, wide
        self.ends = start, lower, upper, end = (
            axis.datum("start", -1, 0.25),
            axis.datum("lower", -1, -0.75, 0.375),
            axis.datum("upper", -0.75, 0.375, 0.875, 1),
            axis.datum("end", -0.75, 1),
        )
        self.free: dict[Expr, Expr] = {}
        self.size = self._left_free(_frozen("size", spread.scale))

        # Times are measured from one near the mode, so that rounding shifts them all alike.
        self.positions, self.mode = list(self.ends), loc
        if axis is not LINE:
            origin = self._left_free(_frozen("origin", Where(abs(loc) < 80, axis.recorded(loc), 1)))
            self.positions = [Choice(f"{x}_position", axis.distance(x, origin)) for x in self.ends]
            self.mode = Step("mode", loc - axis.position(origin))
        a, low, high, b = self.scores = list(map(self.score, self.positions))

        self.exact = Step("exact", Eq(lower, upper))
        self.cuts = Step("is_cut_below", start < lower), Step("is_cut_above", upper < end)
        self.below = self._span("below", self.cuts[0], start, lower)
        self.row = self._span("row", ~self.exact, lower, upper)
        self.above = self._span("above", self.cuts[1], upper, end)
        # An exact row measures one recorded unit, which is shorter on the line for a later time.
        one_unit = 1 if axis is LINE else Step("one_unit", 1 / lower)
        self.row_unit = Choice("row_measure", Where(self.exact, one_unit, self.unit(self.row)))

        self.holds_mode = Step("holds_mode", (a < -HALF) & (b > HALF))
        self.row_holds_mode = (low < 0) & (high > 0) & (self.row > self.size / 2)
        self.upward = Step("upward", (a >= -HALF) | ((b > HALF) & (low >= -HALF)))
        self.side = Sign("side", Where(self.upward, 1, -1))

    def _left_free(self, frozen: Step) -> Step:
        """Proofs take it as any positive number."""
        self.free[frozen] = sp.Symbol(frozen.name, positive=True)
        return frozen

    def _span(self, name: str, exists: Expr, first: Expr, last: Expr) -> Choice:
        return Choice(name, Where(exists, Step(f"{name}_span", self.axis.distance(last, first)), 0))

    def unit(self, span: Step) -> Step:
        """Roughly a stretch's mass over its density. As a factor, it spares a large logarithm."""
        return self._left_free(Choice(f"{span}_unit", Where(span < self.size, span, self.size)))

    def score(self, position: Expr) -> Step:
        offset = Step(f"{position}_offset", position - self.mode)
        return Step(f"z_{position}", self.spread.standardise(offset))

    def oriented(self, name: str, if_upward: Expr, if_downward: Expr) -> Choice:
        return Choice(name, Where(self.upward, if_upward, if_downward))

    def drop(self, z: Expr, span: Expr) -> Step:
        return self.flank.drop(z, self.side, span, *self.spread.arguments)

    def log_length(self, z: Expr, side: Expr, span: Expr, unit: Expr) -> Step:
        return self.flank.log_length(z, side, span, unit, *self.spread.arguments)

    def cases(self, *kinds: Substitution) -> list[Substitution]:
        """Each kind of row, in both directions."""
        general = {**dict.fromkeys(self.cuts, True), self.exact: False}
        return [{**general, self.upward: up, **kind} for kind in kinds for up in (True, False)]

    @property
    def any_row(self) -> list[Substitution]:
        return self.cases({}, {self.exact: True, self.ends[2]: self.ends[1]})

    def around_mode(self) -> list[Regime]:
        """The window's probability is over a fifth, and the row is measured from the mode."""
        exact, spread, (start, lower, upper, end) = self.noise.exact, self.spread, self.positions
        near = self.score(self.oriented("near", lower, upper))
        row_nll = exact(near) + spread.log_scale - log(self.row_unit)
        row_nll -= self.log_length(near, self.side, self.row, self.row_unit)
        window_nll = self.wide(start, end, self.mode, *spread.arguments)

        wide_row_nll = self.wide(lower, upper, self.mode, *spread.arguments)
        odds, both_count = [], {}
        for edge, side, span in ((lower, -1, self.below), (upper, 1, self.above)):
            counts = Step(f"{span}_counts", (span > 0) & (exact(self.score(edge)) < REACH))
            z = self.score(Choice(f"{span}_edge", Where(counts, edge, _frozen("peak", self.mode))))
            kept, both_count[counts] = Choice(f"{span}_kept", Where(counts, span, 0)), True
            rest = self.log_length(z, side, kept, self.unit(kept)) - exact(z) + wide_row_nll
            odds.append(_odds(span, spread.standardise(self.unit(kept)), rest))
        return [
            Regime(
                "most_of_bulk",
                self.holds_mode & self.row_holds_mode,
                log1p(Step("odds", sum(odds))),
                "The odds of missing the row, which may be tiny.",
                self.cases(both_count)[:1],
            ),
            Regime(
                "part_of_bulk",
                self.holds_mode,
                row_nll - window_nll,
                "The row leaves out too much for the two terms to cancel.",
                self.any_row,
            ),
        ]

    def on_flank(self) -> list[Regime]:
        """Everything is measured from the window's near end, in the direction `side`."""
        side, row, row_unit = self.side, self.row, self.row_unit
        front = self.oriented("front", self.below, self.above)
        back = self.oriented("back", self.above, self.below)
        first = self.score(self.oriented("first", self.positions[0], self.positions[-1]))
        second = Step("z_second", first + side * self.spread.standardise(front))
        front_drop, row_drop = self.drop(first, front), self.drop(second, row)

        def over_row(z: Expr, span: Step) -> Step:
            own = self.log_length(z, side, span, self.unit(span))
            return Step(f"{span}_over_row", own - self.log_length(second, side, row, row_unit))

        window = Choice("window", Step("total", front + row + back))
        log_units = LogRatio.member(0, self.unit(window), row_unit)

        counts = Step("back_counts", (back > 0) & (row_drop < REACH))
        lead, tail = (Choice(f"{x}_kept", Where(counts, x, 0)) for x in (row, back))
        third = Step("z_third", second + side * self.spread.standardise(lead))
        odds = [
            _odds(span, self.unit(span) / row_unit, over_row(z, span) + lift)
            for z, span, lift in (
                (first, front, front_drop),
                (third, tail, -self.drop(second, lead)),
            )
        ]
        start, lower, upper, end = self.ends
        return [
            Regime(
                "part_of_flank",
                self.exact | (front_drop > 1) | (front > row) | ((back > row) & (row_drop < HALF)),
                front_drop + log_units + over_row(first, window),
                "The fall in density up to the row, and the ratio of two lengths.",
                self.any_row,
            ),
            Regime(
                "all_of_flank",
                Eq(front, 0) & ~counts,
                sp.S.Zero,
                "What the row leaves out underflows.",
                [{self.exact: False, lower: start, upper: end}],
            ),
            Regime(
                "most_of_flank",
                sp.true,
                log1p(Step("odds", sum(odds))),
                "The odds of missing the row, which may be tiny.",
                self.cases({counts: True}),
            ),
        ]

    def formula(self, name: str) -> Formula:
        axis, spread, (start, lower, upper, end) = self.axis, self.spread, self.ends
        a, low, high, b = (axis.standardised(x, spread) for x in self.ends)
        density = self.noise.density(t)
        rate = Integral(density, (t, -oo, low)).diff(lower)
        row = Where(self.exact, rate, Integral(density, (t, low, high)))
        in_order = (start <= lower) & (lower <= upper) & (upper <= end) & (start < end)
        regimes = [*self.around_mode(), *self.on_flank()]
        strides = [real_a, *sp.symbols("below row above", positive=True)]
        ends = {x: axis.at(sum(strides[: k + 1])) for k, x in enumerate(self.ends)}
        return Formula(
            name,
            "−log P(lower < value < upper | start < value < end), or an exact row's equivalent.",
            (*self.ends, loc, *spread.arguments),
            valid=in_order & spread.valid & is_number(loc),
            definition=log(Integral(density, (t, a, b))) - log(row),
            regimes=regimes,
            coordinates={**ends, loc: real_loc, **spread.coordinates, **self.free},
        )


def _reported(inside: Formula, axis: Axis) -> Formula:
    """A row of a loss: its bounds, or else what its code stands for, cut down to the window."""
    y, lower, upper = axis.datum("y", 0.5), axis.datum("lower", nan), axis.datum("upper", nan)
    start, end = axis.datum("start", 0), axis.datum("end", 1)
    has_bounds = Step("has_bounds", is_number(lower) | is_number(upper))
    low = Step("low", Where(has_bounds, lower, Where(censoring < 0, -oo, y)))
    high = Step("high", Where(has_bounds, upper, Where(censoring > 0, oo, y)))
    entry = axis.opened(start)
    first = Step("first", Where(low <= entry, entry, low))
    last = Step("last", Where(high > end, end, high))
    has_room = (first < last) | (Eq(low, high) & (low > -oo) & (low < oo))
    valid = (has_bounds | (known_code & axis.holds(y))) & has_room
    if axis.start.is_finite:
        valid &= axis.holds(high) & (axis.opened(low) >= axis.start) & (entry >= axis.start)
    parameters = inside.arguments[inside.arguments.index(loc) :]
    call = inside(entry, first, last, end, *parameters)
    return Formula(
        inside.name.replace("inside", "truncated"),
        f"`{inside.name}` for bounds, or for the coded report in a row whose bounds are both NaN.",
        (y, censoring, lower, upper, start, end, *parameters),
        valid=valid,
        definition=call,
        regimes=[Regime("any", sp.true, call, "The row is the part of it inside the window.")],
    )


def truncations(
    noise: Noise,
    flank_forms: Callable[[Expr], Flank],
    entry_forms: Callable[[Entry], EntryForms],
    untruncated: Mapping[str, Sequence[Formula]],
) -> dict[str, list[Formula]]:
    """A module for each of the noise's `untruncated` ones, on the line and in log time."""
    on_line, in_time = untruncated
    plain = {(module, f.name): f for module, formulas in untruncated.items() for f in formulas}
    modules: dict[str, list[Formula]] = {on_line: [], in_time: []}
    for suffix, spread in (("", SCALE), ("_log_spread", LOG_SPREAD)):
        flank = flank_formulas(noise, flank_forms, spread, suffix)
        wide = plain[on_line, f"interval_nll{suffix}"]
        modules[on_line] += flank
        for module, axis in ((on_line, LINE), (in_time, LOG_TIME)):
            inside = Truncation(noise, axis, spread, flank, wide).formula(f"inside_nll{suffix}")
            delayed = delayed_nll(noise, entry_forms, axis, spread, plain[module, f"nll{suffix}"])
            if spread is SCALE:
                modules[module] += inside, delayed
                inside, delayed = in_variance(inside), in_variance(delayed)
            modules[module] += inside, delayed, _reported(inside, axis)
    return {f"{module}_truncation": formulas for module, formulas in modules.items()}
