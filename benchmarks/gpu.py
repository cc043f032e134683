"""On a GPU, check the Triton and plain torch kernels against the contract, then time the losses.

The exit status says whether the contract holds. Speed targets are only reported.
"""

import argparse
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import find_spec
from itertools import product
from multiprocessing import get_context

import torch

from censym import use_backend
from censym.backends import triton_launcher

from . import accuracy
from .accuracy_points import seeded_situations
from .loss_cases import CASES, make_batch, make_pass
from .measuring import (
    AGREEMENT,
    Pass,
    assert_agreement,
    beside_censym,
    best_seconds,
    describe_machine,
    print_table,
)

Row = dict[str, str]

FORMULAS = [*accuracy.QUANTITIES, *accuracy.TRUNCATED]

#: For float32 at 1e7 rows: the least multiple of Triton's time that each peer should take,
PEER_TARGETS = {"eager": 5.0, "compile": 1.0}
#: and the least share of the memory bandwidth that the Gaussian loss should use.
BANDWIDTH_TARGET = 0.7


def contract_row(formula: str, points: int, device: str) -> Row:
    """The worst error in a value and in a derivative, for each back end and type."""
    row, failed = {"formula": f"`{formula}`"}, []
    situations = seeded_situations(formula, points)
    backends = [f"triton:{device}", f"torch:{device}"]
    for dtype in accuracy.FLOOR:
        errors = list(accuracy.errors(formula, dtype, situations, backends))
        failed += accuracy.violations(errors)
        for backend in backends:
            own = [e for e in errors if e.backend == backend]
            worst = (max(e.judged for e in own if bool(e.wrt) == kind) for kind in (False, True))
            row[f"{backend} {dtype.__name__}"] = " / ".join(f"{size:.2g}" for size in worst)
    return row | {"contract": f"FAILS: {failed[0]}" if failed else "holds"}


def check_contract(rows: Iterable[Row]) -> bool:
    rows = list(rows)
    print_table("Worst errors in units of the contract, value / derivatives:", rows)
    return all(row["contract"] == "holds" for row in rows)


def bandwidth_share(run: Pass, moved_bytes: int, calls: int = 20) -> float:
    """By the device's own time. It is kept waiting first, so that the host gets ahead of it."""
    from triton.testing import get_dram_gbps

    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    torch.cuda._sleep(10**8)
    start.record()
    for _ in range(calls):
        run()
    end.record()
    end.synchronize()
    return moved_bytes * calls / (1e-3 * start.elapsed_time(end)) / (1e9 * get_dram_gbps())


def missed_targets(case: str, seconds: Mapping[str, float], share: float) -> list[str]:
    missed = [
        f"{ratio:g}× {peer}"
        for peer, ratio in PEER_TARGETS.items()
        if peer in seconds and seconds[peer] < ratio * seconds["censym"]
    ]
    if case == "gaussian" and share < BANDWIDTH_TARGET:
        missed.append(f"{BANDWIDTH_TARGET:.0%} of bandwidth")
    return missed


def _under(backend: str, run: Pass) -> Sequence[torch.Tensor]:
    with use_backend(backend):
        return run()


def speed_rows(cases: Iterable[str], size: int, peers: Sequence[str], device: str) -> Iterator[Row]:
    for case, dtype in product(cases, AGREEMENT):
        torch.compiler.reset()  # so that no call pays for the guards of earlier cases
        batch = make_batch(case, size, dtype)
        ours = make_pass("censym", batch, device)
        passes: dict[str, Pass] = {
            "censym": partial(_under, "triton", ours),
            "plain torch kernels": partial(_under, "torch", ours),
            **{peer: make_pass(peer, batch, device) for peer in peers},
        }
        assert_agreement({name: run() for name, run in passes.items()}, dtype)
        seconds = best_seconds(passes, 5, device)
        # Each input is read once, and a gradient is written for each prediction.
        moved = sum(x.nbytes for x in (*batch.data.values(), *2 * batch.predictions))
        share = bandwidth_share(passes["censym"], moved)
        missed = missed_targets(case, seconds, share)
        verdict = f"MISSED: {', '.join(missed)}" if missed else "met"
        judged = {"bandwidth": f"{share:.0%}", "targets": verdict if dtype == "float32" else "–"}
        yield {"loss": case, "dtype": dtype} | beside_censym(seconds) | judged


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--formulas", nargs="*", choices=FORMULAS, default=FORMULAS, metavar="NAME")
    parser.add_argument("--points", type=int, default=1000, help="random inputs for each formula")
    parser.add_argument("--workers", type=int, default=4, help="each takes memory on the device")
    parser.add_argument("--cases", nargs="*", choices=CASES, default=CASES)
    parser.add_argument("--rows", type=int, default=10**7)
    options = parser.parse_args()
    if not torch.cuda.is_available():
        raise SystemExit("this needs a GPU, and torch finds no CUDA device")
    if find_spec("triton") is None or triton_launcher().INTERPRETED:
        raise SystemExit("this needs Triton installed, and TRITON_INTERPRET not set")

    print(describe_machine(["censym", "torch", "triton"], "cuda"), flush=True)
    with ProcessPoolExecutor(options.workers, get_context("spawn")) as pool:
        measure = partial(contract_row, points=options.points, device="cuda")
        holds = check_contract(pool.map(measure, options.formulas))
    title = f"Forward + backward at {options.rows:,} rows, with censym on Triton:"
    print_table(title, speed_rows(options.cases, options.rows, list(PEER_TARGETS), "cuda"))
    raise SystemExit(not holds)


if __name__ == "__main__":
    main()
