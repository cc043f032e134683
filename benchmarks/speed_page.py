"""Writes the results into speed.md, between its markers, and draws their chart."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd

from .loss_cases import CASES
from .measuring import markdown_table, three_digits
from .speed_cells import CONTENDERS, DTYPES, MODES, Cell, Results
from .speed_chart import draw
from .speed_targets import TARGETS, Target

Row = Mapping[str, str]

#: The columns of speed-ups that `_grid` adds.
PEERS = {"over_library": "eager or SciPy", "over_jax": "JAX `jit`"}


def update_page(folder: Path, machine: str, results: Results) -> None:
    grid = _grid(results)
    blocks = {
        "machine": machine,
        "targets": markdown_table([target_row(target, results) for target in TARGETS]),
        "grid": markdown_table(list(_summary(grid))),
        "chart": "![Speed-ups of each loss and function, and time by size](images/speed.png)",
        "worst": markdown_table(list(_worst(grid))),
        "coverage": _coverage(grid),
    }
    page = folder / "speed.md"
    text = page.read_text(encoding="utf-8")
    for name, block in blocks.items():
        text = re.sub(f"(?s)(?<=<!-- {name} -->).*(?=<!-- /{name} -->)", f"\n{block}\n", text)
    page.write_text(text, encoding="utf-8")
    (folder / "images").mkdir(exist_ok=True)
    draw(grid).savefig(folder / "images" / "speed.png", dpi=110)


def target_row(target: Target, results: Results) -> Row:
    figures = {}
    for cell in target.cells:
        with suppress(KeyError):  # not measured
            figures[cell] = target.figure(results, cell)
    figures = {cell: x for cell, x in figures.items() if not np.isnan(x)}
    row = {"Target": target.description, "Goal": ""}
    for dtype in DTYPES:
        row[dtype] = _span([x for cell, x in figures.items() if cell.dtype == dtype], target.unit)
    if not target.goal:
        return row | {"Result": ""}
    relation, goal = target.goal
    missed = [cell for cell, x in figures.items() if (x < goal if relation == "≥" else x > goal)]
    if not missed:
        verdict = "met" if len(figures) == len(target.cells) else "not fully measured"
    elif len(missed) == len(target.cells):
        verdict = "**missed**"
    else:
        verdict = f"**missed** by {_names(missed, target.cells)}"
    return row | {"Goal": f"{relation} {goal}{target.unit}", "Result": verdict}


def _names(missed: Sequence[Cell], among: Sequence[Cell]) -> str:
    """Each subject, with its type if the other one meets the goal."""
    names = []
    for cell in missed:
        whole = all(other in missed for other in among if other.subject == cell.subject)
        names.append(f"`{cell.subject}`" + ("" if whole else f" ({cell.dtype})"))
    return ", ".join(dict.fromkeys(names))


def _span(figures: Sequence[float], unit: str) -> str:
    ends = dict.fromkeys(map(three_digits, [min(figures), max(figures)] if figures else []))
    return "–".join(ends) + unit if ends else ""


def _grid(results: Results) -> pd.DataFrame:
    lines = [cell._asdict() | dict(times) for cell, times in results.items() if cell.part == "grid"]
    grid = pd.DataFrame(lines, columns=[*Cell._fields, *CONTENDERS])
    return grid.assign(
        group=np.where(grid.subject.isin(CASES), "Losses", "Functions"),
        over_library=grid[["eager", "scipy", "scoringrules"]].min(axis=1) / grid.censym,
        over_jax=grid.jax / grid.censym,
    )


def _size(rows: int) -> str:
    return re.sub("0{4,}$", lambda zeros: f"e{len(zeros[0])}", str(rows))


def _two_digits(x: float) -> str:
    return f"{float(f'{x:.2g}'):g}"


def _summary(grid: pd.DataFrame) -> Iterator[Row]:
    for column, peer in PEERS.items():
        for (group, mode), cells in grid.dropna(subset=column).groupby(["group", "mode"]):
            row = {"Peer": peer, "Call": f"{group}, {MODES[mode]}"}
            for rows in sorted(set(grid.rows)):
                ratios = cells[column][cells.rows == rows]
                least, median, most = map(_two_digits, ratios.quantile([0, 0.5, 1]))
                row[_size(rows)] = f"**{median}** ({least}–{most})" if len(ratios) else ""
            yield row


def _worst(grid: pd.DataFrame) -> Iterator[Row]:
    for rows, cells in grid.groupby("rows"):
        row = {"Rows": _size(rows)}
        for column, peer in PEERS.items():
            worst = cells.dropna(subset=column).sort_values(column).drop_duplicates("subject")[:2]
            row[f"Over {peer}"] = "<br>".join(
                f"{_two_digits(cell[column])}× `{cell.subject}`, {MODES[cell['mode']]}, "
                f"{cell['dtype']}, {cell['data']}"
                for _, cell in worst.iterrows()
            )
        yield row


def _coverage(grid: pd.DataFrame) -> str:
    counts = (f"{len(cells)} at {_size(rows)}" for rows, cells in grid.groupby("rows"))
    return f"Cells measured, by rows: {', '.join(counts) or 'none'}."
