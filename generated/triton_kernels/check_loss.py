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
    lower_given: tl.tensor,
    upper_given: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tl.tensor:
    """The check loss, less what the limits add to it. Its minimum is the latent quantile."""
    has_lower = lower_given > 0.0
    has_upper = upper_given > 0.0
    valid = ((censoring == 0.0) | (tl.abs(censoring) == 1.0)) & (
        ~has_lower | ~has_upper | (lower_limit < upper_limit)
    )
    recorded = tl.where(
        has_upper & (y > upper_limit),
        upper_limit,
        tl.where(has_lower & (y < lower_limit), lower_limit, y),
    )
    own_upper = tl.where(has_upper & (censoring > 0.0) & (y < upper_limit), recorded, upper_limit)
    own_lower = tl.where(has_lower & (y > lower_limit) & (censoring < 0.0), recorded, lower_limit)
    (value,) = by_regime(
        (own_upper, own_lower, recorded, prediction, lower_share, upper_share, level, leak),
        ((None, _adapted_any),),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _adapted_any(
    own_upper: tl.tensor,
    own_lower: tl.tensor,
    recorded: tl.tensor,
    prediction: tl.tensor,
    lower_share: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The loss is piecewise linear."""
    hinge_value = hinge(prediction, recorded)
    hinge_value_2 = hinge(recorded, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    hinge_value_3 = hinge(prediction, own_upper)
    hinge_value_4 = hinge(own_lower, prediction)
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
    lower_given: tl.tensor,
    upper_given: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`adapted` and its derivatives.

    Returns value, d_y, d_prediction, d_lower_limit, d_lower_share, d_upper_limit,
    d_upper_share.
    """
    has_lower = lower_given > 0.0
    has_upper = upper_given > 0.0
    valid = ((censoring == 0.0) | (tl.abs(censoring) == 1.0)) & (
        ~has_lower | ~has_upper | (lower_limit < upper_limit)
    )
    recorded = tl.where(
        has_upper & (y > upper_limit),
        upper_limit,
        tl.where(has_lower & (y < lower_limit), lower_limit, y),
    )
    own_upper = tl.where(has_upper & (censoring > 0.0) & (y < upper_limit), recorded, upper_limit)
    own_lower = tl.where(has_lower & (y > lower_limit) & (censoring < 0.0), recorded, lower_limit)
    (value, d_own_upper, d_own_lower, d_recorded, d_prediction, d_lower_share, d_upper_share) = (
        by_regime(
            (own_upper, own_lower, recorded, prediction, lower_share, upper_share, level, leak),
            ((None, _adapted_gradient_any),),
            7,
        )
    )
    return nan_unless(
        valid,
        (
            value,
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), 0.0, d_recorded),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d_own_lower),
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d_own_upper),
                ),
                0.0,
            ),
            d_prediction,
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), d_recorded, 0.0),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d_own_lower, 0.0),
                ),
                d_own_lower,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d_own_upper, 0.0),
                ),
                0.0,
            ),
            d_lower_share,
            tl.where(has_upper & (y > upper_limit), d_recorded, 0.0)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_upper & (y > upper_limit), d_own_lower, 0.0),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), d_own_upper, 0.0),
                d_own_upper,
            ),
            d_upper_share,
        ),
    )


