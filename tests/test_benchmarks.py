"""The speed benchmark at a tiny size, with contenders that agree. Nothing here judges a time."""

import inspect
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import censym
from benchmarks import speed
from benchmarks.function_cases import FUNCTIONS
from benchmarks.loss_cases import CASES, make_batch, make_pass
from benchmarks.measuring import assert_agreement
from benchmarks.speed_cells import CONTENDERS, HUGE, SUBJECTS, Cell, make_passes, measure
from benchmarks.speed_page import target_row, update_page
from benchmarks.speed_targets import TARGETS

ROOT = Path(__file__).parents[1]


def test_every_public_function_and_loss_is_timed_at_the_largest_size():
    public = {
        f"{noise}.{name}"
        for noise in ("normal", "logistic", "extreme_value")
        for module in [getattr(censym, noise)]
        for name, f in vars(module).items()
        if inspect.ismethod(f) or (inspect.isfunction(f) and f.__module__ == module.__name__)
        if name[0] != "_"
    }
    largest = {cell.subject for cell in speed.plan(speed.parse([])) if cell.rows == HUGE}
    assert largest == public | set(CASES)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_the_peers_compute_the_same_function(function):
    cell = Cell("grid", function, "numpy", "float64", 20, "mild")
    passes = make_passes(cell, ["eager", "scipy", "scoringrules"])
    assert len(passes) > 1
    with censym.use_backend("numpy"):  # nothing to compile
        assert_agreement({name: run() for name, run in passes.items()}, "float64")


@pytest.mark.parametrize("case", CASES)
def test_the_eager_baseline_computes_the_same_loss(case, device):
    batch = make_batch(case, 300, "float64")
    results = {name: make_pass(name, batch, device)() for name in ("censym", "eager")}
    assert_agreement(results, "float64")


@pytest.mark.parametrize("wrong", [[1, 2.001], [1, np.nan], np.float32([1, 2])])
def test_a_contender_that_differs_stops_the_benchmark(wrong):
    with pytest.raises(AssertionError, match="rival"):
        assert_agreement({"censym": [[1.0, 2.0]], "rival": [wrong]}, "float64")


@pytest.mark.parametrize(
    ("part", "subject", "mode", "data", "contenders"),
    [
        ("time", "normal.nll", "numpy", "floats", ["censym", "scipy"]),
        ("threads", "gaussian", "backward", "mixed", ["censym", "two_threads"]),
        ("memory", "normal.mean", "numpy", "scalars", ["censym"]),
        ("start", "normal.nll", "numpy", "warm", ["censym"]),
    ],
)
def test_each_part_measures_its_contenders(part, subject, mode, data, contenders):
    assert list(measure(Cell(part, subject, mode, "float64", 256, data))) == contenders


def test_the_command_saves_and_resumes(tmp_path):
    def run(options):
        common = f"--parts grid --rows 256 --data mild --dtypes float64 --folder {tmp_path}"
        command = [sys.executable, "-m", "benchmarks.speed", *common.split(), *options.split()]
        subprocess.run(command, cwd=ROOT, check=True)
        return speed.read(tmp_path / "speed.csv")[1]

    first = run("--subjects gaussian normal.nl? --modes backward")
    assert [list(times) for times in first.values()] == [
        ["censym", "eager", "jax", *["mse_loss"] * (cell.subject == "gaussian")] for cell in first
    ]
    second = run("--subjects normal.nll --modes backward numpy --resume")
    assert len(second) == len(first) + 1 == 3
    assert first.items() < second.items()


@pytest.mark.parametrize(
    ("eager", "figures", "result"),
    [
        ([10, 11, 12, 13], ["10–12×", "11–13×"], "met"),
        ([10, 11, 12], ["10–12×", "11×"], "not fully measured"),
        ([9, 9, 12, 8], ["9–12×", "8–9×"], "**missed** by `gaussian`, `aft` (float64)"),
        ([9, 9, 9, 9], ["9×", "9×"], "**missed**"),
    ],
)
def test_a_target_is_met_only_if_every_cell_meets_it(eager, figures, result):
    target = next(target for target in TARGETS if target.goal == ("≥", 10))
    results = {c: {"censym": 2, "eager": 2 * t} for c, t in zip(target.cells, eager, strict=False)}
    assert list(target_row(target, results).values())[1:] == ["≥ 10×", *figures, result]


def test_the_page_gets_every_figure_and_keeps_its_prose(tmp_path):
    page = Path(shutil.copy(ROOT / "docs" / "speed.md", tmp_path))
    figures = re.compile(r"<!-- (\w+) -->.*?<!-- /\1 -->", re.DOTALL)
    prose = figures.sub("", page.read_text("utf-8"))
    times = dict.fromkeys(CONTENDERS, 6.0) | {"censym": 2.0}
    results = dict.fromkeys(speed.plan(speed.parse([])), times)
    results[Cell("grid", SUBJECTS[0], "forward", "float32", HUGE, "mild")] = times | {"jax": 1.0}

    update_page(tmp_path, "An abacus.", results)
    text = page.read_text("utf-8")
    assert figures.sub("", text) == prose
    assert "An abacus." in text and "not fully measured" not in text
    assert "**3** (0.5–3) |\n" in text and "| 0.5× `gaussian`, forward, float32, mild<br>" in text
    assert (tmp_path / "images" / "speed.png").stat().st_size > 10_000
