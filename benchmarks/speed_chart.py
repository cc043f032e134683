"""The chart of speed.md: forward + backward, for every subject and at every size."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .speed_cells import DTYPES, LARGE, SUBJECTS

STYLES = {
    "censym": ("censym", "#000000"),
    "eager": ("eager torch", "#0072B2"),
    "jax": ("JAX jit", "#D55E00"),
    "mse_loss": ("mse_loss", "#999999"),
}
SPEED_UPS = [0.25, 0.5, 1, 2, 4, 8, 16]


def draw(grid: pd.DataFrame) -> Figure:
    backward = grid[grid["mode"] == "backward"]
    figure = Figure(figsize=(11, 7.5), layout="constrained")
    panels = figure.subplot_mosaic(
        [["Losses", "Functions"], ["sizes", "Functions"]], height_ratios=[3, 2]
    )
    for group, cells in backward[backward.rows == LARGE].groupby("group"):
        _draw_speed_ups(panels[group], cells)
        panels[group].set_title(f"{group}, forward + backward, 1e6 rows", loc="left")
    gaussian = backward.query("subject == 'gaussian' and dtype == 'float32' and data == 'mild'")
    if len(gaussian):
        _draw_sizes(panels["sizes"], gaussian.sort_values("rows"))
        figure.legend(loc="outside lower center", ncols=len(STYLES), frameon=False)
    return figure


def _draw_speed_ups(ax: Axes, cells: pd.DataFrame) -> None:
    """A bar spans the types and the kinds of data, and its dot is their median."""
    subjects = [subject for subject in SUBJECTS if subject in set(cells.subject)]
    for peer, shift in {"eager": -0.17, "jax": 0.17}.items():
        ratios = (cells[peer] / cells.censym).groupby(cells.subject)
        spans = ratios.agg(["min", "median", "max"]).loc[subjects]
        places, colour = [k + shift for k in range(len(subjects))], STYLES[peer][1]
        ax.hlines(places, spans["min"], spans["max"], colors=colour, linewidth=2, alpha=0.5)
        ax.plot(spans["median"], places, "o", color=colour, markersize=4)
    ax.axvline(1, color="black", linewidth=0.8)
    ax.set(xscale="log", xlabel="censym's speed-up", ylim=(len(subjects) - 0.5, -0.5))
    ax.set_xticks(SPEED_UPS, [f"{x}×" for x in SPEED_UPS])
    ax.set_yticks(range(len(subjects)), subjects, fontsize=9)
    ax.minorticks_off()
    ax.grid(alpha=0.2)

    times = cells.pivot_table("censym", "subject", "dtype", "median").reindex(subjects) / 1e3
    labels = [" / ".join(f"{t:.1f}" for t in row) for row in times.to_numpy()]
    right = ax.secondary_yaxis("right", ylabel=f"censym's time in ms, {' / '.join(DTYPES)}")
    right.set_ticks(range(len(subjects)), labels, fontsize=9)


def _draw_sizes(ax: Axes, cells: pd.DataFrame) -> None:
    for name, (label, colour) in STYLES.items():
        ax.loglog(cells.rows, cells[name] / 1e3, "o-", color=colour, label=label, markersize=4)
    ax.set(xlabel="rows", ylabel="ms")
    ax.set_title("Gaussian loss, float32, mild data", loc="left")
    ax.grid(alpha=0.2)
