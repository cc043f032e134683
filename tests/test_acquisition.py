"""The acquisition functions against the reference, their bounds, gradients and conventions."""

import math
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path

import mpmath
import numpy as np
import pytest
import torch

import censym
from benchmarks import acquisition as sweep
from censym import normal
from censym._calls import call
from censym.acquisition import bald, ensemble_bald, predictive_entropy_search
from censym.reference import acquisition as reference
from censym.reference import expect, value
from derivations.acquisition import atom_information
from derivations.engine.algebra import ProofError
from derivations.engine.proofs import prove_formula

inf, nan = math.inf, math.nan
NAMES = ["bald", "ensemble_bald", "predictive_entropy_search"]
ORDINARY = {
    "bald": (0.3, 0.8, 0.5, -0.2, 1.5),
    "ensemble_bald": ([0.1, 0.9, -0.4], [0.5, 0.2, 1.1], -0.2, 1.5),
    "predictive_entropy_search": (0.3, 0.8, [0.1, 0.9], [0.7, 0.4], 0.5, -0.2, 1.5),
}
every_function = pytest.mark.parametrize("name", NAMES)
both_types = pytest.mark.parametrize("dtype", [np.float32, np.float64])


def leaves(args):
    return [torch.tensor(x, dtype=torch.float64, requires_grad=True) for x in args]


@pytest.fixture
def uncompiled():
    """For variants of a kernel that would each take seconds to compile."""
    with censym.use_backend("numpy"):
        yield


@cache
def swept(name):
    args = sweep.candidates(name, 40 if name == "bald" else 80, seed=1)
    return args, sweep.true_values(name, args)


@every_function
def test_float64_is_within_1e_9_on_a_random_sweep(name, backend):
    assert sweep.relative_errors(name, *swept(name), "float64").max() < 1e-9


@pytest.mark.parametrize("name", NAMES[:2])
def test_float32_keeps_four_digits(name, uncompiled):
    assert sweep.relative_errors(name, *swept(name), "float32").max() < 1e-4


def test_a_plain_rule_fails_the_same_sweep(uncompiled):
    assert sweep.relative_errors("Gauss–Hermite", *swept("bald"), "float64").max() > 0.1


@pytest.mark.parametrize(
    "args",
    [
        (0, 1e-9, 1, 0.5, inf),
        (0, 0.2499, 1, -2, 1),
        (0, 0.25, 1, -2, 1),
        (0, 1e8, 1, 3e8, inf),
        (0, 1, 1, 1, 1 + 2**-52),
        (0, 0.1, 1, 25, inf),
        (0, 3, 1, -1e12, -80),
        (1e6, 1e-3, 1e-4, 1e6, inf),
    ],
)
def test_bald_beyond_the_sweep(args):
    assert bald(*args) == pytest.approx(float(reference.bald(*args)), rel=1e-11, abs=0)


@pytest.mark.parametrize(
    "args",
    [
        ([0, 0.5, 3], [1e-9, 1, 1e6], 0, inf),
        ([1e6, 1e6, 1e6 + 1], [1e-12, 3e-12, 1], -inf, inf),
        ([0, 1e-5, -2e-5], [1, 1, 1 + 1e-5], -0.5, 2),
        ([0, 6], [1, 1], -inf, inf),
        ([0, 1], [1e-9, 1e-9], -5, 5),
        ([-1e6, 0.3], [0.01, 1], 0, inf),
        ([0, 1], [1, 1.1], 12, inf),
        ([0, 1], [1, 2], 0.5, 0.5 + 1e-12),
        (np.linspace(-3, 3, 24).tolist(), np.geomspace(0.05, 2, 24).tolist(), -1, inf),
    ],
)
def test_ensemble_bald_beyond_the_sweep(args):
    true = float(reference.ensemble_bald(*args))
    assert ensemble_bald(*args) == pytest.approx(true, rel=1e-9, abs=0)


@pytest.mark.parametrize("lower", [-3, 0.5, 30])
@pytest.mark.parametrize("width", [1, 12, inf])
def test_where_a_members_rule_ends(lower, width, uncompiled):
    """At the bound, or where the density has fallen by exp(−8²/2) from its peak."""
    anchor, upper = min(max(0, lower), lower + width), lower + width
    law = {"loc": 0, "scale": 1, "lower": lower, "upper": upper}
    end = anchor + call("ensemble.reach_end", (), anchor=anchor, reach=8, **law)
    assert end == pytest.approx(min(upper, math.hypot(anchor, 8)))


