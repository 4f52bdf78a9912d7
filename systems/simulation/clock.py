"""The clock, and the commands that let it run."""

from components.clock import Clock
from components.commands import Continue, Start
from models.errors import InputError
from systems.world import System, World


class ClockSystem(System):
    def process(self, world: World) -> None:
        world.one(Clock).counter += 1


def start(world: World, _: Start) -> None:
    clock = world.one(Clock)
    if clock.counter:
        raise InputError("this universe has already started")
    clock.counter, clock.stop = 1, world.timeline.final_well
    world.emit("start")


def carry_on(world: World, _: Continue) -> None:
    clock = world.one(Clock)
    if clock.counter != world.timeline.final_well:
        raise InputError("a universe can be continued only from its final well")
    clock.stop = world.timeline.source
    world.emit("continue")
