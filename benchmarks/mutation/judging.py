"""Whether a mutant's kernels keep the contract, and whether the test suite would notice if not."""

import contextlib
import io
import math
import random
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any

import numpy as np
import pytest
from numpy.typing import NDArray

import censym
from censym.backends import result_keys
from censym.generated import signatures

from .. import accuracy
from ..accuracy_points import (
    ODD_VALUES,
    Situation,
    odd_rows,
    past_a_switch,
    random_situation,
    seeded_situations,
    suite_situations,
)
from .generator import Caught, Output
from .mutants import ROOT

SIGNATURES = signatures.SIGNATURES
UNDER_CONTRACT = accuracy.QUANTITIES | accuracy.TRUNCATED
SWEEP, JUDGED = 8000, 12
NEVER_NEGATIVE = (
    "moments.variance",
    "truncated.truncated_variance",
    "divergence.kl",
    "scoring.crps",
)

#: The tests of what the contract's points leave out, and a pattern for the formulas they guard.
GUARDS = {
    "test_accuracy.py::test_ties_infinities_and_bad_rows": "",
    "test_accuracy.py::test_nan_in_gives_nan_out": "",
    "test_accuracy.py::test_an_infinite_value_is_infinitely_unlikely": "nll",
    "test_accuracy.py::test_the_unit_may_be_huge_or_subnormal": "",
    "test_accuracy.py::test_mixed_rows_are_intervals_or_else_coded": "mixed_nll",
    "test_accuracy.py::test_check_losses_follow_their_definitions": "check_loss",
    "test_accuracy.py::test_exp_and_log_keep_their_digits": "",
    "test_accuracy.py::test_the_emulated_fma_gives_the_rounding_error_of_a_product": "",
    "test_accuracy.py::test_far_tails_keep_their_digits": "",
    "test_accuracy.py::test_hard_cases": "",
    "test_accuracy.py::test_squares_are_never_negative": "",
    "test_accuracy.py::test_which_rows_of_delayed_entry_are_bad": "truncation",
    "losses/test_losses_truncation.py::test_rows_are_intersected_with_the_window": "truncation",
    "losses/test_losses_truncation.py::test_bad_rows_are_named": "truncation",
    "losses/test_losses_truncation.py::test_bad_times_and_bounds_are_named": "truncation",
    "losses/test_losses_truncation.py::test_nan_in_gives_nan_out": "truncation",
    "losses/test_losses_truncation.py::test_ends_on_a_switch": "truncation",
    "losses/test_losses_truncation.py::test_rows_that_need_a_switch_where_it_is": "truncation",
    "test_acquisition.py::test_float64_is_within_1e_9_on_a_random_sweep": "acquisition|ensemble",
    "test_acquisition.py::test_where_a_members_rule_ends": "ensemble",
}

Columns = dict[str, NDArray]
Rows = tuple[list[Situation], Columns]
RowsOf = Callable[[str, type], Rows]


def _rows(situations: Iterable[Situation], dtype: type, place: Any, in_time: bool) -> Rows:
    kept = [(s, point) for s in situations if (point := place(s, dtype, in_time))]
    columns: Columns = {
        name: np.array([point[name] for _, point in kept], dtype) for name in kept[0][1]
    }
    return [situation for situation, _ in kept], columns


@cache
def suite_rows(formula: str, dtype: type) -> Rows:
    situations = suite_situations(formula)
    if formula in accuracy.TRUNCATED:
        situations = [*seeded_situations(formula, 100), *past_a_switch(formula)]
    return _rows(situations, dtype, *accuracy.placing(formula))


def sweep_rows(formula: str, dtype: type) -> Rows:
    return _sweep_rows(dtype, *accuracy.placing(formula))


@cache
def _sweep_rows(dtype: type, place: Any, in_time: bool) -> Rows:
    """A tenth are drawn from round numbers, which bring ties and the ends of each range."""
    chance = random.Random("sweep")
    draws = [chance.random] * 9 + [lambda: chance.randint(0, 16) / 16]
    return _rows((random_situation(draws[i % 10]) for i in range(SWEEP)), dtype, place, in_time)


def _results(backend: str, formula: str, order: int, columns: Columns) -> NDArray:
    given = [columns[name] for name in SIGNATURES[formula][0]]
    try:
        return np.array(accuracy._kernel(backend, formula, order, given), float)
    except Exception as error:
        if backend == "mutant":
            raise Caught("crash", f"{formula}: {error!r}") from None
        raise


@cache
def _unmutated(formula: str, order: int, dtype: type, rows_of: RowsOf) -> NDArray:
    return _results("numpy", formula, order, rows_of(formula, dtype)[1])


def warm_up() -> None:
    """Evaluate the committed kernels once for all later forks."""
    for formula, dtype, rows_of in product(
        UNDER_CONTRACT, accuracy.FLOOR, (suite_rows, sweep_rows)
    ):
        for order in range(SIGNATURES[formula][2] + 1):
            _unmutated(formula, order, dtype, rows_of)


def _differ(first: NDArray, second: NDArray) -> NDArray:
    return (first != second) & ~(np.isnan(first) & np.isnan(second))


def _rough_scale(formula: str, order: int, columns: Columns) -> NDArray:
    """The contract's S by finite differences, without its term for the window."""
    at, step = {name: column.astype(float) for name, column in columns.items()}, 1e-10
    sizes: dict[str, Any] = {"loc": at["scale"], "loc_q": at["scale_q"], "log_spread": 2}
    sizes |= dict.fromkeys(["scale", "scale_q", "variance"], 0)
    found = _results("numpy", formula, order, at)
    total = abs(found)
    for name in sizes.keys() & SIGNATURES[formula][0]:
        moved = {**at, name: at[name] + step * (abs(at[name]) + sizes[name])}
        total += abs(_results("numpy", formula, order, moved) - found) / step
    return np.where(np.isfinite(total), total, 0)


