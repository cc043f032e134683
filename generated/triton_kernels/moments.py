# Generated from derivations/moments.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

import triton
import triton.language as tl

from .edges import tail_mass, tail_mass_gradient
from .special import (
    exp,
    slip,
    tail_4,
    tail_6,
    tail_8,
    window_moments_3,
    window_moments_5,
    window_moments_7,
)
from .support import by_regime, divide, full_like, nan_unless


@triton.jit
def mean(loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor) -> tl.tensor:
    """The mean of the recorded value."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = tl.where(reflected, upper, lower)
    far = tl.where(reflected, lower, upper)
    side = tl.where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    pinned = a > 39.0
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    span = (far - near) * side
    width = divide(span, scale)
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < full_like(loc, 760.5)))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (
            (pinned, _mean_pinned),
            (narrow, _mean_narrow),
            (unbounded, _mean_unbounded),
            (open_tail, _mean_open_tail),
            (in_tail, _mean_tail),
            (open_centre, _mean_open_centre),
            (None, _mean_centre),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _mean_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    return (near,)


@triton.jit
def _mean_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, _ = tail_4(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    far_share = divide(decay * hazard_a, hazard_b)
    half = 0.5 * width
    moment0_mid, moment1_mid, _ = window_moments_3(mid, half)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    value = 0.5 * side * raw1 * span * survival_a + near
    return (value,)


@triton.jit
def _mean_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Both tails underflow."""
    return (loc,)


@triton.jit
def _mean_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, _, excess1_a = tail_4(a, side * a_slip)
    value = side * scale * excess1_a * survival_a + near
    return (value,)


