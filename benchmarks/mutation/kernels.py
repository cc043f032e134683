"""Loading a mutant's NumPy kernels beside the committed ones, as the back end "mutant"."""

import shutil
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

import censym.generated
from censym.backends import generated_kernel, named_kernel

from .generator import Output
from .mutants import ROOT


def install(output: Output, folder: Path) -> None:
    package = folder / "mutant_kernels"
    shutil.copytree(ROOT / "generated" / "numpy_kernels", package)
    for name, source in output.files.items():
        (package / f"{name}.py").write_text(source, encoding="utf-8")
    censym.generated.__path__.append(str(folder))
    if output.elementary:
        # Compiling every fused loop for every mutant would take days. The NumPy kernels, with
        # Numba's exp and log in place of their own, evaluate the same expressions.
        routines: dict[str, Any] = {"__package__": "censym.generated.numba_kernels"}
        exec(output.elementary, routines)
        support = import_module("censym.generated.mutant_kernels.support")
        vars(support).update({name: _ufunc(routines[name]) for name in ("exp", "log", "log1p")})


def stand_in_for_numpy() -> None:
    """From now on, the back end "numpy" is the mutant too."""
    for path in (ROOT / "generated" / "numpy_kernels").glob("[!_]*.py"):
        mutated = import_module(f"censym.generated.mutant_kernels.{path.stem}")
        sys.modules[f"censym.generated.numpy_kernels.{path.stem}"] = mutated
    named_kernel.cache_clear()
    generated_kernel.cache_clear()


def _ufunc(routine: Callable[[Any], Any]) -> np.ufunc:
    """A routine of the Numba kernels, on a single lane."""
    lanes, first = import_module("censym.generated.numba_kernels.support"), ir.IntType(32)(0)

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, args: list[Any]) -> ir.Value:
        vector = builder.insert_element(ir.VectorType(args[0].type, 1)(None), args[0], first)
        return builder.extract_element(routine(lanes.Lanes(builder, vector)).value, first)

    call = intrinsic(lambda typing, x: (x(x), emit))
    return numba.vectorize(["f4(f4)", "f8(f8)"])(lambda x: call(x))