@triton.jit
def _adapted_gradient_any(
    own_upper: tl.tensor,
    own_lower: tl.tensor,
    recorded: tl.tensor,
    prediction: tl.tensor,
    lower_share: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    hinge_value, d_hinge_d_x, d_hinge_d_threshold = hinge_gradient(prediction, recorded)
    hinge_value_2, d_hinge_d_x_2, d_hinge_d_threshold_2 = hinge_gradient(recorded, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    hinge_value_3, d_hinge_d_x_3, d_hinge_d_threshold_3 = hinge_gradient(prediction, own_upper)
    hinge_value_4, d_hinge_d_x_4, d_hinge_d_threshold_4 = hinge_gradient(own_lower, prediction)
    rebate = (1.0 - level) * upper_share * hinge_value_3 + level * lower_share * hinge_value_4
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    d_rebate_d_own_upper = (1.0 - level) * upper_share * d_hinge_d_threshold_3
    d_own_upper = -d_rebate_d_own_upper * refunded
    d_own_lower = -level * lower_share * d_hinge_d_x_4 * refunded
    d_pinball_d_recorded = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_pinball_d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d_rebate_d_prediction = (
        1.0 - level
    ) * upper_share * d_hinge_d_x_3 + level * lower_share * d_hinge_d_threshold_4
    d_prediction = d_pinball_d_prediction - d_rebate_d_prediction * refunded
    d_lower_share = -level * hinge_value_4 * refunded
    d_rebate_d_upper_share = (1.0 - level) * hinge_value_3
    d_upper_share = -d_rebate_d_upper_share * refunded
    return (
        value,
        d_own_upper,
        d_own_lower,
        d_pinball_d_recorded,
        d_prediction,
        d_lower_share,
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
    lower_given: tl.tensor,
    upper_given: tl.tensor,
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
    has_lower = lower_given > 0.0
    has_upper = upper_given > 0.0
    valid = ((censoring == 0.0) | (tl.abs(censoring) == 1.0)) & (
        ~has_lower | ~has_upper | (lower_limit < upper_limit)
    )
    recorded = tl.where(
        has_upper & (y > upper_limit),
        upper_limit,
        tl.where(has_lower & (y < lower_limit), lower_limit, y),
    )
    own_upper = tl.where(has_upper & (censoring > 0.0) & (y < upper_limit), recorded, upper_limit)
    own_lower = tl.where(has_lower & (y > lower_limit) & (censoring < 0.0), recorded, lower_limit)
    (
        value,
        d_own_upper,
        d_own_lower,
        d_recorded,
        d_prediction,
        d_lower_share,
        d_upper_share,
        d2_own_upper_own_upper,
        d2_own_upper_own_lower,
        d2_own_upper_recorded,
        d2_own_upper_prediction,
        d2_own_upper_lower_share,
        d2_own_upper_upper_share,
        d2_own_lower_own_lower,
        d2_own_lower_recorded,
        d2_own_lower_prediction,
        d2_own_lower_lower_share,
        d2_own_lower_upper_share,
        d2_recorded_recorded,
        d2_recorded_prediction,
        d2_recorded_lower_share,
        d2_recorded_upper_share,
        d2_prediction_prediction,
        d2_prediction_lower_share,
        d2_prediction_upper_share,
        d2_lower_share_lower_share,
        d2_lower_share_upper_share,
        d2_upper_share_upper_share,
    ) = by_regime(
        (own_upper, own_lower, recorded, prediction, lower_share, upper_share, level, leak),
        ((None, _adapted_hessian_any),),
        28,
    )
    return nan_unless(
        valid,
        (
            value,
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), 0.0, d_recorded),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d_own_lower),
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d_own_upper),
                ),
                0.0,
            ),
            d_prediction,
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), d_recorded, 0.0),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d_own_lower, 0.0),
                ),
                d_own_lower,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d_own_upper, 0.0),
                ),
                0.0,
            ),
            d_lower_share,
            tl.where(has_upper & (y > upper_limit), d_recorded, 0.0)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_upper & (y > upper_limit), d_own_lower, 0.0),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), d_own_upper, 0.0),
                d_own_upper,
            ),
            d_upper_share,
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(
                    has_lower & (y < lower_limit),
                    0.0,
                    tl.where(
                        has_upper & (y > upper_limit),
                        0.0,
                        tl.where(has_lower & (y < lower_limit), 0.0, d2_recorded_recorded),
                    )
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_recorded),
                        ),
                        0.0,
                    )
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), 0.0, d2_own_upper_recorded),
                        ),
                        0.0,
                    ),
                ),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        0.0,
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_recorded),
                        )
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), 0.0, d2_own_lower_own_lower
                                ),
                            ),
                            0.0,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), 0.0, d2_own_upper_own_lower
                                ),
                            ),
                            0.0,
                        ),
                    ),
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        0.0,
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), 0.0, d2_own_upper_recorded),
                        )
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), 0.0, d2_own_upper_own_lower
                                ),
                            ),
                            0.0,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), 0.0, d2_own_upper_own_upper
                                ),
                            ),
                            0.0,
                        ),
                    ),
                ),
                0.0,
            ),
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), 0.0, d2_recorded_prediction),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_prediction),
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d2_own_upper_prediction),
                ),
                0.0,
            ),
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(
                    has_lower & (y < lower_limit),
                    0.0,
                    tl.where(
                        has_upper & (y > upper_limit),
                        0.0,
                        tl.where(has_lower & (y < lower_limit), d2_recorded_recorded, 0.0),
                    )
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0),
                        ),
                        d2_own_lower_recorded,
                    )
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), d2_own_upper_recorded, 0.0),
                        ),
                        0.0,
                    ),
                ),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        0.0,
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0),
                        )
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), d2_own_lower_own_lower, 0.0
                                ),
                            ),
                            d2_own_lower_own_lower,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), d2_own_upper_own_lower, 0.0
                                ),
                            ),
                            0.0,
                        ),
                    ),
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        0.0,
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), d2_own_upper_recorded, 0.0),
                        )
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), d2_own_upper_own_lower, 0.0
                                ),
                            ),
                            d2_own_upper_own_lower,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), d2_own_upper_own_upper, 0.0
                                ),
                            ),
                            0.0,
                        ),
                    ),
                ),
                0.0,
            ),
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), 0.0, d2_recorded_lower_share),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_lower_share),
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d2_own_upper_lower_share),
                ),
                0.0,
            ),
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(
                    has_lower & (y < lower_limit),
                    0.0,
                    tl.where(has_upper & (y > upper_limit), d2_recorded_recorded, 0.0)
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(has_upper & (y > upper_limit), d2_own_lower_recorded, 0.0),
                        0.0,
                    )
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0),
                        d2_own_upper_recorded,
                    ),
                ),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        0.0,
                        tl.where(has_upper & (y > upper_limit), d2_own_lower_recorded, 0.0)
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(has_upper & (y > upper_limit), d2_own_lower_own_lower, 0.0),
                            0.0,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(has_upper & (y > upper_limit), d2_own_upper_own_lower, 0.0),
                            d2_own_upper_own_lower,
                        ),
                    ),
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        0.0,
                        tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0)
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(has_upper & (y > upper_limit), d2_own_upper_own_lower, 0.0),
                            0.0,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(has_upper & (y > upper_limit), d2_own_upper_own_upper, 0.0),
                            d2_own_upper_own_upper,
                        ),
                    ),
                ),
                0.0,
            ),
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), 0.0, d2_recorded_upper_share),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_upper_share),
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d2_own_upper_upper_share),
                ),
                0.0,
            ),
            d2_prediction_prediction,
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), d2_recorded_prediction, 0.0),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d2_own_lower_prediction, 0.0),
                ),
                d2_own_lower_prediction,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d2_own_upper_prediction, 0.0),
                ),
                0.0,
            ),
            d2_prediction_lower_share,
            tl.where(has_upper & (y > upper_limit), d2_recorded_prediction, 0.0)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_upper & (y > upper_limit), d2_own_lower_prediction, 0.0),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), d2_own_upper_prediction, 0.0),
                d2_own_upper_prediction,
            ),
            d2_prediction_upper_share,
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(
                    has_lower & (y < lower_limit),
                    tl.where(
                        has_upper & (y > upper_limit),
                        0.0,
                        tl.where(has_lower & (y < lower_limit), d2_recorded_recorded, 0.0),
                    )
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0),
                        ),
                        d2_own_lower_recorded,
                    )
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), d2_own_upper_recorded, 0.0),
                        ),
                        0.0,
                    ),
                    0.0,
                ),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0),
                        )
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), d2_own_lower_own_lower, 0.0
                                ),
                            ),
                            d2_own_lower_own_lower,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), d2_own_upper_own_lower, 0.0
                                ),
                            ),
                            0.0,
                        ),
                        0.0,
                    ),
                ),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0),
                )
                + tl.where(
                    has_lower & (y > lower_limit) & (censoring < 0.0),
                    tl.where(
                        has_upper & (y > upper_limit),
                        0.0,
                        tl.where(has_lower & (y < lower_limit), d2_own_lower_own_lower, 0.0),
                    ),
                    d2_own_lower_own_lower,
                )
                + tl.where(
                    has_upper & (censoring > 0.0) & (y < upper_limit),
                    tl.where(
                        has_upper & (y > upper_limit),
                        0.0,
                        tl.where(has_lower & (y < lower_limit), d2_own_upper_own_lower, 0.0),
                    ),
                    0.0,
                ),
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        tl.where(
                            has_upper & (y > upper_limit),
                            0.0,
                            tl.where(has_lower & (y < lower_limit), d2_own_upper_recorded, 0.0),
                        )
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), d2_own_upper_own_lower, 0.0
                                ),
                            ),
                            d2_own_upper_own_lower,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(
                                has_upper & (y > upper_limit),
                                0.0,
                                tl.where(
                                    has_lower & (y < lower_limit), d2_own_upper_own_upper, 0.0
                                ),
                            ),
                            0.0,
                        ),
                        0.0,
                    ),
                ),
                0.0,
            ),
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), d2_recorded_lower_share, 0.0),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d2_own_lower_lower_share, 0.0),
                ),
                d2_own_lower_lower_share,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d2_own_upper_lower_share, 0.0),
                ),
                0.0,
            ),
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(
                    has_lower & (y < lower_limit),
                    tl.where(has_upper & (y > upper_limit), d2_recorded_recorded, 0.0)
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(has_upper & (y > upper_limit), d2_own_lower_recorded, 0.0),
                        0.0,
                    )
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0),
                        d2_own_upper_recorded,
                    ),
                    0.0,
                ),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        tl.where(has_upper & (y > upper_limit), d2_own_lower_recorded, 0.0)
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(has_upper & (y > upper_limit), d2_own_lower_own_lower, 0.0),
                            0.0,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(has_upper & (y > upper_limit), d2_own_upper_own_lower, 0.0),
                            d2_own_upper_own_lower,
                        ),
                        0.0,
                    ),
                ),
                tl.where(has_upper & (y > upper_limit), d2_own_lower_recorded, 0.0)
                + tl.where(
                    has_lower & (y > lower_limit) & (censoring < 0.0),
                    tl.where(has_upper & (y > upper_limit), d2_own_lower_own_lower, 0.0),
                    0.0,
                )
                + tl.where(
                    has_upper & (censoring > 0.0) & (y < upper_limit),
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_own_lower, 0.0),
                    d2_own_upper_own_lower,
                ),
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(
                        has_lower & (y < lower_limit),
                        tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0)
                        + tl.where(
                            has_lower & (y > lower_limit) & (censoring < 0.0),
                            tl.where(has_upper & (y > upper_limit), d2_own_upper_own_lower, 0.0),
                            0.0,
                        )
                        + tl.where(
                            has_upper & (censoring > 0.0) & (y < upper_limit),
                            tl.where(has_upper & (y > upper_limit), d2_own_upper_own_upper, 0.0),
                            d2_own_upper_own_upper,
                        ),
                        0.0,
                    ),
                ),
                0.0,
            ),
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), d2_recorded_upper_share, 0.0),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d2_own_lower_upper_share, 0.0),
                ),
                d2_own_lower_upper_share,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d2_own_upper_upper_share, 0.0),
                ),
                0.0,
            ),
            d2_lower_share_lower_share,
            tl.where(has_upper & (y > upper_limit), d2_recorded_lower_share, 0.0)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_upper & (y > upper_limit), d2_own_lower_lower_share, 0.0),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), d2_own_upper_lower_share, 0.0),
                d2_own_upper_lower_share,
            ),
            d2_lower_share_upper_share,
            tl.where(
                has_upper & (y > upper_limit),
                tl.where(has_upper & (y > upper_limit), d2_recorded_recorded, 0.0)
                + tl.where(
                    has_lower & (y > lower_limit) & (censoring < 0.0),
                    tl.where(has_upper & (y > upper_limit), d2_own_lower_recorded, 0.0),
                    0.0,
                )
                + tl.where(
                    has_upper & (censoring > 0.0) & (y < upper_limit),
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0),
                    d2_own_upper_recorded,
                ),
                0.0,
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_upper & (y > upper_limit),
                    tl.where(has_upper & (y > upper_limit), d2_own_lower_recorded, 0.0)
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(has_upper & (y > upper_limit), d2_own_lower_own_lower, 0.0),
                        0.0,
                    )
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(has_upper & (y > upper_limit), d2_own_upper_own_lower, 0.0),
                        d2_own_upper_own_lower,
                    ),
                    0.0,
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0)
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(has_upper & (y > upper_limit), d2_own_upper_own_lower, 0.0),
                        0.0,
                    )
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(has_upper & (y > upper_limit), d2_own_upper_own_upper, 0.0),
                        d2_own_upper_own_upper,
                    ),
                    0.0,
                ),
                tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0)
                + tl.where(
                    has_lower & (y > lower_limit) & (censoring < 0.0),
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_own_lower, 0.0),
                    0.0,
                )
                + tl.where(
                    has_upper & (censoring > 0.0) & (y < upper_limit),
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_own_upper, 0.0),
                    d2_own_upper_own_upper,
                ),
            ),
            tl.where(has_upper & (y > upper_limit), d2_recorded_upper_share, 0.0)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_upper & (y > upper_limit), d2_own_lower_upper_share, 0.0),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), d2_own_upper_upper_share, 0.0),
                d2_own_upper_upper_share,
            ),
            d2_upper_share_upper_share,
        ),
    )


