"""The Kaplan–Meier estimate of a censoring limit's law, for each column of a batch."""

import math
from functools import cache
from typing import Any

import numpy as np
import torch
from torch import Tensor


def limits_below(points: Any, y: Any, at_limit: Any, weights: Any) -> list[Any]:
    """E[R | R < p] and P(R < p) for each p of `points`, where R is an upper limit.

    A row `at_limit` shows R = y, which is finite, and any other row shows only R ≥ y. The arguments
    are all tensors or all arrays, of shape [columns, rows].
    """
    xp, kind = (torch, TensorKnots) if isinstance(y, Tensor) else (np, _array_knots())
    knots = kind(y, at_limit)
    hazard = _hazards(knots, *knots.in_any_order(y, at_limit, weights))
    return knots.look_up(points, *_running(xp, knots.values, _masses(xp, hazard)))


@cache
def _array_knots() -> Any:
    """Imported on first use, since it loads Numba."""
    from ._array_knots import ArrayKnots

    return ArrayKnots


def _hazards(knots: Any, y: Any, at_limit: Any, weights: Any) -> Any:
    # In a tie only the rows at the limit are at risk: the others were recorded before it could act.
    last = knots.last_below(y)
    last += at_limit
    at_risk = knots.flip(knots.flip(knots.total(weights, last)).cumsum(1))
    return knots.total(weights * at_limit, last) / (at_risk + (at_risk == 0))


def _masses(xp: Any, hazard: Any) -> Any:
    survival = (1 - hazard).cumprod(1)  # starts at 1, since no row is at knot 0
    return hazard * xp.concatenate([survival[:, :1], survival[:, :-1]], 1)


def _running(xp: Any, values: Any, mass: Any) -> tuple[Any, Any]:
    """The mean and the mass of the knots up to each one."""
    share, moment = mass.cumsum(1), (mass * xp.where(xp.isfinite(values), values, 0)).cumsum(1)
    return moment / (share + (share == 0)), share


class TensorKnots:
    """Each column's observed limits in order, after one −inf and padded with inf.

    No shape depends on the data, so this runs on any device and under any transform.
    """

    def __init__(self, y: Tensor, at_limit: Tensor) -> None:
        self._sorted = y.where(at_limit, math.inf).contiguous().sort(1).values
        self.values = torch.nn.functional.pad(self._sorted, (1, 0), value=-math.inf)

    def last_below(self, x: Tensor) -> Tensor:
        """The index of the last knot below each x."""
        return torch.searchsorted(self._sorted.detach(), x.detach().contiguous())

    def total(self, weights: Tensor, index: Tensor) -> Tensor:
        """The weight at each knot, in float64 on every device that has it: all but Apple's."""
        wide = self.values.dtype if weights.device.type == "mps" else torch.float64
        return torch.zeros_like(self.values, dtype=wide).scatter_add(1, index, weights.to(wide))

    def look_up(self, x: Tensor, *tables: Tensor) -> list[Tensor]:
        """Each table's entry for the last knot below each x, in the knots' type."""
        index = self.last_below(x)
        return [table.to(self.values.dtype).gather(1, index) for table in tables]

    def in_any_order(self, y: Tensor, *others: Tensor) -> list[Tensor]:
        """The same rows, in whichever order is the quickest to search."""
        return [y, *others]

    def flip(self, table: Tensor) -> Tensor:
        return table.flip(1)
