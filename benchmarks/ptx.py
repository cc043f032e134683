"""Compile the Triton programs for an H100 and inspect their PTX, with no GPU.

The interpreter cannot show what a device would round differently, but the instructions can.
"""

import argparse
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import torch
import triton
from triton.backends.compiler import GPUTarget

from censym import use_backend
from censym.backends import launch
from censym.generated import signatures

from .loss_cases import CASES, make_batch, make_pass
from .measuring import AGREEMENT, print_table

ROWS, SIGNATURES = 4096, signatures.SIGNATURES
SM_90 = SimpleNamespace(
    get_current_device=lambda: 0,
    get_current_stream=lambda device: 0,
    get_current_target=lambda: GPUTarget("cuda", 90, 32),
)


def compiled_by(work: Callable[[], object]) -> list[Any]:
    """The programs that `work` launches, compiled as the launch would compile them but not run."""
    programs, run = [], triton.JITFunction.run

    def compile_only(program: Any, *args: Any, **options: Any) -> None:
        programs.append(run(program, *args, **options | {"warmup": True}))

    triton.runtime.driver.set_active(SM_90)
    with patch.object(triton.JITFunction, "run", compile_only):
        work()
    return programs


def flaws(ptx: str, dtype: str) -> set[str]:
    """Whatever would make a device less accurate than the interpreter, or round otherwise."""
    instructions = set(re.findall(r"\b[a-z]\w*(?:\.\w+)*\.f(?:32|64)\b", ptx))
    inexact = r"\.(approx|full|ftz)\b"
    may_be_fused = r"^(add|sub|mul)\.f"  # unless a rounding mode is stated
    found = {name for name in instructions if re.search(f"{inexact}|{may_be_fused}", name)}
    if dtype == "float64":
        found |= {name for name in instructions if ".f32" in name}
        # A constant that went through float32 ends in 29 zero bits. A round one ends in many more.
        constants = re.findall(r"\b0d([0-9A-F]{16})\b", ptx)
        found |= {f"0d{x}" for x in constants if int(x, 16) % 2**29 == 0 and int(x, 16) % 2**36}
    return found


def resources(program: Any) -> dict[str, str]:
    """What ptxas gave each thread. Spilled registers go to the stack."""
    with tempfile.NamedTemporaryFile(buffering=0) as file:
        file.write(program.asm["cubin"])
        command = [triton.knobs.nvidia.cuobjdump.path, "--dump-resource-usage", file.name]
        usage = dict(re.findall(r"(\w+):(\d+)", subprocess.check_output(command, text=True)))
    return {"registers": usage["REG"], "spilled bytes": usage["STACK"]}


def _loss(case: str, dtype: str) -> None:
    """Forward and backward on tensors that hold no data, so the host cannot read any."""
    with patch.object(launch, "INTERPRETED", True), use_backend("triton"):
        make_pass("censym", make_batch(case, ROWS, dtype), "meta")()


def _formula(formula: str, order: int, dtype: str) -> None:
    column = torch.empty(ROWS, dtype=getattr(torch, dtype), device="meta")
    launch.evaluate(formula, order, [column] * len(SIGNATURES[formula][0]))


def _work(name: str, dtype: str) -> dict[str, Callable[[], None]]:
    if name in CASES:
        return {name: partial(_loss, name, dtype)}
    orders = range(SIGNATURES[name][2] + 1)
    return {f"{name}, order {k}": partial(_formula, name, k, dtype) for k in orders}


def inspect(names: list[str], found: set[str]) -> Iterator[dict[str, str]]:
    """Yields a row for each program, and adds its flaws to `found`."""
    for name, dtype in product(names, AGREEMENT):
        for label, work in _work(name, dtype).items():
            for program in compiled_by(work):
                found |= (own := flaws(program.asm["ptx"], dtype))
                row = {"work": label, "dtype": dtype, "program": program.name}
                yield row | resources(program) | {"flaws": " ".join(sorted(own)) or "none"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    everything = [*CASES, *SIGNATURES]
    parser.add_argument("names", nargs="*", help=f"formulas, or losses among {', '.join(CASES)}")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in everything]:
        parser.error(f"no loss or formula {unknown[0]!r}")
    if launch.INTERPRETED:
        parser.error("nothing is compiled while TRITON_INTERPRET is set")
    found: set[str] = set()
    title = f"Compiled for sm_90 by Triton {triton.__version__}:"
    print_table(title, inspect(options.names or everything, found))
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