@triton.jit
def _adapted_hessian_any(
    own_upper: tl.tensor,
    own_lower: tl.tensor,
    recorded: tl.tensor,
    prediction: tl.tensor,
    lower_share: tl.tensor,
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
    ) = hinge_hessian(prediction, recorded)
    (
        hinge_value_2,
        d_hinge_d_x_2,
        d_hinge_d_threshold_2,
        d2_hinge_d_x_d_x_2,
        d2_hinge_d_x_d_threshold_2,
        d2_hinge_d_threshold_d_threshold_2,
    ) = hinge_hessian(recorded, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    (
        hinge_value_3,
        d_hinge_d_x_3,
        d_hinge_d_threshold_3,
        d2_hinge_d_x_d_x_3,
        d2_hinge_d_x_d_threshold_3,
        d2_hinge_d_threshold_d_threshold_3,
    ) = hinge_hessian(prediction, own_upper)
    (
        hinge_value_4,
        d_hinge_d_x_4,
        d_hinge_d_threshold_4,
        d2_hinge_d_x_d_x_4,
        d2_hinge_d_x_d_threshold_4,
        d2_hinge_d_threshold_d_threshold_4,
    ) = hinge_hessian(own_lower, prediction)
    rebate = (1.0 - level) * upper_share * hinge_value_3 + level * lower_share * hinge_value_4
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    d_rebate_d_own_upper = (1.0 - level) * upper_share * d_hinge_d_threshold_3
    d_own_upper = -d_rebate_d_own_upper * refunded
    d_own_lower = -level * lower_share * d_hinge_d_x_4 * refunded
    d_pinball_d_recorded = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_pinball_d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d_rebate_d_prediction = (
        1.0 - level
    ) * upper_share * d_hinge_d_x_3 + level * lower_share * d_hinge_d_threshold_4
    d_prediction = d_pinball_d_prediction - d_rebate_d_prediction * refunded
    d_lower_share = -level * hinge_value_4 * refunded
    d_rebate_d_upper_share = (1.0 - level) * hinge_value_3
    d_upper_share = -d_rebate_d_upper_share * refunded
    d2_rebate_d_own_upper_d_own_upper = (
        (1.0 - level) * upper_share * d2_hinge_d_threshold_d_threshold_3
    )
    d2_own_upper_own_upper = -d2_rebate_d_own_upper_d_own_upper * refunded
    d2_own_upper_own_lower = full_like(own_upper, 0.0)
    d2_own_upper_recorded = full_like(own_upper, 0.0)
    d2_rebate_d_own_upper_d_prediction = (1.0 - level) * upper_share * d2_hinge_d_x_d_threshold_3
    d2_own_upper_prediction = -d2_rebate_d_own_upper_d_prediction * refunded
    d2_own_upper_lower_share = full_like(own_upper, 0.0)
    d2_rebate_d_own_upper_d_upper_share = (1.0 - level) * d_hinge_d_threshold_3
    d2_own_upper_upper_share = -d2_rebate_d_own_upper_d_upper_share * refunded
    d2_own_lower_own_lower = -level * lower_share * d2_hinge_d_x_d_x_4 * refunded
    d2_own_lower_recorded = full_like(own_upper, 0.0)
    d2_own_lower_prediction = -level * lower_share * d2_hinge_d_x_d_threshold_4 * refunded
    d2_own_lower_lower_share = -level * d_hinge_d_x_4 * refunded
    d2_own_lower_upper_share = full_like(own_upper, 0.0)
    d2_recorded_recorded = (
        d2_hinge_d_x_d_x_2 - d2_hinge_d_threshold_d_threshold
    ) * level + d2_hinge_d_threshold_d_threshold
    d2_recorded_prediction = (
        d2_hinge_d_x_d_threshold_2 - d2_hinge_d_x_d_threshold
    ) * level + d2_hinge_d_x_d_threshold
    d2_recorded_lower_share = full_like(own_upper, 0.0)
    d2_recorded_upper_share = full_like(own_upper, 0.0)
    d2_pinball_d_prediction_d_prediction = (
        d2_hinge_d_threshold_d_threshold_2 - d2_hinge_d_x_d_x
    ) * level + d2_hinge_d_x_d_x
    d2_rebate_d_prediction_d_prediction = (
        1.0 - level
    ) * upper_share * d2_hinge_d_x_d_x_3 + level * lower_share * d2_hinge_d_threshold_d_threshold_4
    d2_prediction_prediction = (
        d2_pinball_d_prediction_d_prediction - d2_rebate_d_prediction_d_prediction * refunded
    )
    d2_prediction_lower_share = -level * d_hinge_d_threshold_4 * refunded
    d2_rebate_d_prediction_d_upper_share = (1.0 - level) * d_hinge_d_x_3
    d2_prediction_upper_share = -d2_rebate_d_prediction_d_upper_share * refunded
    d2_lower_share_lower_share = full_like(own_upper, 0.0)
    d2_lower_share_upper_share = full_like(own_upper, 0.0)
    d2_upper_share_upper_share = full_like(own_upper, 0.0)
    return (
        value,
        d_own_upper,
        d_own_lower,
        d_pinball_d_recorded,
        d_prediction,
        d_lower_share,
        d_upper_share,
        d2_own_upper_own_upper,
        d2_own_upper_own_lower,
        d2_own_upper_recorded,
        d2_own_upper_prediction,
        d2_own_upper_lower_share,
        d2_own_upper_upper_share,
        d2_own_lower_own_lower,
        d2_own_lower_recorded,
        d2_own_lower_prediction,
        d2_own_lower_lower_share,
        d2_own_lower_upper_share,
        d2_recorded_recorded,
        d2_recorded_prediction,
        d2_recorded_lower_share,
        d2_recorded_upper_share,
        d2_prediction_prediction,
        d2_prediction_lower_share,
        d2_prediction_upper_share,
        d2_lower_share_lower_share,
        d2_lower_share_upper_share,
        d2_upper_share_upper_share,
    )


@triton.jit
def adapted_lower(
    y: tl.tensor,
    censoring: tl.tensor,
    prediction: tl.tensor,
    lower_limit: tl.tensor,
    lower_share: tl.tensor,
    lower_given: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tl.tensor:
    """The check loss, less what the limits add to it. Its minimum is the latent quantile."""
    valid = (censoring == 0.0) | (tl.abs(censoring) == 1.0)
    has_lower = lower_given > 0.0
    recorded = tl.where(has_lower & (y < lower_limit), lower_limit, y)
    own_lower = tl.where(has_lower & (y > lower_limit) & (censoring < 0.0), recorded, lower_limit)
    (value,) = by_regime(
        (own_lower, recorded, prediction, lower_share, level, leak),
        ((None, _adapted_lower_any),),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _adapted_lower_any(
    own_lower: tl.tensor,
    recorded: tl.tensor,
    prediction: tl.tensor,
    lower_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The loss is piecewise linear."""
    hinge_value = hinge(prediction, recorded)
    hinge_value_2 = hinge(recorded, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    hinge_value_3 = hinge(own_lower, prediction)
    rebate = level * lower_share * hinge_value_3
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    return (value,)


@triton.jit
def adapted_lower_gradient(
    y: tl.tensor,
    censoring: tl.tensor,
    prediction: tl.tensor,
    lower_limit: tl.tensor,
    lower_share: tl.tensor,
    lower_given: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`adapted_lower` and its derivatives.

    Returns value, d_y, d_prediction, d_lower_limit, d_lower_share.
    """
    valid = (censoring == 0.0) | (tl.abs(censoring) == 1.0)
    has_lower = lower_given > 0.0
    recorded = tl.where(has_lower & (y < lower_limit), lower_limit, y)
    own_lower = tl.where(has_lower & (y > lower_limit) & (censoring < 0.0), recorded, lower_limit)
    (value, d_own_lower, d_recorded, d_prediction, d_lower_share) = by_regime(
        (own_lower, recorded, prediction, lower_share, level, leak),
        ((None, _adapted_lower_gradient_any),),
        5,
    )
    return nan_unless(
        valid,
        (
            value,
            tl.where(has_lower & (y < lower_limit), 0.0, d_recorded)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_lower & (y < lower_limit), 0.0, d_own_lower),
                0.0,
            ),
            d_prediction,
            tl.where(has_lower & (y < lower_limit), d_recorded, 0.0)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_lower & (y < lower_limit), d_own_lower, 0.0),
                d_own_lower,
            ),
            d_lower_share,
        ),
    )


