"""The acquisition functions' errors on seeded random candidates, and their times on one core."""

import argparse
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from censym import acquisition, normal
from censym.reference import acquisition as reference

from .measuring import best_seconds, describe_machine, duration, print_table, use_one_core

#: Relative errors are taken where the true value exceeds this.
SMALLEST = 1e-12
SAMPLES = 5


def gauss_hermite_bald(mean: Any, std: Any, noise: Any, lower: Any, upper: Any) -> Any:
    """The usual way: H(Y) less a 20-node average of H(Y given f), both by censym's entropy."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(20)
    like = mean.new_tensor if torch.is_tensor(mean) else partial(np.asarray, dtype=mean.dtype)
    given = normal.entropy(mean + std * like(nodes[:, None]), noise, lower, upper)
    marginal = normal.entropy(mean, (std**2 + noise**2) ** 0.5, lower, upper)
    return marginal - like(weights / weights.sum()) @ given


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "bald": acquisition.bald,
    "Gauss–Hermite": gauss_hermite_bald,
    "ensemble_bald": acquisition.ensemble_bald,
    "predictive_entropy_search": acquisition.predictive_entropy_search,
}


def candidates(name: str, count: int, seed: int = 0) -> list[NDArray]:
    """Arguments with candidates along the last axis, that float32 holds exactly."""
    rng = np.random.default_rng(seed)

    def decades(low: float, high: float) -> NDArray:
        return 10 ** rng.uniform(low, high, count)

    def scatter(low: float, high: float) -> NDArray:
        return rng.normal(size=(SAMPLES, count)) * decades(low, high)

    noise = decades(-2, 2)
    std = noise * decades(-3, 3)
    total = np.hypot(std, noise)
    mean = total * rng.normal(size=count)
    # A quarter of the windows are open above, and as many below.
    near, width = mean + total * rng.uniform(-7, 7, count), total * decades(-3, 1.3)
    kind = rng.integers(4, size=count)
    lower = np.choose(kind, [near, -np.inf, near, near - width])
    upper = np.choose(kind, [np.inf, near, near + width, near])
    if name == "ensemble_bald":
        laws = [mean + total * scatter(-3, 1.5), total * np.exp(scatter(-3, 0.7))]
    elif name == "predictive_entropy_search":
        laws = [mean, std, mean + std * scatter(-2, 0), std * rng.random((SAMPLES, count)), noise]
    else:
        laws = [mean, std, noise]
    return [x.astype(np.float32) for x in (*laws, lower, upper)]


def true_values(name: str, args: list[NDArray]) -> NDArray:
    function = getattr(reference, name)
    rows = zip(*(x.T.tolist() for x in args), strict=True)
    return np.array([float(function(*row, digits=17)) for row in rows])


def relative_errors(name: str, args: list[NDArray], true: NDArray, dtype: str) -> NDArray:
    found = FUNCTIONS[name](*(x.astype(dtype) for x in args))
    return abs(found - true)[true > SMALLEST] / true[true > SMALLEST]


def _accuracy_rows(count: int) -> Iterator[Mapping[str, str]]:
    for name in FUNCTIONS:
        if name != "Gauss–Hermite":  # which takes the candidates of `bald`
            args = candidates(name, count)
            true = true_values(name, args)
        row = {"Function": name, "Candidates": str((true > SMALLEST).sum())}
        for dtype in ("float64", "float32"):
            errors = relative_errors(name, args, true, dtype)
            row |= {
                f"{dtype} median": f"{np.median(errors):.0e}",
                f"{dtype} worst": f"{errors.max():.0e}",
            }
        yield row


def _with_gradient(function: Callable[..., Any], tensors: list[torch.Tensor]) -> object:
    return torch.autograd.grad(function(*tensors).sum(), tensors[:2])


def _speed_rows(counts: list[int], repeats: int) -> Iterator[Mapping[str, str]]:
    for count in counts:
        runs: dict[str, dict[str, Callable[[], object]]] = {"NumPy": {}, "torch, with gradient": {}}
        for name, function in FUNCTIONS.items():
            arrays = [x.astype(float) for x in candidates(name, count)]
            tensors = [torch.tensor(x, requires_grad=k < 2) for k, x in enumerate(arrays)]
            runs["NumPy"][name] = partial(function, *arrays)
            runs["torch, with gradient"][name] = partial(_with_gradient, function, tensors)
        for library, contenders in runs.items():
            times = {name: duration(t) for name, t in best_seconds(contenders, repeats).items()}
            yield {"Candidates": f"{count:,}", "Through": library, **times}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.acquisition", description=__doc__)
    parser.add_argument("--points", type=int, default=2000, help="candidates for the errors")
    parser.add_argument("--rows", type=int, nargs="*", default=[1, 256, 100_000])
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    use_one_core()
    print(describe_machine(["numpy", "numba", "torch"]))
    if options.points:
        print_table("Relative error", _accuracy_rows(options.points))
    print_table("Time in float64", _speed_rows(options.rows, options.repeats))


if __name__ == "__main__":
    main()
