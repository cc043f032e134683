"""Truncated likelihoods: the kernels under the contract, and the losses that call them."""

from itertools import combinations_with_replacement, product
from math import inf, log, nan

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose

import censym
from benchmarks import accuracy
from benchmarks.accuracy_points import seeded_situations
from censym import reference
from censym.losses import AFTLoss, CensoredGaussianNLLLoss

FAMILIES = ("normal", "lognormal", "loglogistic", "weibull")
every_family = pytest.mark.parametrize("family", FAMILIES)


@pytest.fixture(autouse=True)
def no_compiling():
    """Numba takes many seconds over each general kernel, so it gets tests of its own."""
    with censym.use_backend("numpy"):
        yield


def rows(family, reduction="none"):
    return CensoredGaussianNLLLoss(reduction) if family == "normal" else AFTLoss(reduction, family)


def tensor(*values, **options):
    return torch.tensor(values, dtype=torch.float64, **options)


@pytest.mark.parametrize("formula", accuracy.TRUNCATED)
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_contract(formula, dtype):
    situations = seeded_situations(formula, 100)
    backends = ["numpy", "torch"]
    if formula.startswith(FAMILIES) and formula.endswith("delayed_nll_log_spread"):
        backends.append("numba")
    found = list(accuracy.errors(formula, dtype, situations, backends))
    assert len(found) > 100
    assert accuracy.violations(found)[:3] == []


def assert_contract(formula, dtype, rows):
    names = accuracy.signatures.SIGNATURES[formula][0]
    points = [dict(zip(names, row, strict=True)) for row in rows]
    found = list(accuracy.errors_at(formula, dtype, points, ["numpy"]))
    assert found
    assert accuracy.violations(found)[:3] == []


def test_a_late_time_in_a_narrow_window():
    """The logarithms of the time and of the window's relative width would cancel."""
    row = (19663378, 19663380, 19663380, 19663380, -1.307676, 1.4904091, 0.5)
    found = accuracy.errors_at(
        "lognormal_truncation.inside_nll_log_spread",
        np.float32,
        [
            dict(
                zip(
                    ("start", "lower", "upper", "end", "loc", "log_spread", "power"),
                    row,
                    strict=True,
                )
            )
        ],
        ["numpy", "torch"],
    )
    assert max(error.size for error in found if not error.wrt) < 2


def test_ends_on_a_switch():
    ends = combinations_with_replacement((-inf, -0.5, 0, 0.5, inf), 4)
    possible = [x for x in ends if x[0] < x[3] and x[1] < inf and x[2] > -inf]
    assert_contract("normal_truncation.inside_nll", np.float64, [(*x, 0, 1) for x in possible])


@pytest.mark.parametrize(
    ("formula", "dtype", "row"),
    [
        (  # a stretch's unit is its span up to σ
            "extreme_value_truncation.inside_nll_variance",
            np.float32,
            "-0.5454295 -0.5454295 -0.5450071 -0.54388535 -0.55016094 8.3941114e-07",
        ),
        (
            "lognormal_truncation.inside_nll",
            np.float32,
            "0.99991393 0.99991393 1.0000106 1.0001074 1.0666413e-05 0.00012302116",
        ),
        (  # most of a flank
            "logistic_truncation.inside_nll",
            np.float64,
            "-8199.737101786663 -4399.647318477847 868.0393420649704 868.0393420649704 "
            "0 5026.046634224169",
        ),
        (
            "logistic_truncation.inside_nll",
            np.float64,
            "-556184.1783266339 -556184.1783266339 -460084.9292163036 -275815.84258167655 "
            "-817057.3974326564 95755.57563519187",
        ),
    ],
)
def test_rows_that_need_a_switch_where_it_is(formula, dtype, row):
    assert_contract(formula, dtype, [map(float, row.split())])


@pytest.mark.parametrize(
    ("family", "dtype"), [("normal", torch.float64), ("weibull", torch.float32)]
)
def test_fused_general_kernel_matches_numpy(family, dtype):
    generator = torch.Generator().manual_seed(0)
    loc, start, *gaps = torch.randn(5, 3000, generator=generator, dtype=dtype)
    ends = torch.stack([start, *(torch.exp(2 * gap - 2) for gap in gaps)]).cumsum(0).clamp(max=4)
    start, y, _, end = ends.exp() if family == "weibull" else ends
    codes, loc = torch.arange(3000) % 3 - 1, loc.requires_grad_()

    def run(backend):
        with censym.use_backend(backend):
            loss = rows(family)(
                loc, y, codes, mask=(start < y) & (y < end), log_var=0.3, truncation=(start, end)
            )
            return loss, *torch.autograd.grad(loss.sum(), loc)

    tolerance = 100 * torch.finfo(dtype).eps
    torch.testing.assert_close(run("numba"), run("numpy"), rtol=tolerance, atol=tolerance)


