# Generated from derivations/distribution.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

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
from .support import Array, absolute, by_regime, full_like, inf, nan, nan_unless, where


def left_mass(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The probability that the recorded value is `lower`."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (value,) = by_regime((loc, scale, lower), (None, _left_mass_any))
    return where(valid, value, nan)


def _left_mass_any(loc: Array, scale: Array, lower: Array) -> tuple[Array, ...]:
    """One tail."""
    tail_mass_value = tail_mass(lower, full_like(loc, -1.0), loc, scale)
    return (tail_mass_value,)


def left_mass_gradient(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """`left_mass` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (value, d_loc, d_scale, d_lower) = by_regime(
        (loc, scale, lower), (None, _left_mass_gradient_any)
    )
    return nan_unless(valid, value, d_loc, d_scale, d_lower, full_like(loc, 0.0))


def _left_mass_gradient_any(loc: Array, scale: Array, lower: Array) -> tuple[Array, ...]:
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(lower, full_like(loc, -1.0), loc, scale)
    )
    return (tail_mass_value, d_tail_mass_d_loc, d_tail_mass_d_scale, d_tail_mass_d_bound)


def left_mass_hessian(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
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
    ) = by_regime((loc, scale, lower), (None, _left_mass_hessian_any))
    return nan_unless(
        valid,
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
    )


def _left_mass_hessian_any(loc: Array, scale: Array, lower: Array) -> tuple[Array, ...]:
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


def inside_mass(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The probability that the recorded value is between the bounds."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = side * a_offset / scale
    pinned = a > 39.0
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value,) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _inside_mass_pinned),
        (narrow, _inside_mass_narrow),
        (unbounded, _inside_mass_unbounded),
        (open_tail, _inside_mass_open_tail),
        (in_tail, _inside_mass_tail),
        (open_centre, _inside_mass_open_centre),
        (None, _inside_mass_centre),
    )
    return where(valid, value, nan)


def _inside_mass_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    value = full_like(near, 0.0)
    return (value,)


def _inside_mass_narrow(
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
    moment0_mid = window_moments_1(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = moment0_mid * survival_a * window_density
    return (value,)


def _inside_mass_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    value = full_like(near, 1.0)
    return (value,)


def _inside_mass_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, *_ = tail_4(a, side * a_slip)
    return (survival_a,)


def _inside_mass_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, _ = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    value = (1.0 - far_share) * survival_a
    return (value,)


def _inside_mass_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, *_ = tail_4(-a, -side * a_slip)
    value = 1.0 - survival_minus_a
    return (value,)


def _inside_mass_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, *_ = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, *_ = tail_4(-a, -side * a_slip)
    value = 1.0 - survival_b - survival_minus_a
    return (value,)


def inside_mass_gradient(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """`inside_mass` and its derivatives.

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
    pinned = a > 39.0
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _inside_mass_gradient_pinned),
        (narrow, _inside_mass_gradient_narrow),
        (unbounded, _inside_mass_gradient_unbounded),
        (open_tail, _inside_mass_gradient_open_tail),
        (in_tail, _inside_mass_gradient_tail),
        (open_centre, _inside_mass_gradient_open_centre),
        (None, _inside_mass_gradient_centre),
    )
    edge_density_value = edge_density(lower, full_like(loc, -1.0), loc, scale)
    edge_density_value_2 = edge_density(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(valid, value, d_loc, d_scale, -edge_density_value, edge_density_value_2)


def _inside_mass_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale)


def _inside_mass_gradient_narrow(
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
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = moment0_mid * survival_a * window_density
    inverse_scale = 1.0 / scale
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


def _inside_mass_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 1.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale)


def _inside_mass_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    inverse_scale = 1.0 / scale
    d_loc = side * hazard_a * survival_a * inverse_scale
    d_scale = a * hazard_a * survival_a * inverse_scale
    return (survival_a, d_loc, d_scale)


def _inside_mass_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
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
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    value = (1.0 - far_share) * survival_a
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = ((1.0 - far_share) * side * hazard_a * inverse_scale - d_far_share_d_loc) * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = ((1.0 - far_share) * a * hazard_a * inverse_scale - d_far_share_d_scale) * survival_a
    return (value, d_loc, d_scale)


def _inside_mass_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    value = 1.0 - survival_minus_a
    inverse_scale = 1.0 / scale
    d_loc = side * hazard_minus_a * survival_minus_a * inverse_scale
    d_scale = a * hazard_minus_a * survival_minus_a * inverse_scale
    return (value, d_loc, d_scale)


