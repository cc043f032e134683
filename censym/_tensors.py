"""Turning what users pass into tensors of one float type, and checking them after the fact."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.autograd import forward_ad

from ._arrays import PYTHON_NUMBERS, as_array, without_repeats
from ._checks import Rule, enforce, refuse_boolean_codes

_CPU = torch.device("cpu")
_CODE_TYPES = (torch.int64, torch.int32, torch.int8)  # kernels read these in place


def as_tensor(name: str, value: Any, device: torch.device) -> Tensor:
    if not isinstance(value, Tensor):
        if torch.compiler.is_compiling():
            value = torch.as_tensor(np.asarray(value))
        else:
            array = as_array(name, value)
            distinct = without_repeats(array, array.strides)
            value = torch.from_numpy(distinct.astype(array.dtype.newbyteorder("="), order="C"))
            value = value.expand(array.shape)
    elif value.device != device and (value.ndim or not value.is_cpu):
        raise ValueError(f"{name} is on {value.device}, but other arguments are on {device}")
    if value.is_complex():
        raise TypeError(f"{name} must hold real numbers, not {value.dtype}")
    # The driver stages a copy from memory that is not pinned, so the host need not wait for it.
    return value if value.device == device else value.to(device, non_blocking=device.type == "cuda")


def common_device(arguments: Mapping[str, Any]) -> torch.device:
    for value in arguments.values():
        if isinstance(value, Tensor) and not value.is_cpu:
            return value.device
    return _CPU


def common_tensors(arguments: Mapping[str, Any], private: bool = False) -> dict[str, Tensor]:
    """The arguments in the float type that torch promotes them to, and at least float32.

    Codes, Python numbers and lists stay out of the vote. If the tensors are `private` to censym,
    those of numbers may be shared with other calls.
    """
    plain = describe(arguments.values())
    if plain and (real := agreed_type(tuple(arguments), plain.layouts)):
        scalar = shared_scalar if private else cpu_scalar
        return {k: x if isinstance(x, Tensor) else scalar(x, real) for k, x in arguments.items()}
    device = common_device(arguments)
    tensors = {
        k: x if type(x) in PYTHON_NUMBERS else as_tensor(k, x, device) for k, x in arguments.items()
    }
    voters = [
        x
        for k, x in tensors.items()
        if isinstance(x, Tensor)
        and x.is_floating_point()
        and k != "censoring"
        and not isinstance(arguments[k], (list, tuple))
    ]
    voters = [x for x in voters if x.ndim] or voters
    single = voters and all(x.dtype != torch.float64 for x in voters)
    dtype = torch.float32 if single else torch.float64
    return {k: _converted(k, x, dtype, device) for k, x in tensors.items()}


class Layout(NamedTuple):
    """What decides how an argument is handled, whatever its values and the number of rows."""

    is_cpu: bool
    #: None for a Python number.
    dtype: Any
    ndim: int
    is_single: bool
    #: The elements from one row to the next. None unless all rows are there, and evenly spaced.
    step: int | None


NUMBER = Layout(True, None, 0, True, 0)


class Description(NamedTuple):
    shape: Any
    #: For each argument a `Layout`, or None if it is None.
    layouts: tuple[Any, ...]
    #: The positions of the tensors in which autograd may ask for derivatives.
    variables: tuple[int, ...]


def describe(values: Iterable[Any], shape: Any = None) -> Description | None:
    """None unless the tensors' memory holds their values, and only autograd follows them.

    The rows have the shape of the first tensor that is not a single element, unless it is given.
    """
    if not is_eager():
        return None
    layouts: list[Layout | None] = []
    variables = []
    try:
        for x in values:
            if x is None or type(x) is float or type(x) is int:
                layouts.append(x if x is None else NUMBER)
                continue
            if not (type(x) is Tensor or (isinstance(x, Tensor) and is_plain(x))) or x.is_neg():
                return None
            own, size, step = x.shape, x.numel(), None
            if size and not (x.data_ptr() or x.is_meta):
                return None
            if size == 1:
                step = 0
            elif own == (shape := own if shape is None else shape):
                step = 1 if x.is_contiguous() else _even_step(own, x.stride())
            if x.requires_grad:
                variables.append(len(layouts))
            layouts.append(_layout(x.is_cpu, x.dtype, len(own), size == 1, step))
    except RuntimeError:  # it has no memory, like a sparse or batched tensor
        return None
    if shape is None:
        shape = (1,) * max((x.ndim for x in layouts if x), default=0)
    return Description(shape, tuple(layouts), tuple(variables) if torch.is_grad_enabled() else ())


_layout = lru_cache(Layout)  # quicker than making one


def _even_step(shape: Sequence[int], strides: Sequence[int]) -> int | None:
    length, steps = 1, set()
    for n, stride in zip(reversed(shape), reversed(strides), strict=True):
        if n != 1:
            steps.add(stride / length)
        length *= n
    return int(steps.pop()) if len(steps) == 1 else None


@lru_cache
def agreed_type(names: tuple[str, ...], layouts: tuple[Any, ...]) -> torch.dtype | None:
    """The float type, if there are only numbers and CPU tensors that need no conversion."""
    if None in layouts:
        return None
    tensors = {name: x for name, x in zip(names, layouts, strict=True) if x != NUMBER}
    reals = {x.dtype for name, x in tensors.items() if name != "censoring"}
    if reals not in ({torch.float32}, {torch.float64}):
        return None
    [real] = reals
    fits = all(x.is_cpu and x.dtype in (real, *_CODE_TYPES) for x in tensors.values())
    return real if fits else None


def _converted(name: str, x: Any, dtype: torch.dtype, device: torch.device) -> Tensor:
    is_tensor = isinstance(x, Tensor)
    if name == "censoring":
        if x.dtype == torch.bool if is_tensor else isinstance(x, bool):
            raise refuse_boolean_codes()
        if is_tensor and x.dtype in _CODE_TYPES:
            return x
    if not is_tensor:
        return filled((), x, dtype, device)
    return cast(x, dtype)


def cast(x: Tensor, dtype: torch.dtype) -> Tensor:
    """`x.to(dtype)`, which leaves repeats unexpanded unless each may need its own derivative."""
    if x.dtype == dtype:
        return x
    if not is_eager() or x.requires_grad or all(x.stride()):
        return x.to(dtype)
    return without_repeats(x, x.stride()).to(dtype).expand(x.shape)


_FLOAT32_MAX = torch.finfo(torch.float32).max


def filled(
    shape: tuple[int, ...], value: float, dtype: torch.dtype, device: torch.device
) -> Tensor:
    """`torch.full`, but rounding to infinity where that refuses to."""
    if torch.compiler.is_compiling():  # the value may be symbolic, and then cannot be compared
        return torch.ones(shape, dtype=dtype, device=device) * value
    if dtype == torch.float32 and abs(value) > _FLOAT32_MAX:
        value = math.inf if value > 0 else -math.inf
    return torch.full(shape, value, dtype=dtype, device=device)


def cpu_scalar(value: float, dtype: torch.dtype) -> Tensor:
    """`filled` for one number. NumPy is the quicker way, but it would warn of overflow."""
    if torch.compiler.is_compiling() or abs(value) > _FLOAT32_MAX:
        return filled((), value, dtype, _CPU)
    return torch.from_numpy(np.array(value, np.float32 if dtype == torch.float32 else np.float64))


def constant(value: float, dtype: torch.dtype) -> Tensor:
    """`cpu_scalar` for a setting that comes again with each batch. It must not be written to."""
    return shared_scalar(value, dtype) if is_eager() else cpu_scalar(value, dtype)


@lru_cache(maxsize=64)
def shared_scalar(value: float, dtype: torch.dtype) -> Tensor:
    """`constant`, where the computation is known to be eager."""
    with torch.inference_mode(False):  # or it could not be saved for a later backward pass
        return cpu_scalar(value, dtype)


def rounded_like(y: Tensor, bound: float) -> Tensor | float:
    """`censym._arrays.rounded_like` for a tensor."""
    if not torch.compiler.is_compiling() and abs(bound) == math.inf:
        return bound
    if y.dtype == torch.float32 and y.is_cpu:
        return cpu_scalar(bound, y.dtype)
    return y.new_ones(()) * bound if y.is_floating_point() and y.itemsize < 8 else bound


def nan_unless(valid: Tensor, dtype: torch.dtype) -> Tensor:
    """1 or NaN: a factor that spoils a bad row's value and its derivatives alike."""
    return torch.where(valid, filled((), 1.0, dtype, valid.device), math.nan)


