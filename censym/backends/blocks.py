"""Buffers for one block of rows, and moving rows between them, in LLVM IR."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.cgutils import intp_t

from .instructions import INT32, REGISTER_BYTES, as_bits, broadcast, element_type

CACHE_LINE = 64
STRIP_BYTES = 1024  # of each buffer, so that dozens fit into the first cache

BYTE, _INDEX = ir.IntType(8), ir.IntType(16)

#: For each byte, the positions of the bits that are set in it, and then of the others.
_SET_BITS = bytes(k for n in range(256) for k in sorted(range(8), key=lambda k: ~n >> k & 1))


@contextmanager
def loop(builder: ir.IRBuilder, stop: ir.Value, step: int = 1) -> Iterator[ir.Value]:
    """A loop from 0 that runs at least once. Unrolling it would only cost time to compile."""
    before, body, module = builder.block, builder.append_basic_block(), builder.module
    builder.branch(body)
    builder.position_at_end(body)
    index = builder.phi(intp_t)
    yield index
    following, after = builder.add(index, intp_t(step)), builder.append_basic_block()
    index.add_incoming(intp_t(0), before)
    index.add_incoming(following, builder.block)
    hints = ir.MDValue(module, [], name=str(len(module.metadata)))
    hints.operands = hints, module.add_metadata(["llvm.loop.disable_nonforced"])
    again = builder.icmp_signed("<", following, stop)
    builder.cbranch(again, body, after).set_metadata("llvm.loop", hints)
    builder.position_at_end(after)


class Blocks:
    """Makes and fills buffers, which are pointers to the rows of a block.

    A loop takes `step` rows at a time, in two registers, so that one can run while the other
    waits. Every count of rows is padded to whole steps by repeating the last row.
    """

    def __init__(self, context: Any, builder: ir.IRBuilder, real: Any, rows: int) -> None:
        self.context, self.builder, self.rows = context, builder, rows
        self._itemsize = np.dtype(real).itemsize
        self.width = REGISTER_BYTES // self._itemsize
        self.step = 2 * self.width
        self.strip = STRIP_BYTES // self._itemsize
        self._memory = cgutils.alloca_once(builder, BYTE.as_pointer())
        self._used = self._needed = 0
        #: Where the next block's rows are in the caller's arrays, for loops to fetch in passing.
        self.upcoming: list[ir.Value] = []
        self._functions: dict[Any, ir.Function] = {}

    @contextmanager
    def allocated(self) -> Iterator[None]:
        """Take all buffers at once from the heap, since a thread's stack may be too small."""
        builder, nrt = self.builder, self.context.nrt
        allocation, start = builder.append_basic_block(), builder.append_basic_block()
        builder.branch(allocation)
        builder.position_at_end(start)
        yield
        end = builder.block
        builder.position_at_end(allocation)
        memory = nrt.meminfo_alloc_aligned(builder, intp_t(self._needed), CACHE_LINE)
        builder.store(nrt.meminfo_data(builder, memory), self._memory)
        builder.branch(start)
        builder.position_at_end(end)
        nrt.decref(builder, types.MemInfoPointer(types.voidptr), memory)

    @contextmanager
    def temporary(self) -> Iterator[None]:
        """The buffers made in here are reused afterwards."""
        used = self._used
        yield
        self._used = used

    @contextmanager
    def strips(self, count: ir.Value) -> Iterator[tuple[ir.Value, Callable[..., ir.Value]]]:
        """A loop over strips. It gives their rows, and a function that finds them in a buffer."""
        builder = self.builder
        with loop(builder, count, self.strip) as first:

            def shifted(buffer: ir.Value, dtype: Any = None) -> ir.Value:
                offset = builder.lshr(first, intp_t(3)) if holds_bits(buffer, dtype) else first
                return builder.gep(buffer, [offset])

            yield least(builder, builder.sub(count, first), intp_t(self.strip)), shifted

    def new(self, dtype: Any, rows: int = 0) -> ir.Value:
        """A buffer with room for reals at least: for `rows`, or a block and one step more."""
        start = intp_t(self._used)
        self._used += (rows or self.rows + self.step) * max(
            self._itemsize, np.dtype(dtype).itemsize
        )
        self._needed = max(self._needed, self._used)
        return self.reused(self.builder.gep(self.builder.load(self._memory), [start]), dtype)

    def reused(self, buffer: ir.Value, dtype: Any) -> ir.Value:
        element = ir.IntType(8 * self._itemsize) if dtype is np.bool_ else element_type(dtype)
        return self.builder.bitcast(buffer, element.as_pointer())

    def padded(self, count: ir.Value) -> ir.Value:
        return self.builder.and_(self.builder.add(count, intp_t(self.step - 1)), intp_t(-self.step))

    def call(self, emit: Callable[..., Any], settings: tuple[Any, ...], *args: ir.Value) -> Any:
        """Run the code of `emit(builder, *settings, *args)`, as a function that is emitted once.

        The time that LLVM takes grows much faster than the number of loops in a function.
        """
        kinds, module = tuple(x.type for x in args), self.builder.module
        key = emit, settings, kinds
        if key not in self._functions:
            name = module.get_unique_name(emit.__name__)
            function = self._functions[key] = ir.Function(
                module, ir.FunctionType(intp_t, kinds), name
            )
            function.linkage = "internal"
            function.attributes.add("noinline")
            builder = ir.IRBuilder(function.append_basic_block())
            builder.ret(emit(builder, *settings, *function.args) or intp_t(0))
        return self.builder.call(self._functions[key], args)

    def true_rows(self, bits: ir.Value, count: ir.Value) -> tuple[ir.Value, ir.Value]:
        """The indices of the rows whose bits are set, and how many there are."""
        indices = self.new(np.int16)
        table = self.context.insert_const_bytes(self.builder.module, _SET_BITS, "set_bits")
        return indices, self.call(_find, (self.step,), table, bits, count, indices)

    def gather(self, indices: ir.Value, count: ir.Value, moves: Iterable[tuple[Any, Any]]) -> None:
        """Pack the indexed rows of each source into its target."""
        self.call(_gather, (self.width,), indices, count, *chain(*moves))

    def scatter(self, indices: ir.Value, count: ir.Value, moves: Iterable[tuple[Any, Any]]) -> None:
        """The reverse of `gather`."""
        self.call(_scatter, (self.width,), indices, count, *chain(*moves))


