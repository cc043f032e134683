"""The default quantile loss estimates the quantile of the latent value."""

import math
from statistics import NormalDist

import numpy as np
import pytest
import torch
from problems import assert_same, derivatives
from scipy import stats

from censym import from_limits, use_backend
from censym.losses import CensoredQuantileLoss
from censym.losses._kaplan_meier import limits_below

NOISE = 0.5


def censored_line(scheme, rows=20_000):
    """Latent values x + noise, and the limits that they are recorded through."""
    generator = torch.Generator().manual_seed(0)
    x, noise, first, second = torch.randn(4, rows, generator=generator)
    limits = {
        "left": {"lower_limit": torch.zeros(rows)},
        "right": {"upper_limit": torch.full((rows,), 0.3)},
        "double": {"lower_limit": torch.full((rows,), -0.8), "upper_limit": torch.ones(rows)},
        "random": {"upper_limit": first + 0.3},
        "random_double": {"lower_limit": -first.abs(), "upper_limit": second.abs()},
    }[scheme]
    y, codes = from_limits(x + NOISE * noise, limits.get("lower_limit"), limits.get("upper_limit"))
    return x, {"target": y, "censoring": codes}, limits


@pytest.fixture(autouse=True)
def one_thread():
    """Threads only slow down steps this small."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


def error_of_fit(loss, x, data, batch_size=256, start=0.0, steps=120):
    """The larger error in the intercept and the slope, after training with Adam.

    Columns are separate batches to the loss, so a step averages several and is less noisy.
    """
    line = torch.tensor([start, 0.0], requires_grad=True)
    optimizer = torch.optim.Adam([line], betas=(0.8, 0.9))
    shape = steps, batch_size, 1024 // batch_size
    batches = torch.randint(len(x), shape, generator=torch.Generator().manual_seed(1))
    for step, rows in enumerate(batches):
        optimizer.param_groups[0]["lr"] = 0.1 * (1 - step / steps) ** 2
        optimizer.zero_grad()
        loss(line[0] + line[1] * x[rows], **{k: v[rows] for k, v in data.items()}).backward()
        optimizer.step()
    truth = torch.tensor([NOISE * NormalDist().inv_cdf(loss.quantile), 1])
    return (line - truth).abs().max().item()


SCHEMES = ["left", "right", "double", "random", "random_double"]


@pytest.mark.parametrize("limits_given", [False, True])
@pytest.mark.parametrize(("quantile", "batch_size"), [(0.5, 32), (0.2, 256), (0.8, 256)])
@pytest.mark.parametrize("scheme", SCHEMES)
def test_recovers_a_line(scheme, quantile, batch_size, limits_given):
    x, data, limits = censored_line(scheme)
    data |= limits if limits_given else {}
    assert error_of_fit(CensoredQuantileLoss(quantile), x, data, batch_size) < 0.08


@pytest.mark.parametrize("limits_given", [False, True])
@pytest.mark.parametrize(
    ("scheme", "start"), [("left", -3), ("right", 3), ("double", -3), ("double", 3), ("random", 5)]
)
def test_recovers_a_line_from_beyond_the_limit(scheme, start, limits_given):
    x, data, limits = censored_line(scheme)
    data |= limits if limits_given else {}
    assert error_of_fit(CensoredQuantileLoss(), x, data, start=float(start), steps=350) < 0.08


def test_the_one_sided_estimator_is_biased():
    x, data, _ = censored_line("left")
    assert error_of_fit(CensoredQuantileLoss(estimator="one_sided"), x, data) > 0.08


def test_beyond_a_limit_only_the_leak_is_left():
    y, codes = from_limits(torch.linspace(-1, 1, 9, dtype=torch.float64), upper=0.5)
    for leak in (0, 1e-3, 1):
        loss, p = CensoredQuantileLoss(0.3, leak=leak), y.new_tensor(2.0).requires_grad_()
        for limit in (None, 0.5):
            (slope,) = torch.autograd.grad(loss(p, y, codes, upper_limit=limit), p)
            assert_same(slope.item(), 0.7 * leak)


def test_a_target_beyond_its_limit_counts_as_recorded_at_the_limit():
    p, y = torch.linspace(2, -2, 9), torch.linspace(-2, 2, 9) ** 3
    loss, limits = CensoredQuantileLoss(0.3, "none"), {"lower_limit": -1, "upper_limit": 0.5}
    assert_same(loss(p, y, **limits), loss(p, *from_limits(y, -1, 0.5), **limits))


@pytest.mark.parametrize(("name", "side"), [("lower_limit", -1), ("upper_limit", 1)])
def test_a_row_censored_inside_its_limit_shows_its_own_limit(device, without_sync, name, side):
    p, y, codes, own = side * torch.tensor(
        [[1.5, 1.5, 0.5, 3, 3], [1, 1, 1, 2, 1], [1, 0, 1, 1, 1], [1, 2, 1, 2, 1]], device=device
    )
    loss = CensoredQuantileLoss(0.3, "none")
    with without_sync():
        found = derivatives(lambda x: loss(x**3, y, codes, **{name: 2 * side}), p)
    assert_same(found, derivatives(lambda x: loss(x**3, y, codes, **{name: own}), p))


@pytest.mark.parametrize("limit", [0.1, 0.7])  # float32 rounds one up and the other down
def test_a_limit_may_be_rounded_differently_from_its_targets(backend, limit):
    p = torch.linspace(2, -2, 9, dtype=torch.float64)
    y, codes = from_limits(-p, -limit, limit)
    loss, limits = CensoredQuantileLoss(0.3, "none"), {"lower_limit": -limit, "upper_limit": limit}
    assert_same(loss(p, y.float(), codes, **limits), loss(p, y, codes, **limits), 1e-7)


def scipy_excess(p, y, at_limit, counts):
    """E(p − R)₊ under SciPy's Kaplan–Meier law of R. In a tie, the value came before the limit."""
    y, at_limit = y.repeat(counts), at_limit.repeat(counts)
    law = stats.ecdf(stats.CensoredData(y[at_limit], right=np.nextafter(y[~at_limit], -np.inf))).cdf
    return np.maximum(p[:, None] - law.quantiles, 0) @ np.diff(law.probabilities, prepend=0)


