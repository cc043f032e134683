"""The table of quantities: names, arguments, their checks and the defining integral."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property, partial
from inspect import Parameter, Signature
from math import inf
from numbers import Integral
from typing import Any

import mpmath
import numpy as np
from flint import fmpq

from . import likelihood
from .crps import crps
from .families import ExtremeValue, Family, Logistic, Normal
from .law import Law, kl
from .likelihood import Extended, below

Exact = fmpq | float
"""A rational, or a float that is infinite or NaN."""

SPREADS = ("scale", "var", "log_scale", "log_var")
"""The forms in which a scale σ can be given: σ, σ², log σ and log σ²."""

NOISES: dict[str, Family] = {
    "normal": Normal(),
    "logistic": Logistic(),
    "extreme_value": ExtremeValue(),
}
IN_LOG_TIME = {"lognormal": "normal", "loglogistic": "logistic", "weibull": "extreme_value"}
"""The families of a time, and the noise of its logarithm."""

# Beyond this binary exponent an argument is too long to hold as a rational.
_LARGEST_EXPONENT = 20_000


@dataclass(frozen=True)
class Quantity:
    """A scalar function of the public API."""

    name: str
    arguments: tuple[str, ...]
    definition: Callable[..., Extended]
    spread: str = "scale"

    def with_spread(self, spread: str) -> "Quantity":
        """The same quantity, taking and differentiated in another of `SPREADS` for its scale."""
        arguments = tuple(name.replace(self.spread, spread) for name in self.arguments)
        return replace(self, arguments=arguments, spread=spread)

    @property
    def family(self) -> str:
        return self.name.partition(".")[0]

    @property
    def noise(self) -> str:
        """The family of the latent value, which for a time is its logarithm."""
        return IN_LOG_TIME.get(self.family, self.family)

    @property
    def is_interval_likelihood(self) -> bool:
        return self.name.endswith("interval_nll")

    @property
    def in_log_time(self) -> bool:
        return self.family in IN_LOG_TIME

    @cached_property
    def real_arguments(self) -> tuple[str, ...]:
        return tuple(name for name in self.arguments if name != "censoring")

    @cached_property
    def laws(self) -> tuple[tuple[str, str], ...]:
        """The names of each distribution's location and spread."""
        locs = (name for name in self.arguments if name.startswith("loc"))
        return tuple((loc, loc.replace("loc", self.spread)) for loc in locs)

    @cached_property
    def defaults(self) -> dict[str, float]:
        defaults = {} if self.is_interval_likelihood else {"lower": -inf, "upper": inf}
        defaults |= {"censoring": 0, "start": -inf, "end": inf}
        return {k: v for k, v in defaults.items() if k in self.arguments}

    @cached_property
    def signature(self) -> Signature:
        kind, empty = Parameter.POSITIONAL_OR_KEYWORD, Parameter.empty
        return Signature(
            [
                Parameter(name, kind, default=self.defaults.get(name, empty))
                for name in self.arguments
            ]
        )

    def bind(self, *args: Any, **kwargs: Any) -> dict[str, Exact]:
        """The checked, exact arguments of a call, by name."""
        try:
            given = self.defaults | self.signature.bind(*args, **kwargs).arguments
        except TypeError as error:
            raise TypeError(f"{self.name}{self.signature}: {error}") from None
        point = {name: exact(name, given[name]) for name in self.arguments}
        self._check(point, given)
        return point

    def _check(self, point: Mapping[str, Exact], given: Mapping[str, Any]) -> None:
        def require(name: str, holds: Callable[[Any], bool], what: str) -> None:
            if name in point and point[name] == point[name] and not holds(point[name]):
                raise ValueError(f"{name} must be {what}, got {given[name]}")

        for loc, scale in self.laws:
            require(loc, lambda x: isinstance(x, fmpq), "finite")
            if self.spread.startswith("log"):
                require(scale, lambda x: abs(x) <= 700, "between -700 and 700")
            else:
                require(scale, lambda x: x > 0, "positive")
            require(scale, lambda x: isinstance(x, fmpq), "finite")
        require("censoring", lambda x: x in (-1, 0, 1), "-1, 0 or 1")
        require("q", lambda x: 0 <= x <= 1, "between 0 and 1")
        if self.in_log_time:
            require("y", lambda x: x > 0, "a positive time")
            require("lower", lambda x: x >= 0, "a time, or 0 for an open side")
            require("upper", lambda x: x > 0, "a positive time")
            require("start", lambda x: x == -inf if isinstance(x, float) else x >= 0, "a time")
            require("end", lambda x: x > 0, "a positive time")
        if "end" in point and point["end"] == point["end"]:
            require("start", lambda x: below(x, point["end"]), f"below end = {given['end']}")
        if "lower" in point and point["upper"] == point["upper"]:
            upper = point["upper"]
            if self.is_interval_likelihood:
                require("lower", lambda x: not below(upper, x), f"at most upper = {given['upper']}")
            else:
                require("lower", lambda x: below(x, upper), f"below upper = {given['upper']}")


