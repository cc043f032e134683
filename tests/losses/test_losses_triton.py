"""The losses and functions on Triton, under its interpreter or on a GPU, against Numba."""

import math

import pytest
import torch
from problems import NAMES, assert_same, derivatives, problem

import censym
from censym import normal
from censym.backends import triton_launcher
from censym.backends.reduction import Rows, reduce
from censym.losses import CensoredGaussianNLLLoss

MASK = torch.tensor([True, False, True, True, False, True, True])
WEIGHTS = torch.tensor([0.5, 2, 3, 0, 1, 1.5, 0.25], dtype=torch.float64)


@pytest.fixture
def launches(triton_device, monkeypatch):
    """The name and arguments of each launch, with Triton selected."""
    launcher, made = triton_launcher(), []
    real = launcher._launch

    def recording(program, programs, like, *arguments):
        made.append((program.__name__, arguments))
        real(program, programs, like, *arguments)

    monkeypatch.setattr(launcher, "_launch", recording)
    with censym.use_backend("triton"):
        yield made


@pytest.fixture
def agree(triton_device, launches):
    """Asserts that `compute(move)` is the same on both back ends. It `move`s its tensors."""

    def check(compute, tolerance=1e-12):
        launches.clear()
        found = compute(lambda x: x.to(triton_device))
        assert launches
        with censym.use_backend("numba"):
            expected = compute(lambda x: x)
        closeness = {"rtol": tolerance, "atol": tolerance, "equal_nan": True}
        torch.testing.assert_close(found, expected, check_device=False, **closeness)
        return found

    return check


def with_gradients(loss, *inputs, upstream=1.0):
    inputs = [x.detach().requires_grad_() for x in inputs]
    value = loss(*inputs)
    return value, *torch.autograd.grad(value, inputs, torch.full_like(value, upstream))


@pytest.mark.parametrize("name", NAMES)
def test_every_loss_with_its_double_backward(agree, name):
    def compute(move):
        case = problem(name, (7, 5)).map(move)
        return derivatives(case.loss(mask=move(MASK), weights=move(WEIGHTS)), case.theta)

    agree(compute)


def test_delayed_entry(agree):
    def compute(move):
        case = problem("aft").map(move)
        return with_gradients(case.loss(truncation=(case.data["target"] / 2, None)), case.theta)

    agree(compute)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
@pytest.mark.parametrize("weighting", [(), ("mask",), ("weights",), ("mask", "weights")])
@pytest.mark.parametrize("reduction", ["mean", "sum", "none"])
def test_reductions_with_a_shared_spread(agree, launches, reduction, weighting, dtype):
    def compute(move):
        case, given = problem("gaussian").to(dtype).map(move), {"mask": MASK, "weights": WEIGHTS}
        options = case.data | {key: move(given[key]) for key in weighting}

        def loss(*y_pred):
            return case.module(reduction)(y_pred, **options)

        inputs = case.theta[0], case.theta[1, 0]
        return [with_gradients(loss, *inputs, upstream=upstream) for upstream in (1.0, -0.3)]

    agree(compute, 30 * torch.finfo(dtype).eps)
    assert [name for name, _ in launches].count("run_rows") == 2  # one for each forward + backward


@pytest.mark.parametrize("length", [1, 31, 32, 33, 64, 530])
def test_programs_share_the_blocks_and_always_add_up_alike(agree, monkeypatch, length):
    monkeypatch.setattr(triton_launcher(), "BLOCK_BYTES", 32 * 8)
    monkeypatch.setattr(triton_launcher(), "PROGRAMS", 2)

    def compute(move):
        case = problem("gaussian", (length,)).map(move)
        return with_gradients(case.loss(weights=case.theta[1].clone()), case.theta)

    assert_same(agree(compute), agree(compute), 0)


def test_inputs_are_read_in_place_whatever_their_layout(agree, launches):
    rows = torch.rand(4, 6, 8, dtype=torch.float64, generator=torch.Generator().manual_seed(0))
    codes = torch.tensor([-1, 0, 1], dtype=torch.int8)[:, None]
    given = []

    def compute(move):
        x = move(rows)
        given.append([x.permute(2, 1, 0)[1:6, ::2], move(codes), x[:, 0, 0], x[0, 0, 0]])
        y, censoring, loc, scale = given[-1]
        return with_gradients(lambda *law: normal.nll(y, *law, censoring), loc, scale)

    agree(compute)
    [(_, (columns, *_))] = launches
    assert [column[0].data_ptr() for column in columns] == [x.data_ptr() for x in given[0]]


def test_a_negated_view_is_read_with_its_sign(agree):
    numbers = torch.complex(WEIGHTS, WEIGHTS)
    agree(lambda move: normal.nll(move(numbers).conj().imag, 0.3, 1.0))


