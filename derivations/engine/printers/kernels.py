"""Printing whole functions: a kernel for each formula and order, and special-function routines."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from inspect import cleandoc
from itertools import chain
from typing import Any

import sympy as sp
from sympy import Expr

from ..differentiation import derivative
from ..formula import PRECISIONS, Formula, Regime, Special, derivative_keys, derivative_name
from ..graph import Choice, Step, Where, needed_by
from ..numerics import evaluator, trials
from .backends import Backend
from .expressions import KERNEL_SUFFIXES, Body, Needs, as_tuple, routine_name, routine_sizes
from .triton_dialect import TritonBody

Key = tuple[sp.Symbol, ...]


def _body(backend: Backend, *args: Any) -> Body:
    return (TritonBody if backend.name == "triton" else Body)(backend, *args)


def _function(
    backend: Backend,
    name: str,
    parameters: Sequence[sp.Symbol],
    doc: str,
    lines: Sequence[str],
    is_tuple: bool,
) -> str:
    """A function of arrays that returns an array, or a tuple of them."""
    signature = ", ".join(f"{parameter.name}: {backend.array}" for parameter in parameters)
    returns = f"tuple[{backend.array}, ...]" if is_tuple else backend.array
    width = 90 if len(doc) <= 92 else 92  # a single line holds both sets of quotes
    paragraphs = "\n\n".join(textwrap.fill(text, width) for text in doc.split("\n\n"))
    ending = "\n" if "\n" in paragraphs else ""
    docstring = [f'"""{paragraphs}{ending}"""'] if doc else []
    body = textwrap.indent("\n".join([*docstring, *lines]), "    ")
    return f"{backend.define} {name}({signature}) -> {returns}:\n{body}\n"


def print_routine(backend: Backend, needs: Needs, special: type[Special], size: int) -> str:
    """One function, or one for each precision and another that chooses between them."""
    name, parameters = routine_name(special, size), special.parameters
    doc = cleandoc(special.__doc__ or "")
    if size > 1:
        doc += f"\n\nReturns {', '.join(special.label(n) for n in range(size))}."
    bodies = []
    for precision in PRECISIONS:
        results = special.routine(size, precision, *parameters)
        body = _body(backend, needs, parameters, results, routine_sizes(results))
        returned = ", ".join(map(body.array, results))
        bodies.append([*body.lines, f"return {returned}"])
    if bodies[0] == bodies[1]:
        return _function(backend, name, parameters, doc, bodies[0], size > 1)
    single, double = variants = [f"_{name}_{precision.name}" for precision in PRECISIONS]
    needs.support.add("is_single")
    arguments = ", ".join(parameter.name for parameter in parameters)
    choose = f"return ({single} if is_single({parameters[0]}) else {double})({arguments})"
    return _function(backend, name, parameters, doc, [choose], size > 1) + "".join(
        _function(backend, variant, parameters, "", lines, size > 1)
        for variant, lines in zip(variants, bodies, strict=True)
    )


@cache
def _inputs(formula: Formula) -> list[sp.Symbol]:
    """The choices and arguments that the regimes are functions of."""
    used = needed_by((regime.stable for regime in formula.regimes), stop_at=Choice)
    choices = sorted((s for s in used if isinstance(s, Choice)), key=lambda s: not _picks(s))
    return [*choices, *(argument for argument in formula.arguments if argument in used)]


def _picks(symbol: sp.Symbol) -> set[sp.Symbol]:
    """The differentiable arguments that an input of the regimes can stand for."""
    if isinstance(symbol, Where):
        return _picks(symbol.args[1]) | _picks(symbol.args[2])
    if isinstance(symbol, Choice):
        return _picks(symbol.expr)
    return {symbol} if getattr(symbol, "differentiable", False) else set()


def _if_picked(choice: Expr, argument: sp.Symbol, then: Expr) -> Expr:
    """`then` in the rows where `choice` is `argument`, and 0 in the others."""
    if isinstance(choice, Choice):
        choice = choice.expr
    if isinstance(choice, Where):
        return Where(choice.args[0], *(_if_picked(c, argument, then) for c in choice.args[1:]))
    return then if choice == argument else sp.S.Zero


def _routed(
    key: Key, found: Mapping[Key, Expr], variables: Sequence[sp.Symbol], via: Key = ()
) -> Expr:
    """The derivative in the arguments `key`, from those `found` in the regimes' variables."""
    if not key:
        return found[tuple(sorted(via, key=variables.index))]
    terms = [
        _if_picked(v, key[0], _routed(key[1:], found, variables, (*via, v))) for v in variables
    ]
    terms = [term for term in terms if term != 0]
    if len(terms) == 2 and all(isinstance(term, Where) for term in terms):
        (test, a, b), (other, c, d) = terms[0].args, terms[1].args
        if test == other:
            return Where(test, a + c, b + d)
    return sp.Add(*terms)


def _from_slope(formula: Formula, key: Key) -> Expr:
    at = next(i for i, argument in enumerate(key) if argument in formula.slopes)
    return derivative(formula.slopes[key[at]], key[:at] + key[at + 1 :])


