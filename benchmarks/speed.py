"""Times every public function and loss beside its peers: python -m benchmarks.speed

Results go to speed.csv as they come, replacing those of the same cells, and at the end into the
tables and the chart of speed.md. The options narrow the run.
"""

import argparse
import csv
import math
import multiprocessing
import os
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from fnmatch import fnmatch
from itertools import groupby, product
from pathlib import Path
from typing import Any

from .measuring import describe_machine, keep_freed_memory, three_digits, use_one_core
from .speed_cells import (
    CONTENDERS,
    DTYPES,
    HUGE,
    KINDS,
    LARGE,
    MODES,
    RIVALS,
    SMALL,
    SUBJECTS,
    Cell,
    Results,
    has_mode,
    measure,
)
from .speed_targets import TARGET_CELLS

#: The most important come first, here and in the grid's sizes and modes.
PARTS = ("time", "threads", "start", "memory", "grid")
ROWS = (LARGE, SMALL, 10_000, 1, HUGE)
PACKAGES = ("numba", "numpy", "torch", "jax", "scipy", "scoringrules")

#: The parts that keep the allocator's defaults.
PLAIN_HEAP = ("start", "memory")

#: The hungriest rival holds 500 bytes a row, and fragments take twice as much again.
HEAP_PER_ROW, HEAP_LIMIT = 2000, 6 * 10**9


def plan(options: argparse.Namespace) -> list[Cell]:
    grid = [
        Cell("grid", subject, mode, dtype, rows, data)
        for rows, mode, subject, dtype in product(options.rows or ROWS, MODES, SUBJECTS, DTYPES)
        for data in options.data or (KINDS[:1] if rows >= HUGE else KINDS)
        if has_mode(subject, mode)
    ]
    return [
        cell
        for part in options.parts
        for cell in (*TARGET_CELLS, *grid)
        if cell.part == part
        and any(fnmatch(cell.subject, pattern) for pattern in options.subjects)
        and cell.mode in options.modes
        and cell.dtype in options.dtypes
        and cell.rows in (options.rows or [cell.rows])
    ]


def read(path: Path) -> tuple[str, dict[Cell, dict[str, float]]]:
    """The machine and the results. Of two lines for one cell, the later counts."""
    if not path.exists():
        return "", {}
    comment, *lines = path.read_text(encoding="utf-8").splitlines()
    results = {}
    for row in csv.DictReader(lines):
        cell = Cell._make(int(row[key]) if key == "rows" else row[key] for key in Cell._fields)
        results[cell] = {name: float(row[name]) for name in CONTENDERS if row[name]}
    return comment.removeprefix("# "), results


def write(path: Path, machine: str, results: Results) -> None:
    header = f"# {machine}\n{','.join([*Cell._fields, *CONTENDERS])}\n"
    path.write_text(header + "".join(_line(c, results[c]) for c in sorted(results)), "utf-8")


def _line(cell: Cell, figures: Any) -> str:
    values = (three_digits(figures[name]) if name in figures else "" for name in CONTENDERS)
    return ",".join([*map(str, cell), *values]) + "\n"


def _prepare_worker(part: str, cores: Any, rows: int) -> None:
    if part != "threads":
        use_one_core(cores.get())
    if part not in PLAIN_HEAP:
        keep_freed_memory(min(HEAP_PER_ROW * rows, HEAP_LIMIT))


def _measure_until(deadline: float, cells: Sequence[Cell], peers: Sequence[str]) -> Results:
    return {cell: measure(cell, peers) for cell in cells if time.time() < deadline}


def _run(cells: Sequence[Cell], options: argparse.Namespace, deadline: float) -> Iterator[Results]:
    """Each part gets new processes, since pinning and the allocator's settings are for good."""
    context = multiprocessing.get_context("spawn")
    for part in dict.fromkeys(cell.part for cell in cells):
        own = [cell for cell in cells if cell.part == part]
        processes, cores = options.processes if part == "grid" else 1, context.SimpleQueue()
        for index in range(processes):
            cores.put(index)
        # Huge pages for every library alike: NumPy alone asks for them, which would favour censym.
        os.environ["GLIBC_TUNABLES"] = f"glibc.malloc.hugetlb={int(part not in PLAIN_HEAP)}"
        setup = part, cores, max(cell.rows for cell in own)
        with ProcessPoolExecutor(processes, context, _prepare_worker, setup) as pool:
            # Cells that differ only in their data share what JAX compiles.
            tasks = [list(task) for _, task in groupby(own, lambda cell: cell._replace(data=""))]
            started = {pool.submit(_measure_until, deadline, t, options.peers): t for t in tasks}
            try:
                for future in as_completed(started):
                    if error := future.exception():  # the other cells are still worth having
                        print(f"{started[future][0]} failed:", file=sys.stderr)
                        traceback.print_exception(error)
                    else:
                        yield future.result()
            finally:
                pool.shutdown(cancel_futures=True)


def parse(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--parts", nargs="*", choices=PARTS, default=PARTS, help="with none, only redraw the page")
    add("--subjects", nargs="+", default=["*"], help=f"patterns for: {', '.join(SUBJECTS)}")
    add("--modes", nargs="+", choices=MODES, default=MODES)
    add("--dtypes", nargs="+", choices=DTYPES, default=DTYPES)
    add("--rows", nargs="+", type=lambda text: int(float(text)))
    add("--data", nargs="+", choices=[*KINDS, "mixed"], help="of the grid; default at 1e7: mild")
    add("--peers", nargs="*", choices=RIVALS, default=RIVALS)
    add("--processes", type=int, default=1, help="for the grid, each on a core of its own")
    add("--minutes", type=float, default=math.inf, help="start no cell after so long")
    add("--resume", action="store_true", help="skip the cells that speed.csv holds")
    add("--folder", type=Path, default=Path(__file__).parents[1] / "docs")
    options = parser.parse_args(arguments)
    if options.parts and not plan(options):
        parser.error("no cell matches these options")
    return options


def main() -> None:
    options = parse()
    deadline, path = time.time() + 60 * options.minutes, options.folder / "speed.csv"
    machine, results = read(path)
    if options.parts and machine != describe_machine(PACKAGES):
        machine, results = describe_machine(PACKAGES), {}  # figures of two machines do not mix
    missing = dict.fromkeys(c for c in plan(options) if not (options.resume and c in results))
    options.folder.mkdir(parents=True, exist_ok=True)
    write(path, machine, results)
    with path.open("a", encoding="utf-8", buffering=1) as file:
        for measured in _run(list(missing), options, deadline):
            for cell, figures in measured.items():
                file.write(_line(cell, figures))
                print(*cell, *(f"{k}={three_digits(x)}" for k, x in figures.items()), flush=True)
                del missing[cell]
    machine, results = read(path)
    write(path, machine, results)
    if (options.folder / "speed.md").exists():
        from .speed_page import update_page  # the workers need no matplotlib

        update_page(options.folder, machine, results)
    if missing:
        sys.exit(f"{len(missing)} cells were not measured: --resume goes on with them")


if __name__ == "__main__":
    main()
