# Generated from derivations/information.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .edges import log_hazard, log_hazard_gradient
from .special import (
    exp,
    log,
    slip,
    tail_4,
    tail_6,
    tail_8,
    window_moments_1,
    window_moments_3,
    window_moments_5,
    window_moments_7,
)
from .support import Array, absolute, by_regime, full_like, nan, nan_unless, where


def entropy_edge(bound: Array, side: Array, loc: Array, scale: Array) -> Array:
    """The rate at which widening the window adds to the entropy."""
    z_offset = bound - loc
    z = side * z_offset / scale
    remote = absolute(z) > 39.0
    (value,) = by_regime(
        (bound, side, loc, scale), (remote, _entropy_edge_remote), (None, _entropy_edge_near)
    )
    return value


def _entropy_edge_remote(bound: Array, side: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The density underflows."""
    value = full_like(bound, 0.0)
    return (value,)


def _entropy_edge_near(bound: Array, side: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """A product."""
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, _ = tail_4(z, side * z_slip)
    density = hazard_z * survival_z / scale
    log_scale = log(scale)
    log_hazard_value = log_hazard(z)
    gain = log_scale + 1.0 - log_hazard_value
    value = density * gain
    return (value,)


def entropy_edge_gradient(bound: Array, side: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`entropy_edge` and its derivatives.

    Returns value, d_bound, d_loc, d_scale.
    """
    z_offset = bound - loc
    z = side * z_offset / scale
    remote = absolute(z) > 39.0
    (value, d_bound, d_loc, d_scale) = by_regime(
        (bound, side, loc, scale),
        (remote, _entropy_edge_gradient_remote),
        (None, _entropy_edge_gradient_near),
    )
    return value, d_bound, d_loc, d_scale


def _entropy_edge_gradient_remote(
    bound: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(bound, 0.0)
    d_bound = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    return (value, d_bound, d_loc, d_scale)


def _entropy_edge_gradient_near(
    bound: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, excess1_z = tail_4(z, side * z_slip)
    density = hazard_z * survival_z / scale
    log_scale = log(scale)
    log_hazard_value, d_log_hazard_d_z = log_hazard_gradient(z)
    gain = log_scale + 1.0 - log_hazard_value
    value = density * gain
    inverse_scale = 1.0 / scale
    d_density_d_bound = (excess1_z - hazard_z) * side * density * inverse_scale
    d_bound = d_density_d_bound * gain - side * d_log_hazard_d_z * density * inverse_scale
    d_density_d_loc = (hazard_z - excess1_z) * side * density * inverse_scale
    d_loc = d_density_d_loc * gain + side * d_log_hazard_d_z * density * inverse_scale
    d_density_d_scale = ((hazard_z - excess1_z) * z - 1.0) * density * inverse_scale
    d_gain_d_scale = (d_log_hazard_d_z * z + 1.0) * inverse_scale
    d_scale = d_density_d_scale * gain + d_gain_d_scale * density
    return (value, d_bound, d_loc, d_scale)


def entropy(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The entropy of the recorded value."""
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
        (pinned, _entropy_pinned),
        (narrow, _entropy_narrow),
        (unbounded, _entropy_unbounded),
        (open_tail, _entropy_open_tail),
        (in_tail, _entropy_tail),
        (open_centre, _entropy_open_centre),
        (None, _entropy_centre),
    )
    return where(valid, value, nan)


def _entropy_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    value = full_like(near, 0.0)
    return (value,)


def _entropy_narrow(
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
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, *_ = tail_6(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    value = (
        (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * window_density
        + cumulative_hazard_b * far_share
    ) * survival_a + cumulative_hazard_minus_a * survival_minus_a
    return (value,)


def _entropy_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    return (gaussian_entropy,)


def _entropy_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, _, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    value = (
        (0.5 * a + excess1_a) * a + 0.5 * excess1_a * excess2_a + gaussian_entropy - 0.5
    ) * survival_a + cumulative_hazard_minus_a * survival_minus_a
    return (value,)


def _entropy_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    span = (far - near) * side
    width = span / scale
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    value = (
        (0.5 * a + excess1_a) * a
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * far_share
        + 0.5 * excess1_a * excess2_a
        + gaussian_entropy
        - 0.5
    ) * survival_a + cumulative_hazard_minus_a * survival_minus_a
    return (value,)


def _entropy_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, _, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    value = (
        (excess1_minus_a - 0.5 * a) * a
        + cumulative_hazard_minus_a
        + 0.5
        - gaussian_entropy
        - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a + gaussian_entropy
    return (value,)


def _entropy_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, cumulative_hazard_b, _, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, _, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    value = (
        (
            (-excess1_b - 0.5 * b) * b
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * survival_b
        + (
            (excess1_minus_a - 0.5 * a) * a
            + cumulative_hazard_minus_a
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_minus_a * excess2_minus_a
        )
        * survival_minus_a
        + gaussian_entropy
    )
    return (value,)


def entropy_gradient(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """`entropy` and its derivatives.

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
        (pinned, _entropy_gradient_pinned),
        (narrow, _entropy_gradient_narrow),
        (unbounded, _entropy_gradient_unbounded),
        (open_tail, _entropy_gradient_open_tail),
        (in_tail, _entropy_gradient_tail),
        (open_centre, _entropy_gradient_open_centre),
        (None, _entropy_gradient_centre),
    )
    entropy_edge_value = entropy_edge(lower, full_like(loc, -1.0), loc, scale)
    entropy_edge_value_2 = entropy_edge(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(valid, value, d_loc, d_scale, -entropy_edge_value, entropy_edge_value_2)


def _entropy_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale)


def _entropy_gradient_narrow(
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
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, excess1_b, *_ = tail_6(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    value = (
        (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * window_density
        + cumulative_hazard_b * far_share
    ) * survival_a + cumulative_hazard_minus_a * survival_minus_a
    inverse_scale = 1.0 / scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * d_window_density_d_loc
        + d_far_share_d_loc * cumulative_hazard_b
        + (
            (cumulative_hazard_b * hazard_a - hazard_b) * far_share
            + (
                ((0.5 * mid * mid + gaussian_entropy - 0.5) * hazard_a - mid) * moment0_mid
                + (
                    ((0.5 * hazard_a + mid) * moment2_mid + 0.5 * half * moment3_mid) * half
                    + ((0.5 * mid + hazard_a) * mid + gaussian_entropy - 1.5) * moment1_mid
                )
                * half
            )
            * window_density
        )
        * side
        * inverse_scale
    ) * survival_a + (
        1.0 - cumulative_hazard_minus_a
    ) * side * hazard_minus_a * survival_minus_a * inverse_scale
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = (
        (
            (
                (
                    (
                        (2.0 * half * moment3_mid + 2.5 * mid * moment2_mid) * half
                        + (mid * mid + 2.0 * gaussian_entropy + a * hazard_a - 3.0) * moment1_mid
                    )
                    * mid
                    + (
                        (0.5 * a * hazard_a + gaussian_entropy - 1.5) * moment2_mid
                        + 0.5 * half * half * moment4_mid
                    )
                    * half
                )
                * half
                + ((0.5 * mid * mid + gaussian_entropy - 0.5) * a * hazard_a + 1.0 - mid * mid)
                * moment0_mid
            )
            * window_density
            + (a * cumulative_hazard_b * hazard_a - b * hazard_b) * far_share
        )
        * inverse_scale
        + (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * d_window_density_d_scale
        + d_far_share_d_scale * cumulative_hazard_b
    ) * survival_a + (
        1.0 - cumulative_hazard_minus_a
    ) * a * hazard_minus_a * survival_minus_a * inverse_scale
    return (value, d_loc, d_scale)


def _entropy_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    return (gaussian_entropy, d_loc, inverse_scale)


def _entropy_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    value = (
        (0.5 * a + excess1_a) * a + 0.5 * excess1_a * excess2_a + gaussian_entropy - 0.5
    ) * survival_a + cumulative_hazard_minus_a * survival_minus_a
    inverse_scale = 1.0 / scale
    d_loc = (
        (
            (
                (
                    (hazard_a - excess1_a) * a
                    + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                    - 1.0
                )
                * excess1_a
                + (0.5 * a * a + gaussian_entropy - 0.5) * hazard_a
                - a
            )
            * survival_a
            + (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_scale = (
        (
            (
                (
                    (hazard_a - excess1_a) * a
                    + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                    - 1.0
                )
                * excess1_a
                + (0.5 * a * a + gaussian_entropy - 0.5) * hazard_a
                - a
            )
            * survival_a
            + (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
        )
        * a
        + survival_a
    ) * inverse_scale
    return (value, d_loc, d_scale)


def _entropy_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(
        absolute(b), side * b_slip
    )
    span = (far - near) * side
    width = span / scale
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    value = (
        (0.5 * a + excess1_a) * a
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * far_share
        + 0.5 * excess1_a * excess2_a
        + gaussian_entropy
        - 0.5
    ) * survival_a + cumulative_hazard_minus_a * survival_minus_a
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_loc
        + (
            (
                (hazard_a - excess1_a) * a
                + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                - 1.0
            )
            * excess1_a
            + (0.5 * a * a + gaussian_entropy - 0.5) * hazard_a
            + (
                (
                    (excess1_b - hazard_a) * a
                    + (excess1_b - hazard_a) * width
                    + (0.5 * excess1_b - a - width - 0.5 * excess3_b - 0.5 * hazard_a) * excess2_b
                    + 1.0
                )
                * excess1_b
                + (
                    (-width - 0.5 * a) * a
                    + cumulative_hazard_b
                    + 0.5
                    - gaussian_entropy
                    - 0.5 * width * width
                )
                * hazard_a
                + a
                + width
                - hazard_b
            )
            * far_share
            - a
        )
        * side
        * inverse_scale
    ) * survival_a + (
        1.0 - cumulative_hazard_minus_a
    ) * side * hazard_minus_a * survival_minus_a * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = (
        (
            (
                width * width
                + (
                    ((0.5 * excess1_b - width - 0.5 * excess3_b) * excess2_b + excess1_b * width)
                    * b
                    + width
                )
                * excess1_b
                - b * hazard_b
                - 1.0
            )
            * far_share
            + (
                ((0.5 * excess3_a + a - 0.5 * excess1_a) * excess2_a - a * excess1_a - 1.0)
                * excess1_a
                + (2.0 * width + ((excess1_b - excess2_b) * b + 1.0) * excess1_b + a) * far_share
                + (
                    (0.5 * a + excess1_a) * a
                    + (
                        (-excess1_b - 0.5 * width) * width
                        + (-excess1_b - width - 0.5 * a) * a
                        + cumulative_hazard_b
                        + 0.5
                        - gaussian_entropy
                        - 0.5 * excess1_b * excess2_b
                    )
                    * far_share
                    + 0.5 * excess1_a * excess2_a
                    + gaussian_entropy
                    - 0.5
                )
                * hazard_a
                - a
            )
            * a
            + 1.0
        )
        * inverse_scale
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_scale
    ) * survival_a + (
        1.0 - cumulative_hazard_minus_a
    ) * a * hazard_minus_a * survival_minus_a * inverse_scale
    return (value, d_loc, d_scale)


def _entropy_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        cumulative_hazard_minus_a,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
    ) = tail_6(-a, -side * a_slip)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    value = (
        (excess1_minus_a - 0.5 * a) * a
        + cumulative_hazard_minus_a
        + 0.5
        - gaussian_entropy
        - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a + gaussian_entropy
    inverse_scale = 1.0 / scale
    d_loc = (
        (
            (
                (excess1_minus_a - hazard_minus_a) * a
                + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + (0.5 * a * a + gaussian_entropy + 0.5 - cumulative_hazard_minus_a) * hazard_minus_a
            + a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_scale = (
        (
            (
                (
                    (excess1_minus_a - hazard_minus_a) * a
                    + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                    * excess2_minus_a
                    - 1.0
                )
                * excess1_minus_a
                + (0.5 * a * a + gaussian_entropy + 0.5 - cumulative_hazard_minus_a)
                * hazard_minus_a
                + a
            )
            * a
            - 1.0
        )
        * survival_minus_a
        + 1.0
    ) * inverse_scale
    return (value, d_loc, d_scale)


def _entropy_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, cumulative_hazard_b, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(
        absolute(b), side * b_slip
    )
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        cumulative_hazard_minus_a,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
    ) = tail_6(-a, -side * a_slip)
    value = (
        (
            (-excess1_b - 0.5 * b) * b
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * survival_b
        + (
            (excess1_minus_a - 0.5 * a) * a
            + cumulative_hazard_minus_a
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_minus_a * excess2_minus_a
        )
        * survival_minus_a
        + gaussian_entropy
    )
    inverse_scale = 1.0 / scale
    d_loc = (
        (
            (
                (
                    (excess1_b - hazard_b) * b
                    + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                    + 1.0
                )
                * excess1_b
                + (cumulative_hazard_b - gaussian_entropy - 0.5 * b * b - 0.5) * hazard_b
                + b
            )
            * survival_b
            + (
                (
                    (excess1_minus_a - hazard_minus_a) * a
                    + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                    * excess2_minus_a
                    - 1.0
                )
                * excess1_minus_a
                + (0.5 * a * a + gaussian_entropy + 0.5 - cumulative_hazard_minus_a)
                * hazard_minus_a
                + a
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_scale = (
        (
            (
                (
                    (excess1_b - hazard_b) * b
                    + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                    + 1.0
                )
                * excess1_b
                + (cumulative_hazard_b - gaussian_entropy - 0.5 * b * b - 0.5) * hazard_b
                + b
            )
            * b
            - 1.0
        )
        * survival_b
        + (
            (
                (
                    (excess1_minus_a - hazard_minus_a) * a
                    + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                    * excess2_minus_a
                    - 1.0
                )
                * excess1_minus_a
                + (0.5 * a * a + gaussian_entropy + 0.5 - cumulative_hazard_minus_a)
                * hazard_minus_a
                + a
            )
            * a
            - 1.0
        )
        * survival_minus_a
        + 1.0
    ) * inverse_scale
    return (value, d_loc, d_scale)


def entropy_hessian(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """`entropy` and its derivatives.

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
        (pinned, _entropy_hessian_pinned),
        (narrow, _entropy_hessian_narrow),
        (unbounded, _entropy_hessian_unbounded),
        (open_tail, _entropy_hessian_open_tail),
        (in_tail, _entropy_hessian_tail),
        (open_centre, _entropy_hessian_open_centre),
        (None, _entropy_hessian_centre),
    )
    entropy_edge_value, d_entropy_edge_d_bound, d_entropy_edge_d_loc, d_entropy_edge_d_scale = (
        entropy_edge_gradient(lower, full_like(loc, -1.0), loc, scale)
    )
    (
        entropy_edge_value_2,
        d_entropy_edge_d_bound_2,
        d_entropy_edge_d_loc_2,
        d_entropy_edge_d_scale_2,
    ) = entropy_edge_gradient(upper, full_like(loc, 1.0), loc, scale)
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        -entropy_edge_value,
        entropy_edge_value_2,
        d2_loc_loc,
        d2_loc_scale,
        -d_entropy_edge_d_loc,
        d_entropy_edge_d_loc_2,
        d2_scale_scale,
        -d_entropy_edge_d_scale,
        d_entropy_edge_d_scale_2,
        -d_entropy_edge_d_bound,
        full_like(loc, 0.0),
        d_entropy_edge_d_bound_2,
    )


def _entropy_hessian_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = full_like(near, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _entropy_hessian_narrow(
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
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, *_ = tail_8(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, excess1_b, excess2_b, *_ = tail_8(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, excess1_minus_a, *_ = tail_8(
        -a, -side * a_slip
    )
    value = (
        (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * window_density
        + cumulative_hazard_b * far_share
    ) * survival_a + cumulative_hazard_minus_a * survival_minus_a
    inverse_scale = 1.0 / scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * d_window_density_d_loc
        + d_far_share_d_loc * cumulative_hazard_b
        + (
            (cumulative_hazard_b * hazard_a - hazard_b) * far_share
            + (
                ((0.5 * mid * mid + gaussian_entropy - 0.5) * hazard_a - mid) * moment0_mid
                + (
                    ((0.5 * hazard_a + mid) * moment2_mid + 0.5 * half * moment3_mid) * half
                    + ((0.5 * mid + hazard_a) * mid + gaussian_entropy - 1.5) * moment1_mid
                )
                * half
            )
            * window_density
        )
        * side
        * inverse_scale
    ) * survival_a + (
        1.0 - cumulative_hazard_minus_a
    ) * side * hazard_minus_a * survival_minus_a * inverse_scale
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = (
        (
            (
                (
                    (
                        (2.0 * half * moment3_mid + 2.5 * mid * moment2_mid) * half
                        + (mid * mid + 2.0 * gaussian_entropy + a * hazard_a - 3.0) * moment1_mid
                    )
                    * mid
                    + (
                        (0.5 * a * hazard_a + gaussian_entropy - 1.5) * moment2_mid
                        + 0.5 * half * half * moment4_mid
                    )
                    * half
                )
                * half
                + ((0.5 * mid * mid + gaussian_entropy - 0.5) * a * hazard_a + 1.0 - mid * mid)
                * moment0_mid
            )
            * window_density
            + (a * cumulative_hazard_b * hazard_a - b * hazard_b) * far_share
        )
        * inverse_scale
        + (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * d_window_density_d_scale
        + d_far_share_d_scale * cumulative_hazard_b
    ) * survival_a + (
        1.0 - cumulative_hazard_minus_a
    ) * a * hazard_minus_a * survival_minus_a * inverse_scale
    d2_window_density_d_loc_d_loc = (
        ((excess1_a - excess2_a) * window_density * inverse_scale - side * d_window_density_d_loc)
        * excess1_a
        + side * d_window_density_d_loc * half
    ) * inverse_scale
    d2_far_share_d_loc_d_loc = (
        ((excess2_b - excess1_b) * excess1_b + (excess1_a - excess2_a) * excess1_a)
        * far_share
        * inverse_scale
        + (excess1_b + width - excess1_a) * side * d_far_share_d_loc
    ) * inverse_scale
    d2_loc_loc = (
        (
            (
                (
                    ((hazard_a - excess1_a) * cumulative_hazard_b - 2.0 * hazard_b) * hazard_a
                    + excess1_b * hazard_b
                )
                * far_share
                + (
                    (
                        (
                            (
                                (0.5 * hazard_a + 2.0 * mid - 0.5 * excess1_a) * moment2_mid
                                + half * moment3_mid
                            )
                            * half
                            + (2.0 * gaussian_entropy + (hazard_a + mid - excess1_a) * mid - 3.0)
                            * moment1_mid
                        )
                        * half
                        + (
                            (0.5 - gaussian_entropy - 0.5 * mid * mid) * excess1_a
                            + (0.5 * mid * mid + gaussian_entropy - 0.5) * hazard_a
                            - 2.0 * mid
                        )
                        * moment0_mid
                    )
                    * hazard_a
                    + (
                        (
                            (mid * moment3_mid + 0.5 * half * moment4_mid) * half
                            + (0.5 * mid * mid + gaussian_entropy - 2.5) * moment2_mid
                        )
                        * half
                        - 2.0 * mid * moment1_mid
                    )
                    * half
                    + moment0_mid
                )
                * window_density
            )
            * inverse_scale
            + (
                (2.0 * cumulative_hazard_b * hazard_a - 2.0 * hazard_b) * d_far_share_d_loc
                + (
                    ((mid * mid + 2.0 * gaussian_entropy - 1.0) * hazard_a - 2.0 * mid)
                    * moment0_mid
                    + (
                        ((2.0 * mid + hazard_a) * moment2_mid + half * moment3_mid) * half
                        + (2.0 * gaussian_entropy + (2.0 * hazard_a + mid) * mid - 3.0)
                        * moment1_mid
                    )
                    * half
                )
                * d_window_density_d_loc
            )
            * side
        )
        * inverse_scale
        + (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * d2_window_density_d_loc_d_loc
        + d2_far_share_d_loc_d_loc * cumulative_hazard_b
    ) * survival_a + (
        (1.0 - cumulative_hazard_minus_a) * excess1_minus_a
        + (cumulative_hazard_minus_a - 2.0) * hazard_minus_a
    ) * hazard_minus_a * survival_minus_a * inverse_scale * inverse_scale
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
                    (
                        (2.0 * half * moment3_mid + 2.5 * mid * moment2_mid) * half
                        + (mid * mid + 2.0 * gaussian_entropy + a * hazard_a - 3.0) * moment1_mid
                    )
                    * mid
                    + (
                        (0.5 * a * hazard_a + gaussian_entropy - 1.5) * moment2_mid
                        + 0.5 * half * half * moment4_mid
                    )
                    * half
                )
                * half
                + ((0.5 * mid * mid + gaussian_entropy - 0.5) * a * hazard_a + 1.0 - mid * mid)
                * moment0_mid
            )
            * d_window_density_d_loc
            + (a * cumulative_hazard_b * hazard_a - b * hazard_b) * d_far_share_d_loc
            + (
                (
                    (
                        (b * excess1_b + 1.0) * hazard_b
                        + (
                            ((hazard_a - excess1_a) * a - 1.0) * cumulative_hazard_b
                            + (-a - b) * hazard_b
                        )
                        * hazard_a
                    )
                    * far_share
                    + (
                        (
                            2.0 * mid
                            + (
                                (
                                    (0.5 - gaussian_entropy - 0.5 * mid * mid) * excess1_a
                                    + (0.5 * mid * mid + gaussian_entropy - 0.5) * hazard_a
                                    - mid
                                )
                                * a
                                + 1.5
                                - gaussian_entropy
                                - 1.5 * mid * mid
                            )
                            * hazard_a
                        )
                        * moment0_mid
                        + (
                            (
                                (
                                    (
                                        (0.5 * hazard_a + 2.0 * mid) * moment4_mid
                                        + 0.5 * half * moment5_mid
                                    )
                                    * half
                                    + (
                                        (2.0 * hazard_a + 2.5 * mid) * mid
                                        + 0.5 * a * hazard_a
                                        + gaussian_entropy
                                        - 3.5
                                    )
                                    * moment3_mid
                                )
                                * half
                                + (
                                    (mid * mid + 2.0 * gaussian_entropy - 8.0) * mid
                                    + (
                                        2.5 * mid * mid
                                        + (0.5 * hazard_a + mid - 0.5 * excess1_a) * a
                                        + gaussian_entropy
                                        - 2.0
                                    )
                                    * hazard_a
                                )
                                * moment2_mid
                            )
                            * half
                            + (
                                (
                                    (gaussian_entropy - 1.5) * a
                                    + (
                                        mid * mid
                                        + 2.0 * gaussian_entropy
                                        + (0.5 * mid + hazard_a - excess1_a) * a
                                        - 4.0
                                    )
                                    * mid
                                )
                                * hazard_a
                                + 4.0
                                - 4.0 * mid * mid
                                - 2.0 * gaussian_entropy
                            )
                            * moment1_mid
                        )
                        * half
                    )
                    * window_density
                )
                * inverse_scale
                + (cumulative_hazard_b * hazard_a - hazard_b) * d_far_share_d_scale
                + (
                    ((0.5 * mid * mid + gaussian_entropy - 0.5) * hazard_a - mid) * moment0_mid
                    + (
                        ((0.5 * hazard_a + mid) * moment2_mid + 0.5 * half * moment3_mid) * half
                        + ((0.5 * mid + hazard_a) * mid + gaussian_entropy - 1.5) * moment1_mid
                    )
                    * half
                )
                * d_window_density_d_scale
            )
            * side
        )
        * inverse_scale
        + (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * d2_window_density_d_loc_d_scale
        + d2_far_share_d_loc_d_scale * cumulative_hazard_b
    ) * survival_a + (
        (
            (1.0 - cumulative_hazard_minus_a) * excess1_minus_a
            + (cumulative_hazard_minus_a - 2.0) * hazard_minus_a
        )
        * a
        + cumulative_hazard_minus_a
        - 1.0
    ) * side * hazard_minus_a * survival_minus_a * inverse_scale * inverse_scale
    d2_window_density_d_scale_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * d_window_density_d_scale
        + (((excess1_a - excess2_a) * a + 2.0) * a * excess1_a + 1.0 - 6.0 * half * quarter_point)
        * window_density
        * inverse_scale
    ) * inverse_scale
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
                (
                    (
                        (
                            (
                                (
                                    (0.5 * half * moment6_mid + 3.0 * mid * moment5_mid) * half
                                    + (6.5 * mid * mid + a * hazard_a + gaussian_entropy - 4.0)
                                    * moment4_mid
                                )
                                * half
                                + (
                                    4.0 * gaussian_entropy
                                    + 6.0 * mid * mid
                                    + 4.0 * a * hazard_a
                                    - 16.0
                                )
                                * mid
                                * moment3_mid
                            )
                            * half
                            + (
                                mid * mid * (2.0 * mid * mid + 4.0 * gaussian_entropy - 19.5)
                                + (
                                    2.0 * gaussian_entropy
                                    + 5.0 * mid * mid
                                    + (0.5 * hazard_a - 0.5 * excess1_a) * a
                                    - 4.0
                                )
                                * a
                                * hazard_a
                                + 6.5
                                - 3.0 * gaussian_entropy
                            )
                            * moment2_mid
                        )
                        * half
                        + (
                            (
                                2.0 * mid * mid
                                + 4.0 * gaussian_entropy
                                + (hazard_a - excess1_a) * a
                                - 8.0
                            )
                            * a
                            * hazard_a
                            + 13.0
                            - 7.0 * mid * mid
                            - 6.0 * gaussian_entropy
                        )
                        * mid
                        * moment1_mid
                    )
                    * half
                    + (
                        3.0 * mid * mid
                        + (
                            (
                                (0.5 - gaussian_entropy - 0.5 * mid * mid) * excess1_a
                                + (0.5 * mid * mid + gaussian_entropy - 0.5) * hazard_a
                            )
                            * a
                            + 3.0
                            - 3.0 * mid * mid
                            - 2.0 * gaussian_entropy
                        )
                        * a
                        * hazard_a
                        - 1.0
                    )
                    * moment0_mid
                )
                * window_density
                + (
                    (b * excess1_b + 2.0) * b * hazard_b
                    + (
                        ((hazard_a - excess1_a) * a - 2.0) * cumulative_hazard_b
                        - 2.0 * b * hazard_b
                    )
                    * a
                    * hazard_a
                )
                * far_share
            )
            * inverse_scale
            + (
                (
                    (
                        (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                        + (2.0 * gaussian_entropy + 5.0 * mid * mid + a * hazard_a - 3.0)
                        * moment2_mid
                    )
                    * half
                    + (2.0 * mid * mid + 4.0 * gaussian_entropy + 2.0 * a * hazard_a - 6.0)
                    * mid
                    * moment1_mid
                )
                * half
                + (
                    (mid * mid + 2.0 * gaussian_entropy - 1.0) * a * hazard_a
                    + 2.0
                    - 2.0 * mid * mid
                )
                * moment0_mid
            )
            * d_window_density_d_scale
            + (2.0 * a * cumulative_hazard_b * hazard_a - 2.0 * b * hazard_b) * d_far_share_d_scale
        )
        * inverse_scale
        + (
            (mid * moment1_mid + 0.5 * half * moment2_mid) * half
            + (0.5 * mid * mid + gaussian_entropy - 0.5) * moment0_mid
        )
        * d2_window_density_d_scale_d_scale
        + d2_far_share_d_scale_d_scale * cumulative_hazard_b
    ) * survival_a + (
        2.0 * cumulative_hazard_minus_a
        + (
            (1.0 - cumulative_hazard_minus_a) * excess1_minus_a
            + (cumulative_hazard_minus_a - 2.0) * hazard_minus_a
        )
        * a
        - 2.0
    ) * a * hazard_minus_a * survival_minus_a * inverse_scale * inverse_scale
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _entropy_hessian_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_scale_scale = -inverse_scale * inverse_scale
    return (gaussian_entropy, d_loc, inverse_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _entropy_hessian_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, excess1_minus_a, *_ = tail_8(
        -a, -side * a_slip
    )
    value = (
        (0.5 * a + excess1_a) * a + 0.5 * excess1_a * excess2_a + gaussian_entropy - 0.5
    ) * survival_a + cumulative_hazard_minus_a * survival_minus_a
    inverse_scale = 1.0 / scale
    d_loc = (
        (
            (
                (
                    (hazard_a - excess1_a) * a
                    + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                    - 1.0
                )
                * excess1_a
                + (0.5 * a * a + gaussian_entropy - 0.5) * hazard_a
                - a
            )
            * survival_a
            + (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_scale = (
        (
            (
                (
                    (hazard_a - excess1_a) * a
                    + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                    - 1.0
                )
                * excess1_a
                + (0.5 * a * a + gaussian_entropy - 0.5) * hazard_a
                - a
            )
            * survival_a
            + (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
        )
        * a
        + survival_a
    ) * inverse_scale
    d2_loc_loc = (
        (
            (
                ((0.5 * a * a + gaussian_entropy - 0.5) * hazard_a - 2.0 * a) * hazard_a
                + (
                    (2.0 * a * excess1_a + 2.0) * excess1_a
                    + ((hazard_a - 3.0 * excess1_a - 0.5 * a) * a - gaussian_entropy - 1.5)
                    * hazard_a
                    + (
                        (0.5 * excess4_a + a) * excess3_a
                        + (0.5 * hazard_a + 2.0 * a + excess3_a) * hazard_a
                        + (excess1_a - excess3_a - 3.0 * a - 1.5 * hazard_a - 0.5 * excess2_a)
                        * excess1_a
                        - 2.0
                    )
                    * excess2_a
                )
                * excess1_a
                + 1.0
            )
            * survival_a
            + (
                (1.0 - cumulative_hazard_minus_a) * excess1_minus_a
                + (cumulative_hazard_minus_a - 2.0) * hazard_minus_a
            )
            * hazard_minus_a
            * survival_minus_a
        )
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        (
            (
                ((0.5 * excess1_a - 0.5 * excess3_a - 0.5 * hazard_a) * excess2_a + 1.0) * excess1_a
                + (1.5 - gaussian_entropy) * hazard_a
                + (
                    ((0.5 * a * a + gaussian_entropy - 0.5) * hazard_a - 2.5 * a) * hazard_a
                    + (
                        (2.0 * a * excess1_a + 3.0) * excess1_a
                        + ((hazard_a - 3.0 * excess1_a - 0.5 * a) * a - gaussian_entropy - 2.5)
                        * hazard_a
                        + (
                            (0.5 * excess4_a + a) * excess3_a
                            + (0.5 * hazard_a + 2.0 * a + excess3_a) * hazard_a
                            + (excess1_a - excess3_a - 3.0 * a - 1.5 * hazard_a - 0.5 * excess2_a)
                            * excess1_a
                            - 3.0
                        )
                        * excess2_a
                    )
                    * excess1_a
                    + 2.0
                )
                * a
            )
            * survival_a
            + (
                (
                    (1.0 - cumulative_hazard_minus_a) * excess1_minus_a
                    + (cumulative_hazard_minus_a - 2.0) * hazard_minus_a
                )
                * a
                + cumulative_hazard_minus_a
                - 1.0
            )
            * hazard_minus_a
            * survival_minus_a
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (
                (
                    ((excess1_a - excess3_a - hazard_a) * excess2_a + 2.0) * excess1_a
                    + (3.0 - 2.0 * gaussian_entropy) * hazard_a
                    + (
                        ((0.5 * a * a + gaussian_entropy - 0.5) * hazard_a - 3.0 * a) * hazard_a
                        + (
                            (2.0 * a * excess1_a + 4.0) * excess1_a
                            + ((hazard_a - 3.0 * excess1_a - 0.5 * a) * a - gaussian_entropy - 3.5)
                            * hazard_a
                            + (
                                (0.5 * excess4_a + a) * excess3_a
                                + (0.5 * hazard_a + 2.0 * a + excess3_a) * hazard_a
                                + (
                                    excess1_a
                                    - excess3_a
                                    - 3.0 * a
                                    - 1.5 * hazard_a
                                    - 0.5 * excess2_a
                                )
                                * excess1_a
                                - 4.0
                            )
                            * excess2_a
                        )
                        * excess1_a
                        + 3.0
                    )
                    * a
                )
                * survival_a
                + (
                    2.0 * cumulative_hazard_minus_a
                    + (
                        (1.0 - cumulative_hazard_minus_a) * excess1_minus_a
                        + (cumulative_hazard_minus_a - 2.0) * hazard_minus_a
                    )
                    * a
                    - 2.0
                )
                * hazard_minus_a
                * survival_minus_a
            )
            * a
            - survival_a
        )
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _entropy_hessian_tail(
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
    _, cumulative_hazard_b, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, _ = tail_8(
        absolute(b), side * b_slip
    )
    span = (far - near) * side
    width = span / scale
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, excess1_minus_a, *_ = tail_8(
        -a, -side * a_slip
    )
    value = (
        (0.5 * a + excess1_a) * a
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * far_share
        + 0.5 * excess1_a * excess2_a
        + gaussian_entropy
        - 0.5
    ) * survival_a + cumulative_hazard_minus_a * survival_minus_a
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_loc
        + (
            (
                (hazard_a - excess1_a) * a
                + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                - 1.0
            )
            * excess1_a
            + (0.5 * a * a + gaussian_entropy - 0.5) * hazard_a
            + (
                (
                    (excess1_b - hazard_a) * a
                    + (excess1_b - hazard_a) * width
                    + (0.5 * excess1_b - a - width - 0.5 * excess3_b - 0.5 * hazard_a) * excess2_b
                    + 1.0
                )
                * excess1_b
                + (
                    (-width - 0.5 * a) * a
                    + cumulative_hazard_b
                    + 0.5
                    - gaussian_entropy
                    - 0.5 * width * width
                )
                * hazard_a
                + a
                + width
                - hazard_b
            )
            * far_share
            - a
        )
        * side
        * inverse_scale
    ) * survival_a + (
        1.0 - cumulative_hazard_minus_a
    ) * side * hazard_minus_a * survival_minus_a * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = (
        (
            (
                width * width
                + (
                    ((0.5 * excess1_b - width - 0.5 * excess3_b) * excess2_b + excess1_b * width)
                    * b
                    + width
                )
                * excess1_b
                - b * hazard_b
                - 1.0
            )
            * far_share
            + (
                ((0.5 * excess3_a + a - 0.5 * excess1_a) * excess2_a - a * excess1_a - 1.0)
                * excess1_a
                + (2.0 * width + ((excess1_b - excess2_b) * b + 1.0) * excess1_b + a) * far_share
                + (
                    (0.5 * a + excess1_a) * a
                    + (
                        (-excess1_b - 0.5 * width) * width
                        + (-excess1_b - width - 0.5 * a) * a
                        + cumulative_hazard_b
                        + 0.5
                        - gaussian_entropy
                        - 0.5 * excess1_b * excess2_b
                    )
                    * far_share
                    + 0.5 * excess1_a * excess2_a
                    + gaussian_entropy
                    - 0.5
                )
                * hazard_a
                - a
            )
            * a
            + 1.0
        )
        * inverse_scale
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_scale
    ) * survival_a + (
        1.0 - cumulative_hazard_minus_a
    ) * a * hazard_minus_a * survival_minus_a * inverse_scale
    d2_far_share_d_loc_d_loc = (
        ((excess2_b - excess1_b) * excess1_b + (excess1_a - excess2_a) * excess1_a)
        * far_share
        * inverse_scale
        + (excess1_b + width - excess1_a) * side * d_far_share_d_loc
    ) * inverse_scale
    d2_loc_loc = (
        (
            (
                ((0.5 * a * a + gaussian_entropy - 0.5) * hazard_a - 2.0 * a) * hazard_a
                + (
                    (
                        ((-2.0 * a - 2.0 * width) * excess1_b - 2.0) * excess1_b
                        + (
                            (-a - width - 0.5 * excess4_b) * excess3_b
                            + (0.5 * excess2_b + 3.0 * a + 3.0 * width + excess3_b - excess1_b)
                            * excess1_b
                            + 2.0
                        )
                        * excess2_b
                        + hazard_b
                    )
                    * excess1_b
                    + (
                        2.0 * a
                        + 2.0 * width
                        + (
                            (2.0 * excess1_b + excess1_a - hazard_a) * a
                            + (2.0 * excess1_b + excess1_a - hazard_a) * width
                            + (
                                0.5 * excess1_a
                                + excess1_b
                                - excess3_b
                                - 2.0 * a
                                - 2.0 * width
                                - 0.5 * hazard_a
                            )
                            * excess2_b
                            + 2.0
                        )
                        * excess1_b
                        + (
                            (-width - 0.5 * a) * a
                            + cumulative_hazard_b
                            + 0.5
                            - gaussian_entropy
                            - 0.5 * width * width
                        )
                        * hazard_a
                        + (
                            0.5 * width * width
                            + (0.5 * a + width) * a
                            + gaussian_entropy
                            - cumulative_hazard_b
                            - 0.5
                        )
                        * excess1_a
                        - 2.0 * hazard_b
                    )
                    * hazard_a
                    - 1.0
                )
                * far_share
                + (
                    (2.0 * a * excess1_a + 2.0) * excess1_a
                    + ((hazard_a - 3.0 * excess1_a - 0.5 * a) * a - gaussian_entropy - 1.5)
                    * hazard_a
                    + (
                        (0.5 * excess4_a + a) * excess3_a
                        + (0.5 * hazard_a + 2.0 * a + excess3_a) * hazard_a
                        + (excess1_a - excess3_a - 3.0 * a - 1.5 * hazard_a - 0.5 * excess2_a)
                        * excess1_a
                        - 2.0
                    )
                    * excess2_a
                )
                * excess1_a
                + 1.0
            )
            * inverse_scale
            + (
                2.0 * a
                + 2.0 * width
                + (
                    (2.0 * excess1_b - 2.0 * hazard_a) * a
                    + (2.0 * excess1_b - 2.0 * hazard_a) * width
                    + (excess1_b - excess3_b - hazard_a - 2.0 * a - 2.0 * width) * excess2_b
                    + 2.0
                )
                * excess1_b
                + (
                    2.0 * cumulative_hazard_b
                    + (-a - 2.0 * width) * a
                    + 1.0
                    - width * width
                    - 2.0 * gaussian_entropy
                )
                * hazard_a
                - 2.0 * hazard_b
            )
            * side
            * d_far_share_d_loc
        )
        * inverse_scale
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * d2_far_share_d_loc_d_loc
    ) * survival_a + (
        (1.0 - cumulative_hazard_minus_a) * excess1_minus_a
        + (cumulative_hazard_minus_a - 2.0) * hazard_minus_a
    ) * hazard_minus_a * survival_minus_a * inverse_scale * inverse_scale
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
                    ((0.5 * excess1_a - 0.5 * excess3_a - 0.5 * hazard_a) * excess2_a + 1.0)
                    * excess1_a
                    + (1.5 - gaussian_entropy) * hazard_a
                    + (
                        ((0.5 * a * a + gaussian_entropy - 0.5) * hazard_a - 2.5 * a) * hazard_a
                        + (
                            (2.0 * a * excess1_a + 3.0) * excess1_a
                            + ((hazard_a - 3.0 * excess1_a - 0.5 * a) * a - gaussian_entropy - 2.5)
                            * hazard_a
                            + (
                                (0.5 * excess4_a + a) * excess3_a
                                + (0.5 * hazard_a + 2.0 * a + excess3_a) * hazard_a
                                + (
                                    excess1_a
                                    - excess3_a
                                    - 3.0 * a
                                    - 1.5 * hazard_a
                                    - 0.5 * excess2_a
                                )
                                * excess1_a
                                - 3.0
                            )
                            * excess2_a
                        )
                        * excess1_a
                        + 2.0
                    )
                    * a
                    + (
                        (
                            (2.0 * hazard_a - 2.0 * excess1_b) * width
                            + (((hazard_a - 2.0 * excess1_b) * width - 1.0) * excess1_b + hazard_b)
                            * b
                            + (
                                (-2.0 * b * excess1_b - 2.0) * excess1_b
                                + (
                                    (excess1_a + excess1_b - hazard_a) * a
                                    + (excess1_a + excess1_b - hazard_a) * width
                                    + b * excess1_b
                                    + 3.0
                                )
                                * hazard_a
                            )
                            * a
                            + (
                                0.5 * excess3_b
                                + 2.0 * a
                                + 2.0 * width
                                + (
                                    (
                                        0.5 * excess1_a
                                        + 0.5 * excess1_b
                                        - a
                                        - width
                                        - 0.5 * excess3_b
                                        - 0.5 * hazard_a
                                    )
                                    * a
                                    + 0.5
                                )
                                * hazard_a
                                + (
                                    (-a - width) * hazard_a
                                    + (-a - width - 0.5 * excess4_b - 0.5 * hazard_a) * excess3_b
                                    + (
                                        0.5 * excess2_b
                                        + 0.5 * hazard_a
                                        + 3.0 * a
                                        + 3.0 * width
                                        + excess3_b
                                        - excess1_b
                                    )
                                    * excess1_b
                                    + 1.0
                                )
                                * b
                                - 0.5 * excess1_b
                            )
                            * excess2_b
                            - 1.0
                        )
                        * excess1_b
                        + (
                            1.5 * width * width
                            + (
                                4.0 * width
                                + 2.5 * a
                                + (
                                    (-width - 0.5 * a) * a
                                    + cumulative_hazard_b
                                    + 0.5
                                    - gaussian_entropy
                                    - 0.5 * width * width
                                )
                                * hazard_a
                                + (
                                    0.5 * width * width
                                    + (0.5 * a + width) * a
                                    + gaussian_entropy
                                    - cumulative_hazard_b
                                    - 0.5
                                )
                                * excess1_a
                                - hazard_b
                            )
                            * a
                            + gaussian_entropy
                            - cumulative_hazard_b
                            - b * hazard_b
                            - 1.5
                        )
                        * hazard_a
                        + hazard_b
                        - 2.0 * a
                        - 2.0 * width
                    )
                    * far_share
                )
                * inverse_scale
                + (
                    (
                        (excess1_b - hazard_a) * a
                        + (excess1_b - hazard_a) * width
                        + (0.5 * excess1_b - a - width - 0.5 * excess3_b - 0.5 * hazard_a)
                        * excess2_b
                        + 1.0
                    )
                    * excess1_b
                    + (
                        (-width - 0.5 * a) * a
                        + cumulative_hazard_b
                        + 0.5
                        - gaussian_entropy
                        - 0.5 * width * width
                    )
                    * hazard_a
                    + a
                    + width
                    - hazard_b
                )
                * d_far_share_d_scale
            )
            * side
            + (
                width * width
                + (
                    ((0.5 * excess1_b - width - 0.5 * excess3_b) * excess2_b + excess1_b * width)
                    * b
                    + width
                )
                * excess1_b
                + (
                    2.0 * width
                    + ((excess1_b - excess2_b) * b + 1.0) * excess1_b
                    + (
                        (-excess1_b - 0.5 * width) * width
                        + (-excess1_b - width - 0.5 * a) * a
                        + cumulative_hazard_b
                        + 0.5
                        - gaussian_entropy
                        - 0.5 * excess1_b * excess2_b
                    )
                    * hazard_a
                    + a
                )
                * a
                - b * hazard_b
                - 1.0
            )
            * d_far_share_d_loc
        )
        * inverse_scale
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * d2_far_share_d_loc_d_scale
    ) * survival_a + (
        (
            (1.0 - cumulative_hazard_minus_a) * excess1_minus_a
            + (cumulative_hazard_minus_a - 2.0) * hazard_minus_a
        )
        * a
        + cumulative_hazard_minus_a
        - 1.0
    ) * side * hazard_minus_a * survival_minus_a * inverse_scale * inverse_scale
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
                (
                    (
                        (
                            (hazard_b - 2.0 * excess1_b * excess1_b * width) * b
                            + (
                                4.0 * width
                                + (
                                    (-width - 0.5 * excess4_b) * excess3_b
                                    + (0.5 * excess2_b + 3.0 * width + excess3_b - excess1_b)
                                    * excess1_b
                                )
                                * b
                                + excess3_b
                                - excess1_b
                            )
                            * excess2_b
                            - 4.0 * excess1_b * width
                        )
                        * b
                        - 2.0 * width
                    )
                    * excess1_b
                    + 2.0 * b * hazard_b
                    + 1.0
                    - 3.0 * width * width
                )
                * far_share
                + (
                    3.0 * a
                    + (
                        (
                            (
                                (0.5 * excess4_a + a) * excess3_a
                                + (excess1_a - excess3_a - 3.0 * a - 0.5 * excess2_a) * excess1_a
                                - 4.0
                            )
                            * a
                            + excess1_a
                            - excess3_a
                        )
                        * excess2_a
                        + (2.0 * a * excess1_a + 4.0) * a * excess1_a
                        + 2.0
                    )
                    * excess1_a
                    + (
                        (
                            (
                                ((3.0 * excess2_b - 2.0 * excess1_b) * b - 4.0) * excess1_b
                                + (4.0 - b * excess3_b) * excess2_b
                            )
                            * b
                            - 2.0
                        )
                        * excess1_b
                        - 6.0 * width
                        - 3.0 * a
                    )
                    * far_share
                    + (
                        (
                            (0.5 * a * a + gaussian_entropy - 0.5) * hazard_a
                            + (
                                (0.5 * hazard_a + excess3_a - 1.5 * excess1_a) * excess2_a
                                + (2.0 * excess2_a + hazard_a - 3.0 * excess1_a - 0.5 * a) * a
                                - gaussian_entropy
                                - 3.5
                            )
                            * excess1_a
                            + (
                                3.0 * a
                                + 6.0 * width
                                + ((2.0 * excess1_b - 2.0 * excess2_b) * b + 4.0) * excess1_b
                                + (
                                    (-excess1_b - 0.5 * width) * width
                                    + (-excess1_b - width - 0.5 * a) * a
                                    + cumulative_hazard_b
                                    + 0.5
                                    - gaussian_entropy
                                    - 0.5 * excess1_b * excess2_b
                                )
                                * hazard_a
                                + (
                                    (0.5 * width + excess1_b) * width
                                    + (0.5 * a + excess1_b + width) * a
                                    + 0.5 * excess1_b * excess2_b
                                    + gaussian_entropy
                                    - cumulative_hazard_b
                                    - 0.5
                                )
                                * excess1_a
                            )
                            * far_share
                            - 3.0 * a
                        )
                        * a
                        + (
                            2.0 * gaussian_entropy
                            + 3.0 * width * width
                            + (
                                4.0 * width
                                + (
                                    (excess1_b - excess3_b - 2.0 * width) * excess2_b
                                    + 2.0 * excess1_b * width
                                )
                                * b
                                + excess2_b
                            )
                            * excess1_b
                            - 2.0 * cumulative_hazard_b
                            - 2.0 * b * hazard_b
                            - 3.0
                        )
                        * far_share
                        + 3.0
                        - 2.0 * gaussian_entropy
                        - excess1_a * excess2_a
                    )
                    * hazard_a
                )
                * a
                - 1.0
            )
            * inverse_scale
            + (
                (
                    ((excess1_b - excess3_b - 2.0 * width) * excess2_b + 2.0 * excess1_b * width)
                    * excess1_b
                    - 2.0 * hazard_b
                )
                * b
                + (2.0 * excess1_b + 2.0 * width) * width
                + (
                    2.0 * a
                    + 4.0 * width
                    + ((2.0 * excess1_b - 2.0 * excess2_b) * b + 2.0) * excess1_b
                    + (
                        2.0 * cumulative_hazard_b
                        + (-width - 2.0 * excess1_b) * width
                        + (-a - 2.0 * excess1_b - 2.0 * width) * a
                        + 1.0
                        - 2.0 * gaussian_entropy
                        - excess1_b * excess2_b
                    )
                    * hazard_a
                )
                * a
                - 2.0
            )
            * d_far_share_d_scale
        )
        * inverse_scale
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * d2_far_share_d_scale_d_scale
    ) * survival_a + (
        2.0 * cumulative_hazard_minus_a
        + (
            (1.0 - cumulative_hazard_minus_a) * excess1_minus_a
            + (cumulative_hazard_minus_a - 2.0) * hazard_minus_a
        )
        * a
        - 2.0
    ) * a * hazard_minus_a * survival_minus_a * inverse_scale * inverse_scale
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _entropy_hessian_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        cumulative_hazard_minus_a,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
        excess4_minus_a,
        _,
    ) = tail_8(-a, -side * a_slip)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    value = (
        (excess1_minus_a - 0.5 * a) * a
        + cumulative_hazard_minus_a
        + 0.5
        - gaussian_entropy
        - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a + gaussian_entropy
    inverse_scale = 1.0 / scale
    d_loc = (
        (
            (
                (excess1_minus_a - hazard_minus_a) * a
                + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + (0.5 * a * a + gaussian_entropy + 0.5 - cumulative_hazard_minus_a) * hazard_minus_a
            + a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_scale = (
        (
            (
                (
                    (excess1_minus_a - hazard_minus_a) * a
                    + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                    * excess2_minus_a
                    - 1.0
                )
                * excess1_minus_a
                + (0.5 * a * a + gaussian_entropy + 0.5 - cumulative_hazard_minus_a)
                * hazard_minus_a
                + a
            )
            * a
            - 1.0
        )
        * survival_minus_a
        + 1.0
    ) * inverse_scale
    d2_loc_loc = (
        (
            (
                (cumulative_hazard_minus_a - gaussian_entropy - 0.5 * a * a - 1.5) * hazard_minus_a
                - 2.0 * a
            )
            * hazard_minus_a
            + (
                (2.0 * a * excess1_minus_a - 2.0) * excess1_minus_a
                + (
                    (a - 0.5 * excess4_minus_a) * excess3_minus_a
                    + (2.0 * a - excess3_minus_a - 0.5 * hazard_minus_a) * hazard_minus_a
                    + (
                        0.5 * excess2_minus_a
                        + 1.5 * hazard_minus_a
                        + excess3_minus_a
                        - excess1_minus_a
                        - 3.0 * a
                    )
                    * excess1_minus_a
                    + 2.0
                )
                * excess2_minus_a
                + (
                    (0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a
                    + gaussian_entropy
                    + 2.5
                    - cumulative_hazard_minus_a
                )
                * hazard_minus_a
            )
            * excess1_minus_a
            - 1.0
        )
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        (
            ((0.5 * excess1_minus_a - 0.5 * excess3_minus_a) * excess2_minus_a + 1.0)
            * excess1_minus_a
            + (
                (
                    (cumulative_hazard_minus_a - gaussian_entropy - 0.5 * a * a - 1.5)
                    * hazard_minus_a
                    - 2.5 * a
                )
                * hazard_minus_a
                + (
                    (2.0 * a * excess1_minus_a - 3.0) * excess1_minus_a
                    + (
                        (a - 0.5 * excess4_minus_a) * excess3_minus_a
                        + (2.0 * a - excess3_minus_a - 0.5 * hazard_minus_a) * hazard_minus_a
                        + (
                            0.5 * excess2_minus_a
                            + 1.5 * hazard_minus_a
                            + excess3_minus_a
                            - excess1_minus_a
                            - 3.0 * a
                        )
                        * excess1_minus_a
                        + 3.0
                    )
                    * excess2_minus_a
                    + (
                        (0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a
                        + gaussian_entropy
                        + 3.5
                        - cumulative_hazard_minus_a
                    )
                    * hazard_minus_a
                )
                * excess1_minus_a
                - 2.0
            )
            * a
            + (
                cumulative_hazard_minus_a
                + 0.5
                - gaussian_entropy
                - 0.5 * excess1_minus_a * excess2_minus_a
            )
            * hazard_minus_a
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (
                (
                    ((excess1_minus_a - excess3_minus_a - hazard_minus_a) * excess2_minus_a + 2.0)
                    * excess1_minus_a
                    + (2.0 * cumulative_hazard_minus_a + 1.0 - 2.0 * gaussian_entropy)
                    * hazard_minus_a
                    + (
                        (
                            (cumulative_hazard_minus_a - gaussian_entropy - 0.5 * a * a - 1.5)
                            * hazard_minus_a
                            - 3.0 * a
                        )
                        * hazard_minus_a
                        + (
                            (2.0 * a * excess1_minus_a - 4.0) * excess1_minus_a
                            + (
                                (a - 0.5 * excess4_minus_a) * excess3_minus_a
                                + (2.0 * a - excess3_minus_a - 0.5 * hazard_minus_a)
                                * hazard_minus_a
                                + (
                                    0.5 * excess2_minus_a
                                    + 1.5 * hazard_minus_a
                                    + excess3_minus_a
                                    - excess1_minus_a
                                    - 3.0 * a
                                )
                                * excess1_minus_a
                                + 4.0
                            )
                            * excess2_minus_a
                            + (
                                (0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a
                                + gaussian_entropy
                                + 4.5
                                - cumulative_hazard_minus_a
                            )
                            * hazard_minus_a
                        )
                        * excess1_minus_a
                        - 3.0
                    )
                    * a
                )
                * a
                + 1.0
            )
            * survival_minus_a
            - 1.0
        )
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _entropy_hessian_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, cumulative_hazard_b, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, _ = (
        tail_8(absolute(b), side * b_slip)
    )
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        cumulative_hazard_minus_a,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
        excess4_minus_a,
        _,
    ) = tail_8(-a, -side * a_slip)
    value = (
        (
            (-excess1_b - 0.5 * b) * b
            + cumulative_hazard_b
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_b * excess2_b
        )
        * survival_b
        + (
            (excess1_minus_a - 0.5 * a) * a
            + cumulative_hazard_minus_a
            + 0.5
            - gaussian_entropy
            - 0.5 * excess1_minus_a * excess2_minus_a
        )
        * survival_minus_a
        + gaussian_entropy
    )
    inverse_scale = 1.0 / scale
    d_loc = (
        (
            (
                (
                    (excess1_b - hazard_b) * b
                    + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                    + 1.0
                )
                * excess1_b
                + (cumulative_hazard_b - gaussian_entropy - 0.5 * b * b - 0.5) * hazard_b
                + b
            )
            * survival_b
            + (
                (
                    (excess1_minus_a - hazard_minus_a) * a
                    + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                    * excess2_minus_a
                    - 1.0
                )
                * excess1_minus_a
                + (0.5 * a * a + gaussian_entropy + 0.5 - cumulative_hazard_minus_a)
                * hazard_minus_a
                + a
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_scale = (
        (
            (
                (
                    (excess1_b - hazard_b) * b
                    + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                    + 1.0
                )
                * excess1_b
                + (cumulative_hazard_b - gaussian_entropy - 0.5 * b * b - 0.5) * hazard_b
                + b
            )
            * b
            - 1.0
        )
        * survival_b
        + (
            (
                (
                    (excess1_minus_a - hazard_minus_a) * a
                    + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                    * excess2_minus_a
                    - 1.0
                )
                * excess1_minus_a
                + (0.5 * a * a + gaussian_entropy + 0.5 - cumulative_hazard_minus_a)
                * hazard_minus_a
                + a
            )
            * a
            - 1.0
        )
        * survival_minus_a
        + 1.0
    ) * inverse_scale
    d2_loc_loc = (
        (
            (
                (
                    (cumulative_hazard_minus_a - gaussian_entropy - 0.5 * a * a - 1.5)
                    * hazard_minus_a
                    - 2.0 * a
                )
                * hazard_minus_a
                + (
                    (2.0 * a * excess1_minus_a - 2.0) * excess1_minus_a
                    + (
                        (a - 0.5 * excess4_minus_a) * excess3_minus_a
                        + (2.0 * a - excess3_minus_a - 0.5 * hazard_minus_a) * hazard_minus_a
                        + (
                            0.5 * excess2_minus_a
                            + 1.5 * hazard_minus_a
                            + excess3_minus_a
                            - excess1_minus_a
                            - 3.0 * a
                        )
                        * excess1_minus_a
                        + 2.0
                    )
                    * excess2_minus_a
                    + (
                        (0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a
                        + gaussian_entropy
                        + 2.5
                        - cumulative_hazard_minus_a
                    )
                    * hazard_minus_a
                )
                * excess1_minus_a
                - 1.0
            )
            * survival_minus_a
            + (
                (2.0 * b + (cumulative_hazard_b - gaussian_entropy - 0.5 * b * b - 1.5) * hazard_b)
                * hazard_b
                + (
                    (-2.0 * b * excess1_b - 2.0) * excess1_b
                    + (
                        (-b - 0.5 * excess4_b) * excess3_b
                        + (-excess3_b - 2.0 * b - 0.5 * hazard_b) * hazard_b
                        + (0.5 * excess2_b + 3.0 * b + 1.5 * hazard_b + excess3_b - excess1_b)
                        * excess1_b
                        + 2.0
                    )
                    * excess2_b
                    + (
                        (0.5 * b + 3.0 * excess1_b - hazard_b) * b
                        + gaussian_entropy
                        + 2.5
                        - cumulative_hazard_b
                    )
                    * hazard_b
                )
                * excess1_b
                - 1.0
            )
            * survival_b
        )
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        (
            (
                ((0.5 * excess1_minus_a - 0.5 * excess3_minus_a) * excess2_minus_a + 1.0)
                * excess1_minus_a
                + (
                    (
                        (cumulative_hazard_minus_a - gaussian_entropy - 0.5 * a * a - 1.5)
                        * hazard_minus_a
                        - 2.5 * a
                    )
                    * hazard_minus_a
                    + (
                        (2.0 * a * excess1_minus_a - 3.0) * excess1_minus_a
                        + (
                            (a - 0.5 * excess4_minus_a) * excess3_minus_a
                            + (2.0 * a - excess3_minus_a - 0.5 * hazard_minus_a) * hazard_minus_a
                            + (
                                0.5 * excess2_minus_a
                                + 1.5 * hazard_minus_a
                                + excess3_minus_a
                                - excess1_minus_a
                                - 3.0 * a
                            )
                            * excess1_minus_a
                            + 3.0
                        )
                        * excess2_minus_a
                        + (
                            (0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a
                            + gaussian_entropy
                            + 3.5
                            - cumulative_hazard_minus_a
                        )
                        * hazard_minus_a
                    )
                    * excess1_minus_a
                    - 2.0
                )
                * a
                + (
                    cumulative_hazard_minus_a
                    + 0.5
                    - gaussian_entropy
                    - 0.5 * excess1_minus_a * excess2_minus_a
                )
                * hazard_minus_a
            )
            * survival_minus_a
            + (
                ((0.5 * excess3_b + 0.5 * hazard_b - 0.5 * excess1_b) * excess2_b - 1.0) * excess1_b
                + (
                    (
                        2.5 * b
                        + (cumulative_hazard_b - gaussian_entropy - 0.5 * b * b - 1.5) * hazard_b
                    )
                    * hazard_b
                    + (
                        (-2.0 * b * excess1_b - 3.0) * excess1_b
                        + (
                            (-b - 0.5 * excess4_b) * excess3_b
                            + (-excess3_b - 2.0 * b - 0.5 * hazard_b) * hazard_b
                            + (0.5 * excess2_b + 3.0 * b + 1.5 * hazard_b + excess3_b - excess1_b)
                            * excess1_b
                            + 3.0
                        )
                        * excess2_b
                        + (
                            (0.5 * b + 3.0 * excess1_b - hazard_b) * b
                            + gaussian_entropy
                            + 3.5
                            - cumulative_hazard_b
                        )
                        * hazard_b
                    )
                    * excess1_b
                    - 2.0
                )
                * b
                + (gaussian_entropy - cumulative_hazard_b - 0.5) * hazard_b
            )
            * survival_b
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (
                (
                    ((excess3_b - excess1_b) * excess2_b - 2.0) * excess1_b
                    + (
                        (
                            3.0 * b
                            + (cumulative_hazard_b - gaussian_entropy - 0.5 * b * b - 1.5)
                            * hazard_b
                        )
                        * hazard_b
                        + (
                            (-2.0 * b * excess1_b - 4.0) * excess1_b
                            + (
                                (-b - 0.5 * excess4_b) * excess3_b
                                + (-excess3_b - 2.0 * b - 0.5 * hazard_b) * hazard_b
                                + (
                                    0.5 * excess2_b
                                    + 3.0 * b
                                    + 1.5 * hazard_b
                                    + excess3_b
                                    - excess1_b
                                )
                                * excess1_b
                                + 4.0
                            )
                            * excess2_b
                            + (
                                (0.5 * b + 3.0 * excess1_b - hazard_b) * b
                                + gaussian_entropy
                                + 4.5
                                - cumulative_hazard_b
                            )
                            * hazard_b
                        )
                        * excess1_b
                        - 3.0
                    )
                    * b
                    + (
                        2.0 * gaussian_entropy
                        + excess1_b * excess2_b
                        - 2.0 * cumulative_hazard_b
                        - 1.0
                    )
                    * hazard_b
                )
                * b
                + 1.0
            )
            * survival_b
            + (
                (
                    ((excess1_minus_a - excess3_minus_a - hazard_minus_a) * excess2_minus_a + 2.0)
                    * excess1_minus_a
                    + (2.0 * cumulative_hazard_minus_a + 1.0 - 2.0 * gaussian_entropy)
                    * hazard_minus_a
                    + (
                        (
                            (cumulative_hazard_minus_a - gaussian_entropy - 0.5 * a * a - 1.5)
                            * hazard_minus_a
                            - 3.0 * a
                        )
                        * hazard_minus_a
                        + (
                            (2.0 * a * excess1_minus_a - 4.0) * excess1_minus_a
                            + (
                                (a - 0.5 * excess4_minus_a) * excess3_minus_a
                                + (2.0 * a - excess3_minus_a - 0.5 * hazard_minus_a)
                                * hazard_minus_a
                                + (
                                    0.5 * excess2_minus_a
                                    + 1.5 * hazard_minus_a
                                    + excess3_minus_a
                                    - excess1_minus_a
                                    - 3.0 * a
                                )
                                * excess1_minus_a
                                + 4.0
                            )
                            * excess2_minus_a
                            + (
                                (0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a
                                + gaussian_entropy
                                + 4.5
                                - cumulative_hazard_minus_a
                            )
                            * hazard_minus_a
                        )
                        * excess1_minus_a
                        - 3.0
                    )
                    * a
                )
                * a
                + 1.0
            )
            * survival_minus_a
            - 1.0
        )
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def entropy_base(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The interior mass times the entropy of the latent Gaussian."""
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
        (pinned, _entropy_base_pinned),
        (narrow, _entropy_base_narrow),
        (unbounded, _entropy_base_unbounded),
        (open_tail, _entropy_base_open_tail),
        (in_tail, _entropy_base_tail),
        (open_centre, _entropy_base_open_centre),
        (None, _entropy_base_centre),
    )
    return where(valid, value, nan)


def _entropy_base_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    value = full_like(near, 0.0)
    return (value,)


def _entropy_base_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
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
    value = gaussian_entropy * moment0_mid * survival_a * window_density
    return (value,)


def _entropy_base_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    return (gaussian_entropy,)


def _entropy_base_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, *_ = tail_4(a, side * a_slip)
    value = gaussian_entropy * survival_a
    return (value,)


def _entropy_base_tail(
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
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    value = (1.0 - far_share) * gaussian_entropy * survival_a
    return (value,)


def _entropy_base_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, *_ = tail_4(-a, -side * a_slip)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    value = (1.0 - survival_minus_a) * gaussian_entropy
    return (value,)


def _entropy_base_centre(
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
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    value = (1.0 - survival_b - survival_minus_a) * gaussian_entropy
    return (value,)


def entropy_base_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`entropy_base` and its derivatives.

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
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _entropy_base_gradient_pinned),
        (narrow, _entropy_base_gradient_narrow),
        (unbounded, _entropy_base_gradient_unbounded),
        (open_tail, _entropy_base_gradient_open_tail),
        (in_tail, _entropy_base_gradient_tail),
        (open_centre, _entropy_base_gradient_open_centre),
        (None, _entropy_base_gradient_centre),
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
    )


def _entropy_base_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_base_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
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
    value = gaussian_entropy * moment0_mid * survival_a * window_density
    inverse_scale = 1.0 / scale
    d_rise_d_near = (0.5 * quarter_point - 0.75 * half) * side * rise * inverse_scale
    d_window_density_d_near = (
        d_rise_d_near * width - side * rise * inverse_scale
    ) * hazard_a + side * excess1_a * window_density * inverse_scale
    d_near = (
        (
            d_window_density_d_near * moment0_mid
            + (
                (0.5 * moment2_mid - 0.5 * moment1_mid) * half
                + 0.5 * mid * moment1_mid
                - hazard_a * moment0_mid
            )
            * side
            * window_density
            * inverse_scale
        )
        * gaussian_entropy
        * survival_a
    )
    d_rise_d_far = (-0.5 * quarter_point - 0.25 * half) * side * rise * inverse_scale
    d_window_density_d_far = (d_rise_d_far * width + side * rise * inverse_scale) * hazard_a
    d_far = (
        (
            d_window_density_d_far * moment0_mid
            + ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
            * side
            * window_density
            * inverse_scale
        )
        * gaussian_entropy
        * survival_a
    )
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_loc = (
        (
            (side * hazard_a * window_density * inverse_scale + d_window_density_d_loc)
            * moment0_mid
            + side * half * moment1_mid * window_density * inverse_scale
        )
        * gaussian_entropy
        * survival_a
    )
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_scale = (
        (
            ((half * moment2_mid + 2.0 * mid * moment1_mid) * half + a * hazard_a * moment0_mid)
            * gaussian_entropy
            + moment0_mid
        )
        * window_density
        * inverse_scale
        + d_window_density_d_scale * gaussian_entropy * moment0_mid
    ) * survival_a
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_base_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    return (gaussian_entropy, d_near, d_far, d_loc, inverse_scale)


def _entropy_base_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    value = gaussian_entropy * survival_a
    inverse_scale = 1.0 / scale
    d_near = -side * gaussian_entropy * hazard_a * survival_a * inverse_scale
    d_far = full_like(near, 0.0)
    d_loc = side * gaussian_entropy * hazard_a * survival_a * inverse_scale
    d_scale = (a * gaussian_entropy * hazard_a + 1.0) * survival_a * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_base_gradient_tail(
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
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    value = (1.0 - far_share) * gaussian_entropy * survival_a
    inverse_scale = 1.0 / scale
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_near = (
        ((far_share - 1.0) * side * hazard_a * inverse_scale - d_far_share_d_near)
        * gaussian_entropy
        * survival_a
    )
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_far = -d_far_share_d_far * gaussian_entropy * survival_a
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        ((1.0 - far_share) * side * hazard_a * inverse_scale - d_far_share_d_loc)
        * gaussian_entropy
        * survival_a
    )
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = (
        (
            (-a * gaussian_entropy * hazard_a - 1.0) * far_share
            + a * gaussian_entropy * hazard_a
            + 1.0
        )
        * inverse_scale
        - d_far_share_d_scale * gaussian_entropy
    ) * survival_a
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_base_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    value = (1.0 - survival_minus_a) * gaussian_entropy
    inverse_scale = 1.0 / scale
    d_near = -side * gaussian_entropy * hazard_minus_a * survival_minus_a * inverse_scale
    d_far = full_like(near, 0.0)
    d_loc = side * gaussian_entropy * hazard_minus_a * survival_minus_a * inverse_scale
    d_scale = (
        (a * gaussian_entropy * hazard_minus_a - 1.0) * survival_minus_a + 1.0
    ) * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_base_gradient_centre(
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
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    value = (1.0 - survival_b - survival_minus_a) * gaussian_entropy
    inverse_scale = 1.0 / scale
    d_near = -side * gaussian_entropy * hazard_minus_a * survival_minus_a * inverse_scale
    d_far = side * gaussian_entropy * hazard_b * survival_b * inverse_scale
    d_loc = (
        (hazard_minus_a * survival_minus_a - hazard_b * survival_b)
        * side
        * gaussian_entropy
        * inverse_scale
    )
    d_scale = (
        (a * gaussian_entropy * hazard_minus_a - 1.0) * survival_minus_a
        + (-b * gaussian_entropy * hazard_b - 1.0) * survival_b
        + 1.0
    ) * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def entropy_boundary(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """What cutting the Gaussian off at the bounds adds to the entropy."""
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
        (pinned, _entropy_boundary_pinned),
        (narrow, _entropy_boundary_narrow),
        (unbounded, _entropy_boundary_unbounded),
        (open_tail, _entropy_boundary_open_tail),
        (in_tail, _entropy_boundary_tail),
        (open_centre, _entropy_boundary_open_centre),
        (None, _entropy_boundary_centre),
    )
    return where(valid, value, nan)


def _entropy_boundary_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    value = full_like(near, 0.0)
    return (value,)


def _entropy_boundary_narrow(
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
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * survival_a
        * window_density
    )
    return (value,)


def _entropy_boundary_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    value = full_like(near, 0.0)
    return (value,)


def _entropy_boundary_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, _, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    value = ((0.5 * a + excess1_a) * a + 0.5 * excess1_a * excess2_a - 0.5) * survival_a
    return (value,)


def _entropy_boundary_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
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
    value = (
        (0.5 * a + excess1_a) * a
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * far_share
        + 0.5 * excess1_a * excess2_a
        - 0.5
    ) * survival_a
    return (value,)


def _entropy_boundary_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, _ = tail_6(-a, -side * a_slip)
    value = (
        (excess1_minus_a - 0.5 * a) * a + 0.5 - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a
    return (value,)


def _entropy_boundary_centre(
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
    value = ((-excess1_b - 0.5 * b) * b + 0.5 - 0.5 * excess1_b * excess2_b) * survival_b + (
        (excess1_minus_a - 0.5 * a) * a + 0.5 - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a
    return (value,)


def entropy_boundary_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`entropy_boundary` and its derivatives.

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
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _entropy_boundary_gradient_pinned),
        (narrow, _entropy_boundary_gradient_narrow),
        (unbounded, _entropy_boundary_gradient_unbounded),
        (open_tail, _entropy_boundary_gradient_open_tail),
        (in_tail, _entropy_boundary_gradient_tail),
        (open_centre, _entropy_boundary_gradient_open_centre),
        (None, _entropy_boundary_gradient_centre),
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
    )


def _entropy_boundary_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_boundary_gradient_narrow(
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
    survival_a, _, hazard_a, excess1_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * survival_a
        * window_density
    )
    inverse_scale = 1.0 / scale
    d_rise_d_near = (0.5 * quarter_point - 0.75 * half) * side * rise * inverse_scale
    d_window_density_d_near = (
        d_rise_d_near * width - side * rise * inverse_scale
    ) * hazard_a + side * excess1_a * window_density * inverse_scale
    d_near = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * d_window_density_d_near
        + (
            ((0.5 - 0.5 * hazard_a * mid) * moment0_mid + (0.25 * mid * mid - 0.75) * moment1_mid)
            * mid
            + (
                (0.75 * mid * mid - 0.75) * moment2_mid
                + ((-hazard_a - 0.25 * mid) * mid + 0.75) * moment1_mid
                + (
                    (-0.5 * hazard_a - 0.5 * mid) * moment2_mid
                    + (0.25 * moment4_mid - 0.25 * moment3_mid) * half
                    + 0.75 * mid * moment3_mid
                )
                * half
            )
            * half
            + 0.5 * hazard_a * moment0_mid
        )
        * side
        * window_density
        * inverse_scale
    ) * survival_a
    d_rise_d_far = (-0.5 * quarter_point - 0.25 * half) * side * rise * inverse_scale
    d_window_density_d_far = (d_rise_d_far * width + side * rise * inverse_scale) * hazard_a
    d_far = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * d_window_density_d_far
        + (
            (0.5 * moment0_mid + (0.75 - 0.25 * mid * mid) * moment1_mid) * mid
            + (
                0.75 * moment1_mid
                + 0.75 * moment2_mid
                + half * half * (-0.25 * moment3_mid - 0.25 * moment4_mid)
                + (
                    (-0.75 * moment2_mid - 0.25 * moment1_mid) * mid
                    + (-0.75 * moment3_mid - 0.5 * moment2_mid) * half
                )
                * mid
            )
            * half
        )
        * side
        * window_density
        * inverse_scale
    ) * survival_a
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_loc = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * d_window_density_d_loc
        + (
            ((0.5 * hazard_a * mid - 1.0) * mid - 0.5 * hazard_a) * moment0_mid
            + (
                ((0.5 * mid + hazard_a) * mid - 1.5) * moment1_mid
                + ((0.5 * hazard_a + mid) * moment2_mid + 0.5 * half * moment3_mid) * half
            )
            * half
        )
        * side
        * window_density
        * inverse_scale
    ) * survival_a
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_scale = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * d_window_density_d_scale
        + (
            (mid * mid * (0.5 * a * hazard_a - 1.0) - 0.5 * a * hazard_a) * moment0_mid
            + (
                ((0.5 * a * hazard_a - 1.5) * moment2_mid + 0.5 * half * half * moment4_mid) * half
                + (
                    (2.0 * half * moment3_mid + 2.5 * mid * moment2_mid) * half
                    + (mid * mid + a * hazard_a - 3.0) * moment1_mid
                )
                * mid
            )
            * half
        )
        * window_density
        * inverse_scale
    ) * survival_a
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_boundary_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_boundary_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    value = ((0.5 * a + excess1_a) * a + 0.5 * excess1_a * excess2_a - 0.5) * survival_a
    inverse_scale = 1.0 / scale
    d_near = (
        (
            (0.5 - 0.5 * a * a) * hazard_a
            + (
                (excess1_a - hazard_a) * a
                + (0.5 * excess1_a - a - 0.5 * excess3_a - 0.5 * hazard_a) * excess2_a
                + 1.0
            )
            * excess1_a
            + a
        )
        * side
        * survival_a
        * inverse_scale
    )
    d_far = full_like(near, 0.0)
    d_loc = (
        (
            (0.5 * a * hazard_a - 1.0) * a
            + (
                (hazard_a - excess1_a) * a
                + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                - 1.0
            )
            * excess1_a
            - 0.5 * hazard_a
        )
        * side
        * survival_a
        * inverse_scale
    )
    d_scale = (
        (
            (0.5 * a * hazard_a - 1.0) * a
            + (
                (hazard_a - excess1_a) * a
                + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                - 1.0
            )
            * excess1_a
            - 0.5 * hazard_a
        )
        * a
        * survival_a
        * inverse_scale
    )
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_boundary_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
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
    value = (
        (0.5 * a + excess1_a) * a
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * far_share
        + 0.5 * excess1_a * excess2_a
        - 0.5
    ) * survival_a
    inverse_hazard_b = 1.0 / hazard_b
    inverse_scale = 1.0 / scale
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_near = (
        (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_near
        + (
            ((0.5 * excess1_a - a - 0.5 * excess3_a) * excess2_a + a * excess1_a + 1.0) * excess1_a
            + (
                (-excess1_a - 0.5 * a) * a
                + (
                    (0.5 * width + excess1_b) * width
                    + (0.5 * a + excess1_b + width) * a
                    + 0.5 * excess1_b * excess2_b
                    - 0.5
                )
                * far_share
                + 0.5
                - 0.5 * excess1_a * excess2_a
            )
            * hazard_a
            + a
        )
        * side
        * inverse_scale
    ) * survival_a
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_far = (
        (
            (-a - width - 0.5 * excess2_b) * d_far_share_d_far
            + (
                (-a - width) * excess1_b
                + (0.5 * excess3_b + a + width - 0.5 * excess1_b) * excess2_b
                - 1.0
            )
            * side
            * far_share
            * inverse_scale
        )
        * excess1_b
        + ((-width - 0.5 * a) * a + 0.5 - 0.5 * width * width) * d_far_share_d_far
        + (-a - width) * side * far_share * inverse_scale
    ) * survival_a
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_loc
        + (
            (0.5 * a * hazard_a - 1.0) * a
            + (
                (hazard_a - excess1_a) * a
                + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                - 1.0
            )
            * excess1_a
            + (
                ((-width - 0.5 * a) * a + 0.5 - 0.5 * width * width) * hazard_a
                + (
                    (excess1_b - hazard_a) * a
                    + (excess1_b - hazard_a) * width
                    + (0.5 * excess1_b - a - width - 0.5 * excess3_b - 0.5 * hazard_a) * excess2_b
                    + 1.0
                )
                * excess1_b
                + a
                + width
            )
            * far_share
            - 0.5 * hazard_a
        )
        * side
        * inverse_scale
    ) * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = (
        (
            (
                width * width
                + (
                    ((0.5 * excess1_b - width - 0.5 * excess3_b) * excess2_b + excess1_b * width)
                    * b
                    + width
                )
                * excess1_b
            )
            * far_share
            + (
                (0.5 * a * hazard_a - 1.0) * a
                + (
                    (hazard_a - excess1_a) * a
                    + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                    - 1.0
                )
                * excess1_a
                + (
                    2.0 * width
                    + ((excess1_b - excess2_b) * b + 1.0) * excess1_b
                    + (
                        (-excess1_b - 0.5 * width) * width
                        + (-excess1_b - width - 0.5 * a) * a
                        + 0.5
                        - 0.5 * excess1_b * excess2_b
                    )
                    * hazard_a
                    + a
                )
                * far_share
                - 0.5 * hazard_a
            )
            * a
        )
        * inverse_scale
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_scale
    ) * survival_a
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_boundary_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    value = (
        (excess1_minus_a - 0.5 * a) * a + 0.5 - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a
    inverse_scale = 1.0 / scale
    d_near = (
        (
            (0.5 - 0.5 * a * a) * hazard_minus_a
            + (
                (hazard_minus_a - excess1_minus_a) * a
                + (0.5 * excess1_minus_a + a - 0.5 * excess3_minus_a - 0.5 * hazard_minus_a)
                * excess2_minus_a
                + 1.0
            )
            * excess1_minus_a
            - a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_far = full_like(near, 0.0)
    d_loc = (
        (
            (0.5 * a * a - 0.5) * hazard_minus_a
            + (
                (excess1_minus_a - hazard_minus_a) * a
                + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_scale = (
        (
            (0.5 * a * a - 0.5) * hazard_minus_a
            + (
                (excess1_minus_a - hazard_minus_a) * a
                + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + a
        )
        * a
        * survival_minus_a
        * inverse_scale
    )
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_boundary_gradient_centre(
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
    value = ((-excess1_b - 0.5 * b) * b + 0.5 - 0.5 * excess1_b * excess2_b) * survival_b + (
        (excess1_minus_a - 0.5 * a) * a + 0.5 - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a
    inverse_scale = 1.0 / scale
    d_near = (
        (
            (0.5 - 0.5 * a * a) * hazard_minus_a
            + (
                (hazard_minus_a - excess1_minus_a) * a
                + (0.5 * excess1_minus_a + a - 0.5 * excess3_minus_a - 0.5 * hazard_minus_a)
                * excess2_minus_a
                + 1.0
            )
            * excess1_minus_a
            - a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_far = (
        (
            (0.5 * b * hazard_b - 1.0) * b
            + (
                (hazard_b - excess1_b) * b
                + (0.5 * excess3_b + 0.5 * hazard_b + b - 0.5 * excess1_b) * excess2_b
                - 1.0
            )
            * excess1_b
            - 0.5 * hazard_b
        )
        * side
        * survival_b
        * inverse_scale
    )
    d_loc = (
        (
            (
                (0.5 - 0.5 * b * b) * hazard_b
                + (
                    (excess1_b - hazard_b) * b
                    + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                    + 1.0
                )
                * excess1_b
                + b
            )
            * survival_b
            + (
                (0.5 * a * a - 0.5) * hazard_minus_a
                + (
                    (excess1_minus_a - hazard_minus_a) * a
                    + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                    * excess2_minus_a
                    - 1.0
                )
                * excess1_minus_a
                + a
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_scale = (
        (
            (0.5 - 0.5 * b * b) * hazard_b
            + (
                (excess1_b - hazard_b) * b
                + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                + 1.0
            )
            * excess1_b
            + b
        )
        * b
        * survival_b
        + (
            (0.5 * a * a - 0.5) * hazard_minus_a
            + (
                (excess1_minus_a - hazard_minus_a) * a
                + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + a
        )
        * a
        * survival_minus_a
    ) * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def entropy_atoms(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """−Σ p log p over the two atoms."""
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
        (pinned, _entropy_atoms_pinned),
        (narrow, _entropy_atoms_narrow),
        (unbounded, _entropy_atoms_unbounded),
        (open_tail, _entropy_atoms_open_tail),
        (in_tail, _entropy_atoms_tail),
        (open_centre, _entropy_atoms_open_centre),
        (None, _entropy_atoms_centre),
    )
    return where(valid, value, nan)


def _entropy_atoms_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    value = full_like(near, 0.0)
    return (value,)


def _entropy_atoms_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_4(-a, -side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, _ = tail_4(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    value = (
        cumulative_hazard_minus_a * survival_minus_a + cumulative_hazard_b * far_share * survival_a
    )
    return (value,)


def _entropy_atoms_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    value = full_like(near, 0.0)
    return (value,)


def _entropy_atoms_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_4(-a, -side * a_slip)
    value = cumulative_hazard_minus_a * survival_minus_a
    return (value,)


def _entropy_atoms_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_4(-a, -side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, _ = tail_4(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    survival_a, _, hazard_a, _ = tail_4(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    value = (
        cumulative_hazard_minus_a * survival_minus_a + cumulative_hazard_b * far_share * survival_a
    )
    return (value,)


def _entropy_atoms_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_4(-a, -side * a_slip)
    value = cumulative_hazard_minus_a * survival_minus_a
    return (value,)


def _entropy_atoms_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, cumulative_hazard_b, *_ = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_4(-a, -side * a_slip)
    value = cumulative_hazard_b * survival_b + cumulative_hazard_minus_a * survival_minus_a
    return (value,)


def entropy_atoms_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`entropy_atoms` and its derivatives.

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
    (value, d_near, d_far, d_loc, d_scale) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _entropy_atoms_gradient_pinned),
        (narrow, _entropy_atoms_gradient_narrow),
        (unbounded, _entropy_atoms_gradient_unbounded),
        (open_tail, _entropy_atoms_gradient_open_tail),
        (in_tail, _entropy_atoms_gradient_tail),
        (open_centre, _entropy_atoms_gradient_open_centre),
        (None, _entropy_atoms_gradient_centre),
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
    )


def _entropy_atoms_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_atoms_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, excess1_b = tail_4(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    value = (
        cumulative_hazard_minus_a * survival_minus_a + cumulative_hazard_b * far_share * survival_a
    )
    inverse_scale = 1.0 / scale
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_near = (
        (cumulative_hazard_minus_a - 1.0) * hazard_minus_a * survival_minus_a
        - cumulative_hazard_b * far_share * hazard_a * survival_a
    ) * side * inverse_scale + d_far_share_d_near * cumulative_hazard_b * survival_a
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_far = (
        d_far_share_d_far * cumulative_hazard_b + side * far_share * hazard_b * inverse_scale
    ) * survival_a
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
        + (cumulative_hazard_b * hazard_a - hazard_b) * far_share * survival_a
    ) * side * inverse_scale + d_far_share_d_loc * cumulative_hazard_b * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = (
        (
            (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
            + cumulative_hazard_b * far_share * hazard_a * survival_a
        )
        * a
        - b * far_share * hazard_b * survival_a
    ) * inverse_scale + d_far_share_d_scale * cumulative_hazard_b * survival_a
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_atoms_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_atoms_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    value = cumulative_hazard_minus_a * survival_minus_a
    inverse_scale = 1.0 / scale
    d_near = (
        (cumulative_hazard_minus_a - 1.0) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_far = full_like(near, 0.0)
    d_loc = (
        (1.0 - cumulative_hazard_minus_a) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_scale = (
        (1.0 - cumulative_hazard_minus_a) * a * hazard_minus_a * survival_minus_a * inverse_scale
    )
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_atoms_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, excess1_b = tail_4(absolute(b), side * b_slip)
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    survival_a, _, hazard_a, excess1_a = tail_4(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    value = (
        cumulative_hazard_minus_a * survival_minus_a + cumulative_hazard_b * far_share * survival_a
    )
    inverse_scale = 1.0 / scale
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_near = (
        (cumulative_hazard_minus_a - 1.0) * hazard_minus_a * survival_minus_a
        - cumulative_hazard_b * far_share * hazard_a * survival_a
    ) * side * inverse_scale + d_far_share_d_near * cumulative_hazard_b * survival_a
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_far = (
        d_far_share_d_far * cumulative_hazard_b + side * far_share * hazard_b * inverse_scale
    ) * survival_a
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
        + (cumulative_hazard_b * hazard_a - hazard_b) * far_share * survival_a
    ) * side * inverse_scale + d_far_share_d_loc * cumulative_hazard_b * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = (
        (
            (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
            + cumulative_hazard_b * far_share * hazard_a * survival_a
        )
        * a
        - b * far_share * hazard_b * survival_a
    ) * inverse_scale + d_far_share_d_scale * cumulative_hazard_b * survival_a
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_atoms_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    value = cumulative_hazard_minus_a * survival_minus_a
    inverse_scale = 1.0 / scale
    d_near = (
        (cumulative_hazard_minus_a - 1.0) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_far = full_like(near, 0.0)
    d_loc = (
        (1.0 - cumulative_hazard_minus_a) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_scale = (
        (1.0 - cumulative_hazard_minus_a) * a * hazard_minus_a * survival_minus_a * inverse_scale
    )
    return (value, d_near, d_far, d_loc, d_scale)


def _entropy_atoms_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, cumulative_hazard_b, hazard_b, _ = tail_4(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, _ = tail_4(-a, -side * a_slip)
    value = cumulative_hazard_b * survival_b + cumulative_hazard_minus_a * survival_minus_a
    inverse_scale = 1.0 / scale
    d_near = (
        (cumulative_hazard_minus_a - 1.0) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_far = (1.0 - cumulative_hazard_b) * side * hazard_b * survival_b * inverse_scale
    d_loc = (
        (
            (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
            + (cumulative_hazard_b - 1.0) * hazard_b * survival_b
        )
        * side
        * inverse_scale
    )
    d_scale = (
        (1.0 - cumulative_hazard_minus_a) * a * hazard_minus_a * survival_minus_a
        + (cumulative_hazard_b - 1.0) * b * hazard_b * survival_b
    ) * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def entropy_terms(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
    """The values of `entropy_base`, `entropy_boundary`, `entropy_atoms` together."""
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
    (entropy_base, entropy_boundary, entropy_atoms) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _entropy_terms_pinned),
        (narrow, _entropy_terms_narrow),
        (unbounded, _entropy_terms_unbounded),
        (open_tail, _entropy_terms_open_tail),
        (in_tail, _entropy_terms_tail),
        (open_centre, _entropy_terms_open_centre),
        (None, _entropy_terms_centre),
    )
    return nan_unless(valid, entropy_base, entropy_boundary, entropy_atoms)


def _entropy_terms_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    entropy_base = full_like(near, 0.0)
    entropy_boundary = full_like(near, 0.0)
    entropy_atoms = full_like(near, 0.0)
    return (entropy_base, entropy_boundary, entropy_atoms)


def _entropy_terms_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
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
    survival_a, _, hazard_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    entropy_base = gaussian_entropy * moment0_mid * survival_a * window_density
    entropy_boundary = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * survival_a
        * window_density
    )
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, *_ = tail_6(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    entropy_atoms = (
        cumulative_hazard_minus_a * survival_minus_a + cumulative_hazard_b * far_share * survival_a
    )
    return (entropy_base, entropy_boundary, entropy_atoms)


def _entropy_terms_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    entropy_boundary = full_like(near, 0.0)
    entropy_atoms = full_like(near, 0.0)
    return (gaussian_entropy, entropy_boundary, entropy_atoms)


def _entropy_terms_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, _, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    entropy_base = gaussian_entropy * survival_a
    entropy_boundary = ((0.5 * a + excess1_a) * a + 0.5 * excess1_a * excess2_a - 0.5) * survival_a
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    entropy_atoms = cumulative_hazard_minus_a * survival_minus_a
    return (entropy_base, entropy_boundary, entropy_atoms)


def _entropy_terms_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    entropy_base = (1.0 - far_share) * gaussian_entropy * survival_a
    entropy_boundary = (
        (0.5 * a + excess1_a) * a
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * far_share
        + 0.5 * excess1_a * excess2_a
        - 0.5
    ) * survival_a
    survival_minus_a, cumulative_hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    entropy_atoms = (
        cumulative_hazard_minus_a * survival_minus_a + cumulative_hazard_b * far_share * survival_a
    )
    return (entropy_base, entropy_boundary, entropy_atoms)


def _entropy_terms_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, _, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    entropy_base = (1.0 - survival_minus_a) * gaussian_entropy
    entropy_boundary = (
        (excess1_minus_a - 0.5 * a) * a + 0.5 - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a
    entropy_atoms = cumulative_hazard_minus_a * survival_minus_a
    return (entropy_base, entropy_boundary, entropy_atoms)


def _entropy_terms_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, cumulative_hazard_b, _, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, cumulative_hazard_minus_a, _, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    entropy_base = (1.0 - survival_b - survival_minus_a) * gaussian_entropy
    entropy_boundary = (
        (-excess1_b - 0.5 * b) * b + 0.5 - 0.5 * excess1_b * excess2_b
    ) * survival_b + (
        (excess1_minus_a - 0.5 * a) * a + 0.5 - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a
    entropy_atoms = cumulative_hazard_b * survival_b + cumulative_hazard_minus_a * survival_minus_a
    return (entropy_base, entropy_boundary, entropy_atoms)


def entropy_terms_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`entropy_terms` and its derivatives.

    Returns entropy_base, d_entropy_base_d_loc, d_entropy_base_d_scale, d_entropy_base_d_lower,
    d_entropy_base_d_upper, entropy_boundary, d_entropy_boundary_d_loc,
    d_entropy_boundary_d_scale, d_entropy_boundary_d_lower, d_entropy_boundary_d_upper,
    entropy_atoms, d_entropy_atoms_d_loc, d_entropy_atoms_d_scale, d_entropy_atoms_d_lower,
    d_entropy_atoms_d_upper.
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
        entropy_base,
        d_entropy_base_d_near,
        d_entropy_base_d_far,
        d_entropy_base_d_loc,
        d_entropy_base_d_scale,
        entropy_boundary,
        d_entropy_boundary_d_near,
        d_entropy_boundary_d_far,
        d_entropy_boundary_d_loc,
        d_entropy_boundary_d_scale,
        entropy_atoms,
        d_entropy_atoms_d_near,
        d_entropy_atoms_d_far,
        d_entropy_atoms_d_loc,
        d_entropy_atoms_d_scale,
    ) = by_regime(
        (near, far, side, loc, scale),
        (pinned, _entropy_terms_gradient_pinned),
        (narrow, _entropy_terms_gradient_narrow),
        (unbounded, _entropy_terms_gradient_unbounded),
        (open_tail, _entropy_terms_gradient_open_tail),
        (in_tail, _entropy_terms_gradient_tail),
        (open_centre, _entropy_terms_gradient_open_centre),
        (None, _entropy_terms_gradient_centre),
    )
    return nan_unless(
        valid,
        entropy_base,
        d_entropy_base_d_loc,
        d_entropy_base_d_scale,
        where(reflected, d_entropy_base_d_far, d_entropy_base_d_near),
        where(reflected, d_entropy_base_d_near, d_entropy_base_d_far),
        entropy_boundary,
        d_entropy_boundary_d_loc,
        d_entropy_boundary_d_scale,
        where(reflected, d_entropy_boundary_d_far, d_entropy_boundary_d_near),
        where(reflected, d_entropy_boundary_d_near, d_entropy_boundary_d_far),
        entropy_atoms,
        d_entropy_atoms_d_loc,
        d_entropy_atoms_d_scale,
        where(reflected, d_entropy_atoms_d_far, d_entropy_atoms_d_near),
        where(reflected, d_entropy_atoms_d_near, d_entropy_atoms_d_far),
    )


def _entropy_terms_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    entropy_base = full_like(near, 0.0)
    d_entropy_base_d_near = full_like(near, 0.0)
    d_entropy_base_d_far = full_like(near, 0.0)
    d_entropy_base_d_loc = full_like(near, 0.0)
    d_entropy_base_d_scale = full_like(near, 0.0)
    entropy_boundary = full_like(near, 0.0)
    d_entropy_boundary_d_near = full_like(near, 0.0)
    d_entropy_boundary_d_far = full_like(near, 0.0)
    d_entropy_boundary_d_loc = full_like(near, 0.0)
    d_entropy_boundary_d_scale = full_like(near, 0.0)
    entropy_atoms = full_like(near, 0.0)
    d_entropy_atoms_d_near = full_like(near, 0.0)
    d_entropy_atoms_d_far = full_like(near, 0.0)
    d_entropy_atoms_d_loc = full_like(near, 0.0)
    d_entropy_atoms_d_scale = full_like(near, 0.0)
    return (
        entropy_base,
        d_entropy_base_d_near,
        d_entropy_base_d_far,
        d_entropy_base_d_loc,
        d_entropy_base_d_scale,
        entropy_boundary,
        d_entropy_boundary_d_near,
        d_entropy_boundary_d_far,
        d_entropy_boundary_d_loc,
        d_entropy_boundary_d_scale,
        entropy_atoms,
        d_entropy_atoms_d_near,
        d_entropy_atoms_d_far,
        d_entropy_atoms_d_loc,
        d_entropy_atoms_d_scale,
    )


def _entropy_terms_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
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
    survival_a, _, hazard_a, excess1_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    entropy_base = gaussian_entropy * moment0_mid * survival_a * window_density
    inverse_scale = 1.0 / scale
    d_rise_d_near = (0.5 * quarter_point - 0.75 * half) * side * rise * inverse_scale
    d_window_density_d_near = (
        d_rise_d_near * width - side * rise * inverse_scale
    ) * hazard_a + side * excess1_a * window_density * inverse_scale
    d_entropy_base_d_near = (
        (
            d_window_density_d_near * moment0_mid
            + (
                (0.5 * moment2_mid - 0.5 * moment1_mid) * half
                + 0.5 * mid * moment1_mid
                - hazard_a * moment0_mid
            )
            * side
            * window_density
            * inverse_scale
        )
        * gaussian_entropy
        * survival_a
    )
    d_rise_d_far = (-0.5 * quarter_point - 0.25 * half) * side * rise * inverse_scale
    d_window_density_d_far = (d_rise_d_far * width + side * rise * inverse_scale) * hazard_a
    d_entropy_base_d_far = (
        (
            d_window_density_d_far * moment0_mid
            + ((-0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
            * side
            * window_density
            * inverse_scale
        )
        * gaussian_entropy
        * survival_a
    )
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_entropy_base_d_loc = (
        (
            (side * hazard_a * window_density * inverse_scale + d_window_density_d_loc)
            * moment0_mid
            + side * half * moment1_mid * window_density * inverse_scale
        )
        * gaussian_entropy
        * survival_a
    )
    d_window_density_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * window_density * inverse_scale
    )
    d_entropy_base_d_scale = (
        (
            ((half * moment2_mid + 2.0 * mid * moment1_mid) * half + a * hazard_a * moment0_mid)
            * gaussian_entropy
            + moment0_mid
        )
        * window_density
        * inverse_scale
        + d_window_density_d_scale * gaussian_entropy * moment0_mid
    ) * survival_a
    entropy_boundary = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * survival_a
        * window_density
    )
    d_entropy_boundary_d_near = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * d_window_density_d_near
        + (
            ((0.5 - 0.5 * hazard_a * mid) * moment0_mid + (0.25 * mid * mid - 0.75) * moment1_mid)
            * mid
            + (
                (0.75 * mid * mid - 0.75) * moment2_mid
                + ((-hazard_a - 0.25 * mid) * mid + 0.75) * moment1_mid
                + (
                    (-0.5 * hazard_a - 0.5 * mid) * moment2_mid
                    + (0.25 * moment4_mid - 0.25 * moment3_mid) * half
                    + 0.75 * mid * moment3_mid
                )
                * half
            )
            * half
            + 0.5 * hazard_a * moment0_mid
        )
        * side
        * window_density
        * inverse_scale
    ) * survival_a
    d_entropy_boundary_d_far = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * d_window_density_d_far
        + (
            (0.5 * moment0_mid + (0.75 - 0.25 * mid * mid) * moment1_mid) * mid
            + (
                0.75 * moment1_mid
                + 0.75 * moment2_mid
                + half * half * (-0.25 * moment3_mid - 0.25 * moment4_mid)
                + (
                    (-0.75 * moment2_mid - 0.25 * moment1_mid) * mid
                    + (-0.75 * moment3_mid - 0.5 * moment2_mid) * half
                )
                * mid
            )
            * half
        )
        * side
        * window_density
        * inverse_scale
    ) * survival_a
    d_entropy_boundary_d_loc = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * d_window_density_d_loc
        + (
            ((0.5 * hazard_a * mid - 1.0) * mid - 0.5 * hazard_a) * moment0_mid
            + (
                ((0.5 * mid + hazard_a) * mid - 1.5) * moment1_mid
                + ((0.5 * hazard_a + mid) * moment2_mid + 0.5 * half * moment3_mid) * half
            )
            * half
        )
        * side
        * window_density
        * inverse_scale
    ) * survival_a
    d_entropy_boundary_d_scale = (
        (
            (0.5 * mid * mid - 0.5) * moment0_mid
            + (mid * moment1_mid + 0.5 * half * moment2_mid) * half
        )
        * d_window_density_d_scale
        + (
            (mid * mid * (0.5 * a * hazard_a - 1.0) - 0.5 * a * hazard_a) * moment0_mid
            + (
                ((0.5 * a * hazard_a - 1.5) * moment2_mid + 0.5 * half * half * moment4_mid) * half
                + (
                    (2.0 * half * moment3_mid + 2.5 * mid * moment2_mid) * half
                    + (mid * mid + a * hazard_a - 3.0) * moment1_mid
                )
                * mid
            )
            * half
        )
        * window_density
        * inverse_scale
    ) * survival_a
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, excess1_b, *_ = tail_6(absolute(b), side * b_slip)
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    entropy_atoms = (
        cumulative_hazard_minus_a * survival_minus_a + cumulative_hazard_b * far_share * survival_a
    )
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_entropy_atoms_d_near = (
        (cumulative_hazard_minus_a - 1.0) * hazard_minus_a * survival_minus_a
        - cumulative_hazard_b * far_share * hazard_a * survival_a
    ) * side * inverse_scale + d_far_share_d_near * cumulative_hazard_b * survival_a
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_entropy_atoms_d_far = (
        d_far_share_d_far * cumulative_hazard_b + side * far_share * hazard_b * inverse_scale
    ) * survival_a
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_entropy_atoms_d_loc = (
        (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
        + (cumulative_hazard_b * hazard_a - hazard_b) * far_share * survival_a
    ) * side * inverse_scale + d_far_share_d_loc * cumulative_hazard_b * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_entropy_atoms_d_scale = (
        (
            (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
            + cumulative_hazard_b * far_share * hazard_a * survival_a
        )
        * a
        - b * far_share * hazard_b * survival_a
    ) * inverse_scale + d_far_share_d_scale * cumulative_hazard_b * survival_a
    return (
        entropy_base,
        d_entropy_base_d_near,
        d_entropy_base_d_far,
        d_entropy_base_d_loc,
        d_entropy_base_d_scale,
        entropy_boundary,
        d_entropy_boundary_d_near,
        d_entropy_boundary_d_far,
        d_entropy_boundary_d_loc,
        d_entropy_boundary_d_scale,
        entropy_atoms,
        d_entropy_atoms_d_near,
        d_entropy_atoms_d_far,
        d_entropy_atoms_d_loc,
        d_entropy_atoms_d_scale,
    )


def _entropy_terms_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    d_entropy_base_d_near = full_like(near, 0.0)
    d_entropy_base_d_far = full_like(near, 0.0)
    d_entropy_base_d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    entropy_boundary = full_like(near, 0.0)
    d_entropy_boundary_d_near = full_like(near, 0.0)
    d_entropy_boundary_d_far = full_like(near, 0.0)
    d_entropy_boundary_d_loc = full_like(near, 0.0)
    d_entropy_boundary_d_scale = full_like(near, 0.0)
    entropy_atoms = full_like(near, 0.0)
    d_entropy_atoms_d_near = full_like(near, 0.0)
    d_entropy_atoms_d_far = full_like(near, 0.0)
    d_entropy_atoms_d_loc = full_like(near, 0.0)
    d_entropy_atoms_d_scale = full_like(near, 0.0)
    return (
        gaussian_entropy,
        d_entropy_base_d_near,
        d_entropy_base_d_far,
        d_entropy_base_d_loc,
        inverse_scale,
        entropy_boundary,
        d_entropy_boundary_d_near,
        d_entropy_boundary_d_far,
        d_entropy_boundary_d_loc,
        d_entropy_boundary_d_scale,
        entropy_atoms,
        d_entropy_atoms_d_near,
        d_entropy_atoms_d_far,
        d_entropy_atoms_d_loc,
        d_entropy_atoms_d_scale,
    )


def _entropy_terms_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    entropy_base = gaussian_entropy * survival_a
    inverse_scale = 1.0 / scale
    d_entropy_base_d_near = -side * gaussian_entropy * hazard_a * survival_a * inverse_scale
    d_entropy_base_d_far = full_like(near, 0.0)
    d_entropy_base_d_loc = side * gaussian_entropy * hazard_a * survival_a * inverse_scale
    d_entropy_base_d_scale = (a * gaussian_entropy * hazard_a + 1.0) * survival_a * inverse_scale
    entropy_boundary = ((0.5 * a + excess1_a) * a + 0.5 * excess1_a * excess2_a - 0.5) * survival_a
    d_entropy_boundary_d_near = (
        (
            (0.5 - 0.5 * a * a) * hazard_a
            + (
                (excess1_a - hazard_a) * a
                + (0.5 * excess1_a - a - 0.5 * excess3_a - 0.5 * hazard_a) * excess2_a
                + 1.0
            )
            * excess1_a
            + a
        )
        * side
        * survival_a
        * inverse_scale
    )
    d_entropy_boundary_d_far = full_like(near, 0.0)
    d_entropy_boundary_d_loc = (
        (
            (0.5 * a * hazard_a - 1.0) * a
            + (
                (hazard_a - excess1_a) * a
                + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                - 1.0
            )
            * excess1_a
            - 0.5 * hazard_a
        )
        * side
        * survival_a
        * inverse_scale
    )
    d_entropy_boundary_d_scale = (
        (
            (0.5 * a * hazard_a - 1.0) * a
            + (
                (hazard_a - excess1_a) * a
                + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                - 1.0
            )
            * excess1_a
            - 0.5 * hazard_a
        )
        * a
        * survival_a
        * inverse_scale
    )
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    entropy_atoms = cumulative_hazard_minus_a * survival_minus_a
    d_entropy_atoms_d_near = (
        (cumulative_hazard_minus_a - 1.0) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_entropy_atoms_d_far = full_like(near, 0.0)
    d_entropy_atoms_d_loc = (
        (1.0 - cumulative_hazard_minus_a) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_entropy_atoms_d_scale = (
        (1.0 - cumulative_hazard_minus_a) * a * hazard_minus_a * survival_minus_a * inverse_scale
    )
    return (
        entropy_base,
        d_entropy_base_d_near,
        d_entropy_base_d_far,
        d_entropy_base_d_loc,
        d_entropy_base_d_scale,
        entropy_boundary,
        d_entropy_boundary_d_near,
        d_entropy_boundary_d_far,
        d_entropy_boundary_d_loc,
        d_entropy_boundary_d_scale,
        entropy_atoms,
        d_entropy_atoms_d_near,
        d_entropy_atoms_d_far,
        d_entropy_atoms_d_loc,
        d_entropy_atoms_d_scale,
    )


def _entropy_terms_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, cumulative_hazard_b, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(
        absolute(b), side * b_slip
    )
    a_offset = near - loc
    a = side * a_offset / scale
    mid = 0.5 * a + 0.5 * b
    span = (far - near) * side
    width = span / scale
    decay = exp(-mid * width)
    a_slip = slip(near, loc, scale)
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    far_share = decay * hazard_a / hazard_b
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    entropy_base = (1.0 - far_share) * gaussian_entropy * survival_a
    inverse_scale = 1.0 / scale
    inverse_hazard_b = 1.0 / hazard_b
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_entropy_base_d_near = (
        ((far_share - 1.0) * side * hazard_a * inverse_scale - d_far_share_d_near)
        * gaussian_entropy
        * survival_a
    )
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_entropy_base_d_far = -d_far_share_d_far * gaussian_entropy * survival_a
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_entropy_base_d_loc = (
        ((1.0 - far_share) * side * hazard_a * inverse_scale - d_far_share_d_loc)
        * gaussian_entropy
        * survival_a
    )
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_entropy_base_d_scale = (
        (
            (-a * gaussian_entropy * hazard_a - 1.0) * far_share
            + a * gaussian_entropy * hazard_a
            + 1.0
        )
        * inverse_scale
        - d_far_share_d_scale * gaussian_entropy
    ) * survival_a
    entropy_boundary = (
        (0.5 * a + excess1_a) * a
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * far_share
        + 0.5 * excess1_a * excess2_a
        - 0.5
    ) * survival_a
    d_entropy_boundary_d_near = (
        (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_near
        + (
            ((0.5 * excess1_a - a - 0.5 * excess3_a) * excess2_a + a * excess1_a + 1.0) * excess1_a
            + (
                (-excess1_a - 0.5 * a) * a
                + (
                    (0.5 * width + excess1_b) * width
                    + (0.5 * a + excess1_b + width) * a
                    + 0.5 * excess1_b * excess2_b
                    - 0.5
                )
                * far_share
                + 0.5
                - 0.5 * excess1_a * excess2_a
            )
            * hazard_a
            + a
        )
        * side
        * inverse_scale
    ) * survival_a
    d_entropy_boundary_d_far = (
        (
            (-a - width - 0.5 * excess2_b) * d_far_share_d_far
            + (
                (-a - width) * excess1_b
                + (0.5 * excess3_b + a + width - 0.5 * excess1_b) * excess2_b
                - 1.0
            )
            * side
            * far_share
            * inverse_scale
        )
        * excess1_b
        + ((-width - 0.5 * a) * a + 0.5 - 0.5 * width * width) * d_far_share_d_far
        + (-a - width) * side * far_share * inverse_scale
    ) * survival_a
    d_entropy_boundary_d_loc = (
        (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_loc
        + (
            (0.5 * a * hazard_a - 1.0) * a
            + (
                (hazard_a - excess1_a) * a
                + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                - 1.0
            )
            * excess1_a
            + (
                ((-width - 0.5 * a) * a + 0.5 - 0.5 * width * width) * hazard_a
                + (
                    (excess1_b - hazard_a) * a
                    + (excess1_b - hazard_a) * width
                    + (0.5 * excess1_b - a - width - 0.5 * excess3_b - 0.5 * hazard_a) * excess2_b
                    + 1.0
                )
                * excess1_b
                + a
                + width
            )
            * far_share
            - 0.5 * hazard_a
        )
        * side
        * inverse_scale
    ) * survival_a
    d_entropy_boundary_d_scale = (
        (
            (
                width * width
                + (
                    ((0.5 * excess1_b - width - 0.5 * excess3_b) * excess2_b + excess1_b * width)
                    * b
                    + width
                )
                * excess1_b
            )
            * far_share
            + (
                (0.5 * a * hazard_a - 1.0) * a
                + (
                    (hazard_a - excess1_a) * a
                    + (0.5 * excess3_a + 0.5 * hazard_a + a - 0.5 * excess1_a) * excess2_a
                    - 1.0
                )
                * excess1_a
                + (
                    2.0 * width
                    + ((excess1_b - excess2_b) * b + 1.0) * excess1_b
                    + (
                        (-excess1_b - 0.5 * width) * width
                        + (-excess1_b - width - 0.5 * a) * a
                        + 0.5
                        - 0.5 * excess1_b * excess2_b
                    )
                    * hazard_a
                    + a
                )
                * far_share
                - 0.5 * hazard_a
            )
            * a
        )
        * inverse_scale
        + (
            (-excess1_b - 0.5 * width) * width
            + (-excess1_b - width - 0.5 * a) * a
            + 0.5
            - 0.5 * excess1_b * excess2_b
        )
        * d_far_share_d_scale
    ) * survival_a
    survival_minus_a, cumulative_hazard_minus_a, hazard_minus_a, *_ = tail_6(-a, -side * a_slip)
    entropy_atoms = (
        cumulative_hazard_minus_a * survival_minus_a + cumulative_hazard_b * far_share * survival_a
    )
    d_entropy_atoms_d_near = (
        (cumulative_hazard_minus_a - 1.0) * hazard_minus_a * survival_minus_a
        - cumulative_hazard_b * far_share * hazard_a * survival_a
    ) * side * inverse_scale + d_far_share_d_near * cumulative_hazard_b * survival_a
    d_entropy_atoms_d_far = (
        d_far_share_d_far * cumulative_hazard_b + side * far_share * hazard_b * inverse_scale
    ) * survival_a
    d_entropy_atoms_d_loc = (
        (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
        + (cumulative_hazard_b * hazard_a - hazard_b) * far_share * survival_a
    ) * side * inverse_scale + d_far_share_d_loc * cumulative_hazard_b * survival_a
    d_entropy_atoms_d_scale = (
        (
            (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
            + cumulative_hazard_b * far_share * hazard_a * survival_a
        )
        * a
        - b * far_share * hazard_b * survival_a
    ) * inverse_scale + d_far_share_d_scale * cumulative_hazard_b * survival_a
    return (
        entropy_base,
        d_entropy_base_d_near,
        d_entropy_base_d_far,
        d_entropy_base_d_loc,
        d_entropy_base_d_scale,
        entropy_boundary,
        d_entropy_boundary_d_near,
        d_entropy_boundary_d_far,
        d_entropy_boundary_d_loc,
        d_entropy_boundary_d_scale,
        entropy_atoms,
        d_entropy_atoms_d_near,
        d_entropy_atoms_d_far,
        d_entropy_atoms_d_loc,
        d_entropy_atoms_d_scale,
    )


def _entropy_terms_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        cumulative_hazard_minus_a,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
    ) = tail_6(-a, -side * a_slip)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    entropy_base = (1.0 - survival_minus_a) * gaussian_entropy
    inverse_scale = 1.0 / scale
    d_entropy_base_d_near = (
        -side * gaussian_entropy * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_entropy_base_d_far = full_like(near, 0.0)
    d_entropy_base_d_loc = (
        side * gaussian_entropy * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_entropy_base_d_scale = (
        (a * gaussian_entropy * hazard_minus_a - 1.0) * survival_minus_a + 1.0
    ) * inverse_scale
    entropy_boundary = (
        (excess1_minus_a - 0.5 * a) * a + 0.5 - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a
    d_entropy_boundary_d_near = (
        (
            (0.5 - 0.5 * a * a) * hazard_minus_a
            + (
                (hazard_minus_a - excess1_minus_a) * a
                + (0.5 * excess1_minus_a + a - 0.5 * excess3_minus_a - 0.5 * hazard_minus_a)
                * excess2_minus_a
                + 1.0
            )
            * excess1_minus_a
            - a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_entropy_boundary_d_far = full_like(near, 0.0)
    d_entropy_boundary_d_loc = (
        (
            (0.5 * a * a - 0.5) * hazard_minus_a
            + (
                (excess1_minus_a - hazard_minus_a) * a
                + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_entropy_boundary_d_scale = (
        (
            (0.5 * a * a - 0.5) * hazard_minus_a
            + (
                (excess1_minus_a - hazard_minus_a) * a
                + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + a
        )
        * a
        * survival_minus_a
        * inverse_scale
    )
    entropy_atoms = cumulative_hazard_minus_a * survival_minus_a
    d_entropy_atoms_d_near = (
        (cumulative_hazard_minus_a - 1.0) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_entropy_atoms_d_far = full_like(near, 0.0)
    d_entropy_atoms_d_loc = (
        (1.0 - cumulative_hazard_minus_a) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_entropy_atoms_d_scale = (
        (1.0 - cumulative_hazard_minus_a) * a * hazard_minus_a * survival_minus_a * inverse_scale
    )
    return (
        entropy_base,
        d_entropy_base_d_near,
        d_entropy_base_d_far,
        d_entropy_base_d_loc,
        d_entropy_base_d_scale,
        entropy_boundary,
        d_entropy_boundary_d_near,
        d_entropy_boundary_d_far,
        d_entropy_boundary_d_loc,
        d_entropy_boundary_d_scale,
        entropy_atoms,
        d_entropy_atoms_d_near,
        d_entropy_atoms_d_far,
        d_entropy_atoms_d_loc,
        d_entropy_atoms_d_scale,
    )


def _entropy_terms_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, cumulative_hazard_b, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(
        absolute(b), side * b_slip
    )
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    (
        survival_minus_a,
        cumulative_hazard_minus_a,
        hazard_minus_a,
        excess1_minus_a,
        excess2_minus_a,
        excess3_minus_a,
    ) = tail_6(-a, -side * a_slip)
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    gaussian_entropy = log_scale + log_sqrt_2pi + 0.5
    entropy_base = (1.0 - survival_b - survival_minus_a) * gaussian_entropy
    inverse_scale = 1.0 / scale
    d_entropy_base_d_near = (
        -side * gaussian_entropy * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_entropy_base_d_far = side * gaussian_entropy * hazard_b * survival_b * inverse_scale
    d_entropy_base_d_loc = (
        (hazard_minus_a * survival_minus_a - hazard_b * survival_b)
        * side
        * gaussian_entropy
        * inverse_scale
    )
    d_entropy_base_d_scale = (
        (a * gaussian_entropy * hazard_minus_a - 1.0) * survival_minus_a
        + (-b * gaussian_entropy * hazard_b - 1.0) * survival_b
        + 1.0
    ) * inverse_scale
    entropy_boundary = (
        (-excess1_b - 0.5 * b) * b + 0.5 - 0.5 * excess1_b * excess2_b
    ) * survival_b + (
        (excess1_minus_a - 0.5 * a) * a + 0.5 - 0.5 * excess1_minus_a * excess2_minus_a
    ) * survival_minus_a
    d_entropy_boundary_d_near = (
        (
            (0.5 - 0.5 * a * a) * hazard_minus_a
            + (
                (hazard_minus_a - excess1_minus_a) * a
                + (0.5 * excess1_minus_a + a - 0.5 * excess3_minus_a - 0.5 * hazard_minus_a)
                * excess2_minus_a
                + 1.0
            )
            * excess1_minus_a
            - a
        )
        * side
        * survival_minus_a
        * inverse_scale
    )
    d_entropy_boundary_d_far = (
        (
            (0.5 * b * hazard_b - 1.0) * b
            + (
                (hazard_b - excess1_b) * b
                + (0.5 * excess3_b + 0.5 * hazard_b + b - 0.5 * excess1_b) * excess2_b
                - 1.0
            )
            * excess1_b
            - 0.5 * hazard_b
        )
        * side
        * survival_b
        * inverse_scale
    )
    d_entropy_boundary_d_loc = (
        (
            (
                (0.5 - 0.5 * b * b) * hazard_b
                + (
                    (excess1_b - hazard_b) * b
                    + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                    + 1.0
                )
                * excess1_b
                + b
            )
            * survival_b
            + (
                (0.5 * a * a - 0.5) * hazard_minus_a
                + (
                    (excess1_minus_a - hazard_minus_a) * a
                    + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                    * excess2_minus_a
                    - 1.0
                )
                * excess1_minus_a
                + a
            )
            * survival_minus_a
        )
        * side
        * inverse_scale
    )
    d_entropy_boundary_d_scale = (
        (
            (0.5 - 0.5 * b * b) * hazard_b
            + (
                (excess1_b - hazard_b) * b
                + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                + 1.0
            )
            * excess1_b
            + b
        )
        * b
        * survival_b
        + (
            (0.5 * a * a - 0.5) * hazard_minus_a
            + (
                (excess1_minus_a - hazard_minus_a) * a
                + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + a
        )
        * a
        * survival_minus_a
    ) * inverse_scale
    entropy_atoms = cumulative_hazard_b * survival_b + cumulative_hazard_minus_a * survival_minus_a
    d_entropy_atoms_d_near = (
        (cumulative_hazard_minus_a - 1.0) * side * hazard_minus_a * survival_minus_a * inverse_scale
    )
    d_entropy_atoms_d_far = (
        (1.0 - cumulative_hazard_b) * side * hazard_b * survival_b * inverse_scale
    )
    d_entropy_atoms_d_loc = (
        (
            (1.0 - cumulative_hazard_minus_a) * hazard_minus_a * survival_minus_a
            + (cumulative_hazard_b - 1.0) * hazard_b * survival_b
        )
        * side
        * inverse_scale
    )
    d_entropy_atoms_d_scale = (
        (1.0 - cumulative_hazard_minus_a) * a * hazard_minus_a * survival_minus_a
        + (cumulative_hazard_b - 1.0) * b * hazard_b * survival_b
    ) * inverse_scale
    return (
        entropy_base,
        d_entropy_base_d_near,
        d_entropy_base_d_far,
        d_entropy_base_d_loc,
        d_entropy_base_d_scale,
        entropy_boundary,
        d_entropy_boundary_d_near,
        d_entropy_boundary_d_far,
        d_entropy_boundary_d_loc,
        d_entropy_boundary_d_scale,
        entropy_atoms,
        d_entropy_atoms_d_near,
        d_entropy_atoms_d_far,
        d_entropy_atoms_d_loc,
        d_entropy_atoms_d_scale,
    )


def truncated_entropy(loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
    """The differential entropy of the latent value, given that it is between the bounds."""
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
        (narrow, _truncated_entropy_narrow),
        (unbounded, _truncated_entropy_unbounded),
        (open_tail, _truncated_entropy_open_tail),
        (in_tail, _truncated_entropy_tail),
        (open_centre, _truncated_entropy_open_centre),
        (None, _truncated_entropy_centre),
    )
    return where(valid, value, nan)


def _truncated_entropy_narrow(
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
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    log_span = log(span)
    value = (
        (mid * moment1_mid + 0.5 * half * moment2_mid) * half / moment0_mid
        + log_span
        + log(moment0_mid)
    )
    return (value,)


def _truncated_entropy_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = log_scale + log_sqrt_2pi + 0.5
    return (value,)


def _truncated_entropy_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    log_scale = log(scale)
    value = (0.5 * excess2_a + a) * excess1_a + log_scale - log(hazard_a)
    return (value,)


def _truncated_entropy_tail(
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
    log_scale = log(scale)
    value = (
        (
            (0.5 * excess2_a + a) * excess1_a
            + ((-a - 0.5 * excess2_b) * excess1_b + (-a - excess1_b - 0.5 * width) * width)
            * far_share
        )
        / mass
        + log_scale
        + log(mass)
        - log(hazard_a)
    )
    return (value,)


def _truncated_entropy_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, _ = tail_6(-a, -side * a_slip)
    mass = 1.0 - survival_minus_a
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = (
        (
            ((excess1_minus_a - 0.5 * a) * a - 0.5 * excess1_minus_a * excess2_minus_a)
            * survival_minus_a
            + 0.5
        )
        / mass
        + log_scale
        + log_sqrt_2pi
        + log(mass)
    )
    return (value,)


def _truncated_entropy_centre(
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
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = (
        (
            ((-excess1_b - 0.5 * b) * b - 0.5 * excess1_b * excess2_b) * survival_b
            + ((excess1_minus_a - 0.5 * a) * a - 0.5 * excess1_minus_a * excess2_minus_a)
            * survival_minus_a
            + 0.5
        )
        / mass
        + log_scale
        + log_sqrt_2pi
        + log(mass)
    )
    return (value,)


def truncated_entropy_gradient(
    loc: Array, scale: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`truncated_entropy` and its derivatives.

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
        (narrow, _truncated_entropy_gradient_narrow),
        (unbounded, _truncated_entropy_gradient_unbounded),
        (open_tail, _truncated_entropy_gradient_open_tail),
        (in_tail, _truncated_entropy_gradient_tail),
        (open_centre, _truncated_entropy_gradient_open_centre),
        (None, _truncated_entropy_gradient_centre),
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        where(reflected, d_far, d_near),
        where(reflected, d_near, d_far),
    )


def _truncated_entropy_gradient_narrow(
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
    log_span = log(span)
    value = (
        (mid * moment1_mid + 0.5 * half * moment2_mid) * half / moment0_mid
        + log_span
        + log(moment0_mid)
    )
    inverse_scale = 1.0 / scale
    inverse_moment0_mid = 1.0 / moment0_mid
    inverse_span = 1.0 / span
    d_near = (
        (
            mid * mid * (0.5 * moment2_mid - 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid)
            + (
                (
                    0.25 * moment4_mid
                    + (0.25 * moment1_mid - 0.25 * moment2_mid) * moment2_mid * inverse_moment0_mid
                    - 0.25 * moment3_mid
                )
                * half
                + (
                    0.75 * moment3_mid
                    + (-0.75 * moment1_mid * inverse_moment0_mid - 0.5) * moment2_mid
                    + 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                )
                * mid
            )
            * half
        )
        * half
        * inverse_scale
        * inverse_moment0_mid
        - inverse_span
    ) * side
    d_far = (
        inverse_span
        + (
            mid * mid * (0.5 * moment1_mid * moment1_mid * inverse_moment0_mid - 0.5 * moment2_mid)
            + (
                (
                    (0.75 * moment1_mid * inverse_moment0_mid - 0.5) * moment2_mid
                    + 0.5 * moment1_mid * moment1_mid * inverse_moment0_mid
                    - 0.75 * moment3_mid
                )
                * mid
                + (
                    (0.25 * moment1_mid + 0.25 * moment2_mid) * moment2_mid * inverse_moment0_mid
                    - 0.25 * moment3_mid
                    - 0.25 * moment4_mid
                )
                * half
            )
            * half
        )
        * half
        * inverse_scale
        * inverse_moment0_mid
    ) * side
    d_loc = (
        half
        * half
        * (
            (0.5 * moment3_mid - 0.5 * moment1_mid * moment2_mid * inverse_moment0_mid) * half
            + (moment2_mid - moment1_mid * moment1_mid * inverse_moment0_mid) * mid
        )
        * side
        * inverse_scale
        * inverse_moment0_mid
    )
    d_scale = (
        half
        * half
        * (
            mid * mid * (2.0 * moment2_mid - 2.0 * moment1_mid * moment1_mid * inverse_moment0_mid)
            + (
                (0.5 * moment4_mid - 0.5 * moment2_mid * moment2_mid * inverse_moment0_mid) * half
                + (2.0 * moment3_mid - 2.0 * moment1_mid * moment2_mid * inverse_moment0_mid) * mid
            )
            * half
        )
        * inverse_scale
        * inverse_moment0_mid
    )
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_entropy_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = log_scale + log_sqrt_2pi + 0.5
    d_near = full_like(near, 0.0)
    d_far = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    inverse_scale = 1.0 / scale
    return (value, d_near, d_far, d_loc, inverse_scale)


def _truncated_entropy_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    _, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    log_scale = log(scale)
    value = (0.5 * excess2_a + a) * excess1_a + log_scale - log(hazard_a)
    inverse_scale = 1.0 / scale
    d_near = (
        ((0.5 * excess1_a - a - 0.5 * excess3_a) * excess2_a + a * excess1_a)
        * side
        * excess1_a
        * inverse_scale
    )
    d_far = full_like(near, 0.0)
    d_loc = (
        ((0.5 * excess3_a + a - 0.5 * excess1_a) * excess2_a - a * excess1_a)
        * side
        * excess1_a
        * inverse_scale
    )
    d_scale = (
        ((0.5 * excess3_a + a - 0.5 * excess1_a) * excess2_a - a * excess1_a) * a * excess1_a + 1.0
    ) * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_entropy_gradient_tail(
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
    log_scale = log(scale)
    value = (
        (
            (0.5 * excess2_a + a) * excess1_a
            + ((-a - 0.5 * excess2_b) * excess1_b + (-a - excess1_b - 0.5 * width) * width)
            * far_share
        )
        / mass
        + log_scale
        + log(mass)
        - log(hazard_a)
    )
    inverse_mass = 1.0 / mass
    inverse_hazard_b = 1.0 / hazard_b
    inverse_scale = 1.0 / scale
    d_decay_d_near = (mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_near = (
        d_decay_d_near * hazard_a * inverse_hazard_b + side * excess1_a * far_share * inverse_scale
    )
    d_near = (
        (
            (
                (0.5 * excess2_a + a) * excess1_a
                + ((-a - 0.5 * excess2_b) * excess1_b + (-a - excess1_b - 0.5 * width) * width)
                * far_share
            )
            * inverse_mass
            + (-a - 0.5 * excess2_b) * excess1_b
            + (-a - excess1_b - 0.5 * width) * width
            - 1.0
        )
        * d_far_share_d_near
        + (
            ((0.5 * excess1_a - a - 0.5 * excess3_a) * excess2_a + a * excess1_a + 1.0) * excess1_a
            + a * far_share
        )
        * side
        * inverse_scale
    ) * inverse_mass - side * excess1_a * inverse_scale
    d_decay_d_far = (-mid - 0.5 * width) * side * decay * inverse_scale
    d_far_share_d_far = (
        d_decay_d_far * hazard_a * inverse_hazard_b - side * excess1_b * far_share * inverse_scale
    )
    d_far = (
        (
            ((-a - 0.5 * width) * d_far_share_d_far * inverse_mass - side * inverse_scale) * width
            + (
                (
                    (-a - width) * excess1_b
                    + (0.5 * excess3_b + a + width - 0.5 * excess1_b) * excess2_b
                    - 1.0
                )
                * side
                * inverse_scale
                + (-a - width - 0.5 * excess2_b) * d_far_share_d_far * inverse_mass
            )
            * excess1_b
            - side * a * inverse_scale
        )
        * far_share
        + (
            (excess1_a * inverse_mass - excess1_b) * a
            + (-a - excess1_b - 0.5 * width) * width
            + 0.5 * excess1_a * excess2_a * inverse_mass
            - 0.5 * excess1_b * excess2_b
            - 1.0
        )
        * d_far_share_d_far
    ) * inverse_mass
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (
            (
                (0.5 * excess2_a + a) * excess1_a
                + ((-a - 0.5 * excess2_b) * excess1_b + (-a - excess1_b - 0.5 * width) * width)
                * far_share
            )
            * inverse_mass
            + (-a - 0.5 * excess2_b) * excess1_b
            + (-a - excess1_b - 0.5 * width) * width
            - 1.0
        )
        * d_far_share_d_loc
        + (
            (
                (
                    (a + width) * excess1_b
                    + (0.5 * excess1_b - a - width - 0.5 * excess3_b) * excess2_b
                    + 1.0
                )
                * excess1_b
                + width
            )
            * far_share
            + ((0.5 * excess3_a + a - 0.5 * excess1_a) * excess2_a - a * excess1_a - 1.0)
            * excess1_a
        )
        * side
        * inverse_scale
    ) * inverse_mass + side * excess1_a * inverse_scale
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    d_scale = (a * excess1_a + 1.0) * inverse_scale + (
        (
            (
                (2.0 * a + width) * width
                + (
                    (
                        (a + width) * excess1_b
                        + (0.5 * excess1_b - a - width - 0.5 * excess3_b) * excess2_b
                    )
                    * b
                    + a
                    + width
                )
                * excess1_b
            )
            * far_share
            + ((0.5 * excess3_a + a - 0.5 * excess1_a) * excess2_a - a * excess1_a - 1.0)
            * a
            * excess1_a
        )
        * inverse_scale
        + (
            (
                (0.5 * excess2_a + a) * excess1_a
                + ((-a - 0.5 * excess2_b) * excess1_b + (-a - excess1_b - 0.5 * width) * width)
                * far_share
            )
            * inverse_mass
            + (-a - 0.5 * excess2_b) * excess1_b
            + (-a - excess1_b - 0.5 * width) * width
            - 1.0
        )
        * d_far_share_d_scale
    ) * inverse_mass
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_entropy_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    mass = 1.0 - survival_minus_a
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = (
        (
            ((excess1_minus_a - 0.5 * a) * a - 0.5 * excess1_minus_a * excess2_minus_a)
            * survival_minus_a
            + 0.5
        )
        / mass
        + log_scale
        + log_sqrt_2pi
        + log(mass)
    )
    inverse_scale = 1.0 / scale
    inverse_mass = 1.0 / mass
    d_near = (
        (
            (
                ((survival_minus_a * inverse_mass + 1.0) * hazard_minus_a - excess1_minus_a) * a
                + (
                    0.5 * excess1_minus_a
                    + (-0.5 * survival_minus_a * inverse_mass - 0.5) * hazard_minus_a
                    + a
                    - 0.5 * excess3_minus_a
                )
                * excess2_minus_a
                + 1.0
            )
            * excess1_minus_a
            + ((0.5 - 0.5 * a * a * survival_minus_a) * inverse_mass - 0.5 * a * a - 1.0)
            * hazard_minus_a
            - a
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_far = full_like(near, 0.0)
    d_loc = (
        (
            (a * a * (0.5 * survival_minus_a * inverse_mass + 0.5) + 1.0 - 0.5 * inverse_mass)
            * hazard_minus_a
            + (
                ((-survival_minus_a * inverse_mass - 1.0) * hazard_minus_a + excess1_minus_a) * a
                + (
                    0.5 * excess3_minus_a
                    + (0.5 * survival_minus_a * inverse_mass + 0.5) * hazard_minus_a
                    - a
                    - 0.5 * excess1_minus_a
                )
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + a
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_scale = (
        (
            (a * a * (0.5 * survival_minus_a * inverse_mass + 0.5) + 1.0 - 0.5 * inverse_mass)
            * hazard_minus_a
            + (
                ((-survival_minus_a * inverse_mass - 1.0) * hazard_minus_a + excess1_minus_a) * a
                + (
                    0.5 * excess3_minus_a
                    + (0.5 * survival_minus_a * inverse_mass + 0.5) * hazard_minus_a
                    - a
                    - 0.5 * excess1_minus_a
                )
                * excess2_minus_a
                - 1.0
            )
            * excess1_minus_a
            + a
        )
        * a
        * survival_minus_a
        * inverse_mass
        + 1.0
    ) * inverse_scale
    return (value, d_near, d_far, d_loc, d_scale)


def _truncated_entropy_gradient_centre(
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
    log_scale = log(scale)
    log_sqrt_2pi = 0.9189385332046728
    value = (
        (
            ((-excess1_b - 0.5 * b) * b - 0.5 * excess1_b * excess2_b) * survival_b
            + ((excess1_minus_a - 0.5 * a) * a - 0.5 * excess1_minus_a * excess2_minus_a)
            * survival_minus_a
            + 0.5
        )
        / mass
        + log_scale
        + log_sqrt_2pi
        + log(mass)
    )
    inverse_scale = 1.0 / scale
    inverse_mass = 1.0 / mass
    d_near = (
        (
            (
                (0.5 * excess1_minus_a + a - 0.5 * excess3_minus_a) * excess2_minus_a
                + 1.0
                - a * excess1_minus_a
            )
            * excess1_minus_a
            + (
                (
                    ((-excess1_b - 0.5 * b) * b - 0.5 * excess1_b * excess2_b) * survival_b
                    + ((excess1_minus_a - 0.5 * a) * a - 0.5 * excess1_minus_a * excess2_minus_a)
                    * survival_minus_a
                    + 0.5
                )
                * inverse_mass
                + (excess1_minus_a - 0.5 * a) * a
                - 0.5 * excess1_minus_a * excess2_minus_a
                - 1.0
            )
            * hazard_minus_a
            - a
        )
        * side
        * survival_minus_a
        * inverse_scale
        * inverse_mass
    )
    d_far = (
        (
            ((0.5 * excess3_b + b - 0.5 * excess1_b) * excess2_b - b * excess1_b - 1.0) * excess1_b
            + (
                (
                    ((0.5 * a - excess1_minus_a) * a + 0.5 * excess1_minus_a * excess2_minus_a)
                    * survival_minus_a
                    + ((0.5 * b + excess1_b) * b + 0.5 * excess1_b * excess2_b) * survival_b
                    - 0.5
                )
                * inverse_mass
                + (0.5 * b + excess1_b) * b
                + 0.5 * excess1_b * excess2_b
                + 1.0
            )
            * hazard_b
            - b
        )
        * side
        * survival_b
        * inverse_scale
        * inverse_mass
    )
    d_mass_d_loc = (
        (hazard_minus_a * survival_minus_a - hazard_b * survival_b) * side * inverse_scale
    )
    d_loc = (
        (
            (
                ((0.5 * a - excess1_minus_a) * a + 0.5 * excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + ((0.5 * b + excess1_b) * b + 0.5 * excess1_b * excess2_b) * survival_b
                - 0.5
            )
            * inverse_mass
            + 1.0
        )
        * d_mass_d_loc
        + (
            (
                (0.5 * a * hazard_minus_a + 1.0) * a
                + (
                    (excess1_minus_a - hazard_minus_a) * a
                    + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                    * excess2_minus_a
                    - 1.0
                )
                * excess1_minus_a
            )
            * survival_minus_a
            + (
                (1.0 - 0.5 * b * hazard_b) * b
                + (
                    (excess1_b - hazard_b) * b
                    + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                    + 1.0
                )
                * excess1_b
            )
            * survival_b
        )
        * side
        * inverse_scale
    ) * inverse_mass
    d_mass_d_scale = (
        a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b
    ) * inverse_scale
    d_scale = (
        inverse_scale
        + (
            (
                (
                    (0.5 * a * hazard_minus_a + 1.0) * a
                    + (
                        (excess1_minus_a - hazard_minus_a) * a
                        + (0.5 * excess3_minus_a + 0.5 * hazard_minus_a - a - 0.5 * excess1_minus_a)
                        * excess2_minus_a
                        - 1.0
                    )
                    * excess1_minus_a
                )
                * a
                * survival_minus_a
                + (
                    (1.0 - 0.5 * b * hazard_b) * b
                    + (
                        (excess1_b - hazard_b) * b
                        + (0.5 * excess1_b - b - 0.5 * excess3_b - 0.5 * hazard_b) * excess2_b
                        + 1.0
                    )
                    * excess1_b
                )
                * b
                * survival_b
            )
            * inverse_scale
            + (
                (
                    ((0.5 * a - excess1_minus_a) * a + 0.5 * excess1_minus_a * excess2_minus_a)
                    * survival_minus_a
                    + ((0.5 * b + excess1_b) * b + 0.5 * excess1_b * excess2_b) * survival_b
                    - 0.5
                )
                * inverse_mass
                + 1.0
            )
            * d_mass_d_scale
        )
        * inverse_mass
    )
    return (value, d_near, d_far, d_loc, d_scale)
