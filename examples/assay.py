"""A simulated assay with a detection limit, and a contest between ways of choosing measurements.

The log response depends on two settings, and each seed draws it from the Gaussian process that the
models assume. Within a seed, every strategy meets the same response, first points and noise.
"""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

import torch
from botorch.models import SingleTaskVariationalGP
from gpytorch.kernels import RBFKernel
from gpytorch.means import ZeroMean
from gpytorch.mlls import VariationalELBO
from gpytorch.optim import NGD
from gpytorch.variational import NaturalVariationalDistribution
from matplotlib import pyplot
from matplotlib.figure import Figure
from torch import Tensor

from censym.gp import TobitLikelihood

DETECTION_LIMIT, NOISE, LENGTH_SCALE = 0.5, 0.1, 0.25  # the response has mean 0 and variance 1
FIRST_POINTS = 4


def square_grid(side: int) -> Tensor:
    return torch.cartesian_prod(*[torch.linspace(0, 1, side, dtype=torch.float64)] * 2)


SIDE = 17
GRID, INDUCING = square_grid(SIDE), square_grid(8)

#: Scores each point of the grid, given a model and the limit to allow for.
Rule = Callable[[SingleTaskVariationalGP, float], Tensor]
#: Named errors (seeds, steps), from posterior means (seeds, steps, grid) and the responses.
Errors = Callable[[Tensor, Tensor], dict[str, Tensor]]
#: Those errors by name, then by strategy.
Curves = dict[str, dict[str, Tensor]]


class Strategy(NamedTuple):
    """The limit that the model knows of, and the one that the rule knows of. None is no rule."""

    model_limit: float
    rule_limit: float | None


STRATEGIES = {
    "censored": Strategy(DETECTION_LIMIT, DETECTION_LIMIT),
    "rule ignores limit": Strategy(DETECTION_LIMIT, -inf),
    "both ignore limit": Strategy(-inf, -inf),
    "random": Strategy(DETECTION_LIMIT, None),
}


class Runs(NamedTuple):
    """What one strategy did. The first axis is the seed."""

    response: Tensor  # on the grid
    chosen: Tensor  # indices into the grid
    recorded: Tensor
    means: Tensor  # of the posterior on the grid, after the first points and after each choice


def new_kernel() -> RBFKernel:
    return RBFKernel().double().initialize(lengthscale=LENGTH_SCALE).requires_grad_(False)


def new_model(limit: float, *batch: int) -> SingleTaskVariationalGP:
    likelihood = TobitLikelihood(lower=limit).double().initialize(noise=NOISE**2)
    return SingleTaskVariationalGP(
        INDUCING,
        likelihood=likelihood.requires_grad_(False),
        covar_module=new_kernel(),
        mean_module=ZeroMean(),
        inducing_points=INDUCING,
        learn_inducing_points=False,
        variational_distribution=NaturalVariationalDistribution(len(INDUCING), torch.Size(batch)),
    )


def update(models: SingleTaskVariationalGP, x: Tensor, y: Tensor) -> None:
    """Natural gradient steps from the previous posteriors. A rate near 1 would oscillate."""
    elbo = VariationalELBO(models.likelihood, models.model, y.shape[-1]).train()
    optimizer = NGD(models.model.variational_parameters(), y.shape[-1], lr=0.5)
    for _ in range(15):
        optimizer.zero_grad()
        (-elbo(models.model(x), y).sum()).backward()
        optimizer.step()


def members(models: SingleTaskVariationalGP) -> Iterator[SingleTaskVariationalGP]:
    """The seeds are fitted as one batch, which is quicker, and scored one by one."""
    state = models.model.state_dict()
    batched = {name: value for name, value in state.items() if "natural" in name}
    for values in zip(*batched.values(), strict=True):
        model = new_model(models.likelihood.lower)
        model.model.load_state_dict(state | dict(zip(batched, values, strict=True)))
        yield model


def simulate(seed: int, count: int) -> tuple[Tensor, Tensor, Tensor]:
    """A response on the grid, a random order of the grid, and the noise of each measurement."""
    torch.manual_seed(seed)
    root = new_kernel()(GRID).add_jitter(1e-8).cholesky()
    response = root @ torch.randn(len(GRID), dtype=torch.float64)
    return response, torch.randperm(len(GRID)), NOISE * torch.randn(count, dtype=torch.float64)


