"""The Tobit likelihood, against mpmath and inside GPyTorch's objectives."""

import copy
import math
import subprocess
import sys

import pytest
import torch
from botorch.fit import fit_gpytorch_mll
from botorch.models import SingleTaskVariationalGP
from gpytorch.distributions import MultitaskMultivariateNormal
from gpytorch.likelihoods import GaussianLikelihood
from gpytorch.mlls import PredictiveLogLikelihood, VariationalELBO

from benchmarks.gp_likelihood import error_rows, expected_log_mass, latent, tobit
from censym.distributions import CensoredNormal
from censym.gp import TobitLikelihood


@pytest.fixture(autouse=True)
def seeded():
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        yield


def vector(*values, dtype=torch.float64):
    return torch.tensor(values, dtype=dtype)


@pytest.mark.parametrize("ratio", [2.0**-8, 1.0, 8.0, 2.0**10, 2.0**20])
@pytest.mark.parametrize("z", [-30, -2, 0.25, 3, 8])
def test_a_censored_point_agrees_with_mpmath(ratio, z):
    margin = z * max(ratio, 1)
    true = expected_log_mass(margin, ratio)
    for dtype, tolerance in [(torch.float64, 1e-13), (torch.float32, 2e-5)]:
        likelihood = tobit(1.0, dtype, lower=vector(2, -math.inf), upper=vector(math.inf, 2))
        f = latent(vector(2 - margin, 2 + margin, dtype=dtype), vector(ratio, ratio, dtype=dtype))
        found = likelihood.expected_log_prob(vector(2, 2, dtype=dtype), f)
        assert found.dtype == dtype
        assert found.tolist() == pytest.approx([true, true], rel=tolerance, abs=0)


def test_the_published_errors_can_be_measured():
    near, far = error_rows(2)
    assert float(near["float64"]) < 1e-13 < float(near["float32"]) < 2e-5
    assert float(far["float64"]) < 1e-12


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
def test_far_tails_have_finite_values_and_gradients(dtype):
    grid = torch.cartesian_prod(vector(-1e9, -1e3, -1, 0, 1, 1e3, 1e9), vector(1e-2, 1, 1e6))
    mean, std = (x.to(dtype).requires_grad_() for x in grid.T)
    likelihood = tobit(1e-3, dtype, lower=0)
    found = likelihood.expected_log_prob(torch.zeros_like(mean), latent(mean, std))
    gradients = torch.autograd.grad(found.sum(), [mean, std, *likelihood.parameters()])
    assert (found <= 0).all() and all(x.isfinite().all() for x in (found, *gradients))


@pytest.mark.parametrize("method", ["expected_log_prob", "log_marginal"])
def test_exact_points_are_those_of_the_gaussian_likelihood(method):
    y, mean = torch.randn(2, 30, dtype=torch.float64)
    f = latent(mean, torch.logspace(-3, 4, 30, dtype=torch.float64))
    ours, gaussian = TobitLikelihood(-9, 9).double(), GaussianLikelihood().double()
    found, true = (getattr(likelihood, method)(y, f) for likelihood in (ours, gaussian))
    torch.testing.assert_close(found, true, rtol=1e-14, atol=0)


@pytest.mark.parametrize("method", ["expected_log_prob", "log_marginal"])
def test_gradients(method):
    likelihood, y = tobit(0.1, lower=0, upper=1), vector(0, 0, 0.4, 1, 1)
    inputs = vector(0.2, -1, 0, 0.9, -3), vector(0.05, 30, 1, 0.2, 5), *likelihood.parameters()

    def value(mean, std, _raw_noise):
        return getattr(likelihood, method)(y, latent(mean, std))

    assert torch.autograd.gradcheck(value, [x.requires_grad_() for x in inputs])


def test_the_marginal_is_the_law_of_simulated_measurements():
    likelihood, f = tobit(0.6, lower=0, upper=2), latent(vector(0.3, 1.5), vector(0.8, 2))
    marginal, draws = likelihood(f), likelihood(f.sample(torch.Size([40_000]))).sample()
    assert isinstance(marginal, CensoredNormal)
    torch.testing.assert_close(marginal.mean, draws.mean(0), rtol=0, atol=0.015)
    at_bound = likelihood.log_marginal(vector(0, 2), f)
    torch.testing.assert_close(at_bound, marginal.log_prob(vector(0, 2)))
    shares = (draws == vector(0, 2)).double().mean(0)
    torch.testing.assert_close(at_bound.exp(), shares, rtol=0, atol=0.01)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
@pytest.mark.parametrize("bound", [0.1, 0.7, [0.1], [0.7], vector(0.1), vector(0.7)])
@pytest.mark.parametrize("side", ["lower", "upper"])
def test_a_value_at_a_bound_is_censored_in_either_precision(dtype, bound, side):
    y = torch.as_tensor(bound, dtype=dtype).view(1)
    likelihood = TobitLikelihood(**{side: bound})
    found = likelihood.log_marginal(y, latent(y, torch.ones_like(y)))
    assert found.item() == pytest.approx(math.log(0.5))


@pytest.mark.parametrize("limit", [0.1, 0.7])  # float32 rounds one up and the other down
@pytest.mark.parametrize("side", ["lower", "upper"])
def test_a_value_is_censored_though_it_or_its_bound_went_through_float32(side, limit):
    wide, narrow = vector(limit), vector(limit, dtype=torch.float32)
    f = latent(wide, torch.ones_like(wide))
    for y, bound in [(narrow.double(), limit), (narrow.double(), wide), (wide, narrow)]:
        stored = TobitLikelihood(**{side: bound}).double().log_marginal(y, f)
        given = TobitLikelihood().double().log_marginal(y, f, **{side: bound})
        assert stored.item() == given.item() == pytest.approx(math.log(0.5))


