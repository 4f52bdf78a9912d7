"""What each system takes."""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from time import perf_counter

from game.mods.watching.blame import blaming
from systems.schedule import Slot
from systems.world import System, World

_CALLS = 32  # in a mean; the slow systems work only on some flips


class Timings:
    def __init__(self) -> None:
        self._seconds: defaultdict[str, deque[float]] = defaultdict(partial(deque, maxlen=_CALLS))

    def note(self, name: str, began: float) -> None:
        self._seconds[name].append(perf_counter() - began)

    def milliseconds(self) -> dict[str, float]:
        """The mean of each one's latest calls. Any thread may ask."""
        return {name: 1000 * sum(calls) / max(1, len(calls)) for name, calls in self._seconds.copy().items()}

    def watch(self, slot: Slot[System], process: Callable[[World], None]) -> Callable[[World], None]:
        """A Simulation's `watch`."""

        def timed(world: World) -> None:
            began = perf_counter()
            blaming(slot, process, world)
            self.note(slot.name, began)

        return timed