@triton.jit
def _adapted_lower_gradient_any(
    own_lower: tl.tensor,
    recorded: tl.tensor,
    prediction: tl.tensor,
    lower_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    hinge_value, d_hinge_d_x, d_hinge_d_threshold = hinge_gradient(prediction, recorded)
    hinge_value_2, d_hinge_d_x_2, d_hinge_d_threshold_2 = hinge_gradient(recorded, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    hinge_value_3, d_hinge_d_x_3, d_hinge_d_threshold_3 = hinge_gradient(own_lower, prediction)
    rebate = level * lower_share * hinge_value_3
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    d_own_lower = -level * lower_share * d_hinge_d_x_3 * refunded
    d_pinball_d_recorded = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_pinball_d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d_prediction = d_pinball_d_prediction - level * lower_share * d_hinge_d_threshold_3 * refunded
    d_lower_share = -level * hinge_value_3 * refunded
    return (value, d_own_lower, d_pinball_d_recorded, d_prediction, d_lower_share)


@triton.jit
def adapted_lower_hessian(
    y: tl.tensor,
    censoring: tl.tensor,
    prediction: tl.tensor,
    lower_limit: tl.tensor,
    lower_share: tl.tensor,
    lower_given: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`adapted_lower` and its derivatives.

    Returns value, d_y, d_prediction, d_lower_limit, d_lower_share, d2_y_y, d2_y_prediction,
    d2_y_lower_limit, d2_y_lower_share, d2_prediction_prediction, d2_prediction_lower_limit,
    d2_prediction_lower_share, d2_lower_limit_lower_limit, d2_lower_limit_lower_share,
    d2_lower_share_lower_share.
    """
    valid = (censoring == 0.0) | (tl.abs(censoring) == 1.0)
    has_lower = lower_given > 0.0
    recorded = tl.where(has_lower & (y < lower_limit), lower_limit, y)
    own_lower = tl.where(has_lower & (y > lower_limit) & (censoring < 0.0), recorded, lower_limit)
    (
        value,
        d_own_lower,
        d_recorded,
        d_prediction,
        d_lower_share,
        d2_own_lower_own_lower,
        d2_own_lower_recorded,
        d2_own_lower_prediction,
        d2_own_lower_lower_share,
        d2_recorded_recorded,
        d2_recorded_prediction,
        d2_recorded_lower_share,
        d2_prediction_prediction,
        d2_prediction_lower_share,
        d2_lower_share_lower_share,
    ) = by_regime(
        (own_lower, recorded, prediction, lower_share, level, leak),
        ((None, _adapted_lower_hessian_any),),
        15,
    )
    return nan_unless(
        valid,
        (
            value,
            tl.where(has_lower & (y < lower_limit), 0.0, d_recorded)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_lower & (y < lower_limit), 0.0, d_own_lower),
                0.0,
            ),
            d_prediction,
            tl.where(has_lower & (y < lower_limit), d_recorded, 0.0)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_lower & (y < lower_limit), d_own_lower, 0.0),
                d_own_lower,
            ),
            d_lower_share,
            tl.where(
                has_lower & (y < lower_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), 0.0, d2_recorded_recorded)
                + tl.where(
                    has_lower & (y > lower_limit) & (censoring < 0.0),
                    tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_recorded),
                    0.0,
                ),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_lower & (y < lower_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_recorded)
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_own_lower),
                        0.0,
                    ),
                ),
                0.0,
            ),
            tl.where(has_lower & (y < lower_limit), 0.0, d2_recorded_prediction)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_prediction),
                0.0,
            ),
            tl.where(
                has_lower & (y < lower_limit),
                0.0,
                tl.where(has_lower & (y < lower_limit), d2_recorded_recorded, 0.0)
                + tl.where(
                    has_lower & (y > lower_limit) & (censoring < 0.0),
                    tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0),
                    d2_own_lower_recorded,
                ),
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_lower & (y < lower_limit),
                    0.0,
                    tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0)
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(has_lower & (y < lower_limit), d2_own_lower_own_lower, 0.0),
                        d2_own_lower_own_lower,
                    ),
                ),
                0.0,
            ),
            tl.where(has_lower & (y < lower_limit), 0.0, d2_recorded_lower_share)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_lower & (y < lower_limit), 0.0, d2_own_lower_lower_share),
                0.0,
            ),
            d2_prediction_prediction,
            tl.where(has_lower & (y < lower_limit), d2_recorded_prediction, 0.0)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_lower & (y < lower_limit), d2_own_lower_prediction, 0.0),
                d2_own_lower_prediction,
            ),
            d2_prediction_lower_share,
            tl.where(
                has_lower & (y < lower_limit),
                tl.where(has_lower & (y < lower_limit), d2_recorded_recorded, 0.0)
                + tl.where(
                    has_lower & (y > lower_limit) & (censoring < 0.0),
                    tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0),
                    d2_own_lower_recorded,
                ),
                0.0,
            )
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(
                    has_lower & (y < lower_limit),
                    tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0)
                    + tl.where(
                        has_lower & (y > lower_limit) & (censoring < 0.0),
                        tl.where(has_lower & (y < lower_limit), d2_own_lower_own_lower, 0.0),
                        d2_own_lower_own_lower,
                    ),
                    0.0,
                ),
                tl.where(has_lower & (y < lower_limit), d2_own_lower_recorded, 0.0)
                + tl.where(
                    has_lower & (y > lower_limit) & (censoring < 0.0),
                    tl.where(has_lower & (y < lower_limit), d2_own_lower_own_lower, 0.0),
                    d2_own_lower_own_lower,
                ),
            ),
            tl.where(has_lower & (y < lower_limit), d2_recorded_lower_share, 0.0)
            + tl.where(
                has_lower & (y > lower_limit) & (censoring < 0.0),
                tl.where(has_lower & (y < lower_limit), d2_own_lower_lower_share, 0.0),
                d2_own_lower_lower_share,
            ),
            d2_lower_share_lower_share,
        ),
    )


@triton.jit
def _adapted_lower_hessian_any(
    own_lower: tl.tensor,
    recorded: tl.tensor,
    prediction: tl.tensor,
    lower_share: tl.tensor,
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
    ) = hinge_hessian(prediction, recorded)
    (
        hinge_value_2,
        d_hinge_d_x_2,
        d_hinge_d_threshold_2,
        d2_hinge_d_x_d_x_2,
        d2_hinge_d_x_d_threshold_2,
        d2_hinge_d_threshold_d_threshold_2,
    ) = hinge_hessian(recorded, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    (
        hinge_value_3,
        d_hinge_d_x_3,
        d_hinge_d_threshold_3,
        d2_hinge_d_x_d_x_3,
        d2_hinge_d_x_d_threshold_3,
        d2_hinge_d_threshold_d_threshold_3,
    ) = hinge_hessian(own_lower, prediction)
    rebate = level * lower_share * hinge_value_3
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    d_own_lower = -level * lower_share * d_hinge_d_x_3 * refunded
    d_pinball_d_recorded = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_pinball_d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d_prediction = d_pinball_d_prediction - level * lower_share * d_hinge_d_threshold_3 * refunded
    d_lower_share = -level * hinge_value_3 * refunded
    d2_own_lower_own_lower = -level * lower_share * d2_hinge_d_x_d_x_3 * refunded
    d2_own_lower_recorded = full_like(own_lower, 0.0)
    d2_own_lower_prediction = -level * lower_share * d2_hinge_d_x_d_threshold_3 * refunded
    d2_own_lower_lower_share = -level * d_hinge_d_x_3 * refunded
    d2_recorded_recorded = (
        d2_hinge_d_x_d_x_2 - d2_hinge_d_threshold_d_threshold
    ) * level + d2_hinge_d_threshold_d_threshold
    d2_recorded_prediction = (
        d2_hinge_d_x_d_threshold_2 - d2_hinge_d_x_d_threshold
    ) * level + d2_hinge_d_x_d_threshold
    d2_recorded_lower_share = full_like(own_lower, 0.0)
    d2_pinball_d_prediction_d_prediction = (
        d2_hinge_d_threshold_d_threshold_2 - d2_hinge_d_x_d_x
    ) * level + d2_hinge_d_x_d_x
    d2_prediction_prediction = (
        d2_pinball_d_prediction_d_prediction
        - level * lower_share * d2_hinge_d_threshold_d_threshold_3 * refunded
    )
    d2_prediction_lower_share = -level * d_hinge_d_threshold_3 * refunded
    d2_lower_share_lower_share = full_like(own_lower, 0.0)
    return (
        value,
        d_own_lower,
        d_pinball_d_recorded,
        d_prediction,
        d_lower_share,
        d2_own_lower_own_lower,
        d2_own_lower_recorded,
        d2_own_lower_prediction,
        d2_own_lower_lower_share,
        d2_recorded_recorded,
        d2_recorded_prediction,
        d2_recorded_lower_share,
        d2_prediction_prediction,
        d2_prediction_lower_share,
        d2_lower_share_lower_share,
    )


@triton.jit
def adapted_upper(
    y: tl.tensor,
    censoring: tl.tensor,
    prediction: tl.tensor,
    upper_limit: tl.tensor,
    upper_share: tl.tensor,
    upper_given: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tl.tensor:
    """The check loss, less what the limits add to it. Its minimum is the latent quantile."""
    valid = (censoring == 0.0) | (tl.abs(censoring) == 1.0)
    has_upper = upper_given > 0.0
    recorded = tl.where(has_upper & (y > upper_limit), upper_limit, y)
    own_upper = tl.where(has_upper & (censoring > 0.0) & (y < upper_limit), recorded, upper_limit)
    (value,) = by_regime(
        (own_upper, recorded, prediction, upper_share, level, leak),
        ((None, _adapted_upper_any),),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _adapted_upper_any(
    own_upper: tl.tensor,
    recorded: tl.tensor,
    prediction: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The loss is piecewise linear."""
    hinge_value = hinge(prediction, recorded)
    hinge_value_2 = hinge(recorded, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    hinge_value_3 = hinge(prediction, own_upper)
    rebate = (1.0 - level) * upper_share * hinge_value_3
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    return (value,)


@triton.jit
def adapted_upper_gradient(
    y: tl.tensor,
    censoring: tl.tensor,
    prediction: tl.tensor,
    upper_limit: tl.tensor,
    upper_share: tl.tensor,
    upper_given: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`adapted_upper` and its derivatives.

    Returns value, d_y, d_prediction, d_upper_limit, d_upper_share.
    """
    valid = (censoring == 0.0) | (tl.abs(censoring) == 1.0)
    has_upper = upper_given > 0.0
    recorded = tl.where(has_upper & (y > upper_limit), upper_limit, y)
    own_upper = tl.where(has_upper & (censoring > 0.0) & (y < upper_limit), recorded, upper_limit)
    (value, d_own_upper, d_recorded, d_prediction, d_upper_share) = by_regime(
        (own_upper, recorded, prediction, upper_share, level, leak),
        ((None, _adapted_upper_gradient_any),),
        5,
    )
    return nan_unless(
        valid,
        (
            value,
            tl.where(has_upper & (y > upper_limit), 0.0, d_recorded)
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), 0.0, d_own_upper),
                0.0,
            ),
            d_prediction,
            tl.where(has_upper & (y > upper_limit), d_recorded, 0.0)
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), d_own_upper, 0.0),
                d_own_upper,
            ),
            d_upper_share,
        ),
    )


@triton.jit
def _adapted_upper_gradient_any(
    own_upper: tl.tensor,
    recorded: tl.tensor,
    prediction: tl.tensor,
    upper_share: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    hinge_value, d_hinge_d_x, d_hinge_d_threshold = hinge_gradient(prediction, recorded)
    hinge_value_2, d_hinge_d_x_2, d_hinge_d_threshold_2 = hinge_gradient(recorded, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    hinge_value_3, d_hinge_d_x_3, d_hinge_d_threshold_3 = hinge_gradient(prediction, own_upper)
    rebate = (1.0 - level) * upper_share * hinge_value_3
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    d_rebate_d_own_upper = (1.0 - level) * upper_share * d_hinge_d_threshold_3
    d_own_upper = -d_rebate_d_own_upper * refunded
    d_pinball_d_recorded = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_pinball_d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d_rebate_d_prediction = (1.0 - level) * upper_share * d_hinge_d_x_3
    d_prediction = d_pinball_d_prediction - d_rebate_d_prediction * refunded
    d_rebate_d_upper_share = (1.0 - level) * hinge_value_3
    d_upper_share = -d_rebate_d_upper_share * refunded
    return (value, d_own_upper, d_pinball_d_recorded, d_prediction, d_upper_share)


@triton.jit
def adapted_upper_hessian(
    y: tl.tensor,
    censoring: tl.tensor,
    prediction: tl.tensor,
    upper_limit: tl.tensor,
    upper_share: tl.tensor,
    upper_given: tl.tensor,
    level: tl.tensor,
    leak: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`adapted_upper` and its derivatives.

    Returns value, d_y, d_prediction, d_upper_limit, d_upper_share, d2_y_y, d2_y_prediction,
    d2_y_upper_limit, d2_y_upper_share, d2_prediction_prediction, d2_prediction_upper_limit,
    d2_prediction_upper_share, d2_upper_limit_upper_limit, d2_upper_limit_upper_share,
    d2_upper_share_upper_share.
    """
    valid = (censoring == 0.0) | (tl.abs(censoring) == 1.0)
    has_upper = upper_given > 0.0
    recorded = tl.where(has_upper & (y > upper_limit), upper_limit, y)
    own_upper = tl.where(has_upper & (censoring > 0.0) & (y < upper_limit), recorded, upper_limit)
    (
        value,
        d_own_upper,
        d_recorded,
        d_prediction,
        d_upper_share,
        d2_own_upper_own_upper,
        d2_own_upper_recorded,
        d2_own_upper_prediction,
        d2_own_upper_upper_share,
        d2_recorded_recorded,
        d2_recorded_prediction,
        d2_recorded_upper_share,
        d2_prediction_prediction,
        d2_prediction_upper_share,
        d2_upper_share_upper_share,
    ) = by_regime(
        (own_upper, recorded, prediction, upper_share, level, leak),
        ((None, _adapted_upper_hessian_any),),
        15,
    )
    return nan_unless(
        valid,
        (
            value,
            tl.where(has_upper & (y > upper_limit), 0.0, d_recorded)
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), 0.0, d_own_upper),
                0.0,
            ),
            d_prediction,
            tl.where(has_upper & (y > upper_limit), d_recorded, 0.0)
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), d_own_upper, 0.0),
                d_own_upper,
            ),
            d_upper_share,
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_upper & (y > upper_limit), 0.0, d2_recorded_recorded)
                + tl.where(
                    has_upper & (censoring > 0.0) & (y < upper_limit),
                    tl.where(has_upper & (y > upper_limit), 0.0, d2_own_upper_recorded),
                    0.0,
                ),
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_upper & (y > upper_limit), 0.0, d2_own_upper_recorded)
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(has_upper & (y > upper_limit), 0.0, d2_own_upper_own_upper),
                        0.0,
                    ),
                ),
                0.0,
            ),
            tl.where(has_upper & (y > upper_limit), 0.0, d2_recorded_prediction)
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), 0.0, d2_own_upper_prediction),
                0.0,
            ),
            tl.where(
                has_upper & (y > upper_limit),
                0.0,
                tl.where(has_upper & (y > upper_limit), d2_recorded_recorded, 0.0)
                + tl.where(
                    has_upper & (censoring > 0.0) & (y < upper_limit),
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0),
                    d2_own_upper_recorded,
                ),
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    0.0,
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0)
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(has_upper & (y > upper_limit), d2_own_upper_own_upper, 0.0),
                        d2_own_upper_own_upper,
                    ),
                ),
                0.0,
            ),
            tl.where(has_upper & (y > upper_limit), 0.0, d2_recorded_upper_share)
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), 0.0, d2_own_upper_upper_share),
                0.0,
            ),
            d2_prediction_prediction,
            tl.where(has_upper & (y > upper_limit), d2_recorded_prediction, 0.0)
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), d2_own_upper_prediction, 0.0),
                d2_own_upper_prediction,
            ),
            d2_prediction_upper_share,
            tl.where(
                has_upper & (y > upper_limit),
                tl.where(has_upper & (y > upper_limit), d2_recorded_recorded, 0.0)
                + tl.where(
                    has_upper & (censoring > 0.0) & (y < upper_limit),
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0),
                    d2_own_upper_recorded,
                ),
                0.0,
            )
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(
                    has_upper & (y > upper_limit),
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0)
                    + tl.where(
                        has_upper & (censoring > 0.0) & (y < upper_limit),
                        tl.where(has_upper & (y > upper_limit), d2_own_upper_own_upper, 0.0),
                        d2_own_upper_own_upper,
                    ),
                    0.0,
                ),
                tl.where(has_upper & (y > upper_limit), d2_own_upper_recorded, 0.0)
                + tl.where(
                    has_upper & (censoring > 0.0) & (y < upper_limit),
                    tl.where(has_upper & (y > upper_limit), d2_own_upper_own_upper, 0.0),
                    d2_own_upper_own_upper,
                ),
            ),
            tl.where(has_upper & (y > upper_limit), d2_recorded_upper_share, 0.0)
            + tl.where(
                has_upper & (censoring > 0.0) & (y < upper_limit),
                tl.where(has_upper & (y > upper_limit), d2_own_upper_upper_share, 0.0),
                d2_own_upper_upper_share,
            ),
            d2_upper_share_upper_share,
        ),
    )


