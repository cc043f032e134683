# Generated from derivations/information.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .special import (
    slip,
    tail_4,
    tail_6,
    tail_8,
    window_moments_3,
    window_moments_5,
    window_moments_7,
)
from .support import Array, absolute, by_regime, elementwise, exp, full_like, nan, nan_unless, where


@elementwise
def fisher_loc_loc_edge(bound: Array, side: Array, loc: Array, scale: Array) -> Array:
    """The rate at which widening the window adds to `fisher_loc_loc`."""
    z_offset = bound - loc
    z = side * z_offset / scale
    remote = absolute(z) > 39.0
    (value,) = by_regime(
        (bound, side, loc, scale),
        (remote, _fisher_loc_loc_edge_remote),
        (None, _fisher_loc_loc_edge_near),
    )
    return value


def _fisher_loc_loc_edge_remote(
    bound: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The density underflows."""
    value = full_like(bound, 0.0)
    return (value,)


def _fisher_loc_loc_edge_near(
    bound: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A product."""
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, excess1_z = tail_4(z, side * z_slip)
    density = hazard_z * survival_z / scale
    value = side * side * excess1_z * excess1_z * density / scale / scale
    return (value,)


@elementwise
def fisher_loc_scale_edge(bound: Array, side: Array, loc: Array, scale: Array) -> Array:
    """The rate at which widening the window adds to `fisher_loc_scale`."""
    z_offset = bound - loc
    z = side * z_offset / scale
    remote = absolute(z) > 39.0
    (value,) = by_regime(
        (bound, side, loc, scale),
        (remote, _fisher_loc_scale_edge_remote),
        (None, _fisher_loc_scale_edge_near),
    )
    return value


def _fisher_loc_scale_edge_remote(
    bound: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The density underflows."""
    value = full_like(bound, 0.0)
    return (value,)


def _fisher_loc_scale_edge_near(
    bound: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A product."""
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, excess1_z = tail_4(z, side * z_slip)
    density = hazard_z * survival_z / scale
    surplus = excess1_z * z + 1.0
    value = side * density * excess1_z * surplus / scale / scale
    return (value,)


@elementwise
def fisher_scale_scale_edge(bound: Array, side: Array, loc: Array, scale: Array) -> Array:
    """The rate at which widening the window adds to `fisher_scale_scale`."""
    z_offset = bound - loc
    z = side * z_offset / scale
    remote = absolute(z) > 39.0
    (value,) = by_regime(
        (bound, side, loc, scale),
        (remote, _fisher_scale_scale_edge_remote),
        (None, _fisher_scale_scale_edge_near),
    )
    return value


def _fisher_scale_scale_edge_remote(
    bound: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The density underflows."""
    value = full_like(bound, 0.0)
    return (value,)


def _fisher_scale_scale_edge_near(
    bound: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A product."""
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, excess1_z = tail_4(z, side * z_slip)
    surplus = excess1_z * z + 1.0
    density = hazard_z * survival_z / scale
    value = surplus * surplus * density / scale / scale
    return (value,)


@elementwise
def fisher_loc_loc(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The Fisher information of the recorded value in loc and loc."""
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
        (pinned, _fisher_loc_loc_pinned),
        (narrow, _fisher_loc_loc_narrow),
        (unbounded, _fisher_loc_loc_unbounded),
        (open_tail, _fisher_loc_loc_open_tail),
        (in_tail, _fisher_loc_loc_tail),
        (open_centre, _fisher_loc_loc_open_centre),
        (None, _fisher_loc_loc_centre),
    )
    return where(valid, value, nan)


def _fisher_loc_loc_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    information = 0.0
    value = information / scale / scale
    return (value,)


def _fisher_loc_loc_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, *_ = tail_6(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    survival_a, _, hazard_a, *_ = tail_6(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + (
            hazard_b * hazard_b * far_share
            + (mid * mid * moment0_mid + (half * moment2_mid + 2.0 * mid * moment1_mid) * half)
            * window_density
        )
        * survival_a
    )
    value = information / scale / scale
    return (value,)


def _fisher_loc_loc_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    information = 1.0
    value = information / scale / scale
    return (value,)


def _fisher_loc_loc_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    survival_a, _, _, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + ((2.0 * excess1_a + a) * a + excess1_a * excess2_a) * survival_a
    )
    value = information / scale / scale
    return (value,)


def _fisher_loc_loc_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    span = (far - near) * side
    width = span / scale
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + (
            (2.0 * excess1_a + a) * a
            + (
                hazard_b * hazard_b
                + (-width - 2.0 * excess1_b) * width
                + (-a - 2.0 * excess1_b - 2.0 * width) * a
                - excess1_b * excess2_b
            )
            * far_share
            + excess1_a * excess2_a
        )
        * survival_a
    )
    value = information / scale / scale
    return (value,)


def _fisher_loc_loc_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, _ = tail_6(-a, -side * a_slip)
    information = (excess1_minus_a - excess2_minus_a) * excess1_minus_a * survival_minus_a + 1.0
    value = information / scale / scale
    return (value,)


def _fisher_loc_loc_centre(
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
    information = (
        (excess1_b - excess2_b) * excess1_b * survival_b
        + (excess1_minus_a - excess2_minus_a) * excess1_minus_a * survival_minus_a
        + 1.0
    )
    value = information / scale / scale
    return (value,)


@elementwise
def fisher_loc_loc_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`fisher_loc_loc` and its derivatives.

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
        (pinned, _fisher_loc_loc_gradient_pinned),
        (narrow, _fisher_loc_loc_gradient_narrow),
        (unbounded, _fisher_loc_loc_gradient_unbounded),
        (open_tail, _fisher_loc_loc_gradient_open_tail),
        (in_tail, _fisher_loc_loc_gradient_tail),
        (open_centre, _fisher_loc_loc_gradient_open_centre),
        (None, _fisher_loc_loc_gradient_centre),
    )
    fisher_loc_loc_edge_value = fisher_loc_loc_edge(lower, full_like(loc, -1.0), loc, scale)
    fisher_loc_loc_edge_value_2 = fisher_loc_loc_edge(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(
        valid, value, d_loc, d_scale, -fisher_loc_loc_edge_value, fisher_loc_loc_edge_value_2
    )


def _fisher_loc_loc_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    information = 0.0
    value = information / scale / scale
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    d_scale = -2.0 * information * inverse_scale * inverse_scale * inverse_scale
    return (value, d_loc, d_scale)


def _fisher_loc_loc_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_6(-a, -side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, *_ = tail_6(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    survival_a, _, hazard_a, excess1_a, *_ = tail_6(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + (
            hazard_b * hazard_b * far_share
            + (mid * mid * moment0_mid + (half * moment2_mid + 2.0 * mid * moment1_mid) * half)
            * window_density
        )
        * survival_a
    )
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_information_d_loc = (
        hazard_b * hazard_b * d_far_share_d_loc
        + (mid * mid * moment0_mid + (half * moment2_mid + 2.0 * mid * moment1_mid) * half)
        * d_window_density_d_loc
        + (
            (
                (
                    ((2.0 * hazard_a + mid) * mid - 2.0) * moment1_mid
                    + ((2.0 * mid + hazard_a) * moment2_mid + half * moment3_mid) * half
                )
                * half
                + (hazard_a * mid - 2.0) * mid * moment0_mid
            )
            * window_density
            + hazard_b * hazard_b * (hazard_a - 2.0 * excess1_b) * far_share
        )
        * side
        * inverse_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        2.0 * excess1_minus_a - hazard_minus_a
    ) * side * survival_minus_a * inverse_scale
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_information_d_scale = (
        (
            (
                (
                    (
                        (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                        + (5.0 * mid * mid + a * hazard_a - 2.0) * moment2_mid
                    )
                    * half
                    + (2.0 * mid * mid + 2.0 * a * hazard_a - 4.0) * mid * moment1_mid
                )
                * half
                + mid * mid * (a * hazard_a - 2.0) * moment0_mid
            )
            * window_density
            + hazard_b * hazard_b * (a * hazard_a - 2.0 * b * excess1_b) * far_share
        )
        * inverse_scale
        + hazard_b * hazard_b * d_far_share_d_scale
        + (mid * mid * moment0_mid + (half * moment2_mid + 2.0 * mid * moment1_mid) * half)
        * d_window_density_d_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        2.0 * excess1_minus_a - hazard_minus_a
    ) * a * survival_minus_a * inverse_scale
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_loc_loc_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    information = 1.0
    value = information / scale / scale
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    d_scale = -2.0 * information * inverse_scale * inverse_scale * inverse_scale
    return (value, d_loc, d_scale)


def _fisher_loc_loc_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_6(-a, -side * a_slip)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + ((2.0 * excess1_a + a) * a + excess1_a * excess2_a) * survival_a
    )
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (
                (a * hazard_a - 2.0) * a
                + (
                    (2.0 * hazard_a - 2.0 * excess1_a) * a
                    + (2.0 * a + excess3_a + hazard_a - excess1_a) * excess2_a
                    - 2.0
                )
                * excess1_a
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * (2.0 * excess1_minus_a - hazard_minus_a)
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (
                (a * hazard_a - 2.0) * a
                + (
                    (2.0 * hazard_a - 2.0 * excess1_a) * a
                    + (2.0 * a + excess3_a + hazard_a - excess1_a) * excess2_a
                    - 2.0
                )
                * excess1_a
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * (2.0 * excess1_minus_a - hazard_minus_a)
            * survival_minus_a
        )
        * a
        * inverse_scale
    )
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_loc_loc_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_6(-a, -side * a_slip)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(absolute(b), side * b_slip)
    span = (far - near) * side
    width = span / scale
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + (
            (2.0 * excess1_a + a) * a
            + (
                hazard_b * hazard_b
                + (-width - 2.0 * excess1_b) * width
                + (-a - 2.0 * excess1_b - 2.0 * width) * a
                - excess1_b * excess2_b
            )
            * far_share
            + excess1_a * excess2_a
        )
        * survival_a
    )
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_information_d_loc = (
        (
            hazard_b * hazard_b
            + (-width - 2.0 * excess1_b) * width
            + (-a - 2.0 * excess1_b - 2.0 * width) * a
            - excess1_b * excess2_b
        )
        * d_far_share_d_loc
        + (
            (a * hazard_a - 2.0) * a
            + (
                (2.0 * hazard_a - 2.0 * excess1_a) * a
                + (2.0 * a + excess3_a + hazard_a - excess1_a) * excess2_a
                - 2.0
            )
            * excess1_a
            + (
                2.0 * a
                + 2.0 * width
                + (hazard_b * hazard_b + (-a - 2.0 * width) * a - width * width) * hazard_a
                + (
                    (2.0 * excess1_b - 2.0 * hazard_a) * a
                    + (2.0 * excess1_b - 2.0 * hazard_a) * width
                    + (excess1_b - excess3_b - hazard_a - 2.0 * a - 2.0 * width) * excess2_b
                    + 2.0
                    - 2.0 * hazard_b * hazard_b
                )
                * excess1_b
            )
            * far_share
        )
        * side
        * inverse_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        2.0 * excess1_minus_a - hazard_minus_a
    ) * side * survival_minus_a * inverse_scale
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_information_d_scale = (
        (
            (
                2.0 * width * width
                + (
                    2.0 * width
                    + (
                        (excess1_b - excess3_b - 2.0 * width) * excess2_b
                        + 2.0 * excess1_b * width
                        - 2.0 * hazard_b * hazard_b
                    )
                    * b
                )
                * excess1_b
            )
            * far_share
            + (
                (a * hazard_a - 2.0) * a
                + (
                    (2.0 * hazard_a - 2.0 * excess1_a) * a
                    + (2.0 * a + excess3_a + hazard_a - excess1_a) * excess2_a
                    - 2.0
                )
                * excess1_a
                + (
                    2.0 * a
                    + 4.0 * width
                    + ((2.0 * excess1_b - 2.0 * excess2_b) * b + 2.0) * excess1_b
                    + (
                        hazard_b * hazard_b
                        + (-width - 2.0 * excess1_b) * width
                        + (-a - 2.0 * excess1_b - 2.0 * width) * a
                        - excess1_b * excess2_b
                    )
                    * hazard_a
                )
                * far_share
            )
            * a
        )
        * inverse_scale
        + (
            hazard_b * hazard_b
            + (-width - 2.0 * excess1_b) * width
            + (-a - 2.0 * excess1_b - 2.0 * width) * a
            - excess1_b * excess2_b
        )
        * d_far_share_d_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        2.0 * excess1_minus_a - hazard_minus_a
    ) * a * survival_minus_a * inverse_scale
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_loc_loc_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    information = (excess1_minus_a - excess2_minus_a) * excess1_minus_a * survival_minus_a + 1.0
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (excess3_minus_a + hazard_minus_a) * excess2_minus_a
            + (2.0 * excess1_minus_a - hazard_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (excess3_minus_a + hazard_minus_a) * excess2_minus_a
            + (2.0 * excess1_minus_a - hazard_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_loc_loc_gradient_centre(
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
    information = (
        (excess1_b - excess2_b) * excess1_b * survival_b
        + (excess1_minus_a - excess2_minus_a) * excess1_minus_a * survival_minus_a
        + 1.0
    )
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (
                (-excess3_b - hazard_b) * excess2_b
                + (3.0 * excess2_b + hazard_b - 2.0 * excess1_b) * excess1_b
            )
            * excess1_b
            * survival_b
            + (
                (excess3_minus_a + hazard_minus_a) * excess2_minus_a
                + (2.0 * excess1_minus_a - hazard_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (-excess3_b - hazard_b) * excess2_b
            + (3.0 * excess2_b + hazard_b - 2.0 * excess1_b) * excess1_b
        )
        * b
        * excess1_b
        * survival_b
        + (
            (excess3_minus_a + hazard_minus_a) * excess2_minus_a
            + (2.0 * excess1_minus_a - hazard_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
    ) * inverse_scale
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


@elementwise
def fisher_loc_scale(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The Fisher information of the recorded value in loc and scale."""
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
        (pinned, _fisher_loc_scale_pinned),
        (narrow, _fisher_loc_scale_narrow),
        (unbounded, _fisher_loc_scale_unbounded),
        (open_tail, _fisher_loc_scale_open_tail),
        (in_tail, _fisher_loc_scale_tail),
        (open_centre, _fisher_loc_scale_open_centre),
        (None, _fisher_loc_scale_centre),
    )
    return where(valid, value, nan)


def _fisher_loc_scale_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    information = 0.0
    value = side * information / scale / scale
    return (value,)


def _fisher_loc_scale_narrow(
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
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, _ = window_moments_5(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, *_ = tail_6(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, _, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    information = (
        (
            (
                (3.0 * mid * mid - 1.0) * moment1_mid
                + (half * moment3_mid + 3.0 * mid * moment2_mid) * half
            )
            * half
            + (mid * mid - 1.0) * mid * moment0_mid
        )
        * window_density
        + hazard_b * hazard_b * b * far_share
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    value = side * information / scale / scale
    return (value,)


def _fisher_loc_scale_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    information = 0.0
    value = side * information / scale / scale
    return (value,)


def _fisher_loc_scale_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, _, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    survival_minus_a, _, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    information = (
        (excess2_a * excess3_a - 1.0) * excess1_a
        + ((3.0 * excess1_a + a) * a + 3.0 * excess1_a * excess2_a - 1.0) * a
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    value = side * information / scale / scale
    return (value,)


def _fisher_loc_scale_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(absolute(b), side * b_slip)
    span = (far - near) * side
    width = span / scale
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, _, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    information = (
        (excess2_a * excess3_a - 1.0) * excess1_a
        + ((3.0 * excess1_a + a) * a + 3.0 * excess1_a * excess2_a - 1.0) * a
        + (
            hazard_b * hazard_b * b
            + (1.0 - excess2_b * excess3_b) * excess1_b
            + ((-width - 3.0 * excess1_b) * width + 1.0 - 3.0 * excess1_b * excess2_b) * width
            + (
                (-6.0 * excess1_b - 3.0 * width) * width
                + (-a - 3.0 * excess1_b - 3.0 * width) * a
                + 1.0
                - 3.0 * excess1_b * excess2_b
            )
            * a
        )
        * far_share
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    value = side * information / scale / scale
    return (value,)


def _fisher_loc_scale_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    information = (
        (
            (a + excess1_minus_a - 3.0 * excess2_minus_a) * a
            + excess2_minus_a * excess3_minus_a
            - 1.0
        )
        * excess1_minus_a
        + a
    ) * survival_minus_a
    value = side * information / scale / scale
    return (value,)


def _fisher_loc_scale_centre(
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
    information = (
        ((excess1_b - b - 3.0 * excess2_b) * b + 1.0 - excess2_b * excess3_b) * excess1_b + b
    ) * survival_b + (
        (
            (a + excess1_minus_a - 3.0 * excess2_minus_a) * a
            + excess2_minus_a * excess3_minus_a
            - 1.0
        )
        * excess1_minus_a
        + a
    ) * survival_minus_a
    value = side * information / scale / scale
    return (value,)


@elementwise
def fisher_loc_scale_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`fisher_loc_scale` and its derivatives.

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
        (pinned, _fisher_loc_scale_gradient_pinned),
        (narrow, _fisher_loc_scale_gradient_narrow),
        (unbounded, _fisher_loc_scale_gradient_unbounded),
        (open_tail, _fisher_loc_scale_gradient_open_tail),
        (in_tail, _fisher_loc_scale_gradient_tail),
        (open_centre, _fisher_loc_scale_gradient_open_centre),
        (None, _fisher_loc_scale_gradient_centre),
    )
    fisher_loc_scale_edge_value = fisher_loc_scale_edge(lower, full_like(loc, -1.0), loc, scale)
    fisher_loc_scale_edge_value_2 = fisher_loc_scale_edge(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(
        valid, value, d_loc, d_scale, -fisher_loc_scale_edge_value, fisher_loc_scale_edge_value_2
    )


def _fisher_loc_scale_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    information = 0.0
    value = side * information / scale / scale
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    d_scale = -2.0 * side * information * inverse_scale * inverse_scale * inverse_scale
    return (value, d_loc, d_scale)


def _fisher_loc_scale_gradient_narrow(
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
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, _ = (
        window_moments_7(mid, half)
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
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_8(-a, -side * a_slip)
    information = (
        (
            (
                (3.0 * mid * mid - 1.0) * moment1_mid
                + (half * moment3_mid + 3.0 * mid * moment2_mid) * half
            )
            * half
            + (mid * mid - 1.0) * mid * moment0_mid
        )
        * window_density
        + hazard_b * hazard_b * b * far_share
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    value = side * information / scale / scale
    inverse_scale = 1.0 / scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_information_d_loc = (
        (
            (
                (3.0 * mid * mid - 1.0) * moment1_mid
                + (half * moment3_mid + 3.0 * mid * moment2_mid) * half
            )
            * half
            + (mid * mid - 1.0) * mid * moment0_mid
        )
        * d_window_density_d_loc
        + (
            (
                (((mid * mid - 1.0) * hazard_a - 3.0 * mid) * mid + 1.0) * moment0_mid
                + (
                    (((3.0 * hazard_a + mid) * mid - 7.0) * mid - hazard_a) * moment1_mid
                    + (
                        ((3.0 * hazard_a + 3.0 * mid) * mid - 4.0) * moment2_mid
                        + ((3.0 * mid + hazard_a) * moment3_mid + half * moment4_mid) * half
                    )
                    * half
                )
                * half
            )
            * window_density
            + hazard_b * hazard_b * ((hazard_a - 2.0 * excess1_b) * b - 1.0) * far_share
        )
        * side
        * inverse_scale
        + hazard_b * hazard_b * d_far_share_d_loc * b
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0
    ) * side * survival_minus_a * inverse_scale
    d_loc = side * d_information_d_loc * inverse_scale * inverse_scale
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_information_d_scale = (
        (
            (
                (
                    (
                        (
                            (half * moment5_mid + 5.0 * mid * moment4_mid) * half
                            + (9.0 * mid * mid + a * hazard_a - 4.0) * moment3_mid
                        )
                        * half
                        + (7.0 * mid * mid + 3.0 * a * hazard_a - 12.0) * mid * moment2_mid
                    )
                    * half
                    + (
                        mid * mid * (2.0 * mid * mid + 3.0 * a * hazard_a - 11.0)
                        + 1.0
                        - a * hazard_a
                    )
                    * moment1_mid
                )
                * half
                + (mid * mid * (a * hazard_a - 3.0) + 1.0 - a * hazard_a) * mid * moment0_mid
            )
            * window_density
            + hazard_b * hazard_b * (a * hazard_a - 2.0 * b * excess1_b - 1.0) * b * far_share
        )
        * inverse_scale
        + (
            (
                (3.0 * mid * mid - 1.0) * moment1_mid
                + (half * moment3_mid + 3.0 * mid * moment2_mid) * half
            )
            * half
            + (mid * mid - 1.0) * mid * moment0_mid
        )
        * d_window_density_d_scale
        + hazard_b * hazard_b * d_far_share_d_scale * b
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0
    ) * a * survival_minus_a * inverse_scale
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_loc_scale_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    information = 0.0
    value = side * information / scale / scale
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    d_scale = -2.0 * side * information * inverse_scale * inverse_scale * inverse_scale
    return (value, d_loc, d_scale)


def _fisher_loc_scale_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_8(-a, -side * a_slip)
    information = (
        (excess2_a * excess3_a - 1.0) * excess1_a
        + ((3.0 * excess1_a + a) * a + 3.0 * excess1_a * excess2_a - 1.0) * a
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    value = side * information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (
                ((a * a - 1.0) * hazard_a - 3.0 * a) * a
                + (
                    ((3.0 * hazard_a - 3.0 * excess1_a) * a - 6.0) * a
                    + (
                        (excess4_a + hazard_a - excess1_a) * excess3_a
                        + (3.0 * a + 3.0 * excess3_a + 3.0 * hazard_a - 3.0 * excess1_a) * a
                        - 4.0
                    )
                    * excess2_a
                    + excess1_a
                    - hazard_a
                )
                * excess1_a
                + 1.0
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * ((2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0)
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_loc = side * d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (
                ((a * a - 1.0) * hazard_a - 3.0 * a) * a
                + (
                    ((3.0 * hazard_a - 3.0 * excess1_a) * a - 6.0) * a
                    + (
                        (excess4_a + hazard_a - excess1_a) * excess3_a
                        + (3.0 * a + 3.0 * excess3_a + 3.0 * hazard_a - 3.0 * excess1_a) * a
                        - 4.0
                    )
                    * excess2_a
                    + excess1_a
                    - hazard_a
                )
                * excess1_a
                + 1.0
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * ((2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0)
            * survival_minus_a
        )
        * a
        * inverse_scale
    )
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_loc_scale_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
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
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_8(-a, -side * a_slip)
    information = (
        (excess2_a * excess3_a - 1.0) * excess1_a
        + ((3.0 * excess1_a + a) * a + 3.0 * excess1_a * excess2_a - 1.0) * a
        + (
            hazard_b * hazard_b * b
            + (1.0 - excess2_b * excess3_b) * excess1_b
            + ((-width - 3.0 * excess1_b) * width + 1.0 - 3.0 * excess1_b * excess2_b) * width
            + (
                (-6.0 * excess1_b - 3.0 * width) * width
                + (-a - 3.0 * excess1_b - 3.0 * width) * a
                + 1.0
                - 3.0 * excess1_b * excess2_b
            )
            * a
        )
        * far_share
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    value = side * information / scale / scale
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_information_d_loc = (
        (
            hazard_b * hazard_b * b
            + (1.0 - excess2_b * excess3_b) * excess1_b
            + ((-width - 3.0 * excess1_b) * width + 1.0 - 3.0 * excess1_b * excess2_b) * width
            + (
                (-6.0 * excess1_b - 3.0 * width) * width
                + (-a - 3.0 * excess1_b - 3.0 * width) * a
                + 1.0
                - 3.0 * excess1_b * excess2_b
            )
            * a
        )
        * d_far_share_d_loc
        + (
            ((a * a - 1.0) * hazard_a - 3.0 * a) * a
            + (
                ((3.0 * hazard_a - 3.0 * excess1_a) * a - 6.0) * a
                + (
                    (excess4_a + hazard_a - excess1_a) * excess3_a
                    + (3.0 * a + 3.0 * excess3_a + 3.0 * hazard_a - 3.0 * excess1_a) * a
                    - 4.0
                )
                * excess2_a
                + excess1_a
                - hazard_a
            )
            * excess1_a
            + (
                3.0 * width * width
                + (3.0 * a + 6.0 * width) * a
                + (
                    hazard_b * hazard_b * b
                    + (1.0 - width * width) * width
                    + ((-a - 3.0 * width) * a + 1.0 - 3.0 * width * width) * a
                )
                * hazard_a
                + (
                    ((3.0 * excess1_b - 3.0 * hazard_a) * width + 6.0) * width
                    + (
                        (-6.0 * width - 3.0 * a) * hazard_a
                        + (3.0 * a + 6.0 * width) * excess1_b
                        + 6.0
                    )
                    * a
                    + (
                        (excess1_b - excess4_b - hazard_a) * excess3_b
                        + (3.0 * excess1_b - 3.0 * excess3_b - 3.0 * hazard_a - 3.0 * width) * width
                        + (
                            3.0 * excess1_b
                            - 6.0 * width
                            - 3.0 * a
                            - 3.0 * excess3_b
                            - 3.0 * hazard_a
                        )
                        * a
                        + 4.0
                    )
                    * excess2_b
                    + hazard_a
                    - excess1_b
                    - 2.0 * hazard_b * hazard_b * b
                )
                * excess1_b
                - hazard_b * hazard_b
                - 1.0
            )
            * far_share
            + 1.0
        )
        * side
        * inverse_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0
    ) * side * survival_minus_a * inverse_scale
    d_loc = side * d_information_d_loc * inverse_scale * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_information_d_scale = (
        (
            (
                (3.0 * width * width - 1.0) * width
                + (
                    (3.0 * excess2_b + 6.0 * width) * width
                    + (
                        (3.0 * width * width - 1.0) * excess1_b
                        + (
                            (excess1_b - excess4_b) * excess3_b
                            + (3.0 * excess1_b - 3.0 * excess3_b - 3.0 * width) * width
                            + 1.0
                        )
                        * excess2_b
                        - 2.0 * hazard_b * hazard_b * b
                    )
                    * b
                )
                * excess1_b
                - hazard_b * hazard_b * b
            )
            * far_share
            + (
                ((a * a - 1.0) * hazard_a - 3.0 * a) * a
                + (
                    ((3.0 * hazard_a - 3.0 * excess1_a) * a - 6.0) * a
                    + (
                        (excess4_a + hazard_a - excess1_a) * excess3_a
                        + (3.0 * a + 3.0 * excess3_a + 3.0 * hazard_a - 3.0 * excess1_a) * a
                        - 4.0
                    )
                    * excess2_a
                    + excess1_a
                    - hazard_a
                )
                * excess1_a
                + (
                    9.0 * width * width
                    + (3.0 * a + 9.0 * width) * a
                    + (
                        hazard_b * hazard_b * b
                        + (1.0 - width * width) * width
                        + ((-a - 3.0 * width) * a + 1.0 - 3.0 * width * width) * a
                    )
                    * hazard_a
                    + (
                        (
                            (-excess3_b - 3.0 * a - 3.0 * width) * hazard_a
                            + (3.0 * excess1_b - 6.0 * width - 3.0 * a - 3.0 * excess3_b) * b
                            + 3.0
                        )
                        * excess2_b
                        + ((-6.0 * width - 3.0 * a) * hazard_a + 3.0 * b * excess1_b + 6.0) * a
                        + (6.0 * b * excess1_b + 12.0 - 3.0 * hazard_a * width) * width
                        + hazard_a
                    )
                    * excess1_b
                    - 1.0
                )
                * far_share
                + 1.0
            )
            * a
        )
        * inverse_scale
        + (
            hazard_b * hazard_b * b
            + (1.0 - excess2_b * excess3_b) * excess1_b
            + ((-width - 3.0 * excess1_b) * width + 1.0 - 3.0 * excess1_b * excess2_b) * width
            + (
                (-6.0 * excess1_b - 3.0 * width) * width
                + (-a - 3.0 * excess1_b - 3.0 * width) * a
                + 1.0
                - 3.0 * excess1_b * excess2_b
            )
            * a
        )
        * d_far_share_d_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0
    ) * a * survival_minus_a * inverse_scale
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_loc_scale_gradient_open_centre(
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
    information = (
        (
            (a + excess1_minus_a - 3.0 * excess2_minus_a) * a
            + excess2_minus_a * excess3_minus_a
            - 1.0
        )
        * excess1_minus_a
        + a
    ) * survival_minus_a
    value = side * information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (
                ((excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a + 4.0)
                * excess2_minus_a
                + (
                    (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - a) * excess2_minus_a
                    + (2.0 * excess1_minus_a + a - hazard_minus_a - 5.0 * excess2_minus_a)
                    * excess1_minus_a
                    - a * hazard_minus_a
                    - 2.0
                )
                * a
                + hazard_minus_a
                - 2.0 * excess1_minus_a
            )
            * excess1_minus_a
            - a * hazard_minus_a
            - 1.0
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_loc = side * d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (
                ((excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a + 4.0)
                * excess2_minus_a
                + (
                    (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - a) * excess2_minus_a
                    + (2.0 * excess1_minus_a + a - hazard_minus_a - 5.0 * excess2_minus_a)
                    * excess1_minus_a
                    - a * hazard_minus_a
                    - 2.0
                )
                * a
                + hazard_minus_a
                - 2.0 * excess1_minus_a
            )
            * excess1_minus_a
            - a * hazard_minus_a
            - 1.0
        )
        * a
        * survival_minus_a
        * inverse_scale
    )
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_loc_scale_gradient_centre(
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
    information = (
        ((excess1_b - b - 3.0 * excess2_b) * b + 1.0 - excess2_b * excess3_b) * excess1_b + b
    ) * survival_b + (
        (
            (a + excess1_minus_a - 3.0 * excess2_minus_a) * a
            + excess2_minus_a * excess3_minus_a
            - 1.0
        )
        * excess1_minus_a
        + a
    ) * survival_minus_a
    value = side * information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (
                (
                    ((excess1_b - excess4_b - hazard_b) * excess3_b + 4.0) * excess2_b
                    + (
                        (-b - 3.0 * excess3_b - 3.0 * hazard_b) * excess2_b
                        + (5.0 * excess2_b + b + hazard_b - 2.0 * excess1_b) * excess1_b
                        + 2.0
                        - b * hazard_b
                    )
                    * b
                    + hazard_b
                    - 2.0 * excess1_b
                )
                * excess1_b
                + b * hazard_b
                - 1.0
            )
            * survival_b
            + (
                (
                    ((excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a + 4.0)
                    * excess2_minus_a
                    + (
                        (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - a) * excess2_minus_a
                        + (2.0 * excess1_minus_a + a - hazard_minus_a - 5.0 * excess2_minus_a)
                        * excess1_minus_a
                        - a * hazard_minus_a
                        - 2.0
                    )
                    * a
                    + hazard_minus_a
                    - 2.0 * excess1_minus_a
                )
                * excess1_minus_a
                - a * hazard_minus_a
                - 1.0
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_loc = side * d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (
                ((excess1_b - excess4_b - hazard_b) * excess3_b + 4.0) * excess2_b
                + (
                    (-b - 3.0 * excess3_b - 3.0 * hazard_b) * excess2_b
                    + (5.0 * excess2_b + b + hazard_b - 2.0 * excess1_b) * excess1_b
                    + 2.0
                    - b * hazard_b
                )
                * b
                + hazard_b
                - 2.0 * excess1_b
            )
            * excess1_b
            + b * hazard_b
            - 1.0
        )
        * b
        * survival_b
        + (
            (
                ((excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a + 4.0)
                * excess2_minus_a
                + (
                    (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - a) * excess2_minus_a
                    + (2.0 * excess1_minus_a + a - hazard_minus_a - 5.0 * excess2_minus_a)
                    * excess1_minus_a
                    - a * hazard_minus_a
                    - 2.0
                )
                * a
                + hazard_minus_a
                - 2.0 * excess1_minus_a
            )
            * excess1_minus_a
            - a * hazard_minus_a
            - 1.0
        )
        * a
        * survival_minus_a
    ) * inverse_scale
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale)


@elementwise
def fisher_scale_scale(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The Fisher information of the recorded value in scale and scale."""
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
        (pinned, _fisher_scale_scale_pinned),
        (narrow, _fisher_scale_scale_narrow),
        (unbounded, _fisher_scale_scale_unbounded),
        (open_tail, _fisher_scale_scale_open_tail),
        (in_tail, _fisher_scale_scale_tail),
        (open_centre, _fisher_scale_scale_open_centre),
        (None, _fisher_scale_scale_centre),
    )
    return where(valid, value, nan)


def _fisher_scale_scale_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    information = 0.0
    value = information / scale / scale
    return (value,)


def _fisher_scale_scale_narrow(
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
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, *_ = tail_8(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, *_ = tail_8(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, _, hazard_minus_a, *_ = tail_8(-a, -side * a_slip)
    information = (
        (
            (mid * mid * (mid * mid - 2.0) + 1.0) * moment0_mid
            + (
                (
                    (6.0 * mid * mid - 2.0) * moment2_mid
                    + (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                )
                * half
                + (4.0 * mid * mid - 4.0) * mid * moment1_mid
            )
            * half
        )
        * window_density
        + b * b * hazard_b * hazard_b * far_share
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    value = information / scale / scale
    return (value,)


def _fisher_scale_scale_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    information = 2.0
    value = information / scale / scale
    return (value,)


def _fisher_scale_scale_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, _, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(a, side * a_slip)
    survival_minus_a, _, hazard_minus_a, *_ = tail_8(-a, -side * a_slip)
    information = (
        (
            (4.0 * excess2_a * excess3_a - 4.0) * excess1_a
            + ((4.0 * excess1_a + a) * a + 6.0 * excess1_a * excess2_a - 2.0) * a
        )
        * a
        + (excess3_a * excess4_a - 2.0) * excess1_a * excess2_a
        + 1.0
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    value = information / scale / scale
    return (value,)


def _fisher_scale_scale_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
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
    survival_minus_a, _, hazard_minus_a, *_ = tail_8(-a, -side * a_slip)
    information = (
        (
            (4.0 * excess2_a * excess3_a - 4.0) * excess1_a
            + ((4.0 * excess1_a + a) * a + 6.0 * excess1_a * excess2_a - 2.0) * a
        )
        * a
        + (
            b * b * hazard_b * hazard_b
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-width - 4.0 * excess1_b) * width + 2.0 - 6.0 * excess1_b * excess2_b) * width
            )
            * width
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-12.0 * excess1_b - 4.0 * width) * width + 4.0 - 12.0 * excess1_b * excess2_b)
                * width
                + (
                    (-12.0 * excess1_b - 6.0 * width) * width
                    + (-a - 4.0 * excess1_b - 4.0 * width) * a
                    + 2.0
                    - 6.0 * excess1_b * excess2_b
                )
                * a
            )
            * a
            + (2.0 - excess3_b * excess4_b) * excess1_b * excess2_b
            - 1.0
        )
        * far_share
        + (excess3_a * excess4_a - 2.0) * excess1_a * excess2_a
        + 1.0
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    value = information / scale / scale
    return (value,)


def _fisher_scale_scale_open_centre(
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
    information = (
        2.0 * a * a
        + (
            (2.0 - excess3_minus_a * excess4_minus_a) * excess2_minus_a
            + (
                (2.0 * a + excess1_minus_a - 6.0 * excess2_minus_a) * a
                + 4.0 * excess2_minus_a * excess3_minus_a
                - 4.0
            )
            * a
        )
        * excess1_minus_a
        - 1.0
    ) * survival_minus_a + 2.0
    value = information / scale / scale
    return (value,)


def _fisher_scale_scale_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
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
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, _, excess1_b, excess2_b, excess3_b, excess4_b, _ = tail_8(
        absolute(b), side * b_slip
    )
    information = (
        (
            2.0 * a * a
            + (
                (2.0 - excess3_minus_a * excess4_minus_a) * excess2_minus_a
                + (
                    (2.0 * a + excess1_minus_a - 6.0 * excess2_minus_a) * a
                    + 4.0 * excess2_minus_a * excess3_minus_a
                    - 4.0
                )
                * a
            )
            * excess1_minus_a
            - 1.0
        )
        * survival_minus_a
        + (
            2.0 * b * b
            + (
                (2.0 - excess3_b * excess4_b) * excess2_b
                + ((excess1_b - 6.0 * excess2_b - 2.0 * b) * b + 4.0 - 4.0 * excess2_b * excess3_b)
                * b
            )
            * excess1_b
            - 1.0
        )
        * survival_b
        + 2.0
    )
    value = information / scale / scale
    return (value,)


@elementwise
def fisher_scale_scale_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`fisher_scale_scale` and its derivatives.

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
        (pinned, _fisher_scale_scale_gradient_pinned),
        (narrow, _fisher_scale_scale_gradient_narrow),
        (unbounded, _fisher_scale_scale_gradient_unbounded),
        (open_tail, _fisher_scale_scale_gradient_open_tail),
        (in_tail, _fisher_scale_scale_gradient_tail),
        (open_centre, _fisher_scale_scale_gradient_open_centre),
        (None, _fisher_scale_scale_gradient_centre),
    )
    fisher_scale_scale_edge_value = fisher_scale_scale_edge(lower, full_like(loc, -1.0), loc, scale)
    fisher_scale_scale_edge_value_2 = fisher_scale_scale_edge(
        upper, full_like(loc, 1.0), loc, scale
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        -fisher_scale_scale_edge_value,
        fisher_scale_scale_edge_value_2,
    )


def _fisher_scale_scale_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    information = 0.0
    value = information / scale / scale
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    d_scale = -2.0 * information * inverse_scale * inverse_scale * inverse_scale
    return (value, d_loc, d_scale)


def _fisher_scale_scale_gradient_narrow(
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
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, moment6_mid = (
        window_moments_7(mid, half)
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
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_8(-a, -side * a_slip)
    information = (
        (
            (mid * mid * (mid * mid - 2.0) + 1.0) * moment0_mid
            + (
                (
                    (6.0 * mid * mid - 2.0) * moment2_mid
                    + (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                )
                * half
                + (4.0 * mid * mid - 4.0) * mid * moment1_mid
            )
            * half
        )
        * window_density
        + b * b * hazard_b * hazard_b * far_share
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_information_d_loc = (
        (
            (mid * mid * (mid * mid - 2.0) + 1.0) * moment0_mid
            + (
                (
                    (6.0 * mid * mid - 2.0) * moment2_mid
                    + (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                )
                * half
                + (4.0 * mid * mid - 4.0) * mid * moment1_mid
            )
            * half
        )
        * d_window_density_d_loc
        + (
            (
                ((((hazard_a * mid - 4.0) * mid - 2.0 * hazard_a) * mid + 4.0) * mid + hazard_a)
                * moment0_mid
                + (
                    ((((4.0 * hazard_a + mid) * mid - 14.0) * mid - 4.0 * hazard_a) * mid + 5.0)
                    * moment1_mid
                    + (
                        (((4.0 * mid + 6.0 * hazard_a) * mid - 16.0) * mid - 2.0 * hazard_a)
                        * moment2_mid
                        + (
                            ((4.0 * hazard_a + 6.0 * mid) * mid - 6.0) * moment3_mid
                            + ((4.0 * mid + hazard_a) * moment4_mid + half * moment5_mid) * half
                        )
                        * half
                    )
                    * half
                )
                * half
            )
            * window_density
            + hazard_b * hazard_b * ((hazard_a - 2.0 * excess1_b) * b - 2.0) * b * far_share
        )
        * side
        * inverse_scale
        + b * b * hazard_b * hazard_b * d_far_share_d_loc
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0
    ) * side * a * survival_minus_a * inverse_scale
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_information_d_scale = (
        (
            (
                (
                    mid * mid * (mid * mid * (a * hazard_a - 4.0) + 4.0 - 2.0 * a * hazard_a)
                    + a * hazard_a
                )
                * moment0_mid
                + (
                    (
                        (
                            (
                                (half * moment6_mid + 6.0 * mid * moment5_mid) * half
                                + (14.0 * mid * mid + a * hazard_a - 6.0) * moment4_mid
                            )
                            * half
                            + (16.0 * mid * mid + 4.0 * a * hazard_a - 24.0) * mid * moment3_mid
                        )
                        * half
                        + (
                            mid * mid * (9.0 * mid * mid + 6.0 * a * hazard_a - 34.0)
                            + 5.0
                            - 2.0 * a * hazard_a
                        )
                        * moment2_mid
                    )
                    * half
                    + (
                        mid * mid * (2.0 * mid * mid + 4.0 * a * hazard_a - 20.0)
                        + 10.0
                        - 4.0 * a * hazard_a
                    )
                    * mid
                    * moment1_mid
                )
                * half
            )
            * window_density
            + b * b * hazard_b * hazard_b * (a * hazard_a - 2.0 * b * excess1_b - 2.0) * far_share
        )
        * inverse_scale
        + (
            (mid * mid * (mid * mid - 2.0) + 1.0) * moment0_mid
            + (
                (
                    (6.0 * mid * mid - 2.0) * moment2_mid
                    + (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                )
                * half
                + (4.0 * mid * mid - 4.0) * mid * moment1_mid
            )
            * half
        )
        * d_window_density_d_scale
        + b * b * hazard_b * hazard_b * d_far_share_d_scale
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0
    ) * survival_minus_a * inverse_scale
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_scale_scale_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    information = 2.0
    value = information / scale / scale
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    d_scale = -2.0 * information * inverse_scale * inverse_scale * inverse_scale
    return (value, d_loc, d_scale)


def _fisher_scale_scale_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, excess5_a = tail_8(
        a, side * a_slip
    )
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_8(-a, -side * a_slip)
    information = (
        (
            (4.0 * excess2_a * excess3_a - 4.0) * excess1_a
            + ((4.0 * excess1_a + a) * a + 6.0 * excess1_a * excess2_a - 2.0) * a
        )
        * a
        + (excess3_a * excess4_a - 2.0) * excess1_a * excess2_a
        + 1.0
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (
                (((a * hazard_a - 4.0) * a - 2.0 * hazard_a) * a + 4.0) * a
                + (
                    (
                        4.0 * excess1_a
                        + ((4.0 * hazard_a - 4.0 * excess1_a) * a - 12.0) * a
                        - 4.0 * hazard_a
                    )
                    * a
                    + (
                        2.0 * excess1_a
                        + ((excess5_a + hazard_a - excess1_a) * excess4_a - 6.0) * excess3_a
                        + (
                            (4.0 * excess4_a + 4.0 * hazard_a - 4.0 * excess1_a) * excess3_a
                            + (4.0 * a + 6.0 * excess3_a + 6.0 * hazard_a - 6.0 * excess1_a) * a
                            - 16.0
                        )
                        * a
                        - 2.0 * hazard_a
                    )
                    * excess2_a
                    + 4.0
                )
                * excess1_a
                + hazard_a
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * ((2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0)
            * a
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (
                (((a * hazard_a - 4.0) * a - 2.0 * hazard_a) * a + 4.0) * a
                + (
                    (
                        4.0 * excess1_a
                        + ((4.0 * hazard_a - 4.0 * excess1_a) * a - 12.0) * a
                        - 4.0 * hazard_a
                    )
                    * a
                    + (
                        2.0 * excess1_a
                        + ((excess5_a + hazard_a - excess1_a) * excess4_a - 6.0) * excess3_a
                        + (
                            (4.0 * excess4_a + 4.0 * hazard_a - 4.0 * excess1_a) * excess3_a
                            + (4.0 * a + 6.0 * excess3_a + 6.0 * hazard_a - 6.0 * excess1_a) * a
                            - 16.0
                        )
                        * a
                        - 2.0 * hazard_a
                    )
                    * excess2_a
                    + 4.0
                )
                * excess1_a
                + hazard_a
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * ((2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0)
            * a
            * survival_minus_a
        )
        * a
        * inverse_scale
    )
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_scale_scale_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, excess5_a = tail_8(
        a, side * a_slip
    )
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
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_8(-a, -side * a_slip)
    information = (
        (
            (4.0 * excess2_a * excess3_a - 4.0) * excess1_a
            + ((4.0 * excess1_a + a) * a + 6.0 * excess1_a * excess2_a - 2.0) * a
        )
        * a
        + (
            b * b * hazard_b * hazard_b
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-width - 4.0 * excess1_b) * width + 2.0 - 6.0 * excess1_b * excess2_b) * width
            )
            * width
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-12.0 * excess1_b - 4.0 * width) * width + 4.0 - 12.0 * excess1_b * excess2_b)
                * width
                + (
                    (-12.0 * excess1_b - 6.0 * width) * width
                    + (-a - 4.0 * excess1_b - 4.0 * width) * a
                    + 2.0
                    - 6.0 * excess1_b * excess2_b
                )
                * a
            )
            * a
            + (2.0 - excess3_b * excess4_b) * excess1_b * excess2_b
            - 1.0
        )
        * far_share
        + (excess3_a * excess4_a - 2.0) * excess1_a * excess2_a
        + 1.0
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_information_d_loc = (
        (
            b * b * hazard_b * hazard_b
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-width - 4.0 * excess1_b) * width + 2.0 - 6.0 * excess1_b * excess2_b) * width
            )
            * width
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-12.0 * excess1_b - 4.0 * width) * width + 4.0 - 12.0 * excess1_b * excess2_b)
                * width
                + (
                    (-12.0 * excess1_b - 6.0 * width) * width
                    + (-a - 4.0 * excess1_b - 4.0 * width) * a
                    + 2.0
                    - 6.0 * excess1_b * excess2_b
                )
                * a
            )
            * a
            + (2.0 - excess3_b * excess4_b) * excess1_b * excess2_b
            - 1.0
        )
        * d_far_share_d_loc
        + (
            (((a * hazard_a - 4.0) * a - 2.0 * hazard_a) * a + 4.0) * a
            + (
                (
                    4.0 * excess1_a
                    + ((4.0 * hazard_a - 4.0 * excess1_a) * a - 12.0) * a
                    - 4.0 * hazard_a
                )
                * a
                + (
                    2.0 * excess1_a
                    + ((excess5_a + hazard_a - excess1_a) * excess4_a - 6.0) * excess3_a
                    + (
                        (4.0 * excess4_a + 4.0 * hazard_a - 4.0 * excess1_a) * excess3_a
                        + (4.0 * a + 6.0 * excess3_a + 6.0 * hazard_a - 6.0 * excess1_a) * a
                        - 16.0
                    )
                    * a
                    - 2.0 * hazard_a
                )
                * excess2_a
                + 4.0
            )
            * excess1_a
            + (
                (4.0 * width * width - 4.0) * width
                + (12.0 * width * width + (4.0 * a + 12.0 * width) * a - 4.0) * a
                + (
                    b * b * hazard_b * hazard_b
                    + width * width * (2.0 - width * width)
                    + (
                        (4.0 - 4.0 * width * width) * width
                        + ((-a - 4.0 * width) * a + 2.0 - 6.0 * width * width) * a
                    )
                    * a
                    - 1.0
                )
                * hazard_a
                + (
                    (
                        4.0 * hazard_a
                        + ((4.0 * excess1_b - 4.0 * hazard_a) * width + 12.0) * width
                        - 4.0 * excess1_b
                    )
                    * width
                    + (
                        4.0 * hazard_a
                        + ((12.0 * excess1_b - 12.0 * hazard_a) * width + 24.0) * width
                        + (
                            (-12.0 * width - 4.0 * a) * hazard_a
                            + (4.0 * a + 12.0 * width) * excess1_b
                            + 12.0
                        )
                        * a
                        - 4.0 * excess1_b
                    )
                    * a
                    + (
                        2.0 * hazard_a
                        + ((excess1_b - excess5_b - hazard_a) * excess4_b + 6.0) * excess3_b
                        + (
                            (4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_a) * excess3_b
                            + (6.0 * excess1_b - 6.0 * excess3_b - 6.0 * hazard_a - 4.0 * width)
                            * width
                            + 16.0
                        )
                        * width
                        + (
                            (4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_a) * excess3_b
                            + (6.0 * excess1_b - 6.0 * excess3_b - 6.0 * hazard_a - 4.0 * a) * a
                            + (
                                12.0 * excess1_b
                                - 12.0 * a
                                - 12.0 * excess3_b
                                - 12.0 * hazard_a
                                - 12.0 * width
                            )
                            * width
                            + 16.0
                        )
                        * a
                        - 2.0 * excess1_b
                    )
                    * excess2_b
                    - 2.0 * b * b * hazard_b * hazard_b
                    - 4.0
                )
                * excess1_b
                - 2.0 * hazard_b * hazard_b * b
            )
            * far_share
            + hazard_a
        )
        * side
        * inverse_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0
    ) * side * a * survival_minus_a * inverse_scale
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_information_d_scale = (
        (
            (
                width * width * (4.0 * width * width - 4.0)
                + (
                    ((12.0 * excess2_b + 12.0 * width) * width + 4.0 * excess2_b * excess3_b - 4.0)
                    * width
                    + (
                        (
                            ((excess1_b - excess5_b) * excess4_b + 2.0) * excess3_b
                            + (
                                (4.0 * excess1_b - 4.0 * excess4_b) * excess3_b
                                + (6.0 * excess1_b - 6.0 * excess3_b - 4.0 * width) * width
                                + 4.0
                            )
                            * width
                            - 2.0 * excess1_b
                        )
                        * excess2_b
                        + (4.0 * width * width - 4.0) * excess1_b * width
                        - 2.0 * b * b * hazard_b * hazard_b
                    )
                    * b
                )
                * excess1_b
                - 2.0 * b * b * hazard_b * hazard_b
            )
            * far_share
            + (
                (((a * hazard_a - 4.0) * a - 2.0 * hazard_a) * a + 4.0) * a
                + (
                    (
                        4.0 * excess1_a
                        + ((4.0 * hazard_a - 4.0 * excess1_a) * a - 12.0) * a
                        - 4.0 * hazard_a
                    )
                    * a
                    + (
                        2.0 * excess1_a
                        + ((excess5_a + hazard_a - excess1_a) * excess4_a - 6.0) * excess3_a
                        + (
                            (4.0 * excess4_a + 4.0 * hazard_a - 4.0 * excess1_a) * excess3_a
                            + (4.0 * a + 6.0 * excess3_a + 6.0 * hazard_a - 6.0 * excess1_a) * a
                            - 16.0
                        )
                        * a
                        - 2.0 * hazard_a
                    )
                    * excess2_a
                    + 4.0
                )
                * excess1_a
                + (
                    (4.0 * a * a - 4.0) * a
                    + (16.0 * width * width + (16.0 * a + 24.0 * width) * a - 8.0) * width
                    + (
                        b * b * hazard_b * hazard_b
                        + width * width * (2.0 - width * width)
                        + (
                            (4.0 - 4.0 * width * width) * width
                            + ((-a - 4.0 * width) * a + 2.0 - 6.0 * width * width) * a
                        )
                        * a
                        - 1.0
                    )
                    * hazard_a
                    + (
                        (
                            4.0 * hazard_a
                            + (12.0 * b * excess1_b + 36.0 - 4.0 * hazard_a * width) * width
                        )
                        * width
                        + (
                            (4.0 * b * excess1_b + 12.0) * a
                            + (12.0 * b * excess1_b + 36.0) * width
                            + ((-12.0 * a - 12.0 * width) * width + 4.0 - 4.0 * a * a) * hazard_a
                        )
                        * a
                        + (
                            4.0 * excess3_b
                            + 12.0 * a
                            + 24.0 * width
                            + (
                                (-6.0 * width - 4.0 * excess3_b) * width
                                + (-12.0 * width - 6.0 * a - 4.0 * excess3_b) * a
                                + 2.0
                                - excess3_b * excess4_b
                            )
                            * hazard_a
                            + (
                                (4.0 * excess1_b - 4.0 * excess4_b) * excess3_b
                                + (6.0 * excess1_b - 6.0 * excess3_b - 4.0 * a) * a
                                + (12.0 * excess1_b - 12.0 * a - 12.0 * excess3_b - 12.0 * width)
                                * width
                                + 4.0
                            )
                            * b
                        )
                        * excess2_b
                        - 4.0 * b * excess1_b
                        - 4.0
                    )
                    * excess1_b
                )
                * far_share
                + hazard_a
            )
            * a
        )
        * inverse_scale
        + (
            b * b * hazard_b * hazard_b
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-width - 4.0 * excess1_b) * width + 2.0 - 6.0 * excess1_b * excess2_b) * width
            )
            * width
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-12.0 * excess1_b - 4.0 * width) * width + 4.0 - 12.0 * excess1_b * excess2_b)
                * width
                + (
                    (-12.0 * excess1_b - 6.0 * width) * width
                    + (-a - 4.0 * excess1_b - 4.0 * width) * a
                    + 2.0
                    - 6.0 * excess1_b * excess2_b
                )
                * a
            )
            * a
            + (2.0 - excess3_b * excess4_b) * excess1_b * excess2_b
            - 1.0
        )
        * d_far_share_d_scale
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0
    ) * survival_minus_a * inverse_scale
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_scale_scale_gradient_open_centre(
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
    information = (
        2.0 * a * a
        + (
            (2.0 - excess3_minus_a * excess4_minus_a) * excess2_minus_a
            + (
                (2.0 * a + excess1_minus_a - 6.0 * excess2_minus_a) * a
                + 4.0 * excess2_minus_a * excess3_minus_a
                - 4.0
            )
            * a
        )
        * excess1_minus_a
        - 1.0
    ) * survival_minus_a + 2.0
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (-2.0 * a * hazard_minus_a - 4.0) * a
            + (
                (
                    2.0 * excess1_minus_a
                    + ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 6.0)
                    * excess3_minus_a
                    - 2.0 * hazard_minus_a
                )
                * excess2_minus_a
                + (
                    4.0 * hazard_minus_a
                    + (
                        (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                        * excess3_minus_a
                        + 16.0
                    )
                    * excess2_minus_a
                    + (
                        (6.0 * excess3_minus_a + 6.0 * hazard_minus_a - 2.0 * a) * excess2_minus_a
                        + (2.0 * a + 2.0 * excess1_minus_a - hazard_minus_a - 8.0 * excess2_minus_a)
                        * excess1_minus_a
                        - 2.0 * a * hazard_minus_a
                        - 6.0
                    )
                    * a
                    - 6.0 * excess1_minus_a
                )
                * a
                + 4.0
            )
            * excess1_minus_a
            + hazard_minus_a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (-2.0 * a * hazard_minus_a - 4.0) * a
            + (
                (
                    2.0 * excess1_minus_a
                    + ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 6.0)
                    * excess3_minus_a
                    - 2.0 * hazard_minus_a
                )
                * excess2_minus_a
                + (
                    4.0 * hazard_minus_a
                    + (
                        (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                        * excess3_minus_a
                        + 16.0
                    )
                    * excess2_minus_a
                    + (
                        (6.0 * excess3_minus_a + 6.0 * hazard_minus_a - 2.0 * a) * excess2_minus_a
                        + (2.0 * a + 2.0 * excess1_minus_a - hazard_minus_a - 8.0 * excess2_minus_a)
                        * excess1_minus_a
                        - 2.0 * a * hazard_minus_a
                        - 6.0
                    )
                    * a
                    - 6.0 * excess1_minus_a
                )
                * a
                + 4.0
            )
            * excess1_minus_a
            + hazard_minus_a
        )
        * a
        * survival_minus_a
        * inverse_scale
    )
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


def _fisher_scale_scale_gradient_centre(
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
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, excess5_b = tail_8(
        absolute(b), side * b_slip
    )
    information = (
        (
            2.0 * a * a
            + (
                (2.0 - excess3_minus_a * excess4_minus_a) * excess2_minus_a
                + (
                    (2.0 * a + excess1_minus_a - 6.0 * excess2_minus_a) * a
                    + 4.0 * excess2_minus_a * excess3_minus_a
                    - 4.0
                )
                * a
            )
            * excess1_minus_a
            - 1.0
        )
        * survival_minus_a
        + (
            2.0 * b * b
            + (
                (2.0 - excess3_b * excess4_b) * excess2_b
                + ((excess1_b - 6.0 * excess2_b - 2.0 * b) * b + 4.0 - 4.0 * excess2_b * excess3_b)
                * b
            )
            * excess1_b
            - 1.0
        )
        * survival_b
        + 2.0
    )
    value = information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (
                (2.0 * b * b - 1.0) * hazard_b
                + (
                    (
                        2.0 * hazard_b
                        + ((excess1_b - excess5_b - hazard_b) * excess4_b + 6.0) * excess3_b
                        - 2.0 * excess1_b
                    )
                    * excess2_b
                    + (
                        4.0 * hazard_b
                        + ((4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_b) * excess3_b + 16.0)
                        * excess2_b
                        + (
                            (-6.0 * excess3_b - 6.0 * hazard_b - 2.0 * b) * excess2_b
                            + (2.0 * b + 8.0 * excess2_b + hazard_b - 2.0 * excess1_b) * excess1_b
                            + 6.0
                            - 2.0 * b * hazard_b
                        )
                        * b
                        - 6.0 * excess1_b
                    )
                    * b
                    - 4.0
                )
                * excess1_b
                - 4.0 * b
            )
            * survival_b
            + (
                (-2.0 * a * hazard_minus_a - 4.0) * a
                + (
                    (
                        2.0 * excess1_minus_a
                        + (
                            (excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a
                            - 6.0
                        )
                        * excess3_minus_a
                        - 2.0 * hazard_minus_a
                    )
                    * excess2_minus_a
                    + (
                        4.0 * hazard_minus_a
                        + (
                            (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                            * excess3_minus_a
                            + 16.0
                        )
                        * excess2_minus_a
                        + (
                            (6.0 * excess3_minus_a + 6.0 * hazard_minus_a - 2.0 * a)
                            * excess2_minus_a
                            + (
                                2.0 * a
                                + 2.0 * excess1_minus_a
                                - hazard_minus_a
                                - 8.0 * excess2_minus_a
                            )
                            * excess1_minus_a
                            - 2.0 * a * hazard_minus_a
                            - 6.0
                        )
                        * a
                        - 6.0 * excess1_minus_a
                    )
                    * a
                    + 4.0
                )
                * excess1_minus_a
                + hazard_minus_a
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (2.0 * b * b - 1.0) * hazard_b
            + (
                (
                    2.0 * hazard_b
                    + ((excess1_b - excess5_b - hazard_b) * excess4_b + 6.0) * excess3_b
                    - 2.0 * excess1_b
                )
                * excess2_b
                + (
                    4.0 * hazard_b
                    + ((4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_b) * excess3_b + 16.0)
                    * excess2_b
                    + (
                        (-6.0 * excess3_b - 6.0 * hazard_b - 2.0 * b) * excess2_b
                        + (2.0 * b + 8.0 * excess2_b + hazard_b - 2.0 * excess1_b) * excess1_b
                        + 6.0
                        - 2.0 * b * hazard_b
                    )
                    * b
                    - 6.0 * excess1_b
                )
                * b
                - 4.0
            )
            * excess1_b
            - 4.0 * b
        )
        * b
        * survival_b
        + (
            (-2.0 * a * hazard_minus_a - 4.0) * a
            + (
                (
                    2.0 * excess1_minus_a
                    + ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 6.0)
                    * excess3_minus_a
                    - 2.0 * hazard_minus_a
                )
                * excess2_minus_a
                + (
                    4.0 * hazard_minus_a
                    + (
                        (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                        * excess3_minus_a
                        + 16.0
                    )
                    * excess2_minus_a
                    + (
                        (6.0 * excess3_minus_a + 6.0 * hazard_minus_a - 2.0 * a) * excess2_minus_a
                        + (2.0 * a + 2.0 * excess1_minus_a - hazard_minus_a - 8.0 * excess2_minus_a)
                        * excess1_minus_a
                        - 2.0 * a * hazard_minus_a
                        - 6.0
                    )
                    * a
                    - 6.0 * excess1_minus_a
                )
                * a
                + 4.0
            )
            * excess1_minus_a
            + hazard_minus_a
        )
        * a
        * survival_minus_a
    ) * inverse_scale
    d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale)


@elementwise
def fisher_information(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """The values of `fisher_loc_loc`, `fisher_loc_scale`, `fisher_scale_scale` together."""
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
    (fisher_loc_loc, fisher_loc_scale, fisher_scale_scale) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _fisher_information_pinned),
        (narrow, _fisher_information_narrow),
        (unbounded, _fisher_information_unbounded),
        (open_tail, _fisher_information_open_tail),
        (in_tail, _fisher_information_tail),
        (open_centre, _fisher_information_open_centre),
        (None, _fisher_information_centre),
    )
    return nan_unless(valid, fisher_loc_loc, fisher_loc_scale, fisher_scale_scale)


def _fisher_information_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    information = 0.0
    fisher_loc_loc = information / scale / scale
    fisher_loc_scale = side * information / scale / scale
    fisher_scale_scale = information / scale / scale
    return (fisher_loc_loc, fisher_loc_scale, fisher_scale_scale)


def _fisher_information_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, *_ = tail_8(-a, -side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, *_ = tail_8(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    survival_a, _, hazard_a, *_ = tail_8(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + (
            hazard_b * hazard_b * far_share
            + (mid * mid * moment0_mid + (half * moment2_mid + 2.0 * mid * moment1_mid) * half)
            * window_density
        )
        * survival_a
    )
    fisher_loc_loc = information / scale / scale
    information_2 = (
        (
            (
                (3.0 * mid * mid - 1.0) * moment1_mid
                + (half * moment3_mid + 3.0 * mid * moment2_mid) * half
            )
            * half
            + (mid * mid - 1.0) * mid * moment0_mid
        )
        * window_density
        + hazard_b * hazard_b * b * far_share
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    information_3 = (
        (
            (mid * mid * (mid * mid - 2.0) + 1.0) * moment0_mid
            + (
                (
                    (6.0 * mid * mid - 2.0) * moment2_mid
                    + (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                )
                * half
                + (4.0 * mid * mid - 4.0) * mid * moment1_mid
            )
            * half
        )
        * window_density
        + b * b * hazard_b * hazard_b * far_share
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    fisher_scale_scale = information_3 / scale / scale
    return (fisher_loc_loc, fisher_loc_scale, fisher_scale_scale)


def _fisher_information_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    information = 1.0
    fisher_loc_loc = information / scale / scale
    information_2 = 0.0
    fisher_loc_scale = side * information_2 / scale / scale
    information_3 = 2.0
    fisher_scale_scale = information_3 / scale / scale
    return (fisher_loc_loc, fisher_loc_scale, fisher_scale_scale)


def _fisher_information_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, *_ = tail_8(-a, -side * a_slip)
    survival_a, _, _, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(a, side * a_slip)
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + ((2.0 * excess1_a + a) * a + excess1_a * excess2_a) * survival_a
    )
    fisher_loc_loc = information / scale / scale
    information_2 = (
        (excess2_a * excess3_a - 1.0) * excess1_a
        + ((3.0 * excess1_a + a) * a + 3.0 * excess1_a * excess2_a - 1.0) * a
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    information_3 = (
        (
            (4.0 * excess2_a * excess3_a - 4.0) * excess1_a
            + ((4.0 * excess1_a + a) * a + 6.0 * excess1_a * excess2_a - 2.0) * a
        )
        * a
        + (excess3_a * excess4_a - 2.0) * excess1_a * excess2_a
        + 1.0
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    fisher_scale_scale = information_3 / scale / scale
    return (fisher_loc_loc, fisher_loc_scale, fisher_scale_scale)


def _fisher_information_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, *_ = tail_8(-a, -side * a_slip)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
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
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + (
            (2.0 * excess1_a + a) * a
            + (
                hazard_b * hazard_b
                + (-width - 2.0 * excess1_b) * width
                + (-a - 2.0 * excess1_b - 2.0 * width) * a
                - excess1_b * excess2_b
            )
            * far_share
            + excess1_a * excess2_a
        )
        * survival_a
    )
    fisher_loc_loc = information / scale / scale
    information_2 = (
        (excess2_a * excess3_a - 1.0) * excess1_a
        + ((3.0 * excess1_a + a) * a + 3.0 * excess1_a * excess2_a - 1.0) * a
        + (
            hazard_b * hazard_b * b
            + (1.0 - excess2_b * excess3_b) * excess1_b
            + ((-width - 3.0 * excess1_b) * width + 1.0 - 3.0 * excess1_b * excess2_b) * width
            + (
                (-6.0 * excess1_b - 3.0 * width) * width
                + (-a - 3.0 * excess1_b - 3.0 * width) * a
                + 1.0
                - 3.0 * excess1_b * excess2_b
            )
            * a
        )
        * far_share
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    information_3 = (
        (
            (4.0 * excess2_a * excess3_a - 4.0) * excess1_a
            + ((4.0 * excess1_a + a) * a + 6.0 * excess1_a * excess2_a - 2.0) * a
        )
        * a
        + (
            b * b * hazard_b * hazard_b
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-width - 4.0 * excess1_b) * width + 2.0 - 6.0 * excess1_b * excess2_b) * width
            )
            * width
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-12.0 * excess1_b - 4.0 * width) * width + 4.0 - 12.0 * excess1_b * excess2_b)
                * width
                + (
                    (-12.0 * excess1_b - 6.0 * width) * width
                    + (-a - 4.0 * excess1_b - 4.0 * width) * a
                    + 2.0
                    - 6.0 * excess1_b * excess2_b
                )
                * a
            )
            * a
            + (2.0 - excess3_b * excess4_b) * excess1_b * excess2_b
            - 1.0
        )
        * far_share
        + (excess3_a * excess4_a - 2.0) * excess1_a * excess2_a
        + 1.0
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    fisher_scale_scale = information_3 / scale / scale
    return (fisher_loc_loc, fisher_loc_scale, fisher_scale_scale)


def _fisher_information_open_centre(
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
    information = (excess1_minus_a - excess2_minus_a) * excess1_minus_a * survival_minus_a + 1.0
    fisher_loc_loc = information / scale / scale
    information_2 = (
        (
            (a + excess1_minus_a - 3.0 * excess2_minus_a) * a
            + excess2_minus_a * excess3_minus_a
            - 1.0
        )
        * excess1_minus_a
        + a
    ) * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    information_3 = (
        2.0 * a * a
        + (
            (2.0 - excess3_minus_a * excess4_minus_a) * excess2_minus_a
            + (
                (2.0 * a + excess1_minus_a - 6.0 * excess2_minus_a) * a
                + 4.0 * excess2_minus_a * excess3_minus_a
                - 4.0
            )
            * a
        )
        * excess1_minus_a
        - 1.0
    ) * survival_minus_a + 2.0
    fisher_scale_scale = information_3 / scale / scale
    return (fisher_loc_loc, fisher_loc_scale, fisher_scale_scale)


def _fisher_information_centre(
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
    information = (
        (excess1_b - excess2_b) * excess1_b * survival_b
        + (excess1_minus_a - excess2_minus_a) * excess1_minus_a * survival_minus_a
        + 1.0
    )
    fisher_loc_loc = information / scale / scale
    information_2 = (
        ((excess1_b - b - 3.0 * excess2_b) * b + 1.0 - excess2_b * excess3_b) * excess1_b + b
    ) * survival_b + (
        (
            (a + excess1_minus_a - 3.0 * excess2_minus_a) * a
            + excess2_minus_a * excess3_minus_a
            - 1.0
        )
        * excess1_minus_a
        + a
    ) * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    information_3 = (
        (
            2.0 * a * a
            + (
                (2.0 - excess3_minus_a * excess4_minus_a) * excess2_minus_a
                + (
                    (2.0 * a + excess1_minus_a - 6.0 * excess2_minus_a) * a
                    + 4.0 * excess2_minus_a * excess3_minus_a
                    - 4.0
                )
                * a
            )
            * excess1_minus_a
            - 1.0
        )
        * survival_minus_a
        + (
            2.0 * b * b
            + (
                (2.0 - excess3_b * excess4_b) * excess2_b
                + ((excess1_b - 6.0 * excess2_b - 2.0 * b) * b + 4.0 - 4.0 * excess2_b * excess3_b)
                * b
            )
            * excess1_b
            - 1.0
        )
        * survival_b
        + 2.0
    )
    fisher_scale_scale = information_3 / scale / scale
    return (fisher_loc_loc, fisher_loc_scale, fisher_scale_scale)


@elementwise
def fisher_information_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`fisher_information` and its derivatives.

    Returns fisher_loc_loc, d_fisher_loc_loc_d_loc, d_fisher_loc_loc_d_scale,
    d_fisher_loc_loc_d_lower, d_fisher_loc_loc_d_upper, fisher_loc_scale,
    d_fisher_loc_scale_d_loc, d_fisher_loc_scale_d_scale, d_fisher_loc_scale_d_lower,
    d_fisher_loc_scale_d_upper, fisher_scale_scale, d_fisher_scale_scale_d_loc,
    d_fisher_scale_scale_d_scale, d_fisher_scale_scale_d_lower, d_fisher_scale_scale_d_upper.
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
    (
        fisher_loc_loc,
        d_fisher_loc_loc_d_loc,
        d_fisher_loc_loc_d_scale,
        fisher_loc_scale,
        d_fisher_loc_scale_d_loc,
        d_fisher_loc_scale_d_scale,
        fisher_scale_scale,
        d_fisher_scale_scale_d_loc,
        d_fisher_scale_scale_d_scale,
    ) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _fisher_information_gradient_pinned),
        (narrow, _fisher_information_gradient_narrow),
        (unbounded, _fisher_information_gradient_unbounded),
        (open_tail, _fisher_information_gradient_open_tail),
        (in_tail, _fisher_information_gradient_tail),
        (open_centre, _fisher_information_gradient_open_centre),
        (None, _fisher_information_gradient_centre),
    )
    fisher_loc_loc_edge_value = fisher_loc_loc_edge(lower, full_like(loc, -1.0), loc, scale)
    fisher_loc_loc_edge_value_2 = fisher_loc_loc_edge(upper, full_like(loc, 1.0), loc, scale)
    fisher_loc_scale_edge_value = fisher_loc_scale_edge(lower, full_like(loc, -1.0), loc, scale)
    fisher_loc_scale_edge_value_2 = fisher_loc_scale_edge(upper, full_like(loc, 1.0), loc, scale)
    fisher_scale_scale_edge_value = fisher_scale_scale_edge(lower, full_like(loc, -1.0), loc, scale)
    fisher_scale_scale_edge_value_2 = fisher_scale_scale_edge(
        upper, full_like(loc, 1.0), loc, scale
    )
    return nan_unless(
        valid,
        fisher_loc_loc,
        d_fisher_loc_loc_d_loc,
        d_fisher_loc_loc_d_scale,
        -fisher_loc_loc_edge_value,
        fisher_loc_loc_edge_value_2,
        fisher_loc_scale,
        d_fisher_loc_scale_d_loc,
        d_fisher_loc_scale_d_scale,
        -fisher_loc_scale_edge_value,
        fisher_loc_scale_edge_value_2,
        fisher_scale_scale,
        d_fisher_scale_scale_d_loc,
        d_fisher_scale_scale_d_scale,
        -fisher_scale_scale_edge_value,
        fisher_scale_scale_edge_value_2,
    )


def _fisher_information_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    information = 0.0
    fisher_loc_loc = information / scale / scale
    d_fisher_loc_loc_d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    d_fisher_loc_loc_d_scale = -2.0 * information * inverse_scale * inverse_scale * inverse_scale
    fisher_loc_scale = side * information / scale / scale
    d_fisher_loc_scale_d_loc = full_like(near, 0.0)
    d_fisher_loc_scale_d_scale = (
        -2.0 * side * information * inverse_scale * inverse_scale * inverse_scale
    )
    fisher_scale_scale = information / scale / scale
    d_fisher_scale_scale_d_loc = full_like(near, 0.0)
    d_fisher_scale_scale_d_scale = (
        -2.0 * information * inverse_scale * inverse_scale * inverse_scale
    )
    return (
        fisher_loc_loc,
        d_fisher_loc_loc_d_loc,
        d_fisher_loc_loc_d_scale,
        fisher_loc_scale,
        d_fisher_loc_scale_d_loc,
        d_fisher_loc_scale_d_scale,
        fisher_scale_scale,
        d_fisher_scale_scale_d_loc,
        d_fisher_scale_scale_d_scale,
    )


def _fisher_information_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_8(-a, -side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, *_ = tail_8(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    survival_a, _, hazard_a, excess1_a, *_ = tail_8(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    half = 0.5 * width
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, moment6_mid = (
        window_moments_7(mid, half)
    )
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + (
            hazard_b * hazard_b * far_share
            + (mid * mid * moment0_mid + (half * moment2_mid + 2.0 * mid * moment1_mid) * half)
            * window_density
        )
        * survival_a
    )
    fisher_loc_loc = information / scale / scale
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_information_d_loc = (
        hazard_b * hazard_b * d_far_share_d_loc
        + (mid * mid * moment0_mid + (half * moment2_mid + 2.0 * mid * moment1_mid) * half)
        * d_window_density_d_loc
        + (
            (
                (
                    ((2.0 * hazard_a + mid) * mid - 2.0) * moment1_mid
                    + ((2.0 * mid + hazard_a) * moment2_mid + half * moment3_mid) * half
                )
                * half
                + (hazard_a * mid - 2.0) * mid * moment0_mid
            )
            * window_density
            + hazard_b * hazard_b * (hazard_a - 2.0 * excess1_b) * far_share
        )
        * side
        * inverse_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        2.0 * excess1_minus_a - hazard_minus_a
    ) * side * survival_minus_a * inverse_scale
    d_fisher_loc_loc_d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_information_d_scale = (
        (
            (
                (
                    (
                        (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                        + (5.0 * mid * mid + a * hazard_a - 2.0) * moment2_mid
                    )
                    * half
                    + (2.0 * mid * mid + 2.0 * a * hazard_a - 4.0) * mid * moment1_mid
                )
                * half
                + mid * mid * (a * hazard_a - 2.0) * moment0_mid
            )
            * window_density
            + hazard_b * hazard_b * (a * hazard_a - 2.0 * b * excess1_b) * far_share
        )
        * inverse_scale
        + hazard_b * hazard_b * d_far_share_d_scale
        + (mid * mid * moment0_mid + (half * moment2_mid + 2.0 * mid * moment1_mid) * half)
        * d_window_density_d_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        2.0 * excess1_minus_a - hazard_minus_a
    ) * a * survival_minus_a * inverse_scale
    d_fisher_loc_loc_d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    information_2 = (
        (
            (
                (3.0 * mid * mid - 1.0) * moment1_mid
                + (half * moment3_mid + 3.0 * mid * moment2_mid) * half
            )
            * half
            + (mid * mid - 1.0) * mid * moment0_mid
        )
        * window_density
        + hazard_b * hazard_b * b * far_share
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    d_information_d_loc_2 = (
        (
            (
                (3.0 * mid * mid - 1.0) * moment1_mid
                + (half * moment3_mid + 3.0 * mid * moment2_mid) * half
            )
            * half
            + (mid * mid - 1.0) * mid * moment0_mid
        )
        * d_window_density_d_loc
        + (
            (
                (((mid * mid - 1.0) * hazard_a - 3.0 * mid) * mid + 1.0) * moment0_mid
                + (
                    (((3.0 * hazard_a + mid) * mid - 7.0) * mid - hazard_a) * moment1_mid
                    + (
                        ((3.0 * hazard_a + 3.0 * mid) * mid - 4.0) * moment2_mid
                        + ((3.0 * mid + hazard_a) * moment3_mid + half * moment4_mid) * half
                    )
                    * half
                )
                * half
            )
            * window_density
            + hazard_b * hazard_b * ((hazard_a - 2.0 * excess1_b) * b - 1.0) * far_share
        )
        * side
        * inverse_scale
        + hazard_b * hazard_b * d_far_share_d_loc * b
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0
    ) * side * survival_minus_a * inverse_scale
    d_fisher_loc_scale_d_loc = side * d_information_d_loc_2 * inverse_scale * inverse_scale
    d_information_d_scale_2 = (
        (
            (
                (
                    (
                        (
                            (half * moment5_mid + 5.0 * mid * moment4_mid) * half
                            + (9.0 * mid * mid + a * hazard_a - 4.0) * moment3_mid
                        )
                        * half
                        + (7.0 * mid * mid + 3.0 * a * hazard_a - 12.0) * mid * moment2_mid
                    )
                    * half
                    + (
                        mid * mid * (2.0 * mid * mid + 3.0 * a * hazard_a - 11.0)
                        + 1.0
                        - a * hazard_a
                    )
                    * moment1_mid
                )
                * half
                + (mid * mid * (a * hazard_a - 3.0) + 1.0 - a * hazard_a) * mid * moment0_mid
            )
            * window_density
            + hazard_b * hazard_b * (a * hazard_a - 2.0 * b * excess1_b - 1.0) * b * far_share
        )
        * inverse_scale
        + (
            (
                (3.0 * mid * mid - 1.0) * moment1_mid
                + (half * moment3_mid + 3.0 * mid * moment2_mid) * half
            )
            * half
            + (mid * mid - 1.0) * mid * moment0_mid
        )
        * d_window_density_d_scale
        + hazard_b * hazard_b * d_far_share_d_scale * b
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0
    ) * a * survival_minus_a * inverse_scale
    d_fisher_loc_scale_d_scale = (
        (d_information_d_scale_2 - 2.0 * information_2 * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    information_3 = (
        (
            (mid * mid * (mid * mid - 2.0) + 1.0) * moment0_mid
            + (
                (
                    (6.0 * mid * mid - 2.0) * moment2_mid
                    + (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                )
                * half
                + (4.0 * mid * mid - 4.0) * mid * moment1_mid
            )
            * half
        )
        * window_density
        + b * b * hazard_b * hazard_b * far_share
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    fisher_scale_scale = information_3 / scale / scale
    d_information_d_loc_3 = (
        (
            (mid * mid * (mid * mid - 2.0) + 1.0) * moment0_mid
            + (
                (
                    (6.0 * mid * mid - 2.0) * moment2_mid
                    + (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                )
                * half
                + (4.0 * mid * mid - 4.0) * mid * moment1_mid
            )
            * half
        )
        * d_window_density_d_loc
        + (
            (
                ((((hazard_a * mid - 4.0) * mid - 2.0 * hazard_a) * mid + 4.0) * mid + hazard_a)
                * moment0_mid
                + (
                    ((((4.0 * hazard_a + mid) * mid - 14.0) * mid - 4.0 * hazard_a) * mid + 5.0)
                    * moment1_mid
                    + (
                        (((4.0 * mid + 6.0 * hazard_a) * mid - 16.0) * mid - 2.0 * hazard_a)
                        * moment2_mid
                        + (
                            ((4.0 * hazard_a + 6.0 * mid) * mid - 6.0) * moment3_mid
                            + ((4.0 * mid + hazard_a) * moment4_mid + half * moment5_mid) * half
                        )
                        * half
                    )
                    * half
                )
                * half
            )
            * window_density
            + hazard_b * hazard_b * ((hazard_a - 2.0 * excess1_b) * b - 2.0) * b * far_share
        )
        * side
        * inverse_scale
        + b * b * hazard_b * hazard_b * d_far_share_d_loc
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0
    ) * side * a * survival_minus_a * inverse_scale
    d_fisher_scale_scale_d_loc = d_information_d_loc_3 * inverse_scale * inverse_scale
    d_information_d_scale_3 = (
        (
            (
                (
                    mid * mid * (mid * mid * (a * hazard_a - 4.0) + 4.0 - 2.0 * a * hazard_a)
                    + a * hazard_a
                )
                * moment0_mid
                + (
                    (
                        (
                            (
                                (half * moment6_mid + 6.0 * mid * moment5_mid) * half
                                + (14.0 * mid * mid + a * hazard_a - 6.0) * moment4_mid
                            )
                            * half
                            + (16.0 * mid * mid + 4.0 * a * hazard_a - 24.0) * mid * moment3_mid
                        )
                        * half
                        + (
                            mid * mid * (9.0 * mid * mid + 6.0 * a * hazard_a - 34.0)
                            + 5.0
                            - 2.0 * a * hazard_a
                        )
                        * moment2_mid
                    )
                    * half
                    + (
                        mid * mid * (2.0 * mid * mid + 4.0 * a * hazard_a - 20.0)
                        + 10.0
                        - 4.0 * a * hazard_a
                    )
                    * mid
                    * moment1_mid
                )
                * half
            )
            * window_density
            + b * b * hazard_b * hazard_b * (a * hazard_a - 2.0 * b * excess1_b - 2.0) * far_share
        )
        * inverse_scale
        + (
            (mid * mid * (mid * mid - 2.0) + 1.0) * moment0_mid
            + (
                (
                    (6.0 * mid * mid - 2.0) * moment2_mid
                    + (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                )
                * half
                + (4.0 * mid * mid - 4.0) * mid * moment1_mid
            )
            * half
        )
        * d_window_density_d_scale
        + b * b * hazard_b * hazard_b * d_far_share_d_scale
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0
    ) * survival_minus_a * inverse_scale
    d_fisher_scale_scale_d_scale = (
        (d_information_d_scale_3 - 2.0 * information_3 * inverse_scale)
        * inverse_scale
        * inverse_scale
    )
    return (
        fisher_loc_loc,
        d_fisher_loc_loc_d_loc,
        d_fisher_loc_loc_d_scale,
        fisher_loc_scale,
        d_fisher_loc_scale_d_loc,
        d_fisher_loc_scale_d_scale,
        fisher_scale_scale,
        d_fisher_scale_scale_d_loc,
        d_fisher_scale_scale_d_scale,
    )


def _fisher_information_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    information = 1.0
    fisher_loc_loc = information / scale / scale
    d_fisher_loc_loc_d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    d_fisher_loc_loc_d_scale = -2.0 * information * inverse_scale * inverse_scale * inverse_scale
    information_2 = 0.0
    fisher_loc_scale = side * information_2 / scale / scale
    d_fisher_loc_scale_d_loc = full_like(near, 0.0)
    d_fisher_loc_scale_d_scale = (
        -2.0 * side * information_2 * inverse_scale * inverse_scale * inverse_scale
    )
    information_3 = 2.0
    fisher_scale_scale = information_3 / scale / scale
    d_fisher_scale_scale_d_loc = full_like(near, 0.0)
    d_fisher_scale_scale_d_scale = (
        -2.0 * information_3 * inverse_scale * inverse_scale * inverse_scale
    )
    return (
        fisher_loc_loc,
        d_fisher_loc_loc_d_loc,
        d_fisher_loc_loc_d_scale,
        fisher_loc_scale,
        d_fisher_loc_scale_d_loc,
        d_fisher_loc_scale_d_scale,
        fisher_scale_scale,
        d_fisher_scale_scale_d_loc,
        d_fisher_scale_scale_d_scale,
    )


def _fisher_information_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_8(-a, -side * a_slip)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, excess5_a = tail_8(
        a, side * a_slip
    )
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + ((2.0 * excess1_a + a) * a + excess1_a * excess2_a) * survival_a
    )
    fisher_loc_loc = information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (
                (a * hazard_a - 2.0) * a
                + (
                    (2.0 * hazard_a - 2.0 * excess1_a) * a
                    + (2.0 * a + excess3_a + hazard_a - excess1_a) * excess2_a
                    - 2.0
                )
                * excess1_a
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * (2.0 * excess1_minus_a - hazard_minus_a)
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_fisher_loc_loc_d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (
                (a * hazard_a - 2.0) * a
                + (
                    (2.0 * hazard_a - 2.0 * excess1_a) * a
                    + (2.0 * a + excess3_a + hazard_a - excess1_a) * excess2_a
                    - 2.0
                )
                * excess1_a
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * (2.0 * excess1_minus_a - hazard_minus_a)
            * survival_minus_a
        )
        * a
        * inverse_scale
    )
    d_fisher_loc_loc_d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    information_2 = (
        (excess2_a * excess3_a - 1.0) * excess1_a
        + ((3.0 * excess1_a + a) * a + 3.0 * excess1_a * excess2_a - 1.0) * a
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    d_information_d_loc_2 = (
        (
            (
                ((a * a - 1.0) * hazard_a - 3.0 * a) * a
                + (
                    ((3.0 * hazard_a - 3.0 * excess1_a) * a - 6.0) * a
                    + (
                        (excess4_a + hazard_a - excess1_a) * excess3_a
                        + (3.0 * a + 3.0 * excess3_a + 3.0 * hazard_a - 3.0 * excess1_a) * a
                        - 4.0
                    )
                    * excess2_a
                    + excess1_a
                    - hazard_a
                )
                * excess1_a
                + 1.0
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * ((2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0)
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_fisher_loc_scale_d_loc = side * d_information_d_loc_2 * inverse_scale * inverse_scale
    d_information_d_scale_2 = (
        (
            (
                ((a * a - 1.0) * hazard_a - 3.0 * a) * a
                + (
                    ((3.0 * hazard_a - 3.0 * excess1_a) * a - 6.0) * a
                    + (
                        (excess4_a + hazard_a - excess1_a) * excess3_a
                        + (3.0 * a + 3.0 * excess3_a + 3.0 * hazard_a - 3.0 * excess1_a) * a
                        - 4.0
                    )
                    * excess2_a
                    + excess1_a
                    - hazard_a
                )
                * excess1_a
                + 1.0
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * ((2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0)
            * survival_minus_a
        )
        * a
        * inverse_scale
    )
    d_fisher_loc_scale_d_scale = (
        (d_information_d_scale_2 - 2.0 * information_2 * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    information_3 = (
        (
            (4.0 * excess2_a * excess3_a - 4.0) * excess1_a
            + ((4.0 * excess1_a + a) * a + 6.0 * excess1_a * excess2_a - 2.0) * a
        )
        * a
        + (excess3_a * excess4_a - 2.0) * excess1_a * excess2_a
        + 1.0
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    fisher_scale_scale = information_3 / scale / scale
    d_information_d_loc_3 = (
        (
            (
                (((a * hazard_a - 4.0) * a - 2.0 * hazard_a) * a + 4.0) * a
                + (
                    (
                        4.0 * excess1_a
                        + ((4.0 * hazard_a - 4.0 * excess1_a) * a - 12.0) * a
                        - 4.0 * hazard_a
                    )
                    * a
                    + (
                        2.0 * excess1_a
                        + ((excess5_a + hazard_a - excess1_a) * excess4_a - 6.0) * excess3_a
                        + (
                            (4.0 * excess4_a + 4.0 * hazard_a - 4.0 * excess1_a) * excess3_a
                            + (4.0 * a + 6.0 * excess3_a + 6.0 * hazard_a - 6.0 * excess1_a) * a
                            - 16.0
                        )
                        * a
                        - 2.0 * hazard_a
                    )
                    * excess2_a
                    + 4.0
                )
                * excess1_a
                + hazard_a
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * ((2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0)
            * a
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_fisher_scale_scale_d_loc = d_information_d_loc_3 * inverse_scale * inverse_scale
    d_information_d_scale_3 = (
        (
            (
                (((a * hazard_a - 4.0) * a - 2.0 * hazard_a) * a + 4.0) * a
                + (
                    (
                        4.0 * excess1_a
                        + ((4.0 * hazard_a - 4.0 * excess1_a) * a - 12.0) * a
                        - 4.0 * hazard_a
                    )
                    * a
                    + (
                        2.0 * excess1_a
                        + ((excess5_a + hazard_a - excess1_a) * excess4_a - 6.0) * excess3_a
                        + (
                            (4.0 * excess4_a + 4.0 * hazard_a - 4.0 * excess1_a) * excess3_a
                            + (4.0 * a + 6.0 * excess3_a + 6.0 * hazard_a - 6.0 * excess1_a) * a
                            - 16.0
                        )
                        * a
                        - 2.0 * hazard_a
                    )
                    * excess2_a
                    + 4.0
                )
                * excess1_a
                + hazard_a
            )
            * survival_a
            + hazard_minus_a
            * hazard_minus_a
            * ((2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0)
            * a
            * survival_minus_a
        )
        * a
        * inverse_scale
    )
    d_fisher_scale_scale_d_scale = (
        (d_information_d_scale_3 - 2.0 * information_3 * inverse_scale)
        * inverse_scale
        * inverse_scale
    )
    return (
        fisher_loc_loc,
        d_fisher_loc_loc_d_loc,
        d_fisher_loc_loc_d_scale,
        fisher_loc_scale,
        d_fisher_loc_scale_d_loc,
        d_fisher_loc_scale_d_scale,
        fisher_scale_scale,
        d_fisher_scale_scale_d_loc,
        d_fisher_scale_scale_d_scale,
    )


def _fisher_information_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, *_ = tail_8(-a, -side * a_slip)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, excess5_a = tail_8(
        a, side * a_slip
    )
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
    information = (
        hazard_minus_a * hazard_minus_a * survival_minus_a
        + (
            (2.0 * excess1_a + a) * a
            + (
                hazard_b * hazard_b
                + (-width - 2.0 * excess1_b) * width
                + (-a - 2.0 * excess1_b - 2.0 * width) * a
                - excess1_b * excess2_b
            )
            * far_share
            + excess1_a * excess2_a
        )
        * survival_a
    )
    fisher_loc_loc = information / scale / scale
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_information_d_loc = (
        (
            hazard_b * hazard_b
            + (-width - 2.0 * excess1_b) * width
            + (-a - 2.0 * excess1_b - 2.0 * width) * a
            - excess1_b * excess2_b
        )
        * d_far_share_d_loc
        + (
            (a * hazard_a - 2.0) * a
            + (
                (2.0 * hazard_a - 2.0 * excess1_a) * a
                + (2.0 * a + excess3_a + hazard_a - excess1_a) * excess2_a
                - 2.0
            )
            * excess1_a
            + (
                2.0 * a
                + 2.0 * width
                + (hazard_b * hazard_b + (-a - 2.0 * width) * a - width * width) * hazard_a
                + (
                    (2.0 * excess1_b - 2.0 * hazard_a) * a
                    + (2.0 * excess1_b - 2.0 * hazard_a) * width
                    + (excess1_b - excess3_b - hazard_a - 2.0 * a - 2.0 * width) * excess2_b
                    + 2.0
                    - 2.0 * hazard_b * hazard_b
                )
                * excess1_b
            )
            * far_share
        )
        * side
        * inverse_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        2.0 * excess1_minus_a - hazard_minus_a
    ) * side * survival_minus_a * inverse_scale
    d_fisher_loc_loc_d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_information_d_scale = (
        (
            (
                2.0 * width * width
                + (
                    2.0 * width
                    + (
                        (excess1_b - excess3_b - 2.0 * width) * excess2_b
                        + 2.0 * excess1_b * width
                        - 2.0 * hazard_b * hazard_b
                    )
                    * b
                )
                * excess1_b
            )
            * far_share
            + (
                (a * hazard_a - 2.0) * a
                + (
                    (2.0 * hazard_a - 2.0 * excess1_a) * a
                    + (2.0 * a + excess3_a + hazard_a - excess1_a) * excess2_a
                    - 2.0
                )
                * excess1_a
                + (
                    2.0 * a
                    + 4.0 * width
                    + ((2.0 * excess1_b - 2.0 * excess2_b) * b + 2.0) * excess1_b
                    + (
                        hazard_b * hazard_b
                        + (-width - 2.0 * excess1_b) * width
                        + (-a - 2.0 * excess1_b - 2.0 * width) * a
                        - excess1_b * excess2_b
                    )
                    * hazard_a
                )
                * far_share
            )
            * a
        )
        * inverse_scale
        + (
            hazard_b * hazard_b
            + (-width - 2.0 * excess1_b) * width
            + (-a - 2.0 * excess1_b - 2.0 * width) * a
            - excess1_b * excess2_b
        )
        * d_far_share_d_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        2.0 * excess1_minus_a - hazard_minus_a
    ) * a * survival_minus_a * inverse_scale
    d_fisher_loc_loc_d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    information_2 = (
        (excess2_a * excess3_a - 1.0) * excess1_a
        + ((3.0 * excess1_a + a) * a + 3.0 * excess1_a * excess2_a - 1.0) * a
        + (
            hazard_b * hazard_b * b
            + (1.0 - excess2_b * excess3_b) * excess1_b
            + ((-width - 3.0 * excess1_b) * width + 1.0 - 3.0 * excess1_b * excess2_b) * width
            + (
                (-6.0 * excess1_b - 3.0 * width) * width
                + (-a - 3.0 * excess1_b - 3.0 * width) * a
                + 1.0
                - 3.0 * excess1_b * excess2_b
            )
            * a
        )
        * far_share
    ) * survival_a + hazard_minus_a * hazard_minus_a * a * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    d_information_d_loc_2 = (
        (
            hazard_b * hazard_b * b
            + (1.0 - excess2_b * excess3_b) * excess1_b
            + ((-width - 3.0 * excess1_b) * width + 1.0 - 3.0 * excess1_b * excess2_b) * width
            + (
                (-6.0 * excess1_b - 3.0 * width) * width
                + (-a - 3.0 * excess1_b - 3.0 * width) * a
                + 1.0
                - 3.0 * excess1_b * excess2_b
            )
            * a
        )
        * d_far_share_d_loc
        + (
            ((a * a - 1.0) * hazard_a - 3.0 * a) * a
            + (
                ((3.0 * hazard_a - 3.0 * excess1_a) * a - 6.0) * a
                + (
                    (excess4_a + hazard_a - excess1_a) * excess3_a
                    + (3.0 * a + 3.0 * excess3_a + 3.0 * hazard_a - 3.0 * excess1_a) * a
                    - 4.0
                )
                * excess2_a
                + excess1_a
                - hazard_a
            )
            * excess1_a
            + (
                3.0 * width * width
                + (3.0 * a + 6.0 * width) * a
                + (
                    hazard_b * hazard_b * b
                    + (1.0 - width * width) * width
                    + ((-a - 3.0 * width) * a + 1.0 - 3.0 * width * width) * a
                )
                * hazard_a
                + (
                    ((3.0 * excess1_b - 3.0 * hazard_a) * width + 6.0) * width
                    + (
                        (-6.0 * width - 3.0 * a) * hazard_a
                        + (3.0 * a + 6.0 * width) * excess1_b
                        + 6.0
                    )
                    * a
                    + (
                        (excess1_b - excess4_b - hazard_a) * excess3_b
                        + (3.0 * excess1_b - 3.0 * excess3_b - 3.0 * hazard_a - 3.0 * width) * width
                        + (
                            3.0 * excess1_b
                            - 6.0 * width
                            - 3.0 * a
                            - 3.0 * excess3_b
                            - 3.0 * hazard_a
                        )
                        * a
                        + 4.0
                    )
                    * excess2_b
                    + hazard_a
                    - excess1_b
                    - 2.0 * hazard_b * hazard_b * b
                )
                * excess1_b
                - hazard_b * hazard_b
                - 1.0
            )
            * far_share
            + 1.0
        )
        * side
        * inverse_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0
    ) * side * survival_minus_a * inverse_scale
    d_fisher_loc_scale_d_loc = side * d_information_d_loc_2 * inverse_scale * inverse_scale
    d_information_d_scale_2 = (
        (
            (
                (3.0 * width * width - 1.0) * width
                + (
                    (3.0 * excess2_b + 6.0 * width) * width
                    + (
                        (3.0 * width * width - 1.0) * excess1_b
                        + (
                            (excess1_b - excess4_b) * excess3_b
                            + (3.0 * excess1_b - 3.0 * excess3_b - 3.0 * width) * width
                            + 1.0
                        )
                        * excess2_b
                        - 2.0 * hazard_b * hazard_b * b
                    )
                    * b
                )
                * excess1_b
                - hazard_b * hazard_b * b
            )
            * far_share
            + (
                ((a * a - 1.0) * hazard_a - 3.0 * a) * a
                + (
                    ((3.0 * hazard_a - 3.0 * excess1_a) * a - 6.0) * a
                    + (
                        (excess4_a + hazard_a - excess1_a) * excess3_a
                        + (3.0 * a + 3.0 * excess3_a + 3.0 * hazard_a - 3.0 * excess1_a) * a
                        - 4.0
                    )
                    * excess2_a
                    + excess1_a
                    - hazard_a
                )
                * excess1_a
                + (
                    9.0 * width * width
                    + (3.0 * a + 9.0 * width) * a
                    + (
                        hazard_b * hazard_b * b
                        + (1.0 - width * width) * width
                        + ((-a - 3.0 * width) * a + 1.0 - 3.0 * width * width) * a
                    )
                    * hazard_a
                    + (
                        (
                            (-excess3_b - 3.0 * a - 3.0 * width) * hazard_a
                            + (3.0 * excess1_b - 6.0 * width - 3.0 * a - 3.0 * excess3_b) * b
                            + 3.0
                        )
                        * excess2_b
                        + ((-6.0 * width - 3.0 * a) * hazard_a + 3.0 * b * excess1_b + 6.0) * a
                        + (6.0 * b * excess1_b + 12.0 - 3.0 * hazard_a * width) * width
                        + hazard_a
                    )
                    * excess1_b
                    - 1.0
                )
                * far_share
                + 1.0
            )
            * a
        )
        * inverse_scale
        + (
            hazard_b * hazard_b * b
            + (1.0 - excess2_b * excess3_b) * excess1_b
            + ((-width - 3.0 * excess1_b) * width + 1.0 - 3.0 * excess1_b * excess2_b) * width
            + (
                (-6.0 * excess1_b - 3.0 * width) * width
                + (-a - 3.0 * excess1_b - 3.0 * width) * a
                + 1.0
                - 3.0 * excess1_b * excess2_b
            )
            * a
        )
        * d_far_share_d_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 1.0
    ) * a * survival_minus_a * inverse_scale
    d_fisher_loc_scale_d_scale = (
        (d_information_d_scale_2 - 2.0 * information_2 * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    information_3 = (
        (
            (4.0 * excess2_a * excess3_a - 4.0) * excess1_a
            + ((4.0 * excess1_a + a) * a + 6.0 * excess1_a * excess2_a - 2.0) * a
        )
        * a
        + (
            b * b * hazard_b * hazard_b
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-width - 4.0 * excess1_b) * width + 2.0 - 6.0 * excess1_b * excess2_b) * width
            )
            * width
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-12.0 * excess1_b - 4.0 * width) * width + 4.0 - 12.0 * excess1_b * excess2_b)
                * width
                + (
                    (-12.0 * excess1_b - 6.0 * width) * width
                    + (-a - 4.0 * excess1_b - 4.0 * width) * a
                    + 2.0
                    - 6.0 * excess1_b * excess2_b
                )
                * a
            )
            * a
            + (2.0 - excess3_b * excess4_b) * excess1_b * excess2_b
            - 1.0
        )
        * far_share
        + (excess3_a * excess4_a - 2.0) * excess1_a * excess2_a
        + 1.0
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * survival_minus_a
    fisher_scale_scale = information_3 / scale / scale
    d_information_d_loc_3 = (
        (
            b * b * hazard_b * hazard_b
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-width - 4.0 * excess1_b) * width + 2.0 - 6.0 * excess1_b * excess2_b) * width
            )
            * width
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-12.0 * excess1_b - 4.0 * width) * width + 4.0 - 12.0 * excess1_b * excess2_b)
                * width
                + (
                    (-12.0 * excess1_b - 6.0 * width) * width
                    + (-a - 4.0 * excess1_b - 4.0 * width) * a
                    + 2.0
                    - 6.0 * excess1_b * excess2_b
                )
                * a
            )
            * a
            + (2.0 - excess3_b * excess4_b) * excess1_b * excess2_b
            - 1.0
        )
        * d_far_share_d_loc
        + (
            (((a * hazard_a - 4.0) * a - 2.0 * hazard_a) * a + 4.0) * a
            + (
                (
                    4.0 * excess1_a
                    + ((4.0 * hazard_a - 4.0 * excess1_a) * a - 12.0) * a
                    - 4.0 * hazard_a
                )
                * a
                + (
                    2.0 * excess1_a
                    + ((excess5_a + hazard_a - excess1_a) * excess4_a - 6.0) * excess3_a
                    + (
                        (4.0 * excess4_a + 4.0 * hazard_a - 4.0 * excess1_a) * excess3_a
                        + (4.0 * a + 6.0 * excess3_a + 6.0 * hazard_a - 6.0 * excess1_a) * a
                        - 16.0
                    )
                    * a
                    - 2.0 * hazard_a
                )
                * excess2_a
                + 4.0
            )
            * excess1_a
            + (
                (4.0 * width * width - 4.0) * width
                + (12.0 * width * width + (4.0 * a + 12.0 * width) * a - 4.0) * a
                + (
                    b * b * hazard_b * hazard_b
                    + width * width * (2.0 - width * width)
                    + (
                        (4.0 - 4.0 * width * width) * width
                        + ((-a - 4.0 * width) * a + 2.0 - 6.0 * width * width) * a
                    )
                    * a
                    - 1.0
                )
                * hazard_a
                + (
                    (
                        4.0 * hazard_a
                        + ((4.0 * excess1_b - 4.0 * hazard_a) * width + 12.0) * width
                        - 4.0 * excess1_b
                    )
                    * width
                    + (
                        4.0 * hazard_a
                        + ((12.0 * excess1_b - 12.0 * hazard_a) * width + 24.0) * width
                        + (
                            (-12.0 * width - 4.0 * a) * hazard_a
                            + (4.0 * a + 12.0 * width) * excess1_b
                            + 12.0
                        )
                        * a
                        - 4.0 * excess1_b
                    )
                    * a
                    + (
                        2.0 * hazard_a
                        + ((excess1_b - excess5_b - hazard_a) * excess4_b + 6.0) * excess3_b
                        + (
                            (4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_a) * excess3_b
                            + (6.0 * excess1_b - 6.0 * excess3_b - 6.0 * hazard_a - 4.0 * width)
                            * width
                            + 16.0
                        )
                        * width
                        + (
                            (4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_a) * excess3_b
                            + (6.0 * excess1_b - 6.0 * excess3_b - 6.0 * hazard_a - 4.0 * a) * a
                            + (
                                12.0 * excess1_b
                                - 12.0 * a
                                - 12.0 * excess3_b
                                - 12.0 * hazard_a
                                - 12.0 * width
                            )
                            * width
                            + 16.0
                        )
                        * a
                        - 2.0 * excess1_b
                    )
                    * excess2_b
                    - 2.0 * b * b * hazard_b * hazard_b
                    - 4.0
                )
                * excess1_b
                - 2.0 * hazard_b * hazard_b * b
            )
            * far_share
            + hazard_a
        )
        * side
        * inverse_scale
    ) * survival_a + hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0
    ) * side * a * survival_minus_a * inverse_scale
    d_fisher_scale_scale_d_loc = d_information_d_loc_3 * inverse_scale * inverse_scale
    d_information_d_scale_3 = (
        (
            (
                width * width * (4.0 * width * width - 4.0)
                + (
                    ((12.0 * excess2_b + 12.0 * width) * width + 4.0 * excess2_b * excess3_b - 4.0)
                    * width
                    + (
                        (
                            ((excess1_b - excess5_b) * excess4_b + 2.0) * excess3_b
                            + (
                                (4.0 * excess1_b - 4.0 * excess4_b) * excess3_b
                                + (6.0 * excess1_b - 6.0 * excess3_b - 4.0 * width) * width
                                + 4.0
                            )
                            * width
                            - 2.0 * excess1_b
                        )
                        * excess2_b
                        + (4.0 * width * width - 4.0) * excess1_b * width
                        - 2.0 * b * b * hazard_b * hazard_b
                    )
                    * b
                )
                * excess1_b
                - 2.0 * b * b * hazard_b * hazard_b
            )
            * far_share
            + (
                (((a * hazard_a - 4.0) * a - 2.0 * hazard_a) * a + 4.0) * a
                + (
                    (
                        4.0 * excess1_a
                        + ((4.0 * hazard_a - 4.0 * excess1_a) * a - 12.0) * a
                        - 4.0 * hazard_a
                    )
                    * a
                    + (
                        2.0 * excess1_a
                        + ((excess5_a + hazard_a - excess1_a) * excess4_a - 6.0) * excess3_a
                        + (
                            (4.0 * excess4_a + 4.0 * hazard_a - 4.0 * excess1_a) * excess3_a
                            + (4.0 * a + 6.0 * excess3_a + 6.0 * hazard_a - 6.0 * excess1_a) * a
                            - 16.0
                        )
                        * a
                        - 2.0 * hazard_a
                    )
                    * excess2_a
                    + 4.0
                )
                * excess1_a
                + (
                    (4.0 * a * a - 4.0) * a
                    + (16.0 * width * width + (16.0 * a + 24.0 * width) * a - 8.0) * width
                    + (
                        b * b * hazard_b * hazard_b
                        + width * width * (2.0 - width * width)
                        + (
                            (4.0 - 4.0 * width * width) * width
                            + ((-a - 4.0 * width) * a + 2.0 - 6.0 * width * width) * a
                        )
                        * a
                        - 1.0
                    )
                    * hazard_a
                    + (
                        (
                            4.0 * hazard_a
                            + (12.0 * b * excess1_b + 36.0 - 4.0 * hazard_a * width) * width
                        )
                        * width
                        + (
                            (4.0 * b * excess1_b + 12.0) * a
                            + (12.0 * b * excess1_b + 36.0) * width
                            + ((-12.0 * a - 12.0 * width) * width + 4.0 - 4.0 * a * a) * hazard_a
                        )
                        * a
                        + (
                            4.0 * excess3_b
                            + 12.0 * a
                            + 24.0 * width
                            + (
                                (-6.0 * width - 4.0 * excess3_b) * width
                                + (-12.0 * width - 6.0 * a - 4.0 * excess3_b) * a
                                + 2.0
                                - excess3_b * excess4_b
                            )
                            * hazard_a
                            + (
                                (4.0 * excess1_b - 4.0 * excess4_b) * excess3_b
                                + (6.0 * excess1_b - 6.0 * excess3_b - 4.0 * a) * a
                                + (12.0 * excess1_b - 12.0 * a - 12.0 * excess3_b - 12.0 * width)
                                * width
                                + 4.0
                            )
                            * b
                        )
                        * excess2_b
                        - 4.0 * b * excess1_b
                        - 4.0
                    )
                    * excess1_b
                )
                * far_share
                + hazard_a
            )
            * a
        )
        * inverse_scale
        + (
            b * b * hazard_b * hazard_b
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-width - 4.0 * excess1_b) * width + 2.0 - 6.0 * excess1_b * excess2_b) * width
            )
            * width
            + (
                (4.0 - 4.0 * excess2_b * excess3_b) * excess1_b
                + ((-12.0 * excess1_b - 4.0 * width) * width + 4.0 - 12.0 * excess1_b * excess2_b)
                * width
                + (
                    (-12.0 * excess1_b - 6.0 * width) * width
                    + (-a - 4.0 * excess1_b - 4.0 * width) * a
                    + 2.0
                    - 6.0 * excess1_b * excess2_b
                )
                * a
            )
            * a
            + (2.0 - excess3_b * excess4_b) * excess1_b * excess2_b
            - 1.0
        )
        * d_far_share_d_scale
    ) * survival_a + a * a * hazard_minus_a * hazard_minus_a * (
        (2.0 * excess1_minus_a - hazard_minus_a) * a - 2.0
    ) * survival_minus_a * inverse_scale
    d_fisher_scale_scale_d_scale = (
        (d_information_d_scale_3 - 2.0 * information_3 * inverse_scale)
        * inverse_scale
        * inverse_scale
    )
    return (
        fisher_loc_loc,
        d_fisher_loc_loc_d_loc,
        d_fisher_loc_loc_d_scale,
        fisher_loc_scale,
        d_fisher_loc_scale_d_loc,
        d_fisher_loc_scale_d_scale,
        fisher_scale_scale,
        d_fisher_scale_scale_d_loc,
        d_fisher_scale_scale_d_scale,
    )


def _fisher_information_gradient_open_centre(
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
    information = (excess1_minus_a - excess2_minus_a) * excess1_minus_a * survival_minus_a + 1.0
    fisher_loc_loc = information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (excess3_minus_a + hazard_minus_a) * excess2_minus_a
            + (2.0 * excess1_minus_a - hazard_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
        )
        * side
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_fisher_loc_loc_d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (excess3_minus_a + hazard_minus_a) * excess2_minus_a
            + (2.0 * excess1_minus_a - hazard_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
        * inverse_scale
    )
    d_fisher_loc_loc_d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    information_2 = (
        (
            (a + excess1_minus_a - 3.0 * excess2_minus_a) * a
            + excess2_minus_a * excess3_minus_a
            - 1.0
        )
        * excess1_minus_a
        + a
    ) * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    d_information_d_loc_2 = (
        (
            (
                ((excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a + 4.0)
                * excess2_minus_a
                + (
                    (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - a) * excess2_minus_a
                    + (2.0 * excess1_minus_a + a - hazard_minus_a - 5.0 * excess2_minus_a)
                    * excess1_minus_a
                    - a * hazard_minus_a
                    - 2.0
                )
                * a
                + hazard_minus_a
                - 2.0 * excess1_minus_a
            )
            * excess1_minus_a
            - a * hazard_minus_a
            - 1.0
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_fisher_loc_scale_d_loc = side * d_information_d_loc_2 * inverse_scale * inverse_scale
    d_information_d_scale_2 = (
        (
            (
                ((excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a + 4.0)
                * excess2_minus_a
                + (
                    (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - a) * excess2_minus_a
                    + (2.0 * excess1_minus_a + a - hazard_minus_a - 5.0 * excess2_minus_a)
                    * excess1_minus_a
                    - a * hazard_minus_a
                    - 2.0
                )
                * a
                + hazard_minus_a
                - 2.0 * excess1_minus_a
            )
            * excess1_minus_a
            - a * hazard_minus_a
            - 1.0
        )
        * a
        * survival_minus_a
        * inverse_scale
    )
    d_fisher_loc_scale_d_scale = (
        (d_information_d_scale_2 - 2.0 * information_2 * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    information_3 = (
        2.0 * a * a
        + (
            (2.0 - excess3_minus_a * excess4_minus_a) * excess2_minus_a
            + (
                (2.0 * a + excess1_minus_a - 6.0 * excess2_minus_a) * a
                + 4.0 * excess2_minus_a * excess3_minus_a
                - 4.0
            )
            * a
        )
        * excess1_minus_a
        - 1.0
    ) * survival_minus_a + 2.0
    fisher_scale_scale = information_3 / scale / scale
    d_information_d_loc_3 = (
        (
            (-2.0 * a * hazard_minus_a - 4.0) * a
            + (
                (
                    2.0 * excess1_minus_a
                    + ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 6.0)
                    * excess3_minus_a
                    - 2.0 * hazard_minus_a
                )
                * excess2_minus_a
                + (
                    4.0 * hazard_minus_a
                    + (
                        (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                        * excess3_minus_a
                        + 16.0
                    )
                    * excess2_minus_a
                    + (
                        (6.0 * excess3_minus_a + 6.0 * hazard_minus_a - 2.0 * a) * excess2_minus_a
                        + (2.0 * a + 2.0 * excess1_minus_a - hazard_minus_a - 8.0 * excess2_minus_a)
                        * excess1_minus_a
                        - 2.0 * a * hazard_minus_a
                        - 6.0
                    )
                    * a
                    - 6.0 * excess1_minus_a
                )
                * a
                + 4.0
            )
            * excess1_minus_a
            + hazard_minus_a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_fisher_scale_scale_d_loc = d_information_d_loc_3 * inverse_scale * inverse_scale
    d_information_d_scale_3 = (
        (
            (-2.0 * a * hazard_minus_a - 4.0) * a
            + (
                (
                    2.0 * excess1_minus_a
                    + ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 6.0)
                    * excess3_minus_a
                    - 2.0 * hazard_minus_a
                )
                * excess2_minus_a
                + (
                    4.0 * hazard_minus_a
                    + (
                        (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                        * excess3_minus_a
                        + 16.0
                    )
                    * excess2_minus_a
                    + (
                        (6.0 * excess3_minus_a + 6.0 * hazard_minus_a - 2.0 * a) * excess2_minus_a
                        + (2.0 * a + 2.0 * excess1_minus_a - hazard_minus_a - 8.0 * excess2_minus_a)
                        * excess1_minus_a
                        - 2.0 * a * hazard_minus_a
                        - 6.0
                    )
                    * a
                    - 6.0 * excess1_minus_a
                )
                * a
                + 4.0
            )
            * excess1_minus_a
            + hazard_minus_a
        )
        * a
        * survival_minus_a
        * inverse_scale
    )
    d_fisher_scale_scale_d_scale = (
        (d_information_d_scale_3 - 2.0 * information_3 * inverse_scale)
        * inverse_scale
        * inverse_scale
    )
    return (
        fisher_loc_loc,
        d_fisher_loc_loc_d_loc,
        d_fisher_loc_loc_d_scale,
        fisher_loc_scale,
        d_fisher_loc_scale_d_loc,
        d_fisher_loc_scale_d_scale,
        fisher_scale_scale,
        d_fisher_scale_scale_d_loc,
        d_fisher_scale_scale_d_scale,
    )


def _fisher_information_gradient_centre(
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
    information = (
        (excess1_b - excess2_b) * excess1_b * survival_b
        + (excess1_minus_a - excess2_minus_a) * excess1_minus_a * survival_minus_a
        + 1.0
    )
    fisher_loc_loc = information / scale / scale
    inverse_scale = 1.0 / scale
    d_information_d_loc = (
        (
            (
                (-excess3_b - hazard_b) * excess2_b
                + (3.0 * excess2_b + hazard_b - 2.0 * excess1_b) * excess1_b
            )
            * excess1_b
            * survival_b
            + (
                (excess3_minus_a + hazard_minus_a) * excess2_minus_a
                + (2.0 * excess1_minus_a - hazard_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
            )
            * excess1_minus_a
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_fisher_loc_loc_d_loc = d_information_d_loc * inverse_scale * inverse_scale
    d_information_d_scale = (
        (
            (-excess3_b - hazard_b) * excess2_b
            + (3.0 * excess2_b + hazard_b - 2.0 * excess1_b) * excess1_b
        )
        * b
        * excess1_b
        * survival_b
        + (
            (excess3_minus_a + hazard_minus_a) * excess2_minus_a
            + (2.0 * excess1_minus_a - hazard_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
        )
        * a
        * excess1_minus_a
        * survival_minus_a
    ) * inverse_scale
    d_fisher_loc_loc_d_scale = (
        (d_information_d_scale - 2.0 * information * inverse_scale) * inverse_scale * inverse_scale
    )
    information_2 = (
        ((excess1_b - b - 3.0 * excess2_b) * b + 1.0 - excess2_b * excess3_b) * excess1_b + b
    ) * survival_b + (
        (
            (a + excess1_minus_a - 3.0 * excess2_minus_a) * a
            + excess2_minus_a * excess3_minus_a
            - 1.0
        )
        * excess1_minus_a
        + a
    ) * survival_minus_a
    fisher_loc_scale = side * information_2 / scale / scale
    d_information_d_loc_2 = (
        (
            (
                (
                    ((excess1_b - excess4_b - hazard_b) * excess3_b + 4.0) * excess2_b
                    + (
                        (-b - 3.0 * excess3_b - 3.0 * hazard_b) * excess2_b
                        + (5.0 * excess2_b + b + hazard_b - 2.0 * excess1_b) * excess1_b
                        + 2.0
                        - b * hazard_b
                    )
                    * b
                    + hazard_b
                    - 2.0 * excess1_b
                )
                * excess1_b
                + b * hazard_b
                - 1.0
            )
            * survival_b
            + (
                (
                    ((excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a + 4.0)
                    * excess2_minus_a
                    + (
                        (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - a) * excess2_minus_a
                        + (2.0 * excess1_minus_a + a - hazard_minus_a - 5.0 * excess2_minus_a)
                        * excess1_minus_a
                        - a * hazard_minus_a
                        - 2.0
                    )
                    * a
                    + hazard_minus_a
                    - 2.0 * excess1_minus_a
                )
                * excess1_minus_a
                - a * hazard_minus_a
                - 1.0
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_fisher_loc_scale_d_loc = side * d_information_d_loc_2 * inverse_scale * inverse_scale
    d_information_d_scale_2 = (
        (
            (
                ((excess1_b - excess4_b - hazard_b) * excess3_b + 4.0) * excess2_b
                + (
                    (-b - 3.0 * excess3_b - 3.0 * hazard_b) * excess2_b
                    + (5.0 * excess2_b + b + hazard_b - 2.0 * excess1_b) * excess1_b
                    + 2.0
                    - b * hazard_b
                )
                * b
                + hazard_b
                - 2.0 * excess1_b
            )
            * excess1_b
            + b * hazard_b
            - 1.0
        )
        * b
        * survival_b
        + (
            (
                ((excess1_minus_a - excess4_minus_a - hazard_minus_a) * excess3_minus_a + 4.0)
                * excess2_minus_a
                + (
                    (3.0 * excess3_minus_a + 3.0 * hazard_minus_a - a) * excess2_minus_a
                    + (2.0 * excess1_minus_a + a - hazard_minus_a - 5.0 * excess2_minus_a)
                    * excess1_minus_a
                    - a * hazard_minus_a
                    - 2.0
                )
                * a
                + hazard_minus_a
                - 2.0 * excess1_minus_a
            )
            * excess1_minus_a
            - a * hazard_minus_a
            - 1.0
        )
        * a
        * survival_minus_a
    ) * inverse_scale
    d_fisher_loc_scale_d_scale = (
        (d_information_d_scale_2 - 2.0 * information_2 * inverse_scale)
        * side
        * inverse_scale
        * inverse_scale
    )
    information_3 = (
        (
            2.0 * a * a
            + (
                (2.0 - excess3_minus_a * excess4_minus_a) * excess2_minus_a
                + (
                    (2.0 * a + excess1_minus_a - 6.0 * excess2_minus_a) * a
                    + 4.0 * excess2_minus_a * excess3_minus_a
                    - 4.0
                )
                * a
            )
            * excess1_minus_a
            - 1.0
        )
        * survival_minus_a
        + (
            2.0 * b * b
            + (
                (2.0 - excess3_b * excess4_b) * excess2_b
                + ((excess1_b - 6.0 * excess2_b - 2.0 * b) * b + 4.0 - 4.0 * excess2_b * excess3_b)
                * b
            )
            * excess1_b
            - 1.0
        )
        * survival_b
        + 2.0
    )
    fisher_scale_scale = information_3 / scale / scale
    d_information_d_loc_3 = (
        (
            (
                (2.0 * b * b - 1.0) * hazard_b
                + (
                    (
                        2.0 * hazard_b
                        + ((excess1_b - excess5_b - hazard_b) * excess4_b + 6.0) * excess3_b
                        - 2.0 * excess1_b
                    )
                    * excess2_b
                    + (
                        4.0 * hazard_b
                        + ((4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_b) * excess3_b + 16.0)
                        * excess2_b
                        + (
                            (-6.0 * excess3_b - 6.0 * hazard_b - 2.0 * b) * excess2_b
                            + (2.0 * b + 8.0 * excess2_b + hazard_b - 2.0 * excess1_b) * excess1_b
                            + 6.0
                            - 2.0 * b * hazard_b
                        )
                        * b
                        - 6.0 * excess1_b
                    )
                    * b
                    - 4.0
                )
                * excess1_b
                - 4.0 * b
            )
            * survival_b
            + (
                (-2.0 * a * hazard_minus_a - 4.0) * a
                + (
                    (
                        2.0 * excess1_minus_a
                        + (
                            (excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a
                            - 6.0
                        )
                        * excess3_minus_a
                        - 2.0 * hazard_minus_a
                    )
                    * excess2_minus_a
                    + (
                        4.0 * hazard_minus_a
                        + (
                            (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                            * excess3_minus_a
                            + 16.0
                        )
                        * excess2_minus_a
                        + (
                            (6.0 * excess3_minus_a + 6.0 * hazard_minus_a - 2.0 * a)
                            * excess2_minus_a
                            + (
                                2.0 * a
                                + 2.0 * excess1_minus_a
                                - hazard_minus_a
                                - 8.0 * excess2_minus_a
                            )
                            * excess1_minus_a
                            - 2.0 * a * hazard_minus_a
                            - 6.0
                        )
                        * a
                        - 6.0 * excess1_minus_a
                    )
                    * a
                    + 4.0
                )
                * excess1_minus_a
                + hazard_minus_a
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_fisher_scale_scale_d_loc = d_information_d_loc_3 * inverse_scale * inverse_scale
    d_information_d_scale_3 = (
        (
            (2.0 * b * b - 1.0) * hazard_b
            + (
                (
                    2.0 * hazard_b
                    + ((excess1_b - excess5_b - hazard_b) * excess4_b + 6.0) * excess3_b
                    - 2.0 * excess1_b
                )
                * excess2_b
                + (
                    4.0 * hazard_b
                    + ((4.0 * excess1_b - 4.0 * excess4_b - 4.0 * hazard_b) * excess3_b + 16.0)
                    * excess2_b
                    + (
                        (-6.0 * excess3_b - 6.0 * hazard_b - 2.0 * b) * excess2_b
                        + (2.0 * b + 8.0 * excess2_b + hazard_b - 2.0 * excess1_b) * excess1_b
                        + 6.0
                        - 2.0 * b * hazard_b
                    )
                    * b
                    - 6.0 * excess1_b
                )
                * b
                - 4.0
            )
            * excess1_b
            - 4.0 * b
        )
        * b
        * survival_b
        + (
            (-2.0 * a * hazard_minus_a - 4.0) * a
            + (
                (
                    2.0 * excess1_minus_a
                    + ((excess5_minus_a + hazard_minus_a - excess1_minus_a) * excess4_minus_a - 6.0)
                    * excess3_minus_a
                    - 2.0 * hazard_minus_a
                )
                * excess2_minus_a
                + (
                    4.0 * hazard_minus_a
                    + (
                        (4.0 * excess1_minus_a - 4.0 * excess4_minus_a - 4.0 * hazard_minus_a)
                        * excess3_minus_a
                        + 16.0
                    )
                    * excess2_minus_a
                    + (
                        (6.0 * excess3_minus_a + 6.0 * hazard_minus_a - 2.0 * a) * excess2_minus_a
                        + (2.0 * a + 2.0 * excess1_minus_a - hazard_minus_a - 8.0 * excess2_minus_a)
                        * excess1_minus_a
                        - 2.0 * a * hazard_minus_a
                        - 6.0
                    )
                    * a
                    - 6.0 * excess1_minus_a
                )
                * a
                + 4.0
            )
            * excess1_minus_a
            + hazard_minus_a
        )
        * a
        * survival_minus_a
    ) * inverse_scale
    d_fisher_scale_scale_d_scale = (
        (d_information_d_scale_3 - 2.0 * information_3 * inverse_scale)
        * inverse_scale
        * inverse_scale
    )
    return (
        fisher_loc_loc,
        d_fisher_loc_loc_d_loc,
        d_fisher_loc_loc_d_scale,
        fisher_loc_scale,
        d_fisher_loc_scale_d_loc,
        d_fisher_loc_scale_d_scale,
        fisher_scale_scale,
        d_fisher_scale_scale_d_loc,
        d_fisher_scale_scale_d_scale,
    )