@triton.jit
def _mean_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b = tail_4(tl.abs(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    decay = exp(-mid * width)
    far_share = divide(decay * hazard_a, hazard_b)
    raw1 = excess1_a - excess1_b * far_share
    value = side * scale * raw1 * survival_a + near
    return (value,)


@triton.jit
def _mean_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a = tail_4(-a, -side * a_slip)
    raw1 = excess1_minus_a * survival_minus_a
    value = side * scale * raw1 + loc
    return (value,)


@triton.jit
def _mean_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The moments of the whole line, less what the two tails take."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a = tail_4(-a, -side * a_slip)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, _, excess1_b = tail_4(tl.abs(b), side * b_slip)
    raw1 = excess1_minus_a * survival_minus_a - excess1_b * survival_b
    value = side * scale * raw1 + loc
    return (value,)


@triton.jit
def mean_gradient(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`mean` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = tl.where(reflected, upper, lower)
    far = tl.where(reflected, lower, upper)
    side = tl.where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    pinned = a > 39.0
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    span = (far - near) * side
    width = divide(span, scale)
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < full_like(loc, 760.5)))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (
            (pinned, _mean_gradient_pinned),
            (narrow, _mean_gradient_narrow),
            (unbounded, _mean_gradient_unbounded),
            (open_tail, _mean_gradient_open_tail),
            (in_tail, _mean_gradient_tail),
            (open_centre, _mean_gradient_open_centre),
            (None, _mean_gradient_centre),
        ),
        3,
    )
    tail_mass_value = tail_mass(lower, full_like(loc, -1.0), loc, scale)
    tail_mass_value_2 = tail_mass(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(valid, (value, d_loc, d_scale, tail_mass_value, tail_mass_value_2))


@triton.jit
def _mean_gradient_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (near, d_loc, d_scale)


@triton.jit
def _mean_gradient_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, _, _ = tail_6(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, _, _ = tail_6(a, side * a_slip)
    far_share = divide(decay * hazard_a, hazard_b)
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, _ = window_moments_5(mid, half)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    value = 0.5 * side * raw1 * span * survival_a + near
    inverse_scale = divide(1.0, scale)
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_raw1_d_loc = (
        2.0 * d_far_share_d_loc
        + (moment0_mid + moment1_mid) * d_window_density_d_loc
        + (moment1_mid + moment2_mid) * side * half * window_density * inverse_scale
    )
    d_loc = (0.5 * side * d_raw1_d_loc + 0.5 * hazard_a * raw1 * inverse_scale) * span * survival_a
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
    d_scale = (
        (0.5 * d_raw1_d_scale + 0.5 * a * hazard_a * raw1 * inverse_scale)
        * side
        * span
        * survival_a
    )
    return (value, d_loc, d_scale)


@triton.jit
def _mean_gradient_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    d_loc = full_like(near, 1.0)
    d_scale = full_like(near, 0.0)
    return (loc, d_loc, d_scale)


@triton.jit
def _mean_gradient_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    value = side * scale * excess1_a * survival_a + near
    inverse_scale = divide(1.0, scale)
    d_raw1_d_loc = (excess2_a - excess1_a) * side * excess1_a * inverse_scale
    d_loc = (hazard_a * excess1_a + side * scale * d_raw1_d_loc) * survival_a
    d_raw1_d_scale = (excess2_a - excess1_a) * a * excess1_a * inverse_scale
    d_scale = ((a * hazard_a + 1.0) * excess1_a + scale * d_raw1_d_scale) * side * survival_a
    return (value, d_loc, d_scale)


@triton.jit
def _mean_gradient_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(tl.abs(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    decay = exp(-mid * width)
    far_share = divide(decay * hazard_a, hazard_b)
    raw1 = excess1_a - excess1_b * far_share
    value = side * scale * raw1 * survival_a + near
    inverse_scale = divide(1.0, scale)
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_raw1_d_loc = (
        (excess2_a - excess1_a) * excess1_a + (excess1_b - excess2_b) * excess1_b * far_share
    ) * side * inverse_scale - d_far_share_d_loc * excess1_b
    d_loc = (hazard_a * raw1 + side * scale * d_raw1_d_loc) * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_raw1_d_scale = (
        (excess2_a - excess1_a) * a * excess1_a
        + (excess1_b - excess2_b) * b * excess1_b * far_share
    ) * inverse_scale - d_far_share_d_scale * excess1_b
    d_scale = ((a * hazard_a + 1.0) * raw1 + scale * d_raw1_d_scale) * side * survival_a
    return (value, d_loc, d_scale)


@triton.jit
def _mean_gradient_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    raw1 = excess1_minus_a * survival_minus_a
    value = side * scale * raw1 + loc
    inverse_scale = divide(1.0, scale)
    d_raw1_d_loc = (
        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * side * raw1 * inverse_scale
    )
    d_loc = side * scale * d_raw1_d_loc + 1.0
    d_raw1_d_scale = (excess1_minus_a - excess2_minus_a - hazard_minus_a) * a * raw1 * inverse_scale
    d_scale = (scale * d_raw1_d_scale + raw1) * side
    return (value, d_loc, d_scale)


@triton.jit
def _mean_gradient_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, excess2_b, _ = tail_6(tl.abs(b), side * b_slip)
    raw1 = excess1_minus_a * survival_minus_a - excess1_b * survival_b
    value = side * scale * raw1 + loc
    inverse_scale = divide(1.0, scale)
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
    d_loc = side * scale * d_raw1_d_loc + 1.0
    d_raw1_d_scale = (
        (excess1_b - excess2_b - hazard_b) * b * excess1_b * survival_b
        + (excess1_minus_a - excess2_minus_a - hazard_minus_a)
        * a
        * excess1_minus_a
        * survival_minus_a
    ) * inverse_scale
    d_scale = (scale * d_raw1_d_scale + raw1) * side
    return (value, d_loc, d_scale)


@triton.jit
def mean_hessian(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`mean` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower,
    d2_loc_upper, d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower,
    d2_lower_upper, d2_upper_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = tl.where(reflected, upper, lower)
    far = tl.where(reflected, lower, upper)
    side = tl.where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    pinned = a > 39.0
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    span = (far - near) * side
    width = divide(span, scale)
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < full_like(loc, 760.5)))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale) = by_regime(
        (near, far, side, loc, scale),
        (
            (pinned, _mean_hessian_pinned),
            (narrow, _mean_hessian_narrow),
            (unbounded, _mean_hessian_unbounded),
            (open_tail, _mean_hessian_open_tail),
            (in_tail, _mean_hessian_tail),
            (open_centre, _mean_hessian_open_centre),
            (None, _mean_hessian_centre),
        ),
        6,
    )
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(lower, full_like(loc, -1.0), loc, scale)
    )
    tail_mass_value_2, d_tail_mass_d_bound_2, d_tail_mass_d_loc_2, d_tail_mass_d_scale_2 = (
        tail_mass_gradient(upper, full_like(loc, 1.0), loc, scale)
    )
    return nan_unless(
        valid,
        (
            value,
            d_loc,
            d_scale,
            tail_mass_value,
            tail_mass_value_2,
            d2_loc_loc,
            d2_loc_scale,
            d_tail_mass_d_loc,
            d_tail_mass_d_loc_2,
            d2_scale_scale,
            d_tail_mass_d_scale,
            d_tail_mass_d_scale_2,
            d_tail_mass_d_bound,
            full_like(loc, 0.0),
            d_tail_mass_d_bound_2,
        ),
    )


@triton.jit
def _mean_hessian_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = full_like(near, 0.0)
    return (near, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _mean_hessian_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    far_share = divide(decay * hazard_a, hazard_b)
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, _ = (
        window_moments_7(mid, half)
    )
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    value = 0.5 * side * raw1 * span * survival_a + near
    inverse_scale = divide(1.0, scale)
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_raw1_d_loc = (
        2.0 * d_far_share_d_loc
        + (moment0_mid + moment1_mid) * d_window_density_d_loc
        + (moment1_mid + moment2_mid) * side * half * window_density * inverse_scale
    )
    d_loc = (0.5 * side * d_raw1_d_loc + 0.5 * hazard_a * raw1 * inverse_scale) * span * survival_a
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
    d_scale = (
        (0.5 * d_raw1_d_scale + 0.5 * a * hazard_a * raw1 * inverse_scale)
        * side
        * span
        * survival_a
    )
    d2_far_share_d_loc_d_loc = (
        ((excess2_b - excess1_b) * excess1_b + (excess1_a - excess2_a) * excess1_a)
        * far_share
        * inverse_scale
        + (excess1_b + width - excess1_a) * side * d_far_share_d_loc
    ) * inverse_scale
    d2_window_density_d_loc_d_loc = (
        ((excess1_a - excess2_a) * window_density * inverse_scale - side * d_window_density_d_loc)
        * excess1_a
        + side * d_window_density_d_loc * half
    ) * inverse_scale
    d2_raw1_d_loc_d_loc = (
        2.0 * d2_far_share_d_loc_d_loc
        + (moment0_mid + moment1_mid) * d2_window_density_d_loc_d_loc
        + (
            (2.0 * moment1_mid + 2.0 * moment2_mid) * side * d_window_density_d_loc
            + (moment2_mid + moment3_mid) * half * window_density * inverse_scale
        )
        * half
        * inverse_scale
    )
    d2_loc_loc = (
        (
            (
                0.5 * d2_raw1_d_loc_d_loc
                + (0.5 * hazard_a - 0.5 * excess1_a)
                * hazard_a
                * raw1
                * inverse_scale
                * inverse_scale
            )
            * side
            + d_raw1_d_loc * hazard_a * inverse_scale
        )
        * span
        * survival_a
    )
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
    d2_window_density_d_loc_d_scale = (
        (
            (
                ((excess1_a - excess2_a) * a + 1.0) * window_density * inverse_scale
                - d_window_density_d_scale
            )
            * excess1_a
            + (d_window_density_d_scale - 2.0 * window_density * inverse_scale) * half
        )
        * side
        * inverse_scale
    )
    d2_raw1_d_loc_d_scale = (
        2.0 * d2_far_share_d_loc_d_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_loc_d_scale
        + (
            ((2.0 * moment1_mid + 2.0 * moment2_mid) * mid + (moment2_mid + moment3_mid) * half)
            * d_window_density_d_loc
            + (
                (moment1_mid + moment2_mid) * d_window_density_d_scale
                + (
                    (
                        (2.0 * moment2_mid + 2.0 * moment3_mid) * mid
                        + (moment3_mid + moment4_mid) * half
                    )
                    * half
                    - 2.0 * moment1_mid
                    - 2.0 * moment2_mid
                )
                * window_density
                * inverse_scale
            )
            * side
        )
        * half
        * inverse_scale
    )
    d2_loc_scale = (
        (
            0.5 * side * d2_raw1_d_loc_d_scale
            + (
                0.5 * d_raw1_d_scale
                + ((0.5 * hazard_a - 0.5 * excess1_a) * a - 0.5) * raw1 * inverse_scale
                + 0.5 * side * d_raw1_d_loc * a
            )
            * hazard_a
            * inverse_scale
        )
        * span
        * survival_a
    )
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
    d2_window_density_d_scale_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * d_window_density_d_scale
        + (((excess1_a - excess2_a) * a + 2.0) * a * excess1_a + 1.0 - 6.0 * half * quarter_point)
        * window_density
        * inverse_scale
    ) * inverse_scale
    d2_raw1_d_scale_d_scale = (
        2.0 * d2_far_share_d_scale_d_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_scale_d_scale
        + (
            (
                (2.0 * moment2_mid + 2.0 * moment3_mid) * d_window_density_d_scale
                + (
                    (4.0 * mid * mid - 3.0) * moment2_mid
                    + (4.0 * mid * mid - 3.0) * moment3_mid
                    + (
                        (4.0 * moment3_mid + 4.0 * moment4_mid) * mid
                        + (moment4_mid + moment5_mid) * half
                    )
                    * half
                )
                * window_density
                * inverse_scale
            )
            * half
            + (
                (4.0 * moment1_mid + 4.0 * moment2_mid) * d_window_density_d_scale
                + (-6.0 * moment1_mid - 6.0 * moment2_mid) * window_density * inverse_scale
            )
            * mid
        )
        * half
        * inverse_scale
    )
    d2_scale_scale = (
        (
            0.5 * d2_raw1_d_scale_d_scale
            + (
                ((0.5 * hazard_a - 0.5 * excess1_a) * a - 1.0) * raw1 * inverse_scale
                + d_raw1_d_scale
            )
            * a
            * hazard_a
            * inverse_scale
        )
        * side
        * span
        * survival_a
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _mean_hessian_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    d_loc = full_like(near, 1.0)
    d_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = full_like(near, 0.0)
    return (loc, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _mean_hessian_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    value = side * scale * excess1_a * survival_a + near
    inverse_scale = divide(1.0, scale)
    d_raw1_d_loc = (excess2_a - excess1_a) * side * excess1_a * inverse_scale
    d_loc = (hazard_a * excess1_a + side * scale * d_raw1_d_loc) * survival_a
    d_raw1_d_scale = (excess2_a - excess1_a) * a * excess1_a * inverse_scale
    d_scale = ((a * hazard_a + 1.0) * excess1_a + scale * d_raw1_d_scale) * side * survival_a
    d2_raw1_d_loc_d_loc = (
        ((2.0 * excess1_a - 3.0 * excess2_a) * excess1_a + excess2_a * excess3_a)
        * excess1_a
        * inverse_scale
        * inverse_scale
    )
    d2_loc_loc = (
        (2.0 * d_raw1_d_loc + (hazard_a - excess1_a) * side * excess1_a * inverse_scale) * hazard_a
        + side * scale * d2_raw1_d_loc_d_loc
    ) * survival_a
    d2_raw1_d_loc_d_scale = (
        (
            (2.0 * a * excess1_a + 1.0) * excess1_a
            + ((excess3_a - 3.0 * excess1_a) * a - 1.0) * excess2_a
        )
        * side
        * excess1_a
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        (
            (side * d_raw1_d_loc + (hazard_a - excess1_a) * excess1_a * inverse_scale) * a
            + d_raw1_d_scale
        )
        * hazard_a
        + (scale * d2_raw1_d_loc_d_scale + d_raw1_d_loc) * side
    ) * survival_a
    d2_raw1_d_scale_d_scale = (
        (
            ((excess3_a - 3.0 * excess1_a) * a - 2.0) * excess2_a
            + (2.0 * a * excess1_a + 2.0) * excess1_a
        )
        * a
        * excess1_a
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            2.0 * d_raw1_d_scale
            + scale * d2_raw1_d_scale_d_scale
            + (2.0 * d_raw1_d_scale + (hazard_a - excess1_a) * a * excess1_a * inverse_scale)
            * a
            * hazard_a
        )
        * side
        * survival_a
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _mean_hessian_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(tl.abs(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    decay = exp(-mid * width)
    far_share = divide(decay * hazard_a, hazard_b)
    raw1 = excess1_a - excess1_b * far_share
    value = side * scale * raw1 * survival_a + near
    inverse_scale = divide(1.0, scale)
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_raw1_d_loc = (
        (excess2_a - excess1_a) * excess1_a + (excess1_b - excess2_b) * excess1_b * far_share
    ) * side * inverse_scale - d_far_share_d_loc * excess1_b
    d_loc = (hazard_a * raw1 + side * scale * d_raw1_d_loc) * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_raw1_d_scale = (
        (excess2_a - excess1_a) * a * excess1_a
        + (excess1_b - excess2_b) * b * excess1_b * far_share
    ) * inverse_scale - d_far_share_d_scale * excess1_b
    d_scale = ((a * hazard_a + 1.0) * raw1 + scale * d_raw1_d_scale) * side * survival_a
    d2_far_share_d_loc_d_loc = (
        ((excess2_b - excess1_b) * excess1_b + (excess1_a - excess2_a) * excess1_a)
        * far_share
        * inverse_scale
        + (excess1_b + width - excess1_a) * side * d_far_share_d_loc
    ) * inverse_scale
    d2_raw1_d_loc_d_loc = (
        (
            ((2.0 * excess1_a - 3.0 * excess2_a) * excess1_a + excess2_a * excess3_a) * excess1_a
            + ((3.0 * excess2_b - 2.0 * excess1_b) * excess1_b - excess2_b * excess3_b)
            * excess1_b
            * far_share
        )
        * inverse_scale
        + (2.0 * excess1_b - 2.0 * excess2_b) * side * d_far_share_d_loc * excess1_b
    ) * inverse_scale - d2_far_share_d_loc_d_loc * excess1_b
    d2_loc_loc = (
        (2.0 * d_raw1_d_loc + (hazard_a - excess1_a) * side * raw1 * inverse_scale) * hazard_a
        + side * scale * d2_raw1_d_loc_d_loc
    ) * survival_a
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
    d2_raw1_d_loc_d_scale = (
        (
            (
                (
                    (2.0 * a * excess1_a + 1.0) * excess1_a
                    + ((excess3_a - 3.0 * excess1_a) * a - 1.0) * excess2_a
                )
                * excess1_a
                + (
                    (1.0 - b * excess3_b) * excess2_b
                    + ((3.0 * excess2_b - 2.0 * excess1_b) * b - 1.0) * excess1_b
                )
                * excess1_b
                * far_share
            )
            * inverse_scale
            + (excess1_b - excess2_b) * d_far_share_d_scale * excess1_b
        )
        * side
        + (excess1_b - excess2_b) * d_far_share_d_loc * b * excess1_b
    ) * inverse_scale - d2_far_share_d_loc_d_scale * excess1_b
    d2_loc_scale = (
        ((side * d_raw1_d_loc + (hazard_a - excess1_a) * raw1 * inverse_scale) * a + d_raw1_d_scale)
        * hazard_a
        + (scale * d2_raw1_d_loc_d_scale + d_raw1_d_loc) * side
    ) * survival_a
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
    d2_raw1_d_scale_d_scale = (
        (
            (
                ((excess3_a - 3.0 * excess1_a) * a - 2.0) * excess2_a
                + (2.0 * a * excess1_a + 2.0) * excess1_a
            )
            * a
            * excess1_a
            + (
                ((3.0 * excess2_b - 2.0 * excess1_b) * b - 2.0) * excess1_b
                + (2.0 - b * excess3_b) * excess2_b
            )
            * b
            * excess1_b
            * far_share
        )
        * inverse_scale
        + (2.0 * excess1_b - 2.0 * excess2_b) * d_far_share_d_scale * b * excess1_b
    ) * inverse_scale - d2_far_share_d_scale_d_scale * excess1_b
    d2_scale_scale = (
        (
            2.0 * d_raw1_d_scale
            + scale * d2_raw1_d_scale_d_scale
            + (2.0 * d_raw1_d_scale + (hazard_a - excess1_a) * a * raw1 * inverse_scale)
            * a
            * hazard_a
        )
        * side
        * survival_a
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _mean_hessian_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    raw1 = excess1_minus_a * survival_minus_a
    value = side * scale * raw1 + loc
    inverse_scale = divide(1.0, scale)
    d_raw1_d_loc = (
        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * side * raw1 * inverse_scale
    )
    d_loc = side * scale * d_raw1_d_loc + 1.0
    d_raw1_d_scale = (excess1_minus_a - excess2_minus_a - hazard_minus_a) * a * raw1 * inverse_scale
    d_scale = (scale * d_raw1_d_scale + raw1) * side
    d2_raw1_d_loc_d_loc = (
        (
            (excess3_minus_a - excess2_minus_a) * excess2_minus_a
            + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
        )
        * raw1
        * inverse_scale
        + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * side * d_raw1_d_loc
    ) * inverse_scale
    d2_loc_loc = side * scale * d2_raw1_d_loc_d_loc
    d2_raw1_d_loc_d_scale = (
        (
            (excess1_minus_a - excess2_minus_a - hazard_minus_a) * d_raw1_d_scale
            + (
                (
                    (excess3_minus_a - excess2_minus_a) * excess2_minus_a
                    + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                )
                * a
                + excess2_minus_a
                + hazard_minus_a
                - excess1_minus_a
            )
            * raw1
            * inverse_scale
        )
        * side
        * inverse_scale
    )
    d2_loc_scale = (scale * d2_raw1_d_loc_d_scale + d_raw1_d_loc) * side
    d2_raw1_d_scale_d_scale = (
        (
            (excess1_minus_a - excess2_minus_a - hazard_minus_a) * d_raw1_d_scale
            + (
                2.0 * excess2_minus_a
                + 2.0 * hazard_minus_a
                + (
                    (excess3_minus_a - excess2_minus_a) * excess2_minus_a
                    + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                )
                * a
                - 2.0 * excess1_minus_a
            )
            * raw1
            * inverse_scale
        )
        * a
        * inverse_scale
    )
    d2_scale_scale = (2.0 * d_raw1_d_scale + scale * d2_raw1_d_scale_d_scale) * side
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _mean_hessian_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(tl.abs(b), side * b_slip)
    raw1 = excess1_minus_a * survival_minus_a - excess1_b * survival_b
    value = side * scale * raw1 + loc
    inverse_scale = divide(1.0, scale)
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
    d_loc = side * scale * d_raw1_d_loc + 1.0
    d_raw1_d_scale = (
        (excess1_b - excess2_b - hazard_b) * b * excess1_b * survival_b
        + (excess1_minus_a - excess2_minus_a - hazard_minus_a)
        * a
        * excess1_minus_a
        * survival_minus_a
    ) * inverse_scale
    d_scale = (scale * d_raw1_d_scale + raw1) * side
    d2_raw1_d_loc_d_loc = (
        (
            (
                (2.0 * excess1_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
                + (2.0 * excess2_minus_a + hazard_minus_a - 3.0 * excess1_minus_a) * hazard_minus_a
                + excess2_minus_a * excess3_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
            + (
                (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
                + (3.0 * excess1_b - hazard_b - 2.0 * excess2_b) * hazard_b
                - excess2_b * excess3_b
            )
            * excess1_b
            * survival_b
        )
        * inverse_scale
        * inverse_scale
    )
    d2_loc_loc = side * scale * d2_raw1_d_loc_d_loc
    d2_raw1_d_loc_d_scale = (
        (
            (
                (
                    (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
                    + (3.0 * excess1_b - hazard_b - 2.0 * excess2_b) * hazard_b
                    - excess2_b * excess3_b
                )
                * b
                + excess2_b
                + hazard_b
                - excess1_b
            )
            * excess1_b
            * survival_b
            + (
                (
                    (2.0 * excess1_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
                    + (2.0 * excess2_minus_a + hazard_minus_a - 3.0 * excess1_minus_a)
                    * hazard_minus_a
                    + excess2_minus_a * excess3_minus_a
                )
                * a
                + excess2_minus_a
                + hazard_minus_a
                - excess1_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (scale * d2_raw1_d_loc_d_scale + d_raw1_d_loc) * side
    d2_raw1_d_scale_d_scale = (
        (
            (
                2.0 * excess2_b
                + 2.0 * hazard_b
                + (
                    (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
                    + (3.0 * excess1_b - hazard_b - 2.0 * excess2_b) * hazard_b
                    - excess2_b * excess3_b
                )
                * b
                - 2.0 * excess1_b
            )
            * b
            * excess1_b
            * survival_b
            + (
                2.0 * excess2_minus_a
                + 2.0 * hazard_minus_a
                + (
                    (2.0 * excess1_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
                    + (2.0 * excess2_minus_a + hazard_minus_a - 3.0 * excess1_minus_a)
                    * hazard_minus_a
                    + excess2_minus_a * excess3_minus_a
                )
                * a
                - 2.0 * excess1_minus_a
            )
            * a
            * excess1_minus_a
            * survival_minus_a
        )
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (2.0 * d_raw1_d_scale + scale * d2_raw1_d_scale_d_scale) * side
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def variance(loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor) -> tl.tensor:
    """The variance of the recorded value."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = tl.where(reflected, upper, lower)
    far = tl.where(reflected, lower, upper)
    side = tl.where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    pinned = a > 39.0
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    span = (far - near) * side
    width = divide(span, scale)
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < full_like(loc, 760.5)))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (
            (pinned, _variance_pinned),
            (narrow, _variance_narrow),
            (unbounded, _variance_unbounded),
            (open_tail, _variance_open_tail),
            (in_tail, _variance_tail),
            (open_centre, _variance_open_centre),
            (None, _variance_centre),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _variance_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    spread = full_like(near, 0.0)
    stretched = scale * spread
    value = scale * stretched
    return (value,)


@triton.jit
def _variance_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    span = (far - near) * side
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, _, _, _ = tail_6(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    mid = 0.5 * a + 0.5 * b
    width = divide(span, scale)
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _, _, _ = tail_6(a, side * a_slip)
    far_share = divide(decay * hazard_a, hazard_b)
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw2 = 4.0 * far_share + (2.0 * moment1_mid + moment0_mid + moment2_mid) * window_density
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    spread = cumulant2 * survival_a
    stretched = 0.5 * span * spread
    value = 0.5 * span * stretched
    return (value,)


@triton.jit
def _variance_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Both tails underflow."""
    spread = full_like(near, 1.0)
    stretched = scale * spread
    value = scale * stretched
    return (value,)


@triton.jit
def _variance_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, _, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    raw2 = excess1_a * excess2_a
    cumulant2 = raw2 - excess1_a * excess1_a * survival_a
    spread = cumulant2 * survival_a
    stretched = scale * spread
    value = scale * stretched
    return (value,)


@triton.jit
def _variance_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(tl.abs(b), side * b_slip)
    span = (far - near) * side
    width = divide(span, scale)
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = divide(decay * hazard_a, hazard_b)
    raw2 = excess1_a * excess2_a + (-excess2_b - 2.0 * width) * excess1_b * far_share
    raw1 = excess1_a - excess1_b * far_share
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    spread = cumulant2 * survival_a
    stretched = scale * spread
    value = scale * stretched
    return (value,)


@triton.jit
def _variance_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, _ = tail_6(-a, -side * a_slip)
    raw2 = (2.0 * a - excess2_minus_a) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    stretched = scale * cumulant2
    value = scale * stretched
    return (value,)


@triton.jit
def _variance_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, _, excess1_b, excess2_b, _ = tail_6(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, _ = tail_6(-a, -side * a_slip)
    raw2 = (-excess2_b - 2.0 * b) * excess1_b * survival_b + (
        2.0 * a - excess2_minus_a
    ) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a - excess1_b * survival_b
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    stretched = scale * cumulant2
    value = scale * stretched
    return (value,)


@triton.jit
def variance_gradient(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`variance` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = tl.where(reflected, upper, lower)
    far = tl.where(reflected, lower, upper)
    side = tl.where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    pinned = a > 39.0
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    span = (far - near) * side
    width = divide(span, scale)
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < full_like(loc, 760.5)))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (
            (pinned, _variance_gradient_pinned),
            (narrow, _variance_gradient_narrow),
            (unbounded, _variance_gradient_unbounded),
            (open_tail, _variance_gradient_open_tail),
            (in_tail, _variance_gradient_tail),
            (open_centre, _variance_gradient_open_centre),
            (None, _variance_gradient_centre),
        ),
        5,
    )
    return nan_unless(
        valid,
        (
            value,
            d_loc,
            d_scale,
            tl.where(reflected, d_far, d_near),
            tl.where(reflected, d_near, d_far),
        ),
    )


@triton.jit
def _variance_gradient_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    spread = full_like(near, 0.0)
    stretched = scale * spread
    value = scale * stretched
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = scale * spread + stretched
    return (value, d_near, d_far, d_loc, d_scale)


@triton.jit
def _variance_gradient_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    span = (far - near) * side
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, _, _ = tail_6(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    mid = 0.5 * a + 0.5 * b
    width = divide(span, scale)
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, _, _ = tail_6(a, side * a_slip)
    far_share = divide(decay * hazard_a, hazard_b)
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw2 = 4.0 * far_share + (2.0 * moment1_mid + moment0_mid + moment2_mid) * window_density
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    spread = cumulant2 * survival_a
    stretched = 0.5 * span * spread
    value = 0.5 * span * stretched
    inverse_scale = divide(1.0, scale)
    inverse_hazard_b = divide(1.0, hazard_b)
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
    d_cumulant2_d_near = (
        side * hazard_a * raw1 * inverse_scale - 2.0 * d_raw1_d_near
    ) * raw1 * survival_a + d_raw2_d_near
    d_spread_d_near = d_cumulant2_d_near * survival_a - side * hazard_a * spread * inverse_scale
    d_stretched_d_near = 0.5 * d_spread_d_near * span - 0.5 * side * spread
    d_near = 0.5 * d_stretched_d_near * span - 0.5 * side * stretched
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
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1 * survival_a
    d_stretched_d_far = 0.5 * side * spread + 0.5 * d_cumulant2_d_far * span * survival_a
    d_far = 0.5 * side * stretched + 0.5 * d_stretched_d_far * span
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
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_loc
    d_spread_d_loc = d_cumulant2_d_loc * survival_a + side * hazard_a * spread * inverse_scale
    d_loc = 0.25 * span * span * d_spread_d_loc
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
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_scale
    d_spread_d_scale = d_cumulant2_d_scale * survival_a + a * hazard_a * spread * inverse_scale
    d_scale = 0.25 * span * span * d_spread_d_scale
    return (value, d_near, d_far, d_loc, d_scale)


@triton.jit
def _variance_gradient_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    spread = full_like(near, 1.0)
    stretched = scale * spread
    value = scale * stretched
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = scale * spread + stretched
    return (value, d_near, d_far, d_loc, d_scale)


@triton.jit
def _variance_gradient_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    raw2 = excess1_a * excess2_a
    cumulant2 = raw2 - excess1_a * excess1_a * survival_a
    spread = cumulant2 * survival_a
    stretched = scale * spread
    value = scale * stretched
    inverse_scale = divide(1.0, scale)
    d_raw1_d_near = (excess1_a - excess2_a) * side * excess1_a * inverse_scale
    d_raw2_d_near = (excess1_a - excess3_a) * side * raw2 * inverse_scale
    d_cumulant2_d_near = (
        side * hazard_a * excess1_a * inverse_scale - 2.0 * d_raw1_d_near
    ) * excess1_a * survival_a + d_raw2_d_near
    d_spread_d_near = d_cumulant2_d_near * survival_a - side * hazard_a * spread * inverse_scale
    d_near = scale * scale * d_spread_d_near
    d_far = full_like(near, 0.0)
    d_raw1_d_loc = (excess2_a - excess1_a) * side * excess1_a * inverse_scale
    d_raw2_d_loc = (excess3_a - excess1_a) * side * raw2 * inverse_scale
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * excess1_a * inverse_scale
    ) * excess1_a * survival_a + d_raw2_d_loc
    d_spread_d_loc = d_cumulant2_d_loc * survival_a + side * hazard_a * spread * inverse_scale
    d_loc = scale * scale * d_spread_d_loc
    d_raw1_d_scale = (excess2_a - excess1_a) * a * excess1_a * inverse_scale
    d_raw2_d_scale = (excess3_a - excess1_a) * a * raw2 * inverse_scale
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * excess1_a * inverse_scale
    ) * excess1_a * survival_a + d_raw2_d_scale
    d_spread_d_scale = d_cumulant2_d_scale * survival_a + a * hazard_a * spread * inverse_scale
    d_stretched_d_scale = scale * d_spread_d_scale + spread
    d_scale = scale * d_stretched_d_scale + stretched
    return (value, d_near, d_far, d_loc, d_scale)


@triton.jit
def _variance_gradient_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(tl.abs(b), side * b_slip)
    span = (far - near) * side
    width = divide(span, scale)
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = divide(decay * hazard_a, hazard_b)
    raw2 = excess1_a * excess2_a + (-excess2_b - 2.0 * width) * excess1_b * far_share
    raw1 = excess1_a - excess1_b * far_share
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    spread = cumulant2 * survival_a
    stretched = scale * spread
    value = scale * stretched
    inverse_scale = divide(1.0, scale)
    inverse_hazard_b = divide(1.0, hazard_b)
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
    d_cumulant2_d_near = (
        side * hazard_a * raw1 * inverse_scale - 2.0 * d_raw1_d_near
    ) * raw1 * survival_a + d_raw2_d_near
    d_spread_d_near = d_cumulant2_d_near * survival_a - side * hazard_a * spread * inverse_scale
    d_near = scale * scale * d_spread_d_near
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
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1 * survival_a
    d_far = scale * scale * d_cumulant2_d_far * survival_a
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
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_loc
    d_spread_d_loc = d_cumulant2_d_loc * survival_a + side * hazard_a * spread * inverse_scale
    d_loc = scale * scale * d_spread_d_loc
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
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_scale
    d_spread_d_scale = d_cumulant2_d_scale * survival_a + a * hazard_a * spread * inverse_scale
    d_stretched_d_scale = scale * d_spread_d_scale + spread
    d_scale = scale * d_stretched_d_scale + stretched
    return (value, d_near, d_far, d_loc, d_scale)


@triton.jit
def _variance_gradient_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    raw2 = (2.0 * a - excess2_minus_a) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    stretched = scale * cumulant2
    value = scale * stretched
    inverse_scale = divide(1.0, scale)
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
    d_spread_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_near = scale * scale * d_spread_d_near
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
    d_spread_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_loc = scale * scale * d_spread_d_loc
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
    d_spread_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_stretched_d_scale = scale * d_spread_d_scale + cumulant2
    d_scale = scale * d_stretched_d_scale + stretched
    return (value, d_near, d_far, d_loc, d_scale)


@triton.jit
def _variance_gradient_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    raw2 = (-excess2_b - 2.0 * b) * excess1_b * survival_b + (
        2.0 * a - excess2_minus_a
    ) * excess1_minus_a * survival_minus_a
    raw1 = excess1_minus_a * survival_minus_a - excess1_b * survival_b
    cumulant2 = raw2 + 1.0 - raw1 * raw1
    stretched = scale * cumulant2
    value = scale * stretched
    inverse_scale = divide(1.0, scale)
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
    d_spread_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_near = scale * scale * d_spread_d_near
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
    d_spread_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1
    d_far = scale * scale * d_spread_d_far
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
    d_spread_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_loc = scale * scale * d_spread_d_loc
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
    d_spread_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_stretched_d_scale = scale * d_spread_d_scale + cumulant2
    d_scale = scale * d_stretched_d_scale + stretched
    return (value, d_near, d_far, d_loc, d_scale)


@triton.jit
def variance_hessian(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`variance` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower,
    d2_loc_upper, d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower,
    d2_lower_upper, d2_upper_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = tl.where(reflected, upper, lower)
    far = tl.where(reflected, lower, upper)
    side = tl.where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    pinned = a > 39.0
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    span = (far - near) * side
    width = divide(span, scale)
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < full_like(loc, 760.5)))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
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
        (
            (pinned, _variance_hessian_pinned),
            (narrow, _variance_hessian_narrow),
            (unbounded, _variance_hessian_unbounded),
            (open_tail, _variance_hessian_open_tail),
            (in_tail, _variance_hessian_tail),
            (open_centre, _variance_hessian_open_centre),
            (None, _variance_hessian_centre),
        ),
        15,
    )
    return nan_unless(
        valid,
        (
            value,
            d_loc,
            d_scale,
            tl.where(reflected, d_far, d_near),
            tl.where(reflected, d_near, d_far),
            d2_loc_loc,
            d2_loc_scale,
            tl.where(reflected, d2_far_loc, d2_near_loc),
            tl.where(reflected, d2_near_loc, d2_far_loc),
            d2_scale_scale,
            tl.where(reflected, d2_far_scale, d2_near_scale),
            tl.where(reflected, d2_near_scale, d2_far_scale),
            tl.where(
                reflected,
                tl.where(reflected, d2_far_far, d2_near_far),
                tl.where(reflected, d2_near_far, d2_near_near),
            ),
            tl.where(
                reflected,
                tl.where(reflected, d2_near_far, d2_far_far),
                tl.where(reflected, d2_near_near, d2_near_far),
            ),
            tl.where(
                reflected,
                tl.where(reflected, d2_near_near, d2_near_far),
                tl.where(reflected, d2_near_far, d2_far_far),
            ),
        ),
    )


@triton.jit
def _variance_hessian_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    spread = full_like(near, 0.0)
    stretched = scale * spread
    value = scale * stretched
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = scale * spread + stretched
    d2_near_near = full_like(near, 0.0)
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = full_like(near, 0.0)
    d2_near_scale = full_like(near, 0.0)
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = 2.0 * spread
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


@triton.jit
def _variance_hessian_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    span = (far - near) * side
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, _, _, _ = tail_8(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    mid = 0.5 * a + 0.5 * b
    width = divide(span, scale)
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, _, _, _ = tail_8(a, side * a_slip)
    far_share = divide(decay * hazard_a, hazard_b)
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, moment6_mid = (
        window_moments_7(mid, half)
    )
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    raw2 = 4.0 * far_share + (2.0 * moment1_mid + moment0_mid + moment2_mid) * window_density
    raw1 = 2.0 * far_share + (moment0_mid + moment1_mid) * window_density
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    spread = cumulant2 * survival_a
    stretched = 0.5 * span * spread
    value = 0.5 * span * stretched
    inverse_scale = divide(1.0, scale)
    inverse_hazard_b = divide(1.0, hazard_b)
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
    d_cumulant2_d_near = (
        side * hazard_a * raw1 * inverse_scale - 2.0 * d_raw1_d_near
    ) * raw1 * survival_a + d_raw2_d_near
    d_spread_d_near = d_cumulant2_d_near * survival_a - side * hazard_a * spread * inverse_scale
    d_stretched_d_near = 0.5 * d_spread_d_near * span - 0.5 * side * spread
    d_near = 0.5 * d_stretched_d_near * span - 0.5 * side * stretched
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
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1 * survival_a
    d_stretched_d_far = 0.5 * side * spread + 0.5 * d_cumulant2_d_far * span * survival_a
    d_far = 0.5 * side * stretched + 0.5 * d_stretched_d_far * span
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
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_loc
    d_spread_d_loc = d_cumulant2_d_loc * survival_a + side * hazard_a * spread * inverse_scale
    d_loc = 0.25 * span * span * d_spread_d_loc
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
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_scale
    d_spread_d_scale = d_cumulant2_d_scale * survival_a + a * hazard_a * spread * inverse_scale
    d_scale = 0.25 * span * span * d_spread_d_scale
    d2_decay_d_near_d_near = (
        decay * inverse_scale + (mid - 0.5 * width) * side * d_decay_d_near
    ) * inverse_scale
    d2_far_share_d_near_d_near = (
        (d_decay_d_near * hazard_a * inverse_hazard_b + d_far_share_d_near) * side
        + (excess1_a - excess2_a) * far_share * inverse_scale
    ) * excess1_a * inverse_scale + d2_decay_d_near_d_near * hazard_a * inverse_hazard_b
    d2_rise_d_near_d_near = (
        0.75 * rise * inverse_scale + (0.5 * quarter_point - 0.75 * half) * side * d_rise_d_near
    ) * inverse_scale
    d2_window_density_d_near_d_near = (
        (
            ((excess1_a - excess2_a) * window_density - hazard_a * rise) * inverse_scale
            + (d_rise_d_near * hazard_a * width + d_window_density_d_near) * side
        )
        * excess1_a
        - 2.0 * side * d_rise_d_near * hazard_a
    ) * inverse_scale + d2_rise_d_near_d_near * hazard_a * width
    d2_raw1_d_near_d_near = (
        2.0 * d2_far_share_d_near_d_near
        + (
            (
                0.5 * moment1_mid
                + (0.25 * mid * mid - 0.25) * moment3_mid
                + (0.25 * mid * mid + 0.25) * moment2_mid
                + (
                    (0.5 * moment4_mid - 0.5 * moment2_mid) * mid
                    + (
                        0.25 * moment2_mid
                        + 0.25 * moment5_mid
                        - 0.25 * moment3_mid
                        - 0.25 * moment4_mid
                    )
                    * half
                )
                * half
            )
            * window_density
            * inverse_scale
            + ((moment3_mid - moment1_mid) * half + (moment1_mid + moment2_mid) * mid)
            * side
            * d_window_density_d_near
        )
        * inverse_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_near_d_near
    )
    d2_raw2_d_near_d_near = (
        4.0 * d2_far_share_d_near_d_near
        + (
            (
                0.5 * moment1_mid
                + 0.75 * moment2_mid
                + half * half * (0.25 * moment2_mid + 0.25 * moment6_mid - 0.5 * moment4_mid)
                + (
                    (0.5 * moment3_mid + 0.25 * moment2_mid + 0.25 * moment4_mid) * mid
                    + (
                        0.5 * moment4_mid
                        + 0.5 * moment5_mid
                        - 0.5 * moment2_mid
                        - 0.5 * moment3_mid
                    )
                    * half
                )
                * mid
                - 0.25 * moment4_mid
            )
            * window_density
            * inverse_scale
            + (
                (2.0 * moment2_mid + moment1_mid + moment3_mid) * mid
                + (moment3_mid + moment4_mid - moment1_mid - moment2_mid) * half
            )
            * side
            * d_window_density_d_near
        )
        * inverse_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_near_d_near
    )
    d2_cumulant2_d_near_d_near = (
        (
            (4.0 * side * d_raw1_d_near + (excess1_a - hazard_a) * raw1 * inverse_scale)
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_near_d_near
        )
        * raw1
        - 2.0 * d_raw1_d_near * d_raw1_d_near
    ) * survival_a + d2_raw2_d_near_d_near
    d2_spread_d_near_d_near = (
        d2_cumulant2_d_near_d_near * survival_a
        + (
            (-d_spread_d_near - d_cumulant2_d_near * survival_a) * side
            - excess1_a * spread * inverse_scale
        )
        * hazard_a
        * inverse_scale
    )
    d2_stretched_d_near_d_near = 0.5 * d2_spread_d_near_d_near * span - side * d_spread_d_near
    d2_near_near = 0.5 * d2_stretched_d_near_d_near * span - side * d_stretched_d_near
    d2_decay_d_near_d_far = (mid - 0.5 * width) * side * d_decay_d_far * inverse_scale
    d2_far_share_d_near_d_far = (
        d2_decay_d_near_d_far - side * d_decay_d_near * excess1_b * inverse_scale
    ) * hazard_a * inverse_hazard_b + side * d_far_share_d_far * excess1_a * inverse_scale
    d2_rise_d_near_d_far = (
        (0.5 * quarter_point - 0.75 * half) * side * d_rise_d_far - 0.25 * rise * inverse_scale
    ) * inverse_scale
    d2_window_density_d_near_d_far = (
        d2_rise_d_near_d_far * width + (d_rise_d_near - d_rise_d_far) * side * inverse_scale
    ) * hazard_a + side * d_window_density_d_far * excess1_a * inverse_scale
    d2_raw1_d_near_d_far = (
        2.0 * d2_far_share_d_near_d_far
        + (
            (
                (
                    (0.5 * moment1_mid + 0.5 * moment2_mid) * d_window_density_d_far
                    + (-0.5 * moment1_mid - 0.5 * moment2_mid) * d_window_density_d_near
                )
                * side
                + (-0.25 * moment2_mid - 0.25 * moment3_mid) * mid * window_density * inverse_scale
            )
            * mid
            + (
                (
                    (0.5 * moment3_mid - 0.5 * moment1_mid) * d_window_density_d_far
                    + (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid)
                    * d_window_density_d_near
                )
                * side
                + (
                    (-0.5 * moment3_mid - 0.5 * moment4_mid) * mid
                    + (
                        0.25 * moment2_mid
                        + 0.25 * moment3_mid
                        - 0.25 * moment4_mid
                        - 0.25 * moment5_mid
                    )
                    * half
                )
                * window_density
                * inverse_scale
            )
            * half
            + (0.25 * moment2_mid + 0.25 * moment3_mid) * window_density * inverse_scale
        )
        * inverse_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_near_d_far
    )
    d2_raw2_d_near_d_far = (
        4.0 * d2_far_share_d_near_d_far
        + (
            (
                (
                    (0.5 * moment1_mid + 0.5 * moment3_mid + moment2_mid) * d_window_density_d_far
                    + (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid)
                    * d_window_density_d_near
                )
                * side
                + (-0.5 * moment3_mid - 0.25 * moment2_mid - 0.25 * moment4_mid)
                * mid
                * window_density
                * inverse_scale
            )
            * mid
            + (
                (
                    (0.5 * moment3_mid + 0.5 * moment4_mid - 0.5 * moment1_mid - 0.5 * moment2_mid)
                    * d_window_density_d_far
                    + (
                        -1.5 * moment2_mid
                        - 1.5 * moment3_mid
                        - 0.5 * moment1_mid
                        - 0.5 * moment4_mid
                    )
                    * d_window_density_d_near
                )
                * side
                + (
                    (-moment4_mid - 0.5 * moment3_mid - 0.5 * moment5_mid) * mid
                    + (
                        0.5 * moment3_mid
                        + 0.25 * moment2_mid
                        - 0.5 * moment5_mid
                        - 0.25 * moment6_mid
                    )
                    * half
                )
                * window_density
                * inverse_scale
            )
            * half
            + (0.5 * moment3_mid + 0.25 * moment2_mid + 0.25 * moment4_mid)
            * window_density
            * inverse_scale
        )
        * inverse_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_near_d_far
    )
    d2_cumulant2_d_near_d_far = (
        (2.0 * side * d_raw1_d_far * hazard_a * inverse_scale - 2.0 * d2_raw1_d_near_d_far) * raw1
        - 2.0 * d_raw1_d_far * d_raw1_d_near
    ) * survival_a + d2_raw2_d_near_d_far
    d2_spread_d_near_d_far = (
        d2_cumulant2_d_near_d_far - side * d_cumulant2_d_far * hazard_a * inverse_scale
    ) * survival_a
    d2_stretched_d_near_d_far = (
        0.5 * d_spread_d_near - 0.5 * d_cumulant2_d_far * survival_a
    ) * side + 0.5 * d2_spread_d_near_d_far * span
    d2_near_far = (
        0.5 * d_stretched_d_near - 0.5 * d_stretched_d_far
    ) * side + 0.5 * d2_stretched_d_near_d_far * span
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
    d2_rise_d_near_d_loc = (
        ((0.5 * quarter_point - 0.75 * half) * half - 0.5) * rise * inverse_scale * inverse_scale
    )
    d2_window_density_d_near_d_loc = (
        (
            ((excess2_a - excess1_a) * window_density + hazard_a * rise) * inverse_scale
            + (d_window_density_d_loc - d_rise_d_near * hazard_a * width) * side
        )
        * excess1_a
        - half * hazard_a * rise * inverse_scale
    ) * inverse_scale + d2_rise_d_near_d_loc * hazard_a * width
    d2_raw1_d_near_d_loc = (
        2.0 * d2_far_share_d_near_d_loc
        + (
            (
                (
                    (0.5 * moment3_mid - 0.5 * moment1_mid) * d_window_density_d_loc
                    + (moment1_mid + moment2_mid) * d_window_density_d_near
                )
                * side
                + (
                    (0.5 * moment2_mid + 0.5 * moment3_mid) * mid
                    + (0.5 * moment4_mid - 0.5 * moment2_mid) * half
                )
                * window_density
                * inverse_scale
            )
            * half
            + (-0.5 * moment1_mid - 0.5 * moment2_mid) * window_density * inverse_scale
            + (0.5 * moment1_mid + 0.5 * moment2_mid) * side * d_window_density_d_loc * mid
        )
        * inverse_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_near_d_loc
    )
    d2_raw2_d_near_d_loc = (
        4.0 * d2_far_share_d_near_d_loc
        + (
            (
                (
                    (2.0 * moment2_mid + moment1_mid + moment3_mid) * d_window_density_d_near
                    + (
                        0.5 * moment3_mid
                        + 0.5 * moment4_mid
                        - 0.5 * moment1_mid
                        - 0.5 * moment2_mid
                    )
                    * d_window_density_d_loc
                )
                * side
                + (
                    (0.5 * moment2_mid + 0.5 * moment4_mid + moment3_mid) * mid
                    + (
                        0.5 * moment4_mid
                        + 0.5 * moment5_mid
                        - 0.5 * moment2_mid
                        - 0.5 * moment3_mid
                    )
                    * half
                )
                * window_density
                * inverse_scale
            )
            * half
            + (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid)
            * window_density
            * inverse_scale
            + (0.5 * moment1_mid + 0.5 * moment3_mid + moment2_mid)
            * side
            * d_window_density_d_loc
            * mid
        )
        * inverse_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_near_d_loc
    )
    d2_cumulant2_d_near_d_loc = (
        (
            (
                (2.0 * d_raw1_d_loc - 2.0 * d_raw1_d_near) * side
                + (hazard_a - excess1_a) * raw1 * inverse_scale
            )
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_near_d_loc
        )
        * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_near
    ) * survival_a + d2_raw2_d_near_d_loc
    d2_spread_d_near_d_loc = (
        d2_cumulant2_d_near_d_loc * survival_a
        + (
            (d_cumulant2_d_near * survival_a - d_spread_d_loc) * side
            + excess1_a * spread * inverse_scale
        )
        * hazard_a
        * inverse_scale
    )
    d2_stretched_d_near_d_loc = 0.5 * d2_spread_d_near_d_loc * span - 0.5 * side * d_spread_d_loc
    d2_near_loc = (0.5 * d2_stretched_d_near_d_loc - 0.25 * side * d_spread_d_loc) * span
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
    d2_rise_d_near_d_scale = (
        (1.5 * half + ((quarter_point - 1.5 * half) * half - 1.0) * quarter_point)
        * side
        * rise
        * inverse_scale
        * inverse_scale
    )
    d2_window_density_d_near_d_scale = (
        (
            (
                (((excess2_a - excess1_a) * a - 1.0) * window_density + a * hazard_a * rise)
                * excess1_a
                + (1.0 - 2.0 * half * quarter_point) * hazard_a * rise
            )
            * inverse_scale
            + d_window_density_d_scale * excess1_a
        )
        * side
        + (-a * excess1_a - 1.0) * d_rise_d_near * hazard_a * width
    ) * inverse_scale + d2_rise_d_near_d_scale * hazard_a * width
    d2_raw1_d_near_d_scale = (
        2.0 * d2_far_share_d_near_d_scale
        + (
            (
                (
                    (0.5 * moment3_mid - 0.5 * moment1_mid) * d_window_density_d_scale
                    + (
                        (-0.5 * half * half - 1.0) * moment3_mid
                        + (
                            (moment2_mid + moment3_mid) * mid
                            + (0.5 * moment3_mid + 1.5 * moment4_mid - moment2_mid) * half
                        )
                        * mid
                        + 0.5 * half * half * moment5_mid
                        + moment1_mid
                    )
                    * window_density
                    * inverse_scale
                )
                * side
                + (
                    (2.0 * moment1_mid + 2.0 * moment2_mid) * mid
                    + (moment2_mid + moment3_mid) * half
                )
                * d_window_density_d_near
            )
            * half
            + (
                (0.5 * moment1_mid + 0.5 * moment2_mid) * d_window_density_d_scale
                + (-moment1_mid - moment2_mid) * window_density * inverse_scale
            )
            * side
            * mid
        )
        * inverse_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_near_d_scale
    )
    d2_raw2_d_near_d_scale = (
        4.0 * d2_far_share_d_near_d_scale
        + (
            (
                (
                    (2.0 * moment1_mid + 2.0 * moment3_mid + 4.0 * moment2_mid) * mid
                    + (2.0 * moment3_mid + moment2_mid + moment4_mid) * half
                )
                * d_window_density_d_near
                + (
                    (0.5 * moment3_mid + 0.5 * moment4_mid - 0.5 * moment1_mid - 0.5 * moment2_mid)
                    * d_window_density_d_scale
                    + (
                        mid * mid * (2.0 * moment3_mid + moment2_mid + moment4_mid)
                        + (
                            (
                                0.5 * moment5_mid
                                + 0.5 * moment6_mid
                                - 0.5 * moment3_mid
                                - 0.5 * moment4_mid
                            )
                            * half
                            + (
                                2.0 * moment4_mid
                                + 1.5 * moment5_mid
                                - moment2_mid
                                - 0.5 * moment3_mid
                            )
                            * mid
                        )
                        * half
                        + moment1_mid
                        + moment2_mid
                        - moment3_mid
                        - moment4_mid
                    )
                    * window_density
                    * inverse_scale
                )
                * side
            )
            * half
            + (
                (0.5 * moment1_mid + 0.5 * moment3_mid + moment2_mid) * d_window_density_d_scale
                + (-moment1_mid - moment3_mid - 2.0 * moment2_mid) * window_density * inverse_scale
            )
            * side
            * mid
        )
        * inverse_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_near_d_scale
    )
    d2_cumulant2_d_near_d_scale = (
        (
            (
                (2.0 * d_raw1_d_scale + ((hazard_a - excess1_a) * a - 1.0) * raw1 * inverse_scale)
                * side
                - 2.0 * d_raw1_d_near * a
            )
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_near_d_scale
        )
        * raw1
        - 2.0 * d_raw1_d_near * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_near_d_scale
    d2_spread_d_near_d_scale = (
        d2_cumulant2_d_near_d_scale * survival_a
        + (
            ((a * excess1_a + 1.0) * spread * inverse_scale - d_spread_d_scale) * side
            + d_cumulant2_d_near * a * survival_a
        )
        * hazard_a
        * inverse_scale
    )
    d2_stretched_d_near_d_scale = (
        0.5 * d2_spread_d_near_d_scale * span - 0.5 * side * d_spread_d_scale
    )
    d2_near_scale = (0.5 * d2_stretched_d_near_d_scale - 0.25 * side * d_spread_d_scale) * span
    d2_decay_d_far_d_far = (
        (-mid - 0.5 * width) * side * d_decay_d_far - decay * inverse_scale
    ) * inverse_scale
    d2_far_share_d_far_d_far = (
        (-d_far_share_d_far - d_decay_d_far * hazard_a * inverse_hazard_b) * side
        + (excess2_b - excess1_b) * far_share * inverse_scale
    ) * excess1_b * inverse_scale + d2_decay_d_far_d_far * hazard_a * inverse_hazard_b
    d2_rise_d_far_d_far = (
        (-0.5 * quarter_point - 0.25 * half) * side * d_rise_d_far - 0.25 * rise * inverse_scale
    ) * inverse_scale
    d2_window_density_d_far_d_far = (
        d2_rise_d_far_d_far * width + 2.0 * side * d_rise_d_far * inverse_scale
    ) * hazard_a
    d2_raw1_d_far_d_far = (
        2.0 * d2_far_share_d_far_d_far
        + (
            (
                (0.25 * mid * mid - 0.75) * moment2_mid
                + (0.25 * mid * mid - 0.25) * moment3_mid
                + (
                    (0.5 * moment2_mid + 0.5 * moment4_mid + moment3_mid) * mid
                    + (
                        0.25 * moment2_mid
                        + 0.25 * moment5_mid
                        + 0.75 * moment3_mid
                        + 0.75 * moment4_mid
                    )
                    * half
                )
                * half
                - 0.5 * moment1_mid
            )
            * window_density
            * inverse_scale
            + (
                (-moment1_mid - moment2_mid) * mid
                + (-moment1_mid - moment3_mid - 2.0 * moment2_mid) * half
            )
            * side
            * d_window_density_d_far
        )
        * inverse_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_far_d_far
    )
    d2_raw2_d_far_d_far = (
        4.0 * d2_far_share_d_far_d_far
        + (
            (
                mid * mid * (0.5 * moment3_mid + 0.25 * moment2_mid + 0.25 * moment4_mid)
                + (
                    (0.5 * moment2_mid + 0.5 * moment5_mid + 1.5 * moment3_mid + 1.5 * moment4_mid)
                    * mid
                    + (
                        0.25 * moment2_mid
                        + 0.25 * moment6_mid
                        + 1.5 * moment4_mid
                        + moment3_mid
                        + moment5_mid
                    )
                    * half
                )
                * half
                - moment3_mid
                - 1.25 * moment2_mid
                - 0.5 * moment1_mid
                - 0.25 * moment4_mid
            )
            * window_density
            * inverse_scale
            + (
                (-moment1_mid - moment3_mid - 2.0 * moment2_mid) * mid
                + (-moment1_mid - moment4_mid - 3.0 * moment2_mid - 3.0 * moment3_mid) * half
            )
            * side
            * d_window_density_d_far
        )
        * inverse_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_far_d_far
    )
    d2_cumulant2_d_far_d_far = (
        -2.0 * d_raw1_d_far * d_raw1_d_far - 2.0 * d2_raw1_d_far_d_far * raw1
    ) * survival_a + d2_raw2_d_far_d_far
    d2_stretched_d_far_d_far = (
        side * d_cumulant2_d_far + 0.5 * d2_cumulant2_d_far_d_far * span
    ) * survival_a
    d2_far_far = side * d_stretched_d_far + 0.5 * d2_stretched_d_far_d_far * span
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
    d2_rise_d_far_d_loc = (
        ((-0.5 * quarter_point - 0.25 * half) * half + 0.5) * rise * inverse_scale * inverse_scale
    )
    d2_window_density_d_far_d_loc = (
        ((half - excess1_a) * rise * inverse_scale - side * d_rise_d_far * excess1_a * width)
        * inverse_scale
        + d2_rise_d_far_d_loc * width
    ) * hazard_a
    d2_raw1_d_far_d_loc = (
        2.0 * d2_far_share_d_far_d_loc
        + (
            (
                (
                    (moment1_mid + moment2_mid) * d_window_density_d_far
                    + (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid)
                    * d_window_density_d_loc
                )
                * side
                + (
                    (-0.5 * moment2_mid - 0.5 * moment3_mid) * mid
                    + (-moment3_mid - 0.5 * moment2_mid - 0.5 * moment4_mid) * half
                )
                * window_density
                * inverse_scale
            )
            * half
            + (0.5 * moment1_mid + 0.5 * moment2_mid) * window_density * inverse_scale
            + (-0.5 * moment1_mid - 0.5 * moment2_mid) * side * d_window_density_d_loc * mid
        )
        * inverse_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_far_d_loc
    )
    d2_raw2_d_far_d_loc = (
        4.0 * d2_far_share_d_far_d_loc
        + (
            (
                (
                    (2.0 * moment2_mid + moment1_mid + moment3_mid) * d_window_density_d_far
                    + (
                        -1.5 * moment2_mid
                        - 1.5 * moment3_mid
                        - 0.5 * moment1_mid
                        - 0.5 * moment4_mid
                    )
                    * d_window_density_d_loc
                )
                * side
                + (
                    (-moment3_mid - 0.5 * moment2_mid - 0.5 * moment4_mid) * mid
                    + (
                        -1.5 * moment3_mid
                        - 1.5 * moment4_mid
                        - 0.5 * moment2_mid
                        - 0.5 * moment5_mid
                    )
                    * half
                )
                * window_density
                * inverse_scale
            )
            * half
            + (0.5 * moment1_mid + 0.5 * moment3_mid + moment2_mid) * window_density * inverse_scale
            + (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid)
            * side
            * d_window_density_d_loc
            * mid
        )
        * inverse_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_far_d_loc
    )
    d2_cumulant2_d_far_d_loc = (
        (-2.0 * d2_raw1_d_far_d_loc - 2.0 * side * d_raw1_d_far * hazard_a * inverse_scale) * raw1
        - 2.0 * d_raw1_d_far * d_raw1_d_loc
    ) * survival_a + d2_raw2_d_far_d_loc
    d2_stretched_d_far_d_loc = (
        0.5 * d_spread_d_loc
        + 0.5 * d_cumulant2_d_far * hazard_a * span * survival_a * inverse_scale
    ) * side + 0.5 * d2_cumulant2_d_far_d_loc * span * survival_a
    d2_far_loc = (0.5 * d2_stretched_d_far_d_loc + 0.25 * side * d_spread_d_loc) * span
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
    d2_rise_d_far_d_scale = (
        (((-quarter_point - 0.5 * half) * quarter_point + 0.5) * half + quarter_point)
        * side
        * rise
        * inverse_scale
        * inverse_scale
    )
    d2_window_density_d_far_d_scale = (
        (
            (-a * excess1_a - 1.0) * d_rise_d_far * width
            + (2.0 * half * quarter_point - a * excess1_a - 1.0) * side * rise * inverse_scale
        )
        * inverse_scale
        + d2_rise_d_far_d_scale * width
    ) * hazard_a
    d2_raw1_d_far_d_scale = (
        2.0 * d2_far_share_d_far_d_scale
        + (
            (
                ((2.0 * moment1_mid + 2.0 * moment2_mid) * mid + (moment2_mid + moment3_mid) * half)
                * d_window_density_d_far
                + (
                    (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid)
                    * d_window_density_d_scale
                    + (
                        (1.0 - mid * mid) * moment3_mid
                        + (2.0 - mid * mid) * moment2_mid
                        + (
                            (-moment2_mid - 2.5 * moment3_mid - 1.5 * moment4_mid) * mid
                            + (-moment4_mid - 0.5 * moment3_mid - 0.5 * moment5_mid) * half
                        )
                        * half
                        + moment1_mid
                    )
                    * window_density
                    * inverse_scale
                )
                * side
            )
            * half
            + (
                (-0.5 * moment1_mid - 0.5 * moment2_mid) * d_window_density_d_scale
                + (moment1_mid + moment2_mid) * window_density * inverse_scale
            )
            * side
            * mid
        )
        * inverse_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_far_d_scale
    )
    d2_raw2_d_far_d_scale = (
        4.0 * d2_far_share_d_far_d_scale
        + (
            (
                (
                    (2.0 * moment1_mid + 2.0 * moment3_mid + 4.0 * moment2_mid) * mid
                    + (2.0 * moment3_mid + moment2_mid + moment4_mid) * half
                )
                * d_window_density_d_far
                + (
                    (-1.5 * moment2_mid - 1.5 * moment3_mid - 0.5 * moment1_mid - 0.5 * moment4_mid)
                    * d_window_density_d_scale
                    + (
                        3.0 * moment2_mid
                        + 3.0 * moment3_mid
                        + mid * mid * (-moment2_mid - moment4_mid - 2.0 * moment3_mid)
                        + (
                            (
                                -moment2_mid
                                - 4.0 * moment4_mid
                                - 3.5 * moment3_mid
                                - 1.5 * moment5_mid
                            )
                            * mid
                            + (
                                -1.5 * moment4_mid
                                - 1.5 * moment5_mid
                                - 0.5 * moment3_mid
                                - 0.5 * moment6_mid
                            )
                            * half
                        )
                        * half
                        + moment1_mid
                        + moment4_mid
                    )
                    * window_density
                    * inverse_scale
                )
                * side
            )
            * half
            + (
                (-moment2_mid - 0.5 * moment1_mid - 0.5 * moment3_mid) * d_window_density_d_scale
                + (2.0 * moment2_mid + moment1_mid + moment3_mid) * window_density * inverse_scale
            )
            * side
            * mid
        )
        * inverse_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_far_d_scale
    )
    d2_cumulant2_d_far_d_scale = (
        (-2.0 * d2_raw1_d_far_d_scale - 2.0 * d_raw1_d_far * a * hazard_a * inverse_scale) * raw1
        - 2.0 * d_raw1_d_far * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_far_d_scale
    d2_stretched_d_far_d_scale = (
        0.5 * side * d_spread_d_scale
        + (
            0.5 * d2_cumulant2_d_far_d_scale
            + 0.5 * d_cumulant2_d_far * a * hazard_a * inverse_scale
        )
        * span
        * survival_a
    )
    d2_far_scale = (0.5 * d2_stretched_d_far_d_scale + 0.25 * side * d_spread_d_scale) * span
    d2_far_share_d_loc_d_loc = (
        ((excess2_b - excess1_b) * excess1_b + (excess1_a - excess2_a) * excess1_a)
        * far_share
        * inverse_scale
        + (excess1_b + width - excess1_a) * side * d_far_share_d_loc
    ) * inverse_scale
    d2_window_density_d_loc_d_loc = (
        ((excess1_a - excess2_a) * window_density * inverse_scale - side * d_window_density_d_loc)
        * excess1_a
        + side * d_window_density_d_loc * half
    ) * inverse_scale
    d2_raw1_d_loc_d_loc = (
        2.0 * d2_far_share_d_loc_d_loc
        + (moment0_mid + moment1_mid) * d2_window_density_d_loc_d_loc
        + (
            (2.0 * moment1_mid + 2.0 * moment2_mid) * side * d_window_density_d_loc
            + (moment2_mid + moment3_mid) * half * window_density * inverse_scale
        )
        * half
        * inverse_scale
    )
    d2_raw2_d_loc_d_loc = (
        4.0 * d2_far_share_d_loc_d_loc
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_loc_d_loc
        + (
            (2.0 * moment1_mid + 2.0 * moment3_mid + 4.0 * moment2_mid)
            * side
            * d_window_density_d_loc
            + (2.0 * moment3_mid + moment2_mid + moment4_mid)
            * half
            * window_density
            * inverse_scale
        )
        * half
        * inverse_scale
    )
    d2_cumulant2_d_loc_d_loc = (
        (
            ((excess1_a - hazard_a) * raw1 * inverse_scale - 4.0 * side * d_raw1_d_loc)
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_loc_d_loc
        )
        * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_loc
    ) * survival_a + d2_raw2_d_loc_d_loc
    d2_spread_d_loc_d_loc = (
        d2_cumulant2_d_loc_d_loc * survival_a
        + (
            (d_cumulant2_d_loc * survival_a + d_spread_d_loc) * side
            - excess1_a * spread * inverse_scale
        )
        * hazard_a
        * inverse_scale
    )
    d2_loc_loc = 0.25 * span * span * d2_spread_d_loc_d_loc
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
    d2_window_density_d_loc_d_scale = (
        (
            (
                ((excess1_a - excess2_a) * a + 1.0) * window_density * inverse_scale
                - d_window_density_d_scale
            )
            * excess1_a
            + (d_window_density_d_scale - 2.0 * window_density * inverse_scale) * half
        )
        * side
        * inverse_scale
    )
    d2_raw1_d_loc_d_scale = (
        2.0 * d2_far_share_d_loc_d_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_loc_d_scale
        + (
            ((2.0 * moment1_mid + 2.0 * moment2_mid) * mid + (moment2_mid + moment3_mid) * half)
            * d_window_density_d_loc
            + (
                (moment1_mid + moment2_mid) * d_window_density_d_scale
                + (
                    (
                        (2.0 * moment2_mid + 2.0 * moment3_mid) * mid
                        + (moment3_mid + moment4_mid) * half
                    )
                    * half
                    - 2.0 * moment1_mid
                    - 2.0 * moment2_mid
                )
                * window_density
                * inverse_scale
            )
            * side
        )
        * half
        * inverse_scale
    )
    d2_raw2_d_loc_d_scale = (
        4.0 * d2_far_share_d_loc_d_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_loc_d_scale
        + (
            (
                (2.0 * moment1_mid + 2.0 * moment3_mid + 4.0 * moment2_mid) * mid
                + (2.0 * moment3_mid + moment2_mid + moment4_mid) * half
            )
            * d_window_density_d_loc
            + (
                (2.0 * moment2_mid + moment1_mid + moment3_mid) * d_window_density_d_scale
                + (
                    (
                        (2.0 * moment2_mid + 2.0 * moment4_mid + 4.0 * moment3_mid) * mid
                        + (2.0 * moment4_mid + moment3_mid + moment5_mid) * half
                    )
                    * half
                    - 4.0 * moment2_mid
                    - 2.0 * moment1_mid
                    - 2.0 * moment3_mid
                )
                * window_density
                * inverse_scale
            )
            * side
        )
        * half
        * inverse_scale
    )
    d2_cumulant2_d_loc_d_scale = (
        (
            (
                (((excess1_a - hazard_a) * a + 1.0) * raw1 * inverse_scale - 2.0 * d_raw1_d_scale)
                * side
                - 2.0 * d_raw1_d_loc * a
            )
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_loc_d_scale
        )
        * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_loc_d_scale
    d2_spread_d_loc_d_scale = (
        d2_cumulant2_d_loc_d_scale * survival_a
        + (
            ((-a * excess1_a - 1.0) * spread * inverse_scale + d_spread_d_scale) * side
            + d_cumulant2_d_loc * a * survival_a
        )
        * hazard_a
        * inverse_scale
    )
    d2_loc_scale = 0.25 * span * span * d2_spread_d_loc_d_scale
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
    d2_window_density_d_scale_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * d_window_density_d_scale
        + (((excess1_a - excess2_a) * a + 2.0) * a * excess1_a + 1.0 - 6.0 * half * quarter_point)
        * window_density
        * inverse_scale
    ) * inverse_scale
    d2_raw1_d_scale_d_scale = (
        2.0 * d2_far_share_d_scale_d_scale
        + (moment0_mid + moment1_mid) * d2_window_density_d_scale_d_scale
        + (
            (
                (2.0 * moment2_mid + 2.0 * moment3_mid) * d_window_density_d_scale
                + (
                    (4.0 * mid * mid - 3.0) * moment2_mid
                    + (4.0 * mid * mid - 3.0) * moment3_mid
                    + (
                        (4.0 * moment3_mid + 4.0 * moment4_mid) * mid
                        + (moment4_mid + moment5_mid) * half
                    )
                    * half
                )
                * window_density
                * inverse_scale
            )
            * half
            + (
                (4.0 * moment1_mid + 4.0 * moment2_mid) * d_window_density_d_scale
                + (-6.0 * moment1_mid - 6.0 * moment2_mid) * window_density * inverse_scale
            )
            * mid
        )
        * half
        * inverse_scale
    )
    d2_raw2_d_scale_d_scale = (
        4.0 * d2_far_share_d_scale_d_scale
        + (2.0 * moment1_mid + moment0_mid + moment2_mid) * d2_window_density_d_scale_d_scale
        + (
            (
                (2.0 * moment2_mid + 2.0 * moment4_mid + 4.0 * moment3_mid)
                * d_window_density_d_scale
                + (
                    mid * mid * (4.0 * moment2_mid + 4.0 * moment4_mid + 8.0 * moment3_mid)
                    + (
                        (2.0 * moment5_mid + moment4_mid + moment6_mid) * half
                        + (4.0 * moment3_mid + 4.0 * moment5_mid + 8.0 * moment4_mid) * mid
                    )
                    * half
                    - 6.0 * moment3_mid
                    - 3.0 * moment2_mid
                    - 3.0 * moment4_mid
                )
                * window_density
                * inverse_scale
            )
            * half
            + (
                (4.0 * moment1_mid + 4.0 * moment3_mid + 8.0 * moment2_mid)
                * d_window_density_d_scale
                + (-12.0 * moment2_mid - 6.0 * moment1_mid - 6.0 * moment3_mid)
                * window_density
                * inverse_scale
            )
            * mid
        )
        * half
        * inverse_scale
    )
    d2_cumulant2_d_scale_d_scale = (
        (
            (((excess1_a - hazard_a) * a + 2.0) * raw1 * inverse_scale - 4.0 * d_raw1_d_scale)
            * a
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_scale_d_scale
        )
        * raw1
        - 2.0 * d_raw1_d_scale * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_scale_d_scale
    d2_spread_d_scale_d_scale = (
        d2_cumulant2_d_scale_d_scale * survival_a
        + (
            d_cumulant2_d_scale * survival_a
            + (-a * excess1_a - 2.0) * spread * inverse_scale
            + d_spread_d_scale
        )
        * a
        * hazard_a
        * inverse_scale
    )
    d2_scale_scale = 0.25 * span * span * d2_spread_d_scale_d_scale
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


@triton.jit
def _variance_hessian_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    spread = full_like(near, 1.0)
    stretched = scale * spread
    value = scale * stretched
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = scale * spread + stretched
    d2_near_near = full_like(near, 0.0)
    d2_near_far = full_like(near, 0.0)
    d2_near_loc = full_like(near, 0.0)
    d2_near_scale = full_like(near, 0.0)
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = 2.0 * spread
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


@triton.jit
def _variance_hessian_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
    raw2 = excess1_a * excess2_a
    cumulant2 = raw2 - excess1_a * excess1_a * survival_a
    spread = cumulant2 * survival_a
    stretched = scale * spread
    value = scale * stretched
    inverse_scale = divide(1.0, scale)
    d_raw1_d_near = (excess1_a - excess2_a) * side * excess1_a * inverse_scale
    d_raw2_d_near = (excess1_a - excess3_a) * side * raw2 * inverse_scale
    d_cumulant2_d_near = (
        side * hazard_a * excess1_a * inverse_scale - 2.0 * d_raw1_d_near
    ) * excess1_a * survival_a + d_raw2_d_near
    d_spread_d_near = d_cumulant2_d_near * survival_a - side * hazard_a * spread * inverse_scale
    d_near = scale * scale * d_spread_d_near
    d_far = full_like(near, 0.0)
    d_raw1_d_loc = (excess2_a - excess1_a) * side * excess1_a * inverse_scale
    d_raw2_d_loc = (excess3_a - excess1_a) * side * raw2 * inverse_scale
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * excess1_a * inverse_scale
    ) * excess1_a * survival_a + d_raw2_d_loc
    d_spread_d_loc = d_cumulant2_d_loc * survival_a + side * hazard_a * spread * inverse_scale
    d_loc = scale * scale * d_spread_d_loc
    d_raw1_d_scale = (excess2_a - excess1_a) * a * excess1_a * inverse_scale
    d_raw2_d_scale = (excess3_a - excess1_a) * a * raw2 * inverse_scale
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * excess1_a * inverse_scale
    ) * excess1_a * survival_a + d_raw2_d_scale
    d_spread_d_scale = d_cumulant2_d_scale * survival_a + a * hazard_a * spread * inverse_scale
    d_stretched_d_scale = scale * d_spread_d_scale + spread
    d_scale = scale * d_stretched_d_scale + stretched
    d2_raw1_d_near_d_near = (
        ((2.0 * excess1_a - 3.0 * excess2_a) * excess1_a + excess2_a * excess3_a)
        * excess1_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw2_d_near_d_near = (
        ((excess1_a - excess2_a) * excess1_a + (excess4_a - excess3_a) * excess3_a)
        * raw2
        * inverse_scale
        + (excess1_a - excess3_a) * side * d_raw2_d_near
    ) * inverse_scale
    d2_cumulant2_d_near_d_near = (
        (
            (4.0 * side * d_raw1_d_near + (excess1_a - hazard_a) * excess1_a * inverse_scale)
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_near_d_near
        )
        * excess1_a
        - 2.0 * d_raw1_d_near * d_raw1_d_near
    ) * survival_a + d2_raw2_d_near_d_near
    d2_spread_d_near_d_near = (
        d2_cumulant2_d_near_d_near * survival_a
        + (
            (-d_spread_d_near - d_cumulant2_d_near * survival_a) * side
            - excess1_a * spread * inverse_scale
        )
        * hazard_a
        * inverse_scale
    )
    d2_near_near = scale * scale * d2_spread_d_near_d_near
    d2_near_far = full_like(near, 0.0)
    d2_raw1_d_near_d_loc = (
        ((3.0 * excess2_a - 2.0 * excess1_a) * excess1_a - excess2_a * excess3_a)
        * excess1_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw2_d_near_d_loc = (
        ((excess2_a - excess1_a) * excess1_a + (excess3_a - excess4_a) * excess3_a)
        * raw2
        * inverse_scale
        + (excess1_a - excess3_a) * side * d_raw2_d_loc
    ) * inverse_scale
    d2_cumulant2_d_near_d_loc = (
        (
            (
                (2.0 * d_raw1_d_loc - 2.0 * d_raw1_d_near) * side
                + (hazard_a - excess1_a) * excess1_a * inverse_scale
            )
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_near_d_loc
        )
        * excess1_a
        - 2.0 * d_raw1_d_loc * d_raw1_d_near
    ) * survival_a + d2_raw2_d_near_d_loc
    d2_spread_d_near_d_loc = (
        d2_cumulant2_d_near_d_loc * survival_a
        + (
            (d_cumulant2_d_near * survival_a - d_spread_d_loc) * side
            + excess1_a * spread * inverse_scale
        )
        * hazard_a
        * inverse_scale
    )
    d2_near_loc = scale * scale * d2_spread_d_near_d_loc
    d2_raw1_d_near_d_scale = (
        (
            (1.0 - a * excess3_a) * excess2_a
            + ((3.0 * excess2_a - 2.0 * excess1_a) * a - 1.0) * excess1_a
        )
        * side
        * excess1_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw2_d_near_d_scale = (
        (
            (excess1_a - excess3_a) * d_raw2_d_scale
            + (
                ((excess2_a - excess1_a) * excess1_a + (excess3_a - excess4_a) * excess3_a) * a
                + excess3_a
                - excess1_a
            )
            * raw2
            * inverse_scale
        )
        * side
        * inverse_scale
    )
    d2_cumulant2_d_near_d_scale = (
        (
            (
                (
                    2.0 * d_raw1_d_scale
                    + ((hazard_a - excess1_a) * a - 1.0) * excess1_a * inverse_scale
                )
                * side
                - 2.0 * d_raw1_d_near * a
            )
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_near_d_scale
        )
        * excess1_a
        - 2.0 * d_raw1_d_near * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_near_d_scale
    d2_spread_d_near_d_scale = (
        d2_cumulant2_d_near_d_scale * survival_a
        + (
            ((a * excess1_a + 1.0) * spread * inverse_scale - d_spread_d_scale) * side
            + d_cumulant2_d_near * a * survival_a
        )
        * hazard_a
        * inverse_scale
    )
    d2_near_scale = (2.0 * d_spread_d_near + scale * d2_spread_d_near_d_scale) * scale
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_scale = full_like(near, 0.0)
    d2_raw1_d_loc_d_loc = (
        ((2.0 * excess1_a - 3.0 * excess2_a) * excess1_a + excess2_a * excess3_a)
        * excess1_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw2_d_loc_d_loc = (
        ((excess1_a - excess2_a) * excess1_a + (excess4_a - excess3_a) * excess3_a)
        * raw2
        * inverse_scale
        + (excess3_a - excess1_a) * side * d_raw2_d_loc
    ) * inverse_scale
    d2_cumulant2_d_loc_d_loc = (
        (
            ((excess1_a - hazard_a) * excess1_a * inverse_scale - 4.0 * side * d_raw1_d_loc)
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_loc_d_loc
        )
        * excess1_a
        - 2.0 * d_raw1_d_loc * d_raw1_d_loc
    ) * survival_a + d2_raw2_d_loc_d_loc
    d2_spread_d_loc_d_loc = (
        d2_cumulant2_d_loc_d_loc * survival_a
        + (
            (d_cumulant2_d_loc * survival_a + d_spread_d_loc) * side
            - excess1_a * spread * inverse_scale
        )
        * hazard_a
        * inverse_scale
    )
    d2_loc_loc = scale * scale * d2_spread_d_loc_d_loc
    d2_raw1_d_loc_d_scale = (
        (
            (2.0 * a * excess1_a + 1.0) * excess1_a
            + ((excess3_a - 3.0 * excess1_a) * a - 1.0) * excess2_a
        )
        * side
        * excess1_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw2_d_loc_d_scale = (
        (
            (excess3_a - excess1_a) * d_raw2_d_scale
            + (
                ((excess1_a - excess2_a) * excess1_a + (excess4_a - excess3_a) * excess3_a) * a
                + excess1_a
                - excess3_a
            )
            * raw2
            * inverse_scale
        )
        * side
        * inverse_scale
    )
    d2_cumulant2_d_loc_d_scale = (
        (
            (
                (
                    ((excess1_a - hazard_a) * a + 1.0) * excess1_a * inverse_scale
                    - 2.0 * d_raw1_d_scale
                )
                * side
                - 2.0 * d_raw1_d_loc * a
            )
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_loc_d_scale
        )
        * excess1_a
        - 2.0 * d_raw1_d_loc * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_loc_d_scale
    d2_spread_d_loc_d_scale = (
        d2_cumulant2_d_loc_d_scale * survival_a
        + (
            ((-a * excess1_a - 1.0) * spread * inverse_scale + d_spread_d_scale) * side
            + d_cumulant2_d_loc * a * survival_a
        )
        * hazard_a
        * inverse_scale
    )
    d2_loc_scale = (2.0 * d_spread_d_loc + scale * d2_spread_d_loc_d_scale) * scale
    d2_raw1_d_scale_d_scale = (
        (
            ((excess3_a - 3.0 * excess1_a) * a - 2.0) * excess2_a
            + (2.0 * a * excess1_a + 2.0) * excess1_a
        )
        * a
        * excess1_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw2_d_scale_d_scale = (
        (
            (excess3_a - excess1_a) * d_raw2_d_scale
            + (
                2.0 * excess1_a
                + ((excess1_a - excess2_a) * excess1_a + (excess4_a - excess3_a) * excess3_a) * a
                - 2.0 * excess3_a
            )
            * raw2
            * inverse_scale
        )
        * a
        * inverse_scale
    )
    d2_cumulant2_d_scale_d_scale = (
        (
            (((excess1_a - hazard_a) * a + 2.0) * excess1_a * inverse_scale - 4.0 * d_raw1_d_scale)
            * a
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_scale_d_scale
        )
        * excess1_a
        - 2.0 * d_raw1_d_scale * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_scale_d_scale
    d2_spread_d_scale_d_scale = (
        d2_cumulant2_d_scale_d_scale * survival_a
        + (
            d_cumulant2_d_scale * survival_a
            + (-a * excess1_a - 2.0) * spread * inverse_scale
            + d_spread_d_scale
        )
        * a
        * hazard_a
        * inverse_scale
    )
    d2_stretched_d_scale_d_scale = 2.0 * d_spread_d_scale + scale * d2_spread_d_scale_d_scale
    d2_scale_scale = 2.0 * d_stretched_d_scale + scale * d2_stretched_d_scale_d_scale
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


@triton.jit
def _variance_hessian_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, _ = tail_8(tl.abs(b), side * b_slip)
    span = (far - near) * side
    width = divide(span, scale)
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = divide(decay * hazard_a, hazard_b)
    raw2 = excess1_a * excess2_a + (-excess2_b - 2.0 * width) * excess1_b * far_share
    raw1 = excess1_a - excess1_b * far_share
    cumulant2 = raw2 - raw1 * raw1 * survival_a
    spread = cumulant2 * survival_a
    stretched = scale * spread
    value = scale * stretched
    inverse_scale = divide(1.0, scale)
    inverse_hazard_b = divide(1.0, hazard_b)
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
    d_cumulant2_d_near = (
        side * hazard_a * raw1 * inverse_scale - 2.0 * d_raw1_d_near
    ) * raw1 * survival_a + d_raw2_d_near
    d_spread_d_near = d_cumulant2_d_near * survival_a - side * hazard_a * spread * inverse_scale
    d_near = scale * scale * d_spread_d_near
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
    d_cumulant2_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1 * survival_a
    d_far = scale * scale * d_cumulant2_d_far * survival_a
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
    d_cumulant2_d_loc = (
        -2.0 * d_raw1_d_loc - side * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_loc
    d_spread_d_loc = d_cumulant2_d_loc * survival_a + side * hazard_a * spread * inverse_scale
    d_loc = scale * scale * d_spread_d_loc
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
    d_cumulant2_d_scale = (
        -2.0 * d_raw1_d_scale - a * hazard_a * raw1 * inverse_scale
    ) * raw1 * survival_a + d_raw2_d_scale
    d_spread_d_scale = d_cumulant2_d_scale * survival_a + a * hazard_a * spread * inverse_scale
    d_stretched_d_scale = scale * d_spread_d_scale + spread
    d_scale = scale * d_stretched_d_scale + stretched
    d2_decay_d_near_d_near = (
        decay * inverse_scale + (mid - 0.5 * width) * side * d_decay_d_near
    ) * inverse_scale
    d2_far_share_d_near_d_near = (
        (d_decay_d_near * hazard_a * inverse_hazard_b + d_far_share_d_near) * side
        + (excess1_a - excess2_a) * far_share * inverse_scale
    ) * excess1_a * inverse_scale + d2_decay_d_near_d_near * hazard_a * inverse_hazard_b
    d2_raw1_d_near_d_near = (
        (2.0 * excess1_a - 3.0 * excess2_a) * excess1_a + excess2_a * excess3_a
    ) * excess1_a * inverse_scale * inverse_scale - d2_far_share_d_near_d_near * excess1_b
    d2_raw2_d_near_d_near = (
        4.0 * side * d_far_share_d_near * excess1_b
        + ((2.0 * excess1_a - excess2_a - 2.0 * excess3_a) * excess1_a + excess3_a * excess4_a)
        * excess1_a
        * excess2_a
        * inverse_scale
    ) * inverse_scale + (-excess2_b - 2.0 * width) * d2_far_share_d_near_d_near * excess1_b
    d2_cumulant2_d_near_d_near = (
        (
            (4.0 * side * d_raw1_d_near + (excess1_a - hazard_a) * raw1 * inverse_scale)
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_near_d_near
        )
        * raw1
        - 2.0 * d_raw1_d_near * d_raw1_d_near
    ) * survival_a + d2_raw2_d_near_d_near
    d2_spread_d_near_d_near = (
        d2_cumulant2_d_near_d_near * survival_a
        + (
            (-d_spread_d_near - d_cumulant2_d_near * survival_a) * side
            - excess1_a * spread * inverse_scale
        )
        * hazard_a
        * inverse_scale
    )
    d2_near_near = scale * scale * d2_spread_d_near_d_near
    d2_decay_d_near_d_far = (mid - 0.5 * width) * side * d_decay_d_far * inverse_scale
    d2_far_share_d_near_d_far = (
        d2_decay_d_near_d_far - side * d_decay_d_near * excess1_b * inverse_scale
    ) * hazard_a * inverse_hazard_b + side * d_far_share_d_far * excess1_a * inverse_scale
    d2_raw1_d_near_d_far = (
        (excess2_b - excess1_b) * side * d_far_share_d_near * inverse_scale
        - d2_far_share_d_near_d_far
    ) * excess1_b
    d2_raw2_d_near_d_far = (
        (
            (
                2.0 * d_far_share_d_far
                + (
                    (2.0 * width + excess3_b - excess1_b) * excess2_b
                    - 2.0 * excess1_b * width
                    - 2.0
                )
                * d_far_share_d_near
            )
            * side
            + (2.0 * excess1_b - 2.0 * excess2_b) * far_share * inverse_scale
        )
        * inverse_scale
        + (-excess2_b - 2.0 * width) * d2_far_share_d_near_d_far
    ) * excess1_b
    d2_cumulant2_d_near_d_far = (
        (2.0 * side * d_raw1_d_far * hazard_a * inverse_scale - 2.0 * d2_raw1_d_near_d_far) * raw1
        - 2.0 * d_raw1_d_far * d_raw1_d_near
    ) * survival_a + d2_raw2_d_near_d_far
    d2_spread_d_near_d_far = (
        d2_cumulant2_d_near_d_far - side * d_cumulant2_d_far * hazard_a * inverse_scale
    ) * survival_a
    d2_near_far = scale * scale * d2_spread_d_near_d_far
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
    d2_raw1_d_near_d_loc = (
        ((3.0 * excess2_a - 2.0 * excess1_a) * excess1_a - excess2_a * excess3_a)
        * excess1_a
        * inverse_scale
        + (excess1_b - excess2_b) * side * d_far_share_d_near * excess1_b
    ) * inverse_scale - d2_far_share_d_near_d_loc * excess1_b
    d2_raw2_d_near_d_loc = (
        (
            (
                2.0 * d_far_share_d_loc
                + ((excess1_b - excess3_b - 2.0 * width) * excess2_b + 2.0 * excess1_b * width)
                * d_far_share_d_near
            )
            * side
            + (2.0 * excess2_b - 2.0 * excess1_b) * far_share * inverse_scale
        )
        * excess1_b
        + ((2.0 * excess3_a + excess2_a - 2.0 * excess1_a) * excess1_a - excess3_a * excess4_a)
        * excess1_a
        * excess2_a
        * inverse_scale
    ) * inverse_scale + (-excess2_b - 2.0 * width) * d2_far_share_d_near_d_loc * excess1_b
    d2_cumulant2_d_near_d_loc = (
        (
            (
                (2.0 * d_raw1_d_loc - 2.0 * d_raw1_d_near) * side
                + (hazard_a - excess1_a) * raw1 * inverse_scale
            )
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_near_d_loc
        )
        * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_near
    ) * survival_a + d2_raw2_d_near_d_loc
    d2_spread_d_near_d_loc = (
        d2_cumulant2_d_near_d_loc * survival_a
        + (
            (d_cumulant2_d_near * survival_a - d_spread_d_loc) * side
            + excess1_a * spread * inverse_scale
        )
        * hazard_a
        * inverse_scale
    )
    d2_near_loc = scale * scale * d2_spread_d_near_d_loc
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
    d2_raw1_d_near_d_scale = (
        (
            (1.0 - a * excess3_a) * excess2_a
            + ((3.0 * excess2_a - 2.0 * excess1_a) * a - 1.0) * excess1_a
        )
        * side
        * excess1_a
        * inverse_scale
        + (excess1_b - excess2_b) * d_far_share_d_near * b * excess1_b
    ) * inverse_scale - d2_far_share_d_near_d_scale * excess1_b
    d2_raw2_d_near_d_scale = (
        (
            (
                ((2.0 * excess2_b - 2.0 * excess1_b) * b - 2.0) * excess1_b * far_share
                + (
                    (1.0 - a * excess4_a) * excess3_a
                    + ((2.0 * excess3_a + excess2_a - 2.0 * excess1_a) * a - 1.0) * excess1_a
                )
                * excess1_a
                * excess2_a
            )
            * inverse_scale
            + 2.0 * d_far_share_d_scale * excess1_b
        )
        * side
        + (
            2.0 * width
            + ((excess1_b - excess3_b - 2.0 * width) * excess2_b + 2.0 * excess1_b * width) * b
        )
        * d_far_share_d_near
        * excess1_b
    ) * inverse_scale + (-excess2_b - 2.0 * width) * d2_far_share_d_near_d_scale * excess1_b
    d2_cumulant2_d_near_d_scale = (
        (
            (
                (2.0 * d_raw1_d_scale + ((hazard_a - excess1_a) * a - 1.0) * raw1 * inverse_scale)
                * side
                - 2.0 * d_raw1_d_near * a
            )
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_near_d_scale
        )
        * raw1
        - 2.0 * d_raw1_d_near * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_near_d_scale
    d2_spread_d_near_d_scale = (
        d2_cumulant2_d_near_d_scale * survival_a
        + (
            ((a * excess1_a + 1.0) * spread * inverse_scale - d_spread_d_scale) * side
            + d_cumulant2_d_near * a * survival_a
        )
        * hazard_a
        * inverse_scale
    )
    d2_near_scale = (2.0 * d_spread_d_near + scale * d2_spread_d_near_d_scale) * scale
    d2_decay_d_far_d_far = (
        (-mid - 0.5 * width) * side * d_decay_d_far - decay * inverse_scale
    ) * inverse_scale
    d2_far_share_d_far_d_far = (
        (-d_far_share_d_far - d_decay_d_far * hazard_a * inverse_hazard_b) * side
        + (excess2_b - excess1_b) * far_share * inverse_scale
    ) * excess1_b * inverse_scale + d2_decay_d_far_d_far * hazard_a * inverse_hazard_b
    d2_raw1_d_far_d_far = (
        (
            ((3.0 * excess2_b - 2.0 * excess1_b) * excess1_b - excess2_b * excess3_b)
            * far_share
            * inverse_scale
            + (2.0 * excess2_b - 2.0 * excess1_b) * side * d_far_share_d_far
        )
        * inverse_scale
        - d2_far_share_d_far_d_far
    ) * excess1_b
    d2_raw2_d_far_d_far = (
        (
            (
                (-4.0 * excess1_b * width - 4.0) * far_share * inverse_scale
                - 4.0 * side * d_far_share_d_far * width
            )
            * excess1_b
            + (
                (
                    (-excess4_b - 2.0 * width) * excess3_b
                    + (2.0 * excess3_b + 6.0 * width + excess2_b - 2.0 * excess1_b) * excess1_b
                    + 4.0
                )
                * far_share
                * inverse_scale
                + (2.0 * excess3_b + 4.0 * width - 2.0 * excess1_b) * side * d_far_share_d_far
            )
            * excess2_b
            - 4.0 * side * d_far_share_d_far
        )
        * inverse_scale
        + (-excess2_b - 2.0 * width) * d2_far_share_d_far_d_far
    ) * excess1_b
    d2_cumulant2_d_far_d_far = (
        -2.0 * d_raw1_d_far * d_raw1_d_far - 2.0 * d2_raw1_d_far_d_far * raw1
    ) * survival_a + d2_raw2_d_far_d_far
    d2_far_far = scale * scale * d2_cumulant2_d_far_d_far * survival_a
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
    d2_raw1_d_far_d_loc = (
        (
            (
                (excess2_b - excess1_b) * d_far_share_d_loc
                + (excess1_b - excess2_b) * d_far_share_d_far
            )
            * side
            + ((2.0 * excess1_b - 3.0 * excess2_b) * excess1_b + excess2_b * excess3_b)
            * far_share
            * inverse_scale
        )
        * inverse_scale
        - d2_far_share_d_far_d_loc
    ) * excess1_b
    d2_raw2_d_far_d_loc = (
        (
            (
                (
                    (2.0 * d_far_share_d_far - 2.0 * d_far_share_d_loc) * side
                    + 4.0 * excess1_b * far_share * inverse_scale
                )
                * width
                + 2.0 * far_share * inverse_scale
            )
            * excess1_b
            + (
                (
                    (2.0 * width + excess3_b - excess1_b) * d_far_share_d_loc
                    + (excess1_b - excess3_b - 2.0 * width) * d_far_share_d_far
                )
                * side
                + (
                    (2.0 * width + excess4_b) * excess3_b
                    + (2.0 * excess1_b - excess2_b - 6.0 * width - 2.0 * excess3_b) * excess1_b
                    - 2.0
                )
                * far_share
                * inverse_scale
            )
            * excess2_b
            - 2.0 * side * d_far_share_d_loc
        )
        * inverse_scale
        + (-excess2_b - 2.0 * width) * d2_far_share_d_far_d_loc
    ) * excess1_b
    d2_cumulant2_d_far_d_loc = (
        (-2.0 * d2_raw1_d_far_d_loc - 2.0 * side * d_raw1_d_far * hazard_a * inverse_scale) * raw1
        - 2.0 * d_raw1_d_far * d_raw1_d_loc
    ) * survival_a + d2_raw2_d_far_d_loc
    d2_far_loc = (
        (scale * d2_cumulant2_d_far_d_loc + side * d_cumulant2_d_far * hazard_a)
        * scale
        * survival_a
    )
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
    d2_raw1_d_far_d_scale = (
        (
            (
                (excess2_b - excess1_b) * d_far_share_d_scale
                + (
                    (2.0 * b * excess1_b + 1.0) * excess1_b
                    + ((excess3_b - 3.0 * excess1_b) * b - 1.0) * excess2_b
                )
                * far_share
                * inverse_scale
            )
            * side
            + (excess1_b - excess2_b) * d_far_share_d_far * b
        )
        * inverse_scale
        - d2_far_share_d_far_d_scale
    ) * excess1_b
    d2_raw2_d_far_d_scale = (
        (
            (
                2.0 * width
                + ((excess1_b - excess3_b - 2.0 * width) * excess2_b + 2.0 * excess1_b * width) * b
            )
            * d_far_share_d_far
            + (
                ((2.0 * width + excess3_b - excess1_b) * excess2_b - 2.0 * excess1_b * width - 2.0)
                * d_far_share_d_scale
                + (
                    (4.0 * width + (4.0 * excess1_b * width + 2.0) * b) * excess1_b
                    + (
                        (
                            (2.0 * width + excess4_b) * excess3_b
                            + (2.0 * excess1_b - excess2_b - 6.0 * width - 2.0 * excess3_b)
                            * excess1_b
                            - 2.0
                        )
                        * b
                        + excess1_b
                        - excess3_b
                        - 4.0 * width
                    )
                    * excess2_b
                    + 2.0
                )
                * far_share
                * inverse_scale
            )
            * side
        )
        * inverse_scale
        + (-excess2_b - 2.0 * width) * d2_far_share_d_far_d_scale
    ) * excess1_b
    d2_cumulant2_d_far_d_scale = (
        (-2.0 * d2_raw1_d_far_d_scale - 2.0 * d_raw1_d_far * a * hazard_a * inverse_scale) * raw1
        - 2.0 * d_raw1_d_far * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_far_d_scale
    d2_far_scale = (
        ((a * hazard_a + 2.0) * d_cumulant2_d_far + scale * d2_cumulant2_d_far_d_scale)
        * scale
        * survival_a
    )
    d2_far_share_d_loc_d_loc = (
        ((excess2_b - excess1_b) * excess1_b + (excess1_a - excess2_a) * excess1_a)
        * far_share
        * inverse_scale
        + (excess1_b + width - excess1_a) * side * d_far_share_d_loc
    ) * inverse_scale
    d2_raw1_d_loc_d_loc = (
        (
            ((2.0 * excess1_a - 3.0 * excess2_a) * excess1_a + excess2_a * excess3_a) * excess1_a
            + ((3.0 * excess2_b - 2.0 * excess1_b) * excess1_b - excess2_b * excess3_b)
            * excess1_b
            * far_share
        )
        * inverse_scale
        + (2.0 * excess1_b - 2.0 * excess2_b) * side * d_far_share_d_loc * excess1_b
    ) * inverse_scale - d2_far_share_d_loc_d_loc * excess1_b
    d2_raw2_d_loc_d_loc = (
        (
            (
                (
                    (-excess4_b - 2.0 * width) * excess3_b
                    + (2.0 * excess3_b + 6.0 * width + excess2_b - 2.0 * excess1_b) * excess1_b
                )
                * excess2_b
                - 4.0 * excess1_b * excess1_b * width
            )
            * excess1_b
            * far_share
            + ((2.0 * excess1_a - excess2_a - 2.0 * excess3_a) * excess1_a + excess3_a * excess4_a)
            * excess1_a
            * excess2_a
        )
        * inverse_scale
        + ((2.0 * excess1_b - 4.0 * width - 2.0 * excess3_b) * excess2_b + 4.0 * excess1_b * width)
        * side
        * d_far_share_d_loc
        * excess1_b
    ) * inverse_scale + (-excess2_b - 2.0 * width) * d2_far_share_d_loc_d_loc * excess1_b
    d2_cumulant2_d_loc_d_loc = (
        (
            ((excess1_a - hazard_a) * raw1 * inverse_scale - 4.0 * side * d_raw1_d_loc)
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_loc_d_loc
        )
        * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_loc
    ) * survival_a + d2_raw2_d_loc_d_loc
    d2_spread_d_loc_d_loc = (
        d2_cumulant2_d_loc_d_loc * survival_a
        + (
            (d_cumulant2_d_loc * survival_a + d_spread_d_loc) * side
            - excess1_a * spread * inverse_scale
        )
        * hazard_a
        * inverse_scale
    )
    d2_loc_loc = scale * scale * d2_spread_d_loc_d_loc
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
    d2_raw1_d_loc_d_scale = (
        (
            (
                (
                    (2.0 * a * excess1_a + 1.0) * excess1_a
                    + ((excess3_a - 3.0 * excess1_a) * a - 1.0) * excess2_a
                )
                * excess1_a
                + (
                    (1.0 - b * excess3_b) * excess2_b
                    + ((3.0 * excess2_b - 2.0 * excess1_b) * b - 1.0) * excess1_b
                )
                * excess1_b
                * far_share
            )
            * inverse_scale
            + (excess1_b - excess2_b) * d_far_share_d_scale * excess1_b
        )
        * side
        + (excess1_b - excess2_b) * d_far_share_d_loc * b * excess1_b
    ) * inverse_scale - d2_far_share_d_loc_d_scale * excess1_b
    d2_raw2_d_loc_d_scale = (
        (
            (
                (
                    ((2.0 * excess1_a - excess2_a - 2.0 * excess3_a) * a + 1.0) * excess1_a
                    + (a * excess4_a - 1.0) * excess3_a
                )
                * excess1_a
                * excess2_a
                + (
                    (
                        4.0 * width
                        + (
                            (-excess4_b - 2.0 * width) * excess3_b
                            + (2.0 * excess3_b + 6.0 * width + excess2_b - 2.0 * excess1_b)
                            * excess1_b
                        )
                        * b
                        + excess3_b
                        - excess1_b
                    )
                    * excess2_b
                    + (-4.0 * b * excess1_b - 4.0) * excess1_b * width
                )
                * excess1_b
                * far_share
            )
            * inverse_scale
            + ((excess1_b - excess3_b - 2.0 * width) * excess2_b + 2.0 * excess1_b * width)
            * d_far_share_d_scale
            * excess1_b
        )
        * side
        + (
            2.0 * width
            + ((excess1_b - excess3_b - 2.0 * width) * excess2_b + 2.0 * excess1_b * width) * b
        )
        * d_far_share_d_loc
        * excess1_b
    ) * inverse_scale + (-excess2_b - 2.0 * width) * d2_far_share_d_loc_d_scale * excess1_b
    d2_cumulant2_d_loc_d_scale = (
        (
            (
                (((excess1_a - hazard_a) * a + 1.0) * raw1 * inverse_scale - 2.0 * d_raw1_d_scale)
                * side
                - 2.0 * d_raw1_d_loc * a
            )
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_loc_d_scale
        )
        * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_loc_d_scale
    d2_spread_d_loc_d_scale = (
        d2_cumulant2_d_loc_d_scale * survival_a
        + (
            ((-a * excess1_a - 1.0) * spread * inverse_scale + d_spread_d_scale) * side
            + d_cumulant2_d_loc * a * survival_a
        )
        * hazard_a
        * inverse_scale
    )
    d2_loc_scale = (2.0 * d_spread_d_loc + scale * d2_spread_d_loc_d_scale) * scale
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
    d2_raw1_d_scale_d_scale = (
        (
            (
                ((excess3_a - 3.0 * excess1_a) * a - 2.0) * excess2_a
                + (2.0 * a * excess1_a + 2.0) * excess1_a
            )
            * a
            * excess1_a
            + (
                ((3.0 * excess2_b - 2.0 * excess1_b) * b - 2.0) * excess1_b
                + (2.0 - b * excess3_b) * excess2_b
            )
            * b
            * excess1_b
            * far_share
        )
        * inverse_scale
        + (2.0 * excess1_b - 2.0 * excess2_b) * d_far_share_d_scale * b * excess1_b
    ) * inverse_scale - d2_far_share_d_scale_d_scale * excess1_b
    d2_raw2_d_scale_d_scale = (
        (
            (
                (
                    (
                        2.0 * excess3_b
                        + 8.0 * width
                        + (
                            (-excess4_b - 2.0 * width) * excess3_b
                            + (2.0 * excess3_b + 6.0 * width + excess2_b - 2.0 * excess1_b)
                            * excess1_b
                        )
                        * b
                        - 2.0 * excess1_b
                    )
                    * excess2_b
                    + (-4.0 * b * excess1_b - 8.0) * excess1_b * width
                )
                * b
                - 4.0 * width
            )
            * excess1_b
            * far_share
            + (
                (a * excess4_a - 2.0) * excess3_a
                + ((2.0 * excess1_a - excess2_a - 2.0 * excess3_a) * a + 2.0) * excess1_a
            )
            * a
            * excess1_a
            * excess2_a
        )
        * inverse_scale
        + (
            4.0 * width
            + (
                (2.0 * excess1_b - 4.0 * width - 2.0 * excess3_b) * excess2_b
                + 4.0 * excess1_b * width
            )
            * b
        )
        * d_far_share_d_scale
        * excess1_b
    ) * inverse_scale + (-excess2_b - 2.0 * width) * d2_far_share_d_scale_d_scale * excess1_b
    d2_cumulant2_d_scale_d_scale = (
        (
            (((excess1_a - hazard_a) * a + 2.0) * raw1 * inverse_scale - 4.0 * d_raw1_d_scale)
            * a
            * hazard_a
            * inverse_scale
            - 2.0 * d2_raw1_d_scale_d_scale
        )
        * raw1
        - 2.0 * d_raw1_d_scale * d_raw1_d_scale
    ) * survival_a + d2_raw2_d_scale_d_scale
    d2_spread_d_scale_d_scale = (
        d2_cumulant2_d_scale_d_scale * survival_a
        + (
            d_cumulant2_d_scale * survival_a
            + (-a * excess1_a - 2.0) * spread * inverse_scale
            + d_spread_d_scale
        )
        * a
        * hazard_a
        * inverse_scale
    )
    d2_stretched_d_scale_d_scale = 2.0 * d_spread_d_scale + scale * d2_spread_d_scale_d_scale
    d2_scale_scale = 2.0 * d_stretched_d_scale + scale * d2_stretched_d_scale_d_scale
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


@triton.jit
def _variance_hessian_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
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
    stretched = scale * cumulant2
    value = scale * stretched
    inverse_scale = divide(1.0, scale)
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
    d_spread_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_near = scale * scale * d_spread_d_near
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
    d_spread_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_loc = scale * scale * d_spread_d_loc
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
    d_spread_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_stretched_d_scale = scale * d_spread_d_scale + cumulant2
    d_scale = scale * d_stretched_d_scale + stretched
    d2_raw2_d_near_d_near = (
        (
            ((4.0 * excess1_minus_a - 6.0 * hazard_minus_a) * a - 4.0) * excess1_minus_a
            + (2.0 * a * hazard_minus_a + 4.0) * hazard_minus_a
            + (
                (2.0 * a - excess4_minus_a) * excess3_minus_a
                + (4.0 * a - hazard_minus_a - 2.0 * excess3_minus_a) * hazard_minus_a
                + (
                    2.0 * excess3_minus_a
                    + 3.0 * hazard_minus_a
                    + excess2_minus_a
                    - 6.0 * a
                    - 2.0 * excess1_minus_a
                )
                * excess1_minus_a
                + 4.0
            )
            * excess2_minus_a
        )
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_near_d_near = (
        (
            (excess3_minus_a - excess2_minus_a) * excess2_minus_a
            + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
        )
        * raw1
        * inverse_scale
        + (excess2_minus_a + hazard_minus_a - excess1_minus_a) * side * d_raw1_d_near
    ) * inverse_scale
    d2_spread_d_near_d_near = (
        d2_raw2_d_near_d_near
        - 2.0 * d_raw1_d_near * d_raw1_d_near
        - 2.0 * d2_raw1_d_near_d_near * raw1
    )
    d2_near_near = scale * scale * d2_spread_d_near_d_near
    d2_near_far = full_like(near, 0.0)
    d2_raw2_d_near_d_loc = (
        (
            ((6.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a - 4.0) * hazard_minus_a
            + (4.0 - 4.0 * a * excess1_minus_a) * excess1_minus_a
            + (
                (excess4_minus_a - 2.0 * a) * excess3_minus_a
                + (2.0 * excess3_minus_a + hazard_minus_a - 4.0 * a) * hazard_minus_a
                + (
                    2.0 * excess1_minus_a
                    + 6.0 * a
                    - excess2_minus_a
                    - 3.0 * hazard_minus_a
                    - 2.0 * excess3_minus_a
                )
                * excess1_minus_a
                - 4.0
            )
            * excess2_minus_a
        )
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_near_d_loc = (
        (
            (hazard_minus_a - excess1_minus_a) * excess1_minus_a
            + (excess1_minus_a + excess2_minus_a - excess3_minus_a) * excess2_minus_a
        )
        * raw1
        * inverse_scale
        + (excess2_minus_a + hazard_minus_a - excess1_minus_a) * side * d_raw1_d_loc
    ) * inverse_scale
    d2_spread_d_near_d_loc = (
        d2_raw2_d_near_d_loc
        - 2.0 * d2_raw1_d_near_d_loc * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_near
    )
    d2_near_loc = scale * scale * d2_spread_d_near_d_loc
    d2_raw2_d_near_d_scale = (
        (
            (excess3_minus_a + hazard_minus_a - excess1_minus_a) * excess2_minus_a
            + (
                ((6.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a - 6.0) * hazard_minus_a
                + (6.0 - 4.0 * a * excess1_minus_a) * excess1_minus_a
                + (
                    (excess4_minus_a - 2.0 * a) * excess3_minus_a
                    + (2.0 * excess3_minus_a + hazard_minus_a - 4.0 * a) * hazard_minus_a
                    + (
                        2.0 * excess1_minus_a
                        + 6.0 * a
                        - excess2_minus_a
                        - 3.0 * hazard_minus_a
                        - 2.0 * excess3_minus_a
                    )
                    * excess1_minus_a
                    - 6.0
                )
                * excess2_minus_a
            )
            * a
            - 2.0
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_near_d_scale = (
        (
            (excess2_minus_a + hazard_minus_a - excess1_minus_a) * d_raw1_d_scale
            + (
                (
                    (hazard_minus_a - excess1_minus_a) * excess1_minus_a
                    + (excess1_minus_a + excess2_minus_a - excess3_minus_a) * excess2_minus_a
                )
                * a
                + excess1_minus_a
                - excess2_minus_a
                - hazard_minus_a
            )
            * raw1
            * inverse_scale
        )
        * side
        * inverse_scale
    )
    d2_spread_d_near_d_scale = (
        d2_raw2_d_near_d_scale
        - 2.0 * d2_raw1_d_near_d_scale * raw1
        - 2.0 * d_raw1_d_near * d_raw1_d_scale
    )
    d2_near_scale = (2.0 * d_spread_d_near + scale * d2_spread_d_near_d_scale) * scale
    d2_far_far = full_like(near, 0.0)
    d2_far_loc = full_like(near, 0.0)
    d2_far_scale = full_like(near, 0.0)
    d2_raw2_d_loc_d_loc = (
        (
            ((4.0 * excess1_minus_a - 6.0 * hazard_minus_a) * a - 4.0) * excess1_minus_a
            + (2.0 * a * hazard_minus_a + 4.0) * hazard_minus_a
            + (
                (2.0 * a - excess4_minus_a) * excess3_minus_a
                + (4.0 * a - hazard_minus_a - 2.0 * excess3_minus_a) * hazard_minus_a
                + (
                    2.0 * excess3_minus_a
                    + 3.0 * hazard_minus_a
                    + excess2_minus_a
                    - 6.0 * a
                    - 2.0 * excess1_minus_a
                )
                * excess1_minus_a
                + 4.0
            )
            * excess2_minus_a
        )
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_loc_d_loc = (
        (
            (excess3_minus_a - excess2_minus_a) * excess2_minus_a
            + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
        )
        * raw1
        * inverse_scale
        + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * side * d_raw1_d_loc
    ) * inverse_scale
    d2_spread_d_loc_d_loc = (
        d2_raw2_d_loc_d_loc - 2.0 * d_raw1_d_loc * d_raw1_d_loc - 2.0 * d2_raw1_d_loc_d_loc * raw1
    )
    d2_loc_loc = scale * scale * d2_spread_d_loc_d_loc
    d2_raw2_d_loc_d_scale = (
        (
            (excess1_minus_a - excess3_minus_a - hazard_minus_a) * excess2_minus_a
            + (
                ((4.0 * excess1_minus_a - 6.0 * hazard_minus_a) * a - 6.0) * excess1_minus_a
                + (2.0 * a * hazard_minus_a + 6.0) * hazard_minus_a
                + (
                    (2.0 * a - excess4_minus_a) * excess3_minus_a
                    + (4.0 * a - hazard_minus_a - 2.0 * excess3_minus_a) * hazard_minus_a
                    + (
                        2.0 * excess3_minus_a
                        + 3.0 * hazard_minus_a
                        + excess2_minus_a
                        - 6.0 * a
                        - 2.0 * excess1_minus_a
                    )
                    * excess1_minus_a
                    + 6.0
                )
                * excess2_minus_a
            )
            * a
            + 2.0
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_loc_d_scale = (
        (
            (excess1_minus_a - excess2_minus_a - hazard_minus_a) * d_raw1_d_scale
            + (
                (
                    (excess3_minus_a - excess2_minus_a) * excess2_minus_a
                    + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                )
                * a
                + excess2_minus_a
                + hazard_minus_a
                - excess1_minus_a
            )
            * raw1
            * inverse_scale
        )
        * side
        * inverse_scale
    )
    d2_spread_d_loc_d_scale = (
        d2_raw2_d_loc_d_scale
        - 2.0 * d2_raw1_d_loc_d_scale * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_scale
    )
    d2_loc_scale = (2.0 * d_spread_d_loc + scale * d2_spread_d_loc_d_scale) * scale
    d2_raw2_d_scale_d_scale = (
        (
            (2.0 * excess1_minus_a - 2.0 * excess3_minus_a - 2.0 * hazard_minus_a) * excess2_minus_a
            + (
                ((4.0 * excess1_minus_a - 6.0 * hazard_minus_a) * a - 8.0) * excess1_minus_a
                + (2.0 * a * hazard_minus_a + 8.0) * hazard_minus_a
                + (
                    (2.0 * a - excess4_minus_a) * excess3_minus_a
                    + (4.0 * a - hazard_minus_a - 2.0 * excess3_minus_a) * hazard_minus_a
                    + (
                        2.0 * excess3_minus_a
                        + 3.0 * hazard_minus_a
                        + excess2_minus_a
                        - 6.0 * a
                        - 2.0 * excess1_minus_a
                    )
                    * excess1_minus_a
                    + 8.0
                )
                * excess2_minus_a
            )
            * a
            + 4.0
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_scale_d_scale = (
        (
            (excess1_minus_a - excess2_minus_a - hazard_minus_a) * d_raw1_d_scale
            + (
                2.0 * excess2_minus_a
                + 2.0 * hazard_minus_a
                + (
                    (excess3_minus_a - excess2_minus_a) * excess2_minus_a
                    + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                )
                * a
                - 2.0 * excess1_minus_a
            )
            * raw1
            * inverse_scale
        )
        * a
        * inverse_scale
    )
    d2_spread_d_scale_d_scale = (
        d2_raw2_d_scale_d_scale
        - 2.0 * d_raw1_d_scale * d_raw1_d_scale
        - 2.0 * d2_raw1_d_scale_d_scale * raw1
    )
    d2_stretched_d_scale_d_scale = 2.0 * d_spread_d_scale + scale * d2_spread_d_scale_d_scale
    d2_scale_scale = 2.0 * d_stretched_d_scale + scale * d2_stretched_d_scale_d_scale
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


@triton.jit
def _variance_hessian_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, _ = tail_8(
        tl.abs(b), side * b_slip
    )
    a_offset = near - loc
    a = divide(side * a_offset, scale)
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
    stretched = scale * cumulant2
    value = scale * stretched
    inverse_scale = divide(1.0, scale)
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
    d_spread_d_near = d_raw2_d_near - 2.0 * d_raw1_d_near * raw1
    d_near = scale * scale * d_spread_d_near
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
    d_spread_d_far = d_raw2_d_far - 2.0 * d_raw1_d_far * raw1
    d_far = scale * scale * d_spread_d_far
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
    d_spread_d_loc = d_raw2_d_loc - 2.0 * d_raw1_d_loc * raw1
    d_loc = scale * scale * d_spread_d_loc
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
    d_spread_d_scale = d_raw2_d_scale - 2.0 * d_raw1_d_scale * raw1
    d_stretched_d_scale = scale * d_spread_d_scale + cumulant2
    d_scale = scale * d_stretched_d_scale + stretched
    d2_raw2_d_near_d_near = (
        (
            ((4.0 * excess1_minus_a - 6.0 * hazard_minus_a) * a - 4.0) * excess1_minus_a
            + (2.0 * a * hazard_minus_a + 4.0) * hazard_minus_a
            + (
                (2.0 * a - excess4_minus_a) * excess3_minus_a
                + (4.0 * a - hazard_minus_a - 2.0 * excess3_minus_a) * hazard_minus_a
                + (
                    2.0 * excess3_minus_a
                    + 3.0 * hazard_minus_a
                    + excess2_minus_a
                    - 6.0 * a
                    - 2.0 * excess1_minus_a
                )
                * excess1_minus_a
                + 4.0
            )
            * excess2_minus_a
        )
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_near_d_near = (
        (
            (2.0 * excess1_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
            + (2.0 * excess2_minus_a + hazard_minus_a - 3.0 * excess1_minus_a) * hazard_minus_a
            + excess2_minus_a * excess3_minus_a
        )
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_spread_d_near_d_near = (
        d2_raw2_d_near_d_near
        - 2.0 * d_raw1_d_near * d_raw1_d_near
        - 2.0 * d2_raw1_d_near_d_near * raw1
    )
    d2_near_near = scale * scale * d2_spread_d_near_d_near
    d2_near_far = -2.0 * scale * scale * d_raw1_d_far * d_raw1_d_near
    d2_raw2_d_near_d_loc = (
        (
            ((6.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a - 4.0) * hazard_minus_a
            + (4.0 - 4.0 * a * excess1_minus_a) * excess1_minus_a
            + (
                (excess4_minus_a - 2.0 * a) * excess3_minus_a
                + (2.0 * excess3_minus_a + hazard_minus_a - 4.0 * a) * hazard_minus_a
                + (
                    2.0 * excess1_minus_a
                    + 6.0 * a
                    - excess2_minus_a
                    - 3.0 * hazard_minus_a
                    - 2.0 * excess3_minus_a
                )
                * excess1_minus_a
                - 4.0
            )
            * excess2_minus_a
        )
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_near_d_loc = (
        (
            (3.0 * excess2_minus_a - 2.0 * excess1_minus_a) * excess1_minus_a
            + (3.0 * excess1_minus_a - hazard_minus_a - 2.0 * excess2_minus_a) * hazard_minus_a
            - excess2_minus_a * excess3_minus_a
        )
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_spread_d_near_d_loc = (
        d2_raw2_d_near_d_loc
        - 2.0 * d2_raw1_d_near_d_loc * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_near
    )
    d2_near_loc = scale * scale * d2_spread_d_near_d_loc
    d2_raw2_d_near_d_scale = (
        (
            (excess3_minus_a + hazard_minus_a - excess1_minus_a) * excess2_minus_a
            + (
                ((6.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a - 6.0) * hazard_minus_a
                + (6.0 - 4.0 * a * excess1_minus_a) * excess1_minus_a
                + (
                    (excess4_minus_a - 2.0 * a) * excess3_minus_a
                    + (2.0 * excess3_minus_a + hazard_minus_a - 4.0 * a) * hazard_minus_a
                    + (
                        2.0 * excess1_minus_a
                        + 6.0 * a
                        - excess2_minus_a
                        - 3.0 * hazard_minus_a
                        - 2.0 * excess3_minus_a
                    )
                    * excess1_minus_a
                    - 6.0
                )
                * excess2_minus_a
            )
            * a
            - 2.0
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_near_d_scale = (
        (
            (
                (3.0 * excess2_minus_a - 2.0 * excess1_minus_a) * excess1_minus_a
                + (3.0 * excess1_minus_a - hazard_minus_a - 2.0 * excess2_minus_a) * hazard_minus_a
                - excess2_minus_a * excess3_minus_a
            )
            * a
            + excess1_minus_a
            - excess2_minus_a
            - hazard_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_spread_d_near_d_scale = (
        d2_raw2_d_near_d_scale
        - 2.0 * d2_raw1_d_near_d_scale * raw1
        - 2.0 * d_raw1_d_near * d_raw1_d_scale
    )
    d2_near_scale = (2.0 * d_spread_d_near + scale * d2_spread_d_near_d_scale) * scale
    d2_raw2_d_far_d_far = (
        (
            ((6.0 * hazard_b - 4.0 * excess1_b) * b - 4.0) * excess1_b
            + (4.0 - 2.0 * b * hazard_b) * hazard_b
            + (
                (-excess4_b - 2.0 * b) * excess3_b
                + (-hazard_b - 4.0 * b - 2.0 * excess3_b) * hazard_b
                + (2.0 * excess3_b + 3.0 * hazard_b + 6.0 * b + excess2_b - 2.0 * excess1_b)
                * excess1_b
                + 4.0
            )
            * excess2_b
        )
        * excess1_b
        * survival_b
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_far_d_far = (
        (
            (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
            + (3.0 * excess1_b - hazard_b - 2.0 * excess2_b) * hazard_b
            - excess2_b * excess3_b
        )
        * excess1_b
        * survival_b
        * inverse_scale
        * inverse_scale
    )
    d2_spread_d_far_d_far = (
        d2_raw2_d_far_d_far - 2.0 * d_raw1_d_far * d_raw1_d_far - 2.0 * d2_raw1_d_far_d_far * raw1
    )
    d2_far_far = scale * scale * d2_spread_d_far_d_far
    d2_raw2_d_far_d_loc = (
        (
            ((2.0 * hazard_b - 6.0 * excess1_b) * b - 4.0) * hazard_b
            + (4.0 * b * excess1_b + 4.0) * excess1_b
            + (
                (2.0 * b + excess4_b) * excess3_b
                + (2.0 * excess3_b + 4.0 * b + hazard_b) * hazard_b
                + (2.0 * excess1_b - excess2_b - 6.0 * b - 3.0 * hazard_b - 2.0 * excess3_b)
                * excess1_b
                - 4.0
            )
            * excess2_b
        )
        * excess1_b
        * survival_b
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_far_d_loc = (
        (
            (2.0 * excess1_b - 3.0 * excess2_b) * excess1_b
            + (2.0 * excess2_b + hazard_b - 3.0 * excess1_b) * hazard_b
            + excess2_b * excess3_b
        )
        * excess1_b
        * survival_b
        * inverse_scale
        * inverse_scale
    )
    d2_spread_d_far_d_loc = (
        d2_raw2_d_far_d_loc - 2.0 * d2_raw1_d_far_d_loc * raw1 - 2.0 * d_raw1_d_far * d_raw1_d_loc
    )
    d2_far_loc = scale * scale * d2_spread_d_far_d_loc
    d2_raw2_d_far_d_scale = (
        (
            (excess1_b - excess3_b - hazard_b) * excess2_b
            + (
                ((2.0 * hazard_b - 6.0 * excess1_b) * b - 6.0) * hazard_b
                + (4.0 * b * excess1_b + 6.0) * excess1_b
                + (
                    (2.0 * b + excess4_b) * excess3_b
                    + (2.0 * excess3_b + 4.0 * b + hazard_b) * hazard_b
                    + (2.0 * excess1_b - excess2_b - 6.0 * b - 3.0 * hazard_b - 2.0 * excess3_b)
                    * excess1_b
                    - 6.0
                )
                * excess2_b
            )
            * b
            + 2.0
        )
        * side
        * excess1_b
        * survival_b
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_far_d_scale = (
        (
            (
                (2.0 * excess1_b - 3.0 * excess2_b) * excess1_b
                + (2.0 * excess2_b + hazard_b - 3.0 * excess1_b) * hazard_b
                + excess2_b * excess3_b
            )
            * b
            + excess1_b
            - excess2_b
            - hazard_b
        )
        * side
        * excess1_b
        * survival_b
        * inverse_scale
        * inverse_scale
    )
    d2_spread_d_far_d_scale = (
        d2_raw2_d_far_d_scale
        - 2.0 * d2_raw1_d_far_d_scale * raw1
        - 2.0 * d_raw1_d_far * d_raw1_d_scale
    )
    d2_far_scale = (2.0 * d_spread_d_far + scale * d2_spread_d_far_d_scale) * scale
    d2_raw2_d_loc_d_loc = (
        (
            (
                ((4.0 * excess1_minus_a - 6.0 * hazard_minus_a) * a - 4.0) * excess1_minus_a
                + (2.0 * a * hazard_minus_a + 4.0) * hazard_minus_a
                + (
                    (2.0 * a - excess4_minus_a) * excess3_minus_a
                    + (4.0 * a - hazard_minus_a - 2.0 * excess3_minus_a) * hazard_minus_a
                    + (
                        2.0 * excess3_minus_a
                        + 3.0 * hazard_minus_a
                        + excess2_minus_a
                        - 6.0 * a
                        - 2.0 * excess1_minus_a
                    )
                    * excess1_minus_a
                    + 4.0
                )
                * excess2_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
            + (
                ((6.0 * hazard_b - 4.0 * excess1_b) * b - 4.0) * excess1_b
                + (4.0 - 2.0 * b * hazard_b) * hazard_b
                + (
                    (-excess4_b - 2.0 * b) * excess3_b
                    + (-hazard_b - 4.0 * b - 2.0 * excess3_b) * hazard_b
                    + (2.0 * excess3_b + 3.0 * hazard_b + 6.0 * b + excess2_b - 2.0 * excess1_b)
                    * excess1_b
                    + 4.0
                )
                * excess2_b
            )
            * excess1_b
            * survival_b
        )
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_loc_d_loc = (
        (
            (
                (2.0 * excess1_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
                + (2.0 * excess2_minus_a + hazard_minus_a - 3.0 * excess1_minus_a) * hazard_minus_a
                + excess2_minus_a * excess3_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
            + (
                (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
                + (3.0 * excess1_b - hazard_b - 2.0 * excess2_b) * hazard_b
                - excess2_b * excess3_b
            )
            * excess1_b
            * survival_b
        )
        * inverse_scale
        * inverse_scale
    )
    d2_spread_d_loc_d_loc = (
        d2_raw2_d_loc_d_loc - 2.0 * d_raw1_d_loc * d_raw1_d_loc - 2.0 * d2_raw1_d_loc_d_loc * raw1
    )
    d2_loc_loc = scale * scale * d2_spread_d_loc_d_loc
    d2_raw2_d_loc_d_scale = (
        (
            (
                (excess3_b + hazard_b - excess1_b) * excess2_b
                + (
                    ((6.0 * hazard_b - 4.0 * excess1_b) * b - 6.0) * excess1_b
                    + (6.0 - 2.0 * b * hazard_b) * hazard_b
                    + (
                        (-excess4_b - 2.0 * b) * excess3_b
                        + (-hazard_b - 4.0 * b - 2.0 * excess3_b) * hazard_b
                        + (2.0 * excess3_b + 3.0 * hazard_b + 6.0 * b + excess2_b - 2.0 * excess1_b)
                        * excess1_b
                        + 6.0
                    )
                    * excess2_b
                )
                * b
                - 2.0
            )
            * excess1_b
            * survival_b
            + (
                (excess1_minus_a - excess3_minus_a - hazard_minus_a) * excess2_minus_a
                + (
                    ((4.0 * excess1_minus_a - 6.0 * hazard_minus_a) * a - 6.0) * excess1_minus_a
                    + (2.0 * a * hazard_minus_a + 6.0) * hazard_minus_a
                    + (
                        (2.0 * a - excess4_minus_a) * excess3_minus_a
                        + (4.0 * a - hazard_minus_a - 2.0 * excess3_minus_a) * hazard_minus_a
                        + (
                            2.0 * excess3_minus_a
                            + 3.0 * hazard_minus_a
                            + excess2_minus_a
                            - 6.0 * a
                            - 2.0 * excess1_minus_a
                        )
                        * excess1_minus_a
                        + 6.0
                    )
                    * excess2_minus_a
                )
                * a
                + 2.0
            )
            * excess1_minus_a
            * survival_minus_a
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_loc_d_scale = (
        (
            (
                (
                    (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
                    + (3.0 * excess1_b - hazard_b - 2.0 * excess2_b) * hazard_b
                    - excess2_b * excess3_b
                )
                * b
                + excess2_b
                + hazard_b
                - excess1_b
            )
            * excess1_b
            * survival_b
            + (
                (
                    (2.0 * excess1_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
                    + (2.0 * excess2_minus_a + hazard_minus_a - 3.0 * excess1_minus_a)
                    * hazard_minus_a
                    + excess2_minus_a * excess3_minus_a
                )
                * a
                + excess2_minus_a
                + hazard_minus_a
                - excess1_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_spread_d_loc_d_scale = (
        d2_raw2_d_loc_d_scale
        - 2.0 * d2_raw1_d_loc_d_scale * raw1
        - 2.0 * d_raw1_d_loc * d_raw1_d_scale
    )
    d2_loc_scale = (2.0 * d_spread_d_loc + scale * d2_spread_d_loc_d_scale) * scale
    d2_raw2_d_scale_d_scale = (
        (
            (
                (2.0 * excess3_b + 2.0 * hazard_b - 2.0 * excess1_b) * excess2_b
                + (
                    ((6.0 * hazard_b - 4.0 * excess1_b) * b - 8.0) * excess1_b
                    + (8.0 - 2.0 * b * hazard_b) * hazard_b
                    + (
                        (-excess4_b - 2.0 * b) * excess3_b
                        + (-hazard_b - 4.0 * b - 2.0 * excess3_b) * hazard_b
                        + (2.0 * excess3_b + 3.0 * hazard_b + 6.0 * b + excess2_b - 2.0 * excess1_b)
                        * excess1_b
                        + 8.0
                    )
                    * excess2_b
                )
                * b
                - 4.0
            )
            * b
            * excess1_b
            * survival_b
            + (
                (2.0 * excess1_minus_a - 2.0 * excess3_minus_a - 2.0 * hazard_minus_a)
                * excess2_minus_a
                + (
                    ((4.0 * excess1_minus_a - 6.0 * hazard_minus_a) * a - 8.0) * excess1_minus_a
                    + (2.0 * a * hazard_minus_a + 8.0) * hazard_minus_a
                    + (
                        (2.0 * a - excess4_minus_a) * excess3_minus_a
                        + (4.0 * a - hazard_minus_a - 2.0 * excess3_minus_a) * hazard_minus_a
                        + (
                            2.0 * excess3_minus_a
                            + 3.0 * hazard_minus_a
                            + excess2_minus_a
                            - 6.0 * a
                            - 2.0 * excess1_minus_a
                        )
                        * excess1_minus_a
                        + 8.0
                    )
                    * excess2_minus_a
                )
                * a
                + 4.0
            )
            * a
            * excess1_minus_a
            * survival_minus_a
        )
        * inverse_scale
        * inverse_scale
    )
    d2_raw1_d_scale_d_scale = (
        (
            (
                2.0 * excess2_b
                + 2.0 * hazard_b
                + (
                    (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
                    + (3.0 * excess1_b - hazard_b - 2.0 * excess2_b) * hazard_b
                    - excess2_b * excess3_b
                )
                * b
                - 2.0 * excess1_b
            )
            * b
            * excess1_b
            * survival_b
            + (
                2.0 * excess2_minus_a
                + 2.0 * hazard_minus_a
                + (
                    (2.0 * excess1_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
                    + (2.0 * excess2_minus_a + hazard_minus_a - 3.0 * excess1_minus_a)
                    * hazard_minus_a
                    + excess2_minus_a * excess3_minus_a
                )
                * a
                - 2.0 * excess1_minus_a
            )
            * a
            * excess1_minus_a
            * survival_minus_a
        )
        * inverse_scale
        * inverse_scale
    )
    d2_spread_d_scale_d_scale = (
        d2_raw2_d_scale_d_scale
        - 2.0 * d_raw1_d_scale * d_raw1_d_scale
        - 2.0 * d2_raw1_d_scale_d_scale * raw1
    )
    d2_stretched_d_scale_d_scale = 2.0 * d_spread_d_scale + scale * d2_spread_d_scale_d_scale
    d2_scale_scale = 2.0 * d_stretched_d_scale + scale * d2_stretched_d_scale_d_scale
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