def least(builder: ir.IRBuilder, x: ir.Value, y: ir.Value) -> ir.Value:
    return builder.select(builder.icmp_signed("<", x, y), x, y)


def holds_bits(buffer: ir.Value, dtype: Any) -> bool:
    """Whether a buffer has a bit for each row, as the claims of regimes do."""
    return dtype is np.bool_ and buffer.type.pointee == BYTE


def _address(builder: ir.IRBuilder, buffer: ir.Value, row: ir.Value, width: int) -> ir.Value:
    vector = ir.VectorType(buffer.type.pointee, width)
    return builder.bitcast(builder.gep(buffer, [row]), vector.as_pointer())


def load(builder: ir.IRBuilder, buffer: ir.Value, row: ir.Value, width: int) -> ir.Value:
    return builder.load(_address(builder, buffer, row, width), align=1)


def packed(builder: ir.IRBuilder, addresses: list[ir.Value]) -> ir.Value:
    """A vector of the values at these addresses."""
    vector = ir.VectorType(addresses[0].type.pointee, len(addresses))(None)
    for lane, address in enumerate(addresses):
        vector = builder.insert_element(vector, builder.load(address, align=1), INT32(lane))
    return vector


def store(builder: ir.IRBuilder, vector: ir.Value, buffer: ir.Value, row: ir.Value) -> None:
    builder.store(vector, _address(builder, buffer, row, vector.type.count), align=1)


def store_bits(builder: ir.IRBuilder, halves: list[Any], buffer: ir.Value, row: ir.Value) -> None:
    """Store the truth values of one step, a bit to a row."""
    width = 2 * halves[0].type.count
    in_order = ir.VectorType(INT32, width)(list(range(width)))
    bits = builder.shuffle_vector(*(as_bits(builder, half) for half in halves), in_order)
    address = builder.gep(buffer, [builder.lshr(row, intp_t(3))])
    builder.store(bits, builder.bitcast(address, bits.type.as_pointer()), align=1)


def prefetch(builder: ir.IRBuilder, buffer: ir.Value, row: ir.Value) -> None:
    address = builder.bitcast(builder.gep(buffer, [row]), cgutils.voidptr_t)
    args = address, INT32(0), INT32(2), INT32(1)  # for reading, into the second cache, as data
    signature = ir.FunctionType(ir.VoidType(), [x.type for x in args])
    builder.call(
        cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0"), args
    )


def _find(builder: ir.IRBuilder, step: int, *args: ir.Value) -> ir.Value:
    """A table gives the offsets for eight rows at a time. The last index also pads the list."""
    table, bits, count, indices = args
    found = cgutils.alloca_once_value(builder, intp_t(0))
    with loop(builder, count, 8) as row:
        byte = builder.load(builder.gep(bits, [builder.lshr(row, intp_t(3))]))
        byte, before = builder.zext(byte, intp_t), builder.load(found)
        offsets = load(builder, table, builder.mul(byte, intp_t(8)), 8)
        first = broadcast(builder, builder.trunc(row, _INDEX), 8)
        store(builder, builder.add(first, builder.zext(offsets, first.type)), indices, before)
        builder.store(builder.add(before, builder.ctpop(byte)), found)
    total = builder.load(found)
    with builder.if_then(builder.icmp_signed("!=", total, intp_t(0))):
        last = builder.load(builder.gep(indices, [builder.sub(total, intp_t(1))]))
        store(builder, broadcast(builder, last, step), indices, total)
    return total


def _indices(builder: ir.IRBuilder, indices: ir.Value, place: ir.Value, width: int) -> list[Any]:
    addresses = (builder.gep(builder.gep(indices, [place]), [intp_t(k)]) for k in range(width))
    return [builder.zext(builder.load(address), intp_t) for address in addresses]


def _gather(builder: ir.IRBuilder, width: int, *args: ir.Value) -> None:
    indices, count, *buffers = args
    with loop(builder, count, width) as place:
        rows = _indices(builder, indices, place, width)
        for source, target in zip(buffers[::2], buffers[1::2], strict=True):
            addresses = [builder.gep(source, [row]) for row in rows]
            store(builder, packed(builder, addresses), target, place)


def _scatter(builder: ir.IRBuilder, width: int, *args: ir.Value) -> None:
    indices, count, *buffers = args
    with loop(builder, count, width) as place:
        rows = _indices(builder, indices, place, width)
        for source, target in zip(buffers[::2], buffers[1::2], strict=True):
            vector = load(builder, source, place, width)
            for lane, row in enumerate(rows):
                value = builder.extract_element(vector, INT32(lane))
                builder.store(value, builder.gep(target, [row]))
