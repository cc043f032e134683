# Generated from derivations/extreme_value_noise.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

from .special import exp, exp_moments, finite, log, log1p
from .support import Array, absolute, by_regime, full_like, inf, nan, nan_unless, sqrt, where


def event_nll(z: Array) -> Array:
    """−log(1 − exp(−exp(z))): the surprise of an event under a cumulative hazard of exp(z)."""
    certain = z > 7.0
    likely = z > 0.6931471805599453
    (value,) = by_regime(
        (z,), (certain, _event_nll_certain), (likely, _event_nll_likely), (None, _event_nll_rare)
    )
    return value


def _event_nll_certain(z: Array) -> tuple[Array, ...]:
    """Survival underflows."""
    value = full_like(z, 0.0)
    return (value,)


def _event_nll_likely(z: Array) -> tuple[Array, ...]:
    """Survival is small."""
    hazard = exp(z)
    survival = exp(-hazard)
    value = -log1p(-survival)
    return (value,)


def _event_nll_rare(z: Array) -> tuple[Array, ...]:
    """The hazard is a factor, and may underflow."""
    hazard = exp(z)
    half = 0.5 * hazard
    average0_half, *_ = exp_moments(half)
    value = half - z - log(average0_half)
    return (value,)


def event_nll_gradient(z: Array) -> tuple[Array, ...]:
    """`event_nll` and its derivatives.

    Returns value, d_z.
    """
    certain = z > 7.0
    likely = z > 0.6931471805599453
    (value, d_z) = by_regime(
        (z,),
        (certain, _event_nll_gradient_certain),
        (likely, _event_nll_gradient_likely),
        (None, _event_nll_gradient_rare),
    )
    return value, d_z


def _event_nll_gradient_certain(z: Array) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    return (value, d_z)


def _event_nll_gradient_likely(z: Array) -> tuple[Array, ...]:
    hazard = exp(z)
    survival = exp(-hazard)
    value = -log1p(-survival)
    one_minus_survival = 1.0 - survival
    inverse_one_minus_survival = 1.0 / one_minus_survival
    d_z = -hazard * survival * inverse_one_minus_survival
    return (value, d_z)


def _event_nll_gradient_rare(z: Array) -> tuple[Array, ...]:
    hazard = exp(z)
    half = 0.5 * hazard
    average0_half, average1_half, *_ = exp_moments(half)
    value = half - z - log(average0_half)
    inverse_average0_half = 1.0 / average0_half
    d_z = (1.0 - average1_half * inverse_average0_half) * half - 1.0
    return (value, d_z)


def event_nll_hessian(z: Array) -> tuple[Array, ...]:
    """`event_nll` and its derivatives.

    Returns value, d_z, d2_z_z.
    """
    certain = z > 7.0
    likely = z > 0.6931471805599453
    (value, d_z, d2_z_z) = by_regime(
        (z,),
        (certain, _event_nll_hessian_certain),
        (likely, _event_nll_hessian_likely),
        (None, _event_nll_hessian_rare),
    )
    return value, d_z, d2_z_z


def _event_nll_hessian_certain(z: Array) -> tuple[Array, ...]:
    value = full_like(z, 0.0)
    d_z = full_like(z, 0.0)
    d2_z_z = full_like(z, 0.0)
    return (value, d_z, d2_z_z)


def _event_nll_hessian_likely(z: Array) -> tuple[Array, ...]:
    hazard = exp(z)
    survival = exp(-hazard)
    value = -log1p(-survival)
    one_minus_survival = 1.0 - survival
    inverse_one_minus_survival = 1.0 / one_minus_survival
    d_z = -hazard * survival * inverse_one_minus_survival
    d2_z_z = (
        ((survival * inverse_one_minus_survival + 1.0) * hazard - 1.0)
        * hazard
        * survival
        * inverse_one_minus_survival
    )
    return (value, d_z, d2_z_z)


def _event_nll_hessian_rare(z: Array) -> tuple[Array, ...]:
    hazard = exp(z)
    half = 0.5 * hazard
    average0_half, average1_half, average2_half, _ = exp_moments(half)
    value = half - z - log(average0_half)
    inverse_average0_half = 1.0 / average0_half
    d_z = (1.0 - average1_half * inverse_average0_half) * half - 1.0
    d2_z_z = (
        (
            (average1_half * half * inverse_average0_half - 1.0) * average1_half
            - average2_half * half
        )
        * inverse_average0_half
        + 1.0
    ) * half
    return (value, d_z, d2_z_z)


