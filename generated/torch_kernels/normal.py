# Generated from derivations/normal_noise.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .special import slip, tail_4, tail_6, window_moments_1, window_moments_3, window_moments_5
from .support import (
    Array,
    absolute,
    by_regime,
    exp,
    full_like,
    inf,
    log,
    log1p,
    nan,
    nan_unless,
    sqrt,
    where,
)


def nll(y: Array, censoring: Array, loc: Array, scale: Array) -> Array:
    """The negative log-likelihood of a report coded 0 (exact), 1 (at least y) or −1."""
    z_offset = y - loc
    z = z_offset / scale
    valid = (z == z) & (scale > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (value,) = by_regime(
        (y, censoring, loc, scale),
        (exact, _nll_exact, (-21.0, 0.0, 0.25, 0.5)),
        (certain, _nll_certain, (-21.0, 1.0, 0.25, 0.5)),
        (None, _nll_censored, (-21.0, -1.0, 0.25, 0.5)),
    )
    return where(valid, value, nan)


def _nll_exact(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The logarithm of the density, which never underflows."""
    z_offset = y - loc
    z = z_offset / scale
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi
    return (value,)


def _nll_certain(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The excluded tail underflows."""
    value = full_like(y, 0.0)
    return (value,)


def _nll_censored(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """A left-censored row is a right-censored one, reflected."""
    z_offset = y - loc
    z = z_offset / scale
    depth = censoring * z
    z_slip = slip(y, loc, scale)
    surprisal_value = surprisal(depth, censoring * z_slip)
    return (surprisal_value,)


def nll_gradient(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`nll` and its derivatives.

    Returns value, d_y, d_loc, d_scale.
    """
    z_offset = y - loc
    z = z_offset / scale
    valid = (z == z) & (scale > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (value, d_y, d_loc, d_scale) = by_regime(
        (y, censoring, loc, scale),
        (exact, _nll_gradient_exact, (-21.0, 0.0, 0.25, 0.5)),
        (certain, _nll_gradient_certain, (-21.0, 1.0, 0.25, 0.5)),
        (None, _nll_gradient_censored, (-21.0, -1.0, 0.25, 0.5)),
    )
    return nan_unless(valid, value, d_y, d_loc, d_scale)


def _nll_gradient_exact(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi
    inverse_scale = 1.0 / scale
    d_y = z * inverse_scale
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
    z_offset = y - loc
    z = z_offset / scale
    depth = censoring * z
    z_slip = slip(y, loc, scale)
    surprisal_value, d_surprisal_d_depth = surprisal_gradient(depth, censoring * z_slip)
    inverse_scale = 1.0 / scale
    d_y = censoring * d_surprisal_d_depth * inverse_scale
    d_loc = -censoring * d_surprisal_d_depth * inverse_scale
    d_scale = -d_surprisal_d_depth * depth * inverse_scale
    return (surprisal_value, d_y, d_loc, d_scale)


def nll_hessian(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`nll` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d2_y_y, d2_y_loc, d2_y_scale, d2_loc_loc, d2_loc_scale,
    d2_scale_scale.
    """
    z_offset = y - loc
    z = z_offset / scale
    valid = (z == z) & (scale > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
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
        (exact, _nll_hessian_exact, (-21.0, 0.0, 0.25, 0.5)),
        (certain, _nll_hessian_certain, (-21.0, 1.0, 0.25, 0.5)),
        (None, _nll_hessian_censored, (-21.0, -1.0, 0.25, 0.5)),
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
    z_offset = y - loc
    z = z_offset / scale
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi
    inverse_scale = 1.0 / scale
    d_y = z * inverse_scale
    d_loc = -z * inverse_scale
    d_scale = (1.0 - z * z) * inverse_scale
    d2_y_y = inverse_scale * inverse_scale
    d2_y_loc = -inverse_scale * inverse_scale
    d2_y_scale = -2.0 * z * inverse_scale * inverse_scale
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
    z_offset = y - loc
    z = z_offset / scale
    depth = censoring * z
    z_slip = slip(y, loc, scale)
    surprisal_value, d_surprisal_d_depth, d2_surprisal_d_depth_d_depth = surprisal_hessian(
        depth, censoring * z_slip
    )
    inverse_scale = 1.0 / scale
    d_y = censoring * d_surprisal_d_depth * inverse_scale
    d_loc = -censoring * d_surprisal_d_depth * inverse_scale
    d_scale = -d_surprisal_d_depth * depth * inverse_scale
    d2_y_y = censoring * censoring * d2_surprisal_d_depth_d_depth * inverse_scale * inverse_scale
    d2_y_loc = -censoring * censoring * d2_surprisal_d_depth_d_depth * inverse_scale * inverse_scale
    d2_y_scale = (
        (-d_surprisal_d_depth - d2_surprisal_d_depth_d_depth * depth)
        * censoring
        * inverse_scale
        * inverse_scale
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
    valid = (loc == loc) & (upper == upper) & (lower >= -inf) & (lower <= upper) & (scale > 0.0)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    a_offset = near - loc
    a = side * a_offset / scale
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (exact, _interval_nll_exact, (1.0, 1.0, 1.0, 0.25, 0.5)),
        (narrow, _interval_nll_narrow, (0.5, 1.0, 1.0, 0.25, 0.5)),
        (unbounded, _interval_nll_unbounded, (21.0, -21.0, -1.0, 0.25, 0.5)),
        (one_sided, _interval_nll_one_sided, (-1.0, -21.0, -1.0, 0.25, 0.5)),
        (tail, _interval_nll_tail, (-1.0, -1.75, -1.0, 0.25, 0.5)),
        (None, _interval_nll_centre, (1.0, -1.75, -1.0, 0.25, 0.5)),
    )
    return where(valid, value, nan)


def _interval_nll_exact(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The exact row at the midpoint, so each bound takes half of its derivative."""
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi
    return (value,)


def _interval_nll_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Width times average density, since the two tails would cancel."""
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    span = (far - near) * side
    width = span / scale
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
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, cumulative_hazard_a, *_ = tail_4(a, side * a_slip)
    return (cumulative_hazard_a,)


def _interval_nll_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The near tail, less the small share of it that lies beyond the far end."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, _ = tail_4(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    return (value,)


def _interval_nll_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The same, with that share as a plain ratio."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, *_ = tail_4(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, *_ = tail_4(absolute(b), side * b_slip)
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    return (value,)


def interval_nll_gradient(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """`interval_nll` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_scale.
    """
    valid = (loc == loc) & (upper == upper) & (lower >= -inf) & (lower <= upper) & (scale > 0.0)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    a_offset = near - loc
    a = side * a_offset / scale
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (exact, _interval_nll_gradient_exact, (1.0, 1.0, 1.0, 0.25, 0.5)),
        (narrow, _interval_nll_gradient_narrow, (0.5, 1.0, 1.0, 0.25, 0.5)),
        (unbounded, _interval_nll_gradient_unbounded, (21.0, -21.0, -1.0, 0.25, 0.5)),
        (one_sided, _interval_nll_gradient_one_sided, (-1.0, -21.0, -1.0, 0.25, 0.5)),
        (tail, _interval_nll_gradient_tail, (-1.0, -1.75, -1.0, 0.25, 0.5)),
        (None, _interval_nll_gradient_centre, (1.0, -1.75, -1.0, 0.25, 0.5)),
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
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi
    inverse_scale = 1.0 / scale
    d_near = 0.5 * side * mid * inverse_scale
    d_far = 0.5 * side * mid * inverse_scale
    d_loc = -side * mid * inverse_scale
    d_scale = (1.0 - mid * mid) * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _interval_nll_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    span = (far - near) * side
    width = span / scale
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    inverse_span = 1.0 / span
    inverse_scale = 1.0 / scale
    inverse_moment0_mid = 1.0 / moment0_mid
    d_log_average_d_near = (
        ((0.5 * moment2_mid - 0.5 * moment1_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * inverse_scale
        * inverse_moment0_mid
    )
    d_near = (inverse_span + 0.5 * mid * inverse_scale) * side - d_log_average_d_near
    d_log_average_d_far = (
        ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * inverse_scale
        * inverse_moment0_mid
    )
    d_far = (0.5 * mid * inverse_scale - inverse_span) * side - d_log_average_d_far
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
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, side * a_slip)
    inverse_scale = 1.0 / scale
    d_near = side * hazard_a * inverse_scale
    d_far = full_like(near, 0.0)
    d_loc = -side * hazard_a * inverse_scale
    d_scale = -a * hazard_a * inverse_scale
    return (cumulative_hazard_a, d_near, d_far, d_loc, d_scale)


def _interval_nll_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, cumulative_hazard_a, hazard_a, excess1_a = tail_4(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b = tail_4(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    inverse_hazard_b = 1.0 / hazard_b
    inverse_scale = 1.0 / scale
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_near = d_far_share_d_near * inverse_one_minus_far_share + side * hazard_a * inverse_scale
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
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
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, _ = tail_4(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, _ = tail_4(absolute(b), side * b_slip)
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    inverse_scale = 1.0 / scale
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    d_near = (far_share * inverse_one_minus_far_share + 1.0) * side * hazard_a * inverse_scale
    d_far = -side * far_share * hazard_b * inverse_scale * inverse_one_minus_far_share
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
    valid = (loc == loc) & (upper == upper) & (lower >= -inf) & (lower <= upper) & (scale > 0.0)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    a_offset = near - loc
    a = side * a_offset / scale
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
        (exact, _interval_nll_hessian_exact, (1.0, 1.0, 1.0, 0.25, 0.5)),
        (narrow, _interval_nll_hessian_narrow, (0.5, 1.0, 1.0, 0.25, 0.5)),
        (unbounded, _interval_nll_hessian_unbounded, (21.0, -21.0, -1.0, 0.25, 0.5)),
        (one_sided, _interval_nll_hessian_one_sided, (-1.0, -21.0, -1.0, 0.25, 0.5)),
        (tail, _interval_nll_hessian_tail, (-1.0, -1.75, -1.0, 0.25, 0.5)),
        (None, _interval_nll_hessian_centre, (1.0, -1.75, -1.0, 0.25, 0.5)),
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
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi
    inverse_scale = 1.0 / scale
    d_near = 0.5 * side * mid * inverse_scale
    d_far = 0.5 * side * mid * inverse_scale
    d_loc = -side * mid * inverse_scale
    d_scale = (1.0 - mid * mid) * inverse_scale
    d2_near_near = 0.25 * inverse_scale * inverse_scale
    d2_near_far = 0.25 * inverse_scale * inverse_scale
    d2_near_loc = -0.5 * inverse_scale * inverse_scale
    d2_near_scale = -side * mid * inverse_scale * inverse_scale
    d2_far_far = 0.25 * inverse_scale * inverse_scale
    d2_far_loc = -0.5 * inverse_scale * inverse_scale
    d2_far_scale = -side * mid * inverse_scale * inverse_scale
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
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    span = (far - near) * side
    width = span / scale
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    inverse_span = 1.0 / span
    inverse_scale = 1.0 / scale
    inverse_moment0_mid = 1.0 / moment0_mid
    d_log_average_d_near = (
        ((0.5 * moment2_mid - 0.5 * moment1_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * inverse_scale
        * inverse_moment0_mid
    )
    d_near = (inverse_span + 0.5 * mid * inverse_scale) * side - d_log_average_d_near
    d_log_average_d_far = (
        ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * inverse_scale
        * inverse_moment0_mid
    )
    d_far = (0.5 * mid * inverse_scale - inverse_span) * side - d_log_average_d_far
    d_loc = (-mid - half * moment1_mid * inverse_moment0_mid) * side * inverse_scale
    d_log_average_d_scale = (
        (half * moment2_mid + 2.0 * mid * moment1_mid) * half * inverse_scale * inverse_moment0_mid
    )
    d_scale = (1.0 - mid * mid) * inverse_scale - d_log_average_d_scale
    d2_log_average_d_near_d_near = (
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
        * inverse_scale
        * inverse_moment0_mid
    )
    d2_near_near = (
        inverse_span * inverse_span
        + 0.25 * inverse_scale * inverse_scale
        - d2_log_average_d_near_d_near
    )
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
        * inverse_moment0_mid
    )
    d2_near_far = (
        0.25 * inverse_scale * inverse_scale
        - inverse_span * inverse_span
        - d2_log_average_d_near_d_far
    )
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
        * inverse_moment0_mid
    )
    d2_near_loc = -d2_log_average_d_near_d_loc - 0.5 * inverse_scale * inverse_scale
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
        * inverse_moment0_mid
    )
    d2_near_scale = -d2_log_average_d_near_d_scale - side * mid * inverse_scale * inverse_scale
    d2_log_average_d_far_d_far = (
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
        * inverse_scale
        * inverse_moment0_mid
    )
    d2_far_far = (
        inverse_span * inverse_span
        + 0.25 * inverse_scale * inverse_scale
        - d2_log_average_d_far_d_far
    )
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
        * inverse_moment0_mid
    )
    d2_far_loc = -d2_log_average_d_far_d_loc - 0.5 * inverse_scale * inverse_scale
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
        * inverse_moment0_mid
    )
    d2_far_scale = -d2_log_average_d_far_d_scale - side * mid * inverse_scale * inverse_scale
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
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_6(a, side * a_slip)
    inverse_scale = 1.0 / scale
    d_near = side * hazard_a * inverse_scale
    d_far = full_like(near, 0.0)
    d_loc = -side * hazard_a * inverse_scale
    d_scale = -a * hazard_a * inverse_scale
    d2_near_near = excess1_a * hazard_a * inverse_scale * inverse_scale
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = -excess1_a * hazard_a * inverse_scale * inverse_scale
    d2_near_scale = (-a * excess1_a - 1.0) * side * hazard_a * inverse_scale * inverse_scale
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
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, cumulative_hazard_a, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    inverse_hazard_b = 1.0 / hazard_b
    inverse_scale = 1.0 / scale
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_near = d_far_share_d_near * inverse_one_minus_far_share + side * hazard_a * inverse_scale
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_far = d_far_share_d_far * inverse_one_minus_far_share
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = d_far_share_d_scale * inverse_one_minus_far_share - a * hazard_a * inverse_scale
    d2_decay_d_near_d_near = (
        decay * inverse_scale + (mid - 0.5 * width) * side * d_decay_d_near
    ) * inverse_scale
    d2_far_share_d_near_d_near = (
        (d_decay_d_near * hazard_a * inverse_hazard_b + d_far_share_d_near) * side
        + (excess1_a - excess2_a) * far_share * inverse_scale
    ) * excess1_a * inverse_scale + d2_decay_d_near_d_near * hazard_a * inverse_hazard_b
    d2_near_near = (
        d_far_share_d_near * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_near
    ) * inverse_one_minus_far_share + excess1_a * hazard_a * inverse_scale * inverse_scale
    d2_decay_d_near_d_far = (mid - 0.5 * width) * side * d_decay_d_far * inverse_scale
    d2_far_share_d_near_d_far = (
        d2_decay_d_near_d_far - side * d_decay_d_near * excess1_b * inverse_scale
    ) * hazard_a * inverse_hazard_b + side * d_far_share_d_far * excess1_a * inverse_scale
    d2_near_far = (
        d_far_share_d_far * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_far
    ) * inverse_one_minus_far_share
    d2_decay_d_near_d_loc = (
        ((mid - 0.5 * width) * width - 1.0) * decay * inverse_scale * inverse_scale
    )
    d2_far_share_d_near_d_loc = (
        (
            (d_far_share_d_loc - d_decay_d_near * hazard_a * inverse_hazard_b) * side
            + (excess2_a - excess1_a) * far_share * inverse_scale
        )
        * excess1_a
        + side * d_decay_d_near * excess1_b * hazard_a * inverse_hazard_b
    ) * inverse_scale + d2_decay_d_near_d_loc * hazard_a * inverse_hazard_b
    d2_near_loc = (
        d_far_share_d_loc * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_loc
    ) * inverse_one_minus_far_share - excess1_a * hazard_a * inverse_scale * inverse_scale
    d2_decay_d_near_d_scale = (
        (((2.0 * mid - width) * width - 2.0) * mid + width)
        * side
        * decay
        * inverse_scale
        * inverse_scale
    )
    d2_far_share_d_near_d_scale = (
        (
            (((excess2_a - excess1_a) * a - 1.0) * far_share * inverse_scale + d_far_share_d_scale)
            * side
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
    ) * side * hazard_a * inverse_scale * inverse_scale
    d2_decay_d_far_d_far = (
        (-mid - 0.5 * width) * side * d_decay_d_far - decay * inverse_scale
    ) * inverse_scale
    d2_far_share_d_far_d_far = (
        (-d_far_share_d_far - d_decay_d_far * hazard_a * inverse_hazard_b) * side
        + (excess2_b - excess1_b) * far_share * inverse_scale
    ) * excess1_b * inverse_scale + d2_decay_d_far_d_far * hazard_a * inverse_hazard_b
    d2_far_far = (
        d_far_share_d_far * d_far_share_d_far * inverse_one_minus_far_share
        + d2_far_share_d_far_d_far
    ) * inverse_one_minus_far_share
    d2_decay_d_far_d_loc = (
        ((-mid - 0.5 * width) * width + 1.0) * decay * inverse_scale * inverse_scale
    )
    d2_far_share_d_far_d_loc = (
        (
            (d_decay_d_far * hazard_a * inverse_hazard_b - d_far_share_d_loc) * side
            + (excess1_b - excess2_b) * far_share * inverse_scale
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
    )
    d2_far_share_d_far_d_scale = (
        (
            (((excess1_b - excess2_b) * b + 1.0) * far_share * inverse_scale - d_far_share_d_scale)
            * side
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
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, *_ = tail_6(absolute(b), side * b_slip)
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    inverse_scale = 1.0 / scale
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    d_near = (far_share * inverse_one_minus_far_share + 1.0) * side * hazard_a * inverse_scale
    d_far = -side * far_share * hazard_b * inverse_scale * inverse_one_minus_far_share
    d_far_share_d_loc = (hazard_b - hazard_a) * side * far_share * inverse_scale
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * inverse_scale
    d_far_share_d_scale = (b * hazard_b - a * hazard_a) * far_share * inverse_scale
    d_scale = d_far_share_d_scale * inverse_one_minus_far_share - a * hazard_a * inverse_scale
    d2_near_near = (
        (
            ((far_share * inverse_one_minus_far_share + 1.0) * hazard_a + excess1_a)
            * far_share
            * inverse_one_minus_far_share
            + excess1_a
        )
        * hazard_a
        * inverse_scale
        * inverse_scale
    )
    d2_near_far = (
        (-far_share * inverse_one_minus_far_share - 1.0)
        * far_share
        * hazard_a
        * hazard_b
        * inverse_scale
        * inverse_scale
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
    )
    d2_far_far = (
        ((far_share * inverse_one_minus_far_share + 1.0) * hazard_b - excess1_b)
        * far_share
        * hazard_b
        * inverse_scale
        * inverse_scale
        * inverse_one_minus_far_share
    )
    d2_far_loc = (
        (
            excess1_b * far_share * inverse_scale
            + (-far_share * inverse_one_minus_far_share - 1.0) * side * d_far_share_d_loc
        )
        * hazard_b
        * inverse_scale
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
    (value,) = by_regime(
        (y, censoring, loc, variance), (None, _nll_variance_any, (-21.0, -1.0, 0.25, 0.25))
    )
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
        (y, censoring, loc, variance), (None, _nll_variance_gradient_any, (-21.0, -1.0, 0.25, 0.25))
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
    ) = by_regime(
        (y, censoring, loc, variance), (None, _nll_variance_hessian_any, (-21.0, -1.0, 0.25, 0.25))
    )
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
    (value,) = by_regime(
        (lower, upper, loc, variance), (None, _interval_nll_variance_any, (-21.0, -1.0, 0.25, 0.25))
    )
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
        (lower, upper, loc, variance),
        (None, _interval_nll_variance_gradient_any, (-21.0, -1.0, 0.25, 0.25)),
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
    ) = by_regime(
        (lower, upper, loc, variance),
        (None, _interval_nll_variance_hessian_any, (-21.0, -1.0, 0.25, 0.25)),
    )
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
    z_offset = y - loc
    z = precision * z_offset
    valid = (z == z) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (value,) = by_regime(
        (y, censoring, loc, log_spread, power),
        (exact, _nll_log_spread_exact, (-21.0, 0.0, 0.25, -1.5, 0.5)),
        (certain, _nll_log_spread_certain, (-21.0, 1.0, 0.25, -1.5, 0.5)),
        (None, _nll_log_spread_censored, (-21.0, -1.0, 0.25, -1.5, 0.5)),
    )
    return where(valid, value, nan)


def _nll_log_spread_exact(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The logarithm of the density, which never underflows."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi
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
    z_offset = y - loc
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
    z_offset = y - loc
    z = precision * z_offset
    valid = (z == z) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -39.0
    (value, d_y, d_loc, d_log_spread) = by_regime(
        (y, censoring, loc, log_spread, power),
        (exact, _nll_log_spread_gradient_exact, (-21.0, 0.0, 0.25, -1.5, 0.5)),
        (certain, _nll_log_spread_gradient_certain, (-21.0, 1.0, 0.25, -1.5, 0.5)),
        (None, _nll_log_spread_gradient_censored, (-21.0, -1.0, 0.25, -1.5, 0.5)),
    )
    return nan_unless(valid, value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_exact(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi
    d_y = precision * z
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
    z_offset = y - loc
    z = precision * z_offset
    depth = censoring * z
    surprisal_value, d_surprisal_d_depth = surprisal_gradient(depth, full_like(y, 0.0))
    d_y = censoring * d_surprisal_d_depth * precision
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
    z_offset = y - loc
    z = precision * z_offset
    valid = (z == z) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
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
        (exact, _nll_log_spread_hessian_exact, (-21.0, 0.0, 0.25, -1.5, 0.5)),
        (certain, _nll_log_spread_hessian_certain, (-21.0, 1.0, 0.25, -1.5, 0.5)),
        (None, _nll_log_spread_hessian_censored, (-21.0, -1.0, 0.25, -1.5, 0.5)),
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
    z_offset = y - loc
    z = precision * z_offset
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * z * z + log_scale + log_sqrt_2pi
    d_y = precision * z
    d_loc = -precision * z
    d_log_spread = (1.0 - z * z) * power
    d2_y_y = precision * precision
    d2_y_loc = -precision * precision
    d2_y_log_spread = -2.0 * power * precision * z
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
    z_offset = y - loc
    z = precision * z_offset
    depth = censoring * z
    surprisal_value, d_surprisal_d_depth, d2_surprisal_d_depth_d_depth = surprisal_hessian(
        depth, full_like(y, 0.0)
    )
    d_y = censoring * d_surprisal_d_depth * precision
    d_loc = -censoring * d_surprisal_d_depth * precision
    d_log_spread = -power * d_surprisal_d_depth * depth
    d2_y_y = censoring * censoring * precision * precision * d2_surprisal_d_depth_d_depth
    d2_y_loc = -censoring * censoring * precision * precision * d2_surprisal_d_depth_d_depth
    d2_y_log_spread = (
        (-d_surprisal_d_depth - d2_surprisal_d_depth_d_depth * depth)
        * censoring
        * power
        * precision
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
        & (upper == upper)
        & (lower >= -inf)
        & (lower <= upper)
    )
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    b_offset = far - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = side * b_offset * precision
    span = (far - near) * side
    width = precision * span
    narrow = b * width <= 2.0
    a_offset = near - loc
    a = side * a_offset * precision
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (value,) = by_regime(
        (near, far, side, loc, log_spread, power),
        (exact, _interval_nll_log_spread_exact, (1.0, 1.0, 1.0, 0.25, -1.5, 0.5)),
        (narrow, _interval_nll_log_spread_narrow, (0.5, 1.0, 1.0, 0.25, -1.5, 0.5)),
        (unbounded, _interval_nll_log_spread_unbounded, (21.0, -21.0, -1.0, 0.25, -1.5, 0.5)),
        (one_sided, _interval_nll_log_spread_one_sided, (-1.0, -21.0, -1.0, 0.25, -1.5, 0.5)),
        (tail, _interval_nll_log_spread_tail, (-1.0, -1.75, -1.0, 0.25, -1.5, 0.5)),
        (None, _interval_nll_log_spread_centre, (1.0, -1.75, -1.0, 0.25, -1.5, 0.5)),
    )
    return where(valid, value, nan)


def _interval_nll_log_spread_exact(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The exact row at the midpoint, so each bound takes half of its derivative."""
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    b_offset = far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi
    return (value,)


def _interval_nll_log_spread_narrow(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Width times average density, since the two tails would cancel."""
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    b_offset = far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    span = (far - near) * side
    width = precision * span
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
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, *_ = tail_4(a, full_like(near, 0.0))
    return (cumulative_hazard_a,)


def _interval_nll_log_spread_tail(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The near tail, less the small share of it that lies beyond the far end."""
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(near, 0.0))
    b_offset = far - loc
    b = side * b_offset * precision
    _, _, hazard_b, _ = tail_4(absolute(b), full_like(near, 0.0))
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = precision * span
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    return (value,)


def _interval_nll_log_spread_centre(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The same, with that share as a plain ratio."""
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    survival_a, cumulative_hazard_a, *_ = tail_4(a, full_like(near, 0.0))
    b_offset = far - loc
    b = side * b_offset * precision
    survival_b, *_ = tail_4(absolute(b), full_like(near, 0.0))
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
        & (upper == upper)
        & (lower >= -inf)
        & (lower <= upper)
    )
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    b_offset = far - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = side * b_offset * precision
    span = (far - near) * side
    width = precision * span
    narrow = b * width <= 2.0
    a_offset = near - loc
    a = side * a_offset * precision
    unbounded = a < -39.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    one_sided = ~reaches_far_end
    tail = a >= 0.0
    (value, d_near, d_far, d_loc, d_log_spread) = by_regime(
        (near, far, side, loc, log_spread, power),
        (exact, _interval_nll_log_spread_gradient_exact, (1.0, 1.0, 1.0, 0.25, -1.5, 0.5)),
        (narrow, _interval_nll_log_spread_gradient_narrow, (0.5, 1.0, 1.0, 0.25, -1.5, 0.5)),
        (
            unbounded,
            _interval_nll_log_spread_gradient_unbounded,
            (21.0, -21.0, -1.0, 0.25, -1.5, 0.5),
        ),
        (
            one_sided,
            _interval_nll_log_spread_gradient_one_sided,
            (-1.0, -21.0, -1.0, 0.25, -1.5, 0.5),
        ),
        (tail, _interval_nll_log_spread_gradient_tail, (-1.0, -1.75, -1.0, 0.25, -1.5, 0.5)),
        (None, _interval_nll_log_spread_gradient_centre, (1.0, -1.75, -1.0, 0.25, -1.5, 0.5)),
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
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    b_offset = far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi
    d_near = 0.5 * side * mid * precision
    d_far = 0.5 * side * mid * precision
    d_loc = -side * mid * precision
    d_log_spread = (1.0 - mid * mid) * power
    return (value, d_near, d_far, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    b_offset = far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    span = (far - near) * side
    width = precision * span
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    inverse_span = 1.0 / span
    inverse_moment0_mid = 1.0 / moment0_mid
    d_log_average_d_near = (
        ((0.5 * moment2_mid - 0.5 * moment1_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * precision
        * inverse_moment0_mid
    )
    d_near = (inverse_span + 0.5 * mid * precision) * side - d_log_average_d_near
    d_log_average_d_far = (
        ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * precision
        * inverse_moment0_mid
    )
    d_far = (0.5 * mid * precision - inverse_span) * side - d_log_average_d_far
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
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(near, 0.0))
    d_near = side * hazard_a * precision
    d_far = full_like(near, 0.0)
    d_loc = -side * hazard_a * precision
    d_log_spread = -power * a * hazard_a
    return (cumulative_hazard_a, d_near, d_far, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, excess1_a = tail_4(a, full_like(near, 0.0))
    b_offset = far - loc
    b = side * b_offset * precision
    _, _, hazard_b, excess1_b = tail_4(absolute(b), full_like(near, 0.0))
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = precision * span
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * precision
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * precision
    )
    d_near = d_far_share_d_near * inverse_one_minus_far_share + side * hazard_a * precision
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * precision
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * precision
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
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    survival_a, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(near, 0.0))
    b_offset = far - loc
    b = side * b_offset * precision
    survival_b, _, hazard_b, _ = tail_4(absolute(b), full_like(near, 0.0))
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    d_near = (far_share * inverse_one_minus_far_share + 1.0) * side * hazard_a * precision
    d_far = -side * far_share * hazard_b * precision * inverse_one_minus_far_share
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
        & (upper == upper)
        & (lower >= -inf)
        & (lower <= upper)
    )
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(lower, -1.0), 1.0)
    exact = lower == upper
    b_offset = far - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = side * b_offset * precision
    span = (far - near) * side
    width = precision * span
    narrow = b * width <= 2.0
    a_offset = near - loc
    a = side * a_offset * precision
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
        (exact, _interval_nll_log_spread_hessian_exact, (1.0, 1.0, 1.0, 0.25, -1.5, 0.5)),
        (narrow, _interval_nll_log_spread_hessian_narrow, (0.5, 1.0, 1.0, 0.25, -1.5, 0.5)),
        (
            unbounded,
            _interval_nll_log_spread_hessian_unbounded,
            (21.0, -21.0, -1.0, 0.25, -1.5, 0.5),
        ),
        (
            one_sided,
            _interval_nll_log_spread_hessian_one_sided,
            (-1.0, -21.0, -1.0, 0.25, -1.5, 0.5),
        ),
        (tail, _interval_nll_log_spread_hessian_tail, (-1.0, -1.75, -1.0, 0.25, -1.5, 0.5)),
        (None, _interval_nll_log_spread_hessian_centre, (1.0, -1.75, -1.0, 0.25, -1.5, 0.5)),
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
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    b_offset = far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi
    d_near = 0.5 * side * mid * precision
    d_far = 0.5 * side * mid * precision
    d_loc = -side * mid * precision
    d_log_spread = (1.0 - mid * mid) * power
    d2_near_near = 0.25 * precision * precision
    d2_near_far = 0.25 * precision * precision
    d2_near_loc = -0.5 * precision * precision
    d2_near_log_spread = -side * power * mid * precision
    d2_far_far = 0.25 * precision * precision
    d2_far_loc = -0.5 * precision * precision
    d2_far_log_spread = -side * power * mid * precision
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
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    b_offset = far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    log_sqrt_2pi = 0.9189385332046728
    span = (far - near) * side
    width = precision * span
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    log_average = log(moment0_mid)
    log_span = log(span)
    value = 0.5 * mid * mid + log_scale + log_sqrt_2pi - log_average - log_span
    inverse_span = 1.0 / span
    inverse_moment0_mid = 1.0 / moment0_mid
    d_log_average_d_near = (
        ((0.5 * moment2_mid - 0.5 * moment1_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * precision
        * inverse_moment0_mid
    )
    d_near = (inverse_span + 0.5 * mid * precision) * side - d_log_average_d_near
    d_log_average_d_far = (
        ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * precision
        * inverse_moment0_mid
    )
    d_far = (0.5 * mid * precision - inverse_span) * side - d_log_average_d_far
    d_loc = (-mid - half * moment1_mid * inverse_moment0_mid) * side * precision
    d_log_average_d_log_spread = (
        (half * moment2_mid + 2.0 * mid * moment1_mid) * power * half * inverse_moment0_mid
    )
    d_log_spread = (1.0 - mid * mid) * power - d_log_average_d_log_spread
    d2_log_average_d_near_d_near = (
        precision
        * precision
        * (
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
        * inverse_moment0_mid
    )
    d2_near_near = (
        inverse_span * inverse_span + 0.25 * precision * precision - d2_log_average_d_near_d_near
    )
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
        * inverse_moment0_mid
    )
    d2_near_far = (
        0.25 * precision * precision - inverse_span * inverse_span - d2_log_average_d_near_d_far
    )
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
        * inverse_moment0_mid
    )
    d2_near_loc = -d2_log_average_d_near_d_loc - 0.5 * precision * precision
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
        * inverse_moment0_mid
    )
    d2_near_log_spread = -d2_log_average_d_near_d_log_spread - side * power * mid * precision
    d2_log_average_d_far_d_far = (
        precision
        * precision
        * (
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
        * inverse_moment0_mid
    )
    d2_far_far = (
        inverse_span * inverse_span + 0.25 * precision * precision - d2_log_average_d_far_d_far
    )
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
        * inverse_moment0_mid
    )
    d2_far_loc = -d2_log_average_d_far_d_loc - 0.5 * precision * precision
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
        * inverse_moment0_mid
    )
    d2_far_log_spread = -d2_log_average_d_far_d_log_spread - side * power * mid * precision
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
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_6(a, full_like(near, 0.0))
    d_near = side * hazard_a * precision
    d_far = full_like(near, 0.0)
    d_loc = -side * hazard_a * precision
    d_log_spread = -power * a * hazard_a
    d2_near_near = precision * precision * excess1_a * hazard_a
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = -precision * precision * excess1_a * hazard_a
    d2_near_log_spread = (-a * excess1_a - 1.0) * side * power * hazard_a * precision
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
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, cumulative_hazard_a, hazard_a, excess1_a, excess2_a, _ = tail_6(a, full_like(near, 0.0))
    b_offset = far - loc
    b = side * b_offset * precision
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(absolute(b), full_like(near, 0.0))
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = precision * span
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * precision
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * precision
    )
    d_near = d_far_share_d_near * inverse_one_minus_far_share + side * hazard_a * precision
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * precision
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * precision
    )
    d_far = d_far_share_d_far * inverse_one_minus_far_share
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * precision
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * precision
    d_far_share_d_log_spread = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * power * far_share
    )
    d_log_spread = d_far_share_d_log_spread * inverse_one_minus_far_share - power * a * hazard_a
    d2_decay_d_near_d_near = (
        decay * precision + (mid - 0.5 * width) * side * d_decay_d_near
    ) * precision
    d2_far_share_d_near_d_near = (
        d2_decay_d_near_d_near * hazard_a * inverse_hazard_b
        + (
            (d_decay_d_near * hazard_a * inverse_hazard_b + d_far_share_d_near) * side
            + (excess1_a - excess2_a) * far_share * precision
        )
        * excess1_a
        * precision
    )
    d2_near_near = (
        d_far_share_d_near * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_near
    ) * inverse_one_minus_far_share + precision * precision * excess1_a * hazard_a
    d2_decay_d_near_d_far = (mid - 0.5 * width) * side * d_decay_d_far * precision
    d2_far_share_d_near_d_far = (
        d2_decay_d_near_d_far - side * d_decay_d_near * excess1_b * precision
    ) * hazard_a * inverse_hazard_b + side * d_far_share_d_far * excess1_a * precision
    d2_near_far = (
        d_far_share_d_far * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_far
    ) * inverse_one_minus_far_share
    d2_decay_d_near_d_loc = precision * precision * ((mid - 0.5 * width) * width - 1.0) * decay
    d2_far_share_d_near_d_loc = (
        (
            (d_far_share_d_loc - d_decay_d_near * hazard_a * inverse_hazard_b) * side
            + (excess2_a - excess1_a) * far_share * precision
        )
        * excess1_a
        + side * d_decay_d_near * excess1_b * hazard_a * inverse_hazard_b
    ) * precision + d2_decay_d_near_d_loc * hazard_a * inverse_hazard_b
    d2_near_loc = (
        d_far_share_d_loc * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_loc
    ) * inverse_one_minus_far_share - precision * precision * excess1_a * hazard_a
    d2_decay_d_near_d_log_spread = (
        (((2.0 * mid - width) * width - 2.0) * mid + width) * side * power * decay * precision
    )
    d2_far_share_d_near_d_log_spread = (
        (((excess2_a - excess1_a) * a - 1.0) * power * far_share + d_far_share_d_log_spread)
        * side
        * precision
        - power * d_decay_d_near * a * hazard_a * inverse_hazard_b
    ) * excess1_a + (
        power * d_decay_d_near * b * excess1_b + d2_decay_d_near_d_log_spread
    ) * hazard_a * inverse_hazard_b
    d2_near_log_spread = (
        d_far_share_d_log_spread * d_far_share_d_near * inverse_one_minus_far_share
        + d2_far_share_d_near_d_log_spread
    ) * inverse_one_minus_far_share + (-a * excess1_a - 1.0) * side * power * hazard_a * precision
    d2_decay_d_far_d_far = (
        (-mid - 0.5 * width) * side * d_decay_d_far - decay * precision
    ) * precision
    d2_far_share_d_far_d_far = (
        d2_decay_d_far_d_far * hazard_a * inverse_hazard_b
        + (
            (-d_far_share_d_far - d_decay_d_far * hazard_a * inverse_hazard_b) * side
            + (excess2_b - excess1_b) * far_share * precision
        )
        * excess1_b
        * precision
    )
    d2_far_far = (
        d_far_share_d_far * d_far_share_d_far * inverse_one_minus_far_share
        + d2_far_share_d_far_d_far
    ) * inverse_one_minus_far_share
    d2_decay_d_far_d_loc = precision * precision * ((-mid - 0.5 * width) * width + 1.0) * decay
    d2_far_share_d_far_d_loc = (
        (
            (d_decay_d_far * hazard_a * inverse_hazard_b - d_far_share_d_loc) * side
            + (excess1_b - excess2_b) * far_share * precision
        )
        * excess1_b
        - side * d_decay_d_far * excess1_a * hazard_a * inverse_hazard_b
    ) * precision + d2_decay_d_far_d_loc * hazard_a * inverse_hazard_b
    d2_far_loc = (
        d_far_share_d_far * d_far_share_d_loc * inverse_one_minus_far_share
        + d2_far_share_d_far_d_loc
    ) * inverse_one_minus_far_share
    d2_decay_d_far_d_log_spread = (
        (((-width - 2.0 * mid) * width + 2.0) * mid + width) * side * power * decay * precision
    )
    d2_far_share_d_far_d_log_spread = (
        (((excess1_b - excess2_b) * b + 1.0) * power * far_share - d_far_share_d_log_spread)
        * side
        * precision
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
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_6(a, full_like(near, 0.0))
    b_offset = far - loc
    b = side * b_offset * precision
    survival_b, _, hazard_b, excess1_b, *_ = tail_6(absolute(b), full_like(near, 0.0))
    far_share = survival_b / survival_a
    value = cumulative_hazard_a - log1p(-far_share)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = 1.0 / one_minus_far_share
    d_near = (far_share * inverse_one_minus_far_share + 1.0) * side * hazard_a * precision
    d_far = -side * far_share * hazard_b * precision * inverse_one_minus_far_share
    d_far_share_d_loc = (hazard_b - hazard_a) * side * far_share * precision
    d_loc = d_far_share_d_loc * inverse_one_minus_far_share - side * hazard_a * precision
    d_far_share_d_log_spread = (b * hazard_b - a * hazard_a) * power * far_share
    d_log_spread = d_far_share_d_log_spread * inverse_one_minus_far_share - power * a * hazard_a
    d2_near_near = (
        precision
        * precision
        * (
            ((far_share * inverse_one_minus_far_share + 1.0) * hazard_a + excess1_a)
            * far_share
            * inverse_one_minus_far_share
            + excess1_a
        )
        * hazard_a
    )
    d2_near_far = (
        precision
        * precision
        * (-far_share * inverse_one_minus_far_share - 1.0)
        * far_share
        * hazard_a
        * hazard_b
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
    )
    d2_far_far = (
        precision
        * precision
        * ((far_share * inverse_one_minus_far_share + 1.0) * hazard_b - excess1_b)
        * far_share
        * hazard_b
        * inverse_one_minus_far_share
    )
    d2_far_loc = (
        (
            (-far_share * inverse_one_minus_far_share - 1.0) * side * d_far_share_d_loc
            + excess1_b * far_share * precision
        )
        * hazard_b
        * precision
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
    has_bounds = (lower == lower) | (upper == upper)
    (value,) = by_regime(
        (y, censoring, lower, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_bounds, (-21.0, -1.0, 0.5, 3.0, 0.25, 0.25)),
        (None, _mixed_nll_variance_code, (-21.0, -1.0, 1.0, 1.0, 0.25, 0.25)),
    )
    return value


def _mixed_nll_variance_bounds(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """Bounds override the code."""
    interval_nll_variance_value = interval_nll_variance(lower, upper, loc, variance)
    return (interval_nll_variance_value,)


def _mixed_nll_variance_code(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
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
    has_bounds = (lower == lower) | (upper == upper)
    (value, d_y, d_lower, d_upper, d_loc, d_variance) = by_regime(
        (y, censoring, lower, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_gradient_bounds, (-21.0, -1.0, 0.5, 3.0, 0.25, 0.25)),
        (None, _mixed_nll_variance_gradient_code, (-21.0, -1.0, 1.0, 1.0, 0.25, 0.25)),
    )
    return value, d_y, d_lower, d_upper, d_loc, d_variance


def _mixed_nll_variance_gradient_bounds(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    (
        interval_nll_variance_value,
        d_interval_nll_variance_d_lower,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
    ) = interval_nll_variance_gradient(lower, upper, loc, variance)
    d_y = full_like(y, 0.0)
    return (
        interval_nll_variance_value,
        d_y,
        d_interval_nll_variance_d_lower,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
    )


def _mixed_nll_variance_gradient_code(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    nll_variance_value, d_nll_variance_d_y, d_nll_variance_d_loc, d_nll_variance_d_variance = (
        nll_variance_gradient(y, censoring, loc, variance)
    )
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    return (
        nll_variance_value,
        d_nll_variance_d_y,
        d_lower,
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
    has_bounds = (lower == lower) | (upper == upper)
    (
        value,
        d_y,
        d_lower,
        d_upper,
        d_loc,
        d_variance,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_variance,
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
    ) = by_regime(
        (y, censoring, lower, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_hessian_bounds, (-21.0, -1.0, 0.5, 3.0, 0.25, 0.25)),
        (None, _mixed_nll_variance_hessian_code, (-21.0, -1.0, 1.0, 1.0, 0.25, 0.25)),
    )
    return (
        value,
        d_y,
        d_lower,
        d_upper,
        d_loc,
        d_variance,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_variance,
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


def _mixed_nll_variance_hessian_bounds(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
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
    ) = interval_nll_variance_hessian(lower, upper, loc, variance)
    d_y = full_like(y, 0.0)
    d2_y_y = full_like(y, 0.0)
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_y_loc = full_like(y, 0.0)
    d2_y_variance = full_like(y, 0.0)
    return (
        interval_nll_variance_value,
        d_y,
        d_interval_nll_variance_d_lower,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_variance,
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
    )


def _mixed_nll_variance_hessian_code(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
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
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_lower_lower = full_like(y, 0.0)
    d2_lower_upper = full_like(y, 0.0)
    d2_lower_loc = full_like(y, 0.0)
    d2_lower_variance = full_like(y, 0.0)
    d2_upper_upper = full_like(y, 0.0)
    d2_upper_loc = full_like(y, 0.0)
    d2_upper_variance = full_like(y, 0.0)
    return (
        nll_variance_value,
        d_nll_variance_d_y,
        d_lower,
        d_upper,
        d_nll_variance_d_loc,
        d_nll_variance_d_variance,
        d2_nll_variance_d_y_d_y,
        d2_y_lower,
        d2_y_upper,
        d2_nll_variance_d_y_d_loc,
        d2_nll_variance_d_y_d_variance,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_variance,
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
    has_bounds = (lower == lower) | (upper == upper)
    (value,) = by_regime(
        (y, censoring, lower, upper, loc, log_spread, power),
        (has_bounds, _mixed_nll_log_spread_bounds, (-21.0, -1.0, 0.5, 3.0, 0.25, -1.5, 0.5)),
        (None, _mixed_nll_log_spread_code, (-21.0, -1.0, 1.0, 1.0, 0.25, -1.5, 0.5)),
    )
    return value


def _mixed_nll_log_spread_bounds(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """Bounds override the code."""
    interval_nll_log_spread_value = interval_nll_log_spread(lower, upper, loc, log_spread, power)
    return (interval_nll_log_spread_value,)


def _mixed_nll_log_spread_code(
    y: Array,
    censoring: Array,
    lower: Array,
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
    has_bounds = (lower == lower) | (upper == upper)
    (value, d_y, d_lower, d_upper, d_loc, d_log_spread) = by_regime(
        (y, censoring, lower, upper, loc, log_spread, power),
        (
            has_bounds,
            _mixed_nll_log_spread_gradient_bounds,
            (-21.0, -1.0, 0.5, 3.0, 0.25, -1.5, 0.5),
        ),
        (None, _mixed_nll_log_spread_gradient_code, (-21.0, -1.0, 1.0, 1.0, 0.25, -1.5, 0.5)),
    )
    return value, d_y, d_lower, d_upper, d_loc, d_log_spread


def _mixed_nll_log_spread_gradient_bounds(
    y: Array,
    censoring: Array,
    lower: Array,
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
    ) = interval_nll_log_spread_gradient(lower, upper, loc, log_spread, power)
    d_y = full_like(y, 0.0)
    return (
        interval_nll_log_spread_value,
        d_y,
        d_interval_nll_log_spread_d_lower,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
    )


def _mixed_nll_log_spread_gradient_code(
    y: Array,
    censoring: Array,
    lower: Array,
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
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    return (
        nll_log_spread_value,
        d_nll_log_spread_d_y,
        d_lower,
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
    has_bounds = (lower == lower) | (upper == upper)
    (
        value,
        d_y,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    ) = by_regime(
        (y, censoring, lower, upper, loc, log_spread, power),
        (
            has_bounds,
            _mixed_nll_log_spread_hessian_bounds,
            (-21.0, -1.0, 0.5, 3.0, 0.25, -1.5, 0.5),
        ),
        (None, _mixed_nll_log_spread_hessian_code, (-21.0, -1.0, 1.0, 1.0, 0.25, -1.5, 0.5)),
    )
    return (
        value,
        d_y,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _mixed_nll_log_spread_hessian_bounds(
    y: Array,
    censoring: Array,
    lower: Array,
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
    ) = interval_nll_log_spread_hessian(lower, upper, loc, log_spread, power)
    d_y = full_like(y, 0.0)
    d2_y_y = full_like(y, 0.0)
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_y_loc = full_like(y, 0.0)
    d2_y_log_spread = full_like(y, 0.0)
    return (
        interval_nll_log_spread_value,
        d_y,
        d_interval_nll_log_spread_d_lower,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_log_spread,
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
    )


def _mixed_nll_log_spread_hessian_code(
    y: Array,
    censoring: Array,
    lower: Array,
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
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_lower_lower = full_like(y, 0.0)
    d2_lower_upper = full_like(y, 0.0)
    d2_lower_loc = full_like(y, 0.0)
    d2_lower_log_spread = full_like(y, 0.0)
    d2_upper_upper = full_like(y, 0.0)
    d2_upper_loc = full_like(y, 0.0)
    d2_upper_log_spread = full_like(y, 0.0)
    return (
        nll_log_spread_value,
        d_nll_log_spread_d_y,
        d_lower,
        d_upper,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
        d2_nll_log_spread_d_y_d_y,
        d2_y_lower,
        d2_y_upper,
        d2_nll_log_spread_d_y_d_loc,
        d2_nll_log_spread_d_y_d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_nll_log_spread_d_loc_d_loc,
        d2_nll_log_spread_d_loc_d_log_spread,
        d2_nll_log_spread_d_log_spread_d_log_spread,
    )


def surprisal(depth: Array, slip: Array) -> Array:
    """−log P(noise > depth), given the rounding error of `depth`."""
    (value,) = by_regime((depth, slip), (None, _surprisal_any, (-2.0, 0.0)))
    return value


def _surprisal_any(depth: Array, slip: Array) -> tuple[Array, ...]:
    """One special function, since Q underflows in one tail and is 1 in the other."""
    _, cumulative_hazard_depth, *_ = tail_4(depth, slip)
    return (cumulative_hazard_depth,)


def surprisal_gradient(depth: Array, slip: Array) -> tuple[Array, ...]:
    """`surprisal` and its derivatives.

    Returns value, d_depth.
    """
    (value, d_depth) = by_regime((depth, slip), (None, _surprisal_gradient_any, (-2.0, 0.0)))
    return value, d_depth


def _surprisal_gradient_any(depth: Array, slip: Array) -> tuple[Array, ...]:
    _, cumulative_hazard_depth, hazard_depth, _ = tail_4(depth, slip)
    return (cumulative_hazard_depth, hazard_depth)


def surprisal_hessian(depth: Array, slip: Array) -> tuple[Array, ...]:
    """`surprisal` and its derivatives.

    Returns value, d_depth, d2_depth_depth.
    """
    (value, d_depth, d2_depth_depth) = by_regime(
        (depth, slip), (None, _surprisal_hessian_any, (-2.0, 0.0))
    )
    return value, d_depth, d2_depth_depth


def _surprisal_hessian_any(depth: Array, slip: Array) -> tuple[Array, ...]:
    _, cumulative_hazard_depth, hazard_depth, excess1_depth = tail_4(depth, slip)
    d2_depth_depth = excess1_depth * hazard_depth
    return (cumulative_hazard_depth, hazard_depth, d2_depth_depth)
