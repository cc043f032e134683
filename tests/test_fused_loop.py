"""The Numba loop may reorder, drop and move work, but no row may notice."""

import numpy as np
import pytest
from censym.generated.numba_kernels import special
from censym.generated.numba_kernels import support as lanes

import censym
from benchmarks.function_cases import make_inputs
from benchmarks.lanes import as_ufunc
from censym import normal

both_types = pytest.mark.parametrize("dtype", ["float32", "float64"])


@both_types
@pytest.mark.parametrize("name", ["nll", "variance"])
def test_a_row_gives_the_same_bits_wherever_it_stands(name, dtype):
    function, inputs = getattr(normal, name), make_inputs(f"normal.{name}", 2000, dtype, "mixed")
    whole = function(**inputs)
    with censym.use_backend("numpy"):
        np.testing.assert_allclose(whole, function(**inputs), rtol=1e-3, atol=1e-30)
    # Around the ends of vectors, strips and blocks.
    for rows in (end + past for end in (8, 16, 128, 256, 768, 1536) for past in (-1, 0, 1)):
        part = function(**{key: x[3 : 3 + rows] for key, x in inputs.items()})
        np.testing.assert_array_equal(part, whole[3 : 3 + rows])
    for rows in (slice(None, None, 2), slice(None, None, -3), slice(512, 0, -1), slice(1, 9, 3)):
        part = function(**{key: x[rows] for key, x in inputs.items()})
        np.testing.assert_array_equal(part, whole[rows])


@both_types
@pytest.mark.parametrize("power", [1, 31, 32, 51, 52, 53, 62, 63])
def test_no_other_integer_passes_for_a_code(power, dtype):
    for code in {sign * (2**power + k) for sign in (1, -1) for k in (-1, 0, 1)} - {-1, 1}:
        if -(2**63) <= code < 2**63:
            with pytest.raises(ValueError, match=f"censoring = {code}"):
                normal.nll(np.ones(1, dtype), 0.0, 1.0, np.array([code]))


@both_types
def test_exp_and_logs_at_the_ends_of_their_range(dtype):
    info = np.finfo(dtype)
    faint = np.linspace(np.log(info.smallest_subnormal) - 2, np.log(info.smallest_normal), 50)
    ends = [np.nan, 0, 1, -1, -2, np.inf, -np.inf, info.max, -info.max, np.log(info.max) + 1e-3]
    x = np.array([*faint, *ends], dtype)
    for name in ("exp", "log", "log1p"):
        with np.errstate(all="ignore"):
            found, expected = as_ufunc(getattr(special, name))(x), getattr(np, name)(x)
        np.testing.assert_allclose(found, expected, 4 * info.eps, float(info.smallest_subnormal))


@pytest.mark.parametrize(
    ("regime", "test", "outcome"),
    [
        (lambda x: x >= 0, lambda x: x < 0, False),
        (lambda x: ~(x >= 0), lambda x: x < 0, True),
        (lambda x: x > 0, lambda x: -x < 0, True),
        (lambda x: x >= 0, lambda x: -x < 0, None),
        (lambda x: ~(x < 1), lambda x: x > 1, None),
        (lambda x: (x > 2) & (x < 3), lambda x: x <= 3, True),
        (lambda x: ~((x > 2) & (x < 3)), lambda x: x > 2, None),
        (lambda x: ~((x > 2) | (x < -2)), lambda x: x > 2, False),
        (lambda x: (x > 2) | (x < -2), lambda x: x > 2, None),
        (lambda x: x < 5, lambda x: -0.5 * (x * x) > 0, False),
        (lambda x: x > 0, lambda x: 0.5 * x > 0, None),  # the product may underflow
    ],
)
def test_a_regime_drops_just_the_branches_that_it_rules_out(regime, test, outcome):
    x, yes, no = (lanes.record(np.float64, "argument", (), name) for name in ("x", "yes", "no"))
    chosen = []

    def form(x):
        chosen.append(lanes.where(test(x), yes, no))
        return (x,)

    lanes.by_regime([x], (regime(x), form), (None, lambda x: (x,)))
    assert {yes: True, no: False}.get(chosen[0]) is outcome
