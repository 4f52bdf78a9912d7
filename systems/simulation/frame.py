"""Copies a moment of the world for view systems."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from types import MappingProxyType
from typing import TypeVar

import numpy as np

from components.clock import Clock, Figures
from components.frame import GALAXY_ROW, WELL_ROW, Frame
from components.links import BodyLink, CellLink
from components.scaffold import Scaffold
from components.tables import Bodies, Motes, Table
from components.wells import Galaxy, Motion, Progeny, Well
from models.arrays import Array
from models.spin import axis_angles
from systems.simulation.progeny import ascendants, child_depths
from systems.world import World

T = TypeVar("T", bound=Table)


def frame_of(world: World) -> Frame:
    bodies, motes = world.find(world.universe, Bodies), world.find(world.universe, Motes)
    modded = [kind for name, kind in world.registry.components.items() if "." in name]
    modded += [BodyLink, CellLink] if modded else []
    return Frame(
        genesis=world.genesis,
        counter=world.counter,
        regime=world.regime,
        scale=world.one(Clock).scale,
        cells=_frozen_table(world.cells),
        scaffold=world.find(world.universe, Scaffold),  # never changed once laid
        bodies=None if bodies is None else _frozen_table(bodies),
        motes=None if motes is None else _frozen_table(motes),
        wells=wells_of(world),
        galaxies=_galaxy_table(world),
        children=children_of(world),
        figures=MappingProxyType(dict(world.one(Figures).values)),
        components=MappingProxyType({kind: tuple(deepcopy(world.query(kind))) for kind in modded}),
    )


def wells_of(world: World) -> Array:
    return _well_table(world, world.query(Well, Motion))


def children_of(world: World) -> Array:
    progeny = world.find(world.universe, Progeny)
    return _well_table(world, [(child.id, child.well, child.motion) for child in progeny.children] if progeny else [])


def _well_table(world: World, wells: Sequence[tuple[int, Well, Motion]]) -> Array:
    rows = [
        (entity, at.u, at.y, w.kind, w.mass, w.spin, 0, 0, w.colour, w.born, w.feeding, w.galaxy, 0, False)
        for entity, w, at in wells
    ]
    table = np.array(rows, WELL_ROW)
    table["tilt"], table["azimuth"] = axis_angles(np.reshape([well.axis for _, well, _ in wells], (-1, 3)))
    table["child_depth"], table["ascendant"] = child_depths(world, table["mass"]), ascendants(world, table["mass"])
    return _frozen(table)


def _galaxy_table(world: World) -> Array:
    rows = [
        (entity, at.u, at.y, g.mass, g.stars, g.size, g.rotation, g.dispersion, g.disc, g.well, g.born)
        for entity, g, at in world.query(Galaxy, Motion)
    ]
    return _frozen(np.array(rows, GALAXY_ROW))


def _frozen_table(table: T) -> T:
    copied = replace(table, extra=dict(table.extra))
    for name, column in table.columns().items():
        copied[name] = _frozen(column.copy())
    return copied


def _frozen(array: Array) -> Array:
    array.flags.writeable = False
    return array
