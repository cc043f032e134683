"""The errors of `TobitLikelihood.expected_log_prob` at seeded random censored points."""

import argparse
from collections.abc import Iterator, Mapping
from typing import Any

import mpmath
import numpy as np
import torch
from gpytorch.constraints import Positive
from gpytorch.distributions import MultivariateNormal
from linear_operator.operators import DiagLinearOperator
from torch import Tensor

from censym import normal
from censym.gp import TobitLikelihood

from .accuracy import FLOOR
from .measuring import print_table

NOISE = 1024.0  # so that no latent variance meets GPyTorch's floor


def latent(mean: Tensor, std: Tensor) -> MultivariateNormal:
    return MultivariateNormal(mean, DiagLinearOperator(std.square()))


def tobit(noise: Any, dtype: torch.dtype = torch.float64, **options: Any) -> TobitLikelihood:
    """With a noise of this standard deviation."""
    likelihood = TobitLikelihood(noise_constraint=Positive(torch.exp, torch.log), **options)
    likelihood.to(dtype).noise = torch.as_tensor(noise, dtype=dtype) ** 2
    return likelihood


def expected_log_mass(margin: Any, std: Any) -> float:
    """E log Φ(margin + std u) for a standard normal u, by adaptive quadrature."""

    def integrand(u: Any) -> Any:
        t = margin + std * u
        log_mass = mpmath.log1p(-mpmath.ncdf(-t)) if t > 0 else mpmath.log(mpmath.ncdf(t))
        return mpmath.npdf(u) * log_mass

    with mpmath.workdps(20):
        margin, std = mpmath.mpf(margin), mpmath.mpf(std)
        peak = -max(margin, 0) * std / (1 + std**2)
        breaks = [peak + k for k in (-12, -4, 0, 4, 12)]
        breaks += [(t - margin) / std for t in (12, 3, 0, *(-(4**k) for k in range(1, 11)))]
        breaks = sorted(u for u in breaks if abs(u - peak) < 13)
        size = integrand(peak)
        value, error = mpmath.quad(
            lambda u: integrand(u) / size, breaks, method="gauss-legendre", error=True
        )
        assert error < 1e-16 * value
        return float(size * value)


@torch.no_grad()
def error_rows(count: int) -> Iterator[Mapping[str, str]]:
    """The points are censored at an upper bound of 0, and float32 holds their moments exactly."""
    rng = np.random.default_rng(0)
    nodes, weights = np.polynomial.hermite_e.hermegauss(20)
    for reach in (3, 35):
        std = NOISE * 10 ** rng.uniform(-4, 6, count)
        mean = np.hypot(std, NOISE) * rng.uniform(-reach, reach, count)
        mean, std = (x.astype(np.float32).astype(float) for x in (mean, std))
        true = np.array(list(map(expected_log_mass, mean / NOISE, std / NOISE)))
        found = {}
        for name in ("float64", "float32"):
            dtype = getattr(torch, name)
            y, *moments = torch.tensor(np.array([0 * mean, mean, std]), dtype=dtype)
            likelihood = tobit(NOISE, dtype, upper=0)
            found[name] = likelihood.expected_log_prob(y, latent(*moments)).numpy()
        at_nodes = -normal.nll(0, mean + std * nodes[:, None], NOISE, 1)
        found["Gauss–Hermite"] = weights @ at_nodes / weights.sum()
        row = {"Distance to the limit": f"Up to {reach}"}
        for name, values in found.items():
            kept = abs(true) > FLOOR[values.dtype.type]
            row[name] = f"{abs(values[kept] / true[kept] - 1).max():.0e}"
        yield row


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.gp_likelihood", description=__doc__)
    parser.add_argument("--points", type=int, default=150, help="for each distance")
    print_table("Largest relative error", error_rows(parser.parse_args().points))


if __name__ == "__main__":
    main()
