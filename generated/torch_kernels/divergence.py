# Generated from derivations/divergence.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .edges import log_hazard, log_hazard_gradient
from .special import (
    log_deficit,
    log_ratio,
    slip,
    tail_4,
    tail_6,
    tail_8,
    window_moments_3,
    window_moments_5,
    window_moments_7,
)
from .support import Array, absolute, by_regime, exp, full_like, nan, nan_unless, where


def scale_divergence(scale: Array, scale_q: Array) -> Array:
    """ρ − 1 − log ρ for ρ = scale/scale_q."""
    much_smaller = 2.0 * scale < scale_q
    (value,) = by_regime(
        (scale, scale_q),
        (much_smaller, _scale_divergence_much_smaller, (0.5, 2.0)),
        (None, _scale_divergence_any, (0.5, 0.5625)),
    )
    return value


def _scale_divergence_much_smaller(scale: Array, scale_q: Array) -> tuple[Array, ...]:
    """ρ − 1 no longer holds the digits of ρ."""
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    log_ratio_scale = log_ratio(scale, scale_q)
    value = stretch - log_ratio_scale
    return (value,)


def _scale_divergence_any(scale: Array, scale_q: Array) -> tuple[Array, ...]:
    """Second order near ρ = 1."""
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    log_deficit_stretch = log_deficit(stretch)
    return (log_deficit_stretch,)


def scale_divergence_gradient(scale: Array, scale_q: Array) -> tuple[Array, ...]:
    """`scale_divergence` and its derivatives.

    Returns value, d_scale, d_scale_q.
    """
    much_smaller = 2.0 * scale < scale_q
    (value, d_scale, d_scale_q) = by_regime(
        (scale, scale_q),
        (much_smaller, _scale_divergence_gradient_much_smaller, (0.5, 2.0)),
        (None, _scale_divergence_gradient_any, (0.5, 0.5625)),
    )
    return value, d_scale, d_scale_q


def _scale_divergence_gradient_much_smaller(scale: Array, scale_q: Array) -> tuple[Array, ...]:
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    log_ratio_scale = log_ratio(scale, scale_q)
    value = stretch - log_ratio_scale
    inverse_scale_q = 1.0 / scale_q
    inverse_scale = 1.0 / scale
    d_scale = inverse_scale_q - inverse_scale
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = inverse_scale_q + d_stretch_d_scale_q
    return (value, d_scale, d_scale_q)


def _scale_divergence_gradient_any(scale: Array, scale_q: Array) -> tuple[Array, ...]:
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    log_deficit_stretch = log_deficit(stretch)
    inverse_scale_q = 1.0 / scale_q
    one_plus_stretch = stretch + 1.0
    inverse_one_plus_stretch = 1.0 / one_plus_stretch
    d_scale = stretch * inverse_scale_q * inverse_one_plus_stretch
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = d_stretch_d_scale_q * stretch * inverse_one_plus_stretch
    return (log_deficit_stretch, d_scale, d_scale_q)


def scale_divergence_hessian(scale: Array, scale_q: Array) -> tuple[Array, ...]:
    """`scale_divergence` and its derivatives.

    Returns value, d_scale, d_scale_q, d2_scale_scale, d2_scale_scale_q, d2_scale_q_scale_q.
    """
    much_smaller = 2.0 * scale < scale_q
    (value, d_scale, d_scale_q, d2_scale_scale, d2_scale_scale_q, d2_scale_q_scale_q) = by_regime(
        (scale, scale_q),
        (much_smaller, _scale_divergence_hessian_much_smaller, (0.5, 2.0)),
        (None, _scale_divergence_hessian_any, (0.5, 0.5625)),
    )
    return value, d_scale, d_scale_q, d2_scale_scale, d2_scale_scale_q, d2_scale_q_scale_q


def _scale_divergence_hessian_much_smaller(scale: Array, scale_q: Array) -> tuple[Array, ...]:
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    log_ratio_scale = log_ratio(scale, scale_q)
    value = stretch - log_ratio_scale
    inverse_scale_q = 1.0 / scale_q
    inverse_scale = 1.0 / scale
    d_scale = inverse_scale_q - inverse_scale
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = inverse_scale_q + d_stretch_d_scale_q
    d2_scale_scale = inverse_scale * inverse_scale
    d2_scale_scale_q = -inverse_scale_q * inverse_scale_q
    d2_stretch_d_scale_q_d_scale_q = (
        (stretch + 1.0) * inverse_scale_q - d_stretch_d_scale_q
    ) * inverse_scale_q
    d2_scale_q_scale_q = d2_stretch_d_scale_q_d_scale_q - inverse_scale_q * inverse_scale_q
    return (value, d_scale, d_scale_q, d2_scale_scale, d2_scale_scale_q, d2_scale_q_scale_q)


def _scale_divergence_hessian_any(scale: Array, scale_q: Array) -> tuple[Array, ...]:
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    log_deficit_stretch = log_deficit(stretch)
    inverse_scale_q = 1.0 / scale_q
    one_plus_stretch = stretch + 1.0
    inverse_one_plus_stretch = 1.0 / one_plus_stretch
    d_scale = stretch * inverse_scale_q * inverse_one_plus_stretch
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = d_stretch_d_scale_q * stretch * inverse_one_plus_stretch
    d2_scale_scale = (
        (1.0 - stretch * inverse_one_plus_stretch)
        * inverse_scale_q
        * inverse_scale_q
        * inverse_one_plus_stretch
    )
    d2_scale_scale_q = (
        (
            (-inverse_scale_q - d_stretch_d_scale_q * inverse_one_plus_stretch) * stretch
            + d_stretch_d_scale_q
        )
        * inverse_scale_q
        * inverse_one_plus_stretch
    )
    d2_stretch_d_scale_q_d_scale_q = (
        (stretch + 1.0) * inverse_scale_q - d_stretch_d_scale_q
    ) * inverse_scale_q
    d2_scale_q_scale_q = (
        d_stretch_d_scale_q * d_stretch_d_scale_q * (1.0 - stretch * inverse_one_plus_stretch)
        + d2_stretch_d_scale_q_d_scale_q * stretch
    ) * inverse_one_plus_stretch
    return (
        log_deficit_stretch,
        d_scale,
        d_scale_q,
        d2_scale_scale,
        d2_scale_scale_q,
        d2_scale_q_scale_q,
    )