def _inside_mass_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, _ = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    value = 1.0 - survival_b - survival_minus_a
    inverse_scale = 1.0 / scale
    d_loc = (hazard_minus_a * survival_minus_a - hazard_b * survival_b) * side * inverse_scale
    d_scale = (a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b) * inverse_scale
    return (value, d_loc, d_scale)


def inside_mass_hessian(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """`inside_mass` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower,
    d2_loc_upper, d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower,
    d2_lower_upper, d2_upper_upper.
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
    pinned = a > 39.0
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _inside_mass_hessian_pinned),
        (narrow, _inside_mass_hessian_narrow),
        (unbounded, _inside_mass_hessian_unbounded),
        (open_tail, _inside_mass_hessian_open_tail),
        (in_tail, _inside_mass_hessian_tail),
        (open_centre, _inside_mass_hessian_open_centre),
        (None, _inside_mass_hessian_centre),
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
    )


def _inside_mass_hessian_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _inside_mass_hessian_narrow(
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
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = moment0_mid * survival_a * window_density
    inverse_scale = 1.0 / scale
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


def _inside_mass_hessian_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 1.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _inside_mass_hessian_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, *_ = tail_6(a, side * a_slip)
    inverse_scale = 1.0 / scale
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


def _inside_mass_hessian_tail(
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
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    value = (1.0 - far_share) * survival_a
    inverse_scale = 1.0 / scale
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


def _inside_mass_hessian_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_6(-a, -side * a_slip)
    value = 1.0 - survival_minus_a
    inverse_scale = 1.0 / scale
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


def _inside_mass_hessian_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, *_ = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_6(-a, -side * a_slip)
    value = 1.0 - survival_b - survival_minus_a
    inverse_scale = 1.0 / scale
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


def right_mass(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The probability that the recorded value is `upper`."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (value,) = by_regime((loc, scale, upper), (None, _right_mass_any))
    return where(valid, value, nan)


def _right_mass_any(loc: Array, scale: Array, upper: Array) -> tuple[Array, ...]:
    """One tail."""
    tail_mass_value = tail_mass(upper, full_like(loc, 1.0), loc, scale)
    return (tail_mass_value,)


def right_mass_gradient(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """`right_mass` and its derivatives.

    Returns value, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    (value, d_loc, d_scale, d_upper) = by_regime(
        (loc, scale, upper), (None, _right_mass_gradient_any)
    )
    return nan_unless(valid, value, d_loc, d_scale, full_like(loc, 0.0), d_upper)


def _right_mass_gradient_any(loc: Array, scale: Array, upper: Array) -> tuple[Array, ...]:
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(upper, full_like(loc, 1.0), loc, scale)
    )
    return (tail_mass_value, d_tail_mass_d_loc, d_tail_mass_d_scale, d_tail_mass_d_bound)


def right_mass_hessian(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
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
    ) = by_regime((loc, scale, upper), (None, _right_mass_hessian_any))
    return nan_unless(
        valid,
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
    )


def _right_mass_hessian_any(loc: Array, scale: Array, upper: Array) -> tuple[Array, ...]:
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


