# Generated from derivations/moments.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .special import long_window_moments_5, long_window_moments_7, slip, tail_6, tail_8
from .support import (
    Array,
    absolute,
    by_regime,
    elementwise,
    exp,
    full_like,
    nan,
    nan_unless,
    sqrt,
    where,
)


@elementwise
def skewness(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The skewness of the recorded value."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    balanced = (mid < 0.5) & (b * width <= 4.0)
    narrow = b * width <= 4.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (balanced, _skewness_balanced),
        (narrow, _skewness_narrow),
        (unbounded, _skewness_unbounded),
        (open_tail, _skewness_open_tail),
        (in_tail, _skewness_tail),
        (open_centre, _skewness_open_centre),
        (None, _skewness_centre),
    )
    return where(valid, value, nan)


def _skewness_balanced(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, which is also near the mean."""
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    half = 0.5 * width
    _, moment1_mid, moment2_mid, moment3_mid, _ = long_window_moments_5(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, *_ = tail_6(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, *_ = tail_6(-a, -side * a_slip)
    raw2 = (moment2_mid * window_density + far_share) * survival_a + survival_minus_a
    raw1 = (moment1_mid * window_density + far_share) * survival_a - survival_minus_a
    cumulant2 = raw2 - raw1 * raw1
    raw3 = (moment3_mid * window_density + far_share) * survival_a - survival_minus_a
    cumulant3 = (2.0 * raw1 * raw1 - 3.0 * raw2) * raw1 + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * shape
    return (value,)


def _skewness_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, *_ = tail_6(a, side * a_slip)
    growth = exp(0.5 * cumulative_hazard_a)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, *_ = tail_6(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, _ = long_window_moments_5(mid, half)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw2 = 4.0 * far_share + (2.0 * moment1_mid + moment0_mid + moment2_mid) * window_density
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    raw3 = (
        8.0 * far_share
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid) * window_density
    )
    cumulant3 = (2.0 * raw1 * raw1 * survival_a - 3.0 * raw2) * raw1 * survival_a + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * growth * shape
    return (value,)


def _skewness_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    shape = 0.0
    value = side * shape
    return (value,)


def _skewness_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, _, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    growth = exp(0.5 * cumulative_hazard_a)
    raw2 = excess1_a * excess2_a
    cumulant2 = raw2 - excess1_a * excess1_a * survival_a
    raw3 = excess1_a * excess2_a * excess3_a
    cumulant3 = (
        2.0 * excess1_a * excess1_a * survival_a - 3.0 * raw2
    ) * excess1_a * survival_a + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * growth * shape
    return (value,)


def _skewness_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(
        a, side * a_slip
    )
    growth = exp(0.5 * cumulative_hazard_a)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(absolute(b), side * b_slip)
    span = (far - near) * side
    width = span / scale
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    raw2 = excess1_a * excess2_a + (-excess2_b - 2.0 * width) * excess1_b * far_share
    raw1 = excess1_a - excess1_b * far_share
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    raw3 = (
        (-3.0 * excess2_b - 3.0 * width) * width - excess2_b * excess3_b
    ) * excess1_b * far_share + excess1_a * excess2_a * excess3_a
    cumulant3 = (2.0 * raw1 * raw1 * survival_a - 3.0 * raw2) * raw1 * survival_a + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * growth * shape
    return (value,)


def _skewness_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    raw2 = (2.0 * a - excess2_minus_a) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    raw3 = (
        ((3.0 * a - 3.0 * excess2_minus_a) * a + excess2_minus_a * excess3_minus_a)
        * excess1_minus_a
        * survival_minus_a
    )
    cumulant3 = (2.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * raw1 + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * shape
    return (value,)


def _skewness_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, _, excess1_b, excess2_b, excess3_b = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    raw2 = (-excess2_b - 2.0 * b) * excess1_b * survival_b + (
        2.0 * a - excess2_minus_a
    ) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a - excess1_b * survival_b
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    raw3 = ((-3.0 * b - 3.0 * excess2_b) * b - excess2_b * excess3_b) * excess1_b * survival_b + (
        (3.0 * a - 3.0 * excess2_minus_a) * a + excess2_minus_a * excess3_minus_a
    ) * excess1_minus_a * survival_minus_a
    cumulant3 = (2.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * raw1 + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * shape
    return (value,)


@elementwise
def skewness_gradient(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """`skewness` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    balanced = (mid < 0.5) & (b * width <= 4.0)
    narrow = b * width <= 4.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (balanced, _skewness_gradient_balanced),
        (narrow, _skewness_gradient_narrow),
        (unbounded, _skewness_gradient_unbounded),
        (open_tail, _skewness_gradient_open_tail),
        (in_tail, _skewness_gradient_tail),
        (open_centre, _skewness_gradient_open_centre),
        (None, _skewness_gradient_centre),
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
    )


