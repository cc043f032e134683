# Generated from derivations/ensemble.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .special import log_deficit
from .support import (
    Array,
    absolute,
    by_regime,
    elementwise,
    exp,
    full_like,
    inf,
    log,
    nan,
    nan_unless,
    sqrt,
    where,
)


@elementwise
def reach_start(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> Array:
    """The offset from `anchor` towards `lower` at which a member's density has fallen by
    exp(−reach²/2), or the window ends.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    anchor_offset = anchor - loc
    depth = -anchor_offset / scale
    is_empty = absolute(depth) > 39.0
    offset = lower - anchor
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    is_cut = -offset < length
    (value,) = by_regime(
        (anchor, reach, loc, scale, lower),
        (is_empty, _reach_start_empty),
        (is_cut, _reach_start_cut),
        (None, _reach_start_open),
    )
    return where(valid, value, nan)


def _reach_start_empty(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array
) -> tuple[Array, ...]:
    """The density underflows."""
    value = full_like(anchor, 0.0)
    return (value,)


def _reach_start_cut(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array
) -> tuple[Array, ...]:
    """The bound is in reach."""
    offset = lower - anchor
    return (offset,)


def _reach_start_open(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array
) -> tuple[Array, ...]:
    """It is not."""
    anchor_offset = anchor - loc
    depth = -anchor_offset / scale
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    value = -length
    return (value,)


@elementwise
def reach_start_gradient(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`reach_start` and its derivatives.

    Returns value, d_anchor, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    anchor_offset = anchor - loc
    depth = -anchor_offset / scale
    is_empty = absolute(depth) > 39.0
    offset = lower - anchor
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    is_cut = -offset < length
    (value, d_anchor, d_loc, d_scale, d_lower) = by_regime(
        (anchor, reach, loc, scale, lower),
        (is_empty, _reach_start_gradient_empty),
        (is_cut, _reach_start_gradient_cut),
        (None, _reach_start_gradient_open),
    )
    return nan_unless(valid, value, d_anchor, d_loc, d_scale, d_lower, full_like(anchor, 0.0))


def _reach_start_gradient_empty(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array
) -> tuple[Array, ...]:
    value = full_like(anchor, 0.0)
    d_anchor = full_like(anchor, 0.0)
    d_loc = full_like(anchor, 0.0)
    d_scale = full_like(anchor, 0.0)
    d_lower = full_like(anchor, 0.0)
    return (value, d_anchor, d_loc, d_scale, d_lower)


def _reach_start_gradient_cut(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array
) -> tuple[Array, ...]:
    offset = lower - anchor
    d_anchor = full_like(anchor, -1.0)
    d_loc = full_like(anchor, 0.0)
    d_scale = full_like(anchor, 0.0)
    d_lower = full_like(anchor, 1.0)
    return (offset, d_anchor, d_loc, d_scale, d_lower)


def _reach_start_gradient_open(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array
) -> tuple[Array, ...]:
    anchor_offset = anchor - loc
    depth = -anchor_offset / scale
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    value = -length
    inverse_scale = 1.0 / scale
    denominator = reach * reach + depth * depth
    inverse_denominator = 1.0 / denominator
    d_further_d_anchor = (1.0 - depth * sqrt(inverse_denominator)) * inverse_scale
    d_anchor = -scale * d_further_d_anchor
    d_further_d_loc = (depth * sqrt(inverse_denominator) - 1.0) * inverse_scale
    d_loc = -scale * d_further_d_loc
    d_further_d_scale = (1.0 - depth * sqrt(inverse_denominator)) * depth * inverse_scale
    d_length_d_scale = scale * d_further_d_scale + further
    d_scale = -d_length_d_scale
    d_lower = full_like(anchor, 0.0)
    return (value, d_anchor, d_loc, d_scale, d_lower)


@elementwise
def reach_end(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> Array:
    """The offset from `anchor` towards `upper` at which a member's density has fallen by
    exp(−reach²/2), or the window ends.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    anchor_offset = anchor - loc
    depth = anchor_offset / scale
    is_empty = absolute(depth) > 39.0
    offset = upper - anchor
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    is_cut = offset < length
    (value,) = by_regime(
        (anchor, reach, loc, scale, upper),
        (is_empty, _reach_end_empty),
        (is_cut, _reach_end_cut),
        (None, _reach_end_open),
    )
    return where(valid, value, nan)


def _reach_end_empty(
    anchor: Array, reach: Array, loc: Array, scale: Array, upper: Array
) -> tuple[Array, ...]:
    """The density underflows."""
    value = full_like(anchor, 0.0)
    return (value,)


def _reach_end_cut(
    anchor: Array, reach: Array, loc: Array, scale: Array, upper: Array
) -> tuple[Array, ...]:
    """The bound is in reach."""
    offset = upper - anchor
    return (offset,)


def _reach_end_open(
    anchor: Array, reach: Array, loc: Array, scale: Array, upper: Array
) -> tuple[Array, ...]:
    """It is not."""
    anchor_offset = anchor - loc
    depth = anchor_offset / scale
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    return (length,)


@elementwise
def reach_end_gradient(
    anchor: Array, reach: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`reach_end` and its derivatives.

    Returns value, d_anchor, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    anchor_offset = anchor - loc
    depth = anchor_offset / scale
    is_empty = absolute(depth) > 39.0
    offset = upper - anchor
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    is_cut = offset < length
    (value, d_anchor, d_loc, d_scale, d_upper) = by_regime(
        (anchor, reach, loc, scale, upper),
        (is_empty, _reach_end_gradient_empty),
        (is_cut, _reach_end_gradient_cut),
        (None, _reach_end_gradient_open),
    )
    return nan_unless(valid, value, d_anchor, d_loc, d_scale, full_like(anchor, 0.0), d_upper)


def _reach_end_gradient_empty(
    anchor: Array, reach: Array, loc: Array, scale: Array, upper: Array
) -> tuple[Array, ...]:
    value = full_like(anchor, 0.0)
    d_anchor = full_like(anchor, 0.0)
    d_loc = full_like(anchor, 0.0)
    d_scale = full_like(anchor, 0.0)
    d_upper = full_like(anchor, 0.0)
    return (value, d_anchor, d_loc, d_scale, d_upper)


def _reach_end_gradient_cut(
    anchor: Array, reach: Array, loc: Array, scale: Array, upper: Array
) -> tuple[Array, ...]:
    offset = upper - anchor
    d_anchor = full_like(anchor, -1.0)
    d_loc = full_like(anchor, 0.0)
    d_scale = full_like(anchor, 0.0)
    d_upper = full_like(anchor, 1.0)
    return (offset, d_anchor, d_loc, d_scale, d_upper)


def _reach_end_gradient_open(
    anchor: Array, reach: Array, loc: Array, scale: Array, upper: Array
) -> tuple[Array, ...]:
    anchor_offset = anchor - loc
    depth = anchor_offset / scale
    further = sqrt(reach * reach + depth * depth) - depth
    length = scale * further
    inverse_scale = 1.0 / scale
    denominator = reach * reach + depth * depth
    inverse_denominator = 1.0 / denominator
    d_further_d_anchor = (depth * sqrt(inverse_denominator) - 1.0) * inverse_scale
    d_anchor = scale * d_further_d_anchor
    d_further_d_loc = (1.0 - depth * sqrt(inverse_denominator)) * inverse_scale
    d_loc = scale * d_further_d_loc
    d_further_d_scale = (1.0 - depth * sqrt(inverse_denominator)) * depth * inverse_scale
    d_scale = scale * d_further_d_scale + further
    d_upper = full_like(anchor, 0.0)
    return (length, d_anchor, d_loc, d_scale, d_upper)


@elementwise
def member_density(y: Array, loc: Array, scale: Array) -> Array:
    """A member's density at a node."""
    valid = scale > 0.0
    offset = y - loc
    z = offset / scale
    remote = absolute(z) > 39.0
    (value,) = by_regime(
        (y, loc, scale), (remote, _member_density_remote), (None, _member_density_near)
    )
    return where(valid, value, nan)


def _member_density_remote(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """It underflows."""
    value = full_like(y, 0.0)
    return (value,)


def _member_density_near(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """As it reads."""
    offset = y - loc
    z = offset / scale
    density = 0.3989422804014327 * exp(-0.5 * z * z)
    value = density / scale
    return (value,)


@elementwise
def member_density_gradient(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`member_density` and its derivatives.

    Returns value, d_y, d_loc, d_scale.
    """
    valid = scale > 0.0
    offset = y - loc
    z = offset / scale
    remote = absolute(z) > 39.0
    (value, d_y, d_loc, d_scale) = by_regime(
        (y, loc, scale),
        (remote, _member_density_gradient_remote),
        (None, _member_density_gradient_near),
    )
    return nan_unless(valid, value, d_y, d_loc, d_scale)


def _member_density_gradient_remote(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_y, d_loc, d_scale)


def _member_density_gradient_near(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    offset = y - loc
    z = offset / scale
    density = 0.3989422804014327 * exp(-0.5 * z * z)
    value = density / scale
    inverse_scale = 1.0 / scale
    d_y = -density * z * inverse_scale * inverse_scale
    d_loc = density * z * inverse_scale * inverse_scale
    d_scale = (z * z - 1.0) * density * inverse_scale * inverse_scale
    return (value, d_y, d_loc, d_scale)


@elementwise
def mass_divergence(mass: Array, pooled: Array) -> Array:
    """An outcome's term of a KL divergence, in the form that is never negative."""
    equal = mass == pooled
    inverse_mass = 4.0 / mass
    inverse_pooled = 4.0 / pooled
    excluded = (inverse_mass == inf) | (inverse_pooled == inf)
    close = pooled < 2.0 * mass
    (value,) = by_regime(
        (mass, pooled),
        (equal, _mass_divergence_equal),
        (excluded, _mass_divergence_excluded),
        (close, _mass_divergence_close),
        (None, _mass_divergence_apart),
    )
    return value


def _mass_divergence_equal(mass: Array, pooled: Array) -> tuple[Array, ...]:
    """Even if both underflow."""
    value = full_like(mass, 0.0)
    return (value,)


def _mass_divergence_excluded(mass: Array, pooled: Array) -> tuple[Array, ...]:
    """The mass underflows, or the pooled mass that it is part of."""
    return (pooled,)


def _mass_divergence_close(mass: Array, pooled: Array) -> tuple[Array, ...]:
    """Second order in the change."""
    change = pooled - mass
    growth = change / mass
    log_deficit_growth = log_deficit(growth)
    value = mass * log_deficit_growth
    return (value,)


def _mass_divergence_apart(mass: Array, pooled: Array) -> tuple[Array, ...]:
    """Little cancels."""
    share = mass / pooled
    log_share = log(share)
    value = mass * log_share + pooled - mass
    return (value,)


@elementwise
def mass_divergence_gradient(mass: Array, pooled: Array) -> tuple[Array, ...]:
    """`mass_divergence` and its derivatives.

    Returns value, d_mass, d_pooled.
    """
    equal = mass == pooled
    inverse_mass = 4.0 / mass
    inverse_pooled = 4.0 / pooled
    excluded = (inverse_mass == inf) | (inverse_pooled == inf)
    close = pooled < 2.0 * mass
    (value, d_mass, d_pooled) = by_regime(
        (mass, pooled),
        (equal, _mass_divergence_gradient_equal),
        (excluded, _mass_divergence_gradient_excluded),
        (close, _mass_divergence_gradient_close),
        (None, _mass_divergence_gradient_apart),
    )
    return value, d_mass, d_pooled


def _mass_divergence_gradient_equal(mass: Array, pooled: Array) -> tuple[Array, ...]:
    value = full_like(mass, 0.0)
    d_mass = full_like(mass, 0.0)
    d_pooled = full_like(mass, 0.0)
    return (value, d_mass, d_pooled)


def _mass_divergence_gradient_excluded(mass: Array, pooled: Array) -> tuple[Array, ...]:
    d_mass = full_like(mass, 0.0)
    d_pooled = full_like(mass, 1.0)
    return (pooled, d_mass, d_pooled)


def _mass_divergence_gradient_close(mass: Array, pooled: Array) -> tuple[Array, ...]:
    change = pooled - mass
    growth = change / mass
    log_deficit_growth = log_deficit(growth)
    value = mass * log_deficit_growth
    one_plus_growth = growth + 1.0
    inverse_one_plus_growth = 1.0 / one_plus_growth
    inverse_mass = 1.0 / mass
    d_growth_d_mass = (-growth - 1.0) * inverse_mass
    d_mass = mass * d_growth_d_mass * growth * inverse_one_plus_growth + log_deficit_growth
    d_pooled = growth * inverse_one_plus_growth
    return (value, d_mass, d_pooled)


def _mass_divergence_gradient_apart(mass: Array, pooled: Array) -> tuple[Array, ...]:
    share = mass / pooled
    log_share = log(share)
    value = mass * log_share + pooled - mass
    inverse_pooled = 1.0 / pooled
    inverse_share = 1.0 / share
    d_mass = mass * inverse_pooled * inverse_share + log_share - 1.0
    d_pooled = 1.0 - mass * inverse_pooled
    return (value, d_mass, d_pooled)


@elementwise
def mass_surprisal(mass: Array, pooled: Array) -> Array:
    """−mass · log(mass/pooled), for a mass that is part of the pooled one."""
    inverse_mass = 4.0 / mass
    excluded = inverse_mass == inf
    (value,) = by_regime(
        (mass, pooled), (excluded, _mass_surprisal_excluded), (None, _mass_surprisal_any)
    )
    return value


def _mass_surprisal_excluded(mass: Array, pooled: Array) -> tuple[Array, ...]:
    """The mass underflows."""
    value = full_like(mass, 0.0)
    return (value,)


def _mass_surprisal_any(mass: Array, pooled: Array) -> tuple[Array, ...]:
    """As it reads."""
    share = mass / pooled
    log_share = log(share)
    value = -mass * log_share
    return (value,)


@elementwise
def mass_surprisal_gradient(mass: Array, pooled: Array) -> tuple[Array, ...]:
    """`mass_surprisal` and its derivatives.

    Returns value, d_mass, d_pooled.
    """
    inverse_mass = 4.0 / mass
    excluded = inverse_mass == inf
    (value, d_mass, d_pooled) = by_regime(
        (mass, pooled),
        (excluded, _mass_surprisal_gradient_excluded),
        (None, _mass_surprisal_gradient_any),
    )
    return value, d_mass, d_pooled


def _mass_surprisal_gradient_excluded(mass: Array, pooled: Array) -> tuple[Array, ...]:
    value = full_like(mass, 0.0)
    d_mass = full_like(mass, 0.0)
    d_pooled = full_like(mass, 0.0)
    return (value, d_mass, d_pooled)


def _mass_surprisal_gradient_any(mass: Array, pooled: Array) -> tuple[Array, ...]:
    share = mass / pooled
    log_share = log(share)
    value = -mass * log_share
    inverse_pooled = 1.0 / pooled
    inverse_share = 1.0 / share
    d_mass = -log_share - mass * inverse_pooled * inverse_share
    d_pooled = mass * inverse_pooled
    return (value, d_mass, d_pooled)


@elementwise
def member_gain(own: Array, others: Array, count: Array) -> Array:
    """What an outcome tells about whether it came from one member or from the wider ones."""
    (value,) = by_regime((own, others, count), (None, _member_gain_any))
    return value


def _member_gain_any(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
    """Neither term is negative."""
    change = others - own
    weight = count / (count + 1.0)
    mean = change * weight + own
    mass_divergence_value = mass_divergence(others, mean)
    mass_divergence_value_2 = mass_divergence(own, mean)
    value = count * mass_divergence_value + mass_divergence_value_2
    return (value,)


@elementwise
def member_gain_gradient(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
    """`member_gain` and its derivatives.

    Returns value, d_own, d_others.
    """
    (value, d_own, d_others) = by_regime((own, others, count), (None, _member_gain_gradient_any))
    return value, d_own, d_others


def _member_gain_gradient_any(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
    change = others - own
    weight = count / (count + 1.0)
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


@elementwise
def member_doubt(own: Array, others: Array, count: Array) -> Array:
    """What an outcome leaves open about that."""
    (value,) = by_regime((own, others, count), (None, _member_doubt_any))
    return value


def _member_doubt_any(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
    """Neither term is negative."""
    total = count * others + own
    mass_surprisal_value = mass_surprisal(own, total)
    rest = count * others
    mass_surprisal_value_2 = mass_surprisal(rest, total)
    value = mass_surprisal_value + mass_surprisal_value_2
    return (value,)


@elementwise
def member_doubt_gradient(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
    """`member_doubt` and its derivatives.

    Returns value, d_own, d_others.
    """
    (value, d_own, d_others) = by_regime((own, others, count), (None, _member_doubt_gradient_any))
    return value, d_own, d_others


def _member_doubt_gradient_any(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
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


@elementwise
def member_terms(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
    """The values of `member_gain`, `member_doubt` together."""
    (member_gain, member_doubt) = by_regime((own, others, count), (None, _member_terms_any))
    return member_gain, member_doubt


def _member_terms_any(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
    """Neither term is negative."""
    change = others - own
    weight = count / (count + 1.0)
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


@elementwise
def member_terms_gradient(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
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
    ) = by_regime((own, others, count), (None, _member_terms_gradient_any))
    return (
        member_gain,
        d_member_gain_d_own,
        d_member_gain_d_others,
        member_doubt,
        d_member_doubt_d_own,
        d_member_doubt_d_others,
    )


def _member_terms_gradient_any(own: Array, others: Array, count: Array) -> tuple[Array, ...]:
    change = others - own
    weight = count / (count + 1.0)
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
