"""Timing contenders side by side on one core, and printing the results as Markdown."""

import ctypes
import math
import os
import platform
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import torch

Run = Callable[[], object]

#: Returns its results, then any gradients.
Pass = Callable[[], Sequence[Any]]

M_TRIM_THRESHOLD, M_MMAP_MAX, M_ARENA_MAX = -1, -4, -8

#: How closely contenders must agree on ordinary inputs. The baselines' own rounding sets it.
AGREEMENT = {"float32": 1e-3, "float64": 1e-9}


def use_one_core(index: int = 0) -> None:
    """Call before using JAX or torch.compile, which size their pools of workers once."""
    os.environ |= {"PJRT_NPROC": "1", "TORCHINDUCTOR_COMPILE_THREADS": "1"}
    torch.set_num_threads(1)
    if sys.platform == "linux":
        core = sorted(os.sched_getaffinity(0))[-1 - index]
        for thread in Path("/proc/self/task").iterdir():
            os.sched_setaffinity(int(thread.name), {core})


def keep_freed_memory(reserve: int) -> None:
    """Takes page faults out of the timings, with a heap of so many bytes that stays mapped.

    By default glibc hands large blocks back to the system or not, depending on earlier allocations,
    and faulting them in again can double the time of code with many temporaries.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        for option, value in {M_TRIM_THRESHOLD: -1, M_ARENA_MAX: 1, M_MMAP_MAX: 0}.items():
            mallopt(option, value)
        np.ones(reserve, np.uint8)
        mallopt(M_MMAP_MAX, 65536)  # the default again, or fragments would grow the heap for ever


def jax_pass(jitted: Any, *arguments: Any) -> Pass:
    """A call of a `jax.jit` function on the CPU, compiled beforehand."""
    import jax

    jax.config.update("jax_enable_x64", True)
    jax.config.update("jax_cpu_enable_async_dispatch", False)  # a thread switch on every call
    arguments = jax.device_put(arguments, jax.devices("cpu")[0])
    compiled = jitted.lower(*arguments).compile()
    return lambda: jax.block_until_ready(compiled(*arguments))


def assert_agreement(results: Mapping[str, Sequence[Any]], dtype: str) -> None:
    """Each contender's outputs must be censym's, within a share of an output's largest entry."""
    arrays = {
        name: [x.numpy(force=True) if torch.is_tensor(x) else np.asarray(x) for x in outputs]
        for name, outputs in results.items()
    }
    for name, outputs in arrays.items():
        for theirs, ours in zip(outputs, arrays["censym"], strict=True):
            allowed = AGREEMENT[dtype] * abs(ours).max()
            np.testing.assert_allclose(
                theirs, ours, rtol=0, atol=allowed, equal_nan=False, strict=True, err_msg=name
            )


def _seconds_per_call(run: Run, calls: int, device: str) -> float:
    synchronize = getattr(torch, device).synchronize
    synchronize()
    start = time.perf_counter()
    for _ in range(calls):
        run()
    synchronize()
    return (time.perf_counter() - start) / calls


def best_seconds(
    runs: Mapping[str, Run], repeats: int, device: str = "cpu", sample_seconds: float = 0.01
) -> dict[str, float]:
    """The best time for one call of each warm run. They take turns, so noise meets all alike."""
    best = {name: _seconds_per_call(run, 1, device) for name, run in runs.items()}
    for _ in range(repeats - 1):
        for name, run in runs.items():
            calls = math.ceil(sample_seconds / best[name])
            best[name] = min(best[name], _seconds_per_call(run, calls, device))
    return best


def peak_extra_bytes(run: Run, device: str = "cpu") -> float:
    """How far one call raises the memory in use, results included. NaN on a CPU without glibc."""
    if device == "cuda":
        torch.cuda.reset_peak_memory_stats()
        before = torch.cuda.memory_allocated()
        run()
        return torch.cuda.max_memory_allocated() - before
    if platform.libc_ver()[0] != "glibc":
        return math.nan
    ctypes.CDLL(None).malloc_trim(0)  # or the call would reuse freed pages unseen
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before = _peak_resident_bytes()
    results = run()  # held, since the kernel samples the peak coarsely when pages are freed
    peak = _peak_resident_bytes()
    del results
    return peak - before


def _peak_resident_bytes() -> int:
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())[0])


def describe_machine(packages: Iterable[str], device: str = "cpu") -> str:
    cpuinfo = Path("/proc/cpuinfo")
    models = re.findall(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else []
    cpu = f"{(models or [platform.machine()])[0]} ({torch.backends.cpu.get_cpu_capability()})"
    hardware = torch.cuda.get_device_name() if device == "cuda" else f"One core of {cpu}"
    versions = ", ".join(f"{name} {version(name)}" for name in packages)
    return f"{hardware}; {platform.system()}, Python {platform.python_version()}, {versions}."


def duration(seconds: float) -> str:
    per_second, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{three_digits(seconds * per_second)} {unit}"


def three_digits(x: float) -> str:
    return np.format_float_positional(x, 3, fractional=False, trim="-")


def beside_censym(seconds: Mapping[str, float]) -> dict[str, str]:
    """Each time, with the others' as multiples of censym's."""
    ratios = {name: f" ({three_digits(t / seconds['censym'])}×)" for name, t in seconds.items()}
    return {name: duration(t) + ratios[name] * (name != "censym") for name, t in seconds.items()}


def markdown_table(rows: Sequence[Mapping[str, str]]) -> str:
    return "\n".join(_table_lines(rows))


def print_table(title: str, rows: Iterable[Mapping[str, str]]) -> None:
    """Prints each row as it is measured."""
    print(f"\n{title}\n")
    for line in _table_lines(rows):
        print(line, flush=True)


def _table_lines(rows: Iterable[Mapping[str, str]]) -> Iterator[str]:
    for index, row in enumerate(rows):
        if index == 0:
            yield f"| {' | '.join(row)} |\n{'|---' * len(row)}|"
        yield f"| {' | '.join(row.values())} |"
