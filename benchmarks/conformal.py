"""Coverage and width over simulated splits, and times: python -m benchmarks.conformal"""

import argparse
import math
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from statistics import NormalDist
from time import process_time
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from censym.conformal import calibrate_interval, calibrate_survival

from .measuring import describe_machine, duration, print_table, use_one_core

ALPHA = 0.1
SHARES = (0.0, 0.3, 0.7)
PILOT_ROWS = 200_000  # a separate sample, which sets the limits and the cut-off

Pair = tuple[NDArray, NDArray]
Figures = dict[str, NDArray]


class Splits(NamedTuple):
    repeats: int = 1000
    calibration_rows: int = 499
    test_rows: int = 1000

    def measure(self, split: Callable[[Generator, int, slice, slice], dict]) -> Figures:
        """Each figure that `split` gives, on fresh rows every time."""
        rng, n = np.random.default_rng(0), self.calibration_rows
        runs = [
            split(rng, n + self.test_rows, slice(n), slice(n, None)) for _ in range(self.repeats)
        ]
        return {name: np.array([run[name] for run in runs]) for name in runs[0]}


def draw(rng: Generator, rows: int) -> Pair:
    """A covariate, and a latent value whose noise grows with it."""
    x = rng.uniform(-1, 1, rows)
    return x, x + (0.6 + 0.3 * x) * rng.standard_normal(rows)


#: Predicted quantiles, from x and the standard normal quantile of the level.
MODELS: dict[str, Callable[[NDArray, float], NDArray]] = {
    "true": lambda x, z: x + (0.6 + 0.3 * x) * z,
    "wrong": lambda x, z: 0.3 + 0.5 * x + 0.3 * z,
    "too wide": lambda x, z: x + 1.5 * z,
    "constant": lambda x, z: np.full_like(x, 0.3 * z),  # ties every score at a fixed limit
}


def plain_cqr(low: NDArray, high: NDArray, y: NDArray, old: slice, new: slice) -> Pair:
    """Conformalised quantile regression that takes the recorded values for exact ones."""
    scores = np.sort(np.maximum(low - y, y - high)[old])
    margin = scores[math.ceil((len(scores) + 1) * (1 - ALPHA)) - 1]
    return low[new] - margin, high[new] + margin


def interval_figures(splits: Splits, model: str, share: float, by_row: bool = False) -> Figures:
    """One lower limit, or limits on both sides that shift from row to row and share the rate."""
    rng = np.random.default_rng(1)
    jitter = 0.3 * by_row
    pilot = draw(rng, PILOT_ROWS)[1] - jitter * rng.standard_normal(PILOT_ROWS)
    below, above = (share * 2 / 3, share / 3) if by_row else (share, 0)
    floor = np.quantile(pilot, below) if below else -np.inf
    ceiling = np.quantile(pilot, 1 - above) if above else np.inf

    def split(rng: Generator, rows: int, old: slice, new: slice) -> dict:
        x, latent = draw(rng, rows)
        shift = jitter * rng.standard_normal(rows)
        left, right = floor + shift, ceiling + shift
        y = latent.clip(left, right)
        low, high = (MODELS[model](x, NormalDist().inv_cdf(q)) for q in (ALPHA / 2, 1 - ALPHA / 2))
        calibration = calibrate_interval(
            low[old], high[old], y[old], alpha=ALPHA, lower_limit=left[old], upper_limit=right[old]
        )
        ours = calibration.predict(
            low[new], high[new], lower_limit=left[new], upper_limit=right[new]
        )
        intervals = {
            "censym": ours,
            "plain": plain_cqr(low, high, y, old, new),
            "clipped": plain_cqr(low.clip(left, right), high.clip(left, right), y, old, new),
        }
        covered = {k: (a <= latent[new]) & (latent[new] <= b) for k, (a, b) in intervals.items()}
        figures = {
            "censored": np.mean(y != latent),
            "open": np.mean(np.isinf(ours.lower) | np.isinf(ours.upper)),
        }
        for name, ends in intervals.items():
            lower, upper = (end.clip(left[new], right[new]) for end in ends)
            figures[name] = covered[name].mean()
            figures[f"{name} width"] = (upper - lower).clip(0).mean()
        return figures

    return splits.measure(split)


