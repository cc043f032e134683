"""Inputs that span the contract's domain: random ones, and a grid at each regime switch."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

#: Gives the next number between 0 and 1, from a seeded generator or from hypothesis.
Draw = Callable[[], float]


class Situation(NamedTuple):
    """Everything that any function takes, in standard deviations from `loc`."""

    loc: float
    scale: float
    a: float
    width: float
    z: float
    code: int
    reflected: bool
    shift: float
    stretch: float


def _log_uniform(draw: Draw, low: float, high: float) -> float:
    return low * (high / low) ** draw()


def _pick(draw: Draw, *options: Callable[[], float]) -> float:
    return options[min(int(draw() * len(options)), len(options) - 1)]()


def _signed(draw: Draw, size: float) -> float:
    return size if draw() < 0.5 else -size


def _score(draw: Draw) -> float:
    size = _pick(
        draw,
        lambda: 3 * draw(),
        lambda: 3 * draw(),
        lambda: 14 * draw(),
        lambda: 42 * draw(),
        lambda: _log_uniform(draw, 1e-6, 1e6),
    )
    return _signed(draw, size)


def random_situation(draw: Draw) -> Situation:
    scale = _pick(draw, lambda: 0.5 + 2 * draw(), lambda: _log_uniform(draw, 1e-4, 1e5))
    # A location of 0 is the hardest, since the contract then allows least for its rounding.
    loc = _pick(draw, lambda: 0.0, lambda: _signed(draw, 2 * draw()), lambda: scale * _score(draw))
    a = _pick(draw, *[lambda: _score(draw)] * 15, lambda: -math.inf)
    width = _pick(
        draw,
        lambda: 6 * draw(),
        lambda: 8 * draw() / (1 + abs(a)),
        lambda: _log_uniform(draw, 1e-10, 1e2),
        lambda: 2 * abs(a) * (1 + _signed(draw, _log_uniform(draw, 1e-9, 1))),
        lambda: math.inf,
    )
    inside = a + min(width, 6) * _pick(draw, draw, lambda: _log_uniform(draw, 1e-9, 1))
    z = _pick(
        draw, lambda: _score(draw), lambda: inside, lambda: inside, lambda: a, lambda: a + width
    )
    distance = _pick(draw, draw, lambda: _log_uniform(draw, 1e-7, 1), lambda: 0.0)
    shift = _pick(
        draw,
        lambda: _signed(draw, distance * draw()),
        lambda: _signed(draw, distance),
        lambda: _score(draw),
    )
    stretch = _pick(
        draw,
        lambda: 1.0,
        lambda: math.exp(_signed(draw, distance * draw())),
        lambda: math.exp(_signed(draw, distance)),
        lambda: _log_uniform(draw, 1e-4, 1e5) / scale,
    )
    code = int(_pick(draw, lambda: -1, lambda: 0, lambda: 1))
    z = z if abs(z) <= 1e6 else _score(draw)
    return Situation(loc, scale, a, width, z, code, draw() < 0.5, shift, stretch)


def switch_situations() -> Iterator[Situation]:
    """Each side of every switch: of the window, of its ends, of the datum and of a second law."""
    yield from _peak_situations()
    for i, (nudge, (a, width)) in enumerate(product((1 - 1e-6, 1 + 1e-6), _switch_windows())):
        a, width = (a * nudge if a else nudge - 1), width * nudge
        short = (math.sqrt(a * a + 4) - abs(a)) / 2 * nudge  # where w · (|a| + w) = 1
        close = (math.sqrt(a * a + 8) - abs(a)) / 2 * nudge  # and where it is 2
        z = (a, a + short, a + width if width < 50 else a)[i % 3]
        shift, stretch = ((close, 1.0), (-close, 1.0), (0.0, 2 * nudge), (0.0, 0.5**0.5 * nudge))[
            i % 4
        ]
        yield Situation(
            0.0, 1.25, a, width, z, (1, -1, 1, -1, 0)[i % 5], i % 2 == 0, shift, stretch
        )


def seeded_situations(seed: str, count: int) -> list[Situation]:
    draw = random.Random(seed).random
    return [*switch_situations(), *(random_situation(draw) for _ in range(count))]


def suite_situations(formula: str) -> list[Situation]:
    """Where the test suite holds a formula to the contract."""
    return [*seeded_situations(formula, 40), *_faint_situations(), *past_a_switch(formula)]


def past_a_switch(formula: str) -> list[Situation]:
    windows = _PAST_A_SWITCH.get(formula, ())
    return [Situation(loc, scale, a, w, a, 0, False, 0.0, 1.0) for loc, scale, a, w in windows]


#: The loc, scale, a and width at which the form on the other side of a switch breaks the contract.
_PAST_A_SWITCH: dict[str, list[tuple[float, ...]]] = {
    "moments.variance": [(0, 1.166, -1.129, 2.119), (0, 1.186, -1.153, 2.152)],  # a ≥ 0
    "shape.kurtosis": [
        (1.252, 4350, -0.9363, 2.411),  # the atoms balance
        (1.241, 4360, -0.9256, 2.439),
        (1.644, 0.6877, -0.8121, 2.631),  # narrow
        (1.661, 0.6888, -0.7966, 2.613),
    ],
    "lognormal.interval_nll": [(0, 16.75, -2.0, 5.448)],  # upper/lower overflows in float32
    "extreme_value.interval_nll": [(0, 1.25, 5, 0.025)],  # slight
    "extreme_value_truncation.inside_nll": [(0.0, 1.863, -12.94, math.inf)],  # holds the mode
    "loglogistic_truncation.inside_nll": [(0.0, 1e-4, -20.0, 20.44)],
    "lognormal_truncation.delayed_nll": [  # measured from y
        (0.0, 0.6718, -31.76, math.inf),
        (0.0, 0.6553, -27.95, math.inf),
    ],
}


def _faint_situations() -> Iterator[Situation]:
    """Terms just above float64's floor, which a regime that neglects them too early would lose."""
    normal = [(-35, math.inf), (35, math.inf), (-1, 36), (80, 7.3), (20, 15)]
    exponential = [(-640, math.inf), (640, math.inf), (-1, 641), (300, 640), (-1000, 640)]
    for (a, width), reflected in product(normal + exponential, (False, True)):
        code = 1 if (a < 0) != reflected else -1  # the side that holds nearly all the mass
        yield Situation(0.0, 1.25, a, width, a, code, reflected, 0.5, 1.0)
    yield Situation(0.0, 1.25, -24, math.inf, 45, 0, False, 0.5, 1.0)  # the CRPS squares a tail


