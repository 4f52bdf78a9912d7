"""Runs `nogil` kernels side by side.

A plain pool rather than `prange`: it compiles in a fraction of the time, lets an FFT share a task with the
kernels round it, and its idle threads sleep instead of spinning against the window.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

import numba

from models.arrays import Array

T = TypeVar("T")

MAX_THREADS = 64
_WORTH_A_THREAD = 120_000  # bodies or cells; with fewer, waking it costs more than it saves
_pool = ThreadPoolExecutor(MAX_THREADS, "kernel")
_threads = min(MAX_THREADS, numba.config.NUMBA_NUM_THREADS)


class Part(NamedTuple):
    """One thread's share of a job."""

    number: int
    parts: int

    def of(self, length: int) -> slice:
        return slice(length * self.number // self.parts, length * (self.number + 1) // self.parts)


def thread_count() -> int:
    return _threads


def set_thread_count(count: int) -> None:
    global _threads
    _threads = count


def parts_for(work: int) -> int:
    return max(1, min(_threads, work // _WORTH_A_THREAD))


def spread(task: Callable[[Part], T], work: int) -> list[T]:
    """Run every part of a job of this many bodies or cells. The result must not depend on how it is divided."""
    parts = parts_for(work)
    others = [_pool.submit(task, Part(number, parts)) for number in range(1, parts)]
    return [task(Part(0, parts)), *(other.result() for other in others)]


def over_rows(kernel: Callable[..., T], columns: Sequence[Array], *shared: object) -> list[T]:
    """Call `kernel(*columns, *shared)` on a table's rows, a share of them on each thread."""
    rows = len(columns[0])
    return spread(lambda part: kernel(*(column[part.of(rows)] for column in columns), *shared), rows)
