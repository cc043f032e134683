"""The Triton programs that run a kernel over all rows, and weight, store or sum its results."""

import triton
import triton.language as tl


@triton.jit
def _load(column: tl.tuple, shape: tl.tuple, rows: tl.tensor, present: tl.tensor) -> tl.tensor:
    """A column is an address and a stride for each dimension, or an address alone for a scalar."""
    if len(column) == 1:
        values = tl.broadcast_to(tl.load(column[0]), rows.shape)
    else:
        offsets = tl.zeros(rows.shape, tl.int64)
        for d in tl.static_range(len(shape) - 1, 0, -1):
            offsets += rows % shape[d] * column[d + 1]
            rows //= shape[d]
        values = tl.load(column[0] + (offsets + rows * column[1]), present, other=1)
    return values


@triton.jit
def run_rows(
    columns: tl.tuple,
    mask: tl.tuple | None,
    weights: tl.tuple | None,
    outputs: tl.tuple,
    subtotals: tl.tensor | None,
    shape: tl.tuple,
    size: tl.int64,
    factor: tl.float64,
    kernel: tl.constexpr,
    summed: tl.constexpr,
    block: tl.constexpr,
) -> None:
    """The loop of `launch.sweep`. Programs take the blocks of rows in turn.

    Bit k of `summed` asks for the program's total of result k. The last result is the weight.
    """
    real: tl.constexpr = columns[0][0].dtype.element_ty
    count: tl.constexpr = len(outputs)
    program, programs = tl.program_id(0).to(tl.int64), tl.num_programs(0).to(tl.int64)
    sums = (tl.zeros((block,), tl.float64),) * (count + 1)
    start = program * block
    while start < size:
        rows = tl.multiple_of(start, block) + tl.arange(0, block)
        present = rows < size
        args: tl.tuple = ()
        for i in tl.static_range(len(columns)):
            args += (_load(columns[i], shape, rows, present).to(real),)

        kept, weight = present, tl.full((block,), 1.0, real)
        if mask is not None:
            kept &= _load(mask, shape, rows, present)
        if weights is not None:
            weight = _load(weights, shape, rows, present)
            kept &= weight != 0
            weight = tl.where(weight > 0, weight, float("nan"))

        results = (kernel(*args),) if count == 1 else kernel(*args)
        updated: tl.tuple = ()
        for k in tl.static_range(count + 1):
            term = weight if k == count else results[k] * weight
            if k > 0 and k < count:
                term *= tl.full((), factor, real)
            term = tl.where(kept, term, 0.0)
            if k < count and outputs[k] is not None:
                tl.store(outputs[k] + rows, term, present)
            updated += (sums[k] + term.to(tl.float64) if summed >> k & 1 else sums[k],)
        sums = updated
        start += programs * block

    if subtotals is not None:
        for k in tl.static_range(count + 1):
            tl.store(subtotals + k * programs + program, tl.sum(sums[k], axis=0))


@triton.jit
def rescale(
    gradients: tl.tuple,
    sizes: tl.tuple,
    multiplier: tl.tensor,
    keeps_zeros: tl.constexpr,
    block: tl.constexpr,
) -> None:
    """The loop of `launch.scale`."""
    factor = tl.load(multiplier)
    if factor != 1:
        for k in tl.static_range(len(gradients)):
            start = tl.program_id(0).to(tl.int64) * block
            while start < sizes[k]:
                rows = tl.multiple_of(start, block) + tl.arange(0, block)
                before = tl.load(gradients[k] + rows, rows < sizes[k])
                after = before * factor.to(before.dtype)
                if keeps_zeros:
                    after = tl.where(before == 0, 0.0, after)
                tl.store(gradients[k] + rows, after, rows < sizes[k])
                start += tl.num_programs(0).to(tl.int64) * block
