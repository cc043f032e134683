"""The information in a censored measurement, as BoTorch acquisition functions."""

import math
from abc import abstractmethod
from collections.abc import Callable

import torch
from botorch.acquisition import AcquisitionFunction
from botorch.exceptions import UnsupportedError
from botorch.models.model import Model
from botorch.utils.transforms import is_ensemble, t_batch_mode_transform
from gpytorch.likelihoods import FixedNoiseGaussianLikelihood, GaussianLikelihood
from torch import Tensor

from ..acquisition import bald, predictive_entropy_search
from .likelihood import TobitLikelihood
from .optima import GivenOptima

#: A number, or a function from candidates (..., d) to their bounds (...). None is the model's own.
Limit = Tensor | float | Callable[[Tensor], Tensor] | None

_NORMAL_NOISE = (TobitLikelihood, GaussianLikelihood, FixedNoiseGaussianLikelihood)
_ONE_POINT = "censored measurements are scored one at a time: use q=1, without pending points"


class _Information(AcquisitionFunction):
    """What one measurement clip(f(x) + ε, lower, upper) is expected to reveal, in nats."""

    def __init__(self, model: Model, lower: Limit = None, upper: Limit = None) -> None:
        super().__init__(model)
        if model.num_outputs != 1 or is_ensemble(model):
            raise UnsupportedError(f"{type(self).__name__} needs a single GP with one output")
        if not isinstance(getattr(model, "likelihood", None), _NORMAL_NOISE):
            raise UnsupportedError("the model's likelihood must be Gaussian or Tobit")
        if not getattr(getattr(model, "outcome_transform", None), "_is_linear", True):
            raise UnsupportedError("the outcome transform must be linear, to keep f Gaussian")
        self.lower, self.upper = lower, upper
        self.X_pending = None

    def set_X_pending(self, X_pending: Tensor | None = None) -> None:
        if X_pending is not None:
            raise UnsupportedError(_ONE_POINT)

    @t_batch_mode_transform()
    def forward(self, X: Tensor) -> Tensor:
        """The information at each of the candidates X, which has shape (..., 1, d)."""
        if X.shape[-2] != 1:
            raise UnsupportedError(_ONE_POINT)
        x = X[..., 0, :]
        bounds = self._bound("lower", -math.inf, x), self._bound("upper", math.inf, x)
        return self._information(x, self._noise(), *bounds)

    @abstractmethod
    def _information(self, x: Tensor, noise: Tensor, lower: Tensor, upper: Tensor) -> Tensor:
        """For candidates x of shape (..., d)."""

    def _in_outcome_units(self, value: Tensor, variance: Tensor) -> tuple[Tensor, Tensor]:
        """The likelihood works in transformed units, and the posterior in the original ones."""
        if not hasattr(self.model, "outcome_transform"):
            return value, variance
        columns = torch.broadcast_tensors(value[..., None, None], variance[..., None, None])
        value, variance = self.model.outcome_transform.untransform(*columns)
        return value[..., 0, 0], variance[..., 0, 0]

    def _noise(self) -> Tensor:
        """The standard deviation of ε. Fixed noise variances are averaged, as BoTorch does."""
        variance = self.model.likelihood.noise.mean(-1)
        return self._in_outcome_units(variance, variance)[1].sqrt()

    def _bound(self, name: str, default: float, x: Tensor) -> Tensor:
        given, likelihood = getattr(self, name), self.model.likelihood
        if callable(given):
            bound = torch.as_tensor(given(x), dtype=x.dtype, device=x.device)
            if bound.shape != x.shape[:-1]:
                raise ValueError(
                    f"{name} must map candidates of shape {tuple(x.shape)} to shape "
                    f"{tuple(x.shape[:-1])}, not {tuple(bound.shape)}"
                )
            return bound
        inherited = given is None and isinstance(likelihood, TobitLikelihood)
        if given is None:
            given = getattr(likelihood, name) if inherited else default
        bound = torch.as_tensor(given, dtype=x.dtype, device=x.device)
        if bound.numel() > 1:
            raise ValueError(
                f"{name} differs between points: give {type(self).__name__} the bound of a new "
                "measurement, as a number or a function of x"
            )
        bound = bound.reshape(())
        return self._in_outcome_units(bound, bound)[0] if inherited else bound


class BALD(_Information):
    """The mutual information between the latent function and one censored measurement.

    `lower` and `upper` are the bounds of that measurement, in the units of the posterior: numbers,
    or functions from candidates (..., d) to bounds (...). They default to those of the model's
    `TobitLikelihood`, and to none under another likelihood. A q above 1 or pending points raise.
    """

    def _information(self, x: Tensor, noise: Tensor, lower: Tensor, upper: Tensor) -> Tensor:
        latent = self.model.posterior(x[..., None, :]).distribution
        # `latent.variance` has a floor that ignores the units. Rounding can take this one below 0.
        variance = latent.covariance_matrix[..., 0, 0].relu()
        return bald(latent.mean[..., 0], variance.sqrt(), noise, lower, upper)


class PredictiveEntropySearch(_Information):
    """The mutual information between the latent optimum's place and one censored measurement.

    `optima` (count, d) are posterior samples of that place, as from `sample_optima` with the same
    `maximize`. Build a new instance whenever the model changes. The rest is as in `BALD`.
    """

    def __init__(
        self,
        model: Model,
        optima: Tensor,
        lower: Limit = None,
        upper: Limit = None,
        maximize: bool = True,
    ) -> None:
        super().__init__(model, lower, upper)
        if optima.ndim != 2 or not len(optima):
            raise ValueError(f"optima must have shape (count, d), not {tuple(optima.shape)}")
        if optima.dtype != torch.float64:
            raise UnsupportedError("entropy search needs float64: nearby covariances cancel")
        if model.posterior(optima[:1]).mean.ndim > 2:
            raise UnsupportedError("entropy search needs a model without batch dimensions")
        self._given_optima = GivenOptima(model, optima, maximize, self._noise())

    def _information(self, x: Tensor, noise: Tensor, lower: Tensor, upper: Tensor) -> Tensor:
        mean, std, given_mean, given_std = self._given_optima(x)
        return predictive_entropy_search(mean, std, given_mean, given_std, noise, lower, upper)
