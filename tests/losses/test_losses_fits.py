"""Through the losses, maximum likelihood reproduces R's `survreg` on real data, and lifelines."""

import json
from pathlib import Path

import lifelines
import numpy as np
import pandas as pd
import pytest
import torch
from numpy.testing import assert_allclose

import censym
from censym.losses import AFTLoss, CensoredGaussianNLLLoss

DATA = Path(__file__).parents[2].parent / "shared" / "data"
LOSSES = {
    "gaussian": CensoredGaussianNLLLoss("sum"),
    **{f: AFTLoss("sum", f) for f in ("lognormal", "loglogistic", "weibull")},
}


def newton(objective, theta):
    for _ in range(100):
        gradient = torch.autograd.grad(value := objective(theta.requires_grad_()), theta)[0]
        hessian = torch.autograd.functional.hessian(objective, theta)
        curvatures, axes = torch.linalg.eigh(hessian)
        step = axes @ (axes.T @ gradient / curvatures.abs())
        if gradient @ step < 1e-18:
            return theta.detach(), value.item(), hessian
        while not objective(theta - step) <= value + 1e-9:
            step = step / 2
        theta = (theta - step).detach()
    raise AssertionError("Newton's method did not converge")


@pytest.mark.skipif(not DATA.is_dir(), reason="the reference fits are not in ../shared/data")
@pytest.mark.parametrize("form", ["codes", "bounds"])
@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("tobin", "gaussian"),
        ("affairs", "gaussian"),
        ("lung", "lognormal"),
        ("lung", "loglogistic"),
        ("lung", "weibull"),
        ("turbine", "lognormal"),
        ("turbine", "weibull"),
    ],
)
def test_reproduces_survreg(device, name, family, form):
    fits = json.loads((DATA / "fits.json").read_text())
    (fit,) = (f for f in fits if (f["data"], f["family"]) == (f"{name}.csv", family))
    table = torch.tensor(np.loadtxt(DATA / fit["data"], delimiter=",", skiprows=1), device=device)
    lower, upper, weights = table[:, :3].T
    design = torch.column_stack([torch.ones_like(weights), table[:, 3:]])
    left, right = lower == (-torch.inf if family == "gaussian" else 0), upper == torch.inf
    report = {"target": upper.where(left, lower), "censoring": right.long() - left.long()}
    if form == "bounds":
        report = {"target": torch.nan, "lower_bound": lower, "upper_bound": upper}

    def objective(theta):
        return LOSSES[family](design @ theta[:-1], **report, weights=weights, log_scale=theta[-1])

    start = table.new_zeros(design.shape[1] + 1)
    start[-1] = 2
    theta, value, hessian = newton(objective, start)
    assert abs(-value - fit["loglik"]) < 1e-7
    assert_allclose(theta[:-1].cpu(), fit["coef"], rtol=1e-5)
    assert_allclose(theta[-1].exp().cpu(), fit["scale"], rtol=1e-5)
    assert_allclose(hessian.inverse().diag().sqrt().cpu(), fit["se"], rtol=1e-5)


@pytest.mark.parametrize("form", ["codes", "bounds"])
@pytest.mark.parametrize(
    ("family", "fitter"),
    [("weibull", "Weibull"), ("lognormal", "LogNormal"), ("loglogistic", "LogLogistic")],
)
def test_delayed_entry_agrees_with_lifelines(family, fitter, form):
    rng = np.random.default_rng(0)
    x = rng.normal(size=1500)
    failure, entry = np.exp(0.5 * x) * rng.weibull(1.5, 1500), rng.uniform(0, 1, 1500)
    seen = pd.DataFrame({"x": x, "entry": entry, "failure": failure})[failure > entry]
    seen["time"] = np.minimum(seen.failure, seen.entry + rng.exponential(2, len(seen)))
    seen["event"] = seen.pop("failure") == seen.time
    theirs = getattr(lifelines, f"{fitter}AFTFitter")().fit(
        seen, "time", "event", entry_col="entry", fit_options={"ftol": 1e-15}
    )

    x, entry, time, event = (torch.tensor(seen[name].to_numpy()) for name in seen)
    report = {"target": time, "censoring": censym.from_events(event)}
    if form == "bounds":  # the general kernel
        report |= {"lower_bound": time, "upper_bound": time.where(event, torch.inf)}

    def objective(theta):
        loc = theta[0] * x + theta[1]
        return LOSSES[family](loc, **report, log_scale=theta[2], truncation=(entry, None))

    with censym.use_backend("numba" if form == "codes" else "numpy"):
        theta, value, hessian = newton(objective, torch.zeros(3, dtype=torch.float64))
    order = [0, 1, 2] if theirs.params_.index[0][1] == "x" else [1, 0, 2]
    estimates = theirs.params_.to_numpy()[order] * [1, 1, 1 if family == "lognormal" else -1]
    assert abs(-value - theirs.log_likelihood_) < 1e-7
    assert_allclose(theta, estimates, atol=1e-5)
    assert_allclose(hessian.inverse().diag().sqrt(), theirs.standard_errors_.iloc[order], rtol=1e-5)
