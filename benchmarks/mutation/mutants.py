"""The small changes that are made to the source of the derivations, one at a time."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType

ROOT = Path(__file__).parents[2]

_OPPOSITE: dict[type, type] = {ast.Add: ast.Sub, ast.Sub: ast.Add}
_REVERSED: dict[type, type] = {ast.Lt: ast.Gt, ast.LtE: ast.GtE, ast.Gt: ast.Lt, ast.GtE: ast.LtE}
_OTHER_TIE: dict[type, type] = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_NEXT_NUMBER = {"Zero": "One", "Half": "One", "One": "Zero"}

#: Trial values and probes belong to the checks, and the last two say which routines are offered.
_NOT_MATHEMATICS = {"Argument", "argument", "probes", "_just_narrow", "order", "sizes"}


@dataclass(frozen=True)
class Mutant:
    path: str
    kind: str
    old: ast.expr = field(repr=False)
    new: ast.expr = field(repr=False)
    tree: ast.Module = field(repr=False)

    @property
    def module(self) -> str:
        return self.path.removesuffix(".py").replace("/", ".")

    def __str__(self) -> str:
        place = f"{self.path}:{self.old.lineno}:{self.old.col_offset}"
        return f"{place} {ast.unparse(self.old)} → {ast.unparse(self.new)}"

    def code(self) -> CodeType:
        tree = copy.deepcopy(self.tree, memo={id(self.old): self.new})
        return compile(ast.unparse(tree), self.path, "exec")


def sources() -> list[str]:
    """The files that hold mathematics."""
    topics = sorted(path.name for path in (ROOT / "derivations").glob("[!_]*.py"))
    return [f"derivations/{name}" for name in (*topics, "engine/elementary.py")]


def mutants(path: str) -> list[Mutant]:
    tree = ast.parse((ROOT / path).read_bytes())
    return [
        Mutant(path, kind, node, new, tree)
        for node in _mathematics(tree)
        for kind, new in _changes(node)
    ]


def _mathematics(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.JoinedStr | ast.Assert) or _name(node) in _NOT_MATHEMATICS:
        return
    if isinstance(node, ast.expr):
        yield node
    for child in ast.iter_child_nodes(node):
        is_threshold = _is_switch(node) and isinstance(child, ast.Constant)
        if not is_threshold:  # which is moved with its switch
            yield from _mathematics(child)


def _name(node: ast.AST) -> str | None:
    """What a node calls, defines or gives a value to."""
    match node:
        case ast.Call(func=named) | ast.Assign(targets=[named]) | ast.AnnAssign(target=named):
            return getattr(named, "id", None) or getattr(named, "attr", None)
        case ast.FunctionDef(name=name) | ast.keyword(arg=name):
            return name
    return None


def _is_switch(node: ast.AST) -> bool:
    return isinstance(node, ast.Compare) and type(node.ops[0]) in _REVERSED


def _changes(node: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
            yield "sign", ast.BinOp(left, _OPPOSITE[type(operator)](), right)
        case ast.UnaryOp(ast.USub(), operand):
            yield "sign", operand
        case ast.Constant(int() | float() as number) if not isinstance(number, bool):
            yield "constant", ast.Constant(number + 1 if isinstance(number, int) else number * 2)
            if number > 4:  # a length or a reach, for which more is seldom wrong
                yield "constant", ast.Constant(number * 3 // 4)
        case ast.Attribute(ast.Attribute(attr="S") as numbers, name) if name in _NEXT_NUMBER:
            yield "constant", ast.Attribute(numbers, _NEXT_NUMBER[name])
        case ast.Compare(left, [operator], [threshold]) if _is_switch(node):
            yield "sign", ast.Compare(left, [_REVERSED[type(operator)]()], [threshold])
            yield "switch", ast.Compare(left, [_OTHER_TIE[type(operator)]()], [threshold])
            for moved in _moved(threshold):
                yield "switch", ast.Compare(left, [operator], [moved])


def _moved(threshold: ast.expr) -> list[ast.expr]:
    """Twice and half a threshold, or 1 and −1 for 0."""
    if isinstance(threshold, ast.Constant) and threshold.value == 0:
        return [ast.Constant(1), ast.Constant(-1)]
    return [ast.BinOp(threshold, by, ast.Constant(2)) for by in (ast.Mult(), ast.Div())]
