"""The guarantees hold exactly over every split of small samples, and in simulation."""

import math
import pickle
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from numpy import inf, nan
from numpy.testing import assert_allclose, assert_array_equal

import censym
from benchmarks import conformal as simulation
from censym.conformal import calibrate_interval, calibrate_survival

ONE_TO_NINE = np.arange(1.0, 10)


def rank(n, alpha):
    return math.ceil((n + 1) * (1 - Fraction(alpha)))


def covered_when_left_out(low, high, latent, floor, ceiling, alpha):
    """Given the sample, each of some exchangeable rows is equally likely to be the new one."""
    target, count = latent.clip(floor, ceiling), 0
    for new in range(len(latent)):
        old = np.arange(len(latent)) != new
        lower, upper = calibrate_interval(
            *(x[old] for x in (low, high, target)),
            alpha=alpha,
            lower_limit=floor[old],
            upper_limit=ceiling[old],
        ).predict(low[new], high[new], lower_limit=floor[new], upper_limit=ceiling[new])
        assert lower <= upper
        count += lower <= latent[new] <= upper
    return count


@pytest.mark.parametrize("alpha", ["0.1", "0.25", "0.3"])
@pytest.mark.parametrize("n", [1, 3, 9, 10, 19])
def test_without_ties_coverage_is_the_rank_over_n_plus_one(n, alpha):
    rng = np.random.default_rng(n)
    floor, ceiling = np.full(n + 1, -0.5), np.full(n + 1, 1.0)
    for _ in range(5):
        low, latent = rng.uniform(0.1, 0.2, n + 1), 2 * rng.standard_normal(n + 1)
        covered = covered_when_left_out(low, low + 0.01, latent, floor, ceiling, float(alpha))
        assert covered == rank(n, alpha)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_ties_crossings_infinities_and_row_limits_never_lower_coverage(dtype):
    rng = np.random.default_rng(0)
    grid = np.array([-inf, -2.3, -0.7, -0.1, 0.1, 0.3, 0.7, 1.9, inf], dtype)
    spare = []
    for alpha in ["0.2", "0.5", "0.8"] * 50:
        low, high = rng.choice(rng.choice(grid, 3), (2, 5))
        floor, ceiling = rng.choice(grid[:5], 5), rng.choice(grid[5:], 5)
        latent = rng.choice(grid[1:-1], 5)
        covered = covered_when_left_out(low, high, latent, floor, ceiling, float(alpha))
        spare.append(covered - rank(4, alpha))
    assert min(spare) == 0


def test_default_survival_bound_is_exact_for_recorded_times_whatever_censored_them():
    rng = np.random.default_rng(0)
    y_pred, time = rng.uniform(0, 1, 20), rng.exponential(size=20)
    codes = (time > 0.5).astype(int)
    covered = 0
    for new in range(20):
        calibration = calibrate_survival(*(np.delete(x, new) for x in (y_pred, time, codes)))
        covered += calibration.predict(y_pred[new]) <= time[new]
    assert covered == 18


def test_weighted_bound_is_exact_to_within_one_weight_and_needs_the_weights():
    """Of the followed rows and a new one, each is the new one in proportion to its weight."""
    time = np.random.default_rng(0).uniform(0, 6, 30)
    weights = 1 + 4 / (1 + time)
    chances, coverage = weights / weights.sum(), np.zeros(2)
    options = {"alpha": 0.3, "censoring_time": 9, "cutoff": 5}
    for new, chance in enumerate(chances):
        old = np.arange(30) != new
        weighted = calibrate_survival(4, time[old], **options, weights=weights[old])
        unweighted = calibrate_survival(4, time[old], **options, weights=1)
        bounds = weighted.predict(4, weights=weights[new]), unweighted.predict(4)
        coverage += chance * (np.array(bounds) <= time[new])
    assert coverage[1] < 0.7 <= coverage[0] < 0.7 + chances.max()


