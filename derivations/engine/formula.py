"""What a derivation declares: formulas, their regimes, and the special functions they call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Any, ClassVar

import sympy as sp
from sympy import Expr

from .graph import Argument, Step, symbols_in

Substitution = Mapping[sp.Symbol, Any]


@dataclass(frozen=True)
class Precision:
    name: str
    bits: int  # in the significand
    max_exponent: int

    @property
    def eps(self) -> float:
        return 2.0 ** (1 - self.bits)


PRECISIONS = (Precision("float32", 24, 128), Precision("float64", 53, 1024))


class Callee(sp.Function):
    """`Callee(n, *args)` is result `n` of one routine that returns several results together."""

    @classmethod
    def member(cls, n: int, *args: Expr) -> Step:
        """Result `n`, named after its first argument: `hazard_z`, `hazard_minus_z`."""
        subject = "_".join(symbol.name for symbol in symbols_in(args[0])[-1:])
        sign = "minus_" if args[0].could_extract_minus_sign() else ""
        return Step(f"{cls.label(n)}_{sign}{subject}", cls(n, *args))

    def fdiff(self, argindex: int = 1) -> Expr:
        n, *args = self.args
        return sp.sympify(self.partials(int(n), *args)[argindex - 2])

    @classmethod
    def label(cls, n: int) -> str:
        raise NotImplementedError

    @classmethod
    def definition(cls, *n_and_args: Any, **kwargs: Any) -> Expr:
        raise NotImplementedError

    @classmethod
    def partials(cls, *n_and_args: Any, **kwargs: Any) -> Sequence[Expr]:
        """The derivatives of result `n` in each argument, written with results again."""
        raise NotImplementedError

    @classmethod
    def size(cls, n: int) -> int:
        """How many results the smallest routine that has result `n` returns."""
        return n + 1


class Special(Callee):
    """A family of special functions, closed under differentiation.

    The engine proves `partials` and `routine` against `definition`, then runs the routine in
    exact arithmetic at the `probes` to check its fits and truncated series.
    """

    title: ClassVar[str]
    parameters: ClassVar[tuple[sp.Symbol, ...]]
    probes: ClassVar[Sequence[tuple[Any, ...]]]
    #: Substitutions that between them cover the domain and decide the routine's conditions.
    cases: ClassVar[Sequence[Substitution]] = ({},)
    #: False for a routine that is nothing but a fit, which only the probes can check.
    has_proof: ClassVar[bool] = True
    #: Steps that the proof of the routine may treat as plain symbols.
    opaque: ClassVar[Sequence[Step]] = ()
    #: The sizes of routine on offer.
    sizes: ClassVar[Sequence[int]] = (1,)

    @classmethod
    def label(cls, n: int) -> str:
        return cls.title

    @classmethod
    def size(cls, n: int) -> int:
        return min(size for size in cls.sizes if size > n)

    @classmethod
    def routine(cls, *size_precision_and_args: Any, **kwargs: Any) -> Sequence[Expr]:
        raise NotImplementedError

    @classmethod
    def truncation(cls, n: int, precision: Precision, *args: Expr) -> Expr:
        """What the routine equals exactly: the definition, or a stated part of its series."""
        return cls.definition(n, *args)


@dataclass(frozen=True)
class Regime:
    """A form that is stable where `condition` holds and no earlier regime's does.

    It is proved once for each of `cases`: the substitutions that the condition stands for.
    """

    name: str
    condition: Expr
    stable: Expr
    reason: str
    cases: Sequence[Substitution] = ({},)


@dataclass(frozen=True, eq=False)
class Formula:
    """A quantity, from its definition to the forms that are evaluated.

    Rows that fail `valid` give NaN. Proofs are carried out in `coordinates`, a change of variables
    that carries the assumptions, such as a positive scale and bounds in order.

    Derivatives come from differentiating each regime. `slopes` may instead give the first
    derivative in an argument its own stable form, which is proved against the derivative of the
    definition and then differentiated in turn.
    """

    name: str
    summary: str
    arguments: Sequence[Argument]
    valid: Expr
    definition: Expr
    regimes: Sequence[Regime]
    closed_form: Expr | None = None
    coordinates: Substitution = field(default_factory=dict)
    order: int = 2
    #: Arguments in which no caller needs derivatives.
    held: Sequence[Argument] = ()
    slopes: Mapping[Expr, Expr] = field(default_factory=dict)

    #: For a bundle, the formulas whose results it returns, one after the other.
    parts: Sequence["Formula"] = ()

    @property
    def variables(self) -> list[Argument]:
        return [
            argument
            for argument in self.arguments
            if argument.differentiable and argument not in self.held
        ]

    def __call__(self, *args: Expr) -> Step:
        """The formula as one step of another, evaluated by its own kernels."""
        return self._callee.member(0, *map(sp.sympify, args))

    @cached_property
    def _callee(self) -> type["FormulaCall"]:
        return type(self.name, (FormulaCall,), {"formula": self})


def bundle(name: str, parts: Sequence[Formula]) -> Formula:
    """Formulas from one kernel that shares their work. Each has the same regimes, or only one."""
    sharing = [part for part in parts if len(part.regimes) > 1] or parts
    regimes = []
    for first, *others in zip(*(part.regimes for part in sharing), strict=True):
        assert all(other.condition == first.condition for other in others)
        regimes.append(replace(first, stable=sp.Tuple(first.stable, *(r.stable for r in others))))
    summary = f"The values of {', '.join(f'`{part.name}`' for part in parts)} together."
    return replace(
        parts[0], name=name, summary=summary, regimes=regimes, order=1, slopes={}, parts=parts
    )


class FormulaCall(Callee):
    """The results of a formula's kernel: its value, then its derivatives."""

    formula: ClassVar[Formula]

    @classmethod
    def outputs(cls) -> list[tuple[sp.Symbol, ...]]:
        return derivative_keys(cls.formula.variables, cls.formula.order)

    @classmethod
    def member(cls, n: int, *args: Expr) -> Step:
        return Step(cls.label(n), cls(n, *args))

    @classmethod
    def label(cls, n: int) -> str:
        return derivative_name(cls.formula.name, cls.outputs()[n]) + ("" if n else "_value")

    @classmethod
    def partials(cls, n: int, *args: Expr) -> list[Expr]:
        outputs, position = cls.outputs(), cls.formula.arguments.index
        return [
            cls.member(outputs.index(tuple(sorted((*outputs[n], x), key=position))), *args)
            if x in cls.formula.variables
            else sp.nan  # only ever asked for by mistake
            for x in cls.formula.arguments
        ]

    @classmethod
    def size(cls, n: int) -> int:
        return len(derivative_keys(cls.formula.variables, len(cls.outputs()[n])))


@dataclass(frozen=True)
class Theorem:
    """An identity `left = right`, proved like a regime but not turned into code."""

    name: str
    statement: str
    left: Expr
    right: Expr
    coordinates: Substitution = field(default_factory=dict)


def derivative_keys(variables: Sequence[sp.Symbol], order: int) -> list[tuple[sp.Symbol, ...]]:
    """A kernel's results in order: the value, the gradient, the Hessian's upper triangle by row."""
    return [key for k in range(order + 1) for key in combinations_with_replacement(variables, k)]


def derivative_name(name: str, key: Sequence[sp.Symbol]) -> str:
    prefix = ("", "d_", "d2_")[len(key)]
    return prefix + name + "".join(f"_d_{variable.name}" for variable in key)
