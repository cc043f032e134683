"""The commands that compile the Triton programs and check them on a GPU. No time is judged."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from benchmarks import accuracy, gpu

CARELESS = """
import torch, triton, triton.language as tl
from benchmarks.ptx import compiled_by, flaws

@triton.jit
def careless(x):
    third = 0.3333333333333333
    tl.store(x, tl.exp(tl.load(x)) / tl.load(x + 1) * third + 1.0)

for dtype in ("float32", "float64"):
    x = torch.ones(2, dtype=getattr(torch, dtype))
    [program] = compiled_by(lambda: careless[(1,)](x, enable_fp_fusion=True))
    print(*flaws(program.asm["ptx"], dtype))
"""


@pytest.fixture
def compile_with(tmp_path):
    """Runs Python in a process that has no interpreter and an empty cache, and gives its lines."""
    pytest.importorskip("triton", reason="Triton is not installed")
    root = Path(__file__).parents[1]
    settings = {"TRITON_INTERPRET": "0", "TRITON_CACHE_DIR": str(tmp_path), "PYTHONPATH": str(root)}

    def run(*args):
        environment = os.environ | settings
        done = subprocess.run([sys.executable, *args], env=environment, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()
        return done.stdout.decode().splitlines()

    return run


def test_programs_compile_for_sm_90_with_exact_instructions_and_no_spills(compile_with):
    # Between them: sums, masks, weights, nested formulas, square roots, logarithms and Hessians.
    names = ["gaussian", "aft-weighted", "gaussian-intervals", "distribution.quantile"]
    rows = [line[2:-2].split(" | ") for line in compile_with("-m", "benchmarks.ptx", *names)[5:]]
    assert len(rows) == 2 * (3 * 2 + 3)
    assert {(spilled, flaws) for *_, spilled, flaws in rows} == {("0", "none")}


def test_the_inspection_finds_each_kind_of_flaw(compile_with, tmp_path):
    (script := tmp_path / "careless.py").write_text(CARELESS)
    single, double = compile_with(script)
    assert "ex2.approx" in single and "div.full.f32" in single
    assert "0d3FD5555560000000" in double


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_the_gpu_command_refuses_without_one(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["gpu"])
    with pytest.raises(SystemExit, match="needs a GPU"):
        gpu.main()


def test_the_gpu_command_passes_a_kernel_and_fails_a_spoilt_one(triton_device, monkeypatch, capsys):
    assert gpu.check_contract([gpu.contract_row("normal.nll", 5, triton_device)])
    real = accuracy._kernel

    def spoilt(backend, *args):
        return [x * (1 + 1e-13 * backend.startswith("triton")) for x in real(backend, *args)]

    monkeypatch.setattr(accuracy, "_kernel", spoilt)
    assert not gpu.check_contract([gpu.contract_row("normal.nll", 5, triton_device)])
    assert "backend='triton:" in capsys.readouterr().out


def test_the_gpu_command_times_contenders_that_agree(triton_device, monkeypatch):
    moved = []
    monkeypatch.setattr(gpu, "bandwidth_share", lambda run, count: moved.append(count) or 0.5)
    single, double = gpu.speed_rows(["gaussian"], 100, ["eager"], triton_device)
    assert moved == [100 * (8 + 5 * 4), 100 * (8 + 5 * 8)]  # a code, three inputs, two gradients
    assert single["eager"].endswith("×)") and double["plain torch kernels"].endswith("×)")
    assert single["targets"].endswith("70% of bandwidth")


def test_speed_targets():
    assert not gpu.missed_targets("gaussian", {"censym": 1, "eager": 5.1, "compile": 1.1}, 0.71)
    slow = {"censym": 1, "eager": 4.9, "compile": 0.9}
    assert gpu.missed_targets("aft", slow, 0.1) == ["5× eager", "1× compile"]
