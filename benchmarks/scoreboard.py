"""Writes docs/scoreboard.md by running the validator: python -m benchmarks.scoreboard"""

import platform
import shutil
import sys
from collections.abc import Iterator
from importlib.metadata import version
from itertools import groupby
from pathlib import Path

from censym.validation import Report, check

from .measuring import markdown_table
from .scoreboard_entries import ENTRIES, Entry, run_r

PAGE = Path(__file__).parents[1] / "docs" / "scoreboard.md"
SAMPLES = 100

INTRODUCTION = f"""\
# Scoreboard

How many digits each library gets right, as [the validator](validation.md) measures it. Each is
called as its own documentation advises; the calls are in `benchmarks/scoreboard_entries.py`.
`python -m benchmarks.scoreboard` writes this page, and needs R and the `dev` extra.

Every entry starts from the same {SAMPLES} inputs in each region, and the validator then searches
for its worst. Tails reach |z| = 1e6 and windows narrow to adjacent floats, which is beyond what
most of these libraries set out to cover.

- A region's cell holds the **fewest correct digits** found. A second figure is the gradient's in
  `loc` and `scale`, for libraries with automatic differentiation; only they are run in float32.
  float64 holds 16 digits and float32 holds 7.2. NaN, or a wrong infinity, counts as 0. The
  search also finds inputs that are ill-conditioned, such as a zero crossing, and these cost every
  library some digits.
- **1% off from** is the mildest z, or width in σ, at which the search saw an error that large.
- **Contract** is the share of inputs that meet censym's own accuracy contract, in a second search
  with `strict=True`. It covers the gradient where there is one, and the search dwells on
  failures, so it is no failure rate for ordinary data.
"""


def _version(package: str) -> str:
    return run_r("cat(format(getRversion()))") if package == "R" else version(package)


def _digits(report: Report, region: str) -> str:
    found = [summary for summary in report.summaries if summary.region == region]
    kinds = groupby(found, key=lambda summary: summary.output != "value")
    return " / ".join(f"{min(s.least_digits for s in group):.1f}" for _, group in kinds)


def _rows(entry: Entry) -> Iterator[dict[str, str]]:
    for dtype in ["float64"] if entry.library == "numpy" else ["float64", "float32"]:
        ordinary, strict = (
            check(
                entry.quantity,
                entry.function,
                dtype=dtype,
                library=entry.library,
                strict=strict,
                samples=SAMPLES,
            )
            for strict in (False, True)
        )
        met = sum(not case.fails for case in strict.cases)
        yield {
            "Library": f"{entry.package} {_version(entry.package)}",
            "Calls": entry.calls,
            "dtype": dtype,
            **{s.region: _digits(ordinary, s.region) for s in ordinary.summaries},
            "1% off from": "; ".join(f"{o.kind}: {o.where}" for o in ordinary.onsets),
            "Diagnosis": ", ".join(diagnosis.name for diagnosis in ordinary.diagnoses),
            "Contract": f"{100 * met // len(strict.cases)}%",
        }


def _table(rows: list[dict[str, str]]) -> str:
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    return markdown_table([{heading: row[heading] for heading in headings} for row in rows])


def main() -> None:
    if not shutil.which("Rscript"):
        sys.exit("the scoreboard needs R: Rscript is not on the path")
    system = f"{platform.machine()} {platform.system()}, Python {platform.python_version()}"
    sections = [f"{INTRODUCTION}\nMeasured on the CPU: {system}, NumPy {version('numpy')}."]
    for quantity, entries in groupby(ENTRIES, key=lambda entry: entry.quantity):
        sections.append(f"## `{quantity}`\n\n{_table([r for e in entries for r in _rows(e)])}")
        print(sections[-1], end="\n\n", flush=True)
    PAGE.write_text("\n\n".join(sections) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
