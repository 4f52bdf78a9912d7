"""A mod can leave a state that the game's own code then trips over. With no mod on, the error stands as it is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from game.mods.failure import ModError, cause_of
from game.simulation import Process, Simulation
from models.errors import InputError
from systems.registry import Registry
from systems.schedule import Slot
from systems.world import System, World


def blame_mods(slot: Slot[System], process: Process) -> Process:
    """A Simulation's `watch`."""
    return partial(blaming, slot, process)


def blaming(slot: Slot[System], process: Process, world: World) -> None:
    try:
        process(world)
    except Exception as error:
        _blame(error, slot.name, world.registry, world.counter)
        raise


@contextmanager
def mods_blamed(simulation: Callable[[], Simulation]) -> Iterator[None]:
    """For what fails between flips, as a snapshot does once a mod has led the game's own systems to a NaN."""
    try:
        yield
    except Exception as error:
        _blame(error, "the game", simulation().registry, simulation().counter)
        raise


def _blame(error: Exception, what: str, registry: Registry, counter: int) -> None:
    mods = [mod.name for mod in registry.mods if mod.simulates]
    if mods and not isinstance(error, InputError | OSError):
        which = f"the mod{'s' * (len(mods) > 1)} {', '.join(mods)}"
        message = f"{what} failed at flip {counter} under {which}: {cause_of(error)}"
        raise ModError(message, *mods, counter=counter) from error