def run(strategy: Strategy, rule: Rule, seeds: int, choices: int) -> Runs:
    assays = [simulate(seed, FIRST_POINTS + choices) for seed in range(seeds)]
    response, shuffled, noise = map(torch.stack, zip(*assays, strict=True))
    models, chosen, means = new_model(strategy.model_limit, seeds), shuffled[:, :FIRST_POINTS], []
    while True:
        count = chosen.shape[1]
        recorded = (response.gather(1, chosen) + noise[:, :count]).clip(min=DETECTION_LIMIT)
        update(models, GRID[chosen], recorded)
        with torch.no_grad():
            means.append(models.posterior(GRID).mean[..., 0])
            if len(means) > choices:
                return Runs(response, chosen, recorded, torch.stack(means, dim=1))
            if strategy.rule_limit is None:
                best = shuffled[:, count]
            else:
                best = torch.stack([rule(m, strategy.rule_limit).argmax() for m in members(models)])
        chosen = torch.column_stack([chosen, best])


def compete(rule: Rule, seeds: int, choices: int) -> dict[str, Runs]:
    return {name: run(strategy, rule, seeds, choices) for name, strategy in STRATEGIES.items()}


def mean_and_error(by_seed: Tensor) -> tuple[Tensor, Tensor]:
    return by_seed.mean(0), by_seed.std(0) / len(by_seed) ** 0.5


def print_comparison(title: str, by_seed: dict[str, Tensor]) -> None:
    print(f"\n{title:40}{'mean':>15}{'minus censored':>20}")
    for name, values in by_seed.items():
        columns = [values] if name == "censored" else [values, values - by_seed["censored"]]
        cells = ("{:8.3f} ± {:.3f}".format(*mean_and_error(column)) for column in columns)
        print(f"  {name:37}" + "    ".join(cells))


def report(runs: dict[str, Runs], errors: Errors) -> Figure:
    """Prints the errors with their paired differences, and draws them."""
    curves: Curves = {}
    for name, one in runs.items():
        for measure, values in errors(one.means, one.response).items():
            curves.setdefault(measure, {})[name] = values
    for measure, by_name in curves.items():
        print_comparison(f"{measure}, final", {k: e[:, -1] for k, e in by_name.items()})
        print_comparison(f"{measure}, averaged", {k: e[:, 1:].mean(1) for k, e in by_name.items()})
    missed = {name: one.recorded[:, FIRST_POINTS:] == DETECTION_LIMIT for name, one in runs.items()}
    print_comparison("Share of non-detects", {k: x.double().mean(1) for k, x in missed.items()})
    return draw(runs, curves)


def draw(runs: dict[str, Runs], curves: Curves) -> Figure:
    """The choices at the first seed, above the errors over all seeds."""
    figure = pyplot.figure(figsize=(9, 5.8), layout="constrained")
    top, bottom = figure.subfigures(2, 1, squeeze=False, height_ratios=[1, 1.15]).flat
    top.suptitle("The first seed: ● detected, × not detected, grey below the limit", size="medium")
    for ax, (name, one) in zip(top.subplots(1, len(runs)), runs.items(), strict=True):
        axes, response = GRID.T.view(2, SIDE, SIDE), one.response[0].view(SIDE, SIDE)
        levels = DETECTION_LIMIT + torch.arange(13) / 4
        ax.contourf(*axes, response, levels, cmap="YlOrBr", extend="max")
        detected = one.recorded[0] > DETECTION_LIMIT
        for rows, marker in [(detected, "o"), (~detected, "x")]:
            ax.scatter(*GRID[one.chosen[0, rows]].T, 16, "black", marker=marker, clip_on=False)
        ax.set(title=name, xticks=[], yticks=[], aspect=1, facecolor="0.88")
    panels = bottom.subplots(1, len(curves), squeeze=False)[0]
    for ax, (measure, by_name) in zip(panels, curves.items(), strict=True):
        for name, values in by_name.items():
            mean, error = mean_and_error(values)
            counts = FIRST_POINTS + torch.arange(len(mean))
            ax.plot(counts, mean, label=name)
            ax.fill_between(counts, mean - error, mean + error, alpha=0.2)
        ax.set(xlabel="Measurements", ylabel=f"{measure} ± standard error", ylim=(0, None))
        ax.locator_params("x", integer=True)
    panels[-1].legend(frameon=False)
    return figure
