"""Negative log-likelihoods of a location-scale family, for any noise law.

An infinite argument arrives as a float, and an infinite result leaves as one.
"""

from collections.abc import Callable
from math import inf

from flint import arb, fmpq

from .families import Family, vanishing_exp
from .jet import Jet, rational

Extended = Jet | float


def below(x: Extended | fmpq, y: Extended | fmpq) -> bool:
    """Whether x < y, where a float is infinite."""
    if isinstance(x, float) or isinstance(y, float):
        return (x if isinstance(x, float) else 0) < (y if isinstance(y, float) else 0)
    return (x.exact if isinstance(x, Jet) else x) < (y.exact if isinstance(y, Jet) else y)


def standardise(x: Extended, loc: Jet, scale: Jet) -> Jet | None:
    return (x - loc) / scale if isinstance(x, Jet) else None


def exact_nll(noise: Family, y: Extended, loc: Jet, scale: Jet) -> Extended:
    z = standardise(y, loc, scale)
    return inf if z is None else scale.log() - noise.log_density(z)


def interval_nll(noise: Family, lower: Extended, upper: Extended, loc: Jet, scale: Jet) -> Extended:
    """−log P(lower < Z < upper), or the exact row at the midpoint where the bounds are equal."""
    if below(lower, upper):
        a, b = standardise(lower, loc, scale), standardise(upper, loc, scale)
        return -noise.log_mass(a, b, loc.order)
    return exact_nll(noise, _midpoint(lower, upper), loc, scale)


def nll(noise: Family, y: Extended, loc: Jet, scale: Jet, censoring: int) -> Extended:
    if censoring == 0:
        return exact_nll(noise, y, loc, scale)
    lower, upper = (y, inf) if censoring > 0 else (-inf, y)
    return interval_nll(noise, lower, upper, loc, scale)


def aft_interval_nll(
    noise: Family, lower: Extended, upper: Extended, loc: Jet, scale: Jet
) -> Extended:
    """The same for a time whose logarithm is Z. An exact row gains the Jacobian."""
    if below(lower, upper):
        lower, upper = log_times(lower, upper)
        return interval_nll(noise, lower, upper, loc, scale)
    return aft_nll(noise, _midpoint(lower, upper), loc, scale, 0)


def aft_nll(noise: Family, y: Extended, loc: Jet, scale: Jet, censoring: int) -> Extended:
    (log_time,) = log_times(y)
    result = nll(noise, log_time, loc, scale, censoring)
    if censoring == 0 and isinstance(result, Jet) and isinstance(log_time, Jet):
        return result + log_time
    return result


def truncated_interval_nll(
    plain: Callable[..., Jet],
    lower: Extended,
    upper: Extended,
    loc: Jet,
    scale: Jet,
    start: Extended,
    end: Extended,
) -> Extended:
    """The `plain` interval likelihood, given that the value lies between `start` and `end`."""
    if not below(lower, upper):
        if below(lower, start) or below(end, upper) or isinstance(lower, float):
            return inf
        return plain(lower, upper, loc, scale) - plain(start, end, loc, scale)
    first, last = (lower if below(start, lower) else start), (upper if below(upper, end) else end)
    if not below(first, last):
        return inf
    row = plain(first, last, loc, scale)
    rest = [plain(x, y, loc, scale) for x, y in ((start, first), (last, end)) if below(x, y)]
    if not all((row - other).value < 0 for other in rest):
        return row - plain(start, end, loc, scale)
    # For a row that nearly fills the window, no precision would let those two terms cancel.
    odds = sum((vanishing_exp(row - other) for other in rest), loc.constant(0))
    return (1 + odds).log(arb(odds.value).log1p())


def truncated_nll(
    plain: Callable[..., Jet],
    y: Extended,
    loc: Jet,
    scale: Jet,
    censoring: int,
    start: Extended,
    end: Extended,
) -> Extended:
    lower, upper = (-inf if censoring < 0 else y), (inf if censoring > 0 else y)
    return truncated_interval_nll(plain, lower, upper, loc, scale, start, end)


def log_times(*times: Extended) -> tuple[Extended, ...]:
    """Logarithms, with bits enough to tell the times apart."""
    bits = max((time.exact.height_bits() for time in times if isinstance(time, Jet)), default=0)

    def log(time: Extended) -> Extended:
        if not isinstance(time, Jet):
            return time
        return time.log(rational(arb.log, time.exact, bits)) if time.exact else -inf

    return tuple(map(log, times))


def _midpoint(lower: Extended, upper: Extended) -> Extended:
    return (lower + upper) / 2 if isinstance(lower, Jet) and isinstance(upper, Jet) else inf
