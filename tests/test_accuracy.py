"""Every kernel, on every back end and in both types, against the reference under the contract."""

import json
import math
from fractions import Fraction
from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path

import mpmath
import numpy as np
import pytest
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import censym
from benchmarks import accuracy
from benchmarks.accuracy_formulas import FAMILIES, quantity_of
from benchmarks.accuracy_points import (
    odd_rows,
    past_a_switch,
    random_situation,
    suite_situations,
    switch_situations,
)
from benchmarks.lanes import as_ufunc
from censym import normal, reference
from censym.backends import BACKENDS

HARD_CASES = Path(__file__).parents[2] / "shared" / "hard-cases.json"

every_formula = pytest.mark.parametrize("formula", accuracy.QUANTITIES)
both_types = pytest.mark.parametrize("dtype", [np.float32, np.float64])


@every_formula
@both_types
def test_contract_around_every_switch_and_at_random(formula, dtype):
    found = list(accuracy.errors(formula, dtype, suite_situations(formula)))
    assert len(found) > 100
    assert accuracy.violations(found)[:3] == []


@every_formula
@both_types
@settings(
    max_examples=3,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_contract_under_search(formula, dtype, data):
    # Fractions of 1024 include the ends of each range, and the ties that round numbers make.
    def draw():
        return data.draw(st.integers(0, 1024)) / 1024

    situations = [random_situation(draw) for _ in range(8)]
    assert accuracy.violations(accuracy.errors(formula, dtype, situations))[:3] == []


def test_the_measure_rejects_a_textbook_kernel(monkeypatch):
    """The harness can fail: log(1 − Φ) is caught, where the real kernel passes."""
    from scipy.special import ndtr

    def textbook(backend, formula, order, columns):
        y, code, loc, scale = columns
        results = real(backend, formula, order, columns)
        with np.errstate(divide="ignore"):
            return [
                np.where(code, -np.log(1 - ndtr(code * (y - loc) / scale)), results[0]),
                *results[1:],
            ]

    real = accuracy._kernel
    monkeypatch.setattr(accuracy, "_kernel", textbook)
    assert accuracy.violations(
        accuracy.errors("normal.nll", np.float64, switch_situations(), ["numpy"])
    )


def relative_error(function, args, wrt, dtype, expected):
    tensors = {
        name: x if name == "censoring" else torch.tensor(float(x), dtype=dtype, requires_grad=True)
        for name, x in args.items()
    }
    result = getattr(normal, function)(**tensors)
    for name in wrt:
        (result,) = torch.autograd.grad(result, tensors[name], create_graph=True)
    return abs(result.item() / float(expected) - 1) / torch.finfo(dtype).eps


@pytest.mark.skipif(not HARD_CASES.exists(), reason="../shared/hard-cases.json is absent")
@pytest.mark.parametrize("backend", BACKENDS)
def test_hard_cases(backend):
    for case in json.loads(HARD_CASES.read_text()):
        dtype = getattr(torch, case["dtype"])
        with censym.use_backend(backend):
            error = relative_error(
                case["function"], case["args"], case["wrt"], dtype, case["expected"]
            )
        assert error <= 100, case


LAW = {"loc": -0.3, "scale": 0.7}


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize(
    ("function", "args"),
    [
        ("cdf", {"y": -25.1, **LAW}),
        ("nll", {"y": -25.1, **LAW, "censoring": 1}),
        ("mean", {"loc": -25.1, "scale": 0.7, "lower": 0.0}),
        ("variance", {**LAW, "lower": 24.3, "upper": 24.31}),
        ("entropy", {**LAW, "lower": 20.3, "upper": 27.0}),
        ("crps", {"y": 16.1, **LAW, "lower": 16.1}),
        (
            "kl",
            {
                "loc_p": 0.3,
                "scale_p": 0.7,
                "loc_q": 0.3 + 1e-9,
                "scale_q": 0.7 + 1e-9,
                "lower": 0.1,
                "upper": 1.3,
            },
        ),
    ],
)
def test_relative_accuracy_beyond_the_contract(function, args, backend):
    """Here the contract would allow a thousand eps or more, for the rounding of z."""
    expected = reference.value(f"normal.{function}", **args)
    with censym.use_backend(backend):
        assert relative_error(function, args, (), torch.float64, expected) <= 16


@pytest.mark.parametrize("formula", ["distribution.left_mass", "entropy.entropy_atoms"])
@pytest.mark.parametrize("backend", BACKENDS)
def test_far_tails_keep_their_digits(formula, backend):
    """Each rounding on the way to z² is made up for, whether loc or the bound is the larger."""
    rng = np.random.default_rng(0)
    scale, z = 10 ** rng.uniform(-2, 2, 60), rng.uniform(5, 36, 60)
    loc = scale * z * np.resize([0.001, 0.3, 0.999], 60)
    lower = (loc - scale * z) * rng.uniform(0.999, 1, 60)
    columns = [loc, scale, lower, np.full(60, math.inf)]
    name = accuracy.QUANTITIES[formula]
    expected = [float(reference.value(name, *row)) for row in zip(*columns, strict=True)]
    (found,) = accuracy._kernel(backend, formula, 0, columns)
    np.testing.assert_allclose(found, expected, rtol=16 * np.finfo(float).eps)


@both_types
@pytest.mark.parametrize("backend", ["numpy", "numba"])
@pytest.mark.parametrize("name", ["exp", "log", "log1p"])
def test_exp_and_log_keep_their_digits(name, backend, dtype):
    """Over the whole range of the type. The contract would hide errors that grow with |x|."""
    if backend == "numba":
        function = as_ufunc(getattr(import_module("censym.generated.numba_kernels.special"), name))
    else:
        function = getattr(import_module("censym.generated.numpy_kernels.support"), name)
    info, share = np.finfo(dtype), np.linspace(0.001, 0.999, 400)
    least = info.smallest_normal if name == "exp" else info.smallest_subnormal
    logs = math.log(least) * (1 - share) + math.log(info.max) * share
    near, faint = 3 * share - (name != "log"), 2 * share * float(info.smallest_normal)
    x = np.concatenate([logs if name == "exp" else np.exp(logs), near, faint]).astype(dtype)
    expected = [float(getattr(mpmath, name)(value)) for value in x.tolist()]
    with np.errstate(all="ignore"):  # an arm that is not selected may overflow
        found = function(x)
    np.testing.assert_allclose(found, expected, rtol=4 * info.eps)


@both_types
def test_the_emulated_fma_gives_the_rounding_error_of_a_product(dtype):
    x, y = np.random.default_rng(0).uniform(1, 2, (2, 1000)).astype(dtype)
    info = np.finfo(dtype)  # from where the error is subnormal to where the product overflows
    y = np.ldexp(y, np.linspace(info.minexp + info.nmant, info.maxexp - 2, 1000).astype(np.intc))
    found = import_module("censym.generated.numpy_kernels.special").fma(x, y, -(x * y))
    for row in zip(x, y, x * y, found, strict=True):
        first, second, rounded, error = (Fraction(float(value)) for value in row)
        assert first * second == rounded + error


@pytest.mark.parametrize(
    "name", sorted(n for n, quantity in reference.QUANTITIES.items() if not quantity.in_log_time)
)
def test_public_functions_reach_the_right_kernels(name):
    values = {"y": 0.4, "q": 0.4, "censoring": -1, "lower": -0.2, "upper": 1.7}
    values |= {
        "loc": 0.3,
        "scale": 0.8,
        "loc_p": 0.3,
        "scale_p": 0.8,
        "loc_q": -0.1,
        "scale_q": 1.1,
    }
    args = [values[argument] for argument in reference.QUANTITIES[name].arguments]
    module, function, *part = name.split(".")
    result = getattr(getattr(censym, module), function)(*args)
    if function == "fisher_information":
        result = result[tuple(["loc", "scale"].index(p) for p in part[0].split("_"))]
    elif part:
        result = getattr(result, part[0])
    assert result == pytest.approx(float(reference.value(name, *args)), rel=1e-14)


@both_types
@pytest.mark.parametrize("backend", BACKENDS)
def test_squares_are_never_negative(dtype, backend):
    rng, n = np.random.default_rng(0), 100_000
    scale = 10 ** rng.uniform(-4, 5, n)
    lower = (scale * rng.uniform(-45, 45, n) * rng.choice([1e-9, 0.05, 0.33, 1], n)).astype(dtype)
    upper = np.maximum(
        (lower + scale * 10 ** rng.uniform(-12, 2, n)).astype(dtype),
        np.nextafter(lower, dtype(math.inf)),
    )
    shift, stretch = rng.normal(size=(2, n)) * 10 ** rng.uniform(-17, 0.5, (2, n))
    other = (scale * shift).astype(dtype), (scale * np.exp(stretch)).astype(dtype)
    scale = scale.astype(dtype)
    with censym.use_backend(backend):
        assert normal.variance(0, scale, lower, upper).min() >= 0
        assert normal.truncated_variance(0, scale, lower, upper).min() >= 0
        assert normal.kl(0, scale, *other, lower, upper).min() >= 0
        assert normal.crps(lower, 0, scale, lower, upper).min() >= 0
        assert normal.crps(upper, 0, scale, lower).min() >= 0


@every_formula
@both_types
@pytest.mark.parametrize("backend", BACKENDS)
def test_nan_in_gives_nan_out(formula, dtype, backend):
    names = accuracy.signatures.SIGNATURES[formula][0]
    points = [
        accuracy.arguments(s, dtype, quantity_of(formula).in_log_time) for s in switch_situations()
    ]
    columns = [np.array([p[name] for p in points if p], dtype) for name in names]
    for i in range(len(names)):
        poisoned = [np.full_like(x, math.nan) if i == j else x for j, x in enumerate(columns)]
        assert np.isnan(accuracy._kernel(backend, formula, 0, poisoned)[0]).all(), names[i]


@cache
def values_at_odd_rows(formula):
    """The reference's values, and NaN for each row that it refuses."""
    columns = odd_rows(accuracy.signatures.SIGNATURES[formula][0])
    found = []
    for row in zip(*columns.values(), strict=True):
        try:
            point = dict(zip(columns, row, strict=True))
            found.append(float(accuracy._targets(formula, point)[()].value))
        except ValueError:
            found.append(math.nan)
    return list(columns.values()), found


@every_formula
@pytest.mark.parametrize("backend", BACKENDS)
def test_ties_infinities_and_bad_rows(formula, backend):
    columns, expected = values_at_odd_rows(formula)
    (found,) = accuracy._kernel(backend, formula, 0, columns)
    np.testing.assert_allclose(found, expected, rtol=1e-13, atol=1e-15)


def values(backend, formula, columns):
    names = accuracy.signatures.SIGNATURES[formula][0]
    return accuracy._kernel(backend, formula, 0, [columns[name] for name in names])[0]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("backend", BACKENDS)
def test_an_infinite_value_is_infinitely_unlikely(family, backend):
    """Exact by its code or by its bounds, or censored there. So is one whose z overflows."""
    in_time = quantity_of(f"{family}.nll").in_log_time
    nan, ends = math.nan, [math.inf] if in_time else [math.inf, -math.inf]
    rows = [(end, code, nan, nan, 0) for end in ends for code in (0, np.sign(end))]
    rows += [(nan, 0, end, end, 0) for end in ends]
    rows += [(1e300, 0, nan, nan, -706), (nan, 0, 1e300, 1e300, -706)]
    y, code, lower, upper, log_scale = np.array(rows).T.copy()
    columns = [y, code, lower, upper, np.full(len(y), 0.25), log_scale, np.ones(len(y))]
    (found,) = accuracy._kernel(backend, f"{family}.mixed_nll_log_spread", 0, columns)
    assert found.tolist() == [math.inf] * len(rows)


#: The power of the unit in each value that has one. The others change by a multiple of its log.
UNITS = {"mean": 1, "quantile": 1, "crps": 1, "variance": 2, "loc": -2, "scale": -2}


@pytest.mark.parametrize(
    "formula",
    [
        formula
        for formula in accuracy.QUANTITIES
        if "scale" in accuracy.signatures.SIGNATURES[formula][0]
        and not quantity_of(formula).in_log_time
    ],
)
@both_types
@pytest.mark.parametrize("backend", BACKENDS)
@np.errstate(all="ignore")
def test_the_unit_may_be_huge_or_subnormal(formula, dtype, backend):
    windows = [(-1, 1.5), (0.5, math.inf), (-math.inf, math.inf), (0.25, 0.3125), (-6, -5)]
    rows = product(windows, (-1, 0.28125, 3.5), (-1, 0, 1))
    lower, upper, y, code = np.array([(*window, y, code) for window, y, code in rows]).T
    lengths = {"y": y, "lower": lower, "upper": upper, "loc": 0.125, "scale": 1.25}
    lengths |= {"loc_q": 0.625, "scale_q": 1.5}

    def in_unit(bits):
        given = {name: np.ldexp(x, bits) for name, x in lengths.items()}
        given |= {"censoring": code, "q": 0.25}
        return values(backend, formula, {k: np.full(len(y), x, dtype) for k, x in given.items()})

    info, plain = np.finfo(dtype), in_unit(0)
    per_bit = np.nan_to_num(in_unit(32) - plain) / 32  # `log_prob` stays −∞ outside the bounds
    power = UNITS.get(formula.replace(".", "_").split("_")[-1])
    for bits in (info.minexp - 12, info.minexp // 2, info.maxexp // 2 + 6, info.maxexp - 4):
        if power:
            expected, allowed = np.ldexp(plain, power * bits), info.smallest_normal
        else:
            expected, allowed = plain + bits * per_bit, 4 * info.eps * abs(bits)
        np.testing.assert_allclose(in_unit(bits), expected, 64 * info.eps, allowed, equal_nan=False)


@pytest.mark.parametrize("formula", list(filter(past_a_switch, accuracy.TRUNCATED)))
@both_types
def test_contract_of_truncated_rows_past_a_switch(formula, dtype):
    found = list(accuracy.errors(formula, dtype, past_a_switch(formula), ["numpy", "torch"]))
    assert found
    assert accuracy.violations(found) == []


def test_which_rows_of_delayed_entry_are_bad():
    rows = odd_rows(accuracy.signatures.SIGNATURES["normal_truncation.delayed_nll"][0])
    y, code, start = rows["y"], rows["censoring"], rows["start"]
    is_possible = ((code == 0) & np.isfinite(y) & (y >= start)) | ((code == 1) & (y < math.inf))
    is_valid = is_possible & (start < math.inf) & (rows["scale"] > 0)
    found = values("numpy", "normal_truncation.delayed_nll", rows)
    np.testing.assert_array_equal(np.isnan(found), ~is_valid)


@pytest.mark.parametrize("family", ["normal", "lognormal"])
@pytest.mark.parametrize("spread", ["variance", "log_spread"])
def test_mixed_rows_are_intervals_or_else_coded(family, spread):
    mixed = f"{family}.mixed_nll_{spread}"
    rows = odd_rows(accuracy.signatures.SIGNATURES[mixed][0], math.nan)
    found, coded = values("numpy", mixed, rows), values("numpy", f"{family}.nll_{spread}", rows)
    if family == "lognormal":
        rows["lower"][rows["lower"] == -math.inf] = 0
    interval = values("numpy", f"{family}.interval_nll_{spread}", rows)
    has_no_bounds = np.isnan(rows["lower"]) & np.isnan(rows["upper"])
    np.testing.assert_array_equal(found, np.where(has_no_bounds, coded, interval))


@pytest.mark.parametrize("backend", BACKENDS)
@np.errstate(invalid="ignore")
def test_check_losses_follow_their_definitions(backend):
    def pinball(low, high, below=1, above=1):
        return 0.25 * below * np.maximum(low - p, 0) + 0.75 * above * np.maximum(p - high, 0)

    def rows_of(formula):
        rows = odd_rows(accuracy.signatures.SIGNATURES[formula][0], math.nan)
        rng = np.random.default_rng(0)
        for name, x in rows.items():  # each row again, off its ties
            is_datum = name in ("y", "prediction", "lower", "upper") or name.endswith("_limit")
            rows[name] = np.concatenate([x, x * rng.uniform(0.25, 2, len(x)) if is_datum else x])
        return rows, rows["y"], rows["censoring"], rows["prediction"]

    rows, y, code, p = rows_of("check_loss.adapted")
    lower, upper = rows["lower_limit"], rows["upper_limit"]
    has_lower, has_upper = rows["lower_given"] == 1, rows["upper_given"] == 1
    is_valid = np.isin(code, [-1, 0, 1]) & ((lower < upper) | ~(has_lower & has_upper))
    y = np.select([has_upper & (y > upper), has_lower & (y < lower)], [upper, lower], y)
    own_lower = np.where(has_lower & (code < 0) & (y > lower), y, lower)
    own_upper = np.where(has_upper & (code > 0) & (y < upper), y, upper)
    rebate = 0.75 * pinball(own_lower, own_upper, 0.25, 0.25)
    expected = np.where(is_valid, pinball(y, y) - rebate, math.nan)
    np.testing.assert_allclose(values(backend, "check_loss.adapted", rows), expected, atol=1e-15)

    for side, other in (("lower", "upper"), ("upper", "lower")):
        rows, *_ = rows_of(f"check_loss.adapted_{side}")
        absent = {f"{other}_{x}": np.zeros(len(rows["y"])) for x in ("limit", "share", "given")}
        found = values(backend, f"check_loss.adapted_{side}", rows)
        expected = values(backend, "check_loss.adapted", rows | absent)
        np.testing.assert_allclose(found, expected, atol=1e-15)

    rows, y, code, p = rows_of("check_loss.one_sided")
    lower, upper = rows["lower"], rows["upper"]
    coded = pinball(np.where(code < 0, -math.inf, y), np.where(code > 0, math.inf, y))
    is_coded = np.isnan(lower) & np.isnan(upper) & np.isin(code, [-1, 0, 1])
    expected = np.select([lower <= upper, is_coded], [pinball(lower, upper), coded], math.nan)
    np.testing.assert_allclose(values(backend, "check_loss.one_sided", rows), expected, atol=1e-15)


@every_formula
@both_types
@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
def test_contract_on_cuda(formula, dtype):
    found = accuracy.errors(formula, dtype, switch_situations(), ["torch:cuda"])
    assert accuracy.violations(found)[:3] == []
