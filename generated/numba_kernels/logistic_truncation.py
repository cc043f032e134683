# Generated from derivations/logistic_truncation.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .logistic import (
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
from .special import decay, exp, exp_moments, log, log1p, log_ratio, logistic
from .support import Array, absolute, by_regime, full_like, inf, nan, nan_unless, sqrt, where


def drop(z: Array, side: Array, span: Array, scale: Array) -> Array:
    """How much the log density falls over `span`, from z in the direction `side`."""
    empty = span == 0.0
    (value,) = by_regime((z, side, span, scale), (empty, _drop_empty), (None, _drop_any))
    return value


def _drop_empty(z: Array, side: Array, span: Array, scale: Array) -> tuple[Array, ...]:
    """The density may overflow."""
    value = full_like(z, 0.0)
    return (value,)


def _drop_any(z: Array, side: Array, span: Array, scale: Array) -> tuple[Array, ...]:
    """Nothing cancels."""
    depth = side * z
    _, _, _, _, cdf_minus_depth = logistic(-depth)
    width = span / scale
    lost_width, _ = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = 2.0 * log_ratio + width
    return (value,)


def drop_gradient(z: Array, side: Array, span: Array, scale: Array) -> tuple[Array, ...]:
    """`drop` and its derivatives.

    Returns value, d_z, d_scale.
    """
    empty = span == 0.0
    (value, d_z, d_scale) = by_regime(
        (z, side, span, scale), (empty, _drop_gradient_empty), (None, _drop_gradient_any)
    )
    return value, d_z, d_scale


def _drop_gradient_empty(z: Array, side: Array, span: Array, scale: Array) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_scale = full_like(z, 0.0)
    return (value, d_z, d_scale)


def _drop_gradient_any(z: Array, side: Array, span: Array, scale: Array) -> tuple[Array, ...]:
    depth = side * z
    _, _, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    width = span / scale
    lost_width, kept_width = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = 2.0 * log_ratio + width
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = 2.0 * side * density_minus_depth * lost_width * inverse_one_minus_gain
    inverse_scale = 1.0 / scale
    d_scale = (
        (2.0 * cdf_minus_depth * kept_width * inverse_one_minus_gain - 1.0) * width * inverse_scale
    )
    return (value, d_z, d_scale)


def drop_hessian(z: Array, side: Array, span: Array, scale: Array) -> tuple[Array, ...]:
    """`drop` and its derivatives.

    Returns value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale.
    """
    empty = span == 0.0
    (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale) = by_regime(
        (z, side, span, scale), (empty, _drop_hessian_empty), (None, _drop_hessian_any)
    )
    return value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale


