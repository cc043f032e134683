"""The obligations of formulas, special functions and theorems."""

import math
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

import mpmath as mp
import sympy as sp
from sympy import Expr

from .algebra import ProofError, Undecided, simplest, unfolder
from .formula import PRECISIONS, Formula, Special, Substitution, Theorem
from .graph import Slope
from .numerics import DIGITS, Point, evaluator, trials
from .quadrature import Rule


@dataclass(frozen=True)
class Obligation:
    """The claim that `stated` equals `expected`, with points at which to look for a difference."""

    subject: str
    step: str
    stated: Expr
    expected: Expr
    points: Iterable[Point] = ()

    def prove(self, given: Substitution) -> None:
        try:
            if self.stated == self.expected:  # a formula that only combines others
                return
            unfold = unfolder(given)
            stated, expected = unfold(self.stated), unfold(self.expected)
            residual = 0 if stated == expected else simplest(stated - expected)
        except Undecided as undecided:
            for truth in (sp.true, sp.false):
                self.prove({**given, undecided.condition: truth})
            return
        except ProofError as error:
            raise self._failure(str(error)) from None
        if residual != 0:
            raise self._failure(f"residual: {str(residual)[:600]}", self._counterexample())

    def cross_check(self) -> None:
        """Evaluate both sides, which also tests that conditions stand for the cases they claim."""
        if self.stated != self.expected and (counterexample := self._counterexample()):
            raise self._failure(counterexample)

    def _counterexample(self) -> str:
        for point in self.points:
            for digits in (DIGITS, 8 * DIGITS):  # a closed form can cancel badly in a far tail
                with mp.workdps(digits), suppress(ZeroDivisionError):
                    stated, expected = map(evaluator(point), (self.stated, self.expected))
                    if _agree(stated, expected):
                        break
            else:
                return (
                    f"counterexample: {_describe(point)} gives {mp.nstr(stated, 12)}, "
                    f"but should give {mp.nstr(expected, 12)}"
                )
        return ""

    def _failure(self, *details: str) -> ProofError:
        return ProofError("\n  ".join([f"{self.subject}: {self.step}", *filter(None, details)]))


def _agree(stated: mp.mpf, expected: mp.mpf) -> bool:
    if mp.isfinite(expected):
        return abs(stated - expected) < 1e-40 * (1 + abs(expected))
    return str(stated) == str(expected)


def _describe(point: Point) -> str:
    return ", ".join(f"{symbol} = {float(value):g}" for symbol, value in point.items())


def prove_formula(formula: Formula) -> None:
    """Show that the closed form, every regime and every slope follow from the definition."""
    tried = list(trials(formula))

    def discharge(step: str, stated: Expr, cases: Iterable[Substitution], at: list[Point]) -> None:
        obligation = Obligation(formula.name, step, stated, formula.definition, at)
        for case in cases:
            obligation.prove({**formula.coordinates, **case})
        obligation.cross_check()

    if formula.closed_form is not None:
        some_points = list({regime.name: point for regime, point in tried}.values())
        # The coordinates leave out equal arguments, which only a regime's case brings in.
        ties = [c for r in formula.regimes for c in r.cases if {*c.values()} & {*formula.arguments}]
        step = "the closed form is not the definition"
        discharge(step, formula.closed_form, [{}, *ties], some_points)
    for regime in formula.regimes:
        points = [point for found, point in tried if found is regime]
        if not points:
            raise ProofError(f"{formula.name}: no trial point lies in regime {regime.name!r}")
        if isinstance(regime, Rule):
            _check_rule(formula, regime, points)
            continue
        step = f"regime {regime.name!r} is not the definition"
        discharge(step, regime.stable, regime.cases, points[:: 1 + len(points) // 6])
    for argument, stated in formula.slopes.items():
        step = f"the slope in {argument} is not the derivative of the definition"
        expected = Slope(formula.definition, argument)
        Obligation(formula.name, step, stated, expected).prove(formula.coordinates)


def _check_rule(formula: Formula, rule: Rule, points: Iterable[Point]) -> None:
    for point in points:
        with mp.workdps(30):
            expected = evaluator(point)(formula.definition)
        for digits in (30, 3 * DIGITS):  # a node's closed form can cancel badly in a far tail
            with mp.workdps(digits):
                stated = evaluator(point)(rule.stable)
            if abs(stated - expected) <= rule.tolerance * abs(expected):
                break
        else:
            raise ProofError(
                f"{formula.name}: the rule {rule.name!r} is not within {rule.tolerance:g}\n"
                f"  counterexample: {_describe(point)} gives {mp.nstr(stated, 16)}, "
                f"but should give {mp.nstr(expected, 16)}"
            )


def prove_theorem(theorem: Theorem) -> None:
    Obligation(theorem.name, "the sides differ", theorem.left, theorem.right).prove(
        theorem.coordinates
    )


def prove_special(special: type[Special]) -> list[float]:
    """Show that the derivative rules and routines follow from the definition.

    Returns the routines' error in each precision, in eps.
    """
    args, errors = special.parameters, []
    opaque = {step: sp.Symbol(step.name) for step in special.opaque}
    for precision in PRECISIONS:
        results = dict.fromkeys(
            pair
            for size in special.sizes
            for pair in enumerate(special.routine(size, precision, *args))
        )
        for (n, result), case in product(results, special.cases if special.has_proof else ()):
            step = f"the {precision.name} routine for {special.label(n)} is not the definition"
            expected = special.truncation(n, precision, *args)
            Obligation(special.title, step, result, expected).prove({**case, **opaque})
        errors.append(_routine_error(special, results) / precision.eps)
        if not errors[-1] <= 1:
            raise ProofError(
                f"{special.title}: the {precision.name} routine is {errors[-1]:.3g} eps off"
            )
    _prove_partials(special, unfolder({}))
    return errors


def _prove_partials(special: type[Special], unfold: Callable[[Expr], Expr]) -> None:
    args = special.parameters
    for n in range(max(special.sizes)):
        for x, stated in zip(args, special.partials(n, *args), strict=False):
            expected = unfold(special(n, *args)).diff(x)
            step = f"the derivative of {special.label(n)} in {x} is not that of the definition"
            for case in special.cases:
                Obligation(special.title, step, sp.sympify(stated), expected).prove(case)


@mp.workdps(DIGITS)
def _routine_error(special: type[Special], results: Collection[tuple[int, Expr]]) -> float:
    """The largest relative error at the probes, when the routine is run exactly."""
    errors = []
    for probe in special.probes:
        evaluate = evaluator(dict(zip(special.parameters, probe, strict=True)))
        for n, result in results:
            computed, true = evaluate(result), evaluate(special(n, *special.parameters))
            errors.append(abs(computed - true) / (abs(true) + mp.mpf(10) ** -60))
    return math.inf if any(map(mp.isnan, errors)) else float(max(errors))
