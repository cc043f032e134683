"""`TensorKnots` for arrays, where the data can set the shapes and steer the search."""

import numpy as np
from numpy.typing import NDArray

from ..backends.jit import cached_jit

_BLOCK = _GROUPS = 256
_CACHED_KNOTS = 1 << 17  # from about here, grouping the rows saves more than it costs
_unsigned = np.uintp  # Numba tests a signed index for counting from the end


class ArrayKnots:
    """Only distinct limits are kept, and an index counts through all the columns.

    If the knots are too many for the cache, rows are first put into groups of similar values. Each
    group needs only a short stretch of the knots, which keeps the time linear in the rows.
    """

    def __init__(self, y: NDArray, at_limit: NDArray) -> None:
        limits = _packed(_dense(y), _dense(at_limit))
        limits.sort()
        self.values = _packed(limits, _is_new(limits))
        self._are_cached = self.values.shape[1] < _CACHED_KNOTS

    def last_below(self, x: NDArray) -> NDArray:
        return _last_below(self.values, _dense(x))

    def total(self, weights: NDArray, index: NDArray) -> NDArray:
        if weights.dtype == bool:  # which would be compiled to an unpredictable branch
            weights = weights.view(np.uint8)
        return _totals(_dense(weights), index, self.values.size).reshape(self.values.shape)

    def look_up(self, x: NDArray, *tables: NDArray) -> list[NDArray]:
        places = None if self._are_cached else _places(self.values, _dense(x))
        index = self.last_below(x if places is None else _moved(_dense(x), places, False))
        found = (table.astype(self.values.dtype, copy=False).take(index) for table in tables)
        return [column if places is None else _moved(column, places, True) for column in found]

    def in_any_order(self, y: NDArray, *others: NDArray) -> list[NDArray]:
        if self._are_cached:
            return [y, *others]
        places = _places(self.values, _dense(y))
        return [_moved(_dense(x), places, False) for x in (y, *others)]

    def flip(self, table: NDArray) -> NDArray:
        return table[:, ::-1]


def _dense(x: NDArray) -> NDArray:
    """One layout, so that each loop is compiled once for a type."""
    return x if x.flags.carray else x.copy()


@cached_jit
def _packed(y: NDArray, kept: NDArray) -> NDArray:
    """The kept values of each column, between one −inf and at least one inf."""
    width = 0
    for column in range(len(y)):
        count = 0
        for flag in kept[column]:
            count += flag
        width = max(width, count)
    packed = np.empty((len(y), width + 2), y.dtype)
    for column in range(len(y)):
        packed[column, 0], count = -np.inf, 1
        for row in range(y.shape[1]):  # always storing spares an unpredictable branch
            packed[column, count] = y[column, row]
            count += kept[column, row]
        packed[column, count:] = np.inf
    return packed


@cached_jit
def _is_new(limits: NDArray) -> NDArray:
    """Whether each of the sorted limits is finite, and differs from the one before."""
    is_new = np.zeros(limits.shape, np.bool_)
    for column, values in enumerate(limits):
        for k in range(1, len(values)):
            is_new[column, k] = (values[k - 1] < values[k]) & (values[k] < np.inf)
    return is_new


@cached_jit
def _totals(weights: NDArray, index: NDArray, size: int) -> NDArray:
    """`np.bincount`, without its checks or its copy of the weights."""
    totals = np.zeros(size)
    for column in range(len(index)):
        for row in range(index.shape[1]):
            totals[_unsigned(index[column, row])] += weights[column, row]
    return totals


@cached_jit
def _cell(x: float, grid: tuple[float, float, float]) -> np.uint32:
    """Never decreases with x, whatever the rounding, which is all that the search relies on."""
    low, scale, last = grid
    position = (x - low) * scale
    position = position if position > 0 else 0.0
    return np.uint32(np.int32(position if position < last else last))


@cached_jit
def _end(values: NDArray) -> int:
    """Where the padding starts."""
    end = len(values) - 1
    while values[end - 1] == np.inf:
        end -= 1
    return end


@cached_jit
def _grid(first: float, last: float, cells: int) -> tuple[float, float, float]:
    return first, (cells - 1) / (last - first), cells - 1.0


@cached_jit
def _places(knots: NDArray, x: NDArray) -> NDArray:
    """Where each x goes in a counting sort into groups that are even in width."""
    places = np.empty(x.shape, np.uint32)
    for column, values in enumerate(knots):
        end = _end(values)
        outliers = end // _GROUPS  # or a long tail would leave nearly all in one group
        grid = _grid(values[1 + outliers], values[end - 1 - outliers], _GROUPS)
        groups, counts = places[column], np.zeros(_GROUPS, np.intp)
        for i, value in enumerate(x[column]):
            groups[i] = _cell(value, grid)
        for group in groups:
            counts[group] += 1
        free = counts.cumsum() - counts
        for i, group in enumerate(groups):
            groups[i] = free[group]
            free[group] += 1
    return places


@cached_jit
def _moved(x: NDArray, places: NDArray, back: bool) -> NDArray:
    moved = np.empty_like(x)
    for column in range(len(x)):
        source, target = x[column], moved[column]
        for i, place in enumerate(places[column]):
            if back:
                target[i] = source[place]
            else:
                target[place] = source[i]
    return moved


@cached_jit
def _last_below(knots: NDArray, x: NDArray) -> NDArray:
    """A binary search that starts from a grid. Uneven knots cost it steps, never accuracy."""
    found = np.empty(x.shape, np.intp)
    width = knots.shape[1]
    starts = np.empty(width + 1, np.uint32)
    for column in range(len(x)):
        values = knots[column]
        end = _end(values)
        grid = _grid(values[1], values[end - 1], width)

        # The knots in the cells before each cell, and the most that any cell holds.
        starts[:] = 0
        for knot in range(1, end):
            starts[_cell(values[knot], grid) + 1] += 1
        fullest = 0
        for k in range(width):
            fullest = max(fullest, int(starts[k + 1]))
            starts[k + 1] += starts[k]

        # A block takes each step together and without branches, so that its cache misses overlap.
        for first in range(0, x.shape[1], _BLOCK):
            points, index = x[column, first : first + _BLOCK], found[column, first : first + _BLOCK]
            for i in range(len(points)):
                index[i] = starts[_cell(points[i], grid)]
            left = fullest
            while left:
                step = (left + 1) // 2
                for i in range(len(points)):
                    index[i] += step * (values[_unsigned(min(index[i] + step, end))] < points[i])
                left -= step
            for i in range(len(points)):
                index[i] += column * width
    return found
