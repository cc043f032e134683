"""Mapping an assay's response with BALD, when much of it is below the detection limit.

Without the limit, BALD measures wherever the model is least sure. That is often where the assay
will only say "not detected" again.
"""

from pathlib import Path

from assay import DETECTION_LIMIT, GRID, Runs, compete, report
from botorch.models import SingleTaskVariationalGP
from torch import Tensor

from censym.gp import BALD


def information(model: SingleTaskVariationalGP, limit: float) -> Tensor:
    return BALD(model, lower=limit)(GRID[:, None])


def errors(means: Tensor, response: Tensor) -> dict[str, Tensor]:
    response = response[:, None]
    clipped = means.clip(min=DETECTION_LIMIT) - response.clip(min=DETECTION_LIMIT)
    return {
        "Latent RMSE": (means - response).square().mean(-1).sqrt(),
        "Clipped RMSE": clipped.square().mean(-1).sqrt(),
    }


def main(seeds: int = 50, choices: int = 24, folder: Path = Path()) -> dict[str, Runs]:
    runs = compete(information, seeds, choices)
    report(runs, errors).savefig(folder / "active-learning.png", dpi=90)
    return runs


if __name__ == "__main__":
    main()
