"""The mass account and the other figures of each flip."""

import math

import numpy as np

from components.matter import Matter
from components.tables import Bodies
from components.wells import Galaxy, Well
from models.gravity.expansion import expansion
from models.kernels.clouds import mass_by_state, weigh_squares
from models.kernels.threads import over_rows
from models.matter import State
from systems.simulation.survey import is_survey
from systems.world import System, World

ACCOUNT = ("gas", "stars", "wells", "light")  # the figures that sum to what was sent out
_CONTRAST_BITS = 5  # it is measured on a grid of 32 × 32


class AccountSystem(System):
    def process(self, world: World) -> None:
        timeline, counter = world.timeline, world.counter
        if counter < timeline.data_nova:
            return
        world.figure("wells_law", world.law("progeny")(world.genesis.level))
        world.figure("well_count", len(world.query(Well)))
        if world.has_matter:
            world.figure("expansion", expansion(world.age))
            if counter == timeline.physical_nova or counter > timeline.final_well or is_survey(world):
                settle_account(world)


def settle_account(world: World) -> None:
    for name, value in account(world).items():
        world.figure(name, value)


def account(world: World) -> dict[str, float]:
    """Count the mass afresh. Micro-wells and embers count with the gas and the stars that they were."""
    bodies, matter = world.bodies, world.one(Matter)
    masses, counts = np.add.reduce(over_rows(mass_by_state, (bodies.mass, bodies.state), len(State)))
    return {
        "matter": matter.sent,
        "bodies": len(bodies),
        "gas": masses[State.GAS] + masses[State.MICRO_WELL],
        "stars": masses[State.STAR] + masses[State.EMBER],
        "wells": math.fsum(well.mass for _, well in world.query(Well)),
        "light": matter.light,
        "star_count": counts[State.STAR],
        "galaxy_count": len(world.query(Galaxy)),
        "contrast": _contrast(bodies),
    }


def _contrast(bodies: Bodies) -> float:
    """The rms of the density over its mean, less 1."""
    grid = np.add.reduce(over_rows(weigh_squares, (bodies.u, bodies.y, bodies.mass), _CONTRAST_BITS))
    total, squares = float(grid.sum()), math.fsum(np.square(grid).tolist())
    return math.sqrt(max(0.0, squares * grid.size / (total * total) - 1)) if total else 0.0
