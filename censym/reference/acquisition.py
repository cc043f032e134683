"""`censym.acquisition` for one candidate, to any number of digits, from the definitions.

Arguments count as exact, and members and samples come as flat sequences. Results are mpmath
numbers. One that is below 1e-420 may be given as 0.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil, inf, log2, sqrt
from typing import Any, NamedTuple

import mpmath
from flint import arb, ctx

from .crps import upper_tail
from .quadrature import ConvergenceError
from .quantities import exact

_DOUBLINGS = 6  # of the precision
_MOST_PANELS = 5000


class _Law(NamedTuple):
    """N(loc, scale²), recorded through the bounds."""

    loc: arb
    scale: arb
    lower: arb
    upper: arb

    def density(self, y: arb) -> arb:
        z = (y - self.loc) / self.scale
        return (-z * z / 2).exp() / (2 * arb.pi()).sqrt() / self.scale

    def ends(self) -> list[tuple[int, arb]]:
        """The direction and place of each finite bound."""
        return [(side, y) for side, y in ((-1, self.lower), (1, self.upper)) if y.is_finite()]

    def atoms(self) -> list[arb]:
        scores = (side * (y - self.loc) / self.scale for side, y in self.ends())
        return [1 - upper_tail(-z) if z < 0 else upper_tail(z) for z in scores]

    def depth(self) -> arb:
        """How many scales loc is outside the window."""
        beyond = (side * (self.loc - y) / self.scale for side, y in self.ends())
        return max([arb(0), *(z.mid() for z in beyond)])


def _kl(p: _Law, q: _Law) -> arb:
    """The atoms' terms, and the interior moments of log(p/q), a quadratic in y − p.loc."""
    atoms, edges = p.atoms(), [(side * p.density(y), y - p.loc) for side, y in p.ends()]
    mass, variance, shift = 1 - sum(atoms), p.scale * p.scale, p.loc - q.loc
    first = -variance * sum(height for height, _ in edges)
    second = variance * (mass - sum(height * offset for height, offset in edges))
    inside = mass * (q.scale / p.scale).log() - second / (2 * variance)
    inside += (second + 2 * shift * first + shift * shift * mass) / (2 * q.scale * q.scale)
    return inside + sum(x * (x / y).log() for x, y in zip(atoms, q.atoms(), strict=True))


def bald(
    mean: Any, std: Any, noise: Any, lower: Any = -inf, upper: Any = inf, digits: int = 20
) -> mpmath.mpf:
    """E KL(Y given f ‖ Y), over f ~ N(mean, std²)."""

    def information(bits: int) -> arb:
        prior = _law(mean, std, lower, upper, may_be_sure=True)
        given = _law(mean, noise, lower, upper)
        marginal = given._replace(scale=_hypot(prior.scale, given.scale))
        if prior.scale == 0:
            return arb(0)
        # The integrand has its mass at the mean, and where f would be had Z fallen on a bound.
        share = prior.scale / marginal.scale
        features = [(prior.loc, prior.scale)]
        for _, y in prior.ends():
            features.append((prior.loc + share * share * (y - prior.loc), share * given.scale))
            features.append((y, given.scale))
        span = prior.scale * (marginal.depth() + _reach(bits))
        breaks = [x + unit * _reach(bits) * k for x, unit in features for k in (-1, 0, 1)]
        return _integral(
            lambda f: prior.density(f) * _kl(given._replace(loc=f), marginal),
            _within(prior.loc - span, prior.loc + span, breaks),
            bits,
        )

    return _to_digits(information, digits)


def ensemble_bald(
    loc: Sequence[Any], scale: Sequence[Any], lower: Any = -inf, upper: Any = inf, digits: int = 20
) -> mpmath.mpf:
    """The mean KL divergence of a member's law from the mixture."""

    def divergence(masses: Sequence[arb]) -> arb:
        mixed = _mean(masses)
        return _mean([p * (p / mixed).log() for p in masses])

    def information(bits: int) -> arb:
        laws = [_law(*member, lower, upper) for member in zip(loc, scale, strict=True)]
        breaks = [
            (law.loc + k * law.scale * _hypot(law.depth(), arb(_reach(bits)))).mid()
            for law in laws
            for k in (-1, 0, 1)
        ]
        start, end = max(min(breaks), laws[0].lower), min(max(breaks), laws[0].upper)
        inside = _integral(
            lambda y: divergence([law.density(y) for law in laws]),
            _within(start, end, breaks),
            bits,
        )
        return inside + sum(map(divergence, zip(*(law.atoms() for law in laws), strict=True)))

    return _to_digits(information, digits)