def test_weighted_margin_is_the_quantile_of_the_definition():
    rng = np.random.default_rng(0)
    time, weights, ends = rng.uniform(0, 9, 40), rng.uniform(1, 5, 40), rng.choice([9.5, 20], 40)
    calibration = calibrate_survival(9, time, censoring_time=ends, cutoff=10, weights=weights)
    time, weights = time[ends > 10], weights[ends > 10]
    own = [*np.linspace(0.1, 9, 30), inf]
    expected = [
        max((t for t in time if weights[time >= t].sum() >= 0.9 * (weights.sum() + w)), default=0)
        for w in own
    ]
    assert len(set(expected)) > 2
    assert_allclose(calibration.predict(9, weights=own), expected)


SPLITS = simulation.Splits(repeats=300, calibration_rows=99, test_rows=200)


def excess_coverage(samples):
    """In standard errors."""
    return (samples.mean() - 0.9) / simulation.standard_error(samples)


@pytest.mark.parametrize("share", simulation.SHARES)
@pytest.mark.parametrize(
    ("model", "by_row"), [("true", False), ("constant", False), ("wrong", True)]
)
def test_simulated_intervals_cover_and_plain_cqr_does_not(model, by_row, share):
    figures = simulation.interval_figures(SPLITS, model, share, by_row)
    assert figures["censored"].mean() == pytest.approx(share, abs=0.01)
    assert excess_coverage(figures["censym"]) > -3
    assert figures["censym width"].mean() <= 1.001 * figures["clipped width"].mean()
    assert (excess_coverage(figures["clipped"]) < -3) == (share > 0)


@pytest.mark.parametrize("share", simulation.SHARES)
def test_simulated_survival_bounds_cover_and_the_model_does_not(share):
    figures = simulation.survival_figures(SPLITS, "wrong", share)
    assert excess_coverage(figures["model"]) < -3
    assert excess_coverage(figures["default"]) > -3
    assert excess_coverage(figures["unweighted"]) > -3
    assert figures["unweighted bound"].mean() >= (1 + share) * figures["default bound"].mean()


def test_censoring_that_depends_on_covariates_needs_weights():
    splits = SPLITS._replace(calibration_rows=499)
    figures = simulation.survival_figures(splits, "wrong", 0.7, dependent=True)
    assert excess_coverage(figures["unweighted"]) < -3
    assert excess_coverage(figures["weighted"]) > -3
    assert excess_coverage(figures["default"]) > -3


def test_heavy_censoring_does_not_shrink_the_intervals_of_measurable_rows():
    rng = np.random.default_rng(0)
    mean = np.where(rng.random(20_000) < 0.05, 10.0, -1.5)
    latent = mean + rng.standard_normal(len(mean)) * np.where(mean > 0, 1, 0.5)
    calibration = calibrate_interval(mean - 3, mean + 3, latent.clip(0), lower_limit=0)
    lower, upper = calibration.predict([7, -4.5], [13, 1.5])
    assert_allclose([lower, upper], [[10 - 1.645, -inf], [10 + 1.645, 0]], atol=0.15)
    upper_only = calibrate_interval(-inf, mean + 1.4, latent.clip(0), lower_limit=0)
    assert upper_only.predict(-inf, 11.4).upper == pytest.approx(10 + 1.282, abs=0.1)


def test_many_survivors_do_not_lift_a_short_prediction_to_the_cutoff():
    y_pred, time = [1] + [8] * 19, [1.5] + [5] * 19
    calibration = calibrate_survival(y_pred, time, censoring_time=5, cutoff=5, weights=1)
    assert_array_equal(calibration.predict([1, 8]), [1, 5])


@pytest.mark.parametrize("alpha", ["0.1", "0.05", "0.01", "0.29", "0.7", "0.58", "1/3", "1/49"])
def test_the_rank_is_that_of_exact_arithmetic(alpha):
    level = Fraction(alpha)
    for n in [*range(30), 48, 49, 97, 98, 99, 100, 199, 999]:
        scores, k = np.arange(n, 0.0, -1), rank(n, alpha)
        for given in (level, float(level), 1 - float(1 - level)):
            assert calibrate_interval(0, 0, scores, alpha=given).margin == (k if k <= n else inf)
        equal = {"censoring_time": inf, "cutoff": inf, "weights": np.full(n, 0.7)}
        calibration = calibrate_survival(scores, 0 * scores, alpha=float(level), **equal)
        assert calibration.predict(2000, weights=0.7) == pytest.approx(2000 - k if k <= n else 0)


