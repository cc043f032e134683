"""Checks someone else's implementation against the reference: a function, or a file of results."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import isfinite
from os import PathLike
from random import Random
from typing import Any

from .binding import Arguments, bind
from .convention import Convention, Point
from .judge import Case, Judge, Row
from .progress import map_rows, progress
from .reading import read_results
from .regions import REGIONS
from .report import Finding, Report
from .runner import Runner
from .sampling import Sampler
from .search import Search

__all__ = ["Convention", "Report", "assert_matches", "check", "check_file"]

_PROBES = 5


def check(
    quantity: str,
    function: Callable[..., Any],
    *,
    arguments: Arguments = None,
    dtype: str = "float64",
    library: str | None = None,
    order: int | None = None,
    regions: Sequence[str] | None = None,
    strict: bool = False,
    samples: int = 60,
    seed: int = 0,
) -> Report:
    """Samples every region, searches each for its worst input and reports what it finds.

    Args:
        quantity: a reference name, such as `"normal.nll"`.
        function: gives one result for each element of its inputs.
        arguments: what its parameters mean, where their names do not say: the meanings in order,
            as `("y", "loc", "log_var", "event")`, or a mapping such as `{"s2": "var"}`.
        dtype: `"float64"` or `"float32"`.
        library: `"numpy"`, `"torch"`, `"jax"` or `"scalar"`; found by calling it if omitted.
        order: of the derivatives in location and scale; by default 1 for torch and JAX.
        regions: the regions to sample; by default all that the arguments reach.
        strict: hold it to censym's own contract rather than to ordinary rounding.
        samples: the inputs drawn in each region before the search.
    """
    if not callable(function):
        raise TypeError(f"function must be callable, got {type(function).__name__}")
    if samples < 1:
        raise ValueError(f"samples must be at least 1, got {samples}")
    convention, call = bind(quantity, function, arguments)
    judge, sampler = Judge(convention, dtype, strict), Sampler(convention, dtype)
    chosen = sampler.regions(regions)
    probes = [inputs for _, inputs in sampler.draw(chosen[0], _PROBES, Random(seed))]
    run = _runner(judge, partial(Runner, convention, call, dtype, library, order, probes), probes)
    with progress() as bar:

        def judge_and_count(row: Row) -> Case:
            bar.update()
            return judge(row)

        search = Search(sampler, run, judge_and_count, Random(seed))
        for region in chosen:
            search.explore(region, samples)
        name = getattr(function, "__name__", type(function).__name__)
        subject = f"{name}({', '.join(convention.arguments)}) on {run.library} inputs"
        report = Report(judge, subject, [case for _, case in search.found])
        failures = [summary.worst for summary in report.summaries if summary.failures]
        if not failures:
            return report
        case, wrt = min(failures, key=_telling)
        return replace(report, reproducer=Finding(search.simplify(case, wrt), wrt))


def _runner(judge: Judge, make: Callable[[str], Runner], probes: Sequence[Point]) -> Runner:
    """Event flags go in as integers, unless the function does better on booleans."""
    if "event" not in judge.convention.arguments:
        return make("int64")
    trial = [inputs | {"event": event} for inputs in probes for event in (0, 1)]
    runners, refusals = [], []
    for event_type in ("int64", "bool"):
        try:
            runners.append(make(event_type))
        except ValueError as error:
            refusals.append(error)
    if not runners:
        raise refusals[0]

    def faults(run: Runner) -> tuple[int, int]:
        rows = run(trial)
        wrong = sum(judge(row).comparisons[()].fails for row in rows)
        return sum(bool(row.exception) for row in rows), wrong

    return min(runners, key=faults)


def _telling(finding: Finding) -> tuple[bool, int, int]:
    """A gross failure in the mildest region and the lowest derivative makes the best example."""
    region = REGIONS.index(finding.case.place.region)
    return not finding.seen.is_unusable, region, len(finding.wrt)


def assert_matches(quantity: str, function: Callable[..., Any], **options: Any) -> None:
    """Raises AssertionError with the report unless `check` passes. Takes the same options."""
    __tracebackhide__ = True
    report = check(quantity, function, **options)
    if not report.passed:
        raise AssertionError(str(report))


def check_file(
    quantity: str,
    path: str | PathLike[str],
    *,
    arguments: Mapping[str, str] | None = None,
    dtype: str | None = None,
    strict: bool = False,
    input_digits: int | None = None,
    processes: int = 1,
) -> Report:
    """Judges the results in a CSV or JSON file. Raises ValueError if the file cannot be used.

    Args:
        arguments: what columns mean, where their names do not say, such as `{"s2": "var"}`.
        dtype: the type that the code computed in; by default the file's, or else float64.
        input_digits: the significant digits to which inputs were rounded, if they were.
        processes: the most that may share a long file.
    """
    results = read_results(quantity, path, arguments or {}, dtype)
    judge = Judge(results.convention, results.dtype, strict, input_digits)
    report = Report(judge, str(path), map_rows(judge, results.rows, processes), results.notes)
    if (absent := results.convention.defaulted) and _is_unexplained(report):
        defaults = ", ".join(f"{name} = {x}" for name, x in absent.items())
        problem = f"there is no column for {' or '.join(absent)}"
        reason = f"the results are not those for {defaults}"
        raise ValueError("; ".join([f"{problem}, and {reason}", *results.notes]))
    return report


def _is_unexplained(report: Report) -> bool:
    """Whether many values are far off, neither through harsh inputs nor through a known mistake."""
    cases = [case for case in report.cases if case.place.is_mild] or report.cases
    values = (case.comparisons[()] for case in cases)
    far_off = sum(seen.fails and isfinite(seen.computed) and seen.digits < 4 for seen in values)
    is_systematic = far_off > max(1, len(cases) / 4)
    return is_systematic and all(diagnosis.name == "clamping" for diagnosis in report.diagnoses)
