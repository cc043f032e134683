# Generated from derivations/distribution.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

import triton
import triton.language as tl

from .edges import (
    edge_density,
    edge_density_gradient,
    tail_mass,
    tail_mass_gradient,
    tail_mass_hessian,
)
from .normal import nll, nll_gradient, nll_hessian
from .special import (
    exp,
    slip,
    tail_4,
    tail_6,
    tail_quantile_1,
    tail_quantile_2,
    window_moments_1,
    window_moments_3,
    window_moments_5,
)
from .support import by_regime, divide, full_like, nan_unless


@triton.jit
def left_mass(loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor) -> tl.tensor:
    """The probability that the recorded value is `lower`."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (value,) = by_regime((loc, scale, lower), ((None, _left_mass_any),), 1)
    return tl.where(valid, value, float("nan"))


@triton.jit
def _left_mass_any(loc: tl.tensor, scale: tl.tensor, lower: tl.tensor) -> tuple[tl.tensor, ...]:
    """One tail."""
    tail_mass_value = tail_mass(lower, full_like(loc, -1.0), loc, scale)
    return (tail_mass_value,)


@triton.jit
def left_mass_gradient(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`left_mass` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (value, d_loc, d_scale, d_lower) = by_regime(
        (loc, scale, lower), ((None, _left_mass_gradient_any),), 4
    )
    return nan_unless(valid, (value, d_loc, d_scale, d_lower, full_like(loc, 0.0)))


@triton.jit
def _left_mass_gradient_any(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor
) -> tuple[tl.tensor, ...]:
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(lower, full_like(loc, -1.0), loc, scale)
    )
    return (tail_mass_value, d_tail_mass_d_loc, d_tail_mass_d_scale, d_tail_mass_d_bound)


@triton.jit
def left_mass_hessian(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`left_mass` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower,
    d2_loc_upper, d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower,
    d2_lower_upper, d2_upper_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (
        value,
        d_loc,
        d_scale,
        d_lower,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_lower,
        d2_scale_scale,
        d2_scale_lower,
        d2_lower_lower,
    ) = by_regime((loc, scale, lower), ((None, _left_mass_hessian_any),), 10)
    return nan_unless(
        valid,
        (
            value,
            d_loc,
            d_scale,
            d_lower,
            full_like(loc, 0.0),
            d2_loc_loc,
            d2_loc_scale,
            d2_loc_lower,
            full_like(loc, 0.0),
            d2_scale_scale,
            d2_scale_lower,
            full_like(loc, 0.0),
            d2_lower_lower,
            full_like(loc, 0.0),
            full_like(loc, 0.0),
        ),
    )


@triton.jit
def _left_mass_hessian_any(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor
) -> tuple[tl.tensor, ...]:
    (
        tail_mass_value,
        d_tail_mass_d_bound,
        d_tail_mass_d_loc,
        d_tail_mass_d_scale,
        d2_tail_mass_d_bound_d_bound,
        d2_tail_mass_d_bound_d_loc,
        d2_tail_mass_d_bound_d_scale,
        d2_tail_mass_d_loc_d_loc,
        d2_tail_mass_d_loc_d_scale,
        d2_tail_mass_d_scale_d_scale,
    ) = tail_mass_hessian(lower, full_like(loc, -1.0), loc, scale)
    return (
        tail_mass_value,
        d_tail_mass_d_loc,
        d_tail_mass_d_scale,
        d_tail_mass_d_bound,
        d2_tail_mass_d_loc_d_loc,
        d2_tail_mass_d_loc_d_scale,
        d2_tail_mass_d_bound_d_loc,
        d2_tail_mass_d_scale_d_scale,
        d2_tail_mass_d_bound_d_scale,
        d2_tail_mass_d_bound_d_bound,
    )


@triton.jit
def inside_mass(loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor) -> tl.tensor:
    """The probability that the recorded value is between the bounds."""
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
            (pinned, _inside_mass_pinned),
            (narrow, _inside_mass_narrow),
            (unbounded, _inside_mass_unbounded),
            (open_tail, _inside_mass_open_tail),
            (in_tail, _inside_mass_tail),
            (open_centre, _inside_mass_open_centre),
            (None, _inside_mass_centre),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _inside_mass_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    value = full_like(near, 0.0)
    return (value,)


@triton.jit
def _inside_mass_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    half = 0.5 * width
    moment0_mid = window_moments_1(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = moment0_mid * survival_a * window_density
    return (value,)


@triton.jit
def _inside_mass_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Both tails underflow."""
    value = full_like(near, 1.0)
    return (value,)


@triton.jit
def _inside_mass_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, _, _ = tail_4(a, side * a_slip)
    return (survival_a,)


@triton.jit
def _inside_mass_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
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
    value = (1.0 - far_share) * survival_a
    return (value,)


@triton.jit
def _inside_mass_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, _ = tail_4(-a, -side * a_slip)
    value = 1.0 - survival_minus_a
    return (value,)


@triton.jit
def _inside_mass_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, _, _ = tail_4(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, _ = tail_4(-a, -side * a_slip)
    value = 1.0 - survival_b - survival_minus_a
    return (value,)


@triton.jit
def inside_mass_gradient(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`inside_mass` and its derivatives.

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
            (pinned, _inside_mass_gradient_pinned),
            (narrow, _inside_mass_gradient_narrow),
            (unbounded, _inside_mass_gradient_unbounded),
            (open_tail, _inside_mass_gradient_open_tail),
            (in_tail, _inside_mass_gradient_tail),
            (open_centre, _inside_mass_gradient_open_centre),
            (None, _inside_mass_gradient_centre),
        ),
        3,
    )
    edge_density_value = edge_density(lower, full_like(loc, -1.0), loc, scale)
    edge_density_value_2 = edge_density(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(valid, (value, d_loc, d_scale, -edge_density_value, edge_density_value_2))


@triton.jit
def _inside_mass_gradient_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale)