@np.errstate(all="ignore")
def _shifts(formula: str, dtype: type, rows_of: RowsOf) -> NDArray:
    """How far the mutant moves each row's results, as a rough share of what the contract allows."""
    _, columns = rows_of(formula, dtype)
    shifts = np.zeros(len(columns["loc"]))
    for order in range(SIGNATURES[formula][2] + 1):
        old = _unmutated(formula, order, dtype, rows_of)
        new = _results("mutant", formula, order, columns)
        differ = _differ(old, new)
        if (rows := differ.any(axis=0)).any():
            scale = _rough_scale(formula, order, {k: x[rows] for k, x in columns.items()})
            allowed = np.array([[accuracy.ALLOWED[len(k)]] for k in result_keys(formula, order)])
            allowed = allowed * float(np.finfo(dtype).eps) * scale + accuracy.FLOOR[dtype]
            shares = np.nan_to_num(abs(new - old)[:, rows] / allowed, nan=math.inf)
            shifts[rows] = np.maximum(shifts[rows], shares.max(0, where=differ[:, rows], initial=0))
        is_square = not order and formula.startswith(NEVER_NEGATIVE)
        if is_square and rows_of is sweep_rows and (new < 0).any():
            raise Breach(f"{formula} is negative at {_row(formula, columns, np.nanargmin(new))}")
    return shifts


class Breach(Exception):
    """A result outside the contract."""


def _row(formula: str, columns: Columns, row: Any) -> dict[str, float]:
    return {name: float(columns[name][row]) for name in SIGNATURES[formula][0]}


def hold_to_contract(formulas: Sequence[str], rows_of: RowsOf) -> int:
    """Raise `Breach` if the reference faults a row that the mutant moved. Returns how many moved.

    The reference is slow, so it judges the rows that moved most and a selection of the others.
    """
    moved = 0
    for formula in filter(UNDER_CONTRACT.__contains__, formulas):
        for dtype in accuracy.FLOOR:
            situations, shifts = rows_of(formula, dtype)[0], _shifts(formula, dtype, rows_of)
            moved += int(np.count_nonzero(shifts))
            ranked = np.argsort(-shifts, kind="stable")[: np.count_nonzero(shifts > 0.25)]
            rest = ranked[JUDGED:]
            for rows in (ranked[:JUDGED], rest[:: 1 + len(rest) // JUDGED]):
                for error in _new_violations(formula, dtype, [situations[row] for row in rows]):
                    raise Breach(f"{formula} {dtype.__name__} {error}")
    return moved


def _new_violations(formula: str, dtype: type, situations: list[Situation]) -> Iterator[Any]:
    if situations:
        found = accuracy.violations(
            accuracy.errors(formula, dtype, situations, ["numpy", "mutant"])
        )
        old = [(error.wrt, error.point) for error in found if error.backend == "numpy"]
        yield from (error for error in found if (error.wrt, error.point) not in old)


@np.errstate(all="ignore")
def hold_to_odd_rows(output: Output) -> None:
    """Raise `Breach` if the value of a row with ties, infinities or bad arguments has changed."""
    for formula in output.formulas:
        if formula in accuracy.QUANTITIES:
            columns = odd_rows(SIGNATURES[formula][0], math.nan)
        elif formula in output.outermost:
            columns = _scattered_rows(output.outermost[formula])
        else:
            continue
        old, new = (_results(backend, formula, 0, columns) for backend in ("numpy", "mutant"))
        wrong = ~np.isclose(new, old, rtol=1e-9, atol=1e-12, equal_nan=True)
        for result, row in np.argwhere(wrong)[:1]:
            change = f"{new[result, row]} for {old[result, row]}"
            raise Breach(f"{formula} gives {change} at {_row(formula, columns, row)}")


def _scattered_rows(trials: Mapping[str, Sequence[float]]) -> Columns:
    """In place of a sweep: trial values and odd ones, with half of the rows moved off them."""
    chance, columns = np.random.default_rng(0), {}
    for name, tried in trials.items():
        columns[name] = chance.choice(np.array([*tried, *ODD_VALUES.get(name, ())], float), SWEEP)
        if name not in ("censoring", "power", "count", "lower_given", "upper_given"):
            columns[name][::2] *= chance.uniform(0.25, 1.25, SWEEP // 2)
    return columns


class _OnNumpy:
    """A pytest plugin that keeps the cases which the NumPy kernels run, and notes a failure."""

    def __init__(self, formulas: Collection[str]) -> None:
        self.formulas, self.failed = formulas, ""

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        def runs_on_numpy(item: Any) -> bool:
            given = item.callspec.params if hasattr(item, "callspec") else {}
            if "formula" in given and given["formula"] not in self.formulas:
                return False
            return given.get("backend", "numpy") == "numpy" and given.get("device") != "cuda"

        items[:] = filter(runs_on_numpy, items)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.failed = report.nodeid if report.failed else self.failed


def failing_guard(formulas: Collection[str]) -> str:
    """The first of the `GUARDS` that fails on the back end "numpy", or the empty string."""
    tests = [test for test, guarded in GUARDS.items() if re.search(guarded, " ".join(formulas))]
    plugin, options = (
        _OnNumpy(formulas),
        ["-x", "--tb=no", "--assert=plain", "-p", "no:cacheprovider"],
    )
    with censym.use_backend("numpy"), contextlib.redirect_stdout(io.StringIO()) as said:
        status = pytest.main([*options, *(str(ROOT / "tests" / test) for test in tests)], [plugin])
    if status and not plugin.failed:
        raise RuntimeError(f"pytest could not run the guards:\n{said.getvalue()}")
    return plugin.failed
