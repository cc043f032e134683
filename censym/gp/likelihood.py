"""The Tobit likelihood, for GPyTorch's variational models."""

import math
from collections.abc import Sequence

import torch
from gpytorch.constraints import Interval
from gpytorch.distributions import MultivariateNormal
from gpytorch.likelihoods import Likelihood
from gpytorch.likelihoods.noise_models import HomoskedasticNoise
from gpytorch.priors import Prior
from torch import Tensor

from .. import normal
from .._arrays import broadcast_shape
from .._tensors import as_tensor, common_device
from ..converters import Coded, from_limits
from ..distributions import CensoredNormal
from ._quadrature import corner_rule

Bound = Tensor | float


def _is_float32(bound: Bound) -> bool:
    return isinstance(bound, Tensor) and bound.dtype == torch.float32


class TobitLikelihood(Likelihood):
    """y = clip(f + ε, lower, upper) with Gaussian ε. A y at or beyond a bound is censored there.

    A bound is a number, or a tensor that broadcasts to (*batch, points). Every method also takes
    `lower=` and `upper=`, which replace the stored bounds for that call: pass a minibatch's bounds
    to `VariationalELBO` or `PredictiveLogLikelihood` under those names.

    `noise` is the variance of ε. It and the other arguments are as in `GaussianLikelihood`.
    """

    has_analytic_marginal = True

    def __init__(
        self,
        lower: Bound = -math.inf,
        upper: Bound = math.inf,
        noise_prior: Prior | None = None,
        noise_constraint: Interval | None = None,
        batch_shape: Sequence[int] = (),
    ) -> None:
        super().__init__()
        self.noise_covar = HomoskedasticNoise(noise_prior, noise_constraint, batch_shape)
        from_limits(0.0, lower, upper)  # refuses bounds that are out of order
        for name, bound in {"lower": lower, "upper": upper}.items():
            if isinstance(bound, int | float):  # a buffer would round it to the default dtype
                setattr(self, name, float(bound))
            else:
                self.register_buffer(name, as_tensor(name, bound, common_device({name: bound})))
        # A float64 model widens the buffers, and that would hide their rounding.
        self._was_float32 = _is_float32(self.lower), _is_float32(self.upper)

    @property
    def noise(self) -> Tensor:
        return self.noise_covar.noise

    @noise.setter
    def noise(self, variance: Tensor | float) -> None:
        self.noise_covar.initialize(noise=variance)

    def forward(
        self, function_samples: Tensor, *, lower: Bound | None = None, upper: Bound | None = None
    ) -> CensoredNormal:
        """The law of y given f."""
        loc, scale = torch.broadcast_tensors(function_samples, self.noise.sqrt())
        return CensoredNormal(loc, scale, *self._bounds(loc, loc.shape, lower, upper))

    def marginal(
        self,
        function_dist: MultivariateNormal,
        *,
        lower: Bound | None = None,
        upper: Bound | None = None,
    ) -> CensoredNormal:
        """The exact law of each y by itself. It leaves out the dependence between points."""
        mean, std, noise = self._moments(function_dist)
        return CensoredNormal(mean, std.hypot(noise), *self._bounds(mean, mean.shape, lower, upper))

    def log_marginal(
        self,
        observations: Tensor,
        function_dist: MultivariateNormal,
        *,
        lower: Bound | None = None,
        upper: Bound | None = None,
    ) -> Tensor:
        """log E p(y | f) for each point."""
        mean, std, noise = self._moments(function_dist)
        y, censoring = self._coded(observations, mean, lower, upper)
        return -normal.nll(y, mean, std.hypot(noise), censoring)

    def expected_log_prob(
        self,
        observations: Tensor,
        function_dist: MultivariateNormal,
        *,
        lower: Bound | None = None,
        upper: Bound | None = None,
    ) -> Tensor:
        """E log p(y | f) for each point."""
        mean, std, noise = self._moments(function_dist)
        y, censoring = self._coded(observations, mean, lower, upper)
        residual, std, noise, censoring = torch.broadcast_tensors(y - mean, std, noise, censoring)
        # An exact point's loss is quadratic in f, so two Gauss–Hermite nodes integrate it exactly.
        loss = normal.nll(residual, torch.stack([-std, std]), noise).mean(0)

        rows = censoring.nonzero(as_tuple=True)
        residual, std, noise, censoring = (x[rows] for x in (residual, std, noise, censoring))
        nodes, weights = corner_rule(-censoring * residual, std, noise)
        at_nodes = normal.nll(residual, censoring * std * nodes, noise, censoring)
        return -loss.index_put(rows, (weights * at_nodes).sum(0).to(loss.dtype))

    def _moments(self, function_dist: MultivariateNormal) -> tuple[Tensor, ...]:
        """The mean and standard deviation of f, and the standard deviation of ε."""
        if len(function_dist.event_shape) > 1:
            raise ValueError("TobitLikelihood takes one output. Use a batch shape for several")
        return torch.broadcast_tensors(function_dist.mean, function_dist.stddev, self.noise.sqrt())

    def _coded(self, y: Tensor, mean: Tensor, lower: Bound | None, upper: Bound | None) -> Coded:
        if y.shape[-1:] != mean.shape[-1:]:
            raise ValueError(
                f"observations must have shape (..., {mean.shape[-1]}), not {tuple(y.shape)}"
            )
        y = y if y.is_floating_point() else y.to(mean.dtype)
        shape = broadcast_shape({"observations": y.shape, "function_dist": mean.shape})
        bounds = self._bounds(y, shape, lower, upper)
        # A y recorded at a bound is parted from it if only one of them has been through float32.
        for bound, given, stored in zip(bounds, (lower, upper), self._was_float32, strict=True):
            is_rounded = stored if given is None else _is_float32(given)
            y = torch.where((y.float() if is_rounded else y) == bound.float(), bound, y)
        return from_limits(y, *bounds)

    def _bounds(
        self, like: Tensor, shape: Sequence[int], lower: Bound | None, upper: Bound | None
    ) -> tuple[Tensor, Tensor]:
        """The bounds in force, in the type of `like`, so that a y recorded at one equals it."""
        bounds = []
        for name, given in {"lower": lower, "upper": upper}.items():
            bound = getattr(self, name) if given is None else given
            bound = torch.as_tensor(bound, dtype=like.dtype, device=like.device)
            try:
                bounds.append(bound.expand(shape))
            except RuntimeError:
                raise ValueError(
                    f"{name} has shape {tuple(bound.shape)}, but the points have {tuple(shape)}. "
                    f"Pass the bounds of these points as {name}="
                ) from None
        return bounds[0], bounds[1]
