"""Slow work for the interface, such as reading a file, done without stalling the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from systems.view.hud.toasts import Toasts
from systems.view.view import View, ViewSystem

T = TypeVar("T")


class Chores:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "chores")
        self.waiting: list[tuple[Future[Any], Callable[[Future[Any]], None]]] = []

    def start(self, work: Callable[[], T], then: Callable[[Future[T]], None]) -> None:
        """`then` runs on the main thread. An InputError that it lets out, as from `result()`, becomes a toast."""
        self.waiting.append((self._pool.submit(work), then))


class ChoreSystem(ViewSystem):
    def process(self, view: View) -> None:
        waiting = view.resource(Chores).waiting
        while waiting and waiting[0][0].done():
            future, then = waiting.pop(0)
            with view.resource(Toasts).catching():
                then(future)
