# Generated from derivations/check_loss.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

import triton
import triton.language as tl

from .support import by_regime, full_like, nan_unless


@triton.jit
def hinge(x: tl.tensor, threshold: tl.tensor) -> tl.tensor:
    """The amount by which x exceeds the threshold, or 0."""
    valid = (threshold == threshold) & (x == x)
    above = x > threshold
    (value,) = by_regime((x, threshold), ((above, _hinge_above), (None, _hinge_below)), 1)
    return tl.where(valid, value, float("nan"))


@triton.jit
def _hinge_above(x: tl.tensor, threshold: tl.tensor) -> tuple[tl.tensor, ...]:
    """A plain difference."""
    value = x - threshold
    return (value,)


@triton.jit
def _hinge_below(x: tl.tensor, threshold: tl.tensor) -> tuple[tl.tensor, ...]:
    """Nothing exceeds."""
    value = full_like(x, 0.0)
    return (value,)


@triton.jit
def hinge_gradient(x: tl.tensor, threshold: tl.tensor) -> tuple[tl.tensor, ...]:
    """`hinge` and its derivatives.

    Returns value, d_x, d_threshold.
    """
    valid = (threshold == threshold) & (x == x)
    above = x > threshold
    (value, d_x, d_threshold) = by_regime(
        (x, threshold), ((above, _hinge_gradient_above), (None, _hinge_gradient_below)), 3
    )
    return nan_unless(valid, (value, d_x, d_threshold))


@triton.jit
def _hinge_gradient_above(x: tl.tensor, threshold: tl.tensor) -> tuple[tl.tensor, ...]:
    value = x - threshold
    d_x = full_like(x, 1.0)
    d_threshold = full_like(x, -1.0)
    return (value, d_x, d_threshold)


@triton.jit
def _hinge_gradient_below(x: tl.tensor, threshold: tl.tensor) -> tuple[tl.tensor, ...]:
    value = full_like(x, 0.0)
    d_x = full_like(x, 0.0)
    d_threshold = full_like(x, 0.0)
    return (value, d_x, d_threshold)


@triton.jit
def hinge_hessian(x: tl.tensor, threshold: tl.tensor) -> tuple[tl.tensor, ...]:
    """`hinge` and its derivatives.

    Returns value, d_x, d_threshold, d2_x_x, d2_x_threshold, d2_threshold_threshold.
    """
    valid = (threshold == threshold) & (x == x)
    above = x > threshold
    (value, d_x, d_threshold, d2_x_x, d2_x_threshold, d2_threshold_threshold) = by_regime(
        (x, threshold), ((above, _hinge_hessian_above), (None, _hinge_hessian_below)), 6
    )
    return nan_unless(
        valid, (value, d_x, d_threshold, d2_x_x, d2_x_threshold, d2_threshold_threshold)
    )


@triton.jit
def _hinge_hessian_above(x: tl.tensor, threshold: tl.tensor) -> tuple[tl.tensor, ...]:
    value = x - threshold
    d_x = full_like(x, 1.0)
    d_threshold = full_like(x, -1.0)
    d2_x_x = full_like(x, 0.0)
    d2_x_threshold = full_like(x, 0.0)
    d2_threshold_threshold = full_like(x, 0.0)
    return (value, d_x, d_threshold, d2_x_x, d2_x_threshold, d2_threshold_threshold)


@triton.jit
def _hinge_hessian_below(x: tl.tensor, threshold: tl.tensor) -> tuple[tl.tensor, ...]:
    value = full_like(x, 0.0)
    d_x = full_like(x, 0.0)
    d_threshold = full_like(x, 0.0)
    d2_x_x = full_like(x, 0.0)
    d2_x_threshold = full_like(x, 0.0)
    d2_threshold_threshold = full_like(x, 0.0)
    return (value, d_x, d_threshold, d2_x_x, d2_x_threshold, d2_threshold_threshold)


