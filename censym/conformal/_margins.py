"""The margin that calibration scores give, and applying it without losing a tie to rounding."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Infinite predictions, margins and weights meet in arms of `where` that are not taken.
quietly = np.errstate(over="ignore", invalid="ignore")


def checked_level(alpha: float) -> float:
    if not 0 < alpha < 1:
        raise ValueError(f"alpha must lie strictly between 0 and 1, not {alpha}")
    return float(alpha)


def conformal_margin(scores: NDArray, alpha: float) -> np.floating:
    """The ⌈(n + 1)(1 − α)⌉-th smallest of n scores and infinity."""
    padded = np.append(scores, scores.dtype.type(np.inf))
    index = max(scores.size - int(allowed_misses(padded.size, alpha)), 0)
    padded.partition(index)
    return padded[index]


def allowed_misses(total: Any, alpha: float) -> NDArray:
    """α · total, and exactly k where α is what k / total or 1 − (total − k) / total rounds to."""
    whole = np.rint(alpha * total)
    is_whole = (whole / total == alpha) | ((total - whole) / total == 1 - alpha)
    return np.where(is_whole, whole, alpha * total)


def rounded_up(margin: Any) -> Any:
    """A score may have been rounded down, and every row tied with it would then be missed."""
    return np.nextafter(margin, np.inf)


def lowered(prediction: NDArray, margin: Any) -> NDArray:
    """An infinite margin outweighs an infinite prediction."""
    return np.where(margin < np.inf, prediction - margin, -np.inf)


class WeightedMargin:
    """The margin as a function of a new row's weight, which counts as that of an infinite score."""

    def __init__(self, scores: NDArray, weights: NDArray, alpha: float) -> None:
        descending = np.argsort(-scores)
        self.alpha = alpha
        self.unit = np.float64(weights.max() if weights.size else 1)  # equal weights sum exactly
        self.margins = np.insert(scores[descending], 0, np.inf)
        self.passed = np.insert(np.cumsum(weights[descending] / self.unit), 0, 0)

    def __call__(self, weights: NDArray) -> NDArray:
        own = weights / self.unit
        spare = allowed_misses(self.passed[-1] + own, self.alpha) - own
        ranks = np.searchsorted(self.passed[:-1], spare, side="right")
        return self.margins[np.where(own < np.inf, ranks, 0)]