def test_the_reference_agrees_with_mpmath_on_the_entropy_difference():
    def atom(p):
        return -p * mpmath.log(p) if p else 0

    def entropy(loc, scale):  # recorded above 0
        a = -loc / scale
        inside = mpmath.ncdf(-a) * mpmath.log(scale * mpmath.sqrt(2 * mpmath.pi * mpmath.e))
        return inside + a * mpmath.npdf(a) / 2 + atom(mpmath.ncdf(a))

    with mpmath.workdps(20):
        given = expect(lambda f: entropy(f, 3), 1, 4, digits=15)
        assert abs(entropy(mpmath.mpf(1), 5) - given - reference.bald(1, 4, 3, 0)) < 1e-14

        def mixed(y):
            return (mpmath.npdf(y, 1, 4) + mpmath.npdf(y, -1, 2)) / 2

        mixture = mpmath.quad(lambda y: atom(mixed(y)), [0, 5, 15, 50])
        mixture += atom((mpmath.ncdf(0, 1, 4) + mpmath.ncdf(0, -1, 2)) / 2)
        members = (entropy(mpmath.mpf(1), 4) + entropy(mpmath.mpf(-1), 2)) / 2
        assert abs(mixture - members - reference.ensemble_bald([1, -1], [4, 2], 0)) < 1e-14

        search = reference.predictive_entropy_search(1, 4, [2], [0], 3, 0, 6)
        assert abs(search - value("normal.kl", 2, 3, 1, 5, 0, 6)) < 1e-18


def extremes(dtype, count=4000):
    rng = np.random.default_rng(2)
    noise = 10 ** rng.uniform(-4, 4, count)
    std = noise * 10 ** rng.uniform(-12, 12, count) * (rng.random(count) > 0.02)
    std[::2] = (noise * 10 ** rng.uniform(-2, 2, count))[::2]
    z = np.sort(rng.normal(size=(2, count)) * 10 ** rng.uniform(0, 1.6, count), axis=0)
    lower, upper = (z * np.hypot(std, noise)).astype(dtype)
    upper[::5] = np.nextafter(lower, dtype(inf))[::5]
    lower[1::5], upper[2::5] = -inf, inf
    return np.zeros(count, dtype), std.astype(dtype), noise.astype(dtype), lower, upper


@pytest.mark.parametrize(
    ("dtype", "kernels"), [(np.float64, "numba"), (np.float32, "numpy"), (np.float32, "torch")]
)
def test_bald_stays_between_zero_and_its_value_without_bounds(dtype, kernels):
    mean, std, noise, lower, upper = extremes(dtype)
    with censym.use_backend(kernels):
        found, ceiling = bald(mean, std, noise, lower, upper), bald(mean, std, noise)
        tensors = [torch.tensor(x, requires_grad=True) for x in (mean, std, noise, lower, upper)]
        gradients = torch.autograd.grad(bald(*tensors).sum(), tensors)
    assert found.dtype == dtype and ((found >= 0) & (found <= ceiling)).all()
    assert not found[std == 0].any() and all(x.isfinite().all() for x in gradients)
    true = np.log1p((std.astype(float) / noise) ** 2) / 2
    np.testing.assert_allclose(ceiling, true, rtol=4 * np.finfo(dtype).eps)


@both_types
def test_ensemble_bald_stays_between_zero_and_log_members(dtype, backend):
    rng, (*_, lower, upper) = np.random.default_rng(3), extremes(dtype, 600)
    loc = rng.normal(size=(3, 600)) * 10 ** rng.uniform(-8, 6, 600)
    scale = np.exp(rng.normal(size=(3, 600)) * 10 ** rng.uniform(-8, 0.7, 600))
    tensors = [
        torch.tensor(x.astype(dtype), requires_grad=True) for x in (loc, scale, lower, upper)
    ]
    found = ensemble_bald(*tensors)
    assert found.dtype == tensors[0].dtype and ((found >= 0) & (found <= math.log(3))).all()
    assert all(x.isfinite().all() for x in torch.autograd.grad(found.sum(), tensors))


def test_members_that_agree_tell_nothing_and_those_far_apart_tell_everything():
    assert ensemble_bald([0.1] * 7, 0.3, 0) == ensemble_bald([0.1], [0.3], 0) == 0
    assert ensemble_bald([0, 100, 200], 1) == pytest.approx(math.log(3), rel=1e-15)
    two_censored = math.log(3) - 2 * math.log(2) / 3
    assert ensemble_bald([0, 100, 200], 1, 150) == pytest.approx(two_censored, rel=1e-14)


