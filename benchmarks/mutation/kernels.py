"""Loading a mutant's NumPy kernels beside the committed ones, as the back end "mutant"."""

import shutil
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import censym.generated
from censym.backends import generated_kernel, named_kernel

from ..lanes import as_ufunc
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
        vars(support).update({name: as_ufunc(routines[name]) for name in ("exp", "log", "log1p")})


def stand_in_for_numpy() -> None:
    """From now on, the back end "numpy" is the mutant too."""
    for path in (ROOT / "generated" / "numpy_kernels").glob("[!_]*.py"):
        mutated = import_module(f"censym.generated.mutant_kernels.{path.stem}")
        sys.modules[f"censym.generated.numpy_kernels.{path.stem}"] = mutated
    named_kernel.cache_clear()
    generated_kernel.cache_clear()
