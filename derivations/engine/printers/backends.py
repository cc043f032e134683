"""What each back end calls the operations of the graph. A missing operation stops generation."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import sympy as sp

from .. import elementary
from ..graph import Where, log1p, nonnegative


@dataclass(frozen=True)
class Backend:
    """`operations` that a back end lacks are printed as the routines of `elementary`."""

    name: str
    operations: Mapping[type, str]
    #: A line to put above each function that is called from outside.
    decorator: str = ""
    #: Whether each regime is evaluated on every row, and so needs harmless inputs for the others.
    needs_stand_ins: bool = False
    #: What a module imports beside its support file, and how it spells a function and a table.
    imports: str = "from .support import Array"
    array: str = "Array"
    define: str = "def"
    table: str = "{}"

    @property
    def package(self) -> str:
        return f"{self.name}_kernels"

    @property
    def support(self) -> str:
        """The source of the functions in the table, and of regime selection."""
        return (Path(__file__).parent / f"{self.name}_support.py.in").read_text(encoding="utf-8")


_COMMON = {Where: "where", sp.Abs: "absolute", nonnegative: "absolute", sp.sqrt: "sqrt"}
_LIBM = {sp.exp: "exp", sp.log: "log", log1p: "log1p", elementary.minor_log1p: "log1p"}
_BITS = {
    operation: operation.__name__
    for operation in (
        elementary.exponent,
        elementary.fma,
        elementary.power_of_two,
        elementary.rint,
        elementary.saturate,
        elementary.significand,
    )
}

BACKENDS = (
    Backend("numpy", _COMMON | _LIBM, decorator="@elementwise"),
    Backend("torch", _COMMON | _LIBM, needs_stand_ins=True),
    Backend("numba", _COMMON | _BITS),
    Backend(
        "triton",
        _COMMON
        | _BITS
        | {Where: "tl.where", sp.Abs: "tl.abs", nonnegative: "tl.abs", elementary.fma: "tl.fma"},
        imports="import triton\nimport triton.language as tl",
        array="tl.tensor",
        define="@triton.jit\ndef",
        table="tl.constexpr({})",
    ),
)
