"""The BoTorch acquisition functions, against closed forms and simulation."""

import math

import pytest
import torch
from botorch.exceptions import UnsupportedError
from botorch.models import SingleTaskGP, SingleTaskVariationalGP
from botorch.models.transforms import Log, Normalize, Standardize
from botorch.optim import optimize_acqf
from gpytorch.likelihoods import StudentTLikelihood
from gpytorch.mlls import VariationalELBO
from gpytorch.optim import NGD
from gpytorch.variational import NaturalVariationalDistribution

from censym.acquisition import bald, predictive_entropy_search
from censym.gp import BALD, PredictiveEntropySearch, TobitLikelihood, sample_optima

pytestmark = pytest.mark.filterwarnings("ignore::botorch.exceptions.InputDataWarning")

X = torch.tensor([0.05, 0.3, 0.45, 0.6, 0.95], dtype=torch.float64)[:, None]
Y = torch.sin(9 * X)
GRID = torch.linspace(0, 1, 41, dtype=torch.float64)[:, None]
BOX, OPTIMA, NOISE = GRID[[0, -1]], GRID[[7, 8, 8, 33, 35]], 0.1


@pytest.fixture(autouse=True)
def seeded():
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        yield


def exact(x=X, y=Y, noise=NOISE, **options):
    model = SingleTaskGP(x, y, torch.full_like(y, noise**2), **options)
    model.covar_module.lengthscale = 0.15
    return model


def variational(lower=0.0):
    model = SingleTaskVariationalGP(
        X,
        likelihood=TobitLikelihood(lower).double().initialize(noise=NOISE**2),
        inducing_points=X,
        variational_distribution=NaturalVariationalDistribution(len(X)),
    )
    model.model.covar_module.lengthscale = 0.15
    elbo = VariationalELBO(model.likelihood, model.model, len(X))
    optimizer = NGD(model.model.variational_parameters(), len(X), lr=0.6)
    for _ in range(8):
        optimizer.zero_grad()
        (-elbo(model.model(X), Y[:, 0])).backward()
        optimizer.step()
    return model


def search(model, **options):
    return PredictiveEntropySearch(model, OPTIMA, **options)


def moments(model):
    latent = model.posterior(GRID)
    return latent.mean[:, 0], latent.variance[:, 0].sqrt()


def test_bald_without_bounds_is_the_gaussian_information_in_outcome_units():
    model = SingleTaskGP(X, 50 * Y)
    noisy, latent = (model.posterior(GRID, observation_noise=flag) for flag in (True, False))
    true = -0.5 * (1 - latent.variance / noisy.variance).log()[:, 0]
    torch.testing.assert_close(BALD(model)(GRID[:, None]), true)


def test_bounds_come_from_the_likelihood_a_number_or_a_function():
    model = variational(lower=0.1)
    for options, bounds in [
        ({}, (0.1, math.inf)),
        ({"lower": -math.inf, "upper": 0.5}, (-math.inf, 0.5)),
        ({"upper": lambda x: 1 + x[..., 0]}, (0.1, 1 + GRID[:, 0])),
    ]:
        true = bald(*moments(model), NOISE, *bounds)
        torch.testing.assert_close(BALD(model, **options)(GRID[:, None]), true)


@pytest.mark.filterwarnings("ignore::botorch.exceptions.warnings.UserInputWarning")
def test_the_likelihoods_bounds_are_taken_back_through_the_outcome_transform():
    model = SingleTaskVariationalGP(
        X, 7 * Y + 3, TobitLikelihood(-0.5), inducing_points=X, outcome_transform=Standardize(1)
    )
    lower = (7 * Y + 3).mean() - 0.5 * (7 * Y).std()
    torch.testing.assert_close(BALD(model)(GRID[:, None]), BALD(model, lower)(GRID[:, None]))


def test_bald_on_a_batch_of_models():
    ys = torch.stack([Y, 3 * Y + 1])
    found = BALD(exact(X.expand(2, -1, -1), ys), lower=0)(GRID[:, None, None])
    true = torch.stack([BALD(exact(y=y), lower=0)(GRID[:, None]) for y in ys], dim=1)
    torch.testing.assert_close(found, true)


@pytest.mark.parametrize("lower", [-math.inf, 0.5])
def test_entropy_search_follows_the_moments_of_paths_grouped_by_their_optimum(lower):
    model = exact()
    law = model.posterior(GRID).distribution
    paths = law.add_jitter(1e-9).sample(torch.Size([100_000]))
    winners = paths.argmax(1)
    groups = [paths[winners == winner] for winner in winners[:40]]
    std, mean = (torch.stack(x) for x in zip(*(torch.std_mean(g, 0) for g in groups), strict=True))
    true = predictive_entropy_search(*moments(model), mean, std, NOISE, lower)
    found = PredictiveEntropySearch(model, GRID[winners[:40]], lower)(GRID[:, None])
    assert (found - true).abs().max() < 0.15 * true.max()
    assert true[found.argmax()] > 0.95 * true.max()


