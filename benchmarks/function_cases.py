"""The inputs that the public functions are timed on, and each contender's pass over them."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from operator import attrgetter
from typing import Any

import numpy as np
import scipy.stats
import scoringrules
import torch
from numpy.typing import NDArray

import censym

from .loss_cases import CENSORED
from .measuring import Pass, jax_pass
from .textbook import NOISES, Array, textbook

Function = Callable[..., Any]
Inputs = Mapping[str, NDArray]
Range = tuple[float, float]

FUNCTIONS = [
    f"{noise}.{name}"
    for noise, formulas in NOISES.items()
    for name in vars(getattr(censym, noise))
    if hasattr(formulas, name) and name[0] != "_"
]

#: The ranges of a window's start, as a distance from loc, and of its width, both in σ.
WIDE, ORDINARY = ((-2, -1), (2.5, 3.5)), ((-1.5, 0.5), (1, 2.5))
OFF_CENTRE, TAIL = ((0.5, 2), (1, 3)), ((4, 30), (0.1, 5))
NARROW, ONE_SIDED = ((-3, 3), (1e-4, 1e-2)), ((-4, 4), (np.inf, np.inf))
WINDOWS: dict[str, list[tuple[Range, Range]]] = {
    "mild": [WIDE],
    "heavy": [OFF_CENTRE],
    "tail": [TAIL],
    "mixed": [ORDINARY, TAIL, NARROW, ONE_SIDED],
    "scalars": [WIDE],
}


def _truncnorm(method: str, loc: NDArray, scale: NDArray, lower: NDArray, upper: NDArray) -> Array:
    a, b = (lower - loc) / scale, (upper - loc) / scale
    return getattr(scipy.stats.truncnorm, method)(a, b, loc, scale).astype(loc.dtype)


def _scoringrules(
    y: NDArray, loc: NDArray, scale: NDArray, lower: NDArray, upper: NDArray
) -> Array:
    return np.asarray(scoringrules.crps_cnormal(y, loc, scale, lower, upper), y.dtype)


#: Other libraries' own functions, for NumPy arrays.
PEERS: dict[str, dict[str, Function]] = {
    "normal.truncated_mean": {"scipy": partial(_truncnorm, "mean")},
    "normal.truncated_variance": {"scipy": partial(_truncnorm, "var")},
    "normal.truncated_entropy": {"scipy": partial(_truncnorm, "entropy")},
    "normal.crps": {"scoringrules": _scoringrules},
}

#: truncnorm loops over rows in Python, so beyond so many it is timed on these and scaled up.
SCIPY_ROWS = {
    "normal.truncated_mean": 256,
    "normal.truncated_variance": 256,
    "normal.truncated_entropy": 10_000,
}

SCALAR_CALLS: dict[str, Pass] = {
    "censym": lambda: [-censym.normal.nll(0.5, 2.0, 1.5, -1)],
    "scipy": lambda: [scipy.stats.norm.logcdf(0.5, 2.0, 1.5)],
}


@lru_cache(maxsize=8)
def _columns(rows: int, kind: str) -> Inputs:
    rng = np.random.default_rng(0)
    windows, start, width = WINDOWS[kind], np.empty(rows), np.empty(rows)
    regime = rng.integers(len(windows), size=rows)
    for index, (starts, widths) in enumerate(windows):
        chosen = np.flatnonzero(regime == index)
        start[chosen] = rng.uniform(*starts, len(chosen))
        width[chosen] = np.inf if np.inf in widths else rng.uniform(*widths, len(chosen))
    loc, scale = rng.normal(size=rows), rng.uniform(0.5, 2, rows)
    step = rng.choice([-1, 1], rows) * scale
    ends = loc + step * start, loc + step * (start + width)
    lower, upper = np.minimum(*ends), np.maximum(*ends)
    return {
        "y": np.clip(loc + scale * rng.normal(size=rows), lower, upper),
        "censoring": rng.choice([-1, 1], rows) * (rng.random(rows) < CENSORED[kind]),
        "q": 10 ** rng.uniform(-30, -5, rows)
        if kind == "tail"
        else rng.uniform(0.001, 0.999, rows),
        **dict.fromkeys(["loc", "loc_p"], loc),
        **dict.fromkeys(["scale", "scale_p"], scale),
        "loc_q": loc + scale * rng.uniform(-0.5, 0.5, rows),
        "scale_q": scale * rng.uniform(0.8, 1.25, rows),
        "lower": lower,
        "upper": upper,
    }


def make_inputs(function: str, rows: int, dtype: str, kind: str) -> Inputs:
    """The function's arguments. For the kind "scalars", all but `loc` are one number."""
    columns, inputs = _columns(rows, kind), {}
    for name in inspect.signature(attrgetter(function)(censym)).parameters:
        x = columns[name][0, ...] if kind == "scalars" and name != "loc" else columns[name]
        inputs[name] = x if name == "censoring" else x.astype(dtype, copy=False)
    return inputs


def make_pass(contender: str, function: str, inputs: Inputs, mode: str) -> Pass:
    """The pass returns the results, then for "backward" a gradient in each location and scale."""
    varied = [name for name in inputs if mode == "backward" and name.startswith(("loc", "scale"))]
    if contender == "jax":
        return jax_pass(_jitted(function, tuple(varied)), dict(inputs))
    own = {"censym": attrgetter(function)(censym), **PEERS.get(function, {})}
    call = own.get(contender) or _textbook(function, "numpy" if mode == "numpy" else "torch")
    if mode == "numpy":
        return lambda: _outputs(call(**inputs))
    tensors = {
        name: torch.as_tensor(x).requires_grad_(name in varied) for name, x in inputs.items()
    }
    parameters = [tensors[name] for name in varied]

    def run() -> Sequence[Array]:
        outputs = _outputs(call(**tensors))
        return (*outputs, *torch.autograd.grad(_total(outputs), parameters)) if varied else outputs

    return run


@cache
def _jitted(function: str, varied: tuple[str, ...]) -> Any:
    import jax

    call = _textbook(function, "jax")

    def step(inputs: dict[str, Array]) -> Sequence[Array]:
        def total(parameters: list[Array]) -> tuple[Array, Sequence[Array]]:
            outputs = _outputs(call(**inputs | dict(zip(varied, parameters, strict=True))))
            return _total(outputs), outputs

        gradients, outputs = jax.grad(total, has_aux=True)([inputs[name] for name in varied])
        return *outputs, *gradients

    return jax.jit(step)


def _textbook(function: str, library: str) -> Function:
    noise, name = function.split(".")
    return getattr(textbook(noise, library), name)


def _outputs(result: Any) -> Sequence[Array]:
    return result if isinstance(result, tuple) else (result,)


def _total(outputs: Sequence[Array]) -> Array:
    """With unequal weights, since the masses' plain sum has no gradient to compare."""
    return sum((k * output.sum() for k, output in enumerate(outputs[1:], 2)), outputs[0].sum())