@pytest.mark.parametrize("lower", [2.0**30, vector(2.0**30)])
def test_float64_values_close_to_a_float64_bound_stay_exact(lower):
    y = vector(2.0**30 + 1)
    f = latent(y, torch.ones_like(y))
    assert tobit(0.3, lower=lower).log_marginal(y, f) == tobit(0.3).log_marginal(y, f)


@pytest.mark.parametrize("method", ["expected_log_prob", "log_marginal"])
def test_a_value_beyond_a_bound_is_censored_at_it_and_nan_stays_nan(method):
    f = latent(torch.ones(5).double(), torch.ones(5).double())
    found = getattr(tobit(0.5, lower=0, upper=3), method)(vector(0, -7, 3, 9, math.nan), f)
    assert found[0] == found[1] and found[2] == found[3] and found[4].isnan()


@pytest.mark.parametrize("method", ["expected_log_prob", "log_marginal"])
def test_a_batch_is_its_members(method):
    noise, lower = vector(0.1, 0.5, 2)[:, None], vector(-1, 0, 0.5)[:, None]
    y, mean = torch.randn(6).double(), torch.randn(2, 3, 6).double()
    batch = tobit(noise, lower=lower, batch_shape=[3])
    found = getattr(batch, method)(y, latent(mean, mean.exp()))
    for i in range(3):
        member = tobit(noise[i], lower=lower[i].item())
        true = getattr(member, method)(y, latent(mean[:, i], mean[:, i].exp()))
        torch.testing.assert_close(found[:, i], true)


@pytest.mark.parametrize("objective", [VariationalELBO, PredictiveLogLikelihood])
def test_minibatches_with_their_own_bounds_average_to_the_full_objective(objective):
    x, lower = torch.rand(12, 1).double(), torch.randn(12).double()
    y = torch.randn(12).double().clip(lower, lower + 1)
    gp = SingleTaskVariationalGP(x, inducing_points=4).model
    full = objective(tobit(0.3, lower=lower, upper=lower + 1), gp, 12)(gp(x), y)
    mll = objective(tobit(0.3), gp, 12)
    parts = [
        mll(gp(x[rows]), y[rows], lower=lower[rows], upper=lower[rows] + 1)
        for rows in torch.randperm(12).split(4)
    ]
    torch.testing.assert_close(sum(parts) / 3, full)
    assert (mll(gp(x), y) - full).abs() > 0.1


@pytest.mark.filterwarnings("ignore::botorch.exceptions.InputDataWarning")
def test_a_fit_recovers_the_noise_and_the_curve_below_the_limit():
    x = torch.linspace(0, 1, 200).double()[:, None]
    y = (4 * x - 2 + 0.5 * torch.randn_like(x)).clip(min=0)
    model = SingleTaskVariationalGP(
        x, y, TobitLikelihood(lower=0), inducing_points=x[::49], learn_inducing_points=False
    )
    fit_gpytorch_mll(VariationalELBO(model.likelihood, model.model, len(x)))
    assert model.likelihood.noise.sqrt().item() == pytest.approx(0.5, abs=0.1)
    at = vector(0.3, 0.8)[:, None]
    torch.testing.assert_close(model.posterior(at).mean, 4 * at - 2, rtol=0, atol=0.35)
    assert (model.posterior(at, observation_noise=True).rsample(torch.Size([20])) >= 0).all()


def test_state_survives_a_copy():
    likelihood = tobit(0.3, lower=vector(0, 1), upper=5)
    restored = tobit(1.0, lower=vector(-1, -1), upper=5)
    restored.load_state_dict(copy.deepcopy(likelihood).state_dict())
    assert restored.lower.tolist() == [0, 1] and restored.noise.item() == pytest.approx(0.09)


def test_bad_input_names_its_cause():
    y = torch.ones(3).double()
    f, likelihood = latent(y, y), tobit(1.0)
    with pytest.raises(ValueError, match="lower must be less than upper"):
        TobitLikelihood(1, 0)
    with pytest.raises(ValueError, match="lower must be less than upper, but at index 1"):
        likelihood.expected_log_prob(y, f, lower=vector(0, 2, 0), upper=2)
    with pytest.raises(ValueError, match=r"observations must have shape \(..., 3\)"):
        likelihood.expected_log_prob(y[:, None], f)
    with pytest.raises(ValueError, match=r"lower has shape \(3, 1\)"):
        likelihood.log_marginal(y, f, lower=y[:, None])
    with pytest.raises(ValueError, match="Pass the bounds of these points as upper="):
        tobit(1.0, upper=torch.ones(5))(f)
    with pytest.raises(TypeError, match="lower_bound"):
        likelihood.expected_log_prob(y, f, lower_bound=0)
    with pytest.raises(ValueError, match="one output"):
        likelihood(MultitaskMultivariateNormal(torch.zeros(3, 2), torch.eye(6)))


def test_censym_imports_without_the_extra_and_gp_says_how_to_get_it():
    script = "import sys; sys.modules['gpytorch'] = None; import censym; print(1); import censym.gp"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "1\n" and 'pip install "censym[gp]"' in result.stderr
