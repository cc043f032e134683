"""Printing the body of one function: a line for each step, in the order they are needed."""

import keyword
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

import sympy as sp
from sympy import Expr

from ..algebra import unfolder
from ..differentiation import Derived
from ..elementary import ROUTINES
from ..fitting import Polynomial
from ..formula import Callee, FormulaCall, Special
from ..graph import Series, Step, Where, is_constant, needed_by
from .backends import Backend

SUM, PRODUCT, ATOM = 1, 2, 3
KERNEL_SUFFIXES = ("", "_gradient", "_hessian")
_RESERVED = {"where", "absolute", "sqrt", "exp", "log", "log1p", "fma", "polynomial", "exponent"}
_RESERVED |= {"divide", "tl"}


@dataclass
class Needs:
    """What a module's functions use from outside themselves."""

    support: set[str] = field(default_factory=set)
    routines: dict[tuple[type[Callee], int], None] = field(default_factory=dict)
    tables: dict[str, Sequence[float]] = field(default_factory=dict)


def routine_name(callee: type[Callee], size: int) -> str:
    if issubclass(callee, FormulaCall):
        return callee.formula.name + KERNEL_SUFFIXES[len(callee.outputs()[size - 1])]
    assert issubclass(callee, Special)
    return callee.title if len(callee.sizes) == 1 else f"{callee.title}_{size}"


def routine_sizes(exprs: Iterable[Expr]) -> dict[type[Callee], int]:
    """One size of each routine for all of `exprs`, so that a compiler can share the calls."""
    sizes: dict[type[Callee], int] = {}
    for step in needed_by(exprs):
        if isinstance(step, Step) and isinstance(step.expr, Callee):
            callee = type(step.expr)
            sizes[callee] = max(sizes.get(callee, 0), callee.size(int(step.expr.args[0])))
    return sizes


