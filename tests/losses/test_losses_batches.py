"""Values, masks, weights, reductions, shapes and errors."""

import math
import tracemalloc
from functools import partial
from unittest.mock import patch

import numpy as np
import pytest
import torch
from problems import LIKELIHOODS, NAMES, assert_same, derivatives, problem

import censym
from censym.losses import AFTLoss, CensoredGaussianNLLLoss, CensoredQuantileLoss

inf, nan = math.inf, math.nan
REDUCTIONS = ["mean", "sum", "none"]
MASK = [True, False, True, True, False, True, True]
WEIGHTS = [0.5, 2, 3, 0, 1, 1.5, 0.25]


def doubles(*values):
    return torch.tensor(values, dtype=torch.float64)


@pytest.mark.parametrize("weighting", ["plain", "mask", "weights", "both"])
@pytest.mark.parametrize("reduction", REDUCTIONS)
@pytest.mark.parametrize("name", [name for name in NAMES if name != "quantile"])
def test_matches_the_textbook(device, without_sync, name, reduction, weighting):
    case, options = problem(name, (7, 7), device), {}
    if weighting in ("mask", "both"):
        options["mask"] = torch.tensor(MASK, device=device)
    if weighting in ("weights", "both"):
        options["weights"] = doubles(*WEIGHTS).to(device)
    share = math.prod((x[:, None] for x in options.values()), start=case.theta.new_ones(7, 7))

    def expected(theta):
        rows = case.textbook(theta) * share
        return {"none": rows, "sum": rows.sum(), "mean": rows.sum() / share.sum()}[reduction]

    with without_sync():
        found = derivatives(case.loss(reduction, **options), case.theta)
    assert_same(found, derivatives(expected, case.theta))


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
@pytest.mark.parametrize("other", ["numpy", "torch"])
@pytest.mark.parametrize("name", NAMES)
def test_the_fused_pass_equals_every_back_end(name, other, dtype):
    case = problem(name, (7, 5)).to(dtype)
    for loss in (case.loss("none"), case.loss(mask=torch.tensor(MASK), weights=WEIGHTS)):
        fused = derivatives(loss, case.theta)
        with censym.use_backend(other):
            assert_same(derivatives(loss, case.theta), fused, 100 * torch.finfo(dtype).eps)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
def test_sums_at_every_length_around_the_vector_width(dtype):
    whole, loss = problem("gaussian", (131,)), CensoredGaussianNLLLoss("sum")
    for length in range(1, 132):
        case = whole.map(lambda x, length=length: x[:length])
        loc, log_var = case.theta[0].requires_grad_(), doubles(0.3).requires_grad_()
        rows, data = case.textbook((loc, log_var)), case.to(dtype).data
        for weights in (None, case.theta[1]):
            found = loss((loc.to(dtype), log_var.to(dtype)), **data, weights=weights)
            expected = (rows if weights is None else rows * weights).sum()
            found, expected = (
                (x.double(), *torch.autograd.grad(x, (loc, log_var), retain_graph=True))
                for x in (found, expected)
            )
            assert_same(found, expected, 100 * torch.finfo(dtype).eps)


@pytest.mark.parametrize("junk", [nan, inf, -7.0])
@pytest.mark.parametrize("dropped_by", ["mask", "weights"])
@pytest.mark.parametrize("name", NAMES)
def test_a_dropped_row_touches_nothing(device, without_sync, name, dropped_by, junk):
    clean, mask = problem(name, device=device), torch.tensor(MASK, device=device)
    dirty = clean.map(lambda x: x.double().where(mask, junk))
    options = {"weights": mask * clean.theta[1]}
    if dropped_by == "mask":
        options = {"mask": mask, "weights": dirty.theta[1]}
    kept = clean.map(lambda x: x[mask])

    def dirty_loss(theta):  # the junk is added, so that gradients do flow back from its rows
        junk_rows = dirty.theta[0].where(~mask, 0)
        y_pred = clean.prediction(theta)
        y_pred = tuple(x + junk_rows for x in y_pred) if name in LIKELIHOODS else y_pred + junk_rows
        return clean.module()(y_pred, **dirty.data, **options)

    with without_sync():
        value, *slopes = derivatives(dirty_loss, clean.theta)
        hessian = torch.func.hessian(dirty_loss)(clean.theta).sum((0, 1))
    expected, *kept_slopes = derivatives(kept.loss(weights=kept.theta[1]), kept.theta)
    assert_same(value, expected)
    for slope, kept_slope in zip([*slopes, hessian], [*kept_slopes, kept_slopes[-1]], strict=True):
        assert_same(slope[:, mask], kept_slope)
        assert (slope[:, ~mask] == 0).all()


