"""The path from a public function to its kernel, for arrays and tensors alike."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ._arrays import already_common, broadcast_shape, common_arrays, has_tensor
from ._checks import Rule, enforce
from .backends import arrays, chosen_backend, result_keys
from .backends.outputs import VALUE, Outputs
from .generated import signatures

#: A number, sequence, NumPy array, pandas column or tensor going in; NumPy or a tensor coming out.
Values: TypeAlias = Any


class Derivatives(NamedTuple):
    """A value of shape (...), its gradient (..., 2) and its Hessian (..., 2, 2) in (loc, scale)."""

    value: Values
    gradient: Values
    hessian: Values


_PARTS = {bundle: Outputs(*zip(range(len(parts)))) for bundle, parts in signatures.BUNDLES.items()}


def derivative_outputs(formula: str) -> Outputs:
    """The fields of `Derivatives`."""
    i, j = map(signatures.SIGNATURES[formula][0].index, ("loc", "scale"))
    keys = result_keys(formula, 2)
    fields = [()], [(i,), (j,)], [(i, i), (i, j), (i, j), (j, j)]
    return Outputs(*(tuple(map(keys.index, field)) for field in fields), keys=keys)


def call(formula: str, rules: tuple[Rule, ...], **arguments: Values) -> Values:
    """The formula's value. `arguments` are in the kernel's order, under their public names."""
    return results(formula, VALUE, rules, arguments)[0]


def call_bundle(bundle: str, rules: tuple[Rule, ...], **arguments: Values) -> list[Values]:
    """The values of a bundle's parts."""
    return results(bundle, _PARTS[bundle], rules, arguments)


def results(
    formula: str, outputs: Outputs, rules: tuple[Rule, ...], arguments: Mapping[str, Values]
) -> list[Values]:
    common = already_common(arguments)
    if common is None and has_tensor(arguments.values()):
        import censym._tensor_calls  # a relative import would take ten times as long

        return censym._tensor_calls.results(formula, outputs, rules, arguments)
    backend, order = chosen_backend(), outputs.order
    if common is None or backend != "numba":
        arguments = common_arrays(arguments)
        shape = broadcast_shape({name: x.shape for name, x in arguments.items()})
        common = tuple([x.dtype for x in arguments.values()]), shape
    args, (dtypes, shape) = list(arguments.values()), common
    if backend == "numba":
        found, totals = arrays.fused_sweep(formula, order, outputs.groups, dtypes).run(args, shape)
    else:
        found = arrays.evaluate(backend, formula, order, args, outputs.wanted)
        found, totals = outputs.stacked(found, np.stack), [found[0].min(initial=0)]
    if math.isnan(totals[0]) or 0 in shape:
        enforce(rules, common_arrays(arguments))
    return found if shape else [x[()] for x in found]