def as_tuple(items: Sequence[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


@cache
def _literal(number: Expr) -> str:
    if number in (sp.nan, sp.oo, -sp.oo):
        return {sp.nan: "nan", sp.oo: "inf", -sp.oo: "-inf"}[number]
    return repr(float(unfolder({})(number).evalf(40)))


class Body:
    """The lines of a function of `parameters` that computes `results`."""

    def __init__(
        self,
        backend: Backend,
        needs: Needs,
        parameters: Sequence[sp.Symbol],
        results: Iterable[Expr],
        sizes: Mapping[type[Callee], int],
    ) -> None:
        self.backend, self.needs, self.sizes = backend, needs, sizes
        self.names = {parameter: parameter.name for parameter in parameters}
        self.taken = {*self.names.values(), *(routine_name(*call) for call in sizes.items())}
        self.template = parameters[0].name  # constants take its shape and type
        self.lines: list[str] = []
        self.siblings: dict[tuple[object, ...], dict[int, Step]] = {}
        for step in needed_by(results):
            if isinstance(step, Step) and isinstance(step.expr, Callee):
                call = (type(step.expr), *step.expr.args[1:])
                self.siblings.setdefault(call, {})[int(step.expr.args[0])] = step

    def array(self, expr: Expr, derived: bool = False) -> str:
        """Code for `expr` that gives an array even if it is constant."""
        code = self.code(expr, derived=derived)
        return self.call("full_like", self.template, code) if is_constant(expr) else code

    def call(self, function: str, *args: str) -> str:
        if function.isidentifier():
            self.needs.support.add(function)
        return f"{function}({', '.join(args)})"

    def by_regime(self, inputs: Sequence[str], regimes: Sequence[str], results: int) -> str:
        return self.call("by_regime", as_tuple(inputs), *regimes)

    def nan_unless(self, valid: str, results: Sequence[str]) -> str:
        return self.call("nan_unless", valid, *results)

    def fresh(self, name: str) -> str:
        number, unique = 1, name
        while unique in self.taken or unique in _RESERVED or keyword.iskeyword(unique):
            number += 1
            unique = f"{name}_{number}"
        self.taken.add(unique)
        return unique

    def code(self, expr: Expr, context: int = 0, derived: bool = False) -> str:
        """Code for `expr`, bracketed if it binds less tightly than `context`."""
        code, binding = self._print(expr, derived)
        return f"({code})" if binding < context else code

    def _print(self, expr: Expr, derived: bool) -> tuple[str, int]:
        if expr.is_Symbol:
            if expr not in self.names:
                self._assign(expr)
            return self.names[expr], ATOM
        if expr.is_number:
            literal = self._number(_literal(expr))
            return literal, PRODUCT if literal.startswith("-") else ATOM
        if expr.is_Add:
            return self._sum(_ordered_terms(expr), derived), SUM
        if isinstance(expr, Series):
            return self._sum(expr.in_order, derived), SUM
        if expr.is_Mul or expr.is_Pow:
            return self._product(expr, derived), PRODUCT
        if expr.is_Relational:
            return f"{self._operand(expr.lhs)} {expr.rel_op} {self._operand(expr.rhs)}", 0
        if isinstance(expr, sp.And | sp.Or):
            joint = " & " if isinstance(expr, sp.And) else " | "
            return joint.join(self.code(arg, ATOM) for arg in expr.args), 0
        if isinstance(expr, sp.Not):
            return f"~{self.code(expr.args[0], ATOM)}", ATOM
        return self._function(expr), ATOM

    def _number(self, literal: str) -> str:
        self.needs.support.update({literal.lstrip("-")} & {"inf", "nan"})
        return literal

    def _operand(self, expr: Expr) -> str:
        """Code for one side of a comparison, or for an argument of an operation."""
        return self.code(expr)

    def _definition(self, step: Step) -> str:
        return self.code(step.expr, derived=isinstance(step, Derived))

    def _targets(self, names: list[str]) -> str:
        while names[-2:] in (["_", "_"], ["_", "*_"]):
            names[-2:] = ["*_"]
        return ", ".join(names)

    def _quotient(self, numerator: str, divisors: Sequence[str]) -> str:
        return " / ".join([numerator, *divisors])

    def _square(self, code: str) -> str:
        return f"{code} ** 2"

    def _assign(self, step: Step) -> None:
        if isinstance(step.expr, Callee):
            callee, args = type(step.expr), step.expr.args[1:]
            code = self._routine(callee, self.sizes[callee], args)
            members = self.siblings[callee, *args]
            self.names.update({member: self.fresh(member.name) for member in members.values()})
            targets = [self.names.get(members.get(n), "_") for n in range(self.sizes[callee])]
            self.lines.append(f"{self._targets(targets)} = {code}")
            return
        code = self._definition(step)
        self.names[step] = code if code.isidentifier() else self.fresh(step.name)
        if self.names[step] != code:
            self.lines.append(f"{self.names[step]} = {code}")

    def _routine(self, callee: type[Callee], size: int, args: Sequence[Expr]) -> str:
        self.needs.routines[callee, size] = None
        return f"{routine_name(callee, size)}({', '.join(map(self.array, args))})"

    def _function(self, expr: Expr) -> str:
        kind = type(expr)
        if isinstance(expr, Polynomial):
            self.needs.tables[kind.__name__] = expr.coefficients
            return self.call("polynomial", kind.__name__, self.code(expr.args[0] ** expr.power))
        if kind in self.backend.operations:
            args = [self._operand(arg) for arg in expr.args]
            if isinstance(expr, Where) and is_constant(expr.args[2]):
                args[1] = self.array(expr.args[1])
            return self.call(self.backend.operations[kind], *args)
        if kind in ROUTINES:
            return self._routine(ROUTINES[kind], 1, expr.args)
        raise NotImplementedError(f"the {self.backend.name} back end has no {kind.__name__}")

    def _sum(self, terms: Sequence[Expr], derived: bool) -> str:
        code = self.code(terms[0], SUM, derived)
        for term in terms[1:]:
            sign, size = ("-", -term) if _is_negative(term) else ("+", term)
            code += f" {sign} {self.code(size, PRODUCT, derived)}"
        return code

    def _product(self, expr: Expr, derived: bool) -> str:
        factors = sp.Mul.make_args(expr)
        number = sp.Mul(*(factor for factor in factors if factor.is_number))
        sign, size = ("-", -number) if _is_negative(number) else ("", number)
        above: list[str] = [] if size == 1 else [self.code(size)]
        below: list[str] = []
        reciprocals: list[str] = []
        for factor in factors:
            if factor.is_number:
                continue
            base, power = factor.args if factor.is_Pow else (factor, sp.S.One)
            if power < 0 and derived and base.is_Symbol:  # derivatives reuse a few divisors often
                reciprocals += self._power(Step(f"inverse_{base.name}", 1 / base), -power, derived)
            else:
                (above if power > 0 else below).extend(self._power(base, abs(power), derived))
        return sign + self._quotient(" * ".join(above + reciprocals) or "1.0", below)

    def _power(self, base: Expr, power: Expr, derived: bool) -> list[str]:
        """The factors of a whole or half power. General `pow` is slow and not needed."""
        if not (2 * power).is_Integer:
            raise NotImplementedError(f"no back end has the power {power}")
        whole, has_root = divmod(int(2 * power), 2)
        code = self.code(base, ATOM, derived)
        factors = (
            [code] * whole
            if base.is_Symbol
            else [self._square(code) for _ in range(whole // 2)] + [code] * (whole % 2)
        )
        if has_root:
            factors.append(self.call(self.backend.operations[sp.sqrt], self.code(base)))
        return factors


def _is_negative(term: Expr) -> bool:
    return bool(term.as_coeff_Mul()[0].is_extended_negative)


def _ordered_terms(total: Expr) -> list[Expr]:
    """The terms with the numbers merged into one, led by a positive term if there is one."""
    number = sp.Add(*(term for term in total.args if term.is_number))
    terms = [term for term in total.args if not term.is_number] + ([number] if number != 0 else [])
    return sorted(terms, key=_is_negative)
