"""A kernel on one block of rows, with each costly regime run on its own rows alone, in LLVM IR.

A vector would pay for every regime that any of its lanes is in. So the work on all rows stops at
costly regimes. Each gets the rows that it claims, packed together with what is already known of
them, and a further stage goes on from their results.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils

from . import short_loops
from .blocks import STRIP_BYTES, Blocks
from .instructions import Lanes, lanes, may_fuse
from .short_loops import Targets

#: The costly regimes of one formula, each with the rows that it claims and its results.
Arms = tuple[Any, ...]


def _with_regimes(x: Lanes) -> Iterable[Lanes]:
    """The operands, and for an overlay the results of its regimes too."""
    if x.operation != "overlay":
        return x.operands
    return *x.operands, *(arm.results[x.detail.result] for arm in x.detail.arms)


def block_rows(results: Sequence[Lanes]) -> int:
    """A short block stays in the first cache, but many regimes need a long one to fill vectors."""
    overlays = [x for x in lanes.upstream(results, _with_regimes) if x.operation == "overlay"]
    regimes = {arm.rows for x in overlays for arm in x.detail.arms}
    return 768 if len(regimes) > 2 else STRIP_BYTES // np.dtype(results[0].dtype).itemsize


class _Plan:
    """What is computed on all rows, in which stage, and what each costly regime takes of it."""

    def __init__(self, results: Sequence[Lanes], known: Collection[Lanes]) -> None:
        self.known = known
        self.everywhere = lanes.upstream(results, lambda x: () if x in known else x.operands)
        self.overlays: dict[Arms, list[Lanes]] = defaultdict(list)
        for x in filter(self._is_overlay, self.everywhere):
            self.overlays[x.detail.arms].append(x)
        self.taken = {
            (arms, arm): self._taken(arm.rows, [arm.results[x.detail.result] for x in overlays])
            for arms, overlays in self.overlays.items()
            for arm in arms
        }
        self.stage: dict[Lanes, int] = {}
        for x in lanes.upstream(results, self._needs):
            latest = max((self.stage[y] for y in self._needs(x)), default=0)
            self.stage[x] = latest + self._is_overlay(x)
        # Each stage computes only what its regimes need. The last one has the results.
        self.goals: list[list[Lanes]] = [[] for _ in range(max(self.stage.values()))]
        for first, *_ in self.overlays.values():
            self.goals[self.stage[first] - 1] += self._needs(first)
        self.goals.append(list(results))

    def _is_overlay(self, x: Lanes) -> bool:
        return x.operation == "overlay" and x not in self.known

    def _taken(self, rows: Lanes, results: Sequence[Lanes]) -> list[Lanes]:
        """The numbers to hand to a regime. One that follows from the others is not worth moving."""

        def is_at_hand(x: Lanes) -> bool:
            is_number = x.dtype is not np.bool_ and x.operation != "constant"
            return is_number and (x in self.everywhere or x in self.known)

        def needs(x: Lanes) -> Iterable[Lanes]:
            return () if x is rows or x in self.known or is_at_hand(x) else _with_regimes(x)

        used = lanes.upstream(results, needs)
        return [x for x in used if is_at_hand(x) and not self._follows(x, used)]

    def _follows(self, x: Lanes, others: Collection[Lanes]) -> bool:
        """Whether x can be had again from the others, to the last bit."""
        if x in self.known or x.operation == "overlay" or may_fuse(x):
            return False
        return all(y in others or y.operation == "constant" for y in x.operands)

    def _needs(self, x: Lanes) -> Sequence[Lanes]:
        if not self._is_overlay(x):
            return () if x in self.known else x.operands
        arms = x.detail.arms
        needs = [y for overlay in self.overlays[arms] for y in overlay.operands]
        return needs + [y for arm in arms for y in self.taken[arms, arm]]

    def kept(self) -> Iterator[list[Lanes]]:
        """For each stage, what a regime reads of it, or a later stage and cannot easily redo."""
        done = {*self.known, *filter(self._is_overlay, self.everywhere)}
        taken, read, stages = {x for own in self.taken.values() for x in own}, set(), []
        for goals in self.goals:
            reached = lanes.upstream(goals, lambda x: () if x in done else x.operands)
            stages.append([x for x in reached if x not in done and x.operation != "constant"])
            read |= reached.keys() & done
            done.update(reached)
        at_hand = {*self.known, *taken, *read}
        for own in stages:
            yield [x for x in own if x in taken or (x in read and not self._follows(x, at_hand))]


def evaluate(
    blocks: Blocks,
    count: ir.Value,
    sources: Mapping[Lanes, ir.Value],
    scalars: Mapping[Lanes, ir.Value],
    targets: Targets,
) -> None:
    """Compute `count` rows of the targets, from `scalars` and the buffers of the `sources`."""
    plan = _Plan([x for x, _ in targets], {*sources, *scalars})
    overlays = {x: blocks.new(x.dtype) for group in plan.overlays.values() for x in group}
    ready = {**sources, **overlays}
    claims = {arm.rows: blocks.new(np.int8) for _, arm in plan.taken}
    for stage, passed_on in enumerate(plan.kept()):
        kept = {x: blocks.new(x.dtype) for x in passed_on}
        waiting = [x for x in overlays if plan.stage[x] == stage + 1]
        bases = [(x.operands[0], overlays[x]) for x in waiting]
        tests = {rows: claims[rows] for x in waiting for rows in x.operands[1:]}
        due = [*tests.items(), *kept.items(), *bases] if waiting else targets
        short_loops.evaluate(blocks, count, ready, scalars, due)
        ready |= kept
        for (arms, arm), taken in plan.taken.items():
            if plan.stage[plan.overlays[arms][0]] == stage + 1:
                inputs = {x: ready[x] for x in taken}
                outputs = [(arm.results[x.detail.result], ready[x]) for x in plan.overlays[arms]]
                facts = {**scalars, arm.rows: cgutils.true_bit}
                with blocks.temporary():
                    _evaluate_apart(blocks, count, claims[arm.rows], inputs, facts, outputs)


def _evaluate_apart(
    blocks: Blocks,
    count: ir.Value,
    claimed: ir.Value,
    sources: Mapping[Lanes, ir.Value],
    scalars: Mapping[Lanes, ir.Value],
    targets: Targets,
) -> None:
    """`evaluate` for the `claimed` rows alone. If those are all the rows, none has to move."""
    builder = blocks.builder
    indices, found = blocks.true_rows(claimed, count)
    with builder.if_then(builder.icmp_signed("!=", found, found.type(0))):
        must_move = builder.icmp_signed("!=", found, count)
        inputs, outputs = (
            [(x, at, blocks.new(x.dtype)) for x, at in pairs]
            for pairs in (sources.items(), targets)
        )
        packed_sources, packed_targets = (
            [(x, builder.select(must_move, packed, at)) for x, at, packed in moves]
            for moves in (inputs, outputs)
        )
        with builder.if_then(must_move):
            blocks.gather(indices, blocks.padded(found), [(at, packed) for _, at, packed in inputs])
        evaluate(blocks, blocks.padded(found), dict(packed_sources), scalars, packed_targets)
        with builder.if_then(must_move):
            blocks.scatter(indices, found, [(packed, at) for _, at, packed in outputs])
