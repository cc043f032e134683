"""Where Triton's language differs from the Python that the other back ends run."""

from collections.abc import Sequence

from sympy import Expr

from ..graph import Step
from .expressions import Body, as_tuple


class TritonBody(Body):
    """Only in arithmetic does a literal take the type of its tensor.

    Anywhere else it may be rounded to float32, so there it is made a tensor first.
    """

    def array(self, expr: Expr, derived: bool = False) -> str:
        code = self.code(expr, derived=derived)
        return self.call("full_like", self.template, code) if expr.is_number else code

    def _definition(self, step: Step) -> str:
        return self.array(step.expr) if step.expr.is_number else super()._definition(step)

    def _operand(self, expr: Expr) -> str:
        survives = expr.is_number and (
            not expr.is_finite or (expr.is_Integer and abs(expr) <= 2**24)
        )
        return self.code(expr) if survives else self.array(expr)

    def _number(self, literal: str) -> str:
        # A launch checks that each global still equals itself, which a NaN does not.
        return f'float("{literal}")' if literal.lstrip("-") in ("inf", "nan") else literal

    def _quotient(self, numerator: str, divisors: Sequence[str]) -> str:
        for divisor in divisors:
            numerator = self.call("divide", numerator, divisor)
        return numerator

    # There is no power operator, no starred target and no variable number of arguments.

    def _square(self, code: str) -> str:
        return f"({code} * {code})"

    def _targets(self, names: list[str]) -> str:
        return ", ".join(names)

    def by_regime(self, inputs: Sequence[str], regimes: Sequence[str], results: int) -> str:
        return self.call("by_regime", as_tuple(inputs), as_tuple(regimes), str(results))

    def nan_unless(self, valid: str, results: Sequence[str]) -> str:
        return self.call("nan_unless", valid, as_tuple(results))
