"""Ordering a graph's operations and cutting them into short loops, with little to store between.

A short loop keeps its constants in registers, and the processor overlaps its iterations. In a
long one, values spill and each operation waits for the one before. But a value that passes from
one loop to another costs as much as three operations.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from .instructions import Lanes, lanes, may_fuse

COMFORTABLE, LONGEST = 16, 40  # steps in a loop
DEEPEST = 9  # the latency of a loop, in multiplications
_LATENCY = {"fdiv": 2, "llvm.sqrt": 3, "fadd": 1, "fsub": 1, "fmul": 1, "llvm.fma": 1, "bitcast": 0}

#: For each step, the earlier steps that it reads.
Needs = Mapping[Lanes, Sequence[Lanes]]


class Piece(NamedTuple):
    """The steps of one loop, those that later loops read, and what it is the last to read."""

    steps: Collection[Lanes]
    passed_on: Sequence[Lanes]
    finished: Sequence[Lanes]


def can_be_read_back(result: Lanes) -> bool:
    """Whether later loops take a result from where it went. Truths may go there as bits."""
    return bool(result.operands) and result.dtype is not np.bool_


def _steps(results: Collection[Lanes], given: Collection[Lanes]) -> Needs:
    """The operations that are done once. The others are done wherever a step reads them."""
    graph = lanes.upstream(results, lambda x: () if x in given else x.operands)
    readers = Counter(y for x in graph if x not in given for y in set(x.operands))
    in_sums = {y for x in graph if may_fuse(x) for y in x.operands}
    needs: dict[Lanes, list[Lanes]] = {}
    stands_for: dict[Lanes, list[Lanes]] = {}
    for x in graph:
        own = [] if x in given else [*dict.fromkeys(z for y in x.operands for z in stands_for[y])]
        is_fused = x.operation == "fmul" and readers[x] == 1 and x in in_sums
        is_quick = x.operation not in ("fdiv", "llvm.sqrt") and all(
            y in given or y.operation == "constant" for y in x.operands
        )
        if x in results or not (x in given or is_fused or is_quick or x.operation == "fneg"):
            needs[x], own = own, [x] if x.operands else []
        stands_for[x] = own
    return needs


def _in_order(results: Collection[Lanes], needs: Needs) -> list[Lanes]:
    """As given, but a step goes ahead if it is a result, or the last to read a value."""
    waiting: dict[Lanes, dict[Lanes, None]] = defaultdict(dict)
    for x, own in needs.items():
        for y in own:
            waiting[y][x] = None

    def is_due(x: Lanes) -> bool:
        is_last = any(len(waiting[y]) == 1 for y in needs[x])
        return (is_last or x in results) and all(y in done for y in needs[x])

    done: dict[Lanes, None] = {}
    for first in needs:
        due = [first]
        while due:
            if (x := due.pop(0)) not in done:
                done[x] = None
                for y in needs[x]:
                    del waiting[y][x]
                due += filter(is_due, (z for y in (x, *needs[x]) for z in waiting[y]))
    return list(done)


def _costs(
    steps: Sequence[Lanes], needs: Needs, last_reader: Mapping[Lanes, Lanes]
) -> Iterator[float]:
    """What a loop of the first step costs beyond its arithmetic, in stores; of the first two; …"""
    waits: dict[Lanes, float] = {}
    stores = 0
    for x in steps:
        waits[x] = _LATENCY.get(x.operation, 0.4) + max([0, *(waits.get(y, 0) for y in needs[x])])
        if waits[x] > DEEPEST:
            return
        stores += (x in last_reader) - sum(y in waits and last_reader.get(y) is x for y in needs[x])
        yield 1 + stores + 0.4 * max(0, len(waits) - COMFORTABLE)


def pieces(results: Collection[Lanes], given: Collection[Lanes]) -> Iterator[Piece]:
    """The cheapest loops that compute the results from what is given."""
    needs = _steps(results, given)
    steps = _in_order(results, needs)
    last_reader = {
        y: x for x in steps for y in needs[x] if not (y in results and can_be_read_back(y))
    }
    best = {len(steps): (0.0, 0)}  # from each step on: the cost, and where the first loop ends
    for start in reversed(range(len(steps))):
        costs = _costs(steps[start : start + LONGEST], needs, last_reader)
        best[start] = min((cost + best[end][0], end) for end, cost in enumerate(costs, start + 1))
    start = 0
    while start < len(steps):
        end = best[start][1]
        own, start = dict.fromkeys(steps[start:end]), end
        passed_on = [x for x in own if x in last_reader and last_reader[x] not in own]
        yield Piece(own, passed_on, [y for x in own for y in needs[x] if last_reader.get(y) is x])
