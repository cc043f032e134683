"""Operations on one block of rows as a sequence of short loops, in LLVM IR.

A short loop keeps its constants in registers, and the processor overlaps its iterations. In a
long one, values spill and each operation waits for the one before.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from llvmlite import ir

from .blocks import BYTE, Blocks, load, loop, prefetch, store, store_bits
from .instructions import Lanes, as_mask, broadcast, instruction, lanes

COMFORTABLE, LONGEST = 28, 80  # operations in a loop
DEEPEST = 16  # operations that wait for one another
FETCHED = 2  # arrays of which a loop fetches the next block

#: Results, and the buffers that they go to.
Targets = Sequence[tuple[Lanes, ir.Value]]


def _within_reach(steps: Sequence[Lanes]) -> int:
    """How many of the steps come before a chain grows too deep."""
    depth: dict[Lanes, int] = {}
    for x in steps:
        depth[x] = 1 + max(depth.get(y, 0) for y in x.operands)
        if depth[x] > DEEPEST:
            return len(depth) - 1
    return len(depth)


def _pieces(steps: Sequence[Lanes], last_use: Mapping[Lanes, int]) -> Iterator[tuple[int, int]]:
    """The start and end of each loop's steps."""

    def waste(end: int) -> float:
        """Stores per step, counting excess length, and products that are cut from their sums."""
        stored = [x for x in steps[start:end] if last_use.get(x, 0) >= end]
        unfused = [x for x in stored if x.operation == "fmul" and last_use[x] == end]
        excess = max(0, end - start - COMFORTABLE)
        return (1 + len(stored) + 2 * len(unfused) + 0.3 * excess) / (end - start)

    start = 0
    while True:
        end = start + _within_reach(steps[start : start + LONGEST])
        if end < len(steps) or end - start > COMFORTABLE:
            end = min(range(start + (end - start + 1) // 2, end + 1), key=waste)
        yield start, end
        if (start := end) == len(steps):
            return


def evaluate(
    blocks: Blocks,
    count: ir.Value,
    sources: Mapping[Lanes, ir.Value],
    scalars: Mapping[Lanes, ir.Value],
    targets: Targets,
) -> None:
    """Compute `count` rows of the targets, from `scalars` and the buffers of the `sources`."""

    def is_given(x: Lanes) -> bool:
        return x in sources or x in scalars or x.operation == "constant"

    needed = lanes.upstream([x for x, _ in targets], lambda x: () if is_given(x) else x.operands)
    steps = [x for x in needed if not is_given(x)]
    last_use = {y: k for k, x in enumerate(steps) for y in x.operands}
    position = {x: k for k, x in enumerate(steps)}
    carried: dict[Lanes, ir.Value] = {}
    spare: list[ir.Value] = []
    with blocks.temporary():
        for start, end in _pieces(steps, last_use):
            known = {**sources, **carried}
            due = [(x, at) for x, at in targets if start <= position.get(x, 0) < max(end, 1)]
            for x in steps[start:end]:
                if last_use.get(x, 0) >= end:
                    at = blocks.reused(spare.pop(), x.dtype) if spare else blocks.new(x.dtype)
                    carried[x] = at
                    due.append((x, at))
            _one_loop(blocks, count, known, scalars, due)
            spare += [carried.pop(x) for x in list(carried) if last_use[x] < end]


def _one_loop(
    blocks: Blocks,
    count: ir.Value,
    sources: Mapping[Lanes, ir.Value],
    scalars: Mapping[Lanes, ir.Value],
    targets: Targets,
) -> None:
    """With its inputs renamed in the order of use, a loop is often one that was seen before."""
    given = {**sources, **scalars}
    renamed: dict[Lanes, Lanes] = {}
    inputs: list[ir.Value] = []
    for x in lanes.upstream([x for x, _ in targets], lambda x: () if x in given else x.operands):
        if x in given:
            renamed[x] = lanes.record(x.dtype, "input", (), len(inputs))
            inputs.append(given[x])
        else:
            operands = tuple(renamed[y] for y in x.operands)
            renamed[x] = lanes.record(x.dtype, x.operation, operands, x.detail)
    ahead, blocks.upcoming = blocks.upcoming[:FETCHED], blocks.upcoming[FETCHED:]
    settings = blocks.width, blocks.step, len(ahead), tuple(renamed[x] for x, _ in targets)
    blocks.call(_emit, settings, count, *ahead, *inputs, *(at for _, at in targets))


def _emit(
    builder: ir.IRBuilder,
    width: int,
    step: int,
    fetched: int,
    results: Sequence[Lanes],
    count: ir.Value,
    *args: Any,
) -> None:
    inputs = args[fetched:]
    with loop(builder, count, step) as first:
        for buffer in args[:fetched]:
            prefetch(builder, buffer, first)
        rows = [builder.add(first, first.type(offset)) for offset in range(0, step, width)]
        registers: dict[Lanes, list[ir.Value]] = {}
        for x in lanes.upstream(results):
            if x.operation != "input":
                operands = zip(rows, *(registers[y] for y in x.operands), strict=True)
                registers[x] = [instruction(builder, x, width, *own) for _, *own in operands]
            elif inputs[x.detail].type.is_pointer:
                registers[x] = [load(builder, inputs[x.detail], row, width) for row in rows]
            else:
                registers[x] = [broadcast(builder, inputs[x.detail], width)] * len(rows)
        for x, buffer in zip(results, inputs[-len(results) :], strict=True):
            if x.dtype is np.bool_ and buffer.type.pointee == BYTE:
                store_bits(builder, registers[x], buffer, first)
                continue
            for row, result in zip(rows, registers[x], strict=True):
                store(builder, as_mask(builder, result), buffer, row)
