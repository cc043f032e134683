"""A latent Z ~ N(loc, scale²) that is recorded with censoring.

The likelihoods are of a report about Z. The other functions are of the recorded value
Y = clip(Z, lower, upper), whose law has a density between the bounds and an atom at each.

Every function takes numbers, sequences, NumPy arrays, pandas columns or tensors, and broadcasts
them. It returns a tensor if it was given one, and NumPy otherwise. A NaN argument gives NaN for
that element. A scale that is not positive, bounds out of order or an unknown code raise
`ValueError`, except on a GPU or under `torch.compile`, where the element is NaN.
"""

from math import inf
from typing import NamedTuple

from ._arrays import rounded_like
from ._calls import Values, call, call_bundle, results
from ._checks import below, positive
from ._likelihood import Likelihood
from .backends.outputs import Outputs

_likelihood = Likelihood("normal")
nll, nll_derivatives = _likelihood.nll, _likelihood.nll_derivatives
interval_nll = _likelihood.interval_nll
interval_nll_derivatives = _likelihood.interval_nll_derivatives

_LAW = (positive("scale"), below("lower", "upper"))
_QUANTILE = (*_LAW, lambda x: (("q",), "lie between 0 and 1", (x["q"] < 0) | (x["q"] > 1)))
_TWO_LAWS = (positive("scale_p"), positive("scale_q"), below("lower", "upper"))
_SYMMETRIC = Outputs((0, 1, 1, 2))


class Masses(NamedTuple):
    left: Values
    inside: Values
    right: Values


class EntropyTerms(NamedTuple):
    base: Values
    boundary: Values
    atoms: Values


def _of_law(formula: str, loc: Values, scale: Values, lower: Values, upper: Values) -> Values:
    return call(formula, _LAW, loc=loc, scale=scale, lower=lower, upper=upper)


def log_prob(
    y: Values, loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf
) -> Values:
    """The log density of Y between the bounds, its log mass at a bound, and −inf outside."""
    lower, upper = rounded_like(y, lower), rounded_like(y, upper)
    return call("distribution.log_prob", _LAW, y=y, loc=loc, scale=scale, lower=lower, upper=upper)


def cdf(y: Values, loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf) -> Values:
    """P(Y ≤ y), which jumps at each bound."""
    lower, upper = rounded_like(y, lower), rounded_like(y, upper)
    return call("distribution.cdf", _LAW, y=y, loc=loc, scale=scale, lower=lower, upper=upper)


def quantile(
    q: Values, loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf
) -> Values:
    """The quantile of Z at level q, clipped to the bounds."""
    return call(
        "distribution.quantile", _QUANTILE, q=q, loc=loc, scale=scale, lower=lower, upper=upper
    )


def crps(
    y: Values, loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf
) -> Values:
    """The continuous ranked probability score at y. Outside the bounds it grows by the distance."""
    return call("scoring.crps", _LAW, y=y, loc=loc, scale=scale, lower=lower, upper=upper)


def masses(loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf) -> Masses:
    """P(Y = lower), P(lower < Y < upper) and P(Y = upper), each accurate however small."""
    law = {"loc": loc, "scale": scale, "lower": lower, "upper": upper}
    return Masses(*call_bundle("distribution.masses", _LAW, **law))


def mean(loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf) -> Values:
    """E Y."""
    return _of_law("moments.mean", loc, scale, lower, upper)


def variance(loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf) -> Values:
    """Var Y."""
    return _of_law("moments.variance", loc, scale, lower, upper)


def skewness(loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf) -> Values:
    """The skewness of Y."""
    return _of_law("shape.skewness", loc, scale, lower, upper)


def kurtosis(loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf) -> Values:
    """The excess kurtosis of Y: 0 without bounds."""
    return _of_law("shape.kurtosis", loc, scale, lower, upper)


def entropy(loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf) -> Values:
    """The entropy of Y in nats, relative to length between the bounds and a unit at each."""
    return _of_law("entropy.entropy", loc, scale, lower, upper)


def entropy_terms(
    loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf
) -> EntropyTerms:
    """The parts of `entropy`: the Gaussian's share, what the cuts add, and −Σ p log p."""
    law = {"loc": loc, "scale": scale, "lower": lower, "upper": upper}
    return EntropyTerms(*call_bundle("entropy.entropy_terms", _LAW, **law))


def fisher_information(
    loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf
) -> Values:
    """The information in one Y about (loc, scale), with shape (..., 2, 2)."""
    law = {"loc": loc, "scale": scale, "lower": lower, "upper": upper}
    return results("fisher.fisher_information", _SYMMETRIC, _LAW, law)[0]


def truncated_mean(loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf) -> Values:
    """The mean of Z given lower < Z < upper."""
    return _of_law("truncated.truncated_mean", loc, scale, lower, upper)


def truncated_variance(
    loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf
) -> Values:
    """The variance of Z given lower < Z < upper."""
    return _of_law("truncated.truncated_variance", loc, scale, lower, upper)


def truncated_entropy(
    loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf
) -> Values:
    """The differential entropy of Z given lower < Z < upper."""
    return _of_law("entropy.truncated_entropy", loc, scale, lower, upper)


def kl(
    loc_p: Values,
    scale_p: Values,
    loc_q: Values,
    scale_q: Values,
    lower: Values = -inf,
    upper: Values = inf,
) -> Values:
    """KL(P‖Q) in nats, between two laws recorded through the same bounds."""
    laws = {"loc_p": loc_p, "scale_p": scale_p, "loc_q": loc_q, "scale_q": scale_q}
    return call("divergence.kl", _TWO_LAWS, **laws, lower=lower, upper=upper)
