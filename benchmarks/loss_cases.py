"""The batches that the losses are timed on, and each contender's pass over one."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from censym.losses import AFTLoss, CensoredCRPSLoss, CensoredGaussianNLLLoss, CensoredQuantileLoss

from .measuring import Pass, jax_pass
from .textbook import Array, textbook

#: The noise of each likelihood. All but the first are of a time.
NOISES = {
    "gaussian": "normal",
    "aft": "normal",
    "weibull": "extreme_value",
    "loglogistic": "logistic",
}
FUSED_VARIANTS = ("gaussian-intervals", "gaussian-weighted", "aft-intervals", "aft-weighted")
TRUNCATED = tuple(f"{family}-truncated" for family in NOISES)
CASES = (*NOISES, *FUSED_VARIANTS, *TRUNCATED, "crps", "quantile", "quantile-limits")
CONTENDERS = ("censym", "eager", "compile", "jax", "mse_loss")

#: The share of censored rows in each kind of data. With "scalars" all rows share one spread.
CENSORED = {"mild": 0.2, "heavy": 0.9, "tail": 0.5, "mixed": 0.5, "scalars": 0.5}
QUANTILE: dict[str, Any] = {"quantile": 0.75, "leak": 1e-3}


class Batch(NamedTuple):
    family: str
    predictions: list[NDArray]
    data: dict[str, NDArray]


@lru_cache(maxsize=3)
def _sample(rows: int, kind: str) -> tuple[NDArray, ...]:
    rng = np.random.default_rng(0)
    loc, spread, side = rng.normal(size=rows), rng.uniform(-0.4, 0.4, rows), rng.random(rows) < 0.5
    error = rng.uniform(5, 25, rows) if kind == "tail" else abs(rng.normal(size=rows))
    censoring = rng.choice([-1, 1], rows) * (rng.random(rows) < CENSORED[kind])
    y = loc + np.where(side, error, -error)
    return loc, spread, y, censoring, rng.uniform(0.1, 1, rows), rng.random(rows)


def make_batch(case: str, rows: int, dtype: str, kind: str = "mixed") -> Batch:
    """A model that is roughly right, or far off for the kind "tail", on rows in random order."""
    family, _, variant = case.partition("-")
    loc, spread, y, censoring, gap, lot = _sample(rows, kind)
    predictions, data = [loc, np.array(0.1) if kind == "scalars" else spread], {"target": y}
    flags = {"censoring": abs(censoring) if variant == "truncated" else censoring}
    if family == "crps":
        data["lower_limit"], data["upper_limit"] = y - gap * (censoring >= 0), y + (censoring <= 0)
        flags = {}
    if family == "quantile":
        predictions, flags["censoring"] = [loc], abs(censoring)
    if variant == "limits":
        data["upper_limit"] = y + gap * (censoring == 0)
    if variant == "intervals":
        half_width = np.where(lot < 0.3, gap, np.nan)
        data |= {"lower_bound": y - half_width, "upper_bound": y + half_width}
    if variant == "truncated":
        data["entry"] = y - 2 * gap
    if family in NOISES and family != "gaussian":
        data = {name: np.exp(x) for name, x in data.items()}
    if variant == "weighted":
        data["weights"], flags["mask"] = 2 * gap, lot <= max(0.9, lot.min())
    reals = {name: x.astype(dtype) for name, x in data.items()}
    return Batch(family, [x.astype(dtype) for x in predictions], reals | flags)


def make_pass(contender: str, batch: Batch, device: str, backward: bool = True) -> Pass:
    """The pass returns the loss, then with `backward` its gradient in each prediction."""
    truncated = "entry" in batch.data
    if contender == "jax":
        return jax_pass(_jitted(batch.family, truncated, backward), batch.predictions, batch.data)
    tensor = partial(torch.as_tensor, device=device)
    predictions = [tensor(x).requires_grad_(backward) for x in batch.predictions]
    data: dict[str, Any] = {name: tensor(x) for name, x in batch.data.items()}
    loss: Any
    if contender == "mse_loss":
        loss, predictions = torch.nn.functional.mse_loss, predictions[:1]
        data = {"target": data["target"]}
    elif contender == "censym":
        loss = _censym_loss(batch.family)
        if truncated:
            data["truncation"] = data.pop("entry"), None
    else:
        loss = _textbook_loss("torch", batch.family, truncated)
    if contender == "compile":  # one compilation serves every size
        loss = torch.compile(loss, fullgraph=True, dynamic=True)
    y_pred = _as_y_pred(predictions)

    def run() -> Sequence[torch.Tensor]:
        value = loss(y_pred, **data)
        return (value, *torch.autograd.grad(value, predictions)) if backward else (value,)

    return run


@cache
def _jitted(family: str, truncated: bool, backward: bool) -> Any:
    import jax

    loss = _textbook_loss("jax", family, truncated)

    def step(predictions: list[Array], data: dict[str, Array]) -> Sequence[Array]:
        if not backward:
            return [loss(_as_y_pred(predictions), **data)]
        value, gradients = jax.value_and_grad(lambda p: loss(_as_y_pred(p), **data))(predictions)
        return value, *gradients

    return jax.jit(step)


def _censym_loss(family: str) -> torch.nn.Module:
    losses = {
        "gaussian": CensoredGaussianNLLLoss(),
        "aft": AFTLoss(),
        "crps": CensoredCRPSLoss(),
        "quantile": CensoredQuantileLoss(**QUANTILE),
    }
    return losses.get(family) or AFTLoss(family=family)


def _textbook_loss(library: str, family: str, truncated: bool) -> Callable[..., Array]:
    formulas = textbook(NOISES.get(family, "normal"), library)
    if family == "crps":
        return formulas.crps_loss
    if family == "quantile":
        return partial(formulas.quantile_loss, **QUANTILE)
    loss = formulas.delayed_entry_loss if truncated else formulas.likelihood_loss
    return partial(loss, aft=family != "gaussian")


def _as_y_pred(predictions: list[Array]) -> Any:
    return tuple(predictions) if len(predictions) == 2 else predictions[0]
