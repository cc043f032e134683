# Generated from numba_support.py.in by `python -m derivations`. Do not edit.
"""What the Numba kernels are written in: `Lanes`, a value for each row of a SIMD vector.

A kernel is called once, while its loop is being compiled, and records a graph of operations with
the names of LLVM's instructions. So the whole kernel is fused, and nothing is left to a vectoriser.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, product, starmap
from math import inf, nan, nextafter
from operator import attrgetter, ge, gt, le, lt
from typing import Any, NamedTuple, TypeAlias

import numpy as np

__all__ = ["inf", "nan"]

Array: TypeAlias = Any
Form = Callable[..., tuple[Array, ...]]
Regime = tuple[Array, Form]


class _Format(NamedTuple):
    integer: Any
    fraction_bits: int
    bias: int
    #: The number of operations from which a regime gains by having its rows set apart.
    costly: int


_FORMATS = {np.float32: _Format(np.int32, 23, 127, 50), np.float64: _Format(np.int64, 52, 1023, 40)}


def _binary(operation: str, dtype: Any = None) -> Callable[..., Any]:
    return lambda x, y: record(dtype or x.dtype, operation, (x, full_like(x, y)))


def _product(x: "Lanes", y: "Lanes") -> "Lanes":
    """With no factor of ±1 and no pair of signs, so that z and −z share what follows."""
    if x.operation == y.operation == "fneg":
        return -x * -y
    for unit, other in ((x, y), (y, x)):
        if unit.operation == "constant" and abs(unit.detail) == 1:
            return other if unit.detail > 0 else -other
    return record(x.dtype, "fmul", (x, y))


def _with_reflection(operate: Callable[..., "Lanes"]) -> tuple[Callable[..., "Lanes"], ...]:
    return lambda x, y: operate(x, full_like(x, y)), lambda x, y: operate(full_like(x, y), x)


@dataclass(eq=False, repr=False)
class Lanes:
    """The result of an operation. `detail` is a constant's value or an argument's name."""

    dtype: Any
    operation: str
    operands: tuple["Lanes", ...] = ()
    detail: Any = None

    __add__, __radd__ = _with_reflection(_binary("fadd"))
    __sub__, __rsub__ = _with_reflection(_binary("fsub"))
    __mul__, __rmul__ = _with_reflection(_product)
    __truediv__, __rtruediv__ = _with_reflection(_binary("fdiv"))
    __lt__, __le__, __gt__, __ge__ = (_binary(test, np.bool_) for test in ("<", "<=", ">", ">="))
    __eq__, __ne__ = _binary("==", np.bool_), _binary("!=", np.bool_)
    __and__, __or__ = _binary("and_"), _binary("or_")
    __hash__ = object.__hash__

    def __neg__(self) -> "Lanes":
        return self.operands[0] if self.operation == "fneg" else record(self.dtype, "fneg", (self,))

    def __invert__(self) -> "Lanes":
        return record(self.dtype, "not_", (self,))


@cache
def record(dtype: Any, operation: str, operands: tuple[Lanes, ...], detail: Any = None) -> Lanes:
    """Equal results are one object, so that regimes share what they have in common."""
    return Lanes(dtype, operation, operands, detail)


def upstream(
    results: Iterable[Lanes], needs: Callable[[Lanes], Iterable[Lanes]] = attrgetter("operands")
) -> dict[Lanes, None]:
    """The results and all that they need, each after its own needs."""
    found: dict[Lanes, None] = {}
    path: list[tuple[Lanes | None, Iterator[Lanes]]] = [(None, iter(results))]
    while path:  # a long series is too deep for recursion
        x, remaining = path[-1]
        if (need := next((y for y in remaining if y not in found), None)) is not None:
            path.append((need, iter(needs(need))))
        elif path.pop() and x is not None:
            found[x] = None
    return found


def full_like(x: Lanes, y: Array) -> Lanes:
    return y if isinstance(y, Lanes) else record(x.dtype, "constant", (), y)


#: The rows that the regime now being recorded has claimed. None stands for all rows.
_enclosing_rows: ContextVar[Lanes | None] = ContextVar("enclosing_rows", default=None)

_ORDERINGS = {"<": lt, "<=": le, ">": gt, ">=": ge}


def _facts(condition: Lanes | None, truth: bool = True) -> Iterator[tuple[Lanes, bool]]:
    """The tests that a condition is made of, as far as it decides them."""
    if condition is None:
        return
    yield condition, truth
    if condition.operation in ("not_", "and_" if truth else "or_"):
        for part in condition.operands:
            yield from _facts(part, truth != (condition.operation == "not_"))


def _range(x: Lanes) -> tuple[float, float]:
    """The least and greatest number that x can be in the enclosing rows."""
    low, high = -inf, inf
    match x.operation, x.operands:
        case "constant", _:
            return x.detail, x.detail
        case "fneg", [y]:
            high, low = (-end for end in _range(y))
        case "llvm.fabs", _:
            low = 0.0
        case "fmul", [y, z] if y is z:
            low = 0.0
        case "fmul", [y, z] if y.operation == "constant" and y.detail and _range(z)[0] >= 0:
            low, high = sorted([0.0, y.detail * inf])
    for test, truth in _facts(_enclosing_rows.get()):
        match test.operation, test.operands:
            case "<" | "<=" | ">" | ">=", [y, Lanes(_, "constant", _, limit)] if y is x:
                is_strict = test.operation.endswith("=") != truth
                if test.operation.startswith(">") == truth:
                    low = max(low, nextafter(limit, inf) if is_strict else limit)
                else:
                    high = min(high, nextafter(limit, -inf) if is_strict else limit)
    return low, high


def _outcomes(condition: Lanes) -> set[bool]:
    """What a condition can come to in the enclosing rows. A NaN may take either branch."""
    if condition.operation not in _ORDERINGS:
        return {False, True}
    pairs = product(*map(_range, condition.operands))
    return set(starmap(_ORDERINGS[condition.operation], pairs))


def where(condition: Lanes, if_true: Array, if_false: Array) -> Lanes:
    """A choice that the enclosing regime has already made costs nothing, nor does its other arm."""
    like = if_true if isinstance(if_true, Lanes) else if_false
    arms = full_like(like, if_true), full_like(like, if_false)
    if len(outcomes := _outcomes(condition)) == 1:
        return arms[False in outcomes]
    return record(like.dtype, "select", (condition, *arms))


def _intrinsic(name: str, *args: Array) -> Lanes:
    like = next(arg for arg in args if isinstance(arg, Lanes))
    return record(like.dtype, f"llvm.{name}", tuple(full_like(like, arg) for arg in args))


fma, rint, sqrt = (partial(_intrinsic, name) for name in ("fma", "rint", "sqrt"))


def absolute(x: Lanes) -> Lanes:
    return _intrinsic("fabs", x.operands[0] if x.operation == "fneg" else x)


def is_single(x: Lanes) -> bool:
    return x.dtype is np.float32


def saturate(x: Lanes, limit: float) -> Lanes:
    below_top = where(x > limit, limit, x)
    return where(below_top < -limit, -limit, below_top)


def _on_bits(x: Lanes, **steps: int) -> Lanes:
    """The float whose bits are those of `x` after each of the integer instructions."""
    bits = record(_FORMATS[x.dtype].integer, "bitcast", (x,))
    for instruction, operand in steps.items():
        bits = _binary(instruction)(bits, operand)
    return record(x.dtype, "bitcast", (bits,))


def _bits(like: Lanes, number: float) -> int:
    return int(like.dtype(number).view(_FORMATS[like.dtype].integer))


# Adding 2^fraction_bits to a small whole float leaves it, as an integer, in the lowest bits.
def power_of_two(n: Lanes) -> Lanes:
    _, fraction_bits, bias, _ = _FORMATS[n.dtype]
    return _on_bits(n + (2.0**fraction_bits + bias), shl=fraction_bits)


def _rebasing(x: Lanes) -> int:
    """What to add to the bits of x, so that the exponent steps at √½ instead of at 1."""
    return _bits(x, 1.0) - _bits(x, 0.5**0.5)


def exponent(x: Lanes) -> Lanes:
    _, fraction_bits, bias, _ = _FORMATS[x.dtype]
    field = _on_bits(x, add=_rebasing(x), lshr=fraction_bits, or_=_bits(x, 2.0**fraction_bits))
    return field - (2.0**fraction_bits + bias)


def significand(x: Lanes) -> Lanes:
    fraction = 2 ** _FORMATS[x.dtype].fraction_bits - 1
    return _on_bits(x, add=_rebasing(x), and_=fraction, sub=-_bits(x, 0.5**0.5))


def polynomial(coefficients: Sequence[float], x: Array) -> Array:
    """Horner's rule. A long one is split into even and odd terms, which run side by side."""
    if len(coefficients) > 8:
        even, odd = (polynomial(coefficients[start::2], x * x) for start in (0, 1))
        return odd * x + even
    total = coefficients[-1]
    for coefficient in coefficients[-2::-1]:
        total = total * x + coefficient
    return total