def test_entropy_search_is_free_of_the_unit_of_measurement():
    args = ORDINARY["predictive_entropy_search"]
    in_thousandths = predictive_entropy_search(*(1000 * np.array(x) for x in args))
    assert in_thousandths == pytest.approx(predictive_entropy_search(*args), rel=1e-13)


def test_entropy_search_without_bounds_is_the_entropy_difference_if_the_moments_agree():
    means, stds = np.array([-0.5, 0.1, 1.0]), np.array([0.3, 0.6, 0.0])
    std = math.sqrt(means.var() + (stds**2).mean())
    given = normal.entropy(means, np.hypot(stds, 0.4)).mean()
    found = predictive_entropy_search(means.mean(), std, means, stds, 0.4)
    assert found == pytest.approx(normal.entropy(0, math.hypot(std, 0.4)) - given, rel=1e-13)


@pytest.mark.parametrize(
    ("name", "args"),
    [*ORDINARY.items(), ("bald", (0.3, [0.05, 20], 0.5, [[-0.2], [0.6]], 1.5))],
)
def test_gradcheck(name, args):
    assert torch.autograd.gradcheck(sweep.FUNCTIONS[name], leaves(args), atol=1e-8, rtol=1e-6)


@pytest.mark.parametrize("args", [(0, 1e-3, 1, -1, 2), (0, 1e3, 1, 500, 900), (0, 0.3, 1, 6, 7)])
def test_balds_gradient_has_nine_digits(args):
    tensors, step = leaves(args), Fraction(1, 2**40)
    for k, found in enumerate(torch.autograd.grad(bald(*tensors), tensors)):
        before, after = (
            reference.bald(*args[:k], Fraction(args[k]) + h, *args[k + 1 :], digits=28)
            for h in (-step, step)
        )
        assert found.item() == pytest.approx(float((after - before) / (2 * step)), rel=1e-9, abs=0)


@pytest.mark.parametrize("bounds", [(-inf, inf), (0.5, inf), (-1, 2)])
def test_at_small_std_bald_is_half_the_variance_times_the_fisher_information(bounds):
    tensors = leaves((0.2, [0, 1e-30], 0.7, *bounds))
    found = bald(*tensors)
    fisher = normal.fisher_information(0.2, 0.7, *bounds)[0, 0]
    assert found.tolist() == pytest.approx([0, 1e-60 * fisher / 2], rel=1e-12, abs=0)
    assert not any(x.any() for x in torch.autograd.grad(found[0], tensors, retain_graph=True))
    (slope,) = torch.autograd.grad(found[1], tensors[1])
    assert slope[1].item() == pytest.approx(1e-30 * fisher, rel=1e-12, abs=0)


@every_function
def test_transforms_agree_with_autograd_and_a_second_derivative_raises(name, uncompiled):
    function, (first, *rest) = sweep.FUNCTIONS[name], leaves(ORDINARY[name])
    (slope,) = torch.autograd.grad(function(first, *rest), first, create_graph=True)
    batched = torch.func.vmap(torch.func.jacfwd(lambda x: function(x, *rest)))
    torch.testing.assert_close(batched(torch.stack([first, first]))[1], slope)
    with pytest.raises(NotImplementedError, match="to order 1"):
        torch.autograd.grad(slope.sum(), first)


@every_function
def test_tensors_keep_their_type_and_device(name, device, without_sync):
    args = [torch.tensor(x, device=device) for x in ORDINARY[name][:-2]]
    with censym.use_backend("torch"), without_sync():
        found = sweep.FUNCTIONS[name](*args, -0.2, 1.5)
    assert (found.dtype, found.device.type, found.shape) == (torch.float32, device, ())
    assert found.item() == pytest.approx(sweep.FUNCTIONS[name](*ORDINARY[name]), rel=1e-5)


