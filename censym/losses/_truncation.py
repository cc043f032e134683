"""The truncation window of a likelihood loss: its arguments, its kernel and its rules."""

from collections.abc import Mapping, Sequence
from math import inf, nan
from typing import Any

import numpy as np
from torch import Tensor

from .._arrays import rounded_like
from .._checks import Arguments, Rule, below
from .._tensors import readable
from ._batch import END, START

Window = Sequence[Tensor | float | None]

_BOUNDS = ("lower_bound", "upper_bound")
_PARAMETERS = ("y_pred", "var", "log_var", "log_scale", "power")
#: The arguments of each kernel, in order. A batch holds only one of the spreads.
_ARGUMENTS = {
    "delayed_nll": ("target", "censoring", START, *_PARAMETERS),
    "truncated_nll": ("target", "censoring", *_BOUNDS, START, END, *_PARAMETERS),
}


def with_window(observed: Mapping[str, Any], truncation: Window) -> dict[str, Any]:
    """The arguments of a report and of its window."""
    if not (isinstance(truncation, (tuple, list)) and len(truncation) == 2):
        raise ValueError("truncation must be a tuple (lower, upper), with None for an open side")
    start, end = (rounded_like(observed["target"], x) for x in truncation)
    bounds = {name: observed.get(name, nan) for name in _BOUNDS}
    window = {START: -inf if start is None else start, END: inf if end is None else end}
    return {**observed, **bounds, **window}


def truncated_kernel(
    tensors: Mapping[str, Tensor], has_bounds: bool, end: Any
) -> tuple[str, list[Tensor]]:
    """The formula and its arguments: the quick one if the rows are known to be delayed entries."""
    is_open = end is None or (isinstance(end, float) and end == inf)
    codes = readable(tensors["censoring"]) if is_open and not has_bounds else None
    is_delayed = codes is not None and codes.numel() and codes.min() >= 0
    kernel = "delayed_nll" if is_delayed else "truncated_nll"
    return kernel, [tensors[name] for name in _ARGUMENTS[kernel] if name in tensors]


def window_rules(earliest: float) -> tuple[Rule, ...]:
    """For values that cannot be less than `earliest`."""

    def meets_window(names: tuple[str, ...], x: Arguments, lower: Any, upper: Any) -> Any:
        first, last = np.maximum(lower, np.maximum(x[START], earliest)), np.minimum(upper, x[END])
        misses = (first > last) | ((first == last) & ((lower < upper) | np.isinf(first)))
        return (*names, START, END), "allow a value inside the truncation window", misses

    def coded(x: Arguments) -> Any:
        target, code = np.where(np.isnan(x["lower_bound"]), x["target"], nan), x["censoring"]
        lower, upper = np.where(code < 0, -inf, target), np.where(code > 0, inf, target)
        return meets_window(("target", "censoring"), x, lower, upper)

    return below(START, END), coded, lambda x: meets_window(_BOUNDS, x, *map(x.get, _BOUNDS))
