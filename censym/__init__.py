"""Likelihoods, moments and losses for censored data.

Censoring codes are 0 for an exact value, 1 for "at least y" and −1 for "at most y".
"""

from importlib import import_module
from types import ModuleType

from . import extreme_value, logistic, normal
from .backends import use_backend
from .converters import from_events, from_limits, from_reports

__all__ = [
    "extreme_value",
    "from_events",
    "from_limits",
    "from_reports",
    "logistic",
    "normal",
    "use_backend",
]

_LOADED_ON_USE = (
    "acquisition",
    "conformal",
    "distributions",
    "gp",
    "losses",
    "plot",
    "reference",
    "validation",
)


def __getattr__(name: str) -> ModuleType:
    if name in _LOADED_ON_USE:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
