# Generated from derivations/scoring.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

import triton
import triton.language as tl

from .edges import tail_mass, tail_mass_gradient
from .special import (
    exp,
    slip,
    squared_excess,
    squared_window_1,
    squared_window_3,
    squared_window_6,
    tail_4,
    tail_6,
)
from .support import by_regime, divide, full_like, nan_unless, sqrt


@triton.jit
def crps_side(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tl.tensor:
    """The score on one side of y: the integrand is 1 up to `start`, and Q² from there to `end`."""
    span = (end - start) * side
    valid = span >= 0.0
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    beyond = a > 39.0
    half = divide(0.5 * span, scale)
    mid = a + half
    short = 2.0 * (tl.abs(mid) + half) * half <= 1.0
    short_above = short & (mid >= 0.0)
    is_above = a >= 0.0
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    is_open = b > 39.0
    open_above = is_above & is_open
    below = b <= 0.0
    (value,) = by_regime(
        (y, start, end, side, loc, scale),
        (
            (beyond, _crps_side_beyond),
            (short_above, _crps_side_short_above),
            (short, _crps_side_short_below),
            (open_above, _crps_side_open_above),
            (is_above, _crps_side_above),
            (is_open, _crps_side_open_across),
            (below, _crps_side_below),
            (None, _crps_side_across),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _crps_side_beyond(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The integrand underflows."""
    lead = start - y
    value = side * lead
    return (value,)


@triton.jit
def _crps_side_short_above(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """Length times average, since the two tail integrals would cancel."""
    lead = start - y
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    span = (end - start) * side
    half = divide(0.5 * span, scale)
    mid = a + half
    average_at_mid = squared_window_1(mid, full_like(y, 0.0), half, full_like(y, 0.0))
    value = side * lead + average_at_mid * span
    return (value,)


@triton.jit
def _crps_side_short_below(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The same for the integrand less 1, which is the part that depends on the law."""
    lead = end - y
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    span = (end - start) * side
    half = divide(0.5 * span, scale)
    mid = a + half
    average_at_minus_mid = squared_window_1(-mid, full_like(y, 0.0), half, full_like(y, 2.0))
    value = side * lead + average_at_minus_mid * span
    return (value,)


@triton.jit
def _crps_side_open_above(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """One tail integral."""
    lead = start - y
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_a, _, _, _ = tail_4(a, side * a_slip)
    squared_excess_a = squared_excess(a, side * a_slip)
    value = side * lead + survival_a * survival_a * scale * squared_excess_a
    return (value,)


@triton.jit
def _crps_side_above(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """Two tail integrals."""
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_a, _, _, _ = tail_4(a, side * a_slip)
    squared_excess_a = squared_excess(a, side * a_slip)
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(end, loc, scale)
    survival_b, _, _, _ = tail_4(b, side * b_slip)
    squared_excess_b = squared_excess(b, side * b_slip)
    lead = start - y
    value = (
        survival_a * survival_a * squared_excess_a - survival_b * survival_b * squared_excess_b
    ) * scale + side * lead
    return (value,)


@triton.jit
def _crps_side_open_across(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The distance to `loc`, and a correction."""
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_minus_a, _, _, excess1_minus_a = tail_4(-a, -side * a_slip)
    squared_excess_minus_a = squared_excess(-a, -side * a_slip)
    lead = loc - y
    value = (
        2.0 * excess1_minus_a * survival_minus_a
        - survival_minus_a * survival_minus_a * squared_excess_minus_a
        - 0.5641895835477563
    ) * scale + side * lead
    return (value,)


@triton.jit
def _crps_side_below(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The whole distance, less the little by which the integrand is under 1."""
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(end, loc, scale)
    survival_minus_b, _, _, excess1_minus_b = tail_4(-b, -side * b_slip)
    squared_excess_minus_b = squared_excess(-b, -side * b_slip)
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_minus_a, _, _, excess1_minus_a = tail_4(-a, -side * a_slip)
    squared_excess_minus_a = squared_excess(-a, -side * a_slip)
    lead = end - y
    value = (
        survival_minus_b * survival_minus_b * squared_excess_minus_b
        + 2.0 * excess1_minus_a * survival_minus_a
        - survival_minus_a * survival_minus_a * squared_excess_minus_a
        - 2.0 * excess1_minus_b * survival_minus_b
    ) * scale + side * lead
    return (value,)


@triton.jit
def _crps_side_across(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The distance to `loc`, corrected."""
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_minus_a, _, _, excess1_minus_a = tail_4(-a, -side * a_slip)
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(end, loc, scale)
    survival_b, _, _, _ = tail_4(b, side * b_slip)
    squared_excess_b = squared_excess(b, side * b_slip)
    squared_excess_minus_a = squared_excess(-a, -side * a_slip)
    lead = loc - y
    value = (
        2.0 * excess1_minus_a * survival_minus_a
        - survival_b * survival_b * squared_excess_b
        - survival_minus_a * survival_minus_a * squared_excess_minus_a
        - 0.5641895835477563
    ) * scale + side * lead
    return (value,)


@triton.jit
def crps_side_gradient(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`crps_side` and its derivatives.

    Returns value, d_loc, d_scale.
    """
    span = (end - start) * side
    valid = span >= 0.0
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    beyond = a > 39.0
    half = divide(0.5 * span, scale)
    mid = a + half
    short = 2.0 * (tl.abs(mid) + half) * half <= 1.0
    short_above = short & (mid >= 0.0)
    is_above = a >= 0.0
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    is_open = b > 39.0
    open_above = is_above & is_open
    below = b <= 0.0
    (value, d_loc, d_scale) = by_regime(
        (y, start, end, side, loc, scale),
        (
            (beyond, _crps_side_gradient_beyond),
            (short_above, _crps_side_gradient_short_above),
            (short, _crps_side_gradient_short_below),
            (open_above, _crps_side_gradient_open_above),
            (is_above, _crps_side_gradient_above),
            (is_open, _crps_side_gradient_open_across),
            (below, _crps_side_gradient_below),
            (None, _crps_side_gradient_across),
        ),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_scale))


@triton.jit
def _crps_side_gradient_beyond(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    lead = start - y
    value = side * lead
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_loc, d_scale)


@triton.jit
def _crps_side_gradient_short_above(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    lead = start - y
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    span = (end - start) * side
    half = divide(0.5 * span, scale)
    mid = a + half
    average_at_mid, average_mid_at_mid, average_half_at_mid = squared_window_3(
        mid, full_like(y, 0.0), half, full_like(y, 0.0)
    )
    value = side * lead + average_at_mid * span
    inverse_scale = divide(1.0, scale)
    d_loc = -side * average_mid_at_mid * span * inverse_scale
    d_scale = (-average_half_at_mid * half - average_mid_at_mid * mid) * span * inverse_scale
    return (value, d_loc, d_scale)


@triton.jit
def _crps_side_gradient_short_below(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    lead = end - y
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    span = (end - start) * side
    half = divide(0.5 * span, scale)
    mid = a + half
    average_at_minus_mid, average_mid_at_minus_mid, average_half_at_minus_mid = squared_window_3(
        -mid, full_like(y, 0.0), half, full_like(y, 2.0)
    )
    value = side * lead + average_at_minus_mid * span
    inverse_scale = divide(1.0, scale)
    d_loc = side * average_mid_at_minus_mid * span * inverse_scale
    d_scale = (
        (average_mid_at_minus_mid * mid - average_half_at_minus_mid * half) * span * inverse_scale
    )
    return (value, d_loc, d_scale)


@triton.jit
def _crps_side_gradient_open_above(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    lead = start - y
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_a, _, _, _, _, _ = tail_6(a, side * a_slip)
    squared_excess_a = squared_excess(a, side * a_slip)
    value = side * lead + survival_a * survival_a * scale * squared_excess_a
    d_loc = survival_a * survival_a * side
    d_scale = survival_a * survival_a * (a + squared_excess_a)
    return (value, d_loc, d_scale)


@triton.jit
def _crps_side_gradient_above(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_a, _, _, _, _, _ = tail_6(a, side * a_slip)
    squared_excess_a = squared_excess(a, side * a_slip)
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(end, loc, scale)
    survival_b, _, _, _, _, _ = tail_6(b, side * b_slip)
    squared_excess_b = squared_excess(b, side * b_slip)
    lead = start - y
    value = (
        survival_a * survival_a * squared_excess_a - survival_b * survival_b * squared_excess_b
    ) * scale + side * lead
    d_loc = (survival_a * survival_a - survival_b * survival_b) * side
    d_scale = survival_a * survival_a * (a + squared_excess_a) + survival_b * survival_b * (
        -b - squared_excess_b
    )
    return (value, d_loc, d_scale)


@triton.jit
def _crps_side_gradient_open_across(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    squared_excess_minus_a = squared_excess(-a, -side * a_slip)
    lead = loc - y
    value = (
        2.0 * excess1_minus_a * survival_minus_a
        - survival_minus_a * survival_minus_a * squared_excess_minus_a
        - 0.5641895835477563
    ) * scale + side * lead
    d_loc = (
        (
            (2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * excess1_minus_a
            + survival_minus_a
        )
        * survival_minus_a
        + 1.0
    ) * side
    d_scale = (
        ((2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * a + 2.0)
        * excess1_minus_a
        + (a - squared_excess_minus_a) * survival_minus_a
    ) * survival_minus_a - 0.5641895835477563
    return (value, d_loc, d_scale)


@triton.jit
def _crps_side_gradient_below(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(end, loc, scale)
    survival_minus_b, _, hazard_minus_b, excess1_minus_b, excess2_minus_b, _ = tail_6(
        -b, -side * b_slip
    )
    squared_excess_minus_b = squared_excess(-b, -side * b_slip)
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    squared_excess_minus_a = squared_excess(-a, -side * a_slip)
    lead = end - y
    value = (
        survival_minus_b * survival_minus_b * squared_excess_minus_b
        + 2.0 * excess1_minus_a * survival_minus_a
        - survival_minus_a * survival_minus_a * squared_excess_minus_a
        - 2.0 * excess1_minus_b * survival_minus_b
    ) * scale + side * lead
    d_loc = (
        (
            (2.0 * excess2_minus_b + 2.0 * hazard_minus_b - 2.0 * excess1_minus_b) * excess1_minus_b
            - survival_minus_b
        )
        * survival_minus_b
        + (
            (2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * excess1_minus_a
            + survival_minus_a
        )
        * survival_minus_a
    ) * side
    d_scale = (
        ((2.0 * excess2_minus_b + 2.0 * hazard_minus_b - 2.0 * excess1_minus_b) * b - 2.0)
        * excess1_minus_b
        + (squared_excess_minus_b - b) * survival_minus_b
    ) * survival_minus_b + (
        ((2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * a + 2.0)
        * excess1_minus_a
        + (a - squared_excess_minus_a) * survival_minus_a
    ) * survival_minus_a
    return (value, d_loc, d_scale)


@triton.jit
def _crps_side_gradient_across(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, _ = tail_6(
        -a, -side * a_slip
    )
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(end, loc, scale)
    survival_b, _, _, _, _, _ = tail_6(b, side * b_slip)
    squared_excess_b = squared_excess(b, side * b_slip)
    squared_excess_minus_a = squared_excess(-a, -side * a_slip)
    lead = loc - y
    value = (
        2.0 * excess1_minus_a * survival_minus_a
        - survival_b * survival_b * squared_excess_b
        - survival_minus_a * survival_minus_a * squared_excess_minus_a
        - 0.5641895835477563
    ) * scale + side * lead
    d_loc = (
        (
            (2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * excess1_minus_a
            + survival_minus_a
        )
        * survival_minus_a
        + 1.0
        - survival_b * survival_b
    ) * side
    d_scale = (
        survival_b * survival_b * (-b - squared_excess_b)
        + (
            ((2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * a + 2.0)
            * excess1_minus_a
            + (a - squared_excess_minus_a) * survival_minus_a
        )
        * survival_minus_a
        - 0.5641895835477563
    )
    return (value, d_loc, d_scale)


@triton.jit
def crps_side_hessian(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`crps_side` and its derivatives.

    Returns value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale.
    """
    span = (end - start) * side
    valid = span >= 0.0
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    beyond = a > 39.0
    half = divide(0.5 * span, scale)
    mid = a + half
    short = 2.0 * (tl.abs(mid) + half) * half <= 1.0
    short_above = short & (mid >= 0.0)
    is_above = a >= 0.0
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    is_open = b > 39.0
    open_above = is_above & is_open
    below = b <= 0.0
    (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale) = by_regime(
        (y, start, end, side, loc, scale),
        (
            (beyond, _crps_side_hessian_beyond),
            (short_above, _crps_side_hessian_short_above),
            (short, _crps_side_hessian_short_below),
            (open_above, _crps_side_hessian_open_above),
            (is_above, _crps_side_hessian_above),
            (is_open, _crps_side_hessian_open_across),
            (below, _crps_side_hessian_below),
            (None, _crps_side_hessian_across),
        ),
        6,
    )
    return nan_unless(valid, (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale))


@triton.jit
def _crps_side_hessian_beyond(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    lead = start - y
    value = side * lead
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    d2_loc_loc = full_like(y, 0.0)
    d2_loc_scale = full_like(y, 0.0)
    d2_scale_scale = full_like(y, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _crps_side_hessian_short_above(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    lead = start - y
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    span = (end - start) * side
    half = divide(0.5 * span, scale)
    mid = a + half
    (
        average_at_mid,
        average_mid_at_mid,
        average_half_at_mid,
        average_mid_mid_at_mid,
        average_mid_half_at_mid,
        average_half_half_at_mid,
    ) = squared_window_6(mid, full_like(y, 0.0), half, full_like(y, 0.0))
    value = side * lead + average_at_mid * span
    inverse_scale = divide(1.0, scale)
    d_loc = -side * average_mid_at_mid * span * inverse_scale
    d_scale = (-average_half_at_mid * half - average_mid_at_mid * mid) * span * inverse_scale
    d2_loc_loc = side * side * average_mid_mid_at_mid * span * inverse_scale * inverse_scale
    d2_loc_scale = (
        (average_mid_half_at_mid * half + average_mid_mid_at_mid * mid + average_mid_at_mid)
        * side
        * span
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (2.0 * average_mid_at_mid + average_mid_mid_at_mid * mid) * mid
            + (
                2.0 * average_half_at_mid
                + average_half_half_at_mid * half
                + 2.0 * average_mid_half_at_mid * mid
            )
            * half
        )
        * span
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _crps_side_hessian_short_below(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    lead = end - y
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    span = (end - start) * side
    half = divide(0.5 * span, scale)
    mid = a + half
    (
        average_at_minus_mid,
        average_mid_at_minus_mid,
        average_half_at_minus_mid,
        average_mid_mid_at_minus_mid,
        average_mid_half_at_minus_mid,
        average_half_half_at_minus_mid,
    ) = squared_window_6(-mid, full_like(y, 0.0), half, full_like(y, 2.0))
    value = side * lead + average_at_minus_mid * span
    inverse_scale = divide(1.0, scale)
    d_loc = side * average_mid_at_minus_mid * span * inverse_scale
    d_scale = (
        (average_mid_at_minus_mid * mid - average_half_at_minus_mid * half) * span * inverse_scale
    )
    d2_loc_loc = side * side * average_mid_mid_at_minus_mid * span * inverse_scale * inverse_scale
    d2_loc_scale = (
        (
            average_mid_mid_at_minus_mid * mid
            - average_mid_at_minus_mid
            - average_mid_half_at_minus_mid * half
        )
        * side
        * span
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (average_mid_mid_at_minus_mid * mid - 2.0 * average_mid_at_minus_mid) * mid
            + (
                2.0 * average_half_at_minus_mid
                + average_half_half_at_minus_mid * half
                - 2.0 * average_mid_half_at_minus_mid * mid
            )
            * half
        )
        * span
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _crps_side_hessian_open_above(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    lead = start - y
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_a, _, hazard_a, _, _, _ = tail_6(a, side * a_slip)
    squared_excess_a = squared_excess(a, side * a_slip)
    value = side * lead + survival_a * survival_a * scale * squared_excess_a
    d_loc = survival_a * survival_a * side
    d_scale = survival_a * survival_a * (a + squared_excess_a)
    inverse_scale = divide(1.0, scale)
    d2_loc_loc = 2.0 * side * side * survival_a * survival_a * hazard_a * inverse_scale
    d2_loc_scale = 2.0 * survival_a * survival_a * side * a * hazard_a * inverse_scale
    d2_scale_scale = 2.0 * a * a * survival_a * survival_a * hazard_a * inverse_scale
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _crps_side_hessian_above(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_a, _, hazard_a, _, _, _ = tail_6(a, side * a_slip)
    squared_excess_a = squared_excess(a, side * a_slip)
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(end, loc, scale)
    survival_b, _, hazard_b, _, _, _ = tail_6(b, side * b_slip)
    squared_excess_b = squared_excess(b, side * b_slip)
    lead = start - y
    value = (
        survival_a * survival_a * squared_excess_a - survival_b * survival_b * squared_excess_b
    ) * scale + side * lead
    d_loc = (survival_a * survival_a - survival_b * survival_b) * side
    d_scale = survival_a * survival_a * (a + squared_excess_a) + survival_b * survival_b * (
        -b - squared_excess_b
    )
    inverse_scale = divide(1.0, scale)
    d2_loc_loc = (
        side
        * side
        * (2.0 * survival_a * survival_a * hazard_a - 2.0 * survival_b * survival_b * hazard_b)
        * inverse_scale
    )
    d2_loc_scale = (
        (
            2.0 * survival_a * survival_a * a * hazard_a
            - 2.0 * survival_b * survival_b * b * hazard_b
        )
        * side
        * inverse_scale
    )
    d2_scale_scale = (
        2.0 * a * a * survival_a * survival_a * hazard_a
        - 2.0 * b * b * survival_b * survival_b * hazard_b
    ) * inverse_scale
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _crps_side_hessian_open_across(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    squared_excess_minus_a = squared_excess(-a, -side * a_slip)
    lead = loc - y
    value = (
        2.0 * excess1_minus_a * survival_minus_a
        - survival_minus_a * survival_minus_a * squared_excess_minus_a
        - 0.5641895835477563
    ) * scale + side * lead
    d_loc = (
        (
            (2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * excess1_minus_a
            + survival_minus_a
        )
        * survival_minus_a
        + 1.0
    ) * side
    d_scale = (
        ((2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * a + 2.0)
        * excess1_minus_a
        + (a - squared_excess_minus_a) * survival_minus_a
    ) * survival_minus_a - 0.5641895835477563
    inverse_scale = divide(1.0, scale)
    d2_loc_loc = (
        side
        * side
        * (
            (
                (4.0 * excess1_minus_a - 6.0 * excess2_minus_a) * excess1_minus_a
                + (2.0 * hazard_minus_a + 4.0 * excess2_minus_a - 6.0 * excess1_minus_a)
                * hazard_minus_a
                + 2.0 * excess2_minus_a * excess3_minus_a
            )
            * excess1_minus_a
            - 2.0 * hazard_minus_a * survival_minus_a
        )
        * survival_minus_a
        * inverse_scale
    )
    d2_loc_scale = (
        (
            (
                (4.0 * excess1_minus_a - 6.0 * excess2_minus_a) * excess1_minus_a
                + (2.0 * hazard_minus_a + 4.0 * excess2_minus_a - 6.0 * excess1_minus_a)
                * hazard_minus_a
                + 2.0 * excess2_minus_a * excess3_minus_a
            )
            * excess1_minus_a
            - 2.0 * hazard_minus_a * survival_minus_a
        )
        * side
        * a
        * survival_minus_a
        * inverse_scale
    )
    d2_scale_scale = (
        a
        * a
        * (
            (
                (4.0 * excess1_minus_a - 6.0 * excess2_minus_a) * excess1_minus_a
                + (2.0 * hazard_minus_a + 4.0 * excess2_minus_a - 6.0 * excess1_minus_a)
                * hazard_minus_a
                + 2.0 * excess2_minus_a * excess3_minus_a
            )
            * excess1_minus_a
            - 2.0 * hazard_minus_a * survival_minus_a
        )
        * survival_minus_a
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _crps_side_hessian_below(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(end, loc, scale)
    survival_minus_b, _, hazard_minus_b, excess1_minus_b, excess2_minus_b, excess3_minus_b = tail_6(
        -b, -side * b_slip
    )
    squared_excess_minus_b = squared_excess(-b, -side * b_slip)
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    squared_excess_minus_a = squared_excess(-a, -side * a_slip)
    lead = end - y
    value = (
        survival_minus_b * survival_minus_b * squared_excess_minus_b
        + 2.0 * excess1_minus_a * survival_minus_a
        - survival_minus_a * survival_minus_a * squared_excess_minus_a
        - 2.0 * excess1_minus_b * survival_minus_b
    ) * scale + side * lead
    d_loc = (
        (
            (2.0 * excess2_minus_b + 2.0 * hazard_minus_b - 2.0 * excess1_minus_b) * excess1_minus_b
            - survival_minus_b
        )
        * survival_minus_b
        + (
            (2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * excess1_minus_a
            + survival_minus_a
        )
        * survival_minus_a
    ) * side
    d_scale = (
        ((2.0 * excess2_minus_b + 2.0 * hazard_minus_b - 2.0 * excess1_minus_b) * b - 2.0)
        * excess1_minus_b
        + (squared_excess_minus_b - b) * survival_minus_b
    ) * survival_minus_b + (
        ((2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * a + 2.0)
        * excess1_minus_a
        + (a - squared_excess_minus_a) * survival_minus_a
    ) * survival_minus_a
    inverse_scale = divide(1.0, scale)
    d2_loc_loc = (
        side
        * side
        * (
            (
                (
                    (4.0 * excess1_minus_a - 6.0 * excess2_minus_a) * excess1_minus_a
                    + (2.0 * hazard_minus_a + 4.0 * excess2_minus_a - 6.0 * excess1_minus_a)
                    * hazard_minus_a
                    + 2.0 * excess2_minus_a * excess3_minus_a
                )
                * excess1_minus_a
                - 2.0 * hazard_minus_a * survival_minus_a
            )
            * survival_minus_a
            + (
                (
                    (-4.0 * excess2_minus_b - 2.0 * hazard_minus_b) * hazard_minus_b
                    + (6.0 * excess2_minus_b + 6.0 * hazard_minus_b - 4.0 * excess1_minus_b)
                    * excess1_minus_b
                    - 2.0 * excess2_minus_b * excess3_minus_b
                )
                * excess1_minus_b
                + 2.0 * hazard_minus_b * survival_minus_b
            )
            * survival_minus_b
        )
        * inverse_scale
    )
    d2_loc_scale = (
        (
            (
                (
                    (4.0 * excess1_minus_a - 6.0 * excess2_minus_a) * excess1_minus_a
                    + (2.0 * hazard_minus_a + 4.0 * excess2_minus_a - 6.0 * excess1_minus_a)
                    * hazard_minus_a
                    + 2.0 * excess2_minus_a * excess3_minus_a
                )
                * excess1_minus_a
                - 2.0 * hazard_minus_a * survival_minus_a
            )
            * a
            * survival_minus_a
            + (
                (
                    (-4.0 * excess2_minus_b - 2.0 * hazard_minus_b) * hazard_minus_b
                    + (6.0 * excess2_minus_b + 6.0 * hazard_minus_b - 4.0 * excess1_minus_b)
                    * excess1_minus_b
                    - 2.0 * excess2_minus_b * excess3_minus_b
                )
                * excess1_minus_b
                + 2.0 * hazard_minus_b * survival_minus_b
            )
            * b
            * survival_minus_b
        )
        * side
        * inverse_scale
    )
    d2_scale_scale = (
        a
        * a
        * (
            (
                (4.0 * excess1_minus_a - 6.0 * excess2_minus_a) * excess1_minus_a
                + (2.0 * hazard_minus_a + 4.0 * excess2_minus_a - 6.0 * excess1_minus_a)
                * hazard_minus_a
                + 2.0 * excess2_minus_a * excess3_minus_a
            )
            * excess1_minus_a
            - 2.0 * hazard_minus_a * survival_minus_a
        )
        * survival_minus_a
        + b
        * b
        * (
            (
                (-4.0 * excess2_minus_b - 2.0 * hazard_minus_b) * hazard_minus_b
                + (6.0 * excess2_minus_b + 6.0 * hazard_minus_b - 4.0 * excess1_minus_b)
                * excess1_minus_b
                - 2.0 * excess2_minus_b * excess3_minus_b
            )
            * excess1_minus_b
            + 2.0 * hazard_minus_b * survival_minus_b
        )
        * survival_minus_b
    ) * inverse_scale
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _crps_side_hessian_across(
    y: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    side: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(side * a_offset, scale)
    a_slip = slip(start, loc, scale)
    survival_minus_a, _, hazard_minus_a, excess1_minus_a, excess2_minus_a, excess3_minus_a = tail_6(
        -a, -side * a_slip
    )
    b_offset = end - loc
    b = divide(side * b_offset, scale)
    b_slip = slip(end, loc, scale)
    survival_b, _, hazard_b, _, _, _ = tail_6(b, side * b_slip)
    squared_excess_b = squared_excess(b, side * b_slip)
    squared_excess_minus_a = squared_excess(-a, -side * a_slip)
    lead = loc - y
    value = (
        2.0 * excess1_minus_a * survival_minus_a
        - survival_b * survival_b * squared_excess_b
        - survival_minus_a * survival_minus_a * squared_excess_minus_a
        - 0.5641895835477563
    ) * scale + side * lead
    d_loc = (
        (
            (2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * excess1_minus_a
            + survival_minus_a
        )
        * survival_minus_a
        + 1.0
        - survival_b * survival_b
    ) * side
    d_scale = (
        survival_b * survival_b * (-b - squared_excess_b)
        + (
            ((2.0 * excess1_minus_a - 2.0 * excess2_minus_a - 2.0 * hazard_minus_a) * a + 2.0)
            * excess1_minus_a
            + (a - squared_excess_minus_a) * survival_minus_a
        )
        * survival_minus_a
        - 0.5641895835477563
    )
    inverse_scale = divide(1.0, scale)
    d2_loc_loc = (
        side
        * side
        * (
            (
                (
                    (4.0 * excess1_minus_a - 6.0 * excess2_minus_a) * excess1_minus_a
                    + (2.0 * hazard_minus_a + 4.0 * excess2_minus_a - 6.0 * excess1_minus_a)
                    * hazard_minus_a
                    + 2.0 * excess2_minus_a * excess3_minus_a
                )
                * excess1_minus_a
                - 2.0 * hazard_minus_a * survival_minus_a
            )
            * survival_minus_a
            - 2.0 * survival_b * survival_b * hazard_b
        )
        * inverse_scale
    )
    d2_loc_scale = (
        (
            (
                (
                    (4.0 * excess1_minus_a - 6.0 * excess2_minus_a) * excess1_minus_a
                    + (2.0 * hazard_minus_a + 4.0 * excess2_minus_a - 6.0 * excess1_minus_a)
                    * hazard_minus_a
                    + 2.0 * excess2_minus_a * excess3_minus_a
                )
                * excess1_minus_a
                - 2.0 * hazard_minus_a * survival_minus_a
            )
            * a
            * survival_minus_a
            - 2.0 * survival_b * survival_b * b * hazard_b
        )
        * side
        * inverse_scale
    )
    d2_scale_scale = (
        a
        * a
        * (
            (
                (4.0 * excess1_minus_a - 6.0 * excess2_minus_a) * excess1_minus_a
                + (2.0 * hazard_minus_a + 4.0 * excess2_minus_a - 6.0 * excess1_minus_a)
                * hazard_minus_a
                + 2.0 * excess2_minus_a * excess3_minus_a
            )
            * excess1_minus_a
            - 2.0 * hazard_minus_a * survival_minus_a
        )
        * survival_minus_a
        - 2.0 * b * b * survival_b * survival_b * hazard_b
    ) * inverse_scale
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def crps_edge(
    bound: tl.tensor, side: tl.tensor, passed: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tl.tensor:
    """The rate at which widening the window adds to `crps`; `passed` is 1 if y is beyond."""
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    passed_early = (passed > 0.0) & (z < 0.0)
    (value,) = by_regime(
        (bound, side, passed, loc, scale),
        ((passed_early, _crps_edge_passed_early), (None, _crps_edge_any)),
        1,
    )
    return value


@triton.jit
def _crps_edge_passed_early(
    bound: tl.tensor, side: tl.tensor, passed: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The part that varies is small, and is kept apart from the 1."""
    tail_mass_value = tail_mass(bound, -side, loc, scale)
    value = tail_mass_value * tail_mass_value - 1.0
    return (value,)


@triton.jit
def _crps_edge_any(
    bound: tl.tensor, side: tl.tensor, passed: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """As defined."""
    tail_mass_value = tail_mass(bound, side, loc, scale)
    value = (tail_mass_value - 2.0 * passed) * tail_mass_value
    return (value,)


@triton.jit
def crps_edge_gradient(
    bound: tl.tensor, side: tl.tensor, passed: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`crps_edge` and its derivatives.

    Returns value, d_bound, d_loc, d_scale.
    """
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    passed_early = (passed > 0.0) & (z < 0.0)
    (value, d_bound, d_loc, d_scale) = by_regime(
        (bound, side, passed, loc, scale),
        ((passed_early, _crps_edge_gradient_passed_early), (None, _crps_edge_gradient_any)),
        4,
    )
    return value, d_bound, d_loc, d_scale


@triton.jit
def _crps_edge_gradient_passed_early(
    bound: tl.tensor, side: tl.tensor, passed: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(bound, -side, loc, scale)
    )
    value = tail_mass_value * tail_mass_value - 1.0
    d_bound = 2.0 * d_tail_mass_d_bound * tail_mass_value
    d_loc = 2.0 * d_tail_mass_d_loc * tail_mass_value
    d_scale = 2.0 * d_tail_mass_d_scale * tail_mass_value
    return (value, d_bound, d_loc, d_scale)


@triton.jit
def _crps_edge_gradient_any(
    bound: tl.tensor, side: tl.tensor, passed: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(bound, side, loc, scale)
    )
    value = (tail_mass_value - 2.0 * passed) * tail_mass_value
    d_bound = (2.0 * tail_mass_value - 2.0 * passed) * d_tail_mass_d_bound
    d_loc = (2.0 * tail_mass_value - 2.0 * passed) * d_tail_mass_d_loc
    d_scale = (2.0 * tail_mass_value - 2.0 * passed) * d_tail_mass_d_scale
    return (value, d_bound, d_loc, d_scale)


@triton.jit
def crps(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tl.tensor:
    """The continuous ranked probability score of the recorded law at y."""
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    below = (y == float("-inf")) | (y < lower)
    above = (y == float("inf")) | (y > upper)
    (value,) = by_regime(
        (y, loc, scale, lower, upper),
        ((below, _crps_below), (above, _crps_above), (None, _crps_inside)),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _crps_below(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """All of the law is above y."""
    crps_side_value = crps_side(y, lower, upper, full_like(y, 1.0), loc, scale)
    return (crps_side_value,)


@triton.jit
def _crps_above(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """All of the law is below y."""
    crps_side_value = crps_side(y, upper, lower, full_like(y, -1.0), loc, scale)
    return (crps_side_value,)


@triton.jit
def _crps_inside(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Two integrals of squares, so nothing cancels."""
    crps_side_value = crps_side(y, y, lower, full_like(y, -1.0), loc, scale)
    crps_side_value_2 = crps_side(y, y, upper, full_like(y, 1.0), loc, scale)
    value = crps_side_value + crps_side_value_2
    return (value,)


@triton.jit
def crps_gradient(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`crps` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d_lower, d_upper.
    """
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    below = (y == float("-inf")) | (y < lower)
    above = (y == float("inf")) | (y > upper)
    (value, d_loc, d_scale) = by_regime(
        (y, loc, scale, lower, upper),
        (
            (below, _crps_gradient_below),
            (above, _crps_gradient_above),
            (None, _crps_gradient_inside),
        ),
        3,
    )
    tail_mass_value = tail_mass(y, full_like(y, -1.0), loc, scale)
    is_above = tl.where(below, 0.0, tl.where(above, full_like(y, 1.0), 0.0))
    is_below = tl.where(below, full_like(y, 1.0), 0.0)
    is_inside = 1.0 - is_above - is_below
    crps_edge_value = crps_edge(lower, full_like(y, -1.0), is_below, loc, scale)
    crps_edge_value_2 = crps_edge(upper, full_like(y, 1.0), is_above, loc, scale)
    return nan_unless(
        valid,
        (
            value,
            (2.0 * tail_mass_value - 1.0) * is_inside + is_above - is_below,
            d_loc,
            d_scale,
            -crps_edge_value,
            crps_edge_value_2,
        ),
    )


@triton.jit
def _crps_gradient_below(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    crps_side_value, d_crps_side_d_loc, d_crps_side_d_scale = crps_side_gradient(
        y, lower, upper, full_like(y, 1.0), loc, scale
    )
    return (crps_side_value, d_crps_side_d_loc, d_crps_side_d_scale)


@triton.jit
def _crps_gradient_above(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    crps_side_value, d_crps_side_d_loc, d_crps_side_d_scale = crps_side_gradient(
        y, upper, lower, full_like(y, -1.0), loc, scale
    )
    return (crps_side_value, d_crps_side_d_loc, d_crps_side_d_scale)


@triton.jit
def _crps_gradient_inside(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    crps_side_value, d_crps_side_d_loc, d_crps_side_d_scale = crps_side_gradient(
        y, y, lower, full_like(y, -1.0), loc, scale
    )
    crps_side_value_2, d_crps_side_d_loc_2, d_crps_side_d_scale_2 = crps_side_gradient(
        y, y, upper, full_like(y, 1.0), loc, scale
    )
    value = crps_side_value + crps_side_value_2
    d_loc = d_crps_side_d_loc + d_crps_side_d_loc_2
    d_scale = d_crps_side_d_scale + d_crps_side_d_scale_2
    return (value, d_loc, d_scale)


@triton.jit
def crps_hessian(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`crps` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d_lower, d_upper, d2_y_y, d2_y_loc, d2_y_scale,
    d2_y_lower, d2_y_upper, d2_loc_loc, d2_loc_scale, d2_loc_lower, d2_loc_upper,
    d2_scale_scale, d2_scale_lower, d2_scale_upper, d2_lower_lower, d2_lower_upper,
    d2_upper_upper.
    """
    valid = (loc == loc) & (y == y) & (scale > 0.0) & (lower < upper)
    below = (y == float("-inf")) | (y < lower)
    above = (y == float("inf")) | (y > upper)
    (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale) = by_regime(
        (y, loc, scale, lower, upper),
        ((below, _crps_hessian_below), (above, _crps_hessian_above), (None, _crps_hessian_inside)),
        6,
    )
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(y, full_like(y, -1.0), loc, scale)
    )
    is_above = tl.where(below, 0.0, tl.where(above, full_like(y, 1.0), 0.0))
    is_below = tl.where(below, full_like(y, 1.0), 0.0)
    is_inside = 1.0 - is_above - is_below
    crps_edge_value, d_crps_edge_d_bound, d_crps_edge_d_loc, d_crps_edge_d_scale = (
        crps_edge_gradient(lower, full_like(y, -1.0), is_below, loc, scale)
    )
    crps_edge_value_2, d_crps_edge_d_bound_2, d_crps_edge_d_loc_2, d_crps_edge_d_scale_2 = (
        crps_edge_gradient(upper, full_like(y, 1.0), is_above, loc, scale)
    )
    return nan_unless(
        valid,
        (
            value,
            (2.0 * tail_mass_value - 1.0) * is_inside + is_above - is_below,
            d_loc,
            d_scale,
            -crps_edge_value,
            crps_edge_value_2,
            2.0 * d_tail_mass_d_bound * is_inside,
            2.0 * d_tail_mass_d_loc * is_inside,
            2.0 * d_tail_mass_d_scale * is_inside,
            full_like(y, 0.0),
            full_like(y, 0.0),
            d2_loc_loc,
            d2_loc_scale,
            -d_crps_edge_d_loc,
            d_crps_edge_d_loc_2,
            d2_scale_scale,
            -d_crps_edge_d_scale,
            d_crps_edge_d_scale_2,
            -d_crps_edge_d_bound,
            full_like(y, 0.0),
            d_crps_edge_d_bound_2,
        ),
    )


@triton.jit
def _crps_hessian_below(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    (
        crps_side_value,
        d_crps_side_d_loc,
        d_crps_side_d_scale,
        d2_crps_side_d_loc_d_loc,
        d2_crps_side_d_loc_d_scale,
        d2_crps_side_d_scale_d_scale,
    ) = crps_side_hessian(y, lower, upper, full_like(y, 1.0), loc, scale)
    return (
        crps_side_value,
        d_crps_side_d_loc,
        d_crps_side_d_scale,
        d2_crps_side_d_loc_d_loc,
        d2_crps_side_d_loc_d_scale,
        d2_crps_side_d_scale_d_scale,
    )


@triton.jit
def _crps_hessian_above(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    (
        crps_side_value,
        d_crps_side_d_loc,
        d_crps_side_d_scale,
        d2_crps_side_d_loc_d_loc,
        d2_crps_side_d_loc_d_scale,
        d2_crps_side_d_scale_d_scale,
    ) = crps_side_hessian(y, upper, lower, full_like(y, -1.0), loc, scale)
    return (
        crps_side_value,
        d_crps_side_d_loc,
        d_crps_side_d_scale,
        d2_crps_side_d_loc_d_loc,
        d2_crps_side_d_loc_d_scale,
        d2_crps_side_d_scale_d_scale,
    )


@triton.jit
def _crps_hessian_inside(
    y: tl.tensor, loc: tl.tensor, scale: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    (
        crps_side_value,
        d_crps_side_d_loc,
        d_crps_side_d_scale,
        d2_crps_side_d_loc_d_loc,
        d2_crps_side_d_loc_d_scale,
        d2_crps_side_d_scale_d_scale,
    ) = crps_side_hessian(y, y, lower, full_like(y, -1.0), loc, scale)
    (
        crps_side_value_2,
        d_crps_side_d_loc_2,
        d_crps_side_d_scale_2,
        d2_crps_side_d_loc_d_loc_2,
        d2_crps_side_d_loc_d_scale_2,
        d2_crps_side_d_scale_d_scale_2,
    ) = crps_side_hessian(y, y, upper, full_like(y, 1.0), loc, scale)
    value = crps_side_value + crps_side_value_2
    d_loc = d_crps_side_d_loc + d_crps_side_d_loc_2
    d_scale = d_crps_side_d_scale + d_crps_side_d_scale_2
    d2_loc_loc = d2_crps_side_d_loc_d_loc + d2_crps_side_d_loc_d_loc_2
    d2_loc_scale = d2_crps_side_d_loc_d_scale + d2_crps_side_d_loc_d_scale_2
    d2_scale_scale = d2_crps_side_d_scale_d_scale + d2_crps_side_d_scale_d_scale_2
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def crps_variance(
    y: tl.tensor, loc: tl.tensor, variance: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tl.tensor:
    """`crps` with the scale given by `variance`."""
    (value,) = by_regime((y, loc, variance, lower, upper), ((None, _crps_variance_any),), 1)
    return value


@triton.jit
def _crps_variance_any(
    y: tl.tensor, loc: tl.tensor, variance: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The chain rule loses nothing here."""
    scale = sqrt(variance)
    crps_value = crps(y, loc, scale, lower, upper)
    return (crps_value,)


@triton.jit
def crps_variance_gradient(
    y: tl.tensor, loc: tl.tensor, variance: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`crps_variance` and its derivatives.

    Returns value, d_y, d_loc, d_variance, d_lower, d_upper.
    """
    (value, d_y, d_loc, d_variance, d_lower, d_upper) = by_regime(
        (y, loc, variance, lower, upper), ((None, _crps_variance_gradient_any),), 6
    )
    return value, d_y, d_loc, d_variance, d_lower, d_upper


@triton.jit
def _crps_variance_gradient_any(
    y: tl.tensor, loc: tl.tensor, variance: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    scale = sqrt(variance)
    crps_value, d_crps_d_y, d_crps_d_loc, d_crps_d_scale, d_crps_d_lower, d_crps_d_upper = (
        crps_gradient(y, loc, scale, lower, upper)
    )
    inverse_variance = divide(1.0, variance)
    d_variance = 0.5 * d_crps_d_scale * scale * inverse_variance
    return (crps_value, d_crps_d_y, d_crps_d_loc, d_variance, d_crps_d_lower, d_crps_d_upper)


@triton.jit
def crps_variance_hessian(
    y: tl.tensor, loc: tl.tensor, variance: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`crps_variance` and its derivatives.

    Returns value, d_y, d_loc, d_variance, d_lower, d_upper, d2_y_y, d2_y_loc, d2_y_variance,
    d2_y_lower, d2_y_upper, d2_loc_loc, d2_loc_variance, d2_loc_lower, d2_loc_upper,
    d2_variance_variance, d2_variance_lower, d2_variance_upper, d2_lower_lower, d2_lower_upper,
    d2_upper_upper.
    """
    (
        value,
        d_y,
        d_loc,
        d_variance,
        d_lower,
        d_upper,
        d2_y_y,
        d2_y_loc,
        d2_y_variance,
        d2_y_lower,
        d2_y_upper,
        d2_loc_loc,
        d2_loc_variance,
        d2_loc_lower,
        d2_loc_upper,
        d2_variance_variance,
        d2_variance_lower,
        d2_variance_upper,
        d2_lower_lower,
        d2_lower_upper,
        d2_upper_upper,
    ) = by_regime((y, loc, variance, lower, upper), ((None, _crps_variance_hessian_any),), 21)
    return (
        value,
        d_y,
        d_loc,
        d_variance,
        d_lower,
        d_upper,
        d2_y_y,
        d2_y_loc,
        d2_y_variance,
        d2_y_lower,
        d2_y_upper,
        d2_loc_loc,
        d2_loc_variance,
        d2_loc_lower,
        d2_loc_upper,
        d2_variance_variance,
        d2_variance_lower,
        d2_variance_upper,
        d2_lower_lower,
        d2_lower_upper,
        d2_upper_upper,
    )


@triton.jit
def _crps_variance_hessian_any(
    y: tl.tensor, loc: tl.tensor, variance: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    scale = sqrt(variance)
    (
        crps_value,
        d_crps_d_y,
        d_crps_d_loc,
        d_crps_d_scale,
        d_crps_d_lower,
        d_crps_d_upper,
        d2_crps_d_y_d_y,
        d2_crps_d_y_d_loc,
        d2_crps_d_y_d_scale,
        d2_crps_d_y_d_lower,
        d2_crps_d_y_d_upper,
        d2_crps_d_loc_d_loc,
        d2_crps_d_loc_d_scale,
        d2_crps_d_loc_d_lower,
        d2_crps_d_loc_d_upper,
        d2_crps_d_scale_d_scale,
        d2_crps_d_scale_d_lower,
        d2_crps_d_scale_d_upper,
        d2_crps_d_lower_d_lower,
        d2_crps_d_lower_d_upper,
        d2_crps_d_upper_d_upper,
    ) = crps_hessian(y, loc, scale, lower, upper)
    inverse_variance = divide(1.0, variance)
    d_variance = 0.5 * d_crps_d_scale * scale * inverse_variance
    d2_y_variance = 0.5 * d2_crps_d_y_d_scale * scale * inverse_variance
    d2_loc_variance = 0.5 * d2_crps_d_loc_d_scale * scale * inverse_variance
    d2_variance_variance = (
        (0.25 * d2_crps_d_scale_d_scale * scale - 0.25 * d_crps_d_scale)
        * scale
        * inverse_variance
        * inverse_variance
    )
    d2_variance_lower = 0.5 * d2_crps_d_scale_d_lower * scale * inverse_variance
    d2_variance_upper = 0.5 * d2_crps_d_scale_d_upper * scale * inverse_variance
    return (
        crps_value,
        d_crps_d_y,
        d_crps_d_loc,
        d_variance,
        d_crps_d_lower,
        d_crps_d_upper,
        d2_crps_d_y_d_y,
        d2_crps_d_y_d_loc,
        d2_y_variance,
        d2_crps_d_y_d_lower,
        d2_crps_d_y_d_upper,
        d2_crps_d_loc_d_loc,
        d2_loc_variance,
        d2_crps_d_loc_d_lower,
        d2_crps_d_loc_d_upper,
        d2_variance_variance,
        d2_variance_lower,
        d2_variance_upper,
        d2_crps_d_lower_d_lower,
        d2_crps_d_lower_d_upper,
        d2_crps_d_upper_d_upper,
    )


@triton.jit
def crps_log_spread(
    y: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tl.tensor:
    """`crps` with the scale given by `log_spread`."""
    (value,) = by_regime(
        (y, loc, log_spread, power, lower, upper), ((None, _crps_log_spread_any),), 1
    )
    return value


@triton.jit
def _crps_log_spread_any(
    y: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The chain rule loses nothing here."""
    log_scale = log_spread * power
    scale = exp(log_scale)
    crps_value = crps(y, loc, scale, lower, upper)
    return (crps_value,)


@triton.jit
def crps_log_spread_gradient(
    y: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`crps_log_spread` and its derivatives.

    Returns value, d_y, d_loc, d_log_spread, d_lower, d_upper.
    """
    (value, d_y, d_loc, d_log_spread, d_lower, d_upper) = by_regime(
        (y, loc, log_spread, power, lower, upper), ((None, _crps_log_spread_gradient_any),), 6
    )
    return value, d_y, d_loc, d_log_spread, d_lower, d_upper


@triton.jit
def _crps_log_spread_gradient_any(
    y: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    scale = exp(log_scale)
    crps_value, d_crps_d_y, d_crps_d_loc, d_crps_d_scale, d_crps_d_lower, d_crps_d_upper = (
        crps_gradient(y, loc, scale, lower, upper)
    )
    d_log_spread = power * d_crps_d_scale * scale
    return (crps_value, d_crps_d_y, d_crps_d_loc, d_log_spread, d_crps_d_lower, d_crps_d_upper)


@triton.jit
def crps_log_spread_hessian(
    y: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`crps_log_spread` and its derivatives.

    Returns value, d_y, d_loc, d_log_spread, d_lower, d_upper, d2_y_y, d2_y_loc,
    d2_y_log_spread, d2_y_lower, d2_y_upper, d2_loc_loc, d2_loc_log_spread, d2_loc_lower,
    d2_loc_upper, d2_log_spread_log_spread, d2_log_spread_lower, d2_log_spread_upper,
    d2_lower_lower, d2_lower_upper, d2_upper_upper.
    """
    (
        value,
        d_y,
        d_loc,
        d_log_spread,
        d_lower,
        d_upper,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_y_lower,
        d2_y_upper,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_loc_lower,
        d2_loc_upper,
        d2_log_spread_log_spread,
        d2_log_spread_lower,
        d2_log_spread_upper,
        d2_lower_lower,
        d2_lower_upper,
        d2_upper_upper,
    ) = by_regime(
        (y, loc, log_spread, power, lower, upper), ((None, _crps_log_spread_hessian_any),), 21
    )
    return (
        value,
        d_y,
        d_loc,
        d_log_spread,
        d_lower,
        d_upper,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_y_lower,
        d2_y_upper,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_loc_lower,
        d2_loc_upper,
        d2_log_spread_log_spread,
        d2_log_spread_lower,
        d2_log_spread_upper,
        d2_lower_lower,
        d2_lower_upper,
        d2_upper_upper,
    )


@triton.jit
def _crps_log_spread_hessian_any(
    y: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    scale = exp(log_scale)
    (
        crps_value,
        d_crps_d_y,
        d_crps_d_loc,
        d_crps_d_scale,
        d_crps_d_lower,
        d_crps_d_upper,
        d2_crps_d_y_d_y,
        d2_crps_d_y_d_loc,
        d2_crps_d_y_d_scale,
        d2_crps_d_y_d_lower,
        d2_crps_d_y_d_upper,
        d2_crps_d_loc_d_loc,
        d2_crps_d_loc_d_scale,
        d2_crps_d_loc_d_lower,
        d2_crps_d_loc_d_upper,
        d2_crps_d_scale_d_scale,
        d2_crps_d_scale_d_lower,
        d2_crps_d_scale_d_upper,
        d2_crps_d_lower_d_lower,
        d2_crps_d_lower_d_upper,
        d2_crps_d_upper_d_upper,
    ) = crps_hessian(y, loc, scale, lower, upper)
    d_log_spread = power * d_crps_d_scale * scale
    d2_y_log_spread = power * d2_crps_d_y_d_scale * scale
    d2_loc_log_spread = power * d2_crps_d_loc_d_scale * scale
    d2_log_spread_log_spread = (
        power * power * (d2_crps_d_scale_d_scale * scale + d_crps_d_scale) * scale
    )
    d2_log_spread_lower = power * d2_crps_d_scale_d_lower * scale
    d2_log_spread_upper = power * d2_crps_d_scale_d_upper * scale
    return (
        crps_value,
        d_crps_d_y,
        d_crps_d_loc,
        d_log_spread,
        d_crps_d_lower,
        d_crps_d_upper,
        d2_crps_d_y_d_y,
        d2_crps_d_y_d_loc,
        d2_y_log_spread,
        d2_crps_d_y_d_lower,
        d2_crps_d_y_d_upper,
        d2_crps_d_loc_d_loc,
        d2_loc_log_spread,
        d2_crps_d_loc_d_lower,
        d2_crps_d_loc_d_upper,
        d2_log_spread_log_spread,
        d2_log_spread_lower,
        d2_log_spread_upper,
        d2_crps_d_lower_d_lower,
        d2_crps_d_lower_d_upper,
        d2_crps_d_upper_d_upper,
    )