@cache
def _stand_in(formula: Formula, regime_name: str) -> str:
    """The regimes' inputs at a point that is harmless for this regime."""
    point = next(point for regime, point in trials(formula) if regime.name == regime_name)
    values = [float(evaluator(point)(symbol)) for symbol in _inputs(formula)]
    # A missing value, or one beyond float32, only ever marks an argument as not in use.
    return as_tuple([f"{x if x == 0 or 1e-30 < abs(x) < 1e30 else 1.0:.6}" for x in values])


def _result_name(key: Key) -> str:
    return derivative_name("", key).replace("__d_", "_").replace("_d_", "_") or "value"


class _Kernel:
    """A formula and its derivatives to one order: a function per regime, and one that chooses."""

    def __init__(self, backend: Backend, needs: Needs, formula: Formula, order: int) -> None:
        self.backend, self.needs, self.formula, self.order = backend, needs, formula, order
        self.name, self.inputs = formula.name + KERNEL_SUFFIXES[order], _inputs(formula)

        # What each regime returns, and from those what the kernel does.
        self.found: list[sp.Symbol] = []
        self.forms: list[list[Expr]] = [[] for _ in formula.regimes]
        self.results: dict[str, Expr] = {}
        for part in formula.parts or [formula]:
            self._add(part, partial(derivative_name, part.name) if formula.parts else _result_name)
        self.tests = [formula.valid, *(regime.condition for regime in formula.regimes)]
        self.sizes = routine_sizes(chain(*self.forms, self.tests, self.results.values()))

    def _add(self, part: Formula, name: Callable[[Key], str]) -> None:
        wanted = derivative_keys(part.variables, self.order)
        if len(part.regimes) < len(self.forms):  # its one form needs no choosing
            assert not part.slopes and {*_inputs(part)} <= {*part.arguments}
            self.results |= {name(key): derivative(part.regimes[0].stable, key) for key in wanted}
            return
        elsewhere = {*part.slopes, *part.held}
        variables = [symbol for symbol in _inputs(part) if _picks(symbol) - elsewhere]
        found = {key: sp.Symbol(name(key)) for key in derivative_keys(variables, self.order)}
        self.found += found.values()
        for forms, regime in zip(self.forms, part.regimes, strict=True):
            forms += [derivative(regime.stable, key) for key in found]
        for key in wanted:
            has_slope = part.slopes.keys() & key
            result = _from_slope(part, key) if has_slope else _routed(key, found, variables)
            self.results[name(key)] = result

    def print_regime(self, regime: Regime, results: Sequence[Expr]) -> str:
        body = _body(self.backend, self.needs, self.inputs, results, self.sizes)
        names = []
        for symbol, result in zip(self.found, results, strict=True):
            code = body.array(result, derived=symbol.name.startswith(("d_", "d2_")))
            names.append(code if code.isidentifier() else body.fresh(symbol.name))
            if names[-1] != code:
                body.lines.append(f"{names[-1]} = {code}")
        lines, doc = [*body.lines, f"return {as_tuple(names)}"], "" if self.order else regime.reason
        name = f"_{self.name}_{regime.name}"
        return _function(self.backend, name, self.inputs, doc, lines, is_tuple=True)

    def _regime_entry(self, body: Body, regime: Regime) -> str:
        is_last = regime is self.formula.regimes[-1]
        entry = ["None" if is_last else body.code(Step(regime.name, regime.condition))]
        entry.append(f"_{self.name}_{regime.name}")
        if self.backend.needs_stand_ins:
            entry.append(_stand_in(self.formula, regime.name))
        return as_tuple(entry)

    def print_chooser(self) -> str:
        formula, needed = self.formula, [*self.inputs, *self.tests, *self.results.values()]
        body = _body(self.backend, self.needs, formula.arguments, needed, self.sizes)
        valid = None if formula.valid is sp.true else body.code(Step("valid", formula.valid))
        given = [body.code(symbol) for symbol in self.inputs]
        table = [self._regime_entry(body, regime) for regime in formula.regimes]
        body.names.update({symbol: body.fresh(symbol.name) for symbol in self.found})
        targets = as_tuple([body.names[symbol] for symbol in self.found])
        body.lines.append(f"{targets} = {body.by_regime(given, table, len(self.found))}")

        results = [body.array(result) for result in self.results.values()]
        if not valid:
            returned = ", ".join(results)
        elif len(results) == 1:
            returned = body.call(self.backend.operations[Where], valid, *results, body.code(sp.nan))
        else:
            returned = body.nan_unless(valid, results)
        doc = formula.summary
        if self.order:
            doc = f"`{formula.name}` and its derivatives.\n\nReturns {', '.join(self.results)}."
        lines = [*body.lines, f"return {returned}"]
        return _function(self.backend, self.name, formula.arguments, doc, lines, len(results) > 1)


def print_kernel(backend: Backend, needs: Needs, formula: Formula, order: int) -> str:
    kernel = _Kernel(backend, needs, formula, order)
    if backend.decorator:
        needs.support.add(backend.decorator.lstrip("@"))
    regimes = map(kernel.print_regime, formula.regimes, kernel.forms)
    return "\n".join([backend.decorator, kernel.print_chooser(), *regimes])
