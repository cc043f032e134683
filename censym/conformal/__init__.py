"""Split conformal prediction of latent values, calibrated on censored rows.

Predicted quantiles are moved outwards by a margin. A calibration row's score is the least margin
that covers every latent value which its record allows, and the margin is the ⌈(n + 1)(1 − α)⌉-th
smallest score. A new row exchangeable with the others scores higher with probability at most α.
"""

from .intervals import Interval, IntervalCalibration, calibrate_interval
from .survival import SurvivalCalibration, calibrate_survival

__all__ = [
    "Interval",
    "IntervalCalibration",
    "SurvivalCalibration",
    "calibrate_interval",
    "calibrate_survival",
]
