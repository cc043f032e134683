# Generated from derivations/logistic_noise.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .special import exp, exp_moments, log, log1p, logistic
from .support import Array, absolute, by_regime, full_like, inf, nan, nan_unless, sqrt, where


def nll(y: Array, censoring: Array, loc: Array, scale: Array) -> Array:
    """The negative log-likelihood of a report coded 0 (exact), 1 (at least y) or −1."""
    z_offset = y - loc
    z = z_offset / scale
    valid = (z == z) & (scale > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -746.0
    left = censoring < 0.0
    (value,) = by_regime(
        (y, loc, scale),
        (exact, _nll_exact),
        (certain, _nll_certain),
        (left, _nll_left),
        (None, _nll_right),
    )
    return where(valid, value, nan)


def _nll_exact(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The logarithm of the density, which never underflows."""
    log_scale = log(scale)
    z_offset = y - loc
    z = z_offset / scale
    surprisal_z, *_ = logistic(z)
    value = log_scale + surprisal_z
    return (value,)


def _nll_certain(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The excluded tail underflows."""
    value = full_like(y, 0.0)
    return (value,)


def _nll_left(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """From the same exp(−|z|) as the rest."""
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_minus_z, _ = logistic(-z)
    return (softplus_minus_z,)


def _nll_right(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """Accurate in both tails."""
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_z, _ = logistic(z)
    return (softplus_z,)


def nll_gradient(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`nll` and its derivatives.

    Returns value, d_y, d_loc, d_scale.
    """
    z_offset = y - loc
    z = z_offset / scale
    valid = (z == z) & (scale > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -746.0
    left = censoring < 0.0
    (value, d_y, d_loc, d_scale) = by_regime(
        (y, loc, scale),
        (exact, _nll_gradient_exact),
        (certain, _nll_gradient_certain),
        (left, _nll_gradient_left),
        (None, _nll_gradient_right),
    )
    return nan_unless(valid, value, d_y, d_loc, d_scale)


def _nll_gradient_exact(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    log_scale = log(scale)
    z_offset = y - loc
    z = z_offset / scale
    surprisal_z, lean_z, *_ = logistic(z)
    value = log_scale + surprisal_z
    inverse_scale = 1.0 / scale
    d_y = lean_z * inverse_scale
    d_loc = -lean_z * inverse_scale
    d_scale = (1.0 - lean_z * z) * inverse_scale
    return (value, d_y, d_loc, d_scale)


def _nll_gradient_certain(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_y, d_loc, d_scale)


def _nll_gradient_left(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_minus_z, cdf_minus_z = logistic(-z)
    inverse_scale = 1.0 / scale
    d_y = -cdf_minus_z * inverse_scale
    d_loc = cdf_minus_z * inverse_scale
    d_scale = cdf_minus_z * z * inverse_scale
    return (softplus_minus_z, d_y, d_loc, d_scale)


def _nll_gradient_right(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_z, cdf_z = logistic(z)
    inverse_scale = 1.0 / scale
    d_y = cdf_z * inverse_scale
    d_loc = -cdf_z * inverse_scale
    d_scale = -cdf_z * z * inverse_scale
    return (softplus_z, d_y, d_loc, d_scale)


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
    certain = depth < -746.0
    left = censoring < 0.0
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
        (y, loc, scale),
        (exact, _nll_hessian_exact),
        (certain, _nll_hessian_certain),
        (left, _nll_hessian_left),
        (None, _nll_hessian_right),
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


def _nll_hessian_exact(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    log_scale = log(scale)
    z_offset = y - loc
    z = z_offset / scale
    surprisal_z, lean_z, density_z, *_ = logistic(z)
    value = log_scale + surprisal_z
    inverse_scale = 1.0 / scale
    d_y = lean_z * inverse_scale
    d_loc = -lean_z * inverse_scale
    d_scale = (1.0 - lean_z * z) * inverse_scale
    d2_y_y = 2.0 * density_z * inverse_scale * inverse_scale
    d2_y_loc = -2.0 * density_z * inverse_scale * inverse_scale
    d2_y_scale = (-lean_z - 2.0 * density_z * z) * inverse_scale * inverse_scale
    d2_loc_loc = 2.0 * density_z * inverse_scale * inverse_scale
    d2_loc_scale = (2.0 * density_z * z + lean_z) * inverse_scale * inverse_scale
    d2_scale_scale = (
        ((2.0 * lean_z + 2.0 * density_z * z) * z - 1.0) * inverse_scale * inverse_scale
    )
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


def _nll_hessian_certain(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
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


def _nll_hessian_left(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, density_minus_z, softplus_minus_z, cdf_minus_z = logistic(-z)
    inverse_scale = 1.0 / scale
    d_y = -cdf_minus_z * inverse_scale
    d_loc = cdf_minus_z * inverse_scale
    d_scale = cdf_minus_z * z * inverse_scale
    d2_y_y = density_minus_z * inverse_scale * inverse_scale
    d2_y_loc = -density_minus_z * inverse_scale * inverse_scale
    d2_y_scale = (cdf_minus_z - density_minus_z * z) * inverse_scale * inverse_scale
    d2_loc_loc = density_minus_z * inverse_scale * inverse_scale
    d2_loc_scale = (density_minus_z * z - cdf_minus_z) * inverse_scale * inverse_scale
    d2_scale_scale = (density_minus_z * z - 2.0 * cdf_minus_z) * z * inverse_scale * inverse_scale
    return (
        softplus_minus_z,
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


def _nll_hessian_right(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, density_z, softplus_z, cdf_z = logistic(z)
    inverse_scale = 1.0 / scale
    d_y = cdf_z * inverse_scale
    d_loc = -cdf_z * inverse_scale
    d_scale = -cdf_z * z * inverse_scale
    d2_y_y = density_z * inverse_scale * inverse_scale
    d2_y_loc = -density_z * inverse_scale * inverse_scale
    d2_y_scale = (-cdf_z - density_z * z) * inverse_scale * inverse_scale
    d2_loc_loc = density_z * inverse_scale * inverse_scale
    d2_loc_scale = (density_z * z + cdf_z) * inverse_scale * inverse_scale
    d2_scale_scale = (2.0 * cdf_z + density_z * z) * z * inverse_scale * inverse_scale
    return (
        softplus_z,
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
    span = (far - near) * side
    width = span / scale
    narrow = width <= 2.0
    a_offset = near - loc
    a = side * a_offset / scale
    unbounded = a < -746.0
    b_offset = far - loc
    b = side * b_offset / scale
    one_sided = (b > 746.0) & (width > 746.0)
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (exact, _interval_nll_exact),
        (narrow, _interval_nll_narrow),
        (unbounded, _interval_nll_unbounded),
        (one_sided, _interval_nll_one_sided),
        (None, _interval_nll_wide),
    )
    return where(valid, value, nan)


def _interval_nll_exact(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The exact row at the midpoint, so each bound takes half of its derivative."""
    log_scale = log(scale)
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    surprisal_mid, *_ = logistic(side * mid)
    value = log_scale + surprisal_mid
    return (value,)


def _interval_nll_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The width is a factor, and the rest is even in it."""
    a_offset = near - loc
    a = side * a_offset / scale
    surprisal_a, *_ = logistic(a)
    b_offset = far - loc
    b = side * b_offset / scale
    surprisal_b, *_ = logistic(b)
    log_scale = log(scale)
    span = (far - near) * side
    log_span = log(span)
    width = span / scale
    half = 0.5 * width
    average0_half, *_ = exp_moments(half)
    value = 0.5 * surprisal_a + 0.5 * surprisal_b + log_scale - log_span - log(average0_half)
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
    _, _, _, softplus_a, _ = logistic(a)
    return (softplus_a,)


def _interval_nll_wide(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Three positive terms."""
    a_offset = near - loc
    a = side * a_offset / scale
    _, _, _, softplus_a, _ = logistic(a)
    b_offset = far - loc
    b = side * b_offset / scale
    _, _, _, softplus_minus_b, _ = logistic(-b)
    span = (far - near) * side
    width = span / scale
    decay = exp(-width)
    value = softplus_a + softplus_minus_b - log1p(-decay)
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
    span = (far - near) * side
    width = span / scale
    narrow = width <= 2.0
    a_offset = near - loc
    a = side * a_offset / scale
    unbounded = a < -746.0
    b_offset = far - loc
    b = side * b_offset / scale
    one_sided = (b > 746.0) & (width > 746.0)
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (exact, _interval_nll_gradient_exact),
        (narrow, _interval_nll_gradient_narrow),
        (unbounded, _interval_nll_gradient_unbounded),
        (one_sided, _interval_nll_gradient_one_sided),
        (None, _interval_nll_gradient_wide),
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
    log_scale = log(scale)
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    surprisal_mid, lean_mid, *_ = logistic(side * mid)
    value = log_scale + surprisal_mid
    inverse_scale = 1.0 / scale
    d_near = 0.5 * lean_mid * inverse_scale
    d_far = 0.5 * lean_mid * inverse_scale
    d_loc = -lean_mid * inverse_scale
    d_scale = (1.0 - side * lean_mid * mid) * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _interval_nll_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    surprisal_a, lean_a, *_ = logistic(a)
    b_offset = far - loc
    b = side * b_offset / scale
    surprisal_b, lean_b, *_ = logistic(b)
    log_scale = log(scale)
    span = (far - near) * side
    log_span = log(span)
    width = span / scale
    half = 0.5 * width
    average0_half, average1_half, *_ = exp_moments(half)
    value = 0.5 * surprisal_a + 0.5 * surprisal_b + log_scale - log_span - log(average0_half)
    inverse_span = 1.0 / span
    inverse_scale = 1.0 / scale
    inverse_average0_half = 1.0 / average0_half
    d_near = (
        inverse_span + (0.5 * lean_a + 0.5 * average1_half * inverse_average0_half) * inverse_scale
    ) * side
    d_far = (
        (0.5 * lean_b - 0.5 * average1_half * inverse_average0_half) * inverse_scale - inverse_span
    ) * side
    d_loc = (-0.5 * lean_a - 0.5 * lean_b) * side * inverse_scale
    d_scale = (
        average1_half * half * inverse_average0_half + 1.0 - 0.5 * a * lean_a - 0.5 * b * lean_b
    ) * inverse_scale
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
    _, _, _, softplus_a, cdf_a = logistic(a)
    inverse_scale = 1.0 / scale
    d_near = side * cdf_a * inverse_scale
    d_far = full_like(near, 0.0)
    d_loc = -side * cdf_a * inverse_scale
    d_scale = -a * cdf_a * inverse_scale
    return (softplus_a, d_near, d_far, d_loc, d_scale)


def _interval_nll_gradient_wide(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    _, _, _, softplus_a, cdf_a = logistic(a)
    b_offset = far - loc
    b = side * b_offset / scale
    _, _, _, softplus_minus_b, cdf_minus_b = logistic(-b)
    span = (far - near) * side
    width = span / scale
    decay = exp(-width)
    value = softplus_a + softplus_minus_b - log1p(-decay)
    inverse_scale = 1.0 / scale
    one_minus_decay = 1.0 - decay
    inverse_one_minus_decay = 1.0 / one_minus_decay
    d_near = (decay * inverse_one_minus_decay + cdf_a) * side * inverse_scale
    d_far = (-cdf_minus_b - decay * inverse_one_minus_decay) * side * inverse_scale
    d_loc = (cdf_minus_b - cdf_a) * side * inverse_scale
    d_scale = (
        b * cdf_minus_b + decay * width * inverse_one_minus_decay - a * cdf_a
    ) * inverse_scale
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
    span = (far - near) * side
    width = span / scale
    narrow = width <= 2.0
    a_offset = near - loc
    a = side * a_offset / scale
    unbounded = a < -746.0
    b_offset = far - loc
    b = side * b_offset / scale
    one_sided = (b > 746.0) & (width > 746.0)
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
        (None, _interval_nll_hessian_wide),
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
    log_scale = log(scale)
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    surprisal_mid, lean_mid, density_mid, *_ = logistic(side * mid)
    value = log_scale + surprisal_mid
    inverse_scale = 1.0 / scale
    d_near = 0.5 * lean_mid * inverse_scale
    d_far = 0.5 * lean_mid * inverse_scale
    d_loc = -lean_mid * inverse_scale
    d_scale = (1.0 - side * lean_mid * mid) * inverse_scale
    d2_near_near = 0.5 * density_mid * inverse_scale * inverse_scale
    d2_near_far = 0.5 * density_mid * inverse_scale * inverse_scale
    d2_near_loc = -density_mid * inverse_scale * inverse_scale
    d2_near_scale = (-0.5 * lean_mid - side * density_mid * mid) * inverse_scale * inverse_scale
    d2_far_far = 0.5 * density_mid * inverse_scale * inverse_scale
    d2_far_loc = -density_mid * inverse_scale * inverse_scale
    d2_far_scale = (-0.5 * lean_mid - side * density_mid * mid) * inverse_scale * inverse_scale
    d2_loc_loc = 2.0 * density_mid * inverse_scale * inverse_scale
    d2_loc_scale = (2.0 * side * density_mid * mid + lean_mid) * inverse_scale * inverse_scale
    d2_scale_scale = (
        ((2.0 * side * lean_mid + 2.0 * density_mid * mid) * mid - 1.0)
        * inverse_scale
        * inverse_scale
    )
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
    surprisal_a, lean_a, density_a, *_ = logistic(a)
    b_offset = far - loc
    b = side * b_offset / scale
    surprisal_b, lean_b, density_b, *_ = logistic(b)
    log_scale = log(scale)
    span = (far - near) * side
    log_span = log(span)
    width = span / scale
    half = 0.5 * width
    average0_half, average1_half, average2_half, _ = exp_moments(half)
    value = 0.5 * surprisal_a + 0.5 * surprisal_b + log_scale - log_span - log(average0_half)
    inverse_span = 1.0 / span
    inverse_scale = 1.0 / scale
    inverse_average0_half = 1.0 / average0_half
    d_near = (
        inverse_span + (0.5 * lean_a + 0.5 * average1_half * inverse_average0_half) * inverse_scale
    ) * side
    d_far = (
        (0.5 * lean_b - 0.5 * average1_half * inverse_average0_half) * inverse_scale - inverse_span
    ) * side
    d_loc = (-0.5 * lean_a - 0.5 * lean_b) * side * inverse_scale
    d_scale = (
        average1_half * half * inverse_average0_half + 1.0 - 0.5 * a * lean_a - 0.5 * b * lean_b
    ) * inverse_scale
    d2_near_near = (
        inverse_span * inverse_span
        + (
            (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
            * inverse_average0_half
            + density_a
        )
        * inverse_scale
        * inverse_scale
    )
    d2_near_far = (
        0.25 * average2_half - 0.25 * average1_half * average1_half * inverse_average0_half
    ) * inverse_scale * inverse_scale * inverse_average0_half - inverse_span * inverse_span
    d2_near_loc = -density_a * inverse_scale * inverse_scale
    d2_near_scale = (
        (
            (
                (0.5 * average1_half * half * inverse_average0_half - 0.5) * average1_half
                - 0.5 * average2_half * half
            )
            * inverse_average0_half
            - 0.5 * lean_a
            - a * density_a
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_far_far = (
        inverse_span * inverse_span
        + (
            (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
            * inverse_average0_half
            + density_b
        )
        * inverse_scale
        * inverse_scale
    )
    d2_far_loc = -density_b * inverse_scale * inverse_scale
    d2_far_scale = (
        (
            (
                (0.5 - 0.5 * average1_half * half * inverse_average0_half) * average1_half
                + 0.5 * average2_half * half
            )
            * inverse_average0_half
            - 0.5 * lean_b
            - b * density_b
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_loc_loc = (density_a + density_b) * inverse_scale * inverse_scale
    d2_loc_scale = (
        (0.5 * lean_a + 0.5 * lean_b + a * density_a + b * density_b)
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (a * density_a + lean_a) * a
            + (b * density_b + lean_b) * b
            + (
                (average1_half * half * inverse_average0_half - 2.0) * average1_half
                - average2_half * half
            )
            * half
            * inverse_average0_half
            - 1.0
        )
        * inverse_scale
        * inverse_scale
    )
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
    _, _, density_a, softplus_a, cdf_a = logistic(a)
    inverse_scale = 1.0 / scale
    d_near = side * cdf_a * inverse_scale
    d_far = full_like(near, 0.0)
    d_loc = -side * cdf_a * inverse_scale
    d_scale = -a * cdf_a * inverse_scale
    d2_near_near = density_a * inverse_scale * inverse_scale
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = -density_a * inverse_scale * inverse_scale
    d2_near_scale = (-cdf_a - a * density_a) * side * inverse_scale * inverse_scale
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_scale = full_like(near, 0.0)
    d2_loc_loc = density_a * inverse_scale * inverse_scale
    d2_loc_scale = (a * density_a + cdf_a) * side * inverse_scale * inverse_scale
    d2_scale_scale = (2.0 * cdf_a + a * density_a) * a * inverse_scale * inverse_scale
    return (
        softplus_a,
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


def _interval_nll_hessian_wide(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    _, _, density_a, softplus_a, cdf_a = logistic(a)
    b_offset = far - loc
    b = side * b_offset / scale
    _, _, density_minus_b, softplus_minus_b, cdf_minus_b = logistic(-b)
    span = (far - near) * side
    width = span / scale
    decay = exp(-width)
    value = softplus_a + softplus_minus_b - log1p(-decay)
    inverse_scale = 1.0 / scale
    one_minus_decay = 1.0 - decay
    inverse_one_minus_decay = 1.0 / one_minus_decay
    d_near = (decay * inverse_one_minus_decay + cdf_a) * side * inverse_scale
    d_far = (-cdf_minus_b - decay * inverse_one_minus_decay) * side * inverse_scale
    d_loc = (cdf_minus_b - cdf_a) * side * inverse_scale
    d_scale = (
        b * cdf_minus_b + decay * width * inverse_one_minus_decay - a * cdf_a
    ) * inverse_scale
    d2_near_near = (
        ((decay * inverse_one_minus_decay + 1.0) * decay * inverse_one_minus_decay + density_a)
        * inverse_scale
        * inverse_scale
    )
    d2_near_far = (
        (-decay * inverse_one_minus_decay - 1.0)
        * decay
        * inverse_scale
        * inverse_scale
        * inverse_one_minus_decay
    )
    d2_near_loc = -density_a * inverse_scale * inverse_scale
    d2_near_scale = (
        (
            ((decay * inverse_one_minus_decay + 1.0) * width - 1.0)
            * decay
            * inverse_one_minus_decay
            - cdf_a
            - a * density_a
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_far_far = (
        (
            (decay * inverse_one_minus_decay + 1.0) * decay * inverse_one_minus_decay
            + density_minus_b
        )
        * inverse_scale
        * inverse_scale
    )
    d2_far_loc = -density_minus_b * inverse_scale * inverse_scale
    d2_far_scale = (
        (
            ((-decay * inverse_one_minus_decay - 1.0) * width + 1.0)
            * decay
            * inverse_one_minus_decay
            + cdf_minus_b
            - b * density_minus_b
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_loc_loc = (density_a + density_minus_b) * inverse_scale * inverse_scale
    d2_loc_scale = (
        (a * density_a + b * density_minus_b + cdf_a - cdf_minus_b)
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (b * density_minus_b - 2.0 * cdf_minus_b) * b
            + (2.0 * cdf_a + a * density_a) * a
            + ((decay * inverse_one_minus_decay + 1.0) * width - 2.0)
            * decay
            * width
            * inverse_one_minus_decay
        )
        * inverse_scale
        * inverse_scale
    )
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
    z_offset = y - loc
    z = precision * z_offset
    valid = (z == z) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    depth = censoring * z
    certain = depth < -746.0
    left = censoring < 0.0
    (value,) = by_regime(
        (y, loc, log_spread, power),
        (exact, _nll_log_spread_exact),
        (certain, _nll_log_spread_certain),
        (left, _nll_log_spread_left),
        (None, _nll_log_spread_right),
    )
    return where(valid, value, nan)


def _nll_log_spread_exact(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The logarithm of the density, which never underflows."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    surprisal_z, *_ = logistic(z)
    value = log_scale + surprisal_z
    return (value,)


def _nll_log_spread_certain(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The excluded tail underflows."""
    value = full_like(y, 0.0)
    return (value,)


def _nll_log_spread_left(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """From the same exp(−|z|) as the rest."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_minus_z, _ = logistic(-z)
    return (softplus_minus_z,)


def _nll_log_spread_right(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Accurate in both tails."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_z, _ = logistic(z)
    return (softplus_z,)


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
    certain = depth < -746.0
    left = censoring < 0.0
    (value, d_y, d_loc, d_log_spread) = by_regime(
        (y, loc, log_spread, power),
        (exact, _nll_log_spread_gradient_exact),
        (certain, _nll_log_spread_gradient_certain),
        (left, _nll_log_spread_gradient_left),
        (None, _nll_log_spread_gradient_right),
    )
    return nan_unless(valid, value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_exact(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    surprisal_z, lean_z, *_ = logistic(z)
    value = log_scale + surprisal_z
    d_y = lean_z * precision
    d_loc = -lean_z * precision
    d_log_spread = (1.0 - lean_z * z) * power
    return (value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_certain(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_log_spread = full_like(y, 0.0)
    return (value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_left(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_minus_z, cdf_minus_z = logistic(-z)
    d_y = -cdf_minus_z * precision
    d_loc = cdf_minus_z * precision
    d_log_spread = power * cdf_minus_z * z
    return (softplus_minus_z, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_right(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_z, cdf_z = logistic(z)
    d_y = cdf_z * precision
    d_loc = -cdf_z * precision
    d_log_spread = -power * cdf_z * z
    return (softplus_z, d_y, d_loc, d_log_spread)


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
    certain = depth < -746.0
    left = censoring < 0.0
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
        (y, loc, log_spread, power),
        (exact, _nll_log_spread_hessian_exact),
        (certain, _nll_log_spread_hessian_certain),
        (left, _nll_log_spread_hessian_left),
        (None, _nll_log_spread_hessian_right),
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
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    surprisal_z, lean_z, density_z, *_ = logistic(z)
    value = log_scale + surprisal_z
    d_y = lean_z * precision
    d_loc = -lean_z * precision
    d_log_spread = (1.0 - lean_z * z) * power
    d2_y_y = 2.0 * precision * precision * density_z
    d2_y_loc = -2.0 * precision * precision * density_z
    d2_y_log_spread = (-lean_z - 2.0 * density_z * z) * power * precision
    d2_loc_loc = 2.0 * precision * precision * density_z
    d2_loc_log_spread = (2.0 * density_z * z + lean_z) * power * precision
    d2_log_spread_log_spread = power * power * (2.0 * density_z * z + lean_z) * z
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
    y: Array, loc: Array, log_spread: Array, power: Array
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


def _nll_log_spread_hessian_left(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, density_minus_z, softplus_minus_z, cdf_minus_z = logistic(-z)
    d_y = -cdf_minus_z * precision
    d_loc = cdf_minus_z * precision
    d_log_spread = power * cdf_minus_z * z
    d2_y_y = precision * precision * density_minus_z
    d2_y_loc = -precision * precision * density_minus_z
    d2_y_log_spread = (cdf_minus_z - density_minus_z * z) * power * precision
    d2_loc_loc = precision * precision * density_minus_z
    d2_loc_log_spread = (density_minus_z * z - cdf_minus_z) * power * precision
    d2_log_spread_log_spread = power * power * (density_minus_z * z - cdf_minus_z) * z
    return (
        softplus_minus_z,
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


def _nll_log_spread_hessian_right(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, density_z, softplus_z, cdf_z = logistic(z)
    d_y = cdf_z * precision
    d_loc = -cdf_z * precision
    d_log_spread = -power * cdf_z * z
    d2_y_y = precision * precision * density_z
    d2_y_loc = -precision * precision * density_z
    d2_y_log_spread = (-cdf_z - density_z * z) * power * precision
    d2_loc_loc = precision * precision * density_z
    d2_loc_log_spread = (density_z * z + cdf_z) * power * precision
    d2_log_spread_log_spread = power * power * (density_z * z + cdf_z) * z
    return (
        softplus_z,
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
    log_scale = log_spread * power
    precision = exp(-log_scale)
    span = (far - near) * side
    width = precision * span
    narrow = width <= 2.0
    a_offset = near - loc
    a = side * a_offset * precision
    unbounded = a < -746.0
    b_offset = far - loc
    b = side * b_offset * precision
    one_sided = (b > 746.0) & (width > 746.0)
    (value,) = by_regime(
        (near, far, side, loc, log_spread, power),
        (exact, _interval_nll_log_spread_exact),
        (narrow, _interval_nll_log_spread_narrow),
        (unbounded, _interval_nll_log_spread_unbounded),
        (one_sided, _interval_nll_log_spread_one_sided),
        (None, _interval_nll_log_spread_wide),
    )
    return where(valid, value, nan)


def _interval_nll_log_spread_exact(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The exact row at the midpoint, so each bound takes half of its derivative."""
    log_scale = log_spread * power
    a_offset = near - loc
    precision = exp(-log_scale)
    a = side * a_offset * precision
    b_offset = far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    surprisal_mid, *_ = logistic(side * mid)
    value = log_scale + surprisal_mid
    return (value,)


def _interval_nll_log_spread_narrow(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The width is a factor, and the rest is even in it."""
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    surprisal_a, *_ = logistic(a)
    b_offset = far - loc
    b = side * b_offset * precision
    surprisal_b, *_ = logistic(b)
    span = (far - near) * side
    log_span = log(span)
    width = precision * span
    half = 0.5 * width
    average0_half, *_ = exp_moments(half)
    value = 0.5 * surprisal_a + 0.5 * surprisal_b + log_scale - log_span - log(average0_half)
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
    _, _, _, softplus_a, _ = logistic(a)
    return (softplus_a,)


def _interval_nll_log_spread_wide(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Three positive terms."""
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, _, _, softplus_a, _ = logistic(a)
    b_offset = far - loc
    b = side * b_offset * precision
    _, _, _, softplus_minus_b, _ = logistic(-b)
    span = (far - near) * side
    width = precision * span
    decay = exp(-width)
    value = softplus_a + softplus_minus_b - log1p(-decay)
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
    log_scale = log_spread * power
    precision = exp(-log_scale)
    span = (far - near) * side
    width = precision * span
    narrow = width <= 2.0
    a_offset = near - loc
    a = side * a_offset * precision
    unbounded = a < -746.0
    b_offset = far - loc
    b = side * b_offset * precision
    one_sided = (b > 746.0) & (width > 746.0)
    (value, d_near, d_far, d_loc, d_log_spread) = by_regime(
        (near, far, side, loc, log_spread, power),
        (exact, _interval_nll_log_spread_gradient_exact),
        (narrow, _interval_nll_log_spread_gradient_narrow),
        (unbounded, _interval_nll_log_spread_gradient_unbounded),
        (one_sided, _interval_nll_log_spread_gradient_one_sided),
        (None, _interval_nll_log_spread_gradient_wide),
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
    log_scale = log_spread * power
    a_offset = near - loc
    precision = exp(-log_scale)
    a = side * a_offset * precision
    b_offset = far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    surprisal_mid, lean_mid, *_ = logistic(side * mid)
    value = log_scale + surprisal_mid
    d_near = 0.5 * lean_mid * precision
    d_far = 0.5 * lean_mid * precision
    d_loc = -lean_mid * precision
    d_log_spread = (1.0 - side * lean_mid * mid) * power
    return (value, d_near, d_far, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    surprisal_a, lean_a, *_ = logistic(a)
    b_offset = far - loc
    b = side * b_offset * precision
    surprisal_b, lean_b, *_ = logistic(b)
    span = (far - near) * side
    log_span = log(span)
    width = precision * span
    half = 0.5 * width
    average0_half, average1_half, *_ = exp_moments(half)
    value = 0.5 * surprisal_a + 0.5 * surprisal_b + log_scale - log_span - log(average0_half)
    inverse_span = 1.0 / span
    inverse_average0_half = 1.0 / average0_half
    d_near = (
        inverse_span + (0.5 * lean_a + 0.5 * average1_half * inverse_average0_half) * precision
    ) * side
    d_far = (
        (0.5 * lean_b - 0.5 * average1_half * inverse_average0_half) * precision - inverse_span
    ) * side
    d_loc = (-0.5 * lean_a - 0.5 * lean_b) * side * precision
    d_log_spread = (
        average1_half * half * inverse_average0_half + 1.0 - 0.5 * a * lean_a - 0.5 * b * lean_b
    ) * power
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
    _, _, _, softplus_a, cdf_a = logistic(a)
    d_near = side * cdf_a * precision
    d_far = full_like(near, 0.0)
    d_loc = -side * cdf_a * precision
    d_log_spread = -power * a * cdf_a
    return (softplus_a, d_near, d_far, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_wide(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, _, _, softplus_a, cdf_a = logistic(a)
    b_offset = far - loc
    b = side * b_offset * precision
    _, _, _, softplus_minus_b, cdf_minus_b = logistic(-b)
    span = (far - near) * side
    width = precision * span
    decay = exp(-width)
    value = softplus_a + softplus_minus_b - log1p(-decay)
    one_minus_decay = 1.0 - decay
    inverse_one_minus_decay = 1.0 / one_minus_decay
    d_near = (decay * inverse_one_minus_decay + cdf_a) * side * precision
    d_far = (-cdf_minus_b - decay * inverse_one_minus_decay) * side * precision
    d_loc = (cdf_minus_b - cdf_a) * side * precision
    d_log_spread = (b * cdf_minus_b + decay * width * inverse_one_minus_decay - a * cdf_a) * power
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
    log_scale = log_spread * power
    precision = exp(-log_scale)
    span = (far - near) * side
    width = precision * span
    narrow = width <= 2.0
    a_offset = near - loc
    a = side * a_offset * precision
    unbounded = a < -746.0
    b_offset = far - loc
    b = side * b_offset * precision
    one_sided = (b > 746.0) & (width > 746.0)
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
        (None, _interval_nll_log_spread_hessian_wide),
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
    log_scale = log_spread * power
    a_offset = near - loc
    precision = exp(-log_scale)
    a = side * a_offset * precision
    b_offset = far - loc
    b = side * b_offset * precision
    mid = 0.5 * a + 0.5 * b
    surprisal_mid, lean_mid, density_mid, *_ = logistic(side * mid)
    value = log_scale + surprisal_mid
    d_near = 0.5 * lean_mid * precision
    d_far = 0.5 * lean_mid * precision
    d_loc = -lean_mid * precision
    d_log_spread = (1.0 - side * lean_mid * mid) * power
    d2_near_near = 0.5 * precision * precision * density_mid
    d2_near_far = 0.5 * precision * precision * density_mid
    d2_near_loc = -precision * precision * density_mid
    d2_near_log_spread = (-0.5 * lean_mid - side * density_mid * mid) * power * precision
    d2_far_far = 0.5 * precision * precision * density_mid
    d2_far_loc = -precision * precision * density_mid
    d2_far_log_spread = (-0.5 * lean_mid - side * density_mid * mid) * power * precision
    d2_loc_loc = 2.0 * precision * precision * density_mid
    d2_loc_log_spread = (2.0 * side * density_mid * mid + lean_mid) * power * precision
    d2_log_spread_log_spread = power * power * (side * lean_mid + 2.0 * density_mid * mid) * mid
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
    surprisal_a, lean_a, density_a, *_ = logistic(a)
    b_offset = far - loc
    b = side * b_offset * precision
    surprisal_b, lean_b, density_b, *_ = logistic(b)
    span = (far - near) * side
    log_span = log(span)
    width = precision * span
    half = 0.5 * width
    average0_half, average1_half, average2_half, _ = exp_moments(half)
    value = 0.5 * surprisal_a + 0.5 * surprisal_b + log_scale - log_span - log(average0_half)
    inverse_span = 1.0 / span
    inverse_average0_half = 1.0 / average0_half
    d_near = (
        inverse_span + (0.5 * lean_a + 0.5 * average1_half * inverse_average0_half) * precision
    ) * side
    d_far = (
        (0.5 * lean_b - 0.5 * average1_half * inverse_average0_half) * precision - inverse_span
    ) * side
    d_loc = (-0.5 * lean_a - 0.5 * lean_b) * side * precision
    d_log_spread = (
        average1_half * half * inverse_average0_half + 1.0 - 0.5 * a * lean_a - 0.5 * b * lean_b
    ) * power
    d2_near_near = inverse_span * inverse_span + precision * precision * (
        (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
        * inverse_average0_half
        + density_a
    )
    d2_near_far = (
        precision
        * precision
        * (0.25 * average2_half - 0.25 * average1_half * average1_half * inverse_average0_half)
        * inverse_average0_half
        - inverse_span * inverse_span
    )
    d2_near_loc = -precision * precision * density_a
    d2_near_log_spread = (
        (
            (
                (0.5 * average1_half * half * inverse_average0_half - 0.5) * average1_half
                - 0.5 * average2_half * half
            )
            * inverse_average0_half
            - 0.5 * lean_a
            - a * density_a
        )
        * side
        * power
        * precision
    )
    d2_far_far = inverse_span * inverse_span + precision * precision * (
        (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
        * inverse_average0_half
        + density_b
    )
    d2_far_loc = -precision * precision * density_b
    d2_far_log_spread = (
        (
            (
                (0.5 - 0.5 * average1_half * half * inverse_average0_half) * average1_half
                + 0.5 * average2_half * half
            )
            * inverse_average0_half
            - 0.5 * lean_b
            - b * density_b
        )
        * side
        * power
        * precision
    )
    d2_loc_loc = precision * precision * (density_a + density_b)
    d2_loc_log_spread = (
        (0.5 * lean_a + 0.5 * lean_b + a * density_a + b * density_b) * side * power * precision
    )
    d2_log_spread_log_spread = (
        power
        * power
        * (
            (0.5 * lean_a + a * density_a) * a
            + (0.5 * lean_b + b * density_b) * b
            + (
                (average1_half * half * inverse_average0_half - 1.0) * average1_half
                - average2_half * half
            )
            * half
            * inverse_average0_half
        )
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
    _, _, density_a, softplus_a, cdf_a = logistic(a)
    d_near = side * cdf_a * precision
    d_far = full_like(near, 0.0)
    d_loc = -side * cdf_a * precision
    d_log_spread = -power * a * cdf_a
    d2_near_near = precision * precision * density_a
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = -precision * precision * density_a
    d2_near_log_spread = (-cdf_a - a * density_a) * side * power * precision
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_log_spread = full_like(near, 0.0)
    d2_loc_loc = precision * precision * density_a
    d2_loc_log_spread = (a * density_a + cdf_a) * side * power * precision
    d2_log_spread_log_spread = power * power * (a * density_a + cdf_a) * a
    return (
        softplus_a,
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


def _interval_nll_log_spread_hessian_wide(
    near: Array, far: Array, side: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = side * a_offset * precision
    _, _, density_a, softplus_a, cdf_a = logistic(a)
    b_offset = far - loc
    b = side * b_offset * precision
    _, _, density_minus_b, softplus_minus_b, cdf_minus_b = logistic(-b)
    span = (far - near) * side
    width = precision * span
    decay = exp(-width)
    value = softplus_a + softplus_minus_b - log1p(-decay)
    one_minus_decay = 1.0 - decay
    inverse_one_minus_decay = 1.0 / one_minus_decay
    d_near = (decay * inverse_one_minus_decay + cdf_a) * side * precision
    d_far = (-cdf_minus_b - decay * inverse_one_minus_decay) * side * precision
    d_loc = (cdf_minus_b - cdf_a) * side * precision
    d_log_spread = (b * cdf_minus_b + decay * width * inverse_one_minus_decay - a * cdf_a) * power
    d2_near_near = (
        precision
        * precision
        * ((decay * inverse_one_minus_decay + 1.0) * decay * inverse_one_minus_decay + density_a)
    )
    d2_near_far = (
        precision
        * precision
        * (-decay * inverse_one_minus_decay - 1.0)
        * decay
        * inverse_one_minus_decay
    )
    d2_near_loc = -precision * precision * density_a
    d2_near_log_spread = (
        (
            ((decay * inverse_one_minus_decay + 1.0) * width - 1.0)
            * decay
            * inverse_one_minus_decay
            - cdf_a
            - a * density_a
        )
        * side
        * power
        * precision
    )
    d2_far_far = (
        precision
        * precision
        * (
            (decay * inverse_one_minus_decay + 1.0) * decay * inverse_one_minus_decay
            + density_minus_b
        )
    )
    d2_far_loc = -precision * precision * density_minus_b
    d2_far_log_spread = (
        (
            ((-decay * inverse_one_minus_decay - 1.0) * width + 1.0)
            * decay
            * inverse_one_minus_decay
            + cdf_minus_b
            - b * density_minus_b
        )
        * side
        * power
        * precision
    )
    d2_loc_loc = precision * precision * (density_a + density_minus_b)
    d2_loc_log_spread = (
        (a * density_a + b * density_minus_b + cdf_a - cdf_minus_b) * side * power * precision
    )
    d2_log_spread_log_spread = (
        power
        * power
        * (
            (b * density_minus_b - cdf_minus_b) * b
            + (a * density_a + cdf_a) * a
            + ((decay * inverse_one_minus_decay + 1.0) * width - 1.0)
            * decay
            * width
            * inverse_one_minus_decay
        )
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


def mixed_nll_variance(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> Array:
    """`interval_nll_variance`, or `nll_variance` for a row whose bounds are both NaN."""
    has_bounds = (lower == lower) | (upper == upper)
    (value,) = by_regime(
        (y, censoring, lower, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_bounds),
        (None, _mixed_nll_variance_code),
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
        (has_bounds, _mixed_nll_variance_gradient_bounds),
        (None, _mixed_nll_variance_gradient_code),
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
        (has_bounds, _mixed_nll_variance_hessian_bounds),
        (None, _mixed_nll_variance_hessian_code),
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
        (has_bounds, _mixed_nll_log_spread_bounds),
        (None, _mixed_nll_log_spread_code),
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
        (has_bounds, _mixed_nll_log_spread_gradient_bounds),
        (None, _mixed_nll_log_spread_gradient_code),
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
        (has_bounds, _mixed_nll_log_spread_hessian_bounds),
        (None, _mixed_nll_log_spread_hessian_code),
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
