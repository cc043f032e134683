"""The caller's one-dimensional arrays, seen one block of rows at a time, in LLVM IR."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils

from .blocks import Blocks, least, load, loop, packed, prefetch, store
from .instructions import INT32, Lanes, lanes, splat


def dtype_of(array: Any) -> Any:
    """The NumPy type of a Numba array's elements. A mask counts as bytes."""
    return np.dtype(array.dtype.name.replace("bool", "int8")).type


class _Column:
    def __init__(self, blocks: Blocks, kind: Any, value: ir.Value) -> None:
        self.blocks, self.builder = blocks, blocks.builder
        self.array = blocks.context.make_array(kind)(blocks.context, blocks.builder, value)
        self.dtype = dtype_of(kind)
        self.buffer = blocks.new(self.dtype)
        self.itemsize = cgutils.intp_t(np.dtype(self.dtype).itemsize)

    def _at(self, row: ir.Value, stride: ir.Value) -> ir.Value:
        offset = self.builder.mul(row, stride)
        return cgutils.pointer_add(self.builder, self.array.data, offset, self.buffer.type)

    def _chosen(self, in_place: ir.Value, place: ir.Value) -> ir.Value:
        """The block's rows in the array or in the buffer. The next block's will follow them."""
        builder, blocks = self.builder, self.blocks
        following = builder.gep(place, [cgutils.intp_t(blocks.rows)])
        blocks.upcoming.append(builder.select(in_place, following, self.buffer))
        return builder.select(in_place, place, self.buffer)

    def _is_whole(self, count: ir.Value) -> ir.Value:
        return self.builder.icmp_signed("==", count, self.blocks.padded(count))


class Source(_Column):
    """An array of any stride. One with a single element stands for every row."""

    def block(self, first: ir.Value, count: ir.Value, is_first: ir.Value) -> ir.Value:
        """The rows where they are, or a copy if they are not whole vectors side by side."""
        builder, zero, one = self.builder, first.type(0), first.type(1)
        is_scalar = builder.icmp_signed("==", self.array.nitems, one)
        stride = builder.select(is_scalar, zero, builder.extract_value(self.array.strides, 0))
        in_place = builder.and_(
            builder.icmp_signed("==", stride, self.itemsize), self._is_whole(count)
        )
        is_new = builder.or_(is_first, builder.icmp_signed("!=", stride, zero))
        start = self._at(first, stride)
        with builder.if_then(builder.and_(is_new, builder.not_(in_place))):
            self.blocks.call(_copy, (self.blocks.step,), start, stride, count, self.buffer)
        return self._chosen(in_place, start)


def _copy(builder: ir.IRBuilder, step: int, *args: ir.Value) -> None:
    """Put rows that are `stride` bytes apart side by side. The last one fills up the last step."""
    source, stride, count, buffer = args

    def address(row: ir.Value) -> ir.Value:
        return cgutils.pointer_add(builder, source, builder.mul(row, stride))

    whole = builder.and_(count, count.type(-step))
    has_whole = builder.icmp_signed("!=", whole, whole.type(0))
    with builder.if_then(has_whole), loop(builder, whole, 8) as first:
        prefetch(builder, address(builder.add(first, count)), first.type(0))  # for the next block
        rows = [address(builder.add(first, first.type(k))) for k in range(8)]
        store(builder, packed(builder, rows), buffer, first)
    with loop(builder, count.type(step)) as place:
        place = builder.add(whole, place)
        last = least(builder, place, builder.sub(count, count.type(1)))
        builder.store(builder.load(address(last), align=1), builder.gep(buffer, [place]))


def as_reals(x: Lanes, real: Any) -> Lanes:
    """Arguments are already reals. Codes may be signed integers, and a mask is bytes."""
    if x.dtype is real:
        return x
    if x.dtype is not np.int64:
        return lanes.record(real, "sitofp", (x,))
    # AVX2 converts only 32-bit integers. Added to the bits of this float, a code is exact, and no
    # other integer passes for one.
    anchor = 1.5 * 2.0**52
    bits = lanes.full_like(x, int(np.float64(anchor).view(np.int64)))
    code = lanes.record(np.float64, "bitcast", (lanes.record(np.int64, "add", (x, bits)),)) - anchor
    return code if real is np.float64 else lanes.record(real, "fptrunc", (code,))


class Target(_Column):
    """One of the `width` results that take turns in a contiguous array.

    If the array is empty, the result is added up in float64 instead.
    """

    def __init__(self, blocks: Blocks, kind: Any, value: ir.Value, offset: int, width: int) -> None:
        super().__init__(blocks, kind, value)
        self.offset, self.width = offset, width
        self.is_stored = self.builder.icmp_signed("!=", self.array.nitems, cgutils.intp_t(0))
        self.is_summed = self.builder.not_(self.is_stored)
        self.sums = cgutils.alloca_once_value(self.builder, splat(np.float64, blocks.step, 0.0))

    @contextmanager
    def block(self, first: ir.Value, count: ir.Value) -> Iterator[ir.Value]:
        """Where to write the rows, which are then stored and added up."""
        builder, blocks = self.builder, self.blocks
        stride = builder.mul(self.itemsize, first.type(self.width))
        place, is_whole = self._at(first, stride), self._is_whole(count)
        rows = self.buffer
        if self.width == 1:
            rows = self._chosen(builder.and_(self.is_stored, is_whole), place)
        yield rows
        with builder.if_then(builder.not_(is_whole), likely=False):
            store(builder, splat(self.dtype, blocks.step, 0.0), rows, count)
        if self.width == 1:
            with builder.if_then(builder.and_(self.is_stored, builder.not_(is_whole))):
                cgutils.raw_memcpy(builder, place, rows, count, self.itemsize)
        else:
            with loop(builder, count) as row:
                at = builder.add(builder.mul(row, row.type(self.width)), row.type(self.offset))
                builder.store(builder.load(builder.gep(rows, [row])), builder.gep(place, [at]))
        with builder.if_then(self.is_summed), loop(builder, count, blocks.step) as row:
            terms = builder.fpext(load(builder, rows, row, blocks.step), self.sums.allocated_type)
            builder.store(builder.fadd(builder.load(self.sums), terms), self.sums)

    def total(self) -> ir.Value:
        builder, sums = self.builder, self.builder.load(self.sums)
        terms = (builder.extract_element(sums, INT32(k)) for k in range(self.blocks.step))
        return reduce(builder.fadd, terms)
