"""Choosing a back end and finding its generated kernels."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations_with_replacement
from typing import Any

from censym.generated import signatures

#: The back ends that run on any machine.
BACKENDS = ("numpy", "torch", "numba")

_override: ContextVar[str | None] = ContextVar("censym_backend", default=None)

#: The name that `use_backend` was given, if any.
named_backend = _override.get


@contextmanager
def use_backend(name: str) -> Iterator[None]:
    """Evaluate with the "numpy", "torch", "numba" or "triton" kernels inside a `with` block.

    The choice changes neither the type of a result nor whether it is differentiable. It holds for
    the current thread or task, and for the backward pass of what was computed under it.
    """
    if name not in (*BACKENDS, "triton"):
        raise ValueError(f"unknown back end {name!r}; choose from {', '.join(BACKENDS)}, triton")
    if name == "triton" and find_spec("triton") is None:
        raise ModuleNotFoundError("the triton back end needs Triton: pip install 'censym[triton]'")
    token = _override.set(name)
    try:
        yield
    finally:
        _override.reset(token)


def chosen_backend(device: str = "cpu") -> str:
    name = named_backend() or ("numba" if device == "cpu" else "torch")
    if name == "triton":
        if device != "cuda" and not triton_launcher().INTERPRETED:
            raise ValueError(f"the triton back end runs on CUDA, but the arguments are on {device}")
    elif device != "cpu" and name != "torch":
        raise ValueError(f"the {name} back end runs on the CPU, but the tensors are on {device}")
    return name


@cache
def triton_launcher() -> Any:
    """The `launch` module, imported once and on first use, since it loads Triton."""
    return import_module(f"{__name__}.launch")


@cache
def named_kernel(backend: str, formula: str, order: int) -> Callable[..., Any]:
    """The function that returns `formula`, such as "normal.nll", and derivatives up to `order`."""
    module, name = formula.split(".")
    kernels = import_module(f"censym.generated.{backend}_kernels.{module}")
    return getattr(kernels, name + ("", "_gradient", "_hessian")[order])


@cache
def generated_kernel(backend: str, formula: str, order: int) -> Callable[..., tuple[Any, ...]]:
    """`named_kernel`, but returning a tuple even for one result."""
    kernel = named_kernel(backend, formula, order)
    return kernel if len(result_keys(formula, order)) > 1 else lambda *args: (kernel(*args),)


@cache
def result_keys(formula: str, order: int) -> list[tuple[int, ...]]:
    """For each result of a kernel, the positions of the arguments that it is differentiated in."""
    _, variables, highest = signatures.SIGNATURES[formula]
    if order > highest:
        raise NotImplementedError(
            f"censym differentiates {formula} to order {highest}, and order {order} was asked for"
        )
    keys = [key for k in range(order + 1) for key in combinations_with_replacement(variables, k)]
    return keys * len(signatures.BUNDLES.get(formula, [formula]))
