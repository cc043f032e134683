"""The noise laws of the likelihoods, each as a log-density and the log of its integral.

The logistic and extreme-value densities are integrated in u = exp(z), where they are 1/(1 + u)² and
exp(−u), and an exponential tail is a short stretch from 0. Factors common to a whole stretch stay
outside as logarithms, so that neither exp(−1e6) nor exp(exp(1e6)) has to survive a cancellation.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import factorial
from typing import Protocol

from flint import arb

from . import quadrature
from .jet import Jet
from .noise import NORMAL
from .region import Region, holds_bulk

# The exponential of anything below this is taken as 0.
_VANISHING = -(10**12)


class Family(Protocol):
    """What a likelihood needs to know about its standardised noise."""

    def log_density(self, z: Jet) -> Jet: ...

    def log_mass(self, lower: Jet | None, upper: Jet | None, order: int) -> Jet:
        """log P(lower < Z < upper), where None is an open end."""


class Normal:
    def log_density(self, z: Jet) -> Jet:
        return -NORMAL.drop(z.constant(0), z) + NORMAL.log_peak()

    def log_mass(self, lower: Jet | None, upper: Jet | None, order: int) -> Jet:
        return Region(NORMAL, lower, upper, order).log_mass


class _Exponentiated(ABC):
    """A law whose density is integrated in u = exp(z)."""

    @abstractmethod
    def _log_minor_mass(self, lower: Jet | None, upper: Jet | None) -> Jet:
        """The log-mass of a stretch that does not hold the bulk."""

    def log_mass(self, lower: Jet | None, upper: Jet | None, order: int) -> Jet:
        if not holds_bulk(lower, upper):
            return self._log_minor_mass(lower, upper)
        tails = [ends for ends in ((None, lower), (upper, None)) if any(ends)]
        outside = sum(
            (vanishing_exp(self._log_minor_mass(*ends)) for ends in tails), Jet({}, order)
        )
        return (1 - outside).log((-arb(outside.value)).log1p())


class Logistic(_Exponentiated):
    """Even in z, so that it is taken on the left, where u is small."""

    def log_density(self, z: Jet) -> Jet:
        left = -z if z.exact > 0 else z
        return left - 2 * (1 + vanishing_exp(left)).log()

    def _log_minor_mass(self, lower: Jet | None, upper: Jet | None) -> Jet:
        if lower is not None and (upper is None or lower.exact + upper.exact > 0):
            return self._log_minor_mass(None if upper is None else -upper, -lower)
        assert upper is not None
        base, log_length = 1 + _start(lower, upper), _log_length(lower, upper)
        # The density at start + t is that at t / base, over base².
        mean = _mean(
            lambda u, k: (-1) ** k * (k + 1) / (1 + u) ** (k + 2), vanishing_exp(log_length) / base
        )
        return log_length + mean.log() - 2 * base.log()


class ExtremeValue(_Exponentiated):
    """The smallest extreme value: the logarithm of a standard exponential."""

    def log_density(self, z: Jet) -> Jet:
        return z - vanishing_exp(z)

    def _log_minor_mass(self, lower: Jet | None, upper: Jet | None) -> Jet:
        # The density at start + t is that at t, times exp(−start). Over all t > 0 its mass is 1.
        if upper is None:
            assert lower is not None
            return -vanishing_exp(lower)
        log_length = _log_length(lower, upper)
        start, length = _start(lower, upper), vanishing_exp(log_length)
        if not length.value < 4:  # all of it, less what lies beyond
            return (1 - vanishing_exp(-length)).log() - start
        mean = _mean(lambda u, k: (-1) ** k * (-u).exp() / factorial(k), length)
        return log_length + mean.log() - start


def vanishing_exp(x: Jet) -> Jet:
    return x.constant(0) if x.value < _VANISHING else x.exp()


def _start(lower: Jet | None, upper: Jet) -> Jet:
    """Where a stretch begins in u."""
    return upper.constant(0) if lower is None else vanishing_exp(lower)


def _log_length(lower: Jet | None, upper: Jet) -> Jet:
    """The logarithm of a stretch's length in u."""
    if lower is None:
        return upper
    gap = lower - upper
    share = Jet((-vanishing_exp(gap)).terms | {0: -arb(gap.exact).expm1()}, gap.order)
    return upper + share.log()


def _mean(taylor: Callable[[arb, int], arb], length: Jet) -> Jet:
    """The mean of a density over (0, length), given its k-th Taylor coefficient at u.

    It is ∫ density(length · x) dx from 0 to 1, differentiated under the integral.
    """
    end = arb(length.value)
    value, *coefficients = (
        quadrature.moments(lambda x, k=k: x**k * taylor(end * x, k), arb(1), 8 * float(end))[0]  # type: ignore[misc]
        for k in range(length.order + 1)
    )
    return length.compose(value, coefficients)