class Arm(NamedTuple):
    """A regime: the rows that it claims, and its results."""

    rows: Lanes
    results: tuple[Lanes, ...]


class Overlay(NamedTuple):
    """One result of some regimes, each to be computed on its own rows and written over the rest."""

    arms: tuple[Arm, ...]
    result: int


def _both(rows: Array, condition: Array) -> Array:
    """None stands for all rows."""
    return condition if rows is None else rows if condition is None else rows & condition


def _arms(inputs: Sequence[Lanes], regimes: Sequence[Regime]) -> Iterator[Arm]:
    unclaimed = _enclosing_rows.get()
    for condition, form in regimes:
        rows = _both(unclaimed, condition)
        inside = copy_context()
        inside.run(_enclosing_rows.set, rows)
        yield Arm(rows, inside.run(form, *inputs))
        if condition is not None:
            unclaimed = _both(unclaimed, ~condition)


def _are_costly(arms: Sequence[Arm], inputs: Sequence[Lanes]) -> list[bool]:
    """Which regimes add so many operations that they gain by running on their own rows."""
    limit, paid = _FORMATS[inputs[0].dtype].costly, upstream([*inputs, *(arm.rows for arm in arms)])
    free = ("constant", "bitcast", "fneg")
    reached = (upstream(arm.results, lambda x: () if x in paid else x.operands) for arm in arms)
    added = [[x for x in own if x not in paid and x.operation not in free] for own in reached]
    # Regimes that differ little stay together, and share the rest. What all need counts as 0.
    users, working = Counter(chain(*added)), sum(map(bool, added))
    shares = {x: 1 / count for x, count in users.items() if count < working or count == 1}
    are_alike = all(sum(shares.get(x, 0) for x in own) < limit for own in added)
    return [len(own) >= limit and not are_alike for own in added]


def by_regime(inputs: Sequence[Array], *regimes: Regime) -> Sequence[Array]:
    """Give each row the results of the first regime that claims it. Cheap ones run on all rows."""
    if len(regimes) == 1 and _enclosing_rows.get() is None:
        return regimes[0][1](*inputs)
    arms = list(_arms(inputs, regimes))
    cheap: list[Arm] = []
    costly: list[Arm] = []
    for arm, is_costly in zip(arms, _are_costly(arms, inputs), strict=True):
        (costly if is_costly else cheap).append(arm)
    results = cheap.pop().results if cheap else [full_like(inputs[0], 0.0)] * len(arms[0].results)
    for rows, own in cheap:
        results = [where(rows, *pair) for pair in zip(own, results, strict=True)]
    if not costly:
        return results
    claims = [arm.rows for arm in costly]
    return [
        record(x.dtype, "overlay", (x, *claims), Overlay(tuple(costly), k))
        for k, x in enumerate(results)
    ]


def nan_unless(valid: Array, *results: Array) -> tuple[Array, ...]:
    return tuple(where(valid, result, nan) for result in results)