def is_plain(x: Tensor) -> bool:
    """Whether the tensor has values of its own, unlike those that transforms and tracers pass."""
    return torch._C._has_storage(x) and not x._python_dispatch  # type: ignore[attr-defined]


def _is_recording() -> bool:
    """Whether a compiler, tracer or dispatch mode needs to see every step as a torch operation."""
    return (
        torch.compiler.is_compiling()
        or torch._C._is_tracing()
        or torch._C._len_torch_dispatch_stack() > 0
    )


def is_transformed() -> bool:
    """Whether a tensor may be differentiated or batched without `requires_grad` showing it."""
    return torch._C._are_functorch_transforms_active() or forward_ad._current_level >= 0


def is_eager() -> bool:
    """Whether plain autograd is all that follows the computation."""
    return not (_is_recording() or is_transformed())


def readable(x: Tensor) -> Tensor | None:
    """The values inside any transforms, unless looking would stall a GPU or break a graph."""
    if _is_recording() or not x.is_cpu:
        return None
    values = torch.func.debug_unwrap(x) if torch._C._are_functorch_transforms_active() else x
    return values if is_plain(values) else None


def may_hide_error(result: Tensor) -> bool:
    """Whether a result that can be read holds a NaN, or has no row in which to show one."""
    values = readable(result)
    if values is None:
        return False
    if values.ndim:
        return not values.numel() or math.isnan(values.detach().sum().item())
    return math.isnan(values.item())


def enforce_on_tensors(
    rules: tuple[Rule, ...], arguments: Mapping[str, Tensor], kept: Tensor | None = None
) -> None:
    tensors = [*arguments.values(), *([] if kept is None else [kept])]
    if torch._C._are_functorch_transforms_active():
        # One stack keeps the arguments aligned when vmap's dimensions come into view.
        stack = torch.stack([x.double() for x in torch.broadcast_tensors(*tensors)], dim=-1)
        arrays = list(np.moveaxis(np.array(torch.func.debug_unwrap(stack).tolist()), -1, 0))
    else:
        arrays = [x.numpy(force=True) for x in tensors]
    named = dict(zip(arguments, arrays, strict=False))
    enforce(rules, named, None if kept is None else arrays[-1] != 0)


def check_now(rule: Rule, arguments: Mapping[str, Tensor]) -> None:
    """Enforce a rule without waiting for a NaN, if the arguments can be read."""
    if all(readable(x) is not None for x in arguments.values()):
        widened = {k: x.float() if x.dtype == torch.bfloat16 else x for k, x in arguments.items()}
        enforce_on_tensors((rule,), widened)
