# Generated from derivations/extreme_value_truncation.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

import triton
import triton.language as tl

from .extreme_value import (
    interval_nll,
    interval_nll_gradient,
    interval_nll_hessian,
    interval_nll_log_spread,
    interval_nll_log_spread_gradient,
    interval_nll_log_spread_hessian,
)
from .extreme_value_truncation import (
    drop,
    drop_gradient,
    drop_hessian,
    drop_log_spread,
    drop_log_spread_gradient,
    drop_log_spread_hessian,
    log_length,
    log_length_gradient,
    log_length_hessian,
    log_length_log_spread,
    log_length_log_spread_gradient,
    log_length_log_spread_hessian,
)
from .special import decay, exp, finite, log, log1p, log_ratio
from .support import by_regime, divide, full_like, nan_unless, sqrt
from .weibull import (
    nll,
    nll_gradient,
    nll_hessian,
    nll_log_spread,
    nll_log_spread_gradient,
    nll_log_spread_hessian,
)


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
    origin_now = tl.where(tl.abs(loc) < 80.0, exp(loc), 1.0)
    is_cut_above = upper < end
    log_ratio_end = log_ratio(end, upper)
    above = tl.where(is_cut_above, log_ratio_end, 0.0)
    log_ratio_upper = log_ratio(upper, origin_now)
    log_origin = log(origin_now)
    mode = loc - log_origin
    upper_position_offset = log_ratio_upper - mode
    z_upper_position = divide(upper_position_offset, scale)
    hazard = exp(z_upper_position)
    finite_z_upper_position = finite(z_upper_position)
    above_counts = (above > 0.0) & (hazard - finite_z_upper_position < 746.0)
    above_edge = tl.where(above_counts, log_ratio_upper, mode)
    log_ratio_lower = log_ratio(lower, origin_now)
    above_kept = tl.where(above_counts, above, 0.0)
    above_kept_unit = tl.where(above_kept < scale, above_kept, scale)
    is_cut_below = start < lower
    log_ratio_lower_2 = log_ratio(lower, start)
    below = tl.where(is_cut_below, log_ratio_lower_2, 0.0)
    lower_position_offset = log_ratio_lower - mode
    z_lower_position = divide(lower_position_offset, scale)
    hazard_2 = exp(z_lower_position)
    finite_z_lower_position = finite(z_lower_position)
    below_counts = (below > 0.0) & (hazard_2 - finite_z_lower_position < 746.0)
    below_edge = tl.where(below_counts, log_ratio_lower, mode)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < scale, below_kept, scale)
    log_ratio_start = log_ratio(start, origin_now)
    start_position_offset = log_ratio_start - mode
    z_start_position = divide(start_position_offset, scale)
    log_ratio_end_2 = log_ratio(end, origin_now)
    end_position_offset = log_ratio_end_2 - mode
    z_end_position = divide(end_position_offset, scale)
    upward = (z_start_position >= full_like(start, -0.5)) | (
        (z_lower_position >= full_like(start, -0.5)) & (z_end_position > full_like(start, 0.5))
    )
    near = tl.where(upward, log_ratio_lower, log_ratio_upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    log_ratio_upper_2 = log_ratio(upper, lower)
    row = tl.where(~exact, log_ratio_upper_2, 0.0)
    one_unit = divide(1.0, lower)
    row_unit = tl.where(row < scale, row, scale)
    row_measure = tl.where(exact, one_unit, row_unit)
    first = tl.where(upward, log_ratio_start, log_ratio_end_2)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < scale, total, scale)
    first_offset = first - mode
    z_first = divide(first_offset, scale)
    z_second = divide(side * front, scale) + z_first
    drop_value = drop(z_second, side, row, scale)
    back_counts = (back > 0.0) & (drop_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < scale, back_kept, scale)
    front_unit = tl.where(front < scale, front, scale)
    holds_mode = (z_end_position > full_like(start, 0.5)) & (
        z_start_position < full_like(start, -0.5)
    )
    most_of_bulk = (
        holds_mode & (z_upper_position > 0.0) & (z_lower_position < 0.0) & (row > 0.5 * scale)
    )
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
            origin_now,
            above_edge,
            log_ratio_lower,
            log_ratio_upper,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            log_ratio_start,
            log_ratio_end_2,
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of missing the row, which may be tiny."""
    log_origin = log(origin)
    mode = loc - log_origin
    above_edge_offset = above_edge - mode
    z_above_edge = divide(above_edge_offset, scale)
    finite_z_above_edge = finite(z_above_edge)
    interval_nll_value = interval_nll(lower_position, upper_position, mode, scale)
    log_length_value = log_length(
        z_above_edge, full_like(origin, 1.0), above_kept, above_kept_unit, scale
    )
    hazard = exp(z_above_edge)
    above_log_factor = finite_z_above_edge + interval_nll_value + log_length_value - hazard
    above_factor = exp(above_log_factor)
    above_units = divide(above_kept_unit, scale)
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - mode
    z_below_edge = divide(below_edge_offset, scale)
    finite_z_below_edge = finite(z_below_edge)
    log_length_value_2 = log_length(
        z_below_edge, full_like(origin, -1.0), below_kept, below_kept_unit, scale
    )
    hazard_2 = exp(z_below_edge)
    below_log_factor = finite_z_below_edge + interval_nll_value + log_length_value_2 - hazard_2
    below_factor = exp(below_log_factor)
    below_units = divide(below_kept_unit, scale)
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    return (value,)


@triton.jit
def _inside_nll_part_of_bulk(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The row leaves out too much for the two terms to cancel."""
    log_origin = log(origin)
    mode = loc - log_origin
    near_offset = near - mode
    z_near = divide(near_offset, scale)
    hazard = exp(z_near)
    log_scale = log(scale)
    finite_z_near = finite(z_near)
    interval_nll_value = interval_nll(start_position, end_position, mode, scale)
    log_length_value = log_length(z_near, side, row, row_measure, scale)
    value = (
        hazard
        + log_scale
        - finite_z_near
        - interval_nll_value
        - log_length_value
        - log(row_measure)
    )
    return (value,)


