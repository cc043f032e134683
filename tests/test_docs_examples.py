"""The code in the manual runs from top to bottom, and prints what the page says."""

import doctest
import re
from pathlib import Path

import pytest
import torch
from matplotlib import pyplot

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize(
    "page",
    [
        "../README.md",
        "losses.md",
        "law.md",
        "mixed-measure.md",
        "conformal.md",
        "gp.md",
        "acquisition.md",
    ],
)
def test_code_blocks(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pyplot.switch_backend("agg")
    torch.manual_seed(0)
    text, names = (DOCS / page).read_text(encoding="utf-8"), {}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for block in re.finditer(r"^```(python|pycon)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        line = text.count("\n", 0, block.start(2))
        if block[1] == "python":
            exec(compile("\n" * line + block[2], page, "exec"), names)
        else:
            session = doctest.DocTestParser().get_doctest(block[2], names, page, page, line)
            runner.run(session, clear_globs=False)
            names = session.globs
    pyplot.close("all")
    assert runner.tries and not runner.failures