def exact(name: str, number: Any) -> Exact:
    if isinstance(number, np.ndarray) and number.ndim == 0:
        number = number[()]
    if isinstance(number, bool | np.bool_):
        raise ValueError(f"{name} must be a number, got {number}; from_events converts event flags")
    if isinstance(number, Integral):
        return fmpq(int(number))
    if not (isinstance(number, mpmath.mpf) or hasattr(number, "as_integer_ratio")):
        raise TypeError(f"{name} must be one real number, got {number!r}")
    if number != number or abs(number) == inf:
        return float(number)
    if isinstance(number, mpmath.mpf):
        if number and abs(mpmath.mag(number)) > _LARGEST_EXPONENT:
            raise ValueError(f"{name} must lie within 2**±{_LARGEST_EXPONENT}, got {number}")
        return fmpq(*map(int, mpmath.libmp.to_rational(number._mpf_)))
    return fmpq(*number.as_integer_ratio())


_LAW = ("loc", "scale", "lower", "upper")


def _of_law(name: str, method: Callable[..., Extended], *first: str) -> Quantity:
    def definition(*args: Any) -> Extended:
        return method(Law(*args[len(first) :]), *args[: len(first)])

    return Quantity(f"normal.{name}", (*first, *_LAW), definition)


def _likelihoods() -> Iterator[Quantity]:
    coded, interval = ("y", "loc", "scale", "censoring"), ("lower", "upper", "loc", "scale")
    for in_time, name in IN_LOG_TIME.items():
        for family, nll, interval_nll in [
            (name, likelihood.nll, likelihood.interval_nll),
            (in_time, likelihood.aft_nll, likelihood.aft_interval_nll),
        ]:
            yield Quantity(f"{family}.nll", coded, partial(nll, NOISES[name]))
            yield Quantity(f"{family}.interval_nll", interval, partial(interval_nll, NOISES[name]))


QUANTITIES = {
    quantity.name: quantity
    for quantity in [
        *_likelihoods(),
        _of_law("log_prob", Law.log_prob, "y"),
        _of_law("cdf", Law.cdf, "y"),
        _of_law("quantile", Law.quantile, "q"),
        Quantity("normal.crps", ("y", *_LAW), crps),
        _of_law("masses.left", Law.left_mass),
        _of_law("masses.inside", Law.inside_mass),
        _of_law("masses.right", Law.right_mass),
        _of_law("mean", Law.mean),
        _of_law("variance", Law.variance),
        _of_law("skewness", Law.skewness),
        _of_law("kurtosis", Law.kurtosis),
        _of_law("entropy", Law.entropy),
        _of_law("entropy_terms.base", Law.base_entropy),
        _of_law("entropy_terms.boundary", Law.boundary_entropy),
        _of_law("entropy_terms.atoms", Law.atom_entropy),
        *(
            _of_law(
                f"fisher_information.{first}_{second}",
                partial(Law.fisher_information, first=first, second=second),
            )
            for first, second in [("loc", "loc"), ("loc", "scale"), ("scale", "scale")]
        ),
        _of_law("truncated_mean", Law.truncated_mean),
        _of_law("truncated_variance", Law.truncated_variance),
        _of_law("truncated_entropy", Law.truncated_entropy),
        Quantity("normal.kl", ("loc_p", "scale_p", "loc_q", "scale_q", "lower", "upper"), kl),
    ]
}


def _truncated() -> Iterator[Quantity]:
    for plain in _likelihoods():
        name = plain.name.replace(".", ".truncated_")
        of_interval = QUANTITIES[f"{plain.family}.interval_nll"].definition
        definition = partial(getattr(likelihood, name.partition(".")[2]), of_interval)
        yield Quantity(name, (*plain.arguments, "start", "end"), definition)


TRUNCATED = {quantity.name: quantity for quantity in _truncated()}
"""The likelihoods given that the value lies in a window. They have values, but no validator."""


def lookup(name: str | Quantity, among: Mapping[str, Quantity] = QUANTITIES) -> Quantity:
    if isinstance(name, Quantity):
        return name
    if name in among:
        return among[name]
    components = [known for known in among if known.startswith(f"{name}.")]
    near = components or get_close_matches(name, among) or list(among)
    raise ValueError(f"unknown quantity {name!r}; choose from {', '.join(near)}")
