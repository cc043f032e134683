"""A call takes one pass, which gives the same results however its arguments are laid out."""

import math

import numpy as np
import pytest
import torch
from torch.autograd.functional import hessian
from torch.testing import assert_close

import censym
from benchmarks.function_cases import make_inputs
from censym import normal
from censym.backends import threads
from censym.backends.fused import Sweep
from censym.backends.passes import planned
from censym.distributions import CensoredNormal
from censym.losses import CensoredGaussianNLLLoss

BUNDLES = ["masses", "entropy_terms", "fisher_information"]


def law(rows=200):
    """Windows of every kind, and a row for each regime that those leave out."""
    columns = make_inputs("normal.mean", rows, "float64", "mixed").values()
    extremes = [[0, 0], [1, 1], [-math.inf, 50], [math.inf, 60]]
    return [torch.from_numpy(np.append(*pair)) for pair in zip(columns, extremes, strict=True)]


def components(name, *args):
    result = getattr(normal, name)(*args)
    return result.flatten(-2).unbind(-1) if torch.is_tensor(result) else result


@pytest.fixture
def sweeps(monkeypatch):
    shapes, run = [], Sweep.run_columns
    monkeypatch.setattr(Sweep, "run_columns", lambda *args: shapes.append(args[2]) or run(*args))
    return shapes


@pytest.mark.parametrize("name", BUNDLES)
def test_one_pass_gives_each_component_and_its_gradients(name, sweeps):
    args = [x.requires_grad_() for x in law()]
    found = components(name, *args)
    weights = torch.linspace(1, 2, len(found), dtype=torch.float64)
    gradients = torch.autograd.grad((torch.stack(found, -1) @ weights).sum(), args)
    assert len(sweeps) == 1
    with censym.use_backend("numpy"):  # which takes the components one by one
        expected = components(name, *args)
    assert_close(found, expected, rtol=1e-13, atol=0)
    by_part = torch.autograd.grad((torch.stack(expected, -1) @ weights).sum(), args)
    assert_close(gradients, by_part, rtol=1e-10, atol=0)


@pytest.mark.parametrize("name", [*BUNDLES, "interval_nll_derivatives"])
def test_components_without_gradients(name, backend, sweeps):
    loc, scale, lower, upper = law()
    args = (loc, scale, lower, upper) if name in BUNDLES else (lower, upper, loc, scale)
    function = getattr(normal, name)
    found, from_arrays = function(*args), function(*(x.numpy() for x in args))
    assert len(sweeps) == 2 * (backend == "numba")
    with censym.use_backend("numpy"):
        expected = torch.vmap(function)(*args)
    for x, array, y in zip(found, from_arrays, expected, strict=True):
        assert x.is_contiguous() and array.flags.c_contiguous
        assert_close((x, torch.from_numpy(array)), (y, y), rtol=1e-10, atol=0)


def test_masses_keep_their_second_derivatives():
    args = tuple(x[:3] for x in law()[:2])
    with censym.use_backend("numpy"):
        expected = hessian(lambda *args: sum(normal.masses(*args, -0.5, 1)[1:]).sum(), args)
    found = hessian(lambda *args: -normal.masses(*args, -0.5, 1).left.sum(), args)
    assert found[0][1].any()
    assert_close(found, expected)


@pytest.mark.parametrize("shape", [(), (1,), (17,), (threads.CHUNK + 3,), (3, threads.CHUNK // 2)])
def test_stacked_results_land_in_their_rows(shape):
    loc = np.random.default_rng(0).normal(size=shape)
    scale = np.exp(loc[0]) if len(shape) > 1 else 2.0  # a broadcast row goes through buffers
    found = normal.interval_nll_derivatives(-1, 1.5, loc, scale)
    with censym.use_backend("numpy"):
        assert_close(found, normal.interval_nll_derivatives(-1, 1.5, loc, scale))


LAYOUTS = {
    "contiguous": lambda x: x[:12].view(3, 4),
    "offset": lambda x: x[5:17].view(3, 4),
    "stepped": lambda x: x.view(3, 4, 2)[..., 1],
    "gapped": lambda x: x.view(3, 8)[:, :4],
    "transposed": lambda x: x[:12].view(4, 3).T,
    "overlapping": lambda x: x.as_strided((3, 4), (1, 1)),
    "repeated": lambda x: x[3].expand(3, 4),
    "repeated_row": lambda x: x[:4].expand(3, 4),
    "row": lambda x: x[:4],
    "scalar": lambda x: x[7],
    "single": lambda x: x[7:8],
    "negated": lambda x: torch.complex(x, x).conj().imag[:12].view(3, 4),
    "zeros_without_memory": lambda x: torch._efficientzerotensor((3, 4), dtype=x.dtype),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_plan_serves_its_own_layout_only(layout):
    values = torch.linspace(-2, 3, 24, dtype=torch.float64)
    y, loc = values[12:].view(3, 4), LAYOUTS[layout](values)
    expected = (y - loc) ** 2 / 2 + math.log(2 * math.pi) / 2
    for _ in range(2):
        assert_close(normal.nll(y, loc, 1), expected)
        assert_close(CensoredGaussianNLLLoss()(loc, y, log_var=0), expected.mean())


def test_a_repeated_call_is_checked_again():
    loss, x, var = CensoredGaussianNLLLoss(), torch.zeros(3), torch.ones(3)
    loss(x, x, var=var, weights=var)
    with pytest.raises(ValueError, match="var must be positive, but at index 0"):
        loss(x, x, var=x, weights=var)
    with pytest.raises(ValueError, match="weights must not be negative"):
        loss(x, x, var=var, weights=-var)
    with pytest.raises(TypeError, match="mask must be boolean"):
        loss(x, x, var=var, mask=var)


def test_a_number_beyond_float64_is_refused():
    with pytest.raises(OverflowError):
        normal.nll(10**400, 0, 1)


def test_no_constant_of_a_plan_is_handed_out():
    loc = torch.zeros(())
    before = normal.nll(loc, 0.5, 1.0)
    law = CensoredNormal(loc, 1.0)
    law.scale.mul_(2)
    assert normal.nll(loc, 0.5, 1.0) == before
    assert CensoredNormal(loc, 1.0).scale == 1


def test_batches_of_any_size_share_a_plan():
    def step(rows):
        output = torch.ones(rows, 2, requires_grad=True)
        value = CensoredGaussianNLLLoss()(output.unbind(-1), torch.ones(rows))
        assert_close(torch.autograd.grad(value, output)[0].sum(0), torch.tensor([0, 0.5]))

    step(2)
    before = planned.cache_info().misses
    for rows in range(3, 40):
        step(rows)
    assert planned.cache_info().misses == before


@pytest.mark.parametrize("name", ["mean", "masses"])
def test_a_repeated_backward_pass_needs_no_new_graph(name):
    loc, scale = (torch.ones(2, requires_grad=True) for _ in range(2))
    value = getattr(normal, name)(loc, scale, 0.0)[0].sum()
    first = torch.autograd.grad(value, loc, retain_graph=True)
    scale.requires_grad_(False)
    assert_close(torch.autograd.grad(value, loc, retain_graph=True), first)
    with torch.inference_mode():
        assert_close(torch.autograd.grad(value, loc), first)


def test_an_array_may_come_before_the_tensors_in_a_compiled_graph():
    y, loc = np.array([0.1, 0.5]), torch.zeros(2, dtype=torch.float64)
    compiled = torch.compile(lambda loc: normal.nll(y, loc, 1.0), fullgraph=True, backend="eager")
    assert_close(compiled(loc), normal.nll(y, loc, 1.0))
