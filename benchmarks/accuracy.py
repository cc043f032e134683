"""Measure every kernel against the reference, in units of the accuracy contract.

An error of 1 is eps · S. The contract allows 8 for a value and 32 for a derivative.
"""

import argparse
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from censym import reference
from censym.backends import BACKENDS, arrays, result_keys
from censym.generated import signatures

from .accuracy_exceptions import is_exception, whole_scale
from .accuracy_formulas import QUANTITIES, TRUNCATED, quantity_of
from .accuracy_points import Situation, arguments, seeded_situations
from .truncation_points import delayed_arguments, truncated_arguments

ALLOWED = (8, 32, 32)
FLOOR: dict[Any, float] = {np.float32: 1e-30, np.float64: 1e-290}


class Error(NamedTuple):
    size: float
    #: The size that is held to the contract: `size`, but for the exceptions.
    judged: float
    backend: str
    wrt: tuple[str, ...]
    point: dict[str, float]
    computed: float
    true: float


def _kernel(backend: str, formula: str, order: int, columns: list[NDArray]) -> Sequence[NDArray]:
    """`backend` may name a device too, as in "torch:cuda"."""
    backend, _, device = backend.partition(":")
    if not device:
        every = range(len(result_keys(formula, order)))
        return arrays.evaluate(backend, formula, order, columns, every)
    import torch

    from censym import use_backend
    from censym.backends.tensors import evaluate

    with use_backend(backend):
        tensors = [torch.from_numpy(column).to(device) for column in columns]
        return [x.cpu().numpy() for x in evaluate(formula, tensors, result_keys(formula, order))]


def _targets(formula: str, point: dict[str, float]) -> dict[tuple[int, ...], reference.Target]:
    """The true value and S of each result, keyed like the kernel's."""
    names, _, order = signatures.SIGNATURES[formula]
    quantity = quantity_of(formula)
    renamed = {"variance": "var", "log_spread": "log_var"}
    for spread in renamed.keys() & names:
        quantity = quantity.with_spread(renamed[spread])
    if "loc_q" in names:
        renamed = {"loc": "loc_p", "scale": "scale_p"}
    known = [renamed.get(name, name) for name in names]
    given = {new: point[old] for new, old in zip(known, names, strict=True) if new != "power"}
    wrt = {key: tuple(known[i] for i in key) for key in result_keys(formula, order)}
    found = reference.targets(quantity, outputs=wrt.values(), **given)  # type: ignore[arg-type]
    return {key: found[variables] for key, variables in wrt.items()}


def _has_derivatives(point: dict[str, float], value: float, dtype: type) -> bool:
    """Not if the value overflows, or a quantile is within rounding of its kink at a bound."""
    info = np.finfo(dtype)
    if "q" in point:
        latent = point["loc"] + point["scale"] * NormalDist().inv_cdf(point["q"])
        rounding = ALLOWED[0] * float(info.eps) * (abs(point["loc"]) + abs(latent))
        return all(abs(latent - point[bound]) > rounding for bound in ("lower", "upper"))
    return abs(value) <= float(info.max)


def _floor(formula: str, dtype: type, point: dict[str, float], wrt: tuple[str, ...]) -> float:
    """Like the window, the floor of a derivative in a time is taken in log time."""
    in_time = quantity_of(formula).in_log_time
    times = [point[name] for name in wrt if in_time and name in ("y", "lower", "upper")]
    return FLOOR[dtype] / math.prod(time for time in times if 0 < time < 1)


def _size(computed: float, target: reference.Target, dtype: type, floor: float) -> float:
    if computed == target.value or (math.isnan(computed) and target.value != target.value):
        return 0.0
    info = np.finfo(dtype)
    if target.scale > float(info.max):  # within rounding of overflow, or far beyond it
        return (
            0.0
            if not math.isfinite(computed) or abs(target.value) < 2 * float(info.max)
            else math.inf
        )
    excess = abs(computed - target.value) - floor
    if not math.isfinite(computed) or (excess > 0 and not target.scale):
        return math.inf
    return float(excess / (float(info.eps) * target.scale)) if excess > 0 else 0.0


