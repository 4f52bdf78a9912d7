"""Pictures of frames are made on a worker thread, and each fades into the next."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, Protocol, TypeVar

from systems.view.view import View

# A flash is a swing of a tenth of full brightness up and back. At this rate three take more than a second.
BRIGHTNESS_RATE, REDUCED_BRIGHTNESS_RATE = 0.5, 0.15  # a second
HURRY = 2.0  # a fade's speed while the next plate waits
REST = 2.0  # where the CPU draws, the worker rests this many times as long as it worked, to leave it the cores
CUT_SECONDS = 0.08  # there a cut waits this long for its plate, since drawing the old one would only delay it


class Plate(Protocol):
    @property
    def change(self) -> float:
        """The mean change in brightness from the plate before, as a share of full brightness."""


P = TypeVar("P", bound=Plate)


class Reel(Generic[P]):
    def __init__(self) -> None:
        self.plate: P | None = None
        self.blend = 1.0  # from the plate before to this one
        self.idle = 0.0  # seconds since the fade ended
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="light")
        self._job: Future[P] | None = None
        self._key: object = None
        self._asked_seconds: float | None = None
        self._seconds = self._least_seconds = self._worked = self._rest = 0.0

    def show(self, plate: P) -> None:
        """At once, in place of any that is being made."""
        self.plate, self.blend = plate, 1.0
        self._job = self._key = None

    def turn(self, view: View, key: object, make: Callable[[P | None], P], seconds: float | None = None) -> bool:
        """Move on by a drawn frame, and say whether `plate` is new. `make(plate)` runs when `key` has changed.

        A fade takes `seconds`, or else as long as a flip.
        """
        self._fade(view)
        if self._job is None and key != self._key and (self._rest <= 0 or view.stage.waits or not view.flip_seconds):
            self._key, self._job = key, self._worker.submit(self._timed, make, self.plate)
            self._asked_seconds = seconds
            if view.stage.still and view.stage.quality.software:
                wait([self._job], CUT_SECONDS)
        if self._job is None or self.blend < 1 or not (view.stage.waits or self._job.done()):
            return False
        job, self._job = self._job, None
        self.plate = job.result()
        rate = REDUCED_BRIGHTNESS_RATE if view.look.reduced_flash else BRIGHTNESS_RATE
        self._least_seconds = self.plate.change / rate
        self._rest = REST * self._worked * view.stage.quality.software
        flip = view.flip_seconds and max(view.flip_seconds, (self._rest + self._worked) * (not view.stage.waits))
        self._seconds = flip if self._asked_seconds is None else self._asked_seconds
        self.blend = self.idle = 0.0
        self._fade(view)
        return True

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _fade(self, view: View) -> None:
        self._rest -= view.dt
        self.idle += view.dt * (self.blend >= 1)
        waiting = self._job is not None and (view.stage.waits or self._job.done())
        seconds = max(self._least_seconds, self._seconds / HURRY if waiting else self._seconds)
        self.blend = min(1.0, self.blend + view.dt / seconds) if seconds and not view.stage.still else 1.0

    def _timed(self, make: Callable[[P | None], P], before: P | None) -> P:
        start = time.perf_counter()
        plate = make(before)
        self._worked = time.perf_counter() - start
        return plate
