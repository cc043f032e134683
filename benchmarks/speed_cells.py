"""A cell is one thing to measure, with all of its contenders side by side."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np
import torch

from . import function_cases, loss_cases
from .first_call import first_call_seconds
from .function_cases import FUNCTIONS, PEERS, SCALAR_CALLS, SCIPY_ROWS
from .loss_cases import CASES, NOISES
from .measuring import Pass, assert_agreement, best_seconds, peak_extra_bytes

SUBJECTS = [*CASES, *FUNCTIONS]
MODES = {"backward": "forward + backward", "numpy": "NumPy", "forward": "forward"}
DTYPES = ("float32", "float64")
KINDS = ("mild", "heavy", "tail")
RIVALS = ("eager", "jax", "compile", "mse_loss", "scipy", "scoringrules")
CONTENDERS = ("censym", *RIVALS, "two_threads")

SMALL, LARGE, HUGE = 256, 10**6, 10**7


class Cell(NamedTuple):
    part: str
    subject: str
    mode: str
    dtype: str
    rows: int
    data: str


#: Each contender's time in µs, or its peak extra memory in MB.
Results = Mapping[Cell, Mapping[str, float]]


def has_mode(subject: str, mode: str) -> bool:
    """Losses need tensors, and the backward pass of a Hessian is of the third order."""
    if subject in CASES:
        return mode != "numpy"
    return mode != "backward" or not subject.endswith("_derivatives")


def measure(cell: Cell, peers: Collection[str] = RIVALS) -> dict[str, float]:
    if cell.part == "start":
        seconds = first_call_seconds(cell.subject, cell.mode, cell.dtype, cell.data == "warm")
        return {"censym": 1e6 * seconds}
    with np.errstate(all="ignore"):  # the rivals overflow in the tails
        if cell.part == "memory":
            run = make_passes(cell, [])["censym"]
            run()
            return {"censym": peak_extra_bytes(run) / 1e6}
        times = _thread_seconds(cell) if cell.part == "threads" else _seconds(cell, peers)
    return {name: 1e6 * seconds for name, seconds in times.items()}


def make_passes(cell: Cell, peers: Collection[str]) -> dict[str, Pass]:
    names = ["censym", *(name for name in _rivals(cell) if name in peers)]
    if cell.data == "floats":
        return {name: SCALAR_CALLS[name] for name in names}
    if cell.subject in CASES:
        batch = loss_cases.make_batch(cell.subject, cell.rows, cell.dtype, cell.data)
        backward = cell.mode == "backward"
        return {name: loss_cases.make_pass(name, batch, "cpu", backward) for name in names}
    inputs = {
        rows: function_cases.make_inputs(cell.subject, rows, cell.dtype, cell.data)
        for rows in {_timed_rows(cell, name) for name in names}
    }
    return {
        name: function_cases.make_pass(
            name, cell.subject, inputs[_timed_rows(cell, name)], cell.mode
        )
        for name in names
    }


def _rivals(cell: Cell) -> list[str]:
    if cell.data == "floats":
        return ["scipy"]
    if cell.mode == "numpy":
        return ["eager", *PEERS.get(cell.subject, ())]
    if cell.part == "time" and cell.subject in NOISES:
        return ["eager", "jax", "mse_loss", *["compile"] * (cell.rows == LARGE)]
    if cell.part == "time":
        return ["eager"]
    return ["eager", "jax", *["mse_loss"] * (cell.subject in CASES)]


def _timed_rows(cell: Cell, contender: str) -> int:
    limit = SCIPY_ROWS.get(cell.subject, cell.rows) if contender == "scipy" else cell.rows
    return min(cell.rows, limit)


def _seconds(cell: Cell, peers: Collection[str]) -> dict[str, float]:
    if cell.rows >= HUGE:  # one call is timed, so it must not be the one that loads the kernel
        make_passes(cell._replace(rows=SMALL), [])["censym"]()
    passes = make_passes(cell, peers)
    if "compile" in passes:
        torch.compiler.reset()  # so that no call pays for the guards of earlier cells
    # The rivals are wrong in tails and narrow windows, and comparing takes long on many rows.
    ordinary = cell.data == "mild" and SMALL <= cell.rows < LARGE
    if ordinary or cell.data == "floats" or "compile" in passes:
        whole = [name for name in passes if _timed_rows(cell, name) == cell.rows]
        assert_agreement({name: passes[name]() for name in whole if name != "mse_loss"}, cell.dtype)
    if cell.part == "time":
        seconds = best_seconds(passes, 7)
    else:
        repeats = 1 if cell.rows >= HUGE else 2 if cell.rows >= LARGE else 4
        seconds = best_seconds(passes, repeats, sample_seconds=0.002)
    return {name: t * cell.rows / _timed_rows(cell, name) for name, t in seconds.items()}


def _thread_seconds(cell: Cell) -> dict[str, float]:
    run, before = make_passes(cell, [])["censym"], torch.get_num_threads()

    def run_on(threads: int) -> None:
        torch.set_num_threads(threads)
        run()

    seconds = best_seconds({"censym": partial(run_on, 1), "two_threads": partial(run_on, 2)}, 4)
    torch.set_num_threads(before)
    return seconds
