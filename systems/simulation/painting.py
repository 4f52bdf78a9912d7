"""The genesis and its field: the commands that set them."""

import numpy as np

from components.commands import ERASE, KEEP, Inject, Paint, SetGenesis
from components.events import Event
from components.genesis import Genesis
from components.links import CellLink, Pulse
from components.tables import Cells, Original
from models import field
from models.arrays import U32
from models.colour import DARK, OPAQUE
from models.errors import InputError
from models.rules import PULSE_RULE
from systems.simulation.field import rule_named
from systems.world import World

INJECTED_FLIPS = 4


def begin(world: World, genesis: Genesis) -> None:
    """Give a new world its genesis and first field."""
    rule_named(world.registry, genesis.rule)
    world.add(world.universe, genesis)
    side = genesis.timeline.side
    inherited = field.first_painting(world.key("first field"), side, genesis.colour) if genesis.generation else None
    _lay_field(world, np.zeros((side, side), np.uint32) if inherited is None else inherited)


def set_genesis(world: World, command: SetGenesis) -> None:
    genesis, painted = command.genesis, world.cells.painted
    if world.counter:
        raise InputError("the genesis is locked once the universe has started")
    rule_named(world.registry, genesis.rule)
    side = genesis.timeline.side
    if side != len(painted):
        original = world.find(world.universe, Original) or Original(painted)
        world.discard(world.universe, Original)
        if side != len(painted := original.painted):
            world.add(world.universe, original)
        # Under the pulse rule a painting is a picture. Under any other, its exact cells matter.
        exact = None if genesis.rule == PULSE_RULE else field.recentred(painted, side)
        painted = field.resized(painted, side) if exact is None else exact
        for entity, _ in world.query(CellLink):
            world.remove(entity)
    elif genesis.seed == world.genesis.seed:
        world.add(world.universe, genesis)
        return
    world.add(world.universe, genesis)
    _lay_field(world, painted)


def paint(world: World, command: Paint) -> None:
    cells, patch, side = world.cells, command.patch, world.timeline.side
    if patch.dtype != np.uint32 or patch.ndim != 2:
        raise InputError("a patch must be a two-dimensional array of uint32")
    if max(patch.shape) > side:
        raise InputError(f"a patch of {patch.shape[1]} × {patch.shape[0]} cells does not fit a field {side} across")
    rows, cols = np.nonzero(patch != KEEP)
    values = patch[rows, cols]
    colours = np.where(values == ERASE, DARK, values | np.uint32(OPAQUE))
    where = (rows + command.row % side) % side, (cols + command.col % side) % side
    world.discard(world.universe, Original)
    cells.painted[where] = cells.colour[where] = colours
    cells.lit[where] = colours != DARK


def inject(world: World, command: Inject) -> None:
    side = world.timeline.side
    where, colour = (command.row % side, command.col % side), command.colour & 0xFFFFFF | OPAQUE
    world.add(world.cell(*where), Pulse(colour, INJECTED_FLIPS))
    world.cells.lit[where], world.cells.colour[where] = 1, colour


def settle_field(world: World, _: Event) -> None:
    """At Start the field's size is final, and an empty one gets its Prime Pulse."""
    world.discard(world.universe, Original)
    if not world.cells.painted.any():
        middle = world.timeline.side // 2
        paint(world, Paint(middle, middle, np.full((1, 1), world.genesis.colour | OPAQUE, np.uint32)))


def _lay_field(world: World, painted: U32) -> None:
    shape = painted.shape
    cells = Cells(
        lit=(painted != DARK).astype(np.uint8),
        colour=painted.copy(),
        painted=painted,
        data=np.zeros(shape, np.float32),
        phase=np.zeros(shape, np.float32),
        grain=field.grain(world.key("grain"), len(painted)),
        extra={name: np.full(shape, c.default, c.dtype) for name, c in world.registry.cell_columns.items()},
    )
    world.add(world.universe, cells)