def survival_figures(splits: Splits, model: str, share: float, dependent: bool = False) -> Figures:
    """Log-normal survival, and exponential censoring whose rate may fall with the covariate."""
    rng = np.random.default_rng(1)
    slope = 1.5 * dependent

    def unit_censoring_times(rng: Generator, x: NDArray) -> NDArray:
        return rng.exponential(size=len(x)) * np.exp(slope * x)

    x, log_time = draw(rng, PILOT_ROWS)
    pilot = unit_censoring_times(rng, x)
    scale = np.quantile(np.exp(log_time) / pilot, 1 - share) if share else np.inf
    cutoff = scale * np.median(pilot)

    def split(rng: Generator, rows: int, old: slice, new: slice) -> dict:
        x, log_time = draw(rng, rows)
        survival, follow_up = np.exp(log_time), scale * unit_censoring_times(rng, x)
        time = np.minimum(survival, follow_up)
        weights = np.exp(cutoff / scale * np.exp(-slope * x)) if share else np.ones(rows)
        quantile = np.exp(MODELS[model](x, NormalDist().inv_cdf(ALPHA)))
        calibrate = partial(calibrate_survival, quantile[old], time[old], alpha=ALPHA)
        cut = partial(calibrate, censoring_time=follow_up[old], cutoff=cutoff)
        bounds = {
            "model": quantile[new],
            "default": calibrate().predict(quantile[new]),
            "unweighted": cut(weights=1).predict(quantile[new]),
            "weighted": cut(weights=weights[old]).predict(quantile[new], weights=weights[new]),
        }
        figures = {"censored": np.mean(time < survival)}
        for name, bound in bounds.items():
            figures |= {name: np.mean(bound <= survival[new]), f"{name} bound": bound.mean()}
        return figures

    return splits.measure(split)


def standard_error(samples: NDArray) -> float:
    return samples.std(ddof=1) / math.sqrt(len(samples))


def _coverage(samples: NDArray) -> str:
    return f"{100 * samples.mean():.2f} ± {100 * standard_error(samples):.2f}"


def interval_rows(splits: Splits, by_row: bool) -> Iterator[dict[str, str]]:
    for model in ("true", "wrong") if by_row else MODELS:
        for share in SHARES[by_row:]:
            figures = interval_figures(splits, model, share, by_row)
            mean = {name: samples.mean() for name, samples in figures.items()}
            yield {
                "Model": model,
                "Censored": f"{mean['censored']:.0%}",
                "Coverage": _coverage(figures["censym"]),
                "Width": f"{mean['censym width']:.2f}",
                "Open": f"{mean['open']:.0%}",
                "Plain CQR": f"{100 * mean['plain']:.1f}, {mean['plain width']:.2f}",
                "Clipped CQR": f"{100 * mean['clipped']:.1f}, {mean['clipped width']:.2f}",
            }


def survival_rows(splits: Splits, dependent: bool) -> Iterator[dict[str, str]]:
    methods = {"Uncalibrated": "model", "Default": "default", "Cut-off, `weights=1`": "unweighted"}
    if dependent:
        methods["Cut-off, weighted"] = "weighted"
    for model in ("true", "wrong"):
        for share in SHARES[dependent:]:
            figures = survival_figures(splits, model, share, dependent)
            yield {"Model": model, "Censored": f"{figures['censored'].mean():.0%}"} | {
                title: f"{_coverage(figures[name])}, {figures[f'{name} bound'].mean():.2f}"
                for title, name in methods.items()
            }


def time_rows(rows: int, repeats: int) -> Iterator[dict[str, str]]:
    rng = np.random.default_rng(0)
    x, latent = draw(rng, rows)
    low, high, y = x - 1, x + 1, latent.clip(0)
    quantile, follow_up, weights = np.exp(low), rng.exponential(2, rows), np.exp(x)
    survival = partial(calibrate_survival, quantile, np.minimum(np.exp(latent), follow_up))
    cases: dict[str, tuple[Callable, tuple, dict]] = {
        "Interval": (partial(calibrate_interval, low, high, y, lower_limit=0), (low, high), {}),
        "Survival": (survival, (quantile,), {}),
        "Survival, weighted": (
            partial(survival, censoring_time=follow_up, cutoff=1, weights=weights),
            (quantile,),
            {"weights": weights},
        ),
    }
    for name, (calibrate, args, options) in cases.items():
        predict = partial(calibrate().predict, *args, **options)
        runs: dict[str, Callable] = {"Calibrate": calibrate, "Predict": predict}
        yield {"Method": name} | {
            step: duration(min(timeit.repeat(run, timer=process_time, repeat=repeats, number=1)))
            for step, run in runs.items()
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--splits", type=int, default=Splits().repeats)
    parser.add_argument("--rows", type=int, default=1_000_000, help="for the times")
    parser.add_argument("--repeats", type=int, default=15)
    options = parser.parse_args()
    use_one_core()
    splits = Splits(options.splits)
    print(describe_machine(["numpy"]))
    print_table("Intervals, one lower limit", interval_rows(splits, by_row=False))
    print_table("Intervals, two limits that vary by row", interval_rows(splits, by_row=True))
    print_table("Survival, independent censoring", survival_rows(splits, dependent=False))
    print_table("Survival, censoring that depends on x", survival_rows(splits, dependent=True))
    print_table(f"Times for {options.rows:,} rows", time_rows(options.rows, options.repeats))


if __name__ == "__main__":
    main()
