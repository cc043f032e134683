"""Short runs of the examples on a simulated assay."""

from importlib import import_module
from pathlib import Path

import pytest
import torch
from matplotlib import pyplot


@pytest.fixture
def example(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "examples")
    pyplot.switch_backend("agg")
    with torch.random.fork_rng(devices=[]):
        yield import_module
    pyplot.close("all")


@pytest.mark.parametrize("name", ["active_learning", "entropy_search"])
def test_strategies_start_alike_and_choose_differently(example, name, tmp_path, capsys):
    runs, first = example(name).main(2, 2, tmp_path), example("assay").FIRST_POINTS
    ours = runs.pop("censored")
    for other in runs.values():
        assert other.response.equal(ours.response)
        assert other.recorded[:, :first].equal(ours.recorded[:, :first])
        assert not other.chosen.equal(ours.chosen)
    exact = ours.recorded > example("assay").DETECTION_LIMIT
    fitted = ours.means[:, -1].gather(1, ours.chosen)
    assert (fitted - ours.recorded)[exact].abs().max() < 0.2
    assert (fitted < ours.recorded)[~exact].all()
    (image,) = tmp_path.iterdir()
    assert pyplot.imread(image).std() > 0 and "minus censored" in capsys.readouterr().out


def test_members_are_the_models_of_the_batch(example):
    assay = example("assay")
    models = assay.new_model(0.0, 2)
    assay.update(models, torch.rand(2, 5, 2).double(), torch.randn(2, 5).double())
    means = torch.stack([model.posterior(assay.GRID).mean for model in assay.members(models)])
    torch.testing.assert_close(means, models.posterior(assay.GRID).mean)


def test_differences_are_paired(example, capsys):
    errors = torch.tensor([1.0, 3.0])
    example("assay").print_comparison("", {"censored": errors, "random": errors + 0.5})
    assert capsys.readouterr().out.split()[-6:] == ["2.500", "±", "1.000", "0.500", "±", "0.000"]