def test_a_dropped_row_ignores_what_flows_back_to_it(backend):
    case, mask = problem("gaussian"), torch.tensor(MASK)
    loc, log_var = case.theta[0].requires_grad_(), doubles(0.3).requires_grad_()
    rows = case.module("none")((loc, log_var), **case.data, mask=mask)
    found = torch.autograd.grad(rows.sqrt().sum(), (loc, log_var))
    expected = torch.autograd.grad(case.textbook((loc, log_var))[mask].sqrt().sum(), (loc, log_var))
    assert_same(found, expected)
    nothing = case.module()((loc, log_var), **case.data, mask=False)
    assert not torch.cat(torch.autograd.grad(nothing.sqrt(), (loc, log_var))).any()


@pytest.mark.filterwarnings("ignore:Anomaly Detection")
def test_a_dropped_row_is_no_anomaly(backend):
    var, mask = doubles(1, nan).requires_grad_(), torch.tensor([True, False])
    with torch.autograd.detect_anomaly():
        CensoredGaussianNLLLoss()(doubles(0, nan), doubles(0, nan), var=var, mask=mask).backward()
    assert var.grad.tolist() == [0.5, 0]


@pytest.mark.parametrize("name", ["gaussian", "quantile"])
def test_differentiable_in_the_weights(name):
    case, mask = problem(name), torch.tensor(MASK)
    weights = case.theta[1].where(mask, nan).requires_grad_()
    assert torch.autograd.gradcheck(lambda w: case.loss(mask=mask, weights=w)(case.theta), weights)


def test_a_weight_of_zero_has_its_derivative(device):
    case, weights = problem("gaussian", device=device), doubles(*WEIGHTS).to(device)
    expected = case.textbook(case.theta)
    weights[0], case.data["target"][0], expected[0] = 0, nan, 0
    module = case.module("sum")

    def loss(weights):
        return module(case.prediction(case.theta), **case.data, weights=weights)

    assert_same(torch.autograd.functional.jacobian(loss, weights), expected)
    assert_same(torch.func.jacfwd(loss)(weights), expected)
    assert_same(torch.func.grad(lambda w: torch.vmap(loss)(w[None]).sum())(weights), expected)
    compiled = torch.compile(torch.func.jacfwd(loss), fullgraph=True, backend="eager")
    assert_same(compiled(weights), expected)


@pytest.mark.parametrize("name", ["aft_bounds", "gaussian_var", "quantile_one_sided"])
def test_differentiable_in_the_data(name):
    case = problem(name)
    keys = [key for key in case.data if key != "censoring"]

    def loss(*values):
        data = case.data | dict(zip(keys, values, strict=True))
        return case.module()(case.prediction(case.theta), **data)

    assert torch.autograd.gradcheck(loss, [case.data[key].requires_grad_() for key in keys])


@pytest.mark.parametrize("shape", [(0,), (0, 3), (3, 0), (3,)])
@pytest.mark.parametrize("name", NAMES)
def test_nothing_kept_gives_zero(device, name, shape):
    case = problem(name, shape, device)
    for options in [{"mask": False}, {"weights": 0}, *([{}] if 0 in shape else [])]:
        assert not any(x.any() for x in derivatives(case.loss(**options), case.theta))
        assert case.loss("none", **options)(case.theta).shape == shape