@pytest.mark.parametrize("n", [0, 1, 8])
def test_too_few_rows_give_the_whole_line_or_zero(n):
    y, y_pred = ONE_TO_NINE[:n], [-inf, 2, inf]
    interval = calibrate_interval(y, y, y, lower_limit=1, upper_limit=5).predict(y_pred, y_pred)
    assert_array_equal(interval, [[-inf] * 3, [inf] * 3])
    assert_array_equal(calibrate_survival(y, y).predict(y_pred), 0)
    few = {"censoring_time": np.where(n >= ONE_TO_NINE, 20, 9.5), "cutoff": 10}
    assert_array_equal(calibrate_survival(5, ONE_TO_NINE, **few, weights=1).predict(y_pred), 0)
    weighted = calibrate_survival(5, ONE_TO_NINE, **few, weights=np.ones(9))
    assert_array_equal(weighted.predict(y_pred, weights=1), 0)


@pytest.mark.parametrize(
    ("prediction", "expected"),
    [
        ((4, 5), (3, 6)),
        ((5, 4), (3, 6)),
        ((1, 5), (-inf, 6)),
        ((4, 9), (3, inf)),
        ((-9, -8), (-inf, 0)),
        ((20, 30), (10, inf)),
        ((-inf, inf), (-inf, inf)),
        ((inf, inf), (10, inf)),
        ((nan, 5), (nan, nan)),
        ((4, nan), (nan, nan)),
    ],
)
def test_a_side_opens_at_its_limit_and_stops_at_the_other(prediction, expected):
    calibration = calibrate_interval(2, 8, ONE_TO_NINE, lower_limit=0, upper_limit=10)
    assert calibration.margin == 1
    assert_allclose(calibration.predict(*prediction), expected)


def test_an_interval_that_would_be_empty_is_its_middle():
    calibration = calibrate_interval(-1, 11, ONE_TO_NINE)
    assert calibration.margin == -2
    assert_allclose(calibration.predict([0, 0], [10, 1]), [[2, 0.5], [8, 0.5]])


def test_new_rows_may_have_tighter_limits_but_gain_nothing_from_wider_ones():
    calibration = calibrate_interval(2, 8, ONE_TO_NINE, lower_limit=0)
    lower, upper = calibration.predict([4, -5, 4], [5, -4, 5], lower_limit=[7, -20, nan])
    assert_array_equal([lower, upper], [[-inf, -inf, nan], [7, 0, nan]])


def test_a_target_beyond_its_limit_counts_as_recorded_there():
    for target in ([-inf, -3, 2, 30], [0, 0, 2, 5]):
        calibration = calibrate_interval(
            1.5, 1.75, target, [-1, 0, 0, 1], alpha=0.2, lower_limit=0, upper_limit=5
        )
        assert calibration.margin == 3.25


@pytest.mark.parametrize("limit", [0.1, 0.7])  # float32 rounds one up and the other down
@pytest.mark.parametrize(
    ("as_target", "as_limit"),
    [
        (np.float32, float),
        (np.float32, np.float64),
        (np.float64, np.float32),
        (np.float16, float),
        (lambda y: np.float32(y).tolist(), float),
        (lambda y: pd.Series(y, dtype="float32"), float),
        (lambda y: torch.tensor(y, dtype=torch.bfloat16), float),
        (lambda y: torch.tensor(y, dtype=torch.float32), lambda limit: np.full(9, limit)),
    ],
)
def test_a_target_rounded_apart_from_its_limit_is_still_censored(as_target, as_limit, limit):
    target = as_target(np.full(9, limit))
    for name, code in (("lower_limit", -1), ("upper_limit", 1)):
        limits = {name: as_limit(limit)}
        calibration = calibrate_interval(target, target, target, np.full(9, code), **limits)
        lower, upper = map(np.asarray, calibration.predict(target, target, **limits))
        assert_array_equal(upper if code == 1 else lower, code * inf)
        assert_allclose(lower if code == 1 else upper, limit, rtol=0.01)


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize(
    ("value", "limit"), [(float(np.float32(0.1)), 0.1), (0.7, np.float32(0.7))]
)
def test_an_end_that_stops_at_a_limit_covers_the_values_rounded_to_it(value, limit, side):
    limits = {"lower_limit" if side == 1 else "upper_limit": side * limit}
    beyond = -2.0 * side, -1.0 * side
    interval = calibrate_interval(*beyond, np.full(9, side * value), **limits).predict(*beyond)
    assert sorted(interval) == sorted([-side * inf, side * value])


