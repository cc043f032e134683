"""Gaussian processes on censored data. Needs the `gp` extra: GPyTorch and BoTorch."""

from importlib.util import find_spec

for _package in ("gpytorch", "botorch"):
    if find_spec(_package) is None:
        raise ModuleNotFoundError(
            f'censym.gp needs {_package}: install the extra with pip install "censym[gp]"',
            name=_package,
        )

from .acquisition import BALD, PredictiveEntropySearch  # noqa: E402
from .likelihood import TobitLikelihood  # noqa: E402
from .optima import sample_optima  # noqa: E402

__all__ = ["BALD", "PredictiveEntropySearch", "TobitLikelihood", "sample_optima"]