@triton.jit
def adapted(
    y: tl.tensor,
    censoring: tl.tensor,
    prediction: tl.tensor,
    lower_limit: tl.tensor,
    lower_share: tl.tensor,
    upper_limit: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tl.tensor:
    """The check loss, less what the limits add to it. Its minimum is the latent quantile."""
    valid = (censoring == 0.0) | (tl.abs(censoring) == 1.0)
    (value,) = by_regime(
        (y, prediction, lower_limit, lower_share, upper_limit, upper_share, level, leak),
        ((None, _adapted_any),),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _adapted_any(
    y: tl.tensor,
    prediction: tl.tensor,
    lower_limit: tl.tensor,
    lower_share: tl.tensor,
    upper_limit: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The loss is piecewise linear."""
    hinge_value = hinge(prediction, y)
    hinge_value_2 = hinge(y, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    hinge_value_3 = hinge(prediction, upper_limit)
    hinge_value_4 = hinge(lower_limit, prediction)
    rebate = (1.0 - level) * upper_share * hinge_value_3 + level * lower_share * hinge_value_4
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    return (value,)


@triton.jit
def adapted_gradient(
    y: tl.tensor,
    censoring: tl.tensor,
    prediction: tl.tensor,
    lower_limit: tl.tensor,
    lower_share: tl.tensor,
    upper_limit: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`adapted` and its derivatives.

    Returns value, d_y, d_prediction, d_lower_limit, d_lower_share, d_upper_limit,
    d_upper_share.
    """
    valid = (censoring == 0.0) | (tl.abs(censoring) == 1.0)
    (value, d_y, d_prediction, d_lower_limit, d_lower_share, d_upper_limit, d_upper_share) = (
        by_regime(
            (y, prediction, lower_limit, lower_share, upper_limit, upper_share, level, leak),
            ((None, _adapted_gradient_any),),
            7,
        )
    )
    return nan_unless(
        valid,
        (value, d_y, d_prediction, d_lower_limit, d_lower_share, d_upper_limit, d_upper_share),
    )


@triton.jit
def _adapted_gradient_any(
    y: tl.tensor,
    prediction: tl.tensor,
    lower_limit: tl.tensor,
    lower_share: tl.tensor,
    upper_limit: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    hinge_value, d_hinge_d_x, d_hinge_d_threshold = hinge_gradient(prediction, y)
    hinge_value_2, d_hinge_d_x_2, d_hinge_d_threshold_2 = hinge_gradient(y, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    hinge_value_3, d_hinge_d_x_3, d_hinge_d_threshold_3 = hinge_gradient(prediction, upper_limit)
    hinge_value_4, d_hinge_d_x_4, d_hinge_d_threshold_4 = hinge_gradient(lower_limit, prediction)
    rebate = (1.0 - level) * upper_share * hinge_value_3 + level * lower_share * hinge_value_4
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    d_pinball_d_y = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_pinball_d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d_rebate_d_prediction = (
        1.0 - level
    ) * upper_share * d_hinge_d_x_3 + level * lower_share * d_hinge_d_threshold_4
    d_prediction = d_pinball_d_prediction - d_rebate_d_prediction * refunded
    d_lower_limit = -level * lower_share * d_hinge_d_x_4 * refunded
    d_lower_share = -level * hinge_value_4 * refunded
    d_rebate_d_upper_limit = (1.0 - level) * upper_share * d_hinge_d_threshold_3
    d_upper_limit = -d_rebate_d_upper_limit * refunded
    d_rebate_d_upper_share = (1.0 - level) * hinge_value_3
    d_upper_share = -d_rebate_d_upper_share * refunded
    return (
        value,
        d_pinball_d_y,
        d_prediction,
        d_lower_limit,
        d_lower_share,
        d_upper_limit,
        d_upper_share,
    )


@triton.jit
def adapted_hessian(
    y: tl.tensor,
    censoring: tl.tensor,
    prediction: tl.tensor,
    lower_limit: tl.tensor,
    lower_share: tl.tensor,
    upper_limit: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`adapted` and its derivatives.

    Returns value, d_y, d_prediction, d_lower_limit, d_lower_share, d_upper_limit,
    d_upper_share, d2_y_y, d2_y_prediction, d2_y_lower_limit, d2_y_lower_share,
    d2_y_upper_limit, d2_y_upper_share, d2_prediction_prediction, d2_prediction_lower_limit,
    d2_prediction_lower_share, d2_prediction_upper_limit, d2_prediction_upper_share,
    d2_lower_limit_lower_limit, d2_lower_limit_lower_share, d2_lower_limit_upper_limit,
    d2_lower_limit_upper_share, d2_lower_share_lower_share, d2_lower_share_upper_limit,
    d2_lower_share_upper_share, d2_upper_limit_upper_limit, d2_upper_limit_upper_share,
    d2_upper_share_upper_share.
    """
    valid = (censoring == 0.0) | (tl.abs(censoring) == 1.0)
    (
        value,
        d_y,
        d_prediction,
        d_lower_limit,
        d_lower_share,
        d_upper_limit,
        d_upper_share,
        d2_y_y,
        d2_y_prediction,
        d2_y_lower_limit,
        d2_y_lower_share,
        d2_y_upper_limit,
        d2_y_upper_share,
        d2_prediction_prediction,
        d2_prediction_lower_limit,
        d2_prediction_lower_share,
        d2_prediction_upper_limit,
        d2_prediction_upper_share,
        d2_lower_limit_lower_limit,
        d2_lower_limit_lower_share,
        d2_lower_limit_upper_limit,
        d2_lower_limit_upper_share,
        d2_lower_share_lower_share,
        d2_lower_share_upper_limit,
        d2_lower_share_upper_share,
        d2_upper_limit_upper_limit,
        d2_upper_limit_upper_share,
        d2_upper_share_upper_share,
    ) = by_regime(
        (y, prediction, lower_limit, lower_share, upper_limit, upper_share, level, leak),
        ((None, _adapted_hessian_any),),
        28,
    )
    return nan_unless(
        valid,
        (
            value,
            d_y,
            d_prediction,
            d_lower_limit,
            d_lower_share,
            d_upper_limit,
            d_upper_share,
            d2_y_y,
            d2_y_prediction,
            d2_y_lower_limit,
            d2_y_lower_share,
            d2_y_upper_limit,
            d2_y_upper_share,
            d2_prediction_prediction,
            d2_prediction_lower_limit,
            d2_prediction_lower_share,
            d2_prediction_upper_limit,
            d2_prediction_upper_share,
            d2_lower_limit_lower_limit,
            d2_lower_limit_lower_share,
            d2_lower_limit_upper_limit,
            d2_lower_limit_upper_share,
            d2_lower_share_lower_share,
            d2_lower_share_upper_limit,
            d2_lower_share_upper_share,
            d2_upper_limit_upper_limit,
            d2_upper_limit_upper_share,
            d2_upper_share_upper_share,
        ),
    )


@triton.jit
def _adapted_hessian_any(
    y: tl.tensor,
    prediction: tl.tensor,
    lower_limit: tl.tensor,
    lower_share: tl.tensor,
    upper_limit: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    (
        hinge_value,
        d_hinge_d_x,
        d_hinge_d_threshold,
        d2_hinge_d_x_d_x,
        d2_hinge_d_x_d_threshold,
        d2_hinge_d_threshold_d_threshold,
    ) = hinge_hessian(prediction, y)
    (
        hinge_value_2,
        d_hinge_d_x_2,
        d_hinge_d_threshold_2,
        d2_hinge_d_x_d_x_2,
        d2_hinge_d_x_d_threshold_2,
        d2_hinge_d_threshold_d_threshold_2,
    ) = hinge_hessian(y, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    (
        hinge_value_3,
        d_hinge_d_x_3,
        d_hinge_d_threshold_3,
        d2_hinge_d_x_d_x_3,
        d2_hinge_d_x_d_threshold_3,
        d2_hinge_d_threshold_d_threshold_3,
    ) = hinge_hessian(prediction, upper_limit)
    (
        hinge_value_4,
        d_hinge_d_x_4,
        d_hinge_d_threshold_4,
        d2_hinge_d_x_d_x_4,
        d2_hinge_d_x_d_threshold_4,
        d2_hinge_d_threshold_d_threshold_4,
    ) = hinge_hessian(lower_limit, prediction)
    rebate = (1.0 - level) * upper_share * hinge_value_3 + level * lower_share * hinge_value_4
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    d_pinball_d_y = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_pinball_d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d_rebate_d_prediction = (
        1.0 - level
    ) * upper_share * d_hinge_d_x_3 + level * lower_share * d_hinge_d_threshold_4
    d_prediction = d_pinball_d_prediction - d_rebate_d_prediction * refunded
    d_lower_limit = -level * lower_share * d_hinge_d_x_4 * refunded
    d_lower_share = -level * hinge_value_4 * refunded
    d_rebate_d_upper_limit = (1.0 - level) * upper_share * d_hinge_d_threshold_3
    d_upper_limit = -d_rebate_d_upper_limit * refunded
    d_rebate_d_upper_share = (1.0 - level) * hinge_value_3
    d_upper_share = -d_rebate_d_upper_share * refunded
    d2_y_y = (
        d2_hinge_d_x_d_x_2 - d2_hinge_d_threshold_d_threshold
    ) * level + d2_hinge_d_threshold_d_threshold
    d2_y_prediction = (
        d2_hinge_d_x_d_threshold_2 - d2_hinge_d_x_d_threshold
    ) * level + d2_hinge_d_x_d_threshold
    d2_y_lower_limit = full_like(y, 0.0)
    d2_y_lower_share = full_like(y, 0.0)
    d2_y_upper_limit = full_like(y, 0.0)
    d2_y_upper_share = full_like(y, 0.0)
    d2_pinball_d_prediction_d_prediction = (
        d2_hinge_d_threshold_d_threshold_2 - d2_hinge_d_x_d_x
    ) * level + d2_hinge_d_x_d_x
    d2_rebate_d_prediction_d_prediction = (
        1.0 - level
    ) * upper_share * d2_hinge_d_x_d_x_3 + level * lower_share * d2_hinge_d_threshold_d_threshold_4
    d2_prediction_prediction = (
        d2_pinball_d_prediction_d_prediction - d2_rebate_d_prediction_d_prediction * refunded
    )
    d2_prediction_lower_limit = -level * lower_share * d2_hinge_d_x_d_threshold_4 * refunded
    d2_prediction_lower_share = -level * d_hinge_d_threshold_4 * refunded
    d2_rebate_d_prediction_d_upper_limit = (1.0 - level) * upper_share * d2_hinge_d_x_d_threshold_3
    d2_prediction_upper_limit = -d2_rebate_d_prediction_d_upper_limit * refunded
    d2_rebate_d_prediction_d_upper_share = (1.0 - level) * d_hinge_d_x_3
    d2_prediction_upper_share = -d2_rebate_d_prediction_d_upper_share * refunded
    d2_lower_limit_lower_limit = -level * lower_share * d2_hinge_d_x_d_x_4 * refunded
    d2_lower_limit_lower_share = -level * d_hinge_d_x_4 * refunded
    d2_lower_limit_upper_limit = full_like(y, 0.0)
    d2_lower_limit_upper_share = full_like(y, 0.0)
    d2_lower_share_lower_share = full_like(y, 0.0)
    d2_lower_share_upper_limit = full_like(y, 0.0)
    d2_lower_share_upper_share = full_like(y, 0.0)
    d2_rebate_d_upper_limit_d_upper_limit = (
        (1.0 - level) * upper_share * d2_hinge_d_threshold_d_threshold_3
    )
    d2_upper_limit_upper_limit = -d2_rebate_d_upper_limit_d_upper_limit * refunded
    d2_rebate_d_upper_limit_d_upper_share = (1.0 - level) * d_hinge_d_threshold_3
    d2_upper_limit_upper_share = -d2_rebate_d_upper_limit_d_upper_share * refunded
    d2_upper_share_upper_share = full_like(y, 0.0)
    return (
        value,
        d_pinball_d_y,
        d_prediction,
        d_lower_limit,
        d_lower_share,
        d_upper_limit,
        d_upper_share,
        d2_y_y,
        d2_y_prediction,
        d2_y_lower_limit,
        d2_y_lower_share,
        d2_y_upper_limit,
        d2_y_upper_share,
        d2_prediction_prediction,
        d2_prediction_lower_limit,
        d2_prediction_lower_share,
        d2_prediction_upper_limit,
        d2_prediction_upper_share,
        d2_lower_limit_lower_limit,
        d2_lower_limit_lower_share,
        d2_lower_limit_upper_limit,
        d2_lower_limit_upper_share,
        d2_lower_share_lower_share,
        d2_lower_share_upper_limit,
        d2_lower_share_upper_share,
        d2_upper_limit_upper_limit,
        d2_upper_limit_upper_share,
        d2_upper_share_upper_share,
    )


@triton.jit
def one_sided(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    prediction: tl.tensor,
    level: tl.tensor,
) -> tl.tensor:
    """The least check loss of any value that the report allows. It is biased under censoring."""
    has_bounds = (lower == lower) | (upper == upper)
    valid = (lower <= upper) | (~has_bounds & ((censoring == 0.0) | (tl.abs(censoring) == 1.0)))
    right = censoring == 1.0
    left = censoring == -1.0
    (value,) = by_regime(
        (y, lower, upper, prediction, level),
        (
            (has_bounds, _one_sided_bounds),
            (right, _one_sided_right),
            (left, _one_sided_left),
            (None, _one_sided_exact),
        ),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _one_sided_bounds(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Only a side that the report closes is penalised."""
    hinge_value = hinge(prediction, upper)
    hinge_value_2 = hinge(lower, prediction)
    value = (1.0 - level) * hinge_value + level * hinge_value_2
    return (value,)


@triton.jit
def _one_sided_right(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Only a side that the report closes is penalised."""
    hinge_value = hinge(y, prediction)
    value = level * hinge_value
    return (value,)


@triton.jit
def _one_sided_left(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Only a side that the report closes is penalised."""
    hinge_value = hinge(prediction, y)
    value = (1.0 - level) * hinge_value
    return (value,)


@triton.jit
def _one_sided_exact(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Only a side that the report closes is penalised."""
    hinge_value = hinge(prediction, y)
    hinge_value_2 = hinge(y, prediction)
    value = (1.0 - level) * hinge_value + level * hinge_value_2
    return (value,)


@triton.jit
def one_sided_gradient(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    prediction: tl.tensor,
    level: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`one_sided` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_prediction.
    """
    has_bounds = (lower == lower) | (upper == upper)
    valid = (lower <= upper) | (~has_bounds & ((censoring == 0.0) | (tl.abs(censoring) == 1.0)))
    right = censoring == 1.0
    left = censoring == -1.0
    (value, d_y, d_lower, d_upper, d_prediction) = by_regime(
        (y, lower, upper, prediction, level),
        (
            (has_bounds, _one_sided_gradient_bounds),
            (right, _one_sided_gradient_right),
            (left, _one_sided_gradient_left),
            (None, _one_sided_gradient_exact),
        ),
        5,
    )
    return nan_unless(valid, (value, d_y, d_lower, d_upper, d_prediction))


@triton.jit
def _one_sided_gradient_bounds(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    hinge_value, d_hinge_d_x, d_hinge_d_threshold = hinge_gradient(prediction, upper)
    hinge_value_2, d_hinge_d_x_2, d_hinge_d_threshold_2 = hinge_gradient(lower, prediction)
    value = (1.0 - level) * hinge_value + level * hinge_value_2
    d_y = full_like(y, 0.0)
    d_lower = level * d_hinge_d_x_2
    d_upper = (1.0 - level) * d_hinge_d_threshold
    d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    return (value, d_y, d_lower, d_upper, d_prediction)


@triton.jit
def _one_sided_gradient_right(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    hinge_value, d_hinge_d_x, d_hinge_d_threshold = hinge_gradient(y, prediction)
    value = level * hinge_value
    d_y = level * d_hinge_d_x
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d_prediction = level * d_hinge_d_threshold
    return (value, d_y, d_lower, d_upper, d_prediction)


@triton.jit
def _one_sided_gradient_left(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    hinge_value, d_hinge_d_x, d_hinge_d_threshold = hinge_gradient(prediction, y)
    value = (1.0 - level) * hinge_value
    d_y = (1.0 - level) * d_hinge_d_threshold
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d_prediction = (1.0 - level) * d_hinge_d_x
    return (value, d_y, d_lower, d_upper, d_prediction)


@triton.jit
def _one_sided_gradient_exact(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    hinge_value, d_hinge_d_x, d_hinge_d_threshold = hinge_gradient(prediction, y)
    hinge_value_2, d_hinge_d_x_2, d_hinge_d_threshold_2 = hinge_gradient(y, prediction)
    value = (1.0 - level) * hinge_value + level * hinge_value_2
    d_y = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    return (value, d_y, d_lower, d_upper, d_prediction)


@triton.jit
def one_sided_hessian(
    y: tl.tensor,
    censoring: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
    prediction: tl.tensor,
    level: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`one_sided` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_prediction, d2_y_y, d2_y_lower, d2_y_upper,
    d2_y_prediction, d2_lower_lower, d2_lower_upper, d2_lower_prediction, d2_upper_upper,
    d2_upper_prediction, d2_prediction_prediction.
    """
    has_bounds = (lower == lower) | (upper == upper)
    valid = (lower <= upper) | (~has_bounds & ((censoring == 0.0) | (tl.abs(censoring) == 1.0)))
    right = censoring == 1.0
    left = censoring == -1.0
    (
        value,
        d_y,
        d_lower,
        d_upper,
        d_prediction,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_prediction,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_prediction,
        d2_upper_upper,
        d2_upper_prediction,
        d2_prediction_prediction,
    ) = by_regime(
        (y, lower, upper, prediction, level),
        (
            (has_bounds, _one_sided_hessian_bounds),
            (right, _one_sided_hessian_right),
            (left, _one_sided_hessian_left),
            (None, _one_sided_hessian_exact),
        ),
        15,
    )
    return nan_unless(
        valid,
        (
            value,
            d_y,
            d_lower,
            d_upper,
            d_prediction,
            d2_y_y,
            d2_y_lower,
            d2_y_upper,
            d2_y_prediction,
            d2_lower_lower,
            d2_lower_upper,
            d2_lower_prediction,
            d2_upper_upper,
            d2_upper_prediction,
            d2_prediction_prediction,
        ),
    )


@triton.jit
def _one_sided_hessian_bounds(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    (
        hinge_value,
        d_hinge_d_x,
        d_hinge_d_threshold,
        d2_hinge_d_x_d_x,
        d2_hinge_d_x_d_threshold,
        d2_hinge_d_threshold_d_threshold,
    ) = hinge_hessian(prediction, upper)
    (
        hinge_value_2,
        d_hinge_d_x_2,
        d_hinge_d_threshold_2,
        d2_hinge_d_x_d_x_2,
        d2_hinge_d_x_d_threshold_2,
        d2_hinge_d_threshold_d_threshold_2,
    ) = hinge_hessian(lower, prediction)
    value = (1.0 - level) * hinge_value + level * hinge_value_2
    d_y = full_like(y, 0.0)
    d_lower = level * d_hinge_d_x_2
    d_upper = (1.0 - level) * d_hinge_d_threshold
    d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d2_y_y = full_like(y, 0.0)
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_y_prediction = full_like(y, 0.0)
    d2_lower_lower = level * d2_hinge_d_x_d_x_2
    d2_lower_upper = full_like(y, 0.0)
    d2_lower_prediction = level * d2_hinge_d_x_d_threshold_2
    d2_upper_upper = (1.0 - level) * d2_hinge_d_threshold_d_threshold
    d2_upper_prediction = (1.0 - level) * d2_hinge_d_x_d_threshold
    d2_prediction_prediction = (
        d2_hinge_d_threshold_d_threshold_2 - d2_hinge_d_x_d_x
    ) * level + d2_hinge_d_x_d_x
    return (
        value,
        d_y,
        d_lower,
        d_upper,
        d_prediction,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_prediction,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_prediction,
        d2_upper_upper,
        d2_upper_prediction,
        d2_prediction_prediction,
    )


@triton.jit
def _one_sided_hessian_right(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    (
        hinge_value,
        d_hinge_d_x,
        d_hinge_d_threshold,
        d2_hinge_d_x_d_x,
        d2_hinge_d_x_d_threshold,
        d2_hinge_d_threshold_d_threshold,
    ) = hinge_hessian(y, prediction)
    value = level * hinge_value
    d_y = level * d_hinge_d_x
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d_prediction = level * d_hinge_d_threshold
    d2_y_y = level * d2_hinge_d_x_d_x
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_y_prediction = level * d2_hinge_d_x_d_threshold
    d2_lower_lower = full_like(y, 0.0)
    d2_lower_upper = full_like(y, 0.0)
    d2_lower_prediction = full_like(y, 0.0)
    d2_upper_upper = full_like(y, 0.0)
    d2_upper_prediction = full_like(y, 0.0)
    d2_prediction_prediction = level * d2_hinge_d_threshold_d_threshold
    return (
        value,
        d_y,
        d_lower,
        d_upper,
        d_prediction,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_prediction,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_prediction,
        d2_upper_upper,
        d2_upper_prediction,
        d2_prediction_prediction,
    )


@triton.jit
def _one_sided_hessian_left(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    (
        hinge_value,
        d_hinge_d_x,
        d_hinge_d_threshold,
        d2_hinge_d_x_d_x,
        d2_hinge_d_x_d_threshold,
        d2_hinge_d_threshold_d_threshold,
    ) = hinge_hessian(prediction, y)
    value = (1.0 - level) * hinge_value
    d_y = (1.0 - level) * d_hinge_d_threshold
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d_prediction = (1.0 - level) * d_hinge_d_x
    d2_y_y = (1.0 - level) * d2_hinge_d_threshold_d_threshold
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_y_prediction = (1.0 - level) * d2_hinge_d_x_d_threshold
    d2_lower_lower = full_like(y, 0.0)
    d2_lower_upper = full_like(y, 0.0)
    d2_lower_prediction = full_like(y, 0.0)
    d2_upper_upper = full_like(y, 0.0)
    d2_upper_prediction = full_like(y, 0.0)
    d2_prediction_prediction = (1.0 - level) * d2_hinge_d_x_d_x
    return (
        value,
        d_y,
        d_lower,
        d_upper,
        d_prediction,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_prediction,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_prediction,
        d2_upper_upper,
        d2_upper_prediction,
        d2_prediction_prediction,
    )


@triton.jit
def _one_sided_hessian_exact(
    y: tl.tensor, lower: tl.tensor, upper: tl.tensor, prediction: tl.tensor, level: tl.tensor
) -> tuple[tl.tensor, ...]:
    (
        hinge_value,
        d_hinge_d_x,
        d_hinge_d_threshold,
        d2_hinge_d_x_d_x,
        d2_hinge_d_x_d_threshold,
        d2_hinge_d_threshold_d_threshold,
    ) = hinge_hessian(prediction, y)
    (
        hinge_value_2,
        d_hinge_d_x_2,
        d_hinge_d_threshold_2,
        d2_hinge_d_x_d_x_2,
        d2_hinge_d_x_d_threshold_2,
        d2_hinge_d_threshold_d_threshold_2,
    ) = hinge_hessian(y, prediction)
    value = (1.0 - level) * hinge_value + level * hinge_value_2
    d_y = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d2_y_y = (
        d2_hinge_d_x_d_x_2 - d2_hinge_d_threshold_d_threshold
    ) * level + d2_hinge_d_threshold_d_threshold
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_y_prediction = (
        d2_hinge_d_x_d_threshold_2 - d2_hinge_d_x_d_threshold
    ) * level + d2_hinge_d_x_d_threshold
    d2_lower_lower = full_like(y, 0.0)
    d2_lower_upper = full_like(y, 0.0)
    d2_lower_prediction = full_like(y, 0.0)
    d2_upper_upper = full_like(y, 0.0)
    d2_upper_prediction = full_like(y, 0.0)
    d2_prediction_prediction = (
        d2_hinge_d_threshold_d_threshold_2 - d2_hinge_d_x_d_x
    ) * level + d2_hinge_d_x_d_x
    return (
        value,
        d_y,
        d_lower,
        d_upper,
        d_prediction,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_prediction,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_prediction,
        d2_upper_upper,
        d2_upper_prediction,
        d2_prediction_prediction,
    )
