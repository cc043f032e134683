"""Which results of a kernel a call returns, and which of them share an array."""

from collections.abc import Callable, Sequence
from typing import Any

#: Positions among a kernel's results, in a group for each array.
Groups = tuple[tuple[int, ...], ...]

#: The last dimensions of a group's array: one result, a vector, or a matrix by rows.
STACKED_SHAPES = {1: (), 2: (2,), 4: (2, 2)}


class Outputs:
    """`keys` are the kernel's `result_keys`, if it is one that has derivatives."""

    def __init__(self, *groups: tuple[int, ...], keys: Sequence[tuple[int, ...]] = ((),)) -> None:
        self.groups, self.keys, self.order = groups, keys, len(keys[-1])
        self.wanted = sorted({k for group in groups for k in group})

    def stacked(self, results: Sequence[Any], stack: Callable[..., Any]) -> list[Any]:
        """An array or tensor for each group, from one for each result that is `wanted`."""
        found, shape = dict(zip(self.wanted, results, strict=True)), results[0].shape
        return [
            stack([found[k] for k in group], -1).reshape(*shape, *STACKED_SHAPES[len(group)])
            if len(group) > 1
            else found[group[0]]
            for group in self.groups
        ]


VALUE = Outputs((0,))