@pytest.mark.parametrize("name", NAMES)
def test_strided_rows_and_a_single_row(device, name):
    case = problem(name, (6, 4, 5), device)
    for view in (lambda x: x.permute(2, 0, 1)[::2], lambda x: x[:, 1, 2], lambda x: x[0, 0, 0]):
        strided, dense = case.map(view), case.map(lambda x, view=view: view(x).contiguous())
        assert_same(
            derivatives(strided.loss(), dense.theta), derivatives(dense.loss(), dense.theta)
        )


@pytest.mark.parametrize("reduction", REDUCTIONS)
@pytest.mark.parametrize("shape", [(), (1,), (1, 1), (5,), (7, 1)])
def test_a_shared_spread(device, shape, reduction):
    case, weights = problem("gaussian", (7, 5), device), doubles(*WEIGHTS).to(device)
    loss, spread = case.module(reduction), problem("gaussian", shape, device).theta[1]

    def of(prepare):
        return lambda x: 3 * loss((case.theta[0], prepare(x)), **case.data, weights=weights)

    expanded = derivatives(of(lambda x: x.expand(7, 5).clone()), spread)
    assert_same(derivatives(of(lambda x: x), spread), expanded)


@pytest.mark.parametrize("name", ["gaussian", "aft", "gaussian_bounds", "aft_bounds"])
def test_every_way_to_give_the_spread(device, without_sync, name):
    case = problem(name, device=device)
    loc, log_scale = case.theta[0], 0.4
    expected = case.textbook((loc, loc.new_tensor(log_scale * (1 if "aft" in name else 2)))).mean()
    spreads = {"log_scale": log_scale, "log_var": 2 * log_scale, "var": math.exp(2 * log_scale)}
    for key, value in spreads.items():
        for spread in (value, np.float64(value), doubles(value)[0], torch.full_like(loc, value)):
            with without_sync():
                found = case.module()(loc, **case.data, **{key: spread})
            assert_same(found, expected)


@pytest.mark.parametrize(
    ("loss", "start"),
    [
        (CensoredGaussianNLLLoss("none"), -inf),
        (AFTLoss("none"), 0),
        (AFTLoss("none"), -inf),
        (CensoredQuantileLoss(0.3, "none"), -inf),
        (CensoredQuantileLoss(0.3, "none", "one_sided"), -inf),
    ],
)
def test_bounds_override_the_code(device, loss, start):
    rows = [  # target, code and bounds, then the coded report that they amount to
        (nan, 0, 2, 2, 2, 0),
        (-5, 9, 2, inf, 2, 1),
        (1, 1, start, 2, 2, -1),
        (3, 1, nan, nan, 3, 1),
        (1, 0, nan, nan, 1, 0),
    ]
    columns = doubles(*rows).T.to(device)

    def of(*observed):
        if isinstance(loss, CensoredQuantileLoss):
            return lambda x: loss(x * x, *observed)
        return lambda x: loss((x, x / 2), *observed)

    x = doubles(0.5, 1.5, 1, 2, 1.2).to(device)
    assert_same(derivatives(of(*columns[:4]), x), derivatives(of(*columns[4:]), x))


def test_no_codes_means_exact_rows():
    loc, var, y = doubles(0, 1), doubles(2, 3), doubles(1, -1)
    expected = torch.nn.functional.gaussian_nll_loss(loc, y, var, full=True)
    assert_same(CensoredGaussianNLLLoss(log_variance=False)([loc, var], y), expected)


GAUSSIAN, AFT, QUANTILE = CensoredGaussianNLLLoss(), AFTLoss(), CensoredQuantileLoss()
ONE_SIDED = CensoredQuantileLoss(estimator="one_sided")


def bounds(lower, upper):
    return {"lower_bound": [nan, lower], "upper_bound": [nan, upper]}