def masses(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """The values of `left_mass`, `inside_mass`, `right_mass` together."""
    valid = (loc == loc) & (scale > 0.0) & (lower < upper)
    lower_offset = lower - loc
    upper_offset = upper - loc
    reflected = lower_offset + upper_offset < 0.0
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = side * a_offset / scale
    pinned = a > 39.0
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (inside_mass,) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _masses_pinned),
        (narrow, _masses_narrow),
        (unbounded, _masses_unbounded),
        (open_tail, _masses_open_tail),
        (in_tail, _masses_tail),
        (open_centre, _masses_open_centre),
        (None, _masses_centre),
    )
    tail_mass_value = tail_mass(lower, full_like(loc, -1.0), loc, scale)
    tail_mass_value_2 = tail_mass(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(valid, tail_mass_value, inside_mass, tail_mass_value_2)


def _masses_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    inside_mass = full_like(near, 0.0)
    return (inside_mass,)


def _masses_narrow(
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
    moment0_mid = window_moments_1(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    inside_mass = moment0_mid * survival_a * window_density
    return (inside_mass,)


def _masses_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    inside_mass = full_like(near, 1.0)
    return (inside_mass,)


def _masses_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, *_ = tail_4(a, side * a_slip)
    return (survival_a,)


def _masses_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, _ = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    inside_mass = (1.0 - far_share) * survival_a
    return (inside_mass,)


def _masses_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, *_ = tail_4(-a, -side * a_slip)
    inside_mass = 1.0 - survival_minus_a
    return (inside_mass,)


def _masses_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, *_ = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, *_ = tail_4(-a, -side * a_slip)
    inside_mass = 1.0 - survival_b - survival_minus_a
    return (inside_mass,)


def masses_gradient(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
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
    near = where(reflected, upper, lower)
    far = where(reflected, lower, upper)
    side = where(reflected, full_like(loc, -1.0), 1.0)
    a_offset = near - loc
    a = side * a_offset / scale
    pinned = a > 39.0
    b_offset = far - loc
    b = side * b_offset / scale
    span = (far - near) * side
    width = span / scale
    narrow = b * width <= 2.0
    unbounded = a < -39.0
    in_tail = a >= 0.0
    mid = 0.5 * a + 0.5 * b
    reaches_far_end = (b < 39.0) | ((a > 0.0) & (mid * width < 760.5))
    open_tail = in_tail & ~reaches_far_end
    open_centre = b >= 39.0
    (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _masses_gradient_pinned),
        (narrow, _masses_gradient_narrow),
        (unbounded, _masses_gradient_unbounded),
        (open_tail, _masses_gradient_open_tail),
        (in_tail, _masses_gradient_tail),
        (open_centre, _masses_gradient_open_centre),
        (None, _masses_gradient_centre),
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
    )


def _masses_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    inside_mass = full_like(near, 0.0)
    d_inside_mass_d_loc = full_like(near, 0.0)
    d_inside_mass_d_scale = full_like(near, 0.0)
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


def _masses_gradient_narrow(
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
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    inside_mass = moment0_mid * survival_a * window_density
    inverse_scale = 1.0 / scale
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


def _masses_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    inside_mass = full_like(near, 1.0)
    d_inside_mass_d_loc = full_like(near, 0.0)
    d_inside_mass_d_scale = full_like(near, 0.0)
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


def _masses_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    inverse_scale = 1.0 / scale
    d_inside_mass_d_loc = side * hazard_a * survival_a * inverse_scale
    d_inside_mass_d_scale = a * hazard_a * survival_a * inverse_scale
    return (survival_a, d_inside_mass_d_loc, d_inside_mass_d_scale)


def _masses_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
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
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    inside_mass = (1.0 - far_share) * survival_a
    inverse_scale = 1.0 / scale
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


def _masses_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    inside_mass = 1.0 - survival_minus_a
    inverse_scale = 1.0 / scale
    d_inside_mass_d_loc = side * hazard_minus_a * survival_minus_a * inverse_scale
    d_inside_mass_d_scale = a * hazard_minus_a * survival_minus_a * inverse_scale
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


def _masses_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, _ = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    inside_mass = 1.0 - survival_b - survival_minus_a
    inverse_scale = 1.0 / scale
    d_inside_mass_d_loc = (
        (hazard_minus_a * survival_minus_a - hazard_b * survival_b) * side * inverse_scale
    )
    d_inside_mass_d_scale = (
        a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b
    ) * inverse_scale
    return (inside_mass, d_inside_mass_d_loc, d_inside_mass_d_scale)


def log_prob(y: Array, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The log density between the bounds, the log mass at a bound, and −∞ outside."""
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    at_lower = y == lower
    at_upper = y == upper
    point = where(at_lower, lower, where(at_upper, upper, y))
    code = where(at_lower, -1.0, where(at_upper, full_like(y, 1.0), 0.0))
    outside = (y > upper) | (y < lower)
    (value,) = by_regime(
        (point, code, loc, scale), (outside, _log_prob_outside), (None, _log_prob_within)
    )
    return where(valid, value, nan)


def _log_prob_outside(point: Array, code: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """Such a value is never recorded."""
    value = full_like(point, -inf)
    return (value,)


def _log_prob_within(point: Array, code: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The likelihood."""
    nll_value = nll(point, code, loc, scale)
    value = -nll_value
    return (value,)


def log_prob_gradient(
    y: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`log_prob` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    at_lower = y == lower
    at_upper = y == upper
    point = where(at_lower, lower, where(at_upper, upper, y))
    code = where(at_lower, -1.0, where(at_upper, full_like(y, 1.0), 0.0))
    outside = (y > upper) | (y < lower)
    (value, d_point, d_loc, d_scale) = by_regime(
        (point, code, loc, scale),
        (outside, _log_prob_gradient_outside),
        (None, _log_prob_gradient_within),
    )
    return nan_unless(
        valid,
        value,
        where(at_lower, 0.0, where(at_upper, 0.0, d_point)),
        d_loc,
        d_scale,
        where(at_lower, d_point, 0.0),
        where(at_lower, 0.0, where(at_upper, d_point, 0.0)),
    )


def _log_prob_gradient_outside(
    point: Array, code: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(point, -inf)
    d_point = full_like(point, 0.0)
    d_loc = full_like(point, 0.0)
    d_scale = full_like(point, 0.0)
    return (value, d_point, d_loc, d_scale)


def _log_prob_gradient_within(
    point: Array, code: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    nll_value, d_nll_d_y, d_nll_d_loc, d_nll_d_scale = nll_gradient(point, code, loc, scale)
    value = -nll_value
    d_point = -d_nll_d_y
    d_loc = -d_nll_d_loc
    d_scale = -d_nll_d_scale
    return (value, d_point, d_loc, d_scale)


def log_prob_hessian(
    y: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`log_prob` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d_lower, d_upper, d2_y_y, d2_y_loc, d2_y_scale,
    d2_y_lower, d2_y_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower, d2_loc_upper,
    d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower, d2_lower_upper,
    d2_upper_upper.
    """
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    at_lower = y == lower
    at_upper = y == upper
    point = where(at_lower, lower, where(at_upper, upper, y))
    code = where(at_lower, -1.0, where(at_upper, full_like(y, 1.0), 0.0))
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
        (outside, _log_prob_hessian_outside),
        (None, _log_prob_hessian_within),
    )
    return nan_unless(
        valid,
        value,
        where(at_lower, 0.0, where(at_upper, 0.0, d_point)),
        d_loc,
        d_scale,
        where(at_lower, d_point, 0.0),
        where(at_lower, 0.0, where(at_upper, d_point, 0.0)),
        where(
            at_lower,
            0.0,
            where(at_upper, 0.0, where(at_lower, 0.0, where(at_upper, 0.0, d2_point_point))),
        ),
        where(at_lower, 0.0, where(at_upper, 0.0, d2_point_loc)),
        where(at_lower, 0.0, where(at_upper, 0.0, d2_point_scale)),
        where(at_lower, 0.0, where(at_upper, 0.0, where(at_lower, d2_point_point, 0.0))),
        where(
            at_lower,
            0.0,
            where(at_upper, 0.0, where(at_lower, 0.0, where(at_upper, d2_point_point, 0.0))),
        ),
        d2_loc_loc,
        d2_loc_scale,
        where(at_lower, d2_point_loc, 0.0),
        where(at_lower, 0.0, where(at_upper, d2_point_loc, 0.0)),
        d2_scale_scale,
        where(at_lower, d2_point_scale, 0.0),
        where(at_lower, 0.0, where(at_upper, d2_point_scale, 0.0)),
        where(at_lower, where(at_lower, d2_point_point, 0.0), 0.0),
        where(at_lower, where(at_lower, 0.0, where(at_upper, d2_point_point, 0.0)), 0.0),
        where(
            at_lower,
            0.0,
            where(at_upper, where(at_lower, 0.0, where(at_upper, d2_point_point, 0.0)), 0.0),
        ),
    )


def _log_prob_hessian_outside(
    point: Array, code: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(point, -inf)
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


def _log_prob_hessian_within(
    point: Array, code: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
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


def cdf(y: Array, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The probability that the recorded value is at most y."""
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    below = y < lower
    above = y >= upper
    (value,) = by_regime(
        (y, loc, scale), (below, _cdf_below), (above, _cdf_above), (None, _cdf_inside)
    )
    return where(valid, value, nan)


def _cdf_below(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """Nothing is below `lower`."""
    value = full_like(y, 0.0)
    return (value,)


def _cdf_above(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """Nothing is above `upper`."""
    value = full_like(y, 1.0)
    return (value,)


def _cdf_inside(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The latent law."""
    tail_mass_value = tail_mass(y, full_like(y, -1.0), loc, scale)
    return (tail_mass_value,)


def cdf_gradient(
    y: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`cdf` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    below = y < lower
    above = y >= upper
    (value, d_y, d_loc, d_scale) = by_regime(
        (y, loc, scale),
        (below, _cdf_gradient_below),
        (above, _cdf_gradient_above),
        (None, _cdf_gradient_inside),
    )
    return nan_unless(valid, value, d_y, d_loc, d_scale, full_like(y, 0.0), full_like(y, 0.0))


def _cdf_gradient_below(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_y, d_loc, d_scale)


def _cdf_gradient_above(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    value = full_like(y, 1.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_y, d_loc, d_scale)


def _cdf_gradient_inside(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(y, full_like(y, -1.0), loc, scale)
    )
    return (tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale)


def cdf_hessian(
    y: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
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
        (below, _cdf_hessian_below),
        (above, _cdf_hessian_above),
        (None, _cdf_hessian_inside),
    )
    return nan_unless(
        valid,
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
    )


def _cdf_hessian_below(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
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


def _cdf_hessian_above(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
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


def _cdf_hessian_inside(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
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


def quantile(q: Array, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The least value whose `cdf` is at least q: the latent quantile, clipped to the bounds."""
    valid = (loc == loc) & (q >= 0.0) & (q <= 1.0) & (scale > 0.0) & (lower < upper)
    low = q < 0.5
    direction = where(low, full_like(q, -1.0), 1.0)
    start = where(low, full_like(q, 0.0), 1.0)
    tail = start - direction * q
    quantile_tail = tail_quantile_1(tail)
    latent = direction * scale * quantile_tail + loc
    left = latent <= lower
    right = latent >= upper
    (value,) = by_regime(
        (direction, start, q, loc, scale, lower, upper),
        (left, _quantile_left),
        (right, _quantile_right),
        (None, _quantile_inside),
    )
    return where(valid, value, nan)


def _quantile_left(
    direction: Array, start: Array, q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """Within the left atom."""
    return (lower,)


def _quantile_right(
    direction: Array, start: Array, q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """Within the right atom."""
    return (upper,)


def _quantile_inside(
    direction: Array, start: Array, q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """From the nearer tail, whose mass is exact."""
    tail = start - direction * q
    quantile_tail = tail_quantile_1(tail)
    latent = direction * scale * quantile_tail + loc
    return (latent,)


def quantile_gradient(
    q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`quantile` and its derivatives.

    Returns value, d_q, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (q >= 0.0) & (q <= 1.0) & (scale > 0.0) & (lower < upper)
    low = q < 0.5
    direction = where(low, full_like(q, -1.0), 1.0)
    start = where(low, full_like(q, 0.0), 1.0)
    tail = start - direction * q
    quantile_tail, _ = tail_quantile_2(tail)
    latent = direction * scale * quantile_tail + loc
    left = latent <= lower
    right = latent >= upper
    (value, d_q, d_loc, d_scale, d_lower, d_upper) = by_regime(
        (direction, start, q, loc, scale, lower, upper),
        (left, _quantile_gradient_left),
        (right, _quantile_gradient_right),
        (None, _quantile_gradient_inside),
    )
    return nan_unless(valid, value, d_q, d_loc, d_scale, d_lower, d_upper)


def _quantile_gradient_left(
    direction: Array, start: Array, q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    d_q = full_like(direction, 0.0)
    d_loc = full_like(direction, 0.0)
    d_scale = full_like(direction, 0.0)
    d_lower = full_like(direction, 1.0)
    d_upper = full_like(direction, 0.0)
    return (lower, d_q, d_loc, d_scale, d_lower, d_upper)


def _quantile_gradient_right(
    direction: Array, start: Array, q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    d_q = full_like(direction, 0.0)
    d_loc = full_like(direction, 0.0)
    d_scale = full_like(direction, 0.0)
    d_lower = full_like(direction, 0.0)
    d_upper = full_like(direction, 1.0)
    return (upper, d_q, d_loc, d_scale, d_lower, d_upper)


def _quantile_gradient_inside(
    direction: Array, start: Array, q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    tail = start - direction * q
    quantile_tail, quantile_slope_tail = tail_quantile_2(tail)
    latent = direction * scale * quantile_tail + loc
    d_q = -scale * quantile_slope_tail
    d_loc = full_like(direction, 1.0)
    d_scale = direction * quantile_tail
    d_lower = full_like(direction, 0.0)
    d_upper = full_like(direction, 0.0)
    return (latent, d_q, d_loc, d_scale, d_lower, d_upper)


def quantile_hessian(
    q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`quantile` and its derivatives.

    Returns value, d_q, d_loc, d_scale, d_lower, d_upper, d2_q_q, d2_q_loc, d2_q_scale,
    d2_q_lower, d2_q_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower, d2_loc_upper,
    d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower, d2_lower_upper,
    d2_upper_upper.
    """
    valid = (loc == loc) & (q >= 0.0) & (q <= 1.0) & (scale > 0.0) & (lower < upper)
    low = q < 0.5
    direction = where(low, full_like(q, -1.0), 1.0)
    start = where(low, full_like(q, 0.0), 1.0)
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
        (left, _quantile_hessian_left),
        (right, _quantile_hessian_right),
        (None, _quantile_hessian_inside),
    )
    return nan_unless(
        valid,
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
    )


def _quantile_hessian_left(
    direction: Array, start: Array, q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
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


def _quantile_hessian_right(
    direction: Array, start: Array, q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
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


def _quantile_hessian_inside(
    direction: Array, start: Array, q: Array, loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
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
