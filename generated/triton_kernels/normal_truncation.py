# Generated from derivations/normal_truncation.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

import triton
import triton.language as tl

from .normal import (
    interval_nll,
    interval_nll_gradient,
    interval_nll_hessian,
    interval_nll_log_spread,
    interval_nll_log_spread_gradient,
    interval_nll_log_spread_hessian,
    nll,
    nll_gradient,
    nll_hessian,
    nll_log_spread,
    nll_log_spread_gradient,
    nll_log_spread_hessian,
)
from .special import (
    exp,
    log,
    log1p,
    log_ratio,
    tail_4,
    tail_6,
    window_moments_1,
    window_moments_3,
    window_moments_5,
)
from .support import by_regime, divide, full_like, nan_unless, sqrt


@triton.jit
def drop(z: tl.tensor, side: tl.tensor, span: tl.tensor, scale: tl.tensor) -> tl.tensor:
    """How much the log density falls over `span`, from z in the direction `side`."""
    empty = span == 0.0
    (value,) = by_regime((z, side, span, scale), ((empty, _drop_empty), (None, _drop_any)), 1)
    return value


@triton.jit
def _drop_empty(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The density may overflow."""
    value = full_like(z, 0.0)
    return (value,)


@triton.jit
def _drop_any(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Nothing cancels."""
    depth = side * z
    width = divide(span, scale)
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    return (drop,)


@triton.jit
def drop_gradient(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`drop` and its derivatives.

    Returns value, d_z, d_scale.
    """
    empty = span == 0.0
    (value, d_z, d_scale) = by_regime(
        (z, side, span, scale), ((empty, _drop_gradient_empty), (None, _drop_gradient_any)), 3
    )
    return value, d_z, d_scale


@triton.jit
def _drop_gradient_empty(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_scale = full_like(z, 0.0)
    return (value, d_z, d_scale)


@triton.jit
def _drop_gradient_any(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    depth = side * z
    width = divide(span, scale)
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    d_z = side * width
    inverse_scale = divide(1.0, scale)
    d_scale = (-drop - half * width) * inverse_scale
    return (drop, d_z, d_scale)


@triton.jit
def drop_hessian(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`drop` and its derivatives.

    Returns value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale.
    """
    empty = span == 0.0
    (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale) = by_regime(
        (z, side, span, scale), ((empty, _drop_hessian_empty), (None, _drop_hessian_any)), 6
    )
    return value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale


@triton.jit
def _drop_hessian_empty(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_scale = full_like(z, 0.0)
    d2_z_z = full_like(z, 0.0)
    d2_z_scale = full_like(z, 0.0)
    d2_scale_scale = full_like(z, 0.0)
    return (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


@triton.jit
def _drop_hessian_any(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    depth = side * z
    width = divide(span, scale)
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    d_z = side * width
    inverse_scale = divide(1.0, scale)
    d_scale = (-drop - half * width) * inverse_scale
    d2_z_z = full_like(z, 0.0)
    d2_z_scale = -side * width * inverse_scale
    d_drop_d_scale = (-drop - half * width) * inverse_scale
    d2_scale_scale = ((3.0 * half * width + drop) * inverse_scale - d_drop_d_scale) * inverse_scale
    return (drop, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


@triton.jit
def log_length(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tl.tensor:
    """The logarithm of that stretch's mass over the density at z, in multiples of `unit`."""
    empty = span == 0.0
    depth = side * z
    width = divide(span, scale)
    end = depth + width
    narrow = (span == unit) & (end * width <= 2.0)
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    open = drop > 746.0
    (value,) = by_regime(
        (z, side, span, unit, scale),
        (
            (empty, _log_length_empty),
            (narrow, _log_length_narrow),
            (open, _log_length_open),
            (None, _log_length_wide),
        ),
        1,
    )
    return value


@triton.jit
def _log_length_empty(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The density may overflow."""
    value = full_like(z, 0.0)
    return (value,)


@triton.jit
def _log_length_narrow(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The scale drops out, and leaves nothing in a derivative to cancel."""
    depth = side * z
    width = divide(span, scale)
    half = 0.5 * width
    mid = depth + half
    moment0_mid = window_moments_1(mid, half)
    value = log(moment0_mid) - (0.5 * half + depth) * half
    return (value,)


@triton.jit
def _log_length_open(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Mills' ratio."""
    log_scale = log(scale)
    log_unit = log(unit)
    depth = side * z
    _, _, hazard_depth, _ = tail_4(depth, full_like(z, 0.0))
    value = log_scale - log_unit - log(hazard_depth)
    return (value,)


@triton.jit
def _log_length_wide(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The same, less the share beyond the far end."""
    log_scale = log(scale)
    depth = side * z
    width = divide(span, scale)
    end = depth + width
    _, _, hazard_end, _ = tail_4(end, full_like(z, 0.0))
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    decay = exp(-drop)
    _, _, hazard_depth, _ = tail_4(depth, full_like(z, 0.0))
    far_share = divide(decay * hazard_depth, hazard_end)
    log_unit = log(unit)
    value = log_scale + log1p(-far_share) - log_unit - log(hazard_depth)
    return (value,)


@triton.jit
def log_length_gradient(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`log_length` and its derivatives.

    Returns value, d_z, d_scale.
    """
    empty = span == 0.0
    depth = side * z
    width = divide(span, scale)
    end = depth + width
    narrow = (span == unit) & (end * width <= 2.0)
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    open = drop > 746.0
    (value, d_z, d_scale) = by_regime(
        (z, side, span, unit, scale),
        (
            (empty, _log_length_gradient_empty),
            (narrow, _log_length_gradient_narrow),
            (open, _log_length_gradient_open),
            (None, _log_length_gradient_wide),
        ),
        3,
    )
    return value, d_z, d_scale


@triton.jit
def _log_length_gradient_empty(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_scale = full_like(z, 0.0)
    return (value, d_z, d_scale)


@triton.jit
def _log_length_gradient_narrow(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    depth = side * z
    width = divide(span, scale)
    half = 0.5 * width
    mid = depth + half
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    value = log(moment0_mid) - (0.5 * half + depth) * half
    inverse_moment0_mid = divide(1.0, moment0_mid)
    d_z = (-moment1_mid * inverse_moment0_mid - 1.0) * side * half
    inverse_scale = divide(1.0, scale)
    d_scale = (
        (
            ((moment1_mid + moment2_mid) * half + mid * moment1_mid) * inverse_moment0_mid
            + depth
            + half
        )
        * half
        * inverse_scale
    )
    return (value, d_z, d_scale)


@triton.jit
def _log_length_gradient_open(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    log_scale = log(scale)
    log_unit = log(unit)
    depth = side * z
    _, _, hazard_depth, excess1_depth = tail_4(depth, full_like(z, 0.0))
    value = log_scale - log_unit - log(hazard_depth)
    d_z = -side * excess1_depth
    inverse_scale = divide(1.0, scale)
    return (value, d_z, inverse_scale)


@triton.jit
def _log_length_gradient_wide(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    log_scale = log(scale)
    depth = side * z
    width = divide(span, scale)
    end = depth + width
    _, _, hazard_end, excess1_end = tail_4(end, full_like(z, 0.0))
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    decay = exp(-drop)
    _, _, hazard_depth, excess1_depth = tail_4(depth, full_like(z, 0.0))
    far_share = divide(decay * hazard_depth, hazard_end)
    log_unit = log(unit)
    value = log_scale + log1p(-far_share) - log_unit - log(hazard_depth)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = divide(1.0, one_minus_far_share)
    d_far_share_d_z = (excess1_depth - excess1_end - width) * side * far_share
    d_z = -d_far_share_d_z * inverse_one_minus_far_share - side * excess1_depth
    inverse_scale = divide(1.0, scale)
    d_drop_d_scale = (-drop - half * width) * inverse_scale
    d_far_share_d_scale = (excess1_end * width * inverse_scale - d_drop_d_scale) * far_share
    d_scale = inverse_scale - d_far_share_d_scale * inverse_one_minus_far_share
    return (value, d_z, d_scale)


@triton.jit
def log_length_hessian(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`log_length` and its derivatives.

    Returns value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale.
    """
    empty = span == 0.0
    depth = side * z
    width = divide(span, scale)
    end = depth + width
    narrow = (span == unit) & (end * width <= 2.0)
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    open = drop > 746.0
    (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale) = by_regime(
        (z, side, span, unit, scale),
        (
            (empty, _log_length_hessian_empty),
            (narrow, _log_length_hessian_narrow),
            (open, _log_length_hessian_open),
            (None, _log_length_hessian_wide),
        ),
        6,
    )
    return value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale


@triton.jit
def _log_length_hessian_empty(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_scale = full_like(z, 0.0)
    d2_z_z = full_like(z, 0.0)
    d2_z_scale = full_like(z, 0.0)
    d2_scale_scale = full_like(z, 0.0)
    return (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


@triton.jit
def _log_length_hessian_narrow(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    depth = side * z
    width = divide(span, scale)
    half = 0.5 * width
    mid = depth + half
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    value = log(moment0_mid) - (0.5 * half + depth) * half
    inverse_moment0_mid = divide(1.0, moment0_mid)
    d_z = (-moment1_mid * inverse_moment0_mid - 1.0) * side * half
    inverse_scale = divide(1.0, scale)
    d_scale = (
        (
            ((moment1_mid + moment2_mid) * half + mid * moment1_mid) * inverse_moment0_mid
            + depth
            + half
        )
        * half
        * inverse_scale
    )
    d2_z_z = (
        side
        * side
        * half
        * half
        * (moment2_mid - moment1_mid * moment1_mid * inverse_moment0_mid)
        * inverse_moment0_mid
    )
    d2_z_scale = (
        (
            (
                (
                    (moment1_mid * moment1_mid * inverse_moment0_mid - moment2_mid) * mid
                    + (
                        moment1_mid * moment1_mid * inverse_moment0_mid
                        + (moment1_mid * inverse_moment0_mid - 1.0) * moment2_mid
                        - moment3_mid
                    )
                    * half
                )
                * half
                + moment1_mid
            )
            * inverse_moment0_mid
            + 1.0
        )
        * side
        * half
        * inverse_scale
    )
    d2_scale_scale = (
        (
            (
                (
                    (-mid * mid * moment1_mid * inverse_moment0_mid - 4.0) * moment1_mid
                    + (mid * mid - 3.0) * moment2_mid
                    + (
                        (
                            2.0 * moment3_mid
                            + (2.0 - 2.0 * moment1_mid * inverse_moment0_mid) * moment2_mid
                            - 2.0 * moment1_mid * moment1_mid * inverse_moment0_mid
                        )
                        * mid
                        + (
                            2.0 * moment3_mid
                            + (
                                (-moment1_mid - 2.0 * moment2_mid) * moment1_mid
                                - moment2_mid * moment2_mid
                            )
                            * inverse_moment0_mid
                            + moment2_mid
                            + moment4_mid
                        )
                        * half
                    )
                    * half
                )
                * inverse_moment0_mid
                - 3.0
            )
            * half
            - 2.0 * depth
            - 2.0 * mid * moment1_mid * inverse_moment0_mid
        )
        * half
        * inverse_scale
        * inverse_scale
    )
    return (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


@triton.jit
def _log_length_hessian_open(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    log_scale = log(scale)
    log_unit = log(unit)
    depth = side * z
    _, _, hazard_depth, excess1_depth, excess2_depth, _ = tail_6(depth, full_like(z, 0.0))
    value = log_scale - log_unit - log(hazard_depth)
    d_z = -side * excess1_depth
    inverse_scale = divide(1.0, scale)
    d2_z_z = side * side * (excess2_depth - excess1_depth) * excess1_depth
    d2_z_scale = full_like(z, 0.0)
    d2_scale_scale = -inverse_scale * inverse_scale
    return (value, d_z, inverse_scale, d2_z_z, d2_z_scale, d2_scale_scale)


@triton.jit
def _log_length_hessian_wide(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, unit: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    log_scale = log(scale)
    depth = side * z
    width = divide(span, scale)
    end = depth + width
    _, _, hazard_end, excess1_end, excess2_end, _ = tail_6(end, full_like(z, 0.0))
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    decay = exp(-drop)
    _, _, hazard_depth, excess1_depth, excess2_depth, _ = tail_6(depth, full_like(z, 0.0))
    far_share = divide(decay * hazard_depth, hazard_end)
    log_unit = log(unit)
    value = log_scale + log1p(-far_share) - log_unit - log(hazard_depth)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = divide(1.0, one_minus_far_share)
    d_far_share_d_z = (excess1_depth - excess1_end - width) * side * far_share
    d_z = -d_far_share_d_z * inverse_one_minus_far_share - side * excess1_depth
    inverse_scale = divide(1.0, scale)
    d_drop_d_scale = (-drop - half * width) * inverse_scale
    d_far_share_d_scale = (excess1_end * width * inverse_scale - d_drop_d_scale) * far_share
    d_scale = inverse_scale - d_far_share_d_scale * inverse_one_minus_far_share
    d2_far_share_d_z_d_z = (
        (excess1_depth - excess1_end - width) * d_far_share_d_z
        + (
            (excess2_end - excess1_end) * excess1_end
            + (excess1_depth - excess2_depth) * excess1_depth
        )
        * side
        * far_share
    ) * side
    d2_z_z = (
        -d2_far_share_d_z_d_z - d_far_share_d_z * d_far_share_d_z * inverse_one_minus_far_share
    ) * inverse_one_minus_far_share + side * side * (excess2_depth - excess1_depth) * excess1_depth
    d2_far_share_d_z_d_scale = (
        (
            ((excess1_end - excess2_end) * excess1_end + 1.0) * far_share * inverse_scale
            - d_far_share_d_scale
        )
        * width
        + (excess1_depth - excess1_end) * d_far_share_d_scale
    ) * side
    d2_z_scale = (
        -d2_far_share_d_z_d_scale
        - d_far_share_d_scale * d_far_share_d_z * inverse_one_minus_far_share
    ) * inverse_one_minus_far_share
    d2_drop_d_scale_d_scale = (
        (3.0 * half * width + drop) * inverse_scale - d_drop_d_scale
    ) * inverse_scale
    d2_far_share_d_scale_d_scale = (
        ((excess2_end - excess1_end) * width - 2.0)
        * excess1_end
        * width
        * inverse_scale
        * inverse_scale
        - d2_drop_d_scale_d_scale
    ) * far_share + (excess1_end * width * inverse_scale - d_drop_d_scale) * d_far_share_d_scale
    d2_scale_scale = (
        -d2_far_share_d_scale_d_scale
        - d_far_share_d_scale * d_far_share_d_scale * inverse_one_minus_far_share
    ) * inverse_one_minus_far_share - inverse_scale * inverse_scale
    return (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


@triton.jit
def inside_nll(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tl.tensor:
    """−log P(lower < value < upper | start < value < end), or an exact row's equivalent."""
    valid = (
        (loc == loc)
        & (lower <= upper)
        & (start <= lower)
        & (upper <= end)
        & (scale > 0.0)
        & (start < end)
    )
    is_cut_above = upper < end
    above_span = end - upper
    above = tl.where(is_cut_above, above_span, 0.0)
    upper_offset = upper - loc
    z_upper = divide(upper_offset, scale)
    log_sqrt_2pi = full_like(start, 0.9189385332046728)
    above_counts = (above > 0.0) & (0.5 * z_upper * z_upper + log_sqrt_2pi < 746.0)
    above_edge = tl.where(above_counts, upper, loc)
    above_kept = tl.where(above_counts, above, 0.0)
    above_kept_unit = tl.where(above_kept < scale, above_kept, scale)
    is_cut_below = start < lower
    below_span = lower - start
    below = tl.where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = divide(lower_offset, scale)
    below_counts = (below > 0.0) & (0.5 * z_lower * z_lower + log_sqrt_2pi < 746.0)
    below_edge = tl.where(below_counts, lower, loc)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < scale, below_kept, scale)
    start_offset = start - loc
    z_start = divide(start_offset, scale)
    end_offset = end - loc
    z_end = divide(end_offset, scale)
    upward = (z_start >= full_like(start, -0.5)) | (
        (z_lower >= full_like(start, -0.5)) & (z_end > full_like(start, 0.5))
    )
    near = tl.where(upward, lower, upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = tl.where(~exact, row_span, 0.0)
    row_unit = tl.where(row < scale, row, scale)
    row_measure = tl.where(exact, 1.0, row_unit)
    first = tl.where(upward, start, end)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < scale, total, scale)
    first_offset = first - loc
    z_first = divide(first_offset, scale)
    z_second = divide(side * front, scale) + z_first
    drop_value = drop(z_second, side, row, scale)
    back_counts = (back > 0.0) & (drop_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < scale, back_kept, scale)
    front_unit = tl.where(front < scale, front, scale)
    holds_mode = (z_end > full_like(start, 0.5)) & (z_start < full_like(start, -0.5))
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * scale)
    drop_value_2 = drop(z_first, side, front, scale)
    part_of_flank = (
        exact
        | (front > row)
        | (drop_value_2 > 1.0)
        | ((back > row) & (drop_value < full_like(start, 0.5)))
    )
    all_of_flank = ~back_counts & (front == 0.0)
    (value,) = by_regime(
        (
            above_edge,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            side,
            row,
            row_measure,
            first,
            front,
            window_unit,
            total,
            row_kept,
            back_kept,
            back_kept_unit,
            front_unit,
            start,
            lower,
            upper,
            end,
            loc,
            scale,
        ),
        (
            (most_of_bulk, _inside_nll_most_of_bulk),
            (holds_mode, _inside_nll_part_of_bulk),
            (part_of_flank, _inside_nll_part_of_flank),
            (all_of_flank, _inside_nll_all_of_flank),
            (None, _inside_nll_most_of_flank),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _inside_nll_most_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of missing the row, which may be tiny."""
    interval_nll_value = interval_nll(lower, upper, loc, scale)
    above_edge_offset = above_edge - loc
    z_above_edge = divide(above_edge_offset, scale)
    log_length_value = log_length(
        z_above_edge, full_like(above_edge, 1.0), above_kept, above_kept_unit, scale
    )
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    above_log_factor = (
        interval_nll_value + log_length_value - log_sqrt_2pi - 0.5 * z_above_edge * z_above_edge
    )
    above_factor = exp(above_log_factor)
    above_units = divide(above_kept_unit, scale)
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = divide(below_edge_offset, scale)
    log_length_value_2 = log_length(
        z_below_edge, full_like(above_edge, -1.0), below_kept, below_kept_unit, scale
    )
    below_log_factor = (
        interval_nll_value + log_length_value_2 - log_sqrt_2pi - 0.5 * z_below_edge * z_below_edge
    )
    below_factor = exp(below_log_factor)
    below_units = divide(below_kept_unit, scale)
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    return (value,)


@triton.jit
def _inside_nll_part_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The row leaves out too much for the two terms to cancel."""
    near_offset = near - loc
    z_near = divide(near_offset, scale)
    log_scale = log(scale)
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    interval_nll_value = interval_nll(start, end, loc, scale)
    log_length_value = log_length(z_near, side, row, row_measure, scale)
    value = (
        0.5 * z_near * z_near
        + log_scale
        + log_sqrt_2pi
        - interval_nll_value
        - log_length_value
        - log(row_measure)
    )
    return (value,)


@triton.jit
def _inside_nll_part_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The fall in density up to the row, and the ratio of two lengths."""
    first_offset = first - loc
    z_first = divide(first_offset, scale)
    drop_value = drop(z_first, side, front, scale)
    log_ratio_window_unit = log_ratio(window_unit, row_measure)
    log_length_value = log_length(z_first, side, window, window_unit, scale)
    z_second = divide(side * front, scale) + z_first
    log_length_value_2 = log_length(z_second, side, row, row_measure, scale)
    window_over_row = log_length_value - log_length_value_2
    value = drop_value + log_ratio_window_unit + window_over_row
    return (value,)


@triton.jit
def _inside_nll_all_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """What the row leaves out underflows."""
    value = full_like(above_edge, 0.0)
    return (value,)


@triton.jit
def _inside_nll_most_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of missing the row, which may be tiny."""
    first_offset = first - loc
    z_first = divide(first_offset, scale)
    z_second = divide(side * front, scale) + z_first
    z_third = divide(side * row_kept, scale) + z_second
    log_length_value = log_length(z_third, side, back_kept, back_kept_unit, scale)
    log_length_value_2 = log_length(z_second, side, row, row_measure, scale)
    back_kept_over_row = log_length_value - log_length_value_2
    drop_value = drop(z_second, side, row_kept, scale)
    back_kept_log_factor = back_kept_over_row - drop_value
    back_kept_factor = exp(back_kept_log_factor)
    back_kept_units = divide(back_kept_unit, row_measure)
    back_kept_odds = back_kept_factor * back_kept_units
    drop_value_2 = drop(z_first, side, front, scale)
    log_length_value_3 = log_length(z_first, side, front, front_unit, scale)
    front_over_row = log_length_value_3 - log_length_value_2
    front_log_factor = drop_value_2 + front_over_row
    front_factor = exp(front_log_factor)
    front_units = divide(front_unit, row_measure)
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    return (value,)


@triton.jit
def inside_nll_gradient(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`inside_nll` and its derivatives.

    Returns value, d_loc, d_scale.
    """
    valid = (
        (loc == loc)
        & (lower <= upper)
        & (start <= lower)
        & (upper <= end)
        & (scale > 0.0)
        & (start < end)
    )
    is_cut_above = upper < end
    above_span = end - upper
    above = tl.where(is_cut_above, above_span, 0.0)
    upper_offset = upper - loc
    z_upper = divide(upper_offset, scale)
    log_sqrt_2pi = full_like(start, 0.9189385332046728)
    above_counts = (above > 0.0) & (0.5 * z_upper * z_upper + log_sqrt_2pi < 746.0)
    above_edge = tl.where(above_counts, upper, loc)
    above_kept = tl.where(above_counts, above, 0.0)
    above_kept_unit = tl.where(above_kept < scale, above_kept, scale)
    is_cut_below = start < lower
    below_span = lower - start
    below = tl.where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = divide(lower_offset, scale)
    below_counts = (below > 0.0) & (0.5 * z_lower * z_lower + log_sqrt_2pi < 746.0)
    below_edge = tl.where(below_counts, lower, loc)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < scale, below_kept, scale)
    start_offset = start - loc
    z_start = divide(start_offset, scale)
    end_offset = end - loc
    z_end = divide(end_offset, scale)
    upward = (z_start >= full_like(start, -0.5)) | (
        (z_lower >= full_like(start, -0.5)) & (z_end > full_like(start, 0.5))
    )
    near = tl.where(upward, lower, upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = tl.where(~exact, row_span, 0.0)
    row_unit = tl.where(row < scale, row, scale)
    row_measure = tl.where(exact, 1.0, row_unit)
    first = tl.where(upward, start, end)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < scale, total, scale)
    first_offset = first - loc
    z_first = divide(first_offset, scale)
    z_second = divide(side * front, scale) + z_first
    drop_value, _, _ = drop_gradient(z_second, side, row, scale)
    back_counts = (back > 0.0) & (drop_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < scale, back_kept, scale)
    front_unit = tl.where(front < scale, front, scale)
    holds_mode = (z_end > full_like(start, 0.5)) & (z_start < full_like(start, -0.5))
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * scale)
    drop_value_2, _, _ = drop_gradient(z_first, side, front, scale)
    part_of_flank = (
        exact
        | (front > row)
        | (drop_value_2 > 1.0)
        | ((back > row) & (drop_value < full_like(start, 0.5)))
    )
    all_of_flank = ~back_counts & (front == 0.0)
    (value, d_loc, d_scale) = by_regime(
        (
            above_edge,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            side,
            row,
            row_measure,
            first,
            front,
            window_unit,
            total,
            row_kept,
            back_kept,
            back_kept_unit,
            front_unit,
            start,
            lower,
            upper,
            end,
            loc,
            scale,
        ),
        (
            (most_of_bulk, _inside_nll_gradient_most_of_bulk),
            (holds_mode, _inside_nll_gradient_part_of_bulk),
            (part_of_flank, _inside_nll_gradient_part_of_flank),
            (all_of_flank, _inside_nll_gradient_all_of_flank),
            (None, _inside_nll_gradient_most_of_flank),
        ),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_scale))


@triton.jit
def _inside_nll_gradient_most_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    interval_nll_value, _, _, d_interval_nll_d_loc, d_interval_nll_d_scale = interval_nll_gradient(
        lower, upper, loc, scale
    )
    above_edge_offset = above_edge - loc
    z_above_edge = divide(above_edge_offset, scale)
    log_length_value, d_log_length_d_z, d_log_length_d_scale = log_length_gradient(
        z_above_edge, full_like(above_edge, 1.0), above_kept, above_kept_unit, scale
    )
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    above_log_factor = (
        interval_nll_value + log_length_value - log_sqrt_2pi - 0.5 * z_above_edge * z_above_edge
    )
    above_factor = exp(above_log_factor)
    above_units = divide(above_kept_unit, scale)
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = divide(below_edge_offset, scale)
    log_length_value_2, d_log_length_d_z_2, d_log_length_d_scale_2 = log_length_gradient(
        z_below_edge, full_like(above_edge, -1.0), below_kept, below_kept_unit, scale
    )
    below_log_factor = (
        interval_nll_value + log_length_value_2 - log_sqrt_2pi - 0.5 * z_below_edge * z_below_edge
    )
    below_factor = exp(below_log_factor)
    below_units = divide(below_kept_unit, scale)
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    inverse_scale = divide(1.0, scale)
    d_above_log_factor_d_loc = (
        z_above_edge - d_log_length_d_z
    ) * inverse_scale + d_interval_nll_d_loc
    d_below_log_factor_d_loc = (
        z_below_edge - d_log_length_d_z_2
    ) * inverse_scale + d_interval_nll_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_scale = (
        (z_above_edge - d_log_length_d_z) * z_above_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale
    )
    d_above_odds_d_scale = (d_above_log_factor_d_scale - inverse_scale) * above_odds
    d_below_log_factor_d_scale = (
        (z_below_edge - d_log_length_d_z_2) * z_below_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale_2
    )
    d_below_odds_d_scale = (d_below_log_factor_d_scale - inverse_scale) * below_odds
    d_odds_d_scale = d_above_odds_d_scale + d_below_odds_d_scale
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    return (value, d_loc, d_scale)


@triton.jit
def _inside_nll_gradient_part_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    near_offset = near - loc
    z_near = divide(near_offset, scale)
    log_scale = log(scale)
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    interval_nll_value, _, _, d_interval_nll_d_loc, d_interval_nll_d_scale = interval_nll_gradient(
        start, end, loc, scale
    )
    log_length_value, d_log_length_d_z, d_log_length_d_scale = log_length_gradient(
        z_near, side, row, row_measure, scale
    )
    value = (
        0.5 * z_near * z_near
        + log_scale
        + log_sqrt_2pi
        - interval_nll_value
        - log_length_value
        - log(row_measure)
    )
    inverse_scale = divide(1.0, scale)
    d_loc = (d_log_length_d_z - z_near) * inverse_scale - d_interval_nll_d_loc
    d_scale = (
        ((d_log_length_d_z - z_near) * z_near + 1.0) * inverse_scale
        - d_interval_nll_d_scale
        - d_log_length_d_scale
    )
    return (value, d_loc, d_scale)


@triton.jit
def _inside_nll_gradient_part_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    first_offset = first - loc
    z_first = divide(first_offset, scale)
    drop_value, d_drop_d_z, d_drop_d_scale = drop_gradient(z_first, side, front, scale)
    log_ratio_window_unit = log_ratio(window_unit, row_measure)
    log_length_value, d_log_length_d_z, d_log_length_d_scale = log_length_gradient(
        z_first, side, window, window_unit, scale
    )
    z_second = divide(side * front, scale) + z_first
    log_length_value_2, d_log_length_d_z_2, d_log_length_d_scale_2 = log_length_gradient(
        z_second, side, row, row_measure, scale
    )
    window_over_row = log_length_value - log_length_value_2
    value = drop_value + log_ratio_window_unit + window_over_row
    inverse_scale = divide(1.0, scale)
    d_window_over_row_d_loc = (d_log_length_d_z_2 - d_log_length_d_z) * inverse_scale
    d_loc = d_window_over_row_d_loc - d_drop_d_z * inverse_scale
    d_window_over_row_d_scale = (
        (d_log_length_d_z_2 * z_second - d_log_length_d_z * z_first) * inverse_scale
        + d_log_length_d_scale
        - d_log_length_d_scale_2
    )
    d_scale = d_window_over_row_d_scale + d_drop_d_scale - d_drop_d_z * z_first * inverse_scale
    return (value, d_loc, d_scale)


@triton.jit
def _inside_nll_gradient_all_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(above_edge, 0.0)
    d_loc = full_like(above_edge, 0.0)
    d_scale = full_like(above_edge, 0.0)
    return (value, d_loc, d_scale)


@triton.jit
def _inside_nll_gradient_most_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    first_offset = first - loc
    z_first = divide(first_offset, scale)
    z_second = divide(side * front, scale) + z_first
    z_third = divide(side * row_kept, scale) + z_second
    log_length_value, d_log_length_d_z, d_log_length_d_scale = log_length_gradient(
        z_third, side, back_kept, back_kept_unit, scale
    )
    log_length_value_2, d_log_length_d_z_2, d_log_length_d_scale_2 = log_length_gradient(
        z_second, side, row, row_measure, scale
    )
    back_kept_over_row = log_length_value - log_length_value_2
    drop_value, d_drop_d_z, d_drop_d_scale = drop_gradient(z_second, side, row_kept, scale)
    back_kept_log_factor = back_kept_over_row - drop_value
    back_kept_factor = exp(back_kept_log_factor)
    back_kept_units = divide(back_kept_unit, row_measure)
    back_kept_odds = back_kept_factor * back_kept_units
    drop_value_2, d_drop_d_z_2, d_drop_d_scale_2 = drop_gradient(z_first, side, front, scale)
    log_length_value_3, d_log_length_d_z_3, d_log_length_d_scale_3 = log_length_gradient(
        z_first, side, front, front_unit, scale
    )
    front_over_row = log_length_value_3 - log_length_value_2
    front_log_factor = drop_value_2 + front_over_row
    front_factor = exp(front_log_factor)
    front_units = divide(front_unit, row_measure)
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    inverse_scale = divide(1.0, scale)
    d_back_kept_over_row_d_loc = (d_log_length_d_z_2 - d_log_length_d_z) * inverse_scale
    d_back_kept_log_factor_d_loc = d_drop_d_z * inverse_scale + d_back_kept_over_row_d_loc
    d_front_over_row_d_loc = (d_log_length_d_z_2 - d_log_length_d_z_3) * inverse_scale
    d_front_log_factor_d_loc = d_front_over_row_d_loc - d_drop_d_z_2 * inverse_scale
    d_odds_d_loc = (
        d_back_kept_log_factor_d_loc * back_kept_odds + d_front_log_factor_d_loc * front_odds
    )
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_back_kept_over_row_d_scale = (
        (d_log_length_d_z_2 * z_second - d_log_length_d_z * z_third) * inverse_scale
        + d_log_length_d_scale
        - d_log_length_d_scale_2
    )
    d_back_kept_log_factor_d_scale = (
        d_drop_d_z * z_second * inverse_scale + d_back_kept_over_row_d_scale - d_drop_d_scale
    )
    d_front_over_row_d_scale = (
        (d_log_length_d_z_2 * z_second - d_log_length_d_z_3 * z_first) * inverse_scale
        + d_log_length_d_scale_3
        - d_log_length_d_scale_2
    )
    d_front_log_factor_d_scale = (
        d_front_over_row_d_scale + d_drop_d_scale_2 - d_drop_d_z_2 * z_first * inverse_scale
    )
    d_odds_d_scale = (
        d_back_kept_log_factor_d_scale * back_kept_odds + d_front_log_factor_d_scale * front_odds
    )
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    return (value, d_loc, d_scale)


@triton.jit
def inside_nll_hessian(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`inside_nll` and its derivatives.

    Returns value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale.
    """
    valid = (
        (loc == loc)
        & (lower <= upper)
        & (start <= lower)
        & (upper <= end)
        & (scale > 0.0)
        & (start < end)
    )
    is_cut_above = upper < end
    above_span = end - upper
    above = tl.where(is_cut_above, above_span, 0.0)
    upper_offset = upper - loc
    z_upper = divide(upper_offset, scale)
    log_sqrt_2pi = full_like(start, 0.9189385332046728)
    above_counts = (above > 0.0) & (0.5 * z_upper * z_upper + log_sqrt_2pi < 746.0)
    above_edge = tl.where(above_counts, upper, loc)
    above_kept = tl.where(above_counts, above, 0.0)
    above_kept_unit = tl.where(above_kept < scale, above_kept, scale)
    is_cut_below = start < lower
    below_span = lower - start
    below = tl.where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = divide(lower_offset, scale)
    below_counts = (below > 0.0) & (0.5 * z_lower * z_lower + log_sqrt_2pi < 746.0)
    below_edge = tl.where(below_counts, lower, loc)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < scale, below_kept, scale)
    start_offset = start - loc
    z_start = divide(start_offset, scale)
    end_offset = end - loc
    z_end = divide(end_offset, scale)
    upward = (z_start >= full_like(start, -0.5)) | (
        (z_lower >= full_like(start, -0.5)) & (z_end > full_like(start, 0.5))
    )
    near = tl.where(upward, lower, upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = tl.where(~exact, row_span, 0.0)
    row_unit = tl.where(row < scale, row, scale)
    row_measure = tl.where(exact, 1.0, row_unit)
    first = tl.where(upward, start, end)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < scale, total, scale)
    first_offset = first - loc
    z_first = divide(first_offset, scale)
    z_second = divide(side * front, scale) + z_first
    drop_value, _, _, _, _, _ = drop_hessian(z_second, side, row, scale)
    back_counts = (back > 0.0) & (drop_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < scale, back_kept, scale)
    front_unit = tl.where(front < scale, front, scale)
    holds_mode = (z_end > full_like(start, 0.5)) & (z_start < full_like(start, -0.5))
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * scale)
    drop_value_2, _, _, _, _, _ = drop_hessian(z_first, side, front, scale)
    part_of_flank = (
        exact
        | (front > row)
        | (drop_value_2 > 1.0)
        | ((back > row) & (drop_value < full_like(start, 0.5)))
    )
    all_of_flank = ~back_counts & (front == 0.0)
    (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale) = by_regime(
        (
            above_edge,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            side,
            row,
            row_measure,
            first,
            front,
            window_unit,
            total,
            row_kept,
            back_kept,
            back_kept_unit,
            front_unit,
            start,
            lower,
            upper,
            end,
            loc,
            scale,
        ),
        (
            (most_of_bulk, _inside_nll_hessian_most_of_bulk),
            (holds_mode, _inside_nll_hessian_part_of_bulk),
            (part_of_flank, _inside_nll_hessian_part_of_flank),
            (all_of_flank, _inside_nll_hessian_all_of_flank),
            (None, _inside_nll_hessian_most_of_flank),
        ),
        6,
    )
    return nan_unless(valid, (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale))


@triton.jit
def _inside_nll_hessian_most_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    (
        interval_nll_value,
        _,
        _,
        d_interval_nll_d_loc,
        d_interval_nll_d_scale,
        _,
        _,
        _,
        _,
        _,
        _,
        _,
        d2_interval_nll_d_loc_d_loc,
        d2_interval_nll_d_loc_d_scale,
        d2_interval_nll_d_scale_d_scale,
    ) = interval_nll_hessian(lower, upper, loc, scale)
    above_edge_offset = above_edge - loc
    z_above_edge = divide(above_edge_offset, scale)
    (
        log_length_value,
        d_log_length_d_z,
        d_log_length_d_scale,
        d2_log_length_d_z_d_z,
        d2_log_length_d_z_d_scale,
        d2_log_length_d_scale_d_scale,
    ) = log_length_hessian(
        z_above_edge, full_like(above_edge, 1.0), above_kept, above_kept_unit, scale
    )
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    above_log_factor = (
        interval_nll_value + log_length_value - log_sqrt_2pi - 0.5 * z_above_edge * z_above_edge
    )
    above_factor = exp(above_log_factor)
    above_units = divide(above_kept_unit, scale)
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = divide(below_edge_offset, scale)
    (
        log_length_value_2,
        d_log_length_d_z_2,
        d_log_length_d_scale_2,
        d2_log_length_d_z_d_z_2,
        d2_log_length_d_z_d_scale_2,
        d2_log_length_d_scale_d_scale_2,
    ) = log_length_hessian(
        z_below_edge, full_like(above_edge, -1.0), below_kept, below_kept_unit, scale
    )
    below_log_factor = (
        interval_nll_value + log_length_value_2 - log_sqrt_2pi - 0.5 * z_below_edge * z_below_edge
    )
    below_factor = exp(below_log_factor)
    below_units = divide(below_kept_unit, scale)
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    inverse_scale = divide(1.0, scale)
    d_above_log_factor_d_loc = (
        z_above_edge - d_log_length_d_z
    ) * inverse_scale + d_interval_nll_d_loc
    d_below_log_factor_d_loc = (
        z_below_edge - d_log_length_d_z_2
    ) * inverse_scale + d_interval_nll_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_scale = (
        (z_above_edge - d_log_length_d_z) * z_above_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale
    )
    d_above_odds_d_scale = (d_above_log_factor_d_scale - inverse_scale) * above_odds
    d_below_log_factor_d_scale = (
        (z_below_edge - d_log_length_d_z_2) * z_below_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale_2
    )
    d_below_odds_d_scale = (d_below_log_factor_d_scale - inverse_scale) * below_odds
    d_odds_d_scale = d_above_odds_d_scale + d_below_odds_d_scale
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    d2_above_log_factor_d_loc_d_loc = (
        d2_log_length_d_z_d_z - 1.0
    ) * inverse_scale * inverse_scale + d2_interval_nll_d_loc_d_loc
    d2_below_log_factor_d_loc_d_loc = (
        d2_log_length_d_z_d_z_2 - 1.0
    ) * inverse_scale * inverse_scale + d2_interval_nll_d_loc_d_loc
    d2_odds_d_loc_d_loc = (
        d_above_log_factor_d_loc * d_above_log_factor_d_loc + d2_above_log_factor_d_loc_d_loc
    ) * above_odds + (
        d_below_log_factor_d_loc * d_below_log_factor_d_loc + d2_below_log_factor_d_loc_d_loc
    ) * below_odds
    d2_loc_loc = (
        d2_odds_d_loc_d_loc - d_odds_d_loc * d_odds_d_loc * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_above_log_factor_d_loc_d_scale = (
        ((d2_log_length_d_z_d_z - 2.0) * z_above_edge + d_log_length_d_z) * inverse_scale
        - d2_log_length_d_z_d_scale
    ) * inverse_scale + d2_interval_nll_d_loc_d_scale
    d2_below_log_factor_d_loc_d_scale = (
        ((d2_log_length_d_z_d_z_2 - 2.0) * z_below_edge + d_log_length_d_z_2) * inverse_scale
        - d2_log_length_d_z_d_scale_2
    ) * inverse_scale + d2_interval_nll_d_loc_d_scale
    d2_odds_d_loc_d_scale = (
        d2_above_log_factor_d_loc_d_scale * above_odds
        + d2_below_log_factor_d_loc_d_scale * below_odds
        + d_above_log_factor_d_loc * d_above_odds_d_scale
        + d_below_log_factor_d_loc * d_below_odds_d_scale
    )
    d2_loc_scale = (
        d2_odds_d_loc_d_scale - d_odds_d_loc * d_odds_d_scale * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_above_log_factor_d_scale_d_scale = (
        (
            (2.0 * d_log_length_d_z + (d2_log_length_d_z_d_z - 3.0) * z_above_edge) * inverse_scale
            - 2.0 * d2_log_length_d_z_d_scale
        )
        * z_above_edge
        * inverse_scale
        + d2_interval_nll_d_scale_d_scale
        + d2_log_length_d_scale_d_scale
    )
    d2_above_odds_d_scale_d_scale = (
        (above_odds * inverse_scale - d_above_odds_d_scale) * inverse_scale
        + d2_above_log_factor_d_scale_d_scale * above_odds
        + d_above_log_factor_d_scale * d_above_odds_d_scale
    )
    d2_below_log_factor_d_scale_d_scale = (
        (
            (2.0 * d_log_length_d_z_2 + (d2_log_length_d_z_d_z_2 - 3.0) * z_below_edge)
            * inverse_scale
            - 2.0 * d2_log_length_d_z_d_scale_2
        )
        * z_below_edge
        * inverse_scale
        + d2_interval_nll_d_scale_d_scale
        + d2_log_length_d_scale_d_scale_2
    )
    d2_below_odds_d_scale_d_scale = (
        (below_odds * inverse_scale - d_below_odds_d_scale) * inverse_scale
        + d2_below_log_factor_d_scale_d_scale * below_odds
        + d_below_log_factor_d_scale * d_below_odds_d_scale
    )
    d2_odds_d_scale_d_scale = d2_above_odds_d_scale_d_scale + d2_below_odds_d_scale_d_scale
    d2_scale_scale = (
        d2_odds_d_scale_d_scale - d_odds_d_scale * d_odds_d_scale * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_nll_hessian_part_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    near_offset = near - loc
    z_near = divide(near_offset, scale)
    log_scale = log(scale)
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    (
        interval_nll_value,
        _,
        _,
        d_interval_nll_d_loc,
        d_interval_nll_d_scale,
        _,
        _,
        _,
        _,
        _,
        _,
        _,
        d2_interval_nll_d_loc_d_loc,
        d2_interval_nll_d_loc_d_scale,
        d2_interval_nll_d_scale_d_scale,
    ) = interval_nll_hessian(start, end, loc, scale)
    (
        log_length_value,
        d_log_length_d_z,
        d_log_length_d_scale,
        d2_log_length_d_z_d_z,
        d2_log_length_d_z_d_scale,
        d2_log_length_d_scale_d_scale,
    ) = log_length_hessian(z_near, side, row, row_measure, scale)
    value = (
        0.5 * z_near * z_near
        + log_scale
        + log_sqrt_2pi
        - interval_nll_value
        - log_length_value
        - log(row_measure)
    )
    inverse_scale = divide(1.0, scale)
    d_loc = (d_log_length_d_z - z_near) * inverse_scale - d_interval_nll_d_loc
    d_scale = (
        ((d_log_length_d_z - z_near) * z_near + 1.0) * inverse_scale
        - d_interval_nll_d_scale
        - d_log_length_d_scale
    )
    d2_loc_loc = (
        1.0 - d2_log_length_d_z_d_z
    ) * inverse_scale * inverse_scale - d2_interval_nll_d_loc_d_loc
    d2_loc_scale = (
        ((2.0 - d2_log_length_d_z_d_z) * z_near - d_log_length_d_z) * inverse_scale
        + d2_log_length_d_z_d_scale
    ) * inverse_scale - d2_interval_nll_d_loc_d_scale
    d2_scale_scale = (
        (
            (((3.0 - d2_log_length_d_z_d_z) * z_near - 2.0 * d_log_length_d_z) * z_near - 1.0)
            * inverse_scale
            + 2.0 * d2_log_length_d_z_d_scale * z_near
        )
        * inverse_scale
        - d2_interval_nll_d_scale_d_scale
        - d2_log_length_d_scale_d_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_nll_hessian_part_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    first_offset = first - loc
    z_first = divide(first_offset, scale)
    (
        drop_value,
        d_drop_d_z,
        d_drop_d_scale,
        d2_drop_d_z_d_z,
        d2_drop_d_z_d_scale,
        d2_drop_d_scale_d_scale,
    ) = drop_hessian(z_first, side, front, scale)
    log_ratio_window_unit = log_ratio(window_unit, row_measure)
    (
        log_length_value,
        d_log_length_d_z,
        d_log_length_d_scale,
        d2_log_length_d_z_d_z,
        d2_log_length_d_z_d_scale,
        d2_log_length_d_scale_d_scale,
    ) = log_length_hessian(z_first, side, window, window_unit, scale)
    z_second = divide(side * front, scale) + z_first
    (
        log_length_value_2,
        d_log_length_d_z_2,
        d_log_length_d_scale_2,
        d2_log_length_d_z_d_z_2,
        d2_log_length_d_z_d_scale_2,
        d2_log_length_d_scale_d_scale_2,
    ) = log_length_hessian(z_second, side, row, row_measure, scale)
    window_over_row = log_length_value - log_length_value_2
    value = drop_value + log_ratio_window_unit + window_over_row
    inverse_scale = divide(1.0, scale)
    d_window_over_row_d_loc = (d_log_length_d_z_2 - d_log_length_d_z) * inverse_scale
    d_loc = d_window_over_row_d_loc - d_drop_d_z * inverse_scale
    d_window_over_row_d_scale = (
        (d_log_length_d_z_2 * z_second - d_log_length_d_z * z_first) * inverse_scale
        + d_log_length_d_scale
        - d_log_length_d_scale_2
    )
    d_scale = d_window_over_row_d_scale + d_drop_d_scale - d_drop_d_z * z_first * inverse_scale
    d2_window_over_row_d_loc_d_loc = (
        (d2_log_length_d_z_d_z - d2_log_length_d_z_d_z_2) * inverse_scale * inverse_scale
    )
    d2_loc_loc = d2_drop_d_z_d_z * inverse_scale * inverse_scale + d2_window_over_row_d_loc_d_loc
    d2_window_over_row_d_loc_d_scale = (
        (
            d2_log_length_d_z_d_z * z_first
            + d_log_length_d_z
            - d_log_length_d_z_2
            - d2_log_length_d_z_d_z_2 * z_second
        )
        * inverse_scale
        + d2_log_length_d_z_d_scale_2
        - d2_log_length_d_z_d_scale
    ) * inverse_scale
    d2_loc_scale = (
        (d2_drop_d_z_d_z * z_first + d_drop_d_z) * inverse_scale - d2_drop_d_z_d_scale
    ) * inverse_scale + d2_window_over_row_d_loc_d_scale
    d2_window_over_row_d_scale_d_scale = (
        (
            (
                (-2.0 * d_log_length_d_z_2 - d2_log_length_d_z_d_z_2 * z_second) * z_second
                + (2.0 * d_log_length_d_z + d2_log_length_d_z_d_z * z_first) * z_first
            )
            * inverse_scale
            + 2.0 * d2_log_length_d_z_d_scale_2 * z_second
            - 2.0 * d2_log_length_d_z_d_scale * z_first
        )
        * inverse_scale
        + d2_log_length_d_scale_d_scale
        - d2_log_length_d_scale_d_scale_2
    )
    d2_scale_scale = (
        ((2.0 * d_drop_d_z + d2_drop_d_z_d_z * z_first) * inverse_scale - 2.0 * d2_drop_d_z_d_scale)
        * z_first
        * inverse_scale
        + d2_window_over_row_d_scale_d_scale
        + d2_drop_d_scale_d_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_nll_hessian_all_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(above_edge, 0.0)
    d_loc = full_like(above_edge, 0.0)
    d_scale = full_like(above_edge, 0.0)
    d2_loc_loc = full_like(above_edge, 0.0)
    d2_loc_scale = full_like(above_edge, 0.0)
    d2_scale_scale = full_like(above_edge, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_nll_hessian_most_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    first_offset = first - loc
    z_first = divide(first_offset, scale)
    z_second = divide(side * front, scale) + z_first
    z_third = divide(side * row_kept, scale) + z_second
    (
        log_length_value,
        d_log_length_d_z,
        d_log_length_d_scale,
        d2_log_length_d_z_d_z,
        d2_log_length_d_z_d_scale,
        d2_log_length_d_scale_d_scale,
    ) = log_length_hessian(z_third, side, back_kept, back_kept_unit, scale)
    (
        log_length_value_2,
        d_log_length_d_z_2,
        d_log_length_d_scale_2,
        d2_log_length_d_z_d_z_2,
        d2_log_length_d_z_d_scale_2,
        d2_log_length_d_scale_d_scale_2,
    ) = log_length_hessian(z_second, side, row, row_measure, scale)
    back_kept_over_row = log_length_value - log_length_value_2
    (
        drop_value,
        d_drop_d_z,
        d_drop_d_scale,
        d2_drop_d_z_d_z,
        d2_drop_d_z_d_scale,
        d2_drop_d_scale_d_scale,
    ) = drop_hessian(z_second, side, row_kept, scale)
    back_kept_log_factor = back_kept_over_row - drop_value
    back_kept_factor = exp(back_kept_log_factor)
    back_kept_units = divide(back_kept_unit, row_measure)
    back_kept_odds = back_kept_factor * back_kept_units
    (
        drop_value_2,
        d_drop_d_z_2,
        d_drop_d_scale_2,
        d2_drop_d_z_d_z_2,
        d2_drop_d_z_d_scale_2,
        d2_drop_d_scale_d_scale_2,
    ) = drop_hessian(z_first, side, front, scale)
    (
        log_length_value_3,
        d_log_length_d_z_3,
        d_log_length_d_scale_3,
        d2_log_length_d_z_d_z_3,
        d2_log_length_d_z_d_scale_3,
        d2_log_length_d_scale_d_scale_3,
    ) = log_length_hessian(z_first, side, front, front_unit, scale)
    front_over_row = log_length_value_3 - log_length_value_2
    front_log_factor = drop_value_2 + front_over_row
    front_factor = exp(front_log_factor)
    front_units = divide(front_unit, row_measure)
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    inverse_scale = divide(1.0, scale)
    d_back_kept_over_row_d_loc = (d_log_length_d_z_2 - d_log_length_d_z) * inverse_scale
    d_back_kept_log_factor_d_loc = d_drop_d_z * inverse_scale + d_back_kept_over_row_d_loc
    d_front_over_row_d_loc = (d_log_length_d_z_2 - d_log_length_d_z_3) * inverse_scale
    d_front_log_factor_d_loc = d_front_over_row_d_loc - d_drop_d_z_2 * inverse_scale
    d_odds_d_loc = (
        d_back_kept_log_factor_d_loc * back_kept_odds + d_front_log_factor_d_loc * front_odds
    )
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_back_kept_over_row_d_scale = (
        (d_log_length_d_z_2 * z_second - d_log_length_d_z * z_third) * inverse_scale
        + d_log_length_d_scale
        - d_log_length_d_scale_2
    )
    d_back_kept_log_factor_d_scale = (
        d_drop_d_z * z_second * inverse_scale + d_back_kept_over_row_d_scale - d_drop_d_scale
    )
    d_front_over_row_d_scale = (
        (d_log_length_d_z_2 * z_second - d_log_length_d_z_3 * z_first) * inverse_scale
        + d_log_length_d_scale_3
        - d_log_length_d_scale_2
    )
    d_front_log_factor_d_scale = (
        d_front_over_row_d_scale + d_drop_d_scale_2 - d_drop_d_z_2 * z_first * inverse_scale
    )
    d_odds_d_scale = (
        d_back_kept_log_factor_d_scale * back_kept_odds + d_front_log_factor_d_scale * front_odds
    )
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    d2_back_kept_over_row_d_loc_d_loc = (
        (d2_log_length_d_z_d_z - d2_log_length_d_z_d_z_2) * inverse_scale * inverse_scale
    )
    d2_back_kept_log_factor_d_loc_d_loc = (
        d2_back_kept_over_row_d_loc_d_loc - d2_drop_d_z_d_z * inverse_scale * inverse_scale
    )
    d2_front_over_row_d_loc_d_loc = (
        (d2_log_length_d_z_d_z_3 - d2_log_length_d_z_d_z_2) * inverse_scale * inverse_scale
    )
    d2_front_log_factor_d_loc_d_loc = (
        d2_drop_d_z_d_z_2 * inverse_scale * inverse_scale + d2_front_over_row_d_loc_d_loc
    )
    d2_odds_d_loc_d_loc = (
        d_back_kept_log_factor_d_loc * d_back_kept_log_factor_d_loc
        + d2_back_kept_log_factor_d_loc_d_loc
    ) * back_kept_odds + (
        d_front_log_factor_d_loc * d_front_log_factor_d_loc + d2_front_log_factor_d_loc_d_loc
    ) * front_odds
    d2_loc_loc = (
        d2_odds_d_loc_d_loc - d_odds_d_loc * d_odds_d_loc * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_back_kept_over_row_d_loc_d_scale = (
        (
            d2_log_length_d_z_d_z * z_third
            + d_log_length_d_z
            - d_log_length_d_z_2
            - d2_log_length_d_z_d_z_2 * z_second
        )
        * inverse_scale
        + d2_log_length_d_z_d_scale_2
        - d2_log_length_d_z_d_scale
    ) * inverse_scale
    d2_back_kept_log_factor_d_loc_d_scale = (
        (-d_drop_d_z - d2_drop_d_z_d_z * z_second) * inverse_scale + d2_drop_d_z_d_scale
    ) * inverse_scale + d2_back_kept_over_row_d_loc_d_scale
    d2_front_over_row_d_loc_d_scale = (
        (
            d2_log_length_d_z_d_z_3 * z_first
            + d_log_length_d_z_3
            - d_log_length_d_z_2
            - d2_log_length_d_z_d_z_2 * z_second
        )
        * inverse_scale
        + d2_log_length_d_z_d_scale_2
        - d2_log_length_d_z_d_scale_3
    ) * inverse_scale
    d2_front_log_factor_d_loc_d_scale = (
        (d2_drop_d_z_d_z_2 * z_first + d_drop_d_z_2) * inverse_scale - d2_drop_d_z_d_scale_2
    ) * inverse_scale + d2_front_over_row_d_loc_d_scale
    d2_odds_d_loc_d_scale = (
        d_back_kept_log_factor_d_loc * d_back_kept_log_factor_d_scale
        + d2_back_kept_log_factor_d_loc_d_scale
    ) * back_kept_odds + (
        d_front_log_factor_d_loc * d_front_log_factor_d_scale + d2_front_log_factor_d_loc_d_scale
    ) * front_odds
    d2_loc_scale = (
        d2_odds_d_loc_d_scale - d_odds_d_loc * d_odds_d_scale * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_back_kept_over_row_d_scale_d_scale = (
        (
            (
                (-2.0 * d_log_length_d_z_2 - d2_log_length_d_z_d_z_2 * z_second) * z_second
                + (2.0 * d_log_length_d_z + d2_log_length_d_z_d_z * z_third) * z_third
            )
            * inverse_scale
            + 2.0 * d2_log_length_d_z_d_scale_2 * z_second
            - 2.0 * d2_log_length_d_z_d_scale * z_third
        )
        * inverse_scale
        + d2_log_length_d_scale_d_scale
        - d2_log_length_d_scale_d_scale_2
    )
    d2_back_kept_log_factor_d_scale_d_scale = (
        (
            2.0 * d2_drop_d_z_d_scale
            + (-2.0 * d_drop_d_z - d2_drop_d_z_d_z * z_second) * inverse_scale
        )
        * z_second
        * inverse_scale
        + d2_back_kept_over_row_d_scale_d_scale
        - d2_drop_d_scale_d_scale
    )
    d2_front_over_row_d_scale_d_scale = (
        (
            (
                (-2.0 * d_log_length_d_z_2 - d2_log_length_d_z_d_z_2 * z_second) * z_second
                + (2.0 * d_log_length_d_z_3 + d2_log_length_d_z_d_z_3 * z_first) * z_first
            )
            * inverse_scale
            + 2.0 * d2_log_length_d_z_d_scale_2 * z_second
            - 2.0 * d2_log_length_d_z_d_scale_3 * z_first
        )
        * inverse_scale
        + d2_log_length_d_scale_d_scale_3
        - d2_log_length_d_scale_d_scale_2
    )
    d2_front_log_factor_d_scale_d_scale = (
        (
            (2.0 * d_drop_d_z_2 + d2_drop_d_z_d_z_2 * z_first) * inverse_scale
            - 2.0 * d2_drop_d_z_d_scale_2
        )
        * z_first
        * inverse_scale
        + d2_front_over_row_d_scale_d_scale
        + d2_drop_d_scale_d_scale_2
    )
    d2_odds_d_scale_d_scale = (
        d_back_kept_log_factor_d_scale * d_back_kept_log_factor_d_scale
        + d2_back_kept_log_factor_d_scale_d_scale
    ) * back_kept_odds + (
        d_front_log_factor_d_scale * d_front_log_factor_d_scale
        + d2_front_log_factor_d_scale_d_scale
    ) * front_odds
    d2_scale_scale = (
        d2_odds_d_scale_d_scale - d_odds_d_scale * d_odds_d_scale * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def delayed_nll(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tl.tensor:
    """The likelihood of a report coded 0 or 1, given that the value exceeds `start`."""
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (y == y)
        & (start >= float("-inf"))
        & (scale > 0.0)
        & (start < float("inf"))
        & (y < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start) & (y > float("-inf"))))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    a = divide(a_offset, scale)
    early = a < -39.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = divide(time_at_risk, scale)
    half = 0.5 * width
    mid = a + half
    brief = (tl.abs(mid) + half) * width <= 2.0
    (value,) = by_regime(
        (time_at_risk, y, censoring, start, loc, scale),
        (
            (passed, _delayed_nll_passed),
            (early, _delayed_nll_early),
            (exact_in_tail, _delayed_nll_exact_in_tail),
            (exact, _delayed_nll_exact),
            (brief, _delayed_nll_brief),
            (in_tail, _delayed_nll_in_tail),
            (None, _delayed_nll_long),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _delayed_nll_passed(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """Entering says as much."""
    value = full_like(span, 0.0)
    return (value,)


@triton.jit
def _delayed_nll_early(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """What the entry excludes underflows."""
    nll_value = nll(y, censoring, loc, scale)
    return (nll_value,)


@triton.jit
def _delayed_nll_exact_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The squares would cancel."""
    a_offset = start - loc
    a = divide(a_offset, scale)
    width = divide(span, scale)
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    log_scale = log(scale)
    _, _, hazard_a, _ = tail_4(a, full_like(span, 0.0))
    value = drop + log_scale - log(hazard_a)
    return (value,)


@triton.jit
def _delayed_nll_exact(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The entry's term is small."""
    z_offset = y - loc
    z = divide(z_offset, scale)
    log_sqrt_2pi = full_like(span, 0.9189385332046728)
    log_scale = log(scale)
    a_offset = start - loc
    a = divide(a_offset, scale)
    _, cumulative_hazard_a, _, _ = tail_4(a, full_like(span, 0.0))
    value = 0.5 * z * z + log_sqrt_2pi + log_scale - cumulative_hazard_a
    return (value,)


@triton.jit
def _delayed_nll_brief(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of an event in so short a time."""
    width = divide(span, scale)
    half = 0.5 * width
    a_offset = start - loc
    a = divide(a_offset, scale)
    mid = a + half
    density_ratio = exp((0.5 * half + mid) * half)
    z_offset = y - loc
    z = divide(z_offset, scale)
    _, _, hazard_z, _ = tail_4(z, full_like(span, 0.0))
    moment0_mid = window_moments_1(mid, half)
    odds = density_ratio * hazard_z * moment0_mid * width
    value = log1p(odds)
    return (value,)


@triton.jit
def _delayed_nll_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The squares would cancel."""
    a_offset = start - loc
    a = divide(a_offset, scale)
    width = divide(span, scale)
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    _, _, hazard_a, _ = tail_4(a, full_like(span, 0.0))
    z_offset = y - loc
    z = divide(z_offset, scale)
    _, _, hazard_z, _ = tail_4(z, full_like(span, 0.0))
    hazard_ratio = divide(hazard_z, hazard_a)
    value = drop + log(hazard_ratio)
    return (value,)


@triton.jit
def _delayed_nll_long(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The second term is the smaller by far."""
    z_offset = y - loc
    z = divide(z_offset, scale)
    _, cumulative_hazard_z, _, _ = tail_4(z, full_like(span, 0.0))
    a_offset = start - loc
    a = divide(a_offset, scale)
    _, cumulative_hazard_a, _, _ = tail_4(a, full_like(span, 0.0))
    value = cumulative_hazard_z - cumulative_hazard_a
    return (value,)


@triton.jit
def delayed_nll_gradient(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`delayed_nll` and its derivatives.

    Returns value, d_loc, d_scale.
    """
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (y == y)
        & (start >= float("-inf"))
        & (scale > 0.0)
        & (start < float("inf"))
        & (y < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start) & (y > float("-inf"))))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    a = divide(a_offset, scale)
    early = a < -39.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = divide(time_at_risk, scale)
    half = 0.5 * width
    mid = a + half
    brief = (tl.abs(mid) + half) * width <= 2.0
    (value, d_loc, d_scale) = by_regime(
        (time_at_risk, y, censoring, start, loc, scale),
        (
            (passed, _delayed_nll_gradient_passed),
            (early, _delayed_nll_gradient_early),
            (exact_in_tail, _delayed_nll_gradient_exact_in_tail),
            (exact, _delayed_nll_gradient_exact),
            (brief, _delayed_nll_gradient_brief),
            (in_tail, _delayed_nll_gradient_in_tail),
            (None, _delayed_nll_gradient_long),
        ),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_scale))


@triton.jit
def _delayed_nll_gradient_passed(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(span, 0.0)
    d_loc = full_like(span, 0.0)
    d_scale = full_like(span, 0.0)
    return (value, d_loc, d_scale)


@triton.jit
def _delayed_nll_gradient_early(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    nll_value, _, d_nll_d_loc, d_nll_d_scale = nll_gradient(y, censoring, loc, scale)
    return (nll_value, d_nll_d_loc, d_nll_d_scale)


@triton.jit
def _delayed_nll_gradient_exact_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(a_offset, scale)
    width = divide(span, scale)
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    log_scale = log(scale)
    _, _, hazard_a, excess1_a = tail_4(a, full_like(span, 0.0))
    value = drop + log_scale - log(hazard_a)
    inverse_scale = divide(1.0, scale)
    d_loc = (excess1_a - width) * inverse_scale
    d_scale = (a * excess1_a + 1.0 - 2.0 * drop) * inverse_scale
    return (value, d_loc, d_scale)


@triton.jit
def _delayed_nll_gradient_exact(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    z_offset = y - loc
    z = divide(z_offset, scale)
    log_sqrt_2pi = full_like(span, 0.9189385332046728)
    log_scale = log(scale)
    a_offset = start - loc
    a = divide(a_offset, scale)
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(span, 0.0))
    value = 0.5 * z * z + log_sqrt_2pi + log_scale - cumulative_hazard_a
    inverse_scale = divide(1.0, scale)
    d_loc = (hazard_a - z) * inverse_scale
    d_scale = (a * hazard_a + 1.0 - z * z) * inverse_scale
    return (value, d_loc, d_scale)


@triton.jit
def _delayed_nll_gradient_brief(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    width = divide(span, scale)
    half = 0.5 * width
    a_offset = start - loc
    a = divide(a_offset, scale)
    mid = a + half
    density_ratio = exp((0.5 * half + mid) * half)
    z_offset = y - loc
    z = divide(z_offset, scale)
    _, _, hazard_z, excess1_z = tail_4(z, full_like(span, 0.0))
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    odds = density_ratio * hazard_z * moment0_mid * width
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    inverse_scale = divide(1.0, scale)
    d_odds_d_loc = (
        (-excess1_z - half) * odds + density_ratio * half * hazard_z * moment1_mid * width
    ) * inverse_scale
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_density_ratio_d_scale = (-half - 2.0 * mid) * density_ratio * half * inverse_scale
    d_odds_d_scale = (
        (-excess1_z * z - 1.0) * odds
        + (half * moment2_mid + 2.0 * mid * moment1_mid) * density_ratio * half * hazard_z * width
    ) * inverse_scale + d_density_ratio_d_scale * hazard_z * moment0_mid * width
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    return (value, d_loc, d_scale)


@triton.jit
def _delayed_nll_gradient_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(a_offset, scale)
    width = divide(span, scale)
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    _, _, hazard_a, excess1_a = tail_4(a, full_like(span, 0.0))
    z_offset = y - loc
    z = divide(z_offset, scale)
    _, _, hazard_z, excess1_z = tail_4(z, full_like(span, 0.0))
    hazard_ratio = divide(hazard_z, hazard_a)
    value = drop + log(hazard_ratio)
    inverse_hazard_ratio = divide(1.0, hazard_ratio)
    inverse_scale = divide(1.0, scale)
    d_hazard_ratio_d_loc = (excess1_a - excess1_z) * hazard_ratio * inverse_scale
    d_loc = d_hazard_ratio_d_loc * inverse_hazard_ratio - width * inverse_scale
    d_hazard_ratio_d_scale = (a * excess1_a - excess1_z * z) * hazard_ratio * inverse_scale
    d_scale = d_hazard_ratio_d_scale * inverse_hazard_ratio - 2.0 * drop * inverse_scale
    return (value, d_loc, d_scale)


@triton.jit
def _delayed_nll_gradient_long(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    z_offset = y - loc
    z = divide(z_offset, scale)
    _, cumulative_hazard_z, hazard_z, _ = tail_4(z, full_like(span, 0.0))
    a_offset = start - loc
    a = divide(a_offset, scale)
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(span, 0.0))
    value = cumulative_hazard_z - cumulative_hazard_a
    inverse_scale = divide(1.0, scale)
    d_loc = (hazard_a - hazard_z) * inverse_scale
    d_scale = (a * hazard_a - hazard_z * z) * inverse_scale
    return (value, d_loc, d_scale)


@triton.jit
def delayed_nll_hessian(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`delayed_nll` and its derivatives.

    Returns value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale.
    """
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (y == y)
        & (start >= float("-inf"))
        & (scale > 0.0)
        & (start < float("inf"))
        & (y < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start) & (y > float("-inf"))))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    a = divide(a_offset, scale)
    early = a < -39.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = divide(time_at_risk, scale)
    half = 0.5 * width
    mid = a + half
    brief = (tl.abs(mid) + half) * width <= 2.0
    (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale) = by_regime(
        (time_at_risk, y, censoring, start, loc, scale),
        (
            (passed, _delayed_nll_hessian_passed),
            (early, _delayed_nll_hessian_early),
            (exact_in_tail, _delayed_nll_hessian_exact_in_tail),
            (exact, _delayed_nll_hessian_exact),
            (brief, _delayed_nll_hessian_brief),
            (in_tail, _delayed_nll_hessian_in_tail),
            (None, _delayed_nll_hessian_long),
        ),
        6,
    )
    return nan_unless(valid, (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale))


@triton.jit
def _delayed_nll_hessian_passed(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(span, 0.0)
    d_loc = full_like(span, 0.0)
    d_scale = full_like(span, 0.0)
    d2_loc_loc = full_like(span, 0.0)
    d2_loc_scale = full_like(span, 0.0)
    d2_scale_scale = full_like(span, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _delayed_nll_hessian_early(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    (
        nll_value,
        _,
        d_nll_d_loc,
        d_nll_d_scale,
        _,
        _,
        _,
        d2_nll_d_loc_d_loc,
        d2_nll_d_loc_d_scale,
        d2_nll_d_scale_d_scale,
    ) = nll_hessian(y, censoring, loc, scale)
    return (
        nll_value,
        d_nll_d_loc,
        d_nll_d_scale,
        d2_nll_d_loc_d_loc,
        d2_nll_d_loc_d_scale,
        d2_nll_d_scale_d_scale,
    )


@triton.jit
def _delayed_nll_hessian_exact_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(a_offset, scale)
    width = divide(span, scale)
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    log_scale = log(scale)
    _, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, full_like(span, 0.0))
    value = drop + log_scale - log(hazard_a)
    inverse_scale = divide(1.0, scale)
    d_loc = (excess1_a - width) * inverse_scale
    d_scale = (a * excess1_a + 1.0 - 2.0 * drop) * inverse_scale
    d2_loc_loc = (excess2_a - excess1_a) * excess1_a * inverse_scale * inverse_scale
    d2_loc_scale = (
        (2.0 * width + ((excess2_a - excess1_a) * a - 1.0) * excess1_a)
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (6.0 * drop + ((excess2_a - excess1_a) * a - 2.0) * a * excess1_a - 1.0)
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _delayed_nll_hessian_exact(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    z_offset = y - loc
    z = divide(z_offset, scale)
    log_sqrt_2pi = full_like(span, 0.9189385332046728)
    log_scale = log(scale)
    a_offset = start - loc
    a = divide(a_offset, scale)
    _, cumulative_hazard_a, hazard_a, excess1_a, _, _ = tail_6(a, full_like(span, 0.0))
    value = 0.5 * z * z + log_sqrt_2pi + log_scale - cumulative_hazard_a
    inverse_scale = divide(1.0, scale)
    d_loc = (hazard_a - z) * inverse_scale
    d_scale = (a * hazard_a + 1.0 - z * z) * inverse_scale
    d2_loc_loc = (1.0 - excess1_a * hazard_a) * inverse_scale * inverse_scale
    d2_loc_scale = (2.0 * z + (-a * excess1_a - 1.0) * hazard_a) * inverse_scale * inverse_scale
    d2_scale_scale = (
        (3.0 * z * z + (-a * excess1_a - 2.0) * a * hazard_a - 1.0) * inverse_scale * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _delayed_nll_hessian_brief(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    width = divide(span, scale)
    half = 0.5 * width
    a_offset = start - loc
    a = divide(a_offset, scale)
    mid = a + half
    density_ratio = exp((0.5 * half + mid) * half)
    z_offset = y - loc
    z = divide(z_offset, scale)
    _, _, hazard_z, excess1_z, excess2_z, _ = tail_6(z, full_like(span, 0.0))
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    odds = density_ratio * hazard_z * moment0_mid * width
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    inverse_scale = divide(1.0, scale)
    d_odds_d_loc = (
        (-excess1_z - half) * odds + density_ratio * half * hazard_z * moment1_mid * width
    ) * inverse_scale
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_density_ratio_d_scale = (-half - 2.0 * mid) * density_ratio * half * inverse_scale
    d_odds_d_scale = (
        (-excess1_z * z - 1.0) * odds
        + (half * moment2_mid + 2.0 * mid * moment1_mid) * density_ratio * half * hazard_z * width
    ) * inverse_scale + d_density_ratio_d_scale * hazard_z * moment0_mid * width
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    d2_odds_d_loc_d_loc = (
        (
            ((excess1_z - excess2_z) * odds - density_ratio * half * hazard_z * moment1_mid * width)
            * excess1_z
            + half * half * (moment2_mid - moment1_mid) * density_ratio * hazard_z * width
        )
        * inverse_scale
        + (-excess1_z - half) * d_odds_d_loc
    ) * inverse_scale
    d2_loc_loc = (
        d2_odds_d_loc_d_loc - d_odds_d_loc * d_odds_d_loc * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_odds_d_loc_d_scale = (
        (
            (
                2.0 * odds
                + (
                    (-excess1_z * z - 3.0) * moment1_mid
                    + (half * moment3_mid + 2.0 * mid * moment2_mid) * half
                )
                * density_ratio
                * hazard_z
                * width
            )
            * half
            + ((excess1_z - excess2_z) * z + 1.0) * excess1_z * odds
        )
        * inverse_scale
        + (-excess1_z - half) * d_odds_d_scale
        + d_density_ratio_d_scale * half * hazard_z * moment1_mid * width
    ) * inverse_scale
    d2_loc_scale = (
        d2_odds_d_loc_d_scale - d_odds_d_loc * d_odds_d_scale * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_density_ratio_d_scale_d_scale = (
        (
            (-half - 2.0 * mid) * d_density_ratio_d_scale
            + (3.0 * half + 6.0 * mid) * density_ratio * inverse_scale
        )
        * half
        * inverse_scale
    )
    d2_odds_d_scale_d_scale = (
        (
            (((excess1_z - excess2_z) * z + 2.0) * excess1_z * z + 1.0) * odds
            + (
                (
                    (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                    + (4.0 * mid * mid - excess1_z * z - 4.0) * moment2_mid
                )
                * half
                + (-2.0 * excess1_z * z - 8.0) * mid * moment1_mid
            )
            * density_ratio
            * half
            * hazard_z
            * width
        )
        * inverse_scale
        + (-excess1_z * z - 1.0) * d_odds_d_scale
        + (
            (-excess1_z * z - 1.0) * moment0_mid
            + (2.0 * half * moment2_mid + 4.0 * mid * moment1_mid) * half
        )
        * d_density_ratio_d_scale
        * hazard_z
        * width
    ) * inverse_scale + d2_density_ratio_d_scale_d_scale * hazard_z * moment0_mid * width
    d2_scale_scale = (
        d2_odds_d_scale_d_scale - d_odds_d_scale * d_odds_d_scale * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _delayed_nll_hessian_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    a = divide(a_offset, scale)
    width = divide(span, scale)
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    _, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, full_like(span, 0.0))
    z_offset = y - loc
    z = divide(z_offset, scale)
    _, _, hazard_z, excess1_z, excess2_z, _ = tail_6(z, full_like(span, 0.0))
    hazard_ratio = divide(hazard_z, hazard_a)
    value = drop + log(hazard_ratio)
    inverse_hazard_ratio = divide(1.0, hazard_ratio)
    inverse_scale = divide(1.0, scale)
    d_hazard_ratio_d_loc = (excess1_a - excess1_z) * hazard_ratio * inverse_scale
    d_loc = d_hazard_ratio_d_loc * inverse_hazard_ratio - width * inverse_scale
    d_hazard_ratio_d_scale = (a * excess1_a - excess1_z * z) * hazard_ratio * inverse_scale
    d_scale = d_hazard_ratio_d_scale * inverse_hazard_ratio - 2.0 * drop * inverse_scale
    d2_hazard_ratio_d_loc_d_loc = (
        (excess1_a - excess1_z) * d_hazard_ratio_d_loc
        + ((excess2_a - excess1_a) * excess1_a + (excess1_z - excess2_z) * excess1_z)
        * hazard_ratio
        * inverse_scale
    ) * inverse_scale
    d2_loc_loc = (
        d2_hazard_ratio_d_loc_d_loc
        - d_hazard_ratio_d_loc * d_hazard_ratio_d_loc * inverse_hazard_ratio
    ) * inverse_hazard_ratio
    d2_hazard_ratio_d_loc_d_scale = (
        (excess1_a - excess1_z) * d_hazard_ratio_d_scale
        + (
            ((excess1_z - excess2_z) * z + 1.0) * excess1_z
            + ((excess2_a - excess1_a) * a - 1.0) * excess1_a
        )
        * hazard_ratio
        * inverse_scale
    ) * inverse_scale
    d2_loc_scale = (
        d2_hazard_ratio_d_loc_d_scale
        - d_hazard_ratio_d_loc * d_hazard_ratio_d_scale * inverse_hazard_ratio
    ) * inverse_hazard_ratio + 2.0 * width * inverse_scale * inverse_scale
    d2_hazard_ratio_d_scale_d_scale = (
        (a * excess1_a - excess1_z * z) * d_hazard_ratio_d_scale
        + (
            ((excess2_a - excess1_a) * a - 2.0) * a * excess1_a
            + ((excess1_z - excess2_z) * z + 2.0) * excess1_z * z
        )
        * hazard_ratio
        * inverse_scale
    ) * inverse_scale
    d2_scale_scale = (
        d2_hazard_ratio_d_scale_d_scale
        - d_hazard_ratio_d_scale * d_hazard_ratio_d_scale * inverse_hazard_ratio
    ) * inverse_hazard_ratio + 6.0 * drop * inverse_scale * inverse_scale
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _delayed_nll_hessian_long(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    z_offset = y - loc
    z = divide(z_offset, scale)
    _, cumulative_hazard_z, hazard_z, excess1_z, _, _ = tail_6(z, full_like(span, 0.0))
    a_offset = start - loc
    a = divide(a_offset, scale)
    _, cumulative_hazard_a, hazard_a, excess1_a, _, _ = tail_6(a, full_like(span, 0.0))
    value = cumulative_hazard_z - cumulative_hazard_a
    inverse_scale = divide(1.0, scale)
    d_loc = (hazard_a - hazard_z) * inverse_scale
    d_scale = (a * hazard_a - hazard_z * z) * inverse_scale
    d2_loc_loc = (excess1_z * hazard_z - excess1_a * hazard_a) * inverse_scale * inverse_scale
    d2_loc_scale = (
        ((excess1_z * z + 1.0) * hazard_z + (-a * excess1_a - 1.0) * hazard_a)
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        ((-a * excess1_a - 2.0) * a * hazard_a + (excess1_z * z + 2.0) * hazard_z * z)
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def inside_nll_variance(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tl.tensor:
    """`inside_nll` with the scale given by `variance`."""
    (value,) = by_regime(
        (start, lower, upper, end, loc, variance), ((None, _inside_nll_variance_any),), 1
    )
    return value


@triton.jit
def _inside_nll_variance_any(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The chain rule loses nothing here."""
    scale = sqrt(variance)
    inside_nll_value = inside_nll(start, lower, upper, end, loc, scale)
    return (inside_nll_value,)


@triton.jit
def inside_nll_variance_gradient(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`inside_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance.
    """
    (value, d_loc, d_variance) = by_regime(
        (start, lower, upper, end, loc, variance), ((None, _inside_nll_variance_gradient_any),), 3
    )
    return value, d_loc, d_variance


@triton.jit
def _inside_nll_variance_gradient_any(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    scale = sqrt(variance)
    inside_nll_value, d_inside_nll_d_loc, d_inside_nll_d_scale = inside_nll_gradient(
        start, lower, upper, end, loc, scale
    )
    inverse_variance = divide(1.0, variance)
    d_variance = 0.5 * d_inside_nll_d_scale * scale * inverse_variance
    return (inside_nll_value, d_inside_nll_d_loc, d_variance)


@triton.jit
def inside_nll_variance_hessian(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`inside_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance.
    """
    (value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance) = by_regime(
        (start, lower, upper, end, loc, variance), ((None, _inside_nll_variance_hessian_any),), 6
    )
    return value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance


@triton.jit
def _inside_nll_variance_hessian_any(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    scale = sqrt(variance)
    (
        inside_nll_value,
        d_inside_nll_d_loc,
        d_inside_nll_d_scale,
        d2_inside_nll_d_loc_d_loc,
        d2_inside_nll_d_loc_d_scale,
        d2_inside_nll_d_scale_d_scale,
    ) = inside_nll_hessian(start, lower, upper, end, loc, scale)
    inverse_variance = divide(1.0, variance)
    d_variance = 0.5 * d_inside_nll_d_scale * scale * inverse_variance
    d2_loc_variance = 0.5 * d2_inside_nll_d_loc_d_scale * scale * inverse_variance
    d2_variance_variance = (
        (0.25 * d2_inside_nll_d_scale_d_scale * scale - 0.25 * d_inside_nll_d_scale)
        * scale
        * inverse_variance
        * inverse_variance
    )
    return (
        inside_nll_value,
        d_inside_nll_d_loc,
        d_variance,
        d2_inside_nll_d_loc_d_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


@triton.jit
def delayed_nll_variance(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, variance: tl.tensor
) -> tl.tensor:
    """`delayed_nll` with the scale given by `variance`."""
    (value,) = by_regime(
        (y, censoring, start, loc, variance), ((None, _delayed_nll_variance_any),), 1
    )
    return value


@triton.jit
def _delayed_nll_variance_any(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, variance: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The chain rule loses nothing here."""
    scale = sqrt(variance)
    delayed_nll_value = delayed_nll(y, censoring, start, loc, scale)
    return (delayed_nll_value,)


@triton.jit
def delayed_nll_variance_gradient(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, variance: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`delayed_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance.
    """
    (value, d_loc, d_variance) = by_regime(
        (y, censoring, start, loc, variance), ((None, _delayed_nll_variance_gradient_any),), 3
    )
    return value, d_loc, d_variance


@triton.jit
def _delayed_nll_variance_gradient_any(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, variance: tl.tensor
) -> tuple[tl.tensor, ...]:
    scale = sqrt(variance)
    delayed_nll_value, d_delayed_nll_d_loc, d_delayed_nll_d_scale = delayed_nll_gradient(
        y, censoring, start, loc, scale
    )
    inverse_variance = divide(1.0, variance)
    d_variance = 0.5 * d_delayed_nll_d_scale * scale * inverse_variance
    return (delayed_nll_value, d_delayed_nll_d_loc, d_variance)


@triton.jit
def delayed_nll_variance_hessian(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, variance: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`delayed_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance.
    """
    (value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance) = by_regime(
        (y, censoring, start, loc, variance), ((None, _delayed_nll_variance_hessian_any),), 6
    )
    return value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance


@triton.jit
def _delayed_nll_variance_hessian_any(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, variance: tl.tensor
) -> tuple[tl.tensor, ...]:
    scale = sqrt(variance)
    (
        delayed_nll_value,
        d_delayed_nll_d_loc,
        d_delayed_nll_d_scale,
        d2_delayed_nll_d_loc_d_loc,
        d2_delayed_nll_d_loc_d_scale,
        d2_delayed_nll_d_scale_d_scale,
    ) = delayed_nll_hessian(y, censoring, start, loc, scale)
    inverse_variance = divide(1.0, variance)
    d_variance = 0.5 * d_delayed_nll_d_scale * scale * inverse_variance
    d2_loc_variance = 0.5 * d2_delayed_nll_d_loc_d_scale * scale * inverse_variance
    d2_variance_variance = (
        (0.25 * d2_delayed_nll_d_scale_d_scale * scale - 0.25 * d_delayed_nll_d_scale)
        * scale
        * inverse_variance
        * inverse_variance
    )
    return (
        delayed_nll_value,
        d_delayed_nll_d_loc,
        d_variance,
        d2_delayed_nll_d_loc_d_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


@triton.jit
def truncated_nll_variance(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tl.tensor:
    """`inside_nll_variance` for bounds, or for the coded report in a row whose bounds are both
    NaN.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf")))
    )
    (value,) = by_regime(
        (y, censoring, lower, upper, start, end, loc, variance),
        ((None, _truncated_nll_variance_any),),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _truncated_nll_variance_any(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The row is the part of it inside the window."""
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    inside_nll_variance_value = inside_nll_variance(start, first, last, end, loc, variance)
    return (inside_nll_variance_value,)


@triton.jit
def truncated_nll_variance_gradient(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`truncated_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf")))
    )
    (value, d_loc, d_variance) = by_regime(
        (y, censoring, lower, upper, start, end, loc, variance),
        ((None, _truncated_nll_variance_gradient_any),),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_variance))


@triton.jit
def _truncated_nll_variance_gradient_any(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    inside_nll_variance_value, d_inside_nll_variance_d_loc, d_inside_nll_variance_d_variance = (
        inside_nll_variance_gradient(start, first, last, end, loc, variance)
    )
    return (
        inside_nll_variance_value,
        d_inside_nll_variance_d_loc,
        d_inside_nll_variance_d_variance,
    )


@triton.jit
def truncated_nll_variance_hessian(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`truncated_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf")))
    )
    (value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance) = by_regime(
        (y, censoring, lower, upper, start, end, loc, variance),
        ((None, _truncated_nll_variance_hessian_any),),
        6,
    )
    return nan_unless(
        valid, (value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance)
    )


@triton.jit
def _truncated_nll_variance_hessian_any(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    (
        inside_nll_variance_value,
        d_inside_nll_variance_d_loc,
        d_inside_nll_variance_d_variance,
        d2_inside_nll_variance_d_loc_d_loc,
        d2_inside_nll_variance_d_loc_d_variance,
        d2_inside_nll_variance_d_variance_d_variance,
    ) = inside_nll_variance_hessian(start, first, last, end, loc, variance)
    return (
        inside_nll_variance_value,
        d_inside_nll_variance_d_loc,
        d_inside_nll_variance_d_variance,
        d2_inside_nll_variance_d_loc_d_loc,
        d2_inside_nll_variance_d_loc_d_variance,
        d2_inside_nll_variance_d_variance_d_variance,
    )


@triton.jit
def drop_log_spread(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, log_spread: tl.tensor, power: tl.tensor
) -> tl.tensor:
    """How much the log density falls over `span`, from z in the direction `side`."""
    empty = span == 0.0
    (value,) = by_regime(
        (z, side, span, log_spread, power),
        ((empty, _drop_log_spread_empty), (None, _drop_log_spread_any)),
        1,
    )
    return value


@triton.jit
def _drop_log_spread_empty(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, log_spread: tl.tensor, power: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The density may overflow."""
    value = full_like(z, 0.0)
    return (value,)


@triton.jit
def _drop_log_spread_any(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, log_spread: tl.tensor, power: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Nothing cancels."""
    depth = side * z
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    return (drop,)


@triton.jit
def drop_log_spread_gradient(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, log_spread: tl.tensor, power: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`drop_log_spread` and its derivatives.

    Returns value, d_z, d_log_spread.
    """
    empty = span == 0.0
    (value, d_z, d_log_spread) = by_regime(
        (z, side, span, log_spread, power),
        ((empty, _drop_log_spread_gradient_empty), (None, _drop_log_spread_gradient_any)),
        3,
    )
    return value, d_z, d_log_spread


@triton.jit
def _drop_log_spread_gradient_empty(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, log_spread: tl.tensor, power: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_log_spread = full_like(z, 0.0)
    return (value, d_z, d_log_spread)


@triton.jit
def _drop_log_spread_gradient_any(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, log_spread: tl.tensor, power: tl.tensor
) -> tuple[tl.tensor, ...]:
    depth = side * z
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    d_z = side * width
    d_log_spread = (-drop - half * width) * power
    return (drop, d_z, d_log_spread)


@triton.jit
def drop_log_spread_hessian(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, log_spread: tl.tensor, power: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`drop_log_spread` and its derivatives.

    Returns value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread.
    """
    empty = span == 0.0
    (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread) = by_regime(
        (z, side, span, log_spread, power),
        ((empty, _drop_log_spread_hessian_empty), (None, _drop_log_spread_hessian_any)),
        6,
    )
    return value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread


@triton.jit
def _drop_log_spread_hessian_empty(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, log_spread: tl.tensor, power: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_log_spread = full_like(z, 0.0)
    d2_z_z = full_like(z, 0.0)
    d2_z_log_spread = full_like(z, 0.0)
    d2_log_spread_log_spread = full_like(z, 0.0)
    return (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


@triton.jit
def _drop_log_spread_hessian_any(
    z: tl.tensor, side: tl.tensor, span: tl.tensor, log_spread: tl.tensor, power: tl.tensor
) -> tuple[tl.tensor, ...]:
    depth = side * z
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    d_z = side * width
    d_log_spread = (-drop - half * width) * power
    d2_z_z = full_like(z, 0.0)
    d2_z_log_spread = -power * side * width
    d_drop_d_log_spread = (-drop - half * width) * power
    d2_log_spread_log_spread = (2.0 * power * half * width - d_drop_d_log_spread) * power
    return (drop, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


@triton.jit
def log_length_log_spread(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tl.tensor:
    """The logarithm of that stretch's mass over the density at z, in multiples of `unit`."""
    empty = span == 0.0
    depth = side * z
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    end = depth + width
    narrow = (span == unit) & (end * width <= 2.0)
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    open = drop > 746.0
    (value,) = by_regime(
        (z, side, span, unit, log_spread, power),
        (
            (empty, _log_length_log_spread_empty),
            (narrow, _log_length_log_spread_narrow),
            (open, _log_length_log_spread_open),
            (None, _log_length_log_spread_wide),
        ),
        1,
    )
    return value


@triton.jit
def _log_length_log_spread_empty(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The density may overflow."""
    value = full_like(z, 0.0)
    return (value,)


@triton.jit
def _log_length_log_spread_narrow(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The scale drops out, and leaves nothing in a derivative to cancel."""
    depth = side * z
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    mid = depth + half
    moment0_mid = window_moments_1(mid, half)
    value = log(moment0_mid) - (0.5 * half + depth) * half
    return (value,)


@triton.jit
def _log_length_log_spread_open(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """Mills' ratio."""
    log_scale = log_spread * power
    log_unit = log(unit)
    depth = side * z
    _, _, hazard_depth, _ = tail_4(depth, full_like(z, 0.0))
    value = log_scale - log_unit - log(hazard_depth)
    return (value,)


@triton.jit
def _log_length_log_spread_wide(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The same, less the share beyond the far end."""
    log_scale = log_spread * power
    depth = side * z
    precision = exp(-log_scale)
    width = span * precision
    end = depth + width
    _, _, hazard_end, _ = tail_4(end, full_like(z, 0.0))
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    decay = exp(-drop)
    _, _, hazard_depth, _ = tail_4(depth, full_like(z, 0.0))
    far_share = divide(decay * hazard_depth, hazard_end)
    log_unit = log(unit)
    value = log_scale + log1p(-far_share) - log_unit - log(hazard_depth)
    return (value,)


@triton.jit
def log_length_log_spread_gradient(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`log_length_log_spread` and its derivatives.

    Returns value, d_z, d_log_spread.
    """
    empty = span == 0.0
    depth = side * z
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    end = depth + width
    narrow = (span == unit) & (end * width <= 2.0)
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    open = drop > 746.0
    (value, d_z, d_log_spread) = by_regime(
        (z, side, span, unit, log_spread, power),
        (
            (empty, _log_length_log_spread_gradient_empty),
            (narrow, _log_length_log_spread_gradient_narrow),
            (open, _log_length_log_spread_gradient_open),
            (None, _log_length_log_spread_gradient_wide),
        ),
        3,
    )
    return value, d_z, d_log_spread


@triton.jit
def _log_length_log_spread_gradient_empty(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_log_spread = full_like(z, 0.0)
    return (value, d_z, d_log_spread)


@triton.jit
def _log_length_log_spread_gradient_narrow(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    depth = side * z
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    mid = depth + half
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    value = log(moment0_mid) - (0.5 * half + depth) * half
    inverse_moment0_mid = divide(1.0, moment0_mid)
    d_z = (-moment1_mid * inverse_moment0_mid - 1.0) * side * half
    d_log_spread = (
        (
            ((moment1_mid + moment2_mid) * half + mid * moment1_mid) * inverse_moment0_mid
            + depth
            + half
        )
        * power
        * half
    )
    return (value, d_z, d_log_spread)


@triton.jit
def _log_length_log_spread_gradient_open(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    log_unit = log(unit)
    depth = side * z
    _, _, hazard_depth, excess1_depth = tail_4(depth, full_like(z, 0.0))
    value = log_scale - log_unit - log(hazard_depth)
    d_z = -side * excess1_depth
    return (value, d_z, power)


@triton.jit
def _log_length_log_spread_gradient_wide(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    depth = side * z
    precision = exp(-log_scale)
    width = span * precision
    end = depth + width
    _, _, hazard_end, excess1_end = tail_4(end, full_like(z, 0.0))
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    decay = exp(-drop)
    _, _, hazard_depth, excess1_depth = tail_4(depth, full_like(z, 0.0))
    far_share = divide(decay * hazard_depth, hazard_end)
    log_unit = log(unit)
    value = log_scale + log1p(-far_share) - log_unit - log(hazard_depth)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = divide(1.0, one_minus_far_share)
    d_far_share_d_z = (excess1_depth - excess1_end - width) * side * far_share
    d_z = -d_far_share_d_z * inverse_one_minus_far_share - side * excess1_depth
    d_drop_d_log_spread = (-drop - half * width) * power
    d_far_share_d_log_spread = (power * excess1_end * width - d_drop_d_log_spread) * far_share
    d_log_spread = power - d_far_share_d_log_spread * inverse_one_minus_far_share
    return (value, d_z, d_log_spread)


@triton.jit
def log_length_log_spread_hessian(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`log_length_log_spread` and its derivatives.

    Returns value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread.
    """
    empty = span == 0.0
    depth = side * z
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    end = depth + width
    narrow = (span == unit) & (end * width <= 2.0)
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    open = drop > 746.0
    (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread) = by_regime(
        (z, side, span, unit, log_spread, power),
        (
            (empty, _log_length_log_spread_hessian_empty),
            (narrow, _log_length_log_spread_hessian_narrow),
            (open, _log_length_log_spread_hessian_open),
            (None, _log_length_log_spread_hessian_wide),
        ),
        6,
    )
    return value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread


@triton.jit
def _log_length_log_spread_hessian_empty(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_log_spread = full_like(z, 0.0)
    d2_z_z = full_like(z, 0.0)
    d2_z_log_spread = full_like(z, 0.0)
    d2_log_spread_log_spread = full_like(z, 0.0)
    return (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


@triton.jit
def _log_length_log_spread_hessian_narrow(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    depth = side * z
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    mid = depth + half
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    value = log(moment0_mid) - (0.5 * half + depth) * half
    inverse_moment0_mid = divide(1.0, moment0_mid)
    d_z = (-moment1_mid * inverse_moment0_mid - 1.0) * side * half
    d_log_spread = (
        (
            ((moment1_mid + moment2_mid) * half + mid * moment1_mid) * inverse_moment0_mid
            + depth
            + half
        )
        * power
        * half
    )
    d2_z_z = (
        side
        * side
        * half
        * half
        * (moment2_mid - moment1_mid * moment1_mid * inverse_moment0_mid)
        * inverse_moment0_mid
    )
    d2_z_log_spread = (
        (
            (
                (
                    (moment1_mid * moment1_mid * inverse_moment0_mid - moment2_mid) * mid
                    + (
                        moment1_mid * moment1_mid * inverse_moment0_mid
                        + (moment1_mid * inverse_moment0_mid - 1.0) * moment2_mid
                        - moment3_mid
                    )
                    * half
                )
                * half
                + moment1_mid
            )
            * inverse_moment0_mid
            + 1.0
        )
        * power
        * side
        * half
    )
    d2_log_spread_log_spread = (
        power
        * power
        * (
            (
                (
                    (-mid * mid * moment1_mid * inverse_moment0_mid - 3.0) * moment1_mid
                    + (mid * mid - 2.0) * moment2_mid
                    + (
                        (
                            2.0 * moment3_mid
                            + (2.0 - 2.0 * moment1_mid * inverse_moment0_mid) * moment2_mid
                            - 2.0 * moment1_mid * moment1_mid * inverse_moment0_mid
                        )
                        * mid
                        + (
                            2.0 * moment3_mid
                            + (
                                (-moment1_mid - 2.0 * moment2_mid) * moment1_mid
                                - moment2_mid * moment2_mid
                            )
                            * inverse_moment0_mid
                            + moment2_mid
                            + moment4_mid
                        )
                        * half
                    )
                    * half
                )
                * inverse_moment0_mid
                - 2.0
            )
            * half
            - depth
            - mid * moment1_mid * inverse_moment0_mid
        )
        * half
    )
    return (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


@triton.jit
def _log_length_log_spread_hessian_open(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    log_unit = log(unit)
    depth = side * z
    _, _, hazard_depth, excess1_depth, excess2_depth, _ = tail_6(depth, full_like(z, 0.0))
    value = log_scale - log_unit - log(hazard_depth)
    d_z = -side * excess1_depth
    d2_z_z = side * side * (excess2_depth - excess1_depth) * excess1_depth
    d2_z_log_spread = full_like(z, 0.0)
    d2_log_spread_log_spread = full_like(z, 0.0)
    return (value, d_z, power, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


@triton.jit
def _log_length_log_spread_hessian_wide(
    z: tl.tensor,
    side: tl.tensor,
    span: tl.tensor,
    unit: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    depth = side * z
    precision = exp(-log_scale)
    width = span * precision
    end = depth + width
    _, _, hazard_end, excess1_end, excess2_end, _ = tail_6(end, full_like(z, 0.0))
    half = 0.5 * width
    mid = depth + half
    drop = mid * width
    decay = exp(-drop)
    _, _, hazard_depth, excess1_depth, excess2_depth, _ = tail_6(depth, full_like(z, 0.0))
    far_share = divide(decay * hazard_depth, hazard_end)
    log_unit = log(unit)
    value = log_scale + log1p(-far_share) - log_unit - log(hazard_depth)
    one_minus_far_share = 1.0 - far_share
    inverse_one_minus_far_share = divide(1.0, one_minus_far_share)
    d_far_share_d_z = (excess1_depth - excess1_end - width) * side * far_share
    d_z = -d_far_share_d_z * inverse_one_minus_far_share - side * excess1_depth
    d_drop_d_log_spread = (-drop - half * width) * power
    d_far_share_d_log_spread = (power * excess1_end * width - d_drop_d_log_spread) * far_share
    d_log_spread = power - d_far_share_d_log_spread * inverse_one_minus_far_share
    d2_far_share_d_z_d_z = (
        (excess1_depth - excess1_end - width) * d_far_share_d_z
        + (
            (excess2_end - excess1_end) * excess1_end
            + (excess1_depth - excess2_depth) * excess1_depth
        )
        * side
        * far_share
    ) * side
    d2_z_z = (
        -d2_far_share_d_z_d_z - d_far_share_d_z * d_far_share_d_z * inverse_one_minus_far_share
    ) * inverse_one_minus_far_share + side * side * (excess2_depth - excess1_depth) * excess1_depth
    d2_far_share_d_z_d_log_spread = (
        (
            ((excess1_end - excess2_end) * excess1_end + 1.0) * power * far_share
            - d_far_share_d_log_spread
        )
        * width
        + (excess1_depth - excess1_end) * d_far_share_d_log_spread
    ) * side
    d2_z_log_spread = (
        -d2_far_share_d_z_d_log_spread
        - d_far_share_d_log_spread * d_far_share_d_z * inverse_one_minus_far_share
    ) * inverse_one_minus_far_share
    d2_drop_d_log_spread_d_log_spread = (2.0 * power * half * width - d_drop_d_log_spread) * power
    d2_far_share_d_log_spread_d_log_spread = (
        power * power * ((excess2_end - excess1_end) * width - 1.0) * excess1_end * width
        - d2_drop_d_log_spread_d_log_spread
    ) * far_share + (power * excess1_end * width - d_drop_d_log_spread) * d_far_share_d_log_spread
    d2_log_spread_log_spread = (
        -d2_far_share_d_log_spread_d_log_spread
        - d_far_share_d_log_spread * d_far_share_d_log_spread * inverse_one_minus_far_share
    ) * inverse_one_minus_far_share
    return (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


@triton.jit
def inside_nll_log_spread(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tl.tensor:
    """−log P(lower < value < upper | start < value < end), or an exact row's equivalent."""
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (lower <= upper)
        & (start <= lower)
        & (upper <= end)
        & (start < end)
    )
    is_cut_above = upper < end
    above_span = end - upper
    above = tl.where(is_cut_above, above_span, 0.0)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    upper_offset = upper - loc
    z_upper = precision * upper_offset
    log_sqrt_2pi = full_like(start, 0.9189385332046728)
    above_counts = (above > 0.0) & (0.5 * z_upper * z_upper + log_sqrt_2pi < 746.0)
    above_edge = tl.where(above_counts, upper, loc)
    above_kept = tl.where(above_counts, above, 0.0)
    size_now = exp(log_scale)
    above_kept_unit = tl.where(above_kept < size_now, above_kept, size_now)
    is_cut_below = start < lower
    below_span = lower - start
    below = tl.where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = lower_offset * precision
    below_counts = (below > 0.0) & (0.5 * z_lower * z_lower + log_sqrt_2pi < 746.0)
    below_edge = tl.where(below_counts, lower, loc)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < size_now, below_kept, size_now)
    start_offset = start - loc
    z_start = precision * start_offset
    end_offset = end - loc
    z_end = end_offset * precision
    upward = (z_start >= full_like(start, -0.5)) | (
        (z_lower >= full_like(start, -0.5)) & (z_end > full_like(start, 0.5))
    )
    near = tl.where(upward, lower, upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = tl.where(~exact, row_span, 0.0)
    row_unit = tl.where(row < size_now, row, size_now)
    row_measure = tl.where(exact, 1.0, row_unit)
    first = tl.where(upward, start, end)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < size_now, total, size_now)
    first_offset = first - loc
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    drop_log_spread_value = drop_log_spread(z_second, side, row, log_spread, power)
    back_counts = (back > 0.0) & (drop_log_spread_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < size_now, back_kept, size_now)
    front_unit = tl.where(front < size_now, front, size_now)
    holds_mode = (z_end > full_like(start, 0.5)) & (z_start < full_like(start, -0.5))
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * size_now)
    drop_log_spread_value_2 = drop_log_spread(z_first, side, front, log_spread, power)
    part_of_flank = (
        exact
        | (front > row)
        | (drop_log_spread_value_2 > 1.0)
        | ((back > row) & (drop_log_spread_value < full_like(start, 0.5)))
    )
    all_of_flank = ~back_counts & (front == 0.0)
    (value,) = by_regime(
        (
            above_edge,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            side,
            row,
            row_measure,
            first,
            front,
            window_unit,
            total,
            row_kept,
            back_kept,
            back_kept_unit,
            front_unit,
            start,
            lower,
            upper,
            end,
            loc,
            log_spread,
            power,
        ),
        (
            (most_of_bulk, _inside_nll_log_spread_most_of_bulk),
            (holds_mode, _inside_nll_log_spread_part_of_bulk),
            (part_of_flank, _inside_nll_log_spread_part_of_flank),
            (all_of_flank, _inside_nll_log_spread_all_of_flank),
            (None, _inside_nll_log_spread_most_of_flank),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _inside_nll_log_spread_most_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of missing the row, which may be tiny."""
    interval_nll_log_spread_value = interval_nll_log_spread(lower, upper, loc, log_spread, power)
    above_edge_offset = above_edge - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_above_edge = above_edge_offset * precision
    log_length_log_spread_value = log_length_log_spread(
        z_above_edge, full_like(above_edge, 1.0), above_kept, above_kept_unit, log_spread, power
    )
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    above_log_factor = (
        interval_nll_log_spread_value
        + log_length_log_spread_value
        - log_sqrt_2pi
        - 0.5 * z_above_edge * z_above_edge
    )
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit * precision
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = below_edge_offset * precision
    log_length_log_spread_value_2 = log_length_log_spread(
        z_below_edge, full_like(above_edge, -1.0), below_kept, below_kept_unit, log_spread, power
    )
    below_log_factor = (
        interval_nll_log_spread_value
        + log_length_log_spread_value_2
        - log_sqrt_2pi
        - 0.5 * z_below_edge * z_below_edge
    )
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit * precision
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    return (value,)


@triton.jit
def _inside_nll_log_spread_part_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The row leaves out too much for the two terms to cancel."""
    near_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_near = near_offset * precision
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    interval_nll_log_spread_value = interval_nll_log_spread(start, end, loc, log_spread, power)
    log_length_log_spread_value = log_length_log_spread(
        z_near, side, row, row_measure, log_spread, power
    )
    value = (
        0.5 * z_near * z_near
        + log_scale
        + log_sqrt_2pi
        - interval_nll_log_spread_value
        - log_length_log_spread_value
        - log(row_measure)
    )
    return (value,)


@triton.jit
def _inside_nll_log_spread_part_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The fall in density up to the row, and the ratio of two lengths."""
    first_offset = first - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_first = first_offset * precision
    drop_log_spread_value = drop_log_spread(z_first, side, front, log_spread, power)
    log_ratio_window_unit = log_ratio(window_unit, row_measure)
    log_length_log_spread_value = log_length_log_spread(
        z_first, side, window, window_unit, log_spread, power
    )
    z_second = side * front * precision + z_first
    log_length_log_spread_value_2 = log_length_log_spread(
        z_second, side, row, row_measure, log_spread, power
    )
    window_over_row = log_length_log_spread_value - log_length_log_spread_value_2
    value = drop_log_spread_value + log_ratio_window_unit + window_over_row
    return (value,)


@triton.jit
def _inside_nll_log_spread_all_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """What the row leaves out underflows."""
    value = full_like(above_edge, 0.0)
    return (value,)


@triton.jit
def _inside_nll_log_spread_most_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of missing the row, which may be tiny."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    first_offset = first - loc
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    z_third = side * row_kept * precision + z_second
    log_length_log_spread_value = log_length_log_spread(
        z_third, side, back_kept, back_kept_unit, log_spread, power
    )
    log_length_log_spread_value_2 = log_length_log_spread(
        z_second, side, row, row_measure, log_spread, power
    )
    back_kept_over_row = log_length_log_spread_value - log_length_log_spread_value_2
    drop_log_spread_value = drop_log_spread(z_second, side, row_kept, log_spread, power)
    back_kept_log_factor = back_kept_over_row - drop_log_spread_value
    back_kept_factor = exp(back_kept_log_factor)
    back_kept_units = divide(back_kept_unit, row_measure)
    back_kept_odds = back_kept_factor * back_kept_units
    drop_log_spread_value_2 = drop_log_spread(z_first, side, front, log_spread, power)
    log_length_log_spread_value_3 = log_length_log_spread(
        z_first, side, front, front_unit, log_spread, power
    )
    front_over_row = log_length_log_spread_value_3 - log_length_log_spread_value_2
    front_log_factor = drop_log_spread_value_2 + front_over_row
    front_factor = exp(front_log_factor)
    front_units = divide(front_unit, row_measure)
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    return (value,)


@triton.jit
def inside_nll_log_spread_gradient(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`inside_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread.
    """
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (lower <= upper)
        & (start <= lower)
        & (upper <= end)
        & (start < end)
    )
    is_cut_above = upper < end
    above_span = end - upper
    above = tl.where(is_cut_above, above_span, 0.0)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    upper_offset = upper - loc
    z_upper = precision * upper_offset
    log_sqrt_2pi = full_like(start, 0.9189385332046728)
    above_counts = (above > 0.0) & (0.5 * z_upper * z_upper + log_sqrt_2pi < 746.0)
    above_edge = tl.where(above_counts, upper, loc)
    above_kept = tl.where(above_counts, above, 0.0)
    size_now = exp(log_scale)
    above_kept_unit = tl.where(above_kept < size_now, above_kept, size_now)
    is_cut_below = start < lower
    below_span = lower - start
    below = tl.where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = lower_offset * precision
    below_counts = (below > 0.0) & (0.5 * z_lower * z_lower + log_sqrt_2pi < 746.0)
    below_edge = tl.where(below_counts, lower, loc)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < size_now, below_kept, size_now)
    start_offset = start - loc
    z_start = precision * start_offset
    end_offset = end - loc
    z_end = end_offset * precision
    upward = (z_start >= full_like(start, -0.5)) | (
        (z_lower >= full_like(start, -0.5)) & (z_end > full_like(start, 0.5))
    )
    near = tl.where(upward, lower, upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = tl.where(~exact, row_span, 0.0)
    row_unit = tl.where(row < size_now, row, size_now)
    row_measure = tl.where(exact, 1.0, row_unit)
    first = tl.where(upward, start, end)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < size_now, total, size_now)
    first_offset = first - loc
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    drop_log_spread_value, _, _ = drop_log_spread_gradient(z_second, side, row, log_spread, power)
    back_counts = (back > 0.0) & (drop_log_spread_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < size_now, back_kept, size_now)
    front_unit = tl.where(front < size_now, front, size_now)
    holds_mode = (z_end > full_like(start, 0.5)) & (z_start < full_like(start, -0.5))
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * size_now)
    drop_log_spread_value_2, _, _ = drop_log_spread_gradient(
        z_first, side, front, log_spread, power
    )
    part_of_flank = (
        exact
        | (front > row)
        | (drop_log_spread_value_2 > 1.0)
        | ((back > row) & (drop_log_spread_value < full_like(start, 0.5)))
    )
    all_of_flank = ~back_counts & (front == 0.0)
    (value, d_loc, d_log_spread) = by_regime(
        (
            above_edge,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            side,
            row,
            row_measure,
            first,
            front,
            window_unit,
            total,
            row_kept,
            back_kept,
            back_kept_unit,
            front_unit,
            start,
            lower,
            upper,
            end,
            loc,
            log_spread,
            power,
        ),
        (
            (most_of_bulk, _inside_nll_log_spread_gradient_most_of_bulk),
            (holds_mode, _inside_nll_log_spread_gradient_part_of_bulk),
            (part_of_flank, _inside_nll_log_spread_gradient_part_of_flank),
            (all_of_flank, _inside_nll_log_spread_gradient_all_of_flank),
            (None, _inside_nll_log_spread_gradient_most_of_flank),
        ),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_log_spread))


@triton.jit
def _inside_nll_log_spread_gradient_most_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    (
        interval_nll_log_spread_value,
        _,
        _,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
    ) = interval_nll_log_spread_gradient(lower, upper, loc, log_spread, power)
    above_edge_offset = above_edge - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_above_edge = above_edge_offset * precision
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
    ) = log_length_log_spread_gradient(
        z_above_edge, full_like(above_edge, 1.0), above_kept, above_kept_unit, log_spread, power
    )
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    above_log_factor = (
        interval_nll_log_spread_value
        + log_length_log_spread_value
        - log_sqrt_2pi
        - 0.5 * z_above_edge * z_above_edge
    )
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit * precision
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = below_edge_offset * precision
    (
        log_length_log_spread_value_2,
        d_log_length_log_spread_d_z_2,
        d_log_length_log_spread_d_log_spread_2,
    ) = log_length_log_spread_gradient(
        z_below_edge, full_like(above_edge, -1.0), below_kept, below_kept_unit, log_spread, power
    )
    below_log_factor = (
        interval_nll_log_spread_value
        + log_length_log_spread_value_2
        - log_sqrt_2pi
        - 0.5 * z_below_edge * z_below_edge
    )
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit * precision
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    d_above_log_factor_d_loc = (
        z_above_edge - d_log_length_log_spread_d_z
    ) * precision + d_interval_nll_log_spread_d_loc
    d_below_log_factor_d_loc = (
        z_below_edge - d_log_length_log_spread_d_z_2
    ) * precision + d_interval_nll_log_spread_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_log_spread = (
        (z_above_edge - d_log_length_log_spread_d_z) * power * z_above_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread
    )
    d_above_odds_d_log_spread = (d_above_log_factor_d_log_spread - power) * above_odds
    d_below_log_factor_d_log_spread = (
        (z_below_edge - d_log_length_log_spread_d_z_2) * power * z_below_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread_2
    )
    d_below_odds_d_log_spread = (d_below_log_factor_d_log_spread - power) * below_odds
    d_odds_d_log_spread = d_above_odds_d_log_spread + d_below_odds_d_log_spread
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    return (value, d_loc, d_log_spread)


@triton.jit
def _inside_nll_log_spread_gradient_part_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    near_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_near = near_offset * precision
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    (
        interval_nll_log_spread_value,
        _,
        _,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
    ) = interval_nll_log_spread_gradient(start, end, loc, log_spread, power)
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
    ) = log_length_log_spread_gradient(z_near, side, row, row_measure, log_spread, power)
    value = (
        0.5 * z_near * z_near
        + log_scale
        + log_sqrt_2pi
        - interval_nll_log_spread_value
        - log_length_log_spread_value
        - log(row_measure)
    )
    d_loc = (d_log_length_log_spread_d_z - z_near) * precision - d_interval_nll_log_spread_d_loc
    d_log_spread = (
        ((d_log_length_log_spread_d_z - z_near) * z_near + 1.0) * power
        - d_interval_nll_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread
    )
    return (value, d_loc, d_log_spread)


@triton.jit
def _inside_nll_log_spread_gradient_part_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    first_offset = first - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_first = first_offset * precision
    drop_log_spread_value, d_drop_log_spread_d_z, d_drop_log_spread_d_log_spread = (
        drop_log_spread_gradient(z_first, side, front, log_spread, power)
    )
    log_ratio_window_unit = log_ratio(window_unit, row_measure)
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
    ) = log_length_log_spread_gradient(z_first, side, window, window_unit, log_spread, power)
    z_second = side * front * precision + z_first
    (
        log_length_log_spread_value_2,
        d_log_length_log_spread_d_z_2,
        d_log_length_log_spread_d_log_spread_2,
    ) = log_length_log_spread_gradient(z_second, side, row, row_measure, log_spread, power)
    window_over_row = log_length_log_spread_value - log_length_log_spread_value_2
    value = drop_log_spread_value + log_ratio_window_unit + window_over_row
    d_window_over_row_d_loc = (
        d_log_length_log_spread_d_z_2 - d_log_length_log_spread_d_z
    ) * precision
    d_loc = d_window_over_row_d_loc - d_drop_log_spread_d_z * precision
    d_window_over_row_d_log_spread = (
        (d_log_length_log_spread_d_z_2 * z_second - d_log_length_log_spread_d_z * z_first) * power
        + d_log_length_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread_2
    )
    d_log_spread = (
        d_window_over_row_d_log_spread
        + d_drop_log_spread_d_log_spread
        - power * d_drop_log_spread_d_z * z_first
    )
    return (value, d_loc, d_log_spread)


@triton.jit
def _inside_nll_log_spread_gradient_all_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(above_edge, 0.0)
    d_loc = full_like(above_edge, 0.0)
    d_log_spread = full_like(above_edge, 0.0)
    return (value, d_loc, d_log_spread)


@triton.jit
def _inside_nll_log_spread_gradient_most_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    first_offset = first - loc
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    z_third = side * row_kept * precision + z_second
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
    ) = log_length_log_spread_gradient(z_third, side, back_kept, back_kept_unit, log_spread, power)
    (
        log_length_log_spread_value_2,
        d_log_length_log_spread_d_z_2,
        d_log_length_log_spread_d_log_spread_2,
    ) = log_length_log_spread_gradient(z_second, side, row, row_measure, log_spread, power)
    back_kept_over_row = log_length_log_spread_value - log_length_log_spread_value_2
    drop_log_spread_value, d_drop_log_spread_d_z, d_drop_log_spread_d_log_spread = (
        drop_log_spread_gradient(z_second, side, row_kept, log_spread, power)
    )
    back_kept_log_factor = back_kept_over_row - drop_log_spread_value
    back_kept_factor = exp(back_kept_log_factor)
    back_kept_units = divide(back_kept_unit, row_measure)
    back_kept_odds = back_kept_factor * back_kept_units
    drop_log_spread_value_2, d_drop_log_spread_d_z_2, d_drop_log_spread_d_log_spread_2 = (
        drop_log_spread_gradient(z_first, side, front, log_spread, power)
    )
    (
        log_length_log_spread_value_3,
        d_log_length_log_spread_d_z_3,
        d_log_length_log_spread_d_log_spread_3,
    ) = log_length_log_spread_gradient(z_first, side, front, front_unit, log_spread, power)
    front_over_row = log_length_log_spread_value_3 - log_length_log_spread_value_2
    front_log_factor = drop_log_spread_value_2 + front_over_row
    front_factor = exp(front_log_factor)
    front_units = divide(front_unit, row_measure)
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    d_back_kept_over_row_d_loc = (
        d_log_length_log_spread_d_z_2 - d_log_length_log_spread_d_z
    ) * precision
    d_back_kept_log_factor_d_loc = d_drop_log_spread_d_z * precision + d_back_kept_over_row_d_loc
    d_front_over_row_d_loc = (
        d_log_length_log_spread_d_z_2 - d_log_length_log_spread_d_z_3
    ) * precision
    d_front_log_factor_d_loc = d_front_over_row_d_loc - d_drop_log_spread_d_z_2 * precision
    d_odds_d_loc = (
        d_back_kept_log_factor_d_loc * back_kept_odds + d_front_log_factor_d_loc * front_odds
    )
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_back_kept_over_row_d_log_spread = (
        (d_log_length_log_spread_d_z_2 * z_second - d_log_length_log_spread_d_z * z_third) * power
        + d_log_length_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread_2
    )
    d_back_kept_log_factor_d_log_spread = (
        power * d_drop_log_spread_d_z * z_second
        + d_back_kept_over_row_d_log_spread
        - d_drop_log_spread_d_log_spread
    )
    d_front_over_row_d_log_spread = (
        (d_log_length_log_spread_d_z_2 * z_second - d_log_length_log_spread_d_z_3 * z_first) * power
        + d_log_length_log_spread_d_log_spread_3
        - d_log_length_log_spread_d_log_spread_2
    )
    d_front_log_factor_d_log_spread = (
        d_front_over_row_d_log_spread
        + d_drop_log_spread_d_log_spread_2
        - power * d_drop_log_spread_d_z_2 * z_first
    )
    d_odds_d_log_spread = (
        d_back_kept_log_factor_d_log_spread * back_kept_odds
        + d_front_log_factor_d_log_spread * front_odds
    )
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    return (value, d_loc, d_log_spread)


@triton.jit
def inside_nll_log_spread_hessian(
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`inside_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread.
    """
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (lower <= upper)
        & (start <= lower)
        & (upper <= end)
        & (start < end)
    )
    is_cut_above = upper < end
    above_span = end - upper
    above = tl.where(is_cut_above, above_span, 0.0)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    upper_offset = upper - loc
    z_upper = precision * upper_offset
    log_sqrt_2pi = full_like(start, 0.9189385332046728)
    above_counts = (above > 0.0) & (0.5 * z_upper * z_upper + log_sqrt_2pi < 746.0)
    above_edge = tl.where(above_counts, upper, loc)
    above_kept = tl.where(above_counts, above, 0.0)
    size_now = exp(log_scale)
    above_kept_unit = tl.where(above_kept < size_now, above_kept, size_now)
    is_cut_below = start < lower
    below_span = lower - start
    below = tl.where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = lower_offset * precision
    below_counts = (below > 0.0) & (0.5 * z_lower * z_lower + log_sqrt_2pi < 746.0)
    below_edge = tl.where(below_counts, lower, loc)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < size_now, below_kept, size_now)
    start_offset = start - loc
    z_start = precision * start_offset
    end_offset = end - loc
    z_end = end_offset * precision
    upward = (z_start >= full_like(start, -0.5)) | (
        (z_lower >= full_like(start, -0.5)) & (z_end > full_like(start, 0.5))
    )
    near = tl.where(upward, lower, upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = tl.where(~exact, row_span, 0.0)
    row_unit = tl.where(row < size_now, row, size_now)
    row_measure = tl.where(exact, 1.0, row_unit)
    first = tl.where(upward, start, end)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < size_now, total, size_now)
    first_offset = first - loc
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    drop_log_spread_value, _, _, _, _, _ = drop_log_spread_hessian(
        z_second, side, row, log_spread, power
    )
    back_counts = (back > 0.0) & (drop_log_spread_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < size_now, back_kept, size_now)
    front_unit = tl.where(front < size_now, front, size_now)
    holds_mode = (z_end > full_like(start, 0.5)) & (z_start < full_like(start, -0.5))
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * size_now)
    drop_log_spread_value_2, _, _, _, _, _ = drop_log_spread_hessian(
        z_first, side, front, log_spread, power
    )
    part_of_flank = (
        exact
        | (front > row)
        | (drop_log_spread_value_2 > 1.0)
        | ((back > row) & (drop_log_spread_value < full_like(start, 0.5)))
    )
    all_of_flank = ~back_counts & (front == 0.0)
    (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread) = (
        by_regime(
            (
                above_edge,
                above_kept,
                above_kept_unit,
                below_edge,
                below_kept,
                below_kept_unit,
                near,
                side,
                row,
                row_measure,
                first,
                front,
                window_unit,
                total,
                row_kept,
                back_kept,
                back_kept_unit,
                front_unit,
                start,
                lower,
                upper,
                end,
                loc,
                log_spread,
                power,
            ),
            (
                (most_of_bulk, _inside_nll_log_spread_hessian_most_of_bulk),
                (holds_mode, _inside_nll_log_spread_hessian_part_of_bulk),
                (part_of_flank, _inside_nll_log_spread_hessian_part_of_flank),
                (all_of_flank, _inside_nll_log_spread_hessian_all_of_flank),
                (None, _inside_nll_log_spread_hessian_most_of_flank),
            ),
            6,
        )
    )
    return nan_unless(
        valid, (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)
    )


@triton.jit
def _inside_nll_log_spread_hessian_most_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    (
        interval_nll_log_spread_value,
        _,
        _,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
        _,
        _,
        _,
        _,
        _,
        _,
        _,
        d2_interval_nll_log_spread_d_loc_d_loc,
        d2_interval_nll_log_spread_d_loc_d_log_spread,
        d2_interval_nll_log_spread_d_log_spread_d_log_spread,
    ) = interval_nll_log_spread_hessian(lower, upper, loc, log_spread, power)
    above_edge_offset = above_edge - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_above_edge = above_edge_offset * precision
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
        d2_log_length_log_spread_d_z_d_z,
        d2_log_length_log_spread_d_z_d_log_spread,
        d2_log_length_log_spread_d_log_spread_d_log_spread,
    ) = log_length_log_spread_hessian(
        z_above_edge, full_like(above_edge, 1.0), above_kept, above_kept_unit, log_spread, power
    )
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    above_log_factor = (
        interval_nll_log_spread_value
        + log_length_log_spread_value
        - log_sqrt_2pi
        - 0.5 * z_above_edge * z_above_edge
    )
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit * precision
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = below_edge_offset * precision
    (
        log_length_log_spread_value_2,
        d_log_length_log_spread_d_z_2,
        d_log_length_log_spread_d_log_spread_2,
        d2_log_length_log_spread_d_z_d_z_2,
        d2_log_length_log_spread_d_z_d_log_spread_2,
        d2_log_length_log_spread_d_log_spread_d_log_spread_2,
    ) = log_length_log_spread_hessian(
        z_below_edge, full_like(above_edge, -1.0), below_kept, below_kept_unit, log_spread, power
    )
    below_log_factor = (
        interval_nll_log_spread_value
        + log_length_log_spread_value_2
        - log_sqrt_2pi
        - 0.5 * z_below_edge * z_below_edge
    )
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit * precision
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    d_above_log_factor_d_loc = (
        z_above_edge - d_log_length_log_spread_d_z
    ) * precision + d_interval_nll_log_spread_d_loc
    d_below_log_factor_d_loc = (
        z_below_edge - d_log_length_log_spread_d_z_2
    ) * precision + d_interval_nll_log_spread_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_log_spread = (
        (z_above_edge - d_log_length_log_spread_d_z) * power * z_above_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread
    )
    d_above_odds_d_log_spread = (d_above_log_factor_d_log_spread - power) * above_odds
    d_below_log_factor_d_log_spread = (
        (z_below_edge - d_log_length_log_spread_d_z_2) * power * z_below_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread_2
    )
    d_below_odds_d_log_spread = (d_below_log_factor_d_log_spread - power) * below_odds
    d_odds_d_log_spread = d_above_odds_d_log_spread + d_below_odds_d_log_spread
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    d2_above_log_factor_d_loc_d_loc = (
        precision * precision * (d2_log_length_log_spread_d_z_d_z - 1.0)
        + d2_interval_nll_log_spread_d_loc_d_loc
    )
    d2_below_log_factor_d_loc_d_loc = (
        precision * precision * (d2_log_length_log_spread_d_z_d_z_2 - 1.0)
        + d2_interval_nll_log_spread_d_loc_d_loc
    )
    d2_odds_d_loc_d_loc = (
        d_above_log_factor_d_loc * d_above_log_factor_d_loc + d2_above_log_factor_d_loc_d_loc
    ) * above_odds + (
        d_below_log_factor_d_loc * d_below_log_factor_d_loc + d2_below_log_factor_d_loc_d_loc
    ) * below_odds
    d2_loc_loc = (
        d2_odds_d_loc_d_loc - d_odds_d_loc * d_odds_d_loc * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_above_log_factor_d_loc_d_log_spread = (
        ((d2_log_length_log_spread_d_z_d_z - 2.0) * z_above_edge + d_log_length_log_spread_d_z)
        * power
        - d2_log_length_log_spread_d_z_d_log_spread
    ) * precision + d2_interval_nll_log_spread_d_loc_d_log_spread
    d2_below_log_factor_d_loc_d_log_spread = (
        ((d2_log_length_log_spread_d_z_d_z_2 - 2.0) * z_below_edge + d_log_length_log_spread_d_z_2)
        * power
        - d2_log_length_log_spread_d_z_d_log_spread_2
    ) * precision + d2_interval_nll_log_spread_d_loc_d_log_spread
    d2_odds_d_loc_d_log_spread = (
        d2_above_log_factor_d_loc_d_log_spread * above_odds
        + d2_below_log_factor_d_loc_d_log_spread * below_odds
        + d_above_log_factor_d_loc * d_above_odds_d_log_spread
        + d_below_log_factor_d_loc * d_below_odds_d_log_spread
    )
    d2_loc_log_spread = (
        d2_odds_d_loc_d_log_spread - d_odds_d_loc * d_odds_d_log_spread * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_above_log_factor_d_log_spread_d_log_spread = (
        (
            ((d2_log_length_log_spread_d_z_d_z - 2.0) * z_above_edge + d_log_length_log_spread_d_z)
            * power
            - 2.0 * d2_log_length_log_spread_d_z_d_log_spread
        )
        * power
        * z_above_edge
        + d2_interval_nll_log_spread_d_log_spread_d_log_spread
        + d2_log_length_log_spread_d_log_spread_d_log_spread
    )
    d2_above_odds_d_log_spread_d_log_spread = (
        d_above_log_factor_d_log_spread - power
    ) * d_above_odds_d_log_spread + d2_above_log_factor_d_log_spread_d_log_spread * above_odds
    d2_below_log_factor_d_log_spread_d_log_spread = (
        (
            (
                (d2_log_length_log_spread_d_z_d_z_2 - 2.0) * z_below_edge
                + d_log_length_log_spread_d_z_2
            )
            * power
            - 2.0 * d2_log_length_log_spread_d_z_d_log_spread_2
        )
        * power
        * z_below_edge
        + d2_interval_nll_log_spread_d_log_spread_d_log_spread
        + d2_log_length_log_spread_d_log_spread_d_log_spread_2
    )
    d2_below_odds_d_log_spread_d_log_spread = (
        d_below_log_factor_d_log_spread - power
    ) * d_below_odds_d_log_spread + d2_below_log_factor_d_log_spread_d_log_spread * below_odds
    d2_odds_d_log_spread_d_log_spread = (
        d2_above_odds_d_log_spread_d_log_spread + d2_below_odds_d_log_spread_d_log_spread
    )
    d2_log_spread_log_spread = (
        d2_odds_d_log_spread_d_log_spread
        - d_odds_d_log_spread * d_odds_d_log_spread * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _inside_nll_log_spread_hessian_part_of_bulk(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    near_offset = near - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_near = near_offset * precision
    log_sqrt_2pi = full_like(above_edge, 0.9189385332046728)
    (
        interval_nll_log_spread_value,
        _,
        _,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
        _,
        _,
        _,
        _,
        _,
        _,
        _,
        d2_interval_nll_log_spread_d_loc_d_loc,
        d2_interval_nll_log_spread_d_loc_d_log_spread,
        d2_interval_nll_log_spread_d_log_spread_d_log_spread,
    ) = interval_nll_log_spread_hessian(start, end, loc, log_spread, power)
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
        d2_log_length_log_spread_d_z_d_z,
        d2_log_length_log_spread_d_z_d_log_spread,
        d2_log_length_log_spread_d_log_spread_d_log_spread,
    ) = log_length_log_spread_hessian(z_near, side, row, row_measure, log_spread, power)
    value = (
        0.5 * z_near * z_near
        + log_scale
        + log_sqrt_2pi
        - interval_nll_log_spread_value
        - log_length_log_spread_value
        - log(row_measure)
    )
    d_loc = (d_log_length_log_spread_d_z - z_near) * precision - d_interval_nll_log_spread_d_loc
    d_log_spread = (
        ((d_log_length_log_spread_d_z - z_near) * z_near + 1.0) * power
        - d_interval_nll_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread
    )
    d2_loc_loc = (
        precision * precision * (1.0 - d2_log_length_log_spread_d_z_d_z)
        - d2_interval_nll_log_spread_d_loc_d_loc
    )
    d2_loc_log_spread = (
        ((2.0 - d2_log_length_log_spread_d_z_d_z) * z_near - d_log_length_log_spread_d_z) * power
        + d2_log_length_log_spread_d_z_d_log_spread
    ) * precision - d2_interval_nll_log_spread_d_loc_d_log_spread
    d2_log_spread_log_spread = (
        (
            2.0 * d2_log_length_log_spread_d_z_d_log_spread
            + ((2.0 - d2_log_length_log_spread_d_z_d_z) * z_near - d_log_length_log_spread_d_z)
            * power
        )
        * power
        * z_near
        - d2_interval_nll_log_spread_d_log_spread_d_log_spread
        - d2_log_length_log_spread_d_log_spread_d_log_spread
    )
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _inside_nll_log_spread_hessian_part_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    first_offset = first - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_first = first_offset * precision
    (
        drop_log_spread_value,
        d_drop_log_spread_d_z,
        d_drop_log_spread_d_log_spread,
        d2_drop_log_spread_d_z_d_z,
        d2_drop_log_spread_d_z_d_log_spread,
        d2_drop_log_spread_d_log_spread_d_log_spread,
    ) = drop_log_spread_hessian(z_first, side, front, log_spread, power)
    log_ratio_window_unit = log_ratio(window_unit, row_measure)
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
        d2_log_length_log_spread_d_z_d_z,
        d2_log_length_log_spread_d_z_d_log_spread,
        d2_log_length_log_spread_d_log_spread_d_log_spread,
    ) = log_length_log_spread_hessian(z_first, side, window, window_unit, log_spread, power)
    z_second = side * front * precision + z_first
    (
        log_length_log_spread_value_2,
        d_log_length_log_spread_d_z_2,
        d_log_length_log_spread_d_log_spread_2,
        d2_log_length_log_spread_d_z_d_z_2,
        d2_log_length_log_spread_d_z_d_log_spread_2,
        d2_log_length_log_spread_d_log_spread_d_log_spread_2,
    ) = log_length_log_spread_hessian(z_second, side, row, row_measure, log_spread, power)
    window_over_row = log_length_log_spread_value - log_length_log_spread_value_2
    value = drop_log_spread_value + log_ratio_window_unit + window_over_row
    d_window_over_row_d_loc = (
        d_log_length_log_spread_d_z_2 - d_log_length_log_spread_d_z
    ) * precision
    d_loc = d_window_over_row_d_loc - d_drop_log_spread_d_z * precision
    d_window_over_row_d_log_spread = (
        (d_log_length_log_spread_d_z_2 * z_second - d_log_length_log_spread_d_z * z_first) * power
        + d_log_length_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread_2
    )
    d_log_spread = (
        d_window_over_row_d_log_spread
        + d_drop_log_spread_d_log_spread
        - power * d_drop_log_spread_d_z * z_first
    )
    d2_window_over_row_d_loc_d_loc = (
        precision
        * precision
        * (d2_log_length_log_spread_d_z_d_z - d2_log_length_log_spread_d_z_d_z_2)
    )
    d2_loc_loc = precision * precision * d2_drop_log_spread_d_z_d_z + d2_window_over_row_d_loc_d_loc
    d2_window_over_row_d_loc_d_log_spread = (
        (
            d2_log_length_log_spread_d_z_d_z * z_first
            + d_log_length_log_spread_d_z
            - d_log_length_log_spread_d_z_2
            - d2_log_length_log_spread_d_z_d_z_2 * z_second
        )
        * power
        + d2_log_length_log_spread_d_z_d_log_spread_2
        - d2_log_length_log_spread_d_z_d_log_spread
    ) * precision
    d2_loc_log_spread = (
        (d2_drop_log_spread_d_z_d_z * z_first + d_drop_log_spread_d_z) * power
        - d2_drop_log_spread_d_z_d_log_spread
    ) * precision + d2_window_over_row_d_loc_d_log_spread
    d2_window_over_row_d_log_spread_d_log_spread = (
        (
            (
                (-d_log_length_log_spread_d_z_2 - d2_log_length_log_spread_d_z_d_z_2 * z_second)
                * z_second
                + (d2_log_length_log_spread_d_z_d_z * z_first + d_log_length_log_spread_d_z)
                * z_first
            )
            * power
            + 2.0 * d2_log_length_log_spread_d_z_d_log_spread_2 * z_second
            - 2.0 * d2_log_length_log_spread_d_z_d_log_spread * z_first
        )
        * power
        + d2_log_length_log_spread_d_log_spread_d_log_spread
        - d2_log_length_log_spread_d_log_spread_d_log_spread_2
    )
    d2_log_spread_log_spread = (
        (
            (d2_drop_log_spread_d_z_d_z * z_first + d_drop_log_spread_d_z) * power
            - 2.0 * d2_drop_log_spread_d_z_d_log_spread
        )
        * power
        * z_first
        + d2_window_over_row_d_log_spread_d_log_spread
        + d2_drop_log_spread_d_log_spread_d_log_spread
    )
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _inside_nll_log_spread_hessian_all_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(above_edge, 0.0)
    d_loc = full_like(above_edge, 0.0)
    d_log_spread = full_like(above_edge, 0.0)
    d2_loc_loc = full_like(above_edge, 0.0)
    d2_loc_log_spread = full_like(above_edge, 0.0)
    d2_log_spread_log_spread = full_like(above_edge, 0.0)
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _inside_nll_log_spread_hessian_most_of_flank(
    above_edge: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    side: tl.tensor,
    row: tl.tensor,
    row_measure: tl.tensor,
    first: tl.tensor,
    front: tl.tensor,
    window_unit: tl.tensor,
    window: tl.tensor,
    row_kept: tl.tensor,
    back_kept: tl.tensor,
    back_kept_unit: tl.tensor,
    front_unit: tl.tensor,
    start: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    first_offset = first - loc
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    z_third = side * row_kept * precision + z_second
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
        d2_log_length_log_spread_d_z_d_z,
        d2_log_length_log_spread_d_z_d_log_spread,
        d2_log_length_log_spread_d_log_spread_d_log_spread,
    ) = log_length_log_spread_hessian(z_third, side, back_kept, back_kept_unit, log_spread, power)
    (
        log_length_log_spread_value_2,
        d_log_length_log_spread_d_z_2,
        d_log_length_log_spread_d_log_spread_2,
        d2_log_length_log_spread_d_z_d_z_2,
        d2_log_length_log_spread_d_z_d_log_spread_2,
        d2_log_length_log_spread_d_log_spread_d_log_spread_2,
    ) = log_length_log_spread_hessian(z_second, side, row, row_measure, log_spread, power)
    back_kept_over_row = log_length_log_spread_value - log_length_log_spread_value_2
    (
        drop_log_spread_value,
        d_drop_log_spread_d_z,
        d_drop_log_spread_d_log_spread,
        d2_drop_log_spread_d_z_d_z,
        d2_drop_log_spread_d_z_d_log_spread,
        d2_drop_log_spread_d_log_spread_d_log_spread,
    ) = drop_log_spread_hessian(z_second, side, row_kept, log_spread, power)
    back_kept_log_factor = back_kept_over_row - drop_log_spread_value
    back_kept_factor = exp(back_kept_log_factor)
    back_kept_units = divide(back_kept_unit, row_measure)
    back_kept_odds = back_kept_factor * back_kept_units
    (
        drop_log_spread_value_2,
        d_drop_log_spread_d_z_2,
        d_drop_log_spread_d_log_spread_2,
        d2_drop_log_spread_d_z_d_z_2,
        d2_drop_log_spread_d_z_d_log_spread_2,
        d2_drop_log_spread_d_log_spread_d_log_spread_2,
    ) = drop_log_spread_hessian(z_first, side, front, log_spread, power)
    (
        log_length_log_spread_value_3,
        d_log_length_log_spread_d_z_3,
        d_log_length_log_spread_d_log_spread_3,
        d2_log_length_log_spread_d_z_d_z_3,
        d2_log_length_log_spread_d_z_d_log_spread_3,
        d2_log_length_log_spread_d_log_spread_d_log_spread_3,
    ) = log_length_log_spread_hessian(z_first, side, front, front_unit, log_spread, power)
    front_over_row = log_length_log_spread_value_3 - log_length_log_spread_value_2
    front_log_factor = drop_log_spread_value_2 + front_over_row
    front_factor = exp(front_log_factor)
    front_units = divide(front_unit, row_measure)
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    d_back_kept_over_row_d_loc = (
        d_log_length_log_spread_d_z_2 - d_log_length_log_spread_d_z
    ) * precision
    d_back_kept_log_factor_d_loc = d_drop_log_spread_d_z * precision + d_back_kept_over_row_d_loc
    d_front_over_row_d_loc = (
        d_log_length_log_spread_d_z_2 - d_log_length_log_spread_d_z_3
    ) * precision
    d_front_log_factor_d_loc = d_front_over_row_d_loc - d_drop_log_spread_d_z_2 * precision
    d_odds_d_loc = (
        d_back_kept_log_factor_d_loc * back_kept_odds + d_front_log_factor_d_loc * front_odds
    )
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_back_kept_over_row_d_log_spread = (
        (d_log_length_log_spread_d_z_2 * z_second - d_log_length_log_spread_d_z * z_third) * power
        + d_log_length_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread_2
    )
    d_back_kept_log_factor_d_log_spread = (
        power * d_drop_log_spread_d_z * z_second
        + d_back_kept_over_row_d_log_spread
        - d_drop_log_spread_d_log_spread
    )
    d_front_over_row_d_log_spread = (
        (d_log_length_log_spread_d_z_2 * z_second - d_log_length_log_spread_d_z_3 * z_first) * power
        + d_log_length_log_spread_d_log_spread_3
        - d_log_length_log_spread_d_log_spread_2
    )
    d_front_log_factor_d_log_spread = (
        d_front_over_row_d_log_spread
        + d_drop_log_spread_d_log_spread_2
        - power * d_drop_log_spread_d_z_2 * z_first
    )
    d_odds_d_log_spread = (
        d_back_kept_log_factor_d_log_spread * back_kept_odds
        + d_front_log_factor_d_log_spread * front_odds
    )
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    d2_back_kept_over_row_d_loc_d_loc = (
        precision
        * precision
        * (d2_log_length_log_spread_d_z_d_z - d2_log_length_log_spread_d_z_d_z_2)
    )
    d2_back_kept_log_factor_d_loc_d_loc = (
        d2_back_kept_over_row_d_loc_d_loc - precision * precision * d2_drop_log_spread_d_z_d_z
    )
    d2_front_over_row_d_loc_d_loc = (
        precision
        * precision
        * (d2_log_length_log_spread_d_z_d_z_3 - d2_log_length_log_spread_d_z_d_z_2)
    )
    d2_front_log_factor_d_loc_d_loc = (
        precision * precision * d2_drop_log_spread_d_z_d_z_2 + d2_front_over_row_d_loc_d_loc
    )
    d2_odds_d_loc_d_loc = (
        d_back_kept_log_factor_d_loc * d_back_kept_log_factor_d_loc
        + d2_back_kept_log_factor_d_loc_d_loc
    ) * back_kept_odds + (
        d_front_log_factor_d_loc * d_front_log_factor_d_loc + d2_front_log_factor_d_loc_d_loc
    ) * front_odds
    d2_loc_loc = (
        d2_odds_d_loc_d_loc - d_odds_d_loc * d_odds_d_loc * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_back_kept_over_row_d_loc_d_log_spread = (
        (
            d2_log_length_log_spread_d_z_d_z * z_third
            + d_log_length_log_spread_d_z
            - d_log_length_log_spread_d_z_2
            - d2_log_length_log_spread_d_z_d_z_2 * z_second
        )
        * power
        + d2_log_length_log_spread_d_z_d_log_spread_2
        - d2_log_length_log_spread_d_z_d_log_spread
    ) * precision
    d2_back_kept_log_factor_d_loc_d_log_spread = (
        (-d_drop_log_spread_d_z - d2_drop_log_spread_d_z_d_z * z_second) * power
        + d2_drop_log_spread_d_z_d_log_spread
    ) * precision + d2_back_kept_over_row_d_loc_d_log_spread
    d2_front_over_row_d_loc_d_log_spread = (
        (
            d2_log_length_log_spread_d_z_d_z_3 * z_first
            + d_log_length_log_spread_d_z_3
            - d_log_length_log_spread_d_z_2
            - d2_log_length_log_spread_d_z_d_z_2 * z_second
        )
        * power
        + d2_log_length_log_spread_d_z_d_log_spread_2
        - d2_log_length_log_spread_d_z_d_log_spread_3
    ) * precision
    d2_front_log_factor_d_loc_d_log_spread = (
        (d2_drop_log_spread_d_z_d_z_2 * z_first + d_drop_log_spread_d_z_2) * power
        - d2_drop_log_spread_d_z_d_log_spread_2
    ) * precision + d2_front_over_row_d_loc_d_log_spread
    d2_odds_d_loc_d_log_spread = (
        d_back_kept_log_factor_d_loc * d_back_kept_log_factor_d_log_spread
        + d2_back_kept_log_factor_d_loc_d_log_spread
    ) * back_kept_odds + (
        d_front_log_factor_d_loc * d_front_log_factor_d_log_spread
        + d2_front_log_factor_d_loc_d_log_spread
    ) * front_odds
    d2_loc_log_spread = (
        d2_odds_d_loc_d_log_spread - d_odds_d_loc * d_odds_d_log_spread * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_back_kept_over_row_d_log_spread_d_log_spread = (
        (
            (
                (-d_log_length_log_spread_d_z_2 - d2_log_length_log_spread_d_z_d_z_2 * z_second)
                * z_second
                + (d2_log_length_log_spread_d_z_d_z * z_third + d_log_length_log_spread_d_z)
                * z_third
            )
            * power
            + 2.0 * d2_log_length_log_spread_d_z_d_log_spread_2 * z_second
            - 2.0 * d2_log_length_log_spread_d_z_d_log_spread * z_third
        )
        * power
        + d2_log_length_log_spread_d_log_spread_d_log_spread
        - d2_log_length_log_spread_d_log_spread_d_log_spread_2
    )
    d2_back_kept_log_factor_d_log_spread_d_log_spread = (
        (
            2.0 * d2_drop_log_spread_d_z_d_log_spread
            + (-d_drop_log_spread_d_z - d2_drop_log_spread_d_z_d_z * z_second) * power
        )
        * power
        * z_second
        + d2_back_kept_over_row_d_log_spread_d_log_spread
        - d2_drop_log_spread_d_log_spread_d_log_spread
    )
    d2_front_over_row_d_log_spread_d_log_spread = (
        (
            (
                (-d_log_length_log_spread_d_z_2 - d2_log_length_log_spread_d_z_d_z_2 * z_second)
                * z_second
                + (d2_log_length_log_spread_d_z_d_z_3 * z_first + d_log_length_log_spread_d_z_3)
                * z_first
            )
            * power
            + 2.0 * d2_log_length_log_spread_d_z_d_log_spread_2 * z_second
            - 2.0 * d2_log_length_log_spread_d_z_d_log_spread_3 * z_first
        )
        * power
        + d2_log_length_log_spread_d_log_spread_d_log_spread_3
        - d2_log_length_log_spread_d_log_spread_d_log_spread_2
    )
    d2_front_log_factor_d_log_spread_d_log_spread = (
        (
            (d2_drop_log_spread_d_z_d_z_2 * z_first + d_drop_log_spread_d_z_2) * power
            - 2.0 * d2_drop_log_spread_d_z_d_log_spread_2
        )
        * power
        * z_first
        + d2_front_over_row_d_log_spread_d_log_spread
        + d2_drop_log_spread_d_log_spread_d_log_spread_2
    )
    d2_odds_d_log_spread_d_log_spread = (
        d_back_kept_log_factor_d_log_spread * d_back_kept_log_factor_d_log_spread
        + d2_back_kept_log_factor_d_log_spread_d_log_spread
    ) * back_kept_odds + (
        d_front_log_factor_d_log_spread * d_front_log_factor_d_log_spread
        + d2_front_log_factor_d_log_spread_d_log_spread
    ) * front_odds
    d2_log_spread_log_spread = (
        d2_odds_d_log_spread_d_log_spread
        - d_odds_d_log_spread * d_odds_d_log_spread * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def delayed_nll_log_spread(
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tl.tensor:
    """The likelihood of a report coded 0 or 1, given that the value exceeds `start`."""
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (y == y)
        & (start >= float("-inf"))
        & (start < float("inf"))
        & (y < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start) & (y > float("-inf"))))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    early = a < -39.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = time_at_risk * precision
    half = 0.5 * width
    mid = a + half
    brief = (tl.abs(mid) + half) * width <= 2.0
    (value,) = by_regime(
        (time_at_risk, y, censoring, start, loc, log_spread, power),
        (
            (passed, _delayed_nll_log_spread_passed),
            (early, _delayed_nll_log_spread_early),
            (exact_in_tail, _delayed_nll_log_spread_exact_in_tail),
            (exact, _delayed_nll_log_spread_exact),
            (brief, _delayed_nll_log_spread_brief),
            (in_tail, _delayed_nll_log_spread_in_tail),
            (None, _delayed_nll_log_spread_long),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _delayed_nll_log_spread_passed(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """Entering says as much."""
    value = full_like(span, 0.0)
    return (value,)


@triton.jit
def _delayed_nll_log_spread_early(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """What the entry excludes underflows."""
    nll_log_spread_value = nll_log_spread(y, censoring, loc, log_spread, power)
    return (nll_log_spread_value,)


@triton.jit
def _delayed_nll_log_spread_exact_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The squares would cancel."""
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    width = span * precision
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    _, _, hazard_a, _ = tail_4(a, full_like(span, 0.0))
    value = drop + log_scale - log(hazard_a)
    return (value,)


@triton.jit
def _delayed_nll_log_spread_exact(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The entry's term is small."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    log_sqrt_2pi = full_like(span, 0.9189385332046728)
    a_offset = start - loc
    a = a_offset * precision
    _, cumulative_hazard_a, _, _ = tail_4(a, full_like(span, 0.0))
    value = 0.5 * z * z + log_sqrt_2pi + log_scale - cumulative_hazard_a
    return (value,)


@triton.jit
def _delayed_nll_log_spread_brief(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of an event in so short a time."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    a_offset = start - loc
    a = a_offset * precision
    mid = a + half
    density_ratio = exp((0.5 * half + mid) * half)
    z_offset = y - loc
    z = precision * z_offset
    _, _, hazard_z, _ = tail_4(z, full_like(span, 0.0))
    moment0_mid = window_moments_1(mid, half)
    odds = density_ratio * hazard_z * moment0_mid * width
    value = log1p(odds)
    return (value,)


@triton.jit
def _delayed_nll_log_spread_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The squares would cancel."""
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    width = span * precision
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    _, _, hazard_a, _ = tail_4(a, full_like(span, 0.0))
    z_offset = y - loc
    z = precision * z_offset
    _, _, hazard_z, _ = tail_4(z, full_like(span, 0.0))
    hazard_ratio = divide(hazard_z, hazard_a)
    value = drop + log(hazard_ratio)
    return (value,)


@triton.jit
def _delayed_nll_log_spread_long(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The second term is the smaller by far."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, cumulative_hazard_z, _, _ = tail_4(z, full_like(span, 0.0))
    a_offset = start - loc
    a = a_offset * precision
    _, cumulative_hazard_a, _, _ = tail_4(a, full_like(span, 0.0))
    value = cumulative_hazard_z - cumulative_hazard_a
    return (value,)


@triton.jit
def delayed_nll_log_spread_gradient(
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`delayed_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread.
    """
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (y == y)
        & (start >= float("-inf"))
        & (start < float("inf"))
        & (y < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start) & (y > float("-inf"))))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    early = a < -39.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = time_at_risk * precision
    half = 0.5 * width
    mid = a + half
    brief = (tl.abs(mid) + half) * width <= 2.0
    (value, d_loc, d_log_spread) = by_regime(
        (time_at_risk, y, censoring, start, loc, log_spread, power),
        (
            (passed, _delayed_nll_log_spread_gradient_passed),
            (early, _delayed_nll_log_spread_gradient_early),
            (exact_in_tail, _delayed_nll_log_spread_gradient_exact_in_tail),
            (exact, _delayed_nll_log_spread_gradient_exact),
            (brief, _delayed_nll_log_spread_gradient_brief),
            (in_tail, _delayed_nll_log_spread_gradient_in_tail),
            (None, _delayed_nll_log_spread_gradient_long),
        ),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_log_spread))


@triton.jit
def _delayed_nll_log_spread_gradient_passed(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(span, 0.0)
    d_loc = full_like(span, 0.0)
    d_log_spread = full_like(span, 0.0)
    return (value, d_loc, d_log_spread)


@triton.jit
def _delayed_nll_log_spread_gradient_early(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    nll_log_spread_value, _, d_nll_log_spread_d_loc, d_nll_log_spread_d_log_spread = (
        nll_log_spread_gradient(y, censoring, loc, log_spread, power)
    )
    return (nll_log_spread_value, d_nll_log_spread_d_loc, d_nll_log_spread_d_log_spread)


@triton.jit
def _delayed_nll_log_spread_gradient_exact_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    width = span * precision
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    _, _, hazard_a, excess1_a = tail_4(a, full_like(span, 0.0))
    value = drop + log_scale - log(hazard_a)
    d_loc = (excess1_a - width) * precision
    d_log_spread = (a * excess1_a + 1.0 - 2.0 * drop) * power
    return (value, d_loc, d_log_spread)


@triton.jit
def _delayed_nll_log_spread_gradient_exact(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    log_sqrt_2pi = full_like(span, 0.9189385332046728)
    a_offset = start - loc
    a = a_offset * precision
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(span, 0.0))
    value = 0.5 * z * z + log_sqrt_2pi + log_scale - cumulative_hazard_a
    d_loc = (hazard_a - z) * precision
    d_log_spread = (a * hazard_a + 1.0 - z * z) * power
    return (value, d_loc, d_log_spread)


@triton.jit
def _delayed_nll_log_spread_gradient_brief(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    a_offset = start - loc
    a = a_offset * precision
    mid = a + half
    density_ratio = exp((0.5 * half + mid) * half)
    z_offset = y - loc
    z = precision * z_offset
    _, _, hazard_z, excess1_z = tail_4(z, full_like(span, 0.0))
    moment0_mid, moment1_mid, moment2_mid = window_moments_3(mid, half)
    odds = density_ratio * hazard_z * moment0_mid * width
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    d_odds_d_loc = (
        (-excess1_z - half) * odds + density_ratio * half * hazard_z * moment1_mid * width
    ) * precision
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_density_ratio_d_log_spread = (-half - 2.0 * mid) * power * density_ratio * half
    d_odds_d_log_spread = (
        (-excess1_z * z - 1.0) * odds
        + (half * moment2_mid + 2.0 * mid * moment1_mid) * density_ratio * half * hazard_z * width
    ) * power + d_density_ratio_d_log_spread * hazard_z * moment0_mid * width
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    return (value, d_loc, d_log_spread)


@triton.jit
def _delayed_nll_log_spread_gradient_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    width = span * precision
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    _, _, hazard_a, excess1_a = tail_4(a, full_like(span, 0.0))
    z_offset = y - loc
    z = precision * z_offset
    _, _, hazard_z, excess1_z = tail_4(z, full_like(span, 0.0))
    hazard_ratio = divide(hazard_z, hazard_a)
    value = drop + log(hazard_ratio)
    inverse_hazard_ratio = divide(1.0, hazard_ratio)
    d_hazard_ratio_d_loc = (excess1_a - excess1_z) * hazard_ratio * precision
    d_loc = d_hazard_ratio_d_loc * inverse_hazard_ratio - precision * width
    d_hazard_ratio_d_log_spread = (a * excess1_a - excess1_z * z) * power * hazard_ratio
    d_log_spread = d_hazard_ratio_d_log_spread * inverse_hazard_ratio - 2.0 * power * drop
    return (value, d_loc, d_log_spread)


@triton.jit
def _delayed_nll_log_spread_gradient_long(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, cumulative_hazard_z, hazard_z, _ = tail_4(z, full_like(span, 0.0))
    a_offset = start - loc
    a = a_offset * precision
    _, cumulative_hazard_a, hazard_a, _ = tail_4(a, full_like(span, 0.0))
    value = cumulative_hazard_z - cumulative_hazard_a
    d_loc = (hazard_a - hazard_z) * precision
    d_log_spread = (a * hazard_a - hazard_z * z) * power
    return (value, d_loc, d_log_spread)


@triton.jit
def delayed_nll_log_spread_hessian(
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`delayed_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread.
    """
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (y == y)
        & (start >= float("-inf"))
        & (start < float("inf"))
        & (y < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start) & (y > float("-inf"))))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    early = a < -39.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = time_at_risk * precision
    half = 0.5 * width
    mid = a + half
    brief = (tl.abs(mid) + half) * width <= 2.0
    (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread) = (
        by_regime(
            (time_at_risk, y, censoring, start, loc, log_spread, power),
            (
                (passed, _delayed_nll_log_spread_hessian_passed),
                (early, _delayed_nll_log_spread_hessian_early),
                (exact_in_tail, _delayed_nll_log_spread_hessian_exact_in_tail),
                (exact, _delayed_nll_log_spread_hessian_exact),
                (brief, _delayed_nll_log_spread_hessian_brief),
                (in_tail, _delayed_nll_log_spread_hessian_in_tail),
                (None, _delayed_nll_log_spread_hessian_long),
            ),
            6,
        )
    )
    return nan_unless(
        valid, (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)
    )


@triton.jit
def _delayed_nll_log_spread_hessian_passed(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(span, 0.0)
    d_loc = full_like(span, 0.0)
    d_log_spread = full_like(span, 0.0)
    d2_loc_loc = full_like(span, 0.0)
    d2_loc_log_spread = full_like(span, 0.0)
    d2_log_spread_log_spread = full_like(span, 0.0)
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _delayed_nll_log_spread_hessian_early(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    (
        nll_log_spread_value,
        _,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
        _,
        _,
        _,
        d2_nll_log_spread_d_loc_d_loc,
        d2_nll_log_spread_d_loc_d_log_spread,
        d2_nll_log_spread_d_log_spread_d_log_spread,
    ) = nll_log_spread_hessian(y, censoring, loc, log_spread, power)
    return (
        nll_log_spread_value,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
        d2_nll_log_spread_d_loc_d_loc,
        d2_nll_log_spread_d_loc_d_log_spread,
        d2_nll_log_spread_d_log_spread_d_log_spread,
    )


@triton.jit
def _delayed_nll_log_spread_hessian_exact_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    width = span * precision
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    _, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, full_like(span, 0.0))
    value = drop + log_scale - log(hazard_a)
    d_loc = (excess1_a - width) * precision
    d_log_spread = (a * excess1_a + 1.0 - 2.0 * drop) * power
    d2_loc_loc = precision * precision * (excess2_a - excess1_a) * excess1_a
    d2_loc_log_spread = (
        (2.0 * width + ((excess2_a - excess1_a) * a - 1.0) * excess1_a) * power * precision
    )
    d2_log_spread_log_spread = (
        power * power * (4.0 * drop + ((excess2_a - excess1_a) * a - 1.0) * a * excess1_a)
    )
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _delayed_nll_log_spread_hessian_exact(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    log_sqrt_2pi = full_like(span, 0.9189385332046728)
    a_offset = start - loc
    a = a_offset * precision
    _, cumulative_hazard_a, hazard_a, excess1_a, _, _ = tail_6(a, full_like(span, 0.0))
    value = 0.5 * z * z + log_sqrt_2pi + log_scale - cumulative_hazard_a
    d_loc = (hazard_a - z) * precision
    d_log_spread = (a * hazard_a + 1.0 - z * z) * power
    d2_loc_loc = precision * precision * (1.0 - excess1_a * hazard_a)
    d2_loc_log_spread = (2.0 * z + (-a * excess1_a - 1.0) * hazard_a) * power * precision
    d2_log_spread_log_spread = power * power * (2.0 * z * z + (-a * excess1_a - 1.0) * a * hazard_a)
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _delayed_nll_log_spread_hessian_brief(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    a_offset = start - loc
    a = a_offset * precision
    mid = a + half
    density_ratio = exp((0.5 * half + mid) * half)
    z_offset = y - loc
    z = precision * z_offset
    _, _, hazard_z, excess1_z, excess2_z, _ = tail_6(z, full_like(span, 0.0))
    moment0_mid, moment1_mid, moment2_mid, moment3_mid, moment4_mid = window_moments_5(mid, half)
    odds = density_ratio * hazard_z * moment0_mid * width
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    d_odds_d_loc = (
        (-excess1_z - half) * odds + density_ratio * half * hazard_z * moment1_mid * width
    ) * precision
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_density_ratio_d_log_spread = (-half - 2.0 * mid) * power * density_ratio * half
    d_odds_d_log_spread = (
        (-excess1_z * z - 1.0) * odds
        + (half * moment2_mid + 2.0 * mid * moment1_mid) * density_ratio * half * hazard_z * width
    ) * power + d_density_ratio_d_log_spread * hazard_z * moment0_mid * width
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    d2_odds_d_loc_d_loc = (
        (-excess1_z - half) * d_odds_d_loc
        + (
            ((excess1_z - excess2_z) * odds - density_ratio * half * hazard_z * moment1_mid * width)
            * excess1_z
            + half * half * (moment2_mid - moment1_mid) * density_ratio * hazard_z * width
        )
        * precision
    ) * precision
    d2_loc_loc = (
        d2_odds_d_loc_d_loc - d_odds_d_loc * d_odds_d_loc * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_odds_d_loc_d_log_spread = (
        (-excess1_z - half) * d_odds_d_log_spread
        + (
            (
                2.0 * odds
                + (
                    (-excess1_z * z - 3.0) * moment1_mid
                    + (half * moment3_mid + 2.0 * mid * moment2_mid) * half
                )
                * density_ratio
                * hazard_z
                * width
            )
            * half
            + ((excess1_z - excess2_z) * z + 1.0) * excess1_z * odds
        )
        * power
        + d_density_ratio_d_log_spread * half * hazard_z * moment1_mid * width
    ) * precision
    d2_loc_log_spread = (
        d2_odds_d_loc_d_log_spread - d_odds_d_loc * d_odds_d_log_spread * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    d2_density_ratio_d_log_spread_d_log_spread = (
        (
            (-half - 2.0 * mid) * d_density_ratio_d_log_spread
            + (2.0 * half + 4.0 * mid) * power * density_ratio
        )
        * power
        * half
    )
    d2_odds_d_log_spread_d_log_spread = (
        (((excess1_z - excess2_z) * z + 1.0) * power * odds - d_odds_d_log_spread) * excess1_z * z
        + (
            (
                (2.0 * half * moment2_mid + 4.0 * mid * moment1_mid) * d_density_ratio_d_log_spread
                + (
                    (
                        (half * moment4_mid + 4.0 * mid * moment3_mid) * half
                        + (4.0 * mid * mid - excess1_z * z - 3.0) * moment2_mid
                    )
                    * half
                    + (-2.0 * excess1_z * z - 6.0) * mid * moment1_mid
                )
                * power
                * density_ratio
            )
            * half
            + (-excess1_z * z - 1.0) * d_density_ratio_d_log_spread * moment0_mid
        )
        * hazard_z
        * width
        - d_odds_d_log_spread
    ) * power + d2_density_ratio_d_log_spread_d_log_spread * hazard_z * moment0_mid * width
    d2_log_spread_log_spread = (
        d2_odds_d_log_spread_d_log_spread
        - d_odds_d_log_spread * d_odds_d_log_spread * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _delayed_nll_log_spread_hessian_in_tail(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    width = span * precision
    half = 0.5 * width
    mid = a + half
    drop = mid * width
    _, _, hazard_a, excess1_a, excess2_a, _ = tail_6(a, full_like(span, 0.0))
    z_offset = y - loc
    z = precision * z_offset
    _, _, hazard_z, excess1_z, excess2_z, _ = tail_6(z, full_like(span, 0.0))
    hazard_ratio = divide(hazard_z, hazard_a)
    value = drop + log(hazard_ratio)
    inverse_hazard_ratio = divide(1.0, hazard_ratio)
    d_hazard_ratio_d_loc = (excess1_a - excess1_z) * hazard_ratio * precision
    d_loc = d_hazard_ratio_d_loc * inverse_hazard_ratio - precision * width
    d_hazard_ratio_d_log_spread = (a * excess1_a - excess1_z * z) * power * hazard_ratio
    d_log_spread = d_hazard_ratio_d_log_spread * inverse_hazard_ratio - 2.0 * power * drop
    d2_hazard_ratio_d_loc_d_loc = (
        (excess1_a - excess1_z) * d_hazard_ratio_d_loc
        + ((excess2_a - excess1_a) * excess1_a + (excess1_z - excess2_z) * excess1_z)
        * hazard_ratio
        * precision
    ) * precision
    d2_loc_loc = (
        d2_hazard_ratio_d_loc_d_loc
        - d_hazard_ratio_d_loc * d_hazard_ratio_d_loc * inverse_hazard_ratio
    ) * inverse_hazard_ratio
    d2_hazard_ratio_d_loc_d_log_spread = (
        (excess1_a - excess1_z) * d_hazard_ratio_d_log_spread
        + (
            ((excess1_z - excess2_z) * z + 1.0) * excess1_z
            + ((excess2_a - excess1_a) * a - 1.0) * excess1_a
        )
        * power
        * hazard_ratio
    ) * precision
    d2_loc_log_spread = (
        d2_hazard_ratio_d_loc_d_log_spread
        - d_hazard_ratio_d_loc * d_hazard_ratio_d_log_spread * inverse_hazard_ratio
    ) * inverse_hazard_ratio + 2.0 * power * precision * width
    d2_hazard_ratio_d_log_spread_d_log_spread = (
        (a * excess1_a - excess1_z * z) * d_hazard_ratio_d_log_spread
        + (
            ((excess1_z - excess2_z) * z + 1.0) * excess1_z * z
            + ((excess2_a - excess1_a) * a - 1.0) * a * excess1_a
        )
        * power
        * hazard_ratio
    ) * power
    d2_log_spread_log_spread = (
        d2_hazard_ratio_d_log_spread_d_log_spread
        - d_hazard_ratio_d_log_spread * d_hazard_ratio_d_log_spread * inverse_hazard_ratio
    ) * inverse_hazard_ratio + 4.0 * power * power * drop
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _delayed_nll_log_spread_hessian_long(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    start: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, cumulative_hazard_z, hazard_z, excess1_z, _, _ = tail_6(z, full_like(span, 0.0))
    a_offset = start - loc
    a = a_offset * precision
    _, cumulative_hazard_a, hazard_a, excess1_a, _, _ = tail_6(a, full_like(span, 0.0))
    value = cumulative_hazard_z - cumulative_hazard_a
    d_loc = (hazard_a - hazard_z) * precision
    d_log_spread = (a * hazard_a - hazard_z * z) * power
    d2_loc_loc = precision * precision * (excess1_z * hazard_z - excess1_a * hazard_a)
    d2_loc_log_spread = (
        ((excess1_z * z + 1.0) * hazard_z + (-a * excess1_a - 1.0) * hazard_a) * power * precision
    )
    d2_log_spread_log_spread = (
        power
        * power
        * ((excess1_z * z + 1.0) * hazard_z * z + (-a * excess1_a - 1.0) * a * hazard_a)
    )
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def truncated_nll_log_spread(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tl.tensor:
    """`inside_nll_log_spread` for bounds, or for the coded report in a row whose bounds are both
    NaN.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf")))
    )
    (value,) = by_regime(
        (y, censoring, lower, upper, start, end, loc, log_spread, power),
        ((None, _truncated_nll_log_spread_any),),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _truncated_nll_log_spread_any(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The row is the part of it inside the window."""
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    inside_nll_log_spread_value = inside_nll_log_spread(
        start, first, last, end, loc, log_spread, power
    )
    return (inside_nll_log_spread_value,)


@triton.jit
def truncated_nll_log_spread_gradient(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`truncated_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf")))
    )
    (value, d_loc, d_log_spread) = by_regime(
        (y, censoring, lower, upper, start, end, loc, log_spread, power),
        ((None, _truncated_nll_log_spread_gradient_any),),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_log_spread))


@triton.jit
def _truncated_nll_log_spread_gradient_any(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    (
        inside_nll_log_spread_value,
        d_inside_nll_log_spread_d_loc,
        d_inside_nll_log_spread_d_log_spread,
    ) = inside_nll_log_spread_gradient(start, first, last, end, loc, log_spread, power)
    return (
        inside_nll_log_spread_value,
        d_inside_nll_log_spread_d_loc,
        d_inside_nll_log_spread_d_log_spread,
    )


@triton.jit
def truncated_nll_log_spread_hessian(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`truncated_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf")))
    )
    (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread) = (
        by_regime(
            (y, censoring, lower, upper, start, end, loc, log_spread, power),
            ((None, _truncated_nll_log_spread_hessian_any),),
            6,
        )
    )
    return nan_unless(
        valid, (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)
    )


@triton.jit
def _truncated_nll_log_spread_hessian_any(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    start: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(low <= start, start, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    (
        inside_nll_log_spread_value,
        d_inside_nll_log_spread_d_loc,
        d_inside_nll_log_spread_d_log_spread,
        d2_inside_nll_log_spread_d_loc_d_loc,
        d2_inside_nll_log_spread_d_loc_d_log_spread,
        d2_inside_nll_log_spread_d_log_spread_d_log_spread,
    ) = inside_nll_log_spread_hessian(start, first, last, end, loc, log_spread, power)
    return (
        inside_nll_log_spread_value,
        d_inside_nll_log_spread_d_loc,
        d_inside_nll_log_spread_d_log_spread,
        d2_inside_nll_log_spread_d_loc_d_loc,
        d2_inside_nll_log_spread_d_loc_d_log_spread,
        d2_inside_nll_log_spread_d_log_spread_d_log_spread,
    )