def _skewness_gradient_balanced(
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
    _, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, _ = long_window_moments_7(
        mid, half
    )
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, *_ = tail_8(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, *_ = tail_8(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, _, hazard_minus_a, *_ = tail_8(-a, -side * a_slip)
    raw2 = (moment2_mid * window_density + far_share) * survival_a + survival_minus_a
    raw1 = (moment1_mid * window_density + far_share) * survival_a - survival_minus_a
    cumulant2 = raw2 - raw1 * raw1
    raw3 = (moment3_mid * window_density + far_share) * survival_a - survival_minus_a
    cumulant3 = (2.0 * raw1 * raw1 - 3.0 * raw2) * raw1 + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * shape
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_scale = 1.0 / scale
    d_rise_d_near = (0.5 * quarter_point - 0.75 * half) * side * rise * inverse_scale
    d_window_density_d_near = (
        d_rise_d_near * width - side * rise * inverse_scale
    ) * hazard_a + side * excess1_a * window_density * inverse_scale
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_raw1_d_near = (
        d_window_density_d_near * moment1_mid
        + (
            (
                (0.5 * moment3_mid - 0.5 * moment2_mid) * half
                + 0.5 * mid * moment2_mid
                - hazard_a * moment1_mid
            )
            * window_density
            - far_share * hazard_a
        )
        * side
        * inverse_scale
        + d_far_share_d_near
    ) * survival_a - side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw3_d_near = (
        d_window_density_d_near * moment3_mid
        + (
            (
                (0.5 * moment5_mid - 0.5 * moment4_mid) * half
                + 0.5 * mid * moment4_mid
                - hazard_a * moment3_mid
            )
            * window_density
            - far_share * hazard_a
        )
        * side
        * inverse_scale
        + d_far_share_d_near
    ) * survival_a - side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw2_d_near = (
        d_window_density_d_near * moment2_mid
        + (
            (
                (0.5 * moment4_mid - 0.5 * moment3_mid) * half
                + 0.5 * mid * moment3_mid
                - hazard_a * moment2_mid
            )
            * window_density
            - far_share * hazard_a
        )
        * side
        * inverse_scale
        + d_far_share_d_near
    ) * survival_a + side * hazard_minus_a * survival_minus_a * inverse_scale
    d_cumulant3_d_near = (
        (6.0 * raw1 * raw1 - 3.0 * raw2) * d_raw1_d_near
        + d_raw3_d_near
        - 3.0 * d_raw2_d_near * raw1
    )
    d_cumulant2_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_shape_d_near = (
        d_cumulant3_d_near * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_near * shape * inverse_cumulant2
    )
    d_near = side * d_shape_d_near
    d_rise_d_far = (-0.5 * quarter_point - 0.25 * half) * side * rise * inverse_scale
    d_window_density_d_far = (d_rise_d_far * width + side * rise * inverse_scale) * hazard_a
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_raw1_d_far = (
        d_window_density_d_far * moment1_mid
        + ((-0.5 * moment2_mid - 0.5 * moment3_mid) * half - 0.5 * mid * moment2_mid)
        * side
        * window_density
        * inverse_scale
        + d_far_share_d_far
    ) * survival_a
    d_raw3_d_far = (
        d_window_density_d_far * moment3_mid
        + ((-0.5 * moment4_mid - 0.5 * moment5_mid) * half - 0.5 * mid * moment4_mid)
        * side
        * window_density
        * inverse_scale
        + d_far_share_d_far
    ) * survival_a
    d_raw2_d_far = (
        d_window_density_d_far * moment2_mid
        + ((-0.5 * moment3_mid - 0.5 * moment4_mid) * half - 0.5 * mid * moment3_mid)
        * side
        * window_density
        * inverse_scale
        + d_far_share_d_far
    ) * survival_a
    d_cumulant3_d_far = (
        (6.0 * raw1 * raw1 - 3.0 * raw2) * d_raw1_d_far + d_raw3_d_far - 3.0 * d_raw2_d_far * raw1
    )
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1
    d_shape_d_far = (
        d_cumulant3_d_far * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_far * shape * inverse_cumulant2
    )
    d_far = side * d_shape_d_far
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_raw1_d_loc = (
        d_window_density_d_loc * moment1_mid
        + (
            (moment1_mid * window_density + far_share) * hazard_a
            + half * moment2_mid * window_density
        )
        * side
        * inverse_scale
        + d_far_share_d_loc
    ) * survival_a + side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw3_d_loc = (
        d_window_density_d_loc * moment3_mid
        + (
            (moment3_mid * window_density + far_share) * hazard_a
            + half * moment4_mid * window_density
        )
        * side
        * inverse_scale
        + d_far_share_d_loc
    ) * survival_a + side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw2_d_loc = (
        d_window_density_d_loc * moment2_mid
        + (
            (moment2_mid * window_density + far_share) * hazard_a
            + half * moment3_mid * window_density
        )
        * side
        * inverse_scale
        + d_far_share_d_loc
    ) * survival_a - side * hazard_minus_a * survival_minus_a * inverse_scale
    d_cumulant3_d_loc = (
        (6.0 * raw1 * raw1 - 3.0 * raw2) * d_raw1_d_loc + d_raw3_d_loc - 3.0 * d_raw2_d_loc * raw1
    )
    d_cumulant2_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_shape_d_loc = (
        d_cumulant3_d_loc * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_loc * shape * inverse_cumulant2
    )
    d_loc = side * d_shape_d_loc
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_raw1_d_scale = (
        (
            ((half * moment3_mid + 2.0 * mid * moment2_mid) * half + a * hazard_a * moment1_mid)
            * window_density
            + a * far_share * hazard_a
        )
        * inverse_scale
        + d_window_density_d_scale * moment1_mid
        + d_far_share_d_scale
    ) * survival_a + a * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw3_d_scale = (
        (
            ((half * moment5_mid + 2.0 * mid * moment4_mid) * half + a * hazard_a * moment3_mid)
            * window_density
            + a * far_share * hazard_a
        )
        * inverse_scale
        + d_window_density_d_scale * moment3_mid
        + d_far_share_d_scale
    ) * survival_a + a * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw2_d_scale = (
        (
            ((half * moment4_mid + 2.0 * mid * moment3_mid) * half + a * hazard_a * moment2_mid)
            * window_density
            + a * far_share * hazard_a
        )
        * inverse_scale
        + d_window_density_d_scale * moment2_mid
        + d_far_share_d_scale
    ) * survival_a - a * hazard_minus_a * survival_minus_a * inverse_scale
    d_cumulant3_d_scale = (
        (6.0 * raw1 * raw1 - 3.0 * raw2) * d_raw1_d_scale
        + d_raw3_d_scale
        - 3.0 * d_raw2_d_scale * raw1
    )
    d_cumulant2_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_shape_d_scale = (
        d_cumulant3_d_scale * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_scale * shape * inverse_cumulant2
    )
    d_scale = side * d_shape_d_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _skewness_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_8(a, side * a_slip)
    growth = exp(0.5 * cumulative_hazard_a)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, *_ = tail_8(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, _ = (
        long_window_moments_7(mid, half)
    )
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw2 = 4.0 * far_share + (2.0 * moment1_mid + moment0_mid + moment2_mid) * window_density
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    raw3 = (
        8.0 * far_share
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid) * window_density
    )
    cumulant3 = (2.0 * raw1 * raw1 * survival_a - 3.0 * raw2) * raw1 * survival_a + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * growth * shape
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_hazard_b = 1.0 / hazard_b
    inverse_scale = 1.0 / scale
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_rise_d_near = (0.5 * quarter_point - 0.75 * half) * side * rise * inverse_scale
    d_window_density_d_near = (
        d_rise_d_near * width - side * rise * inverse_scale
    ) * hazard_a + side * excess1_a * window_density * inverse_scale
    d_raw1_d_near = (
        2.0 * d_far_share_d_near
        + (moment0_mid + moment1_mid) * d_window_density_d_near
        + (
            (0.5 * moment1_mid + 0.5 * moment2_mid) * mid
            + (0.5 * moment3_mid - 0.5 * moment1_mid) * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw2_d_near = (
        4.0 * d_far_share_d_near
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d_window_density_d_near
        + (
            (0.5 * moment1_mid + 0.5 * moment3_mid + moment2_mid) * mid
            + (0.5 * moment3_mid + 0.5 * moment4_mid - 0.5 * moment1_mid - 0.5 * moment2_mid) * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw3_d_near = (
        8.0 * d_far_share_d_near
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid)
        * d_window_density_d_near
        + (
            (0.5 * moment1_mid + 0.5 * moment4_mid + 1.5 * moment2_mid + 1.5 * moment3_mid) * mid
            + (0.5 * moment5_mid + moment4_mid - moment2_mid - 0.5 * moment1_mid) * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_cumulant3_d_near = (
        (
            (6.0 * d_raw1_d_near - 4.0 * side * hazard_a * raw1 * inverse_scale) * raw1 * survival_a
            + 3.0 * side * hazard_a * raw2 * inverse_scale
            - 3.0 * d_raw2_d_near
        )
        * raw1
        - 3.0 * d_raw1_d_near * raw2
    ) * survival_a + d_raw3_d_near
    d_cumulant2_d_near = (
        side * hazard_a * raw1 * inverse_scale - 2.0 * d_raw1_d_near
    ) * raw1 * survival_a + d_raw2_d_near
    d_shape_d_near = (
        d_cumulant3_d_near * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_near * shape * inverse_cumulant2
    )
    d_near = (side * d_shape_d_near + 0.5 * hazard_a * shape * inverse_scale) * growth
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_rise_d_far = (-0.5 * quarter_point - 0.25 * half) * side * rise * inverse_scale
    d_window_density_d_far = (d_rise_d_far * width + side * rise * inverse_scale) * hazard_a
    d_raw1_d_far = (
        2.0 * d_far_share_d_far
        + (moment0_mid + moment1_mid) * d_window_density_d_far
        + (
            (-0.5 * moment1_mid - 0.5 * moment2_mid) * mid
            + (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid) * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw2_d_far = (
        4.0 * d_far_share_d_far
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d_window_density_d_far
        + (
            (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid) * mid
            + (-1.5 * moment2_mid - 1.5 * moment3_mid - 0.5 * moment1_mid - 0.5 * moment4_mid)
            * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw3_d_far = (
        8.0 * d_far_share_d_far
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid)
        * d_window_density_d_far
        + (
            (-1.5 * moment2_mid - 1.5 * moment3_mid - 0.5 * moment1_mid - 0.5 * moment4_mid) * mid
            + (
                -3.0 * moment3_mid
                - 2.0 * moment2_mid
                - 2.0 * moment4_mid
                - 0.5 * moment1_mid
                - 0.5 * moment5_mid
            )
            * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_cumulant3_d_far = (
        (6.0 * raw1 * raw1 * survival_a - 3.0 * raw2) * d_raw1_d_far - 3.0 * d_raw2_d_far * raw1
    ) * survival_a + d_raw3_d_far
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1 * survival_a
    d_shape_d_far = (
        d_cumulant3_d_far * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_far * shape * inverse_cumulant2
    )
    d_far = side * d_shape_d_far * growth
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_raw1_d_loc = (
        2.0 * d_far_share_d_loc
        + (moment0_mid + moment1_mid) * d_window_density_d_loc
        + (moment1_mid + moment2_mid) * side * half * window_density * inverse_scale
    )
    d_raw2_d_loc = (
        4.0 * d_far_share_d_loc
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d_window_density_d_loc
        + (2.0 * moment2_mid + moment1_mid + moment3_mid)
        * side
        * half
        * window_density
        * inverse_scale
    )
    d_raw3_d_loc = (
        8.0 * d_far_share_d_loc
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid)
        * d_window_density_d_loc
        + (3.0 * moment2_mid + 3.0 * moment3_mid + moment1_mid + moment4_mid)
        * side
        * half
        * window_density
        * inverse_scale
    )
    d_cumulant3_d_loc = (
        (
            (6.0 * d_raw1_d_loc + 4.0 * side * hazard_a * raw1 * inverse_scale) * raw1 * survival_a
            - 3.0 * d_raw2_d_loc
            - 3.0 * side * hazard_a * raw2 * inverse_scale
        )
        * raw1
        - 3.0 * d_raw1_d_loc * raw2
    ) * survival_a + d_raw3_d_loc
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_loc
    d_shape_d_loc = (
        d_cumulant3_d_loc * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_loc * shape * inverse_cumulant2
    )
    d_loc = (side * d_shape_d_loc - 0.5 * hazard_a * shape * inverse_scale) * growth
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_raw1_d_scale = (
        2.0 * d_far_share_d_scale
        + (moment0_mid + moment1_mid) * d_window_density_d_scale
        + ((2.0 * moment1_mid + 2.0 * moment2_mid) * mid + (moment2_mid + moment3_mid) * half)
        * half
        * window_density
        * inverse_scale
    )
    d_raw2_d_scale = (
        4.0 * d_far_share_d_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d_window_density_d_scale
        + (
            (2.0 * moment1_mid + 2.0 * moment3_mid + 4.0 * moment2_mid) * mid
            + (2.0 * moment3_mid + moment2_mid + moment4_mid) * half
        )
        * half
        * window_density
        * inverse_scale
    )
    d_raw3_d_scale = (
        8.0 * d_far_share_d_scale
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid)
        * d_window_density_d_scale
        + (
            (2.0 * moment1_mid + 2.0 * moment4_mid + 6.0 * moment2_mid + 6.0 * moment3_mid) * mid
            + (3.0 * moment3_mid + 3.0 * moment4_mid + moment2_mid + moment5_mid) * half
        )
        * half
        * window_density
        * inverse_scale
    )
    d_cumulant3_d_scale = (
        (
            (6.0 * d_raw1_d_scale + 4.0 * a * hazard_a * raw1 * inverse_scale) * raw1 * survival_a
            - 3.0 * d_raw2_d_scale
            - 3.0 * a * hazard_a * raw2 * inverse_scale
        )
        * raw1
        - 3.0 * d_raw1_d_scale * raw2
    ) * survival_a + d_raw3_d_scale
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_scale
    d_shape_d_scale = (
        d_cumulant3_d_scale * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_scale * shape * inverse_cumulant2
    )
    d_scale = (d_shape_d_scale - 0.5 * a * hazard_a * shape * inverse_scale) * side * growth
    return (value, d_near, d_far, d_loc, d_scale)


def _skewness_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    shape = 0.0
    value = side * shape
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_near, d_far, d_loc, d_scale)


def _skewness_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = (
        tail_8(a, side * a_slip)
    )
    growth = exp(0.5 * cumulative_hazard_a)
    raw2 = excess1_a * excess2_a
    cumulant2 = raw2 - excess1_a * excess1_a * survival_a
    raw3 = excess1_a * excess2_a * excess3_a
    cumulant3 = (
        2.0 * excess1_a * excess1_a * survival_a - 3.0 * raw2
    ) * excess1_a * survival_a + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * growth * shape
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_scale = 1.0 / scale
    d_raw1_d_near = (excess1_a - excess2_a) * side * excess1_a * inverse_scale
    d_raw2_d_near = (excess1_a - excess3_a) * side * raw2 * inverse_scale
    d_raw3_d_near = (excess1_a - excess4_a) * side * raw3 * inverse_scale
    d_cumulant3_d_near = (
        (
            (6.0 * d_raw1_d_near - 4.0 * side * hazard_a * excess1_a * inverse_scale)
            * excess1_a
            * survival_a
            + 3.0 * side * hazard_a * raw2 * inverse_scale
            - 3.0 * d_raw2_d_near
        )
        * excess1_a
        - 3.0 * d_raw1_d_near * raw2
    ) * survival_a + d_raw3_d_near
    d_cumulant2_d_near = (
        side * hazard_a * excess1_a * inverse_scale - 2.0 * d_raw1_d_near
    ) * excess1_a * survival_a + d_raw2_d_near
    d_shape_d_near = (
        d_cumulant3_d_near * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_near * shape * inverse_cumulant2
    )
    d_near = (side * d_shape_d_near + 0.5 * hazard_a * shape * inverse_scale) * growth
    d_far = full_like(near, 0.0)
    d_raw1_d_loc = (excess2_a - excess1_a) * side * excess1_a * inverse_scale
    d_raw2_d_loc = (excess3_a - excess1_a) * side * raw2 * inverse_scale
    d_raw3_d_loc = (excess4_a - excess1_a) * side * raw3 * inverse_scale
    d_cumulant3_d_loc = (
        (
            (6.0 * d_raw1_d_loc + 4.0 * side * hazard_a * excess1_a * inverse_scale)
            * excess1_a
            * survival_a
            - 3.0 * d_raw2_d_loc
            - 3.0 * side * hazard_a * raw2 * inverse_scale
        )
        * excess1_a
        - 3.0 * d_raw1_d_loc * raw2
    ) * survival_a + d_raw3_d_loc
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * excess1_a * inverse_scale
    ) * excess1_a * survival_a + d_raw2_d_loc
    d_shape_d_loc = (
        d_cumulant3_d_loc * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_loc * shape * inverse_cumulant2
    )
    d_loc = (side * d_shape_d_loc - 0.5 * hazard_a * shape * inverse_scale) * growth
    d_raw1_d_scale = (excess2_a - excess1_a) * a * excess1_a * inverse_scale
    d_raw2_d_scale = (excess3_a - excess1_a) * a * raw2 * inverse_scale
    d_raw3_d_scale = (excess4_a - excess1_a) * a * raw3 * inverse_scale
    d_cumulant3_d_scale = (
        (
            (6.0 * d_raw1_d_scale + 4.0 * a * hazard_a * excess1_a * inverse_scale)
            * excess1_a
            * survival_a
            - 3.0 * d_raw2_d_scale
            - 3.0 * a * hazard_a * raw2 * inverse_scale
        )
        * excess1_a
        - 3.0 * d_raw1_d_scale * raw2
    ) * survival_a + d_raw3_d_scale
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * excess1_a * inverse_scale
    ) * excess1_a * survival_a + d_raw2_d_scale
    d_shape_d_scale = (
        d_cumulant3_d_scale * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_scale * shape * inverse_cumulant2
    )
    d_scale = (d_shape_d_scale - 0.5 * a * hazard_a * shape * inverse_scale) * side * growth
    return (value, d_near, d_far, d_loc, d_scale)


def _skewness_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = (
        tail_8(a, side * a_slip)
    )
    growth = exp(0.5 * cumulative_hazard_a)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, _ = tail_8(
        absolute(b), side * b_slip
    )
    span = (far - near) * side
    width = span / scale
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    raw2 = excess1_a * excess2_a + (-excess2_b - 2.0 * width) * excess1_b * far_share
    raw1 = excess1_a - excess1_b * far_share
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    raw3 = (
        (-3.0 * excess2_b - 3.0 * width) * width - excess2_b * excess3_b
    ) * excess1_b * far_share + excess1_a * excess2_a * excess3_a
    cumulant3 = (2.0 * raw1 * raw1 * survival_a - 3.0 * raw2) * raw1 * survival_a + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * growth * shape
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_scale = 1.0 / scale
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_raw1_d_near = (
        excess1_a - excess2_a
    ) * side * excess1_a * inverse_scale - d_far_share_d_near * excess1_b
    d_raw2_d_near = (
        (-excess2_b - 2.0 * width) * d_far_share_d_near + 2.0 * side * far_share * inverse_scale
    ) * excess1_b + (excess1_a - excess3_a) * side * excess1_a * excess2_a * inverse_scale
    d_raw3_d_near = (
        (
            (-3.0 * excess2_b - 3.0 * width) * d_far_share_d_near
            + 6.0 * side * far_share * inverse_scale
        )
        * width
        + (3.0 * side * far_share * inverse_scale - d_far_share_d_near * excess3_b) * excess2_b
    ) * excess1_b + (
        excess1_a - excess4_a
    ) * side * excess1_a * excess2_a * excess3_a * inverse_scale
    d_cumulant3_d_near = (
        (
            (6.0 * d_raw1_d_near - 4.0 * side * hazard_a * raw1 * inverse_scale) * raw1 * survival_a
            + 3.0 * side * hazard_a * raw2 * inverse_scale
            - 3.0 * d_raw2_d_near
        )
        * raw1
        - 3.0 * d_raw1_d_near * raw2
    ) * survival_a + d_raw3_d_near
    d_cumulant2_d_near = (
        side * hazard_a * raw1 * inverse_scale - 2.0 * d_raw1_d_near
    ) * raw1 * survival_a + d_raw2_d_near
    d_shape_d_near = (
        d_cumulant3_d_near * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_near * shape * inverse_cumulant2
    )
    d_near = (side * d_shape_d_near + 0.5 * hazard_a * shape * inverse_scale) * growth
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_raw1_d_far = (
        (excess2_b - excess1_b) * side * far_share * inverse_scale - d_far_share_d_far
    ) * excess1_b
    d_raw2_d_far = (
        (-excess2_b - 2.0 * width) * d_far_share_d_far
        + ((2.0 * width + excess3_b - excess1_b) * excess2_b - 2.0 * excess1_b * width - 2.0)
        * side
        * far_share
        * inverse_scale
    ) * excess1_b
    d_raw3_d_far = (
        (
            (-excess3_b - 3.0 * width) * d_far_share_d_far
            + (
                (excess4_b - excess1_b) * excess3_b
                + (3.0 * excess3_b + 3.0 * width - 3.0 * excess1_b) * width
                - 3.0
            )
            * side
            * far_share
            * inverse_scale
        )
        * excess2_b
        + (
            (-3.0 * d_far_share_d_far - 3.0 * side * excess1_b * far_share * inverse_scale) * width
            - 6.0 * side * far_share * inverse_scale
        )
        * width
    ) * excess1_b
    d_cumulant3_d_far = (
        (6.0 * raw1 * raw1 * survival_a - 3.0 * raw2) * d_raw1_d_far - 3.0 * d_raw2_d_far * raw1
    ) * survival_a + d_raw3_d_far
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1 * survival_a
    d_shape_d_far = (
        d_cumulant3_d_far * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_far * shape * inverse_cumulant2
    )
    d_far = side * d_shape_d_far * growth
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_raw1_d_loc = (
        (excess2_a - excess1_a) * excess1_a + (excess1_b - excess2_b) * excess1_b * far_share
    ) * side * inverse_scale - d_far_share_d_loc * excess1_b
    d_raw2_d_loc = (
        (
            (excess1_b - excess3_b - 2.0 * width) * side * far_share * inverse_scale
            - d_far_share_d_loc
        )
        * excess2_b
        + (2.0 * side * excess1_b * far_share * inverse_scale - 2.0 * d_far_share_d_loc) * width
    ) * excess1_b + (excess3_a - excess1_a) * side * excess1_a * excess2_a * inverse_scale
    d_raw3_d_loc = (
        width
        * width
        * (3.0 * side * excess1_b * far_share * inverse_scale - 3.0 * d_far_share_d_loc)
        + (
            (-excess3_b - 3.0 * width) * d_far_share_d_loc
            + (
                (excess1_b - excess4_b) * excess3_b
                + (3.0 * excess1_b - 3.0 * excess3_b - 3.0 * width) * width
            )
            * side
            * far_share
            * inverse_scale
        )
        * excess2_b
    ) * excess1_b + (
        excess4_a - excess1_a
    ) * side * excess1_a * excess2_a * excess3_a * inverse_scale
    d_cumulant3_d_loc = (
        (
            (6.0 * d_raw1_d_loc + 4.0 * side * hazard_a * raw1 * inverse_scale) * raw1 * survival_a
            - 3.0 * d_raw2_d_loc
            - 3.0 * side * hazard_a * raw2 * inverse_scale
        )
        * raw1
        - 3.0 * d_raw1_d_loc * raw2
    ) * survival_a + d_raw3_d_loc
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_loc
    d_shape_d_loc = (
        d_cumulant3_d_loc * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_loc * shape * inverse_cumulant2
    )
    d_loc = (side * d_shape_d_loc - 0.5 * hazard_a * shape * inverse_scale) * growth
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_raw1_d_scale = (
        (excess2_a - excess1_a) * a * excess1_a
        + (excess1_b - excess2_b) * b * excess1_b * far_share
    ) * inverse_scale - d_far_share_d_scale * excess1_b
    d_raw2_d_scale = (
        (-excess2_b - 2.0 * width) * d_far_share_d_scale
        + (
            2.0 * width
            + ((excess1_b - excess3_b - 2.0 * width) * excess2_b + 2.0 * excess1_b * width) * b
        )
        * far_share
        * inverse_scale
    ) * excess1_b + (excess3_a - excess1_a) * a * excess1_a * excess2_a * inverse_scale
    d_raw3_d_scale = (
        (
            (-3.0 * excess2_b - 3.0 * width) * d_far_share_d_scale
            + (
                ((3.0 * excess1_b - 3.0 * excess3_b - 3.0 * width) * b + 3.0) * excess2_b
                + (3.0 * b * excess1_b + 6.0) * width
            )
            * far_share
            * inverse_scale
        )
        * width
        + ((excess1_b - excess4_b) * b * far_share * inverse_scale - d_far_share_d_scale)
        * excess2_b
        * excess3_b
    ) * excess1_b + (excess4_a - excess1_a) * a * excess1_a * excess2_a * excess3_a * inverse_scale
    d_cumulant3_d_scale = (
        (
            (6.0 * d_raw1_d_scale + 4.0 * a * hazard_a * raw1 * inverse_scale) * raw1 * survival_a
            - 3.0 * d_raw2_d_scale
            - 3.0 * a * hazard_a * raw2 * inverse_scale
        )
        * raw1
        - 3.0 * d_raw1_d_scale * raw2
    ) * survival_a + d_raw3_d_scale
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_scale
    d_shape_d_scale = (
        d_cumulant3_d_scale * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_scale * shape * inverse_cumulant2
    )
    d_scale = (d_shape_d_scale - 0.5 * a * hazard_a * shape * inverse_scale) * side * growth
    return (value, d_near, d_far, d_loc, d_scale)


def _skewness_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        _,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
        excess4_minus_a,
        _,
    ) = tail_8(-a, -side * a_slip)
    raw2 = (2.0 * a - excess2_minus_a) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    raw3 = (
        ((3.0 * a - 3.0 * excess2_minus_a) * a + excess2_minus_a * excess3_minus_a)
        * excess1_minus_a
        * survival_minus_a
    )
    cumulant3 = (2.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * raw1 + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * shape
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_scale = 1.0 / scale
    d_raw1_d_near = (
        (excess2_minus_a + hazard_minus_a - excess1_minus_a) * side * raw1 * inverse_scale
    )
    d_raw3_d_near = (
        (
            ((3.0 * hazard_minus_a - 3.0 * excess1_minus_a) * a + 6.0) * a
            + (
                (excess4_minus_a + hazard_minus_a - excess1_minus_a) * excess3_minus_a
                + (3.0 * a + 3.0 * excess1_minus_a - 3.0 * excess3_minus_a - 3.0 * hazard_minus_a)
                * a
                - 3.0
            )
            * excess2_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw2_d_near = (
        (
            (2.0 * hazard_minus_a - 2.0 * excess1_minus_a) * a
            + (2.0 * a + excess1_minus_a - excess3_minus_a - hazard_minus_a) * excess2_minus_a
            + 2.0
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_cumulant3_d_near = (
        (6.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * d_raw1_d_near
        + d_raw3_d_near
        - 3.0 * d_raw2_d_near * raw1
    )
    d_cumulant2_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_shape_d_near = (
        d_cumulant3_d_near * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_near * shape * inverse_cumulant2
    )
    d_near = side * d_shape_d_near
    d_far = full_like(near, 0.0)
    d_raw1_d_loc = (
        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * side * raw1 * inverse_scale
    )
    d_raw3_d_loc = (
        (
            ((3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a - 6.0) * a
            + (
                (excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a
                + (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - 3.0 * a - 3.0 * excess1_minus_a)
                * a
                + 3.0
            )
            * excess2_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw2_d_loc = (
        (
            (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
            + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a) * excess2_minus_a
            - 2.0
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_cumulant3_d_loc = (
        (6.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * d_raw1_d_loc
        + d_raw3_d_loc
        - 3.0 * d_raw2_d_loc * raw1
    )
    d_cumulant2_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_shape_d_loc = (
        d_cumulant3_d_loc * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_loc * shape * inverse_cumulant2
    )
    d_loc = side * d_shape_d_loc
    d_raw1_d_scale = (excess1_minus_a - excess2_minus_a - hazard_minus_a) * a * raw1 * inverse_scale
    d_raw3_d_scale = (
        (
            ((3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a - 6.0) * a
            + (
                (excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a
                + (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - 3.0 * a - 3.0 * excess1_minus_a)
                * a
                + 3.0
            )
            * excess2_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw2_d_scale = (
        (
            (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
            + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a) * excess2_minus_a
            - 2.0
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_cumulant3_d_scale = (
        (6.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * d_raw1_d_scale
        + d_raw3_d_scale
        - 3.0 * d_raw2_d_scale * raw1
    )
    d_cumulant2_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_shape_d_scale = (
        d_cumulant3_d_scale * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_scale * shape * inverse_cumulant2
    )
    d_scale = side * d_shape_d_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _skewness_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, _ = tail_8(
        absolute(b), side * b_slip
    )
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        _,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
        excess4_minus_a,
        _,
    ) = tail_8(-a, -side * a_slip)
    raw2 = (-excess2_b - 2.0 * b) * excess1_b * survival_b + (
        2.0 * a - excess2_minus_a
    ) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a - excess1_b * survival_b
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    raw3 = ((-3.0 * b - 3.0 * excess2_b) * b - excess2_b * excess3_b) * excess1_b * survival_b + (
        (3.0 * a - 3.0 * excess2_minus_a) * a + excess2_minus_a * excess3_minus_a
    ) * excess1_minus_a * survival_minus_a
    cumulant3 = (2.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * raw1 + raw3
    shape = cumulant3 / cumulant2 / sqrt(cumulant2)
    value = side * shape
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_scale = 1.0 / scale
    d_raw1_d_near = (
        (excess2_minus_a + hazard_minus_a - excess1_minus_a)
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw3_d_near = (
        (
            ((3.0 * hazard_minus_a - 3.0 * excess1_minus_a) * a + 6.0) * a
            + (
                (excess4_minus_a + hazard_minus_a - excess1_minus_a) * excess3_minus_a
                + (3.0 * a + 3.0 * excess1_minus_a - 3.0 * excess3_minus_a - 3.0 * hazard_minus_a)
                * a
                - 3.0
            )
            * excess2_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw2_d_near = (
        (
            (2.0 * hazard_minus_a - 2.0 * excess1_minus_a) * a
            + (2.0 * a + excess1_minus_a - excess3_minus_a - hazard_minus_a) * excess2_minus_a
            + 2.0
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_cumulant3_d_near = (
        (6.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * d_raw1_d_near
        + d_raw3_d_near
        - 3.0 * d_raw2_d_near * raw1
    )
    d_cumulant2_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_shape_d_near = (
        d_cumulant3_d_near * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_near * shape * inverse_cumulant2
    )
    d_near = side * d_shape_d_near
    d_raw1_d_far = (
        (excess2_b + hazard_b - excess1_b) * side * excess1_b * survival_b * inverse_scale
    )
    d_raw3_d_far = (
        (
            ((3.0 * hazard_b - 3.0 * excess1_b) * b - 6.0) * b
            + (
                (excess4_b + hazard_b - excess1_b) * excess3_b
                + (3.0 * b + 3.0 * excess3_b + 3.0 * hazard_b - 3.0 * excess1_b) * b
                - 3.0
            )
            * excess2_b
        )
        * side
        * excess1_b
        * survival_b
        * inverse_scale
    )
    d_raw2_d_far = (
        (
            (2.0 * hazard_b - 2.0 * excess1_b) * b
            + (2.0 * b + excess3_b + hazard_b - excess1_b) * excess2_b
            - 2.0
        )
        * side
        * excess1_b
        * survival_b
        * inverse_scale
    )
    d_cumulant3_d_far = (
        (6.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * d_raw1_d_far
        + d_raw3_d_far
        - 3.0 * d_raw2_d_far * raw1
    )
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1
    d_shape_d_far = (
        d_cumulant3_d_far * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_far * shape * inverse_cumulant2
    )
    d_far = side * d_shape_d_far
    d_raw1_d_loc = (
        (
            (excess1_b - excess2_b - hazard_b) * excess1_b * survival_b
            + (excess1_minus_a - excess2_minus_a - hazard_minus_a)
            * excess1_minus_a
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_raw3_d_loc = (
        (
            (
                ((3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a - 6.0) * a
                + (
                    (excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a
                    + (
                        3.0 * excess3_minus_a
                        + 3.0 * hazard_minus_a
                        - 3.0 * a
                        - 3.0 * excess1_minus_a
                    )
                    * a
                    + 3.0
                )
                * excess2_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
            + (
                ((3.0 * excess1_b - 3.0 * hazard_b) * b + 6.0) * b
                + (
                    (excess1_b - excess4_b - hazard_b) * excess3_b
                    + (3.0 * excess1_b - 3.0 * b - 3.0 * excess3_b - 3.0 * hazard_b) * b
                    + 3.0
                )
                * excess2_b
            )
            * excess1_b
            * survival_b
        )
        * side
        * inverse_scale
    )
    d_raw2_d_loc = (
        (
            (
                (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
                + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a) * excess2_minus_a
                - 2.0
            )
            * excess1_minus_a
            * survival_minus_a
            + (
                (2.0 * excess1_b - 2.0 * hazard_b) * b
                + (excess1_b - excess3_b - hazard_b - 2.0 * b) * excess2_b
                + 2.0
            )
            * excess1_b
            * survival_b
        )
        * side
        * inverse_scale
    )
    d_cumulant3_d_loc = (
        (6.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * d_raw1_d_loc
        + d_raw3_d_loc
        - 3.0 * d_raw2_d_loc * raw1
    )
    d_cumulant2_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_shape_d_loc = (
        d_cumulant3_d_loc * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_loc * shape * inverse_cumulant2
    )
    d_loc = side * d_shape_d_loc
    d_raw1_d_scale = (
        (excess1_b - excess2_b - hazard_b) * b * excess1_b * survival_b
        + (excess1_minus_a - excess2_minus_a - hazard_minus_a)
        * a
        * excess1_minus_a
        * survival_minus_a
    ) * inverse_scale
    d_raw3_d_scale = (
        (
            ((3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a - 6.0) * a
            + (
                (excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a
                + (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - 3.0 * a - 3.0 * excess1_minus_a)
                * a
                + 3.0
            )
            * excess2_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        + (
            ((3.0 * excess1_b - 3.0 * hazard_b) * b + 6.0) * b
            + (
                (excess1_b - excess4_b - hazard_b) * excess3_b
                + (3.0 * excess1_b - 3.0 * b - 3.0 * excess3_b - 3.0 * hazard_b) * b
                + 3.0
            )
            * excess2_b
        )
        * b
        * excess1_b
        * survival_b
    ) * inverse_scale
    d_raw2_d_scale = (
        (
            (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
            + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a) * excess2_minus_a
            - 2.0
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        + (
            (2.0 * excess1_b - 2.0 * hazard_b) * b
            + (excess1_b - excess3_b - hazard_b - 2.0 * b) * excess2_b
            + 2.0
        )
        * b
        * excess1_b
        * survival_b
    ) * inverse_scale
    d_cumulant3_d_scale = (
        (6.0 * raw1 * raw1 - 3.0 * raw2 - 3.0) * d_raw1_d_scale
        + d_raw3_d_scale
        - 3.0 * d_raw2_d_scale * raw1
    )
    d_cumulant2_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_shape_d_scale = (
        d_cumulant3_d_scale * inverse_cumulant2 * sqrt(inverse_cumulant2)
        - 1.5 * d_cumulant2_d_scale * shape * inverse_cumulant2
    )
    d_scale = side * d_shape_d_scale
    return (value, d_near, d_far, d_loc, d_scale)


@elementwise
def kurtosis(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The excess kurtosis of the recorded value."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    balanced = (mid < 0.5) & (b * width <= 4.0)
    narrow = b * width <= 4.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (balanced, _kurtosis_balanced),
        (narrow, _kurtosis_narrow),
        (unbounded, _kurtosis_unbounded),
        (open_tail, _kurtosis_open_tail),
        (in_tail, _kurtosis_tail),
        (open_centre, _kurtosis_open_centre),
        (None, _kurtosis_centre),
    )
    return where(valid, value, nan)


def _kurtosis_balanced(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, which is also near the mean."""
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    half = 0.5 * width
    _, moment1_mid, moment2_mid, moment3_mid, moment4_mid = long_window_moments_5(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, *_ = tail_8(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, *_ = tail_8(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, *_ = tail_8(-a, -side * a_slip)
    raw2 = (moment2_mid * window_density + far_share) * survival_a + survival_minus_a
    raw1 = (moment1_mid * window_density + far_share) * survival_a - survival_minus_a
    cumulant2 = raw2 - raw1 * raw1
    raw3 = (moment3_mid * window_density + far_share) * survival_a - survival_minus_a
    raw4 = (moment4_mid * window_density + far_share) * survival_a + survival_minus_a
    cumulant4 = (
        ((12.0 * raw2 - 6.0 * raw1 * raw1) * raw1 - 4.0 * raw3) * raw1 + raw4 - 3.0 * raw2 * raw2
    )
    shape = cumulant4 / cumulant2 / cumulant2
    return (shape,)


def _kurtosis_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, *_ = tail_8(a, side * a_slip)
    growth = exp(cumulative_hazard_a)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, *_ = tail_8(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = long_window_moments_5(
        mid, half
    )
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw2 = 4.0 * far_share + (2.0 * moment1_mid + moment0_mid + moment2_mid) * window_density
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    raw3 = (
        8.0 * far_share
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid) * window_density
    )
    raw4 = (
        16.0 * far_share
        + (4.0 * moment1_mid + 4.0 * moment3_mid + 6.0 * moment2_mid + moment0_mid + moment4_mid)
        * window_density
    )
    cumulant4 = (
        ((12.0 * raw2 - 6.0 * raw1 * raw1 * survival_a) * raw1 * survival_a - 4.0 * raw3) * raw1
        - 3.0 * raw2 * raw2
    ) * survival_a + raw4
    shape = cumulant4 / cumulant2 / cumulant2
    value = growth * shape
    return (value,)


def _kurtosis_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    shape = 0.0
    value = full_like(near, shape)
    return (value,)


def _kurtosis_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, _, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
    growth = exp(cumulative_hazard_a)
    raw2 = excess1_a * excess2_a
    cumulant2 = raw2 - excess1_a * excess1_a * survival_a
    raw3 = excess1_a * excess2_a * excess3_a
    raw4 = excess1_a * excess2_a * excess3_a * excess4_a
    cumulant4 = (
        (
            (12.0 * raw2 - 6.0 * excess1_a * excess1_a * survival_a) * excess1_a * survival_a
            - 4.0 * raw3
        )
        * excess1_a
        - 3.0 * raw2 * raw2
    ) * survival_a + raw4
    shape = cumulant4 / cumulant2 / cumulant2
    value = growth * shape
    return (value,)


def _kurtosis_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = (
        tail_8(a, side * a_slip)
    )
    growth = exp(cumulative_hazard_a)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, _ = tail_8(
        absolute(b), side * b_slip
    )
    span = (far - near) * side
    width = span / scale
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    raw2 = excess1_a * excess2_a + (-excess2_b - 2.0 * width) * excess1_b * far_share
    raw1 = excess1_a - excess1_b * far_share
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    raw3 = (
        (-3.0 * excess2_b - 3.0 * width) * width - excess2_b * excess3_b
    ) * excess1_b * far_share + excess1_a * excess2_a * excess3_a
    raw4 = (
        ((-6.0 * excess2_b - 4.0 * width) * width - 4.0 * excess2_b * excess3_b) * width
        - excess2_b * excess3_b * excess4_b
    ) * excess1_b * far_share + excess1_a * excess2_a * excess3_a * excess4_a
    cumulant4 = (
        ((12.0 * raw2 - 6.0 * raw1 * raw1 * survival_a) * raw1 * survival_a - 4.0 * raw3) * raw1
        - 3.0 * raw2 * raw2
    ) * survival_a + raw4
    shape = cumulant4 / cumulant2 / cumulant2
    value = growth * shape
    return (value,)


def _kurtosis_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        _,
        _,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
        excess4_minus_a,
        _,
    ) = tail_8(-a, -side * a_slip)
    raw2 = (2.0 * a - excess2_minus_a) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    raw3 = (
        ((3.0 * a - 3.0 * excess2_minus_a) * a + excess2_minus_a * excess3_minus_a)
        * excess1_minus_a
        * survival_minus_a
    )
    raw4 = (
        (
            ((4.0 * a - 6.0 * excess2_minus_a) * a + 4.0 * excess2_minus_a * excess3_minus_a) * a
            - excess2_minus_a * excess3_minus_a * excess4_minus_a
        )
        * excess1_minus_a
        * survival_minus_a
    )
    cumulant4 = (
        (-3.0 * raw2 - 6.0) * raw2
        + ((12.0 * raw2 + 12.0 - 6.0 * raw1 * raw1) * raw1 - 4.0 * raw3) * raw1
        + raw4
    )
    shape = cumulant4 / cumulant2 / cumulant2
    return (shape,)


def _kurtosis_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, _, excess1_b, excess2_b, excess3_b, excess4_b, _ = tail_8(
        absolute(b), side * b_slip
    )
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        _,
        _,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
        excess4_minus_a,
        _,
    ) = tail_8(-a, -side * a_slip)
    raw2 = (-excess2_b - 2.0 * b) * excess1_b * survival_b + (
        2.0 * a - excess2_minus_a
    ) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a - excess1_b * survival_b
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    raw3 = ((-3.0 * b - 3.0 * excess2_b) * b - excess2_b * excess3_b) * excess1_b * survival_b + (
        (3.0 * a - 3.0 * excess2_minus_a) * a + excess2_minus_a * excess3_minus_a
    ) * excess1_minus_a * survival_minus_a
    raw4 = (
        ((-6.0 * excess2_b - 4.0 * b) * b - 4.0 * excess2_b * excess3_b) * b
        - excess2_b * excess3_b * excess4_b
    ) * excess1_b * survival_b + (
        ((4.0 * a - 6.0 * excess2_minus_a) * a + 4.0 * excess2_minus_a * excess3_minus_a) * a
        - excess2_minus_a * excess3_minus_a * excess4_minus_a
    ) * excess1_minus_a * survival_minus_a
    cumulant4 = (
        (-3.0 * raw2 - 6.0) * raw2
        + ((12.0 * raw2 + 12.0 - 6.0 * raw1 * raw1) * raw1 - 4.0 * raw3) * raw1
        + raw4
    )
    shape = cumulant4 / cumulant2 / cumulant2
    return (shape,)


@elementwise
def kurtosis_gradient(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """`kurtosis` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = side * a_offset / scale
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    balanced = (mid < 0.5) & (b * width <= 4.0)
    narrow = b * width <= 4.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (balanced, _kurtosis_gradient_balanced),
        (narrow, _kurtosis_gradient_narrow),
        (unbounded, _kurtosis_gradient_unbounded),
        (open_tail, _kurtosis_gradient_open_tail),
        (in_tail, _kurtosis_gradient_tail),
        (open_centre, _kurtosis_gradient_open_centre),
        (None, _kurtosis_gradient_centre),
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
    )


def _kurtosis_gradient_balanced(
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
    _, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, moment6_mid = (
        long_window_moments_7(mid, half)
    )
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, *_ = tail_8(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, *_ = tail_8(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, _, hazard_minus_a, *_ = tail_8(-a, -side * a_slip)
    raw2 = (moment2_mid * window_density + far_share) * survival_a + survival_minus_a
    raw1 = (moment1_mid * window_density + far_share) * survival_a - survival_minus_a
    cumulant2 = raw2 - raw1 * raw1
    raw3 = (moment3_mid * window_density + far_share) * survival_a - survival_minus_a
    raw4 = (moment4_mid * window_density + far_share) * survival_a + survival_minus_a
    cumulant4 = (
        ((12.0 * raw2 - 6.0 * raw1 * raw1) * raw1 - 4.0 * raw3) * raw1 + raw4 - 3.0 * raw2 * raw2
    )
    shape = cumulant4 / cumulant2 / cumulant2
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_scale = 1.0 / scale
    d_rise_d_near = (0.5 * quarter_point - 0.75 * half) * side * rise * inverse_scale
    d_window_density_d_near = (
        d_rise_d_near * width - side * rise * inverse_scale
    ) * hazard_a + side * excess1_a * window_density * inverse_scale
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_raw2_d_near = (
        d_window_density_d_near * moment2_mid
        + (
            (
                (0.5 * moment4_mid - 0.5 * moment3_mid) * half
                + 0.5 * mid * moment3_mid
                - hazard_a * moment2_mid
            )
            * window_density
            - far_share * hazard_a
        )
        * side
        * inverse_scale
        + d_far_share_d_near
    ) * survival_a + side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw1_d_near = (
        d_window_density_d_near * moment1_mid
        + (
            (
                (0.5 * moment3_mid - 0.5 * moment2_mid) * half
                + 0.5 * mid * moment2_mid
                - hazard_a * moment1_mid
            )
            * window_density
            - far_share * hazard_a
        )
        * side
        * inverse_scale
        + d_far_share_d_near
    ) * survival_a - side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw3_d_near = (
        d_window_density_d_near * moment3_mid
        + (
            (
                (0.5 * moment5_mid - 0.5 * moment4_mid) * half
                + 0.5 * mid * moment4_mid
                - hazard_a * moment3_mid
            )
            * window_density
            - far_share * hazard_a
        )
        * side
        * inverse_scale
        + d_far_share_d_near
    ) * survival_a - side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw4_d_near = (
        d_window_density_d_near * moment4_mid
        + (
            (
                (0.5 * moment6_mid - 0.5 * moment5_mid) * half
                + 0.5 * mid * moment5_mid
                - hazard_a * moment4_mid
            )
            * window_density
            - far_share * hazard_a
        )
        * side
        * inverse_scale
        + d_far_share_d_near
    ) * survival_a + side * hazard_minus_a * survival_minus_a * inverse_scale
    d_cumulant4_d_near = (
        (
            (12.0 * d_raw2_d_near - 24.0 * d_raw1_d_near * raw1) * raw1
            + 24.0 * d_raw1_d_near * raw2
            - 4.0 * d_raw3_d_near
        )
        * raw1
        + d_raw4_d_near
        - 6.0 * d_raw2_d_near * raw2
        - 4.0 * d_raw1_d_near * raw3
    )
    d_cumulant2_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_near = (
        d_cumulant4_d_near * inverse_cumulant2 - 2.0 * d_cumulant2_d_near * shape
    ) * inverse_cumulant2
    d_rise_d_far = (-0.5 * quarter_point - 0.25 * half) * side * rise * inverse_scale
    d_window_density_d_far = (d_rise_d_far * width + side * rise * inverse_scale) * hazard_a
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_raw2_d_far = (
        d_window_density_d_far * moment2_mid
        + ((-0.5 * moment3_mid - 0.5 * moment4_mid) * half - 0.5 * mid * moment3_mid)
        * side
        * window_density
        * inverse_scale
        + d_far_share_d_far
    ) * survival_a
    d_raw1_d_far = (
        d_window_density_d_far * moment1_mid
        + ((-0.5 * moment2_mid - 0.5 * moment3_mid) * half - 0.5 * mid * moment2_mid)
        * side
        * window_density
        * inverse_scale
        + d_far_share_d_far
    ) * survival_a
    d_raw3_d_far = (
        d_window_density_d_far * moment3_mid
        + ((-0.5 * moment4_mid - 0.5 * moment5_mid) * half - 0.5 * mid * moment4_mid)
        * side
        * window_density
        * inverse_scale
        + d_far_share_d_far
    ) * survival_a
    d_raw4_d_far = (
        d_window_density_d_far * moment4_mid
        + ((-0.5 * moment5_mid - 0.5 * moment6_mid) * half - 0.5 * mid * moment5_mid)
        * side
        * window_density
        * inverse_scale
        + d_far_share_d_far
    ) * survival_a
    d_cumulant4_d_far = (
        (
            (12.0 * d_raw2_d_far - 24.0 * d_raw1_d_far * raw1) * raw1
            + 24.0 * d_raw1_d_far * raw2
            - 4.0 * d_raw3_d_far
        )
        * raw1
        + d_raw4_d_far
        - 6.0 * d_raw2_d_far * raw2
        - 4.0 * d_raw1_d_far * raw3
    )
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1
    d_far = (
        d_cumulant4_d_far * inverse_cumulant2 - 2.0 * d_cumulant2_d_far * shape
    ) * inverse_cumulant2
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_raw2_d_loc = (
        d_window_density_d_loc * moment2_mid
        + (
            (moment2_mid * window_density + far_share) * hazard_a
            + half * moment3_mid * window_density
        )
        * side
        * inverse_scale
        + d_far_share_d_loc
    ) * survival_a - side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw1_d_loc = (
        d_window_density_d_loc * moment1_mid
        + (
            (moment1_mid * window_density + far_share) * hazard_a
            + half * moment2_mid * window_density
        )
        * side
        * inverse_scale
        + d_far_share_d_loc
    ) * survival_a + side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw3_d_loc = (
        d_window_density_d_loc * moment3_mid
        + (
            (moment3_mid * window_density + far_share) * hazard_a
            + half * moment4_mid * window_density
        )
        * side
        * inverse_scale
        + d_far_share_d_loc
    ) * survival_a + side * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw4_d_loc = (
        d_window_density_d_loc * moment4_mid
        + (
            (moment4_mid * window_density + far_share) * hazard_a
            + half * moment5_mid * window_density
        )
        * side
        * inverse_scale
        + d_far_share_d_loc
    ) * survival_a - side * hazard_minus_a * survival_minus_a * inverse_scale
    d_cumulant4_d_loc = (
        (
            (12.0 * d_raw2_d_loc - 24.0 * d_raw1_d_loc * raw1) * raw1
            + 24.0 * d_raw1_d_loc * raw2
            - 4.0 * d_raw3_d_loc
        )
        * raw1
        + d_raw4_d_loc
        - 6.0 * d_raw2_d_loc * raw2
        - 4.0 * d_raw1_d_loc * raw3
    )
    d_cumulant2_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_loc = (
        d_cumulant4_d_loc * inverse_cumulant2 - 2.0 * d_cumulant2_d_loc * shape
    ) * inverse_cumulant2
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_raw2_d_scale = (
        (
            ((half * moment4_mid + 2.0 * mid * moment3_mid) * half + a * hazard_a * moment2_mid)
            * window_density
            + a * far_share * hazard_a
        )
        * inverse_scale
        + d_window_density_d_scale * moment2_mid
        + d_far_share_d_scale
    ) * survival_a - a * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw1_d_scale = (
        (
            ((half * moment3_mid + 2.0 * mid * moment2_mid) * half + a * hazard_a * moment1_mid)
            * window_density
            + a * far_share * hazard_a
        )
        * inverse_scale
        + d_window_density_d_scale * moment1_mid
        + d_far_share_d_scale
    ) * survival_a + a * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw3_d_scale = (
        (
            ((half * moment5_mid + 2.0 * mid * moment4_mid) * half + a * hazard_a * moment3_mid)
            * window_density
            + a * far_share * hazard_a
        )
        * inverse_scale
        + d_window_density_d_scale * moment3_mid
        + d_far_share_d_scale
    ) * survival_a + a * hazard_minus_a * survival_minus_a * inverse_scale
    d_raw4_d_scale = (
        (
            ((half * moment6_mid + 2.0 * mid * moment5_mid) * half + a * hazard_a * moment4_mid)
            * window_density
            + a * far_share * hazard_a
        )
        * inverse_scale
        + d_window_density_d_scale * moment4_mid
        + d_far_share_d_scale
    ) * survival_a - a * hazard_minus_a * survival_minus_a * inverse_scale
    d_cumulant4_d_scale = (
        (
            (12.0 * d_raw2_d_scale - 24.0 * d_raw1_d_scale * raw1) * raw1
            + 24.0 * d_raw1_d_scale * raw2
            - 4.0 * d_raw3_d_scale
        )
        * raw1
        + d_raw4_d_scale
        - 6.0 * d_raw2_d_scale * raw2
        - 4.0 * d_raw1_d_scale * raw3
    )
    d_cumulant2_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_scale = (
        d_cumulant4_d_scale * inverse_cumulant2 - 2.0 * d_cumulant2_d_scale * shape
    ) * inverse_cumulant2
    return (shape, d_near, d_far, d_loc, d_scale)


def _kurtosis_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, cumulative_hazard_a, hazard_a, excess1_a, *_ = tail_8(a, side * a_slip)
    growth = exp(cumulative_hazard_a)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, *_ = tail_8(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, moment6_mid = (
        long_window_moments_7(mid, half)
    )
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw2 = 4.0 * far_share + (2.0 * moment1_mid + moment0_mid + moment2_mid) * window_density
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    raw3 = (
        8.0 * far_share
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid) * window_density
    )
    raw4 = (
        16.0 * far_share
        + (4.0 * moment1_mid + 4.0 * moment3_mid + 6.0 * moment2_mid + moment0_mid + moment4_mid)
        * window_density
    )
    cumulant4 = (
        ((12.0 * raw2 - 6.0 * raw1 * raw1 * survival_a) * raw1 * survival_a - 4.0 * raw3) * raw1
        - 3.0 * raw2 * raw2
    ) * survival_a + raw4
    shape = cumulant4 / cumulant2 / cumulant2
    value = growth * shape
    inverse_scale = 1.0 / scale
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_rise_d_near = (0.5 * quarter_point - 0.75 * half) * side * rise * inverse_scale
    d_window_density_d_near = (
        d_rise_d_near * width - side * rise * inverse_scale
    ) * hazard_a + side * excess1_a * window_density * inverse_scale
    d_raw2_d_near = (
        4.0 * d_far_share_d_near
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d_window_density_d_near
        + (
            (0.5 * moment1_mid + 0.5 * moment3_mid + moment2_mid) * mid
            + (0.5 * moment3_mid + 0.5 * moment4_mid - 0.5 * moment1_mid - 0.5 * moment2_mid) * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw1_d_near = (
        2.0 * d_far_share_d_near
        + (moment0_mid + moment1_mid) * d_window_density_d_near
        + (
            (0.5 * moment1_mid + 0.5 * moment2_mid) * mid
            + (0.5 * moment3_mid - 0.5 * moment1_mid) * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw3_d_near = (
        8.0 * d_far_share_d_near
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid)
        * d_window_density_d_near
        + (
            (0.5 * moment1_mid + 0.5 * moment4_mid + 1.5 * moment2_mid + 1.5 * moment3_mid) * mid
            + (0.5 * moment5_mid + moment4_mid - moment2_mid - 0.5 * moment1_mid) * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw4_d_near = (
        16.0 * d_far_share_d_near
        + (4.0 * moment1_mid + 4.0 * moment3_mid + 6.0 * moment2_mid + moment0_mid + moment4_mid)
        * d_window_density_d_near
        + (
            (
                0.5 * moment1_mid
                + 0.5 * moment5_mid
                + 2.0 * moment2_mid
                + 2.0 * moment4_mid
                + 3.0 * moment3_mid
            )
            * mid
            + (
                0.5 * moment6_mid
                + 1.5 * moment5_mid
                + moment4_mid
                - moment3_mid
                - 1.5 * moment2_mid
                - 0.5 * moment1_mid
            )
            * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_cumulant4_d_near = (
        (3.0 * side * hazard_a * raw2 * inverse_scale - 6.0 * d_raw2_d_near) * raw2
        + (
            (
                (
                    12.0 * d_raw2_d_near
                    + (18.0 * side * hazard_a * raw1 * inverse_scale - 24.0 * d_raw1_d_near)
                    * raw1
                    * survival_a
                    - 24.0 * side * hazard_a * raw2 * inverse_scale
                )
                * raw1
                + 24.0 * d_raw1_d_near * raw2
            )
            * survival_a
            + 4.0 * side * hazard_a * raw3 * inverse_scale
            - 4.0 * d_raw3_d_near
        )
        * raw1
        - 4.0 * d_raw1_d_near * raw3
    ) * survival_a + d_raw4_d_near
    d_cumulant2_d_near = (
        side * hazard_a * raw1 * inverse_scale - 2.0 * d_raw1_d_near
    ) * raw1 * survival_a + d_raw2_d_near
    d_shape_d_near = (
        d_cumulant4_d_near * inverse_cumulant2 - 2.0 * d_cumulant2_d_near * shape
    ) * inverse_cumulant2
    d_near = (side * hazard_a * shape * inverse_scale + d_shape_d_near) * growth
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_rise_d_far = (-0.5 * quarter_point - 0.25 * half) * side * rise * inverse_scale
    d_window_density_d_far = (d_rise_d_far * width + side * rise * inverse_scale) * hazard_a
    d_raw2_d_far = (
        4.0 * d_far_share_d_far
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d_window_density_d_far
        + (
            (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid) * mid
            + (-1.5 * moment2_mid - 1.5 * moment3_mid - 0.5 * moment1_mid - 0.5 * moment4_mid)
            * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw1_d_far = (
        2.0 * d_far_share_d_far
        + (moment0_mid + moment1_mid) * d_window_density_d_far
        + (
            (-0.5 * moment1_mid - 0.5 * moment2_mid) * mid
            + (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid) * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw3_d_far = (
        8.0 * d_far_share_d_far
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid)
        * d_window_density_d_far
        + (
            (-1.5 * moment2_mid - 1.5 * moment3_mid - 0.5 * moment1_mid - 0.5 * moment4_mid) * mid
            + (
                -3.0 * moment3_mid
                - 2.0 * moment2_mid
                - 2.0 * moment4_mid
                - 0.5 * moment1_mid
                - 0.5 * moment5_mid
            )
            * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_raw4_d_far = (
        16.0 * d_far_share_d_far
        + (4.0 * moment1_mid + 4.0 * moment3_mid + 6.0 * moment2_mid + moment0_mid + moment4_mid)
        * d_window_density_d_far
        + (
            (
                -3.0 * moment3_mid
                - 2.0 * moment2_mid
                - 2.0 * moment4_mid
                - 0.5 * moment1_mid
                - 0.5 * moment5_mid
            )
            * mid
            + (
                -5.0 * moment3_mid
                - 5.0 * moment4_mid
                - 2.5 * moment2_mid
                - 2.5 * moment5_mid
                - 0.5 * moment1_mid
                - 0.5 * moment6_mid
            )
            * half
        )
        * side
        * window_density
        * inverse_scale
    )
    d_cumulant4_d_far = (
        (
            (
                (12.0 * d_raw2_d_far - 24.0 * d_raw1_d_far * raw1 * survival_a) * raw1
                + 24.0 * d_raw1_d_far * raw2
            )
            * survival_a
            - 4.0 * d_raw3_d_far
        )
        * raw1
        - 6.0 * d_raw2_d_far * raw2
        - 4.0 * d_raw1_d_far * raw3
    ) * survival_a + d_raw4_d_far
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1 * survival_a
    d_shape_d_far = (
        d_cumulant4_d_far * inverse_cumulant2 - 2.0 * d_cumulant2_d_far * shape
    ) * inverse_cumulant2
    d_far = d_shape_d_far * growth
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_raw2_d_loc = (
        4.0 * d_far_share_d_loc
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d_window_density_d_loc
        + (2.0 * moment2_mid + moment1_mid + moment3_mid)
        * side
        * half
        * window_density
        * inverse_scale
    )
    d_raw1_d_loc = (
        2.0 * d_far_share_d_loc
        + (moment0_mid + moment1_mid) * d_window_density_d_loc
        + (moment1_mid + moment2_mid) * side * half * window_density * inverse_scale
    )
    d_raw3_d_loc = (
        8.0 * d_far_share_d_loc
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid)
        * d_window_density_d_loc
        + (3.0 * moment2_mid + 3.0 * moment3_mid + moment1_mid + moment4_mid)
        * side
        * half
        * window_density
        * inverse_scale
    )
    d_raw4_d_loc = (
        16.0 * d_far_share_d_loc
        + (4.0 * moment1_mid + 4.0 * moment3_mid + 6.0 * moment2_mid + moment0_mid + moment4_mid)
        * d_window_density_d_loc
        + (4.0 * moment2_mid + 4.0 * moment4_mid + 6.0 * moment3_mid + moment1_mid + moment5_mid)
        * side
        * half
        * window_density
        * inverse_scale
    )
    d_cumulant4_d_loc = (
        (-6.0 * d_raw2_d_loc - 3.0 * side * hazard_a * raw2 * inverse_scale) * raw2
        + (
            (
                (
                    12.0 * d_raw2_d_loc
                    + (-24.0 * d_raw1_d_loc - 18.0 * side * hazard_a * raw1 * inverse_scale)
                    * raw1
                    * survival_a
                    + 24.0 * side * hazard_a * raw2 * inverse_scale
                )
                * raw1
                + 24.0 * d_raw1_d_loc * raw2
            )
            * survival_a
            - 4.0 * d_raw3_d_loc
            - 4.0 * side * hazard_a * raw3 * inverse_scale
        )
        * raw1
        - 4.0 * d_raw1_d_loc * raw3
    ) * survival_a + d_raw4_d_loc
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_loc
    d_shape_d_loc = (
        d_cumulant4_d_loc * inverse_cumulant2 - 2.0 * d_cumulant2_d_loc * shape
    ) * inverse_cumulant2
    d_loc = (d_shape_d_loc - side * hazard_a * shape * inverse_scale) * growth
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_raw2_d_scale = (
        4.0 * d_far_share_d_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d_window_density_d_scale
        + (
            (2.0 * moment1_mid + 2.0 * moment3_mid + 4.0 * moment2_mid) * mid
            + (2.0 * moment3_mid + moment2_mid + moment4_mid) * half
        )
        * half
        * window_density
        * inverse_scale
    )
    d_raw1_d_scale = (
        2.0 * d_far_share_d_scale
        + (moment0_mid + moment1_mid) * d_window_density_d_scale
        + ((2.0 * moment1_mid + 2.0 * moment2_mid) * mid + (moment2_mid + moment3_mid) * half)
        * half
        * window_density
        * inverse_scale
    )
    d_raw3_d_scale = (
        8.0 * d_far_share_d_scale
        + (3.0 * moment1_mid + 3.0 * moment2_mid + moment0_mid + moment3_mid)
        * d_window_density_d_scale
        + (
            (2.0 * moment1_mid + 2.0 * moment4_mid + 6.0 * moment2_mid + 6.0 * moment3_mid) * mid
            + (3.0 * moment3_mid + 3.0 * moment4_mid + moment2_mid + moment5_mid) * half
        )
        * half
        * window_density
        * inverse_scale
    )
    d_raw4_d_scale = (
        16.0 * d_far_share_d_scale
        + (4.0 * moment1_mid + 4.0 * moment3_mid + 6.0 * moment2_mid + moment0_mid + moment4_mid)
        * d_window_density_d_scale
        + (
            (
                2.0 * moment1_mid
                + 2.0 * moment5_mid
                + 8.0 * moment2_mid
                + 8.0 * moment4_mid
                + 12.0 * moment3_mid
            )
            * mid
            + (
                4.0 * moment3_mid
                + 4.0 * moment5_mid
                + 6.0 * moment4_mid
                + moment2_mid
                + moment6_mid
            )
            * half
        )
        * half
        * window_density
        * inverse_scale
    )
    d_cumulant4_d_scale = (
        (-6.0 * d_raw2_d_scale - 3.0 * a * hazard_a * raw2 * inverse_scale) * raw2
        + (
            (
                (
                    12.0 * d_raw2_d_scale
                    + (-24.0 * d_raw1_d_scale - 18.0 * a * hazard_a * raw1 * inverse_scale)
                    * raw1
                    * survival_a
                    + 24.0 * a * hazard_a * raw2 * inverse_scale
                )
                * raw1
                + 24.0 * d_raw1_d_scale * raw2
            )
            * survival_a
            - 4.0 * d_raw3_d_scale
            - 4.0 * a * hazard_a * raw3 * inverse_scale
        )
        * raw1
        - 4.0 * d_raw1_d_scale * raw3
    ) * survival_a + d_raw4_d_scale
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_scale
    d_shape_d_scale = (
        d_cumulant4_d_scale * inverse_cumulant2 - 2.0 * d_cumulant2_d_scale * shape
    ) * inverse_cumulant2
    d_scale = (d_shape_d_scale - a * hazard_a * shape * inverse_scale) * growth
    return (value, d_near, d_far, d_loc, d_scale)


def _kurtosis_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    shape = 0.0
    value = full_like(near, shape)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_near, d_far, d_loc, d_scale)


def _kurtosis_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_a,
        cumulative_hazard_a,
        hazard_a,
        excess1_a,
        excess2_a,
        excess3_a,
        excess4_a,
        excess5_a,
    ) = tail_8(a, side * a_slip)
    growth = exp(cumulative_hazard_a)
    raw2 = excess1_a * excess2_a
    cumulant2 = raw2 - excess1_a * excess1_a * survival_a
    raw3 = excess1_a * excess2_a * excess3_a
    raw4 = excess1_a * excess2_a * excess3_a * excess4_a
    cumulant4 = (
        (
            (12.0 * raw2 - 6.0 * excess1_a * excess1_a * survival_a) * excess1_a * survival_a
            - 4.0 * raw3
        )
        * excess1_a
        - 3.0 * raw2 * raw2
    ) * survival_a + raw4
    shape = cumulant4 / cumulant2 / cumulant2
    value = growth * shape
    inverse_scale = 1.0 / scale
    inverse_cumulant2 = 1.0 / cumulant2
    d_raw2_d_near = (excess1_a - excess3_a) * side * raw2 * inverse_scale
    d_raw1_d_near = (excess1_a - excess2_a) * side * excess1_a * inverse_scale
    d_raw3_d_near = (excess1_a - excess4_a) * side * raw3 * inverse_scale
    d_raw4_d_near = (excess1_a - excess5_a) * side * raw4 * inverse_scale
    d_cumulant4_d_near = (
        (3.0 * side * hazard_a * raw2 * inverse_scale - 6.0 * d_raw2_d_near) * raw2
        + (
            (
                (
                    12.0 * d_raw2_d_near
                    + (18.0 * side * hazard_a * excess1_a * inverse_scale - 24.0 * d_raw1_d_near)
                    * excess1_a
                    * survival_a
                    - 24.0 * side * hazard_a * raw2 * inverse_scale
                )
                * excess1_a
                + 24.0 * d_raw1_d_near * raw2
            )
            * survival_a
            + 4.0 * side * hazard_a * raw3 * inverse_scale
            - 4.0 * d_raw3_d_near
        )
        * excess1_a
        - 4.0 * d_raw1_d_near * raw3
    ) * survival_a + d_raw4_d_near
    d_cumulant2_d_near = (
        side * hazard_a * excess1_a * inverse_scale - 2.0 * d_raw1_d_near
    ) * excess1_a * survival_a + d_raw2_d_near
    d_shape_d_near = (
        d_cumulant4_d_near * inverse_cumulant2 - 2.0 * d_cumulant2_d_near * shape
    ) * inverse_cumulant2
    d_near = (side * hazard_a * shape * inverse_scale + d_shape_d_near) * growth
    d_far = full_like(near, 0.0)
    d_raw2_d_loc = (excess3_a - excess1_a) * side * raw2 * inverse_scale
    d_raw1_d_loc = (excess2_a - excess1_a) * side * excess1_a * inverse_scale
    d_raw3_d_loc = (excess4_a - excess1_a) * side * raw3 * inverse_scale
    d_raw4_d_loc = (excess5_a - excess1_a) * side * raw4 * inverse_scale
    d_cumulant4_d_loc = (
        (-6.0 * d_raw2_d_loc - 3.0 * side * hazard_a * raw2 * inverse_scale) * raw2
        + (
            (
                (
                    12.0 * d_raw2_d_loc
                    + (-24.0 * d_raw1_d_loc - 18.0 * side * hazard_a * excess1_a * inverse_scale)
                    * excess1_a
                    * survival_a
                    + 24.0 * side * hazard_a * raw2 * inverse_scale
                )
                * excess1_a
                + 24.0 * d_raw1_d_loc * raw2
            )
            * survival_a
            - 4.0 * d_raw3_d_loc
            - 4.0 * side * hazard_a * raw3 * inverse_scale
        )
        * excess1_a
        - 4.0 * d_raw1_d_loc * raw3
    ) * survival_a + d_raw4_d_loc
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * excess1_a * inverse_scale
    ) * excess1_a * survival_a + d_raw2_d_loc
    d_shape_d_loc = (
        d_cumulant4_d_loc * inverse_cumulant2 - 2.0 * d_cumulant2_d_loc * shape
    ) * inverse_cumulant2
    d_loc = (d_shape_d_loc - side * hazard_a * shape * inverse_scale) * growth
    d_raw2_d_scale = (excess3_a - excess1_a) * a * raw2 * inverse_scale
    d_raw1_d_scale = (excess2_a - excess1_a) * a * excess1_a * inverse_scale
    d_raw3_d_scale = (excess4_a - excess1_a) * a * raw3 * inverse_scale
    d_raw4_d_scale = (excess5_a - excess1_a) * a * raw4 * inverse_scale
    d_cumulant4_d_scale = (
        (-6.0 * d_raw2_d_scale - 3.0 * a * hazard_a * raw2 * inverse_scale) * raw2
        + (
            (
                (
                    12.0 * d_raw2_d_scale
                    + (-24.0 * d_raw1_d_scale - 18.0 * a * hazard_a * excess1_a * inverse_scale)
                    * excess1_a
                    * survival_a
                    + 24.0 * a * hazard_a * raw2 * inverse_scale
                )
                * excess1_a
                + 24.0 * d_raw1_d_scale * raw2
            )
            * survival_a
            - 4.0 * d_raw3_d_scale
            - 4.0 * a * hazard_a * raw3 * inverse_scale
        )
        * excess1_a
        - 4.0 * d_raw1_d_scale * raw3
    ) * survival_a + d_raw4_d_scale
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * excess1_a * inverse_scale
    ) * excess1_a * survival_a + d_raw2_d_scale
    d_shape_d_scale = (
        d_cumulant4_d_scale * inverse_cumulant2 - 2.0 * d_cumulant2_d_scale * shape
    ) * inverse_cumulant2
    d_scale = (d_shape_d_scale - a * hazard_a * shape * inverse_scale) * growth
    return (value, d_near, d_far, d_loc, d_scale)


def _kurtosis_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_a,
        cumulative_hazard_a,
        hazard_a,
        excess1_a,
        excess2_a,
        excess3_a,
        excess4_a,
        excess5_a,
    ) = tail_8(a, side * a_slip)
    growth = exp(cumulative_hazard_a)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, excess5_b = tail_8(
        absolute(b), side * b_slip
    )
    span = (far - near) * side
    width = span / scale
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    raw2 = excess1_a * excess2_a + (-excess2_b - 2.0 * width) * excess1_b * far_share
    raw1 = excess1_a - excess1_b * far_share
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    raw3 = (
        (-3.0 * excess2_b - 3.0 * width) * width - excess2_b * excess3_b
    ) * excess1_b * far_share + excess1_a * excess2_a * excess3_a
    raw4 = (
        ((-6.0 * excess2_b - 4.0 * width) * width - 4.0 * excess2_b * excess3_b) * width
        - excess2_b * excess3_b * excess4_b
    ) * excess1_b * far_share + excess1_a * excess2_a * excess3_a * excess4_a
    cumulant4 = (
        ((12.0 * raw2 - 6.0 * raw1 * raw1 * survival_a) * raw1 * survival_a - 4.0 * raw3) * raw1
        - 3.0 * raw2 * raw2
    ) * survival_a + raw4
    shape = cumulant4 / cumulant2 / cumulant2
    value = growth * shape
    inverse_scale = 1.0 / scale
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_raw2_d_near = (
        (-excess2_b - 2.0 * width) * d_far_share_d_near + 2.0 * side * far_share * inverse_scale
    ) * excess1_b + (excess1_a - excess3_a) * side * excess1_a * excess2_a * inverse_scale
    d_raw1_d_near = (
        excess1_a - excess2_a
    ) * side * excess1_a * inverse_scale - d_far_share_d_near * excess1_b
    d_raw3_d_near = (
        (
            (-3.0 * excess2_b - 3.0 * width) * d_far_share_d_near
            + 6.0 * side * far_share * inverse_scale
        )
        * width
        + (3.0 * side * far_share * inverse_scale - d_far_share_d_near * excess3_b) * excess2_b
    ) * excess1_b + (
        excess1_a - excess4_a
    ) * side * excess1_a * excess2_a * excess3_a * inverse_scale
    d_raw4_d_near = (
        (
            (
                (-6.0 * excess2_b - 4.0 * width) * d_far_share_d_near
                + 12.0 * side * far_share * inverse_scale
            )
            * width
            + (12.0 * side * far_share * inverse_scale - 4.0 * d_far_share_d_near * excess3_b)
            * excess2_b
        )
        * width
        + (4.0 * side * far_share * inverse_scale - d_far_share_d_near * excess4_b)
        * excess2_b
        * excess3_b
    ) * excess1_b + (
        excess1_a - excess5_a
    ) * side * excess1_a * excess2_a * excess3_a * excess4_a * inverse_scale
    d_cumulant4_d_near = (
        (3.0 * side * hazard_a * raw2 * inverse_scale - 6.0 * d_raw2_d_near) * raw2
        + (
            (
                (
                    12.0 * d_raw2_d_near
                    + (18.0 * side * hazard_a * raw1 * inverse_scale - 24.0 * d_raw1_d_near)
                    * raw1
                    * survival_a
                    - 24.0 * side * hazard_a * raw2 * inverse_scale
                )
                * raw1
                + 24.0 * d_raw1_d_near * raw2
            )
            * survival_a
            + 4.0 * side * hazard_a * raw3 * inverse_scale
            - 4.0 * d_raw3_d_near
        )
        * raw1
        - 4.0 * d_raw1_d_near * raw3
    ) * survival_a + d_raw4_d_near
    d_cumulant2_d_near = (
        side * hazard_a * raw1 * inverse_scale - 2.0 * d_raw1_d_near
    ) * raw1 * survival_a + d_raw2_d_near
    d_shape_d_near = (
        d_cumulant4_d_near * inverse_cumulant2 - 2.0 * d_cumulant2_d_near * shape
    ) * inverse_cumulant2
    d_near = (side * hazard_a * shape * inverse_scale + d_shape_d_near) * growth
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_raw2_d_far = (
        (-excess2_b - 2.0 * width) * d_far_share_d_far
        + ((2.0 * width + excess3_b - excess1_b) * excess2_b - 2.0 * excess1_b * width - 2.0)
        * side
        * far_share
        * inverse_scale
    ) * excess1_b
    d_raw1_d_far = (
        (excess2_b - excess1_b) * side * far_share * inverse_scale - d_far_share_d_far
    ) * excess1_b
    d_raw3_d_far = (
        (
            (-excess3_b - 3.0 * width) * d_far_share_d_far
            + (
                (excess4_b - excess1_b) * excess3_b
                + (3.0 * excess3_b + 3.0 * width - 3.0 * excess1_b) * width
                - 3.0
            )
            * side
            * far_share
            * inverse_scale
        )
        * excess2_b
        + (
            (-3.0 * d_far_share_d_far - 3.0 * side * excess1_b * far_share * inverse_scale) * width
            - 6.0 * side * far_share * inverse_scale
        )
        * width
    ) * excess1_b
    d_raw4_d_far = (
        width
        * width
        * (
            (-4.0 * d_far_share_d_far - 4.0 * side * excess1_b * far_share * inverse_scale) * width
            - 12.0 * side * far_share * inverse_scale
        )
        + (
            ((-6.0 * width - 4.0 * excess3_b) * width - excess3_b * excess4_b) * d_far_share_d_far
            + (
                ((excess5_b - excess1_b) * excess4_b - 4.0) * excess3_b
                + (
                    (4.0 * excess4_b - 4.0 * excess1_b) * excess3_b
                    + (4.0 * width + 6.0 * excess3_b - 6.0 * excess1_b) * width
                    - 12.0
                )
                * width
            )
            * side
            * far_share
            * inverse_scale
        )
        * excess2_b
    ) * excess1_b
    d_cumulant4_d_far = (
        (
            (
                (12.0 * d_raw2_d_far - 24.0 * d_raw1_d_far * raw1 * survival_a) * raw1
                + 24.0 * d_raw1_d_far * raw2
            )
            * survival_a
            - 4.0 * d_raw3_d_far
        )
        * raw1
        - 6.0 * d_raw2_d_far * raw2
        - 4.0 * d_raw1_d_far * raw3
    ) * survival_a + d_raw4_d_far
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1 * survival_a
    d_shape_d_far = (
        d_cumulant4_d_far * inverse_cumulant2 - 2.0 * d_cumulant2_d_far * shape
    ) * inverse_cumulant2
    d_far = d_shape_d_far * growth
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_raw2_d_loc = (
        (
            (excess1_b - excess3_b - 2.0 * width) * side * far_share * inverse_scale
            - d_far_share_d_loc
        )
        * excess2_b
        + (2.0 * side * excess1_b * far_share * inverse_scale - 2.0 * d_far_share_d_loc) * width
    ) * excess1_b + (excess3_a - excess1_a) * side * excess1_a * excess2_a * inverse_scale
    d_raw1_d_loc = (
        (excess2_a - excess1_a) * excess1_a + (excess1_b - excess2_b) * excess1_b * far_share
    ) * side * inverse_scale - d_far_share_d_loc * excess1_b
    d_raw3_d_loc = (
        width
        * width
        * (3.0 * side * excess1_b * far_share * inverse_scale - 3.0 * d_far_share_d_loc)
        + (
            (-excess3_b - 3.0 * width) * d_far_share_d_loc
            + (
                (excess1_b - excess4_b) * excess3_b
                + (3.0 * excess1_b - 3.0 * excess3_b - 3.0 * width) * width
            )
            * side
            * far_share
            * inverse_scale
        )
        * excess2_b
    ) * excess1_b + (
        excess4_a - excess1_a
    ) * side * excess1_a * excess2_a * excess3_a * inverse_scale
    d_raw4_d_loc = (
        width
        * width
        * width
        * (4.0 * side * excess1_b * far_share * inverse_scale - 4.0 * d_far_share_d_loc)
        + (
            (
                (-6.0 * width - 4.0 * excess3_b) * d_far_share_d_loc
                + (
                    (4.0 * excess1_b - 4.0 * excess4_b) * excess3_b
                    + (6.0 * excess1_b - 6.0 * excess3_b - 4.0 * width) * width
                )
                * side
                * far_share
                * inverse_scale
            )
            * width
            + ((excess1_b - excess5_b) * side * far_share * inverse_scale - d_far_share_d_loc)
            * excess3_b
            * excess4_b
        )
        * excess2_b
    ) * excess1_b + (
        excess5_a - excess1_a
    ) * side * excess1_a * excess2_a * excess3_a * excess4_a * inverse_scale
    d_cumulant4_d_loc = (
        (-6.0 * d_raw2_d_loc - 3.0 * side * hazard_a * raw2 * inverse_scale) * raw2
        + (
            (
                (
                    12.0 * d_raw2_d_loc
                    + (-24.0 * d_raw1_d_loc - 18.0 * side * hazard_a * raw1 * inverse_scale)
                    * raw1
                    * survival_a
                    + 24.0 * side * hazard_a * raw2 * inverse_scale
                )
                * raw1
                + 24.0 * d_raw1_d_loc * raw2
            )
            * survival_a
            - 4.0 * d_raw3_d_loc
            - 4.0 * side * hazard_a * raw3 * inverse_scale
        )
        * raw1
        - 4.0 * d_raw1_d_loc * raw3
    ) * survival_a + d_raw4_d_loc
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_loc
    d_shape_d_loc = (
        d_cumulant4_d_loc * inverse_cumulant2 - 2.0 * d_cumulant2_d_loc * shape
    ) * inverse_cumulant2
    d_loc = (d_shape_d_loc - side * hazard_a * shape * inverse_scale) * growth
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_raw2_d_scale = (
        (-excess2_b - 2.0 * width) * d_far_share_d_scale
        + (
            2.0 * width
            + ((excess1_b - excess3_b - 2.0 * width) * excess2_b + 2.0 * excess1_b * width) * b
        )
        * far_share
        * inverse_scale
    ) * excess1_b + (excess3_a - excess1_a) * a * excess1_a * excess2_a * inverse_scale
    d_raw1_d_scale = (
        (excess2_a - excess1_a) * a * excess1_a
        + (excess1_b - excess2_b) * b * excess1_b * far_share
    ) * inverse_scale - d_far_share_d_scale * excess1_b
    d_raw3_d_scale = (
        (
            (-3.0 * excess2_b - 3.0 * width) * d_far_share_d_scale
            + (
                ((3.0 * excess1_b - 3.0 * excess3_b - 3.0 * width) * b + 3.0) * excess2_b
                + (3.0 * b * excess1_b + 6.0) * width
            )
            * far_share
            * inverse_scale
        )
        * width
        + ((excess1_b - excess4_b) * b * far_share * inverse_scale - d_far_share_d_scale)
        * excess2_b
        * excess3_b
    ) * excess1_b + (excess4_a - excess1_a) * a * excess1_a * excess2_a * excess3_a * inverse_scale
    d_raw4_d_scale = (
        (
            width
            * width
            * ((4.0 * b * excess1_b + 12.0) * far_share * inverse_scale - 4.0 * d_far_share_d_scale)
            + (
                (-6.0 * width - 4.0 * excess3_b) * d_far_share_d_scale
                + (
                    4.0 * excess3_b
                    + 12.0 * width
                    + (
                        (4.0 * excess1_b - 4.0 * excess4_b) * excess3_b
                        + (6.0 * excess1_b - 6.0 * excess3_b - 4.0 * width) * width
                    )
                    * b
                )
                * far_share
                * inverse_scale
            )
            * excess2_b
        )
        * width
        + ((excess1_b - excess5_b) * b * far_share * inverse_scale - d_far_share_d_scale)
        * excess2_b
        * excess3_b
        * excess4_b
    ) * excess1_b + (
        excess5_a - excess1_a
    ) * a * excess1_a * excess2_a * excess3_a * excess4_a * inverse_scale
    d_cumulant4_d_scale = (
        (-6.0 * d_raw2_d_scale - 3.0 * a * hazard_a * raw2 * inverse_scale) * raw2
        + (
            (
                (
                    12.0 * d_raw2_d_scale
                    + (-24.0 * d_raw1_d_scale - 18.0 * a * hazard_a * raw1 * inverse_scale)
                    * raw1
                    * survival_a
                    + 24.0 * a * hazard_a * raw2 * inverse_scale
                )
                * raw1
                + 24.0 * d_raw1_d_scale * raw2
            )
            * survival_a
            - 4.0 * d_raw3_d_scale
            - 4.0 * a * hazard_a * raw3 * inverse_scale
        )
        * raw1
        - 4.0 * d_raw1_d_scale * raw3
    ) * survival_a + d_raw4_d_scale
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_scale
    d_shape_d_scale = (
        d_cumulant4_d_scale * inverse_cumulant2 - 2.0 * d_cumulant2_d_scale * shape
    ) * inverse_cumulant2
    d_scale = (d_shape_d_scale - a * hazard_a * shape * inverse_scale) * growth
    return (value, d_near, d_far, d_loc, d_scale)


def _kurtosis_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        _,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
        excess4_minus_a,
        excess5_minus_a,
    ) = tail_8(-a, -side * a_slip)
    raw2 = (2.0 * a - excess2_minus_a) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    raw3 = (
        ((3.0 * a - 3.0 * excess2_minus_a) * a + excess2_minus_a * excess3_minus_a)
        * excess1_minus_a
        * survival_minus_a
    )
    raw4 = (
        (
            ((4.0 * a - 6.0 * excess2_minus_a) * a + 4.0 * excess2_minus_a * excess3_minus_a) * a
            - excess2_minus_a * excess3_minus_a * excess4_minus_a
        )
        * excess1_minus_a
        * survival_minus_a
    )
    cumulant4 = (
        (-3.0 * raw2 - 6.0) * raw2
        + ((12.0 * raw2 + 12.0 - 6.0 * raw1 * raw1) * raw1 - 4.0 * raw3) * raw1
        + raw4
    )
    shape = cumulant4 / cumulant2 / cumulant2
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_scale = 1.0 / scale
    d_raw2_d_near = (
        (
            (2.0 * hazard_minus_a - 2.0 * excess1_minus_a) * a
            + (2.0 * a + excess1_minus_a - excess3_minus_a - hazard_minus_a) * excess2_minus_a
            + 2.0
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw1_d_near = (
        (excess2_minus_a + hazard_minus_a - excess1_minus_a) * side * raw1 * inverse_scale
    )
    d_raw3_d_near = (
        (
            ((3.0 * hazard_minus_a - 3.0 * excess1_minus_a) * a + 6.0) * a
            + (
                (excess4_minus_a + hazard_minus_a - excess1_minus_a) * excess3_minus_a
                + (3.0 * a + 3.0 * excess1_minus_a - 3.0 * excess3_minus_a - 3.0 * hazard_minus_a)
                * a
                - 3.0
            )
            * excess2_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw4_d_near = (
        (
            a * a * ((4.0 * hazard_minus_a - 4.0 * excess1_minus_a) * a + 12.0)
            + (
                ((excess1_minus_a - excess5_minus_a - hazard_minus_a) * excess4_minus_a + 4.0)
                * excess3_minus_a
                + (
                    (4.0 * excess4_minus_a + 4.0 * hazard_minus_a - 4.0 * excess1_minus_a)
                    * excess3_minus_a
                    + (
                        4.0 * a
                        + 6.0 * excess1_minus_a
                        - 6.0 * excess3_minus_a
                        - 6.0 * hazard_minus_a
                    )
                    * a
                    - 12.0
                )
                * a
            )
            * excess2_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_cumulant4_d_near = (
        (-6.0 * raw2 - 6.0) * d_raw2_d_near
        + (
            (24.0 * raw2 + 24.0 - 24.0 * raw1 * raw1) * d_raw1_d_near
            + 12.0 * d_raw2_d_near * raw1
            - 4.0 * d_raw3_d_near
        )
        * raw1
        + d_raw4_d_near
        - 4.0 * d_raw1_d_near * raw3
    )
    d_cumulant2_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_near = (
        d_cumulant4_d_near * inverse_cumulant2 - 2.0 * d_cumulant2_d_near * shape
    ) * inverse_cumulant2
    d_far = full_like(near, 0.0)
    d_raw2_d_loc = (
        (
            (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
            + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a) * excess2_minus_a
            - 2.0
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw1_d_loc = (
        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * side * raw1 * inverse_scale
    )
    d_raw3_d_loc = (
        (
            ((3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a - 6.0) * a
            + (
                (excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a
                + (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - 3.0 * a - 3.0 * excess1_minus_a)
                * a
                + 3.0
            )
            * excess2_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw4_d_loc = (
        (
            a * a * ((4.0 * excess1_minus_a - 4.0 * hazard_minus_a) * a - 12.0)
            + (
                ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 4.0)
                * excess3_minus_a
                + (
                    (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                    * excess3_minus_a
                    + (
                        6.0 * excess3_minus_a
                        + 6.0 * hazard_minus_a
                        - 6.0 * excess1_minus_a
                        - 4.0 * a
                    )
                    * a
                    + 12.0
                )
                * a
            )
            * excess2_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_cumulant4_d_loc = (
        (-6.0 * raw2 - 6.0) * d_raw2_d_loc
        + (
            (24.0 * raw2 + 24.0 - 24.0 * raw1 * raw1) * d_raw1_d_loc
            + 12.0 * d_raw2_d_loc * raw1
            - 4.0 * d_raw3_d_loc
        )
        * raw1
        + d_raw4_d_loc
        - 4.0 * d_raw1_d_loc * raw3
    )
    d_cumulant2_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_loc = (
        d_cumulant4_d_loc * inverse_cumulant2 - 2.0 * d_cumulant2_d_loc * shape
    ) * inverse_cumulant2
    d_raw2_d_scale = (
        (
            (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
            + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a) * excess2_minus_a
            - 2.0
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw1_d_scale = (excess1_minus_a - excess2_minus_a - hazard_minus_a) * a * raw1 * inverse_scale
    d_raw3_d_scale = (
        (
            ((3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a - 6.0) * a
            + (
                (excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a
                + (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - 3.0 * a - 3.0 * excess1_minus_a)
                * a
                + 3.0
            )
            * excess2_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw4_d_scale = (
        (
            a * a * ((4.0 * excess1_minus_a - 4.0 * hazard_minus_a) * a - 12.0)
            + (
                ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 4.0)
                * excess3_minus_a
                + (
                    (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                    * excess3_minus_a
                    + (
                        6.0 * excess3_minus_a
                        + 6.0 * hazard_minus_a
                        - 6.0 * excess1_minus_a
                        - 4.0 * a
                    )
                    * a
                    + 12.0
                )
                * a
            )
            * excess2_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_cumulant4_d_scale = (
        (-6.0 * raw2 - 6.0) * d_raw2_d_scale
        + (
            (24.0 * raw2 + 24.0 - 24.0 * raw1 * raw1) * d_raw1_d_scale
            + 12.0 * d_raw2_d_scale * raw1
            - 4.0 * d_raw3_d_scale
        )
        * raw1
        + d_raw4_d_scale
        - 4.0 * d_raw1_d_scale * raw3
    )
    d_cumulant2_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_scale = (
        d_cumulant4_d_scale * inverse_cumulant2 - 2.0 * d_cumulant2_d_scale * shape
    ) * inverse_cumulant2
    return (shape, d_near, d_far, d_loc, d_scale)


def _kurtosis_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, excess5_b = tail_8(
        absolute(b), side * b_slip
    )
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        _,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
        excess4_minus_a,
        excess5_minus_a,
    ) = tail_8(-a, -side * a_slip)
    raw2 = (-excess2_b - 2.0 * b) * excess1_b * survival_b + (
        2.0 * a - excess2_minus_a
    ) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a - excess1_b * survival_b
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    raw3 = ((-3.0 * b - 3.0 * excess2_b) * b - excess2_b * excess3_b) * excess1_b * survival_b + (
        (3.0 * a - 3.0 * excess2_minus_a) * a + excess2_minus_a * excess3_minus_a
    ) * excess1_minus_a * survival_minus_a
    raw4 = (
        ((-6.0 * excess2_b - 4.0 * b) * b - 4.0 * excess2_b * excess3_b) * b
        - excess2_b * excess3_b * excess4_b
    ) * excess1_b * survival_b + (
        ((4.0 * a - 6.0 * excess2_minus_a) * a + 4.0 * excess2_minus_a * excess3_minus_a) * a
        - excess2_minus_a * excess3_minus_a * excess4_minus_a
    ) * excess1_minus_a * survival_minus_a
    cumulant4 = (
        (-3.0 * raw2 - 6.0) * raw2
        + ((12.0 * raw2 + 12.0 - 6.0 * raw1 * raw1) * raw1 - 4.0 * raw3) * raw1
        + raw4
    )
    shape = cumulant4 / cumulant2 / cumulant2
    inverse_cumulant2 = 1.0 / cumulant2
    inverse_scale = 1.0 / scale
    d_raw2_d_near = (
        (
            (2.0 * hazard_minus_a - 2.0 * excess1_minus_a) * a
            + (2.0 * a + excess1_minus_a - excess3_minus_a - hazard_minus_a) * excess2_minus_a
            + 2.0
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw1_d_near = (
        (excess2_minus_a + hazard_minus_a - excess1_minus_a)
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw3_d_near = (
        (
            ((3.0 * hazard_minus_a - 3.0 * excess1_minus_a) * a + 6.0) * a
            + (
                (excess4_minus_a + hazard_minus_a - excess1_minus_a) * excess3_minus_a
                + (3.0 * a + 3.0 * excess1_minus_a - 3.0 * excess3_minus_a - 3.0 * hazard_minus_a)
                * a
                - 3.0
            )
            * excess2_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_raw4_d_near = (
        (
            a * a * ((4.0 * hazard_minus_a - 4.0 * excess1_minus_a) * a + 12.0)
            + (
                ((excess1_minus_a - excess5_minus_a - hazard_minus_a) * excess4_minus_a + 4.0)
                * excess3_minus_a
                + (
                    (4.0 * excess4_minus_a + 4.0 * hazard_minus_a - 4.0 * excess1_minus_a)
                    * excess3_minus_a
                    + (
                        4.0 * a
                        + 6.0 * excess1_minus_a
                        - 6.0 * excess3_minus_a
                        - 6.0 * hazard_minus_a
                    )
                    * a
                    - 12.0
                )
                * a
            )
            * excess2_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_cumulant4_d_near = (
        (-6.0 * raw2 - 6.0) * d_raw2_d_near
        + (
            (24.0 * raw2 + 24.0 - 24.0 * raw1 * raw1) * d_raw1_d_near
            + 12.0 * d_raw2_d_near * raw1
            - 4.0 * d_raw3_d_near
        )
        * raw1
        + d_raw4_d_near
        - 4.0 * d_raw1_d_near * raw3
    )
    d_cumulant2_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_near = (
        d_cumulant4_d_near * inverse_cumulant2 - 2.0 * d_cumulant2_d_near * shape
    ) * inverse_cumulant2
    d_raw2_d_far = (
        (
            (2.0 * hazard_b - 2.0 * excess1_b) * b
            + (2.0 * b + excess3_b + hazard_b - excess1_b) * excess2_b
            - 2.0
        )
        * side
        * excess1_b
        * survival_b
        * inverse_scale
    )
    d_raw1_d_far = (
        (excess2_b + hazard_b - excess1_b) * side * excess1_b * survival_b * inverse_scale
    )
    d_raw3_d_far = (
        (
            ((3.0 * hazard_b - 3.0 * excess1_b) * b - 6.0) * b
            + (
                (excess4_b + hazard_b - excess1_b) * excess3_b
                + (3.0 * b + 3.0 * excess3_b + 3.0 * hazard_b - 3.0 * excess1_b) * b
                - 3.0
            )
            * excess2_b
        )
        * side
        * excess1_b
        * survival_b
        * inverse_scale
    )
    d_raw4_d_far = (
        (
            b * b * ((4.0 * hazard_b - 4.0 * excess1_b) * b - 12.0)
            + (
                ((excess5_b + hazard_b - excess1_b) * excess4_b - 4.0) * excess3_b
                + (
                    (4.0 * excess4_b + 4.0 * hazard_b - 4.0 * excess1_b) * excess3_b
                    + (4.0 * b + 6.0 * excess3_b + 6.0 * hazard_b - 6.0 * excess1_b) * b
                    - 12.0
                )
                * b
            )
            * excess2_b
        )
        * side
        * excess1_b
        * survival_b
        * inverse_scale
    )
    d_cumulant4_d_far = (
        (-6.0 * raw2 - 6.0) * d_raw2_d_far
        + (
            (24.0 * raw2 + 24.0 - 24.0 * raw1 * raw1) * d_raw1_d_far
            + 12.0 * d_raw2_d_far * raw1
            - 4.0 * d_raw3_d_far
        )
        * raw1
        + d_raw4_d_far
        - 4.0 * d_raw1_d_far * raw3
    )
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1
    d_far = (
        d_cumulant4_d_far * inverse_cumulant2 - 2.0 * d_cumulant2_d_far * shape
    ) * inverse_cumulant2
    d_raw2_d_loc = (
        (
            (
                (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
                + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a) * excess2_minus_a
                - 2.0
            )
            * excess1_minus_a
            * survival_minus_a
            + (
                (2.0 * excess1_b - 2.0 * hazard_b) * b
                + (excess1_b - excess3_b - hazard_b - 2.0 * b) * excess2_b
                + 2.0
            )
            * excess1_b
            * survival_b
        )
        * side
        * inverse_scale
    )
    d_raw1_d_loc = (
        (
            (excess1_b - excess2_b - hazard_b) * excess1_b * survival_b
            + (excess1_minus_a - excess2_minus_a - hazard_minus_a)
            * excess1_minus_a
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_raw3_d_loc = (
        (
            (
                ((3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a - 6.0) * a
                + (
                    (excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a
                    + (
                        3.0 * excess3_minus_a
                        + 3.0 * hazard_minus_a
                        - 3.0 * a
                        - 3.0 * excess1_minus_a
                    )
                    * a
                    + 3.0
                )
                * excess2_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
            + (
                ((3.0 * excess1_b - 3.0 * hazard_b) * b + 6.0) * b
                + (
                    (excess1_b - excess4_b - hazard_b) * excess3_b
                    + (3.0 * excess1_b - 3.0 * b - 3.0 * excess3_b - 3.0 * hazard_b) * b
                    + 3.0
                )
                * excess2_b
            )
            * excess1_b
            * survival_b
        )
        * side
        * inverse_scale
    )
    d_raw4_d_loc = (
        (
            (
                a * a * ((4.0 * excess1_minus_a - 4.0 * hazard_minus_a) * a - 12.0)
                + (
                    ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 4.0)
                    * excess3_minus_a
                    + (
                        (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                        * excess3_minus_a
                        + (
                            6.0 * excess3_minus_a
                            + 6.0 * hazard_minus_a
                            - 6.0 * excess1_minus_a
                            - 4.0 * a
                        )
                        * a
                        + 12.0
                    )
                    * a
                )
                * excess2_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
            + (
                b * b * ((4.0 * excess1_b - 4.0 * hazard_b) * b + 12.0)
                + (
                    ((excess1_b - excess5_b - hazard_b) * excess4_b + 4.0) * excess3_b
                    + (
                        (4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_b) * excess3_b
                        + (6.0 * excess1_b - 6.0 * excess3_b - 6.0 * hazard_b - 4.0 * b) * b
                        + 12.0
                    )
                    * b
                )
                * excess2_b
            )
            * excess1_b
            * survival_b
        )
        * side
        * inverse_scale
    )
    d_cumulant4_d_loc = (
        (-6.0 * raw2 - 6.0) * d_raw2_d_loc
        + (
            (24.0 * raw2 + 24.0 - 24.0 * raw1 * raw1) * d_raw1_d_loc
            + 12.0 * d_raw2_d_loc * raw1
            - 4.0 * d_raw3_d_loc
        )
        * raw1
        + d_raw4_d_loc
        - 4.0 * d_raw1_d_loc * raw3
    )
    d_cumulant2_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_loc = (
        d_cumulant4_d_loc * inverse_cumulant2 - 2.0 * d_cumulant2_d_loc * shape
    ) * inverse_cumulant2
    d_raw2_d_scale = (
        (
            (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
            + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a) * excess2_minus_a
            - 2.0
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        + (
            (2.0 * excess1_b - 2.0 * hazard_b) * b
            + (excess1_b - excess3_b - hazard_b - 2.0 * b) * excess2_b
            + 2.0
        )
        * b
        * excess1_b
        * survival_b
    ) * inverse_scale
    d_raw1_d_scale = (
        (excess1_b - excess2_b - hazard_b) * b * excess1_b * survival_b
        + (excess1_minus_a - excess2_minus_a - hazard_minus_a)
        * a
        * excess1_minus_a
        * survival_minus_a
    ) * inverse_scale
    d_raw3_d_scale = (
        (
            ((3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a - 6.0) * a
            + (
                (excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a
                + (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - 3.0 * a - 3.0 * excess1_minus_a)
                * a
                + 3.0
            )
            * excess2_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        + (
            ((3.0 * excess1_b - 3.0 * hazard_b) * b + 6.0) * b
            + (
                (excess1_b - excess4_b - hazard_b) * excess3_b
                + (3.0 * excess1_b - 3.0 * b - 3.0 * excess3_b - 3.0 * hazard_b) * b
                + 3.0
            )
            * excess2_b
        )
        * b
        * excess1_b
        * survival_b
    ) * inverse_scale
    d_raw4_d_scale = (
        (
            a * a * ((4.0 * excess1_minus_a - 4.0 * hazard_minus_a) * a - 12.0)
            + (
                ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 4.0)
                * excess3_minus_a
                + (
                    (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                    * excess3_minus_a
                    + (
                        6.0 * excess3_minus_a
                        + 6.0 * hazard_minus_a
                        - 6.0 * excess1_minus_a
                        - 4.0 * a
                    )
                    * a
                    + 12.0
                )
                * a
            )
            * excess2_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        + (
            b * b * ((4.0 * excess1_b - 4.0 * hazard_b) * b + 12.0)
            + (
                ((excess1_b - excess5_b - hazard_b) * excess4_b + 4.0) * excess3_b
                + (
                    (4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_b) * excess3_b
                    + (6.0 * excess1_b - 6.0 * excess3_b - 6.0 * hazard_b - 4.0 * b) * b
                    + 12.0
                )
                * b
            )
            * excess2_b
        )
        * b
        * excess1_b
        * survival_b
    ) * inverse_scale
    d_cumulant4_d_scale = (
        (-6.0 * raw2 - 6.0) * d_raw2_d_scale
        + (
            (24.0 * raw2 + 24.0 - 24.0 * raw1 * raw1) * d_raw1_d_scale
            + 12.0 * d_raw2_d_scale * raw1
            - 4.0 * d_raw3_d_scale
        )
        * raw1
        + d_raw4_d_scale
        - 4.0 * d_raw1_d_scale * raw3
    )
    d_cumulant2_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_scale = (
        d_cumulant4_d_scale * inverse_cumulant2 - 2.0 * d_cumulant2_d_scale * shape
    ) * inverse_cumulant2
    return (shape, d_near, d_far, d_loc, d_scale)
