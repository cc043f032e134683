"""Evaluates a definition at rising precision until every ball asked for is tight enough."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil, log2

import mpmath
from flint import arb, ctx, fmpq

from .jet import MAX_ORDER, Jet, rational
from .likelihood import Extended, log_times
from .quadrature import ConvergenceError, ladder
from .quantities import Exact, Quantity

Wrt = tuple[str, ...]
Enclosure = tuple[arb, arb]
"""A result, and the size against which its radius is judged."""

# A ball around 0 counts as 0 once its radius is this far below the smallest float64.
_ZERO_BITS = 1400
# How many bits may cancel before the reference gives up.
_MOST_CANCELLED_BITS = 40_000


class Expansion:
    """A quantity's Taylor series at one point, in the arguments `varied`."""

    def __init__(
        self, quantity: Quantity, point: Mapping[str, Exact], varied: Sequence[str], order: int
    ) -> None:
        self.quantity, self.point = quantity, point

        def argument(index: int, name: str) -> Extended:
            x = point[name]
            if name == "censoring":
                return int(x)
            if isinstance(x, float):
                return x
            return Jet.variable(x, index, order) if name in varied else Jet({0: x}, order)

        self.arguments = {name: argument(i, name) for i, name in enumerate(quantity.arguments)}
        self.scales = {
            name: _scale(self.arguments[name], quantity.spread) for _, name in quantity.laws
        }
        self.series = quantity.definition(*(self.arguments | self.scales).values())

    def derivative(self, wrt: Wrt) -> arb:
        if not isinstance(self.series, Jet):
            return arb(0 if wrt else self.series)
        return arb(self.series.derivative([self.quantity.arguments.index(name) for name in wrt]))

    def tolerance_scale(self, wrt: Wrt) -> arb:
        """|f| + (|μ| + σ) |∂f/∂μ| + σ |∂f/∂σ| + min(w, σ) |∂f/∂w|, summed over the laws."""
        total = abs(self.derivative(wrt))
        windows = [self._window(wrt, *ends) for ends in (("lower", "upper"), ("start", "end"))]
        for loc, spread in self.quantity.laws:
            mu, sigma, s = map(
                arb, (self.point[loc], self.scales[spread].exact, self.point[spread])
            )
            power = 2 if "var" in spread else 1
            lever = power + abs(s) if "log" in spread else power * s
            total += (abs(mu) + sigma) * abs(self.derivative((*wrt, loc)))
            total += lever * abs(self.derivative((*wrt, spread)))
            total += sum(width.min(sigma) * abs(stretch) for width, stretch in windows)
        return total

    def _window(self, wrt: Wrt, first: str, last: str) -> tuple[arb, arb]:
        """The width w and ∂f/∂w about the middle, both 0 unless the window has two ends."""
        lower, upper = self.arguments.get(first), self.arguments.get(last)
        if not (isinstance(lower, Jet) and isinstance(upper, Jet)):
            return arb(0), arb(0)
        d_lower, d_upper = self.derivative((*wrt, first)), self.derivative((*wrt, last))
        if self.quantity.in_log_time:
            d_lower, d_upper = d_lower * lower.exact, d_upper * upper.exact
            lower, upper = log_times(lower, upper)
            if not (isinstance(lower, Jet) and isinstance(upper, Jet)):
                return arb(0), arb(0)
        return arb(upper.exact - lower.exact), (d_upper - d_lower) / 2


def _scale(given: Extended, spread: str) -> Jet:
    assert isinstance(given, Jet)
    if spread == "scale":
        return given
    power = fmpq(1, 2 if "var" in spread else 1)
    if "log" in spread:
        exponent = given * power
        return (exponent - exponent.exact).exp() * rational(arb.exp, exponent.exact)
    return given.power(power, rational(arb.sqrt, given.exact))


def evaluate(
    quantity: Quantity,
    point: Mapping[str, Exact],
    varied: Sequence[str],
    order: int,
    digits: int,
    read: Callable[[Expansion], list[Enclosure]],
) -> list[mpmath.mpf]:
    """The results that `read` takes from the expansion, each good to `digits`."""
    if digits < 1:
        raise ValueError(f"digits must be at least 1, got {digits}")
    if order > MAX_ORDER:
        raise ValueError(f"derivatives go up to order {MAX_ORDER}; this call needs order {order}")
    bits = ceil(digits * log2(10)) + 4
    # Exact arguments can cancel only so much: past this precision a ball around 0 is 0.
    zero_precision = bits + 128 + (2 * order + 5) * bit_span(point)
    precision = ladder(bits + 48)
    while precision <= 2 * bits + _MOST_CANCELLED_BITS:
        with ctx.workprec(precision):
            results = read(Expansion(quantity, point, varied, order))
            may_be_zero = precision >= zero_precision
            missing = max(_missing_bits(*result, bits, may_be_zero) for result in results)
        if not missing:
            return [_to_mpf(ball, bits) for ball, _ in results]
        precision = ladder(precision + missing)
    arguments = ", ".join(f"{name}={float(x)!r}" for name, x in point.items())
    raise ConvergenceError(
        f"{quantity.name}({arguments}) has not converged to {digits} digits: "
        f"more than {_MOST_CANCELLED_BITS} bits cancel"
    )


def drawn_in(quantity: Quantity, point: Mapping[str, Exact]) -> dict[str, Exact]:
    """A normal's point with data and bounds within 12 σ of the mode, keeping order and symmetry."""
    loc, scale = (point[name] for name in quantity.laws[0])
    near = dict(point)
    for name in ("y", "lower", "upper"):
        x = point.get(name)
        if isinstance(x, fmpq) and isinstance(loc, fmpq) and isinstance(scale, fmpq):
            z = (x - loc) / scale
            if abs(z) > 8 and quantity.family == "normal" and "q" not in point:
                near[name] = loc + scale * z / abs(z) * (12 - 32 / abs(z))
    return near


def bit_span(point: Mapping[str, Exact]) -> int:
    """The bits from the largest argument's first to the finest one's last."""
    finite = [x for x in point.values() if isinstance(x, fmpq) and x]
    highest = max(x.p.bit_length() - x.q.bit_length() for x in finite)
    return max(highest, 0) + max(x.q.bit_length() for x in finite)


def is_negligible(size: arb) -> bool:
    """Whether a size lies below every float, and has had a fair share of precision."""
    return ctx.prec > _ZERO_BITS / 2 and size < arb(2) ** -_ZERO_BITS


def _missing_bits(ball: arb, size: arb, bits: int, may_be_zero: bool) -> int:
    """About how much more precision this result needs: 0 when it is done."""
    if ball.is_exact() and not ball.is_nan():
        return 0
    if not (ball.is_finite() and size.is_finite()):
        return ctx.prec
    if size.contains(0):
        is_zero = may_be_zero and ball.rad() < arb(2) ** -_ZERO_BITS
        return 0 if is_zero else ctx.prec
    accuracy = arb(size.abs_lower(), ball.rad()).rel_accuracy_bits()
    return 0 if accuracy >= bits else min(bits - accuracy + 8, ctx.prec)


def _to_mpf(ball: arb, bits: int) -> mpmath.mpf:
    if not ball.is_finite():
        return mpmath.mpf(float(ball))
    if ball.contains(0):
        return mpmath.mpf(0)
    mantissa, exponent = ball.mid().man_exp()
    return mpmath.mpf((int(mantissa), int(exponent)), prec=bits + 8)
