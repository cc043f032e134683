"""Calls someone else's function, and turns whatever happens into rows of results."""

import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from importlib import import_module
from math import nan
from typing import Any

import numpy as np

from censym.reference import QUANTITIES
from censym.reference.evaluation import Wrt

from .binding import Arrays
from .convention import Convention, Point, column
from .judge import Result, Row

LIBRARIES = ("numpy", "torch", "jax", "scalar")


class Runner:
    """Runs a function on batches of inputs, with the arrays and the autodiff of one library."""

    def __init__(
        self,
        convention: Convention,
        call: Callable[[Arrays], Any],
        dtype: str,
        library: str | None,
        order: int | None,
        probes: Sequence[Point],
        event_type: str = "int64",
    ) -> None:
        if library is not None and library not in LIBRARIES:
            raise ValueError(f"library must be one of {', '.join(LIBRARIES)}, got {library!r}")
        if library in ("torch", "jax"):
            import_module(library)  # its absence is no finding about the function
        self.convention, self.call, self.dtype = convention, call, dtype
        self.event_type = event_type
        self.library, self.outputs = self._probe(library, probes)
        if self.library in ("torch", "jax") and len(self.outputs) == 1:
            self.outputs = convention.outputs(1 if order is None else order)
        elif order is not None:
            if not set(convention.outputs(order)) <= set(self.outputs):
                raise ValueError(
                    f"order={order} needs torch or JAX, or a function that returns "
                    "(value, gradient, hessian) or a dict with the keys value, d_loc and so on"
                )
            self.outputs = convention.outputs(order)

    def __call__(self, batch: Sequence[Point]) -> list[Row]:
        """A batch that raises is split, so that only the inputs to blame carry the exception."""
        if not batch:
            return []
        try:
            results = self._run(self.library, batch, self.outputs)
            values = [{wrt: Result(x[i]) for wrt, x in results.items()} for i in range(len(batch))]
        except (Exception, SystemExit) as error:
            if len(batch) > 1:
                return [row for inputs in batch for row in self([inputs])]
            text = " ".join(f"{type(error).__name__}: {error}".split())[:200]
            return [Row(batch[0], dict.fromkeys(self.outputs, Result(nan)), text)]
        return list(map(Row, batch, values))

    def _probe(self, library: str | None, probes: Sequence[Point]) -> tuple[str, list[Wrt]]:
        """The library whose arrays the function takes, and the outputs that it returns."""
        loaded = [name for name in ("torch", "jax") if sys.modules.get(name)]
        candidates = [library] if library else ["numpy", "scalar", *loaded]
        for batch in [probes, *([inputs] for inputs in probes)]:
            for candidate in candidates:
                try:
                    with _quiet(candidate):
                        first = batch[:1] if candidate == "scalar" else batch
                        results = self._outputs(self.call(self._arrays(candidate, first)))
                except (Exception, SystemExit):
                    continue
                maker = type(results[()]).__module__
                for name in () if library else loaded:
                    if maker.startswith(name) and self._has_gradients(name, probes):
                        return name, list(results)
                return candidate, list(results)
        return library or "numpy", [()]

    def _has_gradients(self, library: str, probes: Sequence[Point]) -> bool:
        """False for a function that only converts NumPy arrays to the library's own."""
        try:
            results = [self._run(library, [x], self.convention.outputs(1)) for x in probes]
        except Exception:
            return False
        return any(x != [0] for result in results for wrt, x in result.items() if wrt)

    def _arrays(self, library: str, batch: Sequence[Point]) -> Arrays:
        arrays = {}
        for name in self.convention.arguments:
            dtype = {"censoring": "int64", "event": self.event_type}.get(name, self.dtype)
            arrays[name] = np.array([inputs[name] for inputs in batch], dtype)
        if library == "scalar":
            return {name: array.item() for name, array in arrays.items()}
        if library == "torch":
            import torch

            return {name: torch.from_numpy(array) for name, array in arrays.items()}
        if library == "jax":
            import jax

            return {name: jax.numpy.asarray(array) for name, array in arrays.items()}
        return arrays

    def _outputs(self, result: Any) -> dict[Wrt, Any]:
        """Reads an array, a dict of columns, named components or (value, gradient, hessian)."""
        if isinstance(result, Mapping):
            return {self.convention.columns[key]: result[key] for key in ["value", *result]}
        kind, _, component = self.convention.name.split(".", 1)[1].partition(".")
        if component and hasattr(result, component):
            return {(): getattr(result, component)}
        parts = [name for name in QUANTITIES if name.startswith(f"normal.{kind}.")]
        if kind != "fisher_information" and isinstance(result, tuple) and len(result) == len(parts):
            return {(): result[parts.index(self.convention.name)]}
        if kind == "fisher_information" and getattr(result, "shape", ())[-2:] == (2, 2):
            return {(): result[..., *(int(name == "scale") for name in component.split("_"))]}
        if not isinstance(result, tuple):
            return {(): result}
        index = self.convention.parameters.index
        return {
            wrt: result[len(wrt)][..., *map(index, wrt)] if wrt else result[0]
            for wrt in self.convention.outputs(len(result) - 1)
        }

    def _run(
        self, library: str, batch: Sequence[Point], outputs: list[Wrt]
    ) -> dict[Wrt, list[float]]:
        with _quiet(library):
            inputs = self._arrays(library, batch)
            if library == "torch":
                results = self._with_torch(inputs, outputs)
            else:
                results = self._outputs(self.call(inputs))
            if library == "jax":
                results = {
                    w: results[w] if w in results else self._by_jax(inputs, w) for w in outputs
                }
            columns = {wrt: np.asarray(results[wrt]).ravel() for wrt in outputs}
        for wrt, values in columns.items():
            if values.size != len(batch) or values.dtype.kind not in "fiuO":
                raise TypeError(f"{column(wrt)} is not one real number for each input")
        return {wrt: [float(x) for x in values] for wrt, values in columns.items()}

    def _with_torch(self, inputs: Arrays, outputs: list[Wrt]) -> dict[Wrt, Any]:
        import torch

        for name in self.convention.parameters:
            inputs[name].requires_grad_(len(outputs) > 1)
        with torch.enable_grad():
            results = self._outputs(self.call(inputs))
            for wrt in outputs:
                if wrt in results:
                    continue
                # Rows are independent, so the gradient of their sum holds each row's own.
                parent, leaf = results[wrt[:-1]], inputs[wrt[-1]]
                results[wrt] = torch.zeros_like(leaf)
                if parent.requires_grad:
                    (results[wrt],) = torch.autograd.grad(
                        parent.sum(),
                        leaf,
                        retain_graph=True,
                        create_graph=len(wrt) < len(outputs[-1]),
                        materialize_grads=True,
                    )
        return {wrt: torch.as_tensor(result).detach().cpu() for wrt, result in results.items()}

    def _by_jax(self, inputs: Arrays, wrt: Wrt) -> Any:
        import jax

        if not wrt:
            return self._outputs(self.call(inputs))[()]
        total = lambda x: self._by_jax(inputs | {wrt[-1]: x}, wrt[:-1]).sum()  # noqa: E731
        return jax.grad(total)(inputs[wrt[-1]])


@contextmanager
def _quiet(library: str) -> Iterator[None]:
    """Overflow is to be seen in the results, not in warnings. JAX needs leave to use float64."""
    with ExitStack() as stack, warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        if library == "jax":
            import jax

            stack.enter_context(jax.enable_x64(True))
        yield
