"""The generator, run in memory on a mutant, and only as far as the mutant has changed things.

A mutant replaces the modules of the process that tries it, so each needs a fork of its own.
"""

import ast
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from importlib import reload
from importlib.util import resolve_name
from inspect import getsource
from itertools import chain
from types import ModuleType
from typing import Any, TypeAlias

import sympy as sp

from derivations.engine import algebra, build, elementary, fitting, proofs
from derivations.engine.algebra import ProofError
from derivations.engine.fitting import Polynomial
from derivations.engine.formula import PRECISIONS, Formula, FormulaCall, Special
from derivations.engine.graph import Operation, Step, needed_by
from derivations.engine.printers import backends, modules

from .mutants import Mutant

#: A formula, or the class of a special function.
Unit: TypeAlias = Any


class Caught(BaseException):
    """Its arguments are the check that noticed a mutant, and what that check said.

    It is no `Exception`, since it may be raised deep in code that catches those.
    """


def _digest(thing: Any) -> int:
    """A hash of structure. Equality would not do: running a module again makes new classes."""
    if isinstance(thing, sp.Basic):
        return _expression_digest(thing)
    if is_dataclass(thing):
        thing = [getattr(thing, field.name) for field in fields(thing)]
    if isinstance(thing, Mapping):
        thing = list(thing.items())
    return hash(tuple(map(_digest, thing)) if isinstance(thing, list | tuple) else repr(thing))


@cache
def _expression_digest(expr: Any) -> int:
    """Covers what a call means, but not the routine or the regimes that evaluate it."""
    parts = [type(expr).__name__, expr.args or str(expr)]
    if isinstance(expr, Step):
        parts.append(expr.expr)
    elif isinstance(expr, Polynomial):
        parts += [expr.coefficients, expr.power]
    elif isinstance(expr, Operation):
        parts.append(expr.meaning(*expr.args))
    elif isinstance(expr, FormulaCall):
        parts += [expr.formula.arguments, expr.formula.definition]
    elif isinstance(expr, Special):
        parts.append(_member_digest(expr.func, int(expr.args[0])))
    return _digest(parts)


@cache
def _member_digest(special: type[Special], n: int) -> int:
    partials = special.partials(n, *special.parameters) if n < max(special.sizes) else ()
    return _digest([special.definition(n, *special.parameters), repr(partials)])


@cache
def _evaluated(unit: Unit) -> list[Any]:
    """The expressions that are printed for a formula or a special function."""
    if isinstance(unit, Formula):
        forms = (form for regime in unit.regimes for form in (regime.condition, regime.stable))
        return [sp.Integer(unit.order), *unit.arguments, unit.valid, *forms, *unit.slopes.values()]
    routines = (unit.routine(size, p, *unit.parameters) for size in unit.sizes for p in PRECISIONS)
    return [result for routine in routines for result in routine]


@cache
def _callees(unit: Unit) -> set[Any]:
    calls = (getattr(symbol, "expr", None) for symbol in needed_by(_evaluated(unit)))
    kinds = {type(call) for call in calls if isinstance(call, Special | FormulaCall)}
    return {getattr(kind, "formula", kind) for kind in kinds}


def _claims(unit: Unit) -> int:
    """A digest of all that is proved about a formula or a special function."""
    if isinstance(unit, Formula):
        return _digest(unit)
    args, members = unit.parameters, range(max(unit.sizes))
    cut = [unit.truncation(n, precision, *args) for n in members for precision in PRECISIONS]
    return _digest(
        [_evaluated(unit), [unit(n, *args) for n in members], cut, unit.cases, unit.probes]
    )


def _units() -> dict[str, Any]:
    formulas = {f"{name}.{f.name}": f for name, found in build.modules().items() for f in found}
    return formulas | {f"special.{special.title}": special for special in build.specials()}


def _definitions() -> int:
    return _digest([f.definition for formulas in build.modules().values() for f in formulas])


def _prove_theorems() -> None:
    for theorem in build.theorems():
        proofs.prove_theorem(theorem)


def _sharing(expand: Callable[..., Any]) -> Callable[..., Any]:
    """`fitting._chebyshev`, which knows a function again by its expression."""
    known: dict[int, Any] = {}

    def shared(function: Any, *interval: Any) -> Any:
        key = _digest([function(algebra.t), _is_mutated_numerics(function), *interval])
        return known.get(key) or known.setdefault(key, expand(function, *interval))

    return shared


def _is_mutated_numerics(function: Any) -> bool:
    """Whether it is evaluated by Python code that may have changed, which no digest covers."""
    return hasattr(function, "numerically") and hasattr(sys.modules[function.__module__], "MUTATED")


def _remembering(method: Callable[..., None], check: str) -> Callable[..., None]:
    """A method of `Obligation` that is skipped if it has passed before, and says who failed."""
    passed = set()

    def discharge(obligation: proofs.Obligation, *given: Any) -> None:
        claim = _digest([obligation.stated, obligation.expected, given or obligation.points])
        if claim not in passed:
            with _put_down_to(check), _refuting_if_slow(obligation):
                method(obligation, *given)
            passed.add(claim)

    return discharge