def placing(formula: str) -> tuple[Callable[..., dict[str, float] | None], bool]:
    """What turns a situation into the formula's arguments, and whether those are times."""
    place: Callable[..., dict[str, float] | None] = arguments
    if formula in TRUNCATED:
        place = delayed_arguments if ".delayed" in formula else truncated_arguments
    return place, quantity_of(formula).in_log_time


def errors(
    formula: str, dtype: type, situations: Iterable[Situation], backends: Sequence[str] = BACKENDS
) -> Iterator[Error]:
    """The error of each result, from the kernels of each order on each back end."""
    place, in_time = placing(formula)
    rounded = (place(s, dtype, in_time) for s in situations)
    return errors_at(formula, dtype, filter(None, rounded), backends)


def errors_at(
    formula: str, dtype: type, given: Iterable[Mapping[str, float]], backends: Sequence[str]
) -> Iterator[Error]:
    names, _, highest = signatures.SIGNATURES[formula]
    points = [{name: float(dtype(point[name])) for name in names} for point in given]
    targets = [_targets(formula, point) for point in points]
    columns: list[NDArray] = [np.array([point[name] for point in points], dtype) for name in names]
    for backend in backends:
        for order in range(highest + 1):
            results = _kernel(backend, formula, order, columns)
            for key, result in zip(result_keys(formula, order), results, strict=True):
                wrt = tuple(names[i] for i in key)
                for point, target, computed in zip(points, targets, result.tolist(), strict=True):
                    if key and not _has_derivatives(point, target[()].value, dtype):
                        continue
                    size = _size(computed, target[key], dtype, _floor(formula, dtype, point, wrt))
                    judged = size
                    if size > ALLOWED[len(key)] and is_exception(formula, wrt, point):
                        whole = whole_scale(formula, target, key, names, point)
                        judged = _size(
                            computed, target[key]._replace(scale=whole), dtype, FLOOR[dtype]
                        )
                    yield Error(
                        size, judged, backend, wrt, point, computed, float(target[key].value)
                    )


def violations(found: Iterable[Error]) -> list[Error]:
    return sorted((e for e in found if e.judged > ALLOWED[len(e.wrt)]), key=lambda e: -e.size)


def _measure(job: tuple[str, type], count: int, seed: int, backends: Sequence[str]) -> list[Error]:
    """The worst error of each result, as it is and as it is judged."""
    formula, dtype = job
    situations = seeded_situations(f"{seed} {formula}", count)
    found = list(errors(formula, dtype, situations, backends))
    worst = {e.wrt: e for e in sorted(found, key=lambda e: e.size)}
    failed = {e.wrt: e for e in reversed(violations(found))}
    return list({**worst, **failed}.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formulas", nargs="*", help="only those whose name contains one of these")
    parser.add_argument("--points", type=int, default=1000, help="random inputs for each row")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--backends", nargs="+", default=BACKENDS, help="such as numba torch:cuda")
    options = parser.parse_args()
    formulas = [
        f for f in QUANTITIES | TRUNCATED if any(part in f for part in options.formulas or [""])
    ]
    jobs = [(formula, dtype) for formula in formulas for dtype in FLOOR]
    measure = partial(_measure, count=options.points, seed=options.seed, backends=options.backends)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        found = dict(zip(jobs, pool.map(measure, jobs), strict=True))

    print("| Formula | float32 value | gradient | Hessian | float64 value | gradient | Hessian |")
    print("|---|" + "--:|" * 6)
    for formula in formulas:
        sizes = (
            [e.size for e in found[formula, dtype] if len(e.wrt) == order]
            for dtype in FLOOR
            for order in range(3)
        )
        print(f"| `{formula}` | {' | '.join(f'{max(s):.2g}' if s else '–' for s in sizes)} |")
    for (formula, dtype), worst in found.items():
        for error in (e for e in worst if e.size > ALLOWED[len(e.wrt)]):
            verdict = "FAILS" if violations([error]) else "published exception"
            print(f"{verdict}: {formula} {dtype.__name__} {error}")
    raise SystemExit(any(map(violations, found.values())))


if __name__ == "__main__":
    main()
