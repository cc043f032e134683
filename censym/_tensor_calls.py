"""The branch of `_calls` for tensors, which is imported once a call holds one."""

from collections.abc import Mapping
from typing import Any

from torch import Tensor

from ._arrays import broadcast_shape
from ._checks import Rule
from ._tensors import common_tensors, enforce_on_tensors
from .backends.outputs import Outputs
from .backends.reduction import Rows, reduce_as_given, reduce_each


def results(
    formula: str, outputs: Outputs, rules: tuple[Rule, ...], arguments: Mapping[str, Any]
) -> list[Tensor]:
    def check() -> None:
        enforce_on_tensors(rules, common_tensors(arguments))

    if found := reduce_as_given(formula, outputs, arguments, check):
        return found
    named = common_tensors(arguments)
    shape = broadcast_shape({name: x.shape for name, x in named.items()})
    return reduce_each(Rows(formula, shape), outputs, list(named.values()), check)
