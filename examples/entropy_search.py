"""Finding an assay's strongest response with entropy search, under a detection limit.

The regret is how far the response at the model's best guess falls short of the true maximum.
"""

from pathlib import Path

import torch
from assay import GRID, Runs, compete, report
from botorch.models import SingleTaskVariationalGP
from torch import Tensor

from censym.gp import PredictiveEntropySearch

OPTIMA = 32


def information(model: SingleTaskVariationalGP, limit: float) -> Tensor:
    paths = model.posterior(GRID).rsample(torch.Size([OPTIMA]))[..., 0]
    return PredictiveEntropySearch(model, GRID[paths.argmax(-1)], lower=limit)(GRID[:, None])


def errors(means: Tensor, response: Tensor) -> dict[str, Tensor]:
    return {"Regret": response.amax(1, keepdim=True) - response.gather(1, means.argmax(-1))}


def main(seeds: int = 50, choices: int = 16, folder: Path = Path()) -> dict[str, Runs]:
    runs = compete(information, seeds, choices)
    report(runs, errors).savefig(folder / "entropy-search.png", dpi=90)
    return runs


if __name__ == "__main__":
    main()