@pytest.mark.parametrize("seed", range(12))
def test_estimated_limits_match_scipy(device, without_sync, seed):
    rng, level, leak = np.random.default_rng(seed), 0.3, 0.01
    shape = (int(rng.integers(2, 40)), 3)
    y = rng.normal(size=shape).round(seed % 3)  # ties, within and between the codes
    p, codes = 1.5 * rng.normal(size=shape), rng.integers(-1, 2, shape)
    counts, mask = rng.integers(0, 4, shape[0]), rng.random(shape) < 0.8
    counts[0], mask[0] = 1, True

    expected = np.maximum(level * (y - p), (level - 1) * (y - p))
    for k in range(3):
        kept = counts * mask[:, k]
        above = scipy_excess(p[:, k], y[:, k], codes[:, k] == 1, kept)
        below = scipy_excess(-p[:, k], -y[:, k], codes[:, k] == -1, kept)
        rebate = (1 - level) * above + level * below
        expected[:, k] = kept * (expected[:, k] - (1 - leak) * rebate)

    y[~mask] = math.nan
    p, y, codes, mask, weights, expected = (
        torch.tensor(x, device=device) for x in (p, y, codes, mask, counts / 7, expected / 7)
    )
    loss = CensoredQuantileLoss(level, "none", leak=leak)

    def rows(p):
        return loss(p, y, codes, mask=mask, weights=weights)

    with without_sync():
        found, slope, *_ = derivatives(lambda p: rows(p**3), p.sign() * p.abs() ** (1 / 3))
    assert_same(found, expected)
    differences = (rows(p + 1e-7) - rows(p - 1e-7)) / 2e-7
    assert_same(slope, differences * 3 * p.abs() ** (2 / 3), 1e-6)


