"""The expression graph: SymPy expressions over named steps.

SymPy rearranges whatever it can see, and floating point cares about the arrangement. A step is
opaque to SymPy, so it is evaluated as written, once, and keeps its name in the generated code.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, Self

import sympy as sp
from sympy import Expr


class Argument(sp.Symbol):
    """An input of a formula, with the values at which the engine tries it numerically."""

    __slots__ = ("differentiable", "trials")

    def __new__(cls, name: str, *trials: float, differentiable: bool = True) -> Self:
        argument = sp.Symbol.__xnew__(cls, name)
        argument.trials, argument.differentiable = trials, differentiable
        return argument

    def _hashable_content(self) -> tuple[Any, ...]:
        return self.name, self.trials


class Step(sp.Symbol):
    """A named intermediate result."""

    __slots__ = ("expr",)

    def __new__(cls, name: str, expr: Expr) -> Self:
        return _interned(cls, name, sp.sympify(expr))  # type: ignore[arg-type]

    def _hashable_content(self) -> tuple[Any, ...]:
        return self.name, self.expr


@cache
def _interned(kind: type, name: str, expr: Expr) -> Any:
    """Equal steps are one object, so comparing them never walks the graph."""
    step = sp.Symbol.__xnew__(kind, name)
    step.expr = expr
    return step


class Choice(Step):
    """A `Where` between arguments, made before the regimes, which see it as one more argument."""


class Sign(Choice):
    """A choice between 1 and −1."""

    def _eval_power(self, exponent: Expr) -> Expr | None:
        return self ** (exponent % 2) if exponent.is_Integer else None


class Where(sp.Function):
    """`Where(condition, a, b)`. Unlike `Piecewise`, it never rewrites a test that NaN must fail."""

    @classmethod
    def eval(cls, condition: Expr, if_true: Expr, if_false: Expr) -> Expr | None:
        if condition is sp.true or if_true == if_false:
            return if_true
        return if_false if condition is sp.false else None


class Operation(sp.Function):
    """A function that is printed as it stands and replaced by its `meaning` in proofs."""

    @staticmethod
    def meaning(*args: Any, **kwargs: Any) -> Expr:
        raise NotImplementedError


class log1p(Operation):
    @staticmethod
    def meaning(x: Expr) -> Expr:
        return sp.log(1 + x)

    def fdiff(self, argindex: int = 1) -> Expr:
        return 1 / (1 + self.args[0])


class nonnegative(Operation):
    """A value that is known not to be negative. It is printed as |x|, so compilers know too."""

    @staticmethod
    def meaning(x: Expr) -> Expr:
        return x

    def fdiff(self, argindex: int = 1) -> Expr:
        return sp.S.One


class Slope(sp.Function):
    """`Slope(definition, argument)`: a derivative, taken once the integrals are closed."""


class Series(Operation):
    """A sum of shrinking terms. The largest are added last, so that little is lost to rounding."""

    @property
    def in_order(self) -> tuple[Expr, ...]:
        """The small terms come as a recurrence gives them, so that none has to be kept."""
        return self.args[3:] + self.args[2::-1]

    @staticmethod
    def meaning(*terms: Expr) -> Expr:
        return sp.Add(*terms)


def is_number(x: Expr) -> Expr:
    """The condition that `x` is not NaN."""
    return sp.Eq(x, x, evaluate=False)


@cache
def symbols_in(expr: Expr) -> tuple[sp.Symbol, ...]:
    """The arguments and steps that `expr` mentions, in an order that does not depend on hashing."""
    if expr.is_Symbol:
        return (expr,)
    return tuple(dict.fromkeys(symbol for arg in expr.args for symbol in symbols_in(arg)))


def needed_by(exprs: Iterable[Expr], stop_at: type | tuple[type, ...] = ()) -> list[sp.Symbol]:
    """Every argument and step behind `exprs`, each after those it uses."""
    found: dict[sp.Symbol, None] = {}

    def visit(expr: Expr) -> None:
        for symbol in symbols_in(expr):
            if symbol not in found:
                if isinstance(symbol, Step) and not isinstance(symbol, stop_at):
                    visit(symbol.expr)
                found[symbol] = None

    for expr in exprs:
        visit(expr)
    return list(found)


@cache
def is_constant(expr: Expr) -> bool:
    return all(isinstance(s, Step) and is_constant(s.expr) for s in symbols_in(expr))