def test_float64_data_keeps_its_precision_at_a_large_limit():
    calibration = calibrate_interval(1e9 + 2, 1e9 + 8, 1e9 + ONE_TO_NINE, lower_limit=1e9)
    assert_array_equal(calibration.predict(1e9 + 3, 1e9 + 4), [1e9 + 2, 1e9 + 5])


def test_a_float32_censoring_time_reaches_the_same_cutoff_in_float64():
    options = {"censoring_time": np.float32([0.7] * 9), "cutoff": 0.7, "weights": 1}
    calibration = calibrate_survival(np.ones(9), options["censoring_time"], 1, **options)
    assert calibration.predict(1.0) == 0.7


@pytest.mark.parametrize(
    ("kind", "dtype"),
    [
        (list, np.float64),
        (np.int32, np.float64),
        (np.float32, np.float32),
        (lambda x: np.float64(x)[:, None], np.float64),
        (lambda x: pd.Series(x, index=x[::-1], dtype="Float64"), np.float64),
    ],
)
def test_arrays_of_any_kind(kind, dtype):
    y = kind(ONE_TO_NINE)
    calibration = pickle.loads(pickle.dumps(calibrate_interval(2, 8, y, lower_limit=0)))
    results = *calibration.predict(y, y), calibrate_survival(3, y).predict(y)
    assert all(type(x) is np.ndarray and x.dtype == dtype for x in results)
    assert all(x.shape == np.shape(y) for x in results)
    expected = [[-inf, *range(1, 9)], range(2, 11), [0, *range(8)]]
    assert_allclose([x.ravel() for x in results], expected, atol=1e-6)


def test_tensors_give_tensors_without_gradients(device):
    y = torch.arange(1.0, 10, device=device, requires_grad=True)
    target, codes = censym.from_limits(y, lower=2.5)
    interval = calibrate_interval(y + 1, y + 2, target, codes, lower_limit=2.5).predict(y, y + 4)
    options = {"censoring_time": 20, "cutoff": 6, "weights": torch.ones_like(y)}
    bound = calibrate_survival(y + 1, y, **options).predict(y, weights=1)
    expected = torch.where(y < 4, -inf, y - 1), y + 5, (y - 1).clip(0, 6)
    for result, wanted in zip((*interval, bound), expected, strict=True):
        torch.testing.assert_close(result, wanted)
        assert not result.requires_grad


def test_a_missing_prediction_or_weight_gives_nan():
    options = {"censoring_time": 20, "cutoff": 10, "weights": np.ones(9)}
    weighted = calibrate_survival(3, ONE_TO_NINE, **options)
    assert_allclose(weighted.predict([5, None, 5], weights=[1, 1, nan]), [3, nan, nan])
    assert np.isnan(calibrate_survival(3, [1]).predict(nan))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"alpha": 0}, "alpha must lie strictly between 0 and 1, not 0"),
        ({"alpha": nan}, "alpha must lie"),
        ({"target": [1, nan]}, "target must not be NaN in calibration, but at index 1"),
        ({"upper_pred": [nan, 1]}, "upper_pred must not be NaN"),
        ({"lower_limit": nan}, "lower_limit must not be NaN"),
        ({"target": [1, inf]}, "target must be finite or beyond a limit, but at index 1"),
        ({"lower_pred": [[1], [2]]}, r"target is \[2\], lower_pred is \[2, 1\]"),
        ({"lower_limit": [0]}, "the shapes must be equal"),
        ({"target": np.ones((2, 2))}, r"one column, \[N\] or \[N, 1\], but is \[2, 2\]"),
        ({"target": 1}, "target must be one column"),
        ({"lower_limit": 3, "upper_limit": [4, 3]}, "less than upper_limit, but at index 1"),
        ({"censoring": [True, False]}, "from_events"),
        ({"censoring": torch.tensor([True, False])}, "from_events"),
        ({"censoring": [0, 2]}, "censoring must be 0 .* at index 1"),
        ({"censoring": [0, 1]}, "at its upper_limit where it is censored .* at index 1"),
        ({"censoring": [-1, -1], "lower_limit": 1}, "at its lower_limit .* at index 1"),
    ],
)
def test_bad_interval_calibration(arguments, message):
    with pytest.raises(ValueError, match=message):
        calibrate_interval(**{"lower_pred": 0, "upper_pred": 3, "target": [1, 2], **arguments})


