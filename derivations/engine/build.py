"""Proving a catalogue of derivations and printing it, spread over the machine's cores."""

import gc
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from .elementary import ROUTINES
from .formula import Formula, Special, Theorem
from .graph import Step, needed_by
from .printers import manual
from .printers.backends import BACKENDS
from .printers.modules import fixed_files, kernel_module, special_module
from .proofs import prove_formula, prove_special, prove_theorem

ROOT = Path(__file__).parents[2]

#: The folders that hold nothing but the generator's output.
KERNELS, MANUAL = "generated", "docs/formulas"


@cache
def _topics() -> Sequence[Any]:
    """The derivation modules. Each has `MODULES` of formulas, a function `theorems`, or both."""
    return import_module("derivations.catalogue").TOPICS


@cache
def modules() -> Mapping[str, Sequence[Formula]]:
    return {k: v for topic in _topics() for k, v in getattr(topic, "MODULES", {}).items()}


@cache
def theorems() -> list[Theorem]:
    return [theorem for topic in _topics() for theorem in getattr(topic, "theorems", list)()]


@cache
def specials() -> list[type[Special]]:
    forms = (r.stable for formulas in modules().values() for f in formulas for r in f.regimes)
    called = [type(step.expr) for step in needed_by(forms) if isinstance(step, Step)]
    return [*ROUTINES.values(), *dict.fromkeys(c for c in called if issubclass(c, Special))]


def _build_module(name: str) -> tuple[dict[str, str], str]:
    """Prove a module's formulas, then print them for each back end and for the manual."""
    formulas = modules()[name]
    for formula in formulas:
        if not formula.parts:
            prove_formula(formula)
    topic = next(topic for topic in _topics() if name in getattr(topic, "MODULES", ()))
    source = topic.__name__.replace(".", "/") + ".py"
    files = {
        f"{KERNELS}/{backend.package}/{name}.py": kernel_module(backend, name, modules(), source)
        for backend in BACKENDS
    }
    files[f"{MANUAL}/{name}.md"] = manual.module_page(name, formulas)
    regimes = sum(len(formula.regimes) for formula in formulas)
    return files, f"{name}: {len(formulas)} formulas, {regimes} regimes"


def _build_shared() -> tuple[dict[str, str], str]:
    """Prove and print what belongs to no module: the special functions and the theorems."""
    errors = {special: prove_special(special) for special in specials()}
    for theorem in theorems():
        prove_theorem(theorem)
    files = {f"{KERNELS}/{b.package}/special.py": special_module(b, specials()) for b in BACKENDS}
    files[f"{MANUAL}/README.md"] = manual.index_page(modules(), errors, theorems())
    return files, f"{len(specials())} special functions and {len(theorems())} theorems"


def build(report: Callable[[str], None], only: Sequence[str] = ()) -> dict[str, str]:
    """Generated files by path: all of them, or the signatures and those of `only` some modules.

    Raises `ProofError` if an obligation fails.
    """
    files = {f"{KERNELS}/{name}": text for name, text in fixed_files(modules()).items()}
    # Nearly all that a worker makes stays in a cache, so collecting garbage only costs time.
    with ProcessPoolExecutor(initializer=gc.disable) as pool:
        jobs = [] if only else [pool.submit(_build_shared)]
        jobs += [pool.submit(_build_module, name) for name in only or modules()]
        try:
            for job in jobs:
                built, summary = job.result()
                files |= built
                report(f"proved {summary}")
        finally:
            pool.shutdown(cancel_futures=True)
    return files | _formatted({name: text for name, text in files.items() if name.endswith(".py")})


def _formatted(files: Mapping[str, str]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        for name, code in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(code, encoding="utf-8")
        run = partial(subprocess.run, check=True, cwd=folder)
        ruff, options = [sys.executable, "-m", "ruff"], ["--isolated", "--no-cache", "--quiet"]
        run([*ruff, "check", "--select=I", "--fix-only", "--line-length=100", *options])
        run([*ruff, "format", "--line-length=100", *options])
        return {name: Path(folder, name).read_text(encoding="utf-8") for name in files}
