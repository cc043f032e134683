"""What censym aims for, and the cells that show whether it gets there."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

import numpy as np

from .first_call import FIRST_CALLS
from .loss_cases import FUSED_VARIANTS, NOISES
from .speed_cells import DTYPES, HUGE, LARGE, SMALL, SUBJECTS, Cell, Results, has_mode

Figure = Callable[[Results, Cell], float]


class Target(NamedTuple):
    description: str
    cells: list[Cell]
    figure: Figure
    #: "≥" or "≤" and a number. Both are empty for a figure that is only reported.
    goal: tuple[str, float] | tuple[()]
    unit: str = "×"


def _cells(
    part: str, subjects: Iterable[str], rows: int, mode: str = "backward", data: str = "mixed"
) -> list[Cell]:
    return [Cell(part, s, mode, dtype, rows, data) for s, dtype in product(subjects, DTYPES)]


def _first_calls(cache: str) -> list[Cell]:
    return [Cell("start", *call, "float64", SMALL, cache) for call in FIRST_CALLS]


def _ratio(first: str, second: str = "censym") -> Figure:
    return lambda results, cell: results[cell][first] / results[cell][second]


def _milliseconds(results: Results, cell: Cell) -> float:
    return results[cell]["censym"] / 1e3


def _growth_per_row(results: Results, cell: Cell) -> float:
    smaller = cell._replace(rows=LARGE)
    return (results[cell]["censym"] / cell.rows) / (results[smaller]["censym"] / LARGE)


def _in_columns(count: int) -> Figure:
    """Memory, over that of so many numbers for each row."""
    return lambda results, cell: (
        1e6 * results[cell]["censym"] / (count * cell.rows * np.dtype(cell.dtype).itemsize)
    )


_MAIN_LOSSES = ("gaussian", "aft")
_TRUNCATED_MOMENTS = ("normal.truncated_mean", "normal.truncated_variance")
_OF_THE_LAW = ("interval_nll", "mean", "variance", "skewness", "kurtosis", "entropy", "kl", "crps")
_FUNCTIONS = (*(f"normal.{name}" for name in _OF_THE_LAW), *_TRUNCATED_MOMENTS)
_SAMPLE = (*_MAIN_LOSSES, "normal.interval_nll", "normal.mean")
_LOSSES = _cells("time", _MAIN_LOSSES, LARGE)

TARGETS = [
    Target("Gaussian and log-normal losses, 1e6 rows: time", _LOSSES, _milliseconds, (), " ms"),
    Target("… speed-up over eager torch", _LOSSES, _ratio("eager"), ("≥", 10)),
    Target("… over JAX `jit`", _LOSSES, _ratio("jax"), ("≥", 3)),
    Target("… time, over that of `mse_loss`", _LOSSES, _ratio("censym", "mse_loss"), ("≤", 1.5)),
    Target(
        "… at 256 rows, speed-up over eager torch",
        _cells("time", _MAIN_LOSSES, SMALL),
        _ratio("eager"),
        ("≥", 2),
    ),
    Target(
        "Weibull and log-logistic losses, 1e6 rows, over eager torch",
        _cells("time", ["weibull", "loglogistic"], LARGE),
        _ratio("eager"),
        ("≥", 5),
    ),
    Target("All four over `torch.compile`", _cells("time", NOISES, LARGE), _ratio("compile"), ()),
    Target(
        "`interval_nll`, moments, entropy, KL and CRPS, 2e5 rows, over eager torch",
        _cells("time", _FUNCTIONS, 200_000),
        _ratio("eager"),
        ("≥", 2),
    ),
    Target(
        "Truncated moments from NumPy, over `scipy.stats.truncnorm`",
        _cells("time", _TRUNCATED_MOMENTS, 200_000, "numpy"),
        _ratio("scipy"),
        ("≥", 100),
    ),
    Target(
        "`nll` of Python floats, over `scipy.stats.norm.logcdf`",
        [Cell("time", "normal.nll", "numpy", "float64", 1, "floats")],
        _ratio("scipy"),
        ("≥", 1),
    ),
    Target(
        "Two threads over one, 1e7 rows",
        _cells("threads", _SAMPLE, HUGE),
        _ratio("censym", "two_threads"),
        ("≥", 1.7),
    ),
    Target("First call, warm cache", _first_calls("warm"), _milliseconds, ("≤", 1000), " ms"),
    Target("First call, empty cache", _first_calls("empty"), _milliseconds, ("≤", 5000), " ms"),
    Target(
        "Time per row at 1e7 rows, over that at 1e6",
        _cells("grid", [s for s in SUBJECTS if has_mode(s, "backward")], HUGE, data="mild"),
        _growth_per_row,
        ("≤", 1.5),
    ),
    Target(
        "Memory per row at 1e7 rows, over that at 1e6",
        _cells("memory", _SAMPLE, HUGE),
        _growth_per_row,
        ("≤", 1.1),
    ),
    Target(
        "Memory with intervals, masks or weights, over the gradients' size",
        _cells("memory", FUSED_VARIANTS, HUGE),
        _in_columns(2),
        ("≤", 1.1),
    ),
    Target(
        "Memory with broadcast scalars, over the results' size",
        _cells("memory", _MAIN_LOSSES, HUGE, data="scalars")
        + _cells("memory", ["normal.nll", "normal.mean"], HUGE, "numpy", "scalars"),
        _in_columns(1),
        ("≤", 1.1),
    ),
]

#: All but the grid's.
TARGET_CELLS = [
    *dict.fromkeys(cell for target in TARGETS for cell in target.cells if cell.part != "grid"),
    *_cells("memory", _SAMPLE, LARGE),
]
