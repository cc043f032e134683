"""What a batch's censored rows say about the limits that the quantile loss is not given."""

import math
from typing import Any

import torch
from torch import Tensor

from .._tensors import is_eager, is_plain, readable
from ..backends import chosen_backend
from ._batch import Batch
from ._kaplan_meier import limits_below


def may_be_censored(codes: Any, side: int) -> bool:
    """False if a look at the codes shows no row that is censored on that side."""
    values = readable(codes) if isinstance(codes, Tensor) else None
    if values is None or values.is_complex() or not (values.is_signed() and values.numel()):
        return True
    return not side * (values.max() if side > 0 else values.min()).item() <= 0


def estimated_limits(batch: Batch, side: int, y: Tensor, codes: Tensor) -> list[Tensor]:
    """The mean and the share of one side's limits that each prediction has passed.

    A lower limit, of `side` −1, is a mirrored upper one.
    """
    in_arrays = _can_read(batch)  # NumPy compares and sorts much faster
    shape = batch.shape or (1,)
    if (other := batch.tensors.get("lower_limit" if side > 0 else "upper_limit")) is not None:
        y = y.clip(min=other) if side > 0 else y.clip(max=other)

    def by_column(x: Tensor) -> Any:
        x = x if x.shape == shape else x.expand(shape)
        return (x.numpy(force=True) if in_arrays else x).reshape(shape[0], math.prod(shape[1:])).T

    points, values, kinds = map(by_column, (batch.tensors["y_pred"], y, codes))
    # A bad row is NaN on its own, and must not shift the estimate for the others.
    usable = (abs(values) < math.inf) & ((kinds == 0) | (kinds == 1) | (kinds == -1))
    if batch.mask is not None:
        usable = usable & by_column(batch.mask)
    weights = usable
    if (w := batch.weights) is not None:
        weights = by_column(w.where((w >= 0) & (w < math.inf), 0)) * usable
    if side < 0:
        points, values = -points, -values
    mean, share = limits_below(points, values, usable & (kinds == side), weights)
    found = [x.T.reshape(batch.shape) for x in (mean if side > 0 else -mean, share)]
    return list(map(torch.from_numpy, found)) if in_arrays else found


def _can_read(batch: Batch) -> bool:
    """Whether the data can be read for free, and nothing needs to follow what is done with it."""
    if not (is_eager() and batch.tensors["target"].is_cpu and chosen_backend() == "numba"):
        return False
    for name, x in (*batch.tensors.items(), ("mask", batch.mask), ("weights", batch.weights)):
        if x is not None and (not is_plain(x) or (x.requires_grad and name != "y_pred")):
            return False
    return True
