# Generated from derivations/ensemble.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

import triton
import triton.language as tl

from .special import exp, log, log_deficit
from .support import by_regime, divide, full_like, nan_unless, sqrt


@triton.jit
def reach_start(
    anchor: tl.tensor,
    reach: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tl.tensor:
    """The offset from `anchor` towards `lower` at which a member's density has fallen by
    exp(−reach²/2), or the window ends.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    anchor_offset = anchor - loc
    depth = -divide(anchor_offset, scale)
    is_empty = tl.abs(depth) > 39.0
    offset = lower - anchor
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    is_cut = -offset < length
    (value,) = by_regime(
        (anchor, reach, loc, scale, lower),
        ((is_empty, _reach_start_empty), (is_cut, _reach_start_cut), (None, _reach_start_open)),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _reach_start_empty(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The density underflows."""
    value = full_like(anchor, 0.0)
    return (value,)


@triton.jit
def _reach_start_cut(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The bound is in reach."""
    offset = lower - anchor
    return (offset,)


@triton.jit
def _reach_start_open(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor
) -> tuple[tl.tensor, ...]:
    """It is not."""
    anchor_offset = anchor - loc
    depth = -divide(anchor_offset, scale)
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    value = -length
    return (value,)


@triton.jit
def reach_start_gradient(
    anchor: tl.tensor,
    reach: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`reach_start` and its derivatives.

    Returns value, d_anchor, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    anchor_offset = anchor - loc
    depth = -divide(anchor_offset, scale)
    is_empty = tl.abs(depth) > 39.0
    offset = lower - anchor
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    is_cut = -offset < length
    (value, d_anchor, d_loc, d_scale, d_lower) = by_regime(
        (anchor, reach, loc, scale, lower),
        (
            (is_empty, _reach_start_gradient_empty),
            (is_cut, _reach_start_gradient_cut),
            (None, _reach_start_gradient_open),
        ),
        5,
    )
    return nan_unless(valid, (value, d_anchor, d_loc, d_scale, d_lower, full_like(anchor, 0.0)))


@triton.jit
def _reach_start_gradient_empty(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(anchor, 0.0)
    d_anchor = full_like(anchor, 0.0)
    d_loc = full_like(anchor, 0.0)
    d_scale = full_like(anchor, 0.0)
    d_lower = full_like(anchor, 0.0)
    return (value, d_anchor, d_loc, d_scale, d_lower)


@triton.jit
def _reach_start_gradient_cut(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor
) -> tuple[tl.tensor, ...]:
    offset = lower - anchor
    d_anchor = full_like(anchor, -1.0)
    d_loc = full_like(anchor, 0.0)
    d_scale = full_like(anchor, 0.0)
    d_lower = full_like(anchor, 1.0)
    return (offset, d_anchor, d_loc, d_scale, d_lower)


@triton.jit
def _reach_start_gradient_open(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor
) -> tuple[tl.tensor, ...]:
    anchor_offset = anchor - loc
    depth = -divide(anchor_offset, scale)
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    value = -length
    inverse_scale = divide(1.0, scale)
    denominator = reach * reach + depth * depth
    inverse_denominator = divide(1.0, denominator)
    d_further_d_anchor = (1.0 - depth * sqrt(inverse_denominator)) * inverse_scale
    d_anchor = -scale * d_further_d_anchor
    d_further_d_loc = (depth * sqrt(inverse_denominator) - 1.0) * inverse_scale
    d_loc = -scale * d_further_d_loc
    d_further_d_scale = (1.0 - depth * sqrt(inverse_denominator)) * depth * inverse_scale
    d_length_d_scale = scale * d_further_d_scale + further
    d_scale = -d_length_d_scale
    d_lower = full_like(anchor, 0.0)
    return (value, d_anchor, d_loc, d_scale, d_lower)


@triton.jit
def reach_end(
    anchor: tl.tensor,
    reach: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tl.tensor:
    """The offset from `anchor` towards `upper` at which a member's density has fallen by
    exp(−reach²/2), or the window ends.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    anchor_offset = anchor - loc
    depth = divide(anchor_offset, scale)
    is_empty = tl.abs(depth) > 39.0
    offset = upper - anchor
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    is_cut = offset < length
    (value,) = by_regime(
        (anchor, reach, loc, scale, upper),
        ((is_empty, _reach_end_empty), (is_cut, _reach_end_cut), (None, _reach_end_open)),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _reach_end_empty(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The density underflows."""
    value = full_like(anchor, 0.0)
    return (value,)


@triton.jit
def _reach_end_cut(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The bound is in reach."""
    offset = upper - anchor
    return (offset,)


@triton.jit
def _reach_end_open(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """It is not."""
    anchor_offset = anchor - loc
    depth = divide(anchor_offset, scale)
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    return (length,)


@triton.jit
def reach_end_gradient(
    anchor: tl.tensor,
    reach: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`reach_end` and its derivatives.

    Returns value, d_anchor, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    anchor_offset = anchor - loc
    depth = divide(anchor_offset, scale)
    is_empty = tl.abs(depth) > 39.0
    offset = upper - anchor
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    is_cut = offset < length
    (value, d_anchor, d_loc, d_scale, d_upper) = by_regime(
        (anchor, reach, loc, scale, upper),
        (
            (is_empty, _reach_end_gradient_empty),
            (is_cut, _reach_end_gradient_cut),
            (None, _reach_end_gradient_open),
        ),
        5,
    )
    return nan_unless(valid, (value, d_anchor, d_loc, d_scale, full_like(anchor, 0.0), d_upper))


@triton.jit
def _reach_end_gradient_empty(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(anchor, 0.0)
    d_anchor = full_like(anchor, 0.0)
    d_loc = full_like(anchor, 0.0)
    d_scale = full_like(anchor, 0.0)
    d_upper = full_like(anchor, 0.0)
    return (value, d_anchor, d_loc, d_scale, d_upper)


@triton.jit
def _reach_end_gradient_cut(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    offset = upper - anchor
    d_anchor = full_like(anchor, -1.0)
    d_loc = full_like(anchor, 0.0)
    d_scale = full_like(anchor, 0.0)
    d_upper = full_like(anchor, 1.0)
    return (offset, d_anchor, d_loc, d_scale, d_upper)


@triton.jit
def _reach_end_gradient_open(
    anchor: tl.tensor, reach: tl.tensor, loc: tl.tensor, scale: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    anchor_offset = anchor - loc
    depth = divide(anchor_offset, scale)
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    inverse_scale = divide(1.0, scale)
    denominator = reach * reach + depth * depth
    inverse_denominator = divide(1.0, denominator)
    d_further_d_anchor = (depth * sqrt(inverse_denominator) - 1.0) * inverse_scale
    d_anchor = scale * d_further_d_anchor
    d_further_d_loc = (1.0 - depth * sqrt(inverse_denominator)) * inverse_scale
    d_loc = scale * d_further_d_loc
    d_further_d_scale = (1.0 - depth * sqrt(inverse_denominator)) * depth * inverse_scale
    d_scale = scale * d_further_d_scale + further
    d_upper = full_like(anchor, 0.0)
    return (length, d_anchor, d_loc, d_scale, d_upper)


@triton.jit
def member_density(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tl.tensor:
    """A member's density at a node."""
    valid = scale > 0.0
    offset = y - loc
    z = divide(offset, scale)
    remote = tl.abs(z) > 39.0
    (value,) = by_regime(
        (y, loc, scale), ((remote, _member_density_remote), (None, _member_density_near)), 1
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _member_density_remote(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    """It underflows."""
    value = full_like(y, 0.0)
    return (value,)


@triton.jit
def _member_density_near(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    """As it reads."""
    offset = y - loc
    z = divide(offset, scale)
    density = 0.3989422804014327 * exp(-0.5 * z * z)
    value = divide(density, scale)
    return (value,)


@triton.jit
def member_density_gradient(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`member_density` and its derivatives.

    Returns value, d_y, d_loc, d_scale.
    """
    valid = scale > 0.0
    offset = y - loc
    z = divide(offset, scale)
    remote = tl.abs(z) > 39.0
    (value, d_y, d_loc, d_scale) = by_regime(
        (y, loc, scale),
        ((remote, _member_density_gradient_remote), (None, _member_density_gradient_near)),
        4,
    )
    return nan_unless(valid, (value, d_y, d_loc, d_scale))


@triton.jit
def _member_density_gradient_remote(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_y, d_loc, d_scale)


@triton.jit
def _member_density_gradient_near(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    offset = y - loc
    z = divide(offset, scale)
    density = 0.3989422804014327 * exp(-0.5 * z * z)
    value = divide(density, scale)
    inverse_scale = divide(1.0, scale)
    d_y = -density * z * inverse_scale * inverse_scale
    d_loc = density * z * inverse_scale * inverse_scale
    d_scale = (z * z - 1.0) * density * inverse_scale * inverse_scale
    return (value, d_y, d_loc, d_scale)


@triton.jit
def mass_divergence(mass: tl.tensor, pooled: tl.tensor) -> tl.tensor:
    """An outcome's term of a KL divergence, in the form that is never negative."""
    equal = mass == pooled
    inverse_mass = divide(4.0, mass)
    inverse_pooled = divide(4.0, pooled)
    excluded = (inverse_mass == float("inf")) | (inverse_pooled == float("inf"))
    close = pooled < 2.0 * mass
    (value,) = by_regime(
        (mass, pooled),
        (
            (equal, _mass_divergence_equal),
            (excluded, _mass_divergence_excluded),
            (close, _mass_divergence_close),
            (None, _mass_divergence_apart),
        ),
        1,
    )
    return value


@triton.jit
def _mass_divergence_equal(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    """Even if both underflow."""
    value = full_like(mass, 0.0)
    return (value,)


@triton.jit
def _mass_divergence_excluded(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    """The mass underflows, or the pooled mass that it is part of."""
    return (pooled,)


@triton.jit
def _mass_divergence_close(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    """Second order in the change."""
    change = pooled - mass
    growth = divide(change, mass)
    log_deficit_growth = log_deficit(growth)
    value = mass * log_deficit_growth
    return (value,)


@triton.jit
def _mass_divergence_apart(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    """Little cancels."""
    share = divide(mass, pooled)
    log_share = log(share)
    value = mass * log_share + pooled - mass
    return (value,)


@triton.jit
def mass_divergence_gradient(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    """`mass_divergence` and its derivatives.

    Returns value, d_mass, d_pooled.
    """
    equal = mass == pooled
    inverse_mass = divide(4.0, mass)
    inverse_pooled = divide(4.0, pooled)
    excluded = (inverse_mass == float("inf")) | (inverse_pooled == float("inf"))
    close = pooled < 2.0 * mass
    (value, d_mass, d_pooled) = by_regime(
        (mass, pooled),
        (
            (equal, _mass_divergence_gradient_equal),
            (excluded, _mass_divergence_gradient_excluded),
            (close, _mass_divergence_gradient_close),
            (None, _mass_divergence_gradient_apart),
        ),
        3,
    )
    return value, d_mass, d_pooled


@triton.jit
def _mass_divergence_gradient_equal(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    value = full_like(mass, 0.0)
    d_mass = full_like(mass, 0.0)
    d_pooled = full_like(mass, 0.0)
    return (value, d_mass, d_pooled)


@triton.jit
def _mass_divergence_gradient_excluded(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    d_mass = full_like(mass, 0.0)
    d_pooled = full_like(mass, 1.0)
    return (pooled, d_mass, d_pooled)


@triton.jit
def _mass_divergence_gradient_close(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    change = pooled - mass
    growth = divide(change, mass)
    log_deficit_growth = log_deficit(growth)
    value = mass * log_deficit_growth
    one_plus_growth = growth + 1.0
    inverse_one_plus_growth = divide(1.0, one_plus_growth)
    inverse_mass = divide(1.0, mass)
    d_growth_d_mass = (-growth - 1.0) * inverse_mass
    d_mass = mass * d_growth_d_mass * growth * inverse_one_plus_growth + log_deficit_growth
    d_pooled = growth * inverse_one_plus_growth
    return (value, d_mass, d_pooled)


@triton.jit
def _mass_divergence_gradient_apart(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    share = divide(mass, pooled)
    log_share = log(share)
    value = mass * log_share + pooled - mass
    inverse_pooled = divide(1.0, pooled)
    inverse_share = divide(1.0, share)
    d_mass = mass * inverse_pooled * inverse_share + log_share - 1.0
    d_pooled = 1.0 - mass * inverse_pooled
    return (value, d_mass, d_pooled)


@triton.jit
def mass_surprisal(mass: tl.tensor, pooled: tl.tensor) -> tl.tensor:
    """−mass · log(mass/pooled), for a mass that is part of the pooled one."""
    inverse_mass = divide(4.0, mass)
    excluded = inverse_mass == float("inf")
    (value,) = by_regime(
        (mass, pooled), ((excluded, _mass_surprisal_excluded), (None, _mass_surprisal_any)), 1
    )
    return value


@triton.jit
def _mass_surprisal_excluded(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    """The mass underflows."""
    value = full_like(mass, 0.0)
    return (value,)


@triton.jit
def _mass_surprisal_any(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    """As it reads."""
    share = divide(mass, pooled)
    log_share = log(share)
    value = -mass * log_share
    return (value,)


@triton.jit
def mass_surprisal_gradient(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    """`mass_surprisal` and its derivatives.

    Returns value, d_mass, d_pooled.
    """
    inverse_mass = divide(4.0, mass)
    excluded = inverse_mass == float("inf")
    (value, d_mass, d_pooled) = by_regime(
        (mass, pooled),
        ((excluded, _mass_surprisal_gradient_excluded), (None, _mass_surprisal_gradient_any)),
        3,
    )
    return value, d_mass, d_pooled


@triton.jit
def _mass_surprisal_gradient_excluded(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    value = full_like(mass, 0.0)
    d_mass = full_like(mass, 0.0)
    d_pooled = full_like(mass, 0.0)
    return (value, d_mass, d_pooled)


@triton.jit
def _mass_surprisal_gradient_any(mass: tl.tensor, pooled: tl.tensor) -> tuple[tl.tensor, ...]:
    share = divide(mass, pooled)
    log_share = log(share)
    value = -mass * log_share
    inverse_pooled = divide(1.0, pooled)
    inverse_share = divide(1.0, share)
    d_mass = -log_share - mass * inverse_pooled * inverse_share
    d_pooled = mass * inverse_pooled
    return (value, d_mass, d_pooled)


@triton.jit
def member_gain(own: tl.tensor, others: tl.tensor, count: tl.tensor) -> tl.tensor:
    """What an outcome tells about whether it came from one member or from the wider ones."""
    (value,) = by_regime((own, others, count), ((None, _member_gain_any),), 1)
    return value


@triton.jit
def _member_gain_any(own: tl.tensor, others: tl.tensor, count: tl.tensor) -> tuple[tl.tensor, ...]:
    """Neither term is negative."""
    change = others - own
    weight = divide(count, (count + 1.0))
    mean = change * weight + own
    mass_divergence_value = mass_divergence(others, mean)
    mass_divergence_value_2 = mass_divergence(own, mean)
    value = count * mass_divergence_value + mass_divergence_value_2
    return (value,)


@triton.jit
def member_gain_gradient(
    own: tl.tensor, others: tl.tensor, count: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`member_gain` and its derivatives.

    Returns value, d_own, d_others.
    """
    (value, d_own, d_others) = by_regime(
        (own, others, count), ((None, _member_gain_gradient_any),), 3
    )
    return value, d_own, d_others


@triton.jit
def _member_gain_gradient_any(
    own: tl.tensor, others: tl.tensor, count: tl.tensor
) -> tuple[tl.tensor, ...]:
    change = others - own
    weight = divide(count, (count + 1.0))
    mean = change * weight + own
    mass_divergence_value, d_mass_divergence_d_mass, d_mass_divergence_d_pooled = (
        mass_divergence_gradient(others, mean)
    )
    mass_divergence_value_2, d_mass_divergence_d_mass_2, d_mass_divergence_d_pooled_2 = (
        mass_divergence_gradient(own, mean)
    )
    value = count * mass_divergence_value + mass_divergence_value_2
    d_mean_d_own = 1.0 - weight
    d_own = (
        count * d_mass_divergence_d_pooled + d_mass_divergence_d_pooled_2
    ) * d_mean_d_own + d_mass_divergence_d_mass_2
    d_others = (
        d_mass_divergence_d_pooled * weight + d_mass_divergence_d_mass
    ) * count + d_mass_divergence_d_pooled_2 * weight
    return (value, d_own, d_others)


@triton.jit
def member_doubt(own: tl.tensor, others: tl.tensor, count: tl.tensor) -> tl.tensor:
    """What an outcome leaves open about that."""
    (value,) = by_regime((own, others, count), ((None, _member_doubt_any),), 1)
    return value


@triton.jit
def _member_doubt_any(own: tl.tensor, others: tl.tensor, count: tl.tensor) -> tuple[tl.tensor, ...]:
    """Neither term is negative."""
    total = count * others + own
    mass_surprisal_value = mass_surprisal(own, total)
    rest = count * others
    mass_surprisal_value_2 = mass_surprisal(rest, total)
    value = mass_surprisal_value + mass_surprisal_value_2
    return (value,)


@triton.jit
def member_doubt_gradient(
    own: tl.tensor, others: tl.tensor, count: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`member_doubt` and its derivatives.

    Returns value, d_own, d_others.
    """
    (value, d_own, d_others) = by_regime(
        (own, others, count), ((None, _member_doubt_gradient_any),), 3
    )
    return value, d_own, d_others


@triton.jit
def _member_doubt_gradient_any(
    own: tl.tensor, others: tl.tensor, count: tl.tensor
) -> tuple[tl.tensor, ...]:
    total = count * others + own
    mass_surprisal_value, d_mass_surprisal_d_mass, d_mass_surprisal_d_pooled = (
        mass_surprisal_gradient(own, total)
    )
    rest = count * others
    mass_surprisal_value_2, d_mass_surprisal_d_mass_2, d_mass_surprisal_d_pooled_2 = (
        mass_surprisal_gradient(rest, total)
    )
    value = mass_surprisal_value + mass_surprisal_value_2
    d_own = d_mass_surprisal_d_mass + d_mass_surprisal_d_pooled + d_mass_surprisal_d_pooled_2
    d_others = (
        d_mass_surprisal_d_mass_2 + d_mass_surprisal_d_pooled + d_mass_surprisal_d_pooled_2
    ) * count
    return (value, d_own, d_others)


@triton.jit
def member_terms(own: tl.tensor, others: tl.tensor, count: tl.tensor) -> tuple[tl.tensor, ...]:
    """The values of `member_gain`, `member_doubt` together."""
    (member_gain, member_doubt) = by_regime((own, others, count), ((None, _member_terms_any),), 2)
    return member_gain, member_doubt


@triton.jit
def _member_terms_any(own: tl.tensor, others: tl.tensor, count: tl.tensor) -> tuple[tl.tensor, ...]:
    """Neither term is negative."""
    change = others - own
    weight = divide(count, (count + 1.0))
    mean = change * weight + own
    mass_divergence_value = mass_divergence(others, mean)
    mass_divergence_value_2 = mass_divergence(own, mean)
    member_gain = count * mass_divergence_value + mass_divergence_value_2
    total = count * others + own
    mass_surprisal_value = mass_surprisal(own, total)
    rest = count * others
    mass_surprisal_value_2 = mass_surprisal(rest, total)
    member_doubt = mass_surprisal_value + mass_surprisal_value_2
    return (member_gain, member_doubt)


@triton.jit
def member_terms_gradient(
    own: tl.tensor, others: tl.tensor, count: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`member_terms` and its derivatives.

    Returns member_gain, d_member_gain_d_own, d_member_gain_d_others, member_doubt,
    d_member_doubt_d_own, d_member_doubt_d_others.
    """
    (
        member_gain,
        d_member_gain_d_own,
        d_member_gain_d_others,
        member_doubt,
        d_member_doubt_d_own,
        d_member_doubt_d_others,
    ) = by_regime((own, others, count), ((None, _member_terms_gradient_any),), 6)
    return (
        member_gain,
        d_member_gain_d_own,
        d_member_gain_d_others,
        member_doubt,
        d_member_doubt_d_own,
        d_member_doubt_d_others,
    )


@triton.jit
def _member_terms_gradient_any(
    own: tl.tensor, others: tl.tensor, count: tl.tensor
) -> tuple[tl.tensor, ...]:
    change = others - own
    weight = divide(count, (count + 1.0))
    mean = change * weight + own
    mass_divergence_value, d_mass_divergence_d_mass, d_mass_divergence_d_pooled = (
        mass_divergence_gradient(others, mean)
    )
    mass_divergence_value_2, d_mass_divergence_d_mass_2, d_mass_divergence_d_pooled_2 = (
        mass_divergence_gradient(own, mean)
    )
    member_gain = count * mass_divergence_value + mass_divergence_value_2
    d_mean_d_own = 1.0 - weight
    d_member_gain_d_own = (
        count * d_mass_divergence_d_pooled + d_mass_divergence_d_pooled_2
    ) * d_mean_d_own + d_mass_divergence_d_mass_2
    d_member_gain_d_others = (
        d_mass_divergence_d_pooled * weight + d_mass_divergence_d_mass
    ) * count + d_mass_divergence_d_pooled_2 * weight
    total = count * others + own
    mass_surprisal_value, d_mass_surprisal_d_mass, d_mass_surprisal_d_pooled = (
        mass_surprisal_gradient(own, total)
    )
    rest = count * others
    mass_surprisal_value_2, d_mass_surprisal_d_mass_2, d_mass_surprisal_d_pooled_2 = (
        mass_surprisal_gradient(rest, total)
    )
    member_doubt = mass_surprisal_value + mass_surprisal_value_2
    d_member_doubt_d_own = (
        d_mass_surprisal_d_mass + d_mass_surprisal_d_pooled + d_mass_surprisal_d_pooled_2
    )
    d_member_doubt_d_others = (
        d_mass_surprisal_d_mass_2 + d_mass_surprisal_d_pooled + d_mass_surprisal_d_pooled_2
    ) * count
    return (
        member_gain,
        d_member_gain_d_own,
        d_member_gain_d_others,
        member_doubt,
        d_member_doubt_d_own,
        d_member_doubt_d_others,
    )