def test_with_one_optimum_the_conditional_moments_are_exact():
    model, pair = exact(), GRID[[33, 8]]
    draws = model.posterior(pair).distribution.sample(torch.Size([400_000]))
    std, mean = torch.std_mean(draws[draws[:, 1] < draws[:, 0], 1:], 0)
    true = predictive_entropy_search(*(x[8] for x in moments(model)), mean, std, NOISE)
    found = PredictiveEntropySearch(model, pair[:1])(pair[1:])
    assert found.item() == pytest.approx(true.item(), rel=0.03)


def test_minimising_is_maximising_the_mirror_image():
    mirrored = search(exact(y=-Y), upper=-0.2, maximize=False)
    torch.testing.assert_close(mirrored(GRID[:, None]), search(exact(), lower=0.2)(GRID[:, None]))


@pytest.mark.parametrize("maximize", [True, False])
def test_sampled_optima_are_at_the_right_end(maximize):
    optima = sample_optima(exact(GRID, GRID, 0.01), BOX, 3, maximize)
    assert optima.shape == (3, 1) and (optima - float(maximize)).abs().max() < 0.05


@pytest.mark.parametrize("box", [BOX, BOX.float()])
def test_optima_can_be_sampled_after_a_variational_model_has_scored_a_batch(box):
    model = variational()
    BALD(model)(GRID[:, None])
    optima = sample_optima(model, box, 3)
    assert optima.shape == (3, 1) and optima.dtype == torch.float64


@pytest.mark.parametrize("unit", [1000, 1e-6])
@pytest.mark.parametrize("acquisition", [BALD, search])
def test_units_do_not_matter(acquisition, unit):
    model = exact(y=unit * (Y + 5), noise=unit * NOISE, input_transform=Normalize(1, bounds=BOX))
    found = acquisition(model, lower=unit * 5.2)(GRID[:, None])
    torch.testing.assert_close(found, acquisition(exact(), lower=0.2)(GRID[:, None]))


@pytest.mark.parametrize("acquisition", [BALD, search])
def test_candidates_are_scored_independently(acquisition):
    score, candidates = acquisition(variational()), torch.rand(3, 100, 1, 1).double()
    torch.testing.assert_close(score(candidates)[2, -5:], score(candidates[2, -5:]))


@pytest.mark.parametrize("acquisition", [BALD, search])
@pytest.mark.parametrize("model", [exact, variational])
def test_gradients_and_optimize_acqf(acquisition, model):
    score = acquisition(model(), lower=lambda x: x[..., 0] - 0.5)
    # GPyTorch caches a factor with the graph of its first input, which the skipped check frees.
    candidates = torch.rand(2, 1, 1).double().requires_grad_()
    assert torch.autograd.gradcheck(score, candidates, check_undefined_grad=False)
    point, value = optimize_acqf(score, BOX, q=1, num_restarts=4, raw_samples=64)
    assert point.shape == (1, 1) and value >= 0.999 * score(GRID[:, None]).max()


def test_bad_input_names_its_cause():
    model = exact()
    for sequential in (False, True):
        with pytest.raises(UnsupportedError, match="q=1"):
            optimize_acqf(BALD(model), BOX, 2, 1, 8, sequential=sequential)
    with pytest.raises(UnsupportedError, match="one output"):
        BALD(exact(y=Y.repeat(1, 2)))
    with pytest.raises(UnsupportedError, match="Gaussian or Tobit"):
        BALD(SingleTaskVariationalGP(X, likelihood=StudentTLikelihood()))
    with pytest.raises(UnsupportedError, match="must be linear"):
        BALD(SingleTaskGP(X, Y.exp(), outcome_transform=Log()))
    with pytest.raises(ValueError, match="lower differs between points"):
        BALD(variational(lower=X[:, 0]))(X[:, None])
    with pytest.raises(ValueError, match=r"to shape \(5,\), not \(5, 1\)"):
        BALD(model, lower=lambda x: x)(X[:, None])
    with pytest.raises(ValueError, match="optima must have shape"):
        PredictiveEntropySearch(model, OPTIMA[:, 0])
    with pytest.raises(UnsupportedError, match="float64"):
        PredictiveEntropySearch(model, OPTIMA.float())
    with pytest.raises(UnsupportedError, match="batch dimensions"):
        search(exact(X.expand(2, -1, -1), Y.expand(2, -1, -1)))
