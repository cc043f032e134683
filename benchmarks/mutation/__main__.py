"""Mutate each sign, constant and switch point of the derivations, and say which check notices.

The exit status is 1 if a mutant leaves the contract unnoticed, or is left undecided.
"""

import argparse
import gc
import json
import multiprocessing
import random
import resource
import signal
import tempfile
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from . import judging, kernels
from .generator import Caught, Generator
from .mutants import Mutant, mutants, sources

KINDS = ("sign", "constant", "switch")
CAUGHT = (
    "proof",
    "slow proof",
    "cross-check",
    "unreached regime",
    "routine check",
    "crash",
    "contract",
    "guard",
)
HARMLESS = ("same kernels", "same results", "within the contract")
UNSETTLED = ("timeout", "error", "ESCAPE")

Verdict = tuple[str, str]


def verdict(
    generator: Generator, mutant: Mutant, without: Collection[str], folder: Path
) -> Verdict:
    """One of the outcomes above, and the evidence for it."""
    try:
        output = generator.generate(mutant)
    except Exception as error:  # `python -m derivations` would stop with a traceback
        return "crash", repr(error)
    if not output.files:
        return "same kernels", ""
    kernels.install(output, folder)
    try:
        if "contract" not in without:
            judging.hold_to_contract(output.formulas, judging.suite_rows)
    except judging.Breach as breach:
        return "contract", str(breach)
    try:
        judging.hold_to_odd_rows(output)
        moved = judging.hold_to_contract(output.formulas, judging.sweep_rows)
    except judging.Breach as breach:
        kernels.stand_in_for_numpy()
        test = "guard" not in without and judging.failing_guard(output.formulas)
        return ("guard", test) if test else ("ESCAPE", str(breach))
    return ("within the contract", f"{moved} rows moved") if moved else ("same results", "")


def forked(task: Callable[[], Any], seconds: int) -> Any:
    """The result of `task` in a copy of this process. Raises `TimeoutError` after that CPU time."""
    context = multiprocessing.get_context("fork")
    results, sink = context.Pipe(duplex=False)

    def run() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
        sink.send(task())

    child = context.Process(target=run)
    child.start()
    sink.close()
    try:
        return results.recv()
    except EOFError:
        child.join()
        if child.exitcode == -signal.SIGXCPU:
            raise TimeoutError from None
        raise ChildProcessError(f"the fork ended with status {child.exitcode}") from None
    finally:
        child.join()


def _record(generator: Generator, mutant: Mutant, options: argparse.Namespace) -> dict[str, Any]:
    def spent() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    def task(folder: str) -> Verdict:
        try:
            return verdict(generator, mutant, options.without, Path(folder))
        except Caught as caught:
            return caught.args

    start = spent()
    with tempfile.TemporaryDirectory() as folder:
        try:
            outcome, evidence = forked(partial(task, folder), options.seconds)
        except TimeoutError:
            outcome, evidence = "timeout", f"{options.seconds} s"
        except ChildProcessError as error:
            outcome, evidence = "error", str(error)
    found = {"outcome": outcome, "evidence": evidence, "seconds": round(spent() - start, 2)}
    return {"mutant": str(mutant), "kind": mutant.kind, **found}


def _prepare(count: int) -> Generator:
    generator = Generator()
    if count > 40:
        # This also loads what the guards import, and their reference values.
        if failure := judging.failing_guard(judging.SIGNATURES):
            raise SystemExit(f"{failure} fails without a mutation")
        generator.warm_up()
        judging.warm_up()
    gc.freeze()  # or each fork's first collection would copy the whole heap
    return generator


def _print_table(records: Sequence[dict[str, Any]]) -> None:
    counts = Counter((record["outcome"], record["kind"]) for record in records)
    print(f"\n| Outcome | {' | '.join(KINDS)} | all |\n|---|--:|--:|--:|--:|")
    for outcome in (*CAUGHT, *HARMLESS, *UNSETTLED):
        row = [counts[outcome, kind] for kind in KINDS]
        print(f"| {outcome} | {' | '.join(map(str, row))} | {sum(row)} |")
    print(f"\n{len(records)} mutants in {sum(r['seconds'] for r in records):.0f} s of CPU time")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.mutation", description=__doc__)
    parser.add_argument("only", nargs="*", help="mutants whose description contains one of these")
    parser.add_argument("--sample", type=int, metavar="N", help="only N of them, drawn at random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", type=Path, help="add verdicts to this file, and reuse those in it")
    parser.add_argument("--seconds", type=int, default=120, help="CPU time allowed for a mutant")
    parser.add_argument(
        "--without", nargs="+", default=(), choices=["contract", "guard"], help="skip these checks"
    )
    options = parser.parse_args()
    every = {str(mutant): mutant for path in sources() for mutant in mutants(path)}
    named = dict.fromkeys(name for part in options.only or [""] for name in every if part in name)
    chosen = [every[name] for name in named]
    if options.sample is not None:
        chosen = random.Random(options.seed).sample(chosen, min(options.sample, len(chosen)))
    if not chosen:
        parser.error("no mutant is chosen")

    logged = options.log.read_text().splitlines() if options.log and options.log.exists() else []
    records = {record["mutant"]: record for record in map(json.loads, logged)}
    if pending := [mutant for mutant in chosen if str(mutant) not in records]:
        generator = _prepare(len(pending))
    for mutant in pending:
        record = records[str(mutant)] = _record(generator, mutant, options)
        evidence = record["evidence"].partition("\n")[0]
        print(f"{record['outcome']}: {mutant}" + f"\n    {evidence}" * bool(evidence), flush=True)
        if options.log:
            with options.log.open("a") as log:
                print(json.dumps(record), file=log)
    found = [records[str(mutant)] for mutant in chosen]
    _print_table(found)
    raise SystemExit(any(record["outcome"] in UNSETTLED for record in found))


if __name__ == "__main__":
    main()
