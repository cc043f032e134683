"""Sharing chunks of rows among threads, with results that do not depend on how many there are."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread

CHUNK = 1 << 16  # rows


def thread_limit() -> int:
    """torch's setting once it is imported. Until then `OMP_NUM_THREADS`, or the usable cores."""
    if torch := sys.modules.get("torch"):
        return torch.get_num_threads()
    with suppress(KeyError, ValueError):
        return int(os.environ["OMP_NUM_THREADS"].partition(",")[0])
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def sum_over_chunks(run: Callable[[int, int], Sequence[float]], size: int) -> Sequence[float]:
    """The totals that `run(start, stop)` returns for each chunk of rows, added up in order.

    Threads last for one call, so there is no pool for a fork to break or for callers to share.
    """
    starts = range(0, size or 1, CHUNK)
    waiting, totals, errors = iter(starts), {}, []

    def work() -> None:
        try:
            for start in waiting:
                totals[start] = run(start, min(start + CHUNK, size))
        except BaseException as error:  # an interrupt too, which stops the other threads
            errors.append(error)
            list(waiting)

    helpers = []
    with suppress(RuntimeError):  # the system has no more threads to give
        # A thread takes as long to start as the cheapest kernel takes for a chunk.
        for _ in range(min(thread_limit(), len(starts) // 2) - 1):
            helper = Thread(target=work, name="censym")
            helper.start()
            helpers.append(helper)
    work()
    for helper in helpers:
        helper.join()
    if errors:
        raise errors[0]
    return [sum(column) for column in zip(*(totals[start] for start in starts), strict=True)]
