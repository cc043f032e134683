# Generated from derivations/edges.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

import triton
import triton.language as tl

from .special import log, slip, tail_4
from .support import by_regime, divide, full_like


@triton.jit
def tail_mass(bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tl.tensor:
    """The probability that the latent value is above the bound (side 1) or below it (side −1)."""
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    never = z > 39.0
    surely = z < -39.0
    (value,) = by_regime(
        (bound, side, loc, scale),
        ((never, _tail_mass_never), (surely, _tail_mass_surely), (None, _tail_mass_tail)),
        1,
    )
    return value


@triton.jit
def _tail_mass_never(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The tail underflows."""
    value = full_like(bound, 0.0)
    return (value,)


@triton.jit
def _tail_mass_surely(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The other tail underflows."""
    value = full_like(bound, 1.0)
    return (value,)


@triton.jit
def _tail_mass_tail(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Accurate in both tails."""
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    z_slip = slip(bound, loc, scale)
    survival_z, _, _, _ = tail_4(z, side * z_slip)
    return (survival_z,)


@triton.jit
def tail_mass_gradient(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`tail_mass` and its derivatives.

    Returns value, d_bound, d_loc, d_scale.
    """
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    never = z > 39.0
    surely = z < -39.0
    (value, d_bound, d_loc, d_scale) = by_regime(
        (bound, side, loc, scale),
        (
            (never, _tail_mass_gradient_never),
            (surely, _tail_mass_gradient_surely),
            (None, _tail_mass_gradient_tail),
        ),
        4,
    )
    return value, d_bound, d_loc, d_scale


@triton.jit
def _tail_mass_gradient_never(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(bound, 0.0)
    d_bound = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    return (value, d_bound, d_loc, d_scale)


@triton.jit
def _tail_mass_gradient_surely(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(bound, 1.0)
    d_bound = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    return (value, d_bound, d_loc, d_scale)


@triton.jit
def _tail_mass_gradient_tail(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, _ = tail_4(z, side * z_slip)
    inverse_scale = divide(1.0, scale)
    d_bound = -side * hazard_z * survival_z * inverse_scale
    d_loc = side * hazard_z * survival_z * inverse_scale
    d_scale = hazard_z * survival_z * z * inverse_scale
    return (survival_z, d_bound, d_loc, d_scale)


@triton.jit
def tail_mass_hessian(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`tail_mass` and its derivatives.

    Returns value, d_bound, d_loc, d_scale, d2_bound_bound, d2_bound_loc, d2_bound_scale,
    d2_loc_loc, d2_loc_scale, d2_scale_scale.
    """
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    never = z > 39.0
    surely = z < -39.0
    (
        value,
        d_bound,
        d_loc,
        d_scale,
        d2_bound_bound,
        d2_bound_loc,
        d2_bound_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    ) = by_regime(
        (bound, side, loc, scale),
        (
            (never, _tail_mass_hessian_never),
            (surely, _tail_mass_hessian_surely),
            (None, _tail_mass_hessian_tail),
        ),
        10,
    )
    return (
        value,
        d_bound,
        d_loc,
        d_scale,
        d2_bound_bound,
        d2_bound_loc,
        d2_bound_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


@triton.jit
def _tail_mass_hessian_never(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(bound, 0.0)
    d_bound = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    d2_bound_bound = full_like(bound, 0.0)
    d2_bound_loc = full_like(bound, 0.0)
    d2_bound_scale = full_like(bound, 0.0)
    d2_loc_loc = full_like(bound, 0.0)
    d2_loc_scale = full_like(bound, 0.0)
    d2_scale_scale = full_like(bound, 0.0)
    return (
        value,
        d_bound,
        d_loc,
        d_scale,
        d2_bound_bound,
        d2_bound_loc,
        d2_bound_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


@triton.jit
def _tail_mass_hessian_surely(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(bound, 1.0)
    d_bound = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    d2_bound_bound = full_like(bound, 0.0)
    d2_bound_loc = full_like(bound, 0.0)
    d2_bound_scale = full_like(bound, 0.0)
    d2_loc_loc = full_like(bound, 0.0)
    d2_loc_scale = full_like(bound, 0.0)
    d2_scale_scale = full_like(bound, 0.0)
    return (
        value,
        d_bound,
        d_loc,
        d_scale,
        d2_bound_bound,
        d2_bound_loc,
        d2_bound_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


@triton.jit
def _tail_mass_hessian_tail(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, excess1_z = tail_4(z, side * z_slip)
    inverse_scale = divide(1.0, scale)
    d_bound = -side * hazard_z * survival_z * inverse_scale
    d_loc = side * hazard_z * survival_z * inverse_scale
    d_scale = hazard_z * survival_z * z * inverse_scale
    d2_bound_bound = (
        side * side * (hazard_z - excess1_z) * hazard_z * survival_z * inverse_scale * inverse_scale
    )
    d2_bound_loc = (
        side * side * (excess1_z - hazard_z) * hazard_z * survival_z * inverse_scale * inverse_scale
    )
    d2_bound_scale = (
        ((excess1_z - hazard_z) * z + 1.0)
        * side
        * hazard_z
        * survival_z
        * inverse_scale
        * inverse_scale
    )
    d2_loc_loc = (
        side * side * (hazard_z - excess1_z) * hazard_z * survival_z * inverse_scale * inverse_scale
    )
    d2_loc_scale = (
        ((hazard_z - excess1_z) * z - 1.0)
        * side
        * hazard_z
        * survival_z
        * inverse_scale
        * inverse_scale
    )
    d2_scale_scale = (
        ((hazard_z - excess1_z) * z - 2.0)
        * hazard_z
        * survival_z
        * z
        * inverse_scale
        * inverse_scale
    )
    return (
        survival_z,
        d_bound,
        d_loc,
        d_scale,
        d2_bound_bound,
        d2_bound_loc,
        d2_bound_scale,
        d2_loc_loc,
        d2_loc_scale,
        d2_scale_scale,
    )


@triton.jit
def log_hazard(z: tl.tensor) -> tl.tensor:
    """log(φ(z)/Q(z))."""
    below = z < 0.0
    (value,) = by_regime((z,), ((below, _log_hazard_below), (None, _log_hazard_above)), 1)
    return value


@triton.jit
def _log_hazard_below(z: tl.tensor) -> tuple[tl.tensor, ...]:
    """The hazard itself underflows."""
    _, cumulative_hazard_z, _, _ = tail_4(z, full_like(z, 0.0))
    log_sqrt_2pi = full_like(z, 0.9189385332046728)
    value = cumulative_hazard_z - log_sqrt_2pi - 0.5 * z * z
    return (value,)


@triton.jit
def _log_hazard_above(z: tl.tensor) -> tuple[tl.tensor, ...]:
    """The terms of the other form would cancel."""
    _, _, hazard_z, _ = tail_4(z, full_like(z, 0.0))
    value = log(hazard_z)
    return (value,)


@triton.jit
def log_hazard_gradient(z: tl.tensor) -> tuple[tl.tensor, ...]:
    """`log_hazard` and its derivatives.

    Returns value, d_z.
    """
    below = z < 0.0
    (value, d_z) = by_regime(
        (z,), ((below, _log_hazard_gradient_below), (None, _log_hazard_gradient_above)), 2
    )
    return value, d_z


@triton.jit
def _log_hazard_gradient_below(z: tl.tensor) -> tuple[tl.tensor, ...]:
    _, cumulative_hazard_z, hazard_z, _ = tail_4(z, full_like(z, 0.0))
    log_sqrt_2pi = full_like(z, 0.9189385332046728)
    value = cumulative_hazard_z - log_sqrt_2pi - 0.5 * z * z
    d_z = hazard_z - z
    return (value, d_z)


@triton.jit
def _log_hazard_gradient_above(z: tl.tensor) -> tuple[tl.tensor, ...]:
    _, _, hazard_z, excess1_z = tail_4(z, full_like(z, 0.0))
    value = log(hazard_z)
    return (value, excess1_z)


@triton.jit
def edge_density(bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tl.tensor:
    """The latent density at a bound."""
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    remote = tl.abs(z) > 39.0
    (value,) = by_regime(
        (bound, side, loc, scale), ((remote, _edge_density_remote), (None, _edge_density_near)), 1
    )
    return value


@triton.jit
def _edge_density_remote(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The density underflows."""
    value = full_like(bound, 0.0)
    return (value,)


@triton.jit
def _edge_density_near(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """A product."""
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, _ = tail_4(z, side * z_slip)
    density = divide(hazard_z * survival_z, scale)
    return (density,)


@triton.jit
def edge_density_gradient(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`edge_density` and its derivatives.

    Returns value, d_bound, d_loc, d_scale.
    """
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    remote = tl.abs(z) > 39.0
    (value, d_bound, d_loc, d_scale) = by_regime(
        (bound, side, loc, scale),
        ((remote, _edge_density_gradient_remote), (None, _edge_density_gradient_near)),
        4,
    )
    return value, d_bound, d_loc, d_scale


@triton.jit
def _edge_density_gradient_remote(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(bound, 0.0)
    d_bound = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_scale = full_like(bound, 0.0)
    return (value, d_bound, d_loc, d_scale)


@triton.jit
def _edge_density_gradient_near(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, scale: tl.tensor
) -> tuple[tl.tensor, ...]:
    z_offset = bound - loc
    z = divide(side * z_offset, scale)
    z_slip = slip(bound, loc, scale)
    survival_z, _, hazard_z, excess1_z = tail_4(z, side * z_slip)
    density = divide(hazard_z * survival_z, scale)
    inverse_scale = divide(1.0, scale)
    d_bound = (excess1_z - hazard_z) * side * density * inverse_scale
    d_loc = (hazard_z - excess1_z) * side * density * inverse_scale
    d_scale = ((hazard_z - excess1_z) * z - 1.0) * density * inverse_scale
    return (density, d_bound, d_loc, d_scale)