@triton.jit
def _inside_mass_gradient_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = moment0_mid * survival_a * window_density
    inverse_scale = divide(1.0, scale)
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_loc = (
        (side * hazard_a * window_density * inverse_scale + d_window_density_d_loc) * moment0_mid
        + side * half * moment1_mid * window_density * inverse_scale
    ) * survival_a
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_scale = (
        d_window_density_d_scale * moment0_mid
        + ((half * moment2_mid + 2.0 * mid * moment1_mid) * half + a * hazard_a * moment0_mid)
        * window_density
        * inverse_scale
    ) * survival_a
    return (value, d_loc, d_scale)


@triton.jit
def _inside_mass_gradient_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(near, 1.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale)


@triton.jit
def _inside_mass_gradient_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    inverse_scale = divide(1.0, scale)
    d_loc = side * hazard_a * survival_a * inverse_scale
    d_scale = a * hazard_a * survival_a * inverse_scale
    return (survival_a, d_loc, d_scale)


@triton.jit
def _inside_mass_gradient_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b = tail_4(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    far_share = divide(decay * hazard_a, hazard_b)
    value = (1.0 - far_share) * survival_a
    inverse_scale = divide(1.0, scale)
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = ((1.0 - far_share) * side * hazard_a * inverse_scale - d_far_share_d_loc) * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = ((1.0 - far_share) * a * hazard_a * inverse_scale - d_far_share_d_scale) * survival_a
    return (value, d_loc, d_scale)


@triton.jit
def _inside_mass_gradient_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    value = 1.0 - survival_minus_a
    inverse_scale = divide(1.0, scale)
    d_loc = side * hazard_minus_a * survival_minus_a * inverse_scale
    d_scale = a * hazard_minus_a * survival_minus_a * inverse_scale
    return (value, d_loc, d_scale)


@triton.jit
def _inside_mass_gradient_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, _ = tail_4(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    value = 1.0 - survival_b - survival_minus_a
    inverse_scale = divide(1.0, scale)
    d_loc = (hazard_minus_a * survival_minus_a - hazard_b * survival_b) * side * inverse_scale
    d_scale = (a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b) * inverse_scale
    return (value, d_loc, d_scale)


@triton.jit
def inside_mass_hessian(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`inside_mass` and its derivatives.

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
            (pinned, _inside_mass_hessian_pinned),
            (narrow, _inside_mass_hessian_narrow),
            (unbounded, _inside_mass_hessian_unbounded),
            (open_tail, _inside_mass_hessian_open_tail),
            (in_tail, _inside_mass_hessian_tail),
            (open_centre, _inside_mass_hessian_open_centre),
            (None, _inside_mass_hessian_centre),
        ),
        6,
    )
    edge_density_value, d_edge_density_d_bound, d_edge_density_d_loc, d_edge_density_d_scale = (
        edge_density_gradient(lower, full_like(loc, -1.0), loc, scale)
    )
    (
        edge_density_value_2,
        d_edge_density_d_bound_2,
        d_edge_density_d_loc_2,
        d_edge_density_d_scale_2,
    ) = edge_density_gradient(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(
        valid,
        (
            value,
            d_loc,
            d_scale,
            -edge_density_value,
            edge_density_value_2,
            d2_loc_loc,
            d2_loc_scale,
            -d_edge_density_d_loc,
            d_edge_density_d_loc_2,
            d2_scale_scale,
            -d_edge_density_d_scale,
            d_edge_density_d_scale_2,
            -d_edge_density_d_bound,
            full_like(loc, 0.0),
            d_edge_density_d_bound_2,
        ),
    )


@triton.jit
def _inside_mass_hessian_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_mass_hessian_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = moment0_mid * survival_a * window_density
    inverse_scale = divide(1.0, scale)
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_loc = (
        (side * hazard_a * window_density * inverse_scale + d_window_density_d_loc) * moment0_mid
        + side * half * moment1_mid * window_density * inverse_scale
    ) * survival_a
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_scale = (
        d_window_density_d_scale * moment0_mid
        + ((half * moment2_mid + 2.0 * mid * moment1_mid) * half + a * hazard_a * moment0_mid)
        * window_density
        * inverse_scale
    ) * survival_a
    d2_window_density_d_loc_d_loc = (
        ((excess1_a - excess2_a) * window_density * inverse_scale - side * d_window_density_d_loc)
        * excess1_a
        + side * d_window_density_d_loc * half
    ) * inverse_scale
    d2_loc_loc = (
        (
            (
                half * half * moment2_mid
                + ((hazard_a - excess1_a) * moment0_mid + 2.0 * half * moment1_mid) * hazard_a
            )
            * window_density
            * inverse_scale
            + (2.0 * half * moment1_mid + 2.0 * hazard_a * moment0_mid)
            * side
            * d_window_density_d_loc
        )
        * inverse_scale
        + d2_window_density_d_loc_d_loc * moment0_mid
    ) * survival_a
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
    d2_loc_scale = (
        (
            (
                (half * moment1_mid + hazard_a * moment0_mid) * d_window_density_d_scale
                + (
                    (
                        ((2.0 * mid + a) * hazard_a - 2.0) * moment1_mid
                        + ((2.0 * mid + hazard_a) * moment2_mid + half * moment3_mid) * half
                    )
                    * half
                    + ((hazard_a - excess1_a) * a - 1.0) * hazard_a * moment0_mid
                )
                * window_density
                * inverse_scale
            )
            * side
            + ((half * moment2_mid + 2.0 * mid * moment1_mid) * half + a * hazard_a * moment0_mid)
            * d_window_density_d_loc
        )
        * inverse_scale
        + d2_window_density_d_loc_d_scale * moment0_mid
    ) * survival_a
    d2_window_density_d_scale_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * d_window_density_d_scale
        + (((excess1_a - excess2_a) * a + 2.0) * a * excess1_a + 1.0 - 6.0 * half * quarter_point)
        * window_density
        * inverse_scale
    ) * inverse_scale
    d2_scale_scale = (
        (
            (
                (2.0 * half * moment2_mid + 4.0 * mid * moment1_mid) * half
                + 2.0 * a * hazard_a * moment0_mid
            )
            * d_window_density_d_scale
            + (
                (
                    (
                        (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                        + (4.0 * mid * mid + 2.0 * a * hazard_a - 3.0) * moment2_mid
                    )
                    * half
                    + (4.0 * a * hazard_a - 6.0) * mid * moment1_mid
                )
                * half
                + ((hazard_a - excess1_a) * a - 2.0) * a * hazard_a * moment0_mid
            )
            * window_density
            * inverse_scale
        )
        * inverse_scale
        + d2_window_density_d_scale_d_scale * moment0_mid
    ) * survival_a
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_mass_hessian_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(near, 1.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_mass_hessian_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, _, _ = tail_6(a, side * a_slip)
    inverse_scale = divide(1.0, scale)
    d_loc = side * hazard_a * survival_a * inverse_scale
    d_scale = a * hazard_a * survival_a * inverse_scale
    d2_loc_loc = (hazard_a - excess1_a) * hazard_a * survival_a * inverse_scale * inverse_scale
    d2_loc_scale = (
        ((hazard_a - excess1_a) * a - 1.0)
        * side
        * hazard_a
        * survival_a
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        ((hazard_a - excess1_a) * a - 2.0)
        * a
        * hazard_a
        * survival_a
        * inverse_scale
        * inverse_scale
    )
    return (survival_a, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_mass_hessian_tail(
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
    value = (1.0 - far_share) * survival_a
    inverse_scale = divide(1.0, scale)
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = ((1.0 - far_share) * side * hazard_a * inverse_scale - d_far_share_d_loc) * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = ((1.0 - far_share) * a * hazard_a * inverse_scale - d_far_share_d_scale) * survival_a
    d2_far_share_d_loc_d_loc = (
        ((excess2_b - excess1_b) * excess1_b + (excess1_a - excess2_a) * excess1_a)
        * far_share
        * inverse_scale
        + (excess1_b + width - excess1_a) * side * d_far_share_d_loc
    ) * inverse_scale
    d2_loc_loc = (
        (
            ((1.0 - far_share) * hazard_a + (far_share - 1.0) * excess1_a) * inverse_scale
            - 2.0 * side * d_far_share_d_loc
        )
        * hazard_a
        * inverse_scale
        - d2_far_share_d_loc_d_loc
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
    d2_loc_scale = (
        (
            (
                (
                    ((1.0 - far_share) * hazard_a + (far_share - 1.0) * excess1_a) * a
                    + far_share
                    - 1.0
                )
                * inverse_scale
                - d_far_share_d_scale
            )
            * side
            - d_far_share_d_loc * a
        )
        * hazard_a
        * inverse_scale
        - d2_far_share_d_loc_d_scale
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
    d2_scale_scale = (
        (
            (
                2.0 * far_share
                + ((1.0 - far_share) * hazard_a + (far_share - 1.0) * excess1_a) * a
                - 2.0
            )
            * inverse_scale
            - 2.0 * d_far_share_d_scale
        )
        * a
        * hazard_a
        * inverse_scale
        - d2_far_share_d_scale_d_scale
    ) * survival_a
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_mass_hessian_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, _, _ = tail_6(-a, -side * a_slip)
    value = 1.0 - survival_minus_a
    inverse_scale = divide(1.0, scale)
    d_loc = side * hazard_minus_a * survival_minus_a * inverse_scale
    d_scale = a * hazard_minus_a * survival_minus_a * inverse_scale
    d2_loc_loc = (
        (excess1_minus_a - hazard_minus_a)
        * hazard_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        ((excess1_minus_a - hazard_minus_a) * a - 1.0)
        * side
        * hazard_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        ((excess1_minus_a - hazard_minus_a) * a - 2.0)
        * a
        * hazard_minus_a
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_mass_hessian_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, _, _ = tail_6(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, _, _ = tail_6(-a, -side * a_slip)
    value = 1.0 - survival_b - survival_minus_a
    inverse_scale = divide(1.0, scale)
    d_loc = (hazard_minus_a * survival_minus_a - hazard_b * survival_b) * side * inverse_scale
    d_scale = (a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b) * inverse_scale
    d2_loc_loc = (
        (
            (excess1_b - hazard_b) * hazard_b * survival_b
            + (excess1_minus_a - hazard_minus_a) * hazard_minus_a * survival_minus_a
        )
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        (
            ((excess1_b - hazard_b) * b + 1.0) * hazard_b * survival_b
            + ((excess1_minus_a - hazard_minus_a) * a - 1.0) * hazard_minus_a * survival_minus_a
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            ((excess1_minus_a - hazard_minus_a) * a - 2.0) * a * hazard_minus_a * survival_minus_a
            + ((excess1_b - hazard_b) * b + 2.0) * b * hazard_b * survival_b
        )
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def right_mass(loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor) -> tl.tensor:
    """The probability that the recorded value is `upper`."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (value,) = by_regime((loc, scale, upper), ((None, _right_mass_any),), 1)
    return tl.where(valid, value, float("nan"))


@triton.jit
def _right_mass_any(loc: tl.tensor, scale: tl.tensor, upper: tl.tensor) -> tuple[tl.tensor, ...]:
    """One tail."""
    tail_mass_value = tail_mass(upper, full_like(loc, 1.0), loc, scale)
    return (tail_mass_value,)


@triton.jit
def right_mass_gradient(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`right_mass` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (value, d_loc, d_scale, d_upper) = by_regime(
        (loc, scale, upper), ((None, _right_mass_gradient_any),), 4
    )
    return nan_unless(valid, (value, d_loc, d_scale, full_like(loc, 0.0), d_upper))


@triton.jit
def _right_mass_gradient_any(
    loc: tl.tensor, scale: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(upper, full_like(loc, 1.0), loc, scale)
    )
    return (tail_mass_value, d_tail_mass_d_loc, d_tail_mass_d_scale, d_tail_mass_d_bound)


@triton.jit
def right_mass_hessian(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`right_mass` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower,
    d2_loc_upper, d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower,
    d2_lower_upper, d2_upper_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (
        value,
        d_loc,
        d_scale,
        d_upper,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_upper,
        d2_scale_scale,
        d2_scale_upper,
        d2_upper_upper,
    ) = by_regime((loc, scale, upper), ((None, _right_mass_hessian_any),), 10)
    return nan_unless(
        valid,
        (
            value,
            d_loc,
            d_scale,
            full_like(loc, 0.0),
            d_upper,
            d2_loc_loc,
            d2_loc_scale,
            full_like(loc, 0.0),
            d2_loc_upper,
            d2_scale_scale,
            full_like(loc, 0.0),
            d2_scale_upper,
            full_like(loc, 0.0),
            full_like(loc, 0.0),
            d2_upper_upper,
        ),
    )


@triton.jit
def _right_mass_hessian_any(
    loc: tl.tensor, scale: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    (
        tail_mass_value,
        d_tail_mass_d_bound,
        d_tail_mass_d_loc,
        d_tail_mass_d_scale,
        d2_tail_mass_d_bound_d_bound,
        d2_tail_mass_d_bound_d_loc,
        d2_tail_mass_d_bound_d_scale,
        d2_tail_mass_d_loc_d_loc,
        d2_tail_mass_d_loc_d_scale,
        d2_tail_mass_d_scale_d_scale,
    ) = tail_mass_hessian(upper, full_like(loc, 1.0), loc, scale)
    return (
        tail_mass_value,
        d_tail_mass_d_loc,
        d_tail_mass_d_scale,
        d_tail_mass_d_bound,
        d2_tail_mass_d_loc_d_loc,
        d2_tail_mass_d_loc_d_scale,
        d2_tail_mass_d_bound_d_loc,
        d2_tail_mass_d_scale_d_scale,
        d2_tail_mass_d_bound_d_scale,
        d2_tail_mass_d_bound_d_bound,
    )


@triton.jit
def masses(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The values of `left_mass`, `inside_mass`, `right_mass` together."""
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
    (inside_mass,) = by_regime(
        (near, far, side, loc, scale),
        (
            (pinned, _masses_pinned),
            (narrow, _masses_narrow),
            (unbounded, _masses_unbounded),
            (open_tail, _masses_open_tail),
            (in_tail, _masses_tail),
            (open_centre, _masses_open_centre),
            (None, _masses_centre),
        ),
        1,
    )
    tail_mass_value = tail_mass(lower, full_like(loc, -1.0), loc, scale)
    tail_mass_value_2 = tail_mass(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(valid, (tail_mass_value, inside_mass, tail_mass_value_2))


@triton.jit
def _masses_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    inside_mass = full_like(near, 0.0)
    return (inside_mass,)


@triton.jit
def _masses_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    half = 0.5 * width
    moment0_mid = window_moments_1(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    inside_mass = moment0_mid * survival_a * window_density
    return (inside_mass,)


@triton.jit
def _masses_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Both tails underflow."""
    inside_mass = full_like(near, 1.0)
    return (inside_mass,)


@triton.jit
def _masses_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, _, _ = tail_4(a, side * a_slip)
    return (survival_a,)


@triton.jit
def _masses_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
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
    inside_mass = (1.0 - far_share) * survival_a
    return (inside_mass,)


@triton.jit
def _masses_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, _ = tail_4(-a, -side * a_slip)
    inside_mass = 1.0 - survival_minus_a
    return (inside_mass,)


@triton.jit
def _masses_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, _, _ = tail_4(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, _ = tail_4(-a, -side * a_slip)
    inside_mass = 1.0 - survival_b - survival_minus_a
    return (inside_mass,)


@triton.jit
def masses_gradient(
    loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`masses` and its derivatives.

    Returns left_mass, d_left_mass_d_loc, d_left_mass_d_scale, d_left_mass_d_lower,
    d_left_mass_d_upper, inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale,
    d_inside_mass_d_lower, d_inside_mass_d_upper, right_mass, d_right_mass_d_loc,
    d_right_mass_d_scale, d_right_mass_d_lower, d_right_mass_d_upper.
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
    (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale) = by_regime(
        (near, far, side, loc, scale),
        (
            (pinned, _masses_gradient_pinned),
            (narrow, _masses_gradient_narrow),
            (unbounded, _masses_gradient_unbounded),
            (open_tail, _masses_gradient_open_tail),
            (in_tail, _masses_gradient_tail),
            (open_centre, _masses_gradient_open_centre),
            (None, _masses_gradient_centre),
        ),
        3,
    )
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(lower, full_like(loc, -1.0), loc, scale)
    )
    edge_density_value = edge_density(lower, full_like(loc, -1.0), loc, scale)
    edge_density_value_2 = edge_density(upper, full_like(loc, 1.0), loc, scale)
    tail_mass_value_2, d_tail_mass_d_bound_2, d_tail_mass_d_loc_2, d_tail_mass_d_scale_2 = (
        tail_mass_gradient(upper, full_like(loc, 1.0), loc, scale)
    )
    return nan_unless(
        valid,
        (
            tail_mass_value,
            d_tail_mass_d_loc,
            d_tail_mass_d_scale,
            d_tail_mass_d_bound,
            full_like(loc, 0.0),
            inside_mass,
            d_inside_mass_d_loc,
            d_inside_mass_d_scale,
            -edge_density_value,
            edge_density_value_2,
            tail_mass_value_2,
            d_tail_mass_d_loc_2,
            d_tail_mass_d_scale_2,
            full_like(loc, 0.0),
            d_tail_mass_d_bound_2,
        ),
    )


@triton.jit
def _masses_gradient_pinned(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    inside_mass = full_like(near, 0.0)
    d_inside_mass_d_loc = full_like(near, 0.0)
    d_inside_mass_d_scale = full_like(near, 0.0)
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


@triton.jit
def _masses_gradient_narrow(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    inside_mass = moment0_mid * survival_a * window_density
    inverse_scale = divide(1.0, scale)
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_inside_mass_d_loc = (
        (side * hazard_a * window_density * inverse_scale + d_window_density_d_loc) * moment0_mid
        + side * half * moment1_mid * window_density * inverse_scale
    ) * survival_a
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_inside_mass_d_scale = (
        d_window_density_d_scale * moment0_mid
        + ((half * moment2_mid + 2.0 * mid * moment1_mid) * half + a * hazard_a * moment0_mid)
        * window_density
        * inverse_scale
    ) * survival_a
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


@triton.jit
def _masses_gradient_unbounded(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    inside_mass = full_like(near, 1.0)
    d_inside_mass_d_loc = full_like(near, 0.0)
    d_inside_mass_d_scale = full_like(near, 0.0)
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


@triton.jit
def _masses_gradient_open_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    inverse_scale = divide(1.0, scale)
    d_inside_mass_d_loc = side * hazard_a * survival_a * inverse_scale
    d_inside_mass_d_scale = a * hazard_a * survival_a * inverse_scale
    return (survival_a, d_inside_mass_d_loc, d_inside_mass_d_scale)


@triton.jit
def _masses_gradient_tail(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b = tail_4(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = divide(span, scale)
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    far_share = divide(decay * hazard_a, hazard_b)
    inside_mass = (1.0 - far_share) * survival_a
    inverse_scale = divide(1.0, scale)
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_inside_mass_d_loc = (
        (1.0 - far_share) * side * hazard_a * inverse_scale - d_far_share_d_loc
    ) * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_inside_mass_d_scale = (
        (1.0 - far_share) * a * hazard_a * inverse_scale - d_far_share_d_scale
    ) * survival_a
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


@triton.jit
def _masses_gradient_open_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    inside_mass = 1.0 - survival_minus_a
    inverse_scale = divide(1.0, scale)
    d_inside_mass_d_loc = side * hazard_minus_a * survival_minus_a * inverse_scale
    d_inside_mass_d_scale = a * hazard_minus_a * survival_minus_a * inverse_scale
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


@triton.jit
def _masses_gradient_centre(
    near: tl.tensor, far: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    b_offset = far - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, _ = tail_4(tl.abs(b), side * b_slip)
    a_offset = near - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    inside_mass = 1.0 - survival_b - survival_minus_a
    inverse_scale = divide(1.0, scale)
    d_inside_mass_d_loc = (
        (hazard_minus_a * survival_minus_a - hazard_b * survival_b) * side * inverse_scale
    )
    d_inside_mass_d_scale = (
        a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b
    ) * inverse_scale
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


@triton.jit
def log_prob(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tl.tensor:
    """The log density between the bounds, the log mass at a bound, and −∞ outside."""
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    at_lower = y == lower
    at_upper = y == upper
    point = tl.where(at_lower, lower, tl.where(at_upper, upper, y))
    code = tl.where(at_lower, -1.0, tl.where(at_upper, full_like(y, 1.0), 0.0))
    outside = (y > upper) | (y < lower)
    (value,) = by_regime(
        (point, code, loc, scale), ((outside, _log_prob_outside), (None, _log_prob_within)), 1
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _log_prob_outside(
    point: tl.tensor, code: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Such a value is never recorded."""
    value = full_like(point, float("-inf"))
    return (value,)


@triton.jit
def _log_prob_within(
    point: tl.tensor, code: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The likelihood."""
    nll_value = nll(point, code, loc, scale)
    value = -nll_value
    return (value,)


@triton.jit
def log_prob_gradient(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`log_prob` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    at_lower = y == lower
    at_upper = y == upper
    point = tl.where(at_lower, lower, tl.where(at_upper, upper, y))
    code = tl.where(at_lower, -1.0, tl.where(at_upper, full_like(y, 1.0), 0.0))
    outside = (y > upper) | (y < lower)
    (value, d_point, d_loc, d_scale) = by_regime(
        (point, code, loc, scale),
        ((outside, _log_prob_gradient_outside), (None, _log_prob_gradient_within)),
        4,
    )
    return nan_unless(
        valid,
        (
            value,
            tl.where(at_lower, 0.0, tl.where(at_upper, 0.0, d_point)),
            d_loc,
            d_scale,
            tl.where(at_lower, d_point, 0.0),
            tl.where(at_lower, 0.0, tl.where(at_upper, d_point, 0.0)),
        ),
    )


@triton.jit
def _log_prob_gradient_outside(
    point: tl.tensor, code: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(point, float("-inf"))
    d_point = full_like(point, 0.0)
    d_loc = full_like(point, 0.0)
    d_scale = full_like(point, 0.0)
    return (value, d_point, d_loc, d_scale)


@triton.jit
def _log_prob_gradient_within(
    point: tl.tensor, code: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    nll_value, d_nll_d_y, d_nll_d_loc, d_nll_d_scale = nll_gradient(point, code, loc, scale)
    value = -nll_value
    d_point = -d_nll_d_y
    d_loc = -d_nll_d_loc
    d_scale = -d_nll_d_scale
    return (value, d_point, d_loc, d_scale)


@triton.jit
def log_prob_hessian(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`log_prob` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d_lower, d_upper, d2_y_y, d2_y_loc, d2_y_scale,
    d2_y_lower, d2_y_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower, d2_loc_upper,
    d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower, d2_lower_upper,
    d2_upper_upper.
    """
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    at_lower = y == lower
    at_upper = y == upper
    point = tl.where(at_lower, lower, tl.where(at_upper, upper, y))
    code = tl.where(at_lower, -1.0, tl.where(at_upper, full_like(y, 1.0), 0.0))
    outside = (y > upper) | (y < lower)
    (
        value,
        d_point,
        d_loc,
        d_scale,
        d2_point_point,
        d2_point_loc,
        d2_point_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    ) = by_regime(
        (point, code, loc, scale),
        ((outside, _log_prob_hessian_outside), (None, _log_prob_hessian_within)),
        10,
    )
    return nan_unless(
        valid,
        (
            value,
            tl.where(at_lower, 0.0, tl.where(at_upper, 0.0, d_point)),
            d_loc,
            d_scale,
            tl.where(at_lower, d_point, 0.0),
            tl.where(at_lower, 0.0, tl.where(at_upper, d_point, 0.0)),
            tl.where(
                at_lower,
                0.0,
                tl.where(
                    at_upper, 0.0, tl.where(at_lower, 0.0, tl.where(at_upper, 0.0, d2_point_point))
                ),
            ),
            tl.where(at_lower, 0.0, tl.where(at_upper, 0.0, d2_point_loc)),
            tl.where(at_lower, 0.0, tl.where(at_upper, 0.0, d2_point_scale)),
            tl.where(
                at_lower, 0.0, tl.where(at_upper, 0.0, tl.where(at_lower, d2_point_point, 0.0))
            ),
            tl.where(
                at_lower,
                0.0,
                tl.where(
                    at_upper, 0.0, tl.where(at_lower, 0.0, tl.where(at_upper, d2_point_point, 0.0))
                ),
            ),
            d2_loc_loc,
            d2_loc_scale,
            tl.where(at_lower, d2_point_loc, 0.0),
            tl.where(at_lower, 0.0, tl.where(at_upper, d2_point_loc, 0.0)),
            d2_scale_scale,
            tl.where(at_lower, d2_point_scale, 0.0),
            tl.where(at_lower, 0.0, tl.where(at_upper, d2_point_scale, 0.0)),
            tl.where(at_lower, tl.where(at_lower, d2_point_point, 0.0), 0.0),
            tl.where(
                at_lower, tl.where(at_lower, 0.0, tl.where(at_upper, d2_point_point, 0.0)), 0.0
            ),
            tl.where(
                at_lower,
                0.0,
                tl.where(
                    at_upper, tl.where(at_lower, 0.0, tl.where(at_upper, d2_point_point, 0.0)), 0.0
                ),
            ),
        ),
    )


@triton.jit
def _log_prob_hessian_outside(
    point: tl.tensor, code: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(point, float("-inf"))
    d_point = full_like(point, 0.0)
    d_loc = full_like(point, 0.0)
    d_scale = full_like(point, 0.0)
    d2_point_point = full_like(point, 0.0)
    d2_point_loc = full_like(point, 0.0)
    d2_point_scale = full_like(point, 0.0)
    d2_loc_loc = full_like(point, 0.0)
    d2_loc_scale = full_like(point, 0.0)
    d2_scale_scale = full_like(point, 0.0)
    return (
        value,
        d_point,
        d_loc,
        d_scale,
        d2_point_point,
        d2_point_loc,
        d2_point_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


@triton.jit
def _log_prob_hessian_within(
    point: tl.tensor, code: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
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
    ) = nll_hessian(point, code, loc, scale)
    value = -nll_value
    d_point = -d_nll_d_y
    d_loc = -d_nll_d_loc
    d_scale = -d_nll_d_scale
    d2_point_point = -d2_nll_d_y_d_y
    d2_point_loc = -d2_nll_d_y_d_loc
    d2_point_scale = -d2_nll_d_y_d_scale
    d2_loc_loc = -d2_nll_d_loc_d_loc
    d2_loc_scale = -d2_nll_d_loc_d_scale
    d2_scale_scale = -d2_nll_d_scale_d_scale
    return (
        value,
        d_point,
        d_loc,
        d_scale,
        d2_point_point,
        d2_point_loc,
        d2_point_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


@triton.jit
def cdf(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tl.tensor:
    """The probability that the recorded value is at most y."""
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    below = y < lower
    above = y >= upper
    (value,) = by_regime(
        (y, loc, scale), ((below, _cdf_below), (above, _cdf_above), (None, _cdf_inside)), 1
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _cdf_below(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    """Nothing is below `lower`."""
    value = full_like(y, 0.0)
    return (value,)


@triton.jit
def _cdf_above(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    """Nothing is above `upper`."""
    value = full_like(y, 1.0)
    return (value,)


@triton.jit
def _cdf_inside(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    """The latent law."""
    tail_mass_value = tail_mass(y, full_like(y, -1.0), loc, scale)
    return (tail_mass_value,)


@triton.jit
def cdf_gradient(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`cdf` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    below = y < lower
    above = y >= upper
    (value, d_y, d_loc, d_scale) = by_regime(
        (y, loc, scale),
        ((below, _cdf_gradient_below), (above, _cdf_gradient_above), (None, _cdf_gradient_inside)),
        4,
    )
    return nan_unless(valid, (value, d_y, d_loc, d_scale, full_like(y, 0.0), full_like(y, 0.0)))


@triton.jit
def _cdf_gradient_below(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_y, d_loc, d_scale)


@triton.jit
def _cdf_gradient_above(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    value = full_like(y, 1.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_y, d_loc, d_scale)


@triton.jit
def _cdf_gradient_inside(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(y, full_like(y, -1.0), loc, scale)
    )
    return (tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale)


@triton.jit
def cdf_hessian(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`cdf` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d_lower, d_upper, d2_y_y, d2_y_loc, d2_y_scale,
    d2_y_lower, d2_y_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower, d2_loc_upper,
    d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower, d2_lower_upper,
    d2_upper_upper.
    """
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    below = y < lower
    above = y >= upper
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
        ((below, _cdf_hessian_below), (above, _cdf_hessian_above), (None, _cdf_hessian_inside)),
        10,
    )
    return nan_unless(
        valid,
        (
            value,
            d_y,
            d_loc,
            d_scale,
            full_like(y, 0.0),
            full_like(y, 0.0),
            d2_y_y,
            d2_y_loc,
            d2_y_scale,
            full_like(y, 0.0),
            full_like(y, 0.0),
            d2_loc_loc,
            d2_loc_scale,
            full_like(y, 0.0),
            full_like(y, 0.0),
            d2_scale_scale,
            full_like(y, 0.0),
            full_like(y, 0.0),
            full_like(y, 0.0),
            full_like(y, 0.0),
            full_like(y, 0.0),
        ),
    )


@triton.jit
def _cdf_hessian_below(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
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


@triton.jit
def _cdf_hessian_above(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    value = full_like(y, 1.0)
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


@triton.jit
def _cdf_hessian_inside(y: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tuple[tl.tensor, ...]:
    (
        tail_mass_value,
        d_tail_mass_d_bound,
        d_tail_mass_d_loc,
        d_tail_mass_d_scale,
        d2_tail_mass_d_bound_d_bound,
        d2_tail_mass_d_bound_d_loc,
        d2_tail_mass_d_bound_d_scale,
        d2_tail_mass_d_loc_d_loc,
        d2_tail_mass_d_loc_d_scale,
        d2_tail_mass_d_scale_d_scale,
    ) = tail_mass_hessian(y, full_like(y, -1.0), loc, scale)
    return (
        tail_mass_value,
        d_tail_mass_d_bound,
        d_tail_mass_d_loc,
        d_tail_mass_d_scale,
        d2_tail_mass_d_bound_d_bound,
        d2_tail_mass_d_bound_d_loc,
        d2_tail_mass_d_bound_d_scale,
        d2_tail_mass_d_loc_d_loc,
        d2_tail_mass_d_loc_d_scale,
        d2_tail_mass_d_scale_d_scale,
    )


@triton.jit
def quantile(
    q: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tl.tensor:
    """The least value whose `cdf` is at least q: the latent quantile, clipped to the bounds."""
    valid = (loc == loc) & (q >= 0.0) & (q <= 1.0) & (scale > 0.0) & (lower < upper)
    low = q < full_like(q, 0.5)
    direction = tl.where(low, full_like(q, -1.0), 1.0)
    start = tl.where(low, full_like(q, 0.0), 1.0)
    tail = start - direction * q
    quantile_tail = tail_quantile_1(tail)
    latent = direction * scale * quantile_tail + loc
    left = latent <= lower
    right = latent >= upper
    (value,) = by_regime(
        (direction, start, q, loc, scale, lower, upper),
        ((left, _quantile_left), (right, _quantile_right), (None, _quantile_inside)),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _quantile_left(
    direction: tl.tensor,
    start: tl.tensor,
    q: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """Within the left atom."""
    return (lower,)


@triton.jit
def _quantile_right(
    direction: tl.tensor,
    start: tl.tensor,
    q: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """Within the right atom."""
    return (upper,)


@triton.jit
def _quantile_inside(
    direction: tl.tensor,
    start: tl.tensor,
    q: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """From the nearer tail, whose mass is exact."""
    tail = start - direction * q
    quantile_tail = tail_quantile_1(tail)
    latent = direction * scale * quantile_tail + loc
    return (latent,)


@triton.jit
def quantile_gradient(
    q: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`quantile` and its derivatives.

    Returns value, d_q, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (q >= 0.0) & (q <= 1.0) & (scale > 0.0) & (lower < upper)
    low = q < full_like(q, 0.5)
    direction = tl.where(low, full_like(q, -1.0), 1.0)
    start = tl.where(low, full_like(q, 0.0), 1.0)
    tail = start - direction * q
    quantile_tail, _ = tail_quantile_2(tail)
    latent = direction * scale * quantile_tail + loc
    left = latent <= lower
    right = latent >= upper
    (value, d_q, d_loc, d_scale, d_lower, d_upper) = by_regime(
        (direction, start, q, loc, scale, lower, upper),
        (
            (left, _quantile_gradient_left),
            (right, _quantile_gradient_right),
            (None, _quantile_gradient_inside),
        ),
        6,
    )
    return nan_unless(valid, (value, d_q, d_loc, d_scale, d_lower, d_upper))


@triton.jit
def _quantile_gradient_left(
    direction: tl.tensor,
    start: tl.tensor,
    q: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    d_q = full_like(direction, 0.0)
    d_loc = full_like(direction, 0.0)
    d_scale = full_like(direction, 0.0)
    d_lower = full_like(direction, 1.0)
    d_upper = full_like(direction, 0.0)
    return (lower, d_q, d_loc, d_scale, d_lower, d_upper)


@triton.jit
def _quantile_gradient_right(
    direction: tl.tensor,
    start: tl.tensor,
    q: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    d_q = full_like(direction, 0.0)
    d_loc = full_like(direction, 0.0)
    d_scale = full_like(direction, 0.0)
    d_lower = full_like(direction, 0.0)
    d_upper = full_like(direction, 1.0)
    return (upper, d_q, d_loc, d_scale, d_lower, d_upper)


@triton.jit
def _quantile_gradient_inside(
    direction: tl.tensor,
    start: tl.tensor,
    q: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    tail = start - direction * q
    quantile_tail, quantile_slope_tail = tail_quantile_2(tail)
    latent = direction * scale * quantile_tail + loc
    d_q = -scale * quantile_slope_tail
    d_loc = full_like(direction, 1.0)
    d_scale = direction * quantile_tail
    d_lower = full_like(direction, 0.0)
    d_upper = full_like(direction, 0.0)
    return (latent, d_q, d_loc, d_scale, d_lower, d_upper)


@triton.jit
def quantile_hessian(
    q: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`quantile` and its derivatives.

    Returns value, d_q, d_loc, d_scale, d_lower, d_upper, d2_q_q, d2_q_loc, d2_q_scale,
    d2_q_lower, d2_q_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower, d2_loc_upper,
    d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower, d2_lower_upper,
    d2_upper_upper.
    """
    valid = (loc == loc) & (q >= 0.0) & (q <= 1.0) & (scale > 0.0) & (lower < upper)
    low = q < full_like(q, 0.5)
    direction = tl.where(low, full_like(q, -1.0), 1.0)
    start = tl.where(low, full_like(q, 0.0), 1.0)
    tail = start - direction * q
    quantile_tail, _ = tail_quantile_2(tail)
    latent = direction * scale * quantile_tail + loc
    left = latent <= lower
    right = latent >= upper
    (
        value,
        d_q,
        d_loc,
        d_scale,
        d_lower,
        d_upper,
        d2_q_q,
        d2_q_loc,
        d2_q_scale,
        d2_q_lower,
        d2_q_upper,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_lower,
        d2_loc_upper,
        d2_scale_scale,
        d2_scale_lower,
        d2_scale_upper,
        d2_lower_lower,
        d2_lower_upper,
        d2_upper_upper,
    ) = by_regime(
        (direction, start, q, loc, scale, lower, upper),
        (
            (left, _quantile_hessian_left),
            (right, _quantile_hessian_right),
            (None, _quantile_hessian_inside),
        ),
        21,
    )
    return nan_unless(
        valid,
        (
            value,
            d_q,
            d_loc,
            d_scale,
            d_lower,
            d_upper,
            d2_q_q,
            d2_q_loc,
            d2_q_scale,
            d2_q_lower,
            d2_q_upper,
            d2_loc_loc,
            d2_loc_scale,
            d2_loc_lower,
            d2_loc_upper,
            d2_scale_scale,
            d2_scale_lower,
            d2_scale_upper,
            d2_lower_lower,
            d2_lower_upper,
            d2_upper_upper,
        ),
    )


@triton.jit
def _quantile_hessian_left(
    direction: tl.tensor,
    start: tl.tensor,
    q: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    d_q = full_like(direction, 0.0)
    d_loc = full_like(direction, 0.0)
    d_scale = full_like(direction, 0.0)
    d_lower = full_like(direction, 1.0)
    d_upper = full_like(direction, 0.0)
    d2_q_q = full_like(direction, 0.0)
    d2_q_loc = full_like(direction, 0.0)
    d2_q_scale = full_like(direction, 0.0)
    d2_q_lower = full_like(direction, 0.0)
    d2_q_upper = full_like(direction, 0.0)
    d2_loc_loc = full_like(direction, 0.0)
    d2_loc_scale = full_like(direction, 0.0)
    d2_loc_lower = full_like(direction, 0.0)
    d2_loc_upper = full_like(direction, 0.0)
    d2_scale_scale = full_like(direction, 0.0)
    d2_scale_lower = full_like(direction, 0.0)
    d2_scale_upper = full_like(direction, 0.0)
    d2_lower_lower = full_like(direction, 0.0)
    d2_lower_upper = full_like(direction, 0.0)
    d2_upper_upper = full_like(direction, 0.0)
    return (
        lower,
        d_q,
        d_loc,
        d_scale,
        d_lower,
        d_upper,
        d2_q_q,
        d2_q_loc,
        d2_q_scale,
        d2_q_lower,
        d2_q_upper,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_lower,
        d2_loc_upper,
        d2_scale_scale,
        d2_scale_lower,
        d2_scale_upper,
        d2_lower_lower,
        d2_lower_upper,
        d2_upper_upper,
    )


@triton.jit
def _quantile_hessian_right(
    direction: tl.tensor,
    start: tl.tensor,
    q: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    d_q = full_like(direction, 0.0)
    d_loc = full_like(direction, 0.0)
    d_scale = full_like(direction, 0.0)
    d_lower = full_like(direction, 0.0)
    d_upper = full_like(direction, 1.0)
    d2_q_q = full_like(direction, 0.0)
    d2_q_loc = full_like(direction, 0.0)
    d2_q_scale = full_like(direction, 0.0)
    d2_q_lower = full_like(direction, 0.0)
    d2_q_upper = full_like(direction, 0.0)
    d2_loc_loc = full_like(direction, 0.0)
    d2_loc_scale = full_like(direction, 0.0)
    d2_loc_lower = full_like(direction, 0.0)
    d2_loc_upper = full_like(direction, 0.0)
    d2_scale_scale = full_like(direction, 0.0)
    d2_scale_lower = full_like(direction, 0.0)
    d2_scale_upper = full_like(direction, 0.0)
    d2_lower_lower = full_like(direction, 0.0)
    d2_lower_upper = full_like(direction, 0.0)
    d2_upper_upper = full_like(direction, 0.0)
    return (
        upper,
        d_q,
        d_loc,
        d_scale,
        d_lower,
        d_upper,
        d2_q_q,
        d2_q_loc,
        d2_q_scale,
        d2_q_lower,
        d2_q_upper,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_lower,
        d2_loc_upper,
        d2_scale_scale,
        d2_scale_lower,
        d2_scale_upper,
        d2_lower_lower,
        d2_lower_upper,
        d2_upper_upper,
    )


@triton.jit
def _quantile_hessian_inside(
    direction: tl.tensor,
    start: tl.tensor,
    q: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    tail = start - direction * q
    quantile_tail, quantile_slope_tail = tail_quantile_2(tail)
    latent = direction * scale * quantile_tail + loc
    d_q = -scale * quantile_slope_tail
    d_loc = full_like(direction, 1.0)
    d_scale = direction * quantile_tail
    d_lower = full_like(direction, 0.0)
    d_upper = full_like(direction, 0.0)
    d2_q_q = quantile_slope_tail * quantile_slope_tail * direction * scale * quantile_tail
    d2_q_loc = full_like(direction, 0.0)
    d2_q_scale = -quantile_slope_tail
    d2_q_lower = full_like(direction, 0.0)
    d2_q_upper = full_like(direction, 0.0)
    d2_loc_loc = full_like(direction, 0.0)
    d2_loc_scale = full_like(direction, 0.0)
    d2_loc_lower = full_like(direction, 0.0)
    d2_loc_upper = full_like(direction, 0.0)
    d2_scale_scale = full_like(direction, 0.0)
    d2_scale_lower = full_like(direction, 0.0)
    d2_scale_upper = full_like(direction, 0.0)
    d2_lower_lower = full_like(direction, 0.0)
    d2_lower_upper = full_like(direction, 0.0)
    d2_upper_upper = full_like(direction, 0.0)
    return (
        latent,
        d_q,
        d_loc,
        d_scale,
        d_lower,
        d_upper,
        d2_q_q,
        d2_q_loc,
        d2_q_scale,
        d2_q_lower,
        d2_q_upper,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_lower,
        d2_loc_upper,
        d2_scale_scale,
        d2_scale_lower,
        d2_scale_upper,
        d2_lower_lower,
        d2_lower_upper,
        d2_upper_upper,
    )
