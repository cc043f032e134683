"""Operations on one block of rows as a sequence of short loops, in LLVM IR."""

from collections.abc import Mapping, Sequence
from typing import Any

from llvmlite import ir

from .blocks import Blocks, holds_bits, load, loop, prefetch, store, store_bits
from .instructions import Lanes, as_mask, broadcast, instruction, lanes
from .schedule import can_be_read_back, pieces

FETCHED = 1  # arrays of which a loop fetches the next block; more would wait for the memory

#: Results, and the buffers that they go to.
Targets = Sequence[tuple[Lanes, ir.Value]]


def evaluate(
    blocks: Blocks,
    count: ir.Value,
    sources: Mapping[Lanes, ir.Value],
    scalars: Mapping[Lanes, ir.Value],
    targets: Targets,
) -> None:
    """Compute `count` rows of the targets, from `scalars` and the buffers of the `sources`."""
    carried: dict[Lanes, ir.Value] = {}
    spare: list[ir.Value] = []
    with blocks.temporary(), blocks.strips(count) as (rows, shifted):
        at_hand = {x: shifted(at) for x, at in sources.items()}
        for piece in pieces(dict(targets), {*sources, *scalars}):
            known = {**at_hand, **carried}
            due = [(x, shifted(at, x.dtype)) for x, at in targets if x in piece.steps]
            at_hand |= {x: at for x, at in due if can_be_read_back(x)}
            for x in piece.passed_on:
                at = spare.pop() if spare else blocks.new(x.dtype, blocks.strip)
                carried[x] = blocks.reused(at, x.dtype)
                due.append((x, carried[x]))
            ahead, blocks.upcoming = blocks.upcoming[:FETCHED], blocks.upcoming[FETCHED:]
            _one_loop(blocks, rows, known, scalars, due, [*map(shifted, ahead)])
            spare += [carried.pop(x) for x in piece.finished if x in carried]


def _one_loop(
    blocks: Blocks,
    count: ir.Value,
    sources: Mapping[Lanes, ir.Value],
    scalars: Mapping[Lanes, ir.Value],
    targets: Targets,
    ahead: Sequence[ir.Value],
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
            if holds_bits(buffer, x.dtype):
                store_bits(builder, registers[x], buffer, first)
                continue
            for row, result in zip(rows, registers[x], strict=True):
                store(builder, as_mask(builder, result), buffer, row)
