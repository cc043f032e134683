"""Arguments as checked arrays, and results in the caller's library."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from .._arrays import common_arrays, describe_shapes, has_tensor
from .._calls import Values
from .._checks import Arguments, Rule, enforce, known_codes


def recorded_precision(recorded: NDArray, *limits: Values) -> type:
    """The type in which a value recorded at a limit equals it, even if it was widened since."""
    narrow = any(getattr(_off_device(limit), "dtype", None) == np.float32 for limit in limits)
    return np.float32 if narrow or (recorded.astype(np.float32) == recorded).all() else np.float64


def at_most(x: NDArray, y: NDArray, precision: type) -> NDArray:
    return np.asarray(x, precision) <= np.asarray(y, precision)


def fixed_rule(bad: NDArray, requirement: str, *names: str) -> Rule:
    return lambda _: (names, requirement, bad)


def _off_device(value: Values) -> Values:
    if not has_tensor([value]):
        return value
    is_half = value.is_floating_point() and value.itemsize < 4
    return (value.float() if is_half else value).numpy(force=True)


def common_rows(given: Mapping[str, Values]) -> dict[str, NDArray]:
    """Arrays of one float type, each a single number or of the one common shape."""
    x = common_arrays({name: _off_device(value) for name, value in given.items()})
    shapes = {name: array.shape for name, array in x.items() if array.ndim}
    if len(set(shapes.values())) > 1:
        raise ValueError(f"the shapes must be equal, but {describe_shapes(shapes)}")
    return x


def calibration_rows(name: str, recorded: Values, censoring: Values, **others: Values) -> Arguments:
    """One column of complete rows. To drop an incomplete one could break exchangeability."""
    x = common_rows({name: recorded, "censoring": 0 if censoring is None else censoring, **others})
    if x[name].ndim == 0 or x[name].shape[1:] not in ((), (1,)):
        raise ValueError(f"{name} must be one column, [N] or [N, 1], but is {list(x[name].shape)}")
    complete = (
        fixed_rule(np.isnan(array), "not be NaN in calibration", k) for k, array in x.items()
    )
    enforce((*complete, known_codes), x)
    return x


def as_result(values: NDArray, x: Arguments, given: Mapping[str, Values]) -> Values:
    """NaN in the rows where an argument is, and a tensor if an argument was one."""
    for array in x.values():
        if np.isnan(array).any():
            values = np.where(np.isnan(array), np.nan, values)
    tensors = [value for value in given.values() if has_tensor([value])]
    if not tensors:
        return values[()]
    import torch

    return torch.as_tensor(values, device=max(tensors, key=torch.Tensor.dim).device)