@every_family
@pytest.mark.parametrize(
    "spread", [{"var": 0.49}, {"log_var": 2 * log(0.7)}, {"log_scale": log(0.7)}]
)
@pytest.mark.parametrize("window", [(1.0, None), (None, 3.0), (1.0, 3.0), (None, None), (0.0, inf)])
def test_rows_are_intersected_with_the_window(family, spread, window):
    start, end = (
        default if x is None else x for x, default in zip(window, (-inf, inf), strict=True)
    )
    loss, loc = rows(family), tensor(0.4)
    for y, code in [(2, 0), (1, 0), (3, 0), (2, 1), (0.5, 1), (0.9, 1), (1, 1), (2, -1), (4, -1)]:
        expected = reference.value(f"{family}.truncated_nll", y, 0.4, 0.7, code, start, end)
        found = loss(loc, tensor(y), torch.tensor([code]), truncation=window, **spread)
        assert_allclose(found, float(expected), rtol=1e-13)
    for bounds in [(0.5, 2), (2, 2), (1.5, 2.5), (2, inf), (-inf, 9), (-inf, inf)]:
        lower = max(bounds[0], 0) if family != "normal" else bounds[0]
        name = f"{family}.truncated_interval_nll"
        expected = reference.value(name, lower, bounds[1], 0.4, 0.7, start, end)
        found = loss(loc, nan, None, *map(tensor, bounds), truncation=window, **spread)
        assert_allclose(found, float(expected), rtol=1e-13)


def test_the_reference_is_the_ratio_of_two_probabilities():
    from scipy.stats import truncnorm

    law = truncnorm((1 - 0.4) / 0.7, (3 - 0.4) / 0.7, 0.4, 0.7)
    for code, expected in {0: law.logpdf, 1: law.logsf, -1: law.logcdf}.items():
        found = reference.value("normal.truncated_nll", 2, 0.4, 0.7, code, 1, 3)
        assert_allclose(float(found), -expected(2), rtol=1e-12)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
@pytest.mark.parametrize("end", [None, 1e30])
def test_both_probabilities_underflow(dtype, end):
    """At z = 1e5 a normal tail is exponential, and a Weibull's hazard at entry overflows."""
    loc, y, codes = (
        torch.full((2,), -1e5, dtype=dtype),
        torch.full((2,), 1e-5, dtype=dtype),
        torch.arange(2),
    )
    found = rows("normal")(loc, y, codes, var=1.0, truncation=(0, end))
    assert_allclose(found, [1 - log(1e5), 1], rtol=1e-6)
    found = rows("weibull")(loc, torch.ones_like(y), codes, var=1.0, truncation=(1, end))
    assert_allclose(found, [-1e5, 0], rtol=1e-6)


@every_family
@pytest.mark.parametrize("end", [None, 9.0])
def test_derivatives_with_a_mask_and_weights(family, end):
    y, entry, codes = tensor(2, 1.5, nan, 4), tensor(0, 1.4, nan, 1), torch.tensor([0, 1, 0, 1])
    options = {"mask": ~y.isnan(), "weights": tensor(1, 2, 3, 4), "truncation": (entry, end)}

    def loss(theta):
        return rows(family, "mean")(tuple(theta), y, codes, **options)

    theta = tensor([0.3, -1, 0, 1], [0.1, 0.5, 0, -0.4], requires_grad=True)
    assert torch.autograd.gradcheck(loss, theta, check_forward_ad=True)
    assert torch.autograd.gradgradcheck(loss, theta)
    assert_allclose(
        torch.func.grad(loss)(theta).detach(), torch.autograd.grad(loss(theta), theta)[0]
    )


def test_compiles():
    def loss(loc):
        return rows("weibull", "sum")(
            loc, tensor(2, 3), torch.arange(2), var=1.0, truncation=(1.5, None)
        )

    compiled = torch.compile(loss, fullgraph=True, backend="aot_eager")
    assert_allclose(compiled(tensor(0, 0)), 0.5 + 1.5)


