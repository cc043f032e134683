"""The outputs that can miss the contract, as docs/accuracy.md sets out, and what holds for them."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from censym import reference

from .accuracy_formulas import TRUNCATED, quantity_of


def is_exception(formula: str, wrt: tuple[str, ...], point: dict[str, float]) -> bool:
    """Whether an output is held to the contract with `whole_scale` in place of its own S."""
    if formula in TRUNCATED:
        return (len(wrt) == 2 and "loc" in wrt) or _typical_size(formula, wrt, point) > 0
    if formula == "divergence.kl" and len(wrt) == 2:
        return True
    if formula.startswith("shape.") and wrt in (("lower",), ("upper",)):
        return True
    if formula == "fisher.fisher_scale_scale" and wrt == ("loc",):
        return True
    is_odd = (wrt.count("loc") + formula.endswith(("mean", "skewness", "loc_scale"))) % 2
    if not (wrt and is_odd) or "lower" not in point or {"y", "q", "lower", "upper"} & set(wrt):
        return False
    with np.errstate(all="ignore"):
        ends = np.array([point["lower"], point["upper"]])
        ends = np.log(ends) if quantity_of(formula).in_log_time else ends
        a, b = (ends - point["loc"]) / _scale(point)
        return bool(1.5 < b - a < 20 and abs(a + b) < 0.05)


def _typical_size(formula: str, wrt: tuple[str, ...], point: dict[str, float]) -> float:
    """For a truncated row placed where an output vanishes with its S, its size a little way off."""
    quantity = quantity_of(formula)
    is_normal = quantity.noise == "normal"
    names = ("start", "lower", "upper", "end") if "end" in point else ("start", "y", "y")
    with np.errstate(all="ignore"):
        ends = np.array([*(point[name] for name in names), math.inf][:4])
        if quantity.in_log_time:
            ends, spans = np.log(ends), np.log(ends[1:] / ends[:-1])
        else:
            spans = np.diff(ends)
        a, *_, b = (ends - point["loc"]) / _scale(point)
        below, row, above = spans / _scale(point)
        slope = np.exp(b) if quantity.noise == "extreme_value" else 1
    change = (below + row + above) * max(1, slope, abs(a) if is_normal else 1)
    if wrt and change < 1 and abs(below - above) < (below + above) / 4:
        return float(change)  # of the log density, across a window with the row at its centre
    # Far out a normal is nearly exponential, so a short row's loss is nearly linear in log σ.
    depth = max(a, -b)
    is_short = depth > 2 and row * depth < 1 and not point.get("censoring")
    is_at_risk = (not wrt and row == 0) or (len(wrt) == 2 and "loc" not in wrt)
    return float(is_normal and is_short and is_at_risk)


def _scale(point: dict[str, float]) -> float:
    return (
        point.get("scale") or point.get("variance", 0) ** 0.5 or math.exp(point["log_spread"] / 2)
    )


def whole_scale(
    formula: str,
    targets: Mapping[tuple[int, ...], reference.Target],
    key: tuple[int, ...],
    names: Sequence[str],
    point: dict[str, float],
) -> float:
    """The largest S among the derivatives of one order, each variable in units of its scale."""
    scale = _scale(point)
    units = {"variance": scale**2, "log_spread": 1.0}
    units |= dict.fromkeys(["loc_q", "scale_q"], point.get("scale_q", scale))

    def unit(key: tuple[int, ...]) -> float:
        return math.prod(units.get(names[i], scale) for i in key)

    largest = max(t.scale * unit(k) for k, t in targets.items() if len(k) == len(key))
    if formula in TRUNCATED:
        typical = _typical_size(formula, tuple(names[i] for i in key), point)
        largest = max(largest, typical)
    return largest / unit(key)
