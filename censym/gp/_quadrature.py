"""A quadrature rule for the loss of a censored point, averaged over a Gaussian latent value.

The loss is a parabola on one side of the limit and dies like a Gaussian on the other, and it turns
from one to the other within the noise. Gauss–Hermite nodes step over that corner once the latent
value is much less certain than the noise. This is a trapezoidal rule with nodes crowded round it.
"""

import math

import torch
from torch import Tensor

_NODES = 80
_REACH = 8.5  # the rule ends where the integrand has fallen by exp(−_REACH²/2)
_UNIT = 2.0  # a unit of the mapped variable, in noises at the corner and in stds far from it


def _support(margin: Tensor, std: Tensor, noise: Tensor) -> tuple[Tensor, Tensor]:
    """The range of u that matters, taking the loss at t noises past the limit as exp(−t₊²/2)."""
    spread = std.hypot(noise)
    z = margin / spread
    radius = (_REACH**2 + z.relu().square()).sqrt()
    peak = -z * std / spread
    half_width = noise / spread * (_REACH**2 - (-z).relu().square()).sqrt()
    first = torch.where(margin <= std * radius, -radius, peak - half_width)
    last = torch.where(margin <= -std * radius, radius, peak + half_width)
    return first, last


@torch.no_grad()
def corner_rule(margin: Tensor, std: Tensor, noise: Tensor) -> tuple[Tensor, Tensor]:
    """Nodes and weights for a standard normal u, along a new first axis.

    The latent value is `margin + std * u` past the limit, on the censored side. The nodes are even
    in v, where u = corner + _UNIT · asinh(squeeze · sinh v): their spacing follows the noise at
    the corner, grows geometrically away from it, and levels off to follow `std`.
    """
    ends = torch.stack(_support(margin, std, noise))
    corner = (-margin / std).clip(*ends)
    squeeze = noise / std.hypot(noise)
    first, last = (((ends - corner) / _UNIT).sinh() / squeeze).asinh()
    step = (last - first) / (_NODES - 1)
    v = first + step * torch.arange(_NODES, device=step.device).view(-1, *[1] * step.ndim)
    inner = squeeze * v.sinh()
    nodes = corner + _UNIT * inner.asinh()
    slope = _UNIT * squeeze * v.cosh() / (1 + inner.square()).sqrt()
    return nodes, step * slope * (-nodes.square() / 2).exp() / math.sqrt(2 * math.pi)
