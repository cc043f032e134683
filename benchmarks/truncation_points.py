"""Rows inside truncation windows, for measuring accuracy."""

import math
import random

import numpy as np

from .accuracy_points import Situation, arguments


def _stretch(rng: random.Random, z: float, room: float) -> float:
    """A length within `room`: on its scale, that of σ or that of a tail at z, or minute."""
    unit = rng.choice([min(room, 8), min(room, 1), min(room, 3 / (1 + abs(z))), min(room, 60)])
    return unit * rng.choice([rng.random(), rng.random(), 10 ** rng.uniform(-9, 0)])


def _row(rng: random.Random, a: float, b: float, z: float) -> tuple[float, float]:
    """Two points of the window: its ends, or close to them, to the mode, to z or to each other."""

    def point() -> float:
        base = min(max(rng.choice([a, b, 0, z]), a), b)
        if math.isinf(base):
            return base
        side = 1 if base == a else -1 if base == b else rng.choice([-1, 1])
        return base + side * _stretch(rng, base, b - base if side > 0 else base - a)

    first = point()
    second = first + _stretch(rng, first, b - first) if math.isfinite(first) else point()
    other = rng.choice([first, second, point(), a, b, b if abs(a) < abs(b) else a])
    return min(first, other), max(first, other)


def truncated_arguments(
    situation: Situation, dtype: type, in_time: bool
) -> dict[str, float] | None:
    """`arguments`, with the situation's window as `start` and `end` and a row drawn inside it."""
    named = arguments(situation, dtype, in_time)
    if named is None:
        return None
    start, end, loc, scale = (named[name] for name in ("lower", "upper", "loc", "scale"))
    with np.errstate(all="ignore"):
        ends = np.array([start, end, named["y"]])
        scores = ((np.log(ends) if in_time else ends) - loc) / scale
        row = loc + scale * np.array(_row(random.Random(repr(situation)), *scores.tolist()))
        lower, upper = np.clip((np.exp(row) if in_time else row).astype(dtype), start, end).tolist()
    if lower == upper and not (1e-15 < lower < 1e15 if in_time else math.isfinite(lower)):
        return None
    if lower == upper == start and scores[0] > 1e4:  # exp(z) − exp(z) is beyond the reference
        return None
    return named | {"start": start, "lower": lower, "upper": upper, "end": end}


def delayed_arguments(situation: Situation, dtype: type, in_time: bool) -> dict[str, float] | None:
    """The same for an exact or right-censored `y`, and a window that is open above."""
    a, width = situation.a, situation.width
    start = -(a + width) if situation.reflected and math.isfinite(a) else a
    if math.isinf(start):
        width = math.inf
    named = truncated_arguments(
        situation._replace(a=start, width=width, reflected=False), dtype, in_time
    )
    if named is None:
        return None
    y = named["upper"] if math.isfinite(named["upper"]) else named["lower"]
    if not (1e-15 < y < 1e15 if in_time else math.isfinite(y)) or (
        y == named["start"] and start > 1e4
    ):
        return None
    return named | {"y": y, "censoring": float(situation.code != 0)}