BAD_ROWS = [
    *(
        (loss, *fault)
        for loss in (GAUSSIAN, AFT, QUANTILE, ONE_SIDED)
        for fault in [
            ({"censoring": [0, 2]}, "censoring must be 0 .* index 1 censoring = 2"),
            ({"censoring": [0, 0.5]}, "index 1 censoring = 0.5"),
            ({"censoring": [0, 2], **bounds(nan, nan)}, "index 1 censoring = 2"),
            ({"weights": [1, -1]}, "weights must not be negative, but at index 1 weights = -1.0"),
            (bounds(2, 1), "lower_bound must not exceed upper_bound, but at index 1"),
            (bounds(nan, 1), "lower_bound must be NaN only where upper_bound is"),
            (bounds(1, nan), "index 1 lower_bound = 1.0 and upper_bound = nan"),
        ]
    ),
    (GAUSSIAN, {"var": [1, 0]}, "var must be positive, but at index 1 var = 0.0"),
    (GAUSSIAN, {"var": [1, -1], **bounds(0, 1)}, "var must be positive"),
    (AFT, {"target": [1, 0]}, "target must be positive, but at index 1 target = 0.0"),
    (AFT, {"target": [1, -1], "censoring": [1, 1]}, "target must be positive"),
    (AFT, bounds(-1, 1), "lower_bound must not be negative"),
    (AFT, bounds(0, 0), "upper_bound must be positive"),
    (QUANTILE, bounds(1, 2), 'only estimator="one_sided" takes two-sided intervals'),
    (QUANTILE, {"lower_limit": [0, 3], "upper_limit": [2, 2]}, "less than upper_limit"),
]


def arguments(loss, changes, device="cpu"):
    spread = {} if isinstance(loss, CensoredQuantileLoss) else {"var": [1, 1]}
    given = {"y_pred": [0.5, 0.5], "target": [1, 2], **spread, **changes}
    return {key: doubles(*x).to(device) for key, x in given.items()}


@pytest.mark.parametrize(("loss", "changes", "message"), BAD_ROWS)
def test_a_bad_row_raises_unless_masked(backend, loss, changes, message):
    given = arguments(loss, changes)
    with pytest.raises(ValueError, match=message):
        loss(**given)
    first = {key: x[:1] for key, x in given.items()}
    assert_same(loss(**given, mask=[True, False]), loss(**first))


@pytest.mark.parametrize(("loss", "changes", "message"), BAD_ROWS)
def test_a_bad_row_is_nan_where_it_cannot_raise(device, without_sync, loss, changes, message):
    from torch.utils.flop_counter import FlopCounterMode

    given = arguments(loss, changes, device)
    y_pred = given["y_pred"].requires_grad_()
    with without_sync() if device == "cuda" else FlopCounterMode(display=False):
        value = loss(**given)
        (gradient,) = torch.autograd.grad(value, y_pred)
    assert value.isnan() and gradient[1].isnan()


@pytest.mark.parametrize("name", NAMES)
def test_nan_spoils_its_own_row_only(device, name):
    case = problem(name, device=device)
    is_last = torch.arange(7, device=device) == 6
    case.data["weights"] = case.theta[1]
    expected = case.loss("none", mask=~is_last)(case.theta).where(~is_last, nan)
    for key in ["weights", *([] if name.endswith("bounds") else ["target", "censoring"])]:
        data = case.data | {key: case.data[key].double().where(~is_last, nan)}
        found = case.module("none")(case.prediction(case.theta), **data)
        torch.testing.assert_close(found, expected, equal_nan=True)


