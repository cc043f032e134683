"""The generated Triton kernels give the right numbers, under the interpreter or on a GPU.

The interpreter is slow, so this leaves out the formulas that only restate another for a variance,
and most of the points. `benchmarks.accuracy` and `benchmarks.gpu` take them all.
"""

import itertools
import random

import numpy as np
import pytest
import torch

from benchmarks import accuracy
from benchmarks.accuracy_points import switch_situations
from censym.backends import arrays, result_keys, triton_launcher
from derivations.engine.build import modules

FORMULAS = {f"{name}.{f.name}": f for name, formulas in modules().items() for f in formulas}
TESTED = [name for name, f in FORMULAS.items() if "variance" not in map(str, f.arguments)]


@pytest.mark.parametrize("formula", [name for name in TESTED if name in accuracy.QUANTITIES])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_contract_around_the_switches(triton_device, formula, dtype):
    situations = random.Random(f"{formula} {dtype.__name__}").sample([*switch_situations()], 40)
    found = list(accuracy.errors(formula, dtype, situations, [f"triton:{triton_device}"]))
    assert len(found) > 100
    assert accuracy.violations(found)[:3] == []


@pytest.mark.parametrize("name", [name for name in TESTED if name not in accuracy.QUANTITIES])
def test_every_other_formula_equals_numpy_at_its_trial_points(triton_device, name):
    formula = FORMULAS[name]
    points = list(itertools.product(*(argument.trials for argument in formula.arguments)))
    columns = np.array(random.Random(0).sample(points, min(len(points), 512)), float).T
    every = range(len(result_keys(name, formula.order)))
    expected = arrays.evaluate("numpy", name, formula.order, list(columns), every)
    found = triton_launcher().evaluate(name, formula.order, torch.tensor(columns).to(triton_device))
    assert np.isfinite(expected[0]).any()
    np.testing.assert_allclose([x.cpu().numpy() for x in found], expected, rtol=1e-9, atol=1e-12)
