"""What each system takes."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

from game.mods.failure import ModError, cause_of
from systems.registry import Registry
from systems.schedule import Slot
from systems.world import System, World

_MEMORY = 1 - 1 / 32  # of the mean. It is long, since the slow systems work only on some flips


class Timings(dict[str, float]):
    """The recent mean of each, in milliseconds."""

    def note(self, name: str, began: float) -> None:
        taken = 1000 * (perf_counter() - began)
        self[name] = taken + _MEMORY * (self.get(name, taken) - taken)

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