def _peak_situations() -> Iterator[Situation]:
    """Windows at their most likely place, where the contract allows nothing for rounding loc."""
    for width, loc in product((0.3, 1.7, 3, 6), (-0.83, 7.3)):
        for a in (-width / 2, math.log(width / math.expm1(width))):  # symmetric; extreme value
            yield Situation(loc, 4e-4, a, width, a, 0, False, 0.0, 1.0)


def _switch_windows() -> Iterator[tuple[float, float]]:
    for a in (-1.3, -0.7, 0, 0.5, 2, 6, 12, 30, 1e3):
        yield from ((a, (math.sqrt(a * a + 4 * limit) - a) / 2) for limit in (2, 4))  # narrow
        yield a, math.hypot(max(a, 0), 39) - a  # the far end goes out of reach
    for a in (-39, 0, 39):
        yield from ((a, width) for width in (0, 1e-9, 0.01, 3, 100, math.inf))
    # The switches of the noises with exponential tails.
    yield from product((-746, -373, -5, -2, math.log(2), 5, 7), (1e-3, 2, 746, math.inf))
    yield from ((math.log(2 / width) - width, width) for width in (1e-6, 0.5))
    yield from ((-half, 2 * half) for half in (1e-9, 0.7, 1, 1.4, 5, 39))
    yield from ((0.5 - half, 2 * half) for half in (1e-6, 0.5, 1.1))  # the atoms stop balancing


_ODD_DATA = (-math.inf, -0.75, 0, 0.5, 1, math.inf)
_ODD_SCALES = (-0.5, 0, 0.75)
ODD_VALUES: dict[str, tuple[float, ...]] = {
    "censoring": (-2, -1, 0, 0.5, 1, 2),
    "q": (-0.5, 0, 0.25, 0.5, 0.75, 1, 1.5),
    **dict.fromkeys(["y", "lower", "upper", "start", "end"], _ODD_DATA),
    "prediction": _ODD_DATA[1:-1],
    **dict.fromkeys(["lower_limit", "upper_limit"], (-math.inf, 0.5, math.inf)),
    **dict.fromkeys(["lower_given", "upper_given"], (0, 1)),
    **dict.fromkeys(["scale", "variance", "scale_q"], _ODD_SCALES),
    "loc": (0,),
    "loc_q": (0, 1),
    "power": (0.5,),
}


def odd_rows(names: Sequence[str], *also: float) -> dict[str, NDArray]:
    """Each combination of values that tie, are infinite or are not allowed, and of those `also`."""
    values = ((*ODD_VALUES.get(name, (0.25,)), *also * (name in ODD_VALUES)) for name in names)
    return dict(zip(names, np.array(list(product(*values)), float).T, strict=True))


def arguments(situation: Situation, dtype: type, in_time: bool) -> dict[str, float] | None:
    """Every argument by name, rounded to `dtype`; `None` if that takes a time out of range."""
    loc, scale, a, width, z, code, reflected, shift, stretch = situation
    ends = (a, math.inf if math.isinf(a) else a + width)
    lower, upper, z = (-ends[1], -ends[0], -z) if reflected else (*ends, z)
    if in_time:  # times must fit the type, so the location moves instead of the data
        loc = loc if abs(loc + scale * z) < 30 else math.fmod(loc, 30) - scale * z
    with np.errstate(over="ignore", under="ignore"):
        place = (lambda x: dtype(np.exp(x))) if in_time else dtype
        y, lower, upper = (place(float(dtype(loc)) + scale * x) for x in (z, lower, upper))
    if lower == upper:
        upper = np.nextafter(upper, dtype(math.inf))
    if in_time and not (
        1e-15 < y < 1e15 and lower < 1e15 and upper > 1e-15 and not 0 < lower < 1e-15
    ):
        return None
    level = 0.99 * z + 1e-3  # off the bounds, where the quantile has a kink
    tail = dtype(math.erfc(abs(level) / 2**0.5) / 2)
    named = {
        "y": y,
        "q": (tail if level < 0 else 1 - tail) if level < 5 and tail else 0.3,
        "censoring": code,
        "lower": lower,
        "upper": upper,
        "loc": loc,
        "scale": scale,
        "variance": scale**2,
        "log_spread": math.log(scale) * 2,
        "power": 0.5,
        "loc_q": loc + scale * shift,
        "scale_q": scale * stretch,
    }
    return {name: float(dtype(value)) for name, value in named.items()}
