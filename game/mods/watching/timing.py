"""What each system takes."""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from time import perf_counter

from game.mods.failure import ModError, cause_of
from systems.registry import Registry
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


def blame_mods(slot: Slot[System], process: Callable[[World], None]) -> Callable[[World], None]:
    """A Simulation's `watch`, with no timing."""
    return partial(blaming, slot, process)


def blaming(slot: Slot[System], process: Callable[[World], None], world: World) -> None:
    """A mod can leave a state that one of the game's own systems then trips over."""
    try:
        process(world)
    except Exception as error:
        if isinstance(error, ModError) or not (mods := simulating(world.registry)):
            raise
        which = f"the mod{'s' * (len(mods) > 1)} {', '.join(mods)}"
        message = f"{slot.name} failed at flip {world.counter} under {which}: {cause_of(error)}"
        raise ModError(message, *mods, counter=world.counter) from error


def simulating(registry: Registry) -> list[str]:
    return [mod.name for mod in registry.mods if mod.simulates]