x, column = torch.ones(3), torch.ones(3, 1)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: GAUSSIAN((column, column), x), ValueError, r"would broadcast to \[3, 3\]"),
        (lambda: QUANTILE(x, x, column), ValueError, r"censoring is \[3, 1\]"),
        (lambda: GAUSSIAN((x, x), x[:2]), ValueError, "do not broadcast"),
        (lambda: GAUSSIAN((x, x), x, mask=column > 0), ValueError, r"mask is \[3, 1\]"),
        (lambda: GAUSSIAN((x, x), x, weights=x[:2]), ValueError, r"weights is \[2\]"),
        (lambda: GAUSSIAN((x, x), x, mask=x), TypeError, "mask must be boolean"),
        (lambda: GAUSSIAN((x, x), x, x > 0), ValueError, "from_events"),
        (lambda: QUANTILE(x, x, x > 0), TypeError, "from_events"),
        (lambda: GAUSSIAN(x, x), ValueError, "give the spread once"),
        (lambda: GAUSSIAN((x, x), x, var=1.0), ValueError, "give the spread once"),
        (lambda: AFT(x, x, var=1.0, log_scale=0.0), ValueError, "give the spread once"),
        (lambda: AFT((x, x, x), x), ValueError, r"pair \(location, log_scale\), not 3"),
        (lambda: AFT((x, x), x, lower_bound=x), ValueError, "give both"),
        (lambda: QUANTILE((x, x), x), TypeError, "one tensor"),
        (lambda: ONE_SIDED(x, x, upper_limit=2.0), ValueError, "does not use"),
        (lambda: AFTLoss("avg"), ValueError, "reduction must be one of"),
        (lambda: AFTLoss(family="gamma"), ValueError, "family must be one of"),
        (lambda: CensoredGaussianNLLLoss(log_variance="no"), TypeError, "True or False"),
        (lambda: CensoredQuantileLoss(1), ValueError, "quantile must lie"),
        (lambda: CensoredQuantileLoss(nan), ValueError, "quantile must lie"),
        (lambda: CensoredQuantileLoss(leak=-1), ValueError, "leak must lie"),
        (lambda: CensoredQuantileLoss(estimator="powell"), ValueError, "estimator must be"),
    ],
)
def test_a_bad_call_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_the_reduction_can_be_changed():
    loss = CensoredGaussianNLLLoss()
    loss.reduction = "none"
    assert loss((x, x), x).shape == (3,)
    loss.reduction = "avg"
    with pytest.raises(ValueError, match="reduction must be one of"):
        loss((x, x), x)


def test_a_sum_beyond_float32_is_infinite():
    loc = torch.full((40,), 1e19)
    assert CensoredGaussianNLLLoss("sum")(loc, 0 * loc, log_var=0.0) == inf
    assert_same(GAUSSIAN(loc, 0 * loc, log_var=0.0), torch.tensor(5e37), 1e-6)


def peak_bytes(step):
    """The peak of what NumPy allocates, plus all that torch does."""
    step()
    tracemalloc.start()
    one_thread = patch("censym.backends.threads.thread_limit", lambda: 1)  # each has its buffers
    with one_thread, torch.autograd.profiler.profile(profile_memory=True) as profile:
        tracemalloc.reset_peak()
        step()
        peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak + sum(max(event.self_cpu_memory_usage, 0) for event in profile.function_events)


@pytest.mark.parametrize("name", ["gaussian", "aft_bounds"])
@pytest.mark.parametrize("gradients", [0, 1, 2])
def test_only_the_gradients_are_allocated(name, gradients):
    case = problem(name, (1000, 500))
    loc, spread = case.theta[0], case.theta[1] if gradients == 2 else doubles(0.3)
    y_pred = loc.requires_grad_(gradients > 0), spread.requires_grad_()
    options = {"mask": torch.arange(1000) % 7 > 0, "weights": torch.ones_like(loc)}

    def step():
        loc.grad = spread.grad = None
        (case.module()(y_pred, **case.data, **options) / 4).backward()

    assert gradients <= peak_bytes(step) / loc.nbytes < gradients + 0.1


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
@pytest.mark.parametrize("shape", [(500_000,), (1000, 500)])
def test_a_repeated_number_is_never_expanded(shape, dtype):
    loc, y = torch.zeros(shape, dtype=torch.float64), torch.linspace(-1, 1, 500_000).view(shape)
    y, number = y.double(), torch.tensor(1.0, dtype=dtype)
    repeated, array = number.expand(shape), np.broadcast_to(number.numpy(), shape)

    def loss(x):
        return GAUSSIAN(loc, y, x, log_var=x, weights=x)

    for x in (repeated, array):
        assert loss(x) == loss(number)
        assert peak_bytes(partial(loss, x)) < 0.1 * loc.nbytes
    assert peak_bytes(lambda: censym.normal.nll(y.numpy(), array, array, array)) < 1.1 * loc.nbytes