@triton.jit
def _inside_nll_part_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The fall in density up to the row, and the ratio of two lengths."""
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """What the row leaves out underflows."""
    value = full_like(origin, 0.0)
    return (value,)


@triton.jit
def _inside_nll_most_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of missing the row, which may be tiny."""
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin_now = tl.where(tl.abs(loc) < 80.0, exp(loc), 1.0)
    is_cut_above = upper < end
    log_ratio_end = log_ratio(end, upper)
    above = tl.where(is_cut_above, log_ratio_end, 0.0)
    log_ratio_upper = log_ratio(upper, origin_now)
    log_origin = log(origin_now)
    mode = loc - log_origin
    upper_position_offset = log_ratio_upper - mode
    z_upper_position = divide(upper_position_offset, scale)
    hazard = exp(z_upper_position)
    finite_z_upper_position = finite(z_upper_position)
    above_counts = (above > 0.0) & (hazard - finite_z_upper_position < 746.0)
    above_edge = tl.where(above_counts, log_ratio_upper, mode)
    log_ratio_lower = log_ratio(lower, origin_now)
    above_kept = tl.where(above_counts, above, 0.0)
    above_kept_unit = tl.where(above_kept < scale, above_kept, scale)
    is_cut_below = start < lower
    log_ratio_lower_2 = log_ratio(lower, start)
    below = tl.where(is_cut_below, log_ratio_lower_2, 0.0)
    lower_position_offset = log_ratio_lower - mode
    z_lower_position = divide(lower_position_offset, scale)
    hazard_2 = exp(z_lower_position)
    finite_z_lower_position = finite(z_lower_position)
    below_counts = (below > 0.0) & (hazard_2 - finite_z_lower_position < 746.0)
    below_edge = tl.where(below_counts, log_ratio_lower, mode)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < scale, below_kept, scale)
    log_ratio_start = log_ratio(start, origin_now)
    start_position_offset = log_ratio_start - mode
    z_start_position = divide(start_position_offset, scale)
    log_ratio_end_2 = log_ratio(end, origin_now)
    end_position_offset = log_ratio_end_2 - mode
    z_end_position = divide(end_position_offset, scale)
    upward = (z_start_position >= full_like(start, -0.5)) | (
        (z_lower_position >= full_like(start, -0.5)) & (z_end_position > full_like(start, 0.5))
    )
    near = tl.where(upward, log_ratio_lower, log_ratio_upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    log_ratio_upper_2 = log_ratio(upper, lower)
    row = tl.where(~exact, log_ratio_upper_2, 0.0)
    one_unit = divide(1.0, lower)
    row_unit = tl.where(row < scale, row, scale)
    row_measure = tl.where(exact, one_unit, row_unit)
    first = tl.where(upward, log_ratio_start, log_ratio_end_2)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < scale, total, scale)
    first_offset = first - mode
    z_first = divide(first_offset, scale)
    z_second = divide(side * front, scale) + z_first
    drop_value, _, _ = drop_gradient(z_second, side, row, scale)
    back_counts = (back > 0.0) & (drop_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < scale, back_kept, scale)
    front_unit = tl.where(front < scale, front, scale)
    holds_mode = (z_end_position > full_like(start, 0.5)) & (
        z_start_position < full_like(start, -0.5)
    )
    most_of_bulk = (
        holds_mode & (z_upper_position > 0.0) & (z_lower_position < 0.0) & (row > 0.5 * scale)
    )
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
            origin_now,
            above_edge,
            log_ratio_lower,
            log_ratio_upper,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            log_ratio_start,
            log_ratio_end_2,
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    above_edge_offset = above_edge - mode
    z_above_edge = divide(above_edge_offset, scale)
    finite_z_above_edge = finite(z_above_edge)
    interval_nll_value, _, _, d_interval_nll_d_loc, d_interval_nll_d_scale = interval_nll_gradient(
        lower_position, upper_position, mode, scale
    )
    log_length_value, d_log_length_d_z, d_log_length_d_scale = log_length_gradient(
        z_above_edge, full_like(origin, 1.0), above_kept, above_kept_unit, scale
    )
    hazard = exp(z_above_edge)
    above_log_factor = finite_z_above_edge + interval_nll_value + log_length_value - hazard
    above_factor = exp(above_log_factor)
    above_units = divide(above_kept_unit, scale)
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - mode
    z_below_edge = divide(below_edge_offset, scale)
    finite_z_below_edge = finite(z_below_edge)
    log_length_value_2, d_log_length_d_z_2, d_log_length_d_scale_2 = log_length_gradient(
        z_below_edge, full_like(origin, -1.0), below_kept, below_kept_unit, scale
    )
    hazard_2 = exp(z_below_edge)
    below_log_factor = finite_z_below_edge + interval_nll_value + log_length_value_2 - hazard_2
    below_factor = exp(below_log_factor)
    below_units = divide(below_kept_unit, scale)
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    inverse_scale = divide(1.0, scale)
    d_above_log_factor_d_loc = (
        hazard - d_log_length_d_z - 1.0
    ) * inverse_scale + d_interval_nll_d_loc
    d_below_log_factor_d_loc = (
        hazard_2 - d_log_length_d_z_2 - 1.0
    ) * inverse_scale + d_interval_nll_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_scale = (
        (hazard - d_log_length_d_z - 1.0) * z_above_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale
    )
    d_above_odds_d_scale = (d_above_log_factor_d_scale - inverse_scale) * above_odds
    d_below_log_factor_d_scale = (
        (hazard_2 - d_log_length_d_z_2 - 1.0) * z_below_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale_2
    )
    d_below_odds_d_scale = (d_below_log_factor_d_scale - inverse_scale) * below_odds
    d_odds_d_scale = d_above_odds_d_scale + d_below_odds_d_scale
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    return (value, d_loc, d_scale)


