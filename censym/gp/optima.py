"""Where a Gaussian process may have its optimum, and what the process looks like if it does."""

from typing import NamedTuple

import torch
from botorch.acquisition.objective import ScalarizedPosteriorTransform
from botorch.acquisition.utils import get_optimal_samples
from botorch.models.model import Model
from torch import Tensor

from .. import normal

# A point "beats" another up to a Gaussian error of this size, relative to the predictive standard
# deviation. That gives the comparison of a point with itself a meaning.
_TIE = 1e-3
_RIVALS = 32  # expectation propagation is cubic in them, and overcounts those that nearly coincide
_DAMPING, _SWEEPS, _TOLERANCE = 0.5, 200, 1e-4
_BLOCK = 256  # candidates in one joint posterior, whose cost is quadratic


def sample_optima(model: Model, bounds: Tensor, count: int = 32, maximize: bool = True) -> Tensor:
    """The optimisers of `count` posterior paths in the box `bounds` (2, d), shaped (count, d)."""
    # The paths reuse a variational model's cached factor, which has its last input's batch shape.
    bounds = bounds.to(model.posterior(bounds).mean)
    direction = ScalarizedPosteriorTransform(bounds.new_tensor([1 if maximize else -1]))
    return get_optimal_samples(model, bounds, count, posterior_transform=direction)[0].detach()


class Moments(NamedTuple):
    mean: Tensor
    variance: Tensor


def _given_positive(mean: Tensor, variance: Tensor) -> Moments:
    law = (mean, variance.sqrt(), 0.0)
    return Moments(normal.truncated_mean(*law), normal.truncated_variance(*law))


def _propagate(mean: Tensor, covariance: Tensor) -> tuple[Tensor, Tensor]:
    """Expectation propagation for a batch of Gaussian vectors d, given that all of d is positive.

    Returns (pull, shrink): anything with covariance k to d gains k·pull in mean, and loses
    kᵀ shrink k in variance.
    """
    precision, shift = torch.zeros_like(mean), torch.zeros_like(mean)  # of the sites, about `mean`
    identity = torch.eye(mean.shape[-1]).to(mean)
    gain = identity.expand_as(covariance)
    for _ in range(_SWEEPS):
        fitted = covariance @ gain
        offset, variance = (fitted * shift[:, None]).sum(-1), fitted.diagonal(dim1=1, dim2=2)
        cavity_variance = variance / gain.diagonal(dim1=1, dim2=2)
        cavity_offset = cavity_variance * (offset / variance - shift)
        matched = _given_positive(mean + cavity_offset, cavity_variance)
        matched_offset = matched.mean - mean
        if ((matched_offset - offset).square() < _TOLERANCE**2 * variance).all():
            break
        precision = precision.lerp(1 / matched.variance - 1 / cavity_variance, _DAMPING)
        shift = shift.lerp(
            matched_offset / matched.variance - cavity_offset / cavity_variance, _DAMPING
        )
        gain = torch.linalg.inv(identity + precision[..., None] * covariance)
    return (gain * shift[:, None]).sum(-1), gain * precision[:, None]


class GivenOptima:
    """Gaussian approximations to f(x), given that each sampled optimum in turn is the true one.

    "x* is the optimum" is relaxed to "f(x*) beats f at x and at its rivals", which are the first
    samples. Expectation propagation deals with the rivals once, and a match of moments with each x.
    """

    def __init__(self, model: Model, optima: Tensor, maximize: bool, noise: Tensor) -> None:
        self._model, self._sign = model, 1 if maximize else -1
        self._points, self._drawn = optima.detach().unique(dim=0, return_inverse=True)
        self._rivals = rivals = self._drawn[:_RIVALS].unique()
        with torch.no_grad():
            mean, covariance = self._joint(self._points)
            self._tie = _TIE**2 * (covariance.diagonal().mean() + noise.square().mean())
            # The lead of sample s over rival r, f[s] − f[r], is indexed [s, r].
            with_rivals = covariance[:, rivals]
            with_optimum = covariance.diagonal()[:, None] - with_rivals
            among_leads = with_optimum[:, :, None] - with_rivals[:, None, :] + with_rivals[rivals]
            among_leads += self._tie * torch.eye(len(rivals)).to(mean)
            self._pull, self._shrink = _propagate(mean[:, None] - mean[rivals], among_leads)
            self._optimum_shrink = (self._shrink * with_optimum[:, None, :]).sum(-1)
            self._optimum = Moments(
                mean + (with_optimum * self._pull).sum(-1),
                covariance.diagonal() - (with_optimum * self._optimum_shrink).sum(-1),
            )

    def __call__(self, x: Tensor) -> tuple[Tensor, ...]:
        """The mean and std of f at x (..., d), then both given each optimum, along a first axis."""
        blocks = [self._moments(block) for block in x.reshape(-1, x.shape[-1]).split(_BLOCK)]
        parts = (torch.cat(part, dim=-1) for part in zip(*blocks, strict=True))
        return tuple(part.view(part.shape[:-1] + x.shape[:-1]) for part in parts)

    def _joint(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """The mean and covariance of the function to be maximised."""
        law = self._model.posterior(x).distribution
        return self._sign * law.mean, law.covariance_matrix

    def _moments(self, x: Tensor) -> tuple[Tensor, ...]:
        n = len(x)
        means, covariances = self._joint(torch.cat([x, self._points]))
        with_optimum = covariances[n:, :n]
        with_leads = with_optimum[:, None] - with_optimum[self._rivals]  # [s, r, x]
        mean = means[:n] + (self._pull[..., None] * with_leads).sum(1)
        variance = covariances.diagonal()[:n] - (with_leads * (self._shrink @ with_leads)).sum(1)
        with_optimum = with_optimum - (self._optimum_shrink[..., None] * with_leads).sum(1)

        # Regress f(x) on the lead f(x*) − f(x), and make that lead positive.
        with_lead = with_optimum - variance
        lead = Moments(
            self._optimum.mean[:, None] - mean,
            self._optimum.variance[:, None] - with_optimum - with_lead + self._tie,
        )
        matched, slope = _given_positive(*lead), with_lead / lead.variance
        mean = mean + slope * (matched.mean - lead.mean)
        variance = variance + slope.square() * (matched.variance - lead.variance)
        return (
            self._sign * means[:n],
            covariances.diagonal()[:n].sqrt(),
            self._sign * mean[self._drawn],
            variance[self._drawn].sqrt(),
        )
