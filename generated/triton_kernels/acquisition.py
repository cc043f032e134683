# Generated from derivations/acquisition.py by `python -m derivations`. Do not edit.
"""Each formula as a value, with its gradient, and with its Hessian, a function per regime."""

import triton
import triton.language as tl

from .distribution import inside_mass, inside_mass_gradient
from .divergence import kl, kl_gradient
from .edges import tail_mass, tail_mass_gradient
from .special import atom_entropy_1, atom_entropy_2, exp, log1p, log_ratio, tail_4, tail_6
from .support import by_regime, divide, full_like, nan_unless, sqrt


@triton.jit
def total_scale(std: tl.tensor, noise: tl.tensor) -> tl.tensor:
    """The standard deviation of the latent value plus the noise."""
    noisy = std < noise
    (value,) = by_regime((std, noise), ((noisy, _total_scale_noisy), (None, _total_scale_sharp)), 1)
    return value


@triton.jit
def _total_scale_noisy(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    """No square overflows."""
    ratio = divide(std, noise)
    growth = sqrt(ratio * ratio + 1.0)
    value = noise * growth
    return (value,)


@triton.jit
def _total_scale_sharp(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    """No square overflows."""
    inverse_ratio = divide(noise, std)
    growth = sqrt(inverse_ratio * inverse_ratio + 1.0)
    value = std * growth
    return (value,)


@triton.jit
def total_scale_gradient(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    """`total_scale` and its derivatives.

    Returns value, d_std, d_noise.
    """
    noisy = std < noise
    (value, d_std, d_noise) = by_regime(
        (std, noise), ((noisy, _total_scale_gradient_noisy), (None, _total_scale_gradient_sharp)), 3
    )
    return value, d_std, d_noise


@triton.jit
def _total_scale_gradient_noisy(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    ratio = divide(std, noise)
    growth = sqrt(ratio * ratio + 1.0)
    value = noise * growth
    denominator = ratio * ratio + 1.0
    inverse_denominator = divide(1.0, denominator)
    d_std = ratio * sqrt(inverse_denominator)
    d_noise = growth - ratio * ratio * sqrt(inverse_denominator)
    return (value, d_std, d_noise)


@triton.jit
def _total_scale_gradient_sharp(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    inverse_ratio = divide(noise, std)
    growth = sqrt(inverse_ratio * inverse_ratio + 1.0)
    value = std * growth
    denominator = inverse_ratio * inverse_ratio + 1.0
    inverse_denominator = divide(1.0, denominator)
    d_std = growth - inverse_ratio * inverse_ratio * sqrt(inverse_denominator)
    d_noise = inverse_ratio * sqrt(inverse_denominator)
    return (value, d_std, d_noise)


@triton.jit
def information_ceiling(std: tl.tensor, noise: tl.tensor) -> tl.tensor:
    """The information in a measurement without bounds."""
    ratio = divide(std, noise)
    huge = ratio > full_like(std, 1000000000.0)
    (value,) = by_regime(
        (std, noise), ((huge, _information_ceiling_huge), (None, _information_ceiling_any)), 1
    )
    return value


@triton.jit
def _information_ceiling_huge(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    """The square of the ratio could overflow."""
    inverse_ratio = divide(noise, std)
    log_ratio_std = log_ratio(std, noise)
    value = 0.5 * log1p(inverse_ratio * inverse_ratio) + log_ratio_std
    return (value,)


@triton.jit
def _information_ceiling_any(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    """Second order near std = 0."""
    ratio = divide(std, noise)
    value = 0.5 * log1p(ratio * ratio)
    return (value,)


@triton.jit
def information_ceiling_gradient(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    """`information_ceiling` and its derivatives.

    Returns value, d_std, d_noise.
    """
    ratio = divide(std, noise)
    huge = ratio > full_like(std, 1000000000.0)
    (value, d_std, d_noise) = by_regime(
        (std, noise),
        ((huge, _information_ceiling_gradient_huge), (None, _information_ceiling_gradient_any)),
        3,
    )
    return value, d_std, d_noise


@triton.jit
def _information_ceiling_gradient_huge(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    inverse_ratio = divide(noise, std)
    log_ratio_std = log_ratio(std, noise)
    value = 0.5 * log1p(inverse_ratio * inverse_ratio) + log_ratio_std
    inverse_std = divide(1.0, std)
    denominator = inverse_ratio * inverse_ratio + 1.0
    inverse_denominator = divide(1.0, denominator)
    d_std = (1.0 - inverse_ratio * inverse_ratio * inverse_denominator) * inverse_std
    inverse_noise = divide(1.0, noise)
    d_noise = inverse_ratio * inverse_std * inverse_denominator - inverse_noise
    return (value, d_std, d_noise)


@triton.jit
def _information_ceiling_gradient_any(std: tl.tensor, noise: tl.tensor) -> tuple[tl.tensor, ...]:
    ratio = divide(std, noise)
    value = 0.5 * log1p(ratio * ratio)
    inverse_noise = divide(1.0, noise)
    denominator = ratio * ratio + 1.0
    inverse_denominator = divide(1.0, denominator)
    d_std = ratio * inverse_noise * inverse_denominator
    d_noise = -ratio * ratio * inverse_noise * inverse_denominator
    return (value, d_std, d_noise)


@triton.jit
def atom_information(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, std: tl.tensor, noise: tl.tensor
) -> tl.tensor:
    """An atom's term of `bald`. atom-gain(z, std/noise) is E p log p − Q(z) log Q(z), where p is
    the atom's mass given the latent value.
    """
    total_scale_value = total_scale(std, noise)
    offset = bound - loc
    z = divide(side * offset, total_scale_value)
    remote = tl.abs(z) > 39.0
    weak = 4.0 * std < noise
    (value,) = by_regime(
        (bound, side, loc, std, noise),
        (
            (remote, _atom_information_remote),
            (weak, _atom_information_weak),
            (None, _atom_information_strong),
        ),
        1,
    )
    return value


@triton.jit
def _atom_information_remote(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, std: tl.tensor, noise: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The density underflows."""
    value = full_like(bound, 0.0)
    return (value,)


@triton.jit
def _atom_information_weak(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, std: tl.tensor, noise: tl.tensor
) -> tuple[tl.tensor, ...]:
    """A product rule, checked numerically. The other form would cancel to order ρ²."""
    total_scale_value = total_scale(std, noise)
    offset = bound - loc
    z = divide(side * offset, total_scale_value)
    density = 0.3989422804014327 * exp(-0.5 * z * z)
    ratio = divide(std, noise)
    growth = sqrt(ratio * ratio + 1.0)
    rho = divide(ratio, growth)
    spread0 = 0.2634992299855423 * rho
    gamma0 = sqrt(1.0 - spread0 * spread0)
    centre0 = gamma0 * z
    u00 = centre0 - 3.7504397177257425 * spread0
    _, _, _, excess1_u00 = tail_4(u00, full_like(bound, 0.0))
    u06 = 3.7504397177257425 * spread0 + centre0
    _, _, _, excess1_u06 = tail_4(u06, full_like(bound, 0.0))
    _, _, _, excess1_u03 = tail_4(centre0, full_like(bound, 0.0))
    u02 = centre0 - 1.1544053947399682 * spread0
    _, _, _, excess1_u02 = tail_4(u02, full_like(bound, 0.0))
    u04 = 1.1544053947399682 * spread0 + centre0
    _, _, _, excess1_u04 = tail_4(u04, full_like(bound, 0.0))
    u01 = centre0 - 2.366759410734541 * spread0
    _, _, _, excess1_u01 = tail_4(u01, full_like(bound, 0.0))
    u05 = 2.366759410734541 * spread0 + centre0
    _, _, _, excess1_u05 = tail_4(u05, full_like(bound, 0.0))
    average0 = (
        0.0005482688559722178 * excess1_u00
        + 0.0005482688559722178 * excess1_u06
        + 0.45714285714285713 * excess1_u03
        + 0.24012317860501273 * excess1_u02
        + 0.24012317860501273 * excess1_u04
        + 0.030757123967586498 * excess1_u01
        + 0.030757123967586498 * excess1_u05
    )
    spread3 = 0.9646596061808674 * rho
    gamma3 = sqrt(1.0 - spread3 * spread3)
    centre3 = gamma3 * z
    u30 = centre3 - 3.7504397177257425 * spread3
    _, _, _, excess1_u30 = tail_4(u30, full_like(bound, 0.0))
    u36 = 3.7504397177257425 * spread3 + centre3
    _, _, _, excess1_u36 = tail_4(u36, full_like(bound, 0.0))
    _, _, _, excess1_u33 = tail_4(centre3, full_like(bound, 0.0))
    u32 = centre3 - 1.1544053947399682 * spread3
    _, _, _, excess1_u32 = tail_4(u32, full_like(bound, 0.0))
    u34 = 1.1544053947399682 * spread3 + centre3
    _, _, _, excess1_u34 = tail_4(u34, full_like(bound, 0.0))
    u31 = centre3 - 2.366759410734541 * spread3
    _, _, _, excess1_u31 = tail_4(u31, full_like(bound, 0.0))
    u35 = 2.366759410734541 * spread3 + centre3
    _, _, _, excess1_u35 = tail_4(u35, full_like(bound, 0.0))
    average3 = (
        0.0005482688559722178 * excess1_u30
        + 0.0005482688559722178 * excess1_u36
        + 0.45714285714285713 * excess1_u33
        + 0.24012317860501273 * excess1_u32
        + 0.24012317860501273 * excess1_u34
        + 0.030757123967586498 * excess1_u31
        + 0.030757123967586498 * excess1_u35
    )
    spread1 = 0.5744645143153508 * rho
    gamma1 = sqrt(1.0 - spread1 * spread1)
    centre1 = gamma1 * z
    u10 = centre1 - 3.7504397177257425 * spread1
    _, _, _, excess1_u10 = tail_4(u10, full_like(bound, 0.0))
    u16 = 3.7504397177257425 * spread1 + centre1
    _, _, _, excess1_u16 = tail_4(u16, full_like(bound, 0.0))
    _, _, _, excess1_u13 = tail_4(centre1, full_like(bound, 0.0))
    u12 = centre1 - 1.1544053947399682 * spread1
    _, _, _, excess1_u12 = tail_4(u12, full_like(bound, 0.0))
    u14 = 1.1544053947399682 * spread1 + centre1
    _, _, _, excess1_u14 = tail_4(u14, full_like(bound, 0.0))
    u11 = centre1 - 2.366759410734541 * spread1
    _, _, _, excess1_u11 = tail_4(u11, full_like(bound, 0.0))
    u15 = 2.366759410734541 * spread1 + centre1
    _, _, _, excess1_u15 = tail_4(u15, full_like(bound, 0.0))
    average1 = (
        0.0005482688559722178 * excess1_u10
        + 0.0005482688559722178 * excess1_u16
        + 0.45714285714285713 * excess1_u13
        + 0.24012317860501273 * excess1_u12
        + 0.24012317860501273 * excess1_u14
        + 0.030757123967586498 * excess1_u11
        + 0.030757123967586498 * excess1_u15
    )
    spread2 = 0.8185294874300059 * rho
    gamma2 = sqrt(1.0 - spread2 * spread2)
    centre2 = gamma2 * z
    u20 = centre2 - 3.7504397177257425 * spread2
    _, _, _, excess1_u20 = tail_4(u20, full_like(bound, 0.0))
    u26 = 3.7504397177257425 * spread2 + centre2
    _, _, _, excess1_u26 = tail_4(u26, full_like(bound, 0.0))
    _, _, _, excess1_u23 = tail_4(centre2, full_like(bound, 0.0))
    u22 = centre2 - 1.1544053947399682 * spread2
    _, _, _, excess1_u22 = tail_4(u22, full_like(bound, 0.0))
    u24 = 1.1544053947399682 * spread2 + centre2
    _, _, _, excess1_u24 = tail_4(u24, full_like(bound, 0.0))
    u21 = centre2 - 2.366759410734541 * spread2
    _, _, _, excess1_u21 = tail_4(u21, full_like(bound, 0.0))
    u25 = 2.366759410734541 * spread2 + centre2
    _, _, _, excess1_u25 = tail_4(u25, full_like(bound, 0.0))
    average2 = (
        0.0005482688559722178 * excess1_u20
        + 0.0005482688559722178 * excess1_u26
        + 0.45714285714285713 * excess1_u23
        + 0.24012317860501273 * excess1_u22
        + 0.24012317860501273 * excess1_u24
        + 0.030757123967586498 * excess1_u21
        + 0.030757123967586498 * excess1_u25
    )
    mean_excess = (
        divide(0.08696371128436346 * average0, gamma0)
        + divide(0.08696371128436346 * average3, gamma3)
        + divide(0.16303628871563652 * average1, gamma1)
        + divide(0.16303628871563652 * average2, gamma2)
    )
    integral = rho * rho * mean_excess
    value = density * integral
    return (value,)


@triton.jit
def _atom_information_strong(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, std: tl.tensor, noise: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The integral in γ is closed, and a Gauss–Hermite rule, checked numerically, does the
    other.
    """
    total_scale_value = total_scale(std, noise)
    offset = bound - loc
    z = divide(side * offset, total_scale_value)
    density = 0.3989422804014327 * exp(-0.5 * z * z)
    atom_entropy_z = atom_entropy_1(z)
    inverse_ratio = divide(noise, std)
    growth = sqrt(inverse_ratio * inverse_ratio + 1.0)
    rho = divide(1.0, growth)
    c = inverse_ratio * rho
    centre = c * z
    u2 = centre - 6.541675005098634 * rho
    atom_entropy_u2 = atom_entropy_1(u2)
    u21 = 6.541675005098634 * rho + centre
    atom_entropy_u21 = atom_entropy_1(u21)
    u16 = 2.8977286432233136 * rho + centre
    atom_entropy_u16 = atom_entropy_1(u16)
    u7 = centre - 2.8977286432233136 * rho
    atom_entropy_u7 = atom_entropy_1(u7)
    u18 = 4.260383605019905 * rho + centre
    atom_entropy_u18 = atom_entropy_1(u18)
    u5 = centre - 4.260383605019905 * rho
    atom_entropy_u5 = atom_entropy_1(u5)
    u14 = 1.59348042981642 * rho + centre
    atom_entropy_u14 = atom_entropy_1(u14)
    u9 = centre - 1.59348042981642 * rho
    atom_entropy_u9 = atom_entropy_1(u9)
    u11 = centre - 0.3173700966294523 * rho
    atom_entropy_u11 = atom_entropy_1(u11)
    u12 = 0.3173700966294523 * rho + centre
    atom_entropy_u12 = atom_entropy_1(u12)
    u19 = 4.978041374639121 * rho + centre
    atom_entropy_u19 = atom_entropy_1(u19)
    u4 = centre - 4.978041374639121 * rho
    atom_entropy_u4 = atom_entropy_1(u4)
    u10 = centre - 0.953421922932109 * rho
    atom_entropy_u10 = atom_entropy_1(u10)
    u13 = 0.953421922932109 * rho + centre
    atom_entropy_u13 = atom_entropy_1(u13)
    u15 = 2.2404678516917524 * rho + centre
    atom_entropy_u15 = atom_entropy_1(u15)
    u8 = centre - 2.2404678516917524 * rho
    atom_entropy_u8 = atom_entropy_1(u8)
    u20 = 5.732747175251201 * rho + centre
    atom_entropy_u20 = atom_entropy_1(u20)
    u3 = centre - 5.732747175251201 * rho
    atom_entropy_u3 = atom_entropy_1(u3)
    u1 = centre - 7.437890666021663 * rho
    atom_entropy_u1 = atom_entropy_1(u1)
    u22 = 7.437890666021663 * rho + centre
    atom_entropy_u22 = atom_entropy_1(u22)
    u0 = centre - 8.507803519195257 * rho
    atom_entropy_u0 = atom_entropy_1(u0)
    u23 = 8.507803519195257 * rho + centre
    atom_entropy_u23 = atom_entropy_1(u23)
    u17 = 3.56930676407356 * rho + centre
    atom_entropy_u17 = atom_entropy_1(u17)
    u6 = centre - 3.56930676407356 * rho
    atom_entropy_u6 = atom_entropy_1(u6)
    average = (
        1.7186649279648582e-10 * atom_entropy_u2
        + 1.7186649279648582e-10 * atom_entropy_u21
        + 0.003976608929181309 * atom_entropy_u16
        + 0.003976608929181309 * atom_entropy_u7
        + 3.2095005652745914e-05 * atom_entropy_u18
        + 3.2095005652745914e-05 * atom_entropy_u5
        + 0.07206936401717833 * atom_entropy_u14
        + 0.07206936401717833 * atom_entropy_u9
        + 0.2408701155466403 * atom_entropy_u11
        + 0.2408701155466403 * atom_entropy_u12
        + 1.2176597454425813e-06 * atom_entropy_u19
        + 1.2176597454425813e-06 * atom_entropy_u4
        + 0.16145951286700008 * atom_entropy_u10
        + 0.16145951286700008 * atom_entropy_u13
        + 0.021126344408967546 * atom_entropy_u15
        + 0.021126344408967546 * atom_entropy_u8
        + 2.2674616734806418e-08 * atom_entropy_u20
        + 2.2674616734806418e-08 * atom_entropy_u3
        + 3.714974152762399e-13 * atom_entropy_u1
        + 3.714974152762399e-13 * atom_entropy_u22
        + 9.390193689041956e-17 * atom_entropy_u0
        + 9.390193689041956e-17 * atom_entropy_u23
        + 0.0004647187187793957 * atom_entropy_u17
        + 0.0004647187187793957 * atom_entropy_u6
    )
    gain = atom_entropy_z - average * c
    integral = gain - 0.5 * rho * rho * z
    value = density * integral
    return (value,)


@triton.jit
def atom_information_gradient(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, std: tl.tensor, noise: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`atom_information` and its derivatives.

    Returns value, d_bound, d_loc, d_std, d_noise.
    """
    total_scale_value, _, _ = total_scale_gradient(std, noise)
    offset = bound - loc
    z = divide(side * offset, total_scale_value)
    remote = tl.abs(z) > 39.0
    weak = 4.0 * std < noise
    (value, d_bound, d_loc, d_std, d_noise) = by_regime(
        (bound, side, loc, std, noise),
        (
            (remote, _atom_information_gradient_remote),
            (weak, _atom_information_gradient_weak),
            (None, _atom_information_gradient_strong),
        ),
        5,
    )
    return value, d_bound, d_loc, d_std, d_noise


@triton.jit
def _atom_information_gradient_remote(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, std: tl.tensor, noise: tl.tensor
) -> tuple[tl.tensor, ...]:
    value = full_like(bound, 0.0)
    d_bound = full_like(bound, 0.0)
    d_loc = full_like(bound, 0.0)
    d_std = full_like(bound, 0.0)
    d_noise = full_like(bound, 0.0)
    return (value, d_bound, d_loc, d_std, d_noise)


@triton.jit
def _atom_information_gradient_weak(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, std: tl.tensor, noise: tl.tensor
) -> tuple[tl.tensor, ...]:
    total_scale_value, d_total_scale_d_std, d_total_scale_d_noise = total_scale_gradient(std, noise)
    offset = bound - loc
    z = divide(side * offset, total_scale_value)
    density = 0.3989422804014327 * exp(-0.5 * z * z)
    ratio = divide(std, noise)
    growth = sqrt(ratio * ratio + 1.0)
    rho = divide(ratio, growth)
    spread0 = 0.2634992299855423 * rho
    gamma0 = sqrt(1.0 - spread0 * spread0)
    centre0 = gamma0 * z
    u00 = centre0 - 3.7504397177257425 * spread0
    _, _, _, excess1_u00, excess2_u00, _ = tail_6(u00, full_like(bound, 0.0))
    u06 = 3.7504397177257425 * spread0 + centre0
    _, _, _, excess1_u06, excess2_u06, _ = tail_6(u06, full_like(bound, 0.0))
    _, _, _, excess1_u03, excess2_u03, _ = tail_6(centre0, full_like(bound, 0.0))
    u02 = centre0 - 1.1544053947399682 * spread0
    _, _, _, excess1_u02, excess2_u02, _ = tail_6(u02, full_like(bound, 0.0))
    u04 = 1.1544053947399682 * spread0 + centre0
    _, _, _, excess1_u04, excess2_u04, _ = tail_6(u04, full_like(bound, 0.0))
    u01 = centre0 - 2.366759410734541 * spread0
    _, _, _, excess1_u01, excess2_u01, _ = tail_6(u01, full_like(bound, 0.0))
    u05 = 2.366759410734541 * spread0 + centre0
    _, _, _, excess1_u05, excess2_u05, _ = tail_6(u05, full_like(bound, 0.0))
    average0 = (
        0.0005482688559722178 * excess1_u00
        + 0.0005482688559722178 * excess1_u06
        + 0.45714285714285713 * excess1_u03
        + 0.24012317860501273 * excess1_u02
        + 0.24012317860501273 * excess1_u04
        + 0.030757123967586498 * excess1_u01
        + 0.030757123967586498 * excess1_u05
    )
    spread3 = 0.9646596061808674 * rho
    gamma3 = sqrt(1.0 - spread3 * spread3)
    centre3 = gamma3 * z
    u30 = centre3 - 3.7504397177257425 * spread3
    _, _, _, excess1_u30, excess2_u30, _ = tail_6(u30, full_like(bound, 0.0))
    u36 = 3.7504397177257425 * spread3 + centre3
    _, _, _, excess1_u36, excess2_u36, _ = tail_6(u36, full_like(bound, 0.0))
    _, _, _, excess1_u33, excess2_u33, _ = tail_6(centre3, full_like(bound, 0.0))
    u32 = centre3 - 1.1544053947399682 * spread3
    _, _, _, excess1_u32, excess2_u32, _ = tail_6(u32, full_like(bound, 0.0))
    u34 = 1.1544053947399682 * spread3 + centre3
    _, _, _, excess1_u34, excess2_u34, _ = tail_6(u34, full_like(bound, 0.0))
    u31 = centre3 - 2.366759410734541 * spread3
    _, _, _, excess1_u31, excess2_u31, _ = tail_6(u31, full_like(bound, 0.0))
    u35 = 2.366759410734541 * spread3 + centre3
    _, _, _, excess1_u35, excess2_u35, _ = tail_6(u35, full_like(bound, 0.0))
    average3 = (
        0.0005482688559722178 * excess1_u30
        + 0.0005482688559722178 * excess1_u36
        + 0.45714285714285713 * excess1_u33
        + 0.24012317860501273 * excess1_u32
        + 0.24012317860501273 * excess1_u34
        + 0.030757123967586498 * excess1_u31
        + 0.030757123967586498 * excess1_u35
    )
    spread1 = 0.5744645143153508 * rho
    gamma1 = sqrt(1.0 - spread1 * spread1)
    centre1 = gamma1 * z
    u10 = centre1 - 3.7504397177257425 * spread1
    _, _, _, excess1_u10, excess2_u10, _ = tail_6(u10, full_like(bound, 0.0))
    u16 = 3.7504397177257425 * spread1 + centre1
    _, _, _, excess1_u16, excess2_u16, _ = tail_6(u16, full_like(bound, 0.0))
    _, _, _, excess1_u13, excess2_u13, _ = tail_6(centre1, full_like(bound, 0.0))
    u12 = centre1 - 1.1544053947399682 * spread1
    _, _, _, excess1_u12, excess2_u12, _ = tail_6(u12, full_like(bound, 0.0))
    u14 = 1.1544053947399682 * spread1 + centre1
    _, _, _, excess1_u14, excess2_u14, _ = tail_6(u14, full_like(bound, 0.0))
    u11 = centre1 - 2.366759410734541 * spread1
    _, _, _, excess1_u11, excess2_u11, _ = tail_6(u11, full_like(bound, 0.0))
    u15 = 2.366759410734541 * spread1 + centre1
    _, _, _, excess1_u15, excess2_u15, _ = tail_6(u15, full_like(bound, 0.0))
    average1 = (
        0.0005482688559722178 * excess1_u10
        + 0.0005482688559722178 * excess1_u16
        + 0.45714285714285713 * excess1_u13
        + 0.24012317860501273 * excess1_u12
        + 0.24012317860501273 * excess1_u14
        + 0.030757123967586498 * excess1_u11
        + 0.030757123967586498 * excess1_u15
    )
    spread2 = 0.8185294874300059 * rho
    gamma2 = sqrt(1.0 - spread2 * spread2)
    centre2 = gamma2 * z
    u20 = centre2 - 3.7504397177257425 * spread2
    _, _, _, excess1_u20, excess2_u20, _ = tail_6(u20, full_like(bound, 0.0))
    u26 = 3.7504397177257425 * spread2 + centre2
    _, _, _, excess1_u26, excess2_u26, _ = tail_6(u26, full_like(bound, 0.0))
    _, _, _, excess1_u23, excess2_u23, _ = tail_6(centre2, full_like(bound, 0.0))
    u22 = centre2 - 1.1544053947399682 * spread2
    _, _, _, excess1_u22, excess2_u22, _ = tail_6(u22, full_like(bound, 0.0))
    u24 = 1.1544053947399682 * spread2 + centre2
    _, _, _, excess1_u24, excess2_u24, _ = tail_6(u24, full_like(bound, 0.0))
    u21 = centre2 - 2.366759410734541 * spread2
    _, _, _, excess1_u21, excess2_u21, _ = tail_6(u21, full_like(bound, 0.0))
    u25 = 2.366759410734541 * spread2 + centre2
    _, _, _, excess1_u25, excess2_u25, _ = tail_6(u25, full_like(bound, 0.0))
    average2 = (
        0.0005482688559722178 * excess1_u20
        + 0.0005482688559722178 * excess1_u26
        + 0.45714285714285713 * excess1_u23
        + 0.24012317860501273 * excess1_u22
        + 0.24012317860501273 * excess1_u24
        + 0.030757123967586498 * excess1_u21
        + 0.030757123967586498 * excess1_u25
    )
    mean_excess = (
        divide(0.08696371128436346 * average0, gamma0)
        + divide(0.08696371128436346 * average3, gamma3)
        + divide(0.16303628871563652 * average1, gamma1)
        + divide(0.16303628871563652 * average2, gamma2)
    )
    integral = rho * rho * mean_excess
    value = density * integral
    inverse_gamma0 = divide(1.0, gamma0)
    inverse_total_scale_value = divide(1.0, total_scale_value)
    d_average0_d_bound = (
        (
            (0.0005482688559722178 * excess1_u00 - 0.0005482688559722178 * excess2_u00)
            * excess1_u00
            + (0.0005482688559722178 * excess1_u06 - 0.0005482688559722178 * excess2_u06)
            * excess1_u06
            + (0.45714285714285713 * excess1_u03 - 0.45714285714285713 * excess2_u03) * excess1_u03
            + (0.24012317860501273 * excess1_u02 - 0.24012317860501273 * excess2_u02) * excess1_u02
            + (0.24012317860501273 * excess1_u04 - 0.24012317860501273 * excess2_u04) * excess1_u04
            + (0.030757123967586498 * excess1_u01 - 0.030757123967586498 * excess2_u01)
            * excess1_u01
            + (0.030757123967586498 * excess1_u05 - 0.030757123967586498 * excess2_u05)
            * excess1_u05
        )
        * side
        * gamma0
        * inverse_total_scale_value
    )
    inverse_gamma3 = divide(1.0, gamma3)
    d_average3_d_bound = (
        (
            (0.0005482688559722178 * excess1_u30 - 0.0005482688559722178 * excess2_u30)
            * excess1_u30
            + (0.0005482688559722178 * excess1_u36 - 0.0005482688559722178 * excess2_u36)
            * excess1_u36
            + (0.45714285714285713 * excess1_u33 - 0.45714285714285713 * excess2_u33) * excess1_u33
            + (0.24012317860501273 * excess1_u32 - 0.24012317860501273 * excess2_u32) * excess1_u32
            + (0.24012317860501273 * excess1_u34 - 0.24012317860501273 * excess2_u34) * excess1_u34
            + (0.030757123967586498 * excess1_u31 - 0.030757123967586498 * excess2_u31)
            * excess1_u31
            + (0.030757123967586498 * excess1_u35 - 0.030757123967586498 * excess2_u35)
            * excess1_u35
        )
        * side
        * gamma3
        * inverse_total_scale_value
    )
    inverse_gamma1 = divide(1.0, gamma1)
    d_average1_d_bound = (
        (
            (0.0005482688559722178 * excess1_u10 - 0.0005482688559722178 * excess2_u10)
            * excess1_u10
            + (0.0005482688559722178 * excess1_u16 - 0.0005482688559722178 * excess2_u16)
            * excess1_u16
            + (0.45714285714285713 * excess1_u13 - 0.45714285714285713 * excess2_u13) * excess1_u13
            + (0.24012317860501273 * excess1_u12 - 0.24012317860501273 * excess2_u12) * excess1_u12
            + (0.24012317860501273 * excess1_u14 - 0.24012317860501273 * excess2_u14) * excess1_u14
            + (0.030757123967586498 * excess1_u11 - 0.030757123967586498 * excess2_u11)
            * excess1_u11
            + (0.030757123967586498 * excess1_u15 - 0.030757123967586498 * excess2_u15)
            * excess1_u15
        )
        * side
        * gamma1
        * inverse_total_scale_value
    )
    inverse_gamma2 = divide(1.0, gamma2)
    d_average2_d_bound = (
        (
            (0.0005482688559722178 * excess1_u20 - 0.0005482688559722178 * excess2_u20)
            * excess1_u20
            + (0.0005482688559722178 * excess1_u26 - 0.0005482688559722178 * excess2_u26)
            * excess1_u26
            + (0.45714285714285713 * excess1_u23 - 0.45714285714285713 * excess2_u23) * excess1_u23
            + (0.24012317860501273 * excess1_u22 - 0.24012317860501273 * excess2_u22) * excess1_u22
            + (0.24012317860501273 * excess1_u24 - 0.24012317860501273 * excess2_u24) * excess1_u24
            + (0.030757123967586498 * excess1_u21 - 0.030757123967586498 * excess2_u21)
            * excess1_u21
            + (0.030757123967586498 * excess1_u25 - 0.030757123967586498 * excess2_u25)
            * excess1_u25
        )
        * side
        * gamma2
        * inverse_total_scale_value
    )
    d_mean_excess_d_bound = (
        0.08696371128436346 * d_average0_d_bound * inverse_gamma0
        + 0.08696371128436346 * d_average3_d_bound * inverse_gamma3
        + 0.16303628871563652 * d_average1_d_bound * inverse_gamma1
        + 0.16303628871563652 * d_average2_d_bound * inverse_gamma2
    )
    d_bound = (
        rho * rho * d_mean_excess_d_bound - side * integral * z * inverse_total_scale_value
    ) * density
    d_average0_d_loc = (
        (
            (0.0005482688559722178 * excess2_u00 - 0.0005482688559722178 * excess1_u00)
            * excess1_u00
            + (0.0005482688559722178 * excess2_u06 - 0.0005482688559722178 * excess1_u06)
            * excess1_u06
            + (0.45714285714285713 * excess2_u03 - 0.45714285714285713 * excess1_u03) * excess1_u03
            + (0.24012317860501273 * excess2_u02 - 0.24012317860501273 * excess1_u02) * excess1_u02
            + (0.24012317860501273 * excess2_u04 - 0.24012317860501273 * excess1_u04) * excess1_u04
            + (0.030757123967586498 * excess2_u01 - 0.030757123967586498 * excess1_u01)
            * excess1_u01
            + (0.030757123967586498 * excess2_u05 - 0.030757123967586498 * excess1_u05)
            * excess1_u05
        )
        * side
        * gamma0
        * inverse_total_scale_value
    )
    d_average3_d_loc = (
        (
            (0.0005482688559722178 * excess2_u30 - 0.0005482688559722178 * excess1_u30)
            * excess1_u30
            + (0.0005482688559722178 * excess2_u36 - 0.0005482688559722178 * excess1_u36)
            * excess1_u36
            + (0.45714285714285713 * excess2_u33 - 0.45714285714285713 * excess1_u33) * excess1_u33
            + (0.24012317860501273 * excess2_u32 - 0.24012317860501273 * excess1_u32) * excess1_u32
            + (0.24012317860501273 * excess2_u34 - 0.24012317860501273 * excess1_u34) * excess1_u34
            + (0.030757123967586498 * excess2_u31 - 0.030757123967586498 * excess1_u31)
            * excess1_u31
            + (0.030757123967586498 * excess2_u35 - 0.030757123967586498 * excess1_u35)
            * excess1_u35
        )
        * side
        * gamma3
        * inverse_total_scale_value
    )
    d_average1_d_loc = (
        (
            (0.0005482688559722178 * excess2_u10 - 0.0005482688559722178 * excess1_u10)
            * excess1_u10
            + (0.0005482688559722178 * excess2_u16 - 0.0005482688559722178 * excess1_u16)
            * excess1_u16
            + (0.45714285714285713 * excess2_u13 - 0.45714285714285713 * excess1_u13) * excess1_u13
            + (0.24012317860501273 * excess2_u12 - 0.24012317860501273 * excess1_u12) * excess1_u12
            + (0.24012317860501273 * excess2_u14 - 0.24012317860501273 * excess1_u14) * excess1_u14
            + (0.030757123967586498 * excess2_u11 - 0.030757123967586498 * excess1_u11)
            * excess1_u11
            + (0.030757123967586498 * excess2_u15 - 0.030757123967586498 * excess1_u15)
            * excess1_u15
        )
        * side
        * gamma1
        * inverse_total_scale_value
    )
    d_average2_d_loc = (
        (
            (0.0005482688559722178 * excess2_u20 - 0.0005482688559722178 * excess1_u20)
            * excess1_u20
            + (0.0005482688559722178 * excess2_u26 - 0.0005482688559722178 * excess1_u26)
            * excess1_u26
            + (0.45714285714285713 * excess2_u23 - 0.45714285714285713 * excess1_u23) * excess1_u23
            + (0.24012317860501273 * excess2_u22 - 0.24012317860501273 * excess1_u22) * excess1_u22
            + (0.24012317860501273 * excess2_u24 - 0.24012317860501273 * excess1_u24) * excess1_u24
            + (0.030757123967586498 * excess2_u21 - 0.030757123967586498 * excess1_u21)
            * excess1_u21
            + (0.030757123967586498 * excess2_u25 - 0.030757123967586498 * excess1_u25)
            * excess1_u25
        )
        * side
        * gamma2
        * inverse_total_scale_value
    )
    d_mean_excess_d_loc = (
        0.08696371128436346 * d_average0_d_loc * inverse_gamma0
        + 0.08696371128436346 * d_average3_d_loc * inverse_gamma3
        + 0.16303628871563652 * d_average1_d_loc * inverse_gamma1
        + 0.16303628871563652 * d_average2_d_loc * inverse_gamma2
    )
    d_loc = (
        rho * rho * d_mean_excess_d_loc + side * integral * z * inverse_total_scale_value
    ) * density
    denominator = 1.0 - spread3 * spread3
    inverse_denominator = divide(1.0, denominator)
    denominator_2 = 1.0 - spread0 * spread0
    inverse_denominator_2 = divide(1.0, denominator_2)
    denominator_3 = 1.0 - spread1 * spread1
    inverse_denominator_3 = divide(1.0, denominator_3)
    denominator_4 = 1.0 - spread2 * spread2
    inverse_denominator_4 = divide(1.0, denominator_4)
    inverse_noise = divide(1.0, noise)
    inverse_growth = divide(1.0, growth)
    denominator_5 = ratio * ratio + 1.0
    inverse_denominator_5 = divide(1.0, denominator_5)
    d_rho_d_std = (1.0 - ratio * rho * sqrt(inverse_denominator_5)) * inverse_noise * inverse_growth
    d_centre0_d_std = (
        -centre0 * d_total_scale_d_std * inverse_total_scale_value
        - 0.2634992299855423 * d_rho_d_std * spread0 * z * sqrt(inverse_denominator_2)
    )
    d_u00_d_std = d_centre0_d_std - 0.9882379777279277 * d_rho_d_std
    d_u06_d_std = 0.9882379777279277 * d_rho_d_std + d_centre0_d_std
    d_u03_d_std = (
        -centre0 * d_total_scale_d_std * inverse_total_scale_value
        - 0.2634992299855423 * d_rho_d_std * spread0 * z * sqrt(inverse_denominator_2)
    )
    d_u02_d_std = d_centre0_d_std - 0.3041849326051376 * d_rho_d_std
    d_u04_d_std = 0.3041849326051376 * d_rho_d_std + d_centre0_d_std
    d_u01_d_std = d_centre0_d_std - 0.6236392822895874 * d_rho_d_std
    d_u05_d_std = 0.6236392822895874 * d_rho_d_std + d_centre0_d_std
    d_average0_d_std = (
        (0.0005482688559722178 * excess1_u00 - 0.0005482688559722178 * excess2_u00)
        * d_u00_d_std
        * excess1_u00
        + (0.0005482688559722178 * excess1_u06 - 0.0005482688559722178 * excess2_u06)
        * d_u06_d_std
        * excess1_u06
        + (0.45714285714285713 * excess1_u03 - 0.45714285714285713 * excess2_u03)
        * d_u03_d_std
        * excess1_u03
        + (0.24012317860501273 * excess1_u02 - 0.24012317860501273 * excess2_u02)
        * d_u02_d_std
        * excess1_u02
        + (0.24012317860501273 * excess1_u04 - 0.24012317860501273 * excess2_u04)
        * d_u04_d_std
        * excess1_u04
        + (0.030757123967586498 * excess1_u01 - 0.030757123967586498 * excess2_u01)
        * d_u01_d_std
        * excess1_u01
        + (0.030757123967586498 * excess1_u05 - 0.030757123967586498 * excess2_u05)
        * d_u05_d_std
        * excess1_u05
    )
    d_centre3_d_std = (
        -centre3 * d_total_scale_d_std * inverse_total_scale_value
        - 0.9646596061808674 * d_rho_d_std * spread3 * z * sqrt(inverse_denominator)
    )
    d_u30_d_std = d_centre3_d_std - 3.6178977011063984 * d_rho_d_std
    d_u36_d_std = 3.6178977011063984 * d_rho_d_std + d_centre3_d_std
    d_u33_d_std = (
        -centre3 * d_total_scale_d_std * inverse_total_scale_value
        - 0.9646596061808674 * d_rho_d_std * spread3 * z * sqrt(inverse_denominator)
    )
    d_u32_d_std = d_centre3_d_std - 1.1136082534629266 * d_rho_d_std
    d_u34_d_std = 1.1136082534629266 * d_rho_d_std + d_centre3_d_std
    d_u31_d_std = d_centre3_d_std - 2.2831172010840444 * d_rho_d_std
    d_u35_d_std = 2.2831172010840444 * d_rho_d_std + d_centre3_d_std
    d_average3_d_std = (
        (0.0005482688559722178 * excess1_u30 - 0.0005482688559722178 * excess2_u30)
        * d_u30_d_std
        * excess1_u30
        + (0.0005482688559722178 * excess1_u36 - 0.0005482688559722178 * excess2_u36)
        * d_u36_d_std
        * excess1_u36
        + (0.45714285714285713 * excess1_u33 - 0.45714285714285713 * excess2_u33)
        * d_u33_d_std
        * excess1_u33
        + (0.24012317860501273 * excess1_u32 - 0.24012317860501273 * excess2_u32)
        * d_u32_d_std
        * excess1_u32
        + (0.24012317860501273 * excess1_u34 - 0.24012317860501273 * excess2_u34)
        * d_u34_d_std
        * excess1_u34
        + (0.030757123967586498 * excess1_u31 - 0.030757123967586498 * excess2_u31)
        * d_u31_d_std
        * excess1_u31
        + (0.030757123967586498 * excess1_u35 - 0.030757123967586498 * excess2_u35)
        * d_u35_d_std
        * excess1_u35
    )
    d_centre1_d_std = (
        -centre1 * d_total_scale_d_std * inverse_total_scale_value
        - 0.5744645143153508 * d_rho_d_std * spread1 * z * sqrt(inverse_denominator_3)
    )
    d_u10_d_std = d_centre1_d_std - 2.15449453091232 * d_rho_d_std
    d_u16_d_std = 2.15449453091232 * d_rho_d_std + d_centre1_d_std
    d_u13_d_std = (
        -centre1 * d_total_scale_d_std * inverse_total_scale_value
        - 0.5744645143153508 * d_rho_d_std * spread1 * z * sqrt(inverse_denominator_3)
    )
    d_u12_d_std = d_centre1_d_std - 0.6631649344123166 * d_rho_d_std
    d_u14_d_std = 0.6631649344123166 * d_rho_d_std + d_centre1_d_std
    d_u11_d_std = d_centre1_d_std - 1.3596192953889041 * d_rho_d_std
    d_u15_d_std = 1.3596192953889041 * d_rho_d_std + d_centre1_d_std
    d_average1_d_std = (
        (0.0005482688559722178 * excess1_u10 - 0.0005482688559722178 * excess2_u10)
        * d_u10_d_std
        * excess1_u10
        + (0.0005482688559722178 * excess1_u16 - 0.0005482688559722178 * excess2_u16)
        * d_u16_d_std
        * excess1_u16
        + (0.45714285714285713 * excess1_u13 - 0.45714285714285713 * excess2_u13)
        * d_u13_d_std
        * excess1_u13
        + (0.24012317860501273 * excess1_u12 - 0.24012317860501273 * excess2_u12)
        * d_u12_d_std
        * excess1_u12
        + (0.24012317860501273 * excess1_u14 - 0.24012317860501273 * excess2_u14)
        * d_u14_d_std
        * excess1_u14
        + (0.030757123967586498 * excess1_u11 - 0.030757123967586498 * excess2_u11)
        * d_u11_d_std
        * excess1_u11
        + (0.030757123967586498 * excess1_u15 - 0.030757123967586498 * excess2_u15)
        * d_u15_d_std
        * excess1_u15
    )
    d_centre2_d_std = (
        -centre2 * d_total_scale_d_std * inverse_total_scale_value
        - 0.8185294874300059 * d_rho_d_std * spread2 * z * sqrt(inverse_denominator_4)
    )
    d_u20_d_std = d_centre2_d_std - 3.0698454997871876 * d_rho_d_std
    d_u26_d_std = 3.0698454997871876 * d_rho_d_std + d_centre2_d_std
    d_u23_d_std = (
        -centre2 * d_total_scale_d_std * inverse_total_scale_value
        - 0.8185294874300059 * d_rho_d_std * spread2 * z * sqrt(inverse_denominator_4)
    )
    d_u22_d_std = d_centre2_d_std - 0.9449148560429397 * d_rho_d_std
    d_u24_d_std = 0.9449148560429397 * d_rho_d_std + d_centre2_d_std
    d_u21_d_std = d_centre2_d_std - 1.9372623673386868 * d_rho_d_std
    d_u25_d_std = 1.9372623673386868 * d_rho_d_std + d_centre2_d_std
    d_average2_d_std = (
        (0.0005482688559722178 * excess1_u20 - 0.0005482688559722178 * excess2_u20)
        * d_u20_d_std
        * excess1_u20
        + (0.0005482688559722178 * excess1_u26 - 0.0005482688559722178 * excess2_u26)
        * d_u26_d_std
        * excess1_u26
        + (0.45714285714285713 * excess1_u23 - 0.45714285714285713 * excess2_u23)
        * d_u23_d_std
        * excess1_u23
        + (0.24012317860501273 * excess1_u22 - 0.24012317860501273 * excess2_u22)
        * d_u22_d_std
        * excess1_u22
        + (0.24012317860501273 * excess1_u24 - 0.24012317860501273 * excess2_u24)
        * d_u24_d_std
        * excess1_u24
        + (0.030757123967586498 * excess1_u21 - 0.030757123967586498 * excess2_u21)
        * d_u21_d_std
        * excess1_u21
        + (0.030757123967586498 * excess1_u25 - 0.030757123967586498 * excess2_u25)
        * d_u25_d_std
        * excess1_u25
    )
    d_mean_excess_d_std = (
        (
            0.08389037947960072
            * average3
            * spread3
            * sqrt(inverse_denominator)
            * inverse_gamma3
            * inverse_gamma3
            + 0.022914870960114787
            * average0
            * spread0
            * sqrt(inverse_denominator_2)
            * inverse_gamma0
            * inverse_gamma0
            + 0.09365856241280544
            * average1
            * spread1
            * sqrt(inverse_denominator_3)
            * inverse_gamma1
            * inverse_gamma1
            + 0.13345000983490043
            * average2
            * spread2
            * sqrt(inverse_denominator_4)
            * inverse_gamma2
            * inverse_gamma2
        )
        * d_rho_d_std
        + 0.08696371128436346 * d_average0_d_std * inverse_gamma0
        + 0.08696371128436346 * d_average3_d_std * inverse_gamma3
        + 0.16303628871563652 * d_average1_d_std * inverse_gamma1
        + 0.16303628871563652 * d_average2_d_std * inverse_gamma2
    )
    d_integral_d_std = (d_mean_excess_d_std * rho + 2.0 * d_rho_d_std * mean_excess) * rho
    d_std = (
        z * z * d_total_scale_d_std * integral * inverse_total_scale_value + d_integral_d_std
    ) * density
    d_rho_d_noise = (
        (ratio * ratio * sqrt(inverse_denominator_5) * inverse_growth - 1.0) * rho * inverse_noise
    )
    d_centre0_d_noise = (
        -centre0 * d_total_scale_d_noise * inverse_total_scale_value
        - 0.2634992299855423 * d_rho_d_noise * spread0 * z * sqrt(inverse_denominator_2)
    )
    d_u00_d_noise = d_centre0_d_noise - 0.9882379777279277 * d_rho_d_noise
    d_u06_d_noise = 0.9882379777279277 * d_rho_d_noise + d_centre0_d_noise
    d_u03_d_noise = (
        -centre0 * d_total_scale_d_noise * inverse_total_scale_value
        - 0.2634992299855423 * d_rho_d_noise * spread0 * z * sqrt(inverse_denominator_2)
    )
    d_u02_d_noise = d_centre0_d_noise - 0.3041849326051376 * d_rho_d_noise
    d_u04_d_noise = 0.3041849326051376 * d_rho_d_noise + d_centre0_d_noise
    d_u01_d_noise = d_centre0_d_noise - 0.6236392822895874 * d_rho_d_noise
    d_u05_d_noise = 0.6236392822895874 * d_rho_d_noise + d_centre0_d_noise
    d_average0_d_noise = (
        (0.0005482688559722178 * excess1_u00 - 0.0005482688559722178 * excess2_u00)
        * d_u00_d_noise
        * excess1_u00
        + (0.0005482688559722178 * excess1_u06 - 0.0005482688559722178 * excess2_u06)
        * d_u06_d_noise
        * excess1_u06
        + (0.45714285714285713 * excess1_u03 - 0.45714285714285713 * excess2_u03)
        * d_u03_d_noise
        * excess1_u03
        + (0.24012317860501273 * excess1_u02 - 0.24012317860501273 * excess2_u02)
        * d_u02_d_noise
        * excess1_u02
        + (0.24012317860501273 * excess1_u04 - 0.24012317860501273 * excess2_u04)
        * d_u04_d_noise
        * excess1_u04
        + (0.030757123967586498 * excess1_u01 - 0.030757123967586498 * excess2_u01)
        * d_u01_d_noise
        * excess1_u01
        + (0.030757123967586498 * excess1_u05 - 0.030757123967586498 * excess2_u05)
        * d_u05_d_noise
        * excess1_u05
    )
    d_centre3_d_noise = (
        -centre3 * d_total_scale_d_noise * inverse_total_scale_value
        - 0.9646596061808674 * d_rho_d_noise * spread3 * z * sqrt(inverse_denominator)
    )
    d_u30_d_noise = d_centre3_d_noise - 3.6178977011063984 * d_rho_d_noise
    d_u36_d_noise = 3.6178977011063984 * d_rho_d_noise + d_centre3_d_noise
    d_u33_d_noise = (
        -centre3 * d_total_scale_d_noise * inverse_total_scale_value
        - 0.9646596061808674 * d_rho_d_noise * spread3 * z * sqrt(inverse_denominator)
    )
    d_u32_d_noise = d_centre3_d_noise - 1.1136082534629266 * d_rho_d_noise
    d_u34_d_noise = 1.1136082534629266 * d_rho_d_noise + d_centre3_d_noise
    d_u31_d_noise = d_centre3_d_noise - 2.2831172010840444 * d_rho_d_noise
    d_u35_d_noise = 2.2831172010840444 * d_rho_d_noise + d_centre3_d_noise
    d_average3_d_noise = (
        (0.0005482688559722178 * excess1_u30 - 0.0005482688559722178 * excess2_u30)
        * d_u30_d_noise
        * excess1_u30
        + (0.0005482688559722178 * excess1_u36 - 0.0005482688559722178 * excess2_u36)
        * d_u36_d_noise
        * excess1_u36
        + (0.45714285714285713 * excess1_u33 - 0.45714285714285713 * excess2_u33)
        * d_u33_d_noise
        * excess1_u33
        + (0.24012317860501273 * excess1_u32 - 0.24012317860501273 * excess2_u32)
        * d_u32_d_noise
        * excess1_u32
        + (0.24012317860501273 * excess1_u34 - 0.24012317860501273 * excess2_u34)
        * d_u34_d_noise
        * excess1_u34
        + (0.030757123967586498 * excess1_u31 - 0.030757123967586498 * excess2_u31)
        * d_u31_d_noise
        * excess1_u31
        + (0.030757123967586498 * excess1_u35 - 0.030757123967586498 * excess2_u35)
        * d_u35_d_noise
        * excess1_u35
    )
    d_centre1_d_noise = (
        -centre1 * d_total_scale_d_noise * inverse_total_scale_value
        - 0.5744645143153508 * d_rho_d_noise * spread1 * z * sqrt(inverse_denominator_3)
    )
    d_u10_d_noise = d_centre1_d_noise - 2.15449453091232 * d_rho_d_noise
    d_u16_d_noise = 2.15449453091232 * d_rho_d_noise + d_centre1_d_noise
    d_u13_d_noise = (
        -centre1 * d_total_scale_d_noise * inverse_total_scale_value
        - 0.5744645143153508 * d_rho_d_noise * spread1 * z * sqrt(inverse_denominator_3)
    )
    d_u12_d_noise = d_centre1_d_noise - 0.6631649344123166 * d_rho_d_noise
    d_u14_d_noise = 0.6631649344123166 * d_rho_d_noise + d_centre1_d_noise
    d_u11_d_noise = d_centre1_d_noise - 1.3596192953889041 * d_rho_d_noise
    d_u15_d_noise = 1.3596192953889041 * d_rho_d_noise + d_centre1_d_noise
    d_average1_d_noise = (
        (0.0005482688559722178 * excess1_u10 - 0.0005482688559722178 * excess2_u10)
        * d_u10_d_noise
        * excess1_u10
        + (0.0005482688559722178 * excess1_u16 - 0.0005482688559722178 * excess2_u16)
        * d_u16_d_noise
        * excess1_u16
        + (0.45714285714285713 * excess1_u13 - 0.45714285714285713 * excess2_u13)
        * d_u13_d_noise
        * excess1_u13
        + (0.24012317860501273 * excess1_u12 - 0.24012317860501273 * excess2_u12)
        * d_u12_d_noise
        * excess1_u12
        + (0.24012317860501273 * excess1_u14 - 0.24012317860501273 * excess2_u14)
        * d_u14_d_noise
        * excess1_u14
        + (0.030757123967586498 * excess1_u11 - 0.030757123967586498 * excess2_u11)
        * d_u11_d_noise
        * excess1_u11
        + (0.030757123967586498 * excess1_u15 - 0.030757123967586498 * excess2_u15)
        * d_u15_d_noise
        * excess1_u15
    )
    d_centre2_d_noise = (
        -centre2 * d_total_scale_d_noise * inverse_total_scale_value
        - 0.8185294874300059 * d_rho_d_noise * spread2 * z * sqrt(inverse_denominator_4)
    )
    d_u20_d_noise = d_centre2_d_noise - 3.0698454997871876 * d_rho_d_noise
    d_u26_d_noise = 3.0698454997871876 * d_rho_d_noise + d_centre2_d_noise
    d_u23_d_noise = (
        -centre2 * d_total_scale_d_noise * inverse_total_scale_value
        - 0.8185294874300059 * d_rho_d_noise * spread2 * z * sqrt(inverse_denominator_4)
    )
    d_u22_d_noise = d_centre2_d_noise - 0.9449148560429397 * d_rho_d_noise
    d_u24_d_noise = 0.9449148560429397 * d_rho_d_noise + d_centre2_d_noise
    d_u21_d_noise = d_centre2_d_noise - 1.9372623673386868 * d_rho_d_noise
    d_u25_d_noise = 1.9372623673386868 * d_rho_d_noise + d_centre2_d_noise
    d_average2_d_noise = (
        (0.0005482688559722178 * excess1_u20 - 0.0005482688559722178 * excess2_u20)
        * d_u20_d_noise
        * excess1_u20
        + (0.0005482688559722178 * excess1_u26 - 0.0005482688559722178 * excess2_u26)
        * d_u26_d_noise
        * excess1_u26
        + (0.45714285714285713 * excess1_u23 - 0.45714285714285713 * excess2_u23)
        * d_u23_d_noise
        * excess1_u23
        + (0.24012317860501273 * excess1_u22 - 0.24012317860501273 * excess2_u22)
        * d_u22_d_noise
        * excess1_u22
        + (0.24012317860501273 * excess1_u24 - 0.24012317860501273 * excess2_u24)
        * d_u24_d_noise
        * excess1_u24
        + (0.030757123967586498 * excess1_u21 - 0.030757123967586498 * excess2_u21)
        * d_u21_d_noise
        * excess1_u21
        + (0.030757123967586498 * excess1_u25 - 0.030757123967586498 * excess2_u25)
        * d_u25_d_noise
        * excess1_u25
    )
    d_mean_excess_d_noise = (
        (
            0.08389037947960072
            * average3
            * spread3
            * sqrt(inverse_denominator)
            * inverse_gamma3
            * inverse_gamma3
            + 0.022914870960114787
            * average0
            * spread0
            * sqrt(inverse_denominator_2)
            * inverse_gamma0
            * inverse_gamma0
            + 0.09365856241280544
            * average1
            * spread1
            * sqrt(inverse_denominator_3)
            * inverse_gamma1
            * inverse_gamma1
            + 0.13345000983490043
            * average2
            * spread2
            * sqrt(inverse_denominator_4)
            * inverse_gamma2
            * inverse_gamma2
        )
        * d_rho_d_noise
        + 0.08696371128436346 * d_average0_d_noise * inverse_gamma0
        + 0.08696371128436346 * d_average3_d_noise * inverse_gamma3
        + 0.16303628871563652 * d_average1_d_noise * inverse_gamma1
        + 0.16303628871563652 * d_average2_d_noise * inverse_gamma2
    )
    d_integral_d_noise = (d_mean_excess_d_noise * rho + 2.0 * d_rho_d_noise * mean_excess) * rho
    d_noise = (
        z * z * d_total_scale_d_noise * integral * inverse_total_scale_value + d_integral_d_noise
    ) * density
    return (value, d_bound, d_loc, d_std, d_noise)


@triton.jit
def _atom_information_gradient_strong(
    bound: tl.tensor, side: tl.tensor, loc: tl.tensor, std: tl.tensor, noise: tl.tensor
) -> tuple[tl.tensor, ...]:
    total_scale_value, d_total_scale_d_std, d_total_scale_d_noise = total_scale_gradient(std, noise)
    offset = bound - loc
    z = divide(side * offset, total_scale_value)
    density = 0.3989422804014327 * exp(-0.5 * z * z)
    atom_entropy_z, atom_entropy_slope_z = atom_entropy_2(z)
    inverse_ratio = divide(noise, std)
    growth = sqrt(inverse_ratio * inverse_ratio + 1.0)
    rho = divide(1.0, growth)
    c = inverse_ratio * rho
    centre = c * z
    u2 = centre - 6.541675005098634 * rho
    atom_entropy_u2, atom_entropy_slope_u2 = atom_entropy_2(u2)
    u21 = 6.541675005098634 * rho + centre
    atom_entropy_u21, atom_entropy_slope_u21 = atom_entropy_2(u21)
    u16 = 2.8977286432233136 * rho + centre
    atom_entropy_u16, atom_entropy_slope_u16 = atom_entropy_2(u16)
    u7 = centre - 2.8977286432233136 * rho
    atom_entropy_u7, atom_entropy_slope_u7 = atom_entropy_2(u7)
    u18 = 4.260383605019905 * rho + centre
    atom_entropy_u18, atom_entropy_slope_u18 = atom_entropy_2(u18)
    u5 = centre - 4.260383605019905 * rho
    atom_entropy_u5, atom_entropy_slope_u5 = atom_entropy_2(u5)
    u14 = 1.59348042981642 * rho + centre
    atom_entropy_u14, atom_entropy_slope_u14 = atom_entropy_2(u14)
    u9 = centre - 1.59348042981642 * rho
    atom_entropy_u9, atom_entropy_slope_u9 = atom_entropy_2(u9)
    u11 = centre - 0.3173700966294523 * rho
    atom_entropy_u11, atom_entropy_slope_u11 = atom_entropy_2(u11)
    u12 = 0.3173700966294523 * rho + centre
    atom_entropy_u12, atom_entropy_slope_u12 = atom_entropy_2(u12)
    u19 = 4.978041374639121 * rho + centre
    atom_entropy_u19, atom_entropy_slope_u19 = atom_entropy_2(u19)
    u4 = centre - 4.978041374639121 * rho
    atom_entropy_u4, atom_entropy_slope_u4 = atom_entropy_2(u4)
    u10 = centre - 0.953421922932109 * rho
    atom_entropy_u10, atom_entropy_slope_u10 = atom_entropy_2(u10)
    u13 = 0.953421922932109 * rho + centre
    atom_entropy_u13, atom_entropy_slope_u13 = atom_entropy_2(u13)
    u15 = 2.2404678516917524 * rho + centre
    atom_entropy_u15, atom_entropy_slope_u15 = atom_entropy_2(u15)
    u8 = centre - 2.2404678516917524 * rho
    atom_entropy_u8, atom_entropy_slope_u8 = atom_entropy_2(u8)
    u20 = 5.732747175251201 * rho + centre
    atom_entropy_u20, atom_entropy_slope_u20 = atom_entropy_2(u20)
    u3 = centre - 5.732747175251201 * rho
    atom_entropy_u3, atom_entropy_slope_u3 = atom_entropy_2(u3)
    u1 = centre - 7.437890666021663 * rho
    atom_entropy_u1, atom_entropy_slope_u1 = atom_entropy_2(u1)
    u22 = 7.437890666021663 * rho + centre
    atom_entropy_u22, atom_entropy_slope_u22 = atom_entropy_2(u22)
    u0 = centre - 8.507803519195257 * rho
    atom_entropy_u0, atom_entropy_slope_u0 = atom_entropy_2(u0)
    u23 = 8.507803519195257 * rho + centre
    atom_entropy_u23, atom_entropy_slope_u23 = atom_entropy_2(u23)
    u17 = 3.56930676407356 * rho + centre
    atom_entropy_u17, atom_entropy_slope_u17 = atom_entropy_2(u17)
    u6 = centre - 3.56930676407356 * rho
    atom_entropy_u6, atom_entropy_slope_u6 = atom_entropy_2(u6)
    average = (
        1.7186649279648582e-10 * atom_entropy_u2
        + 1.7186649279648582e-10 * atom_entropy_u21
        + 0.003976608929181309 * atom_entropy_u16
        + 0.003976608929181309 * atom_entropy_u7
        + 3.2095005652745914e-05 * atom_entropy_u18
        + 3.2095005652745914e-05 * atom_entropy_u5
        + 0.07206936401717833 * atom_entropy_u14
        + 0.07206936401717833 * atom_entropy_u9
        + 0.2408701155466403 * atom_entropy_u11
        + 0.2408701155466403 * atom_entropy_u12
        + 1.2176597454425813e-06 * atom_entropy_u19
        + 1.2176597454425813e-06 * atom_entropy_u4
        + 0.16145951286700008 * atom_entropy_u10
        + 0.16145951286700008 * atom_entropy_u13
        + 0.021126344408967546 * atom_entropy_u15
        + 0.021126344408967546 * atom_entropy_u8
        + 2.2674616734806418e-08 * atom_entropy_u20
        + 2.2674616734806418e-08 * atom_entropy_u3
        + 3.714974152762399e-13 * atom_entropy_u1
        + 3.714974152762399e-13 * atom_entropy_u22
        + 9.390193689041956e-17 * atom_entropy_u0
        + 9.390193689041956e-17 * atom_entropy_u23
        + 0.0004647187187793957 * atom_entropy_u17
        + 0.0004647187187793957 * atom_entropy_u6
    )
    gain = atom_entropy_z - average * c
    integral = gain - 0.5 * rho * rho * z
    value = density * integral
    inverse_total_scale_value = divide(1.0, total_scale_value)
    d_average_d_bound = (
        (
            1.7186649279648582e-10 * atom_entropy_slope_u2
            + 1.7186649279648582e-10 * atom_entropy_slope_u21
            + 0.003976608929181309 * atom_entropy_slope_u16
            + 0.003976608929181309 * atom_entropy_slope_u7
            + 3.2095005652745914e-05 * atom_entropy_slope_u18
            + 3.2095005652745914e-05 * atom_entropy_slope_u5
            + 0.07206936401717833 * atom_entropy_slope_u14
            + 0.07206936401717833 * atom_entropy_slope_u9
            + 0.2408701155466403 * atom_entropy_slope_u11
            + 0.2408701155466403 * atom_entropy_slope_u12
            + 1.2176597454425813e-06 * atom_entropy_slope_u19
            + 1.2176597454425813e-06 * atom_entropy_slope_u4
            + 0.16145951286700008 * atom_entropy_slope_u10
            + 0.16145951286700008 * atom_entropy_slope_u13
            + 0.021126344408967546 * atom_entropy_slope_u15
            + 0.021126344408967546 * atom_entropy_slope_u8
            + 2.2674616734806418e-08 * atom_entropy_slope_u20
            + 2.2674616734806418e-08 * atom_entropy_slope_u3
            + 3.714974152762399e-13 * atom_entropy_slope_u1
            + 3.714974152762399e-13 * atom_entropy_slope_u22
            + 9.390193689041956e-17 * atom_entropy_slope_u0
            + 9.390193689041956e-17 * atom_entropy_slope_u23
            + 0.0004647187187793957 * atom_entropy_slope_u17
            + 0.0004647187187793957 * atom_entropy_slope_u6
        )
        * side
        * c
        * inverse_total_scale_value
    )
    d_gain_d_bound = side * atom_entropy_slope_z * inverse_total_scale_value - d_average_d_bound * c
    d_integral_d_bound = d_gain_d_bound - 0.5 * rho * rho * side * inverse_total_scale_value
    d_bound = (d_integral_d_bound - side * integral * z * inverse_total_scale_value) * density
    d_average_d_loc = (
        (
            -1.7186649279648582e-10 * atom_entropy_slope_u2
            - 1.7186649279648582e-10 * atom_entropy_slope_u21
            - 0.003976608929181309 * atom_entropy_slope_u16
            - 0.003976608929181309 * atom_entropy_slope_u7
            - 3.2095005652745914e-05 * atom_entropy_slope_u18
            - 3.2095005652745914e-05 * atom_entropy_slope_u5
            - 0.07206936401717833 * atom_entropy_slope_u14
            - 0.07206936401717833 * atom_entropy_slope_u9
            - 0.2408701155466403 * atom_entropy_slope_u11
            - 0.2408701155466403 * atom_entropy_slope_u12
            - 1.2176597454425813e-06 * atom_entropy_slope_u19
            - 1.2176597454425813e-06 * atom_entropy_slope_u4
            - 0.16145951286700008 * atom_entropy_slope_u10
            - 0.16145951286700008 * atom_entropy_slope_u13
            - 0.021126344408967546 * atom_entropy_slope_u15
            - 0.021126344408967546 * atom_entropy_slope_u8
            - 2.2674616734806418e-08 * atom_entropy_slope_u20
            - 2.2674616734806418e-08 * atom_entropy_slope_u3
            - 3.714974152762399e-13 * atom_entropy_slope_u1
            - 3.714974152762399e-13 * atom_entropy_slope_u22
            - 9.390193689041956e-17 * atom_entropy_slope_u0
            - 9.390193689041956e-17 * atom_entropy_slope_u23
            - 0.0004647187187793957 * atom_entropy_slope_u17
            - 0.0004647187187793957 * atom_entropy_slope_u6
        )
        * side
        * c
        * inverse_total_scale_value
    )
    d_gain_d_loc = -d_average_d_loc * c - side * atom_entropy_slope_z * inverse_total_scale_value
    d_integral_d_loc = 0.5 * rho * rho * side * inverse_total_scale_value + d_gain_d_loc
    d_loc = (side * integral * z * inverse_total_scale_value + d_integral_d_loc) * density
    inverse_std = divide(1.0, std)
    denominator = inverse_ratio * inverse_ratio + 1.0
    inverse_denominator = divide(1.0, denominator)
    inverse_growth = divide(1.0, growth)
    d_c_d_std = (
        (inverse_ratio * inverse_ratio * sqrt(inverse_denominator) * inverse_growth - 1.0)
        * c
        * inverse_std
    )
    d_centre_d_std = d_c_d_std * z - centre * d_total_scale_d_std * inverse_total_scale_value
    d_u21_d_std = (
        6.541675005098634
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u2_d_std = (
        d_centre_d_std
        - 6.541675005098634
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u16_d_std = (
        2.8977286432233136
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u7_d_std = (
        d_centre_d_std
        - 2.8977286432233136
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u18_d_std = (
        4.260383605019905
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u5_d_std = (
        d_centre_d_std
        - 4.260383605019905
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u14_d_std = (
        1.59348042981642
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u9_d_std = (
        d_centre_d_std
        - 1.59348042981642
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u11_d_std = (
        d_centre_d_std
        - 0.3173700966294523
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u12_d_std = (
        0.3173700966294523
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u19_d_std = (
        4.978041374639121
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u4_d_std = (
        d_centre_d_std
        - 4.978041374639121
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u10_d_std = (
        d_centre_d_std
        - 0.953421922932109
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u13_d_std = (
        0.953421922932109
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u15_d_std = (
        2.2404678516917524
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u8_d_std = (
        d_centre_d_std
        - 2.2404678516917524
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u20_d_std = (
        5.732747175251201
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u3_d_std = (
        d_centre_d_std
        - 5.732747175251201
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u1_d_std = (
        d_centre_d_std
        - 7.437890666021663
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u22_d_std = (
        7.437890666021663
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u0_d_std = (
        d_centre_d_std
        - 8.507803519195257
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u23_d_std = (
        8.507803519195257
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u17_d_std = (
        3.56930676407356
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_std
    )
    d_u6_d_std = (
        d_centre_d_std
        - 3.56930676407356
        * inverse_ratio
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_average_d_std = (
        1.7186649279648582e-10 * d_u21_d_std * atom_entropy_slope_u21
        + 1.7186649279648582e-10 * d_u2_d_std * atom_entropy_slope_u2
        + 0.003976608929181309 * d_u16_d_std * atom_entropy_slope_u16
        + 0.003976608929181309 * d_u7_d_std * atom_entropy_slope_u7
        + 3.2095005652745914e-05 * d_u18_d_std * atom_entropy_slope_u18
        + 3.2095005652745914e-05 * d_u5_d_std * atom_entropy_slope_u5
        + 0.07206936401717833 * d_u14_d_std * atom_entropy_slope_u14
        + 0.07206936401717833 * d_u9_d_std * atom_entropy_slope_u9
        + 0.2408701155466403 * d_u11_d_std * atom_entropy_slope_u11
        + 0.2408701155466403 * d_u12_d_std * atom_entropy_slope_u12
        + 1.2176597454425813e-06 * d_u19_d_std * atom_entropy_slope_u19
        + 1.2176597454425813e-06 * d_u4_d_std * atom_entropy_slope_u4
        + 0.16145951286700008 * d_u10_d_std * atom_entropy_slope_u10
        + 0.16145951286700008 * d_u13_d_std * atom_entropy_slope_u13
        + 0.021126344408967546 * d_u15_d_std * atom_entropy_slope_u15
        + 0.021126344408967546 * d_u8_d_std * atom_entropy_slope_u8
        + 2.2674616734806418e-08 * d_u20_d_std * atom_entropy_slope_u20
        + 2.2674616734806418e-08 * d_u3_d_std * atom_entropy_slope_u3
        + 3.714974152762399e-13 * d_u1_d_std * atom_entropy_slope_u1
        + 3.714974152762399e-13 * d_u22_d_std * atom_entropy_slope_u22
        + 9.390193689041956e-17 * d_u0_d_std * atom_entropy_slope_u0
        + 9.390193689041956e-17 * d_u23_d_std * atom_entropy_slope_u23
        + 0.0004647187187793957 * d_u17_d_std * atom_entropy_slope_u17
        + 0.0004647187187793957 * d_u6_d_std * atom_entropy_slope_u6
    )
    d_gain_d_std = (
        -d_average_d_std * c
        - d_c_d_std * average
        - atom_entropy_slope_z * d_total_scale_d_std * z * inverse_total_scale_value
    )
    d_integral_d_std = (
        rho
        * rho
        * (
            0.5 * d_total_scale_d_std * inverse_total_scale_value
            - inverse_ratio
            * inverse_ratio
            * inverse_std
            * sqrt(inverse_denominator)
            * inverse_growth
        )
        * z
        + d_gain_d_std
    )
    d_std = (
        z * z * d_total_scale_d_std * integral * inverse_total_scale_value + d_integral_d_std
    ) * density
    d_c_d_noise = (
        rho - c * inverse_ratio * sqrt(inverse_denominator) * inverse_growth
    ) * inverse_std
    d_centre_d_noise = d_c_d_noise * z - centre * d_total_scale_d_noise * inverse_total_scale_value
    d_u21_d_noise = (
        d_centre_d_noise
        - 6.541675005098634
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u2_d_noise = (
        6.541675005098634
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u16_d_noise = (
        d_centre_d_noise
        - 2.8977286432233136
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u7_d_noise = (
        2.8977286432233136
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u18_d_noise = (
        d_centre_d_noise
        - 4.260383605019905
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u5_d_noise = (
        4.260383605019905
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u14_d_noise = (
        d_centre_d_noise
        - 1.59348042981642
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u9_d_noise = (
        1.59348042981642
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u11_d_noise = (
        0.3173700966294523
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u12_d_noise = (
        d_centre_d_noise
        - 0.3173700966294523
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u19_d_noise = (
        d_centre_d_noise
        - 4.978041374639121
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u4_d_noise = (
        4.978041374639121
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u10_d_noise = (
        0.953421922932109
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u13_d_noise = (
        d_centre_d_noise
        - 0.953421922932109
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u15_d_noise = (
        d_centre_d_noise
        - 2.2404678516917524
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u8_d_noise = (
        2.2404678516917524
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u20_d_noise = (
        d_centre_d_noise
        - 5.732747175251201
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u3_d_noise = (
        5.732747175251201
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u1_d_noise = (
        7.437890666021663
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u22_d_noise = (
        d_centre_d_noise
        - 7.437890666021663
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u0_d_noise = (
        8.507803519195257
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_u23_d_noise = (
        d_centre_d_noise
        - 8.507803519195257
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u17_d_noise = (
        d_centre_d_noise
        - 3.56930676407356
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
    )
    d_u6_d_noise = (
        3.56930676407356
        * inverse_ratio
        * rho
        * inverse_std
        * sqrt(inverse_denominator)
        * inverse_growth
        + d_centre_d_noise
    )
    d_average_d_noise = (
        1.7186649279648582e-10 * d_u21_d_noise * atom_entropy_slope_u21
        + 1.7186649279648582e-10 * d_u2_d_noise * atom_entropy_slope_u2
        + 0.003976608929181309 * d_u16_d_noise * atom_entropy_slope_u16
        + 0.003976608929181309 * d_u7_d_noise * atom_entropy_slope_u7
        + 3.2095005652745914e-05 * d_u18_d_noise * atom_entropy_slope_u18
        + 3.2095005652745914e-05 * d_u5_d_noise * atom_entropy_slope_u5
        + 0.07206936401717833 * d_u14_d_noise * atom_entropy_slope_u14
        + 0.07206936401717833 * d_u9_d_noise * atom_entropy_slope_u9
        + 0.2408701155466403 * d_u11_d_noise * atom_entropy_slope_u11
        + 0.2408701155466403 * d_u12_d_noise * atom_entropy_slope_u12
        + 1.2176597454425813e-06 * d_u19_d_noise * atom_entropy_slope_u19
        + 1.2176597454425813e-06 * d_u4_d_noise * atom_entropy_slope_u4
        + 0.16145951286700008 * d_u10_d_noise * atom_entropy_slope_u10
        + 0.16145951286700008 * d_u13_d_noise * atom_entropy_slope_u13
        + 0.021126344408967546 * d_u15_d_noise * atom_entropy_slope_u15
        + 0.021126344408967546 * d_u8_d_noise * atom_entropy_slope_u8
        + 2.2674616734806418e-08 * d_u20_d_noise * atom_entropy_slope_u20
        + 2.2674616734806418e-08 * d_u3_d_noise * atom_entropy_slope_u3
        + 3.714974152762399e-13 * d_u1_d_noise * atom_entropy_slope_u1
        + 3.714974152762399e-13 * d_u22_d_noise * atom_entropy_slope_u22
        + 9.390193689041956e-17 * d_u0_d_noise * atom_entropy_slope_u0
        + 9.390193689041956e-17 * d_u23_d_noise * atom_entropy_slope_u23
        + 0.0004647187187793957 * d_u17_d_noise * atom_entropy_slope_u17
        + 0.0004647187187793957 * d_u6_d_noise * atom_entropy_slope_u6
    )
    d_gain_d_noise = (
        -d_average_d_noise * c
        - d_c_d_noise * average
        - atom_entropy_slope_z * d_total_scale_d_noise * z * inverse_total_scale_value
    )
    d_integral_d_noise = (
        rho
        * rho
        * (
            0.5 * d_total_scale_d_noise * inverse_total_scale_value
            + inverse_ratio * inverse_std * sqrt(inverse_denominator) * inverse_growth
        )
        * z
        + d_gain_d_noise
    )
    d_noise = (
        z * z * d_total_scale_d_noise * integral * inverse_total_scale_value + d_integral_d_noise
    ) * density
    return (value, d_bound, d_loc, d_std, d_noise)


@triton.jit
def capped_information(
    ceiling: tl.tensor,
    atoms: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tl.tensor:
    """The ceiling times the interior mass, plus the atoms' terms."""
    valid = lower < upper
    tail_mass_value = tail_mass(lower, full_like(ceiling, -1.0), loc, scale)
    tail_mass_value_2 = tail_mass(upper, full_like(ceiling, 1.0), loc, scale)
    outside = tail_mass_value + tail_mass_value_2
    mostly_inside = 4.0 * outside < 1.0
    (value,) = by_regime(
        (ceiling, atoms, loc, scale, lower, upper),
        ((mostly_inside, _capped_information_mostly_inside), (None, _capped_information_censored)),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _capped_information_mostly_inside(
    ceiling: tl.tensor,
    atoms: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """The loss is never negative, so no rounding can pass the ceiling."""
    tail_mass_value = tail_mass(lower, full_like(ceiling, -1.0), loc, scale)
    tail_mass_value_2 = tail_mass(upper, full_like(ceiling, 1.0), loc, scale)
    outside = tail_mass_value + tail_mass_value_2
    loss = ceiling * outside - atoms
    value = ceiling - loss
    return (value,)


@triton.jit
def _capped_information_censored(
    ceiling: tl.tensor,
    atoms: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """No term is negative."""
    inside_mass_value = inside_mass(loc, scale, lower, upper)
    value = ceiling * inside_mass_value + atoms
    return (value,)


@triton.jit
def capped_information_gradient(
    ceiling: tl.tensor,
    atoms: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`capped_information` and its derivatives.

    Returns value, d_ceiling, d_atoms, d_loc, d_scale, d_lower, d_upper.
    """
    valid = lower < upper
    tail_mass_value, _, _, _ = tail_mass_gradient(lower, full_like(ceiling, -1.0), loc, scale)
    tail_mass_value_2, _, _, _ = tail_mass_gradient(upper, full_like(ceiling, 1.0), loc, scale)
    outside = tail_mass_value + tail_mass_value_2
    mostly_inside = 4.0 * outside < 1.0
    (value, d_ceiling, d_atoms, d_loc, d_scale, d_lower, d_upper) = by_regime(
        (ceiling, atoms, loc, scale, lower, upper),
        (
            (mostly_inside, _capped_information_gradient_mostly_inside),
            (None, _capped_information_gradient_censored),
        ),
        7,
    )
    return nan_unless(valid, (value, d_ceiling, d_atoms, d_loc, d_scale, d_lower, d_upper))


@triton.jit
def _capped_information_gradient_mostly_inside(
    ceiling: tl.tensor,
    atoms: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    tail_mass_value, d_tail_mass_d_bound, d_tail_mass_d_loc, d_tail_mass_d_scale = (
        tail_mass_gradient(lower, full_like(ceiling, -1.0), loc, scale)
    )
    tail_mass_value_2, d_tail_mass_d_bound_2, d_tail_mass_d_loc_2, d_tail_mass_d_scale_2 = (
        tail_mass_gradient(upper, full_like(ceiling, 1.0), loc, scale)
    )
    outside = tail_mass_value + tail_mass_value_2
    loss = ceiling * outside - atoms
    value = ceiling - loss
    d_ceiling = 1.0 - outside
    d_atoms = full_like(ceiling, 1.0)
    d_outside_d_loc = d_tail_mass_d_loc + d_tail_mass_d_loc_2
    d_loc = -ceiling * d_outside_d_loc
    d_outside_d_scale = d_tail_mass_d_scale + d_tail_mass_d_scale_2
    d_scale = -ceiling * d_outside_d_scale
    d_lower = -ceiling * d_tail_mass_d_bound
    d_upper = -ceiling * d_tail_mass_d_bound_2
    return (value, d_ceiling, d_atoms, d_loc, d_scale, d_lower, d_upper)


@triton.jit
def _capped_information_gradient_censored(
    ceiling: tl.tensor,
    atoms: tl.tensor,
    loc: tl.tensor,
    scale: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    (
        inside_mass_value,
        d_inside_mass_d_loc,
        d_inside_mass_d_scale,
        d_inside_mass_d_lower,
        d_inside_mass_d_upper,
    ) = inside_mass_gradient(loc, scale, lower, upper)
    value = ceiling * inside_mass_value + atoms
    d_atoms = full_like(ceiling, 1.0)
    d_loc = ceiling * d_inside_mass_d_loc
    d_scale = ceiling * d_inside_mass_d_scale
    d_lower = ceiling * d_inside_mass_d_lower
    d_upper = ceiling * d_inside_mass_d_upper
    return (value, inside_mass_value, d_atoms, d_loc, d_scale, d_lower, d_upper)


@triton.jit
def bald(
    loc: tl.tensor, std: tl.tensor, noise: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tl.tensor:
    """The mutual information between the recorded value and the latent value."""
    valid = (loc == loc) & (std >= 0.0) & (noise > 0.0) & (lower < upper)
    (value,) = by_regime((loc, std, noise, lower, upper), ((None, _bald_any),), 1)
    return tl.where(valid, value, float("nan"))


@triton.jit
def _bald_any(
    loc: tl.tensor, std: tl.tensor, noise: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The interior's term in t² − 1 moves to the bounds by parts."""
    information_ceiling_value = information_ceiling(std, noise)
    atom_information_value = atom_information(lower, full_like(loc, -1.0), loc, std, noise)
    atom_information_value_2 = atom_information(upper, full_like(loc, 1.0), loc, std, noise)
    atoms = atom_information_value + atom_information_value_2
    total_scale_value = total_scale(std, noise)
    capped_information_value = capped_information(
        information_ceiling_value, atoms, loc, total_scale_value, lower, upper
    )
    return (capped_information_value,)


@triton.jit
def bald_gradient(
    loc: tl.tensor, std: tl.tensor, noise: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`bald` and its derivatives.

    Returns value, d_loc, d_std, d_noise, d_lower, d_upper.
    """
    valid = (loc == loc) & (std >= 0.0) & (noise > 0.0) & (lower < upper)
    (value, d_loc, d_std, d_noise, d_lower, d_upper) = by_regime(
        (loc, std, noise, lower, upper), ((None, _bald_gradient_any),), 6
    )
    return nan_unless(valid, (value, d_loc, d_std, d_noise, d_lower, d_upper))


@triton.jit
def _bald_gradient_any(
    loc: tl.tensor, std: tl.tensor, noise: tl.tensor, lower: tl.tensor, upper: tl.tensor
) -> tuple[tl.tensor, ...]:
    information_ceiling_value, d_information_ceiling_d_std, d_information_ceiling_d_noise = (
        information_ceiling_gradient(std, noise)
    )
    (
        atom_information_value,
        d_atom_information_d_bound,
        d_atom_information_d_loc,
        d_atom_information_d_std,
        d_atom_information_d_noise,
    ) = atom_information_gradient(lower, full_like(loc, -1.0), loc, std, noise)
    (
        atom_information_value_2,
        d_atom_information_d_bound_2,
        d_atom_information_d_loc_2,
        d_atom_information_d_std_2,
        d_atom_information_d_noise_2,
    ) = atom_information_gradient(upper, full_like(loc, 1.0), loc, std, noise)
    atoms = atom_information_value + atom_information_value_2
    total_scale_value, d_total_scale_d_std, d_total_scale_d_noise = total_scale_gradient(std, noise)
    (
        capped_information_value,
        d_capped_information_d_ceiling,
        d_capped_information_d_atoms,
        d_capped_information_d_loc,
        d_capped_information_d_scale,
        d_capped_information_d_lower,
        d_capped_information_d_upper,
    ) = capped_information_gradient(
        information_ceiling_value, atoms, loc, total_scale_value, lower, upper
    )
    d_atoms_d_loc = d_atom_information_d_loc + d_atom_information_d_loc_2
    d_loc = d_atoms_d_loc * d_capped_information_d_atoms + d_capped_information_d_loc
    d_atoms_d_std = d_atom_information_d_std + d_atom_information_d_std_2
    d_std = (
        d_atoms_d_std * d_capped_information_d_atoms
        + d_capped_information_d_ceiling * d_information_ceiling_d_std
        + d_capped_information_d_scale * d_total_scale_d_std
    )
    d_atoms_d_noise = d_atom_information_d_noise + d_atom_information_d_noise_2
    d_noise = (
        d_atoms_d_noise * d_capped_information_d_atoms
        + d_capped_information_d_ceiling * d_information_ceiling_d_noise
        + d_capped_information_d_scale * d_total_scale_d_noise
    )
    d_lower = (
        d_atom_information_d_bound * d_capped_information_d_atoms + d_capped_information_d_lower
    )
    d_upper = (
        d_atom_information_d_bound_2 * d_capped_information_d_atoms + d_capped_information_d_upper
    )
    return (capped_information_value, d_loc, d_std, d_noise, d_lower, d_upper)


@triton.jit
def predictive_divergence(
    loc: tl.tensor,
    std: tl.tensor,
    given_loc: tl.tensor,
    given_std: tl.tensor,
    noise: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tl.tensor:
    """KL between the recorded laws with and without a condition on the latent value."""
    valid = (loc == loc) & (given_std >= 0.0) & (std >= 0.0) & (noise > 0.0) & (lower < upper)
    (value,) = by_regime(
        (loc, std, given_loc, given_std, noise, lower, upper),
        ((None, _predictive_divergence_any),),
        1,
    )
    return tl.where(valid, value, float("nan"))


@triton.jit
def _predictive_divergence_any(
    loc: tl.tensor,
    std: tl.tensor,
    given_loc: tl.tensor,
    given_std: tl.tensor,
    noise: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`kl` keeps the digits of close laws."""
    total_scale_value = total_scale(given_std, noise)
    total_scale_value_2 = total_scale(std, noise)
    kl_value = kl(given_loc, total_scale_value, loc, total_scale_value_2, lower, upper)
    return (kl_value,)


@triton.jit
def predictive_divergence_gradient(
    loc: tl.tensor,
    std: tl.tensor,
    given_loc: tl.tensor,
    given_std: tl.tensor,
    noise: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    """`predictive_divergence` and its derivatives.

    Returns value, d_loc, d_std, d_given_loc, d_given_std, d_noise, d_lower, d_upper.
    """
    valid = (loc == loc) & (given_std >= 0.0) & (std >= 0.0) & (noise > 0.0) & (lower < upper)
    (value, d_loc, d_std, d_given_loc, d_given_std, d_noise, d_lower, d_upper) = by_regime(
        (loc, std, given_loc, given_std, noise, lower, upper),
        ((None, _predictive_divergence_gradient_any),),
        8,
    )
    return nan_unless(
        valid, (value, d_loc, d_std, d_given_loc, d_given_std, d_noise, d_lower, d_upper)
    )


@triton.jit
def _predictive_divergence_gradient_any(
    loc: tl.tensor,
    std: tl.tensor,
    given_loc: tl.tensor,
    given_std: tl.tensor,
    noise: tl.tensor,
    lower: tl.tensor,
    upper: tl.tensor,
) -> tuple[tl.tensor, ...]:
    total_scale_value, d_total_scale_d_std, d_total_scale_d_noise = total_scale_gradient(
        given_std, noise
    )
    total_scale_value_2, d_total_scale_d_std_2, d_total_scale_d_noise_2 = total_scale_gradient(
        std, noise
    )
    kl_value, d_kl_d_loc, d_kl_d_scale, d_kl_d_loc_q, d_kl_d_scale_q, d_kl_d_lower, d_kl_d_upper = (
        kl_gradient(given_loc, total_scale_value, loc, total_scale_value_2, lower, upper)
    )
    d_std = d_kl_d_scale_q * d_total_scale_d_std_2
    d_given_std = d_kl_d_scale * d_total_scale_d_std
    d_noise = d_kl_d_scale * d_total_scale_d_noise + d_kl_d_scale_q * d_total_scale_d_noise_2
    return (
        kl_value,
        d_kl_d_loc_q,
        d_std,
        d_kl_d_loc,
        d_given_std,
        d_noise,
        d_kl_d_lower,
        d_kl_d_upper,
    )