@triton.jit
def _inside_nll_gradient_part_of_bulk(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    near_offset = near - mode
    z_near = divide(near_offset, scale)
    hazard = exp(z_near)
    log_scale = log(scale)
    finite_z_near = finite(z_near)
    interval_nll_value, _, _, d_interval_nll_d_loc, d_interval_nll_d_scale = interval_nll_gradient(
        start_position, end_position, mode, scale
    )
    log_length_value, d_log_length_d_z, d_log_length_d_scale = log_length_gradient(
        z_near, side, row, row_measure, scale
    )
    value = (
        hazard
        + log_scale
        - finite_z_near
        - interval_nll_value
        - log_length_value
        - log(row_measure)
    )
    inverse_scale = divide(1.0, scale)
    d_loc = (d_log_length_d_z + 1.0 - hazard) * inverse_scale - d_interval_nll_d_loc
    d_scale = (
        ((d_log_length_d_z + 1.0 - hazard) * z_near + 1.0) * inverse_scale
        - d_interval_nll_d_scale
        - d_log_length_d_scale
    )
    return (value, d_loc, d_scale)


@triton.jit
def _inside_nll_gradient_part_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(origin, 0.0)
    d_loc = full_like(origin, 0.0)
    d_scale = full_like(origin, 0.0)
    return (value, d_loc, d_scale)


@triton.jit
def _inside_nll_gradient_most_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin_now = tl.where(tl.abs(loc) < 80.0, exp(loc), 1.0)
    is_cut_above = upper < end
    log_ratio_end = log_ratio(end, upper)
    above = tl.where(is_cut_above, log_ratio_end, 0.0)
    log_ratio_upper = log_ratio(upper, origin_now)
    log_origin = log(origin_now)
    mode = loc - log_origin
    upper_position_offset = log_ratio_upper - mode
    z_upper_position = divide(upper_position_offset, scale)
    hazard = exp(z_upper_position)
    finite_z_upper_position = finite(z_upper_position)
    above_counts = (above > 0.0) & (hazard - finite_z_upper_position < 746.0)
    above_edge = tl.where(above_counts, log_ratio_upper, mode)
    log_ratio_lower = log_ratio(lower, origin_now)
    above_kept = tl.where(above_counts, above, 0.0)
    above_kept_unit = tl.where(above_kept < scale, above_kept, scale)
    is_cut_below = start < lower
    log_ratio_lower_2 = log_ratio(lower, start)
    below = tl.where(is_cut_below, log_ratio_lower_2, 0.0)
    lower_position_offset = log_ratio_lower - mode
    z_lower_position = divide(lower_position_offset, scale)
    hazard_2 = exp(z_lower_position)
    finite_z_lower_position = finite(z_lower_position)
    below_counts = (below > 0.0) & (hazard_2 - finite_z_lower_position < 746.0)
    below_edge = tl.where(below_counts, log_ratio_lower, mode)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < scale, below_kept, scale)
    log_ratio_start = log_ratio(start, origin_now)
    start_position_offset = log_ratio_start - mode
    z_start_position = divide(start_position_offset, scale)
    log_ratio_end_2 = log_ratio(end, origin_now)
    end_position_offset = log_ratio_end_2 - mode
    z_end_position = divide(end_position_offset, scale)
    upward = (z_start_position >= full_like(start, -0.5)) | (
        (z_lower_position >= full_like(start, -0.5)) & (z_end_position > full_like(start, 0.5))
    )
    near = tl.where(upward, log_ratio_lower, log_ratio_upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    log_ratio_upper_2 = log_ratio(upper, lower)
    row = tl.where(~exact, log_ratio_upper_2, 0.0)
    one_unit = divide(1.0, lower)
    row_unit = tl.where(row < scale, row, scale)
    row_measure = tl.where(exact, one_unit, row_unit)
    first = tl.where(upward, log_ratio_start, log_ratio_end_2)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < scale, total, scale)
    first_offset = first - mode
    z_first = divide(first_offset, scale)
    z_second = divide(side * front, scale) + z_first
    drop_value, _, _, _, _, _ = drop_hessian(z_second, side, row, scale)
    back_counts = (back > 0.0) & (drop_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < scale, back_kept, scale)
    front_unit = tl.where(front < scale, front, scale)
    holds_mode = (z_end_position > full_like(start, 0.5)) & (
        z_start_position < full_like(start, -0.5)
    )
    most_of_bulk = (
        holds_mode & (z_upper_position > 0.0) & (z_lower_position < 0.0) & (row > 0.5 * scale)
    )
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
            origin_now,
            above_edge,
            log_ratio_lower,
            log_ratio_upper,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            log_ratio_start,
            log_ratio_end_2,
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    above_edge_offset = above_edge - mode
    z_above_edge = divide(above_edge_offset, scale)
    finite_z_above_edge = finite(z_above_edge)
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
    ) = interval_nll_hessian(lower_position, upper_position, mode, scale)
    (
        log_length_value,
        d_log_length_d_z,
        d_log_length_d_scale,
        d2_log_length_d_z_d_z,
        d2_log_length_d_z_d_scale,
        d2_log_length_d_scale_d_scale,
    ) = log_length_hessian(z_above_edge, full_like(origin, 1.0), above_kept, above_kept_unit, scale)
    hazard = exp(z_above_edge)
    above_log_factor = finite_z_above_edge + interval_nll_value + log_length_value - hazard
    above_factor = exp(above_log_factor)
    above_units = divide(above_kept_unit, scale)
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - mode
    z_below_edge = divide(below_edge_offset, scale)
    finite_z_below_edge = finite(z_below_edge)
    (
        log_length_value_2,
        d_log_length_d_z_2,
        d_log_length_d_scale_2,
        d2_log_length_d_z_d_z_2,
        d2_log_length_d_z_d_scale_2,
        d2_log_length_d_scale_d_scale_2,
    ) = log_length_hessian(
        z_below_edge, full_like(origin, -1.0), below_kept, below_kept_unit, scale
    )
    hazard_2 = exp(z_below_edge)
    below_log_factor = finite_z_below_edge + interval_nll_value + log_length_value_2 - hazard_2
    below_factor = exp(below_log_factor)
    below_units = divide(below_kept_unit, scale)
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    inverse_scale = divide(1.0, scale)
    d_above_log_factor_d_loc = (
        hazard - d_log_length_d_z - 1.0
    ) * inverse_scale + d_interval_nll_d_loc
    d_below_log_factor_d_loc = (
        hazard_2 - d_log_length_d_z_2 - 1.0
    ) * inverse_scale + d_interval_nll_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_scale = (
        (hazard - d_log_length_d_z - 1.0) * z_above_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale
    )
    d_above_odds_d_scale = (d_above_log_factor_d_scale - inverse_scale) * above_odds
    d_below_log_factor_d_scale = (
        (hazard_2 - d_log_length_d_z_2 - 1.0) * z_below_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale_2
    )
    d_below_odds_d_scale = (d_below_log_factor_d_scale - inverse_scale) * below_odds
    d_odds_d_scale = d_above_odds_d_scale + d_below_odds_d_scale
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    d2_above_log_factor_d_loc_d_loc = (
        d2_log_length_d_z_d_z - hazard
    ) * inverse_scale * inverse_scale + d2_interval_nll_d_loc_d_loc
    d2_below_log_factor_d_loc_d_loc = (
        d2_log_length_d_z_d_z_2 - hazard_2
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
        (
            (-z_above_edge - 1.0) * hazard
            + d2_log_length_d_z_d_z * z_above_edge
            + d_log_length_d_z
            + 1.0
        )
        * inverse_scale
        - d2_log_length_d_z_d_scale
    ) * inverse_scale + d2_interval_nll_d_loc_d_scale
    d2_below_log_factor_d_loc_d_scale = (
        (
            (-z_below_edge - 1.0) * hazard_2
            + d2_log_length_d_z_d_z_2 * z_below_edge
            + d_log_length_d_z_2
            + 1.0
        )
        * inverse_scale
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
            (
                2.0 * d_log_length_d_z
                + (-z_above_edge - 2.0) * hazard
                + d2_log_length_d_z_d_z * z_above_edge
                + 2.0
            )
            * inverse_scale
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
            (
                2.0 * d_log_length_d_z_2
                + (-z_below_edge - 2.0) * hazard_2
                + d2_log_length_d_z_d_z_2 * z_below_edge
                + 2.0
            )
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    near_offset = near - mode
    z_near = divide(near_offset, scale)
    hazard = exp(z_near)
    log_scale = log(scale)
    finite_z_near = finite(z_near)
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
    ) = interval_nll_hessian(start_position, end_position, mode, scale)
    (
        log_length_value,
        d_log_length_d_z,
        d_log_length_d_scale,
        d2_log_length_d_z_d_z,
        d2_log_length_d_z_d_scale,
        d2_log_length_d_scale_d_scale,
    ) = log_length_hessian(z_near, side, row, row_measure, scale)
    value = (
        hazard
        + log_scale
        - finite_z_near
        - interval_nll_value
        - log_length_value
        - log(row_measure)
    )
    inverse_scale = divide(1.0, scale)
    d_loc = (d_log_length_d_z + 1.0 - hazard) * inverse_scale - d_interval_nll_d_loc
    d_scale = (
        ((d_log_length_d_z + 1.0 - hazard) * z_near + 1.0) * inverse_scale
        - d_interval_nll_d_scale
        - d_log_length_d_scale
    )
    d2_loc_loc = (
        hazard - d2_log_length_d_z_d_z
    ) * inverse_scale * inverse_scale - d2_interval_nll_d_loc_d_loc
    d2_loc_scale = (
        ((z_near + 1.0) * hazard - d_log_length_d_z - d2_log_length_d_z_d_z * z_near - 1.0)
        * inverse_scale
        + d2_log_length_d_z_d_scale
    ) * inverse_scale - d2_interval_nll_d_loc_d_scale
    d2_scale_scale = (
        (
            (
                (
                    (z_near + 2.0) * hazard
                    - 2.0 * d_log_length_d_z
                    - d2_log_length_d_z_d_z * z_near
                    - 2.0
                )
                * z_near
                - 1.0
            )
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(origin, 0.0)
    d_loc = full_like(origin, 0.0)
    d_scale = full_like(origin, 0.0)
    d2_loc_loc = full_like(origin, 0.0)
    d2_loc_scale = full_like(origin, 0.0)
    d2_scale_scale = full_like(origin, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _inside_nll_hessian_most_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    scale: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (start_opened >= 0.0)
        & (scale > 0.0)
        & (y > 0.0)
        & (y < float("inf"))
        & (start_opened < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start_opened) & (y > float("-inf"))))
    )
    log_ratio_y = log_ratio(y, start_opened)
    passed = ~exact & (y <= start)
    width = divide(log_ratio_y, scale)
    early = width > 746.0
    at_entry = width == 0.0
    (value,) = by_regime(
        (log_ratio_y, y, censoring, loc, scale),
        (
            (passed, _delayed_nll_passed),
            (early, _delayed_nll_early),
            (at_entry, _delayed_nll_at_entry),
            (None, _delayed_nll_any),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _delayed_nll_passed(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Entering says as much."""
    value = full_like(span, 0.0)
    return (value,)


@triton.jit
def _delayed_nll_early(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """What the entry excludes underflows."""
    nll_value = nll(y, censoring, loc, scale)
    return (nll_value,)


@triton.jit
def _delayed_nll_at_entry(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """exp(z) may overflow."""
    log_scale = log(scale)
    log_y = log(y)
    log_units = log_scale + log_y
    z_offset = log_y - loc
    z = divide(z_offset, scale)
    surprise = log_units - z
    return (surprise,)


@triton.jit
def _delayed_nll_any(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """exp(z) − exp(a) as a product."""
    events = 1.0 - censoring
    log_scale = log(scale)
    log_y = log(y)
    log_units = log_scale + log_y
    z_offset = log_y - loc
    z = divide(z_offset, scale)
    surprise = log_units - z
    hazard = exp(z)
    width = divide(span, scale)
    lost_width, _ = decay(width)
    accrued = hazard * lost_width
    value = events * surprise + accrued
    return (value,)


@triton.jit
def delayed_nll_gradient(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`delayed_nll` and its derivatives.

    Returns value, d_loc, d_scale.
    """
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (start_opened >= 0.0)
        & (scale > 0.0)
        & (y > 0.0)
        & (y < float("inf"))
        & (start_opened < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start_opened) & (y > float("-inf"))))
    )
    log_ratio_y = log_ratio(y, start_opened)
    passed = ~exact & (y <= start)
    width = divide(log_ratio_y, scale)
    early = width > 746.0
    at_entry = width == 0.0
    (value, d_loc, d_scale) = by_regime(
        (log_ratio_y, y, censoring, loc, scale),
        (
            (passed, _delayed_nll_gradient_passed),
            (early, _delayed_nll_gradient_early),
            (at_entry, _delayed_nll_gradient_at_entry),
            (None, _delayed_nll_gradient_any),
        ),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_scale))