SPREADS = {
    "smooth": lambda x: x,
    "tied": lambda x: x.round(),
    "equal": lambda x: 0 * x,
    "heavy_tailed": lambda x: x / x.roll(1) ** 3,
    "huge": lambda x: x.tanh() * torch.finfo(x.dtype).max,
    "subnormal": lambda x: x * torch.finfo(x.dtype).tiny / 1000,
}


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
@pytest.mark.parametrize("spread", SPREADS)
@pytest.mark.parametrize("in_groups", [False, True])
def test_arrays_and_tensors_give_one_estimate(spread, dtype, in_groups, monkeypatch):
    if in_groups:
        monkeypatch.setattr("censym.losses._array_knots._CACHED_KNOTS", 0)
    generator = torch.Generator().manual_seed(0)
    p, y = SPREADS[spread](torch.randn(2, 4, 700, generator=generator, dtype=dtype))
    p[:, :50], p[:, 50], p[:, 51] = y[:, :50], math.inf, -math.inf
    weights = torch.rand(y.shape, generator=generator, dtype=dtype).round(decimals=1)
    at_limit = torch.rand(y.shape, generator=generator) < torch.tensor([[0], [0.003], [0.5], [1]])
    arrays = limits_below(*(x.numpy() for x in (p, y, at_limit, weights)))
    for found, expected in zip(arrays, limits_below(p, y, at_limit, weights), strict=True):
        np.testing.assert_allclose(found, expected.numpy(), rtol=10 * torch.finfo(dtype).eps)


def test_grouping_the_rows_changes_no_bit(monkeypatch):
    x, data, _ = censored_line("random_double", rows=3000)
    x[5], data["target"][7], data["target"][9] = math.nan, math.nan, math.inf
    columns = {name: rows.view(-1, 2) for name, rows in data.items()}
    for options in ({}, {"weights": x.view(-1, 2).nan_to_num().abs(), "mask": x[::2] < 1}):
        found = []
        for limit in (math.inf, 0):
            monkeypatch.setattr("censym.losses._array_knots._CACHED_KNOTS", limit)
            found.append(CensoredQuantileLoss(0.3, "none")(x.view(-1, 2), **columns, **options))
        np.testing.assert_array_equal(*found)


@pytest.mark.parametrize("junk", [math.nan, math.inf, -math.inf])
@pytest.mark.parametrize("key", ["y_pred", "target", "lower_limit"])
def test_a_bad_row_acts_alike_with_and_without_short_cuts(key, junk):
    x, data, limits = censored_line("random_double", rows=50)
    data |= {"y_pred": x, "lower_limit": limits["lower_limit"]}
    data[key][7] = junk
    loss = CensoredQuantileLoss(0.3, "none")
    with use_backend("torch"):
        expected = loss(**data)
    torch.testing.assert_close(loss(**data), expected, equal_nan=True)
    assert expected[torch.arange(50) != 7].isfinite().all()


def test_differentiable_in_the_targets_that_the_limits_are_estimated_from():
    x, data, _ = censored_line("random_double", rows=20)
    loss, y = CensoredQuantileLoss(0.3), data["target"].double().requires_grad_()
    assert torch.autograd.gradcheck(lambda y: loss(x, y, data["censoring"]), y)


def test_one_limit_can_be_given_and_the_other_estimated():
    x, data, limits = censored_line("double", rows=50)
    loss = CensoredQuantileLoss(0.3, "none")
    for name, limit in limits.items():
        assert_same(loss(x, **data, **{name: limit}), loss(x, **data, **limits), 1e-6)


@pytest.mark.parametrize("kind", [list, np.int8, np.uint16, np.float32, torch.uint16, torch.half])
def test_any_type_of_codes_gives_the_same_estimate(kind):
    x, data, _ = censored_line("random", rows=50)
    loss, y, codes = CensoredQuantileLoss(0.3, "none"), data["target"], data["censoring"]
    given = codes.to(kind) if isinstance(kind, torch.dtype) else kind(codes.tolist())
    assert_same(loss(x, y, given), loss(x, y, codes))
    assert (loss(x, y, codes) < loss(x, y)).any()


def test_without_censoring_it_is_the_check_loss(device):
    p, y = torch.tensor([[0.0, 3.0], [1.0, 1.0]], device=device)
    for codes in (None, torch.zeros_like(y)):
        assert CensoredQuantileLoss(0.25, "none")(p, y, codes).tolist() == [0.25, 1.5]


def test_the_one_sided_estimator_takes_intervals(device):
    p = torch.tensor([0.0, 1.5, 4.0], device=device)
    loss = CensoredQuantileLoss(0.25, "none", "one_sided")
    assert loss(p, math.nan, lower_bound=1, upper_bound=2).tolist() == [0.25, 0, 1.5]