def _drop_hessian_empty(z: Array, side: Array, span: Array, scale: Array) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_scale = full_like(z, 0.0)
    d2_z_z = full_like(z, 0.0)
    d2_z_scale = full_like(z, 0.0)
    d2_scale_scale = full_like(z, 0.0)
    return (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


def _drop_hessian_any(z: Array, side: Array, span: Array, scale: Array) -> tuple[Array, ...]:
    depth = side * z
    _, lean_minus_depth, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    width = span / scale
    lost_width, kept_width = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = 2.0 * log_ratio + width
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = 2.0 * side * density_minus_depth * lost_width * inverse_one_minus_gain
    inverse_scale = 1.0 / scale
    d_scale = (
        (2.0 * cdf_minus_depth * kept_width * inverse_one_minus_gain - 1.0) * width * inverse_scale
    )
    d2_z_z = (
        side
        * side
        * (2.0 * lean_minus_depth - 2.0 * density_minus_depth * lost_width * inverse_one_minus_gain)
        * density_minus_depth
        * lost_width
        * inverse_one_minus_gain
    )
    d2_z_scale = (
        (-2.0 * cdf_minus_depth * lost_width * inverse_one_minus_gain - 2.0)
        * side
        * density_minus_depth
        * kept_width
        * width
        * inverse_scale
        * inverse_one_minus_gain
    )
    d2_scale_scale = (
        (
            ((2.0 - 2.0 * cdf_minus_depth * kept_width * inverse_one_minus_gain) * width - 4.0)
            * cdf_minus_depth
            * kept_width
            * inverse_one_minus_gain
            + 2.0
        )
        * width
        * inverse_scale
        * inverse_scale
    )
    return (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


def log_length(z: Array, side: Array, span: Array, unit: Array, scale: Array) -> Array:
    """The logarithm of that stretch's mass over the density at z, in multiples of `unit`."""
    empty = span == 0.0
    narrow = span == unit
    width = span / scale
    open = width > 746.0
    (value,) = by_regime(
        (z, side, span, unit, scale),
        (empty, _log_length_empty),
        (narrow, _log_length_narrow),
        (open, _log_length_open),
        (None, _log_length_wide),
    )
    return value


def _log_length_empty(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    """The density may overflow."""
    value = full_like(z, 0.0)
    return (value,)


def _log_length_narrow(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    """The scale drops out, and leaves nothing in a derivative to cancel."""
    width = span / scale
    half = 0.5 * width
    average0_half, *_ = exp_moments(half)
    depth = side * z
    _, _, _, _, cdf_minus_depth = logistic(-depth)
    lost_width, _ = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = log(average0_half) - half - log_ratio
    return (value,)


def _log_length_open(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    """1/F at the start."""
    log_scale = log(scale)
    log_unit = log(unit)
    depth = side * z
    _, _, _, _, cdf_minus_depth = logistic(-depth)
    value = log_scale - log_unit - log1p(-cdf_minus_depth)
    return (value,)


def _log_length_wide(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    """(1 − exp(−width)) F(end)/F(start)."""
    log_scale = log(scale)
    width = span / scale
    lost_width, kept_width = decay(width)
    depth = side * z
    _, _, _, _, cdf_minus_depth = logistic(-depth)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    log_unit = log(unit)
    value = log_scale + log1p(-kept_width) - log_ratio - log_unit
    return (value,)


def log_length_gradient(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    """`log_length` and its derivatives.

    Returns value, d_z, d_scale.
    """
    empty = span == 0.0
    narrow = span == unit
    width = span / scale
    open = width > 746.0
    (value, d_z, d_scale) = by_regime(
        (z, side, span, unit, scale),
        (empty, _log_length_gradient_empty),
        (narrow, _log_length_gradient_narrow),
        (open, _log_length_gradient_open),
        (None, _log_length_gradient_wide),
    )
    return value, d_z, d_scale


def _log_length_gradient_empty(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_scale = full_like(z, 0.0)
    return (value, d_z, d_scale)


def _log_length_gradient_narrow(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    width = span / scale
    half = 0.5 * width
    average0_half, average1_half, *_ = exp_moments(half)
    depth = side * z
    _, _, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    lost_width, kept_width = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = log(average0_half) - half - log_ratio
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = -side * density_minus_depth * lost_width * inverse_one_minus_gain
    inverse_scale = 1.0 / scale
    inverse_average0_half = 1.0 / average0_half
    d_scale = (
        (1.0 - average1_half * inverse_average0_half) * half
        - cdf_minus_depth * kept_width * width * inverse_one_minus_gain
    ) * inverse_scale
    return (value, d_z, d_scale)


def _log_length_gradient_open(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_unit = log(unit)
    depth = side * z
    _, _, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    value = log_scale - log_unit - log1p(-cdf_minus_depth)
    one_minus_cdf_minus_depth = 1.0 - cdf_minus_depth
    inverse_one_minus_cdf_minus_depth = 1.0 / one_minus_cdf_minus_depth
    d_z = -side * density_minus_depth * inverse_one_minus_cdf_minus_depth
    inverse_scale = 1.0 / scale
    return (value, d_z, inverse_scale)


def _log_length_gradient_wide(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    width = span / scale
    lost_width, kept_width = decay(width)
    depth = side * z
    _, _, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    log_unit = log(unit)
    value = log_scale + log1p(-kept_width) - log_ratio - log_unit
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = -side * density_minus_depth * lost_width * inverse_one_minus_gain
    inverse_scale = 1.0 / scale
    one_minus_kept_width = 1.0 - kept_width
    inverse_one_minus_kept_width = 1.0 / one_minus_kept_width
    d_scale = (
        (-inverse_one_minus_kept_width - cdf_minus_depth * inverse_one_minus_gain)
        * kept_width
        * width
        + 1.0
    ) * inverse_scale
    return (value, d_z, d_scale)


def log_length_hessian(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    """`log_length` and its derivatives.

    Returns value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale.
    """
    empty = span == 0.0
    narrow = span == unit
    width = span / scale
    open = width > 746.0
    (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale) = by_regime(
        (z, side, span, unit, scale),
        (empty, _log_length_hessian_empty),
        (narrow, _log_length_hessian_narrow),
        (open, _log_length_hessian_open),
        (None, _log_length_hessian_wide),
    )
    return value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale


def _log_length_hessian_empty(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_scale = full_like(z, 0.0)
    d2_z_z = full_like(z, 0.0)
    d2_z_scale = full_like(z, 0.0)
    d2_scale_scale = full_like(z, 0.0)
    return (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


def _log_length_hessian_narrow(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    width = span / scale
    half = 0.5 * width
    average0_half, average1_half, average2_half, _ = exp_moments(half)
    depth = side * z
    _, lean_minus_depth, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    lost_width, kept_width = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = log(average0_half) - half - log_ratio
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = -side * density_minus_depth * lost_width * inverse_one_minus_gain
    inverse_scale = 1.0 / scale
    inverse_average0_half = 1.0 / average0_half
    d_scale = (
        (1.0 - average1_half * inverse_average0_half) * half
        - cdf_minus_depth * kept_width * width * inverse_one_minus_gain
    ) * inverse_scale
    d2_z_z = (
        side
        * side
        * (density_minus_depth * lost_width * inverse_one_minus_gain - lean_minus_depth)
        * density_minus_depth
        * lost_width
        * inverse_one_minus_gain
    )
    d2_z_scale = (
        (cdf_minus_depth * lost_width * inverse_one_minus_gain + 1.0)
        * side
        * density_minus_depth
        * kept_width
        * width
        * inverse_scale
        * inverse_one_minus_gain
    )
    d2_scale_scale = (
        (
            (
                (
                    (2.0 - average1_half * half * inverse_average0_half) * average1_half
                    + average2_half * half
                )
                * inverse_average0_half
                - 2.0
            )
            * half
            + ((cdf_minus_depth * kept_width * inverse_one_minus_gain - 1.0) * width + 2.0)
            * cdf_minus_depth
            * kept_width
            * width
            * inverse_one_minus_gain
        )
        * inverse_scale
        * inverse_scale
    )
    return (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


def _log_length_hessian_open(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    log_unit = log(unit)
    depth = side * z
    _, lean_minus_depth, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    value = log_scale - log_unit - log1p(-cdf_minus_depth)
    one_minus_cdf_minus_depth = 1.0 - cdf_minus_depth
    inverse_one_minus_cdf_minus_depth = 1.0 / one_minus_cdf_minus_depth
    d_z = -side * density_minus_depth * inverse_one_minus_cdf_minus_depth
    inverse_scale = 1.0 / scale
    d2_z_z = (
        side
        * side
        * (density_minus_depth * inverse_one_minus_cdf_minus_depth - lean_minus_depth)
        * density_minus_depth
        * inverse_one_minus_cdf_minus_depth
    )
    d2_z_scale = full_like(z, 0.0)
    d2_scale_scale = -inverse_scale * inverse_scale
    return (value, d_z, inverse_scale, d2_z_z, d2_z_scale, d2_scale_scale)


def _log_length_hessian_wide(
    z: Array, side: Array, span: Array, unit: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    width = span / scale
    lost_width, kept_width = decay(width)
    depth = side * z
    _, lean_minus_depth, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    log_unit = log(unit)
    value = log_scale + log1p(-kept_width) - log_ratio - log_unit
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = -side * density_minus_depth * lost_width * inverse_one_minus_gain
    inverse_scale = 1.0 / scale
    one_minus_kept_width = 1.0 - kept_width
    inverse_one_minus_kept_width = 1.0 / one_minus_kept_width
    d_scale = (
        (-inverse_one_minus_kept_width - cdf_minus_depth * inverse_one_minus_gain)
        * kept_width
        * width
        + 1.0
    ) * inverse_scale
    d2_z_z = (
        side
        * side
        * (density_minus_depth * lost_width * inverse_one_minus_gain - lean_minus_depth)
        * density_minus_depth
        * lost_width
        * inverse_one_minus_gain
    )
    d2_z_scale = (
        (cdf_minus_depth * lost_width * inverse_one_minus_gain + 1.0)
        * side
        * density_minus_depth
        * kept_width
        * width
        * inverse_scale
        * inverse_one_minus_gain
    )
    d2_scale_scale = (
        (
            (
                2.0 * inverse_one_minus_kept_width
                + (
                    (-kept_width * inverse_one_minus_kept_width - 1.0)
                    * inverse_one_minus_kept_width
                    + (cdf_minus_depth * kept_width * inverse_one_minus_gain - 1.0)
                    * cdf_minus_depth
                    * inverse_one_minus_gain
                )
                * width
                + 2.0 * cdf_minus_depth * inverse_one_minus_gain
            )
            * kept_width
            * width
            - 1.0
        )
        * inverse_scale
        * inverse_scale
    )
    return (value, d_z, d_scale, d2_z_z, d2_z_scale, d2_scale_scale)


def inside_nll(
    start: Array, lower: Array, upper: Array, end: Array, loc: Array, scale: Array
) -> Array:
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
    above = where(is_cut_above, above_span, 0.0)
    upper_offset = upper - loc
    z_upper = upper_offset / scale
    surprisal_z_upper, *_ = logistic(z_upper)
    above_counts = (above > 0.0) & (surprisal_z_upper < 746.0)
    above_edge = where(above_counts, upper, loc)
    above_kept = where(above_counts, above, 0.0)
    above_kept_unit = where(above_kept < scale, above_kept, scale)
    is_cut_below = start < lower
    below_span = lower - start
    below = where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = lower_offset / scale
    surprisal_z_lower, *_ = logistic(z_lower)
    below_counts = (below > 0.0) & (surprisal_z_lower < 746.0)
    below_edge = where(below_counts, lower, loc)
    below_kept = where(below_counts, below, 0.0)
    below_kept_unit = where(below_kept < scale, below_kept, scale)
    start_offset = start - loc
    z_start = start_offset / scale
    end_offset = end - loc
    z_end = end_offset / scale
    upward = (z_start >= -0.5) | ((z_lower >= -0.5) & (z_end > 0.5))
    near = where(upward, lower, upper)
    side = where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = where(~exact, row_span, 0.0)
    row_unit = where(row < scale, row, scale)
    row_measure = where(exact, 1.0, row_unit)
    first = where(upward, start, end)
    front = where(upward, below, above)
    back = where(upward, above, below)
    total = back + front + row
    window_unit = where(total < scale, total, scale)
    first_offset = first - loc
    z_first = first_offset / scale
    z_second = side * front / scale + z_first
    drop_value = drop(z_second, side, row, scale)
    back_counts = (back > 0.0) & (drop_value < 746.0)
    row_kept = where(back_counts, row, 0.0)
    back_kept = where(back_counts, back, 0.0)
    back_kept_unit = where(back_kept < scale, back_kept, scale)
    front_unit = where(front < scale, front, scale)
    holds_mode = (z_end > 0.5) & (z_start < -0.5)
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * scale)
    drop_value_2 = drop(z_first, side, front, scale)
    part_of_flank = (
        exact | (front > row) | (drop_value_2 > 1.0) | ((back > row) & (drop_value < 0.5))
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
        (most_of_bulk, _inside_nll_most_of_bulk),
        (holds_mode, _inside_nll_part_of_bulk),
        (part_of_flank, _inside_nll_part_of_flank),
        (all_of_flank, _inside_nll_all_of_flank),
        (None, _inside_nll_most_of_flank),
    )
    return where(valid, value, nan)


def _inside_nll_most_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    """The odds of missing the row, which may be tiny."""
    interval_nll_value = interval_nll(lower, upper, loc, scale)
    above_edge_offset = above_edge - loc
    z_above_edge = above_edge_offset / scale
    log_length_value = log_length(
        z_above_edge, full_like(above_edge, 1.0), above_kept, above_kept_unit, scale
    )
    surprisal_z_above_edge, *_ = logistic(z_above_edge)
    above_log_factor = interval_nll_value + log_length_value - surprisal_z_above_edge
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit / scale
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = below_edge_offset / scale
    log_length_value_2 = log_length(
        z_below_edge, full_like(above_edge, -1.0), below_kept, below_kept_unit, scale
    )
    surprisal_z_below_edge, *_ = logistic(z_below_edge)
    below_log_factor = interval_nll_value + log_length_value_2 - surprisal_z_below_edge
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit / scale
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    return (value,)


def _inside_nll_part_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    """The row leaves out too much for the two terms to cancel."""
    log_scale = log(scale)
    near_offset = near - loc
    z_near = near_offset / scale
    surprisal_z_near, *_ = logistic(z_near)
    interval_nll_value = interval_nll(start, end, loc, scale)
    log_length_value = log_length(z_near, side, row, row_measure, scale)
    value = log_scale + surprisal_z_near - interval_nll_value - log_length_value - log(row_measure)
    return (value,)


def _inside_nll_part_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    """The fall in density up to the row, and the ratio of two lengths."""
    first_offset = first - loc
    z_first = first_offset / scale
    drop_value = drop(z_first, side, front, scale)
    log_ratio_window_unit = log_ratio(window_unit, row_measure)
    log_length_value = log_length(z_first, side, window, window_unit, scale)
    z_second = side * front / scale + z_first
    log_length_value_2 = log_length(z_second, side, row, row_measure, scale)
    window_over_row = log_length_value - log_length_value_2
    value = drop_value + log_ratio_window_unit + window_over_row
    return (value,)


def _inside_nll_all_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    """What the row leaves out underflows."""
    value = full_like(above_edge, 0.0)
    return (value,)


def _inside_nll_most_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    """The odds of missing the row, which may be tiny."""
    first_offset = first - loc
    z_first = first_offset / scale
    z_second = side * front / scale + z_first
    z_third = side * row_kept / scale + z_second
    log_length_value = log_length(z_third, side, back_kept, back_kept_unit, scale)
    log_length_value_2 = log_length(z_second, side, row, row_measure, scale)
    back_kept_over_row = log_length_value - log_length_value_2
    drop_value = drop(z_second, side, row_kept, scale)
    back_kept_log_factor = back_kept_over_row - drop_value
    back_kept_factor = exp(back_kept_log_factor)
    back_kept_units = back_kept_unit / row_measure
    back_kept_odds = back_kept_factor * back_kept_units
    drop_value_2 = drop(z_first, side, front, scale)
    log_length_value_3 = log_length(z_first, side, front, front_unit, scale)
    front_over_row = log_length_value_3 - log_length_value_2
    front_log_factor = drop_value_2 + front_over_row
    front_factor = exp(front_log_factor)
    front_units = front_unit / row_measure
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    return (value,)


def inside_nll_gradient(
    start: Array, lower: Array, upper: Array, end: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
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
    above = where(is_cut_above, above_span, 0.0)
    upper_offset = upper - loc
    z_upper = upper_offset / scale
    surprisal_z_upper, *_ = logistic(z_upper)
    above_counts = (above > 0.0) & (surprisal_z_upper < 746.0)
    above_edge = where(above_counts, upper, loc)
    above_kept = where(above_counts, above, 0.0)
    above_kept_unit = where(above_kept < scale, above_kept, scale)
    is_cut_below = start < lower
    below_span = lower - start
    below = where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = lower_offset / scale
    surprisal_z_lower, *_ = logistic(z_lower)
    below_counts = (below > 0.0) & (surprisal_z_lower < 746.0)
    below_edge = where(below_counts, lower, loc)
    below_kept = where(below_counts, below, 0.0)
    below_kept_unit = where(below_kept < scale, below_kept, scale)
    start_offset = start - loc
    z_start = start_offset / scale
    end_offset = end - loc
    z_end = end_offset / scale
    upward = (z_start >= -0.5) | ((z_lower >= -0.5) & (z_end > 0.5))
    near = where(upward, lower, upper)
    side = where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = where(~exact, row_span, 0.0)
    row_unit = where(row < scale, row, scale)
    row_measure = where(exact, 1.0, row_unit)
    first = where(upward, start, end)
    front = where(upward, below, above)
    back = where(upward, above, below)
    total = back + front + row
    window_unit = where(total < scale, total, scale)
    first_offset = first - loc
    z_first = first_offset / scale
    z_second = side * front / scale + z_first
    drop_value, *_ = drop_gradient(z_second, side, row, scale)
    back_counts = (back > 0.0) & (drop_value < 746.0)
    row_kept = where(back_counts, row, 0.0)
    back_kept = where(back_counts, back, 0.0)
    back_kept_unit = where(back_kept < scale, back_kept, scale)
    front_unit = where(front < scale, front, scale)
    holds_mode = (z_end > 0.5) & (z_start < -0.5)
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * scale)
    drop_value_2, *_ = drop_gradient(z_first, side, front, scale)
    part_of_flank = (
        exact | (front > row) | (drop_value_2 > 1.0) | ((back > row) & (drop_value < 0.5))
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
        (most_of_bulk, _inside_nll_gradient_most_of_bulk),
        (holds_mode, _inside_nll_gradient_part_of_bulk),
        (part_of_flank, _inside_nll_gradient_part_of_flank),
        (all_of_flank, _inside_nll_gradient_all_of_flank),
        (None, _inside_nll_gradient_most_of_flank),
    )
    return nan_unless(valid, value, d_loc, d_scale)


def _inside_nll_gradient_most_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    interval_nll_value, _, _, d_interval_nll_d_loc, d_interval_nll_d_scale = interval_nll_gradient(
        lower, upper, loc, scale
    )
    above_edge_offset = above_edge - loc
    z_above_edge = above_edge_offset / scale
    log_length_value, d_log_length_d_z, d_log_length_d_scale = log_length_gradient(
        z_above_edge, full_like(above_edge, 1.0), above_kept, above_kept_unit, scale
    )
    surprisal_z_above_edge, lean_z_above_edge, *_ = logistic(z_above_edge)
    above_log_factor = interval_nll_value + log_length_value - surprisal_z_above_edge
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit / scale
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = below_edge_offset / scale
    log_length_value_2, d_log_length_d_z_2, d_log_length_d_scale_2 = log_length_gradient(
        z_below_edge, full_like(above_edge, -1.0), below_kept, below_kept_unit, scale
    )
    surprisal_z_below_edge, lean_z_below_edge, *_ = logistic(z_below_edge)
    below_log_factor = interval_nll_value + log_length_value_2 - surprisal_z_below_edge
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit / scale
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    inverse_scale = 1.0 / scale
    d_above_log_factor_d_loc = (
        lean_z_above_edge - d_log_length_d_z
    ) * inverse_scale + d_interval_nll_d_loc
    d_below_log_factor_d_loc = (
        lean_z_below_edge - d_log_length_d_z_2
    ) * inverse_scale + d_interval_nll_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_scale = (
        (lean_z_above_edge - d_log_length_d_z) * z_above_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale
    )
    d_above_odds_d_scale = (d_above_log_factor_d_scale - inverse_scale) * above_odds
    d_below_log_factor_d_scale = (
        (lean_z_below_edge - d_log_length_d_z_2) * z_below_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale_2
    )
    d_below_odds_d_scale = (d_below_log_factor_d_scale - inverse_scale) * below_odds
    d_odds_d_scale = d_above_odds_d_scale + d_below_odds_d_scale
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    return (value, d_loc, d_scale)


def _inside_nll_gradient_part_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    log_scale = log(scale)
    near_offset = near - loc
    z_near = near_offset / scale
    surprisal_z_near, lean_z_near, *_ = logistic(z_near)
    interval_nll_value, _, _, d_interval_nll_d_loc, d_interval_nll_d_scale = interval_nll_gradient(
        start, end, loc, scale
    )
    log_length_value, d_log_length_d_z, d_log_length_d_scale = log_length_gradient(
        z_near, side, row, row_measure, scale
    )
    value = log_scale + surprisal_z_near - interval_nll_value - log_length_value - log(row_measure)
    inverse_scale = 1.0 / scale
    d_loc = (d_log_length_d_z - lean_z_near) * inverse_scale - d_interval_nll_d_loc
    d_scale = (
        ((d_log_length_d_z - lean_z_near) * z_near + 1.0) * inverse_scale
        - d_interval_nll_d_scale
        - d_log_length_d_scale
    )
    return (value, d_loc, d_scale)


def _inside_nll_gradient_part_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    first_offset = first - loc
    z_first = first_offset / scale
    drop_value, d_drop_d_z, d_drop_d_scale = drop_gradient(z_first, side, front, scale)
    log_ratio_window_unit = log_ratio(window_unit, row_measure)
    log_length_value, d_log_length_d_z, d_log_length_d_scale = log_length_gradient(
        z_first, side, window, window_unit, scale
    )
    z_second = side * front / scale + z_first
    log_length_value_2, d_log_length_d_z_2, d_log_length_d_scale_2 = log_length_gradient(
        z_second, side, row, row_measure, scale
    )
    window_over_row = log_length_value - log_length_value_2
    value = drop_value + log_ratio_window_unit + window_over_row
    inverse_scale = 1.0 / scale
    d_window_over_row_d_loc = (d_log_length_d_z_2 - d_log_length_d_z) * inverse_scale
    d_loc = d_window_over_row_d_loc - d_drop_d_z * inverse_scale
    d_window_over_row_d_scale = (
        (d_log_length_d_z_2 * z_second - d_log_length_d_z * z_first) * inverse_scale
        + d_log_length_d_scale
        - d_log_length_d_scale_2
    )
    d_scale = d_window_over_row_d_scale + d_drop_d_scale - d_drop_d_z * z_first * inverse_scale
    return (value, d_loc, d_scale)


def _inside_nll_gradient_all_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    value = full_like(above_edge, 0.0)
    d_loc = full_like(above_edge, 0.0)
    d_scale = full_like(above_edge, 0.0)
    return (value, d_loc, d_scale)


def _inside_nll_gradient_most_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    first_offset = first - loc
    z_first = first_offset / scale
    z_second = side * front / scale + z_first
    z_third = side * row_kept / scale + z_second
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
    back_kept_units = back_kept_unit / row_measure
    back_kept_odds = back_kept_factor * back_kept_units
    drop_value_2, d_drop_d_z_2, d_drop_d_scale_2 = drop_gradient(z_first, side, front, scale)
    log_length_value_3, d_log_length_d_z_3, d_log_length_d_scale_3 = log_length_gradient(
        z_first, side, front, front_unit, scale
    )
    front_over_row = log_length_value_3 - log_length_value_2
    front_log_factor = drop_value_2 + front_over_row
    front_factor = exp(front_log_factor)
    front_units = front_unit / row_measure
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    inverse_scale = 1.0 / scale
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


def inside_nll_hessian(
    start: Array, lower: Array, upper: Array, end: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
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
    above = where(is_cut_above, above_span, 0.0)
    upper_offset = upper - loc
    z_upper = upper_offset / scale
    surprisal_z_upper, *_ = logistic(z_upper)
    above_counts = (above > 0.0) & (surprisal_z_upper < 746.0)
    above_edge = where(above_counts, upper, loc)
    above_kept = where(above_counts, above, 0.0)
    above_kept_unit = where(above_kept < scale, above_kept, scale)
    is_cut_below = start < lower
    below_span = lower - start
    below = where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = lower_offset / scale
    surprisal_z_lower, *_ = logistic(z_lower)
    below_counts = (below > 0.0) & (surprisal_z_lower < 746.0)
    below_edge = where(below_counts, lower, loc)
    below_kept = where(below_counts, below, 0.0)
    below_kept_unit = where(below_kept < scale, below_kept, scale)
    start_offset = start - loc
    z_start = start_offset / scale
    end_offset = end - loc
    z_end = end_offset / scale
    upward = (z_start >= -0.5) | ((z_lower >= -0.5) & (z_end > 0.5))
    near = where(upward, lower, upper)
    side = where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = where(~exact, row_span, 0.0)
    row_unit = where(row < scale, row, scale)
    row_measure = where(exact, 1.0, row_unit)
    first = where(upward, start, end)
    front = where(upward, below, above)
    back = where(upward, above, below)
    total = back + front + row
    window_unit = where(total < scale, total, scale)
    first_offset = first - loc
    z_first = first_offset / scale
    z_second = side * front / scale + z_first
    drop_value, *_ = drop_hessian(z_second, side, row, scale)
    back_counts = (back > 0.0) & (drop_value < 746.0)
    row_kept = where(back_counts, row, 0.0)
    back_kept = where(back_counts, back, 0.0)
    back_kept_unit = where(back_kept < scale, back_kept, scale)
    front_unit = where(front < scale, front, scale)
    holds_mode = (z_end > 0.5) & (z_start < -0.5)
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * scale)
    drop_value_2, *_ = drop_hessian(z_first, side, front, scale)
    part_of_flank = (
        exact | (front > row) | (drop_value_2 > 1.0) | ((back > row) & (drop_value < 0.5))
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
        (most_of_bulk, _inside_nll_hessian_most_of_bulk),
        (holds_mode, _inside_nll_hessian_part_of_bulk),
        (part_of_flank, _inside_nll_hessian_part_of_flank),
        (all_of_flank, _inside_nll_hessian_all_of_flank),
        (None, _inside_nll_hessian_most_of_flank),
    )
    return nan_unless(valid, value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _inside_nll_hessian_most_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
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
    z_above_edge = above_edge_offset / scale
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
    surprisal_z_above_edge, lean_z_above_edge, density_z_above_edge, *_ = logistic(z_above_edge)
    above_log_factor = interval_nll_value + log_length_value - surprisal_z_above_edge
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit / scale
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = below_edge_offset / scale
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
    surprisal_z_below_edge, lean_z_below_edge, density_z_below_edge, *_ = logistic(z_below_edge)
    below_log_factor = interval_nll_value + log_length_value_2 - surprisal_z_below_edge
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit / scale
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    inverse_scale = 1.0 / scale
    d_above_log_factor_d_loc = (
        lean_z_above_edge - d_log_length_d_z
    ) * inverse_scale + d_interval_nll_d_loc
    d_below_log_factor_d_loc = (
        lean_z_below_edge - d_log_length_d_z_2
    ) * inverse_scale + d_interval_nll_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_scale = (
        (lean_z_above_edge - d_log_length_d_z) * z_above_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale
    )
    d_above_odds_d_scale = (d_above_log_factor_d_scale - inverse_scale) * above_odds
    d_below_log_factor_d_scale = (
        (lean_z_below_edge - d_log_length_d_z_2) * z_below_edge * inverse_scale
        + d_interval_nll_d_scale
        + d_log_length_d_scale_2
    )
    d_below_odds_d_scale = (d_below_log_factor_d_scale - inverse_scale) * below_odds
    d_odds_d_scale = d_above_odds_d_scale + d_below_odds_d_scale
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    d2_above_log_factor_d_loc_d_loc = (
        d2_log_length_d_z_d_z - 2.0 * density_z_above_edge
    ) * inverse_scale * inverse_scale + d2_interval_nll_d_loc_d_loc
    d2_below_log_factor_d_loc_d_loc = (
        d2_log_length_d_z_d_z_2 - 2.0 * density_z_below_edge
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
            (d2_log_length_d_z_d_z - 2.0 * density_z_above_edge) * z_above_edge
            + d_log_length_d_z
            - lean_z_above_edge
        )
        * inverse_scale
        - d2_log_length_d_z_d_scale
    ) * inverse_scale + d2_interval_nll_d_loc_d_scale
    d2_below_log_factor_d_loc_d_scale = (
        (
            (d2_log_length_d_z_d_z_2 - 2.0 * density_z_below_edge) * z_below_edge
            + d_log_length_d_z_2
            - lean_z_below_edge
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
                + (d2_log_length_d_z_d_z - 2.0 * density_z_above_edge) * z_above_edge
                - 2.0 * lean_z_above_edge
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
                + (d2_log_length_d_z_d_z_2 - 2.0 * density_z_below_edge) * z_below_edge
                - 2.0 * lean_z_below_edge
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


def _inside_nll_hessian_part_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    log_scale = log(scale)
    near_offset = near - loc
    z_near = near_offset / scale
    surprisal_z_near, lean_z_near, density_z_near, *_ = logistic(z_near)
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
    value = log_scale + surprisal_z_near - interval_nll_value - log_length_value - log(row_measure)
    inverse_scale = 1.0 / scale
    d_loc = (d_log_length_d_z - lean_z_near) * inverse_scale - d_interval_nll_d_loc
    d_scale = (
        ((d_log_length_d_z - lean_z_near) * z_near + 1.0) * inverse_scale
        - d_interval_nll_d_scale
        - d_log_length_d_scale
    )
    d2_loc_loc = (
        2.0 * density_z_near - d2_log_length_d_z_d_z
    ) * inverse_scale * inverse_scale - d2_interval_nll_d_loc_d_loc
    d2_loc_scale = (
        ((2.0 * density_z_near - d2_log_length_d_z_d_z) * z_near + lean_z_near - d_log_length_d_z)
        * inverse_scale
        + d2_log_length_d_z_d_scale
    ) * inverse_scale - d2_interval_nll_d_loc_d_scale
    d2_scale_scale = (
        (
            (
                (
                    2.0 * lean_z_near
                    + (2.0 * density_z_near - d2_log_length_d_z_d_z) * z_near
                    - 2.0 * d_log_length_d_z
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


def _inside_nll_hessian_part_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    first_offset = first - loc
    z_first = first_offset / scale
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
    z_second = side * front / scale + z_first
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
    inverse_scale = 1.0 / scale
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


def _inside_nll_hessian_all_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    value = full_like(above_edge, 0.0)
    d_loc = full_like(above_edge, 0.0)
    d_scale = full_like(above_edge, 0.0)
    d2_loc_loc = full_like(above_edge, 0.0)
    d2_loc_scale = full_like(above_edge, 0.0)
    d2_scale_scale = full_like(above_edge, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _inside_nll_hessian_most_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    scale: Array,
) -> tuple[Array, ...]:
    first_offset = first - loc
    z_first = first_offset / scale
    z_second = side * front / scale + z_first
    z_third = side * row_kept / scale + z_second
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
    back_kept_units = back_kept_unit / row_measure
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
    front_units = front_unit / row_measure
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    inverse_scale = 1.0 / scale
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


def delayed_nll(y: Array, censoring: Array, start: Array, loc: Array, scale: Array) -> Array:
    """The likelihood of a report coded 0 or 1, given that the value exceeds `start`."""
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (y == y)
        & (start >= -inf)
        & (scale > 0.0)
        & (start < inf)
        & (y < inf)
        & ((censoring == 1.0) | (exact & (y >= start) & (y > -inf)))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    a = a_offset / scale
    early = a < -746.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = time_at_risk / scale
    brief = width <= 2.0
    (value,) = by_regime(
        (time_at_risk, y, censoring, start, loc, scale),
        (passed, _delayed_nll_passed),
        (early, _delayed_nll_early),
        (exact_in_tail, _delayed_nll_exact_in_tail),
        (exact, _delayed_nll_exact),
        (brief, _delayed_nll_brief),
        (in_tail, _delayed_nll_in_tail),
        (None, _delayed_nll_long),
    )
    return where(valid, value, nan)


def _delayed_nll_passed(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Entering says as much."""
    value = full_like(span, 0.0)
    return (value,)


def _delayed_nll_early(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """What the entry excludes underflows."""
    nll_value = nll(y, censoring, loc, scale)
    return (nll_value,)


def _delayed_nll_exact_in_tail(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """z − a is the width."""
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_minus_z, _ = logistic(-z)
    log_scale = log(scale)
    width = span / scale
    a_offset = start - loc
    a = a_offset / scale
    _, _, _, softplus_minus_a, _ = logistic(-a)
    value = 2.0 * softplus_minus_z + log_scale + width - softplus_minus_a
    return (value,)


def _delayed_nll_exact(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The entry's term is small."""
    log_scale = log(scale)
    z_offset = y - loc
    z = z_offset / scale
    surprisal_z, *_ = logistic(z)
    a_offset = start - loc
    a = a_offset / scale
    _, _, _, softplus_a, _ = logistic(a)
    value = log_scale + surprisal_z - softplus_a
    return (value,)


def _delayed_nll_brief(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The odds of an event in so short a time."""
    a_offset = start - loc
    a = a_offset / scale
    _, _, _, _, cdf_a = logistic(a)
    width = span / scale
    lost_width, kept_width = decay(width)
    growth = lost_width / kept_width
    odds = cdf_a * growth
    value = log1p(odds)
    return (value,)


def _delayed_nll_in_tail(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """z − a is the width."""
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_minus_z, _ = logistic(-z)
    width = span / scale
    a_offset = start - loc
    a = a_offset / scale
    _, _, _, softplus_minus_a, _ = logistic(-a)
    value = softplus_minus_z + width - softplus_minus_a
    return (value,)


def _delayed_nll_long(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """The second term is the smaller by far."""
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_z, _ = logistic(z)
    a_offset = start - loc
    a = a_offset / scale
    _, _, _, softplus_a, _ = logistic(a)
    value = softplus_z - softplus_a
    return (value,)


def delayed_nll_gradient(
    y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """`delayed_nll` and its derivatives.

    Returns value, d_loc, d_scale.
    """
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (y == y)
        & (start >= -inf)
        & (scale > 0.0)
        & (start < inf)
        & (y < inf)
        & ((censoring == 1.0) | (exact & (y >= start) & (y > -inf)))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    a = a_offset / scale
    early = a < -746.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = time_at_risk / scale
    brief = width <= 2.0
    (value, d_loc, d_scale) = by_regime(
        (time_at_risk, y, censoring, start, loc, scale),
        (passed, _delayed_nll_gradient_passed),
        (early, _delayed_nll_gradient_early),
        (exact_in_tail, _delayed_nll_gradient_exact_in_tail),
        (exact, _delayed_nll_gradient_exact),
        (brief, _delayed_nll_gradient_brief),
        (in_tail, _delayed_nll_gradient_in_tail),
        (None, _delayed_nll_gradient_long),
    )
    return nan_unless(valid, value, d_loc, d_scale)


def _delayed_nll_gradient_passed(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(span, 0.0)
    d_loc = full_like(span, 0.0)
    d_scale = full_like(span, 0.0)
    return (value, d_loc, d_scale)


def _delayed_nll_gradient_early(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    nll_value, _, d_nll_d_loc, d_nll_d_scale = nll_gradient(y, censoring, loc, scale)
    return (nll_value, d_nll_d_loc, d_nll_d_scale)


def _delayed_nll_gradient_exact_in_tail(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_minus_z, cdf_minus_z = logistic(-z)
    log_scale = log(scale)
    width = span / scale
    a_offset = start - loc
    a = a_offset / scale
    _, _, _, softplus_minus_a, cdf_minus_a = logistic(-a)
    value = 2.0 * softplus_minus_z + log_scale + width - softplus_minus_a
    inverse_scale = 1.0 / scale
    d_loc = (2.0 * cdf_minus_z - cdf_minus_a) * inverse_scale
    d_scale = (2.0 * cdf_minus_z * z + 1.0 - width - a * cdf_minus_a) * inverse_scale
    return (value, d_loc, d_scale)


def _delayed_nll_gradient_exact(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    z_offset = y - loc
    z = z_offset / scale
    surprisal_z, lean_z, *_ = logistic(z)
    a_offset = start - loc
    a = a_offset / scale
    _, _, _, softplus_a, cdf_a = logistic(a)
    value = log_scale + surprisal_z - softplus_a
    inverse_scale = 1.0 / scale
    d_loc = (cdf_a - lean_z) * inverse_scale
    d_scale = (a * cdf_a + 1.0 - lean_z * z) * inverse_scale
    return (value, d_loc, d_scale)


def _delayed_nll_gradient_brief(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = start - loc
    a = a_offset / scale
    _, _, density_a, _, cdf_a = logistic(a)
    width = span / scale
    lost_width, kept_width = decay(width)
    growth = lost_width / kept_width
    odds = cdf_a * growth
    value = log1p(odds)
    inverse_scale = 1.0 / scale
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    d_loc = -density_a * growth * inverse_scale * inverse_one_plus_odds
    d_growth_d_scale = (-growth - 1.0) * width * inverse_scale
    d_odds_d_scale = d_growth_d_scale * cdf_a - a * density_a * growth * inverse_scale
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    return (value, d_loc, d_scale)


def _delayed_nll_gradient_in_tail(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_minus_z, cdf_minus_z = logistic(-z)
    width = span / scale
    a_offset = start - loc
    a = a_offset / scale
    _, _, _, softplus_minus_a, cdf_minus_a = logistic(-a)
    value = softplus_minus_z + width - softplus_minus_a
    inverse_scale = 1.0 / scale
    d_loc = (cdf_minus_z - cdf_minus_a) * inverse_scale
    d_scale = (cdf_minus_z * z - width - a * cdf_minus_a) * inverse_scale
    return (value, d_loc, d_scale)


def _delayed_nll_gradient_long(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, _, softplus_z, cdf_z = logistic(z)
    a_offset = start - loc
    a = a_offset / scale
    _, _, _, softplus_a, cdf_a = logistic(a)
    value = softplus_z - softplus_a
    inverse_scale = 1.0 / scale
    d_loc = (cdf_a - cdf_z) * inverse_scale
    d_scale = (a * cdf_a - cdf_z * z) * inverse_scale
    return (value, d_loc, d_scale)


def delayed_nll_hessian(
    y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """`delayed_nll` and its derivatives.

    Returns value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale.
    """
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (y == y)
        & (start >= -inf)
        & (scale > 0.0)
        & (start < inf)
        & (y < inf)
        & ((censoring == 1.0) | (exact & (y >= start) & (y > -inf)))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    a = a_offset / scale
    early = a < -746.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = time_at_risk / scale
    brief = width <= 2.0
    (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale) = by_regime(
        (time_at_risk, y, censoring, start, loc, scale),
        (passed, _delayed_nll_hessian_passed),
        (early, _delayed_nll_hessian_early),
        (exact_in_tail, _delayed_nll_hessian_exact_in_tail),
        (exact, _delayed_nll_hessian_exact),
        (brief, _delayed_nll_hessian_brief),
        (in_tail, _delayed_nll_hessian_in_tail),
        (None, _delayed_nll_hessian_long),
    )
    return nan_unless(valid, value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _delayed_nll_hessian_passed(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(span, 0.0)
    d_loc = full_like(span, 0.0)
    d_scale = full_like(span, 0.0)
    d2_loc_loc = full_like(span, 0.0)
    d2_loc_scale = full_like(span, 0.0)
    d2_scale_scale = full_like(span, 0.0)
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _delayed_nll_hessian_early(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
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


def _delayed_nll_hessian_exact_in_tail(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, density_minus_z, softplus_minus_z, cdf_minus_z = logistic(-z)
    log_scale = log(scale)
    width = span / scale
    a_offset = start - loc
    a = a_offset / scale
    _, _, density_minus_a, softplus_minus_a, cdf_minus_a = logistic(-a)
    value = 2.0 * softplus_minus_z + log_scale + width - softplus_minus_a
    inverse_scale = 1.0 / scale
    d_loc = (2.0 * cdf_minus_z - cdf_minus_a) * inverse_scale
    d_scale = (2.0 * cdf_minus_z * z + 1.0 - width - a * cdf_minus_a) * inverse_scale
    d2_loc_loc = (2.0 * density_minus_z - density_minus_a) * inverse_scale * inverse_scale
    d2_loc_scale = (
        (2.0 * density_minus_z * z + cdf_minus_a - 2.0 * cdf_minus_z - a * density_minus_a)
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            2.0 * width
            + (2.0 * density_minus_z * z - 4.0 * cdf_minus_z) * z
            + (2.0 * cdf_minus_a - a * density_minus_a) * a
            - 1.0
        )
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _delayed_nll_hessian_exact(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    log_scale = log(scale)
    z_offset = y - loc
    z = z_offset / scale
    surprisal_z, lean_z, density_z, *_ = logistic(z)
    a_offset = start - loc
    a = a_offset / scale
    _, _, density_a, softplus_a, cdf_a = logistic(a)
    value = log_scale + surprisal_z - softplus_a
    inverse_scale = 1.0 / scale
    d_loc = (cdf_a - lean_z) * inverse_scale
    d_scale = (a * cdf_a + 1.0 - lean_z * z) * inverse_scale
    d2_loc_loc = (2.0 * density_z - density_a) * inverse_scale * inverse_scale
    d2_loc_scale = (
        (2.0 * density_z * z + lean_z - cdf_a - a * density_a) * inverse_scale * inverse_scale
    )
    d2_scale_scale = (
        ((-2.0 * cdf_a - a * density_a) * a + (2.0 * lean_z + 2.0 * density_z * z) * z - 1.0)
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _delayed_nll_hessian_brief(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = start - loc
    a = a_offset / scale
    _, lean_a, density_a, _, cdf_a = logistic(a)
    width = span / scale
    lost_width, kept_width = decay(width)
    growth = lost_width / kept_width
    odds = cdf_a * growth
    value = log1p(odds)
    inverse_scale = 1.0 / scale
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    d_loc = -density_a * growth * inverse_scale * inverse_one_plus_odds
    d_growth_d_scale = (-growth - 1.0) * width * inverse_scale
    d_odds_d_scale = d_growth_d_scale * cdf_a - a * density_a * growth * inverse_scale
    d_scale = d_odds_d_scale * inverse_one_plus_odds
    d2_loc_loc = (
        (-lean_a - density_a * growth * inverse_one_plus_odds)
        * density_a
        * growth
        * inverse_scale
        * inverse_scale
        * inverse_one_plus_odds
    )
    d2_loc_scale = (
        (
            ((1.0 - a * lean_a) * inverse_scale + d_odds_d_scale * inverse_one_plus_odds) * growth
            - d_growth_d_scale
        )
        * density_a
        * inverse_scale
        * inverse_one_plus_odds
    )
    d2_growth_d_scale_d_scale = (
        ((2.0 * growth + 2.0) * inverse_scale - d_growth_d_scale) * width * inverse_scale
    )
    d2_odds_d_scale_d_scale = (
        d2_growth_d_scale_d_scale * cdf_a
        + ((2.0 - a * lean_a) * growth * inverse_scale - 2.0 * d_growth_d_scale)
        * a
        * density_a
        * inverse_scale
    )
    d2_scale_scale = (
        d2_odds_d_scale_d_scale - d_odds_d_scale * d_odds_d_scale * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _delayed_nll_hessian_in_tail(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, density_minus_z, softplus_minus_z, cdf_minus_z = logistic(-z)
    width = span / scale
    a_offset = start - loc
    a = a_offset / scale
    _, _, density_minus_a, softplus_minus_a, cdf_minus_a = logistic(-a)
    value = softplus_minus_z + width - softplus_minus_a
    inverse_scale = 1.0 / scale
    d_loc = (cdf_minus_z - cdf_minus_a) * inverse_scale
    d_scale = (cdf_minus_z * z - width - a * cdf_minus_a) * inverse_scale
    d2_loc_loc = (density_minus_z - density_minus_a) * inverse_scale * inverse_scale
    d2_loc_scale = (
        (density_minus_z * z + cdf_minus_a - cdf_minus_z - a * density_minus_a)
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        (
            2.0 * width
            + (density_minus_z * z - 2.0 * cdf_minus_z) * z
            + (2.0 * cdf_minus_a - a * density_minus_a) * a
        )
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def _delayed_nll_hessian_long(
    span: Array, y: Array, censoring: Array, start: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    _, _, density_z, softplus_z, cdf_z = logistic(z)
    a_offset = start - loc
    a = a_offset / scale
    _, _, density_a, softplus_a, cdf_a = logistic(a)
    value = softplus_z - softplus_a
    inverse_scale = 1.0 / scale
    d_loc = (cdf_a - cdf_z) * inverse_scale
    d_scale = (a * cdf_a - cdf_z * z) * inverse_scale
    d2_loc_loc = (density_z - density_a) * inverse_scale * inverse_scale
    d2_loc_scale = (density_z * z + cdf_z - cdf_a - a * density_a) * inverse_scale * inverse_scale
    d2_scale_scale = (
        ((-2.0 * cdf_a - a * density_a) * a + (2.0 * cdf_z + density_z * z) * z)
        * inverse_scale
        * inverse_scale
    )
    return (value, d_loc, d_scale, d2_loc_loc, d2_loc_scale, d2_scale_scale)


def inside_nll_variance(
    start: Array, lower: Array, upper: Array, end: Array, loc: Array, variance: Array
) -> Array:
    """`inside_nll` with the scale given by `variance`."""
    (value,) = by_regime(
        (start, lower, upper, end, loc, variance), (None, _inside_nll_variance_any)
    )
    return value


def _inside_nll_variance_any(
    start: Array, lower: Array, upper: Array, end: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """The chain rule loses nothing here."""
    scale = sqrt(variance)
    inside_nll_value = inside_nll(start, lower, upper, end, loc, scale)
    return (inside_nll_value,)


def inside_nll_variance_gradient(
    start: Array, lower: Array, upper: Array, end: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`inside_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance.
    """
    (value, d_loc, d_variance) = by_regime(
        (start, lower, upper, end, loc, variance), (None, _inside_nll_variance_gradient_any)
    )
    return value, d_loc, d_variance


def _inside_nll_variance_gradient_any(
    start: Array, lower: Array, upper: Array, end: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    inside_nll_value, d_inside_nll_d_loc, d_inside_nll_d_scale = inside_nll_gradient(
        start, lower, upper, end, loc, scale
    )
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_inside_nll_d_scale * scale * inverse_variance
    return (inside_nll_value, d_inside_nll_d_loc, d_variance)


def inside_nll_variance_hessian(
    start: Array, lower: Array, upper: Array, end: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`inside_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance.
    """
    (value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance) = by_regime(
        (start, lower, upper, end, loc, variance), (None, _inside_nll_variance_hessian_any)
    )
    return value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance


def _inside_nll_variance_hessian_any(
    start: Array, lower: Array, upper: Array, end: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    (
        inside_nll_value,
        d_inside_nll_d_loc,
        d_inside_nll_d_scale,
        d2_inside_nll_d_loc_d_loc,
        d2_inside_nll_d_loc_d_scale,
        d2_inside_nll_d_scale_d_scale,
    ) = inside_nll_hessian(start, lower, upper, end, loc, scale)
    inverse_variance = 1.0 / variance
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


def delayed_nll_variance(
    y: Array, censoring: Array, start: Array, loc: Array, variance: Array
) -> Array:
    """`delayed_nll` with the scale given by `variance`."""
    (value,) = by_regime((y, censoring, start, loc, variance), (None, _delayed_nll_variance_any))
    return value


def _delayed_nll_variance_any(
    y: Array, censoring: Array, start: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """The chain rule loses nothing here."""
    scale = sqrt(variance)
    delayed_nll_value = delayed_nll(y, censoring, start, loc, scale)
    return (delayed_nll_value,)


def delayed_nll_variance_gradient(
    y: Array, censoring: Array, start: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`delayed_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance.
    """
    (value, d_loc, d_variance) = by_regime(
        (y, censoring, start, loc, variance), (None, _delayed_nll_variance_gradient_any)
    )
    return value, d_loc, d_variance


def _delayed_nll_variance_gradient_any(
    y: Array, censoring: Array, start: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    delayed_nll_value, d_delayed_nll_d_loc, d_delayed_nll_d_scale = delayed_nll_gradient(
        y, censoring, start, loc, scale
    )
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_delayed_nll_d_scale * scale * inverse_variance
    return (delayed_nll_value, d_delayed_nll_d_loc, d_variance)


def delayed_nll_variance_hessian(
    y: Array, censoring: Array, start: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`delayed_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance.
    """
    (value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance) = by_regime(
        (y, censoring, start, loc, variance), (None, _delayed_nll_variance_hessian_any)
    )
    return value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance


def _delayed_nll_variance_hessian_any(
    y: Array, censoring: Array, start: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    (
        delayed_nll_value,
        d_delayed_nll_d_loc,
        d_delayed_nll_d_scale,
        d2_delayed_nll_d_loc_d_loc,
        d2_delayed_nll_d_loc_d_scale,
        d2_delayed_nll_d_scale_d_scale,
    ) = delayed_nll_hessian(y, censoring, start, loc, scale)
    inverse_variance = 1.0 / variance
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


def truncated_nll_variance(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    variance: Array,
) -> Array:
    """`inside_nll_variance` for bounds, or for the coded report in a row whose bounds are both
    NaN.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (absolute(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > -inf) & (low < inf))
    )
    (value,) = by_regime(
        (y, censoring, lower, upper, start, end, loc, variance), (None, _truncated_nll_variance_any)
    )
    return where(valid, value, nan)


def _truncated_nll_variance_any(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    variance: Array,
) -> tuple[Array, ...]:
    """The row is the part of it inside the window."""
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
    inside_nll_variance_value = inside_nll_variance(start, first, last, end, loc, variance)
    return (inside_nll_variance_value,)


def truncated_nll_variance_gradient(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    variance: Array,
) -> tuple[Array, ...]:
    """`truncated_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (absolute(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > -inf) & (low < inf))
    )
    (value, d_loc, d_variance) = by_regime(
        (y, censoring, lower, upper, start, end, loc, variance),
        (None, _truncated_nll_variance_gradient_any),
    )
    return nan_unless(valid, value, d_loc, d_variance)


def _truncated_nll_variance_gradient_any(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    variance: Array,
) -> tuple[Array, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
    inside_nll_variance_value, d_inside_nll_variance_d_loc, d_inside_nll_variance_d_variance = (
        inside_nll_variance_gradient(start, first, last, end, loc, variance)
    )
    return (
        inside_nll_variance_value,
        d_inside_nll_variance_d_loc,
        d_inside_nll_variance_d_variance,
    )


def truncated_nll_variance_hessian(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    variance: Array,
) -> tuple[Array, ...]:
    """`truncated_nll_variance` and its derivatives.

    Returns value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (absolute(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > -inf) & (low < inf))
    )
    (value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance) = by_regime(
        (y, censoring, lower, upper, start, end, loc, variance),
        (None, _truncated_nll_variance_hessian_any),
    )
    return nan_unless(
        valid, value, d_loc, d_variance, d2_loc_loc, d2_loc_variance, d2_variance_variance
    )


def _truncated_nll_variance_hessian_any(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    variance: Array,
) -> tuple[Array, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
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


def drop_log_spread(z: Array, side: Array, span: Array, log_spread: Array, power: Array) -> Array:
    """How much the log density falls over `span`, from z in the direction `side`."""
    empty = span == 0.0
    (value,) = by_regime(
        (z, side, span, log_spread, power),
        (empty, _drop_log_spread_empty),
        (None, _drop_log_spread_any),
    )
    return value


def _drop_log_spread_empty(
    z: Array, side: Array, span: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The density may overflow."""
    value = full_like(z, 0.0)
    return (value,)


def _drop_log_spread_any(
    z: Array, side: Array, span: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Nothing cancels."""
    depth = side * z
    _, _, _, _, cdf_minus_depth = logistic(-depth)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    lost_width, _ = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = 2.0 * log_ratio + width
    return (value,)


def drop_log_spread_gradient(
    z: Array, side: Array, span: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`drop_log_spread` and its derivatives.

    Returns value, d_z, d_log_spread.
    """
    empty = span == 0.0
    (value, d_z, d_log_spread) = by_regime(
        (z, side, span, log_spread, power),
        (empty, _drop_log_spread_gradient_empty),
        (None, _drop_log_spread_gradient_any),
    )
    return value, d_z, d_log_spread


def _drop_log_spread_gradient_empty(
    z: Array, side: Array, span: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_log_spread = full_like(z, 0.0)
    return (value, d_z, d_log_spread)


def _drop_log_spread_gradient_any(
    z: Array, side: Array, span: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    depth = side * z
    _, _, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    lost_width, kept_width = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = 2.0 * log_ratio + width
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = 2.0 * side * density_minus_depth * lost_width * inverse_one_minus_gain
    d_log_spread = (
        (2.0 * cdf_minus_depth * kept_width * inverse_one_minus_gain - 1.0) * power * width
    )
    return (value, d_z, d_log_spread)


def drop_log_spread_hessian(
    z: Array, side: Array, span: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`drop_log_spread` and its derivatives.

    Returns value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread.
    """
    empty = span == 0.0
    (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread) = by_regime(
        (z, side, span, log_spread, power),
        (empty, _drop_log_spread_hessian_empty),
        (None, _drop_log_spread_hessian_any),
    )
    return value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread


def _drop_log_spread_hessian_empty(
    z: Array, side: Array, span: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_log_spread = full_like(z, 0.0)
    d2_z_z = full_like(z, 0.0)
    d2_z_log_spread = full_like(z, 0.0)
    d2_log_spread_log_spread = full_like(z, 0.0)
    return (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


def _drop_log_spread_hessian_any(
    z: Array, side: Array, span: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    depth = side * z
    _, lean_minus_depth, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    lost_width, kept_width = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = 2.0 * log_ratio + width
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = 2.0 * side * density_minus_depth * lost_width * inverse_one_minus_gain
    d_log_spread = (
        (2.0 * cdf_minus_depth * kept_width * inverse_one_minus_gain - 1.0) * power * width
    )
    d2_z_z = (
        side
        * side
        * (2.0 * lean_minus_depth - 2.0 * density_minus_depth * lost_width * inverse_one_minus_gain)
        * density_minus_depth
        * lost_width
        * inverse_one_minus_gain
    )
    d2_z_log_spread = (
        (-2.0 * cdf_minus_depth * lost_width * inverse_one_minus_gain - 2.0)
        * power
        * side
        * density_minus_depth
        * kept_width
        * width
        * inverse_one_minus_gain
    )
    d2_log_spread_log_spread = (
        power
        * power
        * (
            ((2.0 - 2.0 * cdf_minus_depth * kept_width * inverse_one_minus_gain) * width - 2.0)
            * cdf_minus_depth
            * kept_width
            * inverse_one_minus_gain
            + 1.0
        )
        * width
    )
    return (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


def log_length_log_spread(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> Array:
    """The logarithm of that stretch's mass over the density at z, in multiples of `unit`."""
    empty = span == 0.0
    narrow = span == unit
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    open = width > 746.0
    (value,) = by_regime(
        (z, side, span, unit, log_spread, power),
        (empty, _log_length_log_spread_empty),
        (narrow, _log_length_log_spread_narrow),
        (open, _log_length_log_spread_open),
        (None, _log_length_log_spread_wide),
    )
    return value


def _log_length_log_spread_empty(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The density may overflow."""
    value = full_like(z, 0.0)
    return (value,)


def _log_length_log_spread_narrow(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The scale drops out, and leaves nothing in a derivative to cancel."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    average0_half, *_ = exp_moments(half)
    depth = side * z
    _, _, _, _, cdf_minus_depth = logistic(-depth)
    lost_width, _ = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = log(average0_half) - half - log_ratio
    return (value,)


def _log_length_log_spread_open(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """1/F at the start."""
    log_scale = log_spread * power
    log_unit = log(unit)
    depth = side * z
    _, _, _, _, cdf_minus_depth = logistic(-depth)
    value = log_scale - log_unit - log1p(-cdf_minus_depth)
    return (value,)


def _log_length_log_spread_wide(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """(1 − exp(−width)) F(end)/F(start)."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    lost_width, kept_width = decay(width)
    depth = side * z
    _, _, _, _, cdf_minus_depth = logistic(-depth)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    log_unit = log(unit)
    value = log_scale + log1p(-kept_width) - log_ratio - log_unit
    return (value,)


def log_length_log_spread_gradient(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`log_length_log_spread` and its derivatives.

    Returns value, d_z, d_log_spread.
    """
    empty = span == 0.0
    narrow = span == unit
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    open = width > 746.0
    (value, d_z, d_log_spread) = by_regime(
        (z, side, span, unit, log_spread, power),
        (empty, _log_length_log_spread_gradient_empty),
        (narrow, _log_length_log_spread_gradient_narrow),
        (open, _log_length_log_spread_gradient_open),
        (None, _log_length_log_spread_gradient_wide),
    )
    return value, d_z, d_log_spread


def _log_length_log_spread_gradient_empty(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_log_spread = full_like(z, 0.0)
    return (value, d_z, d_log_spread)


def _log_length_log_spread_gradient_narrow(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    average0_half, average1_half, *_ = exp_moments(half)
    depth = side * z
    _, _, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    lost_width, kept_width = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = log(average0_half) - half - log_ratio
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = -side * density_minus_depth * lost_width * inverse_one_minus_gain
    inverse_average0_half = 1.0 / average0_half
    d_log_spread = (
        (1.0 - average1_half * inverse_average0_half) * half
        - cdf_minus_depth * kept_width * width * inverse_one_minus_gain
    ) * power
    return (value, d_z, d_log_spread)


def _log_length_log_spread_gradient_open(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    log_unit = log(unit)
    depth = side * z
    _, _, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    value = log_scale - log_unit - log1p(-cdf_minus_depth)
    one_minus_cdf_minus_depth = 1.0 - cdf_minus_depth
    inverse_one_minus_cdf_minus_depth = 1.0 / one_minus_cdf_minus_depth
    d_z = -side * density_minus_depth * inverse_one_minus_cdf_minus_depth
    return (value, d_z, power)


def _log_length_log_spread_gradient_wide(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    lost_width, kept_width = decay(width)
    depth = side * z
    _, _, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    log_unit = log(unit)
    value = log_scale + log1p(-kept_width) - log_ratio - log_unit
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = -side * density_minus_depth * lost_width * inverse_one_minus_gain
    one_minus_kept_width = 1.0 - kept_width
    inverse_one_minus_kept_width = 1.0 / one_minus_kept_width
    d_log_spread = (
        (-inverse_one_minus_kept_width - cdf_minus_depth * inverse_one_minus_gain)
        * kept_width
        * width
        + 1.0
    ) * power
    return (value, d_z, d_log_spread)


def log_length_log_spread_hessian(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`log_length_log_spread` and its derivatives.

    Returns value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread.
    """
    empty = span == 0.0
    narrow = span == unit
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    open = width > 746.0
    (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread) = by_regime(
        (z, side, span, unit, log_spread, power),
        (empty, _log_length_log_spread_hessian_empty),
        (narrow, _log_length_log_spread_hessian_narrow),
        (open, _log_length_log_spread_hessian_open),
        (None, _log_length_log_spread_hessian_wide),
    )
    return value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread


def _log_length_log_spread_hessian_empty(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d_log_spread = full_like(z, 0.0)
    d2_z_z = full_like(z, 0.0)
    d2_z_log_spread = full_like(z, 0.0)
    d2_log_spread_log_spread = full_like(z, 0.0)
    return (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


def _log_length_log_spread_hessian_narrow(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    half = 0.5 * width
    average0_half, average1_half, average2_half, _ = exp_moments(half)
    depth = side * z
    _, lean_minus_depth, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    lost_width, kept_width = decay(width)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    value = log(average0_half) - half - log_ratio
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = -side * density_minus_depth * lost_width * inverse_one_minus_gain
    inverse_average0_half = 1.0 / average0_half
    d_log_spread = (
        (1.0 - average1_half * inverse_average0_half) * half
        - cdf_minus_depth * kept_width * width * inverse_one_minus_gain
    ) * power
    d2_z_z = (
        side
        * side
        * (density_minus_depth * lost_width * inverse_one_minus_gain - lean_minus_depth)
        * density_minus_depth
        * lost_width
        * inverse_one_minus_gain
    )
    d2_z_log_spread = (
        (cdf_minus_depth * lost_width * inverse_one_minus_gain + 1.0)
        * power
        * side
        * density_minus_depth
        * kept_width
        * width
        * inverse_one_minus_gain
    )
    d2_log_spread_log_spread = (
        power
        * power
        * (
            (
                (
                    (average2_half - average1_half * average1_half * inverse_average0_half) * half
                    + average1_half
                )
                * inverse_average0_half
                - 1.0
            )
            * half
            + ((cdf_minus_depth * kept_width * inverse_one_minus_gain - 1.0) * width + 1.0)
            * cdf_minus_depth
            * kept_width
            * width
            * inverse_one_minus_gain
        )
    )
    return (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


def _log_length_log_spread_hessian_open(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    log_unit = log(unit)
    depth = side * z
    _, lean_minus_depth, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    value = log_scale - log_unit - log1p(-cdf_minus_depth)
    one_minus_cdf_minus_depth = 1.0 - cdf_minus_depth
    inverse_one_minus_cdf_minus_depth = 1.0 / one_minus_cdf_minus_depth
    d_z = -side * density_minus_depth * inverse_one_minus_cdf_minus_depth
    d2_z_z = (
        side
        * side
        * (density_minus_depth * inverse_one_minus_cdf_minus_depth - lean_minus_depth)
        * density_minus_depth
        * inverse_one_minus_cdf_minus_depth
    )
    d2_z_log_spread = full_like(z, 0.0)
    d2_log_spread_log_spread = full_like(z, 0.0)
    return (value, d_z, power, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


def _log_length_log_spread_hessian_wide(
    z: Array, side: Array, span: Array, unit: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    width = span * precision
    lost_width, kept_width = decay(width)
    depth = side * z
    _, lean_minus_depth, density_minus_depth, _, cdf_minus_depth = logistic(-depth)
    gain = cdf_minus_depth * lost_width
    log_ratio = log1p(-gain)
    log_unit = log(unit)
    value = log_scale + log1p(-kept_width) - log_ratio - log_unit
    one_minus_gain = 1.0 - gain
    inverse_one_minus_gain = 1.0 / one_minus_gain
    d_z = -side * density_minus_depth * lost_width * inverse_one_minus_gain
    one_minus_kept_width = 1.0 - kept_width
    inverse_one_minus_kept_width = 1.0 / one_minus_kept_width
    d_log_spread = (
        (-inverse_one_minus_kept_width - cdf_minus_depth * inverse_one_minus_gain)
        * kept_width
        * width
        + 1.0
    ) * power
    d2_z_z = (
        side
        * side
        * (density_minus_depth * lost_width * inverse_one_minus_gain - lean_minus_depth)
        * density_minus_depth
        * lost_width
        * inverse_one_minus_gain
    )
    d2_z_log_spread = (
        (cdf_minus_depth * lost_width * inverse_one_minus_gain + 1.0)
        * power
        * side
        * density_minus_depth
        * kept_width
        * width
        * inverse_one_minus_gain
    )
    d2_log_spread_log_spread = (
        power
        * power
        * (
            inverse_one_minus_kept_width
            + cdf_minus_depth * inverse_one_minus_gain
            + (
                (-kept_width * inverse_one_minus_kept_width - 1.0) * inverse_one_minus_kept_width
                + (cdf_minus_depth * kept_width * inverse_one_minus_gain - 1.0)
                * cdf_minus_depth
                * inverse_one_minus_gain
            )
            * width
        )
        * kept_width
        * width
    )
    return (value, d_z, d_log_spread, d2_z_z, d2_z_log_spread, d2_log_spread_log_spread)


def inside_nll_log_spread(
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> Array:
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
    above = where(is_cut_above, above_span, 0.0)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    upper_offset = upper - loc
    z_upper = precision * upper_offset
    surprisal_z_upper, *_ = logistic(z_upper)
    above_counts = (above > 0.0) & (surprisal_z_upper < 746.0)
    above_edge = where(above_counts, upper, loc)
    above_kept = where(above_counts, above, 0.0)
    size_now = exp(log_scale)
    above_kept_unit = where(above_kept < size_now, above_kept, size_now)
    is_cut_below = start < lower
    below_span = lower - start
    below = where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = lower_offset * precision
    surprisal_z_lower, *_ = logistic(z_lower)
    below_counts = (below > 0.0) & (surprisal_z_lower < 746.0)
    below_edge = where(below_counts, lower, loc)
    below_kept = where(below_counts, below, 0.0)
    below_kept_unit = where(below_kept < size_now, below_kept, size_now)
    start_offset = start - loc
    z_start = precision * start_offset
    end_offset = end - loc
    z_end = end_offset * precision
    upward = (z_start >= -0.5) | ((z_lower >= -0.5) & (z_end > 0.5))
    near = where(upward, lower, upper)
    side = where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = where(~exact, row_span, 0.0)
    row_unit = where(row < size_now, row, size_now)
    row_measure = where(exact, 1.0, row_unit)
    first = where(upward, start, end)
    front = where(upward, below, above)
    back = where(upward, above, below)
    total = back + front + row
    window_unit = where(total < size_now, total, size_now)
    first_offset = first - loc
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    drop_log_spread_value = drop_log_spread(z_second, side, row, log_spread, power)
    back_counts = (back > 0.0) & (drop_log_spread_value < 746.0)
    row_kept = where(back_counts, row, 0.0)
    back_kept = where(back_counts, back, 0.0)
    back_kept_unit = where(back_kept < size_now, back_kept, size_now)
    front_unit = where(front < size_now, front, size_now)
    holds_mode = (z_end > 0.5) & (z_start < -0.5)
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * size_now)
    drop_log_spread_value_2 = drop_log_spread(z_first, side, front, log_spread, power)
    part_of_flank = (
        exact
        | (front > row)
        | (drop_log_spread_value_2 > 1.0)
        | ((back > row) & (drop_log_spread_value < 0.5))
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
        (most_of_bulk, _inside_nll_log_spread_most_of_bulk),
        (holds_mode, _inside_nll_log_spread_part_of_bulk),
        (part_of_flank, _inside_nll_log_spread_part_of_flank),
        (all_of_flank, _inside_nll_log_spread_all_of_flank),
        (None, _inside_nll_log_spread_most_of_flank),
    )
    return where(valid, value, nan)


def _inside_nll_log_spread_most_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """The odds of missing the row, which may be tiny."""
    interval_nll_log_spread_value = interval_nll_log_spread(lower, upper, loc, log_spread, power)
    above_edge_offset = above_edge - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_above_edge = above_edge_offset * precision
    log_length_log_spread_value = log_length_log_spread(
        z_above_edge, full_like(above_edge, 1.0), above_kept, above_kept_unit, log_spread, power
    )
    surprisal_z_above_edge, *_ = logistic(z_above_edge)
    above_log_factor = (
        interval_nll_log_spread_value + log_length_log_spread_value - surprisal_z_above_edge
    )
    above_factor = exp(above_log_factor)
    above_units = above_kept_unit * precision
    above_odds = above_factor * above_units
    below_edge_offset = below_edge - loc
    z_below_edge = below_edge_offset * precision
    log_length_log_spread_value_2 = log_length_log_spread(
        z_below_edge, full_like(above_edge, -1.0), below_kept, below_kept_unit, log_spread, power
    )
    surprisal_z_below_edge, *_ = logistic(z_below_edge)
    below_log_factor = (
        interval_nll_log_spread_value + log_length_log_spread_value_2 - surprisal_z_below_edge
    )
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit * precision
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    return (value,)


def _inside_nll_log_spread_part_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """The row leaves out too much for the two terms to cancel."""
    log_scale = log_spread * power
    near_offset = near - loc
    precision = exp(-log_scale)
    z_near = near_offset * precision
    surprisal_z_near, *_ = logistic(z_near)
    interval_nll_log_spread_value = interval_nll_log_spread(start, end, loc, log_spread, power)
    log_length_log_spread_value = log_length_log_spread(
        z_near, side, row, row_measure, log_spread, power
    )
    value = (
        log_scale
        + surprisal_z_near
        - interval_nll_log_spread_value
        - log_length_log_spread_value
        - log(row_measure)
    )
    return (value,)


def _inside_nll_log_spread_part_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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


def _inside_nll_log_spread_all_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """What the row leaves out underflows."""
    value = full_like(above_edge, 0.0)
    return (value,)


def _inside_nll_log_spread_most_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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
    back_kept_units = back_kept_unit / row_measure
    back_kept_odds = back_kept_factor * back_kept_units
    drop_log_spread_value_2 = drop_log_spread(z_first, side, front, log_spread, power)
    log_length_log_spread_value_3 = log_length_log_spread(
        z_first, side, front, front_unit, log_spread, power
    )
    front_over_row = log_length_log_spread_value_3 - log_length_log_spread_value_2
    front_log_factor = drop_log_spread_value_2 + front_over_row
    front_factor = exp(front_log_factor)
    front_units = front_unit / row_measure
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    return (value,)


def inside_nll_log_spread_gradient(
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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
    above = where(is_cut_above, above_span, 0.0)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    upper_offset = upper - loc
    z_upper = precision * upper_offset
    surprisal_z_upper, *_ = logistic(z_upper)
    above_counts = (above > 0.0) & (surprisal_z_upper < 746.0)
    above_edge = where(above_counts, upper, loc)
    above_kept = where(above_counts, above, 0.0)
    size_now = exp(log_scale)
    above_kept_unit = where(above_kept < size_now, above_kept, size_now)
    is_cut_below = start < lower
    below_span = lower - start
    below = where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = lower_offset * precision
    surprisal_z_lower, *_ = logistic(z_lower)
    below_counts = (below > 0.0) & (surprisal_z_lower < 746.0)
    below_edge = where(below_counts, lower, loc)
    below_kept = where(below_counts, below, 0.0)
    below_kept_unit = where(below_kept < size_now, below_kept, size_now)
    start_offset = start - loc
    z_start = precision * start_offset
    end_offset = end - loc
    z_end = end_offset * precision
    upward = (z_start >= -0.5) | ((z_lower >= -0.5) & (z_end > 0.5))
    near = where(upward, lower, upper)
    side = where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = where(~exact, row_span, 0.0)
    row_unit = where(row < size_now, row, size_now)
    row_measure = where(exact, 1.0, row_unit)
    first = where(upward, start, end)
    front = where(upward, below, above)
    back = where(upward, above, below)
    total = back + front + row
    window_unit = where(total < size_now, total, size_now)
    first_offset = first - loc
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    drop_log_spread_value, *_ = drop_log_spread_gradient(z_second, side, row, log_spread, power)
    back_counts = (back > 0.0) & (drop_log_spread_value < 746.0)
    row_kept = where(back_counts, row, 0.0)
    back_kept = where(back_counts, back, 0.0)
    back_kept_unit = where(back_kept < size_now, back_kept, size_now)
    front_unit = where(front < size_now, front, size_now)
    holds_mode = (z_end > 0.5) & (z_start < -0.5)
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * size_now)
    drop_log_spread_value_2, *_ = drop_log_spread_gradient(z_first, side, front, log_spread, power)
    part_of_flank = (
        exact
        | (front > row)
        | (drop_log_spread_value_2 > 1.0)
        | ((back > row) & (drop_log_spread_value < 0.5))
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
        (most_of_bulk, _inside_nll_log_spread_gradient_most_of_bulk),
        (holds_mode, _inside_nll_log_spread_gradient_part_of_bulk),
        (part_of_flank, _inside_nll_log_spread_gradient_part_of_flank),
        (all_of_flank, _inside_nll_log_spread_gradient_all_of_flank),
        (None, _inside_nll_log_spread_gradient_most_of_flank),
    )
    return nan_unless(valid, value, d_loc, d_log_spread)


def _inside_nll_log_spread_gradient_most_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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
    surprisal_z_above_edge, lean_z_above_edge, *_ = logistic(z_above_edge)
    above_log_factor = (
        interval_nll_log_spread_value + log_length_log_spread_value - surprisal_z_above_edge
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
    surprisal_z_below_edge, lean_z_below_edge, *_ = logistic(z_below_edge)
    below_log_factor = (
        interval_nll_log_spread_value + log_length_log_spread_value_2 - surprisal_z_below_edge
    )
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit * precision
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    d_above_log_factor_d_loc = (
        lean_z_above_edge - d_log_length_log_spread_d_z
    ) * precision + d_interval_nll_log_spread_d_loc
    d_below_log_factor_d_loc = (
        lean_z_below_edge - d_log_length_log_spread_d_z_2
    ) * precision + d_interval_nll_log_spread_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_log_spread = (
        (lean_z_above_edge - d_log_length_log_spread_d_z) * power * z_above_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread
    )
    d_above_odds_d_log_spread = (d_above_log_factor_d_log_spread - power) * above_odds
    d_below_log_factor_d_log_spread = (
        (lean_z_below_edge - d_log_length_log_spread_d_z_2) * power * z_below_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread_2
    )
    d_below_odds_d_log_spread = (d_below_log_factor_d_log_spread - power) * below_odds
    d_odds_d_log_spread = d_above_odds_d_log_spread + d_below_odds_d_log_spread
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    return (value, d_loc, d_log_spread)


def _inside_nll_log_spread_gradient_part_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    near_offset = near - loc
    precision = exp(-log_scale)
    z_near = near_offset * precision
    surprisal_z_near, lean_z_near, *_ = logistic(z_near)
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
        log_scale
        + surprisal_z_near
        - interval_nll_log_spread_value
        - log_length_log_spread_value
        - log(row_measure)
    )
    d_loc = (
        d_log_length_log_spread_d_z - lean_z_near
    ) * precision - d_interval_nll_log_spread_d_loc
    d_log_spread = (
        ((d_log_length_log_spread_d_z - lean_z_near) * z_near + 1.0) * power
        - d_interval_nll_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread
    )
    return (value, d_loc, d_log_spread)


def _inside_nll_log_spread_gradient_part_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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


def _inside_nll_log_spread_gradient_all_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    value = full_like(above_edge, 0.0)
    d_loc = full_like(above_edge, 0.0)
    d_log_spread = full_like(above_edge, 0.0)
    return (value, d_loc, d_log_spread)


def _inside_nll_log_spread_gradient_most_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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
    back_kept_units = back_kept_unit / row_measure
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
    front_units = front_unit / row_measure
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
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


def inside_nll_log_spread_hessian(
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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
    above = where(is_cut_above, above_span, 0.0)
    log_scale = log_spread * power
    precision = exp(-log_scale)
    upper_offset = upper - loc
    z_upper = precision * upper_offset
    surprisal_z_upper, *_ = logistic(z_upper)
    above_counts = (above > 0.0) & (surprisal_z_upper < 746.0)
    above_edge = where(above_counts, upper, loc)
    above_kept = where(above_counts, above, 0.0)
    size_now = exp(log_scale)
    above_kept_unit = where(above_kept < size_now, above_kept, size_now)
    is_cut_below = start < lower
    below_span = lower - start
    below = where(is_cut_below, below_span, 0.0)
    lower_offset = lower - loc
    z_lower = lower_offset * precision
    surprisal_z_lower, *_ = logistic(z_lower)
    below_counts = (below > 0.0) & (surprisal_z_lower < 746.0)
    below_edge = where(below_counts, lower, loc)
    below_kept = where(below_counts, below, 0.0)
    below_kept_unit = where(below_kept < size_now, below_kept, size_now)
    start_offset = start - loc
    z_start = precision * start_offset
    end_offset = end - loc
    z_end = end_offset * precision
    upward = (z_start >= -0.5) | ((z_lower >= -0.5) & (z_end > 0.5))
    near = where(upward, lower, upper)
    side = where(upward, full_like(start, 1.0), -1.0)
    exact = lower == upper
    row_span = upper - lower
    row = where(~exact, row_span, 0.0)
    row_unit = where(row < size_now, row, size_now)
    row_measure = where(exact, 1.0, row_unit)
    first = where(upward, start, end)
    front = where(upward, below, above)
    back = where(upward, above, below)
    total = back + front + row
    window_unit = where(total < size_now, total, size_now)
    first_offset = first - loc
    z_first = first_offset * precision
    z_second = side * front * precision + z_first
    drop_log_spread_value, *_ = drop_log_spread_hessian(z_second, side, row, log_spread, power)
    back_counts = (back > 0.0) & (drop_log_spread_value < 746.0)
    row_kept = where(back_counts, row, 0.0)
    back_kept = where(back_counts, back, 0.0)
    back_kept_unit = where(back_kept < size_now, back_kept, size_now)
    front_unit = where(front < size_now, front, size_now)
    holds_mode = (z_end > 0.5) & (z_start < -0.5)
    most_of_bulk = holds_mode & (z_upper > 0.0) & (z_lower < 0.0) & (row > 0.5 * size_now)
    drop_log_spread_value_2, *_ = drop_log_spread_hessian(z_first, side, front, log_spread, power)
    part_of_flank = (
        exact
        | (front > row)
        | (drop_log_spread_value_2 > 1.0)
        | ((back > row) & (drop_log_spread_value < 0.5))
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
            (most_of_bulk, _inside_nll_log_spread_hessian_most_of_bulk),
            (holds_mode, _inside_nll_log_spread_hessian_part_of_bulk),
            (part_of_flank, _inside_nll_log_spread_hessian_part_of_flank),
            (all_of_flank, _inside_nll_log_spread_hessian_all_of_flank),
            (None, _inside_nll_log_spread_hessian_most_of_flank),
        )
    )
    return nan_unless(
        valid, value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread
    )


def _inside_nll_log_spread_hessian_most_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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
    surprisal_z_above_edge, lean_z_above_edge, density_z_above_edge, *_ = logistic(z_above_edge)
    above_log_factor = (
        interval_nll_log_spread_value + log_length_log_spread_value - surprisal_z_above_edge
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
    surprisal_z_below_edge, lean_z_below_edge, density_z_below_edge, *_ = logistic(z_below_edge)
    below_log_factor = (
        interval_nll_log_spread_value + log_length_log_spread_value_2 - surprisal_z_below_edge
    )
    below_factor = exp(below_log_factor)
    below_units = below_kept_unit * precision
    below_odds = below_factor * below_units
    odds = above_odds + below_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    d_above_log_factor_d_loc = (
        lean_z_above_edge - d_log_length_log_spread_d_z
    ) * precision + d_interval_nll_log_spread_d_loc
    d_below_log_factor_d_loc = (
        lean_z_below_edge - d_log_length_log_spread_d_z_2
    ) * precision + d_interval_nll_log_spread_d_loc
    d_odds_d_loc = d_above_log_factor_d_loc * above_odds + d_below_log_factor_d_loc * below_odds
    d_loc = d_odds_d_loc * inverse_one_plus_odds
    d_above_log_factor_d_log_spread = (
        (lean_z_above_edge - d_log_length_log_spread_d_z) * power * z_above_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread
    )
    d_above_odds_d_log_spread = (d_above_log_factor_d_log_spread - power) * above_odds
    d_below_log_factor_d_log_spread = (
        (lean_z_below_edge - d_log_length_log_spread_d_z_2) * power * z_below_edge
        + d_interval_nll_log_spread_d_log_spread
        + d_log_length_log_spread_d_log_spread_2
    )
    d_below_odds_d_log_spread = (d_below_log_factor_d_log_spread - power) * below_odds
    d_odds_d_log_spread = d_above_odds_d_log_spread + d_below_odds_d_log_spread
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    d2_above_log_factor_d_loc_d_loc = (
        precision * precision * (d2_log_length_log_spread_d_z_d_z - 2.0 * density_z_above_edge)
        + d2_interval_nll_log_spread_d_loc_d_loc
    )
    d2_below_log_factor_d_loc_d_loc = (
        precision * precision * (d2_log_length_log_spread_d_z_d_z_2 - 2.0 * density_z_below_edge)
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
            (d2_log_length_log_spread_d_z_d_z - 2.0 * density_z_above_edge) * z_above_edge
            + d_log_length_log_spread_d_z
            - lean_z_above_edge
        )
        * power
        - d2_log_length_log_spread_d_z_d_log_spread
    ) * precision + d2_interval_nll_log_spread_d_loc_d_log_spread
    d2_below_log_factor_d_loc_d_log_spread = (
        (
            (d2_log_length_log_spread_d_z_d_z_2 - 2.0 * density_z_below_edge) * z_below_edge
            + d_log_length_log_spread_d_z_2
            - lean_z_below_edge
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
                (d2_log_length_log_spread_d_z_d_z - 2.0 * density_z_above_edge) * z_above_edge
                + d_log_length_log_spread_d_z
                - lean_z_above_edge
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
                (d2_log_length_log_spread_d_z_d_z_2 - 2.0 * density_z_below_edge) * z_below_edge
                + d_log_length_log_spread_d_z_2
                - lean_z_below_edge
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


def _inside_nll_log_spread_hessian_part_of_bulk(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    near_offset = near - loc
    precision = exp(-log_scale)
    z_near = near_offset * precision
    surprisal_z_near, lean_z_near, density_z_near, *_ = logistic(z_near)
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
        log_scale
        + surprisal_z_near
        - interval_nll_log_spread_value
        - log_length_log_spread_value
        - log(row_measure)
    )
    d_loc = (
        d_log_length_log_spread_d_z - lean_z_near
    ) * precision - d_interval_nll_log_spread_d_loc
    d_log_spread = (
        ((d_log_length_log_spread_d_z - lean_z_near) * z_near + 1.0) * power
        - d_interval_nll_log_spread_d_log_spread
        - d_log_length_log_spread_d_log_spread
    )
    d2_loc_loc = (
        precision * precision * (2.0 * density_z_near - d2_log_length_log_spread_d_z_d_z)
        - d2_interval_nll_log_spread_d_loc_d_loc
    )
    d2_loc_log_spread = (
        (
            (2.0 * density_z_near - d2_log_length_log_spread_d_z_d_z) * z_near
            + lean_z_near
            - d_log_length_log_spread_d_z
        )
        * power
        + d2_log_length_log_spread_d_z_d_log_spread
    ) * precision - d2_interval_nll_log_spread_d_loc_d_log_spread
    d2_log_spread_log_spread = (
        (
            2.0 * d2_log_length_log_spread_d_z_d_log_spread
            + (
                (2.0 * density_z_near - d2_log_length_log_spread_d_z_d_z) * z_near
                + lean_z_near
                - d_log_length_log_spread_d_z
            )
            * power
        )
        * power
        * z_near
        - d2_interval_nll_log_spread_d_log_spread_d_log_spread
        - d2_log_length_log_spread_d_log_spread_d_log_spread
    )
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


def _inside_nll_log_spread_hessian_part_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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


def _inside_nll_log_spread_hessian_all_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    value = full_like(above_edge, 0.0)
    d_loc = full_like(above_edge, 0.0)
    d_log_spread = full_like(above_edge, 0.0)
    d2_loc_loc = full_like(above_edge, 0.0)
    d2_loc_log_spread = full_like(above_edge, 0.0)
    d2_log_spread_log_spread = full_like(above_edge, 0.0)
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


def _inside_nll_log_spread_hessian_most_of_flank(
    above_edge: Array,
    above_kept: Array,
    above_kept_unit: Array,
    below_edge: Array,
    below_kept: Array,
    below_kept_unit: Array,
    near: Array,
    side: Array,
    row: Array,
    row_measure: Array,
    first: Array,
    front: Array,
    window_unit: Array,
    window: Array,
    row_kept: Array,
    back_kept: Array,
    back_kept_unit: Array,
    front_unit: Array,
    start: Array,
    lower: Array,
    upper: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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
    back_kept_units = back_kept_unit / row_measure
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
    front_units = front_unit / row_measure
    front_odds = front_factor * front_units
    odds = back_kept_odds + front_odds
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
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


def delayed_nll_log_spread(
    y: Array, censoring: Array, start: Array, loc: Array, log_spread: Array, power: Array
) -> Array:
    """The likelihood of a report coded 0 or 1, given that the value exceeds `start`."""
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (y == y)
        & (start >= -inf)
        & (start < inf)
        & (y < inf)
        & ((censoring == 1.0) | (exact & (y >= start) & (y > -inf)))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    early = a < -746.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = time_at_risk * precision
    brief = width <= 2.0
    (value,) = by_regime(
        (time_at_risk, y, censoring, start, loc, log_spread, power),
        (passed, _delayed_nll_log_spread_passed),
        (early, _delayed_nll_log_spread_early),
        (exact_in_tail, _delayed_nll_log_spread_exact_in_tail),
        (exact, _delayed_nll_log_spread_exact),
        (brief, _delayed_nll_log_spread_brief),
        (in_tail, _delayed_nll_log_spread_in_tail),
        (None, _delayed_nll_log_spread_long),
    )
    return where(valid, value, nan)


def _delayed_nll_log_spread_passed(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """Entering says as much."""
    value = full_like(span, 0.0)
    return (value,)


def _delayed_nll_log_spread_early(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """What the entry excludes underflows."""
    nll_log_spread_value = nll_log_spread(y, censoring, loc, log_spread, power)
    return (nll_log_spread_value,)


def _delayed_nll_log_spread_exact_in_tail(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """z − a is the width."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_minus_z, _ = logistic(-z)
    width = span * precision
    a_offset = start - loc
    a = a_offset * precision
    _, _, _, softplus_minus_a, _ = logistic(-a)
    value = 2.0 * softplus_minus_z + log_scale + width - softplus_minus_a
    return (value,)


def _delayed_nll_log_spread_exact(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """The entry's term is small."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    surprisal_z, *_ = logistic(z)
    a_offset = start - loc
    a = a_offset * precision
    _, _, _, softplus_a, _ = logistic(a)
    value = log_scale + surprisal_z - softplus_a
    return (value,)


def _delayed_nll_log_spread_brief(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """The odds of an event in so short a time."""
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    _, _, _, _, cdf_a = logistic(a)
    width = span * precision
    lost_width, kept_width = decay(width)
    growth = lost_width / kept_width
    odds = cdf_a * growth
    value = log1p(odds)
    return (value,)


def _delayed_nll_log_spread_in_tail(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """z − a is the width."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_minus_z, _ = logistic(-z)
    width = span * precision
    a_offset = start - loc
    a = a_offset * precision
    _, _, _, softplus_minus_a, _ = logistic(-a)
    value = softplus_minus_z + width - softplus_minus_a
    return (value,)


def _delayed_nll_log_spread_long(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """The second term is the smaller by far."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_z, _ = logistic(z)
    a_offset = start - loc
    a = a_offset * precision
    _, _, _, softplus_a, _ = logistic(a)
    value = softplus_z - softplus_a
    return (value,)


def delayed_nll_log_spread_gradient(
    y: Array, censoring: Array, start: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`delayed_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread.
    """
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (y == y)
        & (start >= -inf)
        & (start < inf)
        & (y < inf)
        & ((censoring == 1.0) | (exact & (y >= start) & (y > -inf)))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    early = a < -746.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = time_at_risk * precision
    brief = width <= 2.0
    (value, d_loc, d_log_spread) = by_regime(
        (time_at_risk, y, censoring, start, loc, log_spread, power),
        (passed, _delayed_nll_log_spread_gradient_passed),
        (early, _delayed_nll_log_spread_gradient_early),
        (exact_in_tail, _delayed_nll_log_spread_gradient_exact_in_tail),
        (exact, _delayed_nll_log_spread_gradient_exact),
        (brief, _delayed_nll_log_spread_gradient_brief),
        (in_tail, _delayed_nll_log_spread_gradient_in_tail),
        (None, _delayed_nll_log_spread_gradient_long),
    )
    return nan_unless(valid, value, d_loc, d_log_spread)


def _delayed_nll_log_spread_gradient_passed(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    value = full_like(span, 0.0)
    d_loc = full_like(span, 0.0)
    d_log_spread = full_like(span, 0.0)
    return (value, d_loc, d_log_spread)


def _delayed_nll_log_spread_gradient_early(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    nll_log_spread_value, _, d_nll_log_spread_d_loc, d_nll_log_spread_d_log_spread = (
        nll_log_spread_gradient(y, censoring, loc, log_spread, power)
    )
    return (nll_log_spread_value, d_nll_log_spread_d_loc, d_nll_log_spread_d_log_spread)


def _delayed_nll_log_spread_gradient_exact_in_tail(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_minus_z, cdf_minus_z = logistic(-z)
    width = span * precision
    a_offset = start - loc
    a = a_offset * precision
    _, _, _, softplus_minus_a, cdf_minus_a = logistic(-a)
    value = 2.0 * softplus_minus_z + log_scale + width - softplus_minus_a
    d_loc = (2.0 * cdf_minus_z - cdf_minus_a) * precision
    d_log_spread = (2.0 * cdf_minus_z * z + 1.0 - width - a * cdf_minus_a) * power
    return (value, d_loc, d_log_spread)


def _delayed_nll_log_spread_gradient_exact(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    surprisal_z, lean_z, *_ = logistic(z)
    a_offset = start - loc
    a = a_offset * precision
    _, _, _, softplus_a, cdf_a = logistic(a)
    value = log_scale + surprisal_z - softplus_a
    d_loc = (cdf_a - lean_z) * precision
    d_log_spread = (a * cdf_a + 1.0 - lean_z * z) * power
    return (value, d_loc, d_log_spread)


def _delayed_nll_log_spread_gradient_brief(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    _, _, density_a, _, cdf_a = logistic(a)
    width = span * precision
    lost_width, kept_width = decay(width)
    growth = lost_width / kept_width
    odds = cdf_a * growth
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    d_loc = -density_a * growth * precision * inverse_one_plus_odds
    d_growth_d_log_spread = (-growth - 1.0) * power * width
    d_odds_d_log_spread = d_growth_d_log_spread * cdf_a - power * a * density_a * growth
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    return (value, d_loc, d_log_spread)


def _delayed_nll_log_spread_gradient_in_tail(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_minus_z, cdf_minus_z = logistic(-z)
    width = span * precision
    a_offset = start - loc
    a = a_offset * precision
    _, _, _, softplus_minus_a, cdf_minus_a = logistic(-a)
    value = softplus_minus_z + width - softplus_minus_a
    d_loc = (cdf_minus_z - cdf_minus_a) * precision
    d_log_spread = (cdf_minus_z * z - width - a * cdf_minus_a) * power
    return (value, d_loc, d_log_spread)


def _delayed_nll_log_spread_gradient_long(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, _, softplus_z, cdf_z = logistic(z)
    a_offset = start - loc
    a = a_offset * precision
    _, _, _, softplus_a, cdf_a = logistic(a)
    value = softplus_z - softplus_a
    d_loc = (cdf_a - cdf_z) * precision
    d_log_spread = (a * cdf_a - cdf_z * z) * power
    return (value, d_loc, d_log_spread)


def delayed_nll_log_spread_hessian(
    y: Array, censoring: Array, start: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`delayed_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread.
    """
    exact = censoring == 0.0
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (y == y)
        & (start >= -inf)
        & (start < inf)
        & (y < inf)
        & ((censoring == 1.0) | (exact & (y >= start) & (y > -inf)))
    )
    time_at_risk = y - start
    passed = ~exact & (y <= start)
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    early = a < -746.0
    in_tail = a >= 0.0
    exact_in_tail = exact & in_tail
    width = time_at_risk * precision
    brief = width <= 2.0
    (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread) = (
        by_regime(
            (time_at_risk, y, censoring, start, loc, log_spread, power),
            (passed, _delayed_nll_log_spread_hessian_passed),
            (early, _delayed_nll_log_spread_hessian_early),
            (exact_in_tail, _delayed_nll_log_spread_hessian_exact_in_tail),
            (exact, _delayed_nll_log_spread_hessian_exact),
            (brief, _delayed_nll_log_spread_hessian_brief),
            (in_tail, _delayed_nll_log_spread_hessian_in_tail),
            (None, _delayed_nll_log_spread_hessian_long),
        )
    )
    return nan_unless(
        valid, value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread
    )


def _delayed_nll_log_spread_hessian_passed(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    value = full_like(span, 0.0)
    d_loc = full_like(span, 0.0)
    d_log_spread = full_like(span, 0.0)
    d2_loc_loc = full_like(span, 0.0)
    d2_loc_log_spread = full_like(span, 0.0)
    d2_log_spread_log_spread = full_like(span, 0.0)
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


def _delayed_nll_log_spread_hessian_early(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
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


def _delayed_nll_log_spread_hessian_exact_in_tail(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, density_minus_z, softplus_minus_z, cdf_minus_z = logistic(-z)
    width = span * precision
    a_offset = start - loc
    a = a_offset * precision
    _, _, density_minus_a, softplus_minus_a, cdf_minus_a = logistic(-a)
    value = 2.0 * softplus_minus_z + log_scale + width - softplus_minus_a
    d_loc = (2.0 * cdf_minus_z - cdf_minus_a) * precision
    d_log_spread = (2.0 * cdf_minus_z * z + 1.0 - width - a * cdf_minus_a) * power
    d2_loc_loc = precision * precision * (2.0 * density_minus_z - density_minus_a)
    d2_loc_log_spread = (
        (2.0 * density_minus_z * z + cdf_minus_a - 2.0 * cdf_minus_z - a * density_minus_a)
        * power
        * precision
    )
    d2_log_spread_log_spread = (
        power
        * power
        * (
            (2.0 * density_minus_z * z - 2.0 * cdf_minus_z) * z
            + (cdf_minus_a - a * density_minus_a) * a
            + width
        )
    )
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


def _delayed_nll_log_spread_hessian_exact(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    surprisal_z, lean_z, density_z, *_ = logistic(z)
    a_offset = start - loc
    a = a_offset * precision
    _, _, density_a, softplus_a, cdf_a = logistic(a)
    value = log_scale + surprisal_z - softplus_a
    d_loc = (cdf_a - lean_z) * precision
    d_log_spread = (a * cdf_a + 1.0 - lean_z * z) * power
    d2_loc_loc = precision * precision * (2.0 * density_z - density_a)
    d2_loc_log_spread = (2.0 * density_z * z + lean_z - cdf_a - a * density_a) * power * precision
    d2_log_spread_log_spread = (
        power * power * ((-cdf_a - a * density_a) * a + (2.0 * density_z * z + lean_z) * z)
    )
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


def _delayed_nll_log_spread_hessian_brief(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    a_offset = start - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    _, lean_a, density_a, _, cdf_a = logistic(a)
    width = span * precision
    lost_width, kept_width = decay(width)
    growth = lost_width / kept_width
    odds = cdf_a * growth
    value = log1p(odds)
    one_plus_odds = odds + 1.0
    inverse_one_plus_odds = 1.0 / one_plus_odds
    d_loc = -density_a * growth * precision * inverse_one_plus_odds
    d_growth_d_log_spread = (-growth - 1.0) * power * width
    d_odds_d_log_spread = d_growth_d_log_spread * cdf_a - power * a * density_a * growth
    d_log_spread = d_odds_d_log_spread * inverse_one_plus_odds
    d2_loc_loc = (
        precision
        * precision
        * (-lean_a - density_a * growth * inverse_one_plus_odds)
        * density_a
        * growth
        * inverse_one_plus_odds
    )
    d2_loc_log_spread = (
        (
            (d_odds_d_log_spread * inverse_one_plus_odds + (1.0 - a * lean_a) * power) * growth
            - d_growth_d_log_spread
        )
        * density_a
        * precision
        * inverse_one_plus_odds
    )
    d2_growth_d_log_spread_d_log_spread = (
        ((growth + 1.0) * power - d_growth_d_log_spread) * power * width
    )
    d2_odds_d_log_spread_d_log_spread = (
        d2_growth_d_log_spread_d_log_spread * cdf_a
        + ((1.0 - a * lean_a) * power * growth - 2.0 * d_growth_d_log_spread)
        * power
        * a
        * density_a
    )
    d2_log_spread_log_spread = (
        d2_odds_d_log_spread_d_log_spread
        - d_odds_d_log_spread * d_odds_d_log_spread * inverse_one_plus_odds
    ) * inverse_one_plus_odds
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


def _delayed_nll_log_spread_hessian_in_tail(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, density_minus_z, softplus_minus_z, cdf_minus_z = logistic(-z)
    width = span * precision
    a_offset = start - loc
    a = a_offset * precision
    _, _, density_minus_a, softplus_minus_a, cdf_minus_a = logistic(-a)
    value = softplus_minus_z + width - softplus_minus_a
    d_loc = (cdf_minus_z - cdf_minus_a) * precision
    d_log_spread = (cdf_minus_z * z - width - a * cdf_minus_a) * power
    d2_loc_loc = precision * precision * (density_minus_z - density_minus_a)
    d2_loc_log_spread = (
        (density_minus_z * z + cdf_minus_a - cdf_minus_z - a * density_minus_a) * power * precision
    )
    d2_log_spread_log_spread = (
        power
        * power
        * (
            (density_minus_z * z - cdf_minus_z) * z
            + (cdf_minus_a - a * density_minus_a) * a
            + width
        )
    )
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


def _delayed_nll_log_spread_hessian_long(
    span: Array,
    y: Array,
    censoring: Array,
    start: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    _, _, density_z, softplus_z, cdf_z = logistic(z)
    a_offset = start - loc
    a = a_offset * precision
    _, _, density_a, softplus_a, cdf_a = logistic(a)
    value = softplus_z - softplus_a
    d_loc = (cdf_a - cdf_z) * precision
    d_log_spread = (a * cdf_a - cdf_z * z) * power
    d2_loc_loc = precision * precision * (density_z - density_a)
    d2_loc_log_spread = (density_z * z + cdf_z - cdf_a - a * density_a) * power * precision
    d2_log_spread_log_spread = (
        power * power * ((-cdf_a - a * density_a) * a + (density_z * z + cdf_z) * z)
    )
    return (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread)


def truncated_nll_log_spread(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> Array:
    """`inside_nll_log_spread` for bounds, or for the coded report in a row whose bounds are both
    NaN.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (absolute(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > -inf) & (low < inf))
    )
    (value,) = by_regime(
        (y, censoring, lower, upper, start, end, loc, log_spread, power),
        (None, _truncated_nll_log_spread_any),
    )
    return where(valid, value, nan)


def _truncated_nll_log_spread_any(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """The row is the part of it inside the window."""
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
    inside_nll_log_spread_value = inside_nll_log_spread(
        start, first, last, end, loc, log_spread, power
    )
    return (inside_nll_log_spread_value,)


def truncated_nll_log_spread_gradient(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """`truncated_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (absolute(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > -inf) & (low < inf))
    )
    (value, d_loc, d_log_spread) = by_regime(
        (y, censoring, lower, upper, start, end, loc, log_spread, power),
        (None, _truncated_nll_log_spread_gradient_any),
    )
    return nan_unless(valid, value, d_loc, d_log_spread)


def _truncated_nll_log_spread_gradient_any(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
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


def truncated_nll_log_spread_hessian(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """`truncated_nll_log_spread` and its derivatives.

    Returns value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread.
    """
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
    valid = (has_bounds | ((y == y) & ((censoring == 0.0) | (absolute(censoring) == 1.0)))) & (
        (first < last) | ((low == high) & (low > -inf) & (low < inf))
    )
    (value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread) = (
        by_regime(
            (y, censoring, lower, upper, start, end, loc, log_spread, power),
            (None, _truncated_nll_log_spread_hessian_any),
        )
    )
    return nan_unless(
        valid, value, d_loc, d_log_spread, d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread
    )


def _truncated_nll_log_spread_hessian_any(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    start: Array,
    end: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    has_bounds = (lower == lower) | (upper == upper)
    low = where(has_bounds, lower, where(censoring < 0.0, -inf, y))
    first = where(low <= start, start, low)
    high = where(has_bounds, upper, where(censoring > 0.0, inf, y))
    last = where(high > end, end, high)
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