def nll(y: Array, censoring: Array, loc: Array, scale: Array) -> Array:
    """The negative log-likelihood of a report coded 0 (exact), 1 (at least y) or −1."""
    z_offset = y - loc
    z = z_offset / scale
    valid = (z == z) & (scale > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    left = censoring < 0.0
    certain = (left & (z > 7.0)) | (~left & (z < -746.0))
    (value,) = by_regime(
        (y, loc, scale),
        (exact, _nll_exact),
        (certain, _nll_certain),
        (left, _nll_left),
        (None, _nll_right),
    )
    return where(valid, value, nan)


def _nll_exact(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The logarithm of the density, which never underflows."""
    z_offset = y - loc
    z = z_offset / scale
    hazard = exp(z)
    log_scale = log(scale)
    finite_z = finite(z)
    value = hazard + log_scale - finite_z
    return (value,)


def _nll_certain(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The excluded tail underflows."""
    value = full_like(y, 0.0)
    return (value,)


def _nll_left(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """An event has happened."""
    z_offset = y - loc
    z = z_offset / scale
    event_nll_value = event_nll(z)
    return (event_nll_value,)


def _nll_right(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The cumulative hazard itself."""
    z_offset = y - loc
    z = z_offset / scale
    hazard = exp(z)
    return (hazard,)


def nll_gradient(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`nll` and its derivatives.

    Returns value, d_y, d_loc, d_scale.
    """
    z_offset = y - loc
    z = z_offset / scale
    valid = (z == z) & (scale > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    left = censoring < 0.0
    certain = (left & (z > 7.0)) | (~left & (z < -746.0))
    (value, d_y, d_loc, d_scale) = by_regime(
        (y, loc, scale),
        (exact, _nll_gradient_exact),
        (certain, _nll_gradient_certain),
        (left, _nll_gradient_left),
        (None, _nll_gradient_right),
    )
    return nan_unless(valid, value, d_y, d_loc, d_scale)


def _nll_gradient_exact(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    hazard = exp(z)
    log_scale = log(scale)
    finite_z = finite(z)
    value = hazard + log_scale - finite_z
    inverse_scale = 1.0 / scale
    d_y = (hazard - 1.0) * inverse_scale
    d_loc = (1.0 - hazard) * inverse_scale
    d_scale = ((1.0 - hazard) * z + 1.0) * inverse_scale
    return (value, d_y, d_loc, d_scale)


def _nll_gradient_certain(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_scale = full_like(y, 0.0)
    return (value, d_y, d_loc, d_scale)


def _nll_gradient_left(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    event_nll_value, d_event_nll_d_z = event_nll_gradient(z)
    inverse_scale = 1.0 / scale
    d_y = d_event_nll_d_z * inverse_scale
    d_loc = -d_event_nll_d_z * inverse_scale
    d_scale = -d_event_nll_d_z * z * inverse_scale
    return (event_nll_value, d_y, d_loc, d_scale)


def _nll_gradient_right(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    hazard = exp(z)
    inverse_scale = 1.0 / scale
    d_y = hazard * inverse_scale
    d_loc = -hazard * inverse_scale
    d_scale = -hazard * z * inverse_scale
    return (hazard, d_y, d_loc, d_scale)


def nll_hessian(y: Array, censoring: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`nll` and its derivatives.

    Returns value, d_y, d_loc, d_scale, d2_y_y, d2_y_loc, d2_y_scale, d2_loc_loc, d2_loc_scale,
    d2_scale_scale.
    """
    z_offset = y - loc
    z = z_offset / scale
    valid = (z == z) & (scale > 0.0) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    left = censoring < 0.0
    certain = (left & (z > 7.0)) | (~left & (z < -746.0))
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
        (exact, _nll_hessian_exact),
        (certain, _nll_hessian_certain),
        (left, _nll_hessian_left),
        (None, _nll_hessian_right),
    )
    return nan_unless(
        valid,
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


def _nll_hessian_exact(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    hazard = exp(z)
    log_scale = log(scale)
    finite_z = finite(z)
    value = hazard + log_scale - finite_z
    inverse_scale = 1.0 / scale
    d_y = (hazard - 1.0) * inverse_scale
    d_loc = (1.0 - hazard) * inverse_scale
    d_scale = ((1.0 - hazard) * z + 1.0) * inverse_scale
    d2_y_y = hazard * inverse_scale * inverse_scale
    d2_y_loc = -hazard * inverse_scale * inverse_scale
    d2_y_scale = ((-z - 1.0) * hazard + 1.0) * inverse_scale * inverse_scale
    d2_loc_loc = hazard * inverse_scale * inverse_scale
    d2_loc_scale = ((z + 1.0) * hazard - 1.0) * inverse_scale * inverse_scale
    d2_scale_scale = (((z + 2.0) * hazard - 2.0) * z - 1.0) * inverse_scale * inverse_scale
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


def _nll_hessian_certain(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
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


def _nll_hessian_left(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    event_nll_value, d_event_nll_d_z, d2_event_nll_d_z_d_z = event_nll_hessian(z)
    inverse_scale = 1.0 / scale
    d_y = d_event_nll_d_z * inverse_scale
    d_loc = -d_event_nll_d_z * inverse_scale
    d_scale = -d_event_nll_d_z * z * inverse_scale
    d2_y_y = d2_event_nll_d_z_d_z * inverse_scale * inverse_scale
    d2_y_loc = -d2_event_nll_d_z_d_z * inverse_scale * inverse_scale
    d2_y_scale = (-d_event_nll_d_z - d2_event_nll_d_z_d_z * z) * inverse_scale * inverse_scale
    d2_loc_loc = d2_event_nll_d_z_d_z * inverse_scale * inverse_scale
    d2_loc_scale = (d2_event_nll_d_z_d_z * z + d_event_nll_d_z) * inverse_scale * inverse_scale
    d2_scale_scale = (
        (2.0 * d_event_nll_d_z + d2_event_nll_d_z_d_z * z) * z * inverse_scale * inverse_scale
    )
    return (
        event_nll_value,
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


def _nll_hessian_right(y: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    z_offset = y - loc
    z = z_offset / scale
    hazard = exp(z)
    inverse_scale = 1.0 / scale
    d_y = hazard * inverse_scale
    d_loc = -hazard * inverse_scale
    d_scale = -hazard * z * inverse_scale
    d2_y_y = hazard * inverse_scale * inverse_scale
    d2_y_loc = -hazard * inverse_scale * inverse_scale
    d2_y_scale = (-z - 1.0) * hazard * inverse_scale * inverse_scale
    d2_loc_loc = hazard * inverse_scale * inverse_scale
    d2_loc_scale = (z + 1.0) * hazard * inverse_scale * inverse_scale
    d2_scale_scale = (z + 2.0) * hazard * z * inverse_scale * inverse_scale
    return (
        hazard,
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


def interval_nll(lower: Array, upper: Array, loc: Array, scale: Array) -> Array:
    """−log P(lower < value < upper), and the exact row where the bounds are equal."""
    valid = (loc == loc) & (upper == upper) & (lower >= -inf) & (lower <= upper) & (scale > 0.0)
    exact = lower == upper
    span = upper - lower
    width = span / scale
    narrow = width <= 2.0
    b_offset = upper - loc
    b = b_offset / scale
    slight = narrow & (width * exp(b) <= 2.0)
    open_above = ~narrow & (b > 7.0)
    a_offset = lower - loc
    a = a_offset / scale
    open_below = (width > 746.0) & (a < -746.0)
    unbounded = open_above & open_below
    (value,) = by_regime(
        (lower, upper, loc, scale),
        (exact, _interval_nll_exact),
        (slight, _interval_nll_slight),
        (narrow, _interval_nll_narrow),
        (unbounded, _interval_nll_unbounded),
        (open_above, _interval_nll_open_above),
        (open_below, _interval_nll_open_below),
        (None, _interval_nll_wide),
    )
    return where(valid, value, nan)


def _interval_nll_exact(lower: Array, upper: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """The exact row at the midpoint, so each bound takes half of its derivative."""
    a_offset = lower - loc
    a = a_offset / scale
    b_offset = upper - loc
    b = b_offset / scale
    mid = 0.5 * a + 0.5 * b
    hazard = exp(mid)
    log_scale = log(scale)
    finite_mid = finite(mid)
    value = hazard + log_scale - finite_mid
    return (value,)


def _interval_nll_slight(lower: Array, upper: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """Δ is a factor, and the rest is even in the width."""
    span = upper - lower
    width = span / scale
    half = 0.5 * width
    average0_half, average1_half, *_ = exp_moments(half)
    b_offset = upper - loc
    b = b_offset / scale
    middle = b - half
    hazard = exp(middle)
    log_scale = log(scale)
    log_span = log(span)
    half_added = average0_half * half * hazard
    average0_half_added, *_ = exp_moments(half_added)
    value = (
        (average1_half * half + average0_half) * hazard
        + log_scale
        - log_span
        - middle
        - log(average0_half)
        - log(average0_half_added)
    )
    return (value,)


def _interval_nll_narrow(lower: Array, upper: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """Δ as a product."""
    span = upper - lower
    log_span = log(span)
    b_offset = upper - loc
    b = b_offset / scale
    width = span / scale
    half = 0.5 * width
    middle = b - half
    average0_half, *_ = exp_moments(half)
    log_scale = log(scale)
    log_added = log_span + middle + log(average0_half) - log_scale
    event_nll_value = event_nll(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    return (value,)


def _interval_nll_unbounded(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """Both excluded tails underflow."""
    value = full_like(lower, 0.0)
    return (value,)


def _interval_nll_open_above(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """An event in the window is certain."""
    a_offset = lower - loc
    a = a_offset / scale
    hazard = exp(a)
    return (hazard,)


def _interval_nll_open_below(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """No hazard precedes the window."""
    b_offset = upper - loc
    b = b_offset / scale
    event_nll_value = event_nll(b)
    return (event_nll_value,)


def _interval_nll_wide(lower: Array, upper: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """Δ through its logarithm."""
    b_offset = upper - loc
    b = b_offset / scale
    span = upper - lower
    width = span / scale
    decay = exp(-width)
    log_added = b + log1p(-decay)
    event_nll_value = event_nll(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    return (value,)


def interval_nll_gradient(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    """`interval_nll` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_scale.
    """
    valid = (loc == loc) & (upper == upper) & (lower >= -inf) & (lower <= upper) & (scale > 0.0)
    exact = lower == upper
    span = upper - lower
    width = span / scale
    narrow = width <= 2.0
    b_offset = upper - loc
    b = b_offset / scale
    slight = narrow & (width * exp(b) <= 2.0)
    open_above = ~narrow & (b > 7.0)
    a_offset = lower - loc
    a = a_offset / scale
    open_below = (width > 746.0) & (a < -746.0)
    unbounded = open_above & open_below
    (value, d_lower, d_upper, d_loc, d_scale) = by_regime(
        (lower, upper, loc, scale),
        (exact, _interval_nll_gradient_exact),
        (slight, _interval_nll_gradient_slight),
        (narrow, _interval_nll_gradient_narrow),
        (unbounded, _interval_nll_gradient_unbounded),
        (open_above, _interval_nll_gradient_open_above),
        (open_below, _interval_nll_gradient_open_below),
        (None, _interval_nll_gradient_wide),
    )
    return nan_unless(valid, value, d_lower, d_upper, d_loc, d_scale)


def _interval_nll_gradient_exact(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = lower - loc
    a = a_offset / scale
    b_offset = upper - loc
    b = b_offset / scale
    mid = 0.5 * a + 0.5 * b
    hazard = exp(mid)
    log_scale = log(scale)
    finite_mid = finite(mid)
    value = hazard + log_scale - finite_mid
    inverse_scale = 1.0 / scale
    d_lower = (0.5 * hazard - 0.5) * inverse_scale
    d_upper = (0.5 * hazard - 0.5) * inverse_scale
    d_loc = (1.0 - hazard) * inverse_scale
    d_scale = ((1.0 - hazard) * mid + 1.0) * inverse_scale
    return (value, d_lower, d_upper, d_loc, d_scale)


def _interval_nll_gradient_slight(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    span = upper - lower
    width = span / scale
    half = 0.5 * width
    average0_half, average1_half, average2_half, _ = exp_moments(half)
    b_offset = upper - loc
    b = b_offset / scale
    middle = b - half
    hazard = exp(middle)
    log_scale = log(scale)
    log_span = log(span)
    half_added = average0_half * half * hazard
    average0_half_added, average1_half_added, *_ = exp_moments(half_added)
    value = (
        (average1_half * half + average0_half) * hazard
        + log_scale
        - log_span
        - middle
        - log(average0_half)
        - log(average0_half_added)
    )
    inverse_span = 1.0 / span
    inverse_scale = 1.0 / scale
    inverse_average0_half = 1.0 / average0_half
    inverse_average0_half_added = 1.0 / average0_half_added
    d_half_added_d_lower = (
        0.5 * half_added + (-0.5 * average0_half - 0.5 * average1_half * half) * hazard
    ) * inverse_scale
    d_lower = (
        inverse_span
        + (
            (0.5 * average0_half + (0.5 * half - 1.0) * average1_half - 0.5 * average2_half * half)
            * hazard
            + 0.5 * average1_half * inverse_average0_half
            - 0.5
        )
        * inverse_scale
        - d_half_added_d_lower * average1_half_added * inverse_average0_half_added
    )
    d_half_added_d_upper = (
        0.5 * half_added + (0.5 * average0_half + 0.5 * average1_half * half) * hazard
    ) * inverse_scale
    d_upper = (
        (
            (0.5 * average0_half + (0.5 * half + 1.0) * average1_half + 0.5 * average2_half * half)
            * hazard
            - 0.5 * average1_half * inverse_average0_half
            - 0.5
        )
        * inverse_scale
        - inverse_span
        - d_half_added_d_upper * average1_half_added * inverse_average0_half_added
    )
    d_loc = (
        (-average0_half - average1_half * half) * hazard
        + average1_half_added * half_added * inverse_average0_half_added
        + 1.0
    ) * inverse_scale
    d_half_added_d_scale = (
        (-middle - 1.0) * half_added - half * half * average1_half * hazard
    ) * inverse_scale
    d_scale = (
        (1.0 - average0_half * hazard) * middle
        + (
            (inverse_average0_half + (-middle - 2.0) * hazard) * average1_half
            - average2_half * half * hazard
        )
        * half
        + 1.0
    ) * inverse_scale - d_half_added_d_scale * average1_half_added * inverse_average0_half_added
    return (value, d_lower, d_upper, d_loc, d_scale)


def _interval_nll_gradient_narrow(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    span = upper - lower
    log_span = log(span)
    b_offset = upper - loc
    b = b_offset / scale
    width = span / scale
    half = 0.5 * width
    middle = b - half
    average0_half, average1_half, *_ = exp_moments(half)
    log_scale = log(scale)
    log_added = log_span + middle + log(average0_half) - log_scale
    event_nll_value, d_event_nll_d_z = event_nll_gradient(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    inverse_scale = 1.0 / scale
    inverse_average0_half = 1.0 / average0_half
    inverse_span = 1.0 / span
    d_log_added_d_lower = (
        0.5 - 0.5 * average1_half * inverse_average0_half
    ) * inverse_scale - inverse_span
    d_lower = hazard * inverse_scale + d_log_added_d_lower * d_event_nll_d_z
    d_log_added_d_upper = (
        inverse_span + (0.5 * average1_half * inverse_average0_half + 0.5) * inverse_scale
    )
    d_upper = d_log_added_d_upper * d_event_nll_d_z
    d_loc = (-d_event_nll_d_z - hazard) * inverse_scale
    d_log_added_d_scale = (
        -middle - average1_half * half * inverse_average0_half - 1.0
    ) * inverse_scale
    d_scale = d_log_added_d_scale * d_event_nll_d_z - hazard * start * inverse_scale
    return (value, d_lower, d_upper, d_loc, d_scale)


def _interval_nll_gradient_unbounded(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(lower, 0.0)
    d_lower = full_like(lower, 0.0)
    d_upper = full_like(lower, 0.0)
    d_loc = full_like(lower, 0.0)
    d_scale = full_like(lower, 0.0)
    return (value, d_lower, d_upper, d_loc, d_scale)


def _interval_nll_gradient_open_above(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = lower - loc
    a = a_offset / scale
    hazard = exp(a)
    inverse_scale = 1.0 / scale
    d_lower = hazard * inverse_scale
    d_upper = full_like(lower, 0.0)
    d_loc = -hazard * inverse_scale
    d_scale = -a * hazard * inverse_scale
    return (hazard, d_lower, d_upper, d_loc, d_scale)


def _interval_nll_gradient_open_below(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = upper - loc
    b = b_offset / scale
    event_nll_value, d_event_nll_d_z = event_nll_gradient(b)
    d_lower = full_like(lower, 0.0)
    inverse_scale = 1.0 / scale
    d_upper = d_event_nll_d_z * inverse_scale
    d_loc = -d_event_nll_d_z * inverse_scale
    d_scale = -b * d_event_nll_d_z * inverse_scale
    return (event_nll_value, d_lower, d_upper, d_loc, d_scale)


def _interval_nll_gradient_wide(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = upper - loc
    b = b_offset / scale
    span = upper - lower
    width = span / scale
    decay = exp(-width)
    log_added = b + log1p(-decay)
    event_nll_value, d_event_nll_d_z = event_nll_gradient(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    inverse_scale = 1.0 / scale
    one_minus_decay = 1.0 - decay
    inverse_one_minus_decay = 1.0 / one_minus_decay
    d_lower = (hazard - d_event_nll_d_z * decay * inverse_one_minus_decay) * inverse_scale
    d_log_added_d_upper = (decay * inverse_one_minus_decay + 1.0) * inverse_scale
    d_upper = d_log_added_d_upper * d_event_nll_d_z
    d_loc = (-d_event_nll_d_z - hazard) * inverse_scale
    d_log_added_d_scale = (-b - decay * width * inverse_one_minus_decay) * inverse_scale
    d_scale = d_log_added_d_scale * d_event_nll_d_z - hazard * start * inverse_scale
    return (value, d_lower, d_upper, d_loc, d_scale)


def interval_nll_hessian(lower: Array, upper: Array, loc: Array, scale: Array) -> tuple[Array, ...]:
    """`interval_nll` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_scale, d2_lower_lower, d2_lower_upper,
    d2_lower_loc, d2_lower_scale, d2_upper_upper, d2_upper_loc, d2_upper_scale, d2_loc_loc,
    d2_loc_scale, d2_scale_scale.
    """
    valid = (loc == loc) & (upper == upper) & (lower >= -inf) & (lower <= upper) & (scale > 0.0)
    exact = lower == upper
    span = upper - lower
    width = span / scale
    narrow = width <= 2.0
    b_offset = upper - loc
    b = b_offset / scale
    slight = narrow & (width * exp(b) <= 2.0)
    open_above = ~narrow & (b > 7.0)
    a_offset = lower - loc
    a = a_offset / scale
    open_below = (width > 746.0) & (a < -746.0)
    unbounded = open_above & open_below
    (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_scale,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_scale,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    ) = by_regime(
        (lower, upper, loc, scale),
        (exact, _interval_nll_hessian_exact),
        (slight, _interval_nll_hessian_slight),
        (narrow, _interval_nll_hessian_narrow),
        (unbounded, _interval_nll_hessian_unbounded),
        (open_above, _interval_nll_hessian_open_above),
        (open_below, _interval_nll_hessian_open_below),
        (None, _interval_nll_hessian_wide),
    )
    return nan_unless(
        valid,
        value,
        d_lower,
        d_upper,
        d_loc,
        d_scale,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_scale,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_exact(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = lower - loc
    a = a_offset / scale
    b_offset = upper - loc
    b = b_offset / scale
    mid = 0.5 * a + 0.5 * b
    hazard = exp(mid)
    log_scale = log(scale)
    finite_mid = finite(mid)
    value = hazard + log_scale - finite_mid
    inverse_scale = 1.0 / scale
    d_lower = (0.5 * hazard - 0.5) * inverse_scale
    d_upper = (0.5 * hazard - 0.5) * inverse_scale
    d_loc = (1.0 - hazard) * inverse_scale
    d_scale = ((1.0 - hazard) * mid + 1.0) * inverse_scale
    d2_lower_lower = 0.25 * hazard * inverse_scale * inverse_scale
    d2_lower_upper = 0.25 * hazard * inverse_scale * inverse_scale
    d2_lower_loc = -0.5 * hazard * inverse_scale * inverse_scale
    d2_lower_scale = ((-0.5 * mid - 0.5) * hazard + 0.5) * inverse_scale * inverse_scale
    d2_upper_upper = 0.25 * hazard * inverse_scale * inverse_scale
    d2_upper_loc = -0.5 * hazard * inverse_scale * inverse_scale
    d2_upper_scale = ((-0.5 * mid - 0.5) * hazard + 0.5) * inverse_scale * inverse_scale
    d2_loc_loc = hazard * inverse_scale * inverse_scale
    d2_loc_scale = ((mid + 1.0) * hazard - 1.0) * inverse_scale * inverse_scale
    d2_scale_scale = (((mid + 2.0) * hazard - 2.0) * mid - 1.0) * inverse_scale * inverse_scale
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_scale,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_scale,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_slight(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    span = upper - lower
    width = span / scale
    half = 0.5 * width
    average0_half, average1_half, average2_half, average3_half = exp_moments(half)
    b_offset = upper - loc
    b = b_offset / scale
    middle = b - half
    hazard = exp(middle)
    log_scale = log(scale)
    log_span = log(span)
    half_added = average0_half * half * hazard
    average0_half_added, average1_half_added, average2_half_added, _ = exp_moments(half_added)
    value = (
        (average1_half * half + average0_half) * hazard
        + log_scale
        - log_span
        - middle
        - log(average0_half)
        - log(average0_half_added)
    )
    inverse_span = 1.0 / span
    inverse_scale = 1.0 / scale
    inverse_average0_half = 1.0 / average0_half
    inverse_average0_half_added = 1.0 / average0_half_added
    d_half_added_d_lower = (
        0.5 * half_added + (-0.5 * average0_half - 0.5 * average1_half * half) * hazard
    ) * inverse_scale
    d_lower = (
        inverse_span
        + (
            (0.5 * average0_half + (0.5 * half - 1.0) * average1_half - 0.5 * average2_half * half)
            * hazard
            + 0.5 * average1_half * inverse_average0_half
            - 0.5
        )
        * inverse_scale
        - d_half_added_d_lower * average1_half_added * inverse_average0_half_added
    )
    d_half_added_d_upper = (
        0.5 * half_added + (0.5 * average0_half + 0.5 * average1_half * half) * hazard
    ) * inverse_scale
    d_upper = (
        (
            (0.5 * average0_half + (0.5 * half + 1.0) * average1_half + 0.5 * average2_half * half)
            * hazard
            - 0.5 * average1_half * inverse_average0_half
            - 0.5
        )
        * inverse_scale
        - inverse_span
        - d_half_added_d_upper * average1_half_added * inverse_average0_half_added
    )
    d_loc = (
        (-average0_half - average1_half * half) * hazard
        + average1_half_added * half_added * inverse_average0_half_added
        + 1.0
    ) * inverse_scale
    d_half_added_d_scale = (
        (-middle - 1.0) * half_added - half * half * average1_half * hazard
    ) * inverse_scale
    d_scale = (
        (1.0 - average0_half * hazard) * middle
        + (
            (inverse_average0_half + (-middle - 2.0) * hazard) * average1_half
            - average2_half * half * hazard
        )
        * half
        + 1.0
    ) * inverse_scale - d_half_added_d_scale * average1_half_added * inverse_average0_half_added
    d2_half_added_d_lower_d_lower = (
        0.5 * d_half_added_d_lower
        + ((0.5 - 0.25 * half) * average1_half + 0.25 * average2_half * half - 0.25 * average0_half)
        * hazard
        * inverse_scale
    ) * inverse_scale
    d2_lower_lower = (
        inverse_span * inverse_span
        + (
            (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
            * inverse_average0_half
            + (
                0.25 * average0_half
                + 0.75 * average2_half
                + (0.25 * average1_half + 0.25 * average3_half - 0.5 * average2_half) * half
                - average1_half
            )
            * hazard
        )
        * inverse_scale
        * inverse_scale
        + (
            d_half_added_d_lower
            * d_half_added_d_lower
            * (
                average1_half_added * average1_half_added * inverse_average0_half_added
                - average2_half_added
            )
            - d2_half_added_d_lower_d_lower * average1_half_added
        )
        * inverse_average0_half_added
    )
    d2_half_added_d_lower_d_upper = (
        0.5 * d_half_added_d_upper
        + (
            (-0.25 * half - 0.5) * average1_half
            - 0.25 * average0_half
            - 0.25 * average2_half * half
        )
        * hazard
        * inverse_scale
    ) * inverse_scale
    d2_lower_upper = (
        (
            (0.25 * average2_half - 0.25 * average1_half * average1_half * inverse_average0_half)
            * inverse_average0_half
            + (
                0.25 * average0_half
                + (0.25 * average1_half - 0.25 * average3_half) * half
                - 0.75 * average2_half
            )
            * hazard
        )
        * inverse_scale
        * inverse_scale
        + (
            (
                d_half_added_d_lower
                * d_half_added_d_upper
                * average1_half_added
                * inverse_average0_half_added
                - d2_half_added_d_lower_d_upper
            )
            * average1_half_added
            - d_half_added_d_lower * d_half_added_d_upper * average2_half_added
        )
        * inverse_average0_half_added
        - inverse_span * inverse_span
    )
    d2_half_added_d_lower_d_loc = (
        ((0.5 * average0_half + 0.5 * average1_half * half) * hazard - 0.5 * half_added)
        * inverse_scale
        * inverse_scale
    )
    d2_lower_loc = (
        (
            (
                (0.5 * average2_half - 0.5 * average1_half) * half
                + average1_half
                - 0.5 * average0_half
            )
            * hazard
            * inverse_scale
            + (
                average2_half_added
                - average1_half_added * average1_half_added * inverse_average0_half_added
            )
            * d_half_added_d_lower
            * half_added
            * inverse_average0_half_added
        )
        * inverse_scale
        - d2_half_added_d_lower_d_loc * average1_half_added * inverse_average0_half_added
    )
    d2_half_added_d_lower_d_scale = (
        0.5 * d_half_added_d_scale
        + (
            (
                (0.5 * middle + 0.5) * average0_half
                + ((0.5 * middle + 1.5) * average1_half + 0.5 * average2_half * half) * half
            )
            * hazard
            - 0.5 * half_added
        )
        * inverse_scale
    ) * inverse_scale
    d2_lower_scale = (
        (
            (0.5 * average1_half * half * inverse_average0_half - 0.5) * average1_half
            - 0.5 * average2_half * half
        )
        * inverse_average0_half
        + (
            (middle + 1.0) * average1_half
            + (-0.5 * middle - 0.5) * average0_half
            + (
                (-0.5 * middle - 1.5) * average1_half
                + (0.5 * middle + 2.0 - 0.5 * half) * average2_half
                + 0.5 * average3_half * half
            )
            * half
        )
        * hazard
        + 0.5
    ) * inverse_scale * inverse_scale + (
        (
            d_half_added_d_lower
            * d_half_added_d_scale
            * average1_half_added
            * inverse_average0_half_added
            - d2_half_added_d_lower_d_scale
        )
        * average1_half_added
        - d_half_added_d_lower * d_half_added_d_scale * average2_half_added
    ) * inverse_average0_half_added
    d2_half_added_d_upper_d_upper = (
        0.5 * d_half_added_d_upper
        + (0.25 * average0_half + (0.25 * half + 0.5) * average1_half + 0.25 * average2_half * half)
        * hazard
        * inverse_scale
    ) * inverse_scale
    d2_upper_upper = (
        inverse_span * inverse_span
        + (
            (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
            * inverse_average0_half
            + (
                0.25 * average0_half
                + 0.75 * average2_half
                + (0.5 * average2_half + 0.25 * average1_half + 0.25 * average3_half) * half
                + average1_half
            )
            * hazard
        )
        * inverse_scale
        * inverse_scale
        + (
            d_half_added_d_upper
            * d_half_added_d_upper
            * (
                average1_half_added * average1_half_added * inverse_average0_half_added
                - average2_half_added
            )
            - d2_half_added_d_upper_d_upper * average1_half_added
        )
        * inverse_average0_half_added
    )
    d2_half_added_d_upper_d_loc = (
        ((-0.5 * average0_half - 0.5 * average1_half * half) * hazard - 0.5 * half_added)
        * inverse_scale
        * inverse_scale
    )
    d2_upper_loc = (
        (
            ((-0.5 * half - 1.0) * average1_half - 0.5 * average0_half - 0.5 * average2_half * half)
            * hazard
            * inverse_scale
            + (
                average2_half_added
                - average1_half_added * average1_half_added * inverse_average0_half_added
            )
            * d_half_added_d_upper
            * half_added
            * inverse_average0_half_added
        )
        * inverse_scale
        - d2_half_added_d_upper_d_loc * average1_half_added * inverse_average0_half_added
    )
    d2_half_added_d_upper_d_scale = (
        0.5 * d_half_added_d_scale
        + (
            (
                (-0.5 * middle - 0.5) * average0_half
                + ((-0.5 * middle - 1.5) * average1_half - 0.5 * average2_half * half) * half
            )
            * hazard
            - 0.5 * half_added
        )
        * inverse_scale
    ) * inverse_scale
    d2_upper_scale = (
        (
            (0.5 - 0.5 * average1_half * half * inverse_average0_half) * average1_half
            + 0.5 * average2_half * half
        )
        * inverse_average0_half
        + (
            (-middle - 1.0) * average1_half
            + (-0.5 * middle - 0.5) * average0_half
            + (
                (-0.5 * middle - 1.5) * average1_half
                + (-0.5 * half - 0.5 * middle - 2.0) * average2_half
                - 0.5 * average3_half * half
            )
            * half
        )
        * hazard
        + 0.5
    ) * inverse_scale * inverse_scale + (
        (
            d_half_added_d_scale
            * d_half_added_d_upper
            * average1_half_added
            * inverse_average0_half_added
            - d2_half_added_d_upper_d_scale
        )
        * average1_half_added
        - d_half_added_d_scale * d_half_added_d_upper * average2_half_added
    ) * inverse_average0_half_added
    d2_loc_loc = (
        (
            (average1_half * half + average0_half) * hazard
            + (
                (average1_half_added * half_added * inverse_average0_half_added - 1.0)
                * average1_half_added
                - average2_half_added * half_added
            )
            * half_added
            * inverse_average0_half_added
        )
        * inverse_scale
        * inverse_scale
    )
    d2_loc_scale = (
        (
            (
                (middle + 1.0) * average0_half
                + ((middle + 3.0) * average1_half + average2_half * half) * half
            )
            * hazard
            - average1_half_added * half_added * inverse_average0_half_added
            - 1.0
        )
        * inverse_scale
        + (
            (
                average2_half_added
                - average1_half_added * average1_half_added * inverse_average0_half_added
            )
            * half_added
            + average1_half_added
        )
        * d_half_added_d_scale
        * inverse_average0_half_added
    ) * inverse_scale
    d2_half_added_d_scale_d_scale = (
        (
            (2.0 * middle + 1.0) * half_added
            + half * half * ((middle + 3.0) * average1_half + average2_half * half) * hazard
        )
        * inverse_scale
        + (-middle - 1.0) * d_half_added_d_scale
    ) * inverse_scale
    d2_scale_scale = (
        ((middle + 2.0) * average0_half * hazard - 2.0) * middle
        + (
            (
                (average1_half * half * inverse_average0_half - 2.0) * average1_half
                - average2_half * half
            )
            * inverse_average0_half
            + (
                ((middle + 6.0) * middle + 4.0) * average1_half
                + ((2.0 * middle + 5.0) * average2_half + average3_half * half) * half
            )
            * hazard
        )
        * half
        - 1.0
    ) * inverse_scale * inverse_scale + (
        d_half_added_d_scale
        * d_half_added_d_scale
        * (
            average1_half_added * average1_half_added * inverse_average0_half_added
            - average2_half_added
        )
        - d2_half_added_d_scale_d_scale * average1_half_added
    ) * inverse_average0_half_added
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_scale,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_scale,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_narrow(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    span = upper - lower
    log_span = log(span)
    b_offset = upper - loc
    b = b_offset / scale
    width = span / scale
    half = 0.5 * width
    middle = b - half
    average0_half, average1_half, average2_half, _ = exp_moments(half)
    log_scale = log(scale)
    log_added = log_span + middle + log(average0_half) - log_scale
    event_nll_value, d_event_nll_d_z, d2_event_nll_d_z_d_z = event_nll_hessian(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    inverse_scale = 1.0 / scale
    inverse_average0_half = 1.0 / average0_half
    inverse_span = 1.0 / span
    d_log_added_d_lower = (
        0.5 - 0.5 * average1_half * inverse_average0_half
    ) * inverse_scale - inverse_span
    d_lower = hazard * inverse_scale + d_log_added_d_lower * d_event_nll_d_z
    d_log_added_d_upper = (
        inverse_span + (0.5 * average1_half * inverse_average0_half + 0.5) * inverse_scale
    )
    d_upper = d_log_added_d_upper * d_event_nll_d_z
    d_loc = (-d_event_nll_d_z - hazard) * inverse_scale
    d_log_added_d_scale = (
        -middle - average1_half * half * inverse_average0_half - 1.0
    ) * inverse_scale
    d_scale = d_log_added_d_scale * d_event_nll_d_z - hazard * start * inverse_scale
    d2_log_added_d_lower_d_lower = (
        0.25 * average2_half - 0.25 * average1_half * average1_half * inverse_average0_half
    ) * inverse_scale * inverse_scale * inverse_average0_half - inverse_span * inverse_span
    d2_lower_lower = (
        hazard * inverse_scale * inverse_scale
        + d_log_added_d_lower * d_log_added_d_lower * d2_event_nll_d_z_d_z
        + d2_log_added_d_lower_d_lower * d_event_nll_d_z
    )
    d2_log_added_d_lower_d_upper = (
        inverse_span * inverse_span
        + (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
        * inverse_scale
        * inverse_scale
        * inverse_average0_half
    )
    d2_lower_upper = (
        d2_log_added_d_lower_d_upper * d_event_nll_d_z
        + d_log_added_d_lower * d_log_added_d_upper * d2_event_nll_d_z_d_z
    )
    d2_lower_loc = (
        -hazard * inverse_scale - d_log_added_d_lower * d2_event_nll_d_z_d_z
    ) * inverse_scale
    d2_log_added_d_lower_d_scale = (
        (
            (
                (0.5 - 0.5 * average1_half * half * inverse_average0_half) * average1_half
                + 0.5 * average2_half * half
            )
            * inverse_average0_half
            - 0.5
        )
        * inverse_scale
        * inverse_scale
    )
    d2_lower_scale = (
        d2_log_added_d_lower_d_scale * d_event_nll_d_z
        + (-start - 1.0) * hazard * inverse_scale * inverse_scale
        + d_log_added_d_lower * d_log_added_d_scale * d2_event_nll_d_z_d_z
    )
    d2_log_added_d_upper_d_upper = (
        0.25 * average2_half - 0.25 * average1_half * average1_half * inverse_average0_half
    ) * inverse_scale * inverse_scale * inverse_average0_half - inverse_span * inverse_span
    d2_upper_upper = (
        d_log_added_d_upper * d_log_added_d_upper * d2_event_nll_d_z_d_z
        + d2_log_added_d_upper_d_upper * d_event_nll_d_z
    )
    d2_upper_loc = -d_log_added_d_upper * d2_event_nll_d_z_d_z * inverse_scale
    d2_log_added_d_upper_d_scale = (
        (
            (
                (0.5 * average1_half * half * inverse_average0_half - 0.5) * average1_half
                - 0.5 * average2_half * half
            )
            * inverse_average0_half
            - 0.5
        )
        * inverse_scale
        * inverse_scale
    )
    d2_upper_scale = (
        d2_log_added_d_upper_d_scale * d_event_nll_d_z
        + d_log_added_d_scale * d_log_added_d_upper * d2_event_nll_d_z_d_z
    )
    d2_loc_loc = (d2_event_nll_d_z_d_z + hazard) * inverse_scale * inverse_scale
    d2_loc_scale = (
        ((start + 1.0) * hazard + d_event_nll_d_z) * inverse_scale
        - d_log_added_d_scale * d2_event_nll_d_z_d_z
    ) * inverse_scale
    d2_log_added_d_scale_d_scale = (
        (
            2.0 * middle
            + (
                (2.0 - average1_half * half * inverse_average0_half) * average1_half
                + average2_half * half
            )
            * half
            * inverse_average0_half
            + 1.0
        )
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        d_log_added_d_scale * d_log_added_d_scale * d2_event_nll_d_z_d_z
        + d2_log_added_d_scale_d_scale * d_event_nll_d_z
        + (start + 2.0) * hazard * start * inverse_scale * inverse_scale
    )
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_scale,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_scale,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_unbounded(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    value = full_like(lower, 0.0)
    d_lower = full_like(lower, 0.0)
    d_upper = full_like(lower, 0.0)
    d_loc = full_like(lower, 0.0)
    d_scale = full_like(lower, 0.0)
    d2_lower_lower = full_like(lower, 0.0)
    d2_lower_upper = full_like(lower, 0.0)
    d2_lower_loc = full_like(lower, 0.0)
    d2_lower_scale = full_like(lower, 0.0)
    d2_upper_upper = full_like(lower, 0.0)
    d2_upper_loc = full_like(lower, 0.0)
    d2_upper_scale = full_like(lower, 0.0)
    d2_loc_loc = full_like(lower, 0.0)
    d2_loc_scale = full_like(lower, 0.0)
    d2_scale_scale = full_like(lower, 0.0)
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_scale,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_scale,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_open_above(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    a_offset = lower - loc
    a = a_offset / scale
    hazard = exp(a)
    inverse_scale = 1.0 / scale
    d_lower = hazard * inverse_scale
    d_upper = full_like(lower, 0.0)
    d_loc = -hazard * inverse_scale
    d_scale = -a * hazard * inverse_scale
    d2_lower_lower = hazard * inverse_scale * inverse_scale
    d2_lower_upper = full_like(lower, 0.0)
    d2_lower_loc = -hazard * inverse_scale * inverse_scale
    d2_lower_scale = (-a - 1.0) * hazard * inverse_scale * inverse_scale
    d2_upper_upper = full_like(lower, 0.0)
    d2_upper_loc = full_like(lower, 0.0)
    d2_upper_scale = full_like(lower, 0.0)
    d2_loc_loc = hazard * inverse_scale * inverse_scale
    d2_loc_scale = (a + 1.0) * hazard * inverse_scale * inverse_scale
    d2_scale_scale = (a + 2.0) * a * hazard * inverse_scale * inverse_scale
    return (
        hazard,
        d_lower,
        d_upper,
        d_loc,
        d_scale,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_scale,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_open_below(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = upper - loc
    b = b_offset / scale
    event_nll_value, d_event_nll_d_z, d2_event_nll_d_z_d_z = event_nll_hessian(b)
    d_lower = full_like(lower, 0.0)
    inverse_scale = 1.0 / scale
    d_upper = d_event_nll_d_z * inverse_scale
    d_loc = -d_event_nll_d_z * inverse_scale
    d_scale = -b * d_event_nll_d_z * inverse_scale
    d2_lower_lower = full_like(lower, 0.0)
    d2_lower_upper = full_like(lower, 0.0)
    d2_lower_loc = full_like(lower, 0.0)
    d2_lower_scale = full_like(lower, 0.0)
    d2_upper_upper = d2_event_nll_d_z_d_z * inverse_scale * inverse_scale
    d2_upper_loc = -d2_event_nll_d_z_d_z * inverse_scale * inverse_scale
    d2_upper_scale = (-d_event_nll_d_z - b * d2_event_nll_d_z_d_z) * inverse_scale * inverse_scale
    d2_loc_loc = d2_event_nll_d_z_d_z * inverse_scale * inverse_scale
    d2_loc_scale = (b * d2_event_nll_d_z_d_z + d_event_nll_d_z) * inverse_scale * inverse_scale
    d2_scale_scale = (
        (2.0 * d_event_nll_d_z + b * d2_event_nll_d_z_d_z) * b * inverse_scale * inverse_scale
    )
    return (
        event_nll_value,
        d_lower,
        d_upper,
        d_loc,
        d_scale,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_scale,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def _interval_nll_hessian_wide(
    lower: Array, upper: Array, loc: Array, scale: Array
) -> tuple[Array, ...]:
    b_offset = upper - loc
    b = b_offset / scale
    span = upper - lower
    width = span / scale
    decay = exp(-width)
    log_added = b + log1p(-decay)
    event_nll_value, d_event_nll_d_z, d2_event_nll_d_z_d_z = event_nll_hessian(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    inverse_scale = 1.0 / scale
    one_minus_decay = 1.0 - decay
    inverse_one_minus_decay = 1.0 / one_minus_decay
    d_lower = (hazard - d_event_nll_d_z * decay * inverse_one_minus_decay) * inverse_scale
    d_log_added_d_upper = (decay * inverse_one_minus_decay + 1.0) * inverse_scale
    d_upper = d_log_added_d_upper * d_event_nll_d_z
    d_loc = (-d_event_nll_d_z - hazard) * inverse_scale
    d_log_added_d_scale = (-b - decay * width * inverse_one_minus_decay) * inverse_scale
    d_scale = d_log_added_d_scale * d_event_nll_d_z - hazard * start * inverse_scale
    d2_lower_lower = (
        (
            (
                (-decay * inverse_one_minus_decay - 1.0) * d_event_nll_d_z
                + d2_event_nll_d_z_d_z * decay * inverse_one_minus_decay
            )
            * decay
            * inverse_one_minus_decay
            + hazard
        )
        * inverse_scale
        * inverse_scale
    )
    d2_lower_upper = (
        (
            (decay * inverse_one_minus_decay + 1.0) * d_event_nll_d_z * inverse_scale
            - d_log_added_d_upper * d2_event_nll_d_z_d_z
        )
        * decay
        * inverse_scale
        * inverse_one_minus_decay
    )
    d2_lower_loc = (
        (d2_event_nll_d_z_d_z * decay * inverse_one_minus_decay - hazard)
        * inverse_scale
        * inverse_scale
    )
    d2_lower_scale = (
        (
            (-start - 1.0) * hazard
            + ((-decay * inverse_one_minus_decay - 1.0) * width + 1.0)
            * d_event_nll_d_z
            * decay
            * inverse_one_minus_decay
        )
        * inverse_scale
        - d_log_added_d_scale * d2_event_nll_d_z_d_z * decay * inverse_one_minus_decay
    ) * inverse_scale
    d2_log_added_d_upper_d_upper = (
        (-decay * inverse_one_minus_decay - 1.0)
        * decay
        * inverse_scale
        * inverse_scale
        * inverse_one_minus_decay
    )
    d2_upper_upper = (
        d_log_added_d_upper * d_log_added_d_upper * d2_event_nll_d_z_d_z
        + d2_log_added_d_upper_d_upper * d_event_nll_d_z
    )
    d2_upper_loc = -d_log_added_d_upper * d2_event_nll_d_z_d_z * inverse_scale
    d2_log_added_d_upper_d_scale = (
        (
            ((decay * inverse_one_minus_decay + 1.0) * width - 1.0)
            * decay
            * inverse_one_minus_decay
            - 1.0
        )
        * inverse_scale
        * inverse_scale
    )
    d2_upper_scale = (
        d2_log_added_d_upper_d_scale * d_event_nll_d_z
        + d_log_added_d_scale * d_log_added_d_upper * d2_event_nll_d_z_d_z
    )
    d2_loc_loc = (d2_event_nll_d_z_d_z + hazard) * inverse_scale * inverse_scale
    d2_loc_scale = (
        ((start + 1.0) * hazard + d_event_nll_d_z) * inverse_scale
        - d_log_added_d_scale * d2_event_nll_d_z_d_z
    ) * inverse_scale
    d2_log_added_d_scale_d_scale = (
        (
            2.0 * b
            + ((-decay * inverse_one_minus_decay - 1.0) * width + 2.0)
            * decay
            * width
            * inverse_one_minus_decay
        )
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        d_log_added_d_scale * d_log_added_d_scale * d2_event_nll_d_z_d_z
        + d2_log_added_d_scale_d_scale * d_event_nll_d_z
        + (start + 2.0) * hazard * start * inverse_scale * inverse_scale
    )
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_scale,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_scale,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


def nll_variance(y: Array, censoring: Array, loc: Array, variance: Array) -> Array:
    """`nll` with the scale given by `variance`."""
    (value,) = by_regime((y, censoring, loc, variance), (None, _nll_variance_any))
    return value


def _nll_variance_any(y: Array, censoring: Array, loc: Array, variance: Array) -> tuple[Array, ...]:
    """The chain rule loses nothing here."""
    scale = sqrt(variance)
    nll_value = nll(y, censoring, loc, scale)
    return (nll_value,)


def nll_variance_gradient(
    y: Array, censoring: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`nll_variance` and its derivatives.

    Returns value, d_y, d_loc, d_variance.
    """
    (value, d_y, d_loc, d_variance) = by_regime(
        (y, censoring, loc, variance), (None, _nll_variance_gradient_any)
    )
    return value, d_y, d_loc, d_variance


def _nll_variance_gradient_any(
    y: Array, censoring: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    nll_value, d_nll_d_y, d_nll_d_loc, d_nll_d_scale = nll_gradient(y, censoring, loc, scale)
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_nll_d_scale * scale * inverse_variance
    return (nll_value, d_nll_d_y, d_nll_d_loc, d_variance)


def nll_variance_hessian(
    y: Array, censoring: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`nll_variance` and its derivatives.

    Returns value, d_y, d_loc, d_variance, d2_y_y, d2_y_loc, d2_y_variance, d2_loc_loc,
    d2_loc_variance, d2_variance_variance.
    """
    (
        value,
        d_y,
        d_loc,
        d_variance,
        d2_y_y,
        d2_y_loc,
        d2_y_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    ) = by_regime((y, censoring, loc, variance), (None, _nll_variance_hessian_any))
    return (
        value,
        d_y,
        d_loc,
        d_variance,
        d2_y_y,
        d2_y_loc,
        d2_y_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def _nll_variance_hessian_any(
    y: Array, censoring: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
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
    ) = nll_hessian(y, censoring, loc, scale)
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_nll_d_scale * scale * inverse_variance
    d2_y_variance = 0.5 * d2_nll_d_y_d_scale * scale * inverse_variance
    d2_loc_variance = 0.5 * d2_nll_d_loc_d_scale * scale * inverse_variance
    d2_variance_variance = (
        (0.25 * d2_nll_d_scale_d_scale * scale - 0.25 * d_nll_d_scale)
        * scale
        * inverse_variance
        * inverse_variance
    )
    return (
        nll_value,
        d_nll_d_y,
        d_nll_d_loc,
        d_variance,
        d2_nll_d_y_d_y,
        d2_nll_d_y_d_loc,
        d2_y_variance,
        d2_nll_d_loc_d_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def interval_nll_variance(lower: Array, upper: Array, loc: Array, variance: Array) -> Array:
    """`interval_nll` with the scale given by `variance`."""
    (value,) = by_regime((lower, upper, loc, variance), (None, _interval_nll_variance_any))
    return value


def _interval_nll_variance_any(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """The chain rule loses nothing here."""
    scale = sqrt(variance)
    interval_nll_value = interval_nll(lower, upper, loc, scale)
    return (interval_nll_value,)


def interval_nll_variance_gradient(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`interval_nll_variance` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_variance.
    """
    (value, d_lower, d_upper, d_loc, d_variance) = by_regime(
        (lower, upper, loc, variance), (None, _interval_nll_variance_gradient_any)
    )
    return value, d_lower, d_upper, d_loc, d_variance


def _interval_nll_variance_gradient_any(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    (
        interval_nll_value,
        d_interval_nll_d_lower,
        d_interval_nll_d_upper,
        d_interval_nll_d_loc,
        d_interval_nll_d_scale,
    ) = interval_nll_gradient(lower, upper, loc, scale)
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_interval_nll_d_scale * scale * inverse_variance
    return (
        interval_nll_value,
        d_interval_nll_d_lower,
        d_interval_nll_d_upper,
        d_interval_nll_d_loc,
        d_variance,
    )


def interval_nll_variance_hessian(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`interval_nll_variance` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_variance, d2_lower_lower, d2_lower_upper,
    d2_lower_loc, d2_lower_variance, d2_upper_upper, d2_upper_loc, d2_upper_variance,
    d2_loc_loc, d2_loc_variance, d2_variance_variance.
    """
    (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_variance,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_variance,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    ) = by_regime((lower, upper, loc, variance), (None, _interval_nll_variance_hessian_any))
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_variance,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_variance,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def _interval_nll_variance_hessian_any(
    lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    scale = sqrt(variance)
    (
        interval_nll_value,
        d_interval_nll_d_lower,
        d_interval_nll_d_upper,
        d_interval_nll_d_loc,
        d_interval_nll_d_scale,
        d2_interval_nll_d_lower_d_lower,
        d2_interval_nll_d_lower_d_upper,
        d2_interval_nll_d_lower_d_loc,
        d2_interval_nll_d_lower_d_scale,
        d2_interval_nll_d_upper_d_upper,
        d2_interval_nll_d_upper_d_loc,
        d2_interval_nll_d_upper_d_scale,
        d2_interval_nll_d_loc_d_loc,
        d2_interval_nll_d_loc_d_scale,
        d2_interval_nll_d_scale_d_scale,
    ) = interval_nll_hessian(lower, upper, loc, scale)
    inverse_variance = 1.0 / variance
    d_variance = 0.5 * d_interval_nll_d_scale * scale * inverse_variance
    d2_lower_variance = 0.5 * d2_interval_nll_d_lower_d_scale * scale * inverse_variance
    d2_upper_variance = 0.5 * d2_interval_nll_d_upper_d_scale * scale * inverse_variance
    d2_loc_variance = 0.5 * d2_interval_nll_d_loc_d_scale * scale * inverse_variance
    d2_variance_variance = (
        (0.25 * d2_interval_nll_d_scale_d_scale * scale - 0.25 * d_interval_nll_d_scale)
        * scale
        * inverse_variance
        * inverse_variance
    )
    return (
        interval_nll_value,
        d_interval_nll_d_lower,
        d_interval_nll_d_upper,
        d_interval_nll_d_loc,
        d_variance,
        d2_interval_nll_d_lower_d_lower,
        d2_interval_nll_d_lower_d_upper,
        d2_interval_nll_d_lower_d_loc,
        d2_lower_variance,
        d2_interval_nll_d_upper_d_upper,
        d2_interval_nll_d_upper_d_loc,
        d2_upper_variance,
        d2_interval_nll_d_loc_d_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def nll_log_spread(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> Array:
    """The negative log-likelihood of a report coded 0 (exact), 1 (at least y) or −1."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    valid = (z == z) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    left = censoring < 0.0
    certain = (left & (z > 7.0)) | (~left & (z < -746.0))
    (value,) = by_regime(
        (y, loc, log_spread, power),
        (exact, _nll_log_spread_exact),
        (certain, _nll_log_spread_certain),
        (left, _nll_log_spread_left),
        (None, _nll_log_spread_right),
    )
    return where(valid, value, nan)


def _nll_log_spread_exact(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The logarithm of the density, which never underflows."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    hazard = exp(z)
    finite_z = finite(z)
    value = hazard + log_scale - finite_z
    return (value,)


def _nll_log_spread_certain(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The excluded tail underflows."""
    value = full_like(y, 0.0)
    return (value,)


def _nll_log_spread_left(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """An event has happened."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    event_nll_value = event_nll(z)
    return (event_nll_value,)


def _nll_log_spread_right(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The cumulative hazard itself."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    hazard = exp(z)
    return (hazard,)


def nll_log_spread_gradient(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`nll_log_spread` and its derivatives.

    Returns value, d_y, d_loc, d_log_spread.
    """
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    valid = (z == z) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    left = censoring < 0.0
    certain = (left & (z > 7.0)) | (~left & (z < -746.0))
    (value, d_y, d_loc, d_log_spread) = by_regime(
        (y, loc, log_spread, power),
        (exact, _nll_log_spread_gradient_exact),
        (certain, _nll_log_spread_gradient_certain),
        (left, _nll_log_spread_gradient_left),
        (None, _nll_log_spread_gradient_right),
    )
    return nan_unless(valid, value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_exact(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    hazard = exp(z)
    finite_z = finite(z)
    value = hazard + log_scale - finite_z
    d_y = (hazard - 1.0) * precision
    d_loc = (1.0 - hazard) * precision
    d_log_spread = ((1.0 - hazard) * z + 1.0) * power
    return (value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_certain(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_log_spread = full_like(y, 0.0)
    return (value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_left(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    event_nll_value, d_event_nll_d_z = event_nll_gradient(z)
    d_y = d_event_nll_d_z * precision
    d_loc = -d_event_nll_d_z * precision
    d_log_spread = -power * d_event_nll_d_z * z
    return (event_nll_value, d_y, d_loc, d_log_spread)


def _nll_log_spread_gradient_right(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    hazard = exp(z)
    d_y = hazard * precision
    d_loc = -hazard * precision
    d_log_spread = -power * hazard * z
    return (hazard, d_y, d_loc, d_log_spread)


def nll_log_spread_hessian(
    y: Array, censoring: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`nll_log_spread` and its derivatives.

    Returns value, d_y, d_loc, d_log_spread, d2_y_y, d2_y_loc, d2_y_log_spread, d2_loc_loc,
    d2_loc_log_spread, d2_log_spread_log_spread.
    """
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    valid = (z == z) & ((censoring == 0.0) | (absolute(censoring) == 1.0))
    exact = censoring == 0.0
    left = censoring < 0.0
    certain = (left & (z > 7.0)) | (~left & (z < -746.0))
    (
        value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    ) = by_regime(
        (y, loc, log_spread, power),
        (exact, _nll_log_spread_hessian_exact),
        (certain, _nll_log_spread_hessian_certain),
        (left, _nll_log_spread_hessian_left),
        (None, _nll_log_spread_hessian_right),
    )
    return nan_unless(
        valid,
        value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _nll_log_spread_hessian_exact(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    hazard = exp(z)
    finite_z = finite(z)
    value = hazard + log_scale - finite_z
    d_y = (hazard - 1.0) * precision
    d_loc = (1.0 - hazard) * precision
    d_log_spread = ((1.0 - hazard) * z + 1.0) * power
    d2_y_y = precision * precision * hazard
    d2_y_loc = -precision * precision * hazard
    d2_y_log_spread = ((-z - 1.0) * hazard + 1.0) * power * precision
    d2_loc_loc = precision * precision * hazard
    d2_loc_log_spread = ((z + 1.0) * hazard - 1.0) * power * precision
    d2_log_spread_log_spread = power * power * ((z + 1.0) * hazard - 1.0) * z
    return (
        value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _nll_log_spread_hessian_certain(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(y, 0.0)
    d_y = full_like(y, 0.0)
    d_loc = full_like(y, 0.0)
    d_log_spread = full_like(y, 0.0)
    d2_y_y = full_like(y, 0.0)
    d2_y_loc = full_like(y, 0.0)
    d2_y_log_spread = full_like(y, 0.0)
    d2_loc_loc = full_like(y, 0.0)
    d2_loc_log_spread = full_like(y, 0.0)
    d2_log_spread_log_spread = full_like(y, 0.0)
    return (
        value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _nll_log_spread_hessian_left(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    event_nll_value, d_event_nll_d_z, d2_event_nll_d_z_d_z = event_nll_hessian(z)
    d_y = d_event_nll_d_z * precision
    d_loc = -d_event_nll_d_z * precision
    d_log_spread = -power * d_event_nll_d_z * z
    d2_y_y = precision * precision * d2_event_nll_d_z_d_z
    d2_y_loc = -precision * precision * d2_event_nll_d_z_d_z
    d2_y_log_spread = (-d_event_nll_d_z - d2_event_nll_d_z_d_z * z) * power * precision
    d2_loc_loc = precision * precision * d2_event_nll_d_z_d_z
    d2_loc_log_spread = (d2_event_nll_d_z_d_z * z + d_event_nll_d_z) * power * precision
    d2_log_spread_log_spread = power * power * (d2_event_nll_d_z_d_z * z + d_event_nll_d_z) * z
    return (
        event_nll_value,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _nll_log_spread_hessian_right(
    y: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    z_offset = y - loc
    z = precision * z_offset
    hazard = exp(z)
    d_y = hazard * precision
    d_loc = -hazard * precision
    d_log_spread = -power * hazard * z
    d2_y_y = precision * precision * hazard
    d2_y_loc = -precision * precision * hazard
    d2_y_log_spread = (-z - 1.0) * power * hazard * precision
    d2_loc_loc = precision * precision * hazard
    d2_loc_log_spread = (z + 1.0) * power * hazard * precision
    d2_log_spread_log_spread = power * power * (z + 1.0) * hazard * z
    return (
        hazard,
        d_y,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_loc,
        d2_y_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def interval_nll_log_spread(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> Array:
    """−log P(lower < value < upper), and the exact row where the bounds are equal."""
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (upper == upper)
        & (lower >= -inf)
        & (lower <= upper)
    )
    exact = lower == upper
    log_scale = log_spread * power
    precision = exp(-log_scale)
    span = upper - lower
    width = precision * span
    narrow = width <= 2.0
    b_offset = upper - loc
    b = b_offset * precision
    slight = narrow & (width * exp(b) <= 2.0)
    open_above = ~narrow & (b > 7.0)
    a_offset = lower - loc
    a = a_offset * precision
    open_below = (width > 746.0) & (a < -746.0)
    unbounded = open_above & open_below
    (value,) = by_regime(
        (lower, upper, loc, log_spread, power),
        (exact, _interval_nll_log_spread_exact),
        (slight, _interval_nll_log_spread_slight),
        (narrow, _interval_nll_log_spread_narrow),
        (unbounded, _interval_nll_log_spread_unbounded),
        (open_above, _interval_nll_log_spread_open_above),
        (open_below, _interval_nll_log_spread_open_below),
        (None, _interval_nll_log_spread_wide),
    )
    return where(valid, value, nan)


def _interval_nll_log_spread_exact(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """The exact row at the midpoint, so each bound takes half of its derivative."""
    a_offset = lower - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    b_offset = upper - loc
    b = b_offset * precision
    mid = 0.5 * a + 0.5 * b
    hazard = exp(mid)
    finite_mid = finite(mid)
    value = hazard + log_scale - finite_mid
    return (value,)


def _interval_nll_log_spread_slight(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Δ is a factor, and the rest is even in the width."""
    log_scale = log_spread * power
    precision = exp(-log_scale)
    span = upper - lower
    width = precision * span
    half = 0.5 * width
    average0_half, average1_half, *_ = exp_moments(half)
    b_offset = upper - loc
    b = b_offset * precision
    middle = b - half
    hazard = exp(middle)
    log_span = log(span)
    half_added = average0_half * half * hazard
    average0_half_added, *_ = exp_moments(half_added)
    value = (
        (average1_half * half + average0_half) * hazard
        + log_scale
        - log_span
        - middle
        - log(average0_half)
        - log(average0_half_added)
    )
    return (value,)


def _interval_nll_log_spread_narrow(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Δ as a product."""
    span = upper - lower
    log_span = log(span)
    b_offset = upper - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = b_offset * precision
    width = precision * span
    half = 0.5 * width
    middle = b - half
    average0_half, *_ = exp_moments(half)
    log_added = log_span + middle + log(average0_half) - log_scale
    event_nll_value = event_nll(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    return (value,)


def _interval_nll_log_spread_unbounded(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Both excluded tails underflow."""
    value = full_like(lower, 0.0)
    return (value,)


def _interval_nll_log_spread_open_above(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """An event in the window is certain."""
    a_offset = lower - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    hazard = exp(a)
    return (hazard,)


def _interval_nll_log_spread_open_below(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """No hazard precedes the window."""
    b_offset = upper - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = b_offset * precision
    event_nll_value = event_nll(b)
    return (event_nll_value,)


def _interval_nll_log_spread_wide(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """Δ through its logarithm."""
    b_offset = upper - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = b_offset * precision
    span = upper - lower
    width = precision * span
    decay = exp(-width)
    log_added = b + log1p(-decay)
    event_nll_value = event_nll(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    return (value,)


def interval_nll_log_spread_gradient(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`interval_nll_log_spread` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_log_spread.
    """
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (upper == upper)
        & (lower >= -inf)
        & (lower <= upper)
    )
    exact = lower == upper
    log_scale = log_spread * power
    precision = exp(-log_scale)
    span = upper - lower
    width = precision * span
    narrow = width <= 2.0
    b_offset = upper - loc
    b = b_offset * precision
    slight = narrow & (width * exp(b) <= 2.0)
    open_above = ~narrow & (b > 7.0)
    a_offset = lower - loc
    a = a_offset * precision
    open_below = (width > 746.0) & (a < -746.0)
    unbounded = open_above & open_below
    (value, d_lower, d_upper, d_loc, d_log_spread) = by_regime(
        (lower, upper, loc, log_spread, power),
        (exact, _interval_nll_log_spread_gradient_exact),
        (slight, _interval_nll_log_spread_gradient_slight),
        (narrow, _interval_nll_log_spread_gradient_narrow),
        (unbounded, _interval_nll_log_spread_gradient_unbounded),
        (open_above, _interval_nll_log_spread_gradient_open_above),
        (open_below, _interval_nll_log_spread_gradient_open_below),
        (None, _interval_nll_log_spread_gradient_wide),
    )
    return nan_unless(valid, value, d_lower, d_upper, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_exact(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    a_offset = lower - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    b_offset = upper - loc
    b = b_offset * precision
    mid = 0.5 * a + 0.5 * b
    hazard = exp(mid)
    finite_mid = finite(mid)
    value = hazard + log_scale - finite_mid
    d_lower = (0.5 * hazard - 0.5) * precision
    d_upper = (0.5 * hazard - 0.5) * precision
    d_loc = (1.0 - hazard) * precision
    d_log_spread = ((1.0 - hazard) * mid + 1.0) * power
    return (value, d_lower, d_upper, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_slight(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    span = upper - lower
    width = precision * span
    half = 0.5 * width
    average0_half, average1_half, average2_half, _ = exp_moments(half)
    b_offset = upper - loc
    b = b_offset * precision
    middle = b - half
    hazard = exp(middle)
    log_span = log(span)
    half_added = average0_half * half * hazard
    average0_half_added, average1_half_added, *_ = exp_moments(half_added)
    value = (
        (average1_half * half + average0_half) * hazard
        + log_scale
        - log_span
        - middle
        - log(average0_half)
        - log(average0_half_added)
    )
    inverse_span = 1.0 / span
    inverse_average0_half = 1.0 / average0_half
    inverse_average0_half_added = 1.0 / average0_half_added
    d_half_added_d_lower = (
        0.5 * half_added + (-0.5 * average0_half - 0.5 * average1_half * half) * hazard
    ) * precision
    d_lower = (
        inverse_span
        + (
            (0.5 * average0_half + (0.5 * half - 1.0) * average1_half - 0.5 * average2_half * half)
            * hazard
            + 0.5 * average1_half * inverse_average0_half
            - 0.5
        )
        * precision
        - d_half_added_d_lower * average1_half_added * inverse_average0_half_added
    )
    d_half_added_d_upper = (
        0.5 * half_added + (0.5 * average0_half + 0.5 * average1_half * half) * hazard
    ) * precision
    d_upper = (
        (
            (0.5 * average0_half + (0.5 * half + 1.0) * average1_half + 0.5 * average2_half * half)
            * hazard
            - 0.5 * average1_half * inverse_average0_half
            - 0.5
        )
        * precision
        - inverse_span
        - d_half_added_d_upper * average1_half_added * inverse_average0_half_added
    )
    d_loc = (
        (-average0_half - average1_half * half) * hazard
        + average1_half_added * half_added * inverse_average0_half_added
        + 1.0
    ) * precision
    d_half_added_d_log_spread = (
        (-middle - 1.0) * half_added - half * half * average1_half * hazard
    ) * power
    d_log_spread = (
        (1.0 - average0_half * hazard) * middle
        + (
            (inverse_average0_half + (-middle - 2.0) * hazard) * average1_half
            - average2_half * half * hazard
        )
        * half
        + 1.0
    ) * power - d_half_added_d_log_spread * average1_half_added * inverse_average0_half_added
    return (value, d_lower, d_upper, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_narrow(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    span = upper - lower
    log_span = log(span)
    b_offset = upper - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = b_offset * precision
    width = precision * span
    half = 0.5 * width
    middle = b - half
    average0_half, average1_half, *_ = exp_moments(half)
    log_added = log_span + middle + log(average0_half) - log_scale
    event_nll_value, d_event_nll_d_z = event_nll_gradient(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    inverse_average0_half = 1.0 / average0_half
    inverse_span = 1.0 / span
    d_log_added_d_lower = (
        0.5 - 0.5 * average1_half * inverse_average0_half
    ) * precision - inverse_span
    d_lower = d_log_added_d_lower * d_event_nll_d_z + hazard * precision
    d_log_added_d_upper = (
        inverse_span + (0.5 * average1_half * inverse_average0_half + 0.5) * precision
    )
    d_upper = d_log_added_d_upper * d_event_nll_d_z
    d_loc = (-d_event_nll_d_z - hazard) * precision
    d_log_added_d_log_spread = (
        -middle - average1_half * half * inverse_average0_half - 1.0
    ) * power
    d_log_spread = d_log_added_d_log_spread * d_event_nll_d_z - power * hazard * start
    return (value, d_lower, d_upper, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_unbounded(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(lower, 0.0)
    d_lower = full_like(lower, 0.0)
    d_upper = full_like(lower, 0.0)
    d_loc = full_like(lower, 0.0)
    d_log_spread = full_like(lower, 0.0)
    return (value, d_lower, d_upper, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_open_above(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    a_offset = lower - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    hazard = exp(a)
    d_lower = hazard * precision
    d_upper = full_like(lower, 0.0)
    d_loc = -hazard * precision
    d_log_spread = -power * a * hazard
    return (hazard, d_lower, d_upper, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_open_below(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    b_offset = upper - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = b_offset * precision
    event_nll_value, d_event_nll_d_z = event_nll_gradient(b)
    d_lower = full_like(lower, 0.0)
    d_upper = d_event_nll_d_z * precision
    d_loc = -d_event_nll_d_z * precision
    d_log_spread = -power * b * d_event_nll_d_z
    return (event_nll_value, d_lower, d_upper, d_loc, d_log_spread)


def _interval_nll_log_spread_gradient_wide(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    b_offset = upper - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = b_offset * precision
    span = upper - lower
    width = precision * span
    decay = exp(-width)
    log_added = b + log1p(-decay)
    event_nll_value, d_event_nll_d_z = event_nll_gradient(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    one_minus_decay = 1.0 - decay
    inverse_one_minus_decay = 1.0 / one_minus_decay
    d_lower = (hazard - d_event_nll_d_z * decay * inverse_one_minus_decay) * precision
    d_log_added_d_upper = (decay * inverse_one_minus_decay + 1.0) * precision
    d_upper = d_log_added_d_upper * d_event_nll_d_z
    d_loc = (-d_event_nll_d_z - hazard) * precision
    d_log_added_d_log_spread = (-b - decay * width * inverse_one_minus_decay) * power
    d_log_spread = d_log_added_d_log_spread * d_event_nll_d_z - power * hazard * start
    return (value, d_lower, d_upper, d_loc, d_log_spread)


def interval_nll_log_spread_hessian(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    """`interval_nll_log_spread` and its derivatives.

    Returns value, d_lower, d_upper, d_loc, d_log_spread, d2_lower_lower, d2_lower_upper,
    d2_lower_loc, d2_lower_log_spread, d2_upper_upper, d2_upper_loc, d2_upper_log_spread,
    d2_loc_loc, d2_loc_log_spread, d2_log_spread_log_spread.
    """
    valid = (
        (loc == loc)
        & (log_spread == log_spread)
        & (upper == upper)
        & (lower >= -inf)
        & (lower <= upper)
    )
    exact = lower == upper
    log_scale = log_spread * power
    precision = exp(-log_scale)
    span = upper - lower
    width = precision * span
    narrow = width <= 2.0
    b_offset = upper - loc
    b = b_offset * precision
    slight = narrow & (width * exp(b) <= 2.0)
    open_above = ~narrow & (b > 7.0)
    a_offset = lower - loc
    a = a_offset * precision
    open_below = (width > 746.0) & (a < -746.0)
    unbounded = open_above & open_below
    (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    ) = by_regime(
        (lower, upper, loc, log_spread, power),
        (exact, _interval_nll_log_spread_hessian_exact),
        (slight, _interval_nll_log_spread_hessian_slight),
        (narrow, _interval_nll_log_spread_hessian_narrow),
        (unbounded, _interval_nll_log_spread_hessian_unbounded),
        (open_above, _interval_nll_log_spread_hessian_open_above),
        (open_below, _interval_nll_log_spread_hessian_open_below),
        (None, _interval_nll_log_spread_hessian_wide),
    )
    return nan_unless(
        valid,
        value,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_exact(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    a_offset = lower - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    b_offset = upper - loc
    b = b_offset * precision
    mid = 0.5 * a + 0.5 * b
    hazard = exp(mid)
    finite_mid = finite(mid)
    value = hazard + log_scale - finite_mid
    d_lower = (0.5 * hazard - 0.5) * precision
    d_upper = (0.5 * hazard - 0.5) * precision
    d_loc = (1.0 - hazard) * precision
    d_log_spread = ((1.0 - hazard) * mid + 1.0) * power
    d2_lower_lower = 0.25 * precision * precision * hazard
    d2_lower_upper = 0.25 * precision * precision * hazard
    d2_lower_loc = -0.5 * precision * precision * hazard
    d2_lower_log_spread = ((-0.5 * mid - 0.5) * hazard + 0.5) * power * precision
    d2_upper_upper = 0.25 * precision * precision * hazard
    d2_upper_loc = -0.5 * precision * precision * hazard
    d2_upper_log_spread = ((-0.5 * mid - 0.5) * hazard + 0.5) * power * precision
    d2_loc_loc = precision * precision * hazard
    d2_loc_log_spread = ((mid + 1.0) * hazard - 1.0) * power * precision
    d2_log_spread_log_spread = power * power * ((mid + 1.0) * hazard - 1.0) * mid
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_slight(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    log_scale = log_spread * power
    precision = exp(-log_scale)
    span = upper - lower
    width = precision * span
    half = 0.5 * width
    average0_half, average1_half, average2_half, average3_half = exp_moments(half)
    b_offset = upper - loc
    b = b_offset * precision
    middle = b - half
    hazard = exp(middle)
    log_span = log(span)
    half_added = average0_half * half * hazard
    average0_half_added, average1_half_added, average2_half_added, _ = exp_moments(half_added)
    value = (
        (average1_half * half + average0_half) * hazard
        + log_scale
        - log_span
        - middle
        - log(average0_half)
        - log(average0_half_added)
    )
    inverse_span = 1.0 / span
    inverse_average0_half = 1.0 / average0_half
    inverse_average0_half_added = 1.0 / average0_half_added
    d_half_added_d_lower = (
        0.5 * half_added + (-0.5 * average0_half - 0.5 * average1_half * half) * hazard
    ) * precision
    d_lower = (
        inverse_span
        + (
            (0.5 * average0_half + (0.5 * half - 1.0) * average1_half - 0.5 * average2_half * half)
            * hazard
            + 0.5 * average1_half * inverse_average0_half
            - 0.5
        )
        * precision
        - d_half_added_d_lower * average1_half_added * inverse_average0_half_added
    )
    d_half_added_d_upper = (
        0.5 * half_added + (0.5 * average0_half + 0.5 * average1_half * half) * hazard
    ) * precision
    d_upper = (
        (
            (0.5 * average0_half + (0.5 * half + 1.0) * average1_half + 0.5 * average2_half * half)
            * hazard
            - 0.5 * average1_half * inverse_average0_half
            - 0.5
        )
        * precision
        - inverse_span
        - d_half_added_d_upper * average1_half_added * inverse_average0_half_added
    )
    d_loc = (
        (-average0_half - average1_half * half) * hazard
        + average1_half_added * half_added * inverse_average0_half_added
        + 1.0
    ) * precision
    d_half_added_d_log_spread = (
        (-middle - 1.0) * half_added - half * half * average1_half * hazard
    ) * power
    d_log_spread = (
        (1.0 - average0_half * hazard) * middle
        + (
            (inverse_average0_half + (-middle - 2.0) * hazard) * average1_half
            - average2_half * half * hazard
        )
        * half
        + 1.0
    ) * power - d_half_added_d_log_spread * average1_half_added * inverse_average0_half_added
    d2_half_added_d_lower_d_lower = (
        0.5 * d_half_added_d_lower
        + ((0.5 - 0.25 * half) * average1_half + 0.25 * average2_half * half - 0.25 * average0_half)
        * hazard
        * precision
    ) * precision
    d2_lower_lower = (
        inverse_span * inverse_span
        + (
            d_half_added_d_lower
            * d_half_added_d_lower
            * (
                average1_half_added * average1_half_added * inverse_average0_half_added
                - average2_half_added
            )
            - d2_half_added_d_lower_d_lower * average1_half_added
        )
        * inverse_average0_half_added
        + precision
        * precision
        * (
            (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
            * inverse_average0_half
            + (
                0.25 * average0_half
                + 0.75 * average2_half
                + (0.25 * average1_half + 0.25 * average3_half - 0.5 * average2_half) * half
                - average1_half
            )
            * hazard
        )
    )
    d2_half_added_d_lower_d_upper = (
        0.5 * d_half_added_d_upper
        + (
            (-0.25 * half - 0.5) * average1_half
            - 0.25 * average0_half
            - 0.25 * average2_half * half
        )
        * hazard
        * precision
    ) * precision
    d2_lower_upper = (
        (
            (
                d_half_added_d_lower
                * d_half_added_d_upper
                * average1_half_added
                * inverse_average0_half_added
                - d2_half_added_d_lower_d_upper
            )
            * average1_half_added
            - d_half_added_d_lower * d_half_added_d_upper * average2_half_added
        )
        * inverse_average0_half_added
        + precision
        * precision
        * (
            (0.25 * average2_half - 0.25 * average1_half * average1_half * inverse_average0_half)
            * inverse_average0_half
            + (
                0.25 * average0_half
                + (0.25 * average1_half - 0.25 * average3_half) * half
                - 0.75 * average2_half
            )
            * hazard
        )
        - inverse_span * inverse_span
    )
    d2_half_added_d_lower_d_loc = (
        precision
        * precision
        * ((0.5 * average0_half + 0.5 * average1_half * half) * hazard - 0.5 * half_added)
    )
    d2_lower_loc = (
        ((0.5 * average2_half - 0.5 * average1_half) * half + average1_half - 0.5 * average0_half)
        * hazard
        * precision
        + (
            average2_half_added
            - average1_half_added * average1_half_added * inverse_average0_half_added
        )
        * d_half_added_d_lower
        * half_added
        * inverse_average0_half_added
    ) * precision - d2_half_added_d_lower_d_loc * average1_half_added * inverse_average0_half_added
    d2_half_added_d_lower_d_log_spread = (
        0.5 * d_half_added_d_log_spread
        + (
            (
                (0.5 * middle + 0.5) * average0_half
                + ((0.5 * middle + 1.5) * average1_half + 0.5 * average2_half * half) * half
            )
            * hazard
            - 0.5 * half_added
        )
        * power
    ) * precision
    d2_lower_log_spread = (
        (
            d_half_added_d_log_spread
            * d_half_added_d_lower
            * average1_half_added
            * inverse_average0_half_added
            - d2_half_added_d_lower_d_log_spread
        )
        * average1_half_added
        - d_half_added_d_log_spread * d_half_added_d_lower * average2_half_added
    ) * inverse_average0_half_added + (
        (
            (0.5 * average1_half * half * inverse_average0_half - 0.5) * average1_half
            - 0.5 * average2_half * half
        )
        * inverse_average0_half
        + (
            (middle + 1.0) * average1_half
            + (-0.5 * middle - 0.5) * average0_half
            + (
                (-0.5 * middle - 1.5) * average1_half
                + (0.5 * middle + 2.0 - 0.5 * half) * average2_half
                + 0.5 * average3_half * half
            )
            * half
        )
        * hazard
        + 0.5
    ) * power * precision
    d2_half_added_d_upper_d_upper = (
        0.5 * d_half_added_d_upper
        + (0.25 * average0_half + (0.25 * half + 0.5) * average1_half + 0.25 * average2_half * half)
        * hazard
        * precision
    ) * precision
    d2_upper_upper = (
        inverse_span * inverse_span
        + (
            d_half_added_d_upper
            * d_half_added_d_upper
            * (
                average1_half_added * average1_half_added * inverse_average0_half_added
                - average2_half_added
            )
            - d2_half_added_d_upper_d_upper * average1_half_added
        )
        * inverse_average0_half_added
        + precision
        * precision
        * (
            (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
            * inverse_average0_half
            + (
                0.25 * average0_half
                + 0.75 * average2_half
                + (0.5 * average2_half + 0.25 * average1_half + 0.25 * average3_half) * half
                + average1_half
            )
            * hazard
        )
    )
    d2_half_added_d_upper_d_loc = (
        precision
        * precision
        * ((-0.5 * average0_half - 0.5 * average1_half * half) * hazard - 0.5 * half_added)
    )
    d2_upper_loc = (
        ((-0.5 * half - 1.0) * average1_half - 0.5 * average0_half - 0.5 * average2_half * half)
        * hazard
        * precision
        + (
            average2_half_added
            - average1_half_added * average1_half_added * inverse_average0_half_added
        )
        * d_half_added_d_upper
        * half_added
        * inverse_average0_half_added
    ) * precision - d2_half_added_d_upper_d_loc * average1_half_added * inverse_average0_half_added
    d2_half_added_d_upper_d_log_spread = (
        0.5 * d_half_added_d_log_spread
        + (
            (
                (-0.5 * middle - 0.5) * average0_half
                + ((-0.5 * middle - 1.5) * average1_half - 0.5 * average2_half * half) * half
            )
            * hazard
            - 0.5 * half_added
        )
        * power
    ) * precision
    d2_upper_log_spread = (
        (
            d_half_added_d_log_spread
            * d_half_added_d_upper
            * average1_half_added
            * inverse_average0_half_added
            - d2_half_added_d_upper_d_log_spread
        )
        * average1_half_added
        - d_half_added_d_log_spread * d_half_added_d_upper * average2_half_added
    ) * inverse_average0_half_added + (
        (
            (0.5 - 0.5 * average1_half * half * inverse_average0_half) * average1_half
            + 0.5 * average2_half * half
        )
        * inverse_average0_half
        + (
            (-middle - 1.0) * average1_half
            + (-0.5 * middle - 0.5) * average0_half
            + (
                (-0.5 * middle - 1.5) * average1_half
                + (-0.5 * half - 0.5 * middle - 2.0) * average2_half
                - 0.5 * average3_half * half
            )
            * half
        )
        * hazard
        + 0.5
    ) * power * precision
    d2_loc_loc = (
        precision
        * precision
        * (
            (average1_half * half + average0_half) * hazard
            + (
                (average1_half_added * half_added * inverse_average0_half_added - 1.0)
                * average1_half_added
                - average2_half_added * half_added
            )
            * half_added
            * inverse_average0_half_added
        )
    )
    d2_loc_log_spread = (
        (
            (
                (middle + 1.0) * average0_half
                + ((middle + 3.0) * average1_half + average2_half * half) * half
            )
            * hazard
            - average1_half_added * half_added * inverse_average0_half_added
            - 1.0
        )
        * power
        + (
            (
                average2_half_added
                - average1_half_added * average1_half_added * inverse_average0_half_added
            )
            * half_added
            + average1_half_added
        )
        * d_half_added_d_log_spread
        * inverse_average0_half_added
    ) * precision
    d2_half_added_d_log_spread_d_log_spread = (
        (-middle - 1.0) * d_half_added_d_log_spread
        + (
            half_added * middle
            + half * half * ((middle + 2.0) * average1_half + average2_half * half) * hazard
        )
        * power
    ) * power
    d2_log_spread_log_spread = (
        power
        * power
        * (
            ((middle + 1.0) * average0_half * hazard - 1.0) * middle
            + (
                (
                    (average1_half * half * inverse_average0_half - 1.0) * average1_half
                    - average2_half * half
                )
                * inverse_average0_half
                + (
                    ((middle + 5.0) * middle + 2.0) * average1_half
                    + ((2.0 * middle + 4.0) * average2_half + average3_half * half) * half
                )
                * hazard
            )
            * half
        )
        + (
            d_half_added_d_log_spread
            * d_half_added_d_log_spread
            * (
                average1_half_added * average1_half_added * inverse_average0_half_added
                - average2_half_added
            )
            - d2_half_added_d_log_spread_d_log_spread * average1_half_added
        )
        * inverse_average0_half_added
    )
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_narrow(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    span = upper - lower
    log_span = log(span)
    b_offset = upper - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = b_offset * precision
    width = precision * span
    half = 0.5 * width
    middle = b - half
    average0_half, average1_half, average2_half, _ = exp_moments(half)
    log_added = log_span + middle + log(average0_half) - log_scale
    event_nll_value, d_event_nll_d_z, d2_event_nll_d_z_d_z = event_nll_hessian(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    inverse_average0_half = 1.0 / average0_half
    inverse_span = 1.0 / span
    d_log_added_d_lower = (
        0.5 - 0.5 * average1_half * inverse_average0_half
    ) * precision - inverse_span
    d_lower = d_log_added_d_lower * d_event_nll_d_z + hazard * precision
    d_log_added_d_upper = (
        inverse_span + (0.5 * average1_half * inverse_average0_half + 0.5) * precision
    )
    d_upper = d_log_added_d_upper * d_event_nll_d_z
    d_loc = (-d_event_nll_d_z - hazard) * precision
    d_log_added_d_log_spread = (
        -middle - average1_half * half * inverse_average0_half - 1.0
    ) * power
    d_log_spread = d_log_added_d_log_spread * d_event_nll_d_z - power * hazard * start
    d2_log_added_d_lower_d_lower = (
        precision
        * precision
        * (0.25 * average2_half - 0.25 * average1_half * average1_half * inverse_average0_half)
        * inverse_average0_half
        - inverse_span * inverse_span
    )
    d2_lower_lower = (
        d_log_added_d_lower * d_log_added_d_lower * d2_event_nll_d_z_d_z
        + precision * precision * hazard
        + d2_log_added_d_lower_d_lower * d_event_nll_d_z
    )
    d2_log_added_d_lower_d_upper = (
        inverse_span * inverse_span
        + precision
        * precision
        * (0.25 * average1_half * average1_half * inverse_average0_half - 0.25 * average2_half)
        * inverse_average0_half
    )
    d2_lower_upper = (
        d2_log_added_d_lower_d_upper * d_event_nll_d_z
        + d_log_added_d_lower * d_log_added_d_upper * d2_event_nll_d_z_d_z
    )
    d2_lower_loc = (-d_log_added_d_lower * d2_event_nll_d_z_d_z - hazard * precision) * precision
    d2_log_added_d_lower_d_log_spread = (
        (
            (
                (0.5 - 0.5 * average1_half * half * inverse_average0_half) * average1_half
                + 0.5 * average2_half * half
            )
            * inverse_average0_half
            - 0.5
        )
        * power
        * precision
    )
    d2_lower_log_spread = (
        d2_log_added_d_lower_d_log_spread * d_event_nll_d_z
        + d_log_added_d_log_spread * d_log_added_d_lower * d2_event_nll_d_z_d_z
        + (-start - 1.0) * power * hazard * precision
    )
    d2_log_added_d_upper_d_upper = (
        precision
        * precision
        * (0.25 * average2_half - 0.25 * average1_half * average1_half * inverse_average0_half)
        * inverse_average0_half
        - inverse_span * inverse_span
    )
    d2_upper_upper = (
        d_log_added_d_upper * d_log_added_d_upper * d2_event_nll_d_z_d_z
        + d2_log_added_d_upper_d_upper * d_event_nll_d_z
    )
    d2_upper_loc = -d_log_added_d_upper * d2_event_nll_d_z_d_z * precision
    d2_log_added_d_upper_d_log_spread = (
        (
            (
                (0.5 * average1_half * half * inverse_average0_half - 0.5) * average1_half
                - 0.5 * average2_half * half
            )
            * inverse_average0_half
            - 0.5
        )
        * power
        * precision
    )
    d2_upper_log_spread = (
        d2_log_added_d_upper_d_log_spread * d_event_nll_d_z
        + d_log_added_d_log_spread * d_log_added_d_upper * d2_event_nll_d_z_d_z
    )
    d2_loc_loc = precision * precision * (d2_event_nll_d_z_d_z + hazard)
    d2_loc_log_spread = (
        ((start + 1.0) * hazard + d_event_nll_d_z) * power
        - d_log_added_d_log_spread * d2_event_nll_d_z_d_z
    ) * precision
    d2_log_added_d_log_spread_d_log_spread = (
        power
        * power
        * (
            (
                (average2_half - average1_half * average1_half * inverse_average0_half) * half
                + average1_half
            )
            * half
            * inverse_average0_half
            + middle
        )
    )
    d2_log_spread_log_spread = (
        d_log_added_d_log_spread * d_log_added_d_log_spread * d2_event_nll_d_z_d_z
        + d2_log_added_d_log_spread_d_log_spread * d_event_nll_d_z
        + power * power * (start + 1.0) * hazard * start
    )
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_unbounded(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    value = full_like(lower, 0.0)
    d_lower = full_like(lower, 0.0)
    d_upper = full_like(lower, 0.0)
    d_loc = full_like(lower, 0.0)
    d_log_spread = full_like(lower, 0.0)
    d2_lower_lower = full_like(lower, 0.0)
    d2_lower_upper = full_like(lower, 0.0)
    d2_lower_loc = full_like(lower, 0.0)
    d2_lower_log_spread = full_like(lower, 0.0)
    d2_upper_upper = full_like(lower, 0.0)
    d2_upper_loc = full_like(lower, 0.0)
    d2_upper_log_spread = full_like(lower, 0.0)
    d2_loc_loc = full_like(lower, 0.0)
    d2_loc_log_spread = full_like(lower, 0.0)
    d2_log_spread_log_spread = full_like(lower, 0.0)
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_open_above(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    a_offset = lower - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    a = a_offset * precision
    hazard = exp(a)
    d_lower = hazard * precision
    d_upper = full_like(lower, 0.0)
    d_loc = -hazard * precision
    d_log_spread = -power * a * hazard
    d2_lower_lower = precision * precision * hazard
    d2_lower_upper = full_like(lower, 0.0)
    d2_lower_loc = -precision * precision * hazard
    d2_lower_log_spread = (-a - 1.0) * power * hazard * precision
    d2_upper_upper = full_like(lower, 0.0)
    d2_upper_loc = full_like(lower, 0.0)
    d2_upper_log_spread = full_like(lower, 0.0)
    d2_loc_loc = precision * precision * hazard
    d2_loc_log_spread = (a + 1.0) * power * hazard * precision
    d2_log_spread_log_spread = power * power * (a + 1.0) * a * hazard
    return (
        hazard,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_open_below(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    b_offset = upper - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = b_offset * precision
    event_nll_value, d_event_nll_d_z, d2_event_nll_d_z_d_z = event_nll_hessian(b)
    d_lower = full_like(lower, 0.0)
    d_upper = d_event_nll_d_z * precision
    d_loc = -d_event_nll_d_z * precision
    d_log_spread = -power * b * d_event_nll_d_z
    d2_lower_lower = full_like(lower, 0.0)
    d2_lower_upper = full_like(lower, 0.0)
    d2_lower_loc = full_like(lower, 0.0)
    d2_lower_log_spread = full_like(lower, 0.0)
    d2_upper_upper = precision * precision * d2_event_nll_d_z_d_z
    d2_upper_loc = -precision * precision * d2_event_nll_d_z_d_z
    d2_upper_log_spread = (-d_event_nll_d_z - b * d2_event_nll_d_z_d_z) * power * precision
    d2_loc_loc = precision * precision * d2_event_nll_d_z_d_z
    d2_loc_log_spread = (b * d2_event_nll_d_z_d_z + d_event_nll_d_z) * power * precision
    d2_log_spread_log_spread = power * power * (b * d2_event_nll_d_z_d_z + d_event_nll_d_z) * b
    return (
        event_nll_value,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _interval_nll_log_spread_hessian_wide(
    lower: Array, upper: Array, loc: Array, log_spread: Array, power: Array
) -> tuple[Array, ...]:
    b_offset = upper - loc
    log_scale = log_spread * power
    precision = exp(-log_scale)
    b = b_offset * precision
    span = upper - lower
    width = precision * span
    decay = exp(-width)
    log_added = b + log1p(-decay)
    event_nll_value, d_event_nll_d_z, d2_event_nll_d_z_d_z = event_nll_hessian(log_added)
    start = b - width
    hazard = exp(start)
    value = event_nll_value + hazard
    one_minus_decay = 1.0 - decay
    inverse_one_minus_decay = 1.0 / one_minus_decay
    d_lower = (hazard - d_event_nll_d_z * decay * inverse_one_minus_decay) * precision
    d_log_added_d_upper = (decay * inverse_one_minus_decay + 1.0) * precision
    d_upper = d_log_added_d_upper * d_event_nll_d_z
    d_loc = (-d_event_nll_d_z - hazard) * precision
    d_log_added_d_log_spread = (-b - decay * width * inverse_one_minus_decay) * power
    d_log_spread = d_log_added_d_log_spread * d_event_nll_d_z - power * hazard * start
    d2_lower_lower = (
        precision
        * precision
        * (
            (
                (-decay * inverse_one_minus_decay - 1.0) * d_event_nll_d_z
                + d2_event_nll_d_z_d_z * decay * inverse_one_minus_decay
            )
            * decay
            * inverse_one_minus_decay
            + hazard
        )
    )
    d2_lower_upper = (
        (
            (decay * inverse_one_minus_decay + 1.0) * d_event_nll_d_z * precision
            - d_log_added_d_upper * d2_event_nll_d_z_d_z
        )
        * decay
        * precision
        * inverse_one_minus_decay
    )
    d2_lower_loc = (
        precision * precision * (d2_event_nll_d_z_d_z * decay * inverse_one_minus_decay - hazard)
    )
    d2_lower_log_spread = (
        (
            (-start - 1.0) * hazard
            + ((-decay * inverse_one_minus_decay - 1.0) * width + 1.0)
            * d_event_nll_d_z
            * decay
            * inverse_one_minus_decay
        )
        * power
        - d_log_added_d_log_spread * d2_event_nll_d_z_d_z * decay * inverse_one_minus_decay
    ) * precision
    d2_log_added_d_upper_d_upper = (
        precision
        * precision
        * (-decay * inverse_one_minus_decay - 1.0)
        * decay
        * inverse_one_minus_decay
    )
    d2_upper_upper = (
        d_log_added_d_upper * d_log_added_d_upper * d2_event_nll_d_z_d_z
        + d2_log_added_d_upper_d_upper * d_event_nll_d_z
    )
    d2_upper_loc = -d_log_added_d_upper * d2_event_nll_d_z_d_z * precision
    d2_log_added_d_upper_d_log_spread = (
        (
            ((decay * inverse_one_minus_decay + 1.0) * width - 1.0)
            * decay
            * inverse_one_minus_decay
            - 1.0
        )
        * power
        * precision
    )
    d2_upper_log_spread = (
        d2_log_added_d_upper_d_log_spread * d_event_nll_d_z
        + d_log_added_d_log_spread * d_log_added_d_upper * d2_event_nll_d_z_d_z
    )
    d2_loc_loc = precision * precision * (d2_event_nll_d_z_d_z + hazard)
    d2_loc_log_spread = (
        ((start + 1.0) * hazard + d_event_nll_d_z) * power
        - d_log_added_d_log_spread * d2_event_nll_d_z_d_z
    ) * precision
    d2_log_added_d_log_spread_d_log_spread = (
        power
        * power
        * (
            ((-decay * inverse_one_minus_decay - 1.0) * width + 1.0)
            * decay
            * width
            * inverse_one_minus_decay
            + b
        )
    )
    d2_log_spread_log_spread = (
        d_log_added_d_log_spread * d_log_added_d_log_spread * d2_event_nll_d_z_d_z
        + d2_log_added_d_log_spread_d_log_spread * d_event_nll_d_z
        + power * power * (start + 1.0) * hazard * start
    )
    return (
        value,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def mixed_nll_variance(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> Array:
    """`interval_nll_variance`, or `nll_variance` for a row whose bounds are both NaN."""
    has_bounds = (lower == lower) | (upper == upper)
    (value,) = by_regime(
        (y, censoring, lower, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_bounds),
        (None, _mixed_nll_variance_code),
    )
    return value


def _mixed_nll_variance_bounds(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """Bounds override the code."""
    interval_nll_variance_value = interval_nll_variance(lower, upper, loc, variance)
    return (interval_nll_variance_value,)


def _mixed_nll_variance_code(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """No interval is given."""
    nll_variance_value = nll_variance(y, censoring, loc, variance)
    return (nll_variance_value,)


def mixed_nll_variance_gradient(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`mixed_nll_variance` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_loc, d_variance.
    """
    has_bounds = (lower == lower) | (upper == upper)
    (value, d_y, d_lower, d_upper, d_loc, d_variance) = by_regime(
        (y, censoring, lower, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_gradient_bounds),
        (None, _mixed_nll_variance_gradient_code),
    )
    return value, d_y, d_lower, d_upper, d_loc, d_variance


def _mixed_nll_variance_gradient_bounds(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    (
        interval_nll_variance_value,
        d_interval_nll_variance_d_lower,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
    ) = interval_nll_variance_gradient(lower, upper, loc, variance)
    d_y = full_like(y, 0.0)
    return (
        interval_nll_variance_value,
        d_y,
        d_interval_nll_variance_d_lower,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
    )


def _mixed_nll_variance_gradient_code(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    nll_variance_value, d_nll_variance_d_y, d_nll_variance_d_loc, d_nll_variance_d_variance = (
        nll_variance_gradient(y, censoring, loc, variance)
    )
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    return (
        nll_variance_value,
        d_nll_variance_d_y,
        d_lower,
        d_upper,
        d_nll_variance_d_loc,
        d_nll_variance_d_variance,
    )


def mixed_nll_variance_hessian(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    """`mixed_nll_variance` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_loc, d_variance, d2_y_y, d2_y_lower, d2_y_upper,
    d2_y_loc, d2_y_variance, d2_lower_lower, d2_lower_upper, d2_lower_loc, d2_lower_variance,
    d2_upper_upper, d2_upper_loc, d2_upper_variance, d2_loc_loc, d2_loc_variance,
    d2_variance_variance.
    """
    has_bounds = (lower == lower) | (upper == upper)
    (
        value,
        d_y,
        d_lower,
        d_upper,
        d_loc,
        d_variance,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_variance,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_variance,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    ) = by_regime(
        (y, censoring, lower, upper, loc, variance),
        (has_bounds, _mixed_nll_variance_hessian_bounds),
        (None, _mixed_nll_variance_hessian_code),
    )
    return (
        value,
        d_y,
        d_lower,
        d_upper,
        d_loc,
        d_variance,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_variance,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_variance,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_loc_loc,
        d2_loc_variance,
        d2_variance_variance,
    )


def _mixed_nll_variance_hessian_bounds(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    (
        interval_nll_variance_value,
        d_interval_nll_variance_d_lower,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
        d2_interval_nll_variance_d_lower_d_lower,
        d2_interval_nll_variance_d_lower_d_upper,
        d2_interval_nll_variance_d_lower_d_loc,
        d2_interval_nll_variance_d_lower_d_variance,
        d2_interval_nll_variance_d_upper_d_upper,
        d2_interval_nll_variance_d_upper_d_loc,
        d2_interval_nll_variance_d_upper_d_variance,
        d2_interval_nll_variance_d_loc_d_loc,
        d2_interval_nll_variance_d_loc_d_variance,
        d2_interval_nll_variance_d_variance_d_variance,
    ) = interval_nll_variance_hessian(lower, upper, loc, variance)
    d_y = full_like(y, 0.0)
    d2_y_y = full_like(y, 0.0)
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_y_loc = full_like(y, 0.0)
    d2_y_variance = full_like(y, 0.0)
    return (
        interval_nll_variance_value,
        d_y,
        d_interval_nll_variance_d_lower,
        d_interval_nll_variance_d_upper,
        d_interval_nll_variance_d_loc,
        d_interval_nll_variance_d_variance,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_variance,
        d2_interval_nll_variance_d_lower_d_lower,
        d2_interval_nll_variance_d_lower_d_upper,
        d2_interval_nll_variance_d_lower_d_loc,
        d2_interval_nll_variance_d_lower_d_variance,
        d2_interval_nll_variance_d_upper_d_upper,
        d2_interval_nll_variance_d_upper_d_loc,
        d2_interval_nll_variance_d_upper_d_variance,
        d2_interval_nll_variance_d_loc_d_loc,
        d2_interval_nll_variance_d_loc_d_variance,
        d2_interval_nll_variance_d_variance_d_variance,
    )


def _mixed_nll_variance_hessian_code(
    y: Array, censoring: Array, lower: Array, upper: Array, loc: Array, variance: Array
) -> tuple[Array, ...]:
    (
        nll_variance_value,
        d_nll_variance_d_y,
        d_nll_variance_d_loc,
        d_nll_variance_d_variance,
        d2_nll_variance_d_y_d_y,
        d2_nll_variance_d_y_d_loc,
        d2_nll_variance_d_y_d_variance,
        d2_nll_variance_d_loc_d_loc,
        d2_nll_variance_d_loc_d_variance,
        d2_nll_variance_d_variance_d_variance,
    ) = nll_variance_hessian(y, censoring, loc, variance)
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_lower_lower = full_like(y, 0.0)
    d2_lower_upper = full_like(y, 0.0)
    d2_lower_loc = full_like(y, 0.0)
    d2_lower_variance = full_like(y, 0.0)
    d2_upper_upper = full_like(y, 0.0)
    d2_upper_loc = full_like(y, 0.0)
    d2_upper_variance = full_like(y, 0.0)
    return (
        nll_variance_value,
        d_nll_variance_d_y,
        d_lower,
        d_upper,
        d_nll_variance_d_loc,
        d_nll_variance_d_variance,
        d2_nll_variance_d_y_d_y,
        d2_y_lower,
        d2_y_upper,
        d2_nll_variance_d_y_d_loc,
        d2_nll_variance_d_y_d_variance,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_variance,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_variance,
        d2_nll_variance_d_loc_d_loc,
        d2_nll_variance_d_loc_d_variance,
        d2_nll_variance_d_variance_d_variance,
    )


def mixed_nll_log_spread(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> Array:
    """`interval_nll_log_spread`, or `nll_log_spread` for a row whose bounds are both NaN."""
    has_bounds = (lower == lower) | (upper == upper)
    (value,) = by_regime(
        (y, censoring, lower, upper, loc, log_spread, power),
        (has_bounds, _mixed_nll_log_spread_bounds),
        (None, _mixed_nll_log_spread_code),
    )
    return value


def _mixed_nll_log_spread_bounds(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """Bounds override the code."""
    interval_nll_log_spread_value = interval_nll_log_spread(lower, upper, loc, log_spread, power)
    return (interval_nll_log_spread_value,)


def _mixed_nll_log_spread_code(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """No interval is given."""
    nll_log_spread_value = nll_log_spread(y, censoring, loc, log_spread, power)
    return (nll_log_spread_value,)


def mixed_nll_log_spread_gradient(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """`mixed_nll_log_spread` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_loc, d_log_spread.
    """
    has_bounds = (lower == lower) | (upper == upper)
    (value, d_y, d_lower, d_upper, d_loc, d_log_spread) = by_regime(
        (y, censoring, lower, upper, loc, log_spread, power),
        (has_bounds, _mixed_nll_log_spread_gradient_bounds),
        (None, _mixed_nll_log_spread_gradient_code),
    )
    return value, d_y, d_lower, d_upper, d_loc, d_log_spread


def _mixed_nll_log_spread_gradient_bounds(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    (
        interval_nll_log_spread_value,
        d_interval_nll_log_spread_d_lower,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
    ) = interval_nll_log_spread_gradient(lower, upper, loc, log_spread, power)
    d_y = full_like(y, 0.0)
    return (
        interval_nll_log_spread_value,
        d_y,
        d_interval_nll_log_spread_d_lower,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
    )


def _mixed_nll_log_spread_gradient_code(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    (
        nll_log_spread_value,
        d_nll_log_spread_d_y,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
    ) = nll_log_spread_gradient(y, censoring, loc, log_spread, power)
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    return (
        nll_log_spread_value,
        d_nll_log_spread_d_y,
        d_lower,
        d_upper,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
    )


def mixed_nll_log_spread_hessian(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    """`mixed_nll_log_spread` and its derivatives.

    Returns value, d_y, d_lower, d_upper, d_loc, d_log_spread, d2_y_y, d2_y_lower, d2_y_upper,
    d2_y_loc, d2_y_log_spread, d2_lower_lower, d2_lower_upper, d2_lower_loc,
    d2_lower_log_spread, d2_upper_upper, d2_upper_loc, d2_upper_log_spread, d2_loc_loc,
    d2_loc_log_spread, d2_log_spread_log_spread.
    """
    has_bounds = (lower == lower) | (upper == upper)
    (
        value,
        d_y,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    ) = by_regime(
        (y, censoring, lower, upper, loc, log_spread, power),
        (has_bounds, _mixed_nll_log_spread_hessian_bounds),
        (None, _mixed_nll_log_spread_hessian_code),
    )
    return (
        value,
        d_y,
        d_lower,
        d_upper,
        d_loc,
        d_log_spread,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_loc_loc,
        d2_loc_log_spread,
        d2_log_spread_log_spread,
    )


def _mixed_nll_log_spread_hessian_bounds(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    (
        interval_nll_log_spread_value,
        d_interval_nll_log_spread_d_lower,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
        d2_interval_nll_log_spread_d_lower_d_lower,
        d2_interval_nll_log_spread_d_lower_d_upper,
        d2_interval_nll_log_spread_d_lower_d_loc,
        d2_interval_nll_log_spread_d_lower_d_log_spread,
        d2_interval_nll_log_spread_d_upper_d_upper,
        d2_interval_nll_log_spread_d_upper_d_loc,
        d2_interval_nll_log_spread_d_upper_d_log_spread,
        d2_interval_nll_log_spread_d_loc_d_loc,
        d2_interval_nll_log_spread_d_loc_d_log_spread,
        d2_interval_nll_log_spread_d_log_spread_d_log_spread,
    ) = interval_nll_log_spread_hessian(lower, upper, loc, log_spread, power)
    d_y = full_like(y, 0.0)
    d2_y_y = full_like(y, 0.0)
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_y_loc = full_like(y, 0.0)
    d2_y_log_spread = full_like(y, 0.0)
    return (
        interval_nll_log_spread_value,
        d_y,
        d_interval_nll_log_spread_d_lower,
        d_interval_nll_log_spread_d_upper,
        d_interval_nll_log_spread_d_loc,
        d_interval_nll_log_spread_d_log_spread,
        d2_y_y,
        d2_y_lower,
        d2_y_upper,
        d2_y_loc,
        d2_y_log_spread,
        d2_interval_nll_log_spread_d_lower_d_lower,
        d2_interval_nll_log_spread_d_lower_d_upper,
        d2_interval_nll_log_spread_d_lower_d_loc,
        d2_interval_nll_log_spread_d_lower_d_log_spread,
        d2_interval_nll_log_spread_d_upper_d_upper,
        d2_interval_nll_log_spread_d_upper_d_loc,
        d2_interval_nll_log_spread_d_upper_d_log_spread,
        d2_interval_nll_log_spread_d_loc_d_loc,
        d2_interval_nll_log_spread_d_loc_d_log_spread,
        d2_interval_nll_log_spread_d_log_spread_d_log_spread,
    )


def _mixed_nll_log_spread_hessian_code(
    y: Array,
    censoring: Array,
    lower: Array,
    upper: Array,
    loc: Array,
    log_spread: Array,
    power: Array,
) -> tuple[Array, ...]:
    (
        nll_log_spread_value,
        d_nll_log_spread_d_y,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
        d2_nll_log_spread_d_y_d_y,
        d2_nll_log_spread_d_y_d_loc,
        d2_nll_log_spread_d_y_d_log_spread,
        d2_nll_log_spread_d_loc_d_loc,
        d2_nll_log_spread_d_loc_d_log_spread,
        d2_nll_log_spread_d_log_spread_d_log_spread,
    ) = nll_log_spread_hessian(y, censoring, loc, log_spread, power)
    d_lower = full_like(y, 0.0)
    d_upper = full_like(y, 0.0)
    d2_y_lower = full_like(y, 0.0)
    d2_y_upper = full_like(y, 0.0)
    d2_lower_lower = full_like(y, 0.0)
    d2_lower_upper = full_like(y, 0.0)
    d2_lower_loc = full_like(y, 0.0)
    d2_lower_log_spread = full_like(y, 0.0)
    d2_upper_upper = full_like(y, 0.0)
    d2_upper_loc = full_like(y, 0.0)
    d2_upper_log_spread = full_like(y, 0.0)
    return (
        nll_log_spread_value,
        d_nll_log_spread_d_y,
        d_lower,
        d_upper,
        d_nll_log_spread_d_loc,
        d_nll_log_spread_d_log_spread,
        d2_nll_log_spread_d_y_d_y,
        d2_y_lower,
        d2_y_upper,
        d2_nll_log_spread_d_y_d_loc,
        d2_nll_log_spread_d_y_d_log_spread,
        d2_lower_lower,
        d2_lower_upper,
        d2_lower_loc,
        d2_lower_log_spread,
        d2_upper_upper,
        d2_upper_loc,
        d2_upper_log_spread,
        d2_nll_log_spread_d_loc_d_loc,
        d2_nll_log_spread_d_loc_d_log_spread,
        d2_nll_log_spread_d_log_spread_d_log_spread,
    )
