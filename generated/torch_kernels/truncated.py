# Generated from derivations/moments.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .special import long_window_moments_5, slip, tail_4, tail_6, window_moments_3, window_moments_5
from .support import Array, absolute, by_regime, exp, full_like, nan, nan_unless, where


def truncated_mean(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The mean of the latent value, given that it is between the bounds."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    a_offset = near - loc
    a = side * a_offset / scale
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (narrow, _truncated_mean_narrow, (0.0, 0.5, 1.0, 0.25, 0.5)),
        (unbounded, _truncated_mean_unbounded, (-20.0, 21.0, 1.0, 0.25, 0.5)),
        (open_tail, _truncated_mean_open_tail, (-1.75, -20.0, -1.0, 0.25, 0.5)),
        (in_tail, _truncated_mean_tail, (-1.75, -2.0, -1.0, 0.25, 0.5)),
        (open_centre, _truncated_mean_open_centre, (0.5, -20.0, -1.0, 0.25, 0.5)),
        (None, _truncated_mean_centre, (0.5, -2.0, -1.0, 0.25, 0.5)),
    )
    return where(valid, value, nan)


def _truncated_mean_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    half = 0.5 * width
    moment0_mid, moment1_mid, _ = window_moments_3(mid, half)
    inner_mean = moment1_mid / moment0_mid
    middle = 0.5 * far + 0.5 * near
    value = 0.5 * side * inner_mean * span + middle
    return (value,)


def _truncated_mean_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    inner_mean = 0.0
    value = side * scale * inner_mean + loc
    return (value,)


def _truncated_mean_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, _, _, excess1_a = tail_4(a, side * a_slip)
    value = side * scale * excess1_a + near
    return (value,)


def _truncated_mean_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    _, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    mass = 1.0 - far_share
    inner_mean = ((-excess1_b - width) * far_share + excess1_a) / mass
    value = side * scale * inner_mean + near
    return (value,)


def _truncated_mean_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a = tail_4(-a, -side * a_slip)
    mass = 1.0 - survival_minus_a
    inner_mean = (excess1_minus_a - a) * survival_minus_a / mass
    value = side * scale * inner_mean + loc
    return (value,)


def _truncated_mean_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, _, excess1_b = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a = tail_4(-a, -side * a_slip)
    mass = 1.0 - survival_b - survival_minus_a
    inner_mean = ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) / mass
    value = side * scale * inner_mean + loc
    return (value,)


def truncated_mean_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`truncated_mean` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    a_offset = near - loc
    a = side * a_offset / scale
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (narrow, _truncated_mean_gradient_narrow, (0.0, 0.5, 1.0, 0.25, 0.5)),
        (unbounded, _truncated_mean_gradient_unbounded, (-20.0, 21.0, 1.0, 0.25, 0.5)),
        (open_tail, _truncated_mean_gradient_open_tail, (-1.75, -20.0, -1.0, 0.25, 0.5)),
        (in_tail, _truncated_mean_gradient_tail, (-1.75, -2.0, -1.0, 0.25, 0.5)),
        (open_centre, _truncated_mean_gradient_open_centre, (0.5, -20.0, -1.0, 0.25, 0.5)),
        (None, _truncated_mean_gradient_centre, (0.5, -2.0, -1.0, 0.25, 0.5)),
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
    )


