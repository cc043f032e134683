"""Threads and blocks are invisible: no result depends on how the rows were shared out."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import censym
from censym import normal
from censym.backends import threads

ROWS = 6 * threads.CHUNK + 6


def reports(rows=ROWS):
    rng = np.random.default_rng(0)
    y, loc = rng.normal(size=(2, rows))
    return y, loc, rng.uniform(0.5, 2, rows), rng.integers(-1, 2, rows)


@pytest.fixture
def torch():
    torch = pytest.importorskip("torch")
    before = torch.get_num_threads()
    yield torch
    torch.set_num_threads(before)


@pytest.fixture
def started(monkeypatch):
    found = []

    def counted(**options):
        found.append(threading.Thread(**options))
        return found[-1]

    monkeypatch.setattr(threads, "Thread", counted)
    return found


def loss_and_gradients(y, loc, scale, codes):
    import torch

    y, loc, weights, codes = map(torch.from_numpy, (y, loc, scale, codes))
    parameters = loc.requires_grad_(), torch.tensor(0.25, dtype=loc.dtype, requires_grad=True)
    value = censym.losses.CensoredGaussianNLLLoss()(parameters, y, codes, weights=weights)
    return [x.numpy(force=True).tobytes() for x in (value, *torch.autograd.grad(value, parameters))]


@pytest.mark.parametrize("layout", [lambda x: x, lambda x: x.reshape(6, -1).T], ids=["flat", "T"])
def test_every_thread_count_gives_the_same_bits(torch, started, layout):
    args, results = [layout(x) for x in reports()], []
    for count in (1, 2, 3):
        torch.set_num_threads(count)
        started.clear()
        results.append(loss_and_gradients(*args))
        assert len(started) == count - 1
    assert results[0] == results[1] == results[2]


def test_chunks_cover_each_row_once(torch):
    torch.set_num_threads(3)
    args = [x.reshape(6, -1).T for x in reports()]
    with censym.use_backend("numpy"):
        expected = normal.nll(*args)
    np.testing.assert_allclose(normal.nll(*args), expected, rtol=1e-13, atol=1e-14)
    y, loc, scale, codes = (torch.from_numpy(x.ravel()) for x in args)
    total = censym.losses.CensoredGaussianNLLLoss("sum")(loc, y, codes, var=scale**2)
    assert total.item() == pytest.approx(expected.sum(), rel=1e-13)


def test_a_small_input_starts_no_thread(torch, started):
    torch.set_num_threads(3)
    normal.nll(*reports(2 * threads.CHUNK))
    assert not started


def test_without_torch_the_environment_sets_the_limit(monkeypatch):
    monkeypatch.delitem(sys.modules, "torch", raising=False)
    monkeypatch.setenv("OMP_NUM_THREADS", "5,2")
    assert threads.thread_limit() == 5
    monkeypatch.setenv("OMP_NUM_THREADS", "")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 4, 7}, raising=False)
    assert threads.thread_limit() == 3


def test_several_python_threads_may_call_at_once(torch):
    torch.set_num_threads(2)
    batches = [[np.roll(x, shift) for x in reports()] for shift in range(4)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda batch: loss_and_gradients(*batch), batches))
    assert together == [loss_and_gradients(*batch) for batch in batches]


def nll_on_two_threads(_):
    sys.modules["torch"].set_num_threads(2)
    return normal.nll(*reports())


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")  # of other libraries' threads
def test_a_forked_worker_may_use_threads_after_its_parent(torch):
    expected = nll_on_two_threads(None)
    options = {"num_workers": 1, "multiprocessing_context": "fork", "timeout": 120}
    [found] = torch.utils.data.DataLoader([0], collate_fn=nll_on_two_threads, **options)
    np.testing.assert_array_equal(found, expected)


def test_an_error_in_any_chunk_reaches_the_caller(monkeypatch):
    def run(start, stop):
        if stop == ROWS:
            raise MemoryError
        return [stop - start]

    monkeypatch.setattr(threads, "thread_limit", lambda: 3)
    with pytest.raises(MemoryError):
        threads.sum_over_chunks(run, ROWS)
    assert threads.sum_over_chunks(run, ROWS - 1) == [ROWS - 1]


def test_the_caller_works_alone_if_no_thread_can_start(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threads, "thread_limit", lambda: 3)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert threads.sum_over_chunks(lambda start, stop: [stop - start], ROWS) == [ROWS]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_row_does_not_depend_on_its_neighbours(dtype):
    """Alone, a row's regime takes a whole block. Among others, the row is moved there and back."""
    rng = np.random.default_rng(0)
    lower = rng.choice([-50, -2, -0.5, 3, 45], 1100) + rng.random(1100)
    lower, upper = np.array([lower, lower + rng.choice([0, 1e-3, 2, 100, np.inf], 1100)], dtype)
    alone = [normal.interval_nll(*window, 0, 1) for window in zip(lower, upper, strict=True)]
    for size in (1, 7, 16, 17, 383, 384, 385, 768, 1100):
        together = normal.interval_nll(lower[:size], upper[:size], 0, 1)
        np.testing.assert_array_equal(together, alone[:size], strict=True)
