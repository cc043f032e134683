"""Turning what users pass into NumPy arrays of one float type."""

import sys
from collections.abc import Iterable, Mapping
from decimal import Decimal
from math import inf
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._checks import refuse_boolean_codes

PYTHON_NUMBERS = (float, int, bool)
_CODE_TYPES = tuple(map(np.dtype, (np.int64, np.int32, np.int8)))  # kernels read these in place
_SINGLE, _DOUBLE = np.dtype(np.float32), np.dtype(np.float64)
_WITH_TYPE = (np.ndarray, np.float64, np.float32)
_READY = (float, int, *_WITH_TYPE)


def has_tensor(values: Iterable[Any]) -> bool:
    """Whether any value is a tensor, found without importing torch."""
    torch = sys.modules.get("torch")
    return torch is not None and any(isinstance(value, torch.Tensor) for value in values)


def is_missing(item: Any) -> bool:
    """Whether an entry is `None`, NaN or pandas' NA, found without importing pandas."""
    return item is None or type(item).__name__ == "NAType" or (type(item) is float and item != item)


def as_array(name: str, value: Any) -> NDArray:
    """An array of real numbers or booleans, with NaN for missing entries."""
    if isinstance(value, np.ma.MaskedArray):
        return _with_gaps(name, as_array(name, value.data), np.ma.getmaskarray(value))
    array = np.asarray(value)
    if array.dtype.kind in "biuf":
        return array
    if array.dtype.kind == "O" and value is not None:
        missing = np.array([is_missing(item) for item in array.flat], bool).reshape(array.shape)
        kinds = set(map(type, array[~missing]))
        if all(issubclass(kind, Real | Decimal | np.bool_) for kind in kinds):
            dtype = bool if kinds and kinds <= {bool, np.bool_} else np.float64
            return _with_gaps(name, np.where(missing, 0, array).astype(dtype), missing)
    hint = "; censym.from_reports reads text such as '<0.5'" if array.dtype.kind in "OSTU" else ""
    found = "None" if value is None else f"{array.dtype}{hint}"
    raise TypeError(f"{name} must hold real numbers, not {found}")


def _with_gaps(name: str, array: NDArray, missing: NDArray) -> NDArray:
    if name == "censoring" and array.dtype == bool:  # with NaN among them, they would pass as codes
        raise refuse_boolean_codes()
    return np.where(missing, np.nan, array) if missing.any() else array


def common_arrays(arguments: Mapping[str, Any]) -> dict[str, NDArray]:
    """The arguments in the float type that NumPy promotes them to. Codes stay out of the vote."""
    arrays = {k: x if type(x) in PYTHON_NUMBERS else as_array(k, x) for k, x in arguments.items()}
    voters = [x.dtype for k, x in arrays.items() if type(x) is np.ndarray and k != "censoring"]
    promoted = np.result_type(*voters) if voters else np.dtype(float)
    dtype = np.float32 if promoted.kind == "f" and promoted.itemsize <= 4 else np.float64
    with np.errstate(over="ignore"):  # a bound of 1e300 is infinite in float32
        return {
            k: _codes(np.asarray(x), dtype) if k == "censoring" else _cast(x, dtype)
            for k, x in arrays.items()
        }


def already_common(arguments: Mapping[str, Any]) -> tuple[tuple[np.dtype, ...], Any] | None:
    """The types and the shape, if there are only numbers and arrays that agree in both."""
    for x in arguments.values():  # all first, since `torch.compile` cannot read an array's type
        if type(x) not in _READY:
            return None
    real, codes, shape = None, None, ()
    for name, x in arguments.items():
        if type(x) is float or type(x) is int:
            continue
        if shape and x.shape != shape and x.ndim:
            return None
        shape, dtype = shape or x.shape, x.dtype
        if name == "censoring":
            codes = dtype
        elif real is None and (dtype is _DOUBLE or dtype is _SINGLE):
            real = dtype
        elif dtype is not real:
            return None
    real = _DOUBLE if real is None else real
    if codes is None or codes is real:
        return (real,) * len(arguments), shape
    if codes not in _CODE_TYPES:
        return None
    return tuple([codes if name == "censoring" else real for name in arguments]), shape


def without_repeats(x: Any, strides: Iterable[int]) -> Any:
    """An array or tensor, with length 1 along each axis that it was broadcast over."""
    return x[(*(slice(None if stride else 1) for stride in strides), ...)]


def _cast(x: Any, dtype: type) -> NDArray:
    if type(x) is not np.ndarray or x.dtype == dtype or all(x.strides):
        return np.asarray(x, dtype)
    return np.broadcast_to(without_repeats(x, x.strides).astype(dtype), x.shape)


def rounded_like(y: Any, bound: Any) -> Any:
    """A Python number in the float type of `y`, so that a `y` recorded at it still equals it.

    Promotion alone would widen `y` and leave the number as it is.
    """
    if type(bound) not in PYTHON_NUMBERS:
        return bound
    if type(y) not in _WITH_TYPE and has_tensor([y]):
        import censym._tensors

        return censym._tensors.rounded_like(y, bound)
    dtype = getattr(y, "dtype", _DOUBLE)
    if dtype.kind != "f" or dtype.itemsize >= 8 or abs(bound) == inf:
        return bound
    with np.errstate(over="ignore"):
        return dtype.type(bound)


def _codes(codes: NDArray, dtype: type) -> NDArray:
    if codes.dtype == bool:
        raise refuse_boolean_codes()
    return codes if codes.dtype in _CODE_TYPES else _cast(codes, dtype)


def broadcast_shape(shapes: Mapping[str, tuple[int, ...]]) -> tuple[int, ...]:
    """The common shape, or an error that names the arguments. `torch.compile` can trace it."""
    common: tuple[int, ...] = ()
    for shape in shapes.values():
        if shape == common or not shape:
            continue
        if not common:
            common = shape
            continue
        longer, shorter = (shape, common) if len(shape) > len(common) else (common, shape)
        pairs = list(zip(longer[len(longer) - len(shorter) :], shorter, strict=True))
        if any(m != n and m != 1 and n != 1 for m, n in pairs):
            raise ValueError(f"the shapes do not broadcast: {describe_shapes(shapes)}")
        common = (*longer[: len(longer) - len(shorter)], *(n if m == 1 else m for m, n in pairs))
    return common


def describe_shapes(shapes: Mapping[str, tuple[int, ...]]) -> str:
    return ", ".join(f"{name} is {list(shape)}" for name, shape in shapes.items() if shape)