@contextmanager
def _refuting_if_slow(obligation: proofs.Obligation) -> Iterator[None]:
    """A false claim's residual can take minutes to simplify, where a counterexample settles it."""

    def refute(*_: Any) -> None:
        if counterexample := obligation._counterexample():
            raise Caught("slow proof", f"{obligation.subject}: {obligation.step}\n{counterexample}")

    signal.signal(signal.SIGVTALRM, refute)
    signal.setitimer(signal.ITIMER_VIRTUAL, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@cache
def _imports(module: ModuleType) -> set[str]:
    found = set()
    for node in ast.walk(ast.parse(getsource(module) or "")):
        if isinstance(node, ast.ImportFrom) and node.level:
            source = resolve_name("." * node.level + (node.module or ""), module.__package__)
            found |= {source, *(f"{source}.{alias.name}" for alias in node.names)}
    return found


@dataclass(frozen=True)
class Output:
    """What a mutant changes in the generated code."""

    #: The formulas that evaluate anything new.
    formulas: list[str]
    #: For those of them that no formula calls, the trial values of each argument.
    outermost: dict[str, dict[str, tuple[float, ...]]]
    #: The source of each NumPy module that has changed.
    files: dict[str, str]
    #: The Numba module with exp and log, if they have changed.
    elementary: str | None


class Generator:
    def __init__(self) -> None:
        fitting._chebyshev = _sharing(fitting._chebyshev)  # type: ignore[assignment]
        self.claims = set(map(_claims, _units().values()))
        self.printed = {name: _digest(_evaluated(unit)) for name, unit in _units().items()}
        self.definitions = _definitions()
        self.antiderivatives = dict(algebra.ANTIDERIVATIVES)
        # `sys.modules` lists a module after those that it imports.
        loaded = [m for name, m in sys.modules.items() if name.startswith("derivations.")]
        self.imports = {module: _imports(module) for module in loaded}
        for name, check in (("prove", "proof"), ("cross_check", "cross-check")):
            setattr(proofs.Obligation, name, _remembering(getattr(proofs.Obligation, name), check))

    def warm_up(self) -> None:
        """Fill the engine's caches for all later forks, which pays for a few dozen mutants."""
        for module in self.imports:
            self._prove(module, known=set())
        _prove_theorems()
        self._print(build.modules())

    def generate(self, mutant: Mutant) -> Output:
        """Prove and print. Raises `Caught`, or whatever the mutated derivations raise."""
        for module in self._run_again(mutant):
            for kernel, antiderivative in self.antiderivatives.items():
                if algebra.ANTIDERIVATIVES[kernel] != antiderivative:
                    with _put_down_to("proof"):
                        algebra._antiderivative.__wrapped__(kernel)
            self._prove(module, self.claims)
        # The theorems are slow to state, and are about nothing but the definitions.
        if mutant.module == "derivations.theorems" or _definitions() != self.definitions:
            _prove_theorems()
        units = _units()
        for name in self.printed.keys() - units.keys():
            if not name.startswith("special."):
                raise Caught("crash", f"{name} is no longer generated")
        changed = {k for k, u in units.items() if _digest(_evaluated(u)) != self.printed.get(k)}
        new = {units[name] for name in changed}
        in_everything = not new.isdisjoint(elementary.ROUTINES.values())

        @cache
        def is_affected(unit: Unit) -> bool:
            return in_everything or unit in new or any(map(is_affected, _callees(unit)))

        formulas = {k: u for k, u in units.items() if isinstance(u, Formula) and is_affected(u)}
        called = set().union(*map(_callees, formulas.values()))
        routines = [elementary.Exp, elementary.Log, elementary.Log1p]
        return Output(
            list(formulas),
            {
                name: {argument.name: argument.trials for argument in formula.arguments}
                for name, formula in formulas.items()
                if formula not in called and not formula.parts
            },
            self._print({name.split(".")[0] for name in changed}),
            modules.special_module(_backend("numba"), routines) if new & {*routines} else None,
        )

    def _run_again(self, mutant: Mutant) -> Iterator[ModuleType]:
        """The mutated module and then each that depends on it, run only when it is asked for."""
        mutated, stale = sys.modules[mutant.module], {mutant.module}
        vars(mutated)["MUTATED"] = True
        exec(mutant.code(), vars(mutated))
        yield mutated
        for module, imports in self.imports.items():
            if imports & stale:
                stale.add(module.__name__)
                yield reload(module)
        reload(build)

    def _prove(self, module: ModuleType, known: set[int]) -> None:
        for special in list(vars(module).values()):
            is_own = isinstance(special, type) and special.__module__ == module.__name__
            if is_own and issubclass(special, Special) and hasattr(special, "title"):
                with _put_down_to("routine check"):
                    if _is_mutated_numerics(special) or _claims(special) not in known:
                        proofs.prove_special(special)
        for formula in chain(*getattr(module, "MODULES", {}).values()):
            if not formula.parts and _claims(formula) not in known:
                try:
                    proofs.prove_formula(formula)
                except ProofError as error:
                    is_unreached = "no trial point" in str(error)
                    check = "unreached regime" if is_unreached else "routine check"
                    raise Caught(check, str(error)) from None

    def _print(self, names: Iterable[str]) -> dict[str, str]:
        return {
            name: modules.special_module(_backend("numpy"), build.specials())
            if name == "special"
            else modules.kernel_module(_backend("numpy"), name, build.modules(), "a mutant")
            for name in names
        }


def _backend(name: str) -> backends.Backend:
    return next(backend for backend in backends.BACKENDS if backend.name == name)


@contextmanager
def _put_down_to(check: str) -> Iterator[None]:
    try:
        yield
    except ProofError as error:
        raise Caught(check, str(error)) from None