@pytest.mark.parametrize("convert", [np.asarray, torch.tensor])
@pytest.mark.parametrize("axis", [0, 1, -1])
def test_samples_lie_along_the_axis_and_the_rest_broadcast_against_the_result(axis, convert):
    rng = np.random.default_rng(4)
    loc, scale, lower = (
        rng.normal(size=(3, 3, 3)),
        rng.uniform(0.5, 2, 3),
        rng.normal(size=(2, 1, 3)),
    )
    args = convert(loc), convert(scale)
    members = ensemble_bald(*args, convert(lower), axis=axis)
    search = predictive_entropy_search(0, 2, *args, 0.5, convert(lower), axis=axis)
    assert members.shape == search.shape == (2, 3, 3)
    one = [np.moveaxis(x, axis, -1)[1, 2] for x in np.broadcast_arrays(loc, scale)]
    assert members[1, 1, 2] == pytest.approx(ensemble_bald(*one, lower[1, 0, 2]), rel=1e-13)
    expected = predictive_entropy_search(0, 2, *one, 0.5, lower[1, 0, 2])
    assert search[1, 1, 2] == pytest.approx(expected, rel=1e-13)


def test_blocks_of_candidates_have_the_same_gradients():
    loc, scale = leaves([np.linspace([0, 1], [3, 0], 5000).T, [[0.5], [2]]])
    weights = torch.arange(6.0, dtype=torch.float64)
    many, few = (
        torch.autograd.grad(found @ weights, (loc, scale), create_graph=True)
        for found in (ensemble_bald(loc, scale, 0)[::999], ensemble_bald(loc[:, ::999], scale, 0))
    )
    torch.testing.assert_close(many, few, rtol=1e-12, atol=1e-15)
    with pytest.raises(NotImplementedError, match="to order 1"):
        torch.autograd.grad(many[0].sum(), loc)


def test_many_candidates_and_none():
    loc = np.stack([np.zeros(5000), np.linspace(0, 3, 5000)])
    np.testing.assert_allclose(ensemble_bald(loc, 1, 0)[::999], ensemble_bald(loc[:, ::999], 1, 0))
    none = loc[:, :0]
    assert ensemble_bald(none, 1).shape == predictive_entropy_search(0, 1, none, 1, 1).shape == (0,)


@every_function
def test_nan_in_any_argument_gives_nan_for_that_candidate_alone(name):
    for k in range(len(ORDINARY[name])):
        args = [np.stack([x, x], axis=-1) for x in ORDINARY[name]]
        args[k].flat[-1] = nan
        assert np.isnan(sweep.FUNCTIONS[name](*args)).tolist() == [False, True]


@pytest.mark.parametrize("convert", [np.array, lambda x: torch.tensor(x, dtype=torch.float64)])
@pytest.mark.parametrize(
    ("function", "args", "message"),
    [
        (bald, (0, [1, -1], 1), "std must not be negative, but at index 1 std = -1"),
        (bald, (0, 1, 0), "noise must be positive"),
        (bald, (0, 1, 1, 2, 2), "lower must be less than upper"),
        (bald, ([0, 1], [1, 2, 3], 1), r"mean is \[2\], std is \[3\]"),
        (ensemble_bald, (0, [[1, 1], [0, 1]]), r"scale must be positive, but at index \(1, 0\)"),
        (ensemble_bald, ([0], -1), "scale must be positive"),
        (ensemble_bald, ([0, 1], 1, [0, 3], 2), "lower must be less than upper, but at index 1"),
        (ensemble_bald, (0, 1), "has no axis 0"),
        (ensemble_bald, ([], 1), "nothing along axis 0"),
        (ensemble_bald, ([[0, 1]] * 3, 1, [0, 0, 0]), r"without axis 0 is \[2\], lower is \[3\]"),
        (predictive_entropy_search, (0, 1, 0, [1, -1], 1), "conditional_std must not be negative"),
        (predictive_entropy_search, (0, -1, [0], 1, 1), "^std must not be negative"),
        (predictive_entropy_search, (0, 1, [0], 1, -1), "noise must be positive"),
    ],
)
def test_bad_arguments_are_named(function, args, message, convert):
    with pytest.raises(ValueError, match=message):
        function(*map(convert, args))


def test_the_benchmark_prints_errors_and_times():
    command = [
        sys.executable,
        "-m",
        "benchmarks.acquisition",
        "--points=3",
        "--rows=2",
        "--repeats=1",
    ]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True)
    assert all(output.count(f"| {name} |") == 2 for name in sweep.FUNCTIONS)


def test_a_rule_that_is_slightly_off_stops_generation():
    remote, weak, strong = atom_information.regimes
    regimes = [remote, replace(weak, stable=weak.stable * (1 + 1e-10)), strong]
    with pytest.raises(ProofError, match=r"the rule 'weak' is not within 1e-12\n.*counterexample"):
        prove_formula(replace(atom_information, regimes=regimes))