def backward(function):
    return lambda x: function(x.requires_grad_()).backward()


def mapped(loc, entry):
    def row(loc, entry):
        return rows("normal")(loc, 2.0, var=1.0, truncation=(entry, None))

    return torch.vmap(row)(loc, entry).sum()


@pytest.mark.parametrize("differentiate", [backward, torch.func.grad, torch.func.jacfwd])
@pytest.mark.parametrize(
    "of_entry",
    [
        lambda x: rows("normal", "sum")(tensor(0), tensor(2), var=1.0, truncation=(x, None)),
        lambda x: mapped(tensor(0), x),
        lambda x: torch.func.grad(mapped)(tensor(0), x * 1).sum(),
    ],
)
def test_a_derivative_in_the_data_raises(differentiate, of_entry):
    with censym.use_backend("numba"), pytest.raises(NotImplementedError, match="in start"):
        differentiate(of_entry)(tensor(1))


def test_forward_mode_over_vmap():
    hessian = torch.func.hessian(mapped)(tensor(0), tensor(1))
    assert_allclose(hessian, censym.normal.truncated_variance(0, 1, 1))


def test_a_window_for_the_rows_of_a_square_batch_is_refused():
    with pytest.raises(ValueError, match=r"truncation\[0\] is \[2\], which could mean"):
        rows("normal")(
            torch.zeros(2, 2), torch.ones(2, 2), var=1.0, truncation=(tensor(0, 1), None)
        )


def test_a_narrower_target_can_lie_on_the_edge():
    found = rows("weibull")(tensor(0), torch.tensor([0.7]), var=1.0, truncation=(0.7, None))
    assert abs(found) < 1e-15  # the hazard is 1


@every_family
@pytest.mark.parametrize(
    ("y", "code", "window", "message"),
    [
        (0.5, 0, (1.0, None), "target must allow a value .* at index 1 target = 0.5"),
        (inf, 0, (1.0, None), "target must allow a value"),
        (inf, 1, (1.0, None), "target must allow a value"),
        (inf, 0, (1.0, tensor(inf)), "target must allow a value"),
        (inf, 1, (1.0, tensor(inf)), "target must allow a value"),
        (-inf, 0, (None, 3.0), "target must (allow a value|be positive)"),
        (1.0, -1, (1.0, None), "target must allow a value"),
        (4.0, 0, (1.0, 3.0), "target must allow a value"),
        (3.0, 1, (1.0, 3.0), "target must allow a value"),
        (2.0, 2, (1.0, None), "censoring must be 0"),
        (2.0, 2, (1.0, 3.0), "censoring must be 0"),
        (2.0, 0, (2.0, 2.0), r"truncation\[0\] must be less than truncation\[1\]"),
        (2.0, 1, (inf, None), r"truncation\[0\] must be less than truncation\[1\]"),
        (2.0, 0, 1.0, "must be a tuple"),
        (2.0, 0, tensor(1, 1), "must be a tuple"),
        (2.0, 0, (tensor([1], [1]), None), "pairing rows that do not belong together"),
    ],
)
def test_bad_rows_are_named(family, y, code, window, message):
    with pytest.raises(ValueError, match=message):
        rows(family)(
            tensor(0, 0), tensor(2, y), torch.tensor([0, code]), var=1.0, truncation=window
        )


@pytest.mark.parametrize("end", [None, 3.0])
def test_bad_times_and_bounds_are_named(end):
    loss, loc = rows("weibull"), tensor(0)
    with pytest.raises(ValueError, match=r"truncation\[0\] must not be negative"):
        loss(loc, 2.0, var=1.0, truncation=(-1.0, end))
    with pytest.raises(ValueError, match="target must be positive"):
        loss(loc, 0.0, 1, var=1.0, truncation=(0.0, end))
    with pytest.raises(ValueError, match="lower_bound must not be negative"):
        loss(loc, nan, None, -1.0, 2.0, var=1.0, truncation=(1.0, end))
    with pytest.raises(ValueError, match="lower_bound must allow a value"):
        loss(loc, nan, None, 0.5, 1.0, var=1.0, truncation=(1.0, end))


@every_family
def test_nan_in_gives_nan_out(family):
    for code, end, spoiled in product((0, 1), (None, 3.0), range(5)):
        args = [0.3, 2.0, 1.0, 1.5, end]
        args[spoiled] = nan
        loc, y, var, *window = args
        assert rows(family)(tensor(loc), y, code, var=var, truncation=window).isnan().all()
