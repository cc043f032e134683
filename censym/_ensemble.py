"""The quadrature behind `ensemble_bald`. `derivations/ensemble.py` says why it is laid out so."""

from functools import partial
from math import log
from typing import Any

import numpy as np
from numpy.polynomial.legendre import leggauss
from numpy.typing import NDArray

from ._calls import Values, call, call_bundle

#: For each size of float, how many scales a member reaches, and the rule over that stretch.
_REACH = {4: 6.25, 8: 8.5}
_RULES = {4: np.array(leggauss(48)), 8: np.array(leggauss(128))}
_SIDES = np.array([-1.0, 1.0])
#: Candidates are taken in blocks, so that the members' densities stay this few.
_BLOCK = 1 << 20


def member_information(xp: Any, loc: Values, scale: Values, lower: Values, upper: Values) -> Values:
    """The information about the member, for members (M, N) in order of scale and bounds (N,)."""
    members, candidates = loc.shape
    step = max(1, _BLOCK // (members * _RULES[loc.itemsize].shape[1]))
    evaluate = partial(_block, xp)
    if candidates <= step:
        return evaluate(loc, scale, lower, upper)
    if xp is not np:
        from ._recomputation import recomputed

        evaluate = partial(recomputed, evaluate)
    split = partial(np.split, axis=-1) if xp is np else partial(xp.tensor_split, dim=-1)
    pieces = (split(x, list(range(step, candidates, step))) for x in (loc, scale, lower, upper))
    return xp.concatenate(list(map(evaluate, *pieces)))


def _block(xp: Any, loc: Values, scale: Values, lower: Values, upper: Values) -> Values:
    nodes, weights = _columns(_RULES[loc.itemsize], loc)
    reach, sides = _REACH[loc.itemsize], _columns(_SIDES, loc)
    anchor = xp.clip(loc, lower, upper)
    law = {"loc": loc, "scale": scale, "lower": lower, "upper": upper}
    start, end = (
        call(f"ensemble.reach_{name}", (), anchor=anchor, reach=reach, **law)
        for name in ("start", "end")
    )
    gain = doubt = 0
    for m in range(len(loc) - 1):
        laws = {"loc": (loc[m:] - anchor[m])[:, None], "scale": scale[m:, None]}
        half, ends = (end[m] - start[m]) / 2, xp.stack([start[m], end[m]])
        points, lengths = start[m] + half * (1 + nodes), half * weights
        densities = call("ensemble.member_density", (), y=points, **laws)
        lumps = call("edges.tail_mass", (), bound=ends, side=sides, **laws)
        own = xp.concatenate([densities[0] * lengths, lumps[0]])
        others = xp.concatenate([_mean(densities[1:]) * lengths, _mean(lumps[1:])])
        count = len(loc) - m - 1
        terms = call_bundle("ensemble.member_terms", (), own=own, others=others, count=count)
        gain, doubt = gain + terms[0].sum(0), doubt + terms[1].sum(0)
    # The two add up to M log M. As a share of their sum, no rounding takes the gain beyond it.
    return log(len(loc)) * (gain / (gain + doubt))


def _mean(masses: Values) -> Values:
    """The mean over members, exact if they agree."""
    return masses[0] + (masses - masses[0]).mean(0)


def _columns(constants: NDArray, like: Values) -> Values:
    """The constants in the library, type and device of `like`, with an axis for the candidates."""
    if isinstance(like, np.ndarray):
        return constants[..., None].astype(like.dtype)
    from ._tensors import as_tensor

    return as_tensor("constants", constants, like.device)[..., None].to(like.dtype)