@triton.jit
def _adapted_upper_hessian_any(
    own_upper: tl.tensor,
    recorded: tl.tensor,
    prediction: tl.tensor,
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
    ) = hinge_hessian(prediction, recorded)
    (
        hinge_value_2,
        d_hinge_d_x_2,
        d_hinge_d_threshold_2,
        d2_hinge_d_x_d_x_2,
        d2_hinge_d_x_d_threshold_2,
        d2_hinge_d_threshold_d_threshold_2,
    ) = hinge_hessian(recorded, prediction)
    pinball = (1.0 - level) * hinge_value + level * hinge_value_2
    (
        hinge_value_3,
        d_hinge_d_x_3,
        d_hinge_d_threshold_3,
        d2_hinge_d_x_d_x_3,
        d2_hinge_d_x_d_threshold_3,
        d2_hinge_d_threshold_d_threshold_3,
    ) = hinge_hessian(prediction, own_upper)
    rebate = (1.0 - level) * upper_share * hinge_value_3
    refunded = 1.0 - leak
    value = pinball - rebate * refunded
    d_rebate_d_own_upper = (1.0 - level) * upper_share * d_hinge_d_threshold_3
    d_own_upper = -d_rebate_d_own_upper * refunded
    d_pinball_d_recorded = (d_hinge_d_x_2 - d_hinge_d_threshold) * level + d_hinge_d_threshold
    d_pinball_d_prediction = (d_hinge_d_threshold_2 - d_hinge_d_x) * level + d_hinge_d_x
    d_rebate_d_prediction = (1.0 - level) * upper_share * d_hinge_d_x_3
    d_prediction = d_pinball_d_prediction - d_rebate_d_prediction * refunded
    d_rebate_d_upper_share = (1.0 - level) * hinge_value_3
    d_upper_share = -d_rebate_d_upper_share * refunded
    d2_rebate_d_own_upper_d_own_upper = (
        (1.0 - level) * upper_share * d2_hinge_d_threshold_d_threshold_3
    )
    d2_own_upper_own_upper = -d2_rebate_d_own_upper_d_own_upper * refunded
    d2_own_upper_recorded = full_like(own_upper, 0.0)
    d2_rebate_d_own_upper_d_prediction = (1.0 - level) * upper_share * d2_hinge_d_x_d_threshold_3
    d2_own_upper_prediction = -d2_rebate_d_own_upper_d_prediction * refunded
    d2_rebate_d_own_upper_d_upper_share = (1.0 - level) * d_hinge_d_threshold_3
    d2_own_upper_upper_share = -d2_rebate_d_own_upper_d_upper_share * refunded
    d2_recorded_recorded = (
        d2_hinge_d_x_d_x_2 - d2_hinge_d_threshold_d_threshold
    ) * level + d2_hinge_d_threshold_d_threshold
    d2_recorded_prediction = (
        d2_hinge_d_x_d_threshold_2 - d2_hinge_d_x_d_threshold
    ) * level + d2_hinge_d_x_d_threshold
    d2_recorded_upper_share = full_like(own_upper, 0.0)
    d2_pinball_d_prediction_d_prediction = (
        d2_hinge_d_threshold_d_threshold_2 - d2_hinge_d_x_d_x
    ) * level + d2_hinge_d_x_d_x
    d2_rebate_d_prediction_d_prediction = (1.0 - level) * upper_share * d2_hinge_d_x_d_x_3
    d2_prediction_prediction = (
        d2_pinball_d_prediction_d_prediction - d2_rebate_d_prediction_d_prediction * refunded
    )
    d2_rebate_d_prediction_d_upper_share = (1.0 - level) * d_hinge_d_x_3
    d2_prediction_upper_share = -d2_rebate_d_prediction_d_upper_share * refunded
    d2_upper_share_upper_share = full_like(own_upper, 0.0)
    return (
        value,
        d_own_upper,
        d_pinball_d_recorded,
        d_prediction,
        d_upper_share,
        d2_own_upper_own_upper,
        d2_own_upper_recorded,
        d2_own_upper_prediction,
        d2_own_upper_upper_share,
        d2_recorded_recorded,
        d2_recorded_prediction,
        d2_recorded_upper_share,
        d2_prediction_prediction,
        d2_prediction_upper_share,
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
