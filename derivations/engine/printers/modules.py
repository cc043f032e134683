"""Assembling printed functions into the files of `generated/`."""

from collections.abc import Iterable, Mapping, Sequence

from ..elementary import ROUTINES
from ..formula import Formula, Special
from .backends import BACKENDS, Backend
from .expressions import Needs, routine_name
from .kernels import print_kernel, print_routine

HEADER = "# Generated from {} by `python -m derivations`. Do not edit.\n"


def _module(
    backend: Backend, source: str, doc: str, needs: Needs, imports: Iterable[str], code: list[str]
) -> str:
    tables = [f"{name} = {backend.table.format(tuple(row))}" for name, row in needs.tables.items()]
    support = [f"from .support import {name}" for name in sorted(needs.support)]
    heading = HEADER.format(source) + f'"""{doc}"""'
    return "\n".join([heading, backend.imports, *imports, *support, *tables, *code])


def kernel_module(
    backend: Backend, name: str, modules: Mapping[str, Sequence[Formula]], source: str
) -> str:
    """The source of one module of kernels."""
    needs = Needs()
    code = [
        print_kernel(backend, needs, formula, order)
        for formula in modules[name]
        for order in range(formula.order + 1)
    ]
    home = {formula: module for module, formulas in modules.items() for formula in formulas}
    imports = []
    for callee, size in needs.routines:
        if issubclass(callee, Special):
            imports.append(f"from .special import {routine_name(callee, size)}")
        elif (module := home[callee.formula]) != name:
            imports.append(f"from .{module} import {routine_name(callee, size)}")
    doc = "Each formula as a value, with its gradient, and with its Hessian, a function per regime."
    return _module(backend, source, doc, needs, imports, code)


def special_module(backend: Backend, specials: Iterable[type[Special]]) -> str:
    """The source of each size of each routine, but for operations that the back end has."""
    native = {special for operation, special in ROUTINES.items() if operation in backend.operations}
    needs = Needs()
    code = [
        print_routine(backend, needs, special, size)
        for special in specials
        if special not in native
        for size in special.sizes
    ]
    needs.tables = dict(sorted(needs.tables.items()))
    doc = "The special functions that the kernels share."
    return _module(backend, "the special functions", doc, needs, [], code)


def fixed_files(modules: Mapping[str, Sequence[Formula]]) -> dict[str, str]:
    """The files that hold no formula: packages, support code and the table of signatures."""
    signatures = {
        f"{module}.{formula.name}": (
            tuple(argument.name for argument in formula.arguments),
            tuple(formula.arguments.index(variable) for variable in formula.variables),
            formula.order,
        )
        for module, formulas in modules.items()
        for formula in formulas
    }
    bundles = {
        f"{module}.{formula.name}": tuple(f"{module}.{part.name}" for part in formula.parts)
        for module, formulas in modules.items()
        for formula in formulas
        if formula.parts
    }
    header = HEADER.format("derivations/")
    files = {
        "__init__.py": f'{header}"""The kernels, in a package for each back end."""',
        "signatures.py": f'{header}"""For each formula: its arguments, the positions of the '
        f'differentiable ones, and the\nhighest order of derivative.\n"""\n'
        f"SIGNATURES: dict[str, tuple[tuple[str, ...], tuple[int, ...], int]] = {signatures!r}\n"
        f"#: The formulas whose results each bundle returns in turn.\nBUNDLES = {bundles!r}",
    }
    for backend in BACKENDS:
        files[f"{backend.package}/__init__.py"] = f'{header}"""The {backend.name} kernels."""'
        template = HEADER.format(f"{backend.name}_support.py.in")
        files[f"{backend.package}/support.py"] = template + backend.support
    return files