def _truncated_mean_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, _ = window_moments_5(mid, half)
    inner_mean = moment1_mid / moment0_mid
    middle = 0.5 * far + 0.5 * near
    value = 0.5 * side * inner_mean * span + middle
    inverse_scale = 1.0 / scale
    inverse_moment0_mid = 1.0 / moment0_mid
    d_inner_mean_d_near = (
        (
            (0.5 * moment2_mid - 0.5 * inner_mean * moment1_mid) * mid
            + (
                0.5 * moment3_mid
                + (-0.5 * inner_mean - 0.5) * moment2_mid
                + 0.5 * inner_mean * moment1_mid
            )
            * half
        )
        * side
        * inverse_scale
        * inverse_moment0_mid
    )
    d_near = 0.5 * side * d_inner_mean_d_near * span + 0.5 - 0.5 * inner_mean
    d_inner_mean_d_far = (
        (
            (0.5 * inner_mean * moment1_mid - 0.5 * moment2_mid) * mid
            + (
                (0.5 * inner_mean - 0.5) * moment2_mid
                + 0.5 * inner_mean * moment1_mid
                - 0.5 * moment3_mid
            )
            * half
        )
        * side
        * inverse_scale
        * inverse_moment0_mid
    )
    d_far = 0.5 * inner_mean + 0.5 * side * d_inner_mean_d_far * span + 0.5
    d_inner_mean_d_loc = (
        (moment2_mid - inner_mean * moment1_mid) * side * half * inverse_scale * inverse_moment0_mid
    )
    d_loc = 0.5 * side * d_inner_mean_d_loc * span
    d_inner_mean_d_scale = (
        (
            (2.0 * moment2_mid - 2.0 * inner_mean * moment1_mid) * mid
            + (moment3_mid - inner_mean * moment2_mid) * half
        )
        * half
        * inverse_scale
        * inverse_moment0_mid
    )
    d_scale = 0.5 * side * d_inner_mean_d_scale * span
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_mean_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    inner_mean = 0.0
    value = side * scale * inner_mean + loc
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 1.0)
    d_scale = side * inner_mean
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_mean_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, _, _, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    value = side * scale * excess1_a + near
    inverse_scale = 1.0 / scale
    d_inner_mean_d_near = (excess1_a - excess2_a) * side * excess1_a * inverse_scale
    d_near = side * scale * d_inner_mean_d_near + 1.0
    d_far = full_like(near, 0.0)
    d_inner_mean_d_loc = (excess2_a - excess1_a) * side * excess1_a * inverse_scale
    d_loc = side * scale * d_inner_mean_d_loc
    d_inner_mean_d_scale = (excess2_a - excess1_a) * a * excess1_a * inverse_scale
    d_scale = (scale * d_inner_mean_d_scale + excess1_a) * side
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_mean_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    _, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    mass = 1.0 - far_share
    inner_mean = ((-excess1_b - width) * far_share + excess1_a) / mass
    value = side * scale * inner_mean + near
    inverse_mass = 1.0 / mass
    inverse_hazard_b = 1.0 / hazard_b
    inverse_scale = 1.0 / scale
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_inner_mean_d_near = (
        (((-excess1_b - width) * far_share + excess1_a) * inverse_mass - excess1_b - width)
        * d_far_share_d_near
        + ((excess1_a - excess2_a) * excess1_a + far_share) * side * inverse_scale
    ) * inverse_mass
    d_near = side * scale * d_inner_mean_d_near + 1.0
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_inner_mean_d_far = (
        (((-excess1_b - width) * far_share + excess1_a) * inverse_mass - excess1_b - width)
        * d_far_share_d_far
        + ((excess2_b - excess1_b) * excess1_b - 1.0) * side * far_share * inverse_scale
    ) * inverse_mass
    d_far = side * scale * d_inner_mean_d_far
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_inner_mean_d_loc = (
        (((-excess1_b - width) * far_share + excess1_a) * inverse_mass - excess1_b - width)
        * d_far_share_d_loc
        + ((excess2_a - excess1_a) * excess1_a + (excess1_b - excess2_b) * excess1_b * far_share)
        * side
        * inverse_scale
    ) * inverse_mass
    d_loc = side * scale * d_inner_mean_d_loc
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_inner_mean_d_scale = (
        (
            ((excess1_b - excess2_b) * b * excess1_b + width) * far_share
            + (excess2_a - excess1_a) * a * excess1_a
        )
        * inverse_scale
        + (((-excess1_b - width) * far_share + excess1_a) * inverse_mass - excess1_b - width)
        * d_far_share_d_scale
    ) * inverse_mass
    d_scale = (scale * d_inner_mean_d_scale + inner_mean) * side
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_mean_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    mass = 1.0 - survival_minus_a
    inner_mean = (excess1_minus_a - a) * survival_minus_a / mass
    value = side * scale * inner_mean + loc
    inverse_scale = 1.0 / scale
    inverse_mass = 1.0 / mass
    d_inner_mean_d_near = (
        (
            (
                (survival_minus_a * inverse_mass + 1.0) * hazard_minus_a
                + excess2_minus_a
                - excess1_minus_a
            )
            * excess1_minus_a
            + (-survival_minus_a * inverse_mass - 1.0) * a * hazard_minus_a
            - 1.0
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_near = side * scale * d_inner_mean_d_near
    d_far = full_like(near, 0.0)
    d_inner_mean_d_loc = (
        (
            (
                (-survival_minus_a * inverse_mass - 1.0) * hazard_minus_a
                + excess1_minus_a
                - excess2_minus_a
            )
            * excess1_minus_a
            + (survival_minus_a * inverse_mass + 1.0) * a * hazard_minus_a
            + 1.0
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_loc = side * scale * d_inner_mean_d_loc + 1.0
    d_inner_mean_d_scale = (
        (
            (
                (-survival_minus_a * inverse_mass - 1.0) * hazard_minus_a
                + excess1_minus_a
                - excess2_minus_a
            )
            * excess1_minus_a
            + (survival_minus_a * inverse_mass + 1.0) * a * hazard_minus_a
            + 1.0
        )
        * a
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_scale = (scale * d_inner_mean_d_scale + inner_mean) * side
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_mean_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    mass = 1.0 - survival_b - survival_minus_a
    inner_mean = ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) / mass
    value = side * scale * inner_mean + loc
    inverse_scale = 1.0 / scale
    inverse_mass = 1.0 / mass
    d_inner_mean_d_near = (
        (
            (excess2_minus_a - excess1_minus_a) * excess1_minus_a
            + (
                ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b)
                * inverse_mass
                + excess1_minus_a
                - a
            )
            * hazard_minus_a
            - 1.0
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_near = side * scale * d_inner_mean_d_near
    d_inner_mean_d_far = (
        (
            (excess2_b - excess1_b) * excess1_b
            + (
                ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b)
                * inverse_mass
                + b
                + excess1_b
            )
            * hazard_b
            - 1.0
        )
        * side
        * survival_b
        * inverse_scale
        * inverse_mass
    )
    d_far = side * scale * d_inner_mean_d_far
    d_mass_d_loc = (
        (hazard_minus_a * survival_minus_a - hazard_b * survival_b) * side * inverse_scale
    )
    d_inner_mean_d_loc = (
        (
            ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b) * survival_b
            + (
                (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                + a * hazard_minus_a
                + 1.0
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
        + ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b)
        * d_mass_d_loc
        * inverse_mass
    ) * inverse_mass
    d_loc = side * scale * d_inner_mean_d_loc + 1.0
    d_mass_d_scale = (
        a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b
    ) * inverse_scale
    d_inner_mean_d_scale = (
        (
            ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b) * b * survival_b
            + (
                (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                + a * hazard_minus_a
                + 1.0
            )
            * a
            * survival_minus_a
        )
        * inverse_scale
        + ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b)
        * d_mass_d_scale
        * inverse_mass
    ) * inverse_mass
    d_scale = (scale * d_inner_mean_d_scale + inner_mean) * side
    return (value, d_near, d_far, d_loc, d_scale)


def truncated_variance(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The variance of the latent value, given that it is between the bounds."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 4.0
    a_offset = near - loc
    a = side * a_offset / scale
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (narrow, _truncated_variance_narrow, (-1.75, -2.0, -1.0, 0.25, 0.5)),
        (unbounded, _truncated_variance_unbounded, (-20.0, 21.0, 1.0, 0.25, 0.5)),
        (open_tail, _truncated_variance_open_tail, (-1.75, -20.0, -1.0, 0.25, 0.5)),
        (in_tail, _truncated_variance_tail, (1.0, 3.0, 1.0, 0.25, 0.5)),
        (open_centre, _truncated_variance_open_centre, (0.5, -20.0, -1.0, 0.25, 0.5)),
        (None, _truncated_variance_centre, (0.5, -2.0, -1.0, 0.25, 0.5)),
    )
    return where(valid, value, nan)


def _truncated_variance_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    span = (far - near) * side
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    width = span / scale
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, *_ = long_window_moments_5(mid, half)
    inner_mean = moment1_mid / moment0_mid
    inner_variance = moment2_mid / moment0_mid - inner_mean * inner_mean
    stretched = 0.5 * inner_variance * span
    value = 0.5 * span * stretched
    return (value,)


def _truncated_variance_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    inner_mean = 0.0
    inner_variance = 1.0 - inner_mean * inner_mean
    stretched = scale * inner_variance
    value = scale * stretched
    return (value,)


def _truncated_variance_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, _, _, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    inner_variance = excess1_a * excess2_a - excess1_a * excess1_a
    stretched = scale * inner_variance
    value = scale * stretched
    return (value,)


def _truncated_variance_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    _, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    mass = 1.0 - far_share
    inner_mean = ((-excess1_b - width) * far_share + excess1_a) / mass
    inner_variance = (
        ((-width - 2.0 * excess1_b) * width - excess1_b * excess2_b) * far_share
        + excess1_a * excess2_a
    ) / mass - inner_mean * inner_mean
    stretched = scale * inner_variance
    value = scale * stretched
    return (value,)


def _truncated_variance_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, _ = tail_6(-a, -side * a_slip)
    mass = 1.0 - survival_minus_a
    inner_mean = (excess1_minus_a - a) * survival_minus_a / mass
    inner_variance = (
        ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a) * survival_minus_a
        + 1.0
    ) / mass - inner_mean * inner_mean
    stretched = scale * inner_variance
    value = scale * stretched
    return (value,)


def _truncated_variance_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, _, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, _ = tail_6(-a, -side * a_slip)
    mass = 1.0 - survival_b - survival_minus_a
    inner_mean = ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) / mass
    inner_variance = (
        ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a) * survival_minus_a
        + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
        + 1.0
    ) / mass - inner_mean * inner_mean
    stretched = scale * inner_variance
    value = scale * stretched
    return (value,)


def truncated_variance_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`truncated_variance` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 4.0
    a_offset = near - loc
    a = side * a_offset / scale
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (narrow, _truncated_variance_gradient_narrow, (-1.75, -2.0, -1.0, 0.25, 0.5)),
        (unbounded, _truncated_variance_gradient_unbounded, (-20.0, 21.0, 1.0, 0.25, 0.5)),
        (open_tail, _truncated_variance_gradient_open_tail, (-1.75, -20.0, -1.0, 0.25, 0.5)),
        (in_tail, _truncated_variance_gradient_tail, (1.0, 3.0, 1.0, 0.25, 0.5)),
        (open_centre, _truncated_variance_gradient_open_centre, (0.5, -20.0, -1.0, 0.25, 0.5)),
        (None, _truncated_variance_gradient_centre, (0.5, -2.0, -1.0, 0.25, 0.5)),
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
    )