def atom_divergence(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> Array:
    """An atom's term of `kl`: its mass times the Bregman divergence of −log Q."""
    z_offset = bound - loc
    z = side * z_offset / scale
    empty = z > 39.0
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    rounded_gap = z_q - z
    z_q_slip = slip(bound, loc_q, scale_q)
    z_slip = slip(bound, loc, scale)
    slip_gap = side * z_q_slip - side * z_slip
    gap = rounded_gap + slip_gap
    close = (absolute(gap) + absolute(z)) * absolute(gap) <= 2.0
    (value,) = by_regime(
        (bound, side, loc, scale, loc_q, scale_q),
        (empty, _atom_divergence_empty, (-20.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (close, _atom_divergence_close, (-2.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (None, _atom_divergence_apart, (-20.0, 1.0, 0.25, 0.5, 0.375, 0.5625)),
    )
    return value


def _atom_divergence_empty(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """The atom's mass underflows."""
    value = full_like(bound, 0.0)
    return (value,)


def _atom_divergence_close(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """Both terms are of second order in the gap."""
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    z_offset = bound - loc
    z = side * z_offset / scale
    rounded_gap = z_q - z
    z_q_slip = slip(bound, loc_q, scale_q)
    z_slip = slip(bound, loc, scale)
    slip_gap = side * z_q_slip - side * z_slip
    gap = rounded_gap + slip_gap
    half = 0.5 * gap
    mid = half + z
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    survival_z, _, hazard_z, _ = tail_4(z, side * z_slip)
    quarter_point = 0.5 * half + z
    rise = exp(-half * quarter_point)
    weight = gap * hazard_z * rise
    taken = moment0_mid * weight
    log_deficit_minus_taken = log_deficit(-taken)
    slope = (moment0_mid - moment1_mid) * mid + (moment1_mid - moment2_mid) * half
    bend = half * slope * weight
    divergence = log_deficit_minus_taken - bend
    value = divergence * survival_z
    return (value,)


def _atom_divergence_apart(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """Little cancels at this distance."""
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    z_q_slip = slip(bound, loc_q, scale_q)
    _, cumulative_hazard_z_q, *_ = tail_4(z_q, side * z_q_slip)
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, cumulative_hazard_z, hazard_z, _ = tail_4(z, side * z_slip)
    increase = cumulative_hazard_z_q - cumulative_hazard_z
    rounded_gap = z_q - z
    slip_gap = side * z_q_slip - side * z_slip
    gap = rounded_gap + slip_gap
    divergence = increase - gap * hazard_z
    value = divergence * survival_z
    return (value,)


def atom_divergence_gradient(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """`atom_divergence` and its derivatives.

    Returns value, d_loc, d_scale, d_loc_q, d_scale_q.
    """
    z_offset = bound - loc
    z = side * z_offset / scale
    empty = z > 39.0
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    rounded_gap = z_q - z
    z_q_slip = slip(bound, loc_q, scale_q)
    z_slip = slip(bound, loc, scale)
    slip_gap = side * z_q_slip - side * z_slip
    gap = rounded_gap + slip_gap
    close = (absolute(gap) + absolute(z)) * absolute(gap) <= 2.0
    (value, d_loc, d_scale, d_loc_q, d_scale_q) = by_regime(
        (bound, side, loc, scale, loc_q, scale_q),
        (empty, _atom_divergence_gradient_empty, (-20.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (close, _atom_divergence_gradient_close, (-2.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (None, _atom_divergence_gradient_apart, (-20.0, 1.0, 0.25, 0.5, 0.375, 0.5625)),
    )
    return value, d_loc, d_scale, d_loc_q, d_scale_q


def _atom_divergence_gradient_empty(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    value = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    d_loc_q = full_like(bound, 0.0)
    d_scale_q = full_like(bound, 0.0)
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def _atom_divergence_gradient_close(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    z_offset = bound - loc
    z = side * z_offset / scale
    rounded_gap = z_q - z
    z_q_slip = slip(bound, loc_q, scale_q)
    z_slip = slip(bound, loc, scale)
    slip_gap = side * z_q_slip - side * z_slip
    gap = rounded_gap + slip_gap
    half = 0.5 * gap
    mid = half + z
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    survival_z, _, hazard_z, excess1_z = tail_4(z, side * z_slip)
    quarter_point = 0.5 * half + z
    rise = exp(-half * quarter_point)
    weight = gap * hazard_z * rise
    taken = moment0_mid * weight
    log_deficit_minus_taken = log_deficit(-taken)
    slope = (moment0_mid - moment1_mid) * mid + (moment1_mid - moment2_mid) * half
    bend = half * slope * weight
    divergence = log_deficit_minus_taken - bend
    value = divergence * survival_z
    inverse_scale = 1.0 / scale
    one_minus_taken = 1.0 - taken
    inverse_one_minus_taken = 1.0 / one_minus_taken
    d_rise_d_loc = (0.75 * half - 0.5 * quarter_point) * side * rise * inverse_scale
    d_weight_d_loc = (
        d_rise_d_loc * gap + side * rise * inverse_scale
    ) * hazard_z - side * excess1_z * weight * inverse_scale
    d_taken_d_loc = (
        d_weight_d_loc * moment0_mid
        + ((0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * weight
        * inverse_scale
    )
    d_slope_d_loc = (
        (
            (1.0 - 0.5 * mid * mid) * moment1_mid
            + (0.5 * mid * mid - 0.5) * moment2_mid
            + (
                (0.5 * moment1_mid + moment3_mid - 1.5 * moment2_mid) * mid
                + (0.5 * moment2_mid + 0.5 * moment4_mid - moment3_mid) * half
            )
            * half
            - 0.5 * moment0_mid
        )
        * side
        * inverse_scale
    )
    d_bend_d_loc = (
        d_slope_d_loc * weight + d_weight_d_loc * slope
    ) * half + 0.5 * side * slope * weight * inverse_scale
    d_divergence_d_loc = d_taken_d_loc * taken * inverse_one_minus_taken - d_bend_d_loc
    d_loc = (side * divergence * hazard_z * inverse_scale + d_divergence_d_loc) * survival_z
    d_rise_d_scale = (0.75 * half - 0.5 * quarter_point) * rise * z * inverse_scale
    d_weight_d_scale = (
        d_rise_d_scale * gap + rise * z * inverse_scale
    ) * hazard_z - excess1_z * weight * z * inverse_scale
    d_taken_d_scale = (
        d_weight_d_scale * moment0_mid
        + ((0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * weight
        * z
        * inverse_scale
    )
    d_slope_d_scale = (
        (
            (1.0 - 0.5 * mid * mid) * moment1_mid
            + (0.5 * mid * mid - 0.5) * moment2_mid
            + (
                (0.5 * moment1_mid + moment3_mid - 1.5 * moment2_mid) * mid
                + (0.5 * moment2_mid + 0.5 * moment4_mid - moment3_mid) * half
            )
            * half
            - 0.5 * moment0_mid
        )
        * z
        * inverse_scale
    )
    d_bend_d_scale = (
        d_slope_d_scale * weight + d_weight_d_scale * slope
    ) * half + 0.5 * slope * weight * z * inverse_scale
    d_divergence_d_scale = d_taken_d_scale * taken * inverse_one_minus_taken - d_bend_d_scale
    d_scale = (divergence * hazard_z * z * inverse_scale + d_divergence_d_scale) * survival_z
    inverse_scale_q = 1.0 / scale_q
    d_rise_d_loc_q = (0.5 * quarter_point + 0.25 * half) * side * rise * inverse_scale_q
    d_weight_d_loc_q = (d_rise_d_loc_q * gap - side * rise * inverse_scale_q) * hazard_z
    d_taken_d_loc_q = (
        d_weight_d_loc_q * moment0_mid
        + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * weight
        * inverse_scale_q
    )
    d_slope_d_loc_q = (
        (
            (0.5 - 0.5 * mid * mid) * moment2_mid
            + (
                (0.5 * moment2_mid - 0.5 * moment4_mid) * half
                + (0.5 * moment1_mid + 0.5 * moment2_mid - moment3_mid) * mid
            )
            * half
            + 0.5 * mid * mid * moment1_mid
            - 0.5 * moment0_mid
        )
        * side
        * inverse_scale_q
    )
    d_bend_d_loc_q = (
        d_slope_d_loc_q * weight + d_weight_d_loc_q * slope
    ) * half - 0.5 * side * slope * weight * inverse_scale_q
    d_divergence_d_loc_q = d_taken_d_loc_q * taken * inverse_one_minus_taken - d_bend_d_loc_q
    d_loc_q = d_divergence_d_loc_q * survival_z
    d_rise_d_scale_q = (0.5 * quarter_point + 0.25 * half) * rise * z_q * inverse_scale_q
    d_weight_d_scale_q = (d_rise_d_scale_q * gap - rise * z_q * inverse_scale_q) * hazard_z
    d_taken_d_scale_q = (
        d_weight_d_scale_q * moment0_mid
        + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
        * weight
        * z_q
        * inverse_scale_q
    )
    d_slope_d_scale_q = (
        (
            (0.5 - 0.5 * mid * mid) * moment2_mid
            + (
                (0.5 * moment2_mid - 0.5 * moment4_mid) * half
                + (0.5 * moment1_mid + 0.5 * moment2_mid - moment3_mid) * mid
            )
            * half
            + 0.5 * mid * mid * moment1_mid
            - 0.5 * moment0_mid
        )
        * z_q
        * inverse_scale_q
    )
    d_bend_d_scale_q = (
        d_slope_d_scale_q * weight + d_weight_d_scale_q * slope
    ) * half - 0.5 * slope * weight * z_q * inverse_scale_q
    d_divergence_d_scale_q = d_taken_d_scale_q * taken * inverse_one_minus_taken - d_bend_d_scale_q
    d_scale_q = d_divergence_d_scale_q * survival_z
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def _atom_divergence_gradient_apart(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    z_q_slip = slip(bound, loc_q, scale_q)
    _, cumulative_hazard_z_q, hazard_z_q, _ = tail_4(z_q, side * z_q_slip)
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, cumulative_hazard_z, hazard_z, excess1_z = tail_4(z, side * z_slip)
    increase = cumulative_hazard_z_q - cumulative_hazard_z
    rounded_gap = z_q - z
    slip_gap = side * z_q_slip - side * z_slip
    gap = rounded_gap + slip_gap
    divergence = increase - gap * hazard_z
    value = divergence * survival_z
    inverse_scale = 1.0 / scale
    d_loc = (excess1_z * gap + divergence) * side * hazard_z * survival_z * inverse_scale
    d_scale = (excess1_z * gap + divergence) * hazard_z * survival_z * z * inverse_scale
    inverse_scale_q = 1.0 / scale_q
    d_divergence_d_loc_q = (hazard_z - hazard_z_q) * side * inverse_scale_q
    d_loc_q = d_divergence_d_loc_q * survival_z
    d_divergence_d_scale_q = (hazard_z - hazard_z_q) * z_q * inverse_scale_q
    d_scale_q = d_divergence_d_scale_q * survival_z
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def atom_divergence_hessian(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """`atom_divergence` and its derivatives.

    Returns value, d_loc, d_scale, d_loc_q, d_scale_q, d2_loc_loc, d2_loc_scale, d2_loc_loc_q,
    d2_loc_scale_q, d2_scale_scale, d2_scale_loc_q, d2_scale_scale_q, d2_loc_q_loc_q,
    d2_loc_q_scale_q, d2_scale_q_scale_q.
    """
    z_offset = bound - loc
    z = side * z_offset / scale
    empty = z > 39.0
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    rounded_gap = z_q - z
    z_q_slip = slip(bound, loc_q, scale_q)
    z_slip = slip(bound, loc, scale)
    slip_gap = side * z_q_slip - side * z_slip
    gap = rounded_gap + slip_gap
    close = (absolute(gap) + absolute(z)) * absolute(gap) <= 2.0
    (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    ) = by_regime(
        (bound, side, loc, scale, loc_q, scale_q),
        (empty, _atom_divergence_hessian_empty, (-20.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (close, _atom_divergence_hessian_close, (-2.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (None, _atom_divergence_hessian_apart, (-20.0, 1.0, 0.25, 0.5, 0.375, 0.5625)),
    )
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _atom_divergence_hessian_empty(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    value = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    d_loc_q = full_like(bound, 0.0)
    d_scale_q = full_like(bound, 0.0)
    d2_loc_loc = full_like(bound, 0.0)
    d2_loc_scale = full_like(bound, 0.0)
    d2_loc_loc_q = full_like(bound, 0.0)
    d2_loc_scale_q = full_like(bound, 0.0)
    d2_scale_scale = full_like(bound, 0.0)
    d2_scale_loc_q = full_like(bound, 0.0)
    d2_scale_scale_q = full_like(bound, 0.0)
    d2_loc_q_loc_q = full_like(bound, 0.0)
    d2_loc_q_scale_q = full_like(bound, 0.0)
    d2_scale_q_scale_q = full_like(bound, 0.0)
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _atom_divergence_hessian_close(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    z_offset = bound - loc
    z = side * z_offset / scale
    rounded_gap = z_q - z
    z_q_slip = slip(bound, loc_q, scale_q)
    z_slip = slip(bound, loc, scale)
    slip_gap = side * z_q_slip - side * z_slip
    gap = rounded_gap + slip_gap
    half = 0.5 * gap
    mid = half + z
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, moment6_mid = (
        window_moments_7(mid, half)
    )
    survival_z, _, hazard_z, excess1_z, excess2_z, _ = tail_6(z, side * z_slip)
    quarter_point = 0.5 * half + z
    rise = exp(-half * quarter_point)
    weight = gap * hazard_z * rise
    taken = moment0_mid * weight
    log_deficit_minus_taken = log_deficit(-taken)
    slope = (moment0_mid - moment1_mid) * mid + (moment1_mid - moment2_mid) * half
    bend = half * slope * weight
    divergence = log_deficit_minus_taken - bend
    value = divergence * survival_z
    inverse_scale = 1.0 / scale
    one_minus_taken = 1.0 - taken
    inverse_one_minus_taken = 1.0 / one_minus_taken
    d_rise_d_loc = (0.75 * half - 0.5 * quarter_point) * side * rise * inverse_scale
    d_weight_d_loc = (
        d_rise_d_loc * gap + side * rise * inverse_scale
    ) * hazard_z - side * excess1_z * weight * inverse_scale
    d_taken_d_loc = (
        d_weight_d_loc * moment0_mid
        + ((0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * side
        * weight
        * inverse_scale
    )
    d_slope_d_loc = (
        (
            (1.0 - 0.5 * mid * mid) * moment1_mid
            + (0.5 * mid * mid - 0.5) * moment2_mid
            + (
                (0.5 * moment1_mid + moment3_mid - 1.5 * moment2_mid) * mid
                + (0.5 * moment2_mid + 0.5 * moment4_mid - moment3_mid) * half
            )
            * half
            - 0.5 * moment0_mid
        )
        * side
        * inverse_scale
    )
    d_bend_d_loc = (
        d_slope_d_loc * weight + d_weight_d_loc * slope
    ) * half + 0.5 * side * slope * weight * inverse_scale
    d_divergence_d_loc = d_taken_d_loc * taken * inverse_one_minus_taken - d_bend_d_loc
    d_loc = (side * divergence * hazard_z * inverse_scale + d_divergence_d_loc) * survival_z
    d_rise_d_scale = (0.75 * half - 0.5 * quarter_point) * rise * z * inverse_scale
    d_weight_d_scale = (
        d_rise_d_scale * gap + rise * z * inverse_scale
    ) * hazard_z - excess1_z * weight * z * inverse_scale
    d_taken_d_scale = (
        d_weight_d_scale * moment0_mid
        + ((0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * weight
        * z
        * inverse_scale
    )
    d_slope_d_scale = (
        (
            (1.0 - 0.5 * mid * mid) * moment1_mid
            + (0.5 * mid * mid - 0.5) * moment2_mid
            + (
                (0.5 * moment1_mid + moment3_mid - 1.5 * moment2_mid) * mid
                + (0.5 * moment2_mid + 0.5 * moment4_mid - moment3_mid) * half
            )
            * half
            - 0.5 * moment0_mid
        )
        * z
        * inverse_scale
    )
    d_bend_d_scale = (
        d_slope_d_scale * weight + d_weight_d_scale * slope
    ) * half + 0.5 * slope * weight * z * inverse_scale
    d_divergence_d_scale = d_taken_d_scale * taken * inverse_one_minus_taken - d_bend_d_scale
    d_scale = (divergence * hazard_z * z * inverse_scale + d_divergence_d_scale) * survival_z
    inverse_scale_q = 1.0 / scale_q
    d_rise_d_loc_q = (0.5 * quarter_point + 0.25 * half) * side * rise * inverse_scale_q
    d_weight_d_loc_q = (d_rise_d_loc_q * gap - side * rise * inverse_scale_q) * hazard_z
    d_taken_d_loc_q = (
        d_weight_d_loc_q * moment0_mid
        + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * weight
        * inverse_scale_q
    )
    d_slope_d_loc_q = (
        (
            (0.5 - 0.5 * mid * mid) * moment2_mid
            + (
                (0.5 * moment2_mid - 0.5 * moment4_mid) * half
                + (0.5 * moment1_mid + 0.5 * moment2_mid - moment3_mid) * mid
            )
            * half
            + 0.5 * mid * mid * moment1_mid
            - 0.5 * moment0_mid
        )
        * side
        * inverse_scale_q
    )
    d_bend_d_loc_q = (
        d_slope_d_loc_q * weight + d_weight_d_loc_q * slope
    ) * half - 0.5 * side * slope * weight * inverse_scale_q
    d_divergence_d_loc_q = d_taken_d_loc_q * taken * inverse_one_minus_taken - d_bend_d_loc_q
    d_loc_q = d_divergence_d_loc_q * survival_z
    d_rise_d_scale_q = (0.5 * quarter_point + 0.25 * half) * rise * z_q * inverse_scale_q
    d_weight_d_scale_q = (d_rise_d_scale_q * gap - rise * z_q * inverse_scale_q) * hazard_z
    d_taken_d_scale_q = (
        d_weight_d_scale_q * moment0_mid
        + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
        * weight
        * z_q
        * inverse_scale_q
    )
    d_slope_d_scale_q = (
        (
            (0.5 - 0.5 * mid * mid) * moment2_mid
            + (
                (0.5 * moment2_mid - 0.5 * moment4_mid) * half
                + (0.5 * moment1_mid + 0.5 * moment2_mid - moment3_mid) * mid
            )
            * half
            + 0.5 * mid * mid * moment1_mid
            - 0.5 * moment0_mid
        )
        * z_q
        * inverse_scale_q
    )
    d_bend_d_scale_q = (
        d_slope_d_scale_q * weight + d_weight_d_scale_q * slope
    ) * half - 0.5 * slope * weight * z_q * inverse_scale_q
    d_divergence_d_scale_q = d_taken_d_scale_q * taken * inverse_one_minus_taken - d_bend_d_scale_q
    d_scale_q = d_divergence_d_scale_q * survival_z
    d2_rise_d_loc_d_loc = (
        ((0.75 * half - 0.5 * quarter_point) * d_rise_d_loc + 0.75 * side * rise * inverse_scale)
        * side
        * inverse_scale
    )
    d2_weight_d_loc_d_loc = (
        (
            ((excess1_z - excess2_z) * weight - hazard_z * rise) * side * inverse_scale
            - d_weight_d_loc
            - d_rise_d_loc * gap * hazard_z
        )
        * excess1_z
        + 2.0 * d_rise_d_loc * hazard_z
    ) * side * inverse_scale + d2_rise_d_loc_d_loc * gap * hazard_z
    d2_taken_d_loc_d_loc = (
        d2_weight_d_loc_d_loc * moment0_mid
        + (
            ((moment1_mid - moment2_mid) * half - mid * moment1_mid) * d_weight_d_loc
            + (
                0.5 * moment1_mid
                + (0.25 * mid * mid - 0.25) * moment2_mid
                + (
                    (0.5 * moment3_mid - 0.5 * moment2_mid) * mid
                    + (0.25 * moment2_mid + 0.25 * moment4_mid - 0.5 * moment3_mid) * half
                )
                * half
            )
            * side
            * weight
            * inverse_scale
        )
        * side
        * inverse_scale
    )
    d2_slope_d_loc_d_loc = (
        side
        * side
        * (
            (
                (0.25 * mid * mid - 1.75) * moment2_mid
                + (0.75 - 0.25 * mid * mid) * moment3_mid
                + moment1_mid
            )
            * mid
            + (
                2.0 * moment2_mid
                + 0.75 * moment4_mid
                + mid * mid * (1.25 * moment3_mid - 0.75 * moment4_mid - 0.5 * moment2_mid)
                + (
                    (
                        0.25 * moment2_mid
                        + 1.75 * moment4_mid
                        - 1.25 * moment3_mid
                        - 0.75 * moment5_mid
                    )
                    * mid
                    + (
                        0.25 * moment3_mid
                        + 0.75 * moment5_mid
                        - 0.75 * moment4_mid
                        - 0.25 * moment6_mid
                    )
                    * half
                )
                * half
                - 2.25 * moment3_mid
                - 0.5 * moment1_mid
            )
            * half
        )
        * inverse_scale
        * inverse_scale
    )
    d2_bend_d_loc_d_loc = (
        d2_slope_d_loc_d_loc * weight
        + d2_weight_d_loc_d_loc * slope
        + 2.0 * d_slope_d_loc * d_weight_d_loc
    ) * half + (d_slope_d_loc * weight + d_weight_d_loc * slope) * side * inverse_scale
    d2_divergence_d_loc_d_loc = (
        d_taken_d_loc * d_taken_d_loc * (taken * inverse_one_minus_taken + 1.0)
        + d2_taken_d_loc_d_loc * taken
    ) * inverse_one_minus_taken - d2_bend_d_loc_d_loc
    d2_loc_loc = (
        (2.0 * d_divergence_d_loc + (hazard_z - excess1_z) * side * divergence * inverse_scale)
        * side
        * hazard_z
        * inverse_scale
        + d2_divergence_d_loc_d_loc
    ) * survival_z
    d2_rise_d_loc_d_scale = (
        (
            (0.75 * half - 0.5 * quarter_point) * d_rise_d_scale
            + (0.5 * quarter_point + 0.75 * z - 0.75 * half) * rise * inverse_scale
        )
        * side
        * inverse_scale
    )
    d2_weight_d_loc_d_scale = (
        (
            (
                (((excess1_z - excess2_z) * z + 1.0) * weight - hazard_z * rise * z) * inverse_scale
                - d_weight_d_scale
            )
            * excess1_z
            + (d_rise_d_scale - rise * inverse_scale) * hazard_z
        )
        * side
        + (1.0 - excess1_z * gap) * d_rise_d_loc * hazard_z * z
    ) * inverse_scale + d2_rise_d_loc_d_scale * gap * hazard_z
    d2_taken_d_loc_d_scale = (
        (
            ((0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
            * d_weight_d_scale
            + (
                (0.5 * moment2_mid - 0.5 * moment1_mid) * half
                + (
                    0.5 * moment1_mid
                    + (0.25 * mid * mid - 0.25) * moment2_mid
                    + (
                        (0.5 * moment3_mid - 0.5 * moment2_mid) * mid
                        + (0.25 * moment2_mid + 0.25 * moment4_mid - 0.5 * moment3_mid) * half
                    )
                    * half
                )
                * z
                + 0.5 * mid * moment1_mid
            )
            * weight
            * inverse_scale
        )
        * side
        + ((0.5 * moment1_mid - 0.5 * moment2_mid) * half - 0.5 * mid * moment1_mid)
        * d_weight_d_loc
        * z
    ) * inverse_scale + d2_weight_d_loc_d_scale * moment0_mid
    d2_slope_d_loc_d_scale = (
        (
            0.5 * moment0_mid
            + 0.5 * moment2_mid
            + (
                (0.5 * moment1_mid - 0.5 * moment2_mid) * mid
                + (
                    (0.25 * mid * mid - 1.75) * moment2_mid
                    + (0.75 - 0.25 * mid * mid) * moment3_mid
                    + moment1_mid
                )
                * z
            )
            * mid
            + (
                (1.5 * moment2_mid - moment3_mid - 0.5 * moment1_mid) * mid
                + (moment3_mid - 0.5 * moment2_mid - 0.5 * moment4_mid) * half
                + (
                    2.0 * moment2_mid
                    + 0.75 * moment4_mid
                    + mid * mid * (1.25 * moment3_mid - 0.75 * moment4_mid - 0.5 * moment2_mid)
                    + (
                        (
                            0.25 * moment2_mid
                            + 1.75 * moment4_mid
                            - 1.25 * moment3_mid
                            - 0.75 * moment5_mid
                        )
                        * mid
                        + (
                            0.25 * moment3_mid
                            + 0.75 * moment5_mid
                            - 0.75 * moment4_mid
                            - 0.25 * moment6_mid
                        )
                        * half
                    )
                    * half
                    - 2.25 * moment3_mid
                    - 0.5 * moment1_mid
                )
                * z
            )
            * half
            - moment1_mid
        )
        * side
        * inverse_scale
        * inverse_scale
    )
    d2_bend_d_loc_d_scale = (
        (
            (0.5 * d_slope_d_scale - 0.5 * slope * inverse_scale) * weight
            + 0.5 * d_weight_d_scale * slope
        )
        * side
        + (0.5 * d_slope_d_loc * weight + 0.5 * d_weight_d_loc * slope) * z
    ) * inverse_scale + (
        d2_slope_d_loc_d_scale * weight
        + d2_weight_d_loc_d_scale * slope
        + d_slope_d_loc * d_weight_d_scale
        + d_slope_d_scale * d_weight_d_loc
    ) * half
    d2_divergence_d_loc_d_scale = (
        (d_taken_d_loc * d_taken_d_scale * inverse_one_minus_taken + d2_taken_d_loc_d_scale) * taken
        + d_taken_d_loc * d_taken_d_scale
    ) * inverse_one_minus_taken - d2_bend_d_loc_d_scale
    d2_loc_scale = (
        (
            (((hazard_z - excess1_z) * z - 1.0) * divergence * inverse_scale + d_divergence_d_scale)
            * side
            + d_divergence_d_loc * z
        )
        * hazard_z
        * inverse_scale
        + d2_divergence_d_loc_d_scale
    ) * survival_z
    d2_rise_d_loc_d_loc_q = (
        (
            (0.75 * half - 0.5 * quarter_point) * d_rise_d_loc_q
            - 0.25 * side * rise * inverse_scale_q
        )
        * side
        * inverse_scale
    )
    d2_weight_d_loc_d_loc_q = (
        (d_rise_d_loc_q * inverse_scale - d_rise_d_loc * inverse_scale_q) * side
        + d2_rise_d_loc_d_loc_q * gap
    ) * hazard_z - side * d_weight_d_loc_q * excess1_z * inverse_scale
    d2_taken_d_loc_d_loc_q = (
        (
            (
                (0.5 * moment1_mid - 0.5 * moment2_mid) * d_weight_d_loc_q
                + ((0.25 * moment2_mid - 0.25 * moment4_mid) * half - 0.5 * mid * moment3_mid)
                * side
                * weight
                * inverse_scale_q
            )
            * half
            + (
                -0.5 * d_weight_d_loc_q * moment1_mid
                - 0.25 * side * mid * moment2_mid * weight * inverse_scale_q
            )
            * mid
            + 0.25 * side * moment2_mid * weight * inverse_scale_q
        )
        * inverse_scale
        + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
        * d_weight_d_loc
        * inverse_scale_q
    ) * side + d2_weight_d_loc_d_loc_q * moment0_mid
    d2_slope_d_loc_d_loc_q = (
        side
        * side
        * (
            ((0.25 * mid * mid - 0.75) * moment3_mid + (0.75 - 0.25 * mid * mid) * moment2_mid)
            * mid
            + (
                0.5 * moment2_mid
                + (0.75 * mid * mid - 0.75) * moment4_mid
                + (0.75 - 0.75 * mid * mid) * moment3_mid
                + (
                    (
                        0.25 * moment2_mid
                        + 0.75 * moment5_mid
                        - 0.75 * moment4_mid
                        - 0.25 * moment3_mid
                    )
                    * mid
                    + (
                        0.25 * moment3_mid
                        + 0.25 * moment6_mid
                        - 0.25 * moment4_mid
                        - 0.25 * moment5_mid
                    )
                    * half
                )
                * half
                - 0.5 * moment1_mid
            )
            * half
        )
        * inverse_scale
        * inverse_scale_q
    )
    d2_bend_d_loc_d_loc_q = (
        (0.5 * d_slope_d_loc_q * weight + 0.5 * d_weight_d_loc_q * slope) * inverse_scale
        + (-0.5 * d_slope_d_loc * weight - 0.5 * d_weight_d_loc * slope) * inverse_scale_q
    ) * side + (
        d2_slope_d_loc_d_loc_q * weight
        + d2_weight_d_loc_d_loc_q * slope
        + d_slope_d_loc * d_weight_d_loc_q
        + d_slope_d_loc_q * d_weight_d_loc
    ) * half
    d2_divergence_d_loc_d_loc_q = (
        (d_taken_d_loc * d_taken_d_loc_q * inverse_one_minus_taken + d2_taken_d_loc_d_loc_q) * taken
        + d_taken_d_loc * d_taken_d_loc_q
    ) * inverse_one_minus_taken - d2_bend_d_loc_d_loc_q
    d2_loc_loc_q = (
        side * d_divergence_d_loc_q * hazard_z * inverse_scale + d2_divergence_d_loc_d_loc_q
    ) * survival_z
    d2_rise_d_loc_d_scale_q = (
        (
            (0.75 * half - 0.5 * quarter_point) * d_rise_d_scale_q
            - 0.25 * rise * z_q * inverse_scale_q
        )
        * side
        * inverse_scale
    )
    d2_weight_d_loc_d_scale_q = (
        d2_rise_d_loc_d_scale_q * gap
        + side * d_rise_d_scale_q * inverse_scale
        - d_rise_d_loc * z_q * inverse_scale_q
    ) * hazard_z - side * d_weight_d_scale_q * excess1_z * inverse_scale
    d2_taken_d_loc_d_scale_q = (
        d2_weight_d_loc_d_scale_q * moment0_mid
        + (
            (
                (0.5 * moment1_mid - 0.5 * moment2_mid) * d_weight_d_scale_q
                + ((0.25 * moment2_mid - 0.25 * moment4_mid) * half - 0.5 * mid * moment3_mid)
                * weight
                * z_q
                * inverse_scale_q
            )
            * half
            + (
                -0.5 * d_weight_d_scale_q * moment1_mid
                - 0.25 * mid * moment2_mid * weight * z_q * inverse_scale_q
            )
            * mid
            + 0.25 * moment2_mid * weight * z_q * inverse_scale_q
        )
        * side
        * inverse_scale
        + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
        * d_weight_d_loc
        * z_q
        * inverse_scale_q
    )
    d2_slope_d_loc_d_scale_q = (
        (
            ((0.25 * mid * mid - 0.75) * moment3_mid + (0.75 - 0.25 * mid * mid) * moment2_mid)
            * mid
            + (
                0.5 * moment2_mid
                + (0.75 * mid * mid - 0.75) * moment4_mid
                + (0.75 - 0.75 * mid * mid) * moment3_mid
                + (
                    (
                        0.25 * moment2_mid
                        + 0.75 * moment5_mid
                        - 0.75 * moment4_mid
                        - 0.25 * moment3_mid
                    )
                    * mid
                    + (
                        0.25 * moment3_mid
                        + 0.25 * moment6_mid
                        - 0.25 * moment4_mid
                        - 0.25 * moment5_mid
                    )
                    * half
                )
                * half
                - 0.5 * moment1_mid
            )
            * half
        )
        * side
        * z_q
        * inverse_scale
        * inverse_scale_q
    )
    d2_bend_d_loc_d_scale_q = (
        (
            d2_slope_d_loc_d_scale_q * weight
            + d2_weight_d_loc_d_scale_q * slope
            + d_slope_d_loc * d_weight_d_scale_q
            + d_slope_d_scale_q * d_weight_d_loc
        )
        * half
        + (0.5 * d_slope_d_scale_q * weight + 0.5 * d_weight_d_scale_q * slope)
        * side
        * inverse_scale
        + (-0.5 * d_slope_d_loc * weight - 0.5 * d_weight_d_loc * slope) * z_q * inverse_scale_q
    )
    d2_divergence_d_loc_d_scale_q = (
        (d_taken_d_loc * d_taken_d_scale_q * inverse_one_minus_taken + d2_taken_d_loc_d_scale_q)
        * taken
        + d_taken_d_loc * d_taken_d_scale_q
    ) * inverse_one_minus_taken - d2_bend_d_loc_d_scale_q
    d2_loc_scale_q = (
        side * d_divergence_d_scale_q * hazard_z * inverse_scale + d2_divergence_d_loc_d_scale_q
    ) * survival_z
    d2_rise_d_scale_d_scale = (
        (
            (0.75 * half - 0.5 * quarter_point) * d_rise_d_scale
            + (0.75 * z + quarter_point - 1.5 * half) * rise * inverse_scale
        )
        * z
        * inverse_scale
    )
    d2_weight_d_scale_d_scale = (
        (2.0 * d_rise_d_scale - 2.0 * rise * inverse_scale) * hazard_z
        + (
            (((excess1_z - excess2_z) * z + 2.0) * weight - hazard_z * rise * z) * inverse_scale
            - d_weight_d_scale
            - d_rise_d_scale * gap * hazard_z
        )
        * excess1_z
    ) * z * inverse_scale + d2_rise_d_scale_d_scale * gap * hazard_z
    d2_taken_d_scale_d_scale = (
        d2_weight_d_scale_d_scale * moment0_mid
        + (
            ((moment1_mid - moment2_mid) * half - mid * moment1_mid) * d_weight_d_scale
            + (
                (moment2_mid - moment1_mid) * half
                + (
                    0.5 * moment1_mid
                    + (0.25 * mid * mid - 0.25) * moment2_mid
                    + (
                        (0.5 * moment3_mid - 0.5 * moment2_mid) * mid
                        + (0.25 * moment2_mid + 0.25 * moment4_mid - 0.5 * moment3_mid) * half
                    )
                    * half
                )
                * z
                + mid * moment1_mid
            )
            * weight
            * inverse_scale
        )
        * z
        * inverse_scale
    )
    d2_slope_d_scale_d_scale = (
        (
            (
                (moment1_mid - moment2_mid) * mid
                + (
                    (0.25 * mid * mid - 1.75) * moment2_mid
                    + (0.75 - 0.25 * mid * mid) * moment3_mid
                    + moment1_mid
                )
                * z
            )
            * mid
            + (
                (3.0 * moment2_mid - moment1_mid - 2.0 * moment3_mid) * mid
                + (2.0 * moment3_mid - moment2_mid - moment4_mid) * half
                + (
                    2.0 * moment2_mid
                    + 0.75 * moment4_mid
                    + mid * mid * (1.25 * moment3_mid - 0.75 * moment4_mid - 0.5 * moment2_mid)
                    + (
                        (
                            0.25 * moment2_mid
                            + 1.75 * moment4_mid
                            - 1.25 * moment3_mid
                            - 0.75 * moment5_mid
                        )
                        * mid
                        + (
                            0.25 * moment3_mid
                            + 0.75 * moment5_mid
                            - 0.75 * moment4_mid
                            - 0.25 * moment6_mid
                        )
                        * half
                    )
                    * half
                    - 2.25 * moment3_mid
                    - 0.5 * moment1_mid
                )
                * z
            )
            * half
            + moment0_mid
            + moment2_mid
            - 2.0 * moment1_mid
        )
        * z
        * inverse_scale
        * inverse_scale
    )
    d2_bend_d_scale_d_scale = (
        d2_slope_d_scale_d_scale * weight
        + d2_weight_d_scale_d_scale * slope
        + 2.0 * d_slope_d_scale * d_weight_d_scale
    ) * half + (
        (d_slope_d_scale - slope * inverse_scale) * weight + d_weight_d_scale * slope
    ) * z * inverse_scale
    d2_divergence_d_scale_d_scale = (
        d_taken_d_scale * d_taken_d_scale * (taken * inverse_one_minus_taken + 1.0)
        + d2_taken_d_scale_d_scale * taken
    ) * inverse_one_minus_taken - d2_bend_d_scale_d_scale
    d2_scale_scale = (
        (
            2.0 * d_divergence_d_scale
            + ((hazard_z - excess1_z) * z - 2.0) * divergence * inverse_scale
        )
        * hazard_z
        * z
        * inverse_scale
        + d2_divergence_d_scale_d_scale
    ) * survival_z
    d2_rise_d_scale_d_loc_q = (
        (
            (0.75 * half - 0.5 * quarter_point) * d_rise_d_loc_q
            - 0.25 * side * rise * inverse_scale_q
        )
        * z
        * inverse_scale
    )
    d2_weight_d_scale_d_loc_q = (
        d2_rise_d_scale_d_loc_q * gap
        + d_rise_d_loc_q * z * inverse_scale
        - side * d_rise_d_scale * inverse_scale_q
    ) * hazard_z - d_weight_d_loc_q * excess1_z * z * inverse_scale
    d2_taken_d_scale_d_loc_q = (
        d2_weight_d_scale_d_loc_q * moment0_mid
        + (
            (
                (0.5 * moment1_mid - 0.5 * moment2_mid) * d_weight_d_loc_q
                + ((0.25 * moment2_mid - 0.25 * moment4_mid) * half - 0.5 * mid * moment3_mid)
                * side
                * weight
                * inverse_scale_q
            )
            * half
            + (
                -0.5 * d_weight_d_loc_q * moment1_mid
                - 0.25 * side * mid * moment2_mid * weight * inverse_scale_q
            )
            * mid
            + 0.25 * side * moment2_mid * weight * inverse_scale_q
        )
        * z
        * inverse_scale
        + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
        * side
        * d_weight_d_scale
        * inverse_scale_q
    )
    d2_slope_d_scale_d_loc_q = (
        (
            ((0.25 * mid * mid - 0.75) * moment3_mid + (0.75 - 0.25 * mid * mid) * moment2_mid)
            * mid
            + (
                0.5 * moment2_mid
                + (0.75 * mid * mid - 0.75) * moment4_mid
                + (0.75 - 0.75 * mid * mid) * moment3_mid
                + (
                    (
                        0.25 * moment2_mid
                        + 0.75 * moment5_mid
                        - 0.75 * moment4_mid
                        - 0.25 * moment3_mid
                    )
                    * mid
                    + (
                        0.25 * moment3_mid
                        + 0.25 * moment6_mid
                        - 0.25 * moment4_mid
                        - 0.25 * moment5_mid
                    )
                    * half
                )
                * half
                - 0.5 * moment1_mid
            )
            * half
        )
        * side
        * z
        * inverse_scale
        * inverse_scale_q
    )
    d2_bend_d_scale_d_loc_q = (
        (
            d2_slope_d_scale_d_loc_q * weight
            + d2_weight_d_scale_d_loc_q * slope
            + d_slope_d_loc_q * d_weight_d_scale
            + d_slope_d_scale * d_weight_d_loc_q
        )
        * half
        + (0.5 * d_slope_d_loc_q * weight + 0.5 * d_weight_d_loc_q * slope) * z * inverse_scale
        + (-0.5 * d_slope_d_scale * weight - 0.5 * d_weight_d_scale * slope)
        * side
        * inverse_scale_q
    )
    d2_divergence_d_scale_d_loc_q = (
        (d_taken_d_loc_q * d_taken_d_scale * inverse_one_minus_taken + d2_taken_d_scale_d_loc_q)
        * taken
        + d_taken_d_loc_q * d_taken_d_scale
    ) * inverse_one_minus_taken - d2_bend_d_scale_d_loc_q
    d2_scale_loc_q = (
        d_divergence_d_loc_q * hazard_z * z * inverse_scale + d2_divergence_d_scale_d_loc_q
    ) * survival_z
    d2_rise_d_scale_d_scale_q = (
        (
            (0.75 * half - 0.5 * quarter_point) * d_rise_d_scale_q
            - 0.25 * rise * z_q * inverse_scale_q
        )
        * z
        * inverse_scale
    )
    d2_weight_d_scale_d_scale_q = (
        d2_rise_d_scale_d_scale_q * gap
        + d_rise_d_scale_q * z * inverse_scale
        - d_rise_d_scale * z_q * inverse_scale_q
    ) * hazard_z - d_weight_d_scale_q * excess1_z * z * inverse_scale
    d2_taken_d_scale_d_scale_q = (
        d2_weight_d_scale_d_scale_q * moment0_mid
        + (
            (
                (0.5 * moment1_mid - 0.5 * moment2_mid) * d_weight_d_scale_q
                + ((0.25 * moment2_mid - 0.25 * moment4_mid) * half - 0.5 * mid * moment3_mid)
                * weight
                * z_q
                * inverse_scale_q
            )
            * half
            + (
                -0.5 * d_weight_d_scale_q * moment1_mid
                - 0.25 * mid * moment2_mid * weight * z_q * inverse_scale_q
            )
            * mid
            + 0.25 * moment2_mid * weight * z_q * inverse_scale_q
        )
        * z
        * inverse_scale
        + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
        * d_weight_d_scale
        * z_q
        * inverse_scale_q
    )
    d2_slope_d_scale_d_scale_q = (
        (
            ((0.25 * mid * mid - 0.75) * moment3_mid + (0.75 - 0.25 * mid * mid) * moment2_mid)
            * mid
            + (
                0.5 * moment2_mid
                + (0.75 * mid * mid - 0.75) * moment4_mid
                + (0.75 - 0.75 * mid * mid) * moment3_mid
                + (
                    (
                        0.25 * moment2_mid
                        + 0.75 * moment5_mid
                        - 0.75 * moment4_mid
                        - 0.25 * moment3_mid
                    )
                    * mid
                    + (
                        0.25 * moment3_mid
                        + 0.25 * moment6_mid
                        - 0.25 * moment4_mid
                        - 0.25 * moment5_mid
                    )
                    * half
                )
                * half
                - 0.5 * moment1_mid
            )
            * half
        )
        * z
        * z_q
        * inverse_scale
        * inverse_scale_q
    )
    d2_bend_d_scale_d_scale_q = (
        (
            d2_slope_d_scale_d_scale_q * weight
            + d2_weight_d_scale_d_scale_q * slope
            + d_slope_d_scale * d_weight_d_scale_q
            + d_slope_d_scale_q * d_weight_d_scale
        )
        * half
        + (0.5 * d_slope_d_scale_q * weight + 0.5 * d_weight_d_scale_q * slope) * z * inverse_scale
        + (-0.5 * d_slope_d_scale * weight - 0.5 * d_weight_d_scale * slope) * z_q * inverse_scale_q
    )
    d2_divergence_d_scale_d_scale_q = (
        (d_taken_d_scale * d_taken_d_scale_q * inverse_one_minus_taken + d2_taken_d_scale_d_scale_q)
        * taken
        + d_taken_d_scale * d_taken_d_scale_q
    ) * inverse_one_minus_taken - d2_bend_d_scale_d_scale_q
    d2_scale_scale_q = (
        d_divergence_d_scale_q * hazard_z * z * inverse_scale + d2_divergence_d_scale_d_scale_q
    ) * survival_z
    d2_rise_d_loc_q_d_loc_q = (
        (
            (0.5 * quarter_point + 0.25 * half) * d_rise_d_loc_q
            - 0.25 * side * rise * inverse_scale_q
        )
        * side
        * inverse_scale_q
    )
    d2_weight_d_loc_q_d_loc_q = (
        d2_rise_d_loc_q_d_loc_q * gap - 2.0 * side * d_rise_d_loc_q * inverse_scale_q
    ) * hazard_z
    d2_taken_d_loc_q_d_loc_q = (
        d2_weight_d_loc_q_d_loc_q * moment0_mid
        + (
            ((moment1_mid + moment2_mid) * half + mid * moment1_mid) * d_weight_d_loc_q
            + (
                (0.25 * mid * mid - 0.25) * moment2_mid
                + (
                    (0.5 * moment2_mid + 0.5 * moment3_mid) * mid
                    + (0.5 * moment3_mid + 0.25 * moment2_mid + 0.25 * moment4_mid) * half
                )
                * half
                - 0.5 * moment1_mid
            )
            * side
            * weight
            * inverse_scale_q
        )
        * side
        * inverse_scale_q
    )
    d2_slope_d_loc_q_d_loc_q = (
        side
        * side
        * (
            (
                (0.25 * mid * mid + 0.25) * moment2_mid
                + (0.75 - 0.25 * mid * mid) * moment3_mid
                - moment1_mid
            )
            * mid
            + (
                0.75 * moment3_mid
                + 0.75 * moment4_mid
                + mid * mid * (0.5 * moment2_mid + 0.25 * moment3_mid - 0.75 * moment4_mid)
                + (
                    (
                        0.25 * moment2_mid
                        + 0.75 * moment3_mid
                        - 0.75 * moment5_mid
                        - 0.25 * moment4_mid
                    )
                    * mid
                    + (
                        0.25 * moment3_mid
                        + 0.25 * moment4_mid
                        - 0.25 * moment5_mid
                        - 0.25 * moment6_mid
                    )
                    * half
                )
                * half
                - moment2_mid
                - 0.5 * moment1_mid
            )
            * half
        )
        * inverse_scale_q
        * inverse_scale_q
    )
    d2_bend_d_loc_q_d_loc_q = (
        d2_slope_d_loc_q_d_loc_q * weight
        + d2_weight_d_loc_q_d_loc_q * slope
        + 2.0 * d_slope_d_loc_q * d_weight_d_loc_q
    ) * half + (-d_slope_d_loc_q * weight - d_weight_d_loc_q * slope) * side * inverse_scale_q
    d2_divergence_d_loc_q_d_loc_q = (
        d_taken_d_loc_q * d_taken_d_loc_q * (taken * inverse_one_minus_taken + 1.0)
        + d2_taken_d_loc_q_d_loc_q * taken
    ) * inverse_one_minus_taken - d2_bend_d_loc_q_d_loc_q
    d2_loc_q_loc_q = d2_divergence_d_loc_q_d_loc_q * survival_z
    d2_rise_d_loc_q_d_scale_q = (
        (
            (0.5 * quarter_point + 0.25 * half) * d_rise_d_scale_q
            + (-0.5 * quarter_point - 0.25 * half - 0.25 * z_q) * rise * inverse_scale_q
        )
        * side
        * inverse_scale_q
    )
    d2_weight_d_loc_q_d_scale_q = (
        ((rise * inverse_scale_q - d_rise_d_scale_q) * side - d_rise_d_loc_q * z_q)
        * inverse_scale_q
        + d2_rise_d_loc_q_d_scale_q * gap
    ) * hazard_z
    d2_taken_d_loc_q_d_scale_q = (
        (
            ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
            * d_weight_d_scale_q
            + (
                (-0.5 * moment1_mid - 0.5 * moment2_mid) * half
                + (
                    (0.25 * mid * mid - 0.25) * moment2_mid
                    + (
                        (0.5 * moment2_mid + 0.5 * moment3_mid) * mid
                        + (0.5 * moment3_mid + 0.25 * moment2_mid + 0.25 * moment4_mid) * half
                    )
                    * half
                    - 0.5 * moment1_mid
                )
                * z_q
                - 0.5 * mid * moment1_mid
            )
            * weight
            * inverse_scale_q
        )
        * side
        + ((0.5 * moment1_mid + 0.5 * moment2_mid) * half + 0.5 * mid * moment1_mid)
        * d_weight_d_loc_q
        * z_q
    ) * inverse_scale_q + d2_weight_d_loc_q_d_scale_q * moment0_mid
    d2_slope_d_loc_q_d_scale_q = (
        (
            0.5 * moment0_mid
            + (
                (0.5 * moment2_mid - 0.5 * moment1_mid) * mid
                + (
                    (0.25 * mid * mid + 0.25) * moment2_mid
                    + (0.75 - 0.25 * mid * mid) * moment3_mid
                    - moment1_mid
                )
                * z_q
            )
            * mid
            + (
                (0.5 * moment4_mid - 0.5 * moment2_mid) * half
                + (moment3_mid - 0.5 * moment1_mid - 0.5 * moment2_mid) * mid
                + (
                    0.75 * moment3_mid
                    + 0.75 * moment4_mid
                    + mid * mid * (0.5 * moment2_mid + 0.25 * moment3_mid - 0.75 * moment4_mid)
                    + (
                        (
                            0.25 * moment2_mid
                            + 0.75 * moment3_mid
                            - 0.75 * moment5_mid
                            - 0.25 * moment4_mid
                        )
                        * mid
                        + (
                            0.25 * moment3_mid
                            + 0.25 * moment4_mid
                            - 0.25 * moment5_mid
                            - 0.25 * moment6_mid
                        )
                        * half
                    )
                    * half
                    - moment2_mid
                    - 0.5 * moment1_mid
                )
                * z_q
            )
            * half
            - 0.5 * moment2_mid
        )
        * side
        * inverse_scale_q
        * inverse_scale_q
    )
    d2_bend_d_loc_q_d_scale_q = (
        (
            (0.5 * slope * inverse_scale_q - 0.5 * d_slope_d_scale_q) * weight
            - 0.5 * d_weight_d_scale_q * slope
        )
        * side
        + (-0.5 * d_slope_d_loc_q * weight - 0.5 * d_weight_d_loc_q * slope) * z_q
    ) * inverse_scale_q + (
        d2_slope_d_loc_q_d_scale_q * weight
        + d2_weight_d_loc_q_d_scale_q * slope
        + d_slope_d_loc_q * d_weight_d_scale_q
        + d_slope_d_scale_q * d_weight_d_loc_q
    ) * half
    d2_divergence_d_loc_q_d_scale_q = (
        (d_taken_d_loc_q * d_taken_d_scale_q * inverse_one_minus_taken + d2_taken_d_loc_q_d_scale_q)
        * taken
        + d_taken_d_loc_q * d_taken_d_scale_q
    ) * inverse_one_minus_taken - d2_bend_d_loc_q_d_scale_q
    d2_loc_q_scale_q = d2_divergence_d_loc_q_d_scale_q * survival_z
    d2_rise_d_scale_q_d_scale_q = (
        (
            (0.5 * quarter_point + 0.25 * half) * d_rise_d_scale_q
            + (-quarter_point - 0.5 * half - 0.25 * z_q) * rise * inverse_scale_q
        )
        * z_q
        * inverse_scale_q
    )
    d2_weight_d_scale_q_d_scale_q = (
        d2_rise_d_scale_q_d_scale_q * gap
        + (2.0 * rise * inverse_scale_q - 2.0 * d_rise_d_scale_q) * z_q * inverse_scale_q
    ) * hazard_z
    d2_taken_d_scale_q_d_scale_q = (
        d2_weight_d_scale_q_d_scale_q * moment0_mid
        + (
            ((moment1_mid + moment2_mid) * half + mid * moment1_mid) * d_weight_d_scale_q
            + (
                (-moment1_mid - moment2_mid) * half
                + (
                    (0.25 * mid * mid - 0.25) * moment2_mid
                    + (
                        (0.5 * moment2_mid + 0.5 * moment3_mid) * mid
                        + (0.5 * moment3_mid + 0.25 * moment2_mid + 0.25 * moment4_mid) * half
                    )
                    * half
                    - 0.5 * moment1_mid
                )
                * z_q
                - mid * moment1_mid
            )
            * weight
            * inverse_scale_q
        )
        * z_q
        * inverse_scale_q
    )
    d2_slope_d_scale_q_d_scale_q = (
        (
            (
                (moment2_mid - moment1_mid) * mid
                + (
                    (0.25 * mid * mid + 0.25) * moment2_mid
                    + (0.75 - 0.25 * mid * mid) * moment3_mid
                    - moment1_mid
                )
                * z_q
            )
            * mid
            + (
                (moment4_mid - moment2_mid) * half
                + (2.0 * moment3_mid - moment1_mid - moment2_mid) * mid
                + (
                    0.75 * moment3_mid
                    + 0.75 * moment4_mid
                    + mid * mid * (0.5 * moment2_mid + 0.25 * moment3_mid - 0.75 * moment4_mid)
                    + (
                        (
                            0.25 * moment2_mid
                            + 0.75 * moment3_mid
                            - 0.75 * moment5_mid
                            - 0.25 * moment4_mid
                        )
                        * mid
                        + (
                            0.25 * moment3_mid
                            + 0.25 * moment4_mid
                            - 0.25 * moment5_mid
                            - 0.25 * moment6_mid
                        )
                        * half
                    )
                    * half
                    - moment2_mid
                    - 0.5 * moment1_mid
                )
                * z_q
            )
            * half
            + moment0_mid
            - moment2_mid
        )
        * z_q
        * inverse_scale_q
        * inverse_scale_q
    )
    d2_bend_d_scale_q_d_scale_q = (
        d2_slope_d_scale_q_d_scale_q * weight
        + d2_weight_d_scale_q_d_scale_q * slope
        + 2.0 * d_slope_d_scale_q * d_weight_d_scale_q
    ) * half + (
        (slope * inverse_scale_q - d_slope_d_scale_q) * weight - d_weight_d_scale_q * slope
    ) * z_q * inverse_scale_q
    d2_divergence_d_scale_q_d_scale_q = (
        d_taken_d_scale_q * d_taken_d_scale_q * (taken * inverse_one_minus_taken + 1.0)
        + d2_taken_d_scale_q_d_scale_q * taken
    ) * inverse_one_minus_taken - d2_bend_d_scale_q_d_scale_q
    d2_scale_q_scale_q = d2_divergence_d_scale_q_d_scale_q * survival_z
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _atom_divergence_hessian_apart(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    z_q_slip = slip(bound, loc_q, scale_q)
    _, cumulative_hazard_z_q, hazard_z_q, excess1_z_q, *_ = tail_6(z_q, side * z_q_slip)
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, cumulative_hazard_z, hazard_z, excess1_z, excess2_z, _ = tail_6(z, side * z_slip)
    increase = cumulative_hazard_z_q - cumulative_hazard_z
    rounded_gap = z_q - z
    slip_gap = side * z_q_slip - side * z_slip
    gap = rounded_gap + slip_gap
    divergence = increase - gap * hazard_z
    value = divergence * survival_z
    inverse_scale = 1.0 / scale
    d_loc = (excess1_z * gap + divergence) * side * hazard_z * survival_z * inverse_scale
    d_scale = (excess1_z * gap + divergence) * hazard_z * survival_z * z * inverse_scale
    inverse_scale_q = 1.0 / scale_q
    d_divergence_d_loc_q = (hazard_z - hazard_z_q) * side * inverse_scale_q
    d_loc_q = d_divergence_d_loc_q * survival_z
    d_divergence_d_scale_q = (hazard_z - hazard_z_q) * z_q * inverse_scale_q
    d_scale_q = d_divergence_d_scale_q * survival_z
    d2_loc_loc = (
        side
        * side
        * (
            ((2.0 * hazard_z + excess2_z - 2.0 * excess1_z) * gap + 1.0 - divergence) * excess1_z
            + divergence * hazard_z
        )
        * hazard_z
        * survival_z
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        (
            (hazard_z * z - 1.0) * divergence
            + (((2.0 * hazard_z + excess2_z - 2.0 * excess1_z) * gap + 1.0 - divergence) * z - gap)
            * excess1_z
        )
        * side
        * hazard_z
        * survival_z
        * inverse_scale
        * inverse_scale
    )
    d2_loc_loc_q = (
        (d_divergence_d_loc_q - side * excess1_z * inverse_scale_q)
        * side
        * hazard_z
        * survival_z
        * inverse_scale
    )
    d2_loc_scale_q = (
        (d_divergence_d_scale_q - excess1_z * z_q * inverse_scale_q)
        * side
        * hazard_z
        * survival_z
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (hazard_z * z - 2.0) * divergence
            + (
                ((2.0 * hazard_z + excess2_z - 2.0 * excess1_z) * gap + 1.0 - divergence) * z
                - 2.0 * gap
            )
            * excess1_z
        )
        * hazard_z
        * survival_z
        * z
        * inverse_scale
        * inverse_scale
    )
    d2_scale_loc_q = (
        (d_divergence_d_loc_q - side * excess1_z * inverse_scale_q)
        * hazard_z
        * survival_z
        * z
        * inverse_scale
    )
    d2_scale_scale_q = (
        (d_divergence_d_scale_q - excess1_z * z_q * inverse_scale_q)
        * hazard_z
        * survival_z
        * z
        * inverse_scale
    )
    d2_loc_q_loc_q = (
        side * side * excess1_z_q * hazard_z_q * survival_z * inverse_scale_q * inverse_scale_q
    )
    d2_divergence_d_loc_q_d_scale_q = (
        ((excess1_z_q * z_q + 1.0) * hazard_z_q - hazard_z)
        * side
        * inverse_scale_q
        * inverse_scale_q
    )
    d2_loc_q_scale_q = d2_divergence_d_loc_q_d_scale_q * survival_z
    d2_divergence_d_scale_q_d_scale_q = (
        ((excess1_z_q * z_q + 2.0) * hazard_z_q - 2.0 * hazard_z)
        * z_q
        * inverse_scale_q
        * inverse_scale_q
    )
    d2_scale_q_scale_q = d2_divergence_d_scale_q_d_scale_q * survival_z
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def inner_divergence(
    loc: Array, scale: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array
) -> Array:
    """The interior term of `kl`."""
    valid = lower < upper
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
        (near, far, side, loc, scale, loc_q, scale_q),
        (pinned, _inner_divergence_pinned, (20.5, 21.0, 1.0, 0.25, 0.5, 0.375, 0.5625)),
        (narrow, _inner_divergence_narrow, (0.0, 0.5, 1.0, 0.25, 0.5, 0.375, 0.5625)),
        (unbounded, _inner_divergence_unbounded, (-20.0, 21.0, 1.0, 0.25, 0.5, 0.375, 0.5625)),
        (open_tail, _inner_divergence_open_tail, (-1.75, -20.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (in_tail, _inner_divergence_tail, (-1.75, -2.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (open_centre, _inner_divergence_open_centre, (0.5, -20.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (None, _inner_divergence_centre, (0.5, -2.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
    )
    return where(valid, value, nan)


def _inner_divergence_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """All but an underflowing share of the mass is in the near atom."""
    value = full_like(near, 0.0)
    return (value,)


def _inner_divergence_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """A series about the midpoint, since the two tails would cancel."""
    span = (far - near) * side
    width = span / scale
    half = 0.5 * width
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    a_q_offset = near - loc_q
    a_q = side * a_q_offset / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    rounded_gap = a_q - a
    a_q_slip = slip(near, loc_q, scale_q)
    a_slip = slip(near, loc, scale)
    slip_gap = side * a_q_slip - side * a_slip
    gap = rounded_gap + slip_gap
    gap_at_anchor = half * stretch + gap
    scale_divergence_value = scale_divergence(scale, scale_q)
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    survival_a, _, hazard_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = (
        (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment0_mid
            + (gap_at_anchor * moment1_mid + 0.5 * half * moment2_mid * stretch) * half * stretch
        )
        * survival_a
        * window_density
    )
    return (value,)


def _inner_divergence_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """Both tails underflow."""
    loc_change = loc - loc_q
    gap = side * loc_change / scale_q
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    scale_divergence_value = scale_divergence(scale, scale_q)
    value = 0.5 * gap * gap + 0.5 * stretch * stretch + scale_divergence_value
    return (value,)


def _inner_divergence_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """As in a tail, with the far end infinite or out of reach."""
    a_q_offset = near - loc_q
    a_q = side * a_q_offset / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    rounded_gap = a_q - a
    a_q_slip = slip(near, loc_q, scale_q)
    a_slip = slip(near, loc, scale)
    slip_gap = side * a_q_slip - side * a_slip
    gap = rounded_gap + slip_gap
    survival_a, _, _, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    scale_divergence_value = scale_divergence(scale, scale_q)
    value = (
        (0.5 * gap + excess1_a * stretch) * gap
        + 0.5 * stretch * stretch * excess1_a * excess2_a
        + scale_divergence_value
    ) * survival_a
    return (value,)


def _inner_divergence_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """The mass is at the near end, and is taken relative to the tail that starts there."""
    a_q_offset = near - loc_q
    a_q = side * a_q_offset / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    rounded_gap = a_q - a
    a_q_slip = slip(near, loc_q, scale_q)
    a_slip = slip(near, loc, scale)
    slip_gap = side * a_q_slip - side * a_slip
    gap = rounded_gap + slip_gap
    survival_a, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, side * a_slip)
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    span = (far - near) * side
    width = span / scale
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    scale_divergence_value = scale_divergence(scale, scale_q)
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = (
        (0.5 * gap + excess1_a * stretch) * gap
        + (
            (
                ((-width - 0.5 * excess2_b) * stretch - gap) * excess1_b
                + (-gap - 0.5 * stretch * width) * width
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * far_share
        + 0.5 * stretch * stretch * excess1_a * excess2_a
        + scale_divergence_value
    ) * survival_a
    return (value,)


def _inner_divergence_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the near tail takes."""
    loc_change = loc - loc_q
    gap = side * loc_change / scale_q
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, _ = tail_6(-a, -side * a_slip)
    scale_divergence_value = scale_divergence(scale, scale_q)
    value = (
        0.5 * gap * gap
        + 0.5 * stretch * stretch
        + (
            (
                (-gap - 0.5 * a * stretch) * a
                + ((a - 0.5 * excess2_minus_a) * stretch + gap) * excess1_minus_a
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * survival_minus_a
        + scale_divergence_value
    )
    return (value,)


def _inner_divergence_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """The moments of the whole line, less what the two tails take."""
    loc_change = loc - loc_q
    gap = side * loc_change / scale_q
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    survival_b, _, _, excess1_b, excess2_b, _ = tail_6(absolute(b), side * b_slip)
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, _, excess1_minus_a, excess2_minus_a, _ = tail_6(-a, -side * a_slip)
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    scale_divergence_value = scale_divergence(scale, scale_q)
    value = (
        gap * gap * (0.5 - 0.5 * survival_b - 0.5 * survival_minus_a)
        + (
            ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) * gap
            + (
                ((-excess1_b - 0.5 * b) * b - 0.5 * excess1_b * excess2_b) * survival_b
                + ((excess1_minus_a - 0.5 * a) * a - 0.5 * excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + 0.5
            )
            * stretch
        )
        * stretch
        + (1.0 - survival_b - survival_minus_a) * scale_divergence_value
    )
    return (value,)


def inner_divergence_gradient(
    loc: Array, scale: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`inner_divergence` and its derivatives.

    Returns value, d_loc, d_scale, d_loc_q, d_scale_q.
    """
    valid = lower < upper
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
    (value, d_loc, d_scale, d_loc_q, d_scale_q) = by_regime(
        (near, far, side, loc, scale, loc_q, scale_q),
        (pinned, _inner_divergence_gradient_pinned, (20.5, 21.0, 1.0, 0.25, 0.5, 0.375, 0.5625)),
        (narrow, _inner_divergence_gradient_narrow, (0.0, 0.5, 1.0, 0.25, 0.5, 0.375, 0.5625)),
        (
            unbounded,
            _inner_divergence_gradient_unbounded,
            (-20.0, 21.0, 1.0, 0.25, 0.5, 0.375, 0.5625),
        ),
        (
            open_tail,
            _inner_divergence_gradient_open_tail,
            (-1.75, -20.0, -1.0, 0.25, 0.5, 0.375, 0.5625),
        ),
        (in_tail, _inner_divergence_gradient_tail, (-1.75, -2.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (
            open_centre,
            _inner_divergence_gradient_open_centre,
            (0.5, -20.0, -1.0, 0.25, 0.5, 0.375, 0.5625),
        ),
        (None, _inner_divergence_gradient_centre, (0.5, -2.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
    )
    return nan_unless(valid, value, d_loc, d_scale, d_loc_q, d_scale_q)


def _inner_divergence_gradient_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    d_loc_q = full_like(near, 0.0)
    d_scale_q = full_like(near, 0.0)
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def _inner_divergence_gradient_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    span = (far - near) * side
    width = span / scale
    half = 0.5 * width
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    a_q_offset = near - loc_q
    a_q = side * a_q_offset / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    rounded_gap = a_q - a
    a_q_slip = slip(near, loc_q, scale_q)
    a_slip = slip(near, loc, scale)
    slip_gap = side * a_q_slip - side * a_slip
    gap = rounded_gap + slip_gap
    gap_at_anchor = half * stretch + gap
    scale_divergence_value, d_scale_divergence_d_scale, d_scale_divergence_d_scale_q = (
        scale_divergence_gradient(scale, scale_q)
    )
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    survival_a, _, hazard_a, excess1_a, *_ = tail_6(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = (
        (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment0_mid
            + (gap_at_anchor * moment1_mid + 0.5 * half * moment2_mid * stretch) * half * stretch
        )
        * survival_a
        * window_density
    )
    inverse_scale = 1.0 / scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_loc = (
        (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment0_mid
            + (gap_at_anchor * moment1_mid + 0.5 * half * moment2_mid * stretch) * half * stretch
        )
        * d_window_density_d_loc
        + (
            (
                (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * hazard_a
                + gap_at_anchor
            )
            * moment0_mid
            + (
                (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment1_mid
                + (
                    (gap_at_anchor * hazard_a + 1.0) * moment1_mid
                    + (
                        (0.5 * hazard_a * stretch + gap_at_anchor) * moment2_mid
                        + 0.5 * half * moment3_mid * stretch
                    )
                    * half
                )
                * stretch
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
    inverse_scale_q = 1.0 / scale_q
    d_gap_at_anchor_d_scale = (a - half * stretch) * inverse_scale + half * inverse_scale_q
    d_scale = (
        (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment0_mid
            + (gap_at_anchor * moment1_mid + 0.5 * half * moment2_mid * stretch) * half * stretch
        )
        * d_window_density_d_scale
        + (
            (
                (
                    (
                        (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment2_mid
                        + (
                            (
                                (0.5 * a * hazard_a - 1.0) * moment2_mid
                                + (mid * moment3_mid + 0.5 * half * moment4_mid) * half
                            )
                            * stretch
                            + (half * moment3_mid + 2.0 * mid * moment2_mid) * gap_at_anchor
                        )
                        * stretch
                    )
                    * half
                    + (
                        ((a * hazard_a - 1.0) * stretch + gap_at_anchor * mid) * gap_at_anchor
                        + 2.0 * mid * scale_divergence_value
                    )
                    * moment1_mid
                )
                * inverse_scale
                + (gap_at_anchor * moment1_mid + half * moment2_mid * stretch) * inverse_scale_q
                + d_gap_at_anchor_d_scale * moment1_mid * stretch
            )
            * half
            + (
                (0.5 * a * gap_at_anchor * hazard_a * inverse_scale + d_gap_at_anchor_d_scale)
                * gap_at_anchor
                + a * hazard_a * scale_divergence_value * inverse_scale
                + d_scale_divergence_d_scale
            )
            * moment0_mid
        )
        * window_density
    ) * survival_a
    d_loc_q = (
        (-gap_at_anchor * moment0_mid - half * moment1_mid * stretch)
        * side
        * survival_a
        * window_density
        * inverse_scale_q
    )
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_gap_at_anchor_d_scale_q = d_stretch_d_scale_q * half - a_q * inverse_scale_q
    d_scale_q = (
        (
            (
                (d_gap_at_anchor_d_scale_q * stretch + d_stretch_d_scale_q * gap_at_anchor)
                * moment1_mid
                + d_stretch_d_scale_q * half * moment2_mid * stretch
            )
            * half
            + (d_gap_at_anchor_d_scale_q * gap_at_anchor + d_scale_divergence_d_scale_q)
            * moment0_mid
        )
        * survival_a
        * window_density
    )
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def _inner_divergence_gradient_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    loc_change = loc - loc_q
    gap = side * loc_change / scale_q
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    scale_divergence_value, d_scale_divergence_d_scale, d_scale_divergence_d_scale_q = (
        scale_divergence_gradient(scale, scale_q)
    )
    value = 0.5 * gap * gap + 0.5 * stretch * stretch + scale_divergence_value
    inverse_scale_q = 1.0 / scale_q
    d_loc = side * gap * inverse_scale_q
    d_scale = stretch * inverse_scale_q + d_scale_divergence_d_scale
    d_loc_q = -side * gap * inverse_scale_q
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        d_stretch_d_scale_q * stretch + d_scale_divergence_d_scale_q - gap * gap * inverse_scale_q
    )
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def _inner_divergence_gradient_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    a_q_offset = near - loc_q
    a_q = side * a_q_offset / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    rounded_gap = a_q - a
    a_q_slip = slip(near, loc_q, scale_q)
    a_slip = slip(near, loc, scale)
    slip_gap = side * a_q_slip - side * a_slip
    gap = rounded_gap + slip_gap
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    scale_divergence_value, d_scale_divergence_d_scale, d_scale_divergence_d_scale_q = (
        scale_divergence_gradient(scale, scale_q)
    )
    value = (
        (0.5 * gap + excess1_a * stretch) * gap
        + 0.5 * stretch * stretch * excess1_a * excess2_a
        + scale_divergence_value
    ) * survival_a
    inverse_scale = 1.0 / scale
    d_loc = (
        (
            (0.5 * gap * gap + scale_divergence_value) * hazard_a
            + (
                (hazard_a - excess1_a) * gap
                + ((0.5 * excess3_a + 0.5 * hazard_a - 0.5 * excess1_a) * stretch + gap) * excess2_a
                + 1.0
            )
            * excess1_a
            * stretch
            + gap
        )
        * side
        * survival_a
        * inverse_scale
    )
    inverse_scale_q = 1.0 / scale_q
    d_scale = (
        (
            (0.5 * gap * gap + scale_divergence_value) * hazard_a
            + (
                (hazard_a - excess1_a) * gap
                + ((0.5 * excess3_a + 0.5 * hazard_a - 0.5 * excess1_a) * stretch + gap) * excess2_a
                + 1.0
            )
            * excess1_a
            * stretch
            + gap
        )
        * a
        * inverse_scale
        + (excess2_a * stretch + gap) * excess1_a * inverse_scale_q
        + d_scale_divergence_d_scale
    ) * survival_a
    d_loc_q = (-gap - excess1_a * stretch) * side * survival_a * inverse_scale_q
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        ((excess2_a * stretch + gap) * d_stretch_d_scale_q - a_q * stretch * inverse_scale_q)
        * excess1_a
        + d_scale_divergence_d_scale_q
        - a_q * gap * inverse_scale_q
    ) * survival_a
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def _inner_divergence_gradient_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    a_q_offset = near - loc_q
    a_q = side * a_q_offset / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    rounded_gap = a_q - a
    a_q_slip = slip(near, loc_q, scale_q)
    a_slip = slip(near, loc, scale)
    slip_gap = side * a_q_slip - side * a_slip
    gap = rounded_gap + slip_gap
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a = tail_6(a, side * a_slip)
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    span = (far - near) * side
    width = span / scale
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b = tail_6(absolute(b), side * b_slip)
    scale_divergence_value, d_scale_divergence_d_scale, d_scale_divergence_d_scale_q = (
        scale_divergence_gradient(scale, scale_q)
    )
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = (
        (0.5 * gap + excess1_a * stretch) * gap
        + (
            (
                ((-width - 0.5 * excess2_b) * stretch - gap) * excess1_b
                + (-gap - 0.5 * stretch * width) * width
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * far_share
        + 0.5 * stretch * stretch * excess1_a * excess2_a
        + scale_divergence_value
    ) * survival_a
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (
            (
                ((-width - 0.5 * excess2_b) * stretch - gap) * excess1_b
                + (-gap - 0.5 * stretch * width) * width
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * d_far_share_d_loc
        + (
            (1.0 - far_share) * gap
            + (gap * gap * (0.5 - 0.5 * far_share) + (1.0 - far_share) * scale_divergence_value)
            * hazard_a
            + (
                (
                    ((-gap - 0.5 * stretch * width) * hazard_a - 1.0) * width
                    + (
                        (
                            (excess1_b - hazard_a) * width
                            + (0.5 * excess1_b - width - 0.5 * excess3_b - 0.5 * hazard_a)
                            * excess2_b
                        )
                        * stretch
                        + (excess1_b - excess2_b - hazard_a) * gap
                        - 1.0
                    )
                    * excess1_b
                )
                * far_share
                + (
                    (hazard_a - excess1_a) * gap
                    + ((0.5 * excess3_a + 0.5 * hazard_a - 0.5 * excess1_a) * stretch + gap)
                    * excess2_a
                    + 1.0
                )
                * excess1_a
            )
            * stretch
        )
        * side
        * inverse_scale
    ) * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    inverse_scale_q = 1.0 / scale_q
    d_scale = (
        (1.0 - far_share) * d_scale_divergence_d_scale
        + ((1.0 - far_share) * a * hazard_a * inverse_scale - d_far_share_d_scale)
        * scale_divergence_value
        + (
            ((-excess1_b - width) * far_share + excess1_a) * inverse_scale_q
            + ((-0.5 * gap * hazard_a - 1.0) * far_share + 0.5 * gap * hazard_a + 1.0)
            * a
            * inverse_scale
            - 0.5 * d_far_share_d_scale * gap
        )
        * gap
        + (
            (
                (
                    (
                        ((excess1_b - excess2_b) * b - a * hazard_a) * gap
                        + (
                            (
                                (0.5 * excess1_b - width - 0.5 * excess3_b) * excess2_b
                                + excess1_b * width
                            )
                            * b
                            + (-width - 0.5 * excess2_b) * a * hazard_a
                            + width
                        )
                        * stretch
                        - a
                    )
                    * excess1_b
                    + (
                        ((-gap - 0.5 * stretch * width) * hazard_a - 1.0) * a
                        + stretch * width
                        + gap
                    )
                    * width
                )
                * far_share
                + (
                    (hazard_a - excess1_a) * gap
                    + ((0.5 * excess3_a + 0.5 * hazard_a - 0.5 * excess1_a) * stretch + gap)
                    * excess2_a
                    + 1.0
                )
                * a
                * excess1_a
            )
            * inverse_scale
            + (
                ((-excess1_b - 0.5 * width) * stretch - gap) * d_far_share_d_scale
                + (-width - 2.0 * excess1_b) * far_share * inverse_scale_q
            )
            * width
            + (
                (-gap - 0.5 * excess2_b * stretch) * d_far_share_d_scale
                - excess2_b * far_share * inverse_scale_q
            )
            * excess1_b
            + excess1_a * excess2_a * inverse_scale_q
        )
        * stretch
    ) * survival_a
    d_loc_q = (
        (((excess1_b + width) * stretch + gap) * far_share - gap - excess1_a * stretch)
        * side
        * survival_a
        * inverse_scale_q
    )
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        ((excess2_a * stretch + gap) * d_stretch_d_scale_q - a_q * stretch * inverse_scale_q)
        * excess1_a
        + (
            (
                ((-width - 2.0 * excess1_b) * stretch - gap) * width
                + (-gap - excess2_b * stretch) * excess1_b
            )
            * d_stretch_d_scale_q
            + ((excess1_b + width) * stretch + gap) * a_q * inverse_scale_q
            - d_scale_divergence_d_scale_q
        )
        * far_share
        + d_scale_divergence_d_scale_q
        - a_q * gap * inverse_scale_q
    ) * survival_a
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def _inner_divergence_gradient_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    loc_change = loc - loc_q
    gap = side * loc_change / scale_q
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    a_slip = slip(near, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    scale_divergence_value, d_scale_divergence_d_scale, d_scale_divergence_d_scale_q = (
        scale_divergence_gradient(scale, scale_q)
    )
    value = (
        0.5 * gap * gap
        + 0.5 * stretch * stretch
        + (
            (
                (-gap - 0.5 * a * stretch) * a
                + ((a - 0.5 * excess2_minus_a) * stretch + gap) * excess1_minus_a
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * survival_minus_a
        + scale_divergence_value
    )
    inverse_scale_q = 1.0 / scale_q
    inverse_scale = 1.0 / scale
    d_loc = (
        gap * inverse_scale_q
        + (
            (
                (0.5 * gap * gap + scale_divergence_value) * hazard_minus_a
                + (
                    ((0.5 * a * stretch + gap) * hazard_minus_a + stretch) * a
                    + (
                        (
                            (excess1_minus_a - hazard_minus_a) * a
                            + (
                                0.5 * excess3_minus_a
                                + 0.5 * hazard_minus_a
                                - a
                                - 0.5 * excess1_minus_a
                            )
                            * excess2_minus_a
                            - 1.0
                        )
                        * stretch
                        + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * gap
                    )
                    * excess1_minus_a
                    + gap
                )
                * stretch
            )
            * inverse_scale
            + ((excess1_minus_a - a) * stretch - gap) * inverse_scale_q
        )
        * survival_minus_a
    ) * side
    d_scale = (
        stretch * inverse_scale_q
        + (
            (
                (
                    (0.5 * gap * gap + scale_divergence_value) * hazard_minus_a
                    + (
                        ((0.5 * a * stretch + gap) * hazard_minus_a + stretch) * a
                        + (
                            (
                                (excess1_minus_a - hazard_minus_a) * a
                                + (
                                    0.5 * excess3_minus_a
                                    + 0.5 * hazard_minus_a
                                    - a
                                    - 0.5 * excess1_minus_a
                                )
                                * excess2_minus_a
                                - 1.0
                            )
                            * stretch
                            + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * gap
                        )
                        * excess1_minus_a
                        + gap
                    )
                    * stretch
                )
                * inverse_scale
                + ((2.0 * excess1_minus_a - a) * stretch - gap) * inverse_scale_q
            )
            * a
            + (gap - excess2_minus_a * stretch) * excess1_minus_a * inverse_scale_q
            - d_scale_divergence_d_scale
        )
        * survival_minus_a
        + d_scale_divergence_d_scale
    )
    d_loc_q = (
        (((a - excess1_minus_a) * stretch + gap) * survival_minus_a - gap) * side * inverse_scale_q
    )
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        (
            (
                ((a - excess1_minus_a) * stretch + gap) * inverse_scale_q
                + (excess1_minus_a - a) * d_stretch_d_scale_q
            )
            * gap
            + ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a)
            * d_stretch_d_scale_q
            * stretch
            - d_scale_divergence_d_scale_q
        )
        * survival_minus_a
        + d_stretch_d_scale_q * stretch
        + d_scale_divergence_d_scale_q
        - gap * gap * inverse_scale_q
    )
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def _inner_divergence_gradient_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    loc_change = loc - loc_q
    gap = side * loc_change / scale_q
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
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    scale_divergence_value, d_scale_divergence_d_scale, d_scale_divergence_d_scale_q = (
        scale_divergence_gradient(scale, scale_q)
    )
    value = (
        gap * gap * (0.5 - 0.5 * survival_b - 0.5 * survival_minus_a)
        + (
            ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) * gap
            + (
                ((-excess1_b - 0.5 * b) * b - 0.5 * excess1_b * excess2_b) * survival_b
                + ((excess1_minus_a - 0.5 * a) * a - 0.5 * excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + 0.5
            )
            * stretch
        )
        * stretch
        + (1.0 - survival_b - survival_minus_a) * scale_divergence_value
    )
    inverse_scale = 1.0 / scale
    inverse_scale_q = 1.0 / scale_q
    d_loc = (
        (
            (
                (
                    (
                        (0.5 * a * hazard_minus_a + 1.0) * a
                        + (
                            (excess1_minus_a - hazard_minus_a) * a
                            + (
                                0.5 * excess3_minus_a
                                + 0.5 * hazard_minus_a
                                - a
                                - 0.5 * excess1_minus_a
                            )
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
                * stretch
                + (
                    ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b)
                    * survival_b
                    + (
                        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                        + a * hazard_minus_a
                        + 1.0
                    )
                    * survival_minus_a
                )
                * gap
            )
            * stretch
            + (0.5 * gap * gap + scale_divergence_value) * hazard_minus_a * survival_minus_a
            + (-scale_divergence_value - 0.5 * gap * gap) * hazard_b * survival_b
        )
        * inverse_scale
        + (
            ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) * stretch
            + (1.0 - survival_b - survival_minus_a) * gap
        )
        * inverse_scale_q
    ) * side
    d_scale = (
        (
            (
                (
                    (
                        (0.5 * a * hazard_minus_a + 1.0) * a
                        + (
                            (excess1_minus_a - hazard_minus_a) * a
                            + (
                                0.5 * excess3_minus_a
                                + 0.5 * hazard_minus_a
                                - a
                                - 0.5 * excess1_minus_a
                            )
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
                * stretch
                + (
                    ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b)
                    * b
                    * survival_b
                    + (
                        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                        + a * hazard_minus_a
                        + 1.0
                    )
                    * a
                    * survival_minus_a
                )
                * gap
            )
            * inverse_scale
            + (
                ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
                + 1.0
            )
            * inverse_scale_q
        )
        * stretch
        + (
            ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b)
            * inverse_scale_q
            + (0.5 * a * hazard_minus_a * survival_minus_a - 0.5 * b * hazard_b * survival_b)
            * gap
            * inverse_scale
        )
        * gap
        + (1.0 - survival_b - survival_minus_a) * d_scale_divergence_d_scale
        + (a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b)
        * scale_divergence_value
        * inverse_scale
    )
    d_loc_q = (
        (
            ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b) * stretch
            + (survival_b + survival_minus_a - 1.0) * gap
        )
        * side
        * inverse_scale_q
    )
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        (
            ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) * gap
            + (
                ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
                + 1.0
            )
            * stretch
        )
        * d_stretch_d_scale_q
        + (1.0 - survival_b - survival_minus_a) * d_scale_divergence_d_scale_q
        + (
            ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b) * stretch
            + (survival_b + survival_minus_a - 1.0) * gap
        )
        * gap
        * inverse_scale_q
    )
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def inner_divergence_hessian(
    loc: Array, scale: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`inner_divergence` and its derivatives.

    Returns value, d_loc, d_scale, d_loc_q, d_scale_q, d2_loc_loc, d2_loc_scale, d2_loc_loc_q,
    d2_loc_scale_q, d2_scale_scale, d2_scale_loc_q, d2_scale_scale_q, d2_loc_q_loc_q,
    d2_loc_q_scale_q, d2_scale_q_scale_q.
    """
    valid = lower < upper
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
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    ) = by_regime(
        (near, far, side, loc, scale, loc_q, scale_q),
        (pinned, _inner_divergence_hessian_pinned, (20.5, 21.0, 1.0, 0.25, 0.5, 0.375, 0.5625)),
        (narrow, _inner_divergence_hessian_narrow, (0.0, 0.5, 1.0, 0.25, 0.5, 0.375, 0.5625)),
        (
            unbounded,
            _inner_divergence_hessian_unbounded,
            (-20.0, 21.0, 1.0, 0.25, 0.5, 0.375, 0.5625),
        ),
        (
            open_tail,
            _inner_divergence_hessian_open_tail,
            (-1.75, -20.0, -1.0, 0.25, 0.5, 0.375, 0.5625),
        ),
        (in_tail, _inner_divergence_hessian_tail, (-1.75, -2.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
        (
            open_centre,
            _inner_divergence_hessian_open_centre,
            (0.5, -20.0, -1.0, 0.25, 0.5, 0.375, 0.5625),
        ),
        (None, _inner_divergence_hessian_centre, (0.5, -2.0, -1.0, 0.25, 0.5, 0.375, 0.5625)),
    )
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _inner_divergence_hessian_pinned(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    value = full_like(near, 0.0)
    d_loc = full_like(near, 0.0)
    d_scale = full_like(near, 0.0)
    d_loc_q = full_like(near, 0.0)
    d_scale_q = full_like(near, 0.0)
    d2_loc_loc = full_like(near, 0.0)
    d2_loc_scale = full_like(near, 0.0)
    d2_loc_loc_q = full_like(near, 0.0)
    d2_loc_scale_q = full_like(near, 0.0)
    d2_scale_scale = full_like(near, 0.0)
    d2_scale_loc_q = full_like(near, 0.0)
    d2_scale_scale_q = full_like(near, 0.0)
    d2_loc_q_loc_q = full_like(near, 0.0)
    d2_loc_q_scale_q = full_like(near, 0.0)
    d2_scale_q_scale_q = full_like(near, 0.0)
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _inner_divergence_hessian_narrow(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    span = (far - near) * side
    width = span / scale
    half = 0.5 * width
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    a_q_offset = near - loc_q
    a_q = side * a_q_offset / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    rounded_gap = a_q - a
    a_q_slip = slip(near, loc_q, scale_q)
    a_slip = slip(near, loc, scale)
    slip_gap = side * a_q_slip - side * a_slip
    gap = rounded_gap + slip_gap
    gap_at_anchor = half * stretch + gap
    (
        scale_divergence_value,
        d_scale_divergence_d_scale,
        d_scale_divergence_d_scale_q,
        d2_scale_divergence_d_scale_d_scale,
        d2_scale_divergence_d_scale_d_scale_q,
        d2_scale_divergence_d_scale_q_d_scale_q,
    ) = scale_divergence_hessian(scale, scale_q)
    b_offset = far - loc
    b = side * b_offset / scale
    mid = 0.5 * a + 0.5 * b
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid, moment5_mid, moment6_mid = (
        window_moments_7(mid, half)
    )
    survival_a, _, hazard_a, excess1_a, excess2_a, *_ = tail_8(a, side * a_slip)
    quarter_point = 0.5 * half + a
    rise = exp(-half * quarter_point)
    window_density = hazard_a * rise * width
    value = (
        (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment0_mid
            + (gap_at_anchor * moment1_mid + 0.5 * half * moment2_mid * stretch) * half * stretch
        )
        * survival_a
        * window_density
    )
    inverse_scale = 1.0 / scale
    d_window_density_d_loc = (half - excess1_a) * side * window_density * inverse_scale
    d_loc = (
        (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment0_mid
            + (gap_at_anchor * moment1_mid + 0.5 * half * moment2_mid * stretch) * half * stretch
        )
        * d_window_density_d_loc
        + (
            (
                (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * hazard_a
                + gap_at_anchor
            )
            * moment0_mid
            + (
                (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment1_mid
                + (
                    (gap_at_anchor * hazard_a + 1.0) * moment1_mid
                    + (
                        (0.5 * hazard_a * stretch + gap_at_anchor) * moment2_mid
                        + 0.5 * half * moment3_mid * stretch
                    )
                    * half
                )
                * stretch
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
    inverse_scale_q = 1.0 / scale_q
    d_gap_at_anchor_d_scale = (a - half * stretch) * inverse_scale + half * inverse_scale_q
    d_scale = (
        (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment0_mid
            + (gap_at_anchor * moment1_mid + 0.5 * half * moment2_mid * stretch) * half * stretch
        )
        * d_window_density_d_scale
        + (
            (
                (
                    (
                        (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment2_mid
                        + (
                            (
                                (0.5 * a * hazard_a - 1.0) * moment2_mid
                                + (mid * moment3_mid + 0.5 * half * moment4_mid) * half
                            )
                            * stretch
                            + (half * moment3_mid + 2.0 * mid * moment2_mid) * gap_at_anchor
                        )
                        * stretch
                    )
                    * half
                    + (
                        ((a * hazard_a - 1.0) * stretch + gap_at_anchor * mid) * gap_at_anchor
                        + 2.0 * mid * scale_divergence_value
                    )
                    * moment1_mid
                )
                * inverse_scale
                + (gap_at_anchor * moment1_mid + half * moment2_mid * stretch) * inverse_scale_q
                + d_gap_at_anchor_d_scale * moment1_mid * stretch
            )
            * half
            + (
                (0.5 * a * gap_at_anchor * hazard_a * inverse_scale + d_gap_at_anchor_d_scale)
                * gap_at_anchor
                + a * hazard_a * scale_divergence_value * inverse_scale
                + d_scale_divergence_d_scale
            )
            * moment0_mid
        )
        * window_density
    ) * survival_a
    d_loc_q = (
        (-gap_at_anchor * moment0_mid - half * moment1_mid * stretch)
        * side
        * survival_a
        * window_density
        * inverse_scale_q
    )
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_gap_at_anchor_d_scale_q = d_stretch_d_scale_q * half - a_q * inverse_scale_q
    d_scale_q = (
        (
            (
                (d_gap_at_anchor_d_scale_q * stretch + d_stretch_d_scale_q * gap_at_anchor)
                * moment1_mid
                + d_stretch_d_scale_q * half * moment2_mid * stretch
            )
            * half
            + (d_gap_at_anchor_d_scale_q * gap_at_anchor + d_scale_divergence_d_scale_q)
            * moment0_mid
        )
        * survival_a
        * window_density
    )
    d2_window_density_d_loc_d_loc = (
        ((excess1_a - excess2_a) * window_density * inverse_scale - side * d_window_density_d_loc)
        * excess1_a
        + side * d_window_density_d_loc * half
    ) * inverse_scale
    d2_loc_loc = (
        (
            (
                (
                    (
                        (gap_at_anchor * hazard_a + 2.0) * moment1_mid
                        + 0.5 * gap_at_anchor * half * moment2_mid
                    )
                    * gap_at_anchor
                    + (
                        (
                            (
                                (2.0 * gap_at_anchor + (0.5 * hazard_a - 0.5 * excess1_a) * stretch)
                                * hazard_a
                                + 2.0
                            )
                            * moment2_mid
                            + (
                                (hazard_a * stretch + gap_at_anchor) * moment3_mid
                                + 0.5 * half * moment4_mid * stretch
                            )
                            * half
                        )
                        * half
                        + ((hazard_a - excess1_a) * gap_at_anchor + 2.0) * hazard_a * moment1_mid
                    )
                    * stretch
                    + (half * moment2_mid + 2.0 * hazard_a * moment1_mid) * scale_divergence_value
                )
                * window_density
                * inverse_scale
                + (
                    (gap_at_anchor * gap_at_anchor + 2.0 * scale_divergence_value) * moment1_mid
                    + (
                        (2.0 * gap_at_anchor * hazard_a + 2.0) * moment1_mid
                        + (
                            (2.0 * gap_at_anchor + hazard_a * stretch) * moment2_mid
                            + half * moment3_mid * stretch
                        )
                        * half
                    )
                    * stretch
                )
                * side
                * d_window_density_d_loc
            )
            * half
            + (
                window_density * inverse_scale
                + (
                    (
                        ((0.5 * hazard_a - 0.5 * excess1_a) * gap_at_anchor + 2.0) * gap_at_anchor
                        + (hazard_a - excess1_a) * scale_divergence_value
                    )
                    * window_density
                    * inverse_scale
                    + (gap_at_anchor * gap_at_anchor + 2.0 * scale_divergence_value)
                    * side
                    * d_window_density_d_loc
                )
                * hazard_a
                + 2.0 * side * d_window_density_d_loc * gap_at_anchor
            )
            * moment0_mid
        )
        * inverse_scale
        + (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment0_mid
            + (gap_at_anchor * moment1_mid + 0.5 * half * moment2_mid * stretch) * half * stretch
        )
        * d2_window_density_d_loc_d_loc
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
                (
                    (
                        (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * hazard_a
                        + gap_at_anchor
                    )
                    * moment0_mid
                    + (
                        (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment1_mid
                        + (
                            (gap_at_anchor * hazard_a + 1.0) * moment1_mid
                            + (
                                (0.5 * hazard_a * stretch + gap_at_anchor) * moment2_mid
                                + 0.5 * half * moment3_mid * stretch
                            )
                            * half
                        )
                        * stretch
                    )
                    * half
                )
                * d_window_density_d_scale
                + (
                    (
                        (
                            (
                                (
                                    ((0.5 * hazard_a - 0.5 * excess1_a) * gap_at_anchor + 1.0)
                                    * gap_at_anchor
                                    + (hazard_a - excess1_a) * scale_divergence_value
                                )
                                * a
                                - scale_divergence_value
                                - 0.5 * gap_at_anchor * gap_at_anchor
                            )
                            * inverse_scale
                            + d_gap_at_anchor_d_scale * gap_at_anchor
                            + d_scale_divergence_d_scale
                        )
                        * hazard_a
                        + d_gap_at_anchor_d_scale
                        - gap_at_anchor * inverse_scale
                    )
                    * moment0_mid
                    + (
                        (
                            (
                                (
                                    ((0.5 * hazard_a + mid) * gap_at_anchor + 1.0) * gap_at_anchor
                                    + (2.0 * mid + hazard_a) * scale_divergence_value
                                )
                                * moment2_mid
                                + (
                                    (
                                        (
                                            ((0.5 * hazard_a + mid) * stretch + gap_at_anchor)
                                            * moment4_mid
                                            + 0.5 * half * moment5_mid * stretch
                                        )
                                        * half
                                        + (
                                            ((0.5 * a + mid) * hazard_a - 2.0) * stretch
                                            + (2.0 * mid + hazard_a) * gap_at_anchor
                                            + 1.0
                                        )
                                        * moment3_mid
                                    )
                                    * half
                                    + (
                                        2.0 * mid
                                        + (
                                            ((0.5 * hazard_a - 0.5 * excess1_a) * a - 1.5) * stretch
                                            + (2.0 * mid + a) * gap_at_anchor
                                        )
                                        * hazard_a
                                        - 3.0 * gap_at_anchor
                                    )
                                    * moment2_mid
                                )
                                * stretch
                                + (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value)
                                * half
                                * moment3_mid
                            )
                            * half
                            + (
                                (2.0 * mid - gap_at_anchor) * gap_at_anchor
                                + (
                                    (
                                        ((hazard_a - excess1_a) * a - 2.0) * stretch
                                        + (0.5 * a + mid) * gap_at_anchor
                                    )
                                    * gap_at_anchor
                                    + (scale_divergence_value + stretch) * a
                                    + 2.0 * mid * scale_divergence_value
                                )
                                * hazard_a
                                - 2.0 * scale_divergence_value
                                - 2.0 * stretch
                            )
                            * moment1_mid
                        )
                        * inverse_scale
                        + (
                            (gap_at_anchor * hazard_a + 1.0) * moment1_mid
                            + (
                                (hazard_a * stretch + gap_at_anchor) * moment2_mid
                                + half * moment3_mid * stretch
                            )
                            * half
                        )
                        * inverse_scale_q
                        + (
                            (hazard_a * stretch + gap_at_anchor) * d_gap_at_anchor_d_scale
                            + d_scale_divergence_d_scale
                        )
                        * moment1_mid
                        + d_gap_at_anchor_d_scale * half * moment2_mid * stretch
                    )
                    * half
                )
                * window_density
            )
            * side
            + (
                (
                    (
                        (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment2_mid
                        + (
                            (
                                (0.5 * a * hazard_a - 1.0) * moment2_mid
                                + (mid * moment3_mid + 0.5 * half * moment4_mid) * half
                            )
                            * stretch
                            + (half * moment3_mid + 2.0 * mid * moment2_mid) * gap_at_anchor
                        )
                        * stretch
                    )
                    * half
                    + (
                        ((a * hazard_a - 1.0) * stretch + gap_at_anchor * mid) * gap_at_anchor
                        + 2.0 * mid * scale_divergence_value
                    )
                    * moment1_mid
                )
                * half
                + (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value)
                * a
                * hazard_a
                * moment0_mid
            )
            * d_window_density_d_loc
        )
        * inverse_scale
        + (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value) * moment0_mid
            + (gap_at_anchor * moment1_mid + 0.5 * half * moment2_mid * stretch) * half * stretch
        )
        * d2_window_density_d_loc_d_scale
        + (
            (
                (gap_at_anchor * moment1_mid + half * moment2_mid * stretch) * inverse_scale_q
                + d_gap_at_anchor_d_scale * moment1_mid * stretch
            )
            * half
            + (d_gap_at_anchor_d_scale * gap_at_anchor + d_scale_divergence_d_scale) * moment0_mid
        )
        * d_window_density_d_loc
    ) * survival_a
    d2_loc_loc_q = (
        (
            (
                (-gap_at_anchor * hazard_a - 1.0) * moment0_mid
                + (
                    (-gap_at_anchor - hazard_a * stretch) * moment1_mid
                    - half * moment2_mid * stretch
                )
                * half
            )
            * window_density
            * inverse_scale
            + (-gap_at_anchor * moment0_mid - half * moment1_mid * stretch)
            * side
            * d_window_density_d_loc
        )
        * survival_a
        * inverse_scale_q
    )
    d2_loc_scale_q = (
        (
            (
                (d_gap_at_anchor_d_scale_q * stretch + d_stretch_d_scale_q * gap_at_anchor)
                * moment1_mid
                + d_stretch_d_scale_q * half * moment2_mid * stretch
            )
            * half
            + (d_gap_at_anchor_d_scale_q * gap_at_anchor + d_scale_divergence_d_scale_q)
            * moment0_mid
        )
        * d_window_density_d_loc
        + (
            (
                (d_gap_at_anchor_d_scale_q * gap_at_anchor + d_scale_divergence_d_scale_q)
                * hazard_a
                + d_gap_at_anchor_d_scale_q
            )
            * moment0_mid
            + (
                (
                    (gap_at_anchor * hazard_a + 1.0) * moment1_mid
                    + (
                        (hazard_a * stretch + gap_at_anchor) * moment2_mid
                        + half * moment3_mid * stretch
                    )
                    * half
                )
                * d_stretch_d_scale_q
                + (
                    (hazard_a * stretch + gap_at_anchor) * d_gap_at_anchor_d_scale_q
                    + d_scale_divergence_d_scale_q
                )
                * moment1_mid
                + d_gap_at_anchor_d_scale_q * half * moment2_mid * stretch
            )
            * half
        )
        * side
        * window_density
        * inverse_scale
    ) * survival_a
    d2_gap_at_anchor_d_scale_d_scale = (
        (2.0 * half * stretch - 2.0 * a) * inverse_scale - 2.0 * half * inverse_scale_q
    ) * inverse_scale
    d2_window_density_d_scale_d_scale = (
        (2.0 * half * quarter_point - a * excess1_a - 1.0) * d_window_density_d_scale
        + (((excess1_a - excess2_a) * a + 2.0) * a * excess1_a + 1.0 - 6.0 * half * quarter_point)
        * window_density
        * inverse_scale
    ) * inverse_scale
    d2_scale_scale = (
        (
            (
                (
                    (
                        (gap_at_anchor * gap_at_anchor + 2.0 * scale_divergence_value) * moment2_mid
                        + (
                            (
                                (a * hazard_a - 2.0) * moment2_mid
                                + (half * moment4_mid + 2.0 * mid * moment3_mid) * half
                            )
                            * stretch
                            + (2.0 * half * moment3_mid + 4.0 * mid * moment2_mid) * gap_at_anchor
                        )
                        * stretch
                    )
                    * half
                    + (
                        ((2.0 * a * hazard_a - 2.0) * stretch + 2.0 * gap_at_anchor * mid)
                        * gap_at_anchor
                        + 4.0 * mid * scale_divergence_value
                    )
                    * moment1_mid
                )
                * d_window_density_d_scale
                + (
                    (
                        (
                            (
                                gap_at_anchor
                                * gap_at_anchor
                                * (2.0 * mid * mid + a * hazard_a - 1.5)
                                + (4.0 * mid * mid + 2.0 * a * hazard_a - 3.0)
                                * scale_divergence_value
                            )
                            * moment2_mid
                            + (
                                (
                                    (
                                        ((0.5 * hazard_a - 0.5 * excess1_a) * a - 3.0)
                                        * a
                                        * hazard_a
                                        + 3.0
                                    )
                                    * stretch
                                    + (4.0 * a * hazard_a - 10.0) * gap_at_anchor * mid
                                )
                                * moment2_mid
                                + (
                                    (
                                        (
                                            (0.5 * half * moment6_mid + 2.0 * mid * moment5_mid)
                                            * half
                                            + (2.0 * mid * mid + a * hazard_a - 3.5) * moment4_mid
                                        )
                                        * stretch
                                        + (half * moment5_mid + 4.0 * mid * moment4_mid)
                                        * gap_at_anchor
                                    )
                                    * half
                                    + (
                                        (4.0 * mid * mid + 2.0 * a * hazard_a - 5.0) * gap_at_anchor
                                        + (2.0 * a * hazard_a - 7.0) * mid * stretch
                                    )
                                    * moment3_mid
                                )
                                * half
                            )
                            * stretch
                            + (
                                (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value)
                                * half
                                * moment4_mid
                                + (
                                    2.0 * gap_at_anchor * gap_at_anchor
                                    + 4.0 * scale_divergence_value
                                )
                                * mid
                                * moment3_mid
                            )
                            * half
                        )
                        * inverse_scale
                        + (
                            (
                                (2.0 * gap_at_anchor + 4.0 * mid * stretch) * moment3_mid
                                + 2.0 * half * moment4_mid * stretch
                            )
                            * inverse_scale_q
                            + 2.0 * d_gap_at_anchor_d_scale * moment3_mid * stretch
                        )
                        * half
                        + (
                            2.0 * d_scale_divergence_d_scale
                            + ((2.0 * a * hazard_a - 4.0) * stretch + 4.0 * gap_at_anchor * mid)
                            * inverse_scale_q
                            + (2.0 * gap_at_anchor + 4.0 * mid * stretch) * d_gap_at_anchor_d_scale
                        )
                        * moment2_mid
                    )
                    * half
                    + (
                        (
                            4.0 * d_scale_divergence_d_scale
                            + (4.0 * a * hazard_a - 6.0) * scale_divergence_value * inverse_scale
                        )
                        * mid
                        + (
                            (
                                (((hazard_a - excess1_a) * a - 4.0) * a * hazard_a + 2.0) * stretch
                                + (2.0 * a * hazard_a - 3.0) * gap_at_anchor * mid
                            )
                            * inverse_scale
                            + (2.0 * a * hazard_a - 2.0) * inverse_scale_q
                            + 4.0 * d_gap_at_anchor_d_scale * mid
                        )
                        * gap_at_anchor
                        + (2.0 * a * hazard_a - 2.0) * d_gap_at_anchor_d_scale * stretch
                    )
                    * moment1_mid
                )
                * window_density
            )
            * half
            + (
                (gap_at_anchor * gap_at_anchor + 2.0 * scale_divergence_value)
                * d_window_density_d_scale
                + (
                    2.0 * d_scale_divergence_d_scale
                    + (
                        (
                            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value)
                            * hazard_a
                            + (-scale_divergence_value - 0.5 * gap_at_anchor * gap_at_anchor)
                            * excess1_a
                        )
                        * a
                        - gap_at_anchor * gap_at_anchor
                        - 2.0 * scale_divergence_value
                    )
                    * inverse_scale
                    + 2.0 * d_gap_at_anchor_d_scale * gap_at_anchor
                )
                * window_density
            )
            * a
            * hazard_a
            * moment0_mid
        )
        * inverse_scale
        + (
            (
                (
                    2.0 * d_gap_at_anchor_d_scale * window_density
                    + 2.0 * d_window_density_d_scale * gap_at_anchor
                )
                * inverse_scale_q
                + (
                    d2_gap_at_anchor_d_scale_d_scale * window_density
                    + d2_window_density_d_scale_d_scale * gap_at_anchor
                    + 2.0 * d_gap_at_anchor_d_scale * d_window_density_d_scale
                )
                * stretch
            )
            * moment1_mid
            + (
                (window_density * inverse_scale_q + 2.0 * d_window_density_d_scale * stretch)
                * inverse_scale_q
                + 0.5 * stretch * stretch * d2_window_density_d_scale_d_scale
            )
            * half
            * moment2_mid
        )
        * half
        + (
            (0.5 * gap_at_anchor * gap_at_anchor + scale_divergence_value)
            * d2_window_density_d_scale_d_scale
            + (2.0 * d_scale_divergence_d_scale + 2.0 * d_gap_at_anchor_d_scale * gap_at_anchor)
            * d_window_density_d_scale
            + (
                d_gap_at_anchor_d_scale * d_gap_at_anchor_d_scale
                + d2_gap_at_anchor_d_scale_d_scale * gap_at_anchor
                + d2_scale_divergence_d_scale_d_scale
            )
            * window_density
        )
        * moment0_mid
    ) * survival_a
    d2_scale_loc_q = (
        (
            (
                (-d_gap_at_anchor_d_scale - a * gap_at_anchor * hazard_a * inverse_scale)
                * moment0_mid
                + (
                    (
                        (
                            (1.0 - a * hazard_a) * moment1_mid
                            + (-half * moment3_mid - 2.0 * mid * moment2_mid) * half
                        )
                        * stretch
                        + (-half * moment2_mid - 2.0 * mid * moment1_mid) * gap_at_anchor
                    )
                    * inverse_scale
                    - moment1_mid * inverse_scale_q
                )
                * half
            )
            * window_density
            + (-gap_at_anchor * moment0_mid - half * moment1_mid * stretch)
            * d_window_density_d_scale
        )
        * side
        * survival_a
        * inverse_scale_q
    )
    d2_gap_at_anchor_d_scale_d_scale_q = (
        -inverse_scale_q * inverse_scale_q - d_stretch_d_scale_q * inverse_scale
    ) * half
    d2_scale_scale_q = (
        (
            (
                (d_gap_at_anchor_d_scale_q * stretch + d_stretch_d_scale_q * gap_at_anchor)
                * moment1_mid
                + d_stretch_d_scale_q * half * moment2_mid * stretch
            )
            * half
            + (d_gap_at_anchor_d_scale_q * gap_at_anchor + d_scale_divergence_d_scale_q)
            * moment0_mid
        )
        * d_window_density_d_scale
        + (
            (
                (
                    (
                        (
                            (
                                (2.0 * d_stretch_d_scale_q * mid + d_gap_at_anchor_d_scale_q)
                                * stretch
                                + d_stretch_d_scale_q * gap_at_anchor
                            )
                            * moment3_mid
                            + d_stretch_d_scale_q * half * moment4_mid * stretch
                        )
                        * half
                        + (
                            ((a * hazard_a - 2.0) * stretch + 2.0 * gap_at_anchor * mid)
                            * d_stretch_d_scale_q
                            + (2.0 * mid * stretch + gap_at_anchor) * d_gap_at_anchor_d_scale_q
                            + d_scale_divergence_d_scale_q
                        )
                        * moment2_mid
                    )
                    * half
                    + (
                        ((a * hazard_a - 1.0) * stretch + 2.0 * gap_at_anchor * mid)
                        * d_gap_at_anchor_d_scale_q
                        + 2.0 * d_scale_divergence_d_scale_q * mid
                        + (a * hazard_a - 1.0) * d_stretch_d_scale_q * gap_at_anchor
                    )
                    * moment1_mid
                )
                * inverse_scale
                + (
                    (d_gap_at_anchor_d_scale_q - gap_at_anchor * inverse_scale_q) * moment1_mid
                    + (d_stretch_d_scale_q - stretch * inverse_scale_q) * half * moment2_mid
                )
                * inverse_scale_q
                + (
                    d2_gap_at_anchor_d_scale_d_scale_q * stretch
                    + d_gap_at_anchor_d_scale * d_stretch_d_scale_q
                )
                * moment1_mid
            )
            * half
            + (
                (
                    d_gap_at_anchor_d_scale_q * a * hazard_a * inverse_scale
                    + d2_gap_at_anchor_d_scale_d_scale_q
                )
                * gap_at_anchor
                + d_gap_at_anchor_d_scale * d_gap_at_anchor_d_scale_q
                + a * d_scale_divergence_d_scale_q * hazard_a * inverse_scale
                + d2_scale_divergence_d_scale_d_scale_q
            )
            * moment0_mid
        )
        * window_density
    ) * survival_a
    d2_loc_q_loc_q = moment0_mid * survival_a * window_density * inverse_scale_q * inverse_scale_q
    d2_loc_q_scale_q = (
        (
            (gap_at_anchor * inverse_scale_q - d_gap_at_anchor_d_scale_q) * moment0_mid
            + (stretch * inverse_scale_q - d_stretch_d_scale_q) * half * moment1_mid
        )
        * side
        * survival_a
        * window_density
        * inverse_scale_q
    )
    d2_stretch_d_scale_q_d_scale_q = (
        (stretch + 1.0) * inverse_scale_q - d_stretch_d_scale_q
    ) * inverse_scale_q
    d2_gap_at_anchor_d_scale_q_d_scale_q = (
        d2_stretch_d_scale_q_d_scale_q * half + 2.0 * a_q * inverse_scale_q * inverse_scale_q
    )
    d2_scale_q_scale_q = (
        (
            (
                (
                    d2_gap_at_anchor_d_scale_q_d_scale_q * stretch
                    + d2_stretch_d_scale_q_d_scale_q * gap_at_anchor
                    + 2.0 * d_gap_at_anchor_d_scale_q * d_stretch_d_scale_q
                )
                * moment1_mid
                + (
                    d_stretch_d_scale_q * d_stretch_d_scale_q
                    + d2_stretch_d_scale_q_d_scale_q * stretch
                )
                * half
                * moment2_mid
            )
            * half
            + (
                d_gap_at_anchor_d_scale_q * d_gap_at_anchor_d_scale_q
                + d2_gap_at_anchor_d_scale_q_d_scale_q * gap_at_anchor
                + d2_scale_divergence_d_scale_q_d_scale_q
            )
            * moment0_mid
        )
        * survival_a
        * window_density
    )
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _inner_divergence_hessian_unbounded(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    loc_change = loc - loc_q
    gap = side * loc_change / scale_q
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    (
        scale_divergence_value,
        d_scale_divergence_d_scale,
        d_scale_divergence_d_scale_q,
        d2_scale_divergence_d_scale_d_scale,
        d2_scale_divergence_d_scale_d_scale_q,
        d2_scale_divergence_d_scale_q_d_scale_q,
    ) = scale_divergence_hessian(scale, scale_q)
    value = 0.5 * gap * gap + 0.5 * stretch * stretch + scale_divergence_value
    inverse_scale_q = 1.0 / scale_q
    d_loc = side * gap * inverse_scale_q
    d_scale = stretch * inverse_scale_q + d_scale_divergence_d_scale
    d_loc_q = -side * gap * inverse_scale_q
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        d_stretch_d_scale_q * stretch + d_scale_divergence_d_scale_q - gap * gap * inverse_scale_q
    )
    d2_loc_loc = inverse_scale_q * inverse_scale_q
    d2_loc_scale = full_like(near, 0.0)
    d2_loc_loc_q = -inverse_scale_q * inverse_scale_q
    d2_loc_scale_q = -2.0 * side * gap * inverse_scale_q * inverse_scale_q
    d2_scale_scale = inverse_scale_q * inverse_scale_q + d2_scale_divergence_d_scale_d_scale
    d2_scale_loc_q = full_like(near, 0.0)
    d2_scale_scale_q = (
        d_stretch_d_scale_q - stretch * inverse_scale_q
    ) * inverse_scale_q + d2_scale_divergence_d_scale_d_scale_q
    d2_loc_q_loc_q = inverse_scale_q * inverse_scale_q
    d2_loc_q_scale_q = 2.0 * side * gap * inverse_scale_q * inverse_scale_q
    d2_stretch_d_scale_q_d_scale_q = (
        (stretch + 1.0) * inverse_scale_q - d_stretch_d_scale_q
    ) * inverse_scale_q
    d2_scale_q_scale_q = (
        d_stretch_d_scale_q * d_stretch_d_scale_q
        + d2_stretch_d_scale_q_d_scale_q * stretch
        + 3.0 * gap * gap * inverse_scale_q * inverse_scale_q
        + d2_scale_divergence_d_scale_q_d_scale_q
    )
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _inner_divergence_hessian_open_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    a_q_offset = near - loc_q
    a_q = side * a_q_offset / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    rounded_gap = a_q - a
    a_q_slip = slip(near, loc_q, scale_q)
    a_slip = slip(near, loc, scale)
    slip_gap = side * a_q_slip - side * a_slip
    gap = rounded_gap + slip_gap
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    (
        scale_divergence_value,
        d_scale_divergence_d_scale,
        d_scale_divergence_d_scale_q,
        d2_scale_divergence_d_scale_d_scale,
        d2_scale_divergence_d_scale_d_scale_q,
        d2_scale_divergence_d_scale_q_d_scale_q,
    ) = scale_divergence_hessian(scale, scale_q)
    value = (
        (0.5 * gap + excess1_a * stretch) * gap
        + 0.5 * stretch * stretch * excess1_a * excess2_a
        + scale_divergence_value
    ) * survival_a
    inverse_scale = 1.0 / scale
    d_loc = (
        (
            (0.5 * gap * gap + scale_divergence_value) * hazard_a
            + (
                (hazard_a - excess1_a) * gap
                + ((0.5 * excess3_a + 0.5 * hazard_a - 0.5 * excess1_a) * stretch + gap) * excess2_a
                + 1.0
            )
            * excess1_a
            * stretch
            + gap
        )
        * side
        * survival_a
        * inverse_scale
    )
    inverse_scale_q = 1.0 / scale_q
    d_scale = (
        (
            (0.5 * gap * gap + scale_divergence_value) * hazard_a
            + (
                (hazard_a - excess1_a) * gap
                + ((0.5 * excess3_a + 0.5 * hazard_a - 0.5 * excess1_a) * stretch + gap) * excess2_a
                + 1.0
            )
            * excess1_a
            * stretch
            + gap
        )
        * a
        * inverse_scale
        + (excess2_a * stretch + gap) * excess1_a * inverse_scale_q
        + d_scale_divergence_d_scale
    ) * survival_a
    d_loc_q = (-gap - excess1_a * stretch) * side * survival_a * inverse_scale_q
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        ((excess2_a * stretch + gap) * d_stretch_d_scale_q - a_q * stretch * inverse_scale_q)
        * excess1_a
        + d_scale_divergence_d_scale_q
        - a_q * gap * inverse_scale_q
    ) * survival_a
    d2_loc_loc = (
        (
            ((0.5 * gap * hazard_a + 2.0) * gap + hazard_a * scale_divergence_value) * hazard_a
            + (
                (-scale_divergence_value - 0.5 * gap * gap) * hazard_a
                + (
                    ((2.0 * excess1_a - 3.0 * hazard_a) * gap - 2.0) * excess1_a
                    + (gap * hazard_a + 2.0) * hazard_a
                    + (
                        (2.0 * hazard_a + excess3_a - 3.0 * excess1_a) * gap
                        + (
                            (0.5 * hazard_a + excess3_a) * hazard_a
                            + (excess1_a - excess3_a - 1.5 * hazard_a - 0.5 * excess2_a) * excess1_a
                            + 0.5 * excess3_a * excess4_a
                        )
                        * stretch
                        + 2.0
                    )
                    * excess2_a
                )
                * stretch
            )
            * excess1_a
            + 1.0
        )
        * survival_a
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        (
            (
                (
                    (a * hazard_a - 1.0) * scale_divergence_value
                    + ((0.5 * gap * hazard_a + 2.0) * a - 0.5 * gap) * gap
                )
                * hazard_a
                + (
                    (
                        ((0.5 * excess1_a - 0.5 * excess3_a - 0.5 * hazard_a) * stretch - gap)
                        * excess2_a
                        + (excess1_a - hazard_a) * gap
                        + (
                            ((2.0 * excess1_a - 3.0 * hazard_a) * gap - 2.0) * excess1_a
                            + (gap * hazard_a + 2.0) * hazard_a
                            + (
                                (2.0 * hazard_a + excess3_a - 3.0 * excess1_a) * gap
                                + (
                                    (0.5 * hazard_a + excess3_a) * hazard_a
                                    + (excess1_a - excess3_a - 1.5 * hazard_a - 0.5 * excess2_a)
                                    * excess1_a
                                    + 0.5 * excess3_a * excess4_a
                                )
                                * stretch
                                + 2.0
                            )
                            * excess2_a
                        )
                        * a
                        - 1.0
                    )
                    * stretch
                    + (-scale_divergence_value - 0.5 * gap * gap) * a * hazard_a
                )
                * excess1_a
                + a
                - gap
            )
            * inverse_scale
            + d_scale_divergence_d_scale * hazard_a
            + (
                (hazard_a - excess1_a) * gap
                + ((excess3_a + hazard_a - excess1_a) * stretch + gap) * excess2_a
                + 1.0
            )
            * excess1_a
            * inverse_scale_q
        )
        * side
        * survival_a
        * inverse_scale
    )
    d2_loc_loc_q = (
        ((excess1_a - excess2_a - hazard_a) * excess1_a * stretch - gap * hazard_a - 1.0)
        * survival_a
        * inverse_scale
        * inverse_scale_q
    )
    d2_loc_scale_q = (
        (
            (
                (
                    (hazard_a - excess1_a) * gap
                    + ((excess3_a + hazard_a - excess1_a) * stretch + gap) * excess2_a
                    + 1.0
                )
                * d_stretch_d_scale_q
                + (excess1_a - excess2_a - hazard_a) * a_q * stretch * inverse_scale_q
            )
            * excess1_a
            + (d_scale_divergence_d_scale_q - a_q * gap * inverse_scale_q) * hazard_a
            - a_q * inverse_scale_q
        )
        * side
        * survival_a
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (
                (
                    (a * hazard_a - 2.0) * scale_divergence_value
                    + (2.0 * a + (0.5 * a * hazard_a - 1.0) * gap) * gap
                )
                * hazard_a
                + (
                    (
                        ((excess1_a - excess3_a - hazard_a) * stretch - 2.0 * gap) * excess2_a
                        + (2.0 * excess1_a - 2.0 * hazard_a) * gap
                        + (
                            ((2.0 * excess1_a - 3.0 * hazard_a) * gap - 2.0) * excess1_a
                            + (gap * hazard_a + 2.0) * hazard_a
                            + (
                                (2.0 * hazard_a + excess3_a - 3.0 * excess1_a) * gap
                                + (
                                    (0.5 * hazard_a + excess3_a) * hazard_a
                                    + (excess1_a - excess3_a - 1.5 * hazard_a - 0.5 * excess2_a)
                                    * excess1_a
                                    + 0.5 * excess3_a * excess4_a
                                )
                                * stretch
                                + 2.0
                            )
                            * excess2_a
                        )
                        * a
                        - 2.0
                    )
                    * stretch
                    + (-scale_divergence_value - 0.5 * gap * gap) * a * hazard_a
                )
                * excess1_a
                + a
                - 2.0 * gap
            )
            * inverse_scale
            + 2.0 * d_scale_divergence_d_scale * hazard_a
            + (
                (2.0 * hazard_a - 2.0 * excess1_a) * gap
                + (2.0 * gap + (2.0 * excess3_a + 2.0 * hazard_a - 2.0 * excess1_a) * stretch)
                * excess2_a
                + 2.0
            )
            * excess1_a
            * inverse_scale_q
        )
        * a
        * inverse_scale
        + excess1_a * excess2_a * inverse_scale_q * inverse_scale_q
        + d2_scale_divergence_d_scale_d_scale
    ) * survival_a
    d2_scale_loc_q = (
        (
            ((excess1_a - excess2_a - hazard_a) * excess1_a * stretch - gap * hazard_a - 1.0)
            * a
            * inverse_scale
            - excess1_a * inverse_scale_q
        )
        * side
        * survival_a
        * inverse_scale_q
    )
    d2_scale_scale_q = (
        (
            ((-a_q - gap - excess2_a * stretch) * inverse_scale_q + d_stretch_d_scale_q * excess2_a)
            * inverse_scale_q
            + (
                (
                    (hazard_a - excess1_a) * gap
                    + ((excess3_a + hazard_a - excess1_a) * stretch + gap) * excess2_a
                    + 1.0
                )
                * d_stretch_d_scale_q
                + (excess1_a - excess2_a - hazard_a) * a_q * stretch * inverse_scale_q
            )
            * a
            * inverse_scale
        )
        * excess1_a
        + (
            (d_scale_divergence_d_scale_q - a_q * gap * inverse_scale_q) * hazard_a
            - a_q * inverse_scale_q
        )
        * a
        * inverse_scale
        + d2_scale_divergence_d_scale_d_scale_q
    ) * survival_a
    d2_loc_q_loc_q = survival_a * inverse_scale_q * inverse_scale_q
    d2_loc_q_scale_q = (
        ((excess1_a * stretch + a_q + gap) * inverse_scale_q - d_stretch_d_scale_q * excess1_a)
        * side
        * survival_a
        * inverse_scale_q
    )
    d2_stretch_d_scale_q_d_scale_q = (
        (stretch + 1.0) * inverse_scale_q - d_stretch_d_scale_q
    ) * inverse_scale_q
    d2_scale_q_scale_q = (
        (
            (d_stretch_d_scale_q * excess2_a - 2.0 * a_q * inverse_scale_q) * d_stretch_d_scale_q
            + (excess2_a * stretch + gap) * d2_stretch_d_scale_q_d_scale_q
            + 2.0 * a_q * stretch * inverse_scale_q * inverse_scale_q
        )
        * excess1_a
        + (2.0 * gap + a_q) * a_q * inverse_scale_q * inverse_scale_q
        + d2_scale_divergence_d_scale_q_d_scale_q
    ) * survival_a
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _inner_divergence_hessian_tail(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    a_q_offset = near - loc_q
    a_q = side * a_q_offset / scale_q
    a_offset = near - loc
    a = side * a_offset / scale
    rounded_gap = a_q - a
    a_q_slip = slip(near, loc_q, scale_q)
    a_slip = slip(near, loc, scale)
    slip_gap = side * a_q_slip - side * a_slip
    gap = rounded_gap + slip_gap
    survival_a, _, hazard_a, excess1_a, excess2_a, excess3_a, excess4_a, _ = tail_8(
        a, side * a_slip
    )
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    span = (far - near) * side
    width = span / scale
    b_offset = far - loc
    b = side * b_offset / scale
    b_slip = slip(far, loc, scale)
    _, _, hazard_b, excess1_b, excess2_b, excess3_b, excess4_b, _ = tail_8(
        absolute(b), side * b_slip
    )
    (
        scale_divergence_value,
        d_scale_divergence_d_scale,
        d_scale_divergence_d_scale_q,
        d2_scale_divergence_d_scale_d_scale,
        d2_scale_divergence_d_scale_d_scale_q,
        d2_scale_divergence_d_scale_q_d_scale_q,
    ) = scale_divergence_hessian(scale, scale_q)
    mid = 0.5 * a + 0.5 * b
    decay = exp(-mid * width)
    far_share = decay * hazard_a / hazard_b
    value = (
        (0.5 * gap + excess1_a * stretch) * gap
        + (
            (
                ((-width - 0.5 * excess2_b) * stretch - gap) * excess1_b
                + (-gap - 0.5 * stretch * width) * width
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * far_share
        + 0.5 * stretch * stretch * excess1_a * excess2_a
        + scale_divergence_value
    ) * survival_a
    inverse_scale = 1.0 / scale
    d_far_share_d_loc = (excess1_b + width - excess1_a) * side * far_share * inverse_scale
    d_loc = (
        (
            (
                ((-width - 0.5 * excess2_b) * stretch - gap) * excess1_b
                + (-gap - 0.5 * stretch * width) * width
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * d_far_share_d_loc
        + (
            (1.0 - far_share) * gap
            + (gap * gap * (0.5 - 0.5 * far_share) + (1.0 - far_share) * scale_divergence_value)
            * hazard_a
            + (
                (
                    ((-gap - 0.5 * stretch * width) * hazard_a - 1.0) * width
                    + (
                        (
                            (excess1_b - hazard_a) * width
                            + (0.5 * excess1_b - width - 0.5 * excess3_b - 0.5 * hazard_a)
                            * excess2_b
                        )
                        * stretch
                        + (excess1_b - excess2_b - hazard_a) * gap
                        - 1.0
                    )
                    * excess1_b
                )
                * far_share
                + (
                    (hazard_a - excess1_a) * gap
                    + ((0.5 * excess3_a + 0.5 * hazard_a - 0.5 * excess1_a) * stretch + gap)
                    * excess2_a
                    + 1.0
                )
                * excess1_a
            )
            * stretch
        )
        * side
        * inverse_scale
    ) * survival_a
    d_far_share_d_scale = (
        (b * excess1_b + 2.0 * mid * width - a * excess1_a) * far_share * inverse_scale
    )
    inverse_scale_q = 1.0 / scale_q
    d_scale = (
        (1.0 - far_share) * d_scale_divergence_d_scale
        + ((1.0 - far_share) * a * hazard_a * inverse_scale - d_far_share_d_scale)
        * scale_divergence_value
        + (
            ((-excess1_b - width) * far_share + excess1_a) * inverse_scale_q
            + ((-0.5 * gap * hazard_a - 1.0) * far_share + 0.5 * gap * hazard_a + 1.0)
            * a
            * inverse_scale
            - 0.5 * d_far_share_d_scale * gap
        )
        * gap
        + (
            (
                (
                    (
                        ((excess1_b - excess2_b) * b - a * hazard_a) * gap
                        + (
                            (
                                (0.5 * excess1_b - width - 0.5 * excess3_b) * excess2_b
                                + excess1_b * width
                            )
                            * b
                            + (-width - 0.5 * excess2_b) * a * hazard_a
                            + width
                        )
                        * stretch
                        - a
                    )
                    * excess1_b
                    + (
                        ((-gap - 0.5 * stretch * width) * hazard_a - 1.0) * a
                        + stretch * width
                        + gap
                    )
                    * width
                )
                * far_share
                + (
                    (hazard_a - excess1_a) * gap
                    + ((0.5 * excess3_a + 0.5 * hazard_a - 0.5 * excess1_a) * stretch + gap)
                    * excess2_a
                    + 1.0
                )
                * a
                * excess1_a
            )
            * inverse_scale
            + (
                ((-excess1_b - 0.5 * width) * stretch - gap) * d_far_share_d_scale
                + (-width - 2.0 * excess1_b) * far_share * inverse_scale_q
            )
            * width
            + (
                (-gap - 0.5 * excess2_b * stretch) * d_far_share_d_scale
                - excess2_b * far_share * inverse_scale_q
            )
            * excess1_b
            + excess1_a * excess2_a * inverse_scale_q
        )
        * stretch
    ) * survival_a
    d_loc_q = (
        (((excess1_b + width) * stretch + gap) * far_share - gap - excess1_a * stretch)
        * side
        * survival_a
        * inverse_scale_q
    )
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        ((excess2_a * stretch + gap) * d_stretch_d_scale_q - a_q * stretch * inverse_scale_q)
        * excess1_a
        + (
            (
                ((-width - 2.0 * excess1_b) * stretch - gap) * width
                + (-gap - excess2_b * stretch) * excess1_b
            )
            * d_stretch_d_scale_q
            + ((excess1_b + width) * stretch + gap) * a_q * inverse_scale_q
            - d_scale_divergence_d_scale_q
        )
        * far_share
        + d_scale_divergence_d_scale_q
        - a_q * gap * inverse_scale_q
    ) * survival_a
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
                    ((1.0 - far_share) * hazard_a + (far_share - 1.0) * excess1_a)
                    * scale_divergence_value
                    + (
                        ((0.5 - 0.5 * far_share) * hazard_a + (0.5 * far_share - 0.5) * excess1_a)
                        * gap
                        + 2.0
                        - 2.0 * far_share
                    )
                    * gap
                )
                * hazard_a
                + 1.0
                - far_share
            )
            * inverse_scale
            + (
                (
                    (
                        (
                            ((-2.0 * gap - 2.0 * stretch * width) * excess1_b + 2.0) * excess1_b
                            + (
                                (3.0 * excess1_b - excess3_b - 2.0 * hazard_a) * gap
                                + (
                                    (-width - 0.5 * excess4_b) * excess3_b
                                    + (0.5 * excess1_a - excess3_b - 2.0 * width - 0.5 * hazard_a)
                                    * hazard_a
                                    + (
                                        0.5 * excess2_b
                                        + 3.0 * width
                                        + excess3_b
                                        + hazard_a
                                        - excess1_b
                                    )
                                    * excess1_b
                                )
                                * stretch
                                - 2.0
                            )
                            * excess2_b
                            + (
                                (2.0 * excess1_b + excess1_a - hazard_a) * gap
                                + (2.0 * excess1_b + excess1_a - hazard_a) * stretch * width
                                - 2.0
                            )
                            * hazard_a
                        )
                        * excess1_b
                        + (
                            (-gap - 0.5 * stretch * width) * hazard_a
                            + (0.5 * stretch * width + gap) * excess1_a
                            - 2.0
                        )
                        * hazard_a
                        * width
                    )
                    * far_share
                    + (
                        ((2.0 * excess1_a - 3.0 * hazard_a) * gap - 2.0) * excess1_a
                        + (gap * hazard_a + 2.0) * hazard_a
                        + (
                            (2.0 * hazard_a + excess3_a - 3.0 * excess1_a) * gap
                            + (
                                (0.5 * hazard_a + excess3_a) * hazard_a
                                + (excess1_a - excess3_a - 1.5 * hazard_a - 0.5 * excess2_a)
                                * excess1_a
                                + 0.5 * excess3_a * excess4_a
                            )
                            * stretch
                            + 2.0
                        )
                        * excess2_a
                    )
                    * excess1_a
                )
                * inverse_scale
                + (
                    ((-2.0 * gap - stretch * width) * hazard_a - 2.0) * width
                    + (
                        (
                            (2.0 * excess1_b - 2.0 * hazard_a) * width
                            + (excess1_b - excess3_b - hazard_a - 2.0 * width) * excess2_b
                        )
                        * stretch
                        + (2.0 * excess1_b - 2.0 * excess2_b - 2.0 * hazard_a) * gap
                        - 2.0
                    )
                    * excess1_b
                )
                * side
                * d_far_share_d_loc
            )
            * stretch
            + ((-gap * hazard_a - 2.0) * gap - 2.0 * hazard_a * scale_divergence_value)
            * side
            * d_far_share_d_loc
        )
        * inverse_scale
        + (
            (
                ((-width - 0.5 * excess2_b) * stretch - gap) * excess1_b
                + (-gap - 0.5 * stretch * width) * width
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * d2_far_share_d_loc_d_loc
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
                ((-0.5 * gap * hazard_a - 1.0) * gap - hazard_a * scale_divergence_value) * a
                + (
                    (
                        ((excess1_b - excess2_b) * b - a * hazard_a) * gap
                        + (
                            (
                                (0.5 * excess1_b - width - 0.5 * excess3_b) * excess2_b
                                + excess1_b * width
                            )
                            * b
                            + (-width - 0.5 * excess2_b) * a * hazard_a
                            + width
                        )
                        * stretch
                        - a
                    )
                    * excess1_b
                    + (
                        ((-gap - 0.5 * stretch * width) * hazard_a - 1.0) * a
                        + stretch * width
                        + gap
                    )
                    * width
                )
                * stretch
            )
            * d_far_share_d_loc
            + (
                ((1.0 - far_share) * a + (far_share - 1.0) * gap) * inverse_scale
                + (
                    (-excess1_b - width) * far_share
                    + (
                        (excess2_a - excess1_a) * excess1_a
                        + (excess1_b - excess2_b) * excess1_b * far_share
                    )
                    * gap
                    + excess1_a
                )
                * inverse_scale_q
                + (
                    (
                        (
                            (
                                (
                                    2.0 * gap
                                    + (
                                        (-gap - 0.5 * stretch * width) * hazard_a
                                        + (0.5 * stretch * width + gap) * excess1_a
                                        - 2.0
                                    )
                                    * a
                                    + 1.5 * stretch * width
                                )
                                * hazard_a
                                + 2.0
                            )
                            * width
                            + (
                                (
                                    (b * excess1_b + 1.0) * gap
                                    + (
                                        (excess1_a + excess1_b - hazard_a) * gap
                                        + (excess1_a + excess1_b - hazard_a) * stretch * width
                                        - 2.0
                                    )
                                    * a
                                    + (b * excess1_b + 2.0) * stretch * width
                                )
                                * hazard_a
                                + (
                                    (
                                        (3.0 * excess1_b - excess3_b - hazard_a) * b
                                        + 1.0
                                        - a * hazard_a
                                    )
                                    * gap
                                    + (
                                        0.5 * excess3_b
                                        + 2.0 * width
                                        + (
                                            (-width - 0.5 * excess4_b) * excess3_b
                                            + (
                                                0.5 * excess2_b
                                                + 3.0 * width
                                                + excess3_b
                                                - excess1_b
                                            )
                                            * excess1_b
                                        )
                                        * b
                                        + (
                                            (0.5 * excess1_b - width - 0.5 * excess3_b) * b
                                            + (
                                                0.5 * excess1_a
                                                + 0.5 * excess1_b
                                                - width
                                                - 0.5 * excess3_b
                                                - 0.5 * hazard_a
                                            )
                                            * a
                                            + 0.5
                                        )
                                        * hazard_a
                                        - 0.5 * excess1_b
                                    )
                                    * stretch
                                    - a
                                    - b
                                )
                                * excess2_b
                                + (
                                    ((-2.0 * gap - 2.0 * stretch * width) * excess1_b + 1.0) * b
                                    + a
                                    - gap
                                    - 2.0 * stretch * width
                                )
                                * excess1_b
                                + 1.0
                            )
                            * excess1_b
                        )
                        * far_share
                        + (
                            ((0.5 * excess1_a - 0.5 * excess3_a - 0.5 * hazard_a) * stretch - gap)
                            * excess2_a
                            + (excess1_a - hazard_a) * gap
                            + (
                                ((2.0 * excess1_a - 3.0 * hazard_a) * gap - 2.0) * excess1_a
                                + (gap * hazard_a + 2.0) * hazard_a
                                + (
                                    (2.0 * hazard_a + excess3_a - 3.0 * excess1_a) * gap
                                    + (
                                        (0.5 * hazard_a + excess3_a) * hazard_a
                                        + (excess1_a - excess3_a - 1.5 * hazard_a - 0.5 * excess2_a)
                                        * excess1_a
                                        + 0.5 * excess3_a * excess4_a
                                    )
                                    * stretch
                                    + 2.0
                                )
                                * excess2_a
                            )
                            * a
                            - 1.0
                        )
                        * excess1_a
                    )
                    * inverse_scale
                    + (
                        ((-gap - 0.5 * stretch * width) * hazard_a - 1.0) * d_far_share_d_scale
                        - far_share * hazard_a * width * inverse_scale_q
                    )
                    * width
                    + (
                        (
                            (
                                (excess1_b - hazard_a) * width
                                + (0.5 * excess1_b - width - 0.5 * excess3_b - 0.5 * hazard_a)
                                * excess2_b
                            )
                            * stretch
                            + (excess1_b - excess2_b - hazard_a) * gap
                            - 1.0
                        )
                        * d_far_share_d_scale
                        + (
                            (2.0 * excess1_b - 2.0 * hazard_a) * width
                            + (excess1_b - excess3_b - hazard_a - 2.0 * width) * excess2_b
                        )
                        * far_share
                        * inverse_scale_q
                    )
                    * excess1_b
                    + (excess3_a + hazard_a - excess1_a) * excess1_a * excess2_a * inverse_scale_q
                )
                * stretch
                + (
                    (
                        gap * gap * (0.5 * far_share - 0.5)
                        + (far_share - 1.0) * scale_divergence_value
                        + (
                            ((1.0 - far_share) * hazard_a + (far_share - 1.0) * excess1_a)
                            * scale_divergence_value
                            + (
                                (
                                    (0.5 - 0.5 * far_share) * hazard_a
                                    + (0.5 * far_share - 0.5) * excess1_a
                                )
                                * gap
                                + 2.0
                                - 2.0 * far_share
                            )
                            * gap
                        )
                        * a
                    )
                    * inverse_scale
                    + (1.0 - far_share) * d_scale_divergence_d_scale
                    + (
                        ((-excess1_b - width) * far_share + excess1_a) * inverse_scale_q
                        - 0.5 * d_far_share_d_scale * gap
                    )
                    * gap
                    - d_far_share_d_scale * scale_divergence_value
                )
                * hazard_a
                - d_far_share_d_scale * gap
            )
            * side
        )
        * inverse_scale
        + ((-excess1_b - width) * gap * inverse_scale_q - d_scale_divergence_d_scale)
        * d_far_share_d_loc
        + (-scale_divergence_value - 0.5 * gap * gap) * d2_far_share_d_loc_d_scale
        + (
            (
                ((-excess1_b - 0.5 * width) * stretch - gap) * d2_far_share_d_loc_d_scale
                + (-width - 2.0 * excess1_b) * d_far_share_d_loc * inverse_scale_q
            )
            * width
            + (
                (-gap - 0.5 * excess2_b * stretch) * d2_far_share_d_loc_d_scale
                - d_far_share_d_loc * excess2_b * inverse_scale_q
            )
            * excess1_b
        )
        * stretch
    ) * survival_a
    d2_loc_loc_q = (
        (
            (
                (
                    ((excess2_b + hazard_a - excess1_b) * excess1_b + hazard_a * width) * far_share
                    + (excess1_a - excess2_a - hazard_a) * excess1_a
                )
                * stretch
                + (far_share - 1.0) * gap * hazard_a
                + far_share
                - 1.0
            )
            * inverse_scale
            + ((excess1_b + width) * stretch + gap) * side * d_far_share_d_loc
        )
        * survival_a
        * inverse_scale_q
    )
    d2_loc_scale_q = (
        (
            (
                ((-width - 2.0 * excess1_b) * stretch - gap) * width
                + (-gap - excess2_b * stretch) * excess1_b
            )
            * d_stretch_d_scale_q
            + ((excess1_b + width) * stretch + gap) * a_q * inverse_scale_q
            - d_scale_divergence_d_scale_q
        )
        * d_far_share_d_loc
        + (
            (
                (
                    ((-gap - stretch * width) * hazard_a - 1.0) * width
                    + (
                        (
                            (2.0 * excess1_b - 2.0 * hazard_a) * width
                            + (excess1_b - excess3_b - hazard_a - 2.0 * width) * excess2_b
                        )
                        * stretch
                        + (excess1_b - excess2_b - hazard_a) * gap
                        - 1.0
                    )
                    * excess1_b
                )
                * far_share
                + (
                    (hazard_a - excess1_a) * gap
                    + ((excess3_a + hazard_a - excess1_a) * stretch + gap) * excess2_a
                    + 1.0
                )
                * excess1_a
            )
            * d_stretch_d_scale_q
            + (
                (
                    ((excess2_b + hazard_a - excess1_b) * excess1_b + hazard_a * width) * far_share
                    + (excess1_a - excess2_a - hazard_a) * excess1_a
                )
                * stretch
                + (far_share - 1.0) * gap * hazard_a
                + far_share
                - 1.0
            )
            * a_q
            * inverse_scale_q
            + (1.0 - far_share) * d_scale_divergence_d_scale_q * hazard_a
        )
        * side
        * inverse_scale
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
                (
                    (
                        (-2.0 * gap - 3.0 * stretch * width) * width
                        + (
                            (
                                (
                                    (-2.0 * b * excess1_b - 2.0) * gap
                                    + (-2.0 * b * excess1_b - 4.0) * stretch * width
                                )
                                * excess1_b
                                + (
                                    ((3.0 * excess1_b - excess3_b) * b + 2.0) * gap
                                    + (
                                        4.0 * width
                                        + (
                                            (-width - 0.5 * excess4_b) * excess3_b
                                            + (
                                                0.5 * excess2_b
                                                + 3.0 * width
                                                + excess3_b
                                                - excess1_b
                                            )
                                            * excess1_b
                                        )
                                        * b
                                        + excess3_b
                                        - excess1_b
                                    )
                                    * stretch
                                )
                                * excess2_b
                            )
                            * b
                            - 2.0 * stretch * width
                        )
                        * excess1_b
                    )
                    * far_share
                    + (
                        (4.0 * width + ((2.0 * excess1_b - 2.0 * excess2_b) * b + 2.0) * excess1_b)
                        * far_share
                        + (
                            (
                                (
                                    (
                                        (
                                            (0.5 * excess1_a - 0.5 * hazard_a) * a
                                            + (excess1_b - excess3_b - 2.0 * width) * b
                                            + 1.0
                                        )
                                        * excess2_b
                                        + ((excess1_a - hazard_a) * a + 2.0 * b * excess1_b + 4.0)
                                        * width
                                    )
                                    * stretch
                                    + (
                                        (excess1_a - hazard_a) * a
                                        + (2.0 * excess1_b - 2.0 * excess2_b) * b
                                        + 2.0
                                    )
                                    * gap
                                    - 2.0 * a
                                )
                                * excess1_b
                                + (
                                    4.0 * gap
                                    + (
                                        (-gap - 0.5 * stretch * width) * hazard_a
                                        + (0.5 * stretch * width + gap) * excess1_a
                                        - 2.0
                                    )
                                    * a
                                    + 3.0 * stretch * width
                                )
                                * width
                            )
                            * far_share
                            + (
                                (
                                    (hazard_a - 3.0 * excess1_a) * gap
                                    + (
                                        2.0 * gap
                                        + (0.5 * hazard_a + excess3_a - 1.5 * excess1_a) * stretch
                                    )
                                    * excess2_a
                                    + 2.0
                                )
                                * a
                                - 2.0 * gap
                                - excess2_a * stretch
                            )
                            * excess1_a
                        )
                        * hazard_a
                        + (
                            (2.0 * gap + (2.0 * excess1_a * gap - 2.0) * a) * excess1_a
                            + (
                                (excess1_a - excess3_a) * stretch
                                + (
                                    (
                                        (excess1_a - excess3_a - 0.5 * excess2_a) * stretch
                                        - 3.0 * gap
                                    )
                                    * excess1_a
                                    + (0.5 * excess4_a * stretch + gap) * excess3_a
                                    + 2.0
                                )
                                * a
                                - 2.0 * gap
                            )
                            * excess2_a
                            - 2.0
                        )
                        * excess1_a
                    )
                    * a
                )
                * inverse_scale
                + (
                    (2.0 * gap + 2.0 * stretch * width) * d_far_share_d_scale
                    + 4.0 * far_share * width * inverse_scale_q
                )
                * width
                + (
                    (
                        ((-2.0 * gap - stretch * width) * hazard_a - 2.0) * d_far_share_d_scale
                        - 2.0 * far_share * hazard_a * width * inverse_scale_q
                    )
                    * width
                    + (2.0 * excess3_a + 2.0 * hazard_a - 2.0 * excess1_a)
                    * excess1_a
                    * excess2_a
                    * inverse_scale_q
                )
                * a
                + (
                    (
                        ((2.0 * excess1_b - 2.0 * excess2_b) * b - 2.0 * a * hazard_a) * gap
                        + (
                            ((excess1_b - excess3_b) * b - a * hazard_a) * excess2_b
                            + ((2.0 * excess1_b - 2.0 * excess2_b) * b + 2.0 - 2.0 * a * hazard_a)
                            * width
                        )
                        * stretch
                        - 2.0 * a
                    )
                    * d_far_share_d_scale
                    + (
                        ((2.0 * excess1_b - 2.0 * excess3_b) * b - 2.0 * a * hazard_a) * excess2_b
                        + ((4.0 * excess1_b - 4.0 * excess2_b) * b + 4.0 - 4.0 * a * hazard_a)
                        * width
                    )
                    * far_share
                    * inverse_scale_q
                )
                * excess1_b
            )
            * stretch
            + (
                (2.0 * excess1_a + (-2.0 * excess1_b - 2.0 * width) * far_share) * inverse_scale_q
                + (
                    (2.0 * far_share - 2.0) * inverse_scale
                    + (2.0 * excess2_a - 2.0 * excess1_a) * excess1_a * inverse_scale_q
                    - 2.0 * d_far_share_d_scale
                )
                * gap
                + (
                    (
                        gap * gap * (far_share - 1.0)
                        + (2.0 * far_share - 2.0) * scale_divergence_value
                        + (
                            ((1.0 - far_share) * hazard_a + (far_share - 1.0) * excess1_a)
                            * scale_divergence_value
                            + (
                                (
                                    (0.5 - 0.5 * far_share) * hazard_a
                                    + (0.5 * far_share - 0.5) * excess1_a
                                )
                                * gap
                                + 2.0
                                - 2.0 * far_share
                            )
                            * gap
                        )
                        * a
                    )
                    * inverse_scale
                    + (2.0 - 2.0 * far_share) * d_scale_divergence_d_scale
                    + (
                        (2.0 * excess1_a + (-2.0 * excess1_b - 2.0 * width) * far_share)
                        * inverse_scale_q
                        - d_far_share_d_scale * gap
                    )
                    * gap
                    - 2.0 * d_far_share_d_scale * scale_divergence_value
                )
                * hazard_a
                + (1.0 - far_share) * a * inverse_scale
            )
            * a
            + (2.0 * width + (2.0 * excess1_b - 2.0 * excess2_b) * b * excess1_b)
            * far_share
            * gap
            * inverse_scale_q
        )
        * inverse_scale
        + (
            (
                ((-4.0 * excess1_b - 2.0 * width) * stretch - 2.0 * gap) * d_far_share_d_scale
                + (-width - 2.0 * excess1_b) * far_share * inverse_scale_q
            )
            * width
            + (
                (-2.0 * gap - 2.0 * excess2_b * stretch) * d_far_share_d_scale
                - excess2_b * far_share * inverse_scale_q
            )
            * excess1_b
            + excess1_a * excess2_a * inverse_scale_q
        )
        * inverse_scale_q
        + (1.0 - far_share) * d2_scale_divergence_d_scale_d_scale
        + (
            (
                ((-width - 0.5 * excess2_b) * stretch - gap) * excess1_b
                + (-gap - 0.5 * stretch * width) * width
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * d2_far_share_d_scale_d_scale
        - 2.0 * d_far_share_d_scale * d_scale_divergence_d_scale
    ) * survival_a
    d2_scale_loc_q = (
        (
            (
                (
                    (
                        (excess1_a - excess2_a - hazard_a) * excess1_a
                        + (excess1_b + width) * far_share * hazard_a
                    )
                    * stretch
                    + (far_share - 1.0) * gap * hazard_a
                    + far_share
                    - 1.0
                )
                * a
                + ((excess2_b - excess1_b) * b * excess1_b - width) * far_share * stretch
            )
            * inverse_scale
            + ((excess1_b + width) * far_share - excess1_a) * inverse_scale_q
            + ((excess1_b + width) * stretch + gap) * d_far_share_d_scale
        )
        * side
        * survival_a
        * inverse_scale_q
    )
    d2_scale_scale_q = (
        (
            (
                (
                    (
                        (
                            ((excess1_b - excess3_b - 2.0 * width) * stretch - gap) * excess2_b
                            + (2.0 * stretch * width + gap) * excess1_b
                        )
                        * b
                        + 2.0 * stretch * width
                    )
                    * excess1_b
                    + (2.0 * stretch * width + gap) * width
                )
                * d_stretch_d_scale_q
                + ((excess2_b - excess1_b) * b * excess1_b - width)
                * a_q
                * stretch
                * inverse_scale_q
            )
            * far_share
            + (
                (
                    (
                        (hazard_a - excess1_a) * gap
                        + ((excess3_a + hazard_a - excess1_a) * stretch + gap) * excess2_a
                        + 1.0
                    )
                    * excess1_a
                    + (
                        (
                            ((-width - 2.0 * excess1_b) * stretch - gap) * width
                            + (-gap - excess2_b * stretch) * excess1_b
                        )
                        * hazard_a
                        - excess1_b
                        - width
                    )
                    * far_share
                )
                * d_stretch_d_scale_q
                + (
                    (
                        (excess1_a - excess2_a - hazard_a) * excess1_a
                        + (excess1_b + width) * far_share * hazard_a
                    )
                    * stretch
                    + (far_share - 1.0) * gap * hazard_a
                    + far_share
                    - 1.0
                )
                * a_q
                * inverse_scale_q
                + (1.0 - far_share) * d_scale_divergence_d_scale_q * hazard_a
            )
            * a
        )
        * inverse_scale
        + (
            (
                (
                    ((2.0 * excess1_b + width) * stretch + a_q + gap) * width
                    + (excess2_b * stretch + a_q + gap) * excess1_b
                )
                * far_share
                + (-a_q - gap - excess2_a * stretch) * excess1_a
            )
            * inverse_scale_q
            + (
                ((-width - 2.0 * excess1_b) * width - excess1_b * excess2_b) * far_share
                + excess1_a * excess2_a
            )
            * d_stretch_d_scale_q
            + ((excess1_b + width) * stretch + gap) * d_far_share_d_scale * a_q
        )
        * inverse_scale_q
        + (1.0 - far_share) * d2_scale_divergence_d_scale_d_scale_q
        + (
            (
                ((-width - 2.0 * excess1_b) * stretch - gap) * width
                + (-gap - excess2_b * stretch) * excess1_b
            )
            * d_stretch_d_scale_q
            - d_scale_divergence_d_scale_q
        )
        * d_far_share_d_scale
    ) * survival_a
    d2_loc_q_loc_q = (1.0 - far_share) * survival_a * inverse_scale_q * inverse_scale_q
    d2_loc_q_scale_q = (
        (
            (
                ((-excess1_b - width) * stretch - a_q - gap) * far_share
                + excess1_a * stretch
                + a_q
                + gap
            )
            * inverse_scale_q
            + ((excess1_b + width) * far_share - excess1_a) * d_stretch_d_scale_q
        )
        * side
        * survival_a
        * inverse_scale_q
    )
    d2_stretch_d_scale_q_d_scale_q = (
        (stretch + 1.0) * inverse_scale_q - d_stretch_d_scale_q
    ) * inverse_scale_q
    d2_scale_q_scale_q = (
        (
            (d_stretch_d_scale_q * excess2_a - 2.0 * a_q * inverse_scale_q) * d_stretch_d_scale_q
            + (excess2_a * stretch + gap) * d2_stretch_d_scale_q_d_scale_q
            + 2.0 * a_q * stretch * inverse_scale_q * inverse_scale_q
        )
        * excess1_a
        + (
            (
                ((-width - 2.0 * excess1_b) * stretch - gap) * d2_stretch_d_scale_q_d_scale_q
                + ((-width - 2.0 * excess1_b) * d_stretch_d_scale_q + 2.0 * a_q * inverse_scale_q)
                * d_stretch_d_scale_q
                - 2.0 * a_q * stretch * inverse_scale_q * inverse_scale_q
            )
            * width
            + (
                (-gap - excess2_b * stretch) * d2_stretch_d_scale_q_d_scale_q
                + (2.0 * a_q * inverse_scale_q - d_stretch_d_scale_q * excess2_b)
                * d_stretch_d_scale_q
                - 2.0 * a_q * stretch * inverse_scale_q * inverse_scale_q
            )
            * excess1_b
            + (-a_q - 2.0 * gap) * a_q * inverse_scale_q * inverse_scale_q
            - d2_scale_divergence_d_scale_q_d_scale_q
        )
        * far_share
        + (2.0 * gap + a_q) * a_q * inverse_scale_q * inverse_scale_q
        + d2_scale_divergence_d_scale_q_d_scale_q
    ) * survival_a
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _inner_divergence_hessian_open_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    loc_change = loc - loc_q
    gap = side * loc_change / scale_q
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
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
    (
        scale_divergence_value,
        d_scale_divergence_d_scale,
        d_scale_divergence_d_scale_q,
        d2_scale_divergence_d_scale_d_scale,
        d2_scale_divergence_d_scale_d_scale_q,
        d2_scale_divergence_d_scale_q_d_scale_q,
    ) = scale_divergence_hessian(scale, scale_q)
    value = (
        0.5 * gap * gap
        + 0.5 * stretch * stretch
        + (
            (
                (-gap - 0.5 * a * stretch) * a
                + ((a - 0.5 * excess2_minus_a) * stretch + gap) * excess1_minus_a
            )
            * stretch
            - scale_divergence_value
            - 0.5 * gap * gap
        )
        * survival_minus_a
        + scale_divergence_value
    )
    inverse_scale_q = 1.0 / scale_q
    inverse_scale = 1.0 / scale
    d_loc = (
        gap * inverse_scale_q
        + (
            (
                (0.5 * gap * gap + scale_divergence_value) * hazard_minus_a
                + (
                    ((0.5 * a * stretch + gap) * hazard_minus_a + stretch) * a
                    + (
                        (
                            (excess1_minus_a - hazard_minus_a) * a
                            + (
                                0.5 * excess3_minus_a
                                + 0.5 * hazard_minus_a
                                - a
                                - 0.5 * excess1_minus_a
                            )
                            * excess2_minus_a
                            - 1.0
                        )
                        * stretch
                        + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * gap
                    )
                    * excess1_minus_a
                    + gap
                )
                * stretch
            )
            * inverse_scale
            + ((excess1_minus_a - a) * stretch - gap) * inverse_scale_q
        )
        * survival_minus_a
    ) * side
    d_scale = (
        stretch * inverse_scale_q
        + (
            (
                (
                    (0.5 * gap * gap + scale_divergence_value) * hazard_minus_a
                    + (
                        ((0.5 * a * stretch + gap) * hazard_minus_a + stretch) * a
                        + (
                            (
                                (excess1_minus_a - hazard_minus_a) * a
                                + (
                                    0.5 * excess3_minus_a
                                    + 0.5 * hazard_minus_a
                                    - a
                                    - 0.5 * excess1_minus_a
                                )
                                * excess2_minus_a
                                - 1.0
                            )
                            * stretch
                            + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * gap
                        )
                        * excess1_minus_a
                        + gap
                    )
                    * stretch
                )
                * inverse_scale
                + ((2.0 * excess1_minus_a - a) * stretch - gap) * inverse_scale_q
            )
            * a
            + (gap - excess2_minus_a * stretch) * excess1_minus_a * inverse_scale_q
            - d_scale_divergence_d_scale
        )
        * survival_minus_a
        + d_scale_divergence_d_scale
    )
    d_loc_q = (
        (((a - excess1_minus_a) * stretch + gap) * survival_minus_a - gap) * side * inverse_scale_q
    )
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        (
            (
                ((a - excess1_minus_a) * stretch + gap) * inverse_scale_q
                + (excess1_minus_a - a) * d_stretch_d_scale_q
            )
            * gap
            + ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a)
            * d_stretch_d_scale_q
            * stretch
            - d_scale_divergence_d_scale_q
        )
        * survival_minus_a
        + d_stretch_d_scale_q * stretch
        + d_scale_divergence_d_scale_q
        - gap * gap * inverse_scale_q
    )
    d2_loc_loc = (
        inverse_scale_q * inverse_scale_q
        + (
            (
                (
                    (
                        (0.5 * gap * gap + scale_divergence_value) * excess1_minus_a
                        + (-scale_divergence_value - 0.5 * gap * gap) * hazard_minus_a
                    )
                    * inverse_scale
                    + 2.0 * gap * inverse_scale_q
                )
                * hazard_minus_a
                + (
                    (
                        (
                            ((-0.5 * a * hazard_minus_a - 2.0) * stretch - gap * hazard_minus_a) * a
                            - 2.0 * gap
                        )
                        * hazard_minus_a
                        + (
                            (
                                (2.0 * a * excess1_minus_a - 2.0) * excess1_minus_a
                                + ((0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a + 2.0)
                                * hazard_minus_a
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
                                    + 2.0
                                )
                                * excess2_minus_a
                            )
                            * stretch
                            + (
                                (2.0 * excess1_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
                                + (
                                    2.0 * excess2_minus_a
                                    + a
                                    + hazard_minus_a
                                    - 3.0 * excess1_minus_a
                                )
                                * hazard_minus_a
                                + excess2_minus_a * excess3_minus_a
                            )
                            * gap
                        )
                        * excess1_minus_a
                        - stretch
                    )
                    * inverse_scale
                    + (
                        (2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a)
                        * excess1_minus_a
                        + 2.0 * a * hazard_minus_a
                        + 2.0
                    )
                    * inverse_scale_q
                )
                * stretch
            )
            * inverse_scale
            - inverse_scale_q * inverse_scale_q
        )
        * survival_minus_a
    )
    d2_loc_scale = (
        (
            (
                (
                    (
                        (
                            (0.5 * gap * gap + scale_divergence_value) * excess1_minus_a
                            + (-scale_divergence_value - 0.5 * gap * gap) * hazard_minus_a
                        )
                        * a
                        - scale_divergence_value
                        - 0.5 * gap * gap
                    )
                    * inverse_scale
                    + (2.0 * a - excess1_minus_a) * gap * inverse_scale_q
                    + d_scale_divergence_d_scale
                )
                * hazard_minus_a
                + (
                    (
                        (
                            (
                                ((-0.5 * a * hazard_minus_a - 2.5) * stretch - gap * hazard_minus_a)
                                * a
                                - 3.0 * gap
                            )
                            * hazard_minus_a
                            - 2.0 * stretch
                        )
                        * inverse_scale
                        + (2.0 * a * hazard_minus_a + 3.0) * inverse_scale_q
                    )
                    * a
                    + (
                        (
                            (hazard_minus_a - excess1_minus_a) * gap
                            + (
                                (
                                    0.5 * excess1_minus_a
                                    - 0.5 * excess3_minus_a
                                    - 0.5 * hazard_minus_a
                                )
                                * stretch
                                + gap
                            )
                            * excess2_minus_a
                            + (
                                (
                                    (2.0 * a * excess1_minus_a - 3.0) * excess1_minus_a
                                    + ((0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a + 3.0)
                                    * hazard_minus_a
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
                                        + 3.0
                                    )
                                    * excess2_minus_a
                                )
                                * stretch
                                + (
                                    (2.0 * excess1_minus_a - 3.0 * excess2_minus_a)
                                    * excess1_minus_a
                                    + (
                                        2.0 * excess2_minus_a
                                        + a
                                        + hazard_minus_a
                                        - 3.0 * excess1_minus_a
                                    )
                                    * hazard_minus_a
                                    + excess2_minus_a * excess3_minus_a
                                )
                                * gap
                            )
                            * a
                            + stretch
                        )
                        * inverse_scale
                        + (
                            (3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a
                            + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 3.0 * a)
                            * excess2_minus_a
                            - 2.0
                        )
                        * inverse_scale_q
                    )
                    * excess1_minus_a
                    - gap * inverse_scale
                )
                * stretch
                + ((excess1_minus_a - excess2_minus_a) * excess1_minus_a + 1.0)
                * gap
                * inverse_scale_q
            )
            * inverse_scale
            + (excess1_minus_a - a) * inverse_scale_q * inverse_scale_q
        )
        * side
        * survival_minus_a
    )
    d2_loc_loc_q = (
        (
            inverse_scale_q
            + (
                (
                    (excess2_minus_a + hazard_minus_a - excess1_minus_a) * excess1_minus_a
                    - a * hazard_minus_a
                    - 1.0
                )
                * stretch
                - gap * hazard_minus_a
            )
            * inverse_scale
        )
        * survival_minus_a
        - inverse_scale_q
    ) * inverse_scale_q
    d2_loc_scale_q = (
        (
            (
                (
                    ((a * hazard_minus_a + 2.0) * stretch + gap * hazard_minus_a) * a
                    + (
                        (
                            (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
                            + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a)
                            * excess2_minus_a
                            - 2.0
                        )
                        * stretch
                        + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * gap
                    )
                    * excess1_minus_a
                    + gap
                )
                * d_stretch_d_scale_q
                + d_scale_divergence_d_scale_q * hazard_minus_a
                + (
                    (
                        (excess2_minus_a + hazard_minus_a - excess1_minus_a) * excess1_minus_a
                        - a * hazard_minus_a
                        - 1.0
                    )
                    * stretch
                    - gap * hazard_minus_a
                )
                * gap
                * inverse_scale_q
            )
            * inverse_scale
            + (
                (2.0 * gap + (a - excess1_minus_a) * stretch) * inverse_scale_q
                + (excess1_minus_a - a) * d_stretch_d_scale_q
            )
            * inverse_scale_q
        )
        * survival_minus_a
        - 2.0 * gap * inverse_scale_q * inverse_scale_q
    ) * side
    d2_scale_scale = (
        inverse_scale_q * inverse_scale_q
        + (
            (
                (
                    (
                        2.0 * d_scale_divergence_d_scale
                        + (
                            (
                                (0.5 * gap * gap + scale_divergence_value) * excess1_minus_a
                                + (-scale_divergence_value - 0.5 * gap * gap) * hazard_minus_a
                            )
                            * a
                            - gap * gap
                            - 2.0 * scale_divergence_value
                        )
                        * inverse_scale
                        + (2.0 * a - 2.0 * excess1_minus_a) * gap * inverse_scale_q
                    )
                    * hazard_minus_a
                    + (
                        (
                            (
                                (
                                    (
                                        (-0.5 * a * hazard_minus_a - 3.0) * stretch
                                        - gap * hazard_minus_a
                                    )
                                    * a
                                    - 4.0 * gap
                                )
                                * hazard_minus_a
                                - 3.0 * stretch
                            )
                            * inverse_scale
                            + (2.0 * a * hazard_minus_a + 4.0) * inverse_scale_q
                        )
                        * a
                        + (
                            (
                                (
                                    (excess1_minus_a - excess3_minus_a - hazard_minus_a)
                                    * excess2_minus_a
                                    + 2.0
                                )
                                * stretch
                                + (
                                    (
                                        (2.0 * a * excess1_minus_a - 4.0) * excess1_minus_a
                                        + (
                                            (0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a
                                            + 4.0
                                        )
                                        * hazard_minus_a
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
                                    )
                                    * stretch
                                    + (
                                        (2.0 * excess1_minus_a - 3.0 * excess2_minus_a)
                                        * excess1_minus_a
                                        + (
                                            2.0 * excess2_minus_a
                                            + a
                                            + hazard_minus_a
                                            - 3.0 * excess1_minus_a
                                        )
                                        * hazard_minus_a
                                        + excess2_minus_a * excess3_minus_a
                                    )
                                    * gap
                                )
                                * a
                                + (
                                    2.0 * excess2_minus_a
                                    + 2.0 * hazard_minus_a
                                    - 2.0 * excess1_minus_a
                                )
                                * gap
                            )
                            * inverse_scale
                            + (
                                (4.0 * excess1_minus_a - 4.0 * hazard_minus_a) * a
                                + (
                                    2.0 * excess3_minus_a
                                    + 2.0 * hazard_minus_a
                                    - 4.0 * a
                                    - 2.0 * excess1_minus_a
                                )
                                * excess2_minus_a
                                - 4.0
                            )
                            * inverse_scale_q
                        )
                        * excess1_minus_a
                        - 2.0 * gap * inverse_scale
                    )
                    * stretch
                    + ((2.0 * excess1_minus_a - 2.0 * excess2_minus_a) * excess1_minus_a + 2.0)
                    * gap
                    * inverse_scale_q
                )
                * inverse_scale
                + (2.0 * excess1_minus_a - a) * inverse_scale_q * inverse_scale_q
            )
            * a
            - d2_scale_divergence_d_scale_d_scale
            - excess1_minus_a * excess2_minus_a * inverse_scale_q * inverse_scale_q
        )
        * survival_minus_a
        + d2_scale_divergence_d_scale_d_scale
    )
    d2_scale_loc_q = (
        (
            (
                inverse_scale_q
                + (
                    (
                        (excess2_minus_a + hazard_minus_a - excess1_minus_a) * excess1_minus_a
                        - a * hazard_minus_a
                        - 1.0
                    )
                    * stretch
                    - gap * hazard_minus_a
                )
                * inverse_scale
            )
            * a
            - excess1_minus_a * inverse_scale_q
        )
        * side
        * survival_minus_a
        * inverse_scale_q
    )
    d2_scale_scale_q = (
        (d_stretch_d_scale_q - stretch * inverse_scale_q) * inverse_scale_q
        + (
            (
                (
                    (
                        ((a * hazard_minus_a + 2.0) * stretch + gap * hazard_minus_a) * a
                        + (
                            (
                                (2.0 * excess1_minus_a - 2.0 * hazard_minus_a) * a
                                + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 2.0 * a)
                                * excess2_minus_a
                                - 2.0
                            )
                            * stretch
                            + (excess1_minus_a - excess2_minus_a - hazard_minus_a) * gap
                        )
                        * excess1_minus_a
                        + gap
                    )
                    * d_stretch_d_scale_q
                    + d_scale_divergence_d_scale_q * hazard_minus_a
                    + (
                        (
                            (excess2_minus_a + hazard_minus_a - excess1_minus_a) * excess1_minus_a
                            - a * hazard_minus_a
                            - 1.0
                        )
                        * stretch
                        - gap * hazard_minus_a
                    )
                    * gap
                    * inverse_scale_q
                )
                * inverse_scale
                + (
                    (2.0 * gap + (a - 2.0 * excess1_minus_a) * stretch) * inverse_scale_q
                    + (2.0 * excess1_minus_a - a) * d_stretch_d_scale_q
                )
                * inverse_scale_q
            )
            * a
            + (
                (stretch * inverse_scale_q - d_stretch_d_scale_q) * excess2_minus_a
                - 2.0 * gap * inverse_scale_q
            )
            * excess1_minus_a
            * inverse_scale_q
            - d2_scale_divergence_d_scale_d_scale_q
        )
        * survival_minus_a
        + d2_scale_divergence_d_scale_d_scale_q
    )
    d2_loc_q_loc_q = (1.0 - survival_minus_a) * inverse_scale_q * inverse_scale_q
    d2_loc_q_scale_q = (
        (
            (
                ((excess1_minus_a - a) * stretch - 2.0 * gap) * inverse_scale_q
                + (a - excess1_minus_a) * d_stretch_d_scale_q
            )
            * survival_minus_a
            + 2.0 * gap * inverse_scale_q
        )
        * side
        * inverse_scale_q
    )
    d2_stretch_d_scale_q_d_scale_q = (
        (stretch + 1.0) * inverse_scale_q - d_stretch_d_scale_q
    ) * inverse_scale_q
    d2_scale_q_scale_q = (
        d_stretch_d_scale_q * d_stretch_d_scale_q
        + (
            (
                (
                    -d_stretch_d_scale_q * d_stretch_d_scale_q
                    - d2_stretch_d_scale_q_d_scale_q * stretch
                )
                * excess2_minus_a
                + (
                    (2.0 * stretch * inverse_scale_q - 2.0 * d_stretch_d_scale_q) * inverse_scale_q
                    + d2_stretch_d_scale_q_d_scale_q
                )
                * gap
            )
            * excess1_minus_a
            + (
                ((2.0 * excess1_minus_a - a) * stretch - gap) * d2_stretch_d_scale_q_d_scale_q
                + ((2.0 * excess1_minus_a - a) * d_stretch_d_scale_q + 2.0 * gap * inverse_scale_q)
                * d_stretch_d_scale_q
                - 2.0 * gap * stretch * inverse_scale_q * inverse_scale_q
            )
            * a
            - d2_scale_divergence_d_scale_q_d_scale_q
            - 3.0 * gap * gap * inverse_scale_q * inverse_scale_q
        )
        * survival_minus_a
        + d2_stretch_d_scale_q_d_scale_q * stretch
        + 3.0 * gap * gap * inverse_scale_q * inverse_scale_q
        + d2_scale_divergence_d_scale_q_d_scale_q
    )
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def _inner_divergence_hessian_centre(
    near: Array, far: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    loc_change = loc - loc_q
    gap = side * loc_change / scale_q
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
    scale_change = scale - scale_q
    stretch = scale_change / scale_q
    (
        scale_divergence_value,
        d_scale_divergence_d_scale,
        d_scale_divergence_d_scale_q,
        d2_scale_divergence_d_scale_d_scale,
        d2_scale_divergence_d_scale_d_scale_q,
        d2_scale_divergence_d_scale_q_d_scale_q,
    ) = scale_divergence_hessian(scale, scale_q)
    value = (
        gap * gap * (0.5 - 0.5 * survival_b - 0.5 * survival_minus_a)
        + (
            ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) * gap
            + (
                ((-excess1_b - 0.5 * b) * b - 0.5 * excess1_b * excess2_b) * survival_b
                + ((excess1_minus_a - 0.5 * a) * a - 0.5 * excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + 0.5
            )
            * stretch
        )
        * stretch
        + (1.0 - survival_b - survival_minus_a) * scale_divergence_value
    )
    inverse_scale = 1.0 / scale
    inverse_scale_q = 1.0 / scale_q
    d_loc = (
        (
            (
                (
                    (
                        (0.5 * a * hazard_minus_a + 1.0) * a
                        + (
                            (excess1_minus_a - hazard_minus_a) * a
                            + (
                                0.5 * excess3_minus_a
                                + 0.5 * hazard_minus_a
                                - a
                                - 0.5 * excess1_minus_a
                            )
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
                * stretch
                + (
                    ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b)
                    * survival_b
                    + (
                        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                        + a * hazard_minus_a
                        + 1.0
                    )
                    * survival_minus_a
                )
                * gap
            )
            * stretch
            + (0.5 * gap * gap + scale_divergence_value) * hazard_minus_a * survival_minus_a
            + (-scale_divergence_value - 0.5 * gap * gap) * hazard_b * survival_b
        )
        * inverse_scale
        + (
            ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) * stretch
            + (1.0 - survival_b - survival_minus_a) * gap
        )
        * inverse_scale_q
    ) * side
    d_scale = (
        (
            (
                (
                    (
                        (0.5 * a * hazard_minus_a + 1.0) * a
                        + (
                            (excess1_minus_a - hazard_minus_a) * a
                            + (
                                0.5 * excess3_minus_a
                                + 0.5 * hazard_minus_a
                                - a
                                - 0.5 * excess1_minus_a
                            )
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
                * stretch
                + (
                    ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b)
                    * b
                    * survival_b
                    + (
                        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                        + a * hazard_minus_a
                        + 1.0
                    )
                    * a
                    * survival_minus_a
                )
                * gap
            )
            * inverse_scale
            + (
                ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
                + 1.0
            )
            * inverse_scale_q
        )
        * stretch
        + (
            ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b)
            * inverse_scale_q
            + (0.5 * a * hazard_minus_a * survival_minus_a - 0.5 * b * hazard_b * survival_b)
            * gap
            * inverse_scale
        )
        * gap
        + (1.0 - survival_b - survival_minus_a) * d_scale_divergence_d_scale
        + (a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b)
        * scale_divergence_value
        * inverse_scale
    )
    d_loc_q = (
        (
            ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b) * stretch
            + (survival_b + survival_minus_a - 1.0) * gap
        )
        * side
        * inverse_scale_q
    )
    d_stretch_d_scale_q = (-stretch - 1.0) * inverse_scale_q
    d_scale_q = (
        (
            ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) * gap
            + (
                ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
                + 1.0
            )
            * stretch
        )
        * d_stretch_d_scale_q
        + (1.0 - survival_b - survival_minus_a) * d_scale_divergence_d_scale_q
        + (
            ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b) * stretch
            + (survival_b + survival_minus_a - 1.0) * gap
        )
        * gap
        * inverse_scale_q
    )
    d2_loc_loc = (
        (
            (
                (0.5 * gap * gap + scale_divergence_value) * excess1_b
                + (-scale_divergence_value - 0.5 * gap * gap) * hazard_b
            )
            * hazard_b
            * survival_b
            + (
                (0.5 * gap * gap + scale_divergence_value) * excess1_minus_a
                + (-scale_divergence_value - 0.5 * gap * gap) * hazard_minus_a
            )
            * hazard_minus_a
            * survival_minus_a
        )
        * inverse_scale
        + (
            (
                (
                    (
                        (-a * hazard_minus_a - 2.0) * hazard_minus_a
                        + (
                            (2.0 * excess1_minus_a - 3.0 * excess2_minus_a) * excess1_minus_a
                            + (2.0 * excess2_minus_a + a + hazard_minus_a - 3.0 * excess1_minus_a)
                            * hazard_minus_a
                            + excess2_minus_a * excess3_minus_a
                        )
                        * excess1_minus_a
                    )
                    * survival_minus_a
                    + (
                        (2.0 - b * hazard_b) * hazard_b
                        + (
                            (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
                            + (3.0 * excess1_b + b - hazard_b - 2.0 * excess2_b) * hazard_b
                            - excess2_b * excess3_b
                        )
                        * excess1_b
                    )
                    * survival_b
                )
                * gap
                + (
                    (
                        (
                            (-2.0 * b * excess1_b - 2.0) * excess1_b
                            + ((0.5 * b + 3.0 * excess1_b - hazard_b) * b + 2.0) * hazard_b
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
                                + 2.0
                            )
                            * excess2_b
                        )
                        * excess1_b
                        + (2.0 - 0.5 * b * hazard_b) * b * hazard_b
                        - 1.0
                    )
                    * survival_b
                    + (
                        (
                            (2.0 * a * excess1_minus_a - 2.0) * excess1_minus_a
                            + ((0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a + 2.0)
                            * hazard_minus_a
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
                                + 2.0
                            )
                            * excess2_minus_a
                        )
                        * excess1_minus_a
                        + (-0.5 * a * hazard_minus_a - 2.0) * a * hazard_minus_a
                        - 1.0
                    )
                    * survival_minus_a
                )
                * stretch
            )
            * inverse_scale
            + (
                (
                    (2.0 * excess1_b - 2.0 * excess2_b - 2.0 * hazard_b) * excess1_b
                    + 2.0
                    - 2.0 * b * hazard_b
                )
                * survival_b
                + (
                    (2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a)
                    * excess1_minus_a
                    + 2.0 * a * hazard_minus_a
                    + 2.0
                )
                * survival_minus_a
            )
            * inverse_scale_q
        )
        * stretch
        + (2.0 * hazard_minus_a * survival_minus_a - 2.0 * hazard_b * survival_b)
        * gap
        * inverse_scale_q
    ) * inverse_scale + (1.0 - survival_b - survival_minus_a) * inverse_scale_q * inverse_scale_q
    d2_loc_scale = (
        (
            (
                (
                    (
                        (
                            ((-0.5 * a * hazard_minus_a - 2.5) * a * hazard_minus_a - 2.0) * a
                            + (
                                (
                                    0.5 * excess1_minus_a
                                    - 0.5 * excess3_minus_a
                                    - 0.5 * hazard_minus_a
                                )
                                * excess2_minus_a
                                + (
                                    (2.0 * a * excess1_minus_a - 3.0) * excess1_minus_a
                                    + ((0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a + 3.0)
                                    * hazard_minus_a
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
                                        + 3.0
                                    )
                                    * excess2_minus_a
                                )
                                * a
                                + 1.0
                            )
                            * excess1_minus_a
                        )
                        * survival_minus_a
                        + (
                            ((2.5 - 0.5 * b * hazard_b) * b * hazard_b - 2.0) * b
                            + (
                                (0.5 * excess3_b + 0.5 * hazard_b - 0.5 * excess1_b) * excess2_b
                                + (
                                    (-2.0 * b * excess1_b - 3.0) * excess1_b
                                    + ((0.5 * b + 3.0 * excess1_b - hazard_b) * b + 3.0) * hazard_b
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
                                        + 3.0
                                    )
                                    * excess2_b
                                )
                                * b
                                - 1.0
                            )
                            * excess1_b
                        )
                        * survival_b
                    )
                    * stretch
                    + (
                        (
                            (
                                (
                                    (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
                                    + (3.0 * excess1_b + b - hazard_b - 2.0 * excess2_b) * hazard_b
                                    - excess2_b * excess3_b
                                )
                                * b
                                + excess2_b
                                + hazard_b
                                - excess1_b
                            )
                            * excess1_b
                            + (3.0 - b * hazard_b) * b * hazard_b
                            - 1.0
                        )
                        * survival_b
                        + (
                            (
                                (
                                    (2.0 * excess1_minus_a - 3.0 * excess2_minus_a)
                                    * excess1_minus_a
                                    + (
                                        2.0 * excess2_minus_a
                                        + a
                                        + hazard_minus_a
                                        - 3.0 * excess1_minus_a
                                    )
                                    * hazard_minus_a
                                    + excess2_minus_a * excess3_minus_a
                                )
                                * a
                                + excess2_minus_a
                                + hazard_minus_a
                                - excess1_minus_a
                            )
                            * excess1_minus_a
                            + (-a * hazard_minus_a - 3.0) * a * hazard_minus_a
                            - 1.0
                        )
                        * survival_minus_a
                    )
                    * gap
                )
                * inverse_scale
                + (
                    (
                        (3.0 - 2.0 * b * hazard_b) * b
                        + (
                            (3.0 * excess1_b - 3.0 * hazard_b) * b
                            + (excess1_b - excess3_b - hazard_b - 3.0 * b) * excess2_b
                            + 2.0
                        )
                        * excess1_b
                    )
                    * survival_b
                    + (
                        (2.0 * a * hazard_minus_a + 3.0) * a
                        + (
                            (3.0 * excess1_minus_a - 3.0 * hazard_minus_a) * a
                            + (excess3_minus_a + hazard_minus_a - excess1_minus_a - 3.0 * a)
                            * excess2_minus_a
                            - 2.0
                        )
                        * excess1_minus_a
                    )
                    * survival_minus_a
                )
                * inverse_scale_q
            )
            * stretch
            + (
                (
                    ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - 2.0 * b * hazard_b)
                    * survival_b
                    + (
                        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                        + 2.0 * a * hazard_minus_a
                        + 1.0
                    )
                    * survival_minus_a
                )
                * inverse_scale_q
                + (
                    ((0.5 * excess1_b - 0.5 * hazard_b) * b + 0.5) * hazard_b * survival_b
                    + ((0.5 * excess1_minus_a - 0.5 * hazard_minus_a) * a - 0.5)
                    * hazard_minus_a
                    * survival_minus_a
                )
                * gap
                * inverse_scale
            )
            * gap
            + (hazard_minus_a * survival_minus_a - hazard_b * survival_b)
            * d_scale_divergence_d_scale
            + (
                ((excess1_b - hazard_b) * b + 1.0) * hazard_b * survival_b
                + ((excess1_minus_a - hazard_minus_a) * a - 1.0) * hazard_minus_a * survival_minus_a
            )
            * scale_divergence_value
            * inverse_scale
        )
        * inverse_scale
        + ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b)
        * inverse_scale_q
        * inverse_scale_q
    ) * side
    d2_loc_loc_q = (
        (
            (
                ((excess2_b + hazard_b - excess1_b) * excess1_b + b * hazard_b - 1.0) * survival_b
                + (
                    (excess2_minus_a + hazard_minus_a - excess1_minus_a) * excess1_minus_a
                    - a * hazard_minus_a
                    - 1.0
                )
                * survival_minus_a
            )
            * stretch
            + (hazard_b * survival_b - hazard_minus_a * survival_minus_a) * gap
        )
        * inverse_scale
        + (survival_b + survival_minus_a - 1.0) * inverse_scale_q
    ) * inverse_scale_q
    d2_loc_scale_q = (
        (
            (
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
                * stretch
                + (
                    ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b)
                    * survival_b
                    + (
                        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                        + a * hazard_minus_a
                        + 1.0
                    )
                    * survival_minus_a
                )
                * gap
            )
            * d_stretch_d_scale_q
            + (hazard_minus_a * survival_minus_a - hazard_b * survival_b)
            * d_scale_divergence_d_scale_q
            + (
                (
                    ((excess2_b + hazard_b - excess1_b) * excess1_b + b * hazard_b - 1.0)
                    * survival_b
                    + (
                        (excess2_minus_a + hazard_minus_a - excess1_minus_a) * excess1_minus_a
                        - a * hazard_minus_a
                        - 1.0
                    )
                    * survival_minus_a
                )
                * stretch
                + (hazard_b * survival_b - hazard_minus_a * survival_minus_a) * gap
            )
            * gap
            * inverse_scale_q
        )
        * inverse_scale
        + (
            (
                ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b) * stretch
                + (2.0 * survival_b + 2.0 * survival_minus_a - 2.0) * gap
            )
            * inverse_scale_q
            + ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b)
            * d_stretch_d_scale_q
        )
        * inverse_scale_q
    ) * side
    d2_scale_scale = (
        (
            (
                (
                    (
                        (
                            ((-0.5 * a * hazard_minus_a - 3.0) * a * hazard_minus_a - 3.0) * a
                            + (
                                (excess1_minus_a - excess3_minus_a - hazard_minus_a)
                                * excess2_minus_a
                                + (
                                    (2.0 * a * excess1_minus_a - 4.0) * excess1_minus_a
                                    + ((0.5 * a + hazard_minus_a - 3.0 * excess1_minus_a) * a + 4.0)
                                    * hazard_minus_a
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
                                )
                                * a
                                + 2.0
                            )
                            * excess1_minus_a
                        )
                        * a
                        * survival_minus_a
                        + (
                            ((3.0 - 0.5 * b * hazard_b) * b * hazard_b - 3.0) * b
                            + (
                                (excess3_b + hazard_b - excess1_b) * excess2_b
                                + (
                                    (-2.0 * b * excess1_b - 4.0) * excess1_b
                                    + ((0.5 * b + 3.0 * excess1_b - hazard_b) * b + 4.0) * hazard_b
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
                                )
                                * b
                                - 2.0
                            )
                            * excess1_b
                        )
                        * b
                        * survival_b
                    )
                    * stretch
                    + (
                        (
                            (
                                2.0 * excess2_b
                                + 2.0 * hazard_b
                                + (
                                    (3.0 * excess2_b - 2.0 * excess1_b) * excess1_b
                                    + (3.0 * excess1_b + b - hazard_b - 2.0 * excess2_b) * hazard_b
                                    - excess2_b * excess3_b
                                )
                                * b
                                - 2.0 * excess1_b
                            )
                            * excess1_b
                            + (4.0 - b * hazard_b) * b * hazard_b
                            - 2.0
                        )
                        * b
                        * survival_b
                        + (
                            (
                                2.0 * excess2_minus_a
                                + 2.0 * hazard_minus_a
                                + (
                                    (2.0 * excess1_minus_a - 3.0 * excess2_minus_a)
                                    * excess1_minus_a
                                    + (
                                        2.0 * excess2_minus_a
                                        + a
                                        + hazard_minus_a
                                        - 3.0 * excess1_minus_a
                                    )
                                    * hazard_minus_a
                                    + excess2_minus_a * excess3_minus_a
                                )
                                * a
                                - 2.0 * excess1_minus_a
                            )
                            * excess1_minus_a
                            + (-a * hazard_minus_a - 4.0) * a * hazard_minus_a
                            - 2.0
                        )
                        * a
                        * survival_minus_a
                    )
                    * gap
                )
                * inverse_scale
                + (
                    (
                        (4.0 - 2.0 * b * hazard_b) * b
                        + (
                            (4.0 * excess1_b - 4.0 * hazard_b) * b
                            + (2.0 * excess1_b - 4.0 * b - 2.0 * excess3_b - 2.0 * hazard_b)
                            * excess2_b
                            + 4.0
                        )
                        * excess1_b
                    )
                    * b
                    * survival_b
                    + (
                        (2.0 * a * hazard_minus_a + 4.0) * a
                        + (
                            (4.0 * excess1_minus_a - 4.0 * hazard_minus_a) * a
                            + (
                                2.0 * excess3_minus_a
                                + 2.0 * hazard_minus_a
                                - 4.0 * a
                                - 2.0 * excess1_minus_a
                            )
                            * excess2_minus_a
                            - 4.0
                        )
                        * excess1_minus_a
                    )
                    * a
                    * survival_minus_a
                )
                * inverse_scale_q
            )
            * stretch
            + (
                (
                    (
                        (2.0 * excess1_b - 2.0 * excess2_b - 2.0 * hazard_b) * excess1_b
                        + 2.0
                        - 2.0 * b * hazard_b
                    )
                    * b
                    * survival_b
                    + (
                        (2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a)
                        * excess1_minus_a
                        + 2.0 * a * hazard_minus_a
                        + 2.0
                    )
                    * a
                    * survival_minus_a
                )
                * inverse_scale_q
                + (
                    ((0.5 * excess1_b - 0.5 * hazard_b) * b + 1.0) * b * hazard_b * survival_b
                    + ((0.5 * excess1_minus_a - 0.5 * hazard_minus_a) * a - 1.0)
                    * a
                    * hazard_minus_a
                    * survival_minus_a
                )
                * gap
                * inverse_scale
            )
            * gap
            + (2.0 * a * hazard_minus_a * survival_minus_a - 2.0 * b * hazard_b * survival_b)
            * d_scale_divergence_d_scale
            + (
                ((excess1_minus_a - hazard_minus_a) * a - 2.0)
                * a
                * hazard_minus_a
                * survival_minus_a
                + ((excess1_b - hazard_b) * b + 2.0) * b * hazard_b * survival_b
            )
            * scale_divergence_value
            * inverse_scale
        )
        * inverse_scale
        + (
            ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a) * survival_minus_a
            + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
            + 1.0
        )
        * inverse_scale_q
        * inverse_scale_q
        + (1.0 - survival_b - survival_minus_a) * d2_scale_divergence_d_scale_d_scale
    )
    d2_scale_loc_q = (
        (
            (
                (
                    ((excess2_b + hazard_b - excess1_b) * excess1_b + b * hazard_b - 1.0)
                    * b
                    * survival_b
                    + (
                        (excess2_minus_a + hazard_minus_a - excess1_minus_a) * excess1_minus_a
                        - a * hazard_minus_a
                        - 1.0
                    )
                    * a
                    * survival_minus_a
                )
                * stretch
                + (b * hazard_b * survival_b - a * hazard_minus_a * survival_minus_a) * gap
            )
            * inverse_scale
            + ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b)
            * inverse_scale_q
        )
        * side
        * inverse_scale_q
    )
    d2_scale_scale_q = (
        (
            (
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
                * stretch
                + (
                    ((excess1_b - excess2_b - hazard_b) * excess1_b + 1.0 - b * hazard_b)
                    * b
                    * survival_b
                    + (
                        (excess1_minus_a - excess2_minus_a - hazard_minus_a) * excess1_minus_a
                        + a * hazard_minus_a
                        + 1.0
                    )
                    * a
                    * survival_minus_a
                )
                * gap
            )
            * d_stretch_d_scale_q
            + (a * hazard_minus_a * survival_minus_a - b * hazard_b * survival_b)
            * d_scale_divergence_d_scale_q
            + (
                (
                    ((excess2_b + hazard_b - excess1_b) * excess1_b + b * hazard_b - 1.0)
                    * b
                    * survival_b
                    + (
                        (excess2_minus_a + hazard_minus_a - excess1_minus_a) * excess1_minus_a
                        - a * hazard_minus_a
                        - 1.0
                    )
                    * a
                    * survival_minus_a
                )
                * stretch
                + (b * hazard_b * survival_b - a * hazard_minus_a * survival_minus_a) * gap
            )
            * gap
            * inverse_scale_q
        )
        * inverse_scale
        + (
            (
                (
                    (2.0 * a - 2.0 * excess1_minus_a) * survival_minus_a
                    + (2.0 * b + 2.0 * excess1_b) * survival_b
                )
                * gap
                + (
                    ((a - 2.0 * excess1_minus_a) * a + excess1_minus_a * excess2_minus_a)
                    * survival_minus_a
                    + ((2.0 * excess1_b + b) * b + excess1_b * excess2_b) * survival_b
                    - 1.0
                )
                * stretch
            )
            * inverse_scale_q
            + (
                ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a)
                * survival_minus_a
                + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
                + 1.0
            )
            * d_stretch_d_scale_q
        )
        * inverse_scale_q
        + (1.0 - survival_b - survival_minus_a) * d2_scale_divergence_d_scale_d_scale_q
    )
    d2_loc_q_loc_q = (1.0 - survival_b - survival_minus_a) * inverse_scale_q * inverse_scale_q
    d2_loc_q_scale_q = (
        (
            (
                ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b) * stretch
                + (2.0 - 2.0 * survival_b - 2.0 * survival_minus_a) * gap
            )
            * inverse_scale_q
            + ((a - excess1_minus_a) * survival_minus_a + (b + excess1_b) * survival_b)
            * d_stretch_d_scale_q
        )
        * side
        * inverse_scale_q
    )
    d2_stretch_d_scale_q_d_scale_q = (
        (stretch + 1.0) * inverse_scale_q - d_stretch_d_scale_q
    ) * inverse_scale_q
    d2_scale_q_scale_q = (
        d_stretch_d_scale_q
        * d_stretch_d_scale_q
        * (
            ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a) * survival_minus_a
            + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
            + 1.0
        )
        + (
            (
                (
                    (
                        (2.0 * excess1_minus_a - 2.0 * a) * survival_minus_a
                        + (-2.0 * b - 2.0 * excess1_b) * survival_b
                    )
                    * stretch
                    + (3.0 - 3.0 * survival_b - 3.0 * survival_minus_a) * gap
                )
                * inverse_scale_q
                + (
                    (2.0 * a - 2.0 * excess1_minus_a) * survival_minus_a
                    + (2.0 * b + 2.0 * excess1_b) * survival_b
                )
                * d_stretch_d_scale_q
            )
            * inverse_scale_q
            + ((excess1_minus_a - a) * survival_minus_a + (-b - excess1_b) * survival_b)
            * d2_stretch_d_scale_q_d_scale_q
        )
        * gap
        + (1.0 - survival_b - survival_minus_a) * d2_scale_divergence_d_scale_q_d_scale_q
        + (
            ((2.0 * excess1_minus_a - a) * a - excess1_minus_a * excess2_minus_a) * survival_minus_a
            + ((-b - 2.0 * excess1_b) * b - excess1_b * excess2_b) * survival_b
            + 1.0
        )
        * d2_stretch_d_scale_q_d_scale_q
        * stretch
    )
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )


def kl_edge(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> Array:
    """The rate at which widening the window adds to `kl`."""
    z_offset = bound - loc
    z = side * z_offset / scale
    empty = z > 39.0
    equal = (loc == loc_q) & (scale == scale_q)
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    log_hazard_value = log_hazard(z_q)
    log_hazard_value_2 = log_hazard(z)
    change = log_hazard_value - log_hazard_value_2
    log_ratio_scale = log_ratio(scale, scale_q)
    log_hazard_ratio = change + log_ratio_scale
    close = absolute(log_hazard_ratio) < 1.0
    (value,) = by_regime(
        (bound, side, loc, scale, loc_q, scale_q),
        (empty, _kl_edge_empty, (-20.0, -1.0, 0.25, 0.5, 0.375, 2.0)),
        (equal, _kl_edge_equal, (-20.0, 1.0, 0.25, 0.5, 0.25, 0.5)),
        (close, _kl_edge_close, (-2.0, -1.0, 0.25, 0.5, 0.375, 0.5)),
        (None, _kl_edge_apart, (-20.0, 1.0, 0.25, 0.5, 0.375, 2.0)),
    )
    return value


def _kl_edge_empty(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """The atom's mass underflows."""
    value = full_like(bound, 0.0)
    return (value,)


def _kl_edge_equal(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """The two hazards need not round alike."""
    value = full_like(bound, 0.0)
    return (value,)


def _kl_edge_close(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """Second order near r = 1."""
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, _ = tail_4(z, side * z_slip)
    density = hazard_z * survival_z / scale
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    log_hazard_value = log_hazard(z_q)
    log_hazard_value_2 = log_hazard(z)
    change = log_hazard_value - log_hazard_value_2
    log_ratio_scale = log_ratio(scale, scale_q)
    log_hazard_ratio = change + log_ratio_scale
    ratio = exp(log_hazard_ratio)
    excess_ratio = ratio - 1.0
    log_deficit_excess_ratio = log_deficit(excess_ratio)
    value = density * log_deficit_excess_ratio
    return (value,)


def _kl_edge_apart(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """Multiplied out, since r can overflow where the density underflows."""
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    z_q_slip = slip(bound, loc_q, scale_q)
    _, _, hazard_z_q, _ = tail_4(z_q, side * z_q_slip)
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, _ = tail_4(z, side * z_slip)
    log_hazard_value = log_hazard(z_q)
    log_hazard_value_2 = log_hazard(z)
    change = log_hazard_value - log_hazard_value_2
    log_ratio_scale = log_ratio(scale, scale_q)
    log_hazard_ratio = change + log_ratio_scale
    density = hazard_z * survival_z / scale
    value = hazard_z_q * survival_z / scale_q - (log_hazard_ratio + 1.0) * density
    return (value,)


def kl_edge_gradient(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    """`kl_edge` and its derivatives.

    Returns value, d_bound, d_loc, d_scale, d_loc_q, d_scale_q.
    """
    z_offset = bound - loc
    z = side * z_offset / scale
    empty = z > 39.0
    equal = (loc == loc_q) & (scale == scale_q)
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    log_hazard_value, _ = log_hazard_gradient(z_q)
    log_hazard_value_2, _ = log_hazard_gradient(z)
    change = log_hazard_value - log_hazard_value_2
    log_ratio_scale = log_ratio(scale, scale_q)
    log_hazard_ratio = change + log_ratio_scale
    close = absolute(log_hazard_ratio) < 1.0
    (value, d_bound, d_loc, d_scale, d_loc_q, d_scale_q) = by_regime(
        (bound, side, loc, scale, loc_q, scale_q),
        (empty, _kl_edge_gradient_empty, (-20.0, -1.0, 0.25, 0.5, 0.375, 2.0)),
        (equal, _kl_edge_gradient_equal, (-20.0, 1.0, 0.25, 0.5, 0.25, 0.5)),
        (close, _kl_edge_gradient_close, (-2.0, -1.0, 0.25, 0.5, 0.375, 0.5)),
        (None, _kl_edge_gradient_apart, (-20.0, 1.0, 0.25, 0.5, 0.375, 2.0)),
    )
    return value, d_bound, d_loc, d_scale, d_loc_q, d_scale_q


def _kl_edge_gradient_empty(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    value = full_like(bound, 0.0)
    d_bound = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    d_loc_q = full_like(bound, 0.0)
    d_scale_q = full_like(bound, 0.0)
    return (value, d_bound, d_loc, d_scale, d_loc_q, d_scale_q)


def _kl_edge_gradient_equal(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    value = full_like(bound, 0.0)
    d_bound = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    d_loc_q = full_like(bound, 0.0)
    d_scale_q = full_like(bound, 0.0)
    return (value, d_bound, d_loc, d_scale, d_loc_q, d_scale_q)


def _kl_edge_gradient_close(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, excess1_z = tail_4(z, side * z_slip)
    density = hazard_z * survival_z / scale
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    log_hazard_value, d_log_hazard_d_z = log_hazard_gradient(z_q)
    log_hazard_value_2, d_log_hazard_d_z_2 = log_hazard_gradient(z)
    change = log_hazard_value - log_hazard_value_2
    log_ratio_scale = log_ratio(scale, scale_q)
    log_hazard_ratio = change + log_ratio_scale
    ratio = exp(log_hazard_ratio)
    excess_ratio = ratio - 1.0
    log_deficit_excess_ratio = log_deficit(excess_ratio)
    value = density * log_deficit_excess_ratio
    inverse_scale = 1.0 / scale
    d_density_d_bound = (excess1_z - hazard_z) * side * density * inverse_scale
    one_plus_excess_ratio = excess_ratio + 1.0
    inverse_one_plus_excess_ratio = 1.0 / one_plus_excess_ratio
    inverse_scale_q = 1.0 / scale_q
    d_change_d_bound = (
        d_log_hazard_d_z * inverse_scale_q - d_log_hazard_d_z_2 * inverse_scale
    ) * side
    d_bound = (
        d_density_d_bound * log_deficit_excess_ratio
        + d_change_d_bound * density * excess_ratio * ratio * inverse_one_plus_excess_ratio
    )
    d_density_d_loc = (hazard_z - excess1_z) * side * density * inverse_scale
    d_loc = (
        d_density_d_loc * log_deficit_excess_ratio
        + side
        * d_log_hazard_d_z_2
        * density
        * excess_ratio
        * ratio
        * inverse_scale
        * inverse_one_plus_excess_ratio
    )
    d_density_d_scale = ((hazard_z - excess1_z) * z - 1.0) * density * inverse_scale
    d_log_hazard_ratio_d_scale = (d_log_hazard_d_z_2 * z + 1.0) * inverse_scale
    d_scale = (
        d_density_d_scale * log_deficit_excess_ratio
        + d_log_hazard_ratio_d_scale
        * density
        * excess_ratio
        * ratio
        * inverse_one_plus_excess_ratio
    )
    d_loc_q = (
        -side
        * d_log_hazard_d_z
        * density
        * excess_ratio
        * ratio
        * inverse_scale_q
        * inverse_one_plus_excess_ratio
    )
    d_log_hazard_ratio_d_scale_q = (-d_log_hazard_d_z * z_q - 1.0) * inverse_scale_q
    d_scale_q = (
        d_log_hazard_ratio_d_scale_q
        * density
        * excess_ratio
        * ratio
        * inverse_one_plus_excess_ratio
    )
    return (value, d_bound, d_loc, d_scale, d_loc_q, d_scale_q)


def _kl_edge_gradient_apart(
    bound: Array, side: Array, loc: Array, scale: Array, loc_q: Array, scale_q: Array
) -> tuple[Array, ...]:
    z_q_offset = bound - loc_q
    z_q = side * z_q_offset / scale_q
    z_q_slip = slip(bound, loc_q, scale_q)
    _, _, hazard_z_q, excess1_z_q = tail_4(z_q, side * z_q_slip)
    z_offset = bound - loc
    z = side * z_offset / scale
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, excess1_z = tail_4(z, side * z_slip)
    log_hazard_value, d_log_hazard_d_z = log_hazard_gradient(z_q)
    log_hazard_value_2, d_log_hazard_d_z_2 = log_hazard_gradient(z)
    change = log_hazard_value - log_hazard_value_2
    log_ratio_scale = log_ratio(scale, scale_q)
    log_hazard_ratio = change + log_ratio_scale
    density = hazard_z * survival_z / scale
    value = hazard_z_q * survival_z / scale_q - (log_hazard_ratio + 1.0) * density
    inverse_scale = 1.0 / scale
    d_density_d_bound = (excess1_z - hazard_z) * side * density * inverse_scale
    inverse_scale_q = 1.0 / scale_q
    d_change_d_bound = (
        d_log_hazard_d_z * inverse_scale_q - d_log_hazard_d_z_2 * inverse_scale
    ) * side
    d_bound = (
        (-log_hazard_ratio - 1.0) * d_density_d_bound
        + (excess1_z_q * inverse_scale_q - hazard_z * inverse_scale)
        * side
        * hazard_z_q
        * survival_z
        * inverse_scale_q
        - d_change_d_bound * density
    )
    d_density_d_loc = (hazard_z - excess1_z) * side * density * inverse_scale
    d_loc = (-log_hazard_ratio - 1.0) * d_density_d_loc + (
        hazard_z * hazard_z_q * survival_z * inverse_scale_q - d_log_hazard_d_z_2 * density
    ) * side * inverse_scale
    d_density_d_scale = ((hazard_z - excess1_z) * z - 1.0) * density * inverse_scale
    d_log_hazard_ratio_d_scale = (d_log_hazard_d_z_2 * z + 1.0) * inverse_scale
    d_scale = (
        (-log_hazard_ratio - 1.0) * d_density_d_scale
        + hazard_z * hazard_z_q * survival_z * z * inverse_scale * inverse_scale_q
        - d_log_hazard_ratio_d_scale * density
    )
    d_loc_q = (
        (d_log_hazard_d_z * density - excess1_z_q * hazard_z_q * survival_z * inverse_scale_q)
        * side
        * inverse_scale_q
    )
    d_log_hazard_ratio_d_scale_q = (-d_log_hazard_d_z * z_q - 1.0) * inverse_scale_q
    d_scale_q = (
        (-excess1_z_q * z_q - 1.0) * hazard_z_q * survival_z * inverse_scale_q * inverse_scale_q
        - d_log_hazard_ratio_d_scale_q * density
    )
    return (value, d_bound, d_loc, d_scale, d_loc_q, d_scale_q)


def kl(loc: Array, scale: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array) -> Array:
    """KL(P‖Q) for P with `loc` and `scale`, and Q with `loc_q` and `scale_q`."""
    valid = (loc == loc) & (loc_q == loc_q) & (scale > 0.0) & (scale_q > 0.0) & (lower < upper)
    (value,) = by_regime(
        (loc, scale, loc_q, scale_q, lower, upper),
        (None, _kl_any, (0.25, 0.5, 0.375, 0.5625, -20.0, -1.75)),
    )
    return where(valid, value, nan)


def _kl_any(
    loc: Array, scale: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """Three terms, none negative and each of second order in P − Q."""
    atom_divergence_value = atom_divergence(lower, full_like(loc, -1.0), loc, scale, loc_q, scale_q)
    atom_divergence_value_2 = atom_divergence(
        upper, full_like(loc, 1.0), loc, scale, loc_q, scale_q
    )
    inner_divergence_value = inner_divergence(loc, scale, loc_q, scale_q, lower, upper)
    value = atom_divergence_value + atom_divergence_value_2 + inner_divergence_value
    return (value,)


def kl_gradient(
    loc: Array, scale: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`kl` and its derivatives.

    Returns value, d_loc, d_scale, d_loc_q, d_scale_q, d_lower, d_upper.
    """
    valid = (loc == loc) & (loc_q == loc_q) & (scale > 0.0) & (scale_q > 0.0) & (lower < upper)
    (value, d_loc, d_scale, d_loc_q, d_scale_q) = by_regime(
        (loc, scale, loc_q, scale_q, lower, upper),
        (None, _kl_gradient_any, (0.25, 0.5, 0.375, 0.5625, -20.0, -1.75)),
    )
    kl_edge_value = kl_edge(lower, full_like(loc, -1.0), loc, scale, loc_q, scale_q)
    kl_edge_value_2 = kl_edge(upper, full_like(loc, 1.0), loc, scale, loc_q, scale_q)
    return nan_unless(
        valid, value, d_loc, d_scale, d_loc_q, d_scale_q, -kl_edge_value, kl_edge_value_2
    )


def _kl_gradient_any(
    loc: Array, scale: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    (
        atom_divergence_value,
        d_atom_divergence_d_loc,
        d_atom_divergence_d_scale,
        d_atom_divergence_d_loc_q,
        d_atom_divergence_d_scale_q,
    ) = atom_divergence_gradient(lower, full_like(loc, -1.0), loc, scale, loc_q, scale_q)
    (
        atom_divergence_value_2,
        d_atom_divergence_d_loc_2,
        d_atom_divergence_d_scale_2,
        d_atom_divergence_d_loc_q_2,
        d_atom_divergence_d_scale_q_2,
    ) = atom_divergence_gradient(upper, full_like(loc, 1.0), loc, scale, loc_q, scale_q)
    (
        inner_divergence_value,
        d_inner_divergence_d_loc,
        d_inner_divergence_d_scale,
        d_inner_divergence_d_loc_q,
        d_inner_divergence_d_scale_q,
    ) = inner_divergence_gradient(loc, scale, loc_q, scale_q, lower, upper)
    value = atom_divergence_value + atom_divergence_value_2 + inner_divergence_value
    d_loc = d_atom_divergence_d_loc + d_atom_divergence_d_loc_2 + d_inner_divergence_d_loc
    d_scale = d_atom_divergence_d_scale + d_atom_divergence_d_scale_2 + d_inner_divergence_d_scale
    d_loc_q = d_atom_divergence_d_loc_q + d_atom_divergence_d_loc_q_2 + d_inner_divergence_d_loc_q
    d_scale_q = (
        d_atom_divergence_d_scale_q + d_atom_divergence_d_scale_q_2 + d_inner_divergence_d_scale_q
    )
    return (value, d_loc, d_scale, d_loc_q, d_scale_q)


def kl_hessian(
    loc: Array, scale: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    """`kl` and its derivatives.

    Returns value, d_loc, d_scale, d_loc_q, d_scale_q, d_lower, d_upper, d2_loc_loc,
    d2_loc_scale, d2_loc_loc_q, d2_loc_scale_q, d2_loc_lower, d2_loc_upper, d2_scale_scale,
    d2_scale_loc_q, d2_scale_scale_q, d2_scale_lower, d2_scale_upper, d2_loc_q_loc_q,
    d2_loc_q_scale_q, d2_loc_q_lower, d2_loc_q_upper, d2_scale_q_scale_q, d2_scale_q_lower,
    d2_scale_q_upper, d2_lower_lower, d2_lower_upper, d2_upper_upper.
    """
    valid = (loc == loc) & (loc_q == loc_q) & (scale > 0.0) & (scale_q > 0.0) & (lower < upper)
    (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    ) = by_regime(
        (loc, scale, loc_q, scale_q, lower, upper),
        (None, _kl_hessian_any, (0.25, 0.5, 0.375, 0.5625, -20.0, -1.75)),
    )
    (
        kl_edge_value,
        d_kl_edge_d_bound,
        d_kl_edge_d_loc,
        d_kl_edge_d_scale,
        d_kl_edge_d_loc_q,
        d_kl_edge_d_scale_q,
    ) = kl_edge_gradient(lower, full_like(loc, -1.0), loc, scale, loc_q, scale_q)
    (
        kl_edge_value_2,
        d_kl_edge_d_bound_2,
        d_kl_edge_d_loc_2,
        d_kl_edge_d_scale_2,
        d_kl_edge_d_loc_q_2,
        d_kl_edge_d_scale_q_2,
    ) = kl_edge_gradient(upper, full_like(loc, 1.0), loc, scale, loc_q, scale_q)
    return nan_unless(
        valid,
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        -kl_edge_value,
        kl_edge_value_2,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        -d_kl_edge_d_loc,
        d_kl_edge_d_loc_2,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        -d_kl_edge_d_scale,
        d_kl_edge_d_scale_2,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        -d_kl_edge_d_loc_q,
        d_kl_edge_d_loc_q_2,
        d2_scale_q_scale_q,
        -d_kl_edge_d_scale_q,
        d_kl_edge_d_scale_q_2,
        -d_kl_edge_d_bound,
        full_like(loc, 0.0),
        d_kl_edge_d_bound_2,
    )


def _kl_hessian_any(
    loc: Array, scale: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array
) -> tuple[Array, ...]:
    (
        atom_divergence_value,
        d_atom_divergence_d_loc,
        d_atom_divergence_d_scale,
        d_atom_divergence_d_loc_q,
        d_atom_divergence_d_scale_q,
        d2_atom_divergence_d_loc_d_loc,
        d2_atom_divergence_d_loc_d_scale,
        d2_atom_divergence_d_loc_d_loc_q,
        d2_atom_divergence_d_loc_d_scale_q,
        d2_atom_divergence_d_scale_d_scale,
        d2_atom_divergence_d_scale_d_loc_q,
        d2_atom_divergence_d_scale_d_scale_q,
        d2_atom_divergence_d_loc_q_d_loc_q,
        d2_atom_divergence_d_loc_q_d_scale_q,
        d2_atom_divergence_d_scale_q_d_scale_q,
    ) = atom_divergence_hessian(lower, full_like(loc, -1.0), loc, scale, loc_q, scale_q)
    (
        atom_divergence_value_2,
        d_atom_divergence_d_loc_2,
        d_atom_divergence_d_scale_2,
        d_atom_divergence_d_loc_q_2,
        d_atom_divergence_d_scale_q_2,
        d2_atom_divergence_d_loc_d_loc_2,
        d2_atom_divergence_d_loc_d_scale_2,
        d2_atom_divergence_d_loc_d_loc_q_2,
        d2_atom_divergence_d_loc_d_scale_q_2,
        d2_atom_divergence_d_scale_d_scale_2,
        d2_atom_divergence_d_scale_d_loc_q_2,
        d2_atom_divergence_d_scale_d_scale_q_2,
        d2_atom_divergence_d_loc_q_d_loc_q_2,
        d2_atom_divergence_d_loc_q_d_scale_q_2,
        d2_atom_divergence_d_scale_q_d_scale_q_2,
    ) = atom_divergence_hessian(upper, full_like(loc, 1.0), loc, scale, loc_q, scale_q)
    (
        inner_divergence_value,
        d_inner_divergence_d_loc,
        d_inner_divergence_d_scale,
        d_inner_divergence_d_loc_q,
        d_inner_divergence_d_scale_q,
        d2_inner_divergence_d_loc_d_loc,
        d2_inner_divergence_d_loc_d_scale,
        d2_inner_divergence_d_loc_d_loc_q,
        d2_inner_divergence_d_loc_d_scale_q,
        d2_inner_divergence_d_scale_d_scale,
        d2_inner_divergence_d_scale_d_loc_q,
        d2_inner_divergence_d_scale_d_scale_q,
        d2_inner_divergence_d_loc_q_d_loc_q,
        d2_inner_divergence_d_loc_q_d_scale_q,
        d2_inner_divergence_d_scale_q_d_scale_q,
    ) = inner_divergence_hessian(loc, scale, loc_q, scale_q, lower, upper)
    value = atom_divergence_value + atom_divergence_value_2 + inner_divergence_value
    d_loc = d_atom_divergence_d_loc + d_atom_divergence_d_loc_2 + d_inner_divergence_d_loc
    d_scale = d_atom_divergence_d_scale + d_atom_divergence_d_scale_2 + d_inner_divergence_d_scale
    d_loc_q = d_atom_divergence_d_loc_q + d_atom_divergence_d_loc_q_2 + d_inner_divergence_d_loc_q
    d_scale_q = (
        d_atom_divergence_d_scale_q + d_atom_divergence_d_scale_q_2 + d_inner_divergence_d_scale_q
    )
    d2_loc_loc = (
        d2_atom_divergence_d_loc_d_loc
        + d2_atom_divergence_d_loc_d_loc_2
        + d2_inner_divergence_d_loc_d_loc
    )
    d2_loc_scale = (
        d2_atom_divergence_d_loc_d_scale
        + d2_atom_divergence_d_loc_d_scale_2
        + d2_inner_divergence_d_loc_d_scale
    )
    d2_loc_loc_q = (
        d2_atom_divergence_d_loc_d_loc_q
        + d2_atom_divergence_d_loc_d_loc_q_2
        + d2_inner_divergence_d_loc_d_loc_q
    )
    d2_loc_scale_q = (
        d2_atom_divergence_d_loc_d_scale_q
        + d2_atom_divergence_d_loc_d_scale_q_2
        + d2_inner_divergence_d_loc_d_scale_q
    )
    d2_scale_scale = (
        d2_atom_divergence_d_scale_d_scale
        + d2_atom_divergence_d_scale_d_scale_2
        + d2_inner_divergence_d_scale_d_scale
    )
    d2_scale_loc_q = (
        d2_atom_divergence_d_scale_d_loc_q
        + d2_atom_divergence_d_scale_d_loc_q_2
        + d2_inner_divergence_d_scale_d_loc_q
    )
    d2_scale_scale_q = (
        d2_atom_divergence_d_scale_d_scale_q
        + d2_atom_divergence_d_scale_d_scale_q_2
        + d2_inner_divergence_d_scale_d_scale_q
    )
    d2_loc_q_loc_q = (
        d2_atom_divergence_d_loc_q_d_loc_q
        + d2_atom_divergence_d_loc_q_d_loc_q_2
        + d2_inner_divergence_d_loc_q_d_loc_q
    )
    d2_loc_q_scale_q = (
        d2_atom_divergence_d_loc_q_d_scale_q
        + d2_atom_divergence_d_loc_q_d_scale_q_2
        + d2_inner_divergence_d_loc_q_d_scale_q
    )
    d2_scale_q_scale_q = (
        d2_atom_divergence_d_scale_q_d_scale_q
        + d2_atom_divergence_d_scale_q_d_scale_q_2
        + d2_inner_divergence_d_scale_q_d_scale_q
    )
    return (
        value,
        d_loc,
        d_scale,
        d_loc_q,
        d_scale_q,
        d2_loc_loc,
        d2_loc_scale,
        d2_loc_loc_q,
        d2_loc_scale_q,
        d2_scale_scale,
        d2_scale_loc_q,
        d2_scale_scale_q,
        d2_loc_q_loc_q,
        d2_loc_q_scale_q,
        d2_scale_q_scale_q,
    )