def predictive_entropy_search(
    mean: Any,
    std: Any,
    conditional_mean: Sequence[Any],
    conditional_std: Sequence[Any],
    noise: Any,
    lower: Any = -inf,
    upper: Any = inf,
    digits: int = 20,
) -> mpmath.mpf:
    """The mean of KL(Y given an optimum ‖ Y)."""

    def recorded(loc: Any, spread: Any) -> _Law:
        latent = _law(loc, spread, lower, upper, may_be_sure=True)
        return latent._replace(scale=_hypot(latent.scale, _law(loc, noise, lower, upper).scale))

    def information(bits: int) -> arb:
        samples = zip(conditional_mean, conditional_std, strict=True)
        return _mean([_kl(recorded(*sample), recorded(mean, std)) for sample in samples])

    return _to_digits(information, digits)


def _law(*given: Any, may_be_sure: bool = False) -> _Law:
    law = _Law(*(arb(exact("each argument", x)) for x in given))
    if not (law.loc.is_finite() and law.scale.is_finite()):
        raise ValueError(f"a mean and its spread must be finite, got {given[0]} and {given[1]}")
    if not (law.scale > 0 or (may_be_sure and law.scale == 0)):
        raise ValueError(f"noise and scale must be positive, and std not negative, got {given[1]}")
    if not given[2] < given[3]:
        raise ValueError(f"lower must be below upper = {given[3]}, got {given[2]}")
    return law


def _mean(terms: Sequence[arb]) -> arb:
    return sum(terms, arb(0)) / len(terms)


def _hypot(x: arb, y: arb) -> arb:
    return (x * x + y * y).sqrt()


def _reach(bits: int) -> int:
    """The standard deviations beyond which a density, times a low power, no longer counts."""
    return ceil(sqrt(1.4 * bits + 40))


def _within(start: arb, end: arb, breaks: Iterable[arb]) -> list[arb]:
    return [start, *sorted(x.mid() for x in breaks if start < x < end), end]


def _integral(integrand: Callable[[arb], arb], breaks: Sequence[arb], bits: int) -> arb:
    """A Gauss–Legendre rule on panels, each halved until that no longer changes the total."""
    size = 4 + bits // 4
    rule = [arb.legendre_p_root(size, k, weight=True) for k in range(size)]

    def panel(start: arb, end: arb) -> tuple[arb, arb, arb]:
        mid, half = (start + end) / 2, (end - start) / 2
        return start, end, half * sum(weight * integrand(mid + half * x) for x, weight in rule)

    waiting, total = [panel(*ends) for ends in pairwise(breaks)], arb(0)
    allowed = sum(rough for *_, rough in waiting) * arb(0, 2.0**-8) * arb(2) ** -bits
    for _ in range(_MOST_PANELS):
        if not waiting:
            return total
        start, end, whole = waiting.pop()
        halves = [panel(start, (start + end) / 2), panel((start + end) / 2, end)]
        if (refined := halves[0][2] + halves[1][2]).overlaps(whole + allowed):
            total += refined
        else:
            waiting += halves
    raise ConvergenceError(f"quadrature has not converged with {_MOST_PANELS} panels")


def _to_digits(compute: Callable[[int], arb], digits: int) -> mpmath.mpf:
    """The result at a precision that outlasts its cancellation."""
    if digits < 1:
        raise ValueError(f"digits must be at least 1, got {digits}")
    bits = ceil(digits * log2(10)) + 4
    for doublings in range(_DOUBLINGS + 1):
        with ctx.workprec((bits + 64) << doublings):
            ball = compute(bits)
            if ball.rel_accuracy_bits() >= bits and ball.is_finite():
                return mpmath.mpf(tuple(map(int, ball.mid().man_exp())), prec=bits + 8)
            if abs(ball) < arb(2) ** -1400:
                return mpmath.mpf(0)
    raise ConvergenceError(f"the information has not converged to {digits} digits")