FOLLOW_UP = {"censoring_time": [5, 6], "cutoff": 4, "weights": 1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"time": [1, -1]}, "time must be finite and not negative, but at index 1"),
        ({"time": [inf, 1]}, "time must be finite"),
        ({"censoring": [0, -1]}, r"or 1 \(right-censored\), but at index 1"),
        ({"censoring": [True, False]}, "from_events"),
        ({"cutoff": 4}, "got no censoring_time or weights"),
        (FOLLOW_UP | {"weights": None}, "got no weights; weights=1 states"),
        (FOLLOW_UP | {"weights": [1, 0]}, "weights must be positive and finite, but at index 1"),
        (FOLLOW_UP | {"weights": [inf, 1]}, "weights must be positive and finite"),
        (FOLLOW_UP | {"cutoff": [4, 4]}, "cutoff must be one number"),
        (FOLLOW_UP | {"cutoff": 0}, "cutoff must be positive"),
        (FOLLOW_UP | {"censoring_time": [nan, 6]}, "censoring_time must not be NaN"),
        (FOLLOW_UP | {"censoring_time": [-1, 6]}, "censoring_time must not be negative"),
        (FOLLOW_UP | {"censoring_time": [1, 2]}, "censoring_time repeats time"),
    ],
)
def test_bad_survival_calibration(arguments, message):
    with pytest.raises(ValueError, match=message):
        calibrate_survival(**{"y_pred": 1, "time": [1, 2], **arguments})


def test_bad_predictions():
    by_row = calibrate_interval(0, 3, [1, 2], lower_limit=[0, 0], upper_limit=5)
    with pytest.raises(ValueError, match="lower_limit was calibrated by row"):
        by_row.predict(0, 3)
    with pytest.raises(ValueError, match="lower_limit must be less than upper_limit"):
        by_row.predict(0, 3, lower_limit=5)
    with pytest.raises(ValueError, match="the shapes must be equal"):
        by_row.predict([0, 1], [[3], [4]], lower_limit=0)
    weighted = calibrate_survival(1, [1, 2], **FOLLOW_UP | {"weights": [1, 2]})
    with pytest.raises(ValueError, match="weights must be positive"):
        weighted.predict(1, weights=0)
    for calibration, weights in ((weighted, None), (calibrate_survival(1, [1, 2]), 1)):
        with pytest.raises(ValueError, match="only if, they were calibrated by row"):
            calibration.predict(1, weights=weights)


def test_arrays_need_no_torch():
    program = (
        "import sys; sys.modules['torch'] = None; from censym.conformal import *;"
        "print(calibrate_interval(0, 1, [1]).predict(0, 1).upper,"
        "calibrate_survival(1, [1]).predict(1))"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[1])
    assert output.split() == [b"inf", b"0.0"]


def test_the_benchmark_fills_its_tables():
    splits = simulation.Splits(repeats=2, calibration_rows=19, test_rows=10)
    tables = (
        simulation.interval_rows(splits, by_row=True),
        simulation.survival_rows(splits, dependent=True),
        simulation.time_rows(100, repeats=1),
    )
    assert [len(list(rows)) for rows in tables] == [4, 4, 3]