def _truncated_variance_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    span = (far - near) * side
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    width = span / scale
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = long_window_moments_5(
        mid, half
    )
    inner_mean = moment1_mid / moment0_mid
    inner_variance = moment2_mid / moment0_mid - inner_mean * inner_mean
    stretched = 0.5 * inner_variance * span
    value = 0.5 * span * stretched
    inverse_scale = 1.0 / scale
    inverse_moment0_mid = 1.0 / moment0_mid
    d_inner_mean_d_near = (
        (
            (0.5 * moment2_mid - 0.5 * inner_mean * moment1_mid) * mid
            + (
                0.5 * moment3_mid
                + (-0.5 * inner_mean - 0.5) * moment2_mid
                + 0.5 * inner_mean * moment1_mid
            )
            * half
        )
        * side
        * inverse_scale
        * inverse_moment0_mid
    )
    d_inner_variance_d_near = (
        (0.5 * moment3_mid - 0.5 * moment1_mid * moment2_mid * inverse_moment0_mid) * mid
        + (
            0.5 * moment4_mid
            + (0.5 * moment1_mid - 0.5 * moment2_mid) * moment2_mid * inverse_moment0_mid
            - 0.5 * moment3_mid
        )
        * half
    ) * side * inverse_scale * inverse_moment0_mid - 2.0 * d_inner_mean_d_near * inner_mean
    d_stretched_d_near = 0.5 * d_inner_variance_d_near * span - 0.5 * side * inner_variance
    d_near = 0.5 * d_stretched_d_near * span - 0.5 * side * stretched
    d_inner_mean_d_far = (
        (
            (0.5 * inner_mean * moment1_mid - 0.5 * moment2_mid) * mid
            + (
                (0.5 * inner_mean - 0.5) * moment2_mid
                + 0.5 * inner_mean * moment1_mid
                - 0.5 * moment3_mid
            )
            * half
        )
        * side
        * inverse_scale
        * inverse_moment0_mid
    )
    d_inner_variance_d_far = (
        (0.5 * moment1_mid * moment2_mid * inverse_moment0_mid - 0.5 * moment3_mid) * mid
        + (
            (0.5 * moment1_mid + 0.5 * moment2_mid) * moment2_mid * inverse_moment0_mid
            - 0.5 * moment3_mid
            - 0.5 * moment4_mid
        )
        * half
    ) * side * inverse_scale * inverse_moment0_mid - 2.0 * d_inner_mean_d_far * inner_mean
    d_stretched_d_far = 0.5 * side * inner_variance + 0.5 * d_inner_variance_d_far * span
    d_far = 0.5 * side * stretched + 0.5 * d_stretched_d_far * span
    d_inner_mean_d_loc = (
        (moment2_mid - inner_mean * moment1_mid) * side * half * inverse_scale * inverse_moment0_mid
    )
    d_inner_variance_d_loc = (
        moment3_mid - moment1_mid * moment2_mid * inverse_moment0_mid
    ) * side * half * inverse_scale * inverse_moment0_mid - 2.0 * d_inner_mean_d_loc * inner_mean
    d_loc = 0.25 * span * span * d_inner_variance_d_loc
    d_inner_mean_d_scale = (
        (
            (2.0 * moment2_mid - 2.0 * inner_mean * moment1_mid) * mid
            + (moment3_mid - inner_mean * moment2_mid) * half
        )
        * half
        * inverse_scale
        * inverse_moment0_mid
    )
    d_inner_variance_d_scale = (
        (2.0 * moment3_mid - 2.0 * moment1_mid * moment2_mid * inverse_moment0_mid) * mid
        + (moment4_mid - moment2_mid * moment2_mid * inverse_moment0_mid) * half
    ) * half * inverse_scale * inverse_moment0_mid - 2.0 * d_inner_mean_d_scale * inner_mean
    d_scale = 0.25 * span * span * d_inner_variance_d_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_variance_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    inner_mean = 0.0
    inner_variance = 1.0 - inner_mean * inner_mean
    stretched = scale * inner_variance
    value = scale * stretched
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = scale * inner_variance + stretched
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_variance_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, _, _, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    inner_variance = excess1_a * excess2_a - excess1_a * excess1_a
    stretched = scale * inner_variance
    value = scale * stretched
    inverse_scale = 1.0 / scale
    d_inner_mean_d_near = (excess1_a - excess2_a) * side * excess1_a * inverse_scale
    d_inner_variance_d_near = (
        excess1_a - excess3_a
    ) * side * excess1_a * excess2_a * inverse_scale - 2.0 * d_inner_mean_d_near * excess1_a
    d_near = scale * scale * d_inner_variance_d_near
    d_far = full_like(near, 0.0)
    d_inner_mean_d_loc = (excess2_a - excess1_a) * side * excess1_a * inverse_scale
    d_inner_variance_d_loc = (
        excess3_a - excess1_a
    ) * side * excess1_a * excess2_a * inverse_scale - 2.0 * d_inner_mean_d_loc * excess1_a
    d_loc = scale * scale * d_inner_variance_d_loc
    d_inner_mean_d_scale = (excess2_a - excess1_a) * a * excess1_a * inverse_scale
    d_inner_variance_d_scale = (
        excess3_a - excess1_a
    ) * a * excess1_a * excess2_a * inverse_scale - 2.0 * d_inner_mean_d_scale * excess1_a
    d_stretched_d_scale = scale * d_inner_variance_d_scale + inner_variance
    d_scale = scale * d_stretched_d_scale + stretched
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_variance_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    _, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    mass = 1.0 - far_share
    inner_mean = ((-excess1_b - width) * far_share + excess1_a) / mass
    inner_variance = (
        ((-width - 2.0 * excess1_b) * width - excess1_b * excess2_b) * far_share
        + excess1_a * excess2_a
    ) / mass - inner_mean * inner_mean
    stretched = scale * inner_variance
    value = scale * stretched
    inverse_mass = 1.0 / mass
    inverse_hazard_b = 1.0 / hazard_b
    inverse_scale = 1.0 / scale
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_inner_mean_d_near = (
        (((-excess1_b - width) * far_share + excess1_a) * inverse_mass - excess1_b - width)
        * d_far_share_d_near
        + ((excess1_a - excess2_a) * excess1_a + far_share) * side * inverse_scale
    ) * inverse_mass
    d_inner_variance_d_near = (
        (
            (
                (-far_share * inverse_mass - 1.0) * width
                + (-2.0 * far_share * inverse_mass - 2.0) * excess1_b
            )
            * width
            + excess1_a * excess2_a * inverse_mass
            + (-far_share * inverse_mass - 1.0) * excess1_b * excess2_b
        )
        * d_far_share_d_near
        + (
            (2.0 * excess1_b + 2.0 * width) * far_share
            + (excess1_a - excess3_a) * excess1_a * excess2_a
        )
        * side
        * inverse_scale
    ) * inverse_mass - 2.0 * d_inner_mean_d_near * inner_mean
    d_near = scale * scale * d_inner_variance_d_near
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_inner_mean_d_far = (
        (((-excess1_b - width) * far_share + excess1_a) * inverse_mass - excess1_b - width)
        * d_far_share_d_far
        + ((excess2_b - excess1_b) * excess1_b - 1.0) * side * far_share * inverse_scale
    ) * inverse_mass
    d_inner_variance_d_far = (
        (
            (-excess2_b - 2.0 * width) * d_far_share_d_far
            + (
                ((2.0 * width + excess3_b - excess1_b) * excess2_b - 2.0 * excess1_b * width - 2.0)
                * side
                * inverse_scale
                + (-excess2_b - 2.0 * width) * d_far_share_d_far * inverse_mass
            )
            * far_share
        )
        * excess1_b
        + (
            (-far_share * inverse_mass - 1.0) * d_far_share_d_far * width
            - 2.0 * side * far_share * inverse_scale
        )
        * width
        + d_far_share_d_far * excess1_a * excess2_a * inverse_mass
    ) * inverse_mass - 2.0 * d_inner_mean_d_far * inner_mean
    d_far = scale * scale * d_inner_variance_d_far
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_inner_mean_d_loc = (
        (((-excess1_b - width) * far_share + excess1_a) * inverse_mass - excess1_b - width)
        * d_far_share_d_loc
        + ((excess2_a - excess1_a) * excess1_a + (excess1_b - excess2_b) * excess1_b * far_share)
        * side
        * inverse_scale
    ) * inverse_mass
    d_inner_variance_d_loc = (
        (width * width * (-far_share * inverse_mass - 1.0) + excess1_a * excess2_a * inverse_mass)
        * d_far_share_d_loc
        + (
            (-excess2_b - 2.0 * width) * d_far_share_d_loc
            + (
                (
                    (excess1_b - excess3_b - 2.0 * width) * side * inverse_scale
                    - d_far_share_d_loc * inverse_mass
                )
                * excess2_b
                + (2.0 * side * excess1_b * inverse_scale - 2.0 * d_far_share_d_loc * inverse_mass)
                * width
            )
            * far_share
        )
        * excess1_b
        + (excess3_a - excess1_a) * side * excess1_a * excess2_a * inverse_scale
    ) * inverse_mass - 2.0 * d_inner_mean_d_loc * inner_mean
    d_loc = scale * scale * d_inner_variance_d_loc
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_inner_mean_d_scale = (
        (
            ((excess1_b - excess2_b) * b * excess1_b + width) * far_share
            + (excess2_a - excess1_a) * a * excess1_a
        )
        * inverse_scale
        + (((-excess1_b - width) * far_share + excess1_a) * inverse_mass - excess1_b - width)
        * d_far_share_d_scale
    ) * inverse_mass
    d_inner_variance_d_scale = (
        width
        * width
        * (
            (-far_share * inverse_mass - 1.0) * d_far_share_d_scale
            + 2.0 * far_share * inverse_scale
        )
        + (
            (-excess2_b - 2.0 * width) * d_far_share_d_scale
            + (
                (
                    2.0 * width
                    + ((excess1_b - excess3_b - 2.0 * width) * excess2_b + 2.0 * excess1_b * width)
                    * b
                )
                * inverse_scale
                + (-excess2_b - 2.0 * width) * d_far_share_d_scale * inverse_mass
            )
            * far_share
        )
        * excess1_b
        + (d_far_share_d_scale * inverse_mass + (excess3_a - excess1_a) * a * inverse_scale)
        * excess1_a
        * excess2_a
    ) * inverse_mass - 2.0 * d_inner_mean_d_scale * inner_mean
    d_stretched_d_scale = scale * d_inner_variance_d_scale + inner_variance
    d_scale = scale * d_stretched_d_scale + stretched
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_variance_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    mass = 1.0 - survival_minus_a
    inner_mean = (excess1_minus_a - a) * survival_minus_a / mass
    inner_variance = (
        ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a) * survival_minus_a
        + 1.0
    ) / mass - inner_mean * inner_mean
    stretched = scale * inner_variance
    value = scale * stretched
    inverse_scale = 1.0 / scale
    inverse_mass = 1.0 / mass
    d_inner_mean_d_near = (
        (
            (
                (survival_minus_a * inverse_mass + 1.0) * hazard_minus_a
                + excess2_minus_a
                - excess1_minus_a
            )
            * excess1_minus_a
            + (-survival_minus_a * inverse_mass - 1.0) * a * hazard_minus_a
            - 1.0
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_inner_variance_d_near = (
        (
            hazard_minus_a * inverse_mass
            + ((-survival_minus_a * inverse_mass - 1.0) * a * hazard_minus_a - 2.0) * a
            + (
                (
                    (2.0 * survival_minus_a * inverse_mass + 2.0) * hazard_minus_a
                    - 2.0 * excess1_minus_a
                )
                * a
                + (
                    2.0 * a
                    + (-survival_minus_a * inverse_mass - 1.0) * hazard_minus_a
                    + excess1_minus_a
                    - excess3_minus_a
                )
                * excess2_minus_a
                + 2.0
            )
            * excess1_minus_a
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
        - 2.0 * d_inner_mean_d_near * inner_mean
    )
    d_near = scale * scale * d_inner_variance_d_near
    d_far = full_like(near, 0.0)
    d_inner_mean_d_loc = (
        (
            (
                (-survival_minus_a * inverse_mass - 1.0) * hazard_minus_a
                + excess1_minus_a
                - excess2_minus_a
            )
            * excess1_minus_a
            + (survival_minus_a * inverse_mass + 1.0) * a * hazard_minus_a
            + 1.0
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_inner_variance_d_loc = (
        (
            ((survival_minus_a * inverse_mass + 1.0) * a * hazard_minus_a + 2.0) * a
            + (
                (
                    2.0 * excess1_minus_a
                    + (-2.0 * survival_minus_a * inverse_mass - 2.0) * hazard_minus_a
                )
                * a
                + (
                    (survival_minus_a * inverse_mass + 1.0) * hazard_minus_a
                    + excess3_minus_a
                    - excess1_minus_a
                    - 2.0 * a
                )
                * excess2_minus_a
                - 2.0
            )
            * excess1_minus_a
            - hazard_minus_a * inverse_mass
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
        - 2.0 * d_inner_mean_d_loc * inner_mean
    )
    d_loc = scale * scale * d_inner_variance_d_loc
    d_inner_mean_d_scale = (
        (
            (
                (-survival_minus_a * inverse_mass - 1.0) * hazard_minus_a
                + excess1_minus_a
                - excess2_minus_a
            )
            * excess1_minus_a
            + (survival_minus_a * inverse_mass + 1.0) * a * hazard_minus_a
            + 1.0
        )
        * a
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_inner_variance_d_scale = (
        (
            ((survival_minus_a * inverse_mass + 1.0) * a * hazard_minus_a + 2.0) * a
            + (
                (
                    2.0 * excess1_minus_a
                    + (-2.0 * survival_minus_a * inverse_mass - 2.0) * hazard_minus_a
                )
                * a
                + (
                    (survival_minus_a * inverse_mass + 1.0) * hazard_minus_a
                    + excess3_minus_a
                    - excess1_minus_a
                    - 2.0 * a
                )
                * excess2_minus_a
                - 2.0
            )
            * excess1_minus_a
            - hazard_minus_a * inverse_mass
        )
        * a
        * survival_minus_a
        * inverse_scale
        * inverse_mass
        - 2.0 * d_inner_mean_d_scale * inner_mean
    )
    d_stretched_d_scale = scale * d_inner_variance_d_scale + inner_variance
    d_scale = scale * d_stretched_d_scale + stretched
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_variance_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    mass = 1.0 - survival_b - survival_minus_a
    inner_mean = ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) / mass
    inner_variance = (
        ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a) * survival_minus_a
        + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
        + 1.0
    ) / mass - inner_mean * inner_mean
    stretched = scale * inner_variance
    value = scale * stretched
    inverse_scale = 1.0 / scale
    inverse_mass = 1.0 / mass
    d_inner_mean_d_near = (
        (
            (excess2_minus_a - excess1_minus_a) * excess1_minus_a
            + (
                ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b)
                * inverse_mass
                + excess1_minus_a
                - a
            )
            * hazard_minus_a
            - 1.0
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_inner_variance_d_near = (
        (
            (
                (2.0 * a + excess1_minus_a - excess3_minus_a) * excess2_minus_a
                + 2.0
                - 2.0 * a * excess1_minus_a
            )
            * excess1_minus_a
            + (
                (
                    ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a)
                    * survival_minus_a
                    + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
                    + 1.0
                )
                * inverse_mass
                + (2.0 * excess1_minus_a - a) * a
                - excess1_minus_a * excess2_minus_a
            )
            * hazard_minus_a
            - 2.0 * a
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
        - 2.0 * d_inner_mean_d_near * inner_mean
    )
    d_near = scale * scale * d_inner_variance_d_near
    d_inner_mean_d_far = (
        (
            (excess2_b - excess1_b) * excess1_b
            + (
                ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b)
                * inverse_mass
                + b
                + excess1_b
            )
            * hazard_b
            - 1.0
        )
        * side
        * survival_b
        * inverse_scale
        * inverse_mass
    )
    d_inner_variance_d_far = (
        ((2.0 * b + excess3_b - excess1_b) * excess2_b - 2.0 * b * excess1_b - 2.0) * excess1_b
        + (
            (
                ((a - 2.0 * excess1_minus_a) * a + excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + ((2.0 * excess1_b + b) * b + excess1_b * excess2_b) * survival_b
                - 1.0
            )
            * inverse_mass
            + (2.0 * excess1_b + b) * b
            + excess1_b * excess2_b
        )
        * hazard_b
        - 2.0 * b
    ) * side * survival_b * inverse_scale * inverse_mass - 2.0 * d_inner_mean_d_far * inner_mean
    d_far = scale * scale * d_inner_variance_d_far
    d_mass_d_loc = (
        (hazard_minus_a * survival_minus_a - hazard_b * survival_b) * side * inverse_scale
    )
    d_inner_mean_d_loc = (
        (
            ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b) * survival_b
            + (
                (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                + a * hazard_minus_a
                + 1.0
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
        + ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b)
        * d_mass_d_loc
        * inverse_mass
    ) * inverse_mass
    d_inner_variance_d_loc = (
        (
            (
                (a * hazard_minus_a + 2.0) * a
                + (
                    (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
                    + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a)
                    * excess2_minus_a
                    - 2.0
                )
                * excess1_minus_a
            )
            * survival_minus_a
            + (
                (2.0 - b * hazard_b) * b
                + (
                    (2.0 * excess1_b - 2.0 * hazard_b) * b
                    + (excess1_b - excess3_b - hazard_b - 2.0 * b) * excess2_b
                    + 2.0
                )
                * excess1_b
            )
            * survival_b
        )
        * side
        * inverse_scale
        + (
            ((a - 2.0 * excess1_minus_a) * a + excess1_minus_a * excess2_minus_a) * survival_minus_a
            + ((2.0 * excess1_b + b) * b + excess1_b * excess2_b) * survival_b
            - 1.0
        )
        * d_mass_d_loc
        * inverse_mass
    ) * inverse_mass - 2.0 * d_inner_mean_d_loc * inner_mean
    d_loc = scale * scale * d_inner_variance_d_loc
    d_mass_d_scale = (
        a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b
    ) * inverse_scale
    d_inner_mean_d_scale = (
        (
            ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b) * b * survival_b
            + (
                (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                + a * hazard_minus_a
                + 1.0
            )
            * a
            * survival_minus_a
        )
        * inverse_scale
        + ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b)
        * d_mass_d_scale
        * inverse_mass
    ) * inverse_mass
    d_inner_variance_d_scale = (
        (
            (
                (a * hazard_minus_a + 2.0) * a
                + (
                    (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
                    + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a)
                    * excess2_minus_a
                    - 2.0
                )
                * excess1_minus_a
            )
            * a
            * survival_minus_a
            + (
                (2.0 - b * hazard_b) * b
                + (
                    (2.0 * excess1_b - 2.0 * hazard_b) * b
                    + (excess1_b - excess3_b - hazard_b - 2.0 * b) * excess2_b
                    + 2.0
                )
                * excess1_b
            )
            * b
            * survival_b
        )
        * inverse_scale
        + (
            ((a - 2.0 * excess1_minus_a) * a + excess1_minus_a * excess2_minus_a) * survival_minus_a
            + ((2.0 * excess1_b + b) * b + excess1_b * excess2_b) * survival_b
            - 1.0
        )
        * d_mass_d_scale
        * inverse_mass
    ) * inverse_mass - 2.0 * d_inner_mean_d_scale * inner_mean
    d_stretched_d_scale = scale * d_inner_variance_d_scale + inner_variance
    d_scale = scale * d_stretched_d_scale + stretched
    return (value, d_near, d_far, d_loc, d_scale)
