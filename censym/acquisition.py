"""How much a censored measurement would tell, in nats, for choosing where to measure next.

A latent f is measured as Y = clip(f + noise · ε, lower, upper) for a standard normal ε. Arguments
and errors follow `censym.normal`. Tensors are differentiable once.
"""

from collections.abc import Mapping
from math import inf, isnan

import numpy as np

from ._arrays import broadcast_shape, common_arrays, has_tensor
from ._calls import Values, call
from ._checks import Rule, below, enforce, non_negative, positive
from ._ensemble import member_information

_BALD = (non_negative("std"), positive("noise"), below("lower", "upper"))
_ENSEMBLE = (positive("scale"), below("lower", "upper"))
_SEARCH = (*_BALD, non_negative("conditional_std"))


def bald(
    mean: Values, std: Values, noise: Values, lower: Values = -inf, upper: Values = inf
) -> Values:
    """The mutual information between Y and f ~ N(mean, std²).

    It lies between 0 and ½ log(1 + std²/noise²), which is its value without bounds.
    """
    return call(
        "acquisition.bald", _BALD, mean=mean, std=std, noise=noise, lower=lower, upper=upper
    )


def ensemble_bald(
    loc: Values, scale: Values, lower: Values = -inf, upper: Values = inf, axis: int = 0
) -> Values:
    """The mutual information between Y and which of M equally likely members it came from.

    The members lie along `axis`, and each records N(loc, scale²) through the bounds. The bounds
    broadcast against the result, which lacks that axis and lies between 0 and log M.
    """
    named = _common(loc=loc, scale=scale, lower=lower, upper=upper)
    loc, scale, lower, upper = _samples_last(named, ("loc", "scale"), axis).values()
    xp = _library(loc)
    *shape, size = xp.broadcast_shapes(loc.shape, lower.shape, upper.shape)
    size = max(size, 2)  # a lone member is as good as two that agree
    loc, scale, lower, upper = (
        xp.broadcast_to(x, (*shape, size)).reshape(-1, size).T for x in (loc, scale, lower, upper)
    )
    take = np.take_along_axis if xp is np else xp.take_along_dim
    order = xp.argsort(scale, 0)
    members = take(loc, order, 0), take(scale, order, 0)
    information = member_information(xp, *members, lower[0], upper[0])
    return _checked(information.reshape(shape)[()], _ENSEMBLE, named)


def predictive_entropy_search(
    mean: Values,
    std: Values,
    conditional_mean: Values,
    conditional_std: Values,
    noise: Values,
    lower: Values = -inf,
    upper: Values = inf,
    axis: int = 0,
) -> Values:
    """The information in Y about the optimum, as the mean of KL(Y given an optimum ‖ Y).

    The conditional moments of f have a sampled optimum at each place along `axis`. The other
    arguments broadcast against the result, which lacks that axis.
    """
    named = _common(
        mean=mean,
        std=std,
        conditional_mean=conditional_mean,
        conditional_std=conditional_std,
        noise=noise,
        lower=lower,
        upper=upper,
    )
    samples = _samples_last(named, ("conditional_mean", "conditional_std"), axis)
    divergences = call("acquisition.predictive_divergence", (), **samples)
    return _checked(divergences.mean(-1), _SEARCH, named)


def _common(**arguments: Values) -> dict[str, Values]:
    if not has_tensor(arguments.values()):
        return common_arrays(arguments)
    from ._tensors import common_tensors

    return common_tensors(arguments)


def _library(x: Values) -> Values:
    if not has_tensor([x]):
        return np
    import torch

    return torch


def _samples_last(
    named: Mapping[str, Values], sampled: tuple[str, ...], axis: int
) -> dict[str, Values]:
    """The arguments with the samples along a last axis, which has length 1 in the others."""
    shape = broadcast_shape({name: named[name].shape for name in sampled})
    subject = " and ".join(sampled)
    if not -len(shape) <= axis < len(shape):
        raise ValueError(f"{subject} have shape {list(shape)}, which has no axis {axis}")
    if not shape[axis]:
        raise ValueError(f"{subject} have shape {list(shape)}, with nothing along axis {axis}")
    xp, rest = _library(named[sampled[0]]), list(shape)
    del rest[axis]
    shapes = {name: x.shape for name, x in named.items() if name not in sampled}
    broadcast_shape({f"the shape of {subject} without axis {axis}": tuple(rest), **shapes})
    return {
        name: xp.moveaxis(xp.broadcast_to(x, shape), axis, -1) if name in sampled else x[..., None]
        for name, x in named.items()
    }


def _checked(result: Values, rules: tuple[Rule, ...], named: Mapping[str, Values]) -> Values:
    """The result, once any NaN in it is known not to come from a bad argument."""
    if has_tensor([result]):
        from ._tensors import enforce_on_tensors, may_hide_error

        if may_hide_error(result):
            enforce_on_tensors(rules, named)
    elif not result.size or isnan(result.min()):
        enforce(rules, named)
    return result
