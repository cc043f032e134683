"""Reference values to any number of digits, by quadrature of the definitions.

Arguments are those of the named call and count as exact. Results are mpmath numbers. Nothing here
shares code with the formulas that it is used to check.
"""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from flint import arb
from mpmath import mpf, nan

from .evaluation import Enclosure, Expansion, Wrt, drawn_in, evaluate, is_negligible
from .expectation import expect
from .quadrature import ConvergenceError
from .quantities import QUANTITIES, TRUNCATED, Quantity, lookup

__all__ = [
    "QUANTITIES",
    "TRUNCATED",
    "ConvergenceError",
    "Target",
    "derivatives",
    "expect",
    "targets",
    "tolerance_scale",
    "value",
]

_KNOWN = QUANTITIES | TRUNCATED


class Target(NamedTuple):
    """A true value, and the scale S against which the accuracy contract measures its error."""

    value: mpf
    scale: mpf


def value(quantity: str, *args: Any, digits: int = 30, wrt: Wrt = (), **kwargs: Any) -> mpf:
    """The quantity, or its partial derivative in the arguments `wrt`, to `digits` digits."""
    known = lookup(quantity, _KNOWN)
    point, outputs = known.bind(*args, **kwargs), [_checked(known, wrt)]
    (result,) = _values(known, point, outputs, digits)
    # A true 0 comes from a symmetry or an identity, and survives drawing the far tails in.
    if (
        result == 0
        and (near := drawn_in(known, point)) != point
        and _values(known, near, outputs, 1)[0]
    ):
        raise ConvergenceError(
            f"{quantity} has not converged: the result is below 1e-420 but not 0, "
            "and hidden by larger terms that cancel"
        )
    return result


def derivatives(
    quantity: str, *args: Any, order: int = 1, digits: int = 30, **kwargs: Any
) -> dict[Wrt, mpf]:
    """Every partial derivative up to `order`, keyed by argument names in the call's order.

    One that is below 1e-420 and hidden by cancellation, where `value` would raise, is given as 0.
    """
    known = lookup(quantity, _KNOWN)
    outputs = _outputs(known, order)
    values = _values(known, known.bind(*args, **kwargs), outputs, digits)
    return dict(zip(outputs, values, strict=True))


def tolerance_scale(quantity: str, *args: Any, wrt: Wrt = (), **kwargs: Any) -> mpf:
    """The contract's S for one output: what rounding the parameters would cost, over eps."""
    known = lookup(quantity, _KNOWN)
    return _targets(known, known.bind(*args, **kwargs), [_checked(known, wrt)], 20)[0].scale


def targets(
    quantity: str | Quantity,
    *args: Any,
    order: int = 0,
    digits: int = 20,
    outputs: Iterable[Wrt] | None = None,
    **kwargs: Any,
) -> dict[Wrt, Target]:
    """Value and S of the `outputs`, or of all up to `order`, within 10**−digits · S + 1e-420."""
    known = lookup(quantity, _KNOWN)
    chosen = _outputs(known, order) if outputs is None else [_checked(known, w) for w in outputs]
    results = _targets(known, known.bind(*args, **kwargs), chosen, digits)
    return dict(zip(chosen, results, strict=True))


def _outputs(quantity: Quantity, order: int) -> list[Wrt]:
    if order < 0:
        raise ValueError(f"order must be at least 0, got {order}")
    names = quantity.real_arguments
    return [wrt for k in range(order + 1) for wrt in combinations_with_replacement(names, k)]


def _checked(quantity: Quantity, wrt: Wrt | str) -> Wrt:
    names = (wrt,) if isinstance(wrt, str) else tuple(wrt)
    for name in names:
        if name not in quantity.real_arguments:
            raise ValueError(
                f"{quantity.name} has no derivative in {name!r}; "
                f"choose from {', '.join(quantity.real_arguments)}"
            )
    return names


def _values(
    quantity: Quantity, point: dict[str, Any], outputs: list[Wrt], digits: int
) -> list[mpf]:
    def read(expansion: Expansion) -> list[Enclosure]:
        return [(ball, ball) for ball in map(expansion.derivative, outputs)]

    if any(x != x for x in point.values()):
        return [nan] * len(outputs)
    varied = [name for wrt in outputs for name in wrt]
    return evaluate(quantity, point, varied, max(map(len, outputs)), digits, read)


def _targets(
    quantity: Quantity, point: dict[str, Any], outputs: list[Wrt], digits: int
) -> list[Target]:
    def read(expansion: Expansion) -> list[Enclosure]:
        pairs = [(expansion.derivative(wrt), expansion.tolerance_scale(wrt)) for wrt in outputs]
        # Against a size of 1, what lies below every float is as good as exact.
        return [(x, arb(1) if is_negligible(s) else s) for f, s in pairs for x in (f, s)]

    if any(x != x for x in point.values()):
        return [Target(nan, nan)] * len(outputs)
    data = {"y", "q"}.difference(*outputs)
    varied = [name for name in quantity.real_arguments if name not in data]
    flat = evaluate(quantity, point, varied, max(map(len, outputs)) + 1, digits, read)
    return list(map(Target, flat[::2], flat[1::2]))
