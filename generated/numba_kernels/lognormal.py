# Generated from derivations/normal_noise.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .normal import surprisal, surprisal_gradient, surprisal_hessian
from .special import (
    exp,
    log,
    log1p,
    log_ratio,
    tail_4,
    tail_6,
    window_moments_1,
    window_moments_3,
    window_moments_5,
)
from .support import Array, absolute, by_regime, full_like, inf, nan, nan_unless, sqrt, where


def nll(y: Array, censoring: Array, loc: Array, scale: Array) -> Array:
    """The negative log-likelihood of a report coded 0 (exact), 1 (at least y) or −1."""
    log_y = log(y)
    z_offset = log_y - loc
    z = z_offset / scale
    valid = (
        (z == z) & (scale > 0.0) & (y > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    )
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (value,) = by_regime(
        (y, censoring, loc, scale),
        (exact, _nll_exact),
        (certain, _nll_certain),
        (None, _nll_censored),
    )
    return where(valid, value, nan)


def _nll_exact(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The logarithm of the density, which never underflows."""
    log_y = log(y)
    z_offset = log_y - loc
    z = z_offset / scale
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi + log_y
    return (value,)


def _nll_certain(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The excluded tail underflows."""
    value = full_like(y, 0.0)
    return (value,)


def _nll_censored(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """A left-censored row is a right-censored one, reflected."""
    log_y = log(y)
    z_offset = log_y - loc
    z = z_offset / scale
    depth = censoring * z
    surprisal_value = surprisal(depth, full_like(y, 0.0))
    return (surprisal_value,)


def nll_gradient(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`nll` and its derivatives.

    Returns value, d_y, d_loc, d_scale.
    """
    log_y = log(y)
    z_offset = log_y - loc
    z = z_offset / scale
    valid = (
        (z == z) & (scale > 0.0) & (y > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    )
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (value, d_y, d_loc, d_scale) = by_regime(
        (y, censoring, loc, scale),
        (exact, _nll_gradient_exact),
        (certain, _nll_gradient_certain),
        (None, _nll_gradient_censored),
    )
    return nan_unless(valid, value, d_y, d_loc, d_scale)


def _nll_gradient_exact(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    log_y = log(y)
    z_offset = log_y - loc
    z = z_offset / scale
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi + log_y
    inverse_y = 1.0 / y
    inverse_scale = 1.0 / scale
    d_y = (z * inverse_scale + 1.0) * inverse_y
    d_loc = -z * inverse_scale
    d_scale = (1.0 - z * z) * inverse_scale
    return (value, d_y, d_loc, d_scale)


def _nll_gradient_certain(
    y: Array, censoring: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_y, d_loc, d_scale)


def _nll_gradient_censored(
    y: Array, censoring: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_y = log(y)
    z_offset = log_y - loc
    z = z_offset / scale
    depth = censoring * z
    surprisal_value, d_surprisal_d_depth = surprisal_gradient(depth, full_like(y, 0.0))
    inverse_scale = 1.0 / scale
    inverse_y = 1.0 / y
    d_y = censoring * d_surprisal_d_depth * inverse_scale * inverse_y
    d_loc = -censoring * d_surprisal_d_depth * inverse_scale
    d_scale = -d_surprisal_d_depth * depth * inverse_scale
    return (surprisal_value, d_y, d_loc, d_scale)


def nll_hessian(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`nll` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d2_y_y, d2_y_loc, d2_y_scale, d2_loc_loc, d2_loc_scale,
    d2_scale_scale.
    """
    log_y = log(y)
    z_offset = log_y - loc
    z = z_offset / scale
    valid = (
        (z == z) & (scale > 0.0) & (y > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    )
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (
        value,
        d_y,
        d_loc,
        d_scale,
        d2_y_y,
        d2_y_loc,
        d2_y_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    ) = by_regime(
        (y, censoring, loc, scale),
        (exact, _nll_hessian_exact),
        (certain, _nll_hessian_certain),
        (None, _nll_hessian_censored),
    )
    return nan_unless(
        valid,
        value,
        d_y,
        d_loc,
        d_scale,
        d2_y_y,
        d2_y_loc,
        d2_y_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _nll_hessian_exact(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    log_y = log(y)
    z_offset = log_y - loc
    z = z_offset / scale
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi + log_y
    inverse_y = 1.0 / y
    inverse_scale = 1.0 / scale
    d_y = (z * inverse_scale + 1.0) * inverse_y
    d_loc = -z * inverse_scale
    d_scale = (1.0 - z * z) * inverse_scale
    d2_y_y = ((inverse_scale - z) * inverse_scale - 1.0) * inverse_y * inverse_y
    d2_y_loc = -inverse_scale * inverse_scale * inverse_y
    d2_y_scale = -2.0 * z * inverse_scale * inverse_scale * inverse_y
    d2_loc_loc = inverse_scale * inverse_scale
    d2_loc_scale = 2.0 * z * inverse_scale * inverse_scale
    d2_scale_scale = (3.0 * z * z - 1.0) * inverse_scale * inverse_scale
    return (
        value,
        d_y,
        d_loc,
        d_scale,
        d2_y_y,
        d2_y_loc,
        d2_y_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _nll_hessian_certain(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    d2_y_y = full_like(y, 0.0)
    d2_y_loc = full_like(y, 0.0)
    d2_y_scale = full_like(y, 0.0)
    d2_loc_loc = full_like(y, 0.0)
    d2_loc_scale = full_like(y, 0.0)
    d2_scale_scale = full_like(y, 0.0)
    return (
        value,
        d_y,
        d_loc,
        d_scale,
        d2_y_y,
        d2_y_loc,
        d2_y_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _nll_hessian_censored(
    y: Array, censoring: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_y = log(y)
    z_offset = log_y - loc
    z = z_offset / scale
    depth = censoring * z
    surprisal_value, d_surprisal_d_depth, d2_surprisal_d_depth_d_depth = surprisal_hessian(
        depth, full_like(y, 0.0)
    )
    inverse_scale = 1.0 / scale
    inverse_y = 1.0 / y
    d_y = censoring * d_surprisal_d_depth * inverse_scale * inverse_y
    d_loc = -censoring * d_surprisal_d_depth * inverse_scale
    d_scale = -d_surprisal_d_depth * depth * inverse_scale
    d2_y_y = (
        (censoring * d2_surprisal_d_depth_d_depth * inverse_scale - d_surprisal_d_depth)
        * censoring
        * inverse_scale
        * inverse_y
        * inverse_y
    )
    d2_y_loc = (
        -censoring
        * censoring
        * d2_surprisal_d_depth_d_depth
        * inverse_scale
        * inverse_scale
        * inverse_y
    )
    d2_y_scale = (
        (-d_surprisal_d_depth - d2_surprisal_d_depth_d_depth * depth)
        * censoring
        * inverse_scale
        * inverse_scale
        * inverse_y
    )
    d2_loc_loc = (
        censoring * censoring * d2_surprisal_d_depth_d_depth * inverse_scale * inverse_scale
    )
    d2_loc_scale = (
        (d2_surprisal_d_depth_d_depth * depth + d_surprisal_d_depth)
        * censoring
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (2.0 * d_surprisal_d_depth + d2_surprisal_d_depth_d_depth * depth)
        * depth
        * inverse_scale
        * inverse_scale
    )
    return (
        surprisal_value,
        d_y,
        d_loc,
        d_scale,
        d2_y_y,
        d2_y_loc,
        d2_y_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def interval_nll(lower: Array, upper: Array, loc: Array, scale: Array) -> Array:
    """−log P(lower < value < upper), and the exact row where the bounds are equal."""
    valid = (loc == loc) & (lower >= 0.0) & (lower <= upper) & (scale > 0.0) & (upper > 0.0)
    log_lower = log(lower)
    lower_offset = log_lower - loc
    log_upper = log(upper)
    upper_offset = log_upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (exact, _interval_nll_exact),
        (narrow, _interval_nll_narrow),
        (unbounded, _interval_nll_unbounded),
        (one_sided, _interval_nll_one_sided),
        (tail, _interval_nll_tail),
        (None, _interval_nll_centre),
    )
    return where(valid, value, nan)


def _interval_nll_exact(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The exact row at the midpoint, so each bound takes half of its derivative."""
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    log_far = log(far)
    b_offset = log_far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + 0.5 * log_far + 0.5 * log_near + log_scale + log_sqrt_2pi
    return (value,)


def _interval_nll_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Width times average density, since the two tails would cancel."""
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    half = 0.5 * width
    moment0_mid = window_moments_1(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    return (value,)


def _interval_nll_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both excluded tails underflow."""
    value = full_like(near, 0.0)
    return (value,)


def _interval_nll_one_sided(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The far end is infinite or out of reach."""
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    _, cumulative_hazard_a, *_ = tail_4(a, full_like(near, 0.0))
    return (cumulative_hazard_a,)


def _interval_nll_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The near tail, less the small share of it that lies beyond the far end."""
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    _, _, hazard_b, _ = tail_4(b, full_like(near, 0.0))
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    return (value,)


def _interval_nll_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The same, with that share as a plain ratio."""
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    survival_a, cumulative_hazard_a, *_ = tail_4(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    survival_b, *_ = tail_4(b, full_like(near, 0.0))
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    return (value,)


def interval_nll_gradient(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """`interval_nll` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_scale.
    """
    valid = (loc == loc) & (lower >= 0.0) & (lower <= upper) & (scale > 0.0) & (upper > 0.0)
    log_lower = log(lower)
    lower_offset = log_lower - loc
    log_upper = log(upper)
    upper_offset = log_upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (exact, _interval_nll_gradient_exact),
        (narrow, _interval_nll_gradient_narrow),
        (unbounded, _interval_nll_gradient_unbounded),
        (one_sided, _interval_nll_gradient_one_sided),
        (tail, _interval_nll_gradient_tail),
        (None, _interval_nll_gradient_centre),
    )
    return nan_unless(
        valid,
        value,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
        d_loc,
        d_scale,
    )


def _interval_nll_gradient_exact(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    log_far = log(far)
    b_offset = log_far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + 0.5 * log_far + 0.5 * log_near + log_scale + log_sqrt_2pi
    inverse_near = 1.0 / near
    inverse_scale = 1.0 / scale
    d_near = (0.5 * side * mid * inverse_scale + 0.5) * inverse_near
    inverse_far = 1.0 / far
    d_far = (0.5 * side * mid * inverse_scale + 0.5) * inverse_far
    d_loc = -side * mid * inverse_scale
    d_scale = (1.0 - mid * mid) * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _interval_nll_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    inverse_near = 1.0 / near
    inverse_span = 1.0 / span
    inverse_scale = 1.0 / scale
    inverse_moment0_mid = 1.0 / moment0_mid
    d_log_average_d_near = (
        ((0.5 * moment2_mid - 0.5 * moment1_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * inverse_scale
        * inverse_near
        * inverse_moment0_mid
    )
    d_near = (inverse_span + 0.5 * mid * inverse_scale) * side * inverse_near - d_log_average_d_near
    inverse_far = 1.0 / far
    d_log_average_d_far = (
        ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * inverse_scale
        * inverse_far
        * inverse_moment0_mid
    )
    d_far = (0.5 * mid * inverse_scale - inverse_span) * side * inverse_far - d_log_average_d_far
    d_loc = (-mid - half * moment1_mid * inverse_moment0_mid) * side * inverse_scale
    d_log_average_d_scale = (
        (half * moment2_mid + 2.0 * mid * moment1_mid) * half * inverse_scale * inverse_moment0_mid
    )
    d_scale = (1.0 - mid * mid) * inverse_scale - d_log_average_d_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _interval_nll_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_near, d_far, d_loc, d_scale)


def _interval_nll_gradient_one_sided(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(near, 0.0))
    inverse_scale = 1.0 / scale
    inverse_near = 1.0 / near
    d_near = side * hazard_a * inverse_scale * inverse_near
    d_far = full_like(near, 0.0)
    d_loc = -side * hazard_a * inverse_scale
    d_scale = -a * hazard_a * inverse_scale
    return (cumulative_hazard_a, d_near, d_far, d_loc, d_scale)


def _interval_nll_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    _, cumulative_hazard_a, hazard_a, excess1_a = tail_4(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    _, _, hazard_b, excess1_b = tail_4(b, full_like(near, 0.0))
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    inverse_hazard_b = 1.0 / hazard_b
    inverse_scale = 1.0 / scale
    inverse_near = 1.0 / near
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale * inverse_near
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b
        + side * excess1_a * far_share * inverse_scale * inverse_near
    )
    d_near = (
        d_far_share_d_near * inverse_one_minus_far_share
        + side * hazard_a * inverse_scale * inverse_near
    )
    inverse_far = 1.0 / far
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale * inverse_far
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b
        - side * excess1_b * far_share * inverse_scale * inverse_far
    )
    d_far = d_far_share_d_far * inverse_one_minus_far_share
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = d_far_share_d_scale * inverse_one_minus_far_share - a * hazard_a * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _interval_nll_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    survival_a, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    survival_b, _, hazard_b, _ = tail_4(b, full_like(near, 0.0))
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    inverse_scale = 1.0 / scale
    inverse_near = 1.0 / near
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    d_near = (
        (far_share * inverse_one_minus_far_share + 1.0)
        * side
        * hazard_a
        * inverse_scale
        * inverse_near
    )
    inverse_far = 1.0 / far
    d_far = -side * far_share * hazard_b * inverse_scale * inverse_far * inverse_one_minus_far_share
    d_far_share_d_loc = (hazard_b - hazard_a) * side * far_share * inverse_scale
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * inverse_scale
    d_far_share_d_scale = (b * hazard_b - a * hazard_a) * far_share * inverse_scale
    d_scale = d_far_share_d_scale * inverse_one_minus_far_share - a * hazard_a * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def interval_nll_hessian(lower: Array, upper: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`interval_nll` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_scale, d2_lower_lower, d2_lower_upper,
    d2_lower_loc, d2_lower_scale, d2_upper_upper, d2_upper_loc, d2_upper_scale, d2_loc_loc,
    d2_loc_scale, d2_scale_scale.
    """
    valid = (loc == loc) & (lower >= 0.0) & (lower <= upper) & (scale > 0.0) & (upper > 0.0)
    log_lower = log(lower)
    lower_offset = log_lower - loc
    log_upper = log(upper)
    upper_offset = log_upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (
        value,
        d_near,
        d_far,
        d_loc,
        d_scale,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_scale,
        d2_far_far,
        d2_far_loc,
        d2_far_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    ) = by_regime(
        (near, far, side, loc, scale),
        (exact, _interval_nll_hessian_exact),
        (narrow, _interval_nll_hessian_narrow),
        (unbounded, _interval_nll_hessian_unbounded),
        (one_sided, _interval_nll_hessian_one_sided),
        (tail, _interval_nll_hessian_tail),
        (None, _interval_nll_hessian_centre),
    )
    return nan_unless(
        valid,
        value,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
        d_loc,
        d_scale,
        where(
            reflected,
            where(reflected, d2_far_far, d2_near_far),
            where(reflected, d2_near_far, d2_near_near),
        ),
        where(
            reflected,
            where(reflected, d2_near_far, d2_far_far),
            where(reflected, d2_near_near, d2_near_far),
        ),
        where(reflected, d2_far_loc, d2_near_loc),
        where(reflected, d2_far_scale, d2_near_scale),
        where(
            reflected,
            where(reflected, d2_near_near, d2_near_far),
            where(reflected, d2_near_far, d2_far_far),
        ),
        where(reflected, d2_near_loc, d2_far_loc),
        where(reflected, d2_near_scale, d2_far_scale),
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_exact(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    log_far = log(far)
    b_offset = log_far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + 0.5 * log_far + 0.5 * log_near + log_scale + log_sqrt_2pi
    inverse_near = 1.0 / near
    inverse_scale = 1.0 / scale
    d_near = (0.5 * side * mid * inverse_scale + 0.5) * inverse_near
    inverse_far = 1.0 / far
    d_far = (0.5 * side * mid * inverse_scale + 0.5) * inverse_far
    d_loc = -side * mid * inverse_scale
    d_scale = (1.0 - mid * mid) * inverse_scale
    d2_near_near = (
        ((0.25 * inverse_scale - 0.5 * side * mid) * inverse_scale - 0.5)
        * inverse_near
        * inverse_near
    )
    d2_near_far = 0.25 * inverse_scale * inverse_scale * inverse_far * inverse_near
    d2_near_loc = -0.5 * inverse_scale * inverse_scale * inverse_near
    d2_near_scale = -side * mid * inverse_scale * inverse_scale * inverse_near
    d2_far_far = (
        ((0.25 * inverse_scale - 0.5 * side * mid) * inverse_scale - 0.5)
        * inverse_far
        * inverse_far
    )
    d2_far_loc = -0.5 * inverse_scale * inverse_scale * inverse_far
    d2_far_scale = -side * mid * inverse_scale * inverse_scale * inverse_far
    d2_loc_loc = inverse_scale * inverse_scale
    d2_loc_scale = 2.0 * side * mid * inverse_scale * inverse_scale
    d2_scale_scale = (3.0 * mid * mid - 1.0) * inverse_scale * inverse_scale
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_scale,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_scale,
        d2_far_far,
        d2_far_loc,
        d2_far_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    inverse_near = 1.0 / near
    inverse_span = 1.0 / span
    inverse_scale = 1.0 / scale
    inverse_moment0_mid = 1.0 / moment0_mid
    d_log_average_d_near = (
        ((0.5 * moment2_mid - 0.5 * moment1_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * inverse_scale
        * inverse_near
        * inverse_moment0_mid
    )
    d_near = (inverse_span + 0.5 * mid * inverse_scale) * side * inverse_near - d_log_average_d_near
    inverse_far = 1.0 / far
    d_log_average_d_far = (
        ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * inverse_scale
        * inverse_far
        * inverse_moment0_mid
    )
    d_far = (0.5 * mid * inverse_scale - inverse_span) * side * inverse_far - d_log_average_d_far
    d_loc = (-mid - half * moment1_mid * inverse_moment0_mid) * side * inverse_scale
    d_log_average_d_scale = (
        (half * moment2_mid + 2.0 * mid * moment1_mid) * half * inverse_scale * inverse_moment0_mid
    )
    d_scale = (1.0 - mid * mid) * inverse_scale - d_log_average_d_scale
    d2_log_average_d_near_d_near = (
        (
            (
                (0.5 - 0.25 * mid * mid * moment1_mid * inverse_moment0_mid) * moment1_mid
                + (0.25 * mid * mid - 0.25) * moment2_mid
                + (
                    (
                        0.5 * moment3_mid
                        + (-0.5 * moment1_mid * inverse_moment0_mid - 0.5) * moment2_mid
                        + 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                    )
                    * mid
                    + (
                        0.25 * moment4_mid
                        + ((0.5 * moment1_mid - 0.25 * moment2_mid) * inverse_moment0_mid + 0.25)
                        * moment2_mid
                        - 0.5 * moment3_mid
                        - 0.25 * moment1_mid * moment1_mid * inverse_moment0_mid
                    )
                    * half
                )
                * half
            )
            * inverse_scale
            + ((0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid) * side
        )
        * inverse_scale
        * inverse_near
        * inverse_near
        * inverse_moment0_mid
    )
    d2_near_near = (
        (0.25 * inverse_scale - 0.5 * side * mid) * inverse_scale
        + (inverse_span - side) * inverse_span
    ) * inverse_near * inverse_near - d2_log_average_d_near_d_near
    d2_log_average_d_near_d_far = (
        (
            (0.25 - 0.25 * mid * mid) * moment2_mid
            + (
                (0.5 * moment1_mid * moment2_mid * inverse_moment0_mid - 0.5 * moment3_mid) * mid
                + (
                    (0.25 * moment2_mid * inverse_moment0_mid + 0.25) * moment2_mid
                    - 0.25 * moment4_mid
                    - 0.25 * moment1_mid * moment1_mid * inverse_moment0_mid
                )
                * half
            )
            * half
            + 0.25 * mid * mid * moment1_mid * moment1_mid * inverse_moment0_mid
        )
        * inverse_scale
        * inverse_scale
        * inverse_far
        * inverse_near
        * inverse_moment0_mid
    )
    d2_near_far = (
        0.25 * inverse_scale * inverse_scale - inverse_span * inverse_span
    ) * inverse_far * inverse_near - d2_log_average_d_near_d_far
    d2_log_average_d_near_d_loc = (
        (
            (
                (0.5 * moment2_mid - 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid) * mid
                + (
                    0.5 * moment3_mid
                    + (-0.5 * moment1_mid * inverse_moment0_mid - 0.5) * moment2_mid
                    + 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                )
                * half
            )
            * half
            - 0.5 * moment1_mid
        )
        * inverse_scale
        * inverse_scale
        * inverse_near
        * inverse_moment0_mid
    )
    d2_near_loc = -d2_log_average_d_near_d_loc - 0.5 * inverse_scale * inverse_scale * inverse_near
    d2_log_average_d_near_d_scale = (
        (
            (
                (1.0 - mid * mid * moment1_mid * inverse_moment0_mid) * moment1_mid
                + (mid * mid - 1.0) * moment2_mid
                + (
                    (
                        0.5 * moment4_mid
                        + (0.5 * moment1_mid - 0.5 * moment2_mid)
                        * moment2_mid
                        * inverse_moment0_mid
                        - 0.5 * moment3_mid
                    )
                    * half
                    + (
                        1.5 * moment3_mid
                        + moment1_mid * moment1_mid * inverse_moment0_mid
                        + (-1.5 * moment1_mid * inverse_moment0_mid - 1.0) * moment2_mid
                    )
                    * mid
                )
                * half
            )
            * half
            - mid * moment1_mid
        )
        * side
        * inverse_scale
        * inverse_scale
        * inverse_near
        * inverse_moment0_mid
    )
    d2_near_scale = (
        -d2_log_average_d_near_d_scale - side * mid * inverse_scale * inverse_scale * inverse_near
    )
    d2_log_average_d_far_d_far = (
        (
            (
                (-0.25 * mid * mid * moment1_mid * inverse_moment0_mid - 0.5) * moment1_mid
                + (0.25 * mid * mid - 0.25) * moment2_mid
                + (
                    (
                        0.5 * moment3_mid
                        + (0.5 - 0.5 * moment1_mid * inverse_moment0_mid) * moment2_mid
                        - 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                    )
                    * mid
                    + (
                        0.5 * moment3_mid
                        + 0.25 * moment4_mid
                        + ((-0.5 * moment1_mid - 0.25 * moment2_mid) * inverse_moment0_mid + 0.25)
                        * moment2_mid
                        - 0.25 * moment1_mid * moment1_mid * inverse_moment0_mid
                    )
                    * half
                )
                * half
            )
            * inverse_scale
            + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid) * side
        )
        * inverse_scale
        * inverse_far
        * inverse_far
        * inverse_moment0_mid
    )
    d2_far_far = (
        (0.25 * inverse_scale - 0.5 * side * mid) * inverse_scale
        + (inverse_span + side) * inverse_span
    ) * inverse_far * inverse_far - d2_log_average_d_far_d_far
    d2_log_average_d_far_d_loc = (
        (
            0.5 * moment1_mid
            + (
                (0.5 * moment1_mid * moment1_mid * inverse_moment0_mid - 0.5 * moment2_mid) * mid
                + (
                    (0.5 * moment1_mid * inverse_moment0_mid - 0.5) * moment2_mid
                    + 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                    - 0.5 * moment3_mid
                )
                * half
            )
            * half
        )
        * inverse_scale
        * inverse_scale
        * inverse_far
        * inverse_moment0_mid
    )
    d2_far_loc = -d2_log_average_d_far_d_loc - 0.5 * inverse_scale * inverse_scale * inverse_far
    d2_log_average_d_far_d_scale = (
        (
            (
                mid * mid * (moment1_mid * moment1_mid * inverse_moment0_mid - moment2_mid)
                + (
                    (
                        moment1_mid * moment1_mid * inverse_moment0_mid
                        + (1.5 * moment1_mid * inverse_moment0_mid - 1.0) * moment2_mid
                        - 1.5 * moment3_mid
                    )
                    * mid
                    + (
                        (0.5 * moment1_mid + 0.5 * moment2_mid) * moment2_mid * inverse_moment0_mid
                        - 0.5 * moment3_mid
                        - 0.5 * moment4_mid
                    )
                    * half
                )
                * half
                + moment1_mid
                + moment2_mid
            )
            * half
            + mid * moment1_mid
        )
        * side
        * inverse_scale
        * inverse_scale
        * inverse_far
        * inverse_moment0_mid
    )
    d2_far_scale = (
        -d2_log_average_d_far_d_scale - side * mid * inverse_scale * inverse_scale * inverse_far
    )
    d2_loc_loc = (
        (
            half
            * half
            * (moment1_mid * moment1_mid * inverse_moment0_mid - moment2_mid)
            * inverse_moment0_mid
            + 1.0
        )
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        (
            2.0 * mid
            + (
                2.0 * moment1_mid
                + (
                    (moment1_mid * moment2_mid * inverse_moment0_mid - moment3_mid) * half
                    + (2.0 * moment1_mid * moment1_mid * inverse_moment0_mid - 2.0 * moment2_mid)
                    * mid
                )
                * half
            )
            * half
            * inverse_moment0_mid
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_log_average_d_scale_d_scale = (
        (
            (
                (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                + (
                    (4.0 * mid - 4.0 * half * moment1_mid * inverse_moment0_mid) * mid
                    - half * half * moment2_mid * inverse_moment0_mid
                    - 3.0
                )
                * moment2_mid
                - 4.0 * mid * mid * moment1_mid * moment1_mid * inverse_moment0_mid
            )
            * half
            - 6.0 * mid * moment1_mid
        )
        * half
        * inverse_scale
        * inverse_scale
        * inverse_moment0_mid
    )
    d2_scale_scale = (
        3.0 * mid * mid - 1.0
    ) * inverse_scale * inverse_scale - d2_log_average_d_scale_d_scale
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_scale,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_scale,
        d2_far_far,
        d2_far_loc,
        d2_far_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    d2_near_near = full_like(near, 0.0)
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = full_like(near, 0.0)
    d2_near_scale = full_like(near, 0.0)
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = full_like(near, 0.0)
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_scale,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_scale,
        d2_far_far,
        d2_far_loc,
        d2_far_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_one_sided(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    _, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_6(a, full_like(near, 0.0))
    inverse_scale = 1.0 / scale
    inverse_near = 1.0 / near
    d_near = side * hazard_a * inverse_scale * inverse_near
    d_far = full_like(near, 0.0)
    d_loc = -side * hazard_a * inverse_scale
    d_scale = -a * hazard_a * inverse_scale
    d2_near_near = (
        (excess1_a * inverse_scale - side) * hazard_a * inverse_scale * inverse_near * inverse_near
    )
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = -excess1_a * hazard_a * inverse_scale * inverse_scale * inverse_near
    d2_near_scale = (
        (-a * excess1_a - 1.0) * side * hazard_a * inverse_scale * inverse_scale * inverse_near
    )
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_scale = full_like(near, 0.0)
    d2_loc_loc = excess1_a * hazard_a * inverse_scale * inverse_scale
    d2_loc_scale = (a * excess1_a + 1.0) * side * hazard_a * inverse_scale * inverse_scale
    d2_scale_scale = (a * excess1_a + 2.0) * a * hazard_a * inverse_scale * inverse_scale
    return (
        cumulative_hazard_a,
        d_near,
        d_far,
        d_loc,
        d_scale,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_scale,
        d2_far_far,
        d2_far_loc,
        d2_far_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    _, cumulative_hazard_a, hazard_a, excess1_a, excess2_a, _ = tail_6(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(b, full_like(near, 0.0))
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    inverse_hazard_b = 1.0 / hazard_b
    inverse_scale = 1.0 / scale
    inverse_near = 1.0 / near
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale * inverse_near
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b
        + side * excess1_a * far_share * inverse_scale * inverse_near
    )
    d_near = (
        d_far_share_d_near * inverse_one_minus_far_share
        + side * hazard_a * inverse_scale * inverse_near
    )
    inverse_far = 1.0 / far
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale * inverse_far
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b
        - side * excess1_b * far_share * inverse_scale * inverse_far
    )
    d_far = d_far_share_d_far * inverse_one_minus_far_share
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = d_far_share_d_scale * inverse_one_minus_far_share - a * hazard_a * inverse_scale
    d2_decay_d_near_d_near = (
        (
            ((mid - 0.5 * width) * d_decay_d_near + (0.5 * width - mid) * decay * inverse_near)
            * side
            + decay * inverse_scale * inverse_near
        )
        * inverse_scale
        * inverse_near
    )
    d2_far_share_d_near_d_near = (
        d2_decay_d_near_d_near * hazard_a * inverse_hazard_b
        + (
            (
                d_decay_d_near * hazard_a * inverse_hazard_b
                + d_far_share_d_near
                - far_share * inverse_near
            )
            * side
            + (excess1_a - excess2_a) * far_share * inverse_scale * inverse_near
        )
        * excess1_a
        * inverse_scale
        * inverse_near
    )
    d2_near_near = (
        d_far_share_d_near * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_near
    ) * inverse_one_minus_far_share + (
        excess1_a * inverse_scale - side
    ) * hazard_a * inverse_scale * inverse_near * inverse_near
    d2_decay_d_near_d_far = (
        (mid - 0.5 * width) * side * d_decay_d_far * inverse_scale * inverse_near
    )
    d2_far_share_d_near_d_far = (
        (d2_decay_d_near_d_far - side * d_decay_d_near * excess1_b * inverse_scale * inverse_far)
        * hazard_a
        * inverse_hazard_b
        + side * d_far_share_d_far * excess1_a * inverse_scale * inverse_near
    )
    d2_near_far = (
        d_far_share_d_far * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_far
    ) * inverse_one_minus_far_share
    d2_decay_d_near_d_loc = (
        ((mid - 0.5 * width) * width - 1.0) * decay * inverse_scale * inverse_scale * inverse_near
    )
    d2_far_share_d_near_d_loc = (
        (
            (side * d_far_share_d_loc + (excess2_a - excess1_a) * far_share * inverse_scale)
            * inverse_near
            - side * d_decay_d_near * hazard_a * inverse_hazard_b
        )
        * excess1_a
        + side * d_decay_d_near * excess1_b * hazard_a * inverse_hazard_b
    ) * inverse_scale + d2_decay_d_near_d_loc * hazard_a * inverse_hazard_b
    d2_near_loc = (
        (
            d_far_share_d_loc * d_far_share_d_near * inverse_one_minus_far_share
            + d2_far_share_d_near_d_loc
        )
        * inverse_one_minus_far_share
        - excess1_a * hazard_a * inverse_scale * inverse_scale * inverse_near
    )
    d2_decay_d_near_d_scale = (
        (((2.0 * mid - width) * width - 2.0) * mid + width)
        * side
        * decay
        * inverse_scale
        * inverse_scale
        * inverse_near
    )
    d2_far_share_d_near_d_scale = (
        (
            (((excess2_a - excess1_a) * a - 1.0) * far_share * inverse_scale + d_far_share_d_scale)
            * side
            * inverse_near
            - d_decay_d_near * a * hazard_a * inverse_hazard_b
        )
        * excess1_a
        + d_decay_d_near * b * excess1_b * hazard_a * inverse_hazard_b
    ) * inverse_scale + d2_decay_d_near_d_scale * hazard_a * inverse_hazard_b
    d2_near_scale = (
        d_far_share_d_near * d_far_share_d_scale * inverse_one_minus_far_share
        + d2_far_share_d_near_d_scale
    ) * inverse_one_minus_far_share + (
        -a * excess1_a - 1.0
    ) * side * hazard_a * inverse_scale * inverse_scale * inverse_near
    d2_decay_d_far_d_far = (
        (
            ((-mid - 0.5 * width) * d_decay_d_far + (0.5 * width + mid) * decay * inverse_far)
            * side
            - decay * inverse_scale * inverse_far
        )
        * inverse_scale
        * inverse_far
    )
    d2_far_share_d_far_d_far = (
        d2_decay_d_far_d_far * hazard_a * inverse_hazard_b
        + (
            (
                far_share * inverse_far
                - d_far_share_d_far
                - d_decay_d_far * hazard_a * inverse_hazard_b
            )
            * side
            + (excess2_b - excess1_b) * far_share * inverse_scale * inverse_far
        )
        * excess1_b
        * inverse_scale
        * inverse_far
    )
    d2_far_far = (
        d_far_share_d_far * d_far_share_d_far * inverse_one_minus_far_share
        + d2_far_share_d_far_d_far
    ) * inverse_one_minus_far_share
    d2_decay_d_far_d_loc = (
        ((-mid - 0.5 * width) * width + 1.0) * decay * inverse_scale * inverse_scale * inverse_far
    )
    d2_far_share_d_far_d_loc = (
        (
            ((excess1_b - excess2_b) * far_share * inverse_scale - side * d_far_share_d_loc)
            * inverse_far
            + side * d_decay_d_far * hazard_a * inverse_hazard_b
        )
        * excess1_b
        - side * d_decay_d_far * excess1_a * hazard_a * inverse_hazard_b
    ) * inverse_scale + d2_decay_d_far_d_loc * hazard_a * inverse_hazard_b
    d2_far_loc = (
        d_far_share_d_far * d_far_share_d_loc * inverse_one_minus_far_share
        + d2_far_share_d_far_d_loc
    ) * inverse_one_minus_far_share
    d2_decay_d_far_d_scale = (
        (((-width - 2.0 * mid) * width + 2.0) * mid + width)
        * side
        * decay
        * inverse_scale
        * inverse_scale
        * inverse_far
    )
    d2_far_share_d_far_d_scale = (
        (
            (((excess1_b - excess2_b) * b + 1.0) * far_share * inverse_scale - d_far_share_d_scale)
            * side
            * inverse_far
            + d_decay_d_far * b * hazard_a * inverse_hazard_b
        )
        * excess1_b
        - d_decay_d_far * a * excess1_a * hazard_a * inverse_hazard_b
    ) * inverse_scale + d2_decay_d_far_d_scale * hazard_a * inverse_hazard_b
    d2_far_scale = (
        d_far_share_d_far * d_far_share_d_scale * inverse_one_minus_far_share
        + d2_far_share_d_far_d_scale
    ) * inverse_one_minus_far_share
    d2_far_share_d_loc_d_loc = (
        ((excess2_b - excess1_b) * excess1_b + (excess1_a - excess2_a) * excess1_a)
        * far_share
        * inverse_scale
        + (excess1_b + width - excess1_a) * side * d_far_share_d_loc
    ) * inverse_scale
    d2_loc_loc = (
        d_far_share_d_loc * d_far_share_d_loc * inverse_one_minus_far_share
        + d2_far_share_d_loc_d_loc
    ) * inverse_one_minus_far_share + excess1_a * hazard_a * inverse_scale * inverse_scale
    d2_far_share_d_loc_d_scale = (
        (
            (excess1_b + width - excess1_a) * d_far_share_d_scale
            + (
                ((excess1_a - excess2_a) * a + 1.0) * excess1_a
                + ((excess2_b - excess1_b) * b - 1.0) * excess1_b
                - 2.0 * width
            )
            * far_share
            * inverse_scale
        )
        * side
        * inverse_scale
    )
    d2_loc_scale = (
        d_far_share_d_loc * d_far_share_d_scale * inverse_one_minus_far_share
        + d2_far_share_d_loc_d_scale
    ) * inverse_one_minus_far_share + (
        a * excess1_a + 1.0
    ) * side * hazard_a * inverse_scale * inverse_scale
    d2_far_share_d_scale_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * d_far_share_d_scale
        + (
            ((excess2_b - excess1_b) * b - 2.0) * b * excess1_b
            + ((excess1_a - excess2_a) * a + 2.0) * a * excess1_a
            - 6.0 * mid * width
        )
        * far_share
        * inverse_scale
    ) * inverse_scale
    d2_scale_scale = (
        d_far_share_d_scale * d_far_share_d_scale * inverse_one_minus_far_share
        + d2_far_share_d_scale_d_scale
    ) * inverse_one_minus_far_share + (
        a * excess1_a + 2.0
    ) * a * hazard_a * inverse_scale * inverse_scale
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_scale,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_scale,
        d2_far_far,
        d2_far_loc,
        d2_far_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    a = side * a_offset / scale
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_6(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = span / scale
    b = a + width
    survival_b, _, hazard_b, excess1_b, *_ = tail_6(b, full_like(near, 0.0))
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    inverse_scale = 1.0 / scale
    inverse_near = 1.0 / near
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    d_near = (
        (far_share * inverse_one_minus_far_share + 1.0)
        * side
        * hazard_a
        * inverse_scale
        * inverse_near
    )
    inverse_far = 1.0 / far
    d_far = -side * far_share * hazard_b * inverse_scale * inverse_far * inverse_one_minus_far_share
    d_far_share_d_loc = (hazard_b - hazard_a) * side * far_share * inverse_scale
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * inverse_scale
    d_far_share_d_scale = (b * hazard_b - a * hazard_a) * far_share * inverse_scale
    d_scale = d_far_share_d_scale * inverse_one_minus_far_share - a * hazard_a * inverse_scale
    d2_near_near = (
        (
            (
                ((far_share * inverse_one_minus_far_share + 1.0) * hazard_a + excess1_a)
                * far_share
                * inverse_one_minus_far_share
                + excess1_a
            )
            * inverse_scale
            + (-far_share * inverse_one_minus_far_share - 1.0) * side
        )
        * hazard_a
        * inverse_scale
        * inverse_near
        * inverse_near
    )
    d2_near_far = (
        (-far_share * inverse_one_minus_far_share - 1.0)
        * far_share
        * hazard_a
        * hazard_b
        * inverse_scale
        * inverse_scale
        * inverse_far
        * inverse_near
        * inverse_one_minus_far_share
    )
    d2_near_loc = (
        (
            (
                (far_share * inverse_one_minus_far_share + 1.0) * side * d_far_share_d_loc
                - excess1_a * far_share * inverse_scale
            )
            * inverse_one_minus_far_share
            - excess1_a * inverse_scale
        )
        * hazard_a
        * inverse_scale
        * inverse_near
    )
    d2_near_scale = (
        (
            ((-a * excess1_a - 1.0) * far_share * inverse_one_minus_far_share - a * excess1_a - 1.0)
            * inverse_scale
            + (far_share * inverse_one_minus_far_share + 1.0)
            * d_far_share_d_scale
            * inverse_one_minus_far_share
        )
        * side
        * hazard_a
        * inverse_scale
        * inverse_near
    )
    d2_far_far = (
        (
            ((far_share * inverse_one_minus_far_share + 1.0) * hazard_b - excess1_b) * inverse_scale
            + side
        )
        * far_share
        * hazard_b
        * inverse_scale
        * inverse_far
        * inverse_far
        * inverse_one_minus_far_share
    )
    d2_far_loc = (
        (
            excess1_b * far_share * inverse_scale
            + (-far_share * inverse_one_minus_far_share - 1.0) * side * d_far_share_d_loc
        )
        * hazard_b
        * inverse_scale
        * inverse_far
        * inverse_one_minus_far_share
    )
    d2_far_scale = (
        (
            (
                (b * excess1_b + 1.0) * inverse_scale
                - d_far_share_d_scale * inverse_one_minus_far_share
            )
            * far_share
            - d_far_share_d_scale
        )
        * side
        * hazard_b
        * inverse_scale
        * inverse_far
        * inverse_one_minus_far_share
    )
    d2_far_share_d_loc_d_loc = (
        (excess1_a * hazard_a - excess1_b * hazard_b) * far_share * inverse_scale
        + (hazard_b - hazard_a) * side * d_far_share_d_loc
    ) * inverse_scale
    d2_loc_loc = (
        d_far_share_d_loc * d_far_share_d_loc * inverse_one_minus_far_share
        + d2_far_share_d_loc_d_loc
    ) * inverse_one_minus_far_share + excess1_a * hazard_a * inverse_scale * inverse_scale
    d2_far_share_d_loc_d_scale = (
        (
            (hazard_b - hazard_a) * d_far_share_d_scale
            + ((a * excess1_a + 1.0) * hazard_a + (-b * excess1_b - 1.0) * hazard_b)
            * far_share
            * inverse_scale
        )
        * side
        * inverse_scale
    )
    d2_loc_scale = (
        d_far_share_d_loc * d_far_share_d_scale * inverse_one_minus_far_share
        + d2_far_share_d_loc_d_scale
    ) * inverse_one_minus_far_share + (
        a * excess1_a + 1.0
    ) * side * hazard_a * inverse_scale * inverse_scale
    d2_far_share_d_scale_d_scale = (
        (b * hazard_b - a * hazard_a) * d_far_share_d_scale
        + ((-b * excess1_b - 2.0) * b * hazard_b + (a * excess1_a + 2.0) * a * hazard_a)
        * far_share
        * inverse_scale
    ) * inverse_scale
    d2_scale_scale = (
        d_far_share_d_scale * d_far_share_d_scale * inverse_one_minus_far_share
        + d2_far_share_d_scale_d_scale
    ) * inverse_one_minus_far_share + (
        a * excess1_a + 2.0
    ) * a * hazard_a * inverse_scale * inverse_scale
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_scale,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_scale,
        d2_far_far,
        d2_far_loc,
        d2_far_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def nll_variance(y: Array, censoring: Array, loc: Array, variance: Array) -> Array:
    """`nll` with the scale given by `variance`."""
    (value,) = by_regime((y, censoring, loc, variance), (None, _nll_variance_any))
    return value


def _nll_variance_any(y: Array, censoring: Array, loc: Array, variance: Array) -> tuple[Array, ...]:
    """The chain rule loses nothing here."""
    scale = sqrt(variance)
    nll_value = nll(y, censoring, loc, scale)
    return (nll_value,)


def nll_variance_gradient(
    y: Array, censoring: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`nll_variance` and its derivatives.

    Returns value, d_y, d_loc, d_variance.
    """
    (value, d_y, d_loc, d_variance) = by_regime(
        (y, censoring, loc, variance), (None, _nll_variance_gradient_any)
    )
    return value, d_y, d_loc, d_variance


def _nll_variance_gradient_any(
    y: Array, censoring: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    nll_value, d_nll_d_y, d_nll_d_loc, d_nll_d_scale = nll_gradient(y, censoring, loc, scale)
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_nll_d_scale * scale * inverse_variance
    return (nll_value, d_nll_d_y, d_nll_d_loc, d_variance)


def nll_variance_hessian(
    y: Array, censoring: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`nll_variance` and its derivatives.

    Returns value, d_y, d_loc, d_variance, d2_y_y, d2_y_loc, d2_y_variance, d2_loc_loc,
    d2_loc_variance, d2_variance_variance.
    """
    (
        value,
        d_y,
        d_loc,
        d_variance,
        d2_y_y,
        d2_y_loc,
        d2_y_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    ) = by_regime((y, censoring, loc, variance), (None, _nll_variance_hessian_any))
    return (
        value,
        d_y,
        d_loc,
        d_variance,
        d2_y_y,
        d2_y_loc,
        d2_y_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def _nll_variance_hessian_any(
    y: Array, censoring: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    (
        nll_value,
        d_nll_d_y,
        d_nll_d_loc,
        d_nll_d_scale,
        d2_nll_d_y_d_y,
        d2_nll_d_y_d_loc,
        d2_nll_d_y_d_scale,
        d2_nll_d_loc_d_loc,
        d2_nll_d_loc_d_scale,
        d2_nll_d_scale_d_scale,
    ) = nll_hessian(y, censoring, loc, scale)
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_nll_d_scale * scale * inverse_variance
    d2_y_variance = 0.5 * d2_nll_d_y_d_scale * scale * inverse_variance
    d2_loc_variance = 0.5 * d2_nll_d_loc_d_scale * scale * inverse_variance
    d2_variance_variance = (
        (0.25 * d2_nll_d_scale_d_scale * scale - 0.25 * d_nll_d_scale)
        * scale
        * inverse_variance
        * inverse_variance
    )
    return (
        nll_value,
        d_nll_d_y,
        d_nll_d_loc,
        d_variance,
        d2_nll_d_y_d_y,
        d2_nll_d_y_d_loc,
        d2_y_variance,
        d2_nll_d_loc_d_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def interval_nll_variance(lower: Array, upper: Array, loc: Array, variance: Array) -> Array:
    """`interval_nll` with the scale given by `variance`."""
    (value,) = by_regime((lower, upper, loc, variance), (None, _interval_nll_variance_any))
    return value


def _interval_nll_variance_any(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """The chain rule loses nothing here."""
    scale = sqrt(variance)
    interval_nll_value = interval_nll(lower, upper, loc, scale)
    return (interval_nll_value,)


def interval_nll_variance_gradient(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`interval_nll_variance` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_variance.
    """
    (value, d_lower, d_upper, d_loc, d_variance) = by_regime(
        (lower, upper, loc, variance), (None, _interval_nll_variance_gradient_any)
    )
    return value, d_lower, d_upper, d_loc, d_variance


def _interval_nll_variance_gradient_any(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    (
        interval_nll_value,
        d_interval_nll_d_lower,
        d_interval_nll_d_upper,
        d_interval_nll_d_loc,
        d_interval_nll_d_scale,
    ) = interval_nll_gradient(lower, upper, loc, scale)
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_interval_nll_d_scale * scale * inverse_variance
    return (
        interval_nll_value,
        d_interval_nll_d_lower,
        d_interval_nll_d_upper,
        d_interval_nll_d_loc,
        d_variance,
    )


def interval_nll_variance_hessian(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`interval_nll_variance` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_variance, d2_lower_lower, d2_lower_upper,
    d2_lower_loc, d2_lower_variance, d2_upper_upper, d2_upper_loc, d2_upper_variance,
    d2_loc_loc, d2_loc_variance, d2_variance_variance.
    """
    (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_variance,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_variance,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    ) = by_regime((lower, upper, loc, variance), (None, _interval_nll_variance_hessian_any))
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_variance,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_variance,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def _interval_nll_variance_hessian_any(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    (
        interval_nll_value,
        d_interval_nll_d_lower,
        d_interval_nll_d_upper,
        d_interval_nll_d_loc,
        d_interval_nll_d_scale,
        d2_interval_nll_d_lower_d_lower,
        d2_interval_nll_d_lower_d_upper,
        d2_interval_nll_d_lower_d_loc,
        d2_interval_nll_d_lower_d_scale,
        d2_interval_nll_d_upper_d_upper,
        d2_interval_nll_d_upper_d_loc,
        d2_interval_nll_d_upper_d_scale,
        d2_interval_nll_d_loc_d_loc,
        d2_interval_nll_d_loc_d_scale,
        d2_interval_nll_d_scale_d_scale,
    ) = interval_nll_hessian(lower, upper, loc, scale)
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_interval_nll_d_scale * scale * inverse_variance
    d2_lower_variance = 0.5 * d2_interval_nll_d_lower_d_scale * scale * inverse_variance
    d2_upper_variance = 0.5 * d2_interval_nll_d_upper_d_scale * scale * inverse_variance
    d2_loc_variance = 0.5 * d2_interval_nll_d_loc_d_scale * scale * inverse_variance
    d2_variance_variance = (
        (0.25 * d2_interval_nll_d_scale_d_scale * scale - 0.25 * d_interval_nll_d_scale)
        * scale
        * inverse_variance
        * inverse_variance
    )
    return (
        interval_nll_value,
        d_interval_nll_d_lower,
        d_interval_nll_d_upper,
        d_interval_nll_d_loc,
        d_variance,
        d2_interval_nll_d_lower_d_lower,
        d2_interval_nll_d_lower_d_upper,
        d2_interval_nll_d_lower_d_loc,
        d2_lower_variance,
        d2_interval_nll_d_upper_d_upper,
        d2_interval_nll_d_upper_d_loc,
        d2_upper_variance,
        d2_interval_nll_d_loc_d_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def nll_log_spread(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> Array:
    """The negative log-likelihood of a report coded 0 (exact), 1 (at least y) or −1."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_y = log(y)
    z_offset = log_y - loc
    z = precision * z_offset
    valid = (z == z) & (y > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (value,) = by_regime(
        (y, censoring, loc, log_spread, power),
        (exact, _nll_log_spread_exact),
        (certain, _nll_log_spread_certain),
        (None, _nll_log_spread_censored),
    )
    return where(valid, value, nan)


def _nll_log_spread_exact(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The logarithm of the density, which never underflows."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_y = log(y)
    z_offset = log_y - loc
    z = precision * z_offset
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi + log_y
    return (value,)


def _nll_log_spread_certain(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The excluded tail underflows."""
    value = full_like(y, 0.0)
    return (value,)


def _nll_log_spread_censored(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """A left-censored row is a right-censored one, reflected."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_y = log(y)
    z_offset = log_y - loc
    z = precision * z_offset
    depth = censoring * z
    surprisal_value = surprisal(depth, full_like(y, 0.0))
    return (surprisal_value,)


def nll_log_spread_gradient(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`nll_log_spread` and its derivatives.

    Returns value, d_y, d_loc, d_log_spread.
    """
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_y = log(y)
    z_offset = log_y - loc
    z = precision * z_offset
    valid = (z == z) & (y > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (value, d_y, d_loc, d_log_spread) = by_regime(
        (y, censoring, loc, log_spread, power),
        (exact, _nll_log_spread_gradient_exact),
        (certain, _nll_log_spread_gradient_certain),
        (None, _nll_log_spread_gradient_censored),
    )
    return nan_unless(valid, value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_exact(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_y = log(y)
    z_offset = log_y - loc
    z = precision * z_offset
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi + log_y
    inverse_y = 1.0 / y
    d_y = (precision * z + 1.0) * inverse_y
    d_loc = -precision * z
    d_log_spread = (1.0 - z * z) * power
    return (value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_certain(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_log_spread = full_like(y, 0.0)
    return (value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_censored(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_y = log(y)
    z_offset = log_y - loc
    z = precision * z_offset
    depth = censoring * z
    surprisal_value, d_surprisal_d_depth = surprisal_gradient(depth, full_like(y, 0.0))
    inverse_y = 1.0 / y
    d_y = censoring * d_surprisal_d_depth * precision * inverse_y
    d_loc = -censoring * d_surprisal_d_depth * precision
    d_log_spread = -power * d_surprisal_d_depth * depth
    return (surprisal_value, d_y, d_loc, d_log_spread)


def nll_log_spread_hessian(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`nll_log_spread` and its derivatives.

    Returns value, d_y, d_loc, d_log_spread, d2_y_y, d2_y_loc, d2_y_log_spread, d2_loc_loc,
    d2_loc_log_spread, d2_log_spread_log_spread.
    """
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_y = log(y)
    z_offset = log_y - loc
    z = precision * z_offset
    valid = (z == z) & (y > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (
        value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    ) = by_regime(
        (y, censoring, loc, log_spread, power),
        (exact, _nll_log_spread_hessian_exact),
        (certain, _nll_log_spread_hessian_certain),
        (None, _nll_log_spread_hessian_censored),
    )
    return nan_unless(
        valid,
        value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _nll_log_spread_hessian_exact(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_y = log(y)
    z_offset = log_y - loc
    z = precision * z_offset
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi + log_y
    inverse_y = 1.0 / y
    d_y = (precision * z + 1.0) * inverse_y
    d_loc = -precision * z
    d_log_spread = (1.0 - z * z) * power
    d2_y_y = ((precision - z) * precision - 1.0) * inverse_y * inverse_y
    d2_y_loc = -precision * precision * inverse_y
    d2_y_log_spread = -2.0 * power * precision * z * inverse_y
    d2_loc_loc = precision * precision
    d2_loc_log_spread = 2.0 * power * precision * z
    d2_log_spread_log_spread = 2.0 * power * power * z * z
    return (
        value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _nll_log_spread_hessian_certain(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_log_spread = full_like(y, 0.0)
    d2_y_y = full_like(y, 0.0)
    d2_y_loc = full_like(y, 0.0)
    d2_y_log_spread = full_like(y, 0.0)
    d2_loc_loc = full_like(y, 0.0)
    d2_loc_log_spread = full_like(y, 0.0)
    d2_log_spread_log_spread = full_like(y, 0.0)
    return (
        value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _nll_log_spread_hessian_censored(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_y = log(y)
    z_offset = log_y - loc
    z = precision * z_offset
    depth = censoring * z
    surprisal_value, d_surprisal_d_depth, d2_surprisal_d_depth_d_depth = surprisal_hessian(
        depth, full_like(y, 0.0)
    )
    inverse_y = 1.0 / y
    d_y = censoring * d_surprisal_d_depth * precision * inverse_y
    d_loc = -censoring * d_surprisal_d_depth * precision
    d_log_spread = -power * d_surprisal_d_depth * depth
    d2_y_y = (
        (censoring * d2_surprisal_d_depth_d_depth * precision - d_surprisal_d_depth)
        * censoring
        * precision
        * inverse_y
        * inverse_y
    )
    d2_y_loc = (
        -censoring * censoring * precision * precision * d2_surprisal_d_depth_d_depth * inverse_y
    )
    d2_y_log_spread = (
        (-d_surprisal_d_depth - d2_surprisal_d_depth_d_depth * depth)
        * censoring
        * power
        * precision
        * inverse_y
    )
    d2_loc_loc = censoring * censoring * precision * precision * d2_surprisal_d_depth_d_depth
    d2_loc_log_spread = (
        (d2_surprisal_d_depth_d_depth * depth + d_surprisal_d_depth) * censoring * power * precision
    )
    d2_log_spread_log_spread = (
        power * power * (d2_surprisal_d_depth_d_depth * depth + d_surprisal_d_depth) * depth
    )
    return (
        surprisal_value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def interval_nll_log_spread(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> Array:
    """−log P(lower < value < upper), and the exact row where the bounds are equal."""
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (lower >= 0.0)
        & (lower <= upper)
        & (upper > 0.0)
    )
    log_lower = log(lower)
    lower_offset = log_lower - loc
    log_upper = log(upper)
    upper_offset = log_upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (value,) = by_regime(
        (near, far, side, loc, log_spread, power),
        (exact, _interval_nll_log_spread_exact),
        (narrow, _interval_nll_log_spread_narrow),
        (unbounded, _interval_nll_log_spread_unbounded),
        (one_sided, _interval_nll_log_spread_one_sided),
        (tail, _interval_nll_log_spread_tail),
        (None, _interval_nll_log_spread_centre),
    )
    return where(valid, value, nan)


def _interval_nll_log_spread_exact(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The exact row at the midpoint, so each bound takes half of its derivative."""
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    log_far = log(far)
    b_offset = log_far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + 0.5 * log_far + 0.5 * log_near + log_scale + log_sqrt_2pi
    return (value,)


def _interval_nll_log_spread_narrow(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Width times average density, since the two tails would cancel."""
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    half = 0.5 * width
    moment0_mid = window_moments_1(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    return (value,)


def _interval_nll_log_spread_unbounded(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Both excluded tails underflow."""
    value = full_like(near, 0.0)
    return (value,)


def _interval_nll_log_spread_one_sided(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The far end is infinite or out of reach."""
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, *_ = tail_4(a, full_like(near, 0.0))
    return (cumulative_hazard_a,)


def _interval_nll_log_spread_tail(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The near tail, less the small share of it that lies beyond the far end."""
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    _, _, hazard_b, _ = tail_4(b, full_like(near, 0.0))
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    return (value,)


def _interval_nll_log_spread_centre(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The same, with that share as a plain ratio."""
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    survival_a, cumulative_hazard_a, *_ = tail_4(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    survival_b, *_ = tail_4(b, full_like(near, 0.0))
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    return (value,)


def interval_nll_log_spread_gradient(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`interval_nll_log_spread` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_log_spread.
    """
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (lower >= 0.0)
        & (lower <= upper)
        & (upper > 0.0)
    )
    log_lower = log(lower)
    lower_offset = log_lower - loc
    log_upper = log(upper)
    upper_offset = log_upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (value, d_near, d_far, d_loc, d_log_spread) = by_regime(
        (near, far, side, loc, log_spread, power),
        (exact, _interval_nll_log_spread_gradient_exact),
        (narrow, _interval_nll_log_spread_gradient_narrow),
        (unbounded, _interval_nll_log_spread_gradient_unbounded),
        (one_sided, _interval_nll_log_spread_gradient_one_sided),
        (tail, _interval_nll_log_spread_gradient_tail),
        (None, _interval_nll_log_spread_gradient_centre),
    )
    return nan_unless(
        valid,
        value,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
        d_loc,
        d_log_spread,
    )


def _interval_nll_log_spread_gradient_exact(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    log_far = log(far)
    b_offset = log_far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + 0.5 * log_far + 0.5 * log_near + log_scale + log_sqrt_2pi
    inverse_near = 1.0 / near
    d_near = (0.5 * side * mid * precision + 0.5) * inverse_near
    inverse_far = 1.0 / far
    d_far = (0.5 * side * mid * precision + 0.5) * inverse_far
    d_loc = -side * mid * precision
    d_log_spread = (1.0 - mid * mid) * power
    return (value, d_near, d_far, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    inverse_near = 1.0 / near
    inverse_span = 1.0 / span
    inverse_moment0_mid = 1.0 / moment0_mid
    d_log_average_d_near = (
        ((0.5 * moment2_mid - 0.5 * moment1_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * precision
        * inverse_near
        * inverse_moment0_mid
    )
    d_near = (inverse_span + 0.5 * mid * precision) * side * inverse_near - d_log_average_d_near
    inverse_far = 1.0 / far
    d_log_average_d_far = (
        ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * precision
        * inverse_far
        * inverse_moment0_mid
    )
    d_far = (0.5 * mid * precision - inverse_span) * side * inverse_far - d_log_average_d_far
    d_loc = (-mid - half * moment1_mid * inverse_moment0_mid) * side * precision
    d_log_average_d_log_spread = (
        (half * moment2_mid + 2.0 * mid * moment1_mid) * power * half * inverse_moment0_mid
    )
    d_log_spread = (1.0 - mid * mid) * power - d_log_average_d_log_spread
    return (value, d_near, d_far, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_log_spread = full_like(near, 0.0)
    return (value, d_near, d_far, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_one_sided(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(near, 0.0))
    inverse_near = 1.0 / near
    d_near = side * hazard_a * precision * inverse_near
    d_far = full_like(near, 0.0)
    d_loc = -side * hazard_a * precision
    d_log_spread = -power * a * hazard_a
    return (cumulative_hazard_a, d_near, d_far, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, excess1_a = tail_4(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    _, _, hazard_b, excess1_b = tail_4(b, full_like(near, 0.0))
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    inverse_hazard_b = 1.0 / hazard_b
    inverse_near = 1.0 / near
    d_decay_d_near = (mid - 0.5 * width) * side * decay * precision * inverse_near
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b
        + side * excess1_a * far_share * precision * inverse_near
    )
    d_near = (
        d_far_share_d_near * inverse_one_minus_far_share
        + side * hazard_a * precision * inverse_near
    )
    inverse_far = 1.0 / far
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * precision * inverse_far
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b
        - side * excess1_b * far_share * precision * inverse_far
    )
    d_far = d_far_share_d_far * inverse_one_minus_far_share
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * precision
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * precision
    d_far_share_d_log_spread = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * power * far_share
    )
    d_log_spread = d_far_share_d_log_spread * inverse_one_minus_far_share - power * a * hazard_a
    return (value, d_near, d_far, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    survival_a, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    survival_b, _, hazard_b, _ = tail_4(b, full_like(near, 0.0))
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    inverse_near = 1.0 / near
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    d_near = (
        (far_share * inverse_one_minus_far_share + 1.0) * side * hazard_a * precision * inverse_near
    )
    inverse_far = 1.0 / far
    d_far = -side * far_share * hazard_b * precision * inverse_far * inverse_one_minus_far_share
    d_far_share_d_loc = (hazard_b - hazard_a) * side * far_share * precision
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * precision
    d_far_share_d_log_spread = (b * hazard_b - a * hazard_a) * power * far_share
    d_log_spread = d_far_share_d_log_spread * inverse_one_minus_far_share - power * a * hazard_a
    return (value, d_near, d_far, d_loc, d_log_spread)


def interval_nll_log_spread_hessian(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`interval_nll_log_spread` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_log_spread, d2_lower_lower, d2_lower_upper,
    d2_lower_loc, d2_lower_log_spread, d2_upper_upper, d2_upper_loc, d2_upper_log_spread,
    d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread.
    """
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (lower >= 0.0)
        & (lower <= upper)
        & (upper > 0.0)
    )
    log_lower = log(lower)
    lower_offset = log_lower - loc
    log_upper = log(upper)
    upper_offset = log_upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (
        value,
        d_near,
        d_far,
        d_loc,
        d_log_spread,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_log_spread,
        d2_far_far,
        d2_far_loc,
        d2_far_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    ) = by_regime(
        (near, far, side, loc, log_spread, power),
        (exact, _interval_nll_log_spread_hessian_exact),
        (narrow, _interval_nll_log_spread_hessian_narrow),
        (unbounded, _interval_nll_log_spread_hessian_unbounded),
        (one_sided, _interval_nll_log_spread_hessian_one_sided),
        (tail, _interval_nll_log_spread_hessian_tail),
        (None, _interval_nll_log_spread_hessian_centre),
    )
    return nan_unless(
        valid,
        value,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
        d_loc,
        d_log_spread,
        where(
            reflected,
            where(reflected, d2_far_far, d2_near_far),
            where(reflected, d2_near_far, d2_near_near),
        ),
        where(
            reflected,
            where(reflected, d2_near_far, d2_far_far),
            where(reflected, d2_near_near, d2_near_far),
        ),
        where(reflected, d2_far_loc, d2_near_loc),
        where(reflected, d2_far_log_spread, d2_near_log_spread),
        where(
            reflected,
            where(reflected, d2_near_near, d2_near_far),
            where(reflected, d2_near_far, d2_far_far),
        ),
        where(reflected, d2_near_loc, d2_far_loc),
        where(reflected, d2_near_log_spread, d2_far_log_spread),
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_exact(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    log_far = log(far)
    b_offset = log_far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + 0.5 * log_far + 0.5 * log_near + log_scale + log_sqrt_2pi
    inverse_near = 1.0 / near
    d_near = (0.5 * side * mid * precision + 0.5) * inverse_near
    inverse_far = 1.0 / far
    d_far = (0.5 * side * mid * precision + 0.5) * inverse_far
    d_loc = -side * mid * precision
    d_log_spread = (1.0 - mid * mid) * power
    d2_near_near = (
        ((0.25 * precision - 0.5 * side * mid) * precision - 0.5) * inverse_near * inverse_near
    )
    d2_near_far = 0.25 * precision * precision * inverse_far * inverse_near
    d2_near_loc = -0.5 * precision * precision * inverse_near
    d2_near_log_spread = -side * power * mid * precision * inverse_near
    d2_far_far = (
        ((0.25 * precision - 0.5 * side * mid) * precision - 0.5) * inverse_far * inverse_far
    )
    d2_far_loc = -0.5 * precision * precision * inverse_far
    d2_far_log_spread = -side * power * mid * precision * inverse_far
    d2_loc_loc = precision * precision
    d2_loc_log_spread = 2.0 * side * power * mid * precision
    d2_log_spread_log_spread = 2.0 * power * power * mid * mid
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_log_spread,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_log_spread,
        d2_far_far,
        d2_far_loc,
        d2_far_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_narrow(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    inverse_near = 1.0 / near
    inverse_span = 1.0 / span
    inverse_moment0_mid = 1.0 / moment0_mid
    d_log_average_d_near = (
        ((0.5 * moment2_mid - 0.5 * moment1_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * precision
        * inverse_near
        * inverse_moment0_mid
    )
    d_near = (inverse_span + 0.5 * mid * precision) * side * inverse_near - d_log_average_d_near
    inverse_far = 1.0 / far
    d_log_average_d_far = (
        ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * precision
        * inverse_far
        * inverse_moment0_mid
    )
    d_far = (0.5 * mid * precision - inverse_span) * side * inverse_far - d_log_average_d_far
    d_loc = (-mid - half * moment1_mid * inverse_moment0_mid) * side * precision
    d_log_average_d_log_spread = (
        (half * moment2_mid + 2.0 * mid * moment1_mid) * power * half * inverse_moment0_mid
    )
    d_log_spread = (1.0 - mid * mid) * power - d_log_average_d_log_spread
    d2_log_average_d_near_d_near = (
        (
            ((0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid) * side
            + (
                (0.5 - 0.25 * mid * mid * moment1_mid * inverse_moment0_mid) * moment1_mid
                + (0.25 * mid * mid - 0.25) * moment2_mid
                + (
                    (
                        0.5 * moment3_mid
                        + (-0.5 * moment1_mid * inverse_moment0_mid - 0.5) * moment2_mid
                        + 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                    )
                    * mid
                    + (
                        0.25 * moment4_mid
                        + ((0.5 * moment1_mid - 0.25 * moment2_mid) * inverse_moment0_mid + 0.25)
                        * moment2_mid
                        - 0.5 * moment3_mid
                        - 0.25 * moment1_mid * moment1_mid * inverse_moment0_mid
                    )
                    * half
                )
                * half
            )
            * precision
        )
        * precision
        * inverse_near
        * inverse_near
        * inverse_moment0_mid
    )
    d2_near_near = (
        (inverse_span - side) * inverse_span + (0.25 * precision - 0.5 * side * mid) * precision
    ) * inverse_near * inverse_near - d2_log_average_d_near_d_near
    d2_log_average_d_near_d_far = (
        precision
        * precision
        * (
            (0.25 - 0.25 * mid * mid) * moment2_mid
            + (
                (0.5 * moment1_mid * moment2_mid * inverse_moment0_mid - 0.5 * moment3_mid) * mid
                + (
                    (0.25 * moment2_mid * inverse_moment0_mid + 0.25) * moment2_mid
                    - 0.25 * moment4_mid
                    - 0.25 * moment1_mid * moment1_mid * inverse_moment0_mid
                )
                * half
            )
            * half
            + 0.25 * mid * mid * moment1_mid * moment1_mid * inverse_moment0_mid
        )
        * inverse_far
        * inverse_near
        * inverse_moment0_mid
    )
    d2_near_far = (
        0.25 * precision * precision - inverse_span * inverse_span
    ) * inverse_far * inverse_near - d2_log_average_d_near_d_far
    d2_log_average_d_near_d_loc = (
        precision
        * precision
        * (
            (
                (0.5 * moment2_mid - 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid) * mid
                + (
                    0.5 * moment3_mid
                    + (-0.5 * moment1_mid * inverse_moment0_mid - 0.5) * moment2_mid
                    + 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                )
                * half
            )
            * half
            - 0.5 * moment1_mid
        )
        * inverse_near
        * inverse_moment0_mid
    )
    d2_near_loc = -d2_log_average_d_near_d_loc - 0.5 * precision * precision * inverse_near
    d2_log_average_d_near_d_log_spread = (
        (
            (
                (1.0 - mid * mid * moment1_mid * inverse_moment0_mid) * moment1_mid
                + (mid * mid - 1.0) * moment2_mid
                + (
                    (
                        0.5 * moment4_mid
                        + (0.5 * moment1_mid - 0.5 * moment2_mid)
                        * moment2_mid
                        * inverse_moment0_mid
                        - 0.5 * moment3_mid
                    )
                    * half
                    + (
                        1.5 * moment3_mid
                        + moment1_mid * moment1_mid * inverse_moment0_mid
                        + (-1.5 * moment1_mid * inverse_moment0_mid - 1.0) * moment2_mid
                    )
                    * mid
                )
                * half
            )
            * half
            - mid * moment1_mid
        )
        * side
        * power
        * precision
        * inverse_near
        * inverse_moment0_mid
    )
    d2_near_log_spread = (
        -d2_log_average_d_near_d_log_spread - side * power * mid * precision * inverse_near
    )
    d2_log_average_d_far_d_far = (
        (
            ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid) * side
            + (
                (-0.25 * mid * mid * moment1_mid * inverse_moment0_mid - 0.5) * moment1_mid
                + (0.25 * mid * mid - 0.25) * moment2_mid
                + (
                    (
                        0.5 * moment3_mid
                        + (0.5 - 0.5 * moment1_mid * inverse_moment0_mid) * moment2_mid
                        - 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                    )
                    * mid
                    + (
                        0.5 * moment3_mid
                        + 0.25 * moment4_mid
                        + ((-0.5 * moment1_mid - 0.25 * moment2_mid) * inverse_moment0_mid + 0.25)
                        * moment2_mid
                        - 0.25 * moment1_mid * moment1_mid * inverse_moment0_mid
                    )
                    * half
                )
                * half
            )
            * precision
        )
        * precision
        * inverse_far
        * inverse_far
        * inverse_moment0_mid
    )
    d2_far_far = (
        (inverse_span + side) * inverse_span + (0.25 * precision - 0.5 * side * mid) * precision
    ) * inverse_far * inverse_far - d2_log_average_d_far_d_far
    d2_log_average_d_far_d_loc = (
        precision
        * precision
        * (
            0.5 * moment1_mid
            + (
                (0.5 * moment1_mid * moment1_mid * inverse_moment0_mid - 0.5 * moment2_mid) * mid
                + (
                    (0.5 * moment1_mid * inverse_moment0_mid - 0.5) * moment2_mid
                    + 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                    - 0.5 * moment3_mid
                )
                * half
            )
            * half
        )
        * inverse_far
        * inverse_moment0_mid
    )
    d2_far_loc = -d2_log_average_d_far_d_loc - 0.5 * precision * precision * inverse_far
    d2_log_average_d_far_d_log_spread = (
        (
            (
                mid * mid * (moment1_mid * moment1_mid * inverse_moment0_mid - moment2_mid)
                + (
                    (
                        moment1_mid * moment1_mid * inverse_moment0_mid
                        + (1.5 * moment1_mid * inverse_moment0_mid - 1.0) * moment2_mid
                        - 1.5 * moment3_mid
                    )
                    * mid
                    + (
                        (0.5 * moment1_mid + 0.5 * moment2_mid) * moment2_mid * inverse_moment0_mid
                        - 0.5 * moment3_mid
                        - 0.5 * moment4_mid
                    )
                    * half
                )
                * half
                + moment1_mid
                + moment2_mid
            )
            * half
            + mid * moment1_mid
        )
        * side
        * power
        * precision
        * inverse_far
        * inverse_moment0_mid
    )
    d2_far_log_spread = (
        -d2_log_average_d_far_d_log_spread - side * power * mid * precision * inverse_far
    )
    d2_loc_loc = (
        precision
        * precision
        * (
            half
            * half
            * (moment1_mid * moment1_mid * inverse_moment0_mid - moment2_mid)
            * inverse_moment0_mid
            + 1.0
        )
    )
    d2_loc_log_spread = (
        (
            2.0 * mid
            + (
                2.0 * moment1_mid
                + (
                    (moment1_mid * moment2_mid * inverse_moment0_mid - moment3_mid) * half
                    + (2.0 * moment1_mid * moment1_mid * inverse_moment0_mid - 2.0 * moment2_mid)
                    * mid
                )
                * half
            )
            * half
            * inverse_moment0_mid
        )
        * side
        * power
        * precision
    )
    d2_log_average_d_log_spread_d_log_spread = (
        power
        * power
        * (
            (
                (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                + (
                    (4.0 * mid - 4.0 * half * moment1_mid * inverse_moment0_mid) * mid
                    - half * half * moment2_mid * inverse_moment0_mid
                    - 2.0
                )
                * moment2_mid
                - 4.0 * mid * mid * moment1_mid * moment1_mid * inverse_moment0_mid
            )
            * half
            - 4.0 * mid * moment1_mid
        )
        * half
        * inverse_moment0_mid
    )
    d2_log_spread_log_spread = (
        2.0 * power * power * mid * mid - d2_log_average_d_log_spread_d_log_spread
    )
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_log_spread,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_log_spread,
        d2_far_far,
        d2_far_loc,
        d2_far_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_unbounded(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_log_spread = full_like(near, 0.0)
    d2_near_near = full_like(near, 0.0)
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = full_like(near, 0.0)
    d2_near_log_spread = full_like(near, 0.0)
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_log_spread = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_log_spread = full_like(near, 0.0)
    d2_log_spread_log_spread = full_like(near, 0.0)
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_log_spread,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_log_spread,
        d2_far_far,
        d2_far_loc,
        d2_far_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_one_sided(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_6(a, full_like(near, 0.0))
    inverse_near = 1.0 / near
    d_near = side * hazard_a * precision * inverse_near
    d_far = full_like(near, 0.0)
    d_loc = -side * hazard_a * precision
    d_log_spread = -power * a * hazard_a
    d2_near_near = (
        (excess1_a * precision - side) * hazard_a * precision * inverse_near * inverse_near
    )
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = -precision * precision * excess1_a * hazard_a * inverse_near
    d2_near_log_spread = (-a * excess1_a - 1.0) * side * power * hazard_a * precision * inverse_near
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_log_spread = full_like(near, 0.0)
    d2_loc_loc = precision * precision * excess1_a * hazard_a
    d2_loc_log_spread = (a * excess1_a + 1.0) * side * power * hazard_a * precision
    d2_log_spread_log_spread = power * power * (a * excess1_a + 1.0) * a * hazard_a
    return (
        cumulative_hazard_a,
        d_near,
        d_far,
        d_loc,
        d_log_spread,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_log_spread,
        d2_far_far,
        d2_far_loc,
        d2_far_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_tail(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, excess1_a, excess2_a, _ = tail_6(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(b, full_like(near, 0.0))
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    inverse_hazard_b = 1.0 / hazard_b
    inverse_near = 1.0 / near
    d_decay_d_near = (mid - 0.5 * width) * side * decay * precision * inverse_near
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b
        + side * excess1_a * far_share * precision * inverse_near
    )
    d_near = (
        d_far_share_d_near * inverse_one_minus_far_share
        + side * hazard_a * precision * inverse_near
    )
    inverse_far = 1.0 / far
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * precision * inverse_far
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b
        - side * excess1_b * far_share * precision * inverse_far
    )
    d_far = d_far_share_d_far * inverse_one_minus_far_share
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * precision
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * precision
    d_far_share_d_log_spread = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * power * far_share
    )
    d_log_spread = d_far_share_d_log_spread * inverse_one_minus_far_share - power * a * hazard_a
    d2_decay_d_near_d_near = (
        (
            ((mid - 0.5 * width) * d_decay_d_near + (0.5 * width - mid) * decay * inverse_near)
            * side
            + decay * precision * inverse_near
        )
        * precision
        * inverse_near
    )
    d2_far_share_d_near_d_near = (
        d2_decay_d_near_d_near * hazard_a * inverse_hazard_b
        + (
            (
                d_decay_d_near * hazard_a * inverse_hazard_b
                + d_far_share_d_near
                - far_share * inverse_near
            )
            * side
            + (excess1_a - excess2_a) * far_share * precision * inverse_near
        )
        * excess1_a
        * precision
        * inverse_near
    )
    d2_near_near = (
        d_far_share_d_near * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_near
    ) * inverse_one_minus_far_share + (
        excess1_a * precision - side
    ) * hazard_a * precision * inverse_near * inverse_near
    d2_decay_d_near_d_far = (mid - 0.5 * width) * side * d_decay_d_far * precision * inverse_near
    d2_far_share_d_near_d_far = (
        (d2_decay_d_near_d_far - side * d_decay_d_near * excess1_b * precision * inverse_far)
        * hazard_a
        * inverse_hazard_b
        + side * d_far_share_d_far * excess1_a * precision * inverse_near
    )
    d2_near_far = (
        d_far_share_d_far * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_far
    ) * inverse_one_minus_far_share
    d2_decay_d_near_d_loc = (
        precision * precision * ((mid - 0.5 * width) * width - 1.0) * decay * inverse_near
    )
    d2_far_share_d_near_d_loc = (
        (
            (side * d_far_share_d_loc + (excess2_a - excess1_a) * far_share * precision)
            * inverse_near
            - side * d_decay_d_near * hazard_a * inverse_hazard_b
        )
        * excess1_a
        + side * d_decay_d_near * excess1_b * hazard_a * inverse_hazard_b
    ) * precision + d2_decay_d_near_d_loc * hazard_a * inverse_hazard_b
    d2_near_loc = (
        d_far_share_d_loc * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_loc
    ) * inverse_one_minus_far_share - precision * precision * excess1_a * hazard_a * inverse_near
    d2_decay_d_near_d_log_spread = (
        (((2.0 * mid - width) * width - 2.0) * mid + width)
        * side
        * power
        * decay
        * precision
        * inverse_near
    )
    d2_far_share_d_near_d_log_spread = (
        (((excess2_a - excess1_a) * a - 1.0) * power * far_share + d_far_share_d_log_spread)
        * side
        * precision
        * inverse_near
        - power * d_decay_d_near * a * hazard_a * inverse_hazard_b
    ) * excess1_a + (
        power * d_decay_d_near * b * excess1_b + d2_decay_d_near_d_log_spread
    ) * hazard_a * inverse_hazard_b
    d2_near_log_spread = (
        d_far_share_d_log_spread * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_log_spread
    ) * inverse_one_minus_far_share + (
        -a * excess1_a - 1.0
    ) * side * power * hazard_a * precision * inverse_near
    d2_decay_d_far_d_far = (
        (
            ((-mid - 0.5 * width) * d_decay_d_far + (0.5 * width + mid) * decay * inverse_far)
            * side
            - decay * precision * inverse_far
        )
        * precision
        * inverse_far
    )
    d2_far_share_d_far_d_far = (
        d2_decay_d_far_d_far * hazard_a * inverse_hazard_b
        + (
            (
                far_share * inverse_far
                - d_far_share_d_far
                - d_decay_d_far * hazard_a * inverse_hazard_b
            )
            * side
            + (excess2_b - excess1_b) * far_share * precision * inverse_far
        )
        * excess1_b
        * precision
        * inverse_far
    )
    d2_far_far = (
        d_far_share_d_far * d_far_share_d_far * inverse_one_minus_far_share
        + d2_far_share_d_far_d_far
    ) * inverse_one_minus_far_share
    d2_decay_d_far_d_loc = (
        precision * precision * ((-mid - 0.5 * width) * width + 1.0) * decay * inverse_far
    )
    d2_far_share_d_far_d_loc = (
        (
            ((excess1_b - excess2_b) * far_share * precision - side * d_far_share_d_loc)
            * inverse_far
            + side * d_decay_d_far * hazard_a * inverse_hazard_b
        )
        * excess1_b
        - side * d_decay_d_far * excess1_a * hazard_a * inverse_hazard_b
    ) * precision + d2_decay_d_far_d_loc * hazard_a * inverse_hazard_b
    d2_far_loc = (
        d_far_share_d_far * d_far_share_d_loc * inverse_one_minus_far_share
        + d2_far_share_d_far_d_loc
    ) * inverse_one_minus_far_share
    d2_decay_d_far_d_log_spread = (
        (((-width - 2.0 * mid) * width + 2.0) * mid + width)
        * side
        * power
        * decay
        * precision
        * inverse_far
    )
    d2_far_share_d_far_d_log_spread = (
        (((excess1_b - excess2_b) * b + 1.0) * power * far_share - d_far_share_d_log_spread)
        * side
        * precision
        * inverse_far
        + power * d_decay_d_far * b * hazard_a * inverse_hazard_b
    ) * excess1_b + (
        d2_decay_d_far_d_log_spread - power * d_decay_d_far * a * excess1_a
    ) * hazard_a * inverse_hazard_b
    d2_far_log_spread = (
        d_far_share_d_far * d_far_share_d_log_spread * inverse_one_minus_far_share
        + d2_far_share_d_far_d_log_spread
    ) * inverse_one_minus_far_share
    d2_far_share_d_loc_d_loc = (
        ((excess2_b - excess1_b) * excess1_b + (excess1_a - excess2_a) * excess1_a)
        * far_share
        * precision
        + (excess1_b + width - excess1_a) * side * d_far_share_d_loc
    ) * precision
    d2_loc_loc = (
        d_far_share_d_loc * d_far_share_d_loc * inverse_one_minus_far_share
        + d2_far_share_d_loc_d_loc
    ) * inverse_one_minus_far_share + precision * precision * excess1_a * hazard_a
    d2_far_share_d_loc_d_log_spread = (
        (
            (excess1_b + width - excess1_a) * d_far_share_d_log_spread
            + (
                ((excess1_a - excess2_a) * a + 1.0) * excess1_a
                + ((excess2_b - excess1_b) * b - 1.0) * excess1_b
                - 2.0 * width
            )
            * power
            * far_share
        )
        * side
        * precision
    )
    d2_loc_log_spread = (
        d_far_share_d_loc * d_far_share_d_log_spread * inverse_one_minus_far_share
        + d2_far_share_d_loc_d_log_spread
    ) * inverse_one_minus_far_share + (a * excess1_a + 1.0) * side * power * hazard_a * precision
    d2_far_share_d_log_spread_d_log_spread = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * d_far_share_d_log_spread
        + (
            ((excess1_a - excess2_a) * a + 1.0) * a * excess1_a
            + ((excess2_b - excess1_b) * b - 1.0) * b * excess1_b
            - 4.0 * mid * width
        )
        * power
        * far_share
    ) * power
    d2_log_spread_log_spread = (
        d_far_share_d_log_spread * d_far_share_d_log_spread * inverse_one_minus_far_share
        + d2_far_share_d_log_spread_d_log_spread
    ) * inverse_one_minus_far_share + power * power * (a * excess1_a + 1.0) * a * hazard_a
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_log_spread,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_log_spread,
        d2_far_far,
        d2_far_loc,
        d2_far_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_centre(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_near = log(near)
    a_offset = log_near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_6(a, full_like(near, 0.0))
    log_ratio_far = log_ratio(far, near)
    span = side * log_ratio_far
    width = precision * span
    b = a + width
    survival_b, _, hazard_b, excess1_b, *_ = tail_6(b, full_like(near, 0.0))
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    inverse_near = 1.0 / near
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    d_near = (
        (far_share * inverse_one_minus_far_share + 1.0) * side * hazard_a * precision * inverse_near
    )
    inverse_far = 1.0 / far
    d_far = -side * far_share * hazard_b * precision * inverse_far * inverse_one_minus_far_share
    d_far_share_d_loc = (hazard_b - hazard_a) * side * far_share * precision
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * precision
    d_far_share_d_log_spread = (b * hazard_b - a * hazard_a) * power * far_share
    d_log_spread = d_far_share_d_log_spread * inverse_one_minus_far_share - power * a * hazard_a
    d2_near_near = (
        (
            (-far_share * inverse_one_minus_far_share - 1.0) * side
            + (
                ((far_share * inverse_one_minus_far_share + 1.0) * hazard_a + excess1_a)
                * far_share
                * inverse_one_minus_far_share
                + excess1_a
            )
            * precision
        )
        * hazard_a
        * precision
        * inverse_near
        * inverse_near
    )
    d2_near_far = (
        precision
        * precision
        * (-far_share * inverse_one_minus_far_share - 1.0)
        * far_share
        * hazard_a
        * hazard_b
        * inverse_far
        * inverse_near
        * inverse_one_minus_far_share
    )
    d2_near_loc = (
        (
            (
                (far_share * inverse_one_minus_far_share + 1.0) * side * d_far_share_d_loc
                - excess1_a * far_share * precision
            )
            * inverse_one_minus_far_share
            - excess1_a * precision
        )
        * hazard_a
        * precision
        * inverse_near
    )
    d2_near_log_spread = (
        (
            ((-a * excess1_a - 1.0) * far_share * inverse_one_minus_far_share - a * excess1_a - 1.0)
            * power
            + (far_share * inverse_one_minus_far_share + 1.0)
            * d_far_share_d_log_spread
            * inverse_one_minus_far_share
        )
        * side
        * hazard_a
        * precision
        * inverse_near
    )
    d2_far_far = (
        (
            ((far_share * inverse_one_minus_far_share + 1.0) * hazard_b - excess1_b) * precision
            + side
        )
        * far_share
        * hazard_b
        * precision
        * inverse_far
        * inverse_far
        * inverse_one_minus_far_share
    )
    d2_far_loc = (
        (
            (-far_share * inverse_one_minus_far_share - 1.0) * side * d_far_share_d_loc
            + excess1_b * far_share * precision
        )
        * hazard_b
        * precision
        * inverse_far
        * inverse_one_minus_far_share
    )
    d2_far_log_spread = (
        (
            ((b * excess1_b + 1.0) * power - d_far_share_d_log_spread * inverse_one_minus_far_share)
            * far_share
            - d_far_share_d_log_spread
        )
        * side
        * hazard_b
        * precision
        * inverse_far
        * inverse_one_minus_far_share
    )
    d2_far_share_d_loc_d_loc = (
        (hazard_b - hazard_a) * side * d_far_share_d_loc
        + (excess1_a * hazard_a - excess1_b * hazard_b) * far_share * precision
    ) * precision
    d2_loc_loc = (
        d_far_share_d_loc * d_far_share_d_loc * inverse_one_minus_far_share
        + d2_far_share_d_loc_d_loc
    ) * inverse_one_minus_far_share + precision * precision * excess1_a * hazard_a
    d2_far_share_d_loc_d_log_spread = (
        (
            (hazard_b - hazard_a) * d_far_share_d_log_spread
            + ((a * excess1_a + 1.0) * hazard_a + (-b * excess1_b - 1.0) * hazard_b)
            * power
            * far_share
        )
        * side
        * precision
    )
    d2_loc_log_spread = (
        d_far_share_d_loc * d_far_share_d_log_spread * inverse_one_minus_far_share
        + d2_far_share_d_loc_d_log_spread
    ) * inverse_one_minus_far_share + (a * excess1_a + 1.0) * side * power * hazard_a * precision
    d2_far_share_d_log_spread_d_log_spread = (
        (b * hazard_b - a * hazard_a) * d_far_share_d_log_spread
        + ((a * excess1_a + 1.0) * a * hazard_a + (-b * excess1_b - 1.0) * b * hazard_b)
        * power
        * far_share
    ) * power
    d2_log_spread_log_spread = (
        d_far_share_d_log_spread * d_far_share_d_log_spread * inverse_one_minus_far_share
        + d2_far_share_d_log_spread_d_log_spread
    ) * inverse_one_minus_far_share + power * power * (a * excess1_a + 1.0) * a * hazard_a
    return (
        value,
        d_near,
        d_far,
        d_loc,
        d_log_spread,
        d2_near_near,
        d2_near_far,
        d2_near_loc,
        d2_near_log_spread,
        d2_far_far,
        d2_far_loc,
        d2_far_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def mixed_nll_variance(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> Array:
    """`interval_nll_variance`, or `nll_variance` for a row whose bounds are both NaN."""
    lower_opened = where((lower == -inf) | (lower == 0.0), 0.0, lower)
    has_bounds = (lower == lower) | (upper == upper)
    (value,) = by_regime(
        (lower_opened, y, censoring, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_bounds),
        (None, _mixed_nll_variance_code),
    )
    return value


def _mixed_nll_variance_bounds(
    lower_opened: Array, y: Array, censoring: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """Bounds override the code."""
    interval_nll_variance_value = interval_nll_variance(lower_opened, upper, loc, variance)
    return (interval_nll_variance_value,)


def _mixed_nll_variance_code(
    lower_opened: Array, y: Array, censoring: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """No interval is given."""
    nll_variance_value = nll_variance(y, censoring, loc, variance)
    return (nll_variance_value,)


def mixed_nll_variance_gradient(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`mixed_nll_variance` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_loc, d_variance.
    """
    lower_opened = where((lower == -inf) | (lower == 0.0), 0.0, lower)
    has_bounds = (lower == lower) | (upper == upper)
    (value, d_lower_opened, d_y, d_upper, d_loc, d_variance) = by_regime(
        (lower_opened, y, censoring, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_gradient_bounds),
        (None, _mixed_nll_variance_gradient_code),
    )
    return (
        value,
        d_y,
        where((lower == -inf) | (lower == 0.0), 0.0, d_lower_opened),
        d_upper,
        d_loc,
        d_variance,
    )


def _mixed_nll_variance_gradient_bounds(
    lower_opened: Array, y: Array, censoring: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    (
        interval_nll_variance_value,
        d_interval_nll_variance_d_lower,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
    ) = interval_nll_variance_gradient(lower_opened, upper, loc, variance)
    d_y = full_like(lower_opened, 0.0)
    return (
        interval_nll_variance_value,
        d_interval_nll_variance_d_lower,
        d_y,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
    )


def _mixed_nll_variance_gradient_code(
    lower_opened: Array, y: Array, censoring: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    nll_variance_value, d_nll_variance_d_y, d_nll_variance_d_loc, d_nll_variance_d_variance = (
        nll_variance_gradient(y, censoring, loc, variance)
    )
    d_lower_opened = full_like(lower_opened, 0.0)
    d_upper = full_like(lower_opened, 0.0)
    return (
        nll_variance_value,
        d_lower_opened,
        d_nll_variance_d_y,
        d_upper,
        d_nll_variance_d_loc,
        d_nll_variance_d_variance,
    )


def mixed_nll_variance_hessian(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`mixed_nll_variance` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_loc, d_variance, d2_y_y, d2_y_lower, d2_y_upper,
    d2_y_loc, d2_y_variance, d2_lower_lower, d2_lower_upper, d2_lower_loc, d2_lower_variance,
    d2_upper_upper, d2_upper_loc, d2_upper_variance, d2_loc_loc, d2_loc_variance,
    d2_variance_variance.
    """
    lower_opened = where((lower == -inf) | (lower == 0.0), 0.0, lower)
    has_bounds = (lower == lower) | (upper == upper)
    (
        value,
        d_lower_opened,
        d_y,
        d_upper,
        d_loc,
        d_variance,
        d2_lower_opened_lower_opened,
        d2_lower_opened_y,
        d2_lower_opened_upper,
        d2_lower_opened_loc,
        d2_lower_opened_variance,
        d2_y_y,
        d2_y_upper,
        d2_y_loc,
        d2_y_variance,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    ) = by_regime(
        (lower_opened, y, censoring, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_hessian_bounds),
        (None, _mixed_nll_variance_hessian_code),
    )
    return (
        value,
        d_y,
        where((lower == -inf) | (lower == 0.0), 0.0, d_lower_opened),
        d_upper,
        d_loc,
        d_variance,
        d2_y_y,
        where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_y),
        d2_y_upper,
        d2_y_loc,
        d2_y_variance,
        where(
            (lower == -inf) | (lower == 0.0),
            0.0,
            where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_lower_opened),
        ),
        where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_upper),
        where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_loc),
        where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_variance),
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def _mixed_nll_variance_hessian_bounds(
    lower_opened: Array, y: Array, censoring: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    (
        interval_nll_variance_value,
        d_interval_nll_variance_d_lower,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
        d2_interval_nll_variance_d_lower_d_lower,
        d2_interval_nll_variance_d_lower_d_upper,
        d2_interval_nll_variance_d_lower_d_loc,
        d2_interval_nll_variance_d_lower_d_variance,
        d2_interval_nll_variance_d_upper_d_upper,
        d2_interval_nll_variance_d_upper_d_loc,
        d2_interval_nll_variance_d_upper_d_variance,
        d2_interval_nll_variance_d_loc_d_loc,
        d2_interval_nll_variance_d_loc_d_variance,
        d2_interval_nll_variance_d_variance_d_variance,
    ) = interval_nll_variance_hessian(lower_opened, upper, loc, variance)
    d_y = full_like(lower_opened, 0.0)
    d2_lower_opened_y = full_like(lower_opened, 0.0)
    d2_y_y = full_like(lower_opened, 0.0)
    d2_y_upper = full_like(lower_opened, 0.0)
    d2_y_loc = full_like(lower_opened, 0.0)
    d2_y_variance = full_like(lower_opened, 0.0)
    return (
        interval_nll_variance_value,
        d_interval_nll_variance_d_lower,
        d_y,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
        d2_interval_nll_variance_d_lower_d_lower,
        d2_lower_opened_y,
        d2_interval_nll_variance_d_lower_d_upper,
        d2_interval_nll_variance_d_lower_d_loc,
        d2_interval_nll_variance_d_lower_d_variance,
        d2_y_y,
        d2_y_upper,
        d2_y_loc,
        d2_y_variance,
        d2_interval_nll_variance_d_upper_d_upper,
        d2_interval_nll_variance_d_upper_d_loc,
        d2_interval_nll_variance_d_upper_d_variance,
        d2_interval_nll_variance_d_loc_d_loc,
        d2_interval_nll_variance_d_loc_d_variance,
        d2_interval_nll_variance_d_variance_d_variance,
    )


def _mixed_nll_variance_hessian_code(
    lower_opened: Array, y: Array, censoring: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    (
        nll_variance_value,
        d_nll_variance_d_y,
        d_nll_variance_d_loc,
        d_nll_variance_d_variance,
        d2_nll_variance_d_y_d_y,
        d2_nll_variance_d_y_d_loc,
        d2_nll_variance_d_y_d_variance,
        d2_nll_variance_d_loc_d_loc,
        d2_nll_variance_d_loc_d_variance,
        d2_nll_variance_d_variance_d_variance,
    ) = nll_variance_hessian(y, censoring, loc, variance)
    d_lower_opened = full_like(lower_opened, 0.0)
    d_upper = full_like(lower_opened, 0.0)
    d2_lower_opened_lower_opened = full_like(lower_opened, 0.0)
    d2_lower_opened_y = full_like(lower_opened, 0.0)
    d2_lower_opened_upper = full_like(lower_opened, 0.0)
    d2_lower_opened_loc = full_like(lower_opened, 0.0)
    d2_lower_opened_variance = full_like(lower_opened, 0.0)
    d2_y_upper = full_like(lower_opened, 0.0)
    d2_upper_upper = full_like(lower_opened, 0.0)
    d2_upper_loc = full_like(lower_opened, 0.0)
    d2_upper_variance = full_like(lower_opened, 0.0)
    return (
        nll_variance_value,
        d_lower_opened,
        d_nll_variance_d_y,
        d_upper,
        d_nll_variance_d_loc,
        d_nll_variance_d_variance,
        d2_lower_opened_lower_opened,
        d2_lower_opened_y,
        d2_lower_opened_upper,
        d2_lower_opened_loc,
        d2_lower_opened_variance,
        d2_nll_variance_d_y_d_y,
        d2_y_upper,
        d2_nll_variance_d_y_d_loc,
        d2_nll_variance_d_y_d_variance,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_nll_variance_d_loc_d_loc,
        d2_nll_variance_d_loc_d_variance,
        d2_nll_variance_d_variance_d_variance,
    )


def mixed_nll_log_spread(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> Array:
    """`interval_nll_log_spread`, or `nll_log_spread` for a row whose bounds are both NaN."""
    lower_opened = where((lower == -inf) | (lower == 0.0), 0.0, lower)
    has_bounds = (lower == lower) | (upper == upper)
    (value,) = by_regime(
        (lower_opened, y, censoring, upper, loc, log_spread, power),
        (has_bounds, _mixed_nll_log_spread_bounds),
        (None, _mixed_nll_log_spread_code),
    )
    return value


def _mixed_nll_log_spread_bounds(
    lower_opened: Array,
    y: Array,
    censoring: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """Bounds override the code."""
    interval_nll_log_spread_value = interval_nll_log_spread(
        lower_opened, upper, loc, log_spread, power
    )
    return (interval_nll_log_spread_value,)


def _mixed_nll_log_spread_code(
    lower_opened: Array,
    y: Array,
    censoring: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """No interval is given."""
    nll_log_spread_value = nll_log_spread(y, censoring, loc, log_spread, power)
    return (nll_log_spread_value,)


def mixed_nll_log_spread_gradient(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """`mixed_nll_log_spread` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_loc, d_log_spread.
    """
    lower_opened = where((lower == -inf) | (lower == 0.0), 0.0, lower)
    has_bounds = (lower == lower) | (upper == upper)
    (value, d_lower_opened, d_y, d_upper, d_loc, d_log_spread) = by_regime(
        (lower_opened, y, censoring, upper, loc, log_spread, power),
        (has_bounds, _mixed_nll_log_spread_gradient_bounds),
        (None, _mixed_nll_log_spread_gradient_code),
    )
    return (
        value,
        d_y,
        where((lower == -inf) | (lower == 0.0), 0.0, d_lower_opened),
        d_upper,
        d_loc,
        d_log_spread,
    )


def _mixed_nll_log_spread_gradient_bounds(
    lower_opened: Array,
    y: Array,
    censoring: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    (
        interval_nll_log_spread_value,
        d_interval_nll_log_spread_d_lower,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
    ) = interval_nll_log_spread_gradient(lower_opened, upper, loc, log_spread, power)
    d_y = full_like(lower_opened, 0.0)
    return (
        interval_nll_log_spread_value,
        d_interval_nll_log_spread_d_lower,
        d_y,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
    )


def _mixed_nll_log_spread_gradient_code(
    lower_opened: Array,
    y: Array,
    censoring: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    (
        nll_log_spread_value,
        d_nll_log_spread_d_y,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
    ) = nll_log_spread_gradient(y, censoring, loc, log_spread, power)
    d_lower_opened = full_like(lower_opened, 0.0)
    d_upper = full_like(lower_opened, 0.0)
    return (
        nll_log_spread_value,
        d_lower_opened,
        d_nll_log_spread_d_y,
        d_upper,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
    )


def mixed_nll_log_spread_hessian(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """`mixed_nll_log_spread` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_loc, d_log_spread, d2_y_y, d2_y_lower, d2_y_upper,
    d2_y_loc, d2_y_log_spread, d2_lower_lower, d2_lower_upper, d2_lower_loc,
    d2_lower_log_spread, d2_upper_upper, d2_upper_loc, d2_upper_log_spread, d2_loc_loc,
    d2_loc_log_spread, d2_log_spread_log_spread.
    """
    lower_opened = where((lower == -inf) | (lower == 0.0), 0.0, lower)
    has_bounds = (lower == lower) | (upper == upper)
    (
        value,
        d_lower_opened,
        d_y,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_opened_lower_opened,
        d2_lower_opened_y,
        d2_lower_opened_upper,
        d2_lower_opened_loc,
        d2_lower_opened_log_spread,
        d2_y_y,
        d2_y_upper,
        d2_y_loc,
        d2_y_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    ) = by_regime(
        (lower_opened, y, censoring, upper, loc, log_spread, power),
        (has_bounds, _mixed_nll_log_spread_hessian_bounds),
        (None, _mixed_nll_log_spread_hessian_code),
    )
    return (
        value,
        d_y,
        where((lower == -inf) | (lower == 0.0), 0.0, d_lower_opened),
        d_upper,
        d_loc,
        d_log_spread,
        d2_y_y,
        where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_y),
        d2_y_upper,
        d2_y_loc,
        d2_y_log_spread,
        where(
            (lower == -inf) | (lower == 0.0),
            0.0,
            where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_lower_opened),
        ),
        where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_upper),
        where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_loc),
        where((lower == -inf) | (lower == 0.0), 0.0, d2_lower_opened_log_spread),
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _mixed_nll_log_spread_hessian_bounds(
    lower_opened: Array,
    y: Array,
    censoring: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    (
        interval_nll_log_spread_value,
        d_interval_nll_log_spread_d_lower,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
        d2_interval_nll_log_spread_d_lower_d_lower,
        d2_interval_nll_log_spread_d_lower_d_upper,
        d2_interval_nll_log_spread_d_lower_d_loc,
        d2_interval_nll_log_spread_d_lower_d_log_spread,
        d2_interval_nll_log_spread_d_upper_d_upper,
        d2_interval_nll_log_spread_d_upper_d_loc,
        d2_interval_nll_log_spread_d_upper_d_log_spread,
        d2_interval_nll_log_spread_d_loc_d_loc,
        d2_interval_nll_log_spread_d_loc_d_log_spread,
        d2_interval_nll_log_spread_d_log_spread_d_log_spread,
    ) = interval_nll_log_spread_hessian(lower_opened, upper, loc, log_spread, power)
    d_y = full_like(lower_opened, 0.0)
    d2_lower_opened_y = full_like(lower_opened, 0.0)
    d2_y_y = full_like(lower_opened, 0.0)
    d2_y_upper = full_like(lower_opened, 0.0)
    d2_y_loc = full_like(lower_opened, 0.0)
    d2_y_log_spread = full_like(lower_opened, 0.0)
    return (
        interval_nll_log_spread_value,
        d_interval_nll_log_spread_d_lower,
        d_y,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
        d2_interval_nll_log_spread_d_lower_d_lower,
        d2_lower_opened_y,
        d2_interval_nll_log_spread_d_lower_d_upper,
        d2_interval_nll_log_spread_d_lower_d_loc,
        d2_interval_nll_log_spread_d_lower_d_log_spread,
        d2_y_y,
        d2_y_upper,
        d2_y_loc,
        d2_y_log_spread,
        d2_interval_nll_log_spread_d_upper_d_upper,
        d2_interval_nll_log_spread_d_upper_d_loc,
        d2_interval_nll_log_spread_d_upper_d_log_spread,
        d2_interval_nll_log_spread_d_loc_d_loc,
        d2_interval_nll_log_spread_d_loc_d_log_spread,
        d2_interval_nll_log_spread_d_log_spread_d_log_spread,
    )


def _mixed_nll_log_spread_hessian_code(
    lower_opened: Array,
    y: Array,
    censoring: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    (
        nll_log_spread_value,
        d_nll_log_spread_d_y,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
        d2_nll_log_spread_d_y_d_y,
        d2_nll_log_spread_d_y_d_loc,
        d2_nll_log_spread_d_y_d_log_spread,
        d2_nll_log_spread_d_loc_d_loc,
        d2_nll_log_spread_d_loc_d_log_spread,
        d2_nll_log_spread_d_log_spread_d_log_spread,
    ) = nll_log_spread_hessian(y, censoring, loc, log_spread, power)
    d_lower_opened = full_like(lower_opened, 0.0)
    d_upper = full_like(lower_opened, 0.0)
    d2_lower_opened_lower_opened = full_like(lower_opened, 0.0)
    d2_lower_opened_y = full_like(lower_opened, 0.0)
    d2_lower_opened_upper = full_like(lower_opened, 0.0)
    d2_lower_opened_loc = full_like(lower_opened, 0.0)
    d2_lower_opened_log_spread = full_like(lower_opened, 0.0)
    d2_y_upper = full_like(lower_opened, 0.0)
    d2_upper_upper = full_like(lower_opened, 0.0)
    d2_upper_loc = full_like(lower_opened, 0.0)
    d2_upper_log_spread = full_like(lower_opened, 0.0)
    return (
        nll_log_spread_value,
        d_lower_opened,
        d_nll_log_spread_d_y,
        d_upper,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
        d2_lower_opened_lower_opened,
        d2_lower_opened_y,
        d2_lower_opened_upper,
        d2_lower_opened_loc,
        d2_lower_opened_log_spread,
        d2_nll_log_spread_d_y_d_y,
        d2_y_upper,
        d2_nll_log_spread_d_y_d_loc,
        d2_nll_log_spread_d_y_d_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_nll_log_spread_d_loc_d_loc,
        d2_nll_log_spread_d_loc_d_log_spread,
        d2_nll_log_spread_d_log_spread_d_log_spread,
    )