def test_offsets_beyond_32_bits(triton_device, launches):
    codes = torch.empty(2**31 + 1, dtype=torch.int8, device=triton_device)[
        :: 2**30
    ]  # left untouched
    codes.copy_(torch.tensor([1, 0, -1]))
    y = torch.ones(3, device=triton_device)
    assert_same(normal.nll(y, 0, 1, codes), normal.nll(y, 0, 1, codes.contiguous()), 0)


@pytest.mark.parametrize("upstream", [1.0, math.inf])
@pytest.mark.parametrize("reduction", ["mean", "none"])
def test_a_dropped_row_touches_nothing(agree, reduction, upstream):
    dropped = ~MASK | (WEIGHTS == 0)

    def compute(move):
        case = problem("gaussian").map(lambda x: move(x.masked_fill(dropped, 7)))
        case.data["target"][dropped] = math.nan
        loss = case.loss(reduction, mask=move(MASK), weights=move(WEIGHTS))
        return with_gradients(loss, case.theta, upstream=upstream)

    value, gradient = agree(compute)
    assert value.isfinite().all() and not gradient[:, dropped].any()


@pytest.mark.parametrize(("length", "kept"), [(0, True), (3, False)])
def test_nothing_kept_gives_zero(triton_device, launches, length, kept):
    case = problem("gaussian", (length,), triton_device)
    mask = torch.full((length,), kept, device=triton_device)
    value, gradient = with_gradients(case.loss(mask=mask), case.theta)
    assert value == 0 and gradient.shape == case.theta.shape and not gradient.any()


def test_a_bad_row_gives_nan(triton_device, launches):
    rows = [(0, 1, 1), (2, 1, 1), (2**32, 1, 1), (1, 0, 1), (1, -1, 1), (0, 1, -1)]
    codes, scale, weights = torch.tensor(rows, device=triton_device).T
    y, rows = (
        torch.zeros(6, device=triton_device),
        Rows("normal.nll", (6,), weights=weights.float()),
    )
    found = with_gradients(lambda loc: reduce(rows, [y, codes, loc, scale.float()], list), y)
    assert [x.isnan().tolist() for x in found] == [[False] + [True] * 5] * 2


@pytest.mark.parametrize("reduction", ["mean", "sum", "none"])
def test_the_host_reads_no_result(launches, monkeypatch, reduction):
    """Meta tensors have no values, so any look at one raises."""
    monkeypatch.setattr(triton_launcher(), "INTERPRETED", True)
    monkeypatch.setattr(triton_launcher(), "_launch", lambda *args: launches.append(args))
    case = problem("gaussian", device="meta")
    for options in ({}, {"mask": MASK.to("meta"), "weights": WEIGHTS.to("meta")}):
        assert with_gradients(case.loss(reduction, **options), case.theta)[1].is_meta
    assert len(launches) == (2 if reduction == "none" else 4)


def test_transforms_and_compiled_graphs(agree):
    def compute(move):
        torch.compiler.reset()
        case = problem("gaussian", (3,)).map(move)
        loss, theta = case.loss(), case.theta
        compiled = torch.compile(loss, fullgraph=True, backend="aot_eager")
        by_batch = torch.vmap(torch.func.grad(loss))(torch.stack([theta, 2 * theta]))
        return torch.func.hessian(loss)(theta), by_batch, with_gradients(compiled, theta)

    agree(compute)


def test_a_retained_graph_gives_the_same_gradient_again(triton_device, launches):
    case = problem("gaussian", device=triton_device)
    value = 3 * case.loss()(case.theta.requires_grad_())
    first, second = (torch.autograd.grad(value, case.theta, retain_graph=True) for _ in range(2))
    assert_same(first, second, 0)


def test_cpu_arguments_need_the_interpreter(launches, monkeypatch):
    monkeypatch.setattr(triton_launcher(), "INTERPRETED", False)
    for y in (0.0, torch.zeros(2)):
        with pytest.raises(ValueError, match="runs on CUDA, but the arguments are on cpu"):
            normal.nll(y, 0, 1)


def test_under_the_interpreter_a_bad_row_raises(triton_device, launches):
    if triton_device != "cpu":
        pytest.skip("a GPU gives NaN instead")
    with pytest.raises(ValueError, match="var must be positive"):
        CensoredGaussianNLLLoss()(torch.zeros(2), torch.zeros(2), var=-1.0)
    with pytest.raises(ValueError, match="scale must be positive"):
        normal.nll([0.0], 0, -1)


def test_a_missing_triton_is_named(monkeypatch):
    monkeypatch.setattr(censym.backends, "find_spec", lambda name: None)
    with (
        pytest.raises(ModuleNotFoundError, match=r"censym\[triton\]"),
        censym.use_backend("triton"),
    ):
        pass
