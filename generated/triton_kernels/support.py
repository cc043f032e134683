# Generated from triton_support.py.in by `python -m derivations`. Do not edit.
"""What the Triton kernels are written in. They take blocks of rows, of one shape and float type.

Every operation is exact or correctly rounded. Triton's own exp and log are approximate, and so are
its `/` and `sqrt` in float32.
"""

import triton
import triton.language as tl


@triton.jit
def is_single(x: tl.tensor) -> tl.constexpr:
    return x.dtype == tl.float32


@triton.jit
def full_like(x: tl.tensor, number: tl.constexpr) -> tl.tensor:
    return tl.full(x.shape, number, x.dtype)


@triton.jit
def divide(x: tl.tensor, y: tl.tensor) -> tl.tensor:
    return tl.div_rn(x, y) if y.dtype == tl.float32 else x / y


@triton.jit
def sqrt(x: tl.tensor) -> tl.tensor:
    return tl.sqrt_rn(x) if x.dtype == tl.float32 else tl.sqrt(x)


@triton.jit
def saturate(x: tl.tensor, limit: tl.tensor) -> tl.tensor:
    below_top = tl.minimum(x, limit, propagate_nan=tl.PropagateNan.ALL)
    return tl.maximum(below_top, -limit, propagate_nan=tl.PropagateNan.ALL)


@triton.jit
def _bits(x: tl.tensor) -> tl.tensor:
    return x.to(tl.int32 if x.dtype == tl.float32 else tl.int64, bitcast=True)


@triton.jit
def rint(x: tl.tensor) -> tl.tensor:
    """For small x. Floats of this size have no fraction, so the sum rounds x."""
    large: tl.constexpr = 1.5 * 2.0**x.dtype.fp_mantissa_width
    return (x + large) - large


@triton.jit
def power_of_two(n: tl.tensor) -> tl.tensor:
    """Adding 2^fraction_bits to a small whole float leaves that integer in the lowest bits."""
    fraction_bits: tl.constexpr = n.dtype.fp_mantissa_width
    biased = _bits(n + (2.0**fraction_bits + n.dtype.exponent_bias))
    return (biased << fraction_bits).to(n.dtype, bitcast=True)


@triton.jit
def _whole_exponent(x: tl.tensor) -> tl.tensor:
    """The exponent as an integer that steps at √½ instead of at 1."""
    return (_bits(x) - _bits(full_like(x, 0.5**0.5))) >> x.dtype.fp_mantissa_width


@triton.jit
def exponent(x: tl.tensor) -> tl.tensor:
    return _whole_exponent(x).to(tl.int32).to(x.dtype)


@triton.jit
def significand(x: tl.tensor) -> tl.tensor:
    return (_bits(x) - (_whole_exponent(x) << x.dtype.fp_mantissa_width)).to(x.dtype, bitcast=True)


@triton.jit
def polynomial(coefficients: tl.constexpr, x: tl.tensor) -> tl.tensor:
    """Horner's rule."""
    degree: tl.constexpr = len(coefficients.value) - 1
    total = tl.full(x.shape, coefficients[degree], x.dtype)
    for k in tl.static_range(degree - 1, -1, -1):
        total = tl.fma(total, x, tl.full(x.shape, coefficients[k], x.dtype))
    return total


@triton.jit
def _overlay(rows: tl.tensor, own: tl.tuple, results: tl.tuple) -> tl.tuple:
    merged: tl.tuple = ()
    for k in tl.static_range(len(own)):
        merged += (tl.where(rows, own[k], results[k]),)
    return merged


@triton.jit
def by_regime(inputs: tl.tuple, regimes: tl.tuple, count: tl.constexpr) -> tl.tuple:
    """Give each row the `count` results of the first regime that claims it.

    `None` claims all that are left. A regime that claims no row of the block is skipped.
    """
    if len(regimes) == 1:
        results = regimes[0][1](*inputs)
    else:
        results = (full_like(inputs[0], 0.0),) * count
        unclaimed = tl.full(inputs[0].shape, True, tl.int1)
        for k in tl.static_range(len(regimes)):
            rows = unclaimed if regimes[k][0] is None else unclaimed & regimes[k][0]
            if tl.max(rows.to(tl.int32), axis=0) > 0:
                results = _overlay(rows, regimes[k][1](*inputs), results)
            unclaimed &= ~rows
    return results


@triton.jit
def nan_unless(valid: tl.tensor, results: tl.tuple) -> tl.tuple:
    return _overlay(valid, results, (full_like(results[0], float("nan")),) * len(results))