@triton.jit
def _delayed_nll_gradient_passed(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(span, 0.0)
    d_loc = full_like(span, 0.0)
    d_scale = full_like(span, 0.0)
    return (value, d_loc, d_scale)


@triton.jit
def _delayed_nll_gradient_early(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    nll_value, _, d_nll_d_loc, d_nll_d_scale = nll_gradient(y, censoring, loc, scale)
    return (nll_value, d_nll_d_loc, d_nll_d_scale)


@triton.jit
def _delayed_nll_gradient_at_entry(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    log_scale = log(scale)
    log_y = log(y)
    log_units = log_scale + log_y
    z_offset = log_y - loc
    z = divide(z_offset, scale)
    surprise = log_units - z
    inverse_scale = divide(1.0, scale)
    d_scale = (z + 1.0) * inverse_scale
    return (surprise, inverse_scale, d_scale)


@triton.jit
def _delayed_nll_gradient_any(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    events = 1.0 - censoring
    log_scale = log(scale)
    log_y = log(y)
    log_units = log_scale + log_y
    z_offset = log_y - loc
    z = divide(z_offset, scale)
    surprise = log_units - z
    hazard = exp(z)
    width = divide(span, scale)
    lost_width, kept_width = decay(width)
    accrued = hazard * lost_width
    value = events * surprise + accrued
    inverse_scale = divide(1.0, scale)
    d_loc = (events - accrued) * inverse_scale
    d_surprise_d_scale = (z + 1.0) * inverse_scale
    d_accrued_d_scale = (-accrued * z - hazard * kept_width * width) * inverse_scale
    d_scale = d_surprise_d_scale * events + d_accrued_d_scale
    return (value, d_loc, d_scale)


@triton.jit
def delayed_nll_hessian(
    y: tl.tensor, censoring: tl.tensor, start: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`delayed_nll` and its derivatives.

    Returns value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale.
    """
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (start_opened >= 0.0)
        & (scale > 0.0)
        & (y > 0.0)
        & (y < float("inf"))
        & (start_opened < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start_opened) & (y > float("-inf"))))
    )
    log_ratio_y = log_ratio(y, start_opened)
    passed = ~exact & (y <= start)
    width = divide(log_ratio_y, scale)
    early = width > 746.0
    at_entry = width == 0.0
    (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale) = by_regime(
        (log_ratio_y, y, censoring, loc, scale),
        (
            (passed, _delayed_nll_hessian_passed),
            (early, _delayed_nll_hessian_early),
            (at_entry, _delayed_nll_hessian_at_entry),
            (None, _delayed_nll_hessian_any),
        ),
        6,
    )
    return nan_unless(valid, (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale))


@triton.jit
def _delayed_nll_hessian_passed(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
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
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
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
def _delayed_nll_hessian_at_entry(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    log_scale = log(scale)
    log_y = log(y)
    log_units = log_scale + log_y
    z_offset = log_y - loc
    z = divide(z_offset, scale)
    surprise = log_units - z
    inverse_scale = divide(1.0, scale)
    d_scale = (z + 1.0) * inverse_scale
    d2_loc_loc = full_like(span, 0.0)
    d2_loc_scale = -inverse_scale * inverse_scale
    d2_scale_scale = (-2.0 * z - 1.0) * inverse_scale * inverse_scale
    return (surprise, inverse_scale, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


@triton.jit
def _delayed_nll_hessian_any(
    span: tl.tensor, y: tl.tensor, censoring: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    events = 1.0 - censoring
    log_scale = log(scale)
    log_y = log(y)
    log_units = log_scale + log_y
    z_offset = log_y - loc
    z = divide(z_offset, scale)
    surprise = log_units - z
    hazard = exp(z)
    width = divide(span, scale)
    lost_width, kept_width = decay(width)
    accrued = hazard * lost_width
    value = events * surprise + accrued
    inverse_scale = divide(1.0, scale)
    d_loc = (events - accrued) * inverse_scale
    d_surprise_d_scale = (z + 1.0) * inverse_scale
    d_accrued_d_scale = (-accrued * z - hazard * kept_width * width) * inverse_scale
    d_scale = d_surprise_d_scale * events + d_accrued_d_scale
    d2_loc_loc = accrued * inverse_scale * inverse_scale
    d2_loc_scale = ((accrued - events) * inverse_scale - d_accrued_d_scale) * inverse_scale
    d2_surprise_d_scale_d_scale = (-2.0 * z - 1.0) * inverse_scale * inverse_scale
    d2_accrued_d_scale_d_scale = (
        (2.0 * accrued * z + (z + 2.0 - width) * hazard * kept_width * width) * inverse_scale
        - d_accrued_d_scale * z
    ) * inverse_scale
    d2_scale_scale = d2_surprise_d_scale_d_scale * events + d2_accrued_d_scale_d_scale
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
    low_opened = tl.where((low == float("-inf")) | (low == 0.0), 0.0, low)
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    last = tl.where(high > end, end, high)
    valid = (
        (low_opened >= 0.0)
        & (start_opened >= 0.0)
        & (high > 0.0)
        & (has_bounds | ((y > 0.0) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0))))
        & ((first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf"))))
    )
    (value,) = by_regime(
        (start_opened, y, censoring, lower, upper, end, loc, variance),
        ((None, _truncated_nll_variance_any),),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _truncated_nll_variance_any(
    start_opened: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The row is the part of it inside the window."""
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    inside_nll_variance_value = inside_nll_variance(start_opened, first, last, end, loc, variance)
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
    low_opened = tl.where((low == float("-inf")) | (low == 0.0), 0.0, low)
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    last = tl.where(high > end, end, high)
    valid = (
        (low_opened >= 0.0)
        & (start_opened >= 0.0)
        & (high > 0.0)
        & (has_bounds | ((y > 0.0) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0))))
        & ((first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf"))))
    )
    (value, d_loc, d_variance) = by_regime(
        (start_opened, y, censoring, lower, upper, end, loc, variance),
        ((None, _truncated_nll_variance_gradient_any),),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_variance))


@triton.jit
def _truncated_nll_variance_gradient_any(
    start_opened: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    inside_nll_variance_value, d_inside_nll_variance_d_loc, d_inside_nll_variance_d_variance = (
        inside_nll_variance_gradient(start_opened, first, last, end, loc, variance)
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
    low_opened = tl.where((low == float("-inf")) | (low == 0.0), 0.0, low)
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    last = tl.where(high > end, end, high)
    valid = (
        (low_opened >= 0.0)
        & (start_opened >= 0.0)
        & (high > 0.0)
        & (has_bounds | ((y > 0.0) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0))))
        & ((first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf"))))
    )
    (value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance) = by_regime(
        (start_opened, y, censoring, lower, upper, end, loc, variance),
        ((None, _truncated_nll_variance_hessian_any),),
        6,
    )
    return nan_unless(
        valid, (value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance)
    )


@triton.jit
def _truncated_nll_variance_hessian_any(
    start_opened: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    variance: tl.tensor,
) -> tuple[tl.tensor, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    (
        inside_nll_variance_value,
        d_inside_nll_variance_d_loc,
        d_inside_nll_variance_d_variance,
        d2_inside_nll_variance_d_loc_d_loc,
        d2_inside_nll_variance_d_loc_d_variance,
        d2_inside_nll_variance_d_variance_d_variance,
    ) = inside_nll_variance_hessian(start_opened, first, last, end, loc, variance)
    return (
        inside_nll_variance_value,
        d_inside_nll_variance_d_loc,
        d_inside_nll_variance_d_variance,
        d2_inside_nll_variance_d_loc_d_loc,
        d2_inside_nll_variance_d_loc_d_variance,
        d2_inside_nll_variance_d_variance_d_variance,
    )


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
    origin_now = tl.where(tl.abs(loc) < 80.0, exp(loc), 1.0)
    is_cut_above = upper < end
    log_ratio_end = log_ratio(end, upper)
    above = tl.where(is_cut_above, log_ratio_end, 0.0)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_ratio_upper = log_ratio(upper, origin_now)
    log_origin = log(origin_now)
    mode = loc - log_origin
    upper_position_offset = log_ratio_upper - mode
    z_upper_position = precision * upper_position_offset
    hazard = exp(z_upper_position)
    finite_z_upper_position = finite(z_upper_position)
    above_counts = (above > 0.0) & (hazard - finite_z_upper_position < 746.0)
    above_edge = tl.where(above_counts, log_ratio_upper, mode)
    log_ratio_lower = log_ratio(lower, origin_now)
    above_kept = tl.where(above_counts, above, 0.0)
    size_now = exp(log_scale)
    above_kept_unit = tl.where(above_kept < size_now, above_kept, size_now)
    is_cut_below = start < lower
    log_ratio_lower_2 = log_ratio(lower, start)
    below = tl.where(is_cut_below, log_ratio_lower_2, 0.0)
    lower_position_offset = log_ratio_lower - mode
    z_lower_position = lower_position_offset * precision
    hazard_2 = exp(z_lower_position)
    finite_z_lower_position = finite(z_lower_position)
    below_counts = (below > 0.0) & (hazard_2 - finite_z_lower_position < 746.0)
    below_edge = tl.where(below_counts, log_ratio_lower, mode)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < size_now, below_kept, size_now)
    log_ratio_start = log_ratio(start, origin_now)
    start_position_offset = log_ratio_start - mode
    z_start_position = precision * start_position_offset
    log_ratio_end_2 = log_ratio(end, origin_now)
    end_position_offset = log_ratio_end_2 - mode
    z_end_position = end_position_offset * precision
    upward = (z_start_position >= full_like(start, -0.5)) | (
        (z_lower_position >= full_like(start, -0.5)) & (z_end_position > full_like(start, 0.5))
    )
    near = tl.where(upward, log_ratio_lower, log_ratio_upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    log_ratio_upper_2 = log_ratio(upper, lower)
    row = tl.where(~exact, log_ratio_upper_2, 0.0)
    one_unit = divide(1.0, lower)
    row_unit = tl.where(row < size_now, row, size_now)
    row_measure = tl.where(exact, one_unit, row_unit)
    first = tl.where(upward, log_ratio_start, log_ratio_end_2)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < size_now, total, size_now)
    first_offset = first - mode
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    drop_log_spread_value = drop_log_spread(z_second, side, row, log_spread, power)
    back_counts = (back > 0.0) & (drop_log_spread_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < size_now, back_kept, size_now)
    front_unit = tl.where(front < size_now, front, size_now)
    holds_mode = (z_end_position > full_like(start, 0.5)) & (
        z_start_position < full_like(start, -0.5)
    )
    most_of_bulk = (
        holds_mode & (z_upper_position > 0.0) & (z_lower_position < 0.0) & (row > 0.5 * size_now)
    )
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
            origin_now,
            above_edge,
            log_ratio_lower,
            log_ratio_upper,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            log_ratio_start,
            log_ratio_end_2,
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of missing the row, which may be tiny."""
    log_origin = log(origin)
    mode = loc - log_origin
    above_edge_offset = above_edge - mode
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_above_edge = above_edge_offset * precision
    finite_z_above_edge = finite(z_above_edge)
    interval_nll_log_spread_value = interval_nll_log_spread(
        lower_position, upper_position, mode, log_spread, power
    )
    log_length_log_spread_value = log_length_log_spread(
        z_above_edge, full_like(origin, 1.0), above_kept, above_kept_unit, log_spread, power
    )
    hazard = exp(z_above_edge)
    above_log_factor = (
        finite_z_above_edge + interval_nll_log_spread_value + log_length_log_spread_value - hazard
    )
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit * precision
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - mode
    z_below_edge = below_edge_offset * precision
    finite_z_below_edge = finite(z_below_edge)
    log_length_log_spread_value_2 = log_length_log_spread(
        z_below_edge, full_like(origin, -1.0), below_kept, below_kept_unit, log_spread, power
    )
    hazard_2 = exp(z_below_edge)
    below_log_factor = (
        finite_z_below_edge
        + interval_nll_log_spread_value
        + log_length_log_spread_value_2
        - hazard_2
    )
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit * precision
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    return (value,)


@triton.jit
def _inside_nll_log_spread_part_of_bulk(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The row leaves out too much for the two terms to cancel."""
    log_origin = log(origin)
    mode = loc - log_origin
    near_offset = near - mode
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_near = near_offset * precision
    hazard = exp(z_near)
    finite_z_near = finite(z_near)
    interval_nll_log_spread_value = interval_nll_log_spread(
        start_position, end_position, mode, log_spread, power
    )
    log_length_log_spread_value = log_length_log_spread(
        z_near, side, row, row_measure, log_spread, power
    )
    value = (
        hazard
        + log_scale
        - finite_z_near
        - interval_nll_log_spread_value
        - log_length_log_spread_value
        - log(row_measure)
    )
    return (value,)


@triton.jit
def _inside_nll_log_spread_part_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The fall in density up to the row, and the ratio of two lengths."""
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """What the row leaves out underflows."""
    value = full_like(origin, 0.0)
    return (value,)


@triton.jit
def _inside_nll_log_spread_most_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The odds of missing the row, which may be tiny."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin_now = tl.where(tl.abs(loc) < 80.0, exp(loc), 1.0)
    is_cut_above = upper < end
    log_ratio_end = log_ratio(end, upper)
    above = tl.where(is_cut_above, log_ratio_end, 0.0)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_ratio_upper = log_ratio(upper, origin_now)
    log_origin = log(origin_now)
    mode = loc - log_origin
    upper_position_offset = log_ratio_upper - mode
    z_upper_position = precision * upper_position_offset
    hazard = exp(z_upper_position)
    finite_z_upper_position = finite(z_upper_position)
    above_counts = (above > 0.0) & (hazard - finite_z_upper_position < 746.0)
    above_edge = tl.where(above_counts, log_ratio_upper, mode)
    log_ratio_lower = log_ratio(lower, origin_now)
    above_kept = tl.where(above_counts, above, 0.0)
    size_now = exp(log_scale)
    above_kept_unit = tl.where(above_kept < size_now, above_kept, size_now)
    is_cut_below = start < lower
    log_ratio_lower_2 = log_ratio(lower, start)
    below = tl.where(is_cut_below, log_ratio_lower_2, 0.0)
    lower_position_offset = log_ratio_lower - mode
    z_lower_position = lower_position_offset * precision
    hazard_2 = exp(z_lower_position)
    finite_z_lower_position = finite(z_lower_position)
    below_counts = (below > 0.0) & (hazard_2 - finite_z_lower_position < 746.0)
    below_edge = tl.where(below_counts, log_ratio_lower, mode)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < size_now, below_kept, size_now)
    log_ratio_start = log_ratio(start, origin_now)
    start_position_offset = log_ratio_start - mode
    z_start_position = precision * start_position_offset
    log_ratio_end_2 = log_ratio(end, origin_now)
    end_position_offset = log_ratio_end_2 - mode
    z_end_position = end_position_offset * precision
    upward = (z_start_position >= full_like(start, -0.5)) | (
        (z_lower_position >= full_like(start, -0.5)) & (z_end_position > full_like(start, 0.5))
    )
    near = tl.where(upward, log_ratio_lower, log_ratio_upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    log_ratio_upper_2 = log_ratio(upper, lower)
    row = tl.where(~exact, log_ratio_upper_2, 0.0)
    one_unit = divide(1.0, lower)
    row_unit = tl.where(row < size_now, row, size_now)
    row_measure = tl.where(exact, one_unit, row_unit)
    first = tl.where(upward, log_ratio_start, log_ratio_end_2)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < size_now, total, size_now)
    first_offset = first - mode
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    drop_log_spread_value, _, _ = drop_log_spread_gradient(z_second, side, row, log_spread, power)
    back_counts = (back > 0.0) & (drop_log_spread_value < 746.0)
    row_kept = tl.where(back_counts, row, 0.0)
    back_kept = tl.where(back_counts, back, 0.0)
    back_kept_unit = tl.where(back_kept < size_now, back_kept, size_now)
    front_unit = tl.where(front < size_now, front, size_now)
    holds_mode = (z_end_position > full_like(start, 0.5)) & (
        z_start_position < full_like(start, -0.5)
    )
    most_of_bulk = (
        holds_mode & (z_upper_position > 0.0) & (z_lower_position < 0.0) & (row > 0.5 * size_now)
    )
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
            origin_now,
            above_edge,
            log_ratio_lower,
            log_ratio_upper,
            above_kept,
            above_kept_unit,
            below_edge,
            below_kept,
            below_kept_unit,
            near,
            log_ratio_start,
            log_ratio_end_2,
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    above_edge_offset = above_edge - mode
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_above_edge = above_edge_offset * precision
    finite_z_above_edge = finite(z_above_edge)
    (
        interval_nll_log_spread_value,
        _,
        _,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
    ) = interval_nll_log_spread_gradient(lower_position, upper_position, mode, log_spread, power)
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
    ) = log_length_log_spread_gradient(
        z_above_edge, full_like(origin, 1.0), above_kept, above_kept_unit, log_spread, power
    )
    hazard = exp(z_above_edge)
    above_log_factor = (
        finite_z_above_edge + interval_nll_log_spread_value + log_length_log_spread_value - hazard
    )
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit * precision
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - mode
    z_below_edge = below_edge_offset * precision
    finite_z_below_edge = finite(z_below_edge)
    (
        log_length_log_spread_value_2,
        d_log_length_log_spread_d_z_2,
        d_log_length_log_spread_d_log_spread_2,
    ) = log_length_log_spread_gradient(
        z_below_edge, full_like(origin, -1.0), below_kept, below_kept_unit, log_spread, power
    )
    hazard_2 = exp(z_below_edge)
    below_log_factor = (
        finite_z_below_edge
        + interval_nll_log_spread_value
        + log_length_log_spread_value_2
        - hazard_2
    )
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit * precision
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    d_above_log_factor_d_loc = (
        hazard - d_log_length_log_spread_d_z - 1.0
    ) * precision + d_interval_nll_log_spread_d_loc
    d_below_log_factor_d_loc = (
        hazard_2 - d_log_length_log_spread_d_z_2 - 1.0
    ) * precision + d_interval_nll_log_spread_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_log_spread = (
        (hazard - d_log_length_log_spread_d_z - 1.0) * power * z_above_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread
    )
    d_above_odds_d_log_spread = (d_above_log_factor_d_log_spread - power) * above_odds
    d_below_log_factor_d_log_spread = (
        (hazard_2 - d_log_length_log_spread_d_z_2 - 1.0) * power * z_below_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread_2
    )
    d_below_odds_d_log_spread = (d_below_log_factor_d_log_spread - power) * below_odds
    d_odds_d_log_spread = d_above_odds_d_log_spread + d_below_odds_d_log_spread
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    return (value, d_loc, d_log_spread)


@triton.jit
def _inside_nll_log_spread_gradient_part_of_bulk(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    near_offset = near - mode
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_near = near_offset * precision
    hazard = exp(z_near)
    finite_z_near = finite(z_near)
    (
        interval_nll_log_spread_value,
        _,
        _,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
    ) = interval_nll_log_spread_gradient(start_position, end_position, mode, log_spread, power)
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
    ) = log_length_log_spread_gradient(z_near, side, row, row_measure, log_spread, power)
    value = (
        hazard
        + log_scale
        - finite_z_near
        - interval_nll_log_spread_value
        - log_length_log_spread_value
        - log(row_measure)
    )
    d_loc = (
        d_log_length_log_spread_d_z + 1.0 - hazard
    ) * precision - d_interval_nll_log_spread_d_loc
    d_log_spread = (
        ((d_log_length_log_spread_d_z + 1.0 - hazard) * z_near + 1.0) * power
        - d_interval_nll_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread
    )
    return (value, d_loc, d_log_spread)


@triton.jit
def _inside_nll_log_spread_gradient_part_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(origin, 0.0)
    d_loc = full_like(origin, 0.0)
    d_log_spread = full_like(origin, 0.0)
    return (value, d_loc, d_log_spread)


@triton.jit
def _inside_nll_log_spread_gradient_most_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin_now = tl.where(tl.abs(loc) < 80.0, exp(loc), 1.0)
    is_cut_above = upper < end
    log_ratio_end = log_ratio(end, upper)
    above = tl.where(is_cut_above, log_ratio_end, 0.0)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_ratio_upper = log_ratio(upper, origin_now)
    log_origin = log(origin_now)
    mode = loc - log_origin
    upper_position_offset = log_ratio_upper - mode
    z_upper_position = precision * upper_position_offset
    hazard = exp(z_upper_position)
    finite_z_upper_position = finite(z_upper_position)
    above_counts = (above > 0.0) & (hazard - finite_z_upper_position < 746.0)
    above_edge = tl.where(above_counts, log_ratio_upper, mode)
    log_ratio_lower = log_ratio(lower, origin_now)
    above_kept = tl.where(above_counts, above, 0.0)
    size_now = exp(log_scale)
    above_kept_unit = tl.where(above_kept < size_now, above_kept, size_now)
    is_cut_below = start < lower
    log_ratio_lower_2 = log_ratio(lower, start)
    below = tl.where(is_cut_below, log_ratio_lower_2, 0.0)
    lower_position_offset = log_ratio_lower - mode
    z_lower_position = lower_position_offset * precision
    hazard_2 = exp(z_lower_position)
    finite_z_lower_position = finite(z_lower_position)
    below_counts = (below > 0.0) & (hazard_2 - finite_z_lower_position < 746.0)
    below_edge = tl.where(below_counts, log_ratio_lower, mode)
    below_kept = tl.where(below_counts, below, 0.0)
    below_kept_unit = tl.where(below_kept < size_now, below_kept, size_now)
    log_ratio_start = log_ratio(start, origin_now)
    start_position_offset = log_ratio_start - mode
    z_start_position = precision * start_position_offset
    log_ratio_end_2 = log_ratio(end, origin_now)
    end_position_offset = log_ratio_end_2 - mode
    z_end_position = end_position_offset * precision
    upward = (z_start_position >= full_like(start, -0.5)) | (
        (z_lower_position >= full_like(start, -0.5)) & (z_end_position > full_like(start, 0.5))
    )
    near = tl.where(upward, log_ratio_lower, log_ratio_upper)
    side = tl.where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    log_ratio_upper_2 = log_ratio(upper, lower)
    row = tl.where(~exact, log_ratio_upper_2, 0.0)
    one_unit = divide(1.0, lower)
    row_unit = tl.where(row < size_now, row, size_now)
    row_measure = tl.where(exact, one_unit, row_unit)
    first = tl.where(upward, log_ratio_start, log_ratio_end_2)
    front = tl.where(upward, below, above)
    back = tl.where(upward, above, below)
    total = back + front + row
    window_unit = tl.where(total < size_now, total, size_now)
    first_offset = first - mode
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
    holds_mode = (z_end_position > full_like(start, 0.5)) & (
        z_start_position < full_like(start, -0.5)
    )
    most_of_bulk = (
        holds_mode & (z_upper_position > 0.0) & (z_lower_position < 0.0) & (row > 0.5 * size_now)
    )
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
                origin_now,
                above_edge,
                log_ratio_lower,
                log_ratio_upper,
                above_kept,
                above_kept_unit,
                below_edge,
                below_kept,
                below_kept_unit,
                near,
                log_ratio_start,
                log_ratio_end_2,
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    above_edge_offset = above_edge - mode
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_above_edge = above_edge_offset * precision
    finite_z_above_edge = finite(z_above_edge)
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
    ) = interval_nll_log_spread_hessian(lower_position, upper_position, mode, log_spread, power)
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
        d2_log_length_log_spread_d_z_d_z,
        d2_log_length_log_spread_d_z_d_log_spread,
        d2_log_length_log_spread_d_log_spread_d_log_spread,
    ) = log_length_log_spread_hessian(
        z_above_edge, full_like(origin, 1.0), above_kept, above_kept_unit, log_spread, power
    )
    hazard = exp(z_above_edge)
    above_log_factor = (
        finite_z_above_edge + interval_nll_log_spread_value + log_length_log_spread_value - hazard
    )
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit * precision
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - mode
    z_below_edge = below_edge_offset * precision
    finite_z_below_edge = finite(z_below_edge)
    (
        log_length_log_spread_value_2,
        d_log_length_log_spread_d_z_2,
        d_log_length_log_spread_d_log_spread_2,
        d2_log_length_log_spread_d_z_d_z_2,
        d2_log_length_log_spread_d_z_d_log_spread_2,
        d2_log_length_log_spread_d_log_spread_d_log_spread_2,
    ) = log_length_log_spread_hessian(
        z_below_edge, full_like(origin, -1.0), below_kept, below_kept_unit, log_spread, power
    )
    hazard_2 = exp(z_below_edge)
    below_log_factor = (
        finite_z_below_edge
        + interval_nll_log_spread_value
        + log_length_log_spread_value_2
        - hazard_2
    )
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit * precision
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = divide(1.0, one_plus_odds)
    d_above_log_factor_d_loc = (
        hazard - d_log_length_log_spread_d_z - 1.0
    ) * precision + d_interval_nll_log_spread_d_loc
    d_below_log_factor_d_loc = (
        hazard_2 - d_log_length_log_spread_d_z_2 - 1.0
    ) * precision + d_interval_nll_log_spread_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_log_spread = (
        (hazard - d_log_length_log_spread_d_z - 1.0) * power * z_above_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread
    )
    d_above_odds_d_log_spread = (d_above_log_factor_d_log_spread - power) * above_odds
    d_below_log_factor_d_log_spread = (
        (hazard_2 - d_log_length_log_spread_d_z_2 - 1.0) * power * z_below_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread_2
    )
    d_below_odds_d_log_spread = (d_below_log_factor_d_log_spread - power) * below_odds
    d_odds_d_log_spread = d_above_odds_d_log_spread + d_below_odds_d_log_spread
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    d2_above_log_factor_d_loc_d_loc = (
        precision * precision * (d2_log_length_log_spread_d_z_d_z - hazard)
        + d2_interval_nll_log_spread_d_loc_d_loc
    )
    d2_below_log_factor_d_loc_d_loc = (
        precision * precision * (d2_log_length_log_spread_d_z_d_z_2 - hazard_2)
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
        (
            (-z_above_edge - 1.0) * hazard
            + d2_log_length_log_spread_d_z_d_z * z_above_edge
            + d_log_length_log_spread_d_z
            + 1.0
        )
        * power
        - d2_log_length_log_spread_d_z_d_log_spread
    ) * precision + d2_interval_nll_log_spread_d_loc_d_log_spread
    d2_below_log_factor_d_loc_d_log_spread = (
        (
            (-z_below_edge - 1.0) * hazard_2
            + d2_log_length_log_spread_d_z_d_z_2 * z_below_edge
            + d_log_length_log_spread_d_z_2
            + 1.0
        )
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
            (
                (-z_above_edge - 1.0) * hazard
                + d2_log_length_log_spread_d_z_d_z * z_above_edge
                + d_log_length_log_spread_d_z
                + 1.0
            )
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
                (-z_below_edge - 1.0) * hazard_2
                + d2_log_length_log_spread_d_z_d_z_2 * z_below_edge
                + d_log_length_log_spread_d_z_2
                + 1.0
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    near_offset = near - mode
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_near = near_offset * precision
    hazard = exp(z_near)
    finite_z_near = finite(z_near)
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
    ) = interval_nll_log_spread_hessian(start_position, end_position, mode, log_spread, power)
    (
        log_length_log_spread_value,
        d_log_length_log_spread_d_z,
        d_log_length_log_spread_d_log_spread,
        d2_log_length_log_spread_d_z_d_z,
        d2_log_length_log_spread_d_z_d_log_spread,
        d2_log_length_log_spread_d_log_spread_d_log_spread,
    ) = log_length_log_spread_hessian(z_near, side, row, row_measure, log_spread, power)
    value = (
        hazard
        + log_scale
        - finite_z_near
        - interval_nll_log_spread_value
        - log_length_log_spread_value
        - log(row_measure)
    )
    d_loc = (
        d_log_length_log_spread_d_z + 1.0 - hazard
    ) * precision - d_interval_nll_log_spread_d_loc
    d_log_spread = (
        ((d_log_length_log_spread_d_z + 1.0 - hazard) * z_near + 1.0) * power
        - d_interval_nll_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread
    )
    d2_loc_loc = (
        precision * precision * (hazard - d2_log_length_log_spread_d_z_d_z)
        - d2_interval_nll_log_spread_d_loc_d_loc
    )
    d2_loc_log_spread = (
        (
            (z_near + 1.0) * hazard
            - d_log_length_log_spread_d_z
            - d2_log_length_log_spread_d_z_d_z * z_near
            - 1.0
        )
        * power
        + d2_log_length_log_spread_d_z_d_log_spread
    ) * precision - d2_interval_nll_log_spread_d_loc_d_log_spread
    d2_log_spread_log_spread = (
        (
            2.0 * d2_log_length_log_spread_d_z_d_log_spread
            + (
                (z_near + 1.0) * hazard
                - d_log_length_log_spread_d_z
                - d2_log_length_log_spread_d_z_d_z * z_near
                - 1.0
            )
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    value = full_like(origin, 0.0)
    d_loc = full_like(origin, 0.0)
    d_log_spread = full_like(origin, 0.0)
    d2_loc_loc = full_like(origin, 0.0)
    d2_loc_log_spread = full_like(origin, 0.0)
    d2_log_spread_log_spread = full_like(origin, 0.0)
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


@triton.jit
def _inside_nll_log_spread_hessian_most_of_flank(
    origin: tl.tensor,
    above_edge: tl.tensor,
    lower_position: tl.tensor,
    upper_position: tl.tensor,
    above_kept: tl.tensor,
    above_kept_unit: tl.tensor,
    below_edge: tl.tensor,
    below_kept: tl.tensor,
    below_kept_unit: tl.tensor,
    near: tl.tensor,
    start_position: tl.tensor,
    end_position: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    log_origin = log(origin)
    mode = loc - log_origin
    first_offset = first - mode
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
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (start_opened >= 0.0)
        & (y > 0.0)
        & (y < float("inf"))
        & (start_opened < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start_opened) & (y > float("-inf"))))
    )
    log_ratio_y = log_ratio(y, start_opened)
    passed = ~exact & (y <= start)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = log_ratio_y * precision
    early = width > 746.0
    at_entry = width == 0.0
    (value,) = by_regime(
        (log_ratio_y, y, censoring, loc, log_spread, power),
        (
            (passed, _delayed_nll_log_spread_passed),
            (early, _delayed_nll_log_spread_early),
            (at_entry, _delayed_nll_log_spread_at_entry),
            (None, _delayed_nll_log_spread_any),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _delayed_nll_log_spread_passed(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """What the entry excludes underflows."""
    nll_log_spread_value = nll_log_spread(y, censoring, loc, log_spread, power)
    return (nll_log_spread_value,)


@triton.jit
def _delayed_nll_log_spread_at_entry(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """exp(z) may overflow."""
    log_scale = log_spread * power
    log_y = log(y)
    log_units = log_scale + log_y
    precision = exp(-log_scale)
    z_offset = log_y - loc
    z = precision * z_offset
    surprise = log_units - z
    return (surprise,)


@triton.jit
def _delayed_nll_log_spread_any(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """exp(z) − exp(a) as a product."""
    events = 1.0 - censoring
    log_scale = log_spread * power
    log_y = log(y)
    log_units = log_scale + log_y
    precision = exp(-log_scale)
    z_offset = log_y - loc
    z = precision * z_offset
    surprise = log_units - z
    hazard = exp(z)
    width = span * precision
    lost_width, _ = decay(width)
    accrued = hazard * lost_width
    value = events * surprise + accrued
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
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (start_opened >= 0.0)
        & (y > 0.0)
        & (y < float("inf"))
        & (start_opened < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start_opened) & (y > float("-inf"))))
    )
    log_ratio_y = log_ratio(y, start_opened)
    passed = ~exact & (y <= start)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = log_ratio_y * precision
    early = width > 746.0
    at_entry = width == 0.0
    (value, d_loc, d_log_spread) = by_regime(
        (log_ratio_y, y, censoring, loc, log_spread, power),
        (
            (passed, _delayed_nll_log_spread_gradient_passed),
            (early, _delayed_nll_log_spread_gradient_early),
            (at_entry, _delayed_nll_log_spread_gradient_at_entry),
            (None, _delayed_nll_log_spread_gradient_any),
        ),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_log_spread))


@triton.jit
def _delayed_nll_log_spread_gradient_passed(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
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
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    nll_log_spread_value, _, d_nll_log_spread_d_loc, d_nll_log_spread_d_log_spread = (
        nll_log_spread_gradient(y, censoring, loc, log_spread, power)
    )
    return (nll_log_spread_value, d_nll_log_spread_d_loc, d_nll_log_spread_d_log_spread)


@triton.jit
def _delayed_nll_log_spread_gradient_at_entry(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    log_y = log(y)
    log_units = log_scale + log_y
    precision = exp(-log_scale)
    z_offset = log_y - loc
    z = precision * z_offset
    surprise = log_units - z
    d_log_spread = (z + 1.0) * power
    return (surprise, precision, d_log_spread)


@triton.jit
def _delayed_nll_log_spread_gradient_any(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    events = 1.0 - censoring
    log_scale = log_spread * power
    log_y = log(y)
    log_units = log_scale + log_y
    precision = exp(-log_scale)
    z_offset = log_y - loc
    z = precision * z_offset
    surprise = log_units - z
    hazard = exp(z)
    width = span * precision
    lost_width, kept_width = decay(width)
    accrued = hazard * lost_width
    value = events * surprise + accrued
    d_loc = (events - accrued) * precision
    d_surprise_d_log_spread = (z + 1.0) * power
    d_accrued_d_log_spread = (-accrued * z - hazard * kept_width * width) * power
    d_log_spread = d_surprise_d_log_spread * events + d_accrued_d_log_spread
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
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (start_opened >= 0.0)
        & (y > 0.0)
        & (y < float("inf"))
        & (start_opened < float("inf"))
        & ((censoring == 1.0) | (exact & (y >= start_opened) & (y > float("-inf"))))
    )
    log_ratio_y = log_ratio(y, start_opened)
    passed = ~exact & (y <= start)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = log_ratio_y * precision
    early = width > 746.0
    at_entry = width == 0.0
    (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread) = (
        by_regime(
            (log_ratio_y, y, censoring, loc, log_spread, power),
            (
                (passed, _delayed_nll_log_spread_hessian_passed),
                (early, _delayed_nll_log_spread_hessian_early),
                (at_entry, _delayed_nll_log_spread_hessian_at_entry),
                (None, _delayed_nll_log_spread_hessian_any),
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
def _delayed_nll_log_spread_hessian_at_entry(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    log_scale = log_spread * power
    log_y = log(y)
    log_units = log_scale + log_y
    precision = exp(-log_scale)
    z_offset = log_y - loc
    z = precision * z_offset
    surprise = log_units - z
    d_log_spread = (z + 1.0) * power
    d2_loc_loc = full_like(span, 0.0)
    d2_loc_log_spread = -power * precision
    d2_log_spread_log_spread = -power * power * z
    return (
        surprise,
        precision,
        d_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


@triton.jit
def _delayed_nll_log_spread_hessian_any(
    span: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    events = 1.0 - censoring
    log_scale = log_spread * power
    log_y = log(y)
    log_units = log_scale + log_y
    precision = exp(-log_scale)
    z_offset = log_y - loc
    z = precision * z_offset
    surprise = log_units - z
    hazard = exp(z)
    width = span * precision
    lost_width, kept_width = decay(width)
    accrued = hazard * lost_width
    value = events * surprise + accrued
    d_loc = (events - accrued) * precision
    d_surprise_d_log_spread = (z + 1.0) * power
    d_accrued_d_log_spread = (-accrued * z - hazard * kept_width * width) * power
    d_log_spread = d_surprise_d_log_spread * events + d_accrued_d_log_spread
    d2_loc_loc = precision * precision * accrued
    d2_loc_log_spread = ((accrued - events) * power - d_accrued_d_log_spread) * precision
    d2_accrued_d_log_spread_d_log_spread = (
        (accrued * z + (z + 1.0 - width) * hazard * kept_width * width) * power
        - d_accrued_d_log_spread * z
    ) * power
    d2_log_spread_log_spread = d2_accrued_d_log_spread_d_log_spread - power * power * events * z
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
    low_opened = tl.where((low == float("-inf")) | (low == 0.0), 0.0, low)
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    last = tl.where(high > end, end, high)
    valid = (
        (low_opened >= 0.0)
        & (start_opened >= 0.0)
        & (high > 0.0)
        & (has_bounds | ((y > 0.0) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0))))
        & ((first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf"))))
    )
    (value,) = by_regime(
        (start_opened, y, censoring, lower, upper, end, loc, log_spread, power),
        ((None, _truncated_nll_log_spread_any),),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _truncated_nll_log_spread_any(
    start_opened: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The row is the part of it inside the window."""
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    inside_nll_log_spread_value = inside_nll_log_spread(
        start_opened, first, last, end, loc, log_spread, power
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
    low_opened = tl.where((low == float("-inf")) | (low == 0.0), 0.0, low)
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    last = tl.where(high > end, end, high)
    valid = (
        (low_opened >= 0.0)
        & (start_opened >= 0.0)
        & (high > 0.0)
        & (has_bounds | ((y > 0.0) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0))))
        & ((first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf"))))
    )
    (value, d_loc, d_log_spread) = by_regime(
        (start_opened, y, censoring, lower, upper, end, loc, log_spread, power),
        ((None, _truncated_nll_log_spread_gradient_any),),
        3,
    )
    return nan_unless(valid, (value, d_loc, d_log_spread))


@triton.jit
def _truncated_nll_log_spread_gradient_any(
    start_opened: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    (
        inside_nll_log_spread_value,
        d_inside_nll_log_spread_d_loc,
        d_inside_nll_log_spread_d_log_spread,
    ) = inside_nll_log_spread_gradient(start_opened, first, last, end, loc, log_spread, power)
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
    low_opened = tl.where((low == float("-inf")) | (low == 0.0), 0.0, low)
    start_opened = tl.where((start == float("-inf")) | (start == 0.0), 0.0, start)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    last = tl.where(high > end, end, high)
    valid = (
        (low_opened >= 0.0)
        & (start_opened >= 0.0)
        & (high > 0.0)
        & (has_bounds | ((y > 0.0) & ((censoring == 0.0) | (tl.abs(censoring) == 1.0))))
        & ((first < last) | ((low == high) & (low > float("-inf")) & (low < float("inf"))))
    )
    (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread) = (
        by_regime(
            (start_opened, y, censoring, lower, upper, end, loc, log_spread, power),
            ((None, _truncated_nll_log_spread_hessian_any),),
            6,
        )
    )
    return nan_unless(
        valid, (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)
    )


@triton.jit
def _truncated_nll_log_spread_hessian_any(
    start_opened: tl.tensor,
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    end: tl.tensor,
    loc: tl.tensor,
    log_spread: tl.tensor,
    power: tl.tensor,
) -> tuple[tl.tensor, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = tl.where(has_bounds, lower, tl.where(censoring < 0.0, float("-inf"), y))
    first = tl.where(start_opened >= low, start_opened, low)
    high = tl.where(has_bounds, upper, tl.where(censoring > 0.0, float("inf"), y))
    last = tl.where(high > end, end, high)
    (
        inside_nll_log_spread_value,
        d_inside_nll_log_spread_d_loc,
        d_inside_nll_log_spread_d_log_spread,
        d2_inside_nll_log_spread_d_loc_d_loc,
        d2_inside_nll_log_spread_d_loc_d_log_spread,
        d2_inside_nll_log_spread_d_log_spread_d_log_spread,
    ) = inside_nll_log_spread_hessian(start_opened, first, last, end, loc, log_spread, power)
    return (
        inside_nll_log_spread_value,
        d_inside_nll_log_spread_d_loc,
        d_inside_nll_log_spread_d_log_spread,
        d2_inside_nll_log_spread_d_loc_d_loc,
        d2_inside_nll_log_spread_d_loc_d_log_spread,
        d2_inside_nll_log_spread_d_log_spread_d_log_spread,
    )
