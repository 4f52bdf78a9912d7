"""The final well, the children that its wells seed, and the dive."""

import math
from copy import copy
from dataclasses import asdict, replace

import numpy as np

from components.commands import Dive, EditWell
from components.genesis import Genesis
from components.matter import Matter
from components.wells import Child, Motion, Progeny, Well
from models.arrays import F64, Bools
from models.errors import InputError
from models.kernels.wells import skim
from models.levels import MAX_SPIN
from models.spin import axis_angles
from systems.simulation.account import settle_account
from systems.world import System, World


class ProgenySystem(System):
    def process(self, world: World) -> None:
        if world.counter == world.timeline.final_well:
            children = _hold_wells(world)
            seeding = sum(child.depth >= 0 for child in children)
            ascendant = int(np.count_nonzero(ascendants(world, np.array([child.well.mass for child in children]))))
            world.emit("final_well", wells=len(children), seeding=seeding, ascendant=ascendant, failed=not seeding)


def child_depths(world: World, masses: F64) -> F64:
    return world.law("child_depth")(world.genesis.depth, _shares(world, masses))


def ascendants(world: World, masses: F64) -> Bools:
    return world.law("ascendant")(_shares(world, masses))


def dive(world: World, command: Dive) -> None:
    progeny, parent = world.find(world.universe, Progeny), world.genesis
    if progeny is None:
        raise InputError("a well can be entered only once its universe has reached the final well")
    child = next((child for child in progeny.children if child.id == command.well), None)
    if child is None:
        raise InputError(f"no well {command.well} was held at the final well")
    if child.depth < 0:
        raise InputError(f"well {child.id} is too small to seed a universe")
    tilt, azimuth = axis_angles(child.well.axis)
    genesis: Genesis = replace(
        parent,
        depth=child.depth,
        seed=world.key(f"child {child.id} {child.well.mass}", 0) >> 32,  # short enough to read out and type
        spin=child.well.spin,
        tilt=float(tilt),
        azimuth=float(azimuth),
        generation=parent.generation + 1,
        colour=child.well.colour,
    )
    world.emit("dive", well=child.id, **asdict(genesis))


def edit_well(world: World, command: EditWell) -> None:
    well = world.find(command.well, Well)
    if well is None or not world.has_matter:
        raise InputError(f"there is no well {command.well} with any mass to edit")
    matter = world.one(Matter)
    most = well.mass + matter.light + float(world.bodies.mass.sum(dtype=np.float64)) / 2
    if not (0 <= command.mass <= most and 0 <= command.spin <= MAX_SPIN):
        raise InputError(
            f"this well's mass must be from 0 to {math.floor(most):,} cells, and its spin from 0 to {MAX_SPIN}"
        )
    gain = round(command.mass / matter.grain) * matter.grain - well.mass
    from_light = min(gain, matter.light)
    matter.light -= from_light
    well.mass += from_light + skim(world.bodies.mass, gain - from_light, matter.grain)
    well.spin = float(command.spin)
    settle_account(world)
    if world.counter == world.timeline.final_well:
        _hold_wells(world)


def _hold_wells(world: World) -> list[Child]:
    wells = world.query(Well, Motion)
    depths = child_depths(world, np.array([well.mass for _, well, _ in wells])).tolist()
    children = [
        Child(entity, copy(well), copy(at), depth) for (entity, well, at), depth in zip(wells, depths, strict=True)
    ]
    world.add(world.universe, Progeny(children))
    return children


def _shares(world: World, masses: F64) -> F64:
    return masses / world.one(Matter).sent if world.has_matter else 0 * masses
